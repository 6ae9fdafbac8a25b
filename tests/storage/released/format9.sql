BEGIN TRANSACTION;
CREATE TABLE actions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,  -- as in a record
    actor TEXT NOT NULL, -- person, computer or clock
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "actions" VALUES(1767225600000,1,'A sow A2 rygbygbr','person');
INSERT INTO "actions" VALUES(1767225600000,2,'B sow B3 rygbryggb','person');
INSERT INTO "actions" VALUES(1767225601000,1,'A sow A2 rygbygbr','person');
INSERT INTO "actions" VALUES(1767225601000,2,'B sow B3 rygbryggb','person');
INSERT INTO "actions" VALUES(1767225601001,1,'A forward 0 pistol','person');
INSERT INTO "actions" VALUES(1767225601001,2,'A forward 0 pistol','person');
INSERT INTO "actions" VALUES(1767225601001,3,'A forward 0 pistol','person');
INSERT INTO "actions" VALUES(1767225601001,4,'B forward 0 pistol','person');
INSERT INTO "actions" VALUES(1767225601001,5,'B back 19','person');
INSERT INTO "actions" VALUES(1767225601001,6,'B back 15','person');
INSERT INTO "actions" VALUES(1767225601001,7,'C forward 0 pistol','person');
INSERT INTO "actions" VALUES(1767225601002,1,'A sow A2 rygbygbr','person');
INSERT INTO "actions" VALUES(1767225601002,2,'B sow B3 rygbryggb','person');
INSERT INTO "actions" VALUES(1767225601002,3,'A sow A3 rygbrygbrg','person');
INSERT INTO "actions" VALUES(1767225601002,4,'B sow B1 rygbrygbygbr','person');
INSERT INTO "actions" VALUES(1767225601002,5,'A sow A1 rygbrygygr','person');
INSERT INTO "actions" VALUES(1767225601002,6,'B sow B2 rybrybybyyg','person');
INSERT INTO "actions" VALUES(1767225601002,7,'A sow A2 yyb','person');
INSERT INTO "actions" VALUES(1767225601002,8,'B sow B1 ryrb','person');
INSERT INTO "actions" VALUES(1767225601002,9,'A sow A1 ryry','person');
INSERT INTO "actions" VALUES(1767225601002,10,'B sow B2 rbr','person');
INSERT INTO "actions" VALUES(1767225601002,11,'B sow B3 gggy','person');
INSERT INTO "actions" VALUES(1767225601002,12,'B offer A3 35%','person');
CREATE TABLE departures (
    server INTEGER PRIMARY KEY,
    at REAL NOT NULL
) STRICT;
CREATE TABLE head_to_heads (
    person INTEGER NOT NULL,
    server INTEGER NOT NULL,
    rival INTEGER NOT NULL,
    rival_name TEXT NOT NULL,
    ahead INTEGER NOT NULL,
    level INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    PRIMARY KEY (person, server, rival)
) STRICT, WITHOUT ROWID;
INSERT INTO "head_to_heads" VALUES(1456074443980800032,1456074443980800028,1456074443980800033,'Bo',1,0,0);
INSERT INTO "head_to_heads" VALUES(1456074443980800033,1456074443980800028,1456074443980800032,'Ada',0,0,1);
CREATE TABLE months (
    server INTEGER NOT NULL,
    month TEXT NOT NULL, -- such as 2027-01, in UTC
    game TEXT NOT NULL,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    played INTEGER NOT NULL, -- rated games
    won INTEGER NOT NULL,
    PRIMARY KEY (server, month, game, person)
) STRICT, WITHOUT ROWID;
INSERT INTO "months" VALUES(1456074443980800028,'2026-01','lashtan',1456074443980800032,'Ada',1,1);
INSERT INTO "months" VALUES(1456074443980800028,'2026-01','lashtan',1456074443980800033,'Bo',1,0);
CREATE TABLE people (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    seated INTEGER NOT NULL, -- at a table that is still open
    PRIMARY KEY (table_id, person)
) STRICT, WITHOUT ROWID;
INSERT INTO "people" VALUES(1767225600000,1456074443980800032,'Ada',0);
INSERT INTO "people" VALUES(1767225600000,1456074443980800033,'Bo',0);
INSERT INTO "people" VALUES(1767225601000,1456074443980800032,'Ada',0);
INSERT INTO "people" VALUES(1767225601000,1456074443980800033,'Bo',0);
INSERT INTO "people" VALUES(1767225601000,1456074448175104023,'Mo',0);
INSERT INTO "people" VALUES(1767225601001,1456074443980800032,'Ada',1);
INSERT INTO "people" VALUES(1767225601001,1456074443980800033,'Bo',1);
INSERT INTO "people" VALUES(1767225601001,1456074443980800034,'Cy',1);
INSERT INTO "people" VALUES(1767225601002,1456074443980800032,'Ada',1);
INSERT INTO "people" VALUES(1767225601002,1456074443980800033,'Bo',1);
INSERT INTO "people" VALUES(1767225601003,1456074443980800035,'Di',1);
INSERT INTO "people" VALUES(1767225601004,1456074443980800035,'Di',0);
INSERT INTO "people" VALUES(1767225601004,1456074443980800036,'Ed',1);
INSERT INTO "people" VALUES(1767225601005,1456074443980800033,'Bo',1);
INSERT INTO "people" VALUES(1767225601005,1456074443980800034,'Cy',1);
INSERT INTO "people" VALUES(1767225601006,1456074443980800032,'Ada',1);
INSERT INTO "people" VALUES(1767225601006,1456074443980800035,'Di',1);
CREATE TABLE puzzle_progress (
    person INTEGER NOT NULL,
    game TEXT NOT NULL,
    number INTEGER NOT NULL, -- the day's ordinal in UTC, or below zero for an extra puzzle
    tries INTEGER NOT NULL,
    status TEXT NOT NULL,    -- open, solved, late or revealed
    shared INTEGER NOT NULL,
    PRIMARY KEY (person, game, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_progress" VALUES(1456074443980800032,'lashtan',740000,1,'solved',0);
CREATE TABLE requests (
    asker INTEGER NOT NULL,
    asked INTEGER NOT NULL,
    topic TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    at REAL NOT NULL, -- the bot's uptime when it was made, or declined
    declined INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "requests" VALUES(1456074443980800036,1456074443980800035,'play',1767225601004,4.0,0);
CREATE TABLE results (
    person INTEGER NOT NULL,
    server INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    game TEXT NOT NULL,
    ended_at REAL NOT NULL,
    place INTEGER,         -- none if the game had no result for them
    players INTEGER NOT NULL,
    rating_change INTEGER, channel INTEGER NOT NULL DEFAULT 0, against TEXT, rank INTEGER, mu_change REAL NOT NULL DEFAULT 0, sigma_change REAL NOT NULL DEFAULT 0, -- none if it was casual, or older than this table
    PRIMARY KEY (table_id, person)
) STRICT, WITHOUT ROWID;
INSERT INTO "results" VALUES(1456074443980800032,1456074443980800028,1767225600000,'lashtan',1767225600.0,1,2,69,1456074443980800031,'rated',1,2.63538949314049730787e+00,-2.67431919789654415353e-01);
INSERT INTO "results" VALUES(1456074443980800033,1456074443980800028,1767225600000,'lashtan',1767225600.0,2,2,-37,1456074443980800031,'rated',3,-2.63538949314049730787e+00,-2.67431919789654415353e-01);
INSERT INTO "results" VALUES(1456074443980800032,1456074443980800028,1767225601000,'lashtan',1767225601.0,NULL,2,NULL,1456074448175104000,'',NULL,0.0,0.0);
INSERT INTO "results" VALUES(1456074443980800033,1456074443980800028,1767225601000,'lashtan',1767225601.0,NULL,2,NULL,1456074448175104000,'',NULL,0.0,0.0);
CREATE TABLE results_to_fill (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE
) STRICT;
CREATE TABLE reviews (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    body TEXT NOT NULL -- JSON: chances and verdicts, turn by turn
) STRICT;
INSERT INTO "reviews" VALUES(1767225600000,'[[0,1],[[0.45710439901306765,0.5428956009869325],[0.38469020719934316,0.6153097928006569],[0.48005901112019145,0.5199409888798084]],[[0.0,["sow A2 rygbygbr"],0,0,["",null,null,[],[]]],[0.014679555608153483,["sow B2 rygbrybyg"],0,4,["",null,null,[],[]]]]]');
CREATE TABLE settings (
    scope TEXT NOT NULL, -- person, server or host
    owner INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (scope, owner)
) STRICT, WITHOUT ROWID;
INSERT INTO "settings" VALUES('dm',1456074443980800032,'{"application":1456074443980800000,"channel":1456074448175104045}');
INSERT INTO "settings" VALUES('dm',1456074443980800033,'{"application":1456074443980800000,"channel":1456074448175104044}');
INSERT INTO "settings" VALUES('dm',1456074443980800034,'{"application":1456074443980800000,"channel":1456074448175104043}');
INSERT INTO "settings" VALUES('holiday',1456074443980800034,'{"taken":[[4.0,259204.0]]}');
INSERT INTO "settings" VALUES('host',0,'{"commands":"a5de0d68d53f367d6a55dac0f5f580bb270232f52ea6f340649b7dbdf1380bcc","command_ids":{"play":1456074443980800002,"tournament":1456074443980800003,"rules":1456074443980800004,"puzzle":1456074443980800005,"move":1456074443980800006,"undo":1456074443980800007,"hint":1456074443980800008,"board":1456074443980800009,"hand":1456074443980800010,"history":1456074443980800011,"help":1456074443980800012,"review":1456074443980800013,"resign":1456074443980800014,"table":1456074443980800015,"holiday":1456074443980800016,"stats":1456074443980800017,"games":1456074443980800018,"leaderboard":1456074443980800019,"settings":1456074443980800020,"forget-me":1456074443980800021,"status":1456074443980800022,"lease":1456074443980800023,"pass":1456074443980800024,"bid":1456074443980800025,"agree":1456074443980800026,"Challenge":1456074443980800027},"welcomes_from":0.0,"application":1456074443980800000,"uptime":0.0}');
INSERT INTO "settings" VALUES('person',1456074443980800032,'{"language":"tr","locale":null,"dms":true,"pings":true,"text_board":false}');
CREATE TABLE standings (
    server INTEGER NOT NULL,
    person INTEGER NOT NULL,
    game TEXT NOT NULL,
    against TEXT NOT NULL, -- rated, friendly, or a computer level
    name TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    PRIMARY KEY (person, server, game, against)
) STRICT, WITHOUT ROWID;
INSERT INTO "standings" VALUES(1456074443980800028,1456074443980800032,'lashtan','rated','Ada',1,1,2.76353894931404973087e+01,8.06590141354368);
INSERT INTO "standings" VALUES(1456074443980800028,1456074443980800033,'lashtan','rated','Bo',1,0,2.23646105068595026912e+01,8.06590141354368);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    open INTEGER NOT NULL DEFAULT 1,
    due REAL,                            -- when the clock or a computer next has work here
    version INTEGER NOT NULL DEFAULT 0,  -- counts changes
    shown INTEGER NOT NULL DEFAULT 0,    -- the version that the channel last saw
    display TEXT NOT NULL DEFAULT '{}',  -- JSON: which messages show it
    body TEXT NOT NULL DEFAULT '{}'      -- JSON: seats, options, position, clocks
, set_aside INTEGER NOT NULL DEFAULT 0, arrival INTEGER DEFAULT 0) STRICT;
INSERT INTO "tables" VALUES(1767225600000,1456074443980800028,1456074443980800031,0,NULL,6,6,'{"live":{"board":{"channel":1456074443980800031,"message":1456074443980800057,"edition":6,"digest":"064feaf04f1730cd4521","news_after":5,"posted_version":6}},"pinged_up_to":6,"posts":{"board":6}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"players":null,"challenge":false,"role_ping":null,"seats_in_order":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800028,"channel":1456074443980800031,"id":1767225600000,"version":6,"players":[{"person":null,"level":"normal","substitute":true,"forfeited":true,"seen_at":0.0,"turn":null,"previous_turn":null,"late":false,"misses":0,"holiday":null,"own_turns":0,"missed_turns":0,"rating":null},{"person":[1456074443980800032,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"seen_at":0.0,"turn":{"began":0.0,"played":1,"reminded":false,"reopened":0},"previous_turn":null,"late":false,"misses":0,"holiday":null,"own_turns":1,"missed_turns":0,"rating":[1000,1069]}],"guests":[],"roll_call":null,"past_holders":[{"player":{"person":[1456074443980800033,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"seen_at":0.0,"turn":{"began":0.0,"played":2,"reminded":false,"reopened":0},"previous_turn":{"began":0.0,"played":0,"reminded":false,"reopened":0},"late":false,"misses":0,"holiday":null,"own_turns":1,"missed_turns":0,"rating":[1000,963]},"seat":0,"version":6,"played":2,"left":true,"replaced":false,"moderator":null,"id_remainder":null}],"end_proposal":null,"seat_proposal":null,"ending":"resigned","assisted":false,"voided":null,"decision":580143501,"news":[{"version":3,"kind":"began","seat":0,"undone":null},{"version":4,"number":1,"actor":"person","at":0.0,"remark":null},{"version":5,"number":2,"actor":"person","at":0.0,"remark":null}],"board_version":6,"clock":{"now":0.0,"active_at":0.0,"behind":0.0,"suspended":false},"auction":null,"computers_wait_for":[],"pings":[{"person":[1456074443980800033,"Bo","en-US"],"reason":"turn","version":5},{"person":[1456074443980800032,"Ada","en-US"],"reason":"ended","version":6}],"last_actor":{"seat":null,"at":0.0}},"match":{"seed":"620d69417108aa94834a4143915f0309","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb"},"chests":{"A":"","B":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":["A sow A2 rygbygbr","B sow B3 rygbryggb"],"played":2}}',0,1);
INSERT INTO "tables" VALUES(1767225601000,1456074443980800028,1456074448175104000,0,NULL,7,7,'{"live":{"board":{"channel":1456074448175104000,"message":1456074448175104020,"edition":6,"digest":"6248325d6ae3c1a4eaf9","news_after":5,"posted_version":6},"void":{"channel":1456074448175104000,"message":1456074448175104032,"edition":0,"digest":"781b0d60bf042e664957","posted_version":7}},"pinged_up_to":7,"posts":{"board":6,"void":1}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"players":null,"challenge":false,"role_ping":null,"seats_in_order":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800028,"channel":1456074448175104000,"id":1767225601000,"version":7,"players":[{"person":null,"level":"normal","substitute":true,"forfeited":true,"seen_at":0.0,"turn":null,"previous_turn":null,"late":false,"misses":0,"holiday":null,"own_turns":0,"missed_turns":0,"rating":null},{"person":[1456074443980800032,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"seen_at":4.0,"turn":{"began":4.0,"played":1,"reminded":false,"reopened":0},"previous_turn":null,"late":false,"misses":0,"holiday":null,"own_turns":1,"missed_turns":0,"rating":[1069,1124]}],"guests":[],"roll_call":null,"past_holders":[{"player":{"person":[1456074443980800033,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"seen_at":4.0,"turn":{"began":4.0,"played":2,"reminded":false,"reopened":0},"previous_turn":{"began":4.0,"played":0,"reminded":false,"reopened":0},"late":false,"misses":0,"holiday":null,"own_turns":1,"missed_turns":0,"rating":[963,938]},"seat":0,"version":6,"played":2,"left":true,"replaced":false,"moderator":null,"id_remainder":null}],"end_proposal":null,"seat_proposal":null,"ending":"resigned","assisted":false,"voided":{"by":[1456074448175104023,"Mo","en-US"],"version":7,"ended_at":1767225601.0},"decision":225994772,"news":[{"version":3,"kind":"began","seat":0,"undone":null},{"version":4,"number":1,"actor":"person","at":4.0,"remark":null},{"version":5,"number":2,"actor":"person","at":4.0,"remark":null}],"board_version":6,"clock":{"now":4.0,"active_at":4.0,"behind":0.0,"suspended":false},"auction":null,"computers_wait_for":[],"pings":[{"person":[1456074443980800032,"Ada","en-US"],"reason":"voided","version":7},{"person":[1456074443980800033,"Bo","en-US"],"reason":"voided","version":7}],"last_actor":{"seat":null,"at":4.0}},"match":{"seed":"e69607d1bad45e645170924d3b3e5731","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb"},"chests":{"A":"","B":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":["A sow A2 rygbygbr","B sow B3 rygbryggb"],"played":2}}',0,1);
INSERT INTO "tables" VALUES(1767225601001,1456074443980800028,1456074448175104034,1,43204.0,12,12,'{"live":{"board":{"channel":1456074448175104034,"message":1456074448175104075,"edition":10,"digest":"dd3d2285e85e58071fed","news_after":7,"posted_version":10},"hand A":{"channel":1456074448175104043,"message":1456074448175104046,"person":1456074443980800034,"edition":0,"digest":"8264b1e6a0b559c51094","posted_version":4},"hand B":{"channel":1456074448175104044,"message":1456074448175104047,"person":1456074443980800033,"edition":0,"digest":"3ee2b73c323fe1fb9832","posted_version":4},"hand C":{"channel":1456074448175104045,"message":1456074448175104048,"person":1456074443980800032,"edition":0,"digest":"2d6c69611956046bc6c2","posted_version":4}},"pinged_up_to":10,"posts":{"board":6,"hand A":1,"hand B":1,"hand C":1}}','{"table":{"setup":{"game":"cartagena","options":{"variant":"jamaica","moves_per_turn":3},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":false,"private":false,"players":null,"challenge":false,"role_ping":null,"seats_in_order":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800028,"channel":1456074448175104034,"id":1767225601001,"version":12,"players":[{"person":[1456074443980800034,"Cy","en-US"],"level":null,"substitute":false,"forfeited":false,"seen_at":4.0,"turn":{"began":4.0,"played":0,"reminded":false,"reopened":0},"previous_turn":null,"late":false,"misses":0,"holiday":{"began":4.0,"until":259204.0},"own_turns":1,"missed_turns":0,"rating":null},{"person":[1456074443980800033,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"seen_at":4.0,"turn":{"began":4.0,"played":3,"reminded":false,"reopened":0},"previous_turn":null,"late":false,"misses":0,"holiday":null,"own_turns":1,"missed_turns":0,"rating":null},{"person":[1456074443980800032,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"seen_at":4.0,"turn":{"began":4.0,"played":6,"reminded":false,"reopened":0},"previous_turn":null,"late":false,"misses":0,"holiday":null,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[],"roll_call":null,"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"voided":null,"decision":69297213,"news":[{"version":4,"kind":"began","seat":0,"undone":null},{"version":5,"number":1,"actor":"person","at":4.0,"remark":null},{"version":6,"number":2,"actor":"person","at":4.0,"remark":null},{"version":7,"number":3,"actor":"person","at":4.0,"remark":null},{"version":8,"number":4,"actor":"person","at":4.0,"remark":null},{"version":9,"number":5,"actor":"person","at":4.0,"remark":null},{"version":10,"number":6,"actor":"person","at":4.0,"remark":null},{"version":11,"number":7,"actor":"person","at":4.0,"remark":null}],"board_version":10,"clock":{"now":4.0,"active_at":4.0,"behind":0.0,"suspended":false},"auction":null,"computers_wait_for":[],"pings":[{"person":[1456074443980800034,"Cy","en-US"],"reason":"turn","version":4},{"person":[1456074443980800033,"Bo","en-US"],"reason":"turn","version":7},{"person":[1456074443980800032,"Ada","en-US"],"reason":"turn","version":10}],"last_actor":{"seat":2,"at":4.0}},"match":{"seed":"9572213c658cdc6ce65ff3efb4e44a8f","position":{"track":["flag","sword","bottle","hat","pistol","key","flag","sword","pistol","bottle","hat","key","sword","flag","pistol","bottle","key","hat","pistol","bottle","sword","key","hat","flag","flag","sword","bottle","key","hat","pistol","hat","bottle","key","flag","sword","pistol"],"pirates":{"A":[0,0,0,0,0,0],"B":[0,0,0,0,0,0],"C":[0,0,0,0,0,0]},"hands":{"A":["bottle","bottle","hat","pistol","pistol","pistol"],"B":["flag","key","sword","sword","sword","pistol"],"C":["bottle","sword","sword","hat","pistol","pistol"]},"row":[],"deck":["key","key","bottle","sword","sword","flag","pistol","hat","flag","flag","bottle","key","pistol","sword","hat","bottle","flag","pistol","sword","flag","key","hat","bottle","sword","key","bottle","flag","flag","hat","bottle","hat","pistol","flag","hat","bottle","bottle","pistol","pistol","sword","sword","pistol","hat","hat","key","sword","hat","pistol","sword","sword","key","bottle","hat","pistol","pistol","flag","hat","bottle","hat","key","bottle","flag","key","sword","hat","flag","key","bottle","sword","flag","key","key","key","key","flag","pistol","key","bottle","bottle","key","flag","flag","hat","hat","flag"],"discards":[],"reshuffles":0,"moves_made":0,"waiting_for":["A"],"winners":[]},"lines":["A forward 0 pistol","A forward 0 pistol","A forward 0 pistol","B forward 0 pistol","B back 19","B back 15","C forward 0 pistol"],"played":7}}',0,1);
INSERT INTO "tables" VALUES(1767225601002,1456074443980800028,1456074448175104084,1,43204.0,15,15,'{"live":{"board":{"channel":1456074448175104084,"message":1456074448175104134,"edition":14,"digest":"37defa0096806472bc79","news_after":12,"posted_version":14},"call A":{"channel":1456074448175104084,"message":1456074448175104139,"edition":22452046096456,"digest":"3028939651907bad89a8","stays":true,"posted_version":15}},"pinged_up_to":15,"posts":{"board":13,"call B":1,"call A":1}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"players":null,"challenge":false,"role_ping":null,"seats_in_order":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800028,"channel":1456074448175104084,"id":1767225601002,"version":15,"players":[{"person":[1456074443980800032,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"seen_at":4.0,"turn":{"began":4.0,"played":12,"reminded":false,"reopened":0},"previous_turn":{"began":4.0,"played":8,"reminded":false,"reopened":0},"late":false,"misses":0,"holiday":null,"own_turns":5,"missed_turns":0,"rating":null},{"person":[1456074443980800033,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"seen_at":4.0,"turn":{"began":4.0,"played":11,"reminded":false,"reopened":0},"previous_turn":{"began":4.0,"played":10,"reminded":false,"reopened":0},"late":false,"misses":0,"holiday":null,"own_turns":6,"missed_turns":0,"rating":null}],"guests":[],"roll_call":null,"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"voided":null,"decision":915900500,"news":[{"version":3,"kind":"began","seat":0,"undone":null},{"version":4,"number":1,"actor":"person","at":4.0,"remark":null},{"version":5,"number":2,"actor":"person","at":4.0,"remark":null},{"version":6,"number":3,"actor":"person","at":4.0,"remark":null},{"version":7,"number":4,"actor":"person","at":4.0,"remark":null},{"version":8,"number":5,"actor":"person","at":4.0,"remark":null},{"version":9,"number":6,"actor":"person","at":4.0,"remark":null},{"version":10,"number":7,"actor":"person","at":4.0,"remark":null},{"version":11,"number":8,"actor":"person","at":4.0,"remark":null},{"version":12,"number":9,"actor":"person","at":4.0,"remark":null},{"version":13,"number":10,"actor":"person","at":4.0,"remark":null},{"version":14,"number":11,"actor":"person","at":4.0,"remark":null},{"version":15,"number":12,"actor":"person","at":4.0,"remark":null}],"board_version":14,"clock":{"now":4.0,"active_at":4.0,"behind":0.0,"suspended":false},"auction":{"name":"(<Phase.LEASE: ''lease''>, 2)","ends":259204.0,"length":259200.0,"actions":1},"computers_wait_for":[],"pings":[{"person":[1456074443980800033,"Bo","en-US"],"reason":"turn","version":12},{"person":[1456074443980800032,"Ada","en-US"],"reason":"called","version":15}],"last_actor":{"seat":1,"at":4.0}},"match":{"seed":"e5f968d696b8b1ac415ed4ef2fcc61cb","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb"},"chests":{"A":"","B":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":["A sow A2 rygbygbr","B sow B3 rygbryggb","A sow A3 rygbrygbrg","B sow B1 rygbrygbygbr","A sow A1 rygbrygygr","B sow B2 rybrybybyyg","A sow A2 yyb","B sow B1 ryrb","A sow A1 ryry","B sow B2 rbr","B sow B3 gggy","B offer A3 35%"],"played":12}}',0,1);
INSERT INTO "tables" VALUES(1767225601003,1456074443980800028,1456074448175104141,1,86404.0,1,1,'{"live":{"board":{"channel":1456074448175104141,"message":1456074448175104143,"edition":1,"digest":"3398efe5ad2f209a2d58","posted_version":1}},"posts":{"board":1}}','{"table":{"setup":{"game":"cartagena","options":{"variant":"jamaica","moves_per_turn":3},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"players":3,"challenge":false,"role_ping":null,"seats_in_order":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800028,"channel":1456074448175104141,"id":1767225601003,"version":1,"players":[{"person":[1456074443980800035,"Di","en-US"],"level":null,"substitute":false,"forfeited":false,"seen_at":4.0,"turn":null,"previous_turn":null,"late":false,"misses":0,"holiday":null,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[],"roll_call":null,"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"voided":null,"decision":0,"news":[],"board_version":1,"clock":{"now":4.0,"active_at":4.0,"behind":0.0,"suspended":false},"auction":null,"computers_wait_for":[],"pings":[],"last_actor":{"seat":0,"at":4.0}},"match":null}',0,1);
INSERT INTO "tables" VALUES(1767225601004,1456074443980800028,1456074448175104145,1,86404.0,1,1,'{"live":{"board":{"channel":1456074448175104145,"message":1456074448175104149,"edition":1,"digest":"47ef6eb2ef8453eaf76a","posted_version":1}},"pinged_up_to":1,"posts":{"board":1}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":false,"private":true,"players":2,"challenge":true,"role_ping":null,"seats_in_order":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800028,"channel":1456074448175104145,"id":1767225601004,"version":1,"players":[{"person":[1456074443980800036,"Ed","en-US"],"level":null,"substitute":false,"forfeited":false,"seen_at":4.0,"turn":null,"previous_turn":null,"late":false,"misses":0,"holiday":null,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[{"person":[1456074443980800035,"Di",""],"status":"invited","version":1}],"roll_call":null,"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"voided":null,"decision":0,"news":[],"board_version":1,"clock":{"now":4.0,"active_at":4.0,"behind":0.0,"suspended":false},"auction":null,"computers_wait_for":[],"pings":[{"person":[1456074443980800035,"Di",""],"reason":"asked","version":1}],"last_actor":{"seat":0,"at":4.0}},"match":null}',0,NULL);
INSERT INTO "tables" VALUES(1767225601005,1456074443980800028,1456074448175104159,1,43204.0,1,1,'{"live":{"board":{"channel":1456074448175104159,"message":1456074448175104162,"edition":1,"digest":"b130cd5331639aaa7d20","posted_version":1}},"pinged_up_to":1,"posts":{"board":1}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":false,"private":false,"players":null,"challenge":false,"role_ping":null,"seats_in_order":false,"parent":1456074448175104150,"locale":"en-US","tournament":1767225601000,"rematch_of":null,"start":null},"server":1456074443980800028,"channel":1456074448175104159,"id":1767225601005,"version":1,"players":[{"person":[1456074443980800033,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"seen_at":4.0,"turn":{"began":4.0,"played":0,"reminded":false,"reopened":0},"previous_turn":null,"late":false,"misses":0,"holiday":null,"own_turns":0,"missed_turns":0,"rating":null},{"person":[1456074443980800034,"Cy","en-US"],"level":null,"substitute":false,"forfeited":false,"seen_at":4.0,"turn":null,"previous_turn":null,"late":false,"misses":0,"holiday":null,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[],"roll_call":null,"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"voided":null,"decision":288239580,"news":[{"version":1,"kind":"began","seat":0,"undone":null}],"board_version":1,"clock":{"now":4.0,"active_at":4.0,"behind":0.0,"suspended":false},"auction":null,"computers_wait_for":[],"pings":[{"person":[1456074443980800033,"Bo","en-US"],"reason":"turn","version":1},{"person":[1456074443980800034,"Cy","en-US"],"reason":"started","version":1}],"last_actor":null},"match":{"seed":"7207b03c375a89829eee3a4bd085a72b","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb"},"chests":{"A":"","B":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":[],"played":0}}',0,1);
INSERT INTO "tables" VALUES(1767225601006,1456074443980800028,1456074448175104161,1,43204.0,1,1,'{"live":{"board":{"channel":1456074448175104161,"message":1456074448175104165,"edition":1,"digest":"a32fa47cd5511662e8e9","posted_version":1}},"pinged_up_to":1,"posts":{"board":1}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":false,"private":false,"players":null,"challenge":false,"role_ping":null,"seats_in_order":false,"parent":1456074448175104150,"locale":"en-US","tournament":1767225601000,"rematch_of":null,"start":null},"server":1456074443980800028,"channel":1456074448175104161,"id":1767225601006,"version":1,"players":[{"person":[1456074443980800035,"Di","en-US"],"level":null,"substitute":false,"forfeited":false,"seen_at":4.0,"turn":{"began":4.0,"played":0,"reminded":false,"reopened":0},"previous_turn":null,"late":false,"misses":0,"holiday":null,"own_turns":0,"missed_turns":0,"rating":null},{"person":[1456074443980800032,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"seen_at":4.0,"turn":null,"previous_turn":null,"late":false,"misses":0,"holiday":null,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[],"roll_call":null,"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"voided":null,"decision":5653373,"news":[{"version":1,"kind":"began","seat":0,"undone":null}],"board_version":1,"clock":{"now":4.0,"active_at":4.0,"behind":0.0,"suspended":false},"auction":null,"computers_wait_for":[],"pings":[{"person":[1456074443980800035,"Di","en-US"],"reason":"turn","version":1},{"person":[1456074443980800032,"Ada","en-US"],"reason":"started","version":1}],"last_actor":null},"match":{"seed":"5781de141781d1993bba4fc98f4cf778","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb"},"chests":{"A":"","B":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":[],"played":0}}',0,1);
CREATE TABLE tournament_people (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    person INTEGER NOT NULL,
    PRIMARY KEY (tournament, person)
) STRICT, WITHOUT ROWID;
INSERT INTO "tournament_people" VALUES(1767225601000,1456074443980800032);
INSERT INTO "tournament_people" VALUES(1767225603000,1456074443980800032);
INSERT INTO "tournament_people" VALUES(1767225601000,1456074443980800033);
INSERT INTO "tournament_people" VALUES(1767225603000,1456074443980800033);
INSERT INTO "tournament_people" VALUES(1767225601000,1456074443980800034);
INSERT INTO "tournament_people" VALUES(1767225601000,1456074443980800035);
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    open INTEGER NOT NULL DEFAULT 1,
    version INTEGER NOT NULL DEFAULT 0,  -- counts changes
    shown INTEGER NOT NULL DEFAULT 0,    -- the version that the channel last saw
    display TEXT NOT NULL DEFAULT '{}',  -- JSON: which message shows it
    body TEXT NOT NULL DEFAULT '{}'      -- JSON: entrants, rounds and results
) STRICT;
INSERT INTO "tournaments" VALUES(1767225601000,1456074443980800028,1456074448175104150,1,11,11,'{"live":{"standings":{"channel":1456074448175104150,"message":1456074452369408000,"edition":1,"digest":"be5f3c796f5ede10d933","posted_version":11}},"posts":{"standings":2}}','{"id":1767225601000,"server":1456074443980800028,"channel":1456074448175104150,"locale":"en-US","version":11,"opened_at":4.0,"name":"","game_name":"lashtan","options":{"variant":"simple"},"format":"swiss","table_size":2,"pace":"daily","organiser":1456074443980800032,"seed":"620d69417108aa94834a4143915f0309","length":3,"stage":"playing","entrants":[{"person":[1456074443980800034,"Cy","en-US"],"seen_at":1767225601.0},{"person":[1456074443980800033,"Bo","en-US"],"seen_at":1767225601.0},{"person":[1456074443980800035,"Di","en-US"],"seen_at":1767225601.0},{"person":[1456074443980800032,"Ada","en-US"],"seen_at":1767225601.0}],"rounds":[{"matches":[{"number":1,"seats":[1,0],"channel":1456074448175104159,"table":1767225601005},{"number":2,"seats":[2,3],"channel":1456074448175104161,"table":1767225601006}]}]}');
INSERT INTO "tournaments" VALUES(1767225603000,1456074443980800028,1456074456563712000,1,3,3,'{"live":{"standings":{"channel":1456074456563712000,"message":1456074456563712002,"edition":0,"digest":"8d7fc521df4aa8e9ac1e","posted_version":1}},"posts":{"standings":1}}','{"id":1767225603000,"server":1456074443980800028,"channel":1456074456563712000,"locale":"en-US","version":3,"opened_at":18.0,"name":"Games night","game_name":"cartagena","options":{"variant":"jamaica","moves_per_turn":3},"format":"swiss","table_size":2,"pace":"live","organiser":1456074443980800032,"seed":"e69607d1bad45e645170924d3b3e5731","entrants":[{"person":[1456074443980800032,"Ada","en-US"],"seen_at":1767225603.0},{"person":[1456074443980800033,"Bo","en-US"],"seen_at":1767225603.0}],"starts_at":1767398403,"weekly":true}');
CREATE INDEX tables_by_server ON tables (server, open);
CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tables_behind ON tables (id) WHERE shown < version;
CREATE INDEX people_by_person ON people (person, seated);
CREATE INDEX standings_by_rating ON standings (server, game, against, mu - 3 * sigma DESC);
CREATE INDEX tables_set_aside ON tables (id) WHERE set_aside;
CREATE INDEX results_by_person ON results (person, server, ended_at);
CREATE UNIQUE INDEX one_open_tournament_in_a_channel ON tournaments (channel) WHERE open;
CREATE INDEX tournaments_by_channel ON tournaments (channel);
CREATE INDEX tournaments_by_server ON tournaments (server);
CREATE INDEX tournament_people_by_person ON tournament_people (person);
CREATE INDEX results_by_channel ON results (person, server, channel, ended_at);
CREATE INDEX requests_by_asker ON requests (asker);
CREATE INDEX requests_by_asked ON requests (asked);
CREATE UNIQUE INDEX one_open_table_in_a_channel
    ON tables (channel, CASE WHEN arrival IS NULL THEN id ELSE 0 END) WHERE open;
CREATE INDEX tables_by_channel ON tables (channel, arrival);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',1767225601006);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1767225603000);
COMMIT;
PRAGMA user_version = 9;
