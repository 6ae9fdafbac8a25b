BEGIN TRANSACTION;
CREATE TABLE actions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,  -- as in a record
    actor TEXT NOT NULL, -- person, computer or clock
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "actions" VALUES(1,1,'A sow A3 rygbygbr','person');
INSERT INTO "actions" VALUES(1,2,'B sow B1 rygbryggb','person');
INSERT INTO "actions" VALUES(1,3,'A sow A2 rygbrygbyb','person');
INSERT INTO "actions" VALUES(1,4,'B sow B3 rygbrygbyby','person');
INSERT INTO "actions" VALUES(1,5,'A sow A2 bbbr','person');
INSERT INTO "actions" VALUES(1,6,'B sow B2 rygrgrggy','person');
INSERT INTO "actions" VALUES(1,7,'A sow A1 rygbrygbrygggr','person');
INSERT INTO "actions" VALUES(1,8,'B sow B3 gbggr','person');
INSERT INTO "actions" VALUES(1,9,'A sow A2 rgbgg','person');
INSERT INTO "actions" VALUES(1,10,'B sow B1 rygggg','person');
INSERT INTO "actions" VALUES(1,11,'A sow A3 ygbbbg','person');
INSERT INTO "actions" VALUES(1,12,'B sow B3 ggb','person');
INSERT INTO "actions" VALUES(1,13,'B sow B2 rygb','person');
INSERT INTO "actions" VALUES(1,14,'B offer A3 50%','person');
INSERT INTO "actions" VALUES(1,15,'A accept A3 B 50%','person');
INSERT INTO "actions" VALUES(1,16,'A sow A2 rygbyggr','person');
INSERT INTO "actions" VALUES(1,17,'B sow B3 rygbrybbg','person');
INSERT INTO "actions" VALUES(1,18,'A sow A1 ryrr','person');
INSERT INTO "actions" VALUES(1,19,'B sow B2 rygbrybyyb','person');
INSERT INTO "actions" VALUES(1,20,'A sow A2 rbrrr','person');
INSERT INTO "actions" VALUES(1,21,'B sow B1 rygbrybybybr','person');
INSERT INTO "actions" VALUES(1,22,'A sow A1 rrb','person');
INSERT INTO "actions" VALUES(1,23,'B sow B2 ygb','person');
INSERT INTO "actions" VALUES(1,24,'B sow B3 rygy','person');
INSERT INTO "actions" VALUES(1,25,'B offer A3 50%','person');
INSERT INTO "actions" VALUES(1,26,'A accept A3 B 50%','person');
INSERT INTO "actions" VALUES(1,27,'A sow A2 rygbygbr','person');
INSERT INTO "actions" VALUES(1,28,'B sow B2 rygbrybyg','person');
INSERT INTO "actions" VALUES(1,29,'A sow A1 rygbrygbrb','person');
INSERT INTO "actions" VALUES(1,30,'B sow B1 rygbrygbbbr','person');
INSERT INTO "actions" VALUES(1,31,'A sow A2 rygrrr','person');
INSERT INTO "actions" VALUES(1,32,'B sow B3 ygbbbby','person');
INSERT INTO "actions" VALUES(1,33,'B sow B2 rgrb','person');
INSERT INTO "actions" VALUES(1,34,'B sow B1 rbbr','person');
INSERT INTO "actions" VALUES(2,1,'A forward 0 flag','person');
INSERT INTO "actions" VALUES(2,2,'A forward 0 bottle','person');
INSERT INTO "actions" VALUES(2,3,'A back 6','person');
INSERT INTO "actions" VALUES(2,4,'B forward 0 flag','person');
INSERT INTO "actions" VALUES(2,5,'B back 6','person');
INSERT INTO "actions" VALUES(2,6,'B end','person');
INSERT INTO "actions" VALUES(2,7,'C forward 0 bottle','person');
INSERT INTO "actions" VALUES(2,8,'C forward 0 hat','person');
INSERT INTO "actions" VALUES(2,9,'C back 7','person');
INSERT INTO "actions" VALUES(2,10,'A back 5','person');
INSERT INTO "actions" VALUES(2,11,'A forward 0 hat','person');
INSERT INTO "actions" VALUES(2,12,'A back 12','person');
INSERT INTO "actions" VALUES(2,13,'B forward 0 hat','person');
INSERT INTO "actions" VALUES(2,14,'B forward 0 bottle','person');
INSERT INTO "actions" VALUES(3,1,'A sow A3 rygbygbr','person');
INSERT INTO "actions" VALUES(3,2,'B sow B3 rygbrybyg','person');
INSERT INTO "actions" VALUES(3,3,'C sow C3 rygbygb','person');
INSERT INTO "actions" VALUES(3,4,'A sow A2 rygbrygbbb','person');
INSERT INTO "actions" VALUES(3,5,'B sow B2 rygrygr','person');
INSERT INTO "actions" VALUES(3,6,'C sow C1 rygbrygrgggb','person');
INSERT INTO "actions" VALUES(3,7,'A sow A3 rygyg','person');
INSERT INTO "actions" VALUES(3,8,'B sow B2 ygr','person');
INSERT INTO "actions" VALUES(3,9,'C sow C3 gbbr','person');
INSERT INTO "actions" VALUES(3,10,'A sow A1 ygbygygr','person');
INSERT INTO "actions" VALUES(3,11,'B sow B1 rygbrygbrgb','person');
INSERT INTO "actions" VALUES(3,12,'C sow C2 rygrygygy','person');
INSERT INTO "actions" VALUES(3,13,'A sow A3 rygg','person');
INSERT INTO "actions" VALUES(3,14,'B sow B1 ygbr','person');
INSERT INTO "actions" VALUES(3,15,'C sow C3 ggg','person');
INSERT INTO "actions" VALUES(3,16,'A sow A1 rby','person');
INSERT INTO "actions" VALUES(3,17,'B sow B2 yyb','person');
INSERT INTO "actions" VALUES(3,18,'A offer B3 50%','person');
CREATE TABLE departures (
    server INTEGER PRIMARY KEY,
    at REAL NOT NULL
) STRICT;
CREATE TABLE people (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    seated INTEGER NOT NULL, -- at a table that is still open
    PRIMARY KEY (table_id, person)
) STRICT, WITHOUT ROWID;
INSERT INTO "people" VALUES(1,1456074443980800023,'Ada',0);
INSERT INTO "people" VALUES(1,1456074443980800024,'Bo',0);
INSERT INTO "people" VALUES(2,1456074443980800023,'Ada',0);
INSERT INTO "people" VALUES(2,1456074443980800024,'Bo',1);
INSERT INTO "people" VALUES(2,1456074443980800025,'Cy',1);
INSERT INTO "people" VALUES(2,1456074443980800027,'Ed',0);
INSERT INTO "people" VALUES(3,1456074443980800023,'Ada',1);
INSERT INTO "people" VALUES(3,1456074443980800024,'Bo',1);
INSERT INTO "people" VALUES(3,1456074443980800025,'Cy',1);
INSERT INTO "people" VALUES(4,1456074443980800024,'Bo',1);
CREATE TABLE settings (
    scope TEXT NOT NULL, -- person, server or host
    owner INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (scope, owner)
) STRICT, WITHOUT ROWID;
INSERT INTO "settings" VALUES('host',0,'{"commands":"9bbf986160d8b86b4ae127b196d3f30980abb079a8e94f64bcb9e99b239c0791","alive_at":1767225600.0,"downtime":0.0}');
INSERT INTO "settings" VALUES('person',1456074443980800023,'{"language":"tr","dms":true,"pings":true,"text_board":true}');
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
INSERT INTO "standings" VALUES(1456074443980800019,1456074443980800023,'lashtan','rated','Ada',1,0,2.23646105068595026912e+01,8.06590141354368);
INSERT INTO "standings" VALUES(1456074443980800019,1456074443980800024,'lashtan','rated','Bo',1,1,2.76353894931404973087e+01,8.06590141354368);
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
) STRICT;
INSERT INTO "tables" VALUES(1,1456074443980800019,1456074443980800022,0,NULL,37,37,'{"board":1456074443980800156,"since":34,"posted":37,"drawn":37,"said":37,"old_boards":{},"text_only":false,"hands":{}}','{"game_name":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","locale":"en-US","players":[{"person":[1456074443980800023,"Ada","en-US"],"level":null,"called":33,"misses":0,"late":false,"wants_end":false},{"person":[1456074443980800024,"Bo","en-US"],"level":null,"called":34,"misses":0,"late":false,"wants_end":false}],"formers":[],"swap":null,"rematch_of":null,"computers_at_start":false,"hinted":false,"ending":"played","seed":"f35fafedb6332f02161d1b7fb12d8520","position":{"season":3,"phase":"sow","ships":{"A1":"b","A2":"rrrryg","A3":"yggbb","B1":"rb","B2":"ryygb","B3":"rryygbbbb"},"chests":{"A":"ygb","B":"rrrryggggggb"},"castle":"yyyyb","laid_up":[],"leases":{"A3":{"tenant":"B","rent":"50%"}},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":17,"last_tenants":["B"]},"news":[{"version":34,"line":"A sow A2 rygrrr"},{"version":35,"line":"B sow B3 ygbbbby"},{"version":36,"line":"B sow B2 rgrb"},{"version":37,"line":"B sow B1 rbbr"}],"played":34,"decision":37,"call":37,"active_at":1767225600.0,"deadline":null,"reminded":false,"auction_ends":null,"haggles":0,"haggled_at":1767225600.0,"haggled_by":null,"holding":false}');
INSERT INTO "tables" VALUES(2,1456074443980800019,1456074443980800158,1,1767225720.0,20,16,'{"board":1456074443980800223,"since":16,"posted":19,"drawn":20,"said":20,"old_boards":{},"text_only":false,"hands":{"1":{"holder":1456074443980800025,"channel":1456074443980800168,"message":1456074443980800169,"digest":"c0bd6700c63c3c68d4f1","closed":false,"told_closed":false},"2":{"holder":1456074443980800024,"channel":1456074443980800171,"message":1456074443980800172,"digest":"b2cbeaa881f1e9fda4e7","closed":false,"told_closed":false}}}','{"game_name":"cartagena","options":{"variant":"jamaica","moves_per_turn":3},"pace":"live","level":"normal","locale":"en-US","players":[{"person":null,"level":"normal","called":0,"misses":0,"late":false,"wants_end":false},{"person":[1456074443980800025,"Cy","en-US"],"level":null,"called":16,"misses":0,"late":false,"wants_end":false},{"person":[1456074443980800024,"Bo","en-US"],"level":null,"called":10,"misses":0,"late":false,"wants_end":false}],"formers":[{"person":[1456074443980800023,"Ada","en-US"],"seat":0,"resigned":true}],"swap":{"asked":20,"seat":1,"newcomer":[1456074443980800027,"Ed",""],"ayes":[1],"willing":false,"ordered":false},"rematch_of":null,"computers_at_start":false,"hinted":false,"ending":null,"seed":"178e1f021f5956c7cd4a512d33b6b08b","position":{"track":["sword","pistol","hat","key","bottle","flag","bottle","flag","key","sword","pistol","hat","key","sword","pistol","bottle","flag","hat","sword","bottle","hat","flag","key","pistol","hat","flag","bottle","sword","pistol","key","bottle","hat","key","sword","flag","pistol"],"pirates":{"A":[0,0,0,3,5,5],"B":[0,0,0,0,0,5],"C":[0,0,0,0,3,3]},"hands":{"A":["bottle","bottle","bottle","sword","pistol","pistol","pistol","pistol"],"B":["flag","bottle","key","sword","sword","hat","pistol"],"C":["key","sword","hat","hat","pistol"]},"row":[],"deck":["flag","pistol","bottle","sword","pistol","sword","key","pistol","pistol","key","key","flag","sword","key","key","key","hat","bottle","flag","sword","bottle","hat","hat","bottle","pistol","flag","flag","hat","sword","sword","sword","sword","sword","hat","key","key","bottle","hat","pistol","pistol","hat","hat","sword","sword","bottle","pistol","key","flag","flag","bottle","flag","flag","key","hat","bottle","key","hat","key","flag","flag","pistol","pistol","hat","hat","sword","sword","flag","flag","flag","bottle","pistol","key","key","bottle","key","bottle"],"discards":["flag","flag","bottle","bottle","hat","hat"],"reshuffles":0,"moves_made":0,"waiting_for":["B"],"winners":[]},"news":[{"version":17,"line":"B forward 0 hat"},{"version":18,"line":"B forward 0 bottle"},{"version":19,"what":"left","seat":0},{"version":20,"what":"swap-asked","seat":1}],"played":14,"decision":18,"call":19,"active_at":1767225600.0,"deadline":1767225840.0,"reminded":false,"auction_ends":null,"haggles":0,"haggled_at":1767225600.0,"haggled_by":null,"holding":false}');
INSERT INTO "tables" VALUES(3,1456074443980800019,1456074443980800228,1,1767268800.0,22,22,'{"board":1456074443980800290,"since":20,"posted":21,"drawn":22,"said":22,"old_boards":{},"text_only":false,"hands":{}}','{"game_name":"lashtan","options":{"variant":"advanced"},"pace":"daily","level":"normal","locale":"en-US","players":[{"person":[1456074443980800024,"Bo","en-US"],"level":null,"called":21,"misses":0,"late":false,"wants_end":false},{"person":[1456074443980800025,"Cy","en-US"],"level":null,"called":20,"misses":0,"late":false,"wants_end":false},{"person":[1456074443980800023,"Ada","en-US"],"level":null,"called":21,"misses":0,"late":false,"wants_end":false}],"formers":[],"swap":null,"rematch_of":null,"computers_at_start":false,"hinted":false,"ending":null,"seed":"6e0731d554f3541f6512834d62d7f5c8","position":{"season":1,"phase":"sow","ships":{"A1":"r","A2":"rb","A3":"r","B1":"y","B2":"yyb","B3":"gb","C1":"rg","C2":"r","C3":"g"},"chests":{"A":"rrrrryyyggggggbbb","B":"rrrrrrgggg","C":"rryygbbbbbbbbbb"},"castle":"yyyyyyyyyyggggbb","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["B"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"news":[{"version":21,"line":"B sow B2 yyb"},{"version":22,"line":"A offer B3 50%"}],"played":18,"decision":21,"call":21,"active_at":1767225600.0,"deadline":1767312000.0,"reminded":false,"auction_ends":1767484800.0,"haggles":1,"haggled_at":1767225600.0,"haggled_by":0,"holding":false}');
INSERT INTO "tables" VALUES(4,1456074443980800019,1456074443980800295,1,1767312000.0,1,1,'{"board":1456074443980800297,"since":0,"posted":0,"drawn":1,"said":1,"old_boards":{},"text_only":false,"hands":{}}','{"game_name":"cartagena","options":{"variant":"tortuga","moves_per_turn":3},"pace":"daily","level":"normal","locale":"en-US","players":[{"person":[1456074443980800024,"Bo","en-US"],"level":null,"called":0,"misses":0,"late":false,"wants_end":false},{"person":null,"level":"normal","called":0,"misses":0,"late":false,"wants_end":false}],"formers":[],"swap":null,"rematch_of":null,"computers_at_start":false,"hinted":false,"ending":null,"seed":"","position":null,"news":[],"played":0,"decision":0,"call":1,"active_at":1767225600.0,"deadline":null,"reminded":false,"auction_ends":null,"haggles":0,"haggled_at":0.0,"haggled_by":null,"holding":false}');
CREATE UNIQUE INDEX one_open_table_in_a_channel ON tables (channel) WHERE open;
CREATE INDEX tables_by_channel ON tables (channel);
CREATE INDEX tables_by_server ON tables (server, open);
CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tables_behind ON tables (id) WHERE shown < version;
CREATE INDEX people_by_person ON people (person, seated);
CREATE INDEX standings_by_rating ON standings (server, game, against, mu - 3 * sigma DESC);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',4);
COMMIT;
PRAGMA user_version = 1;
