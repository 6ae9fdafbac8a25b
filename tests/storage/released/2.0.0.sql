BEGIN TRANSACTION;
CREATE TABLE actions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,  -- as in a record
    actor TEXT NOT NULL, -- person, computer or clock
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "actions" VALUES(1767225600000,1,'A sow A2 bggyrbyr','person');
INSERT INTO "actions" VALUES(1767225600000,2,'B sow B2 rgbyryrgb','person');
INSERT INTO "actions" VALUES(1767225600000,3,'A sow A1 ggrybbyyry','person');
INSERT INTO "actions" VALUES(1767225600000,4,'B sow B3 gryryyg','person');
INSERT INTO "actions" VALUES(1767225600000,5,'A sow A2 brrrrr','person');
INSERT INTO "actions" VALUES(1767225600000,6,'B sow B1 ybrybgrbrygyr','person');
INSERT INTO "actions" VALUES(1767225600000,7,'A sow A2 byg','person');
INSERT INTO "actions" VALUES(1767225600000,8,'B sow B2 rrbrr','person');
INSERT INTO "actions" VALUES(1767225600000,9,'A sow A3 bby','person');
INSERT INTO "actions" VALUES(1767225600000,10,'B sow B3 rygby','person');
INSERT INTO "actions" VALUES(1767225600000,11,'A sow A2 rbb','person');
INSERT INTO "actions" VALUES(1767225600000,12,'A sow A1 rbggyyg','person');
INSERT INTO "actions" VALUES(1767225600000,13,'A offer B3 35%','person');
INSERT INTO "actions" VALUES(1767225600000,14,'B ask B3 70%','person');
INSERT INTO "actions" VALUES(1767225600000,15,'A offer B3 45%','person');
INSERT INTO "actions" VALUES(1767225600000,16,'B ask B3 60%','person');
INSERT INTO "actions" VALUES(1767225600000,17,'A offer B3 55%','person');
INSERT INTO "actions" VALUES(1767225600000,18,'B accept B3 A 55%','person');
INSERT INTO "actions" VALUES(1767225600000,19,'B sow B2 rrybgbbr','person');
INSERT INTO "actions" VALUES(1767225600000,20,'A sow A1 brgyryybg','person');
INSERT INTO "actions" VALUES(1767225600000,21,'B sow B1 brrrrgrgbb','person');
INSERT INTO "actions" VALUES(1767225600000,22,'A sow A1 rbb','person');
INSERT INTO "actions" VALUES(1767225600000,23,'B sow B2 rrbry','person');
INSERT INTO "actions" VALUES(1767225600000,24,'A sow A3 ybyyrbrybgg','person');
INSERT INTO "actions" VALUES(1767225600000,25,'B sow B1 bybg','person');
INSERT INTO "actions" VALUES(1767225600000,26,'A sow A1 rbr','person');
INSERT INTO "actions" VALUES(1767225600000,27,'B sow B2 grby','person');
INSERT INTO "actions" VALUES(1767225600000,28,'A offer B3 35%','person');
INSERT INTO "actions" VALUES(1767225600000,29,'B ask B3 70%','person');
INSERT INTO "actions" VALUES(1767225600000,30,'A offer B3 45%','person');
INSERT INTO "actions" VALUES(1767225600000,31,'B ask B3 60%','person');
INSERT INTO "actions" VALUES(1767225600000,32,'A offer B3 55%','person');
INSERT INTO "actions" VALUES(1767225600000,33,'B accept B3 A 55%','person');
INSERT INTO "actions" VALUES(1767225600000,34,'B sow B2 yrbyrggy','person');
INSERT INTO "actions" VALUES(1767225600000,35,'A sow A2 rgbrrgygb','person');
INSERT INTO "actions" VALUES(1767225600000,36,'B sow B1 yrrybgrygr','person');
INSERT INTO "actions" VALUES(1767225600000,37,'A sow A2 grg','person');
INSERT INTO "actions" VALUES(1767225600000,38,'B sow B2 grryy','person');
INSERT INTO "actions" VALUES(1767225600000,39,'A sow A1 rbbbygyyryyg','person');
INSERT INTO "actions" VALUES(1767225600000,40,'B sow B1 yyyy','person');
INSERT INTO "actions" VALUES(1767225600000,41,'A sow A3 rbyrry','person');
INSERT INTO "actions" VALUES(1767225600000,42,'A sow A2 rgby','person');
INSERT INTO "actions" VALUES(1767225600001,1,'A forward 0 flag','person');
INSERT INTO "actions" VALUES(1767225600001,2,'A forward 0 flag','person');
INSERT INTO "actions" VALUES(1767225600001,3,'A back 9','person');
INSERT INTO "actions" VALUES(1767225600001,4,'B forward 0 sword','person');
INSERT INTO "actions" VALUES(1767225600001,5,'B back 6','person');
INSERT INTO "actions" VALUES(1767225600001,6,'B end','person');
INSERT INTO "actions" VALUES(1767225600002,1,'A sow A2 rygbygbr','person');
INSERT INTO "actions" VALUES(1767225600002,2,'B sow B3 rygbryggb','person');
INSERT INTO "actions" VALUES(1767225600002,3,'A sow A3 yrbrryggbg','person');
INSERT INTO "actions" VALUES(1767225600002,4,'B sow B1 gyyrygbbbbbr','person');
INSERT INTO "actions" VALUES(1767225600002,5,'A sow A1 rrbygyggyy','person');
INSERT INTO "actions" VALUES(1767225600002,6,'B sow B2 ryyybrybyrb','person');
INSERT INTO "actions" VALUES(1767225600002,7,'A sow A3 brg','person');
INSERT INTO "actions" VALUES(1767225600002,8,'B sow B3 gryryrbg','person');
INSERT INTO "actions" VALUES(1767225600002,9,'A sow A2 yggr','person');
INSERT INTO "actions" VALUES(1767225600002,10,'B sow B2 bbr','person');
INSERT INTO "actions" VALUES(1767225600002,11,'A sow A3 ybg','person');
INSERT INTO "actions" VALUES(1767225600002,12,'A sow A1 rygry','person');
INSERT INTO "actions" VALUES(1767225600002,13,'A offer B3 35%','person');
INSERT INTO "actions" VALUES(1767225600002,14,'B ask B3 70%','person');
INSERT INTO "actions" VALUES(1767225600002,15,'A offer B3 45%','person');
INSERT INTO "actions" VALUES(1767225600002,16,'B ask B3 60%','person');
INSERT INTO "actions" VALUES(1767225600002,17,'A offer B3 55%','person');
INSERT INTO "actions" VALUES(1767225600002,18,'B accept B3 A 55%','person');
INSERT INTO "actions" VALUES(1767225600002,19,'B sow B2 brbryrbb','person');
INSERT INTO "actions" VALUES(1767225600002,20,'A sow A2 yygygrryg','person');
INSERT INTO "actions" VALUES(1767225600002,21,'B sow B1 brbrbybryb','person');
INSERT INTO "actions" VALUES(1767225600002,22,'A sow A2 yyy','person');
INSERT INTO "actions" VALUES(1767225600002,23,'B sow B2 bbybg','person');
INSERT INTO "actions" VALUES(1767225600002,24,'A sow A1 rgyrybrryggb','person');
INSERT INTO "actions" VALUES(1767225600002,25,'B sow B1 yrbg','person');
INSERT INTO "actions" VALUES(1767225600002,26,'A sow A2 yygy','person');
INSERT INTO "actions" VALUES(1767225600002,27,'A sow A3 ggrbrr','person');
INSERT INTO "actions" VALUES(1767225600002,28,'B sow B1 yry','person');
INSERT INTO "actions" VALUES(1767225600002,29,'A offer B3 35%','person');
INSERT INTO "actions" VALUES(1767225600002,30,'B ask B3 70%','person');
INSERT INTO "actions" VALUES(1767225600002,31,'A offer B3 45%','person');
INSERT INTO "actions" VALUES(1767225600002,32,'B accept B3 A 45%','person');
INSERT INTO "actions" VALUES(1767225600002,33,'B sow B2 rbbyyggr','person');
INSERT INTO "actions" VALUES(1767225600002,34,'A sow A2 yrgrybybg','person');
INSERT INTO "actions" VALUES(1767225600002,35,'B sow B1 rgrrgyrygb','person');
INSERT INTO "actions" VALUES(1767225600002,36,'A sow A2 yby','person');
INSERT INTO "actions" VALUES(1767225600002,37,'B sow B2 ygrrr','person');
INSERT INTO "actions" VALUES(1767225600002,38,'A sow A1 bgygrygbyrry','person');
INSERT INTO "actions" VALUES(1767225600002,39,'B sow B1 rrry','person');
INSERT INTO "actions" VALUES(1767225600002,40,'A sow A3 rbgrrbr','person');
INSERT INTO "actions" VALUES(1767225600002,41,'A sow A1 bbb','person');
INSERT INTO "actions" VALUES(1767225600002,42,'A sow A2 yyy','person');
INSERT INTO "actions" VALUES(1767225600003,1,'A forward 0 hat','person');
INSERT INTO "actions" VALUES(1767225600003,2,'A forward 0 hat','person');
INSERT INTO "actions" VALUES(1767225600003,3,'A back 7','person');
INSERT INTO "actions" VALUES(1767225600003,4,'B forward 0 sword','person');
INSERT INTO "actions" VALUES(1767225600003,5,'B back 6','person');
INSERT INTO "actions" VALUES(1767225600003,6,'B forward 0 sword','person');
INSERT INTO "actions" VALUES(1767225600003,7,'C forward 0 sword','person');
INSERT INTO "actions" VALUES(1767225600003,8,'C back 9','person');
INSERT INTO "actions" VALUES(1767225600003,9,'C end','person');
INSERT INTO "actions" VALUES(1767225600004,1,'A sow A2 rygbygbr','person');
INSERT INTO "actions" VALUES(1767225600004,2,'B sow B3 rygbryggb','person');
INSERT INTO "actions" VALUES(1767225600005,1,'A forward 0 bottle','person');
INSERT INTO "actions" VALUES(1767225600005,2,'A forward 0 bottle','person');
INSERT INTO "actions" VALUES(1767225600005,3,'A back 8','person');
INSERT INTO "actions" VALUES(1767225600005,4,'B forward 0 hat','person');
INSERT INTO "actions" VALUES(1767225600006,1,'A sow A2 rygbrybg','person');
INSERT INTO "actions" VALUES(1767225600006,2,'B sow B3 rygbrygyb','person');
INSERT INTO "actions" VALUES(1767225600006,3,'C sow C3 rygbrygrb','person');
INSERT INTO "actions" VALUES(1767225600006,4,'A sow A2 rgb','person');
INSERT INTO "actions" VALUES(1767225600006,5,'B sow B2 rygbrgbrgy','person');
INSERT INTO "actions" VALUES(1767225600006,6,'C sow C1 rygbrygg','person');
INSERT INTO "actions" VALUES(1767225600006,7,'A sow A2 ryr','person');
INSERT INTO "actions" VALUES(1767225600006,8,'B sow B3 rgr','person');
INSERT INTO "actions" VALUES(1767225600006,9,'C sow C3 rbg','person');
INSERT INTO "actions" VALUES(1767225600006,10,'A sow A1 rybrybryb','person');
INSERT INTO "actions" VALUES(1767225600006,11,'B sow B1 ryr','person');
INSERT INTO "actions" VALUES(1767225600006,12,'C sow C2 ryryrg','person');
INSERT INTO "actions" VALUES(1767225600006,13,'A sow A2 rbr','person');
INSERT INTO "actions" VALUES(1767225600006,14,'C sow C1 ryr','person');
INSERT INTO "actions" VALUES(1767225600006,15,'A sow A3 yyy','person');
INSERT INTO "actions" VALUES(1767225600006,16,'A offer B3 35%','person');
INSERT INTO "actions" VALUES(1767225600007,1,'A sow A2 rygbrybg','person');
INSERT INTO "actions" VALUES(1767225600007,2,'B sow B3 rygbrygyb','person');
INSERT INTO "actions" VALUES(1767225600007,3,'C sow C3 rygbrygrb','person');
INSERT INTO "actions" VALUES(1767225600007,4,'A sow A2 rgb','person');
INSERT INTO "actions" VALUES(1767225600007,5,'B sow B2 rygbrgbrgy','person');
INSERT INTO "actions" VALUES(1767225600007,6,'C sow C1 rygbrygg','person');
INSERT INTO "actions" VALUES(1767225600007,7,'A sow A2 ryr','person');
INSERT INTO "actions" VALUES(1767225600007,8,'B sow B3 rgr','person');
INSERT INTO "actions" VALUES(1767225600007,9,'C sow C3 rbg','person');
INSERT INTO "actions" VALUES(1767225600007,10,'A sow A1 rybrybryb','person');
INSERT INTO "actions" VALUES(1767225600007,11,'B sow B1 ryr','person');
INSERT INTO "actions" VALUES(1767225600007,12,'C sow C2 ryryrg','person');
INSERT INTO "actions" VALUES(1767225600007,13,'A sow A2 rbr','person');
INSERT INTO "actions" VALUES(1767225600007,14,'C sow C1 ryr','person');
INSERT INTO "actions" VALUES(1767225600007,15,'A sow A3 yyy','person');
INSERT INTO "actions" VALUES(1767225600007,16,'A offer B3 35%','person');
INSERT INTO "actions" VALUES(1767225600007,17,'B ask B3 70%','person');
INSERT INTO "actions" VALUES(1767225600007,18,'A offer B3 45%','person');
INSERT INTO "actions" VALUES(1767225600007,19,'B ask B3 60%','person');
INSERT INTO "actions" VALUES(1767225600007,20,'A offer B3 55%','person');
INSERT INTO "actions" VALUES(1767225600007,21,'B accept B3 A 55%','person');
INSERT INTO "actions" VALUES(1767225600007,22,'B sow B1 rybryyyr','person');
INSERT INTO "actions" VALUES(1767225600007,23,'C sow C3 rygbgbggy','person');
INSERT INTO "actions" VALUES(1767225600007,24,'A sow A1 ygbgb','person');
INSERT INTO "actions" VALUES(1767225600007,25,'B sow B2 rybrybybyg','person');
INSERT INTO "actions" VALUES(1767225600007,26,'C sow C1 rgbrggg','person');
INSERT INTO "actions" VALUES(1767225600007,27,'A sow A1 yyg','person');
INSERT INTO "actions" VALUES(1767225600007,28,'C sow C2 rygbygbyggy','person');
INSERT INTO "actions" VALUES(1767225600007,29,'A sow A3 rygbrybr','person');
INSERT INTO "actions" VALUES(1767225600007,30,'B sow B1 gbgr','person');
INSERT INTO "actions" VALUES(1767225600007,31,'C sow C1 rgy','person');
INSERT INTO "actions" VALUES(1767225600007,32,'A sow A2 rybrybrbbby','person');
INSERT INTO "actions" VALUES(1767225600007,33,'B sow B2 rygyb','person');
INSERT INTO "actions" VALUES(1767225600007,34,'C sow C3 gbb','person');
INSERT INTO "actions" VALUES(1767225600007,35,'C sow C1 ryr','person');
INSERT INTO "actions" VALUES(1767225600007,36,'B offer A3 35%','person');
INSERT INTO "actions" VALUES(1767225600007,37,'A ask A3 70%','person');
INSERT INTO "actions" VALUES(1767225600007,38,'B offer A3 45%','person');
INSERT INTO "actions" VALUES(1767225600007,39,'A ask A3 60%','person');
INSERT INTO "actions" VALUES(1767225600007,40,'B offer A3 55%','person');
INSERT INTO "actions" VALUES(1767225600007,41,'A accept A3 B 55%','person');
INSERT INTO "actions" VALUES(1767225600007,42,'A sow A1 rgbrgbry','person');
INSERT INTO "actions" VALUES(1767225600007,43,'B sow B3 rygbrybrr','person');
INSERT INTO "actions" VALUES(1767225600007,44,'C sow C1 rggggb','person');
INSERT INTO "actions" VALUES(1767225600007,45,'A sow A1 ygr','person');
INSERT INTO "actions" VALUES(1767225600007,46,'B sow B2 rygbrbrby','person');
INSERT INTO "actions" VALUES(1767225600007,47,'C sow C2 rygbrygbgby','person');
INSERT INTO "actions" VALUES(1767225600007,48,'A sow A1 ybr','person');
INSERT INTO "actions" VALUES(1767225600007,49,'B sow B3 ggr','person');
INSERT INTO "actions" VALUES(1767225600007,50,'C sow C3 rygbygbygbgy','person');
INSERT INTO "actions" VALUES(1767225600007,51,'A sow A2 gbgbgy','person');
INSERT INTO "actions" VALUES(1767225600007,52,'B sow B2 rgbb','person');
INSERT INTO "actions" VALUES(1767225600007,53,'C sow C2 ybr','person');
INSERT INTO "actions" VALUES(1767225600007,54,'B sow B1 ygbggggb','person');
INSERT INTO "actions" VALUES(1767225600007,55,'B sow B3 gbg','person');
INSERT INTO "actions" VALUES(1767225600007,56,'A bid 6 2','person');
INSERT INTO "actions" VALUES(1767225600008,1,'A sow A2 rbyrggby','clock');
INSERT INTO "actions" VALUES(1767225600008,2,'B sow B2 rygbrygbg','person');
INSERT INTO "actions" VALUES(1767225600008,3,'A sow A1 grbybrgbby','clock');
INSERT INTO "actions" VALUES(1767225600008,4,'B sow B2 rbr','person');
INSERT INTO "actions" VALUES(1767225600008,5,'A sow A3 bgrrgb','clock');
INSERT INTO "actions" VALUES(1767225603060,1,'A forward 0 sword','computer');
INSERT INTO "actions" VALUES(1767225603060,2,'A forward 0 sword','computer');
INSERT INTO "actions" VALUES(1767225603060,3,'A forward 5 key','computer');
INSERT INTO "actions" VALUES(1767225603060,4,'B forward 0 sword','person');
INSERT INTO "actions" VALUES(1767225603060,5,'B forward 0 sword','person');
INSERT INTO "actions" VALUES(1767225603060,6,'B back 18','person');
INSERT INTO "actions" VALUES(1767225603060,7,'C forward 0 sword','computer');
INSERT INTO "actions" VALUES(1767225603060,8,'C forward 0 hat','computer');
INSERT INTO "actions" VALUES(1767225603060,9,'C forward 0 hat','computer');
INSERT INTO "actions" VALUES(1767225603060,10,'A forward 10 bottle','computer');
INSERT INTO "actions" VALUES(1767225603060,11,'A forward 15 pistol','computer');
INSERT INTO "actions" VALUES(1767225603060,12,'A forward 24 bottle','computer');
INSERT INTO "actions" VALUES(1767225603063,1,'A forward 0 flag','computer');
INSERT INTO "actions" VALUES(1767225603063,2,'A forward 0 bottle','computer');
INSERT INTO "actions" VALUES(1767225603063,3,'A back 6','computer');
INSERT INTO "actions" VALUES(1767225603064,1,'A sow A2 bggyrbyr','person');
INSERT INTO "actions" VALUES(1767225603064,2,'B sow B2 rgbyryrgb','person');
INSERT INTO "actions" VALUES(1767225603064,3,'A sow A1 ggrybbyyry','person');
INSERT INTO "actions" VALUES(1767225603064,4,'B sow B3 gryryyg','person');
INSERT INTO "actions" VALUES(1767225603064,5,'A sow A2 brrrrr','person');
INSERT INTO "actions" VALUES(1767225603064,6,'B sow B1 ybrybgrbrygyr','person');
INSERT INTO "actions" VALUES(1767225603064,7,'A sow A2 byg','person');
INSERT INTO "actions" VALUES(1767225603064,8,'B sow B2 rrbrr','person');
INSERT INTO "actions" VALUES(1767225603064,9,'A sow A3 bby','person');
INSERT INTO "actions" VALUES(1767225603064,10,'B sow B3 rygby','person');
INSERT INTO "actions" VALUES(1767225603064,11,'A sow A2 rbb','person');
INSERT INTO "actions" VALUES(1767225603064,12,'A sow A1 rbggyyg','person');
INSERT INTO "actions" VALUES(1767225603064,13,'A offer B3 35%','person');
INSERT INTO "actions" VALUES(1767225603064,14,'B ask B3 70%','person');
INSERT INTO "actions" VALUES(1767225603064,15,'A offer B3 45%','person');
INSERT INTO "actions" VALUES(1767225603064,16,'B ask B3 60%','person');
INSERT INTO "actions" VALUES(1767225603064,17,'A offer B3 55%','person');
INSERT INTO "actions" VALUES(1767225603064,18,'B accept B3 A 55%','person');
INSERT INTO "actions" VALUES(1767225603064,19,'B sow B2 rrybgbbr','person');
INSERT INTO "actions" VALUES(1767225603064,20,'A sow A1 brgyryybg','person');
INSERT INTO "actions" VALUES(1767225603064,21,'B sow B1 brrrrgrgbb','person');
INSERT INTO "actions" VALUES(1767225603064,22,'A sow A1 rbb','person');
INSERT INTO "actions" VALUES(1767225603064,23,'B sow B2 rrbry','person');
INSERT INTO "actions" VALUES(1767225603064,24,'A sow A3 ybyyrbrybgg','person');
INSERT INTO "actions" VALUES(1767225603064,25,'B sow B1 bybg','person');
INSERT INTO "actions" VALUES(1767225603064,26,'A sow A1 rbr','person');
INSERT INTO "actions" VALUES(1767225603064,27,'B sow B2 grby','person');
INSERT INTO "actions" VALUES(1767225603064,28,'A offer B3 35%','person');
INSERT INTO "actions" VALUES(1767225603064,29,'B ask B3 70%','person');
INSERT INTO "actions" VALUES(1767225603064,30,'A offer B3 45%','person');
INSERT INTO "actions" VALUES(1767225603064,31,'B ask B3 60%','person');
INSERT INTO "actions" VALUES(1767225603064,32,'A offer B3 55%','person');
INSERT INTO "actions" VALUES(1767225603064,33,'B accept B3 A 55%','person');
INSERT INTO "actions" VALUES(1767225603064,34,'B sow B2 yrbyrggy','person');
INSERT INTO "actions" VALUES(1767225603064,35,'A sow A2 rgbrrgygb','person');
INSERT INTO "actions" VALUES(1767225603064,36,'B sow B1 yrrybgrygr','person');
INSERT INTO "actions" VALUES(1767225603064,37,'A sow A2 grg','person');
INSERT INTO "actions" VALUES(1767225603064,38,'B sow B2 grryy','person');
INSERT INTO "actions" VALUES(1767225603064,39,'A sow A1 rbbbygyyryyg','person');
INSERT INTO "actions" VALUES(1767225603064,40,'B sow B1 yyyy','person');
INSERT INTO "actions" VALUES(1767225603064,41,'A sow A3 rbyrry','person');
INSERT INTO "actions" VALUES(1767225603064,42,'A sow A2 rgby','person');
INSERT INTO "actions" VALUES(1767225603065,1,'A sow A2 bggyrbyr','person');
INSERT INTO "actions" VALUES(1767225603065,2,'B sow B2 rgbyryrgb','person');
INSERT INTO "actions" VALUES(1767225603065,3,'A sow A1 ggrybbyyry','person');
INSERT INTO "actions" VALUES(1767225603065,4,'B sow B3 gryryyg','person');
INSERT INTO "actions" VALUES(1767225603065,5,'A sow A2 brrrrr','person');
INSERT INTO "actions" VALUES(1767225603065,6,'B sow B1 ybrybgrbrygyr','person');
INSERT INTO "actions" VALUES(1767225603065,7,'A sow A2 byg','person');
INSERT INTO "actions" VALUES(1767225603065,8,'B sow B2 rrbrr','person');
INSERT INTO "actions" VALUES(1767225603065,9,'A sow A3 bby','person');
INSERT INTO "actions" VALUES(1767225603065,10,'B sow B3 rygby','person');
INSERT INTO "actions" VALUES(1767225603065,11,'A sow A2 rbb','person');
INSERT INTO "actions" VALUES(1767225603065,12,'A sow A1 rbggyyg','person');
INSERT INTO "actions" VALUES(1767225603065,13,'A offer B3 35%','person');
INSERT INTO "actions" VALUES(1767225603065,14,'B ask B3 70%','person');
INSERT INTO "actions" VALUES(1767225603065,15,'A offer B3 45%','person');
INSERT INTO "actions" VALUES(1767225603065,16,'B ask B3 60%','person');
INSERT INTO "actions" VALUES(1767225603065,17,'A offer B3 55%','person');
INSERT INTO "actions" VALUES(1767225603065,18,'B accept B3 A 55%','person');
INSERT INTO "actions" VALUES(1767225603065,19,'B sow B2 rrybgbbr','person');
INSERT INTO "actions" VALUES(1767225603065,20,'A sow A1 brgyryybg','person');
INSERT INTO "actions" VALUES(1767225603065,21,'B sow B1 brrrrgrgbb','person');
INSERT INTO "actions" VALUES(1767225603065,22,'A sow A1 rbb','person');
INSERT INTO "actions" VALUES(1767225603065,23,'B sow B2 rrbry','person');
INSERT INTO "actions" VALUES(1767225603065,24,'A sow A3 ybyyrbrybgg','person');
INSERT INTO "actions" VALUES(1767225603065,25,'B sow B1 bybg','person');
INSERT INTO "actions" VALUES(1767225603065,26,'A sow A1 rbr','person');
INSERT INTO "actions" VALUES(1767225603065,27,'B sow B2 grby','person');
INSERT INTO "actions" VALUES(1767225603065,28,'A offer B3 35%','person');
INSERT INTO "actions" VALUES(1767225603065,29,'B ask B3 70%','person');
INSERT INTO "actions" VALUES(1767225603065,30,'A offer B3 45%','person');
INSERT INTO "actions" VALUES(1767225603065,31,'B ask B3 60%','person');
INSERT INTO "actions" VALUES(1767225603065,32,'A offer B3 55%','person');
INSERT INTO "actions" VALUES(1767225603065,33,'B accept B3 A 55%','person');
INSERT INTO "actions" VALUES(1767225603065,34,'B sow B2 yrbyrggy','person');
INSERT INTO "actions" VALUES(1767225603065,35,'A sow A2 rgbrrgygb','person');
INSERT INTO "actions" VALUES(1767225603065,36,'B sow B1 yrrybgrygr','person');
INSERT INTO "actions" VALUES(1767225603065,37,'A sow A2 grg','person');
INSERT INTO "actions" VALUES(1767225603065,38,'B sow B2 grryy','person');
INSERT INTO "actions" VALUES(1767225603065,39,'A sow A1 rbbbygyyryyg','person');
INSERT INTO "actions" VALUES(1767225603065,40,'B sow B1 yyyy','person');
INSERT INTO "actions" VALUES(1767225603065,41,'A sow A3 rbyrry','person');
INSERT INTO "actions" VALUES(1767225603065,42,'A sow A2 rgby','person');
INSERT INTO "actions" VALUES(1767225605060,1,'A sow A2 bggyrbyr','person');
INSERT INTO "actions" VALUES(1767225605060,2,'B sow B2 rgbyryrgb','person');
INSERT INTO "actions" VALUES(1767225605060,3,'A sow A1 ggrybbyyry','person');
INSERT INTO "actions" VALUES(1767225605060,4,'B sow B3 gryryyg','person');
INSERT INTO "actions" VALUES(1767225605060,5,'A sow A2 brrrrr','person');
INSERT INTO "actions" VALUES(1767225605060,6,'B sow B1 ybrybgrbrygyr','person');
INSERT INTO "actions" VALUES(1767225605060,7,'A sow A2 byg','person');
INSERT INTO "actions" VALUES(1767225605060,8,'B sow B2 rrbrr','person');
INSERT INTO "actions" VALUES(1767225605060,9,'A sow A3 bby','person');
INSERT INTO "actions" VALUES(1767225605060,10,'B sow B3 rygby','person');
INSERT INTO "actions" VALUES(1767225605060,11,'A sow A2 rbb','person');
INSERT INTO "actions" VALUES(1767225605060,12,'A sow A1 rbggyyg','person');
INSERT INTO "actions" VALUES(1767225605060,13,'A offer B3 35%','person');
INSERT INTO "actions" VALUES(1767225605060,14,'B ask B3 70%','person');
INSERT INTO "actions" VALUES(1767225605060,15,'A offer B3 45%','person');
INSERT INTO "actions" VALUES(1767225605060,16,'B ask B3 60%','person');
INSERT INTO "actions" VALUES(1767225605060,17,'A offer B3 55%','person');
INSERT INTO "actions" VALUES(1767225605060,18,'B accept B3 A 55%','person');
INSERT INTO "actions" VALUES(1767225605060,19,'B sow B2 rrybgbbr','person');
INSERT INTO "actions" VALUES(1767225605060,20,'A sow A1 brgyryybg','person');
INSERT INTO "actions" VALUES(1767225605060,21,'B sow B1 brrrrgrgbb','person');
INSERT INTO "actions" VALUES(1767225605060,22,'A sow A1 rbb','person');
INSERT INTO "actions" VALUES(1767225605060,23,'B sow B2 rrbry','person');
INSERT INTO "actions" VALUES(1767225605060,24,'A sow A3 ybyyrbrybgg','person');
INSERT INTO "actions" VALUES(1767225605060,25,'B sow B1 bybg','person');
INSERT INTO "actions" VALUES(1767225605060,26,'A sow A1 rbr','person');
INSERT INTO "actions" VALUES(1767225605060,27,'B sow B2 grby','person');
INSERT INTO "actions" VALUES(1767225605060,28,'A offer B3 35%','person');
INSERT INTO "actions" VALUES(1767225605060,29,'B ask B3 70%','person');
INSERT INTO "actions" VALUES(1767225605060,30,'A offer B3 45%','person');
INSERT INTO "actions" VALUES(1767225605060,31,'B ask B3 60%','person');
INSERT INTO "actions" VALUES(1767225605060,32,'A offer B3 55%','person');
INSERT INTO "actions" VALUES(1767225605060,33,'B accept B3 A 55%','person');
INSERT INTO "actions" VALUES(1767225605060,34,'B sow B2 yrbyrggy','person');
INSERT INTO "actions" VALUES(1767225605060,35,'A sow A2 rgbrrgygb','person');
INSERT INTO "actions" VALUES(1767225605060,36,'B sow B1 yrrybgrygr','person');
INSERT INTO "actions" VALUES(1767225605060,37,'A sow A2 grg','person');
INSERT INTO "actions" VALUES(1767225605060,38,'B sow B2 grryy','person');
INSERT INTO "actions" VALUES(1767225605060,39,'A sow A1 rbbbygyyryyg','person');
INSERT INTO "actions" VALUES(1767225605060,40,'B sow B1 yyyy','person');
INSERT INTO "actions" VALUES(1767225605060,41,'A sow A3 rbyrry','person');
INSERT INTO "actions" VALUES(1767225605060,42,'A sow A2 rgby','person');
INSERT INTO "actions" VALUES(1767225605061,1,'A sow A2 bggyrbyr','person');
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
INSERT INTO "head_to_heads" VALUES(1456074443980800028,1456074443980800024,1456074443980800029,'Bo',1,0,1);
INSERT INTO "head_to_heads" VALUES(1456074443980800028,1456074443980800024,1456074443980800030,'Cy',1,0,0);
INSERT INTO "head_to_heads" VALUES(1456074443980800028,1456074443980800024,1456074443980800031,'Di',1,0,1);
INSERT INTO "head_to_heads" VALUES(1456074443980800029,1456074443980800024,1456074443980800028,'Ada',1,0,1);
INSERT INTO "head_to_heads" VALUES(1456074443980800029,1456074443980800024,1456074443980800030,'Cy',2,0,0);
INSERT INTO "head_to_heads" VALUES(1456074443980800030,1456074443980800024,1456074443980800028,'Ada',0,0,1);
INSERT INTO "head_to_heads" VALUES(1456074443980800030,1456074443980800024,1456074443980800029,'Bo',0,0,2);
INSERT INTO "head_to_heads" VALUES(1456074443980800030,1456074443980800024,1456074443980800031,'Di',0,0,1);
INSERT INTO "head_to_heads" VALUES(1456074443980800031,1456074443980800024,1456074443980800028,'Ada',1,0,1);
INSERT INTO "head_to_heads" VALUES(1456074443980800031,1456074443980800024,1456074443980800030,'Cy',1,0,0);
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
INSERT INTO "months" VALUES(1456074443980800024,'2026-01','cartagena',1456074443980800029,'Bo',1,1);
INSERT INTO "months" VALUES(1456074443980800024,'2026-01','cartagena',1456074443980800030,'Cy',1,0);
INSERT INTO "months" VALUES(1456074443980800024,'2026-01','lashtan',1456074443980800028,'Ada',4,2);
INSERT INTO "months" VALUES(1456074443980800024,'2026-01','lashtan',1456074443980800029,'Bo',3,2);
INSERT INTO "months" VALUES(1456074443980800024,'2026-01','lashtan',1456074443980800030,'Cy',2,0);
INSERT INTO "months" VALUES(1456074443980800024,'2026-01','lashtan',1456074443980800031,'Di',1,1);
CREATE TABLE people (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    seated INTEGER NOT NULL, -- at a table that is still open
    PRIMARY KEY (table_id, person)
) STRICT, WITHOUT ROWID;
INSERT INTO "people" VALUES(1767225600000,1456074443980800028,'Ada',0);
INSERT INTO "people" VALUES(1767225600000,1456074443980800029,'Bo',0);
INSERT INTO "people" VALUES(1767225600001,1456074443980800029,'Bo',0);
INSERT INTO "people" VALUES(1767225600001,1456074443980800030,'Cy',0);
INSERT INTO "people" VALUES(1767225600002,1456074443980800028,'Ada',0);
INSERT INTO "people" VALUES(1767225600002,1456074443980800030,'Cy',0);
INSERT INTO "people" VALUES(1767225600002,1456074443980800031,'Di',0);
INSERT INTO "people" VALUES(1767225600003,1456074443980800028,'Ada',1);
INSERT INTO "people" VALUES(1767225600003,1456074443980800029,'Bo',1);
INSERT INTO "people" VALUES(1767225600003,1456074443980800030,'Cy',0);
INSERT INTO "people" VALUES(1767225600003,1456074443980800032,'Ed',0);
INSERT INTO "people" VALUES(1767225600004,1456074443980800031,'Di',1);
INSERT INTO "people" VALUES(1767225600004,1456074443980800032,'Ed',0);
INSERT INTO "people" VALUES(1767225600005,1456074443980800029,'Bo',1);
INSERT INTO "people" VALUES(1767225600005,1456074443980800030,'Cy',1);
INSERT INTO "people" VALUES(1767225600006,1456074443980800030,'Cy',1);
INSERT INTO "people" VALUES(1767225600006,1456074443980800031,'Di',1);
INSERT INTO "people" VALUES(1767225600006,1456074443980800032,'Ed',1);
INSERT INTO "people" VALUES(1767225600007,1456074443980800028,'Ada',1);
INSERT INTO "people" VALUES(1767225600007,1456074443980800031,'Di',1);
INSERT INTO "people" VALUES(1767225600007,1456074443980800032,'Ed',1);
INSERT INTO "people" VALUES(1767225600008,1456074443980800028,'Ada',1);
INSERT INTO "people" VALUES(1767225600008,1456074443980800032,'Ed',1);
INSERT INTO "people" VALUES(1767225603060,1456074443980800029,'Bo',1);
INSERT INTO "people" VALUES(1767225603061,1456074443980800030,'Cy',1);
INSERT INTO "people" VALUES(1767225603061,1456074443980800031,'Di',0);
INSERT INTO "people" VALUES(1767225603062,1456074443980800028,'Ada',0);
INSERT INTO "people" VALUES(1767225603062,1456074443980800032,'Ed',1);
INSERT INTO "people" VALUES(1767225603063,1456074443980800031,'Di',1);
INSERT INTO "people" VALUES(1767225603064,1456074443980800029,'Bo',0);
INSERT INTO "people" VALUES(1767225603064,1456074443980800030,'Cy',0);
INSERT INTO "people" VALUES(1767225603065,1456074443980800028,'Ada',0);
INSERT INTO "people" VALUES(1767225603065,1456074443980800031,'Di',0);
INSERT INTO "people" VALUES(1767225605060,1456074443980800028,'Ada',0);
INSERT INTO "people" VALUES(1767225605060,1456074443980800029,'Bo',0);
INSERT INTO "people" VALUES(1767225605061,1456074443980800030,'Cy',1);
INSERT INTO "people" VALUES(1767225605061,1456074443980800031,'Di',1);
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
INSERT INTO "results" VALUES(1456074443980800028,1456074443980800024,1767225600000,'lashtan',1767225600.0,2,2,-37);
INSERT INTO "results" VALUES(1456074443980800029,1456074443980800024,1767225600000,'lashtan',1767225600.0,1,2,69);
INSERT INTO "results" VALUES(1456074443980800029,1456074443980800024,1767225600001,'cartagena',1767225600.0,1,2,69);
INSERT INTO "results" VALUES(1456074443980800030,1456074443980800024,1767225600001,'cartagena',1767225600.0,2,2,-37);
INSERT INTO "results" VALUES(1456074443980800028,1456074443980800024,1767225600002,'lashtan',1767225600.0,1,2,70);
INSERT INTO "results" VALUES(1456074443980800030,1456074443980800024,1767225600002,'lashtan',1767225600.0,2,2,-42);
INSERT INTO "results" VALUES(1456074443980800031,1456074443980800024,1767225600002,'lashtan',1767225600.0,2,2,NULL);
INSERT INTO "results" VALUES(1456074443980800029,1456074443980800024,1767225603064,'lashtan',1767225605.06,1,2,54);
INSERT INTO "results" VALUES(1456074443980800030,1456074443980800024,1767225603064,'lashtan',1767225605.06,2,2,-26);
INSERT INTO "results" VALUES(1456074443980800028,1456074443980800024,1767225603065,'lashtan',1767225605.06,2,2,-35);
INSERT INTO "results" VALUES(1456074443980800031,1456074443980800024,1767225603065,'lashtan',1767225605.06,1,2,72);
INSERT INTO "results" VALUES(1456074443980800028,1456074443980800024,1767225605060,'lashtan',1767225609.06,1,2,72);
INSERT INTO "results" VALUES(1456074443980800029,1456074443980800024,1767225605060,'lashtan',1767225609.06,2,2,-49);
CREATE TABLE results_to_fill (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE
) STRICT;
CREATE TABLE reviews (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    body TEXT NOT NULL -- JSON: chances and verdicts, turn by turn
) STRICT;
CREATE TABLE settings (
    scope TEXT NOT NULL, -- person, server or host
    owner INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (scope, owner)
) STRICT, WITHOUT ROWID;
INSERT INTO "settings" VALUES('host',0,'{"commands":"91c94e84295b7af2d9e270ada39f5d38232d005dd85de9e4e06f66bbf83c2e3d","application":1456074443980800000,"uptime":799.06}');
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
INSERT INTO "standings" VALUES(1456074443980800024,1456074443980800028,'lashtan','rated','Ada',4,2,2.56892726866692910903e+01,7.39650496553879310823e+00);
INSERT INTO "standings" VALUES(1456074443980800024,1456074443980800029,'cartagena','rated','Bo',1,1,2.76353894931404973087e+01,8.06590141354368);
INSERT INTO "standings" VALUES(1456074443980800024,1456074443980800029,'lashtan','rated','Bo',3,2,2.64895971103032259455e+01,7.59318650791091442897e+00);
INSERT INTO "standings" VALUES(1456074443980800024,1456074443980800030,'cartagena','rated','Cy',1,0,2.23646105068595026912e+01,8.06590141354368);
INSERT INTO "standings" VALUES(1456074443980800024,1456074443980800030,'lashtan','rated','Cy',2,0,2.00722407778294389393e+01,7.8169988759412483148e+00);
INSERT INTO "standings" VALUES(1456074443980800024,1456074443980800031,'lashtan','friendly','Di',1,0,25.0,8.33333333333333392545e+00);
INSERT INTO "standings" VALUES(1456074443980800024,1456074443980800031,'lashtan','rated','Di',1,1,2.77124203190902242957e+01,8.04534142186974);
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
INSERT INTO "tables" VALUES(1767225600000,1456074443980800024,1456074443980800034,0,NULL,45,45,'{"board":1456074443980800096,"news_after":44,"posted_version":45,"drawn_version":45,"chat_version":45,"posts":30,"old_boards":{},"cards":{},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"challenge":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074443980800034,"id":1767225600000,"version":45,"players":[{"person":[1456074443980800029,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":44,"played":41,"reminded":false,"reopened":0},"previous_turn":{"began":0.0,"version":43,"played":40,"reminded":false,"reopened":0},"pinged_version":43,"late":false,"misses":0,"own_turns":16,"missed_turns":0,"rating":[1000,1069]},{"person":[1456074443980800028,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":42,"played":39,"reminded":false,"reopened":0},"previous_turn":{"began":0.0,"version":40,"played":37,"reminded":false,"reopened":0},"pinged_version":45,"late":false,"misses":0,"own_turns":14,"missed_turns":0,"rating":[1000,963]}],"guests":[],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":"played","assisted":false,"decision":16619376,"news":[{"version":3,"kind":"began","seat":0,"undone":null},{"version":4,"number":1,"actor":"person","at":0.0,"price":null},{"version":5,"number":2,"actor":"person","at":0.0,"price":null},{"version":6,"number":3,"actor":"person","at":0.0,"price":null},{"version":7,"number":4,"actor":"person","at":0.0,"price":null},{"version":8,"number":5,"actor":"person","at":0.0,"price":null},{"version":9,"number":6,"actor":"person","at":0.0,"price":null},{"version":10,"number":7,"actor":"person","at":0.0,"price":null},{"version":11,"number":8,"actor":"person","at":0.0,"price":null},{"version":12,"number":9,"actor":"person","at":0.0,"price":null},{"version":13,"number":10,"actor":"person","at":0.0,"price":null},{"version":14,"number":11,"actor":"person","at":0.0,"price":null},{"version":15,"number":12,"actor":"person","at":0.0,"price":null},{"version":16,"number":13,"actor":"person","at":0.0,"price":null},{"version":17,"number":14,"actor":"person","at":0.0,"price":null},{"version":18,"number":15,"actor":"person","at":0.0,"price":null},{"version":19,"number":16,"actor":"person","at":0.0,"price":null},{"version":20,"number":17,"actor":"person","at":0.0,"price":null},{"version":21,"number":18,"actor":"person","at":0.0,"price":null},{"version":22,"number":19,"actor":"person","at":0.0,"price":null},{"version":23,"number":20,"actor":"person","at":0.0,"price":null},{"version":24,"number":21,"actor":"person","at":0.0,"price":null},{"version":25,"number":22,"actor":"person","at":0.0,"price":null},{"version":26,"number":23,"actor":"person","at":0.0,"price":null},{"version":27,"number":24,"actor":"person","at":0.0,"price":null},{"version":28,"number":25,"actor":"person","at":0.0,"price":null},{"version":29,"number":26,"actor":"person","at":0.0,"price":null},{"version":30,"number":27,"actor":"person","at":0.0,"price":null},{"version":31,"number":28,"actor":"person","at":0.0,"price":null},{"version":32,"number":29,"actor":"person","at":0.0,"price":null},{"version":33,"number":30,"actor":"person","at":0.0,"price":null},{"version":34,"number":31,"actor":"person","at":0.0,"price":null},{"version":35,"number":32,"actor":"person","at":0.0,"price":null},{"version":36,"number":33,"actor":"person","at":0.0,"price":null},{"version":37,"number":34,"actor":"person","at":0.0,"price":null},{"version":38,"number":35,"actor":"person","at":0.0,"price":null},{"version":39,"number":36,"actor":"person","at":0.0,"price":null},{"version":40,"number":37,"actor":"person","at":0.0,"price":null},{"version":41,"number":38,"actor":"person","at":0.0,"price":null},{"version":42,"number":39,"actor":"person","at":0.0,"price":null},{"version":43,"number":40,"actor":"person","at":0.0,"price":null},{"version":44,"number":41,"actor":"person","at":0.0,"price":null},{"version":45,"number":42,"actor":"person","at":0.0,"price":null}],"board_version":45,"clock":{"now":0.0,"active_at":0.0,"behind":0.0,"suspended":false},"auction":{"name":"(<Phase.LEASE: ''lease''>, 3)","ends":259200.0,"version":30,"actions":5,"held_for":[],"calls":{"B3":{"version":35,"seats":[1]}},"announced":32,"speaker":null,"typed":false}},"match":{"seed":"b3be381794b64a7e0267fef31e066ca8","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb"},"chests":{"A":"","B":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":["A sow A2 bggyrbyr","B sow B2 rgbyryrgb","A sow A1 ggrybbyyry","B sow B3 gryryyg","A sow A2 brrrrr","B sow B1 ybrybgrbrygyr","A sow A2 byg","B sow B2 rrbrr","A sow A3 bby","B sow B3 rygby","A sow A2 rbb","A sow A1 rbggyyg","A offer B3 35%","B ask B3 70%","A offer B3 45%","B ask B3 60%","A offer B3 55%","B accept B3 A 55%","B sow B2 rrybgbbr","A sow A1 brgyryybg","B sow B1 brrrrgrgbb","A sow A1 rbb","B sow B2 rrbry","A sow A3 ybyyrbrybgg","B sow B1 bybg","A sow A1 rbr","B sow B2 grby","A offer B3 35%","B ask B3 70%","A offer B3 45%","B ask B3 60%","A offer B3 55%","B accept B3 A 55%","B sow B2 yrbyrggy","A sow A2 rgbrrgygb","B sow B1 yrrybgrygr","A sow A2 grg","B sow B2 grryy","A sow A1 rbbbygyyryyg","B sow B1 yyyy","A sow A3 rbyrry","A sow A2 rgby"],"played":42}}',0);
INSERT INTO "tables" VALUES(1767225600001,1456074443980800024,1456074443980800092,0,NULL,11,11,'{"board":1456074443980800130,"news_after":10,"posted_version":11,"drawn_version":11,"chat_version":11,"posts":6,"old_boards":{},"cards":{},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"cartagena","options":{"variant":"tortuga","moves_per_turn":3},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"challenge":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074443980800092,"id":1767225600001,"version":11,"players":[{"person":[1456074443980800029,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":9,"played":6,"reminded":false,"reopened":0},"previous_turn":{"began":0.0,"version":3,"played":0,"reminded":false,"reopened":0},"pinged_version":10,"late":false,"misses":0,"own_turns":1,"missed_turns":0,"rating":[1000,1069]},{"person":null,"level":"normal","substitute":true,"forfeited":true,"turn":null,"previous_turn":null,"pinged_version":0,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[],"past_holders":[{"player":{"person":[1456074443980800030,"Cy","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":6,"played":3,"reminded":false,"reopened":0},"previous_turn":null,"pinged_version":6,"late":false,"misses":0,"own_turns":1,"missed_turns":0,"rating":[1000,963]},"seat":1,"version":10,"played":6,"left":true,"replaced":false,"id_remainder":null}],"end_proposal":null,"seat_proposal":null,"ending":"claimed","assisted":false,"decision":862858558,"news":[{"version":3,"kind":"began","seat":0,"undone":null},{"version":4,"number":1,"actor":"person","at":0.0,"price":null},{"version":5,"number":2,"actor":"person","at":0.0,"price":null},{"version":6,"number":3,"actor":"person","at":0.0,"price":null},{"version":7,"number":4,"actor":"person","at":0.0,"price":null},{"version":8,"number":5,"actor":"person","at":0.0,"price":null},{"version":9,"number":6,"actor":"person","at":0.0,"price":null},{"version":10,"kind":"left","seat":1,"undone":null}],"board_version":11,"clock":{"now":0.0,"active_at":0.0,"behind":0.0,"suspended":false},"auction":null},"match":{"seed":"b4122efdc62b8ae49b1cd3ab8e0ecb15","position":{"track":["pistol","bottle","key","flag","hat","sword","hat","key","flag","sword","pistol","bottle","flag","pistol","bottle","hat","sword","key","flag","key","hat","bottle","sword","pistol","flag","bottle","key","sword","pistol","hat","flag","pistol","bottle","hat","sword","key"],"pirates":{"A":[0,0,0,0,0,0],"B":[0,0,0,0,0,0]},"hands":{"A":["flag","flag","bottle","key","sword","hat"],"B":["bottle","key","key","sword","hat","pistol"]},"row":["pistol","sword","bottle","key","bottle","key","pistol","flag","hat","key","flag","bottle"],"deck":["bottle","hat","pistol","hat","bottle","sword","bottle","sword","flag","hat","sword","sword","key","flag","pistol","hat","sword","sword","hat","sword","flag","pistol","flag","hat","sword","sword","hat","pistol","flag","key","bottle","bottle","flag","pistol","hat","hat","key","sword","bottle","flag","key","key","pistol","key","sword","flag","sword","pistol","bottle","hat","sword","pistol","sword","flag","bottle","key","key","bottle","key","hat","flag","key","hat","pistol","bottle","bottle","hat","flag","pistol","pistol","bottle","flag","hat","flag","pistol","pistol","key","pistol"],"discards":[],"reshuffles":0,"moves_made":0,"waiting_for":["A"],"winners":[]},"lines":["A forward 0 flag","A forward 0 flag","A back 9","B forward 0 sword","B back 6","B end"],"played":6}}',0);
INSERT INTO "tables" VALUES(1767225600002,1456074443980800024,1456074443980800132,0,NULL,47,47,'{"board":1456074443980800221,"news_after":37,"posted_version":47,"drawn_version":47,"chat_version":47,"posts":25,"old_boards":{},"cards":{},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"challenge":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074443980800132,"id":1767225600002,"version":47,"players":[{"person":[1456074443980800028,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":46,"played":41,"reminded":false,"reopened":0},"previous_turn":{"began":0.0,"version":45,"played":40,"reminded":false,"reopened":0},"pinged_version":44,"late":false,"misses":0,"own_turns":18,"missed_turns":0,"rating":[963,1033]},{"person":[1456074443980800031,"Di",""],"level":null,"substitute":true,"forfeited":false,"turn":{"began":0.0,"version":43,"played":38,"reminded":false,"reopened":0},"previous_turn":{"began":0.0,"version":41,"played":36,"reminded":false,"reopened":0},"pinged_version":47,"late":false,"misses":0,"own_turns":13,"missed_turns":0,"rating":null}],"guests":[],"past_holders":[{"player":{"person":[1456074443980800030,"Cy","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":4,"played":1,"reminded":false,"reopened":0},"previous_turn":null,"pinged_version":4,"late":false,"misses":0,"own_turns":1,"missed_turns":0,"rating":[1000,958]},"seat":1,"version":7,"played":2,"left":true,"replaced":false,"id_remainder":null}],"end_proposal":null,"seat_proposal":null,"ending":"played","assisted":false,"decision":451594813,"news":[{"version":3,"kind":"began","seat":0,"undone":null},{"version":4,"number":1,"actor":"person","at":0.0,"price":null},{"version":5,"number":2,"actor":"person","at":0.0,"price":null},{"version":7,"kind":"replaced","seat":1,"undone":null},{"version":8,"number":3,"actor":"person","at":0.0,"price":null},{"version":9,"number":4,"actor":"person","at":0.0,"price":null},{"version":10,"number":5,"actor":"person","at":0.0,"price":null},{"version":11,"number":6,"actor":"person","at":0.0,"price":null},{"version":12,"number":7,"actor":"person","at":0.0,"price":null},{"version":13,"number":8,"actor":"person","at":0.0,"price":null},{"version":14,"number":9,"actor":"person","at":0.0,"price":null},{"version":15,"number":10,"actor":"person","at":0.0,"price":null},{"version":16,"number":11,"actor":"person","at":0.0,"price":null},{"version":17,"number":12,"actor":"person","at":0.0,"price":null},{"version":18,"number":13,"actor":"person","at":0.0,"price":null},{"version":19,"number":14,"actor":"person","at":0.0,"price":null},{"version":20,"number":15,"actor":"person","at":0.0,"price":null},{"version":21,"number":16,"actor":"person","at":0.0,"price":null},{"version":22,"number":17,"actor":"person","at":0.0,"price":null},{"version":23,"number":18,"actor":"person","at":0.0,"price":null},{"version":24,"number":19,"actor":"person","at":0.0,"price":null},{"version":25,"number":20,"actor":"person","at":0.0,"price":null},{"version":26,"number":21,"actor":"person","at":0.0,"price":null},{"version":27,"number":22,"actor":"person","at":0.0,"price":null},{"version":28,"number":23,"actor":"person","at":0.0,"price":null},{"version":29,"number":24,"actor":"person","at":0.0,"price":null},{"version":30,"number":25,"actor":"person","at":0.0,"price":null},{"version":31,"number":26,"actor":"person","at":0.0,"price":null},{"version":32,"number":27,"actor":"person","at":0.0,"price":null},{"version":33,"number":28,"actor":"person","at":0.0,"price":null},{"version":34,"number":29,"actor":"person","at":0.0,"price":null},{"version":35,"number":30,"actor":"person","at":0.0,"price":null},{"version":36,"number":31,"actor":"person","at":0.0,"price":null},{"version":37,"number":32,"actor":"person","at":0.0,"price":null},{"version":38,"number":33,"actor":"person","at":0.0,"price":null},{"version":39,"number":34,"actor":"person","at":0.0,"price":null},{"version":40,"number":35,"actor":"person","at":0.0,"price":null},{"version":41,"number":36,"actor":"person","at":0.0,"price":null},{"version":42,"number":37,"actor":"person","at":0.0,"price":null},{"version":43,"number":38,"actor":"person","at":0.0,"price":null},{"version":44,"number":39,"actor":"person","at":0.0,"price":null},{"version":45,"number":40,"actor":"person","at":0.0,"price":null},{"version":46,"number":41,"actor":"person","at":0.0,"price":null},{"version":47,"number":42,"actor":"person","at":0.0,"price":null}],"board_version":47,"clock":{"now":0.0,"active_at":0.0,"behind":0.0,"suspended":false},"auction":{"name":"(<Phase.LEASE: ''lease''>, 3)","ends":259200.0,"version":33,"actions":3,"held_for":[],"calls":{"B3":{"version":36,"seats":[1]}},"announced":31,"speaker":null,"typed":false}},"match":{"seed":"e15f6779e1ac3096ad3c1dd1f813f83a","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb"},"chests":{"A":"","B":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":["A sow A2 rygbygbr","B sow B3 rygbryggb","A sow A3 yrbrryggbg","B sow B1 gyyrygbbbbbr","A sow A1 rrbygyggyy","B sow B2 ryyybrybyrb","A sow A3 brg","B sow B3 gryryrbg","A sow A2 yggr","B sow B2 bbr","A sow A3 ybg","A sow A1 rygry","A offer B3 35%","B ask B3 70%","A offer B3 45%","B ask B3 60%","A offer B3 55%","B accept B3 A 55%","B sow B2 brbryrbb","A sow A2 yygygrryg","B sow B1 brbrbybryb","A sow A2 yyy","B sow B2 bbybg","A sow A1 rgyrybrryggb","B sow B1 yrbg","A sow A2 yygy","A sow A3 ggrbrr","B sow B1 yry","A offer B3 35%","B ask B3 70%","A offer B3 45%","B accept B3 A 45%","B sow B2 rbbyyggr","A sow A2 yrgrybybg","B sow B1 rgrrgyrygb","A sow A2 yby","B sow B2 ygrrr","A sow A1 bgygrygbyrry","B sow B1 rrry","A sow A3 rbgrrbr","A sow A1 bbb","A sow A2 yyy"],"played":42}}',0);
INSERT INTO "tables" VALUES(1767225600003,1456074443980800024,1456074443980800188,1,43200.0,15,15,'{"board":1456074443980800240,"news_after":13,"posted_version":14,"drawn_version":15,"chat_version":15,"posts":7,"old_boards":{},"cards":{"seat":{"channel":1456074443980800188,"message":1456074443980800243,"edition":867532321,"digest":"7de69fa89c3b99e2c019"}},"old_cards":{},"unwelcome_cards":[],"hands":{"0":{"holder":1456074443980800028,"channel":1456074443980800195,"message":1456074443980800196,"digest":"4d04117a53edbb47c61b","closed":false,"told_closed":false,"no_shared_server":false},"1":{"holder":1456074443980800029,"channel":1456074443980800197,"message":1456074443980800198,"digest":"e2a9b5d61470757784cd","closed":false,"told_closed":false,"no_shared_server":false}}}','{"table":{"setup":{"game":"cartagena","options":{"variant":"jamaica","moves_per_turn":3},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"challenge":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074443980800188,"id":1767225600003,"version":15,"players":[{"person":[1456074443980800028,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":13,"played":9,"reminded":false,"reopened":0},"previous_turn":{"began":0.0,"version":4,"played":0,"reminded":false,"reopened":0},"pinged_version":13,"late":false,"misses":0,"own_turns":1,"missed_turns":0,"rating":null},{"person":[1456074443980800029,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":7,"played":3,"reminded":false,"reopened":0},"previous_turn":null,"pinged_version":7,"late":false,"misses":0,"own_turns":1,"missed_turns":0,"rating":null},{"person":null,"level":"normal","substitute":true,"forfeited":true,"turn":null,"previous_turn":null,"pinged_version":0,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[],"past_holders":[{"player":{"person":[1456074443980800030,"Cy","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":10,"played":6,"reminded":false,"reopened":0},"previous_turn":null,"pinged_version":10,"late":false,"misses":0,"own_turns":1,"missed_turns":0,"rating":null},"seat":2,"version":14,"played":9,"left":true,"replaced":false,"id_remainder":null}],"end_proposal":null,"seat_proposal":{"id":867532321,"seat":0,"newcomer":[1456074443980800032,"Ed",""],"agreed":[0],"newcomer_agreed":false,"by_moderator":false},"ending":null,"assisted":false,"decision":849821468,"news":[{"version":4,"kind":"began","seat":0,"undone":null},{"version":5,"number":1,"actor":"person","at":0.0,"price":null},{"version":6,"number":2,"actor":"person","at":0.0,"price":null},{"version":7,"number":3,"actor":"person","at":0.0,"price":null},{"version":8,"number":4,"actor":"person","at":0.0,"price":null},{"version":9,"number":5,"actor":"person","at":0.0,"price":null},{"version":10,"number":6,"actor":"person","at":0.0,"price":null},{"version":11,"number":7,"actor":"person","at":0.0,"price":null},{"version":12,"number":8,"actor":"person","at":0.0,"price":null},{"version":13,"number":9,"actor":"person","at":0.0,"price":null},{"version":14,"kind":"left","seat":2,"undone":null}],"board_version":14,"clock":{"now":0.0,"active_at":0.0,"behind":0.0,"suspended":false},"auction":null},"match":{"seed":"c4ec27c6f404c3d950e7c27f1a71dfa7","position":{"track":["pistol","key","flag","bottle","hat","sword","hat","key","sword","pistol","bottle","flag","pistol","bottle","key","sword","flag","hat","pistol","sword","hat","key","bottle","flag","pistol","key","bottle","hat","sword","flag","bottle","key","pistol","flag","sword","hat"],"pirates":{"A":[0,0,0,0,0,0],"B":[0,0,0,0,0,0],"C":[0,0,0,0,0,0]},"hands":{"A":["key","key","hat","hat","pistol","pistol"],"B":["flag","bottle","bottle","sword","sword","hat"],"C":["flag","bottle","bottle","bottle","sword","hat"]},"row":[],"deck":["bottle","sword","sword","bottle","sword","key","pistol","pistol","key","key","bottle","flag","pistol","pistol","pistol","sword","key","flag","sword","bottle","bottle","pistol","pistol","sword","flag","key","key","sword","key","flag","pistol","sword","hat","pistol","key","bottle","bottle","flag","flag","hat","hat","pistol","bottle","hat","hat","pistol","bottle","sword","sword","sword","hat","hat","bottle","key","hat","hat","flag","key","pistol","hat","bottle","hat","flag","bottle","key","hat","flag","flag","key","flag","key","flag","flag","hat","key","flag","sword","sword","pistol","pistol","pistol","sword","key","flag"],"discards":[],"reshuffles":0,"moves_made":0,"waiting_for":["A"],"winners":[]},"lines":["A forward 0 hat","A forward 0 hat","A back 7","B forward 0 sword","B back 6","B forward 0 sword","C forward 0 sword","C back 9","C end"],"played":9}}',0);
INSERT INTO "tables" VALUES(1767225600004,1456074443980800024,1456074443980800246,1,43200.0,6,6,'{"board":1456074443980800265,"news_after":5,"posted_version":6,"drawn_version":6,"chat_version":6,"posts":5,"old_boards":{},"cards":{},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"challenge":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074443980800246,"id":1767225600004,"version":6,"players":[{"person":[1456074443980800031,"Di","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":5,"played":2,"reminded":false,"reopened":0},"previous_turn":{"began":0.0,"version":3,"played":0,"reminded":false,"reopened":0},"pinged_version":6,"late":false,"misses":0,"own_turns":1,"missed_turns":0,"rating":null},{"person":null,"level":"normal","substitute":true,"forfeited":true,"turn":null,"previous_turn":null,"pinged_version":0,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[],"past_holders":[{"player":{"person":[1456074443980800032,"Ed","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":4,"played":1,"reminded":false,"reopened":0},"previous_turn":null,"pinged_version":4,"late":false,"misses":0,"own_turns":1,"missed_turns":0,"rating":null},"seat":1,"version":6,"played":2,"left":true,"replaced":false,"id_remainder":null}],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"decision":257890773,"news":[{"version":3,"kind":"began","seat":0,"undone":null},{"version":4,"number":1,"actor":"person","at":0.0,"price":null},{"version":5,"number":2,"actor":"person","at":0.0,"price":null},{"version":6,"kind":"left","seat":1,"undone":null}],"board_version":6,"clock":{"now":0.0,"active_at":0.0,"behind":0.0,"suspended":false},"auction":null},"match":{"seed":"7aaf555a7f1e874683848ef9f6a309d4","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb"},"chests":{"A":"","B":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":["A sow A2 rygbygbr","B sow B3 rygbryggb"],"played":2}}',0);
INSERT INTO "tables" VALUES(1767225600005,1456074443980800024,1456074443980800267,1,43200.0,8,8,'{"board":1456074443980800283,"news_after":3,"posted_version":6,"drawn_version":8,"chat_version":8,"posts":4,"old_boards":{},"cards":{"end":{"channel":1456074443980800267,"message":1456074443980800289,"edition":939906128,"digest":"eb05a77798ac9ed9a93a"}},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"cartagena","options":{"variant":"tortuga","moves_per_turn":3},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"challenge":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074443980800267,"id":1767225600005,"version":8,"players":[{"person":[1456074443980800029,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":3,"played":0,"reminded":false,"reopened":0},"previous_turn":null,"pinged_version":3,"late":false,"misses":0,"own_turns":1,"missed_turns":0,"rating":null},{"person":[1456074443980800030,"Cy","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":6,"played":3,"reminded":false,"reopened":0},"previous_turn":null,"pinged_version":6,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[],"past_holders":[],"end_proposal":{"id":939906128,"agreed":[0]},"seat_proposal":null,"ending":null,"assisted":false,"decision":900496066,"news":[{"version":3,"kind":"began","seat":0,"undone":null},{"version":4,"number":1,"actor":"person","at":0.0,"price":null},{"version":5,"number":2,"actor":"person","at":0.0,"price":null},{"version":6,"number":3,"actor":"person","at":0.0,"price":null},{"version":7,"number":4,"actor":"person","at":0.0,"price":null}],"board_version":6,"clock":{"now":0.0,"active_at":0.0,"behind":0.0,"suspended":false},"auction":null},"match":{"seed":"aa25fbc255cd672100cc81a4f6a0686b","position":{"track":["sword","key","pistol","flag","hat","bottle","pistol","bottle","hat","flag","sword","key","bottle","hat","flag","key","pistol","sword","hat","pistol","sword","bottle","key","flag","flag","pistol","key","hat","bottle","sword","key","hat","pistol","bottle","sword","flag"],"pirates":{"A":[0,0,0,0,0,0],"B":[0,0,0,0,0,0]},"hands":{"A":["bottle","bottle","key","key","sword","hat"],"B":["flag","flag","key","sword","hat","hat"]},"row":["sword","sword","key","key","hat","bottle","pistol","key","flag","sword","sword","sword"],"deck":["key","flag","bottle","pistol","bottle","hat","hat","pistol","flag","bottle","pistol","key","flag","hat","key","sword","key","flag","pistol","pistol","hat","flag","key","flag","sword","pistol","flag","bottle","flag","bottle","bottle","key","sword","flag","bottle","bottle","sword","hat","bottle","sword","flag","key","pistol","sword","key","sword","flag","bottle","sword","flag","bottle","hat","pistol","sword","pistol","flag","pistol","pistol","pistol","bottle","hat","key","sword","hat","hat","bottle","pistol","pistol","pistol","hat","hat","hat","key","key","pistol","flag","hat","bottle"],"discards":[],"reshuffles":0,"moves_made":0,"waiting_for":["A"],"winners":[]},"lines":["A forward 0 bottle","A forward 0 bottle","A back 8","B forward 0 hat"],"played":4}}',0);
INSERT INTO "tables" VALUES(1767225600006,1456074443980800024,1456074443980800291,1,43200.0,20,20,'{"board":1456074443980800358,"news_after":18,"posted_version":19,"drawn_version":20,"chat_version":20,"posts":19,"old_boards":{},"cards":{"auction B3":{"channel":1456074443980800291,"message":1456074443980800363,"edition":20,"digest":"dba711a381d830fe0bec"}},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"advanced"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"challenge":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074443980800291,"id":1767225600006,"version":20,"players":[{"person":[1456074443980800030,"Cy","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":19,"played":15,"reminded":false,"reopened":0},"previous_turn":{"began":0.0,"version":18,"played":14,"reminded":false,"reopened":0},"pinged_version":19,"late":false,"misses":0,"own_turns":6,"missed_turns":0,"rating":null},{"person":[1456074443980800032,"Ed","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":20,"played":16,"reminded":false,"reopened":0},"previous_turn":{"began":0.0,"version":14,"played":10,"reminded":false,"reopened":0},"pinged_version":14,"late":false,"misses":0,"own_turns":4,"missed_turns":0,"rating":null},{"person":[1456074443980800031,"Di","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":19,"played":15,"reminded":false,"reopened":0},"previous_turn":{"began":0.0,"version":17,"played":13,"reminded":false,"reopened":0},"pinged_version":19,"late":false,"misses":0,"own_turns":5,"missed_turns":0,"rating":null}],"guests":[],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"decision":1013319543,"news":[{"version":4,"kind":"began","seat":0,"undone":null},{"version":5,"number":1,"actor":"person","at":0.0,"price":null},{"version":6,"number":2,"actor":"person","at":0.0,"price":null},{"version":7,"number":3,"actor":"person","at":0.0,"price":null},{"version":8,"number":4,"actor":"person","at":0.0,"price":null},{"version":9,"number":5,"actor":"person","at":0.0,"price":null},{"version":10,"number":6,"actor":"person","at":0.0,"price":null},{"version":11,"number":7,"actor":"person","at":0.0,"price":null},{"version":12,"number":8,"actor":"person","at":0.0,"price":null},{"version":13,"number":9,"actor":"person","at":0.0,"price":null},{"version":14,"number":10,"actor":"person","at":0.0,"price":null},{"version":15,"number":11,"actor":"person","at":0.0,"price":null},{"version":16,"number":12,"actor":"person","at":0.0,"price":null},{"version":17,"number":13,"actor":"person","at":0.0,"price":null},{"version":18,"number":14,"actor":"person","at":0.0,"price":null},{"version":19,"number":15,"actor":"person","at":0.0,"price":null},{"version":20,"number":16,"actor":"person","at":0.0,"price":null}],"board_version":19,"clock":{"now":0.0,"active_at":0.0,"behind":0.0,"suspended":false},"auction":{"name":"(<Phase.LEASE: ''lease''>, 2)","ends":259200.0,"version":19,"actions":1,"held_for":[],"calls":{"B3":{"version":20,"seats":[1]}},"announced":16,"speaker":null,"typed":false}},"match":{"seed":"6bc8dcade078194e2283c04ac48291bf","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb","C1":"rryyggbb","C2":"rryyggbb","C3":"rryyggbb"},"chests":{"A":"","B":"","C":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":["A sow A2 rygbrybg","B sow B3 rygbrygyb","C sow C3 rygbrygrb","A sow A2 rgb","B sow B2 rygbrgbrgy","C sow C1 rygbrygg","A sow A2 ryr","B sow B3 rgr","C sow C3 rbg","A sow A1 rybrybryb","B sow B1 ryr","C sow C2 ryryrg","A sow A2 rbr","C sow C1 ryr","A sow A3 yyy","A offer B3 35%"],"played":16}}',0);
INSERT INTO "tables" VALUES(1767225600007,1456074443980800024,1456074443980800365,1,43200.0,60,60,'{"board":1456074443980800594,"news_after":57,"posted_version":59,"drawn_version":60,"chat_version":60,"posts":59,"old_boards":{},"cards":{"auction castle":{"channel":1456074443980800365,"message":1456074443980800599,"edition":60,"digest":"13df68da1afacc4190d3"}},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"advanced"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"challenge":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074443980800365,"id":1767225600007,"version":60,"players":[{"person":[1456074443980800032,"Ed","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":59,"played":55,"reminded":false,"reopened":0},"previous_turn":{"began":0.0,"version":54,"played":50,"reminded":false,"reopened":0},"pinged_version":59,"late":false,"misses":0,"own_turns":14,"missed_turns":0,"rating":null},{"person":[1456074443980800031,"Di","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":60,"played":56,"reminded":false,"reopened":0},"previous_turn":{"began":0.0,"version":59,"played":55,"reminded":false,"reopened":0},"pinged_version":59,"late":false,"misses":0,"own_turns":14,"missed_turns":0,"rating":null},{"person":[1456074443980800028,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":0.0,"version":60,"played":56,"reminded":false,"reopened":0},"previous_turn":{"began":0.0,"version":59,"played":55,"reminded":false,"reopened":0},"pinged_version":59,"late":false,"misses":0,"own_turns":15,"missed_turns":0,"rating":null}],"guests":[],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"decision":341375419,"news":[{"version":4,"kind":"began","seat":0,"undone":null},{"version":5,"number":1,"actor":"person","at":0.0,"price":null},{"version":6,"number":2,"actor":"person","at":0.0,"price":null},{"version":7,"number":3,"actor":"person","at":0.0,"price":null},{"version":8,"number":4,"actor":"person","at":0.0,"price":null},{"version":9,"number":5,"actor":"person","at":0.0,"price":null},{"version":10,"number":6,"actor":"person","at":0.0,"price":null},{"version":11,"number":7,"actor":"person","at":0.0,"price":null},{"version":12,"number":8,"actor":"person","at":0.0,"price":null},{"version":13,"number":9,"actor":"person","at":0.0,"price":null},{"version":14,"number":10,"actor":"person","at":0.0,"price":null},{"version":15,"number":11,"actor":"person","at":0.0,"price":null},{"version":16,"number":12,"actor":"person","at":0.0,"price":null},{"version":17,"number":13,"actor":"person","at":0.0,"price":null},{"version":18,"number":14,"actor":"person","at":0.0,"price":null},{"version":19,"number":15,"actor":"person","at":0.0,"price":null},{"version":20,"number":16,"actor":"person","at":0.0,"price":null},{"version":21,"number":17,"actor":"person","at":0.0,"price":null},{"version":22,"number":18,"actor":"person","at":0.0,"price":null},{"version":23,"number":19,"actor":"person","at":0.0,"price":null},{"version":24,"number":20,"actor":"person","at":0.0,"price":null},{"version":25,"number":21,"actor":"person","at":0.0,"price":null},{"version":26,"number":22,"actor":"person","at":0.0,"price":null},{"version":27,"number":23,"actor":"person","at":0.0,"price":null},{"version":28,"number":24,"actor":"person","at":0.0,"price":null},{"version":29,"number":25,"actor":"person","at":0.0,"price":null},{"version":30,"number":26,"actor":"person","at":0.0,"price":null},{"version":31,"number":27,"actor":"person","at":0.0,"price":null},{"version":32,"number":28,"actor":"person","at":0.0,"price":null},{"version":33,"number":29,"actor":"person","at":0.0,"price":null},{"version":34,"number":30,"actor":"person","at":0.0,"price":null},{"version":35,"number":31,"actor":"person","at":0.0,"price":null},{"version":36,"number":32,"actor":"person","at":0.0,"price":null},{"version":37,"number":33,"actor":"person","at":0.0,"price":null},{"version":38,"number":34,"actor":"person","at":0.0,"price":null},{"version":39,"number":35,"actor":"person","at":0.0,"price":null},{"version":40,"number":36,"actor":"person","at":0.0,"price":null},{"version":41,"number":37,"actor":"person","at":0.0,"price":null},{"version":42,"number":38,"actor":"person","at":0.0,"price":null},{"version":43,"number":39,"actor":"person","at":0.0,"price":null},{"version":44,"number":40,"actor":"person","at":0.0,"price":null},{"version":45,"number":41,"actor":"person","at":0.0,"price":null},{"version":46,"number":42,"actor":"person","at":0.0,"price":null},{"version":47,"number":43,"actor":"person","at":0.0,"price":null},{"version":48,"number":44,"actor":"person","at":0.0,"price":null},{"version":49,"number":45,"actor":"person","at":0.0,"price":null},{"version":50,"number":46,"actor":"person","at":0.0,"price":null},{"version":51,"number":47,"actor":"person","at":0.0,"price":null},{"version":52,"number":48,"actor":"person","at":0.0,"price":null},{"version":53,"number":49,"actor":"person","at":0.0,"price":null},{"version":54,"number":50,"actor":"person","at":0.0,"price":null},{"version":55,"number":51,"actor":"person","at":0.0,"price":null},{"version":56,"number":52,"actor":"person","at":0.0,"price":null},{"version":57,"number":53,"actor":"person","at":0.0,"price":null},{"version":58,"number":54,"actor":"person","at":0.0,"price":null},{"version":59,"number":55,"actor":"person","at":0.0,"price":null},{"version":60,"number":56,"actor":"person","at":0.0,"price":null}],"board_version":59,"clock":{"now":0.0,"active_at":0.0,"behind":0.0,"suspended":false},"auction":{"name":"(<Phase.CASTLE: ''castle''>, 4)","ends":259200.0,"version":59,"actions":1,"held_for":[],"calls":{"castle":{"version":60,"seats":[1,2]}},"announced":56,"speaker":null,"typed":false}},"match":{"seed":"6831b5a3a72c44d765ca7516804a3cb1","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb","C1":"rryyggbb","C2":"rryyggbb","C3":"rryyggbb"},"chests":{"A":"","B":"","C":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":["A sow A2 rygbrybg","B sow B3 rygbrygyb","C sow C3 rygbrygrb","A sow A2 rgb","B sow B2 rygbrgbrgy","C sow C1 rygbrygg","A sow A2 ryr","B sow B3 rgr","C sow C3 rbg","A sow A1 rybrybryb","B sow B1 ryr","C sow C2 ryryrg","A sow A2 rbr","C sow C1 ryr","A sow A3 yyy","A offer B3 35%","B ask B3 70%","A offer B3 45%","B ask B3 60%","A offer B3 55%","B accept B3 A 55%","B sow B1 rybryyyr","C sow C3 rygbgbggy","A sow A1 ygbgb","B sow B2 rybrybybyg","C sow C1 rgbrggg","A sow A1 yyg","C sow C2 rygbygbyggy","A sow A3 rygbrybr","B sow B1 gbgr","C sow C1 rgy","A sow A2 rybrybrbbby","B sow B2 rygyb","C sow C3 gbb","C sow C1 ryr","B offer A3 35%","A ask A3 70%","B offer A3 45%","A ask A3 60%","B offer A3 55%","A accept A3 B 55%","A sow A1 rgbrgbry","B sow B3 rygbrybrr","C sow C1 rggggb","A sow A1 ygr","B sow B2 rygbrbrby","C sow C2 rygbrygbgby","A sow A1 ybr","B sow B3 ggr","C sow C3 rygbygbygbgy","A sow A2 gbgbgy","B sow B2 rgbb","C sow C2 ybr","B sow B1 ygbggggb","B sow B3 gbg","A bid 6 2"],"played":56}}',0);
INSERT INTO "tables" VALUES(1767225600008,1456074443980800024,1456074443980800601,1,846.0,11,11,'{"board":1456074456563712002,"news_after":10,"posted_version":11,"drawn_version":11,"chat_version":11,"posts":8,"old_boards":{},"cards":{},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"live","level":"normal","matched":false,"rated":true,"untimed_alone":false,"private":false,"challenge":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074443980800601,"id":1767225600008,"version":11,"players":[{"person":[1456074443980800032,"Ed","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":484.06,"version":9,"played":4,"reminded":false,"reopened":0},"previous_turn":{"began":242.0,"version":6,"played":2,"reminded":false,"reopened":0},"pinged_version":10,"late":false,"misses":3,"own_turns":0,"missed_turns":3,"rating":null},{"person":[1456074443980800028,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":726.0,"version":11,"played":5,"reminded":false,"reopened":0},"previous_turn":{"began":484.0,"version":8,"played":3,"reminded":false,"reopened":0},"pinged_version":11,"late":false,"misses":0,"own_turns":2,"missed_turns":0,"rating":null}],"guests":[],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"decision":63089165,"news":[{"version":3,"kind":"began","seat":0,"undone":null},{"version":4,"kind":"late","seat":0,"undone":null},{"version":5,"number":1,"actor":"clock","at":242.0,"price":null},{"version":6,"number":2,"actor":"person","at":242.0,"price":null},{"version":7,"kind":"late","seat":0,"undone":null},{"version":8,"number":3,"actor":"clock","at":484.0,"price":null},{"version":9,"number":4,"actor":"person","at":484.06,"price":null},{"version":10,"kind":"away","seat":0,"undone":null},{"version":11,"number":5,"actor":"clock","at":726.0,"price":null}],"board_version":11,"clock":{"now":726.0,"active_at":484.06,"behind":0.0,"suspended":false},"auction":null},"match":{"seed":"6f36bba49143501267506094ca0591a5","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb"},"chests":{"A":"","B":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":["A sow A2 rbyrggby","B sow B2 rygbrygbg","A sow A1 grbybrgbby","B sow B2 rbr","A sow A3 bgrrgb"],"played":5}}',0);
INSERT INTO "tables" VALUES(1767225603060,1456074443980800024,1456074456815370240,1,1210326.06,14,14,'{"board":1456074456815370257,"news_after":1,"posted_version":2,"drawn_version":14,"chat_version":14,"posts":3,"old_boards":{},"cards":{},"old_cards":{},"unwelcome_cards":[],"hands":{"1":{"holder":1456074443980800029,"channel":1456074443980800197,"message":1456074456815370245,"digest":"a50cf7cb17c53e30993f","closed":false,"told_closed":false,"no_shared_server":false}}}','{"table":{"setup":{"game":"cartagena","options":{"variant":"jamaica","moves_per_turn":3},"pace":"untimed","level":"easy","matched":false,"rated":true,"untimed_alone":true,"private":false,"challenge":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074456815370240,"id":1767225603060,"version":14,"players":[{"person":null,"level":"easy","substitute":false,"forfeited":false,"turn":null,"previous_turn":null,"pinged_version":0,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null},{"person":[1456074443980800029,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":726.06,"version":14,"played":12,"reminded":false,"reopened":0},"previous_turn":{"began":726.06,"version":5,"played":3,"reminded":false,"reopened":0},"pinged_version":0,"late":false,"misses":0,"own_turns":1,"missed_turns":0,"rating":null},{"person":null,"level":"easy","substitute":false,"forfeited":false,"turn":null,"previous_turn":null,"pinged_version":0,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"decision":994617212,"news":[{"version":2,"kind":"began","seat":0,"undone":null},{"version":3,"number":1,"actor":"computer","at":726.06,"price":null},{"version":4,"number":2,"actor":"computer","at":726.06,"price":null},{"version":5,"number":3,"actor":"computer","at":726.06,"price":null},{"version":6,"number":4,"actor":"person","at":726.06,"price":null},{"version":7,"number":5,"actor":"person","at":726.06,"price":null},{"version":8,"number":6,"actor":"person","at":726.06,"price":null},{"version":9,"number":7,"actor":"computer","at":726.06,"price":null},{"version":10,"number":8,"actor":"computer","at":726.06,"price":null},{"version":11,"number":9,"actor":"computer","at":726.06,"price":null},{"version":12,"number":10,"actor":"computer","at":726.06,"price":null},{"version":13,"number":11,"actor":"computer","at":726.06,"price":null},{"version":14,"number":12,"actor":"computer","at":726.06,"price":null}],"board_version":2,"clock":{"now":726.06,"active_at":726.06,"behind":0.0,"suspended":false},"auction":null},"match":{"seed":"4cfbecbd72bf1a276785440a45734a31","position":{"track":["flag","key","bottle","pistol","sword","hat","pistol","flag","bottle","key","sword","hat","pistol","key","bottle","flag","hat","sword","bottle","key","flag","hat","sword","pistol","flag","pistol","key","sword","hat","bottle","key","pistol","bottle","sword","flag","hat"],"pirates":{"A":[0,0,0,0,0,0],"B":[0,0,0,0,0,0],"C":[0,0,0,0,0,0]},"hands":{"A":["bottle","bottle","key","sword","sword","pistol"],"B":["bottle","key","sword","sword","hat","pistol"],"C":["flag","key","sword","hat","hat","pistol"]},"row":[],"deck":["key","flag","flag","sword","flag","pistol","key","bottle","bottle","sword","hat","key","hat","pistol","sword","key","hat","bottle","hat","sword","bottle","flag","flag","pistol","flag","pistol","hat","hat","bottle","hat","bottle","pistol","sword","bottle","key","pistol","key","flag","key","flag","pistol","flag","bottle","flag","flag","hat","sword","sword","pistol","hat","flag","pistol","sword","hat","bottle","key","sword","key","key","sword","hat","key","pistol","key","flag","bottle","pistol","bottle","flag","pistol","hat","pistol","key","bottle","bottle","flag","sword","flag","sword","bottle","hat","hat","pistol","key"],"discards":[],"reshuffles":0,"moves_made":0,"waiting_for":["A"],"winners":[]},"lines":["A forward 0 sword","A forward 0 sword","A forward 5 key","B forward 0 sword","B forward 0 sword","B back 18","C forward 0 sword","C forward 0 hat","C forward 0 hat","A forward 10 bottle","A forward 15 pistol","A forward 24 bottle"],"played":12}}',0);
INSERT INTO "tables" VALUES(1767225603061,1456074443980800024,1456074456815370260,1,87126.06,1,1,'{"board":1456074456815370262,"news_after":0,"posted_version":1,"drawn_version":1,"chat_version":1,"posts":2,"old_boards":{},"cards":{"invitation-1":{"channel":1456074456815370260,"message":1456074456815370263,"edition":0,"digest":"e55162b1e08506f1ef6f"}},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":false,"challenge":false,"parent":null,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074456815370260,"id":1767225603061,"version":1,"players":[{"person":[1456074443980800030,"Cy","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":null,"previous_turn":null,"pinged_version":0,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[{"person":[1456074443980800031,"Di",""],"status":"invited","version":1}],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"decision":0,"news":[],"board_version":1,"clock":{"now":726.06,"active_at":726.06,"behind":0.0,"suspended":false},"auction":null},"match":null}',0);
INSERT INTO "tables" VALUES(1767225603062,1456074443980800024,1456074456815370266,1,87126.06,1,1,'{"board":1456074456815370268,"news_after":0,"posted_version":1,"drawn_version":1,"chat_version":1,"posts":3,"old_boards":{},"cards":{"thread":{"channel":1456074456815370260,"message":1456074456815370269,"edition":0,"digest":"1c4e72dbf579307b1738"},"invitation-1":{"channel":1456074456815370266,"message":1456074456815370270,"edition":0,"digest":"a2aac955ecd456a775a3"}},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"cartagena","options":{"variant":"jamaica","moves_per_turn":3},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":true,"private":true,"challenge":false,"parent":1456074456815370260,"locale":"en-US","tournament":null,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074456815370266,"id":1767225603062,"version":1,"players":[{"person":[1456074443980800032,"Ed","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":null,"previous_turn":null,"pinged_version":0,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[{"person":[1456074443980800028,"Ada",""],"status":"invited","version":1}],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"decision":0,"news":[],"board_version":1,"clock":{"now":726.06,"active_at":726.06,"behind":0.0,"suspended":false},"auction":null},"match":null}',0);
INSERT INTO "tables" VALUES(1767225603063,0,1456074456815370272,1,1210326.06,4,4,'{"board":1456074456815370274,"news_after":0,"posted_version":1,"drawn_version":4,"chat_version":4,"posts":1,"old_boards":{},"cards":{},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"cartagena","options":{"variant":"jamaica","moves_per_turn":3},"pace":"untimed","level":"easy","matched":false,"rated":true,"untimed_alone":true,"private":false,"challenge":false,"parent":null,"locale":"","tournament":null,"rematch_of":null,"start":null},"server":0,"channel":1456074456815370272,"id":1767225603063,"version":4,"players":[{"person":null,"level":"easy","substitute":false,"forfeited":false,"turn":null,"previous_turn":null,"pinged_version":0,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null},{"person":[1456074443980800031,"Di","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":726.06,"version":4,"played":3,"reminded":false,"reopened":0},"previous_turn":null,"pinged_version":0,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"decision":569611180,"news":[{"version":1,"kind":"began","seat":0,"undone":null},{"version":2,"number":1,"actor":"computer","at":726.06,"price":null},{"version":3,"number":2,"actor":"computer","at":726.06,"price":null},{"version":4,"number":3,"actor":"computer","at":726.06,"price":null}],"board_version":1,"clock":{"now":726.06,"active_at":726.06,"behind":0.0,"suspended":false},"auction":null},"match":{"seed":"2d6c4ea7faa2feb51769a2abd69fc8bb","position":{"track":["sword","pistol","hat","key","bottle","flag","pistol","sword","bottle","key","hat","flag","hat","bottle","pistol","key","flag","sword","hat","key","flag","bottle","pistol","sword","pistol","hat","bottle","key","flag","sword","bottle","flag","key","pistol","hat","sword"],"pirates":{"A":[0,0,0,0,0,0],"B":[0,0,0,0,0,0]},"hands":{"A":["flag","bottle","key","sword","sword","hat"],"B":["flag","bottle","key","hat","pistol","pistol"]},"row":[],"deck":["flag","key","pistol","bottle","flag","pistol","sword","sword","hat","flag","sword","bottle","sword","bottle","flag","hat","key","bottle","pistol","key","key","pistol","bottle","flag","hat","hat","flag","flag","sword","bottle","pistol","pistol","flag","hat","key","sword","flag","key","key","key","flag","sword","key","hat","pistol","bottle","sword","pistol","sword","flag","hat","pistol","sword","key","flag","bottle","hat","hat","flag","flag","pistol","key","hat","pistol","pistol","pistol","hat","bottle","flag","bottle","sword","sword","key","pistol","bottle","key","bottle","sword","key","bottle","hat","key","bottle","hat","pistol","hat","hat","sword","bottle","sword"],"discards":[],"reshuffles":0,"moves_made":0,"waiting_for":["A"],"winners":[]},"lines":["A forward 0 flag","A forward 0 bottle","A back 6"],"played":3}}',0);
INSERT INTO "tables" VALUES(1767225603064,1456074443980800024,1456074456815370287,0,NULL,43,43,'{"board":1456074465203978291,"news_after":41,"posted_version":43,"drawn_version":43,"chat_version":43,"posts":28,"old_boards":{},"cards":{},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":false,"private":false,"challenge":false,"parent":1456074456815370278,"locale":"en-US","tournament":1799087051720,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074456815370287,"id":1767225603064,"version":43,"players":[{"person":[1456074443980800029,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":738.06,"version":42,"played":41,"reminded":false,"reopened":0},"previous_turn":{"began":738.06,"version":41,"played":40,"reminded":false,"reopened":0},"pinged_version":41,"late":false,"misses":0,"own_turns":16,"missed_turns":0,"rating":[1069,1123]},{"person":[1456074443980800030,"Cy","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":738.06,"version":40,"played":39,"reminded":false,"reopened":0},"previous_turn":{"began":738.06,"version":38,"played":37,"reminded":false,"reopened":0},"pinged_version":43,"late":false,"misses":0,"own_turns":14,"missed_turns":0,"rating":[958,932]}],"guests":[],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":"played","assisted":false,"decision":893492011,"news":[{"version":1,"kind":"began","seat":0,"undone":null},{"version":2,"number":1,"actor":"person","at":738.06,"price":null},{"version":3,"number":2,"actor":"person","at":738.06,"price":null},{"version":4,"number":3,"actor":"person","at":738.06,"price":null},{"version":5,"number":4,"actor":"person","at":738.06,"price":null},{"version":6,"number":5,"actor":"person","at":738.06,"price":null},{"version":7,"number":6,"actor":"person","at":738.06,"price":null},{"version":8,"number":7,"actor":"person","at":738.06,"price":null},{"version":9,"number":8,"actor":"person","at":738.06,"price":null},{"version":10,"number":9,"actor":"person","at":738.06,"price":null},{"version":11,"number":10,"actor":"person","at":738.06,"price":null},{"version":12,"number":11,"actor":"person","at":738.06,"price":null},{"version":13,"number":12,"actor":"person","at":738.06,"price":null},{"version":14,"number":13,"actor":"person","at":738.06,"price":null},{"version":15,"number":14,"actor":"person","at":738.06,"price":null},{"version":16,"number":15,"actor":"person","at":738.06,"price":null},{"version":17,"number":16,"actor":"person","at":738.06,"price":null},{"version":18,"number":17,"actor":"person","at":738.06,"price":null},{"version":19,"number":18,"actor":"person","at":738.06,"price":null},{"version":20,"number":19,"actor":"person","at":738.06,"price":null},{"version":21,"number":20,"actor":"person","at":738.06,"price":null},{"version":22,"number":21,"actor":"person","at":738.06,"price":null},{"version":23,"number":22,"actor":"person","at":738.06,"price":null},{"version":24,"number":23,"actor":"person","at":738.06,"price":null},{"version":25,"number":24,"actor":"person","at":738.06,"price":null},{"version":26,"number":25,"actor":"person","at":738.06,"price":null},{"version":27,"number":26,"actor":"person","at":738.06,"price":null},{"version":28,"number":27,"actor":"person","at":738.06,"price":null},{"version":29,"number":28,"actor":"person","at":738.06,"price":null},{"version":30,"number":29,"actor":"person","at":738.06,"price":null},{"version":31,"number":30,"actor":"person","at":738.06,"price":null},{"version":32,"number":31,"actor":"person","at":738.06,"price":null},{"version":33,"number":32,"actor":"person","at":738.06,"price":null},{"version":34,"number":33,"actor":"person","at":738.06,"price":null},{"version":35,"number":34,"actor":"person","at":738.06,"price":null},{"version":36,"number":35,"actor":"person","at":738.06,"price":null},{"version":37,"number":36,"actor":"person","at":738.06,"price":null},{"version":38,"number":37,"actor":"person","at":738.06,"price":null},{"version":39,"number":38,"actor":"person","at":738.06,"price":null},{"version":40,"number":39,"actor":"person","at":738.06,"price":null},{"version":41,"number":40,"actor":"person","at":738.06,"price":null},{"version":42,"number":41,"actor":"person","at":738.06,"price":null},{"version":43,"number":42,"actor":"person","at":738.06,"price":null}],"board_version":43,"clock":{"now":738.06,"active_at":738.06,"behind":0.0,"suspended":false},"auction":{"name":"(<Phase.LEASE: ''lease''>, 3)","ends":259938.06,"version":28,"actions":5,"held_for":[],"calls":{"B3":{"version":33,"seats":[1]}},"announced":32,"speaker":null,"typed":false}},"match":{"seed":"4f6166ec13af34f4db213e181c408aee","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb"},"chests":{"A":"","B":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":["A sow A2 bggyrbyr","B sow B2 rgbyryrgb","A sow A1 ggrybbyyry","B sow B3 gryryyg","A sow A2 brrrrr","B sow B1 ybrybgrbrygyr","A sow A2 byg","B sow B2 rrbrr","A sow A3 bby","B sow B3 rygby","A sow A2 rbb","A sow A1 rbggyyg","A offer B3 35%","B ask B3 70%","A offer B3 45%","B ask B3 60%","A offer B3 55%","B accept B3 A 55%","B sow B2 rrybgbbr","A sow A1 brgyryybg","B sow B1 brrrrgrgbb","A sow A1 rbb","B sow B2 rrbry","A sow A3 ybyyrbrybgg","B sow B1 bybg","A sow A1 rbr","B sow B2 grby","A offer B3 35%","B ask B3 70%","A offer B3 45%","B ask B3 60%","A offer B3 55%","B accept B3 A 55%","B sow B2 yrbyrggy","A sow A2 rgbrrgygb","B sow B1 yrrybgrygr","A sow A2 grg","B sow B2 grryy","A sow A1 rbbbygyyryyg","B sow B1 yyyy","A sow A3 rbyrry","A sow A2 rgby"],"played":42}}',0);
INSERT INTO "tables" VALUES(1767225603065,1456074443980800024,1456074456815370289,0,NULL,43,43,'{"board":1456074465203978345,"news_after":42,"posted_version":43,"drawn_version":43,"chat_version":43,"posts":29,"old_boards":{},"cards":{},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":false,"private":false,"challenge":false,"parent":1456074456815370278,"locale":"en-US","tournament":1799087051720,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074456815370289,"id":1767225603065,"version":43,"players":[{"person":[1456074443980800031,"Di","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":738.06,"version":42,"played":41,"reminded":false,"reopened":0},"previous_turn":{"began":738.06,"version":41,"played":40,"reminded":false,"reopened":0},"pinged_version":41,"late":false,"misses":0,"own_turns":16,"missed_turns":0,"rating":[1000,1072]},{"person":[1456074443980800028,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":738.06,"version":40,"played":39,"reminded":false,"reopened":0},"previous_turn":{"began":738.06,"version":38,"played":37,"reminded":false,"reopened":0},"pinged_version":43,"late":false,"misses":0,"own_turns":14,"missed_turns":0,"rating":[1033,998]}],"guests":[],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":"played","assisted":false,"decision":89771956,"news":[{"version":1,"kind":"began","seat":0,"undone":null},{"version":2,"number":1,"actor":"person","at":738.06,"price":null},{"version":3,"number":2,"actor":"person","at":738.06,"price":null},{"version":4,"number":3,"actor":"person","at":738.06,"price":null},{"version":5,"number":4,"actor":"person","at":738.06,"price":null},{"version":6,"number":5,"actor":"person","at":738.06,"price":null},{"version":7,"number":6,"actor":"person","at":738.06,"price":null},{"version":8,"number":7,"actor":"person","at":738.06,"price":null},{"version":9,"number":8,"actor":"person","at":738.06,"price":null},{"version":10,"number":9,"actor":"person","at":738.06,"price":null},{"version":11,"number":10,"actor":"person","at":738.06,"price":null},{"version":12,"number":11,"actor":"person","at":738.06,"price":null},{"version":13,"number":12,"actor":"person","at":738.06,"price":null},{"version":14,"number":13,"actor":"person","at":738.06,"price":null},{"version":15,"number":14,"actor":"person","at":738.06,"price":null},{"version":16,"number":15,"actor":"person","at":738.06,"price":null},{"version":17,"number":16,"actor":"person","at":738.06,"price":null},{"version":18,"number":17,"actor":"person","at":738.06,"price":null},{"version":19,"number":18,"actor":"person","at":738.06,"price":null},{"version":20,"number":19,"actor":"person","at":738.06,"price":null},{"version":21,"number":20,"actor":"person","at":738.06,"price":null},{"version":22,"number":21,"actor":"person","at":738.06,"price":null},{"version":23,"number":22,"actor":"person","at":738.06,"price":null},{"version":24,"number":23,"actor":"person","at":738.06,"price":null},{"version":25,"number":24,"actor":"person","at":738.06,"price":null},{"version":26,"number":25,"actor":"person","at":738.06,"price":null},{"version":27,"number":26,"actor":"person","at":738.06,"price":null},{"version":28,"number":27,"actor":"person","at":738.06,"price":null},{"version":29,"number":28,"actor":"person","at":738.06,"price":null},{"version":30,"number":29,"actor":"person","at":738.06,"price":null},{"version":31,"number":30,"actor":"person","at":738.06,"price":null},{"version":32,"number":31,"actor":"person","at":738.06,"price":null},{"version":33,"number":32,"actor":"person","at":738.06,"price":null},{"version":34,"number":33,"actor":"person","at":738.06,"price":null},{"version":35,"number":34,"actor":"person","at":738.06,"price":null},{"version":36,"number":35,"actor":"person","at":738.06,"price":null},{"version":37,"number":36,"actor":"person","at":738.06,"price":null},{"version":38,"number":37,"actor":"person","at":738.06,"price":null},{"version":39,"number":38,"actor":"person","at":738.06,"price":null},{"version":40,"number":39,"actor":"person","at":738.06,"price":null},{"version":41,"number":40,"actor":"person","at":738.06,"price":null},{"version":42,"number":41,"actor":"person","at":738.06,"price":null},{"version":43,"number":42,"actor":"person","at":738.06,"price":null}],"board_version":43,"clock":{"now":738.06,"active_at":738.06,"behind":0.0,"suspended":false},"auction":{"name":"(<Phase.LEASE: ''lease''>, 3)","ends":259938.06,"version":28,"actions":5,"held_for":[],"calls":{"B3":{"version":33,"seats":[1]}},"announced":32,"speaker":null,"typed":false}},"match":{"seed":"91ce0549803baf57d58e04021e65748e","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb"},"chests":{"A":"","B":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":["A sow A2 bggyrbyr","B sow B2 rgbyryrgb","A sow A1 ggrybbyyry","B sow B3 gryryyg","A sow A2 brrrrr","B sow B1 ybrybgrbrygyr","A sow A2 byg","B sow B2 rrbrr","A sow A3 bby","B sow B3 rygby","A sow A2 rbb","A sow A1 rbggyyg","A offer B3 35%","B ask B3 70%","A offer B3 45%","B ask B3 60%","A offer B3 55%","B accept B3 A 55%","B sow B2 rrybgbbr","A sow A1 brgyryybg","B sow B1 brrrrgrgbb","A sow A1 rbb","B sow B2 rrbry","A sow A3 ybyyrbrybgg","B sow B1 bybg","A sow A1 rbr","B sow B2 grby","A offer B3 35%","B ask B3 70%","A offer B3 45%","B ask B3 60%","A offer B3 55%","B accept B3 A 55%","B sow B2 yrbyrggy","A sow A2 rgbrrgygb","B sow B1 yrrybgrygr","A sow A2 grg","B sow B2 grryy","A sow A1 rbbbygyyryyg","B sow B1 yyyy","A sow A3 rbyrry","A sow A2 rgby"],"played":42}}',0);
INSERT INTO "tables" VALUES(1767225605060,1456074443980800024,1456074465203978347,0,NULL,43,43,'{"board":1456074481981194294,"news_after":41,"posted_version":43,"drawn_version":43,"chat_version":43,"posts":29,"old_boards":{},"cards":{},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":false,"private":false,"challenge":false,"parent":1456074456815370278,"locale":"en-US","tournament":1799087051720,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074465203978347,"id":1767225605060,"version":43,"players":[{"person":[1456074443980800028,"Ada","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":762.06,"version":42,"played":41,"reminded":false,"reopened":0},"previous_turn":{"began":762.06,"version":41,"played":40,"reminded":false,"reopened":0},"pinged_version":41,"late":false,"misses":0,"own_turns":16,"missed_turns":0,"rating":[998,1070]},{"person":[1456074443980800029,"Bo","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":762.06,"version":40,"played":39,"reminded":false,"reopened":0},"previous_turn":{"began":762.06,"version":38,"played":37,"reminded":false,"reopened":0},"pinged_version":43,"late":false,"misses":0,"own_turns":14,"missed_turns":0,"rating":[1123,1074]}],"guests":[],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":"played","assisted":false,"decision":729251528,"news":[{"version":1,"kind":"began","seat":0,"undone":null},{"version":2,"number":1,"actor":"person","at":762.06,"price":null},{"version":3,"number":2,"actor":"person","at":762.06,"price":null},{"version":4,"number":3,"actor":"person","at":762.06,"price":null},{"version":5,"number":4,"actor":"person","at":762.06,"price":null},{"version":6,"number":5,"actor":"person","at":762.06,"price":null},{"version":7,"number":6,"actor":"person","at":762.06,"price":null},{"version":8,"number":7,"actor":"person","at":762.06,"price":null},{"version":9,"number":8,"actor":"person","at":762.06,"price":null},{"version":10,"number":9,"actor":"person","at":762.06,"price":null},{"version":11,"number":10,"actor":"person","at":762.06,"price":null},{"version":12,"number":11,"actor":"person","at":762.06,"price":null},{"version":13,"number":12,"actor":"person","at":762.06,"price":null},{"version":14,"number":13,"actor":"person","at":762.06,"price":null},{"version":15,"number":14,"actor":"person","at":762.06,"price":null},{"version":16,"number":15,"actor":"person","at":762.06,"price":null},{"version":17,"number":16,"actor":"person","at":762.06,"price":null},{"version":18,"number":17,"actor":"person","at":762.06,"price":null},{"version":19,"number":18,"actor":"person","at":762.06,"price":null},{"version":20,"number":19,"actor":"person","at":762.06,"price":null},{"version":21,"number":20,"actor":"person","at":762.06,"price":null},{"version":22,"number":21,"actor":"person","at":762.06,"price":null},{"version":23,"number":22,"actor":"person","at":762.06,"price":null},{"version":24,"number":23,"actor":"person","at":762.06,"price":null},{"version":25,"number":24,"actor":"person","at":762.06,"price":null},{"version":26,"number":25,"actor":"person","at":762.06,"price":null},{"version":27,"number":26,"actor":"person","at":762.06,"price":null},{"version":28,"number":27,"actor":"person","at":762.06,"price":null},{"version":29,"number":28,"actor":"person","at":762.06,"price":null},{"version":30,"number":29,"actor":"person","at":762.06,"price":null},{"version":31,"number":30,"actor":"person","at":762.06,"price":null},{"version":32,"number":31,"actor":"person","at":762.06,"price":null},{"version":33,"number":32,"actor":"person","at":762.06,"price":null},{"version":34,"number":33,"actor":"person","at":762.06,"price":null},{"version":35,"number":34,"actor":"person","at":762.06,"price":null},{"version":36,"number":35,"actor":"person","at":762.06,"price":null},{"version":37,"number":36,"actor":"person","at":762.06,"price":null},{"version":38,"number":37,"actor":"person","at":762.06,"price":null},{"version":39,"number":38,"actor":"person","at":762.06,"price":null},{"version":40,"number":39,"actor":"person","at":762.06,"price":null},{"version":41,"number":40,"actor":"person","at":762.06,"price":null},{"version":42,"number":41,"actor":"person","at":762.06,"price":null},{"version":43,"number":42,"actor":"person","at":762.06,"price":null}],"board_version":43,"clock":{"now":762.06,"active_at":762.06,"behind":0.0,"suspended":false},"auction":{"name":"(<Phase.LEASE: ''lease''>, 3)","ends":259962.06,"version":28,"actions":5,"held_for":[],"calls":{"B3":{"version":33,"seats":[1]}},"announced":32,"speaker":null,"typed":false}},"match":{"seed":"06d7f23848eaf0d76c41daaf4963bdc2","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb"},"chests":{"A":"","B":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":["A sow A2 bggyrbyr","B sow B2 rgbyryrgb","A sow A1 ggrybbyyry","B sow B3 gryryyg","A sow A2 brrrrr","B sow B1 ybrybgrbrygyr","A sow A2 byg","B sow B2 rrbrr","A sow A3 bby","B sow B3 rygby","A sow A2 rbb","A sow A1 rbggyyg","A offer B3 35%","B ask B3 70%","A offer B3 45%","B ask B3 60%","A offer B3 55%","B accept B3 A 55%","B sow B2 rrybgbbr","A sow A1 brgyryybg","B sow B1 brrrrgrgbb","A sow A1 rbb","B sow B2 rrbry","A sow A3 ybyyrbrybgg","B sow B1 bybg","A sow A1 rbr","B sow B2 grby","A offer B3 35%","B ask B3 70%","A offer B3 45%","B ask B3 60%","A offer B3 55%","B accept B3 A 55%","B sow B2 yrbyrggy","A sow A2 rgbrrgygb","B sow B1 yrrybgrygr","A sow A2 grg","B sow B2 grryy","A sow A1 rbbbygyyryyg","B sow B1 yyyy","A sow A3 rbyrry","A sow A2 rgby"],"played":42}}',0);
INSERT INTO "tables" VALUES(1767225605061,1456074443980800024,1456074465203978349,1,43962.06,2,2,'{"board":1456074481981194296,"news_after":1,"posted_version":2,"drawn_version":2,"chat_version":2,"posts":2,"old_boards":{},"cards":{},"old_cards":{},"unwelcome_cards":[],"hands":{}}','{"table":{"setup":{"game":"lashtan","options":{"variant":"simple"},"pace":"daily","level":"normal","matched":false,"rated":true,"untimed_alone":false,"private":false,"challenge":false,"parent":1456074456815370278,"locale":"en-US","tournament":1799087051720,"rematch_of":null,"start":null},"server":1456074443980800024,"channel":1456074465203978349,"id":1767225605061,"version":2,"players":[{"person":[1456074443980800030,"Cy","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":738.06,"version":1,"played":0,"reminded":false,"reopened":0},"previous_turn":null,"pinged_version":1,"late":false,"misses":0,"own_turns":1,"missed_turns":0,"rating":null},{"person":[1456074443980800031,"Di","en-US"],"level":null,"substitute":false,"forfeited":false,"turn":{"began":762.06,"version":2,"played":1,"reminded":false,"reopened":0},"previous_turn":null,"pinged_version":2,"late":false,"misses":0,"own_turns":0,"missed_turns":0,"rating":null}],"guests":[],"past_holders":[],"end_proposal":null,"seat_proposal":null,"ending":null,"assisted":false,"decision":913461695,"news":[{"version":1,"kind":"began","seat":0,"undone":null},{"version":2,"number":1,"actor":"person","at":762.06,"price":null}],"board_version":2,"clock":{"now":762.06,"active_at":762.06,"behind":0.0,"suspended":false},"auction":null},"match":{"seed":"f08ca03bb3b6156ed8fbb689d066a8bc","position":{"season":1,"phase":"sow","ships":{"A1":"rryyggbb","A2":"rryyggbb","A3":"rryyggbb","B1":"rryyggbb","B2":"rryyggbb","B3":"rryyggbb"},"chests":{"A":"","B":""},"castle":"","laid_up":[],"leases":{},"castle_lease":null,"waiting_for":["A"],"winners":[],"lots":{},"bid":null,"agreed":[],"passed":[],"castle_took":0,"last_tenants":[]},"lines":["A sow A2 bggyrbyr"],"played":1}}',0);
CREATE TABLE tournament_people (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    person INTEGER NOT NULL,
    PRIMARY KEY (tournament, person)
) STRICT, WITHOUT ROWID;
INSERT INTO "tournament_people" VALUES(1799087051720,1456074443980800028);
INSERT INTO "tournament_people" VALUES(1799087051720,1456074443980800029);
INSERT INTO "tournament_people" VALUES(1799087051720,1456074443980800030);
INSERT INTO "tournament_people" VALUES(1799087051720,1456074443980800031);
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
INSERT INTO "tournaments" VALUES(1799087051720,1456074443980800024,1456074456815370278,1,19,19,'{"message":1456074469146624000,"old":[],"posts":3,"edition":2,"digest":"3660d7176dc1e536e8dd"}','{"id":1799087051720,"server":1456074443980800024,"channel":1456074456815370278,"locale":"en-US","version":19,"opened_at":726.06,"name":"","game_name":"lashtan","options":{"variant":"simple"},"format":"swiss","table_size":2,"pace":"daily","organiser":1456074443980800028,"seed":"b3be381794b64a7e0267fef31e066ca8","length":3,"stage":"playing","entrants":[{"person":[1456074443980800029,"Bo","en-US"]},{"person":[1456074443980800031,"Di","en-US"]},{"person":[1456074443980800030,"Cy","en-US"]},{"person":[1456074443980800028,"Ada","en-US"]}],"rounds":[{"matches":[{"number":1,"seats":[0,2],"places":[1,2],"channel":1456074456815370287,"table":1767225603064},{"number":2,"seats":[1,3],"places":[1,2],"channel":1456074456815370289,"table":1767225603065}]},{"matches":[{"number":1,"seats":[3,0],"places":[1,2],"channel":1456074465203978347,"table":1767225605060},{"number":2,"seats":[2,1],"channel":1456074465203978349,"table":1767225605061}]}]}');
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
INSERT INTO "sqlite_sequence" VALUES('tables',1767225605061);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1799087051720);
COMMIT;
PRAGMA user_version = 5;
