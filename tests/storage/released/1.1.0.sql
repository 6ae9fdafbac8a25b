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
INSERT INTO "actions" VALUES(2,1,'A forward 0 pistol','person');
INSERT INTO "actions" VALUES(2,2,'A forward 0 pistol','person');
INSERT INTO "actions" VALUES(2,3,'A back 8','person');
INSERT INTO "actions" VALUES(2,4,'B forward 0 sword','person');
INSERT INTO "actions" VALUES(2,5,'B back 6','person');
INSERT INTO "actions" VALUES(2,6,'B end','person');
INSERT INTO "actions" VALUES(2,7,'C forward 0 pistol','person');
INSERT INTO "actions" VALUES(2,8,'C forward 0 sword','person');
INSERT INTO "actions" VALUES(2,9,'C back 8','person');
INSERT INTO "actions" VALUES(2,10,'A forward 0 hat','person');
INSERT INTO "actions" VALUES(2,11,'A back 5','person');
INSERT INTO "actions" VALUES(2,12,'A back 5','person');
INSERT INTO "actions" VALUES(2,13,'B forward 0 hat','person');
INSERT INTO "actions" VALUES(2,14,'B back 10','person');
INSERT INTO "actions" VALUES(3,1,'A sow A3 rygbrygb','person');
INSERT INTO "actions" VALUES(3,2,'B sow B2 rygbygbbr','person');
INSERT INTO "actions" VALUES(3,3,'C sow C3 rygyggr','person');
INSERT INTO "actions" VALUES(3,4,'A sow A3 rrg','person');
INSERT INTO "actions" VALUES(3,5,'B sow B3 rygbrgbrgy','person');
INSERT INTO "actions" VALUES(3,6,'C sow C1 rygbygbygbr','person');
INSERT INTO "actions" VALUES(3,7,'A sow A1 rygbrygbyggb','person');
INSERT INTO "actions" VALUES(3,8,'B sow B1 rygbryryb','person');
INSERT INTO "actions" VALUES(3,9,'C sow C2 rygbrygbygygyb','person');
INSERT INTO "actions" VALUES(3,10,'A sow A3 rybrb','person');
INSERT INTO "actions" VALUES(3,11,'B sow B3 rgy','person');
INSERT INTO "actions" VALUES(3,12,'C sow C1 rgbrr','person');
INSERT INTO "actions" VALUES(3,13,'A sow A2 rygrygrggy','person');
INSERT INTO "actions" VALUES(3,14,'B sow B2 rygbrygr','person');
INSERT INTO "actions" VALUES(3,15,'C sow C2 rgbry','person');
INSERT INTO "actions" VALUES(3,16,'A sow A1 rgbg','person');
INSERT INTO "actions" VALUES(3,17,'B sow B1 rgrb','person');
INSERT INTO "actions" VALUES(3,18,'C sow C1 rbr','person');
INSERT INTO "actions" VALUES(3,19,'A sow A2 rrb','person');
INSERT INTO "actions" VALUES(3,20,'B sow B3 ggr','person');
INSERT INTO "actions" VALUES(3,21,'C sow C3 rygbrgbrggr','person');
INSERT INTO "actions" VALUES(3,22,'A sow A3 rbr','person');
INSERT INTO "actions" VALUES(3,23,'B sow B2 rrb','person');
INSERT INTO "actions" VALUES(3,24,'C sow C2 rrg','person');
INSERT INTO "actions" VALUES(3,25,'C sow C1 rgr','person');
INSERT INTO "actions" VALUES(3,26,'C offer B3 40%','person');
INSERT INTO "actions" VALUES(4,1,'A sow A3 rygbygbr','person');
INSERT INTO "actions" VALUES(4,2,'B sow B3 rygbrybyg','person');
INSERT INTO "actions" VALUES(4,3,'C sow C3 rygbygb','person');
INSERT INTO "actions" VALUES(4,4,'A sow A2 rygbrygbbb','person');
INSERT INTO "actions" VALUES(4,5,'B sow B2 rygrygr','person');
INSERT INTO "actions" VALUES(4,6,'C sow C1 rygbrygrgggb','person');
INSERT INTO "actions" VALUES(4,7,'A sow A3 rygyg','person');
INSERT INTO "actions" VALUES(4,8,'B sow B2 ygr','person');
INSERT INTO "actions" VALUES(4,9,'C sow C3 gbbr','person');
INSERT INTO "actions" VALUES(4,10,'A sow A1 ygbygygr','person');
INSERT INTO "actions" VALUES(4,11,'B sow B1 rygbrygbrgb','person');
INSERT INTO "actions" VALUES(4,12,'C sow C2 rygrygygy','person');
INSERT INTO "actions" VALUES(4,13,'A sow A3 rygg','person');
INSERT INTO "actions" VALUES(4,14,'B sow B1 ygbr','person');
INSERT INTO "actions" VALUES(4,15,'C sow C3 ggg','person');
INSERT INTO "actions" VALUES(4,16,'A sow A1 rby','person');
INSERT INTO "actions" VALUES(4,17,'B sow B2 yyb','person');
INSERT INTO "actions" VALUES(4,18,'A offer B3 50%','person');
INSERT INTO "actions" VALUES(4,19,'C offer B3 60%','person');
INSERT INTO "actions" VALUES(4,20,'B accept B3 C 60%','person');
INSERT INTO "actions" VALUES(4,21,'B sow B2 rygbrgry','person');
INSERT INTO "actions" VALUES(4,22,'C sow C3 rygbygbbb','person');
INSERT INTO "actions" VALUES(4,23,'A sow A3 rygbygygr','person');
INSERT INTO "actions" VALUES(4,24,'B sow B2 rbb','person');
INSERT INTO "actions" VALUES(4,25,'C sow C2 rygbrybbby','person');
INSERT INTO "actions" VALUES(4,26,'A sow A2 rgbrbrg','person');
INSERT INTO "actions" VALUES(4,27,'B sow B1 rygrgrgrgrgb','person');
INSERT INTO "actions" VALUES(4,28,'C sow C3 rggg','person');
INSERT INTO "actions" VALUES(4,29,'A sow A3 rybr','person');
INSERT INTO "actions" VALUES(4,30,'B sow B1 rgb','person');
INSERT INTO "actions" VALUES(4,31,'A sow A1 ygbyggggr','person');
INSERT INTO "actions" VALUES(4,32,'B sow B2 ggb','person');
INSERT INTO "actions" VALUES(4,33,'C sow C1 rgg','person');
INSERT INTO "actions" VALUES(4,34,'A offer C3 50%','person');
INSERT INTO "actions" VALUES(4,35,'B offer A3 50%','person');
INSERT INTO "actions" VALUES(4,36,'B pass C3','person');
INSERT INTO "actions" VALUES(4,37,'C pass A3','person');
INSERT INTO "actions" VALUES(4,38,'A accept A3 B 50%','person');
INSERT INTO "actions" VALUES(4,39,'C accept C3 A 50%','person');
INSERT INTO "actions" VALUES(4,40,'A sow A2 rgrgrrrg','person');
INSERT INTO "actions" VALUES(4,41,'B sow B3 rygbrybby','person');
INSERT INTO "actions" VALUES(4,42,'C sow C2 rybybbb','person');
INSERT INTO "actions" VALUES(4,43,'A sow A2 rbb','person');
INSERT INTO "actions" VALUES(4,44,'B sow B2 rygbybybr','person');
INSERT INTO "actions" VALUES(4,45,'C sow C1 rygbrygbggb','person');
INSERT INTO "actions" VALUES(4,46,'A sow A1 rygryryryrrg','person');
INSERT INTO "actions" VALUES(4,47,'B sow B1 rgbggy','person');
INSERT INTO "actions" VALUES(4,48,'C sow C1 rgrb','person');
INSERT INTO "actions" VALUES(4,49,'A sow A2 ybr','person');
INSERT INTO "actions" VALUES(4,50,'B sow B2 rgrb','person');
INSERT INTO "actions" VALUES(4,51,'C sow C2 rrg','person');
INSERT INTO "actions" VALUES(4,52,'B sow B3 rygggr','person');
INSERT INTO "actions" VALUES(4,53,'C sow C1 rbg','person');
INSERT INTO "actions" VALUES(4,54,'A bid 6 2','person');
INSERT INTO "actions" VALUES(4,55,'B agree 6 2','person');
INSERT INTO "actions" VALUES(5,1,'A forward 0 bottle','person');
INSERT INTO "actions" VALUES(5,2,'A forward 0 bottle','person');
INSERT INTO "actions" VALUES(5,3,'A back 7','person');
INSERT INTO "actions" VALUES(5,4,'B forward 0 flag','person');
INSERT INTO "actions" VALUES(6,1,'A forward 0 sword','clock');
INSERT INTO "actions" VALUES(6,2,'B forward 0 sword','person');
INSERT INTO "actions" VALUES(6,3,'A forward 0 sword','clock');
INSERT INTO "actions" VALUES(6,4,'B back 11','person');
INSERT INTO "actions" VALUES(6,5,'A back 16','clock');
INSERT INTO "actions" VALUES(6,6,'B forward 5 bottle','person');
INSERT INTO "actions" VALUES(6,7,'A forward 0 pistol','clock');
INSERT INTO "actions" VALUES(7,1,'A sow A3 rygbygbr','computer');
INSERT INTO "actions" VALUES(7,2,'B sow B1 rygbryggb','person');
INSERT INTO "actions" VALUES(7,3,'A sow A2 rygbrygbyb','computer');
INSERT INTO "actions" VALUES(7,4,'B sow B3 rygbrygbyby','person');
INSERT INTO "actions" VALUES(7,5,'A sow A2 bbbr','computer');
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
INSERT INTO "people" VALUES(2,1456074443980800023,'Ada',1);
INSERT INTO "people" VALUES(2,1456074443980800024,'Bo',0);
INSERT INTO "people" VALUES(2,1456074443980800025,'Cy',1);
INSERT INTO "people" VALUES(2,1456074443980800027,'Ed',0);
INSERT INTO "people" VALUES(3,1456074443980800023,'Ada',1);
INSERT INTO "people" VALUES(3,1456074443980800024,'Bo',1);
INSERT INTO "people" VALUES(3,1456074443980800025,'Cy',1);
INSERT INTO "people" VALUES(4,1456074443980800023,'Ada',1);
INSERT INTO "people" VALUES(4,1456074443980800024,'Bo',1);
INSERT INTO "people" VALUES(4,1456074443980800025,'Cy',1);
INSERT INTO "people" VALUES(5,1456074443980800023,'Ada',1);
INSERT INTO "people" VALUES(5,1456074443980800024,'Bo',1);
INSERT INTO "people" VALUES(6,1456074443980800023,'Ada',1);
INSERT INTO "people" VALUES(6,1456074443980800024,'Bo',1);
INSERT INTO "people" VALUES(7,1456074443980800023,'Ada',1);
INSERT INTO "people" VALUES(8,1456074443980800023,'Ada',1);
CREATE TABLE settings (
    scope TEXT NOT NULL, -- person, server or host
    owner INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (scope, owner)
) STRICT, WITHOUT ROWID;
INSERT INTO "settings" VALUES('host',0,'{"commands":"9bbf986160d8b86b4ae127b196d3f30980abb079a8e94f64bcb9e99b239c0791","alive_at":1767225600.0,"downtime":0.0}');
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
INSERT INTO "tables" VALUES(1,1456074443980800019,1456074443980800029,0,NULL,37,37,'{"board":1456074443980800140,"since":34,"posted":37,"drawn":37,"said":37,"old_boards":{},"text_only":false,"hands":{}}','{"game_name":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","locale":"en-US","players":[{"person":[1456074443980800023,"Ada","en-US"],"level":null,"called":33,"misses":0,"late":false,"wants_end":false},{"person":[1456074443980800024,"Bo","en-US"],"level":null,"called":34,"misses":0,"late":false,"wants_end":false}],"formers":[],"swap":null,"rematch_of":null,"computers_at_start":false,"hinted":false,"ending":"played","seed":"20009f75a9874aa91b1107e11b2656fa","position":{"season":3,"phase":"sow","ships":{"A1":"b","A2":"rrrryg","A3":"yggbb","B1":"rb","B2":"ryygb","B3":"rryygbbbb"},"chests":{"A":"ygb","B":"rrrryggggggb"},"castle":"yyyyb","laid_up":[],"leases":{"A3":{"tenant":"B","rent":"50%"}},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":17,"last_tenants":["B"]},"news":[{"version":34,"line":"A sow A2 rygrrr"},{"version":35,"line":"B sow B3 ygbbbby"},{"version":36,"line":"B sow B2 rgrb"},{"version":37,"line":"B sow B1 rbbr"}],"played":34,"decision":37,"call":37,"active_at":1767225600.0,"deadline":null,"reminded":false,"auction_ends":null,"haggles":0,"haggled_at":1767225600.0,"haggled_by":null,"holding":false}');
INSERT INTO "tables" VALUES(2,1456074443980800019,1456074443980800142,1,1767268800.0,20,20,'{"board":1456074443980800211,"since":15,"posted":17,"drawn":20,"said":20,"old_boards":{},"text_only":false,"hands":{"0":{"holder":1456074443980800023,"channel":1456074443980800150,"message":1456074443980800151,"digest":"fe0b9653cd59e9674576","closed":false,"told_closed":false},"1":{"holder":1456074443980800025,"channel":1456074443980800153,"message":1456074443980800154,"digest":"ac6816b916beec2c323b","closed":false,"told_closed":false}}}','{"game_name":"cartagena","options":{"variant":"jamaica","moves_per_turn":3},"pace":"daily","level":"normal","locale":"en-US","players":[{"person":[1456074443980800023,"Ada","en-US"],"level":null,"called":13,"misses":0,"late":false,"wants_end":false},{"person":[1456074443980800025,"Cy","en-US"],"level":null,"called":17,"misses":0,"late":false,"wants_end":false},{"person":null,"level":"normal","called":0,"misses":0,"late":false,"wants_end":false}],"formers":[{"person":[1456074443980800024,"Bo","en-US"],"seat":2,"resigned":true}],"swap":{"asked":20,"seat":0,"newcomer":[1456074443980800027,"Ed",""],"ayes":[0],"willing":false,"ordered":false},"rematch_of":null,"computers_at_start":false,"hinted":false,"ending":null,"seed":"77ee9ce358b4ae11211908c2d6cd4fee","position":{"track":["bottle","flag","hat","key","pistol","sword","bottle","pistol","key","hat","sword","flag","hat","pistol","key","bottle","sword","flag","bottle","hat","flag","sword","key","pistol","pistol","hat","key","sword","bottle","flag","pistol","key","bottle","sword","flag","hat"],"pirates":{"A":[0,0,0,3,5,5],"B":[0,0,0,0,0,5],"C":[0,0,0,0,6,6]},"hands":{"A":["flag","bottle","key","hat"],"B":["flag","bottle","key","key","sword","hat","hat"],"C":["flag","key","hat","hat","pistol"]},"row":[],"deck":["flag","pistol","key","key","sword","bottle","bottle","pistol","key","sword","pistol","hat","sword","hat","sword","pistol","sword","pistol","hat","flag","pistol","bottle","bottle","bottle","bottle","bottle","flag","flag","sword","flag","bottle","pistol","flag","bottle","flag","key","flag","key","sword","bottle","sword","key","flag","flag","pistol","bottle","key","sword","bottle","key","bottle","bottle","key","bottle","key","hat","pistol","hat","pistol","hat","flag","hat","sword","hat","flag","sword","sword","hat","key","flag","hat","key","pistol","pistol","hat","key","flag","pistol","sword","sword"],"discards":["sword","sword","hat","pistol","pistol","pistol"],"reshuffles":0,"moves_made":1,"waiting_for":["A"],"winners":[]},"news":[{"version":16,"line":"A back 5"},{"version":17,"line":"A back 5"},{"version":18,"line":"B forward 0 hat"},{"version":19,"line":"B back 10"},{"version":20,"what":"swap-asked","seat":0}],"played":14,"decision":19,"call":17,"active_at":1767225600.0,"deadline":1767312000.0,"reminded":false,"auction_ends":null,"haggles":0,"haggled_at":1767225600.0,"haggled_by":null,"holding":false}');
INSERT INTO "tables" VALUES(3,1456074443980800019,1456074443980800217,1,1767268800.0,30,30,'{"board":1456074443980800298,"since":27,"posted":29,"drawn":30,"said":30,"old_boards":{},"text_only":false,"hands":{}}','{"game_name":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","locale":"en-US","players":[{"person":[1456074443980800024,"Bo","en-US"],"level":null,"called":29,"misses":0,"late":false,"wants_end":false},{"person":[1456074443980800025,"Cy","en-US"],"level":null,"called":29,"misses":0,"late":false,"wants_end":false},{"person":[1456074443980800023,"Ada","en-US"],"level":null,"called":29,"misses":0,"late":false,"wants_end":false}],"formers":[],"swap":null,"rematch_of":null,"computers_at_start":false,"hinted":false,"ending":null,"seed":"cdac2acf3a61c055837fcaeb8fe959f7","position":{"season":1,"phase":"sow","ships":{"A1":"rg","A2":"rb","A3":"r","B1":"g","B2":"r","B3":"rg","C1":"rrg","C2":"rrg","C3":"rr"},"chests":{"A":"rryyygggggggbbbbbbbbbbb","B":"yybbb","C":"rryb"},"castle":"rrryyyyyyyyyyyyggggggbb","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["C"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"news":[{"version":28,"line":"C sow C2 rrg"},{"version":29,"line":"C sow C1 rgr"},{"version":30,"line":"C offer B3 40%"}],"played":26,"decision":29,"call":29,"active_at":1767225600.0,"deadline":1767312000.0,"reminded":false,"auction_ends":1767484800.0,"haggles":1,"haggled_at":1767225600.0,"haggled_by":2,"holding":false}');
INSERT INTO "tables" VALUES(4,1456074443980800019,1456074443980800303,1,1767268800.0,59,59,'{"board":1456074443980800471,"since":56,"posted":57,"drawn":59,"said":59,"old_boards":{},"text_only":false,"hands":{}}','{"game_name":"lashtan","options":{"variant":"advanced"},"pace":"daily","level":"normal","locale":"en-US","players":[{"person":[1456074443980800025,"Cy","en-US"],"level":null,"called":57,"misses":0,"late":false,"wants_end":false},{"person":[1456074443980800023,"Ada","en-US"],"level":null,"called":57,"misses":0,"late":false,"wants_end":false},{"person":[1456074443980800024,"Bo","en-US"],"level":null,"called":57,"misses":0,"late":false,"wants_end":false}],"formers":[],"swap":null,"rematch_of":null,"computers_at_start":false,"hinted":false,"ending":null,"seed":"bda843631f139f6d513d1def8618110e","position":{"season":3,"phase":"sow","ships":{"A1":"","A2":"y","A3":"rrrrgbbb","B1":"r","B2":"r","B3":"r","C1":"rgb","C2":"rg","C3":"rrggbbbb"},"chests":{"A":"rryygggggggb","B":"rrryyyyyyyb","C":"ryyggbbbbb"},"castle":"ryyyyyyggggbbb","laid_up":[],"leases":{"A3":{"tenant":"B","rent":"50%"},"C3":{"tenant":"A","rent":"50%"}},"castle_lease":null,"waiting_for":["C"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":25,"last_tenants":["C"]},"news":[{"version":57,"line":"C sow C1 rbg"},{"version":58,"line":"A bid 6 2"},{"version":59,"line":"B agree 6 2"}],"played":55,"decision":57,"call":57,"active_at":1767225617.0,"deadline":1767312000.0,"reminded":false,"auction_ends":1767484800.0,"haggles":2,"haggled_at":1767225600.0,"haggled_by":0,"holding":false}');
INSERT INTO "tables" VALUES(5,1456074443980800019,1456074448175104003,1,1767268817.0,8,8,'{"board":1456074448175104024,"since":3,"posted":7,"drawn":8,"said":8,"old_boards":{},"text_only":false,"hands":{}}','{"game_name":"cartagena","options":{"variant":"tortuga","moves_per_turn":3},"pace":"daily","level":"normal","locale":"en-US","players":[{"person":[1456074443980800024,"Bo","en-US"],"level":null,"called":3,"misses":0,"late":false,"wants_end":false},{"person":[1456074443980800023,"Ada","en-US"],"level":null,"called":7,"misses":0,"late":false,"wants_end":false}],"formers":[],"swap":null,"rematch_of":null,"computers_at_start":false,"hinted":true,"ending":null,"seed":"d0ddf02bb7193c31eabadb6628c3f86e","position":{"track":["hat","pistol","key","flag","sword","bottle","bottle","hat","pistol","key","sword","flag","pistol","flag","bottle","sword","key","hat","sword","hat","pistol","bottle","flag","key","bottle","flag","sword","pistol","hat","key","hat","bottle","sword","pistol","key","flag"],"pirates":{"A":[0,0,0,0,0,0],"B":[0,0,0,0,0,0]},"hands":{"A":["bottle","bottle","bottle","bottle","sword","sword"],"B":["flag","flag","flag","sword","pistol","pistol"]},"row":["sword","pistol","bottle","hat","key","bottle","key","bottle","sword","hat","flag","bottle"],"deck":["hat","hat","bottle","bottle","hat","hat","bottle","bottle","sword","sword","pistol","sword","hat","sword","sword","pistol","key","key","pistol","key","sword","hat","flag","hat","pistol","key","bottle","key","flag","sword","pistol","key","hat","hat","key","key","flag","flag","sword","hat","flag","sword","pistol","bottle","sword","pistol","bottle","key","flag","hat","hat","bottle","hat","flag","pistol","key","pistol","hat","pistol","sword","pistol","key","pistol","flag","key","key","hat","flag","sword","key","pistol","flag","bottle","flag","flag","flag","key","pistol"],"discards":[],"reshuffles":0,"moves_made":0,"waiting_for":["A"],"winners":[]},"news":[{"version":4,"what":"hinted","seat":0},{"version":5,"line":"A forward 0 bottle"},{"version":6,"line":"A forward 0 bottle"},{"version":7,"line":"A back 7"},{"version":8,"line":"B forward 0 flag"}],"played":4,"decision":8,"call":7,"active_at":1767225617.0,"deadline":1767312017.0,"reminded":false,"auction_ends":null,"haggles":0,"haggled_at":1767225617.0,"haggled_by":null,"holding":false}');
INSERT INTO "tables" VALUES(6,1456074443980800019,1456074448175104026,1,1767226469.0,13,13,'{"board":1456074473340928003,"since":11,"posted":13,"drawn":13,"said":13,"old_boards":{},"text_only":false,"hands":{}}','{"game_name":"cartagena","options":{"variant":"tortuga","moves_per_turn":1},"pace":"live","level":"normal","locale":"en-US","players":[{"person":[1456074443980800023,"Ada","en-US"],"level":null,"called":9,"misses":3,"late":false,"wants_end":false},{"person":[1456074443980800024,"Bo","en-US"],"level":null,"called":13,"misses":0,"late":false,"wants_end":false}],"formers":[],"swap":null,"rematch_of":null,"computers_at_start":false,"hinted":false,"ending":null,"seed":"831a0b9d008fb476ed71b0b19cba6da8","position":{"track":["flag","hat","key","bottle","sword","pistol","key","flag","pistol","hat","sword","bottle","pistol","bottle","key","sword","hat","flag","flag","sword","bottle","key","pistol","hat","key","hat","sword","pistol","flag","bottle","hat","flag","bottle","pistol","key","sword"],"pirates":{"A":[0,0,0,0,5,16],"B":[0,0,0,0,0,5]},"hands":{"A":["flag","bottle","key","pistol"],"B":["flag","flag","flag","bottle","bottle","pistol"]},"row":["pistol","hat","hat","flag","pistol","key","bottle","hat","pistol","pistol","sword"],"deck":["hat","bottle","hat","sword","bottle","bottle","sword","hat","hat","hat","sword","bottle","hat","flag","key","pistol","key","pistol","key","sword","key","key","flag","bottle","bottle","sword","hat","key","sword","flag","pistol","flag","flag","sword","bottle","key","sword","hat","key","bottle","flag","flag","key","hat","pistol","pistol","key","flag","hat","key","pistol","pistol","key","sword","bottle","hat","hat","key","key","pistol","flag","pistol","pistol","pistol","sword","bottle","flag","bottle","sword","sword","flag","hat","key","bottle","hat","flag","sword","bottle"],"discards":["sword","sword","sword"],"reshuffles":0,"moves_made":0,"waiting_for":["A"],"winners":[]},"news":[{"version":10,"what":"away","seat":0},{"version":11,"line":"A back 16"},{"version":12,"line":"B forward 5 bottle"},{"version":13,"line":"A forward 0 pistol"}],"played":7,"decision":13,"call":13,"active_at":1767226349.0,"deadline":1767226589.0,"reminded":false,"auction_ends":null,"haggles":0,"haggled_at":1767226349.0,"haggled_by":null,"holding":false}');
INSERT INTO "tables" VALUES(7,1456074443980800019,1456074473340928005,1,1767269549.0,7,7,'{"board":1456074473340928021,"since":5,"posted":7,"drawn":7,"said":7,"old_boards":{},"text_only":false,"hands":{}}','{"game_name":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","locale":"en-US","players":[{"person":null,"level":"normal","called":0,"misses":0,"late":false,"wants_end":false},{"person":[1456074443980800023,"Ada","en-US"],"level":null,"called":7,"misses":0,"late":false,"wants_end":false}],"formers":[],"swap":null,"rematch_of":null,"computers_at_start":true,"hinted":false,"ending":null,"seed":"193735e8fcf770295d70a61cb42633bb","position":{"season":1,"phase":"sow","ships":{"A1":"rryygggbb","A2":"rryyggbbb","A3":"rr","B1":"rryygggbb","B2":"rryyggbbb","B3":"rryyyggbb"},"chests":{"A":"","B":""},"castle":"y","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["B"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"news":[{"version":4,"line":"B sow B1 rygbryggb"},{"version":5,"line":"A sow A2 rygbrygbyb"},{"version":6,"line":"B sow B3 rygbrygbyby"},{"version":7,"line":"A sow A2 bbbr"}],"played":5,"decision":7,"call":7,"active_at":1767226349.0,"deadline":1767312749.0,"reminded":false,"auction_ends":null,"haggles":0,"haggled_at":1767226349.0,"haggled_by":null,"holding":false}');
INSERT INTO "tables" VALUES(8,1456074443980800019,1456074473340928023,1,1767312749.0,1,1,'{"board":1456074473340928025,"since":0,"posted":0,"drawn":1,"said":1,"old_boards":{},"text_only":false,"hands":{}}','{"game_name":"cartagena","options":{"variant":"jamaica","moves_per_turn":3},"pace":"daily","level":"normal","locale":"en-US","players":[{"person":[1456074443980800023,"Ada","en-US"],"level":null,"called":0,"misses":0,"late":false,"wants_end":false}],"formers":[],"swap":null,"rematch_of":null,"computers_at_start":false,"hinted":false,"ending":null,"seed":"","position":null,"news":[],"played":0,"decision":0,"call":1,"active_at":1767226349.0,"deadline":null,"reminded":false,"auction_ends":null,"haggles":0,"haggled_at":0.0,"haggled_by":null,"holding":false}');
CREATE UNIQUE INDEX one_open_table_in_a_channel ON tables (channel) WHERE open;
CREATE INDEX tables_by_channel ON tables (channel);
CREATE INDEX tables_by_server ON tables (server, open);
CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tables_behind ON tables (id) WHERE shown < version;
CREATE INDEX people_by_person ON people (person, seated);
CREATE INDEX standings_by_rating ON standings (server, game, against, mu - 3 * sigma DESC);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',8);
COMMIT;
PRAGMA user_version = 1;
