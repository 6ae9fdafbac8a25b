BEGIN TRANSACTION;
CREATE TABLE actions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,  -- as in a record
    actor TEXT NOT NULL, -- person, computer or clock
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "actions" VALUES(1798904309545,1,'A sow A2 rygbygbr','person');
INSERT INTO "actions" VALUES(1798904309545,2,'B sow B3 rygbryggb','person');
INSERT INTO "actions" VALUES(1798904309545,3,'A sow A3 rygbrygbrg','person');
INSERT INTO "actions" VALUES(1798904309545,4,'B sow B1 rygbrygbygbr','person');
INSERT INTO "actions" VALUES(1798904309545,5,'A sow A1 rygbrygygr','person');
INSERT INTO "actions" VALUES(1798904309545,6,'B sow B2 rybrybybyyg','person');
INSERT INTO "actions" VALUES(1798904309545,7,'A sow A2 yyb','person');
INSERT INTO "actions" VALUES(1798904309545,8,'B sow B1 ryrb','person');
INSERT INTO "actions" VALUES(1798904309545,9,'A sow A1 ryry','person');
INSERT INTO "actions" VALUES(1798904309545,10,'B sow B2 rbr','person');
INSERT INTO "actions" VALUES(1798904309545,11,'B sow B3 gggy','person');
INSERT INTO "actions" VALUES(1798904309545,12,'B offer A3 35%','person');
INSERT INTO "actions" VALUES(1798904309545,13,'A ask A3 70%','person');
INSERT INTO "actions" VALUES(1798904309545,14,'B offer A3 45%','person');
INSERT INTO "actions" VALUES(1798904309545,15,'A ask A3 60%','person');
INSERT INTO "actions" VALUES(1798904309545,16,'B offer A3 55%','person');
INSERT INTO "actions" VALUES(1798904309545,17,'A accept A3 B 55%','person');
INSERT INTO "actions" VALUES(1798904309545,18,'A sow A2 rygbrgby','person');
INSERT INTO "actions" VALUES(1798904309545,19,'B sow B2 rygbrybrg','person');
INSERT INTO "actions" VALUES(1798904309545,20,'A sow A1 rygbrygbgb','person');
INSERT INTO "actions" VALUES(1798904309545,21,'B sow B2 rry','person');
INSERT INTO "actions" VALUES(1798904309545,22,'A sow A2 rygrg','person');
INSERT INTO "actions" VALUES(1798904309545,23,'B sow B1 rygbrybrbrbr','person');
INSERT INTO "actions" VALUES(1798904309545,24,'A sow A1 rbrb','person');
INSERT INTO "actions" VALUES(1798904309545,25,'B sow B3 rbrbrbg','person');
INSERT INTO "actions" VALUES(1798904309545,26,'A sow A2 rby','person');
INSERT INTO "actions" VALUES(1798904309545,27,'B sow B1 rbr','person');
INSERT INTO "actions" VALUES(1798904309545,28,'B offer A2 35%','person');
INSERT INTO "actions" VALUES(1798904309545,29,'A ask A2 70%','person');
INSERT INTO "actions" VALUES(1798904309545,30,'B offer A2 45%','person');
INSERT INTO "actions" VALUES(1798904309545,31,'A ask A2 60%','person');
INSERT INTO "actions" VALUES(1798904309545,32,'B offer A2 55%','person');
INSERT INTO "actions" VALUES(1798904309545,33,'A accept A2 B 55%','person');
INSERT INTO "actions" VALUES(1798904309545,34,'B offer A3 35%','person');
INSERT INTO "actions" VALUES(1798904309545,35,'A ask A3 70%','person');
INSERT INTO "actions" VALUES(1798904309545,36,'B offer A3 45%','person');
INSERT INTO "actions" VALUES(1798904309545,37,'A ask A3 60%','person');
INSERT INTO "actions" VALUES(1798904309545,38,'B take A3 60%','person');
INSERT INTO "actions" VALUES(1798904309545,39,'A sow A1 rygrygrb','person');
INSERT INTO "actions" VALUES(1798904309545,40,'B sow B2 rygbygbgr','person');
INSERT INTO "actions" VALUES(1798904309545,41,'A sow A1 rbb','person');
INSERT INTO "actions" VALUES(1798904309545,42,'B sow B1 rygbrybybg','person');
INSERT INTO "actions" VALUES(1798904309545,43,'B sow B2 gbgr','person');
INSERT INTO "actions" VALUES(1798904309545,44,'B sow B3 ygbbby','person');
INSERT INTO "actions" VALUES(1798904373703,1,'A forward 0 key','person');
INSERT INTO "actions" VALUES(1798904373703,2,'A forward 0 key','person');
INSERT INTO "actions" VALUES(1798904373703,3,'A forward 0 key','person');
INSERT INTO "actions" VALUES(1798904373703,4,'B forward 0 flag','person');
INSERT INTO "actions" VALUES(1798904373703,5,'B back 6','person');
INSERT INTO "actions" VALUES(1798904373703,6,'B end','person');
INSERT INTO "actions" VALUES(1798904373703,7,'C forward 0 sword','person');
INSERT INTO "actions" VALUES(1798904373703,8,'C forward 0 sword','computer');
INSERT INTO "actions" VALUES(1798904373703,9,'C back 7','computer');
INSERT INTO "actions" VALUES(1798904374597,1,'A sow A2 rygbrybg','person');
INSERT INTO "actions" VALUES(1798904374597,2,'B sow B3 rygbrygyb','person');
INSERT INTO "actions" VALUES(1798904374597,3,'C sow C3 rygbrygrb','person');
INSERT INTO "actions" VALUES(1798904374597,4,'A sow A2 rgb','person');
INSERT INTO "actions" VALUES(1798904374597,5,'B sow B2 rygbrgbrgy','person');
INSERT INTO "actions" VALUES(1798904374597,6,'C sow C1 rygbrygg','person');
INSERT INTO "actions" VALUES(1798904374597,7,'A sow A2 ryr','person');
INSERT INTO "actions" VALUES(1798904374597,8,'B sow B3 rgr','person');
INSERT INTO "actions" VALUES(1798904374597,9,'C sow C3 rbg','person');
INSERT INTO "actions" VALUES(1798904374597,10,'A sow A1 rybrybryb','person');
INSERT INTO "actions" VALUES(1798904374597,11,'B sow B1 ryr','person');
INSERT INTO "actions" VALUES(1798904374597,12,'C sow C2 ryryrg','person');
INSERT INTO "actions" VALUES(1798904374597,13,'A sow A2 rbr','person');
INSERT INTO "actions" VALUES(1798904374597,14,'C sow C1 ryr','person');
INSERT INTO "actions" VALUES(1798904374597,15,'A sow A3 yyy','person');
INSERT INTO "actions" VALUES(1798904374597,16,'C offer B3 40%','person');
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
INSERT INTO "head_to_heads" VALUES(1456074443980800028,1456074443980800024,1456074443980800029,'Bo',1,0,0);
INSERT INTO "head_to_heads" VALUES(1456074443980800029,1456074443980800024,1456074443980800028,'Ada',0,0,1);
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
INSERT INTO "months" VALUES(1456074443980800024,'2027-01','lashtan',1456074443980800028,'Ada',1,1);
INSERT INTO "months" VALUES(1456074443980800024,'2027-01','lashtan',1456074443980800029,'Bo',1,0);
CREATE TABLE people (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    seated INTEGER NOT NULL, -- at a table that is still open
    PRIMARY KEY (table_id, person)
) STRICT, WITHOUT ROWID;
INSERT INTO "people" VALUES(1798904309545,1456074443980800028,'Ada',0);
INSERT INTO "people" VALUES(1798904309545,1456074443980800029,'Bo',0);
INSERT INTO "people" VALUES(1798904373703,1456074443980800028,'Ada',1);
INSERT INTO "people" VALUES(1798904373703,1456074443980800029,'Bo',1);
INSERT INTO "people" VALUES(1798904373703,1456074443980800030,'Cy',0);
INSERT INTO "people" VALUES(1798904373703,1456074443980800032,'Ed',0);
INSERT INTO "people" VALUES(1798904374581,1456074443980800031,'Di',1);
INSERT INTO "people" VALUES(1798904374581,1456074443980800032,'Ed',0);
INSERT INTO "people" VALUES(1798904374597,1456074443980800028,'Ada',1);
INSERT INTO "people" VALUES(1798904374597,1456074443980800029,'Bo',1);
INSERT INTO "people" VALUES(1798904374597,1456074443980800030,'Cy',1);
INSERT INTO "people" VALUES(1798904375698,1456074443980800030,'Cy',1);
INSERT INTO "people" VALUES(1798904376204,1456074443980800028,'Ada',1);
INSERT INTO "people" VALUES(1798904376204,1456074443980800029,'Bo',1);
CREATE TABLE results (
    person INTEGER NOT NULL,
    server INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    game TEXT NOT NULL,
    ended_at REAL NOT NULL,
    place INTEGER,         -- none if the game had no result for them
    players INTEGER NOT NULL,
    rating_change INTEGER, -- none if it was casual, or older than this table
    PRIMARY KEY (table_id, person)
) STRICT, WITHOUT ROWID;
INSERT INTO "results" VALUES(1456074443980800028,1456074443980800024,1798904309545,'lashtan',1.79890431821029090882e+09,1,2,69);
INSERT INTO "results" VALUES(1456074443980800029,1456074443980800024,1798904309545,'lashtan',1.79890431821029090882e+09,2,2,-37);
CREATE TABLE results_to_fill (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE
) STRICT;
CREATE TABLE reviews (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    body TEXT NOT NULL -- JSON: chances and verdicts, turn by turn
) STRICT;
INSERT INTO "reviews" VALUES(1798904309545,'[[0,1,0,1,0,1,0,1,0,1,1,1,0,1,0,1,0,0,1,0,1,0,1,0,1,0,1,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,1,1],[[0.30558788747112975,0.6944121125288704],[0.5482934767268942,0.45170652327310573],[0.5907869444399967,0.4092130555600033],[0.548507276132092,0.45149272386790795],[0.15569556665458964,0.8443044333454103],[0.05590042957046523,0.9440995704295346],[0.04729999038704441,0.9527000096129556],[0.043619784159404276,0.9563802158405958],[0.05171203258874677,0.9482879674112532],[0.04814724448804306,0.951852755511957],[0.3597897789636793,0.6402102210363207],[0.06704529127527009,0.9329547087247299],[0.06704529127527009,0.9329547087247299],[0.11623675010054195,0.8837632498994581],[0.11623675010054195,0.8837632498994581],[0.15265514589645757,0.8473448541035424],[0.15265514589645757,0.8473448541035424],[0.04020920601671219,0.9597907939832879],[0.017179438137452204,0.9828205618625478],[0.03759268177997303,0.9624073182200269],[0.014325520351268082,0.9856744796487319],[0.02950441198536411,0.9704955880146359],[0.001097623953470296,0.9989023760465296],[0.0009063149699948282,0.9990936850300052],[0.0005873647621478713,0.9994126352378522],[0.0005081548083485046,0.9994918451916514],[0.09867750658540851,0.9013224934145914],[0.00003368624202334073,0.9999663137579766],[0.00003368624202334073,0.9999663137579766],[0.00015202610241181033,0.9998479738975883],[0.00015202610241181033,0.9998479738975883],[0.0005899201248229663,0.9994100798751769],[0.0005899201248229663,0.9994100798751769],[0.00005444909039690772,0.999945550909603],[0.00005444909039690772,0.999945550909603],[0.00005444909039690772,0.999945550909603],[0.00005444909039690772,0.999945550909603],[0.0002350599694586561,0.9997649400305413],[0.00006913706325335611,0.9999308629367465],[3.6027232711482596e-7,0.9999996397276728],[4.002817162773735e-8,0.9999999599718283],[1.220444220014885e-12,0.9999999999987796],[1.2473820940973972e-17,1.0],[0.0,1.0]],[[0.038798398796768996,["sow A2 yyggrbrb"],0,[["searched",1,0]],[]],[0.024392217810495276,["sow B2 rygrbybyg"],0,[["captured",5,4],["exchange",1,0]],[]],[0.005091627117235875,["sow A3 grgygrrbby"],0,[["captured",5,4],["exchange",1,-1]],[["rival-capture",5,4]]],[0.10831439305074109,["sow B1 bybgyrgrgbyr"],0,[["exchange",5,1],["captured",4,3]],[]],[0.12936397536291233,["sow A1 grrgbyyryg"],0,[["captured",3,2],["exchange",0,-1]],[["ships",1,2]]],[0.08546644067145492,["sow B2 rybyybyybrg"],0,[["next-capture",4,3],["exchange",4,3]],[]],[0.2506251178562583,["sow A2 yby"],0,[["next-capture",2,0],["ships",2,1]],[["captured",1,4]]],[0.0,["sow B1 ryrb"],0,[],[]],[0.0,["sow A1 ryry"],0,[],[]],[0.0,["sow B2 rbr"],0,[],[]],[0.0,["sow B3 gggy"],0,[],[]],[0.0,["offer A3 35%"],0,[],[]],[0.0,["ask A3 70%"],0,[],[]],[0.0,["offer A3 45%"],0,[],[]],[0.0,["ask A3 60%"],0,[],[]],[0.0,["offer A3 55%"],0,[],[]],[0.0,["accept A3 B 55%"],0,[],[]],[0.15218969478572827,["sow A1 rygbrggy"],0,[["exchange",-5,-8],["searched",3,0]],[["next-capture",0,3]]],[0.021731064170038006,["sow B2 bygybrrrg"],0,[["searched",1,0]],[]],[0.1458088673635564,["sow A2 rry"],0,[["exchange",-3,-5],["rival-ships",2,3]],[["rival-capture",5,3]]],[0.0,["sow B2 rry"],0,[],[]],[0.0,["sow A2 rygrg"],0,[],[]],[0.0,["sow B1 rygbrybrbrbr"],0,[],[]],[0.0,["sow A1 rbrb"],0,[],[]],[0.020265209066941403,["sow B3 rgbrbrb"],0,[["ships",2,1],["searched",2,0]],[["captured",2,3]]],[0.0,["sow A2 rby"],0,[],[]],[0.0,["sow B1 rbr"],0,[],[]],[0.0,["offer A2 35%"],0,[],[]],[0.0,["ask A2 70%"],0,[],[]],[0.0,["offer A2 45%"],0,[],[]],[0.0,["ask A2 60%"],0,[],[]],[0.0,["offer A2 55%"],0,[],[]],[0.0,["accept A2 B 55%"],0,[],[]],[0.0,["offer A3 35%"],0,[],[]],[0.0,["ask A3 70%"],0,[],[]],[0.0,["offer A3 45%"],0,[],[]],[0.0,["ask A3 60%"],0,[],[]],[0.0,["take A3 60%"],0,[],[]],[0.0,["sow A1 rygrygrb"],0,[],[]],[0.000311587677594205,["sow B2 rygrygbbg"],0,[["exchange",11,10],["searched",1,0]],[]],[0.00004976597545197247,["sow A1 bbr"],0,[["exchange",-8,-9],["searched",1,0]],[]],[0.000011913165186894226,["sow B1 ygryrbbybg"],0,[["exchange",10,9],["searched",1,0]],[]],[0.0,["sow B2 gbgr"],0,[],[]],[0.0,["sow B3 ygbbby"],0,[],[]]]]');
CREATE TABLE settings (
    scope TEXT NOT NULL, -- person, server or host
    owner INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (scope, owner)
) STRICT, WITHOUT ROWID;
INSERT INTO "settings" VALUES('host',0,'{"commands":"91c94e84295b7af2d9e270ada39f5d38232d005dd85de9e4e06f66bbf83c2e3d","application":1456074443980800000,"uptime":17.0}');
INSERT INTO "settings" VALUES('person',1456074443980800028,'{"language":"tr","dms":true,"pings":true,"text_board":false}');
CREATE TABLE solvers (
    person INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,        -- of the latest daily puzzle that they tried
    misses INTEGER NOT NULL,     -- their wrong answers to it
    gave_up INTEGER NOT NULL,    -- whether they looked at its answer
    solved_day INTEGER NOT NULL, -- of the latest that they solved
    streak INTEGER NOT NULL,     -- as of that day
    shared_day INTEGER NOT NULL,
    extras INTEGER NOT NULL,     -- how many other puzzles they have asked for
    PRIMARY KEY (person, game)
) STRICT, WITHOUT ROWID;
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
INSERT INTO "standings" VALUES(1456074443980800024,1456074443980800028,'lashtan','rated','Ada',1,1,2.76353894931404973087e+01,8.06590141354368);
INSERT INTO "standings" VALUES(1456074443980800024,1456074443980800029,'lashtan','rated','Bo',1,0,2.23646105068595026912e+01,8.06590141354368);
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
, set_aside INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "tables" VALUES(1798904309545,1456074443980800024,1456074443980800027,0,NULL,47,47,'{"board":1456074450272256176,"news_after":44,"posted_version":47,"drawn_version":47,"chat_version":47,"posts":45,"old_boards":{},"cards":{},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"challenge":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074443980800027,"id":1798904309545,"version":47,"players":[{"person":[1456074443980800029,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":1.5,"version":43,"played":40,"reminded":false,"reopened":0},"previous_turn":{"began":1.5,"version":41,"played":38,"reminded":false,"reopened":0},"pinged_version":47,"late":false,"misses":0,"own_turns":12,"missed_turns":0,"rating":[1000,963]},{"person":[1456074443980800028,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":1.5,"version":46,"played":43,"reminded":false,"reopened":0},"previous_turn":{"began":1.5,"version":45,"played":42,"reminded":false,"reopened":0},"pinged_version":44,"late":false,"misses":0,"own_turns":15,"missed_turns":0,"rating":[1000,1069]}],"guests":[],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":"played","assisted":false,"decision":564346131,"news":[{"version":3,"kind":"began","seat":0,"undone":null},{"version":4,"number":1,"actor":"person","at":1.5,"price":null},{"version":5,"number":2,"actor":"person","at":1.5,"price":null},{"version":6,"number":3,"actor":"person","at":1.5,"price":null},{"version":7,"number":4,"actor":"person","at":1.5,"price":null},{"version":8,"number":5,"actor":"person","at":1.5,"price":null},{"version":9,"number":6,"actor":"person","at":1.5,"price":null},{"version":10,"number":7,"actor":"person","at":1.5,"price":null},{"version":11,"number":8,"actor":"person","at":1.5,"price":null},{"version":12,"number":9,"actor":"person","at":1.5,"price":null},{"version":13,"number":10,"actor":"person","at":1.5,"price":null},{"version":14,"number":11,"actor":"person","at":1.5,"price":null},{"version":15,"number":12,"actor":"person","at":1.5,"price":null},{"version":16,"number":13,"actor":"person","at":1.5,"price":null},{"version":17,"number":14,"actor":"person","at":1.5,"price":null},{"version":18,"number":15,"actor":"person","at":1.5,"price":null},{"version":19,"number":16,"actor":"person","at":1.5,"price":null},{"version":20,"number":17,"actor":"person","at":1.5,"price":null},{"version":21,"number":18,"actor":"person","at":1.5,"price":null},{"version":22,"number":19,"actor":"person","at":1.5,"price":null},{"version":23,"number":20,"actor":"person","at":1.5,"price":null},{"version":24,"number":21,"actor":"person","at":1.5,"price":null},{"version":25,"number":22,"actor":"person","at":1.5,"price":null},{"version":26,"number":23,"actor":"person","at":1.5,"price":null},{"version":27,"number":24,"actor":"person","at":1.5,"price":null},{"version":28,"number":25,"actor":"person","at":1.5,"price":null},{"version":29,"number":26,"actor":"person","at":1.5,"price":null},{"version":30,"number":27,"actor":"person","at":1.5,"price":null},{"version":31,"number":28,"actor":"person","at":1.5,"price":null},{"version":32,"number":29,"actor":"person","at":1.5,"price":null},{"version":33,"number":30,"actor":"person","at":1.5,"price":null},{"version":34,"number":31,"actor":"person","at":1.5,"price":null},{"version":35,"number":32,"actor":"person","at":1.5,"price":null},{"version":36,"number":33,"actor":"person","at":1.5,"price":null},{"version":37,"number":34,"actor":"person","at":1.5,"price":null},{"version":38,"number":35,"actor":"person","at":1.5,"price":null},{"version":39,"number":36,"actor":"person","at":1.5,"price":null},{"version":40,"number":37,"actor":"person","at":1.5,"price":null},{"version":41,"number":38,"actor":"person","at":1.5,"price":null},{"version":42,"number":39,"actor":"person","at":1.5,"price":null},{"version":43,"number":40,"actor":"person","at":1.5,"price":null},{"version":44,"number":41,"actor":"person","at":1.5,"price":null},{"version":45,"number":42,"actor":"person","at":1.5,"price":null},{"version":46,"number":43,"actor":"person","at":1.5,"price":null},{"version":47,"number":44,"actor":"person","at":1.5,"price":null}],"board_version":47,"clock":{"now":1.5,"active_at":1.5,"behind":0.0,"suspended":false},"auction":{"name":"(<Phase.LEASE: ''lease''>, 3)","ends":259201.5,"version":30,"actions":10,"held_for":[],"calls":{"A3":{"version":40,"seats":[1]}},"announced":37,"speaker":null,"typed":false}},"match":{"seed":"3fe204dcc4eafb068b856bb6d2153af6","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb"},"chests":{"A":"","B":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":["A sow A2 rygbygbr","B sow B3 rygbryggb","A sow A3 rygbrygbrg","B sow B1 rygbrygbygbr","A sow A1 rygbrygygr","B sow B2 rybrybybyyg","A sow A2 yyb","B sow B1 ryrb","A sow A1 ryry","B sow B2 rbr","B sow B3 gggy","B offer A3 35%","A ask A3 70%","B offer A3 45%","A ask A3 60%","B offer A3 55%","A accept A3 B 55%","A sow A2 rygbrgby","B sow B2 rygbrybrg","A sow A1 rygbrygbgb","B sow B2 rry","A sow A2 rygrg","B sow B1 rygbrybrbrbr","A sow A1 rbrb","B sow B3 rbrbrbg","A sow A2 rby","B sow B1 rbr","B offer A2 35%","A ask A2 70%","B offer A2 45%","A ask A2 60%","B offer A2 55%","A accept A2 B 55%","B offer A3 35%","A ask A3 70%","B offer A3 45%","A ask A3 60%","B take A3 60%","A sow A1 rygrygrb","B sow B2 rygbygbgr","A sow A1 rbb","B sow B1 rygbrybybg","B sow B2 gbgr","B sow B3 ygbbby"],"played":44}}',0);
INSERT INTO "tables" VALUES(1798904373703,1456074443980800024,1456074460758016000,1,125.0,15,14,'{"board":1456074460758016043,"news_after":12,"posted_version":14,"drawn_version":15,"chat_version":15,"posts":7,"old_boards":{},"cards":{"seat":{"channel":1456074460758016000,"message":1456074460758016046,"edition":257417170,"digest":"eeb273e2b57f88413bb9"}},"old_cards":{},"unwelcome_cards":[],"hands":{"0":{"holder":1456074443980800028,"channel":1456074460758016007,"message":1456074460758016008,"digest":"5908eb4a2dc269c9a9d1","closed":false,"told_closed":false,"no_shared_server":false},"1":{"holder":1456074443980800029,"channel":1456074460758016009,"message":1456074460758016010,"digest":"05a00550da8cb75a0e7e","closed":false,"told_closed":false,"no_shared_server":false}}}','{"table":{"setup":{"game":"cartagena","options":{"variant":"jamaica","moves_per_turn":3},"pace":"live","level":"normal","matched":false,"rated":true,"untimed_alone":false,"private":false,"challenge":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074460758016000,"id":1798904373703,"version":15,"players":[{"person":[1456074443980800028,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":5.0,"version":14,"played":9,"reminded":false,"reopened":0},"previous_turn":{"began":5.0,"version":4,"played":0,"reminded":false,"reopened":0},"pinged_version":14,"late":false,"misses":0,"own_turns":1,"missed_turns":0,"rating":null},{"person":[1456074443980800029,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":5.0,"version":7,"played":3,"reminded":false,"reopened":0},"previous_turn":null,"pinged_version":7,"late":false,"misses":0,"own_turns":1,"missed_turns":0,"rating":null},{"person":null,"level":"normal","substitute":true,"forfeited":true,"turn":null,"previous_turn":null,"pinged_version":0,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[],"past_holders":[{"player":{"person":[1456074443980800030,"Cy","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":5.0,"version":10,"played":6,"reminded":false,"reopened":0},"previous_turn":null,"pinged_version":10,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null},"seat":2,"version":12,"played":7,"left":true,"replaced":false,"id_remainder":null}],"end_proposal":null,"seat_proposal":{"id":257417170,"seat":1,"newcomer":[1456074443980800032,"Ed",""],"agreed":[1],"newcomer_agreed":false,"by_moderator":false},"ending":null,"assisted":false,"decision":703999169,"news":[{"version":4,"kind":"began","seat":0,"undone":null},{"version":5,"number":1,"actor":"person","at":5.0,"price":null},{"version":6,"number":2,"actor":"person","at":5.0,"price":null},{"version":7,"number":3,"actor":"person","at":5.0,"price":null},{"version":8,"number":4,"actor":"person","at":5.0,"price":null},{"version":9,"number":5,"actor":"person","at":5.0,"price":null},{"version":10,"number":6,"actor":"person","at":5.0,"price":null},{"version":11,"number":7,"actor":"person","at":5.0,"price":null},{"version":12,"kind":"left","seat":2,"undone":null},{"version":13,"number":8,"actor":"computer","at":5.0,"price":null},{"version":14,"number":9,"actor":"computer","at":5.0,"price":null}],"board_version":14,"clock":{"now":5.0,"active_at":5.0,"behind":0.0,"suspended":false},"auction":null},"match":{"seed":"e4e7723ba23b449dc4a6fe0a24235e43","position":{"track":["bottle","pistol","sword","hat","key","flag","sword","bottle","pistol","flag","hat","key","key","sword","bottle","hat","pistol","flag","sword","pistol","bottle","hat","key","flag","hat","sword","bottle","flag","pistol","key","pistol","key","bottle","flag","hat","sword"],"pirates":{"A":[0,0,0,0,0,0],"B":[0,0,0,0,0,0],"C":[0,0,0,0,0,0]},"hands":{"A":["flag","bottle","key","key","key","sword"],"B":["flag","flag","bottle","hat","hat","pistol"],"C":["bottle","bottle","sword","sword","sword","hat"]},"row":[],"deck":["pistol","bottle","pistol","bottle","key","pistol","flag","flag","sword","flag","pistol","hat","pistol","hat","sword","sword","pistol","sword","hat","sword","key","pistol","hat","bottle","flag","key","hat","bottle","flag","bottle","hat","pistol","pistol","hat","flag","bottle","key","key","bottle","hat","sword","sword","flag","pistol","bottle","flag","flag","bottle","flag","pistol","sword","hat","bottle","flag","key","pistol","flag","bottle","bottle","key","hat","key","pistol","flag","pistol","bottle","hat","sword","key","key","key","sword","hat","sword","sword","key","key","pistol","hat","key","hat","pistol","flag","sword"],"discards":[],"reshuffles":0,"moves_made":0,"waiting_for":["A"],"winners":[]},"lines":["A forward 0 key","A forward 0 key","A forward 0 key","B forward 0 flag","B back 6","B end","C forward 0 sword","C forward 0 sword","C back 7"],"played":9}}',0);
INSERT INTO "tables" VALUES(1798904374581,1456074443980800024,1456074460758016050,1,86405.0,1,1,'{"board":1456074460758016052,"news_after":0,"posted_version":1,"drawn_version":1,"chat_version":1,"posts":3,"old_boards":{},"cards":{"thread":{"channel":1456074460758016000,"message":1456074460758016053,"edition":0,"digest":"30af4a5f105193fcd57b"},"invitation-1":{"channel":1456074460758016050,"message":1456074460758016054,"edition":0,"digest":"ac1c77f4e77d65234892"}},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"cartagena","options":{"variant":"tortuga","moves_per_turn":3},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":true,"challenge":false,"parent":1456074460758016000,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074460758016050,"id":1798904374581,"version":1,"players":[{"person":[1456074443980800031,"Di","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":null,"previous_turn":null,"pinged_version":0,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[{"person":[1456074443980800032,"Ed",""],"status":"invited","version":1}],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"decision":0,"news":[],"board_version":1,"clock":{"now":5.0,"active_at":5.0,"behind":0.0,"suspended":false},"auction":null},"match":null}',0);
INSERT INTO "tables" VALUES(1798904374597,1456074443980800024,1456074460758016056,1,43205.0,20,20,'{"board":1456074460758016123,"news_after":18,"posted_version":19,"drawn_version":20,"chat_version":20,"posts":19,"old_boards":{},"cards":{"auction B3":{"channel":1456074460758016056,"message":1456074460758016128,"edition":20,"digest":"1fd0c5d252bbe1530fc2"}},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"advanced"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"challenge":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074460758016056,"id":1798904374597,"version":20,"players":[{"person":[1456074443980800028,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":5.0,"version":19,"played":15,"reminded":false,"reopened":0},"previous_turn":{"began":5.0,"version":18,"played":14,"reminded":false,"reopened":0},"pinged_version":19,"late":false,"misses":0,"own_turns":6,"missed_turns":0,"rating":null},{"person":[1456074443980800029,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":5.0,"version":20,"played":16,"reminded":false,"reopened":0},"previous_turn":{"began":5.0,"version":14,"played":10,"reminded":false,"reopened":0},"pinged_version":14,"late":false,"misses":0,"own_turns":4,"missed_turns":0,"rating":null},{"person":[1456074443980800030,"Cy","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":5.0,"version":19,"played":15,"reminded":false,"reopened":0},"previous_turn":{"began":5.0,"version":17,"played":13,"reminded":false,"reopened":0},"pinged_version":19,"late":false,"misses":0,"own_turns":5,"missed_turns":0,"rating":null}],"guests":[],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"decision":931700104,"news":[{"version":4,"kind":"began","seat":0,"undone":null},{"version":5,"number":1,"actor":"person","at":5.0,"price":null},{"version":6,"number":2,"actor":"person","at":5.0,"price":null},{"version":7,"number":3,"actor":"person","at":5.0,"price":null},{"version":8,"number":4,"actor":"person","at":5.0,"price":null},{"version":9,"number":5,"actor":"person","at":5.0,"price":null},{"version":10,"number":6,"actor":"person","at":5.0,"price":null},{"version":11,"number":7,"actor":"person","at":5.0,"price":null},{"version":12,"number":8,"actor":"person","at":5.0,"price":null},{"version":13,"number":9,"actor":"person","at":5.0,"price":null},{"version":14,"number":10,"actor":"person","at":5.0,"price":null},{"version":15,"number":11,"actor":"person","at":5.0,"price":null},{"version":16,"number":12,"actor":"person","at":5.0,"price":null},{"version":17,"number":13,"actor":"person","at":5.0,"price":null},{"version":18,"number":14,"actor":"person","at":5.0,"price":null},{"version":19,"number":15,"actor":"person","at":5.0,"price":null},{"version":20,"number":16,"actor":"person","at":5.0,"price":null}],"board_version":19,"clock":{"now":5.0,"active_at":5.0,"behind":0.0,"suspended":false},"auction":{"name":"(<Phase.LEASE: ''lease''>, 2)","ends":259205.0,"version":19,"actions":1,"held_for":[],"calls":{"B3":{"version":20,"seats":[1]}},"announced":16,"speaker":null,"typed":false}},"match":{"seed":"c39d475d1f65ea88541d705e017ffffd","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb","C1":"rryyggbb","C2":"rryyggbb","C3":"rryyggbb"},"chests":{"A":"","B":"","C":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":["A sow A2 rygbrybg","B sow B3 rygbrygyb","C sow C3 rygbrygrb","A sow A2 rgb","B sow B2 rygbrgbrgy","C sow C1 rygbrygg","A sow A2 ryr","B sow B3 rgr","C sow C3 rbg","A sow A1 rybrybryb","B sow B1 ryr","C sow C2 ryryrg","A sow A2 rbr","C sow C1 ryr","A sow A3 yyy","C offer B3 40%"],"played":16}}',0);
INSERT INTO "tables" VALUES(1798904375698,0,1456074460758016011,1,1209605.0,1,1,'{"board":1456074460758016131,"news_after":0,"posted_version":1,"drawn_version":1,"chat_version":1,"posts":1,"old_boards":{},"cards":{},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"untimed","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"challenge":false,"parent":null,"locale":"","tournament":null,"rematch_of":null,"start":null},"server":0,"channel":1456074460758016011,"id":1798904375698,"version":1,"players":[{"person":[1456074443980800030,"Cy","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":5.0,"version":1,"played":0,"reminded":false,"reopened":0},"previous_turn":null,"pinged_version":1,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null},{"person":null,"level":"normal","substitute":false,"forfeited":false,"turn":null,"previous_turn":null,"pinged_version":0,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"decision":129820371,"news":[{"version":1,"kind":"began","seat":0,"undone":null}],"board_version":1,"clock":{"now":5.0,"active_at":5.0,"behind":0.0,"suspended":false},"auction":null},"match":{"seed":"68555df04b9100611a75e580c5b379e1","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb"},"chests":{"A":"","B":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":[],"played":0}}',0);
INSERT INTO "tables" VALUES(1798904376204,1456074443980800024,1456074460758016142,1,125.0,1,1,'{"board":1456074460758016146,"news_after":0,"posted_version":1,"drawn_version":1,"chat_version":1,"posts":1,"old_boards":{},"cards":{},"old_cards":{},"unwelcome_cards":[],"hands":{"0":{"holder":1456074443980800028,"channel":1456074460758016007,"message":1456074460758016144,"digest":"2449087642d2fe835eef","closed":false,"told_closed":false,"no_shared_server":false},"1":{"holder":1456074443980800029,"channel":1456074460758016009,"message":1456074460758016145,"digest":"64db31b888fdebc5ee50","closed":false,"told_closed":false,"no_shared_server":false}}}','{"table":{"setup":{"game":"cartagena","options":{"variant":"jamaica","moves_per_turn":3},"pace":"live","level":"normal","matched":false,"rated":true,"untimed_alone":false,"private":false,"challenge":false,"parent":1456074460758016134,"locale":"en-US","tournament":1798904375747,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074460758016142,"id":1798904376204,"version":1,"players":[{"person":[1456074443980800028,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":5.0,"version":1,"played":0,"reminded":false,"reopened":0},"previous_turn":null,"pinged_version":1,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null},{"person":[1456074443980800029,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":null,"previous_turn":null,"pinged_version":1,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"decision":932706147,"news":[{"version":1,"kind":"began","seat":0,"undone":null}],"board_version":1,"clock":{"now":5.0,"active_at":5.0,"behind":0.0,"suspended":false},"auction":null},"match":{"seed":"0c029263babb0b1743e7976e95f01c85","position":{"track":["sword","pistol","bottle","flag","hat","key","flag","pistol","bottle","sword","key","hat","bottle","sword","pistol","hat","flag","key","key","bottle","pistol","flag","sword","hat","hat","bottle","key","flag","pistol","sword","key","sword","flag","pistol","bottle","hat"],"pirates":{"A":[0,0,0,0,0,0],"B":[0,0,0,0,0,0]},"hands":{"A":["flag","flag","key","hat","pistol","pistol"],"B":["flag","flag","flag","bottle","key","pistol"]},"row":[],"deck":["sword","pistol","hat","flag","bottle","bottle","key","flag","bottle","flag","hat","key","bottle","key","sword","sword","flag","sword","pistol","pistol","pistol","sword","pistol","key","sword","key","hat","key","flag","bottle","sword","bottle","pistol","pistol","sword","sword","pistol","key","key","sword","key","sword","key","hat","flag","hat","pistol","sword","hat","bottle","bottle","sword","hat","flag","hat","bottle","sword","key","hat","bottle","hat","flag","hat","hat","bottle","hat","flag","key","bottle","hat","hat","bottle","key","bottle","flag","bottle","sword","pistol","pistol","flag","pistol","pistol","hat","pistol","flag","sword","sword","key","key","bottle"],"discards":[],"reshuffles":0,"moves_made":0,"waiting_for":["A"],"winners":[]},"lines":[],"played":0}}',0);
CREATE TABLE tournament_people (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    person INTEGER NOT NULL,
    PRIMARY KEY (tournament, person)
) STRICT, WITHOUT ROWID;
INSERT INTO "tournament_people" VALUES(1798904375747,1456074443980800028);
INSERT INTO "tournament_people" VALUES(1798904375747,1456074443980800029);
INSERT INTO "tournament_people" VALUES(1798904375747,1456074443980800030);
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
INSERT INTO "tournaments" VALUES(1798904375747,1456074443980800024,1456074460758016134,1,8,8,'{"message":1456074464952320000,"old":[],"posts":2,"edition":1,"digest":"cefcfc14136f606c2e91"}','{"id":1798904375747,"server":1456074443980800024,"channel":1456074460758016134,"locale":"en-US","version":8,"opened_at":5.0,"name":"","game_name":"cartagena","options":{"variant":"jamaica","moves_per_turn":3},"format":"swiss","table_size":2,"pace":"live","organiser":1456074443980800028,"seed":"c67fe2b243a589e5956855b460de6c75","length":3,"stage":"playing","entrants":[{"person":[1456074443980800029,"Bo","en-US"]},{"person":[1456074443980800028,"Ada","en-US"]},{"person":[1456074443980800030,"Cy","en-US"]}],"rounds":[{"matches":[{"number":1,"seats":[1,0],"channel":1456074460758016142,"table":1798904376204}],"byes":[2]}]}');
CREATE UNIQUE INDEX one_open_table_in_a_channel ON tables (channel) WHERE open;
CREATE INDEX tables_by_channel ON tables (channel);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',1798904376204);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1798904375747);
COMMIT;
PRAGMA user_version = 5;
