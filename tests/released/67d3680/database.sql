BEGIN TRANSACTION;
CREATE TABLE "accounts" (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	recovery_hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	feed_seq BIGINT DEFAULT '0' NOT NULL, 
	has_webhooks BOOLEAN DEFAULT 0 NOT NULL, 
	vacation_until BIGINT, 
	email TEXT, 
	email_confirmed BOOLEAN DEFAULT 0 NOT NULL, 
	email_code TEXT, 
	CONSTRAINT pk_accounts PRIMARY KEY (id), 
	CONSTRAINT uq_accounts_recovery_hash UNIQUE (recovery_hash)
)
 WITHOUT ROWID

;
INSERT INTO "accounts" VALUES('2hnynb6qf2rmkh5a1y6q','Bo','a35a4c0d6d5169a03f30604fd514498733831e7e92ab4b74231bb71a66b64135',1798191180585411,64,0,1799400784477889,NULL,0,NULL);
INSERT INTO "accounts" VALUES('4sxrg5cp7tbypqgxwt1b','Ada','059eb7f3a4e3df145a42f6aa23876eac4e32388e2290eb2adba7f376809f1d63',1798191180401937,73,0,NULL,'ada@example.org',1,'dytsnk7mgsg7gxh6hvva');
INSERT INTO "accounts" VALUES('4zr1hz90xyk9p7vjb91c','Cy','c77d03ae041a256213341a783ede716db2cfeb4ecfffab014a6073a3d67abf2e',1798191180590743,6,1,NULL,NULL,0,NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE deliveries (
	id TEXT NOT NULL, 
	webhook_id TEXT NOT NULL, 
	feed_seq BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	status TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	last_result TEXT, 
	CONSTRAINT pk_deliveries PRIMARY KEY (id), 
	CONSTRAINT fk_deliveries_webhook_id FOREIGN KEY(webhook_id) REFERENCES webhooks (id)
)
 WITHOUT ROWID

;
INSERT INTO "deliveries" VALUES('5rpzse9mghb78jgt3hex','p7jx5adav5cdqy5548mh',5,1798191185764029,'pending',0,NULL);
INSERT INTO "deliveries" VALUES('cf1w2sb5z4c9s186r2pn','p7jx5adav5cdqy5548mh',2,1798191180796487,'delivered',1,'HTTP 204');
INSERT INTO "deliveries" VALUES('d550y7czkwmd37kgv87w','p7jx5adav5cdqy5548mh',1,1798191180796487,'delivered',1,'HTTP 204');
INSERT INTO "deliveries" VALUES('deawpge5he4gnf4ga2ty','p7jx5adav5cdqy5548mh',4,1798191184452761,'delivered',1,'HTTP 204');
INSERT INTO "deliveries" VALUES('f0s1wh6kf4rr9vgmz392','p7jx5adav5cdqy5548mh',6,1798191185764029,'pending',0,NULL);
INSERT INTO "deliveries" VALUES('hckg0xxm1d1rt66h3rc0','p7jx5adav5cdqy5548mh',3,1798191184452761,'delivered',1,'HTTP 204');
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (game_id, seq), 
	CONSTRAINT fk_events_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('105adqxrdavt2xmtnpx6',1,'{"seq":1,"time":"2026-12-25T09:33:02.399Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"257f5f281ceac58c959ebe053dc0052073d9e6fc2673f117b46e64811dcc9639","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('105adqxrdavt2xmtnpx6',2,'{"seq":2,"time":"2026-12-25T09:33:02.403Z","type":"ended","status":"aborted","end_reason":null,"winner":null,"ranks":[null,null],"cause":"cancelled"}');
INSERT INTO "events" VALUES('1nvn4mtxvat436g11s0j',1,'{"seq":1,"time":"2026-12-25T09:33:02.410Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":2,"on_timeout":"resign"},"commitment":"778b8dc9f472fe6bb95eaf7e6520b9e827fa72fdf825dafb73a6336f79d5b861","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('1nvn4mtxvat436g11s0j',2,'{"seq":2,"time":"2026-12-25T09:33:02.413Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('1nvn4mtxvat436g11s0j',3,'{"seq":3,"time":"2026-12-25T09:33:02.413Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('1nvn4mtxvat436g11s0j',4,'{"seq":4,"time":"2026-12-25T09:33:04.427Z","type":"timeout","turn":0,"seat":1,"outcome":"resign"}');
INSERT INTO "events" VALUES('1nvn4mtxvat436g11s0j',5,'{"seq":5,"time":"2026-12-25T09:33:04.427Z","type":"action","turn":0,"seat":1,"action":{"type":"resign","seat":1},"cost":0,"points_left":0,"turn_ended":"resignation","automatic":true}');
INSERT INTO "events" VALUES('1nvn4mtxvat436g11s0j',6,'{"seq":6,"time":"2026-12-25T09:33:04.427Z","type":"ended","status":"aborted","end_reason":null,"winner":null,"ranks":[null,null]}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',1,'{"seq":1,"time":"2026-12-25T09:33:01.522Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"c1ba7fe362da6204a8e4d67e612b3d5813a3c4a49fbce8d1825f3d0f0aa7c688","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',2,'{"seq":2,"time":"2026-12-25T09:33:01.526Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',3,'{"seq":3,"time":"2026-12-25T09:33:01.526Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',4,'{"seq":4,"time":"2026-12-25T09:33:01.532Z","type":"action","turn":0,"seat":1,"action":{"type":"choose_start","at":"c1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',5,'{"seq":5,"time":"2026-12-25T09:33:01.537Z","type":"action","turn":0,"seat":0,"action":{"type":"choose_start","at":"g1"},"cost":0,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',6,'{"seq":6,"time":"2026-12-25T09:33:01.542Z","type":"action","turn":1,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',7,'{"seq":7,"time":"2026-12-25T09:33:01.547Z","type":"action","turn":1,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":3,"turn_ended":null,"card":"straight"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',8,'{"seq":8,"time":"2026-12-25T09:33:01.551Z","type":"action","turn":1,"seat":0,"action":{"type":"place_tunnel","at":"a2","open":"NS"},"cost":1,"points_left":2,"turn_ended":null}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',9,'{"seq":9,"time":"2026-12-25T09:33:01.556Z","type":"action","turn":1,"seat":0,"action":{"type":"move_tunnel","from":"a2","to":"g2","open":"NS"},"cost":1,"points_left":1,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',10,'{"seq":10,"time":"2026-12-25T09:33:01.560Z","type":"action","turn":1,"seat":0,"action":{"type":"move_tunnel","from":"g2","to":"f1","open":"EW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NS"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',11,'{"seq":11,"time":"2026-12-25T09:33:01.564Z","type":"action","turn":2,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',12,'{"seq":12,"time":"2026-12-25T09:33:01.569Z","type":"action","turn":2,"seat":1,"action":{"type":"rotate","at":"f1","open":"NS"},"cost":1,"points_left":1,"turn_ended":null,"was":"EW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',13,'{"seq":13,"time":"2026-12-25T09:33:01.577Z","type":"action","turn":2,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"straight"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',14,'{"seq":14,"time":"2026-12-25T09:33:01.582Z","type":"action","turn":2,"seat":1,"action":{"type":"place_tunnel","at":"a2","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',15,'{"seq":15,"time":"2026-12-25T09:33:01.587Z","type":"action","turn":3,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',16,'{"seq":16,"time":"2026-12-25T09:33:01.592Z","type":"action","turn":3,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":3,"turn_ended":null,"card":"danger"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',17,'{"seq":17,"time":"2026-12-25T09:33:01.597Z","type":"action","turn":3,"seat":0,"action":{"type":"place_danger","at":"e5"},"cost":3,"points_left":0,"turn_ended":"danger"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',18,'{"seq":18,"time":"2026-12-25T09:33:01.602Z","type":"action","turn":4,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',19,'{"seq":19,"time":"2026-12-25T09:33:01.606Z","type":"action","turn":4,"seat":1,"action":{"type":"move_tunnel","from":"f1","to":"a3","open":"NS"},"cost":1,"points_left":2,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',20,'{"seq":20,"time":"2026-12-25T09:33:01.611Z","type":"action","turn":4,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":2,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',21,'{"seq":21,"time":"2026-12-25T09:33:01.616Z","type":"action","turn":4,"seat":1,"action":{"type":"place_tunnel","at":"f1","open":"NE"},"cost":1,"points_left":1,"turn_ended":null}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',22,'{"seq":22,"time":"2026-12-25T09:33:01.621Z","type":"action","turn":4,"seat":1,"action":{"type":"move_tunnel","from":"a3","to":"f2","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NS"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',23,'{"seq":23,"time":"2026-12-25T09:33:01.626Z","type":"action","turn":5,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',24,'{"seq":24,"time":"2026-12-25T09:33:01.632Z","type":"action","turn":5,"seat":0,"action":{"type":"move_tunnel","from":"a2","to":"e2","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NS"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',25,'{"seq":25,"time":"2026-12-25T09:33:01.636Z","type":"action","turn":6,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',26,'{"seq":26,"time":"2026-12-25T09:33:01.647Z","type":"action","turn":6,"seat":1,"action":{"type":"rotate","at":"f1","open":"NW"},"cost":1,"points_left":1,"turn_ended":null,"was":"NE"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',27,'{"seq":27,"time":"2026-12-25T09:33:01.652Z","type":"action","turn":6,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"tee"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',28,'{"seq":28,"time":"2026-12-25T09:33:01.658Z","type":"action","turn":6,"seat":1,"action":{"type":"place_tunnel","at":"a2","open":"NES"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',29,'{"seq":29,"time":"2026-12-25T09:33:01.662Z","type":"action","turn":7,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',30,'{"seq":30,"time":"2026-12-25T09:33:01.668Z","type":"action","turn":7,"seat":0,"action":{"type":"move_tunnel","from":"f1","to":"g2","open":"ES"},"cost":1,"points_left":1,"turn_ended":null,"was":"NW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',31,'{"seq":31,"time":"2026-12-25T09:33:01.673Z","type":"action","turn":7,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',32,'{"seq":32,"time":"2026-12-25T09:33:01.677Z","type":"action","turn":7,"seat":0,"action":{"type":"place_tunnel","at":"d1","open":"SW"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',33,'{"seq":33,"time":"2026-12-25T09:33:01.682Z","type":"action","turn":8,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',34,'{"seq":34,"time":"2026-12-25T09:33:01.688Z","type":"action","turn":8,"seat":1,"action":{"type":"move_tunnel","from":"a2","to":"f3","open":"ESW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NES"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',35,'{"seq":35,"time":"2026-12-25T09:33:01.693Z","type":"action","turn":9,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',36,'{"seq":36,"time":"2026-12-25T09:33:01.699Z","type":"action","turn":9,"seat":0,"action":{"type":"move_tunnel","from":"e2","to":"f1","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NS"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',37,'{"seq":37,"time":"2026-12-25T09:33:01.703Z","type":"action","turn":10,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',38,'{"seq":38,"time":"2026-12-25T09:33:01.709Z","type":"action","turn":10,"seat":1,"action":{"type":"move_tunnel","from":"d1","to":"e3","open":"NE"},"cost":1,"points_left":2,"turn_ended":null,"was":"SW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',39,'{"seq":39,"time":"2026-12-25T09:33:01.716Z","type":"action","turn":10,"seat":1,"action":{"type":"move_tunnel","from":"f2","to":"b1","open":"EW"},"cost":1,"points_left":1,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',40,'{"seq":40,"time":"2026-12-25T09:33:01.721Z","type":"action","turn":10,"seat":1,"action":{"type":"move_tunnel","from":"e3","to":"f2","open":"ES"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NE"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',41,'{"seq":41,"time":"2026-12-25T09:33:01.725Z","type":"action","turn":11,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',42,'{"seq":42,"time":"2026-12-25T09:33:01.730Z","type":"action","turn":11,"seat":0,"action":{"type":"move_tunnel","from":"f1","to":"d1","open":"EW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NS"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',43,'{"seq":43,"time":"2026-12-25T09:33:01.734Z","type":"action","turn":12,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',44,'{"seq":44,"time":"2026-12-25T09:33:01.739Z","type":"action","turn":12,"seat":1,"action":{"type":"move_tunnel","from":"f2","to":"e2","open":"SW"},"cost":1,"points_left":1,"turn_ended":null,"was":"ES"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',45,'{"seq":45,"time":"2026-12-25T09:33:01.744Z","type":"action","turn":12,"seat":1,"action":{"type":"move_tunnel","from":"g2","to":"g3","open":"SW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"ES"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',46,'{"seq":46,"time":"2026-12-25T09:33:01.749Z","type":"action","turn":13,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',47,'{"seq":47,"time":"2026-12-25T09:33:01.754Z","type":"action","turn":13,"seat":0,"action":{"type":"rotate","at":"d1","open":"NS"},"cost":1,"points_left":2,"turn_ended":null,"was":"EW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',48,'{"seq":48,"time":"2026-12-25T09:33:01.759Z","type":"action","turn":13,"seat":0,"action":{"type":"move_tunnel","from":"b1","to":"g2","open":"NS"},"cost":1,"points_left":1,"turn_ended":null,"was":"EW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',49,'{"seq":49,"time":"2026-12-25T09:33:01.763Z","type":"action","turn":13,"seat":0,"action":{"type":"move_tunnel","from":"f3","to":"f1","open":"NSW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"ESW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',50,'{"seq":50,"time":"2026-12-25T09:33:01.769Z","type":"action","turn":14,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',51,'{"seq":51,"time":"2026-12-25T09:33:01.774Z","type":"action","turn":14,"seat":1,"action":{"type":"move_danger","from":"e5","to":"d3"},"cost":2,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',52,'{"seq":52,"time":"2026-12-25T09:33:01.778Z","type":"action","turn":15,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',53,'{"seq":53,"time":"2026-12-25T09:33:01.782Z","type":"action","turn":15,"seat":0,"action":{"type":"move_tunnel","from":"d1","to":"d2","open":"EW"},"cost":1,"points_left":1,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',54,'{"seq":54,"time":"2026-12-25T09:33:01.787Z","type":"action","turn":15,"seat":0,"action":{"type":"move_tunnel","from":"f1","to":"c2","open":"NES"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NSW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',55,'{"seq":55,"time":"2026-12-25T09:33:01.792Z","type":"action","turn":16,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',56,'{"seq":56,"time":"2026-12-25T09:33:01.796Z","type":"action","turn":16,"seat":1,"action":{"type":"move_tunnel","from":"g2","to":"a2","open":"NS"},"cost":1,"points_left":2,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',57,'{"seq":57,"time":"2026-12-25T09:33:01.801Z","type":"action","turn":16,"seat":1,"action":{"type":"move_tunnel","from":"g3","to":"d1","open":"NW"},"cost":1,"points_left":1,"turn_ended":null,"was":"SW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',58,'{"seq":58,"time":"2026-12-25T09:33:01.806Z","type":"action","turn":16,"seat":1,"action":{"type":"move_tunnel","from":"a2","to":"b1","open":"EW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NS"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',59,'{"seq":59,"time":"2026-12-25T09:33:01.810Z","type":"action","turn":17,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',60,'{"seq":60,"time":"2026-12-25T09:33:01.814Z","type":"action","turn":17,"seat":0,"action":{"type":"move_tunnel","from":"c2","to":"f1","open":"NEW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NES"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',61,'{"seq":61,"time":"2026-12-25T09:33:01.818Z","type":"action","turn":18,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',62,'{"seq":62,"time":"2026-12-25T09:33:01.823Z","type":"action","turn":18,"seat":1,"action":{"type":"move_tunnel","from":"e2","to":"a2","open":"ES"},"cost":1,"points_left":1,"turn_ended":null,"was":"SW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',63,'{"seq":63,"time":"2026-12-25T09:33:01.827Z","type":"action","turn":18,"seat":1,"action":{"type":"move_tunnel","from":"b1","to":"e2","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent","was":"EW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',64,'{"seq":64,"time":"2026-12-25T09:33:01.831Z","type":"action","turn":19,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',65,'{"seq":65,"time":"2026-12-25T09:33:01.835Z","type":"action","turn":19,"seat":0,"action":{"type":"move_tunnel","from":"d2","to":"b1","open":"EW"},"cost":1,"points_left":2,"turn_ended":null,"was":"EW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',66,'{"seq":66,"time":"2026-12-25T09:33:01.840Z","type":"action","turn":19,"seat":0,"action":{"type":"move_danger","from":"d3","to":"f2"},"cost":2,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',67,'{"seq":67,"time":"2026-12-25T09:33:01.844Z","type":"action","turn":20,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',68,'{"seq":68,"time":"2026-12-25T09:33:01.848Z","type":"action","turn":20,"seat":1,"action":{"type":"move_tunnel","from":"d1","to":"g2","open":"ES"},"cost":1,"points_left":2,"turn_ended":null,"was":"NW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',69,'{"seq":69,"time":"2026-12-25T09:33:01.853Z","type":"action","turn":20,"seat":1,"action":{"type":"move_tunnel","from":"g2","to":"d1","open":"SW"},"cost":1,"points_left":1,"turn_ended":null,"was":"ES"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',70,'{"seq":70,"time":"2026-12-25T09:33:01.857Z","type":"action","turn":20,"seat":1,"action":{"type":"rotate","at":"f1","open":"NSW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NEW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',71,'{"seq":71,"time":"2026-12-25T09:33:01.862Z","type":"action","turn":21,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',72,'{"seq":72,"time":"2026-12-25T09:33:01.866Z","type":"action","turn":21,"seat":0,"action":{"type":"move_tunnel","from":"f1","to":"g2","open":"NSW"},"cost":1,"points_left":2,"turn_ended":null,"was":"NSW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',73,'{"seq":73,"time":"2026-12-25T09:33:01.871Z","type":"action","turn":21,"seat":0,"action":{"type":"move_tunnel","from":"a2","to":"c2","open":"SW"},"cost":1,"points_left":1,"turn_ended":null,"was":"ES"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',74,'{"seq":74,"time":"2026-12-25T09:33:01.876Z","type":"action","turn":21,"seat":0,"action":{"type":"rotate","at":"d1","open":"NE"},"cost":1,"points_left":0,"turn_ended":"spent","was":"SW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',75,'{"seq":75,"time":"2026-12-25T09:33:01.880Z","type":"action","turn":22,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',76,'{"seq":76,"time":"2026-12-25T09:33:01.884Z","type":"action","turn":22,"seat":1,"action":{"type":"move_tunnel","from":"e2","to":"d2","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NS"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',77,'{"seq":77,"time":"2026-12-25T09:33:01.888Z","type":"action","turn":23,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',78,'{"seq":78,"time":"2026-12-25T09:33:01.893Z","type":"action","turn":23,"seat":0,"action":{"type":"move_danger","from":"f2","to":"c3"},"cost":2,"points_left":1,"turn_ended":null}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',79,'{"seq":79,"time":"2026-12-25T09:33:01.898Z","type":"action","turn":23,"seat":0,"action":{"type":"move_tunnel","from":"g2","to":"a2","open":"ESW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NSW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',80,'{"seq":80,"time":"2026-12-25T09:33:01.902Z","type":"action","turn":24,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',81,'{"seq":81,"time":"2026-12-25T09:33:01.908Z","type":"action","turn":24,"seat":1,"action":{"type":"move_tunnel","from":"d1","to":"b2","open":"SW"},"cost":1,"points_left":1,"turn_ended":null,"was":"NE"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',82,'{"seq":82,"time":"2026-12-25T09:33:01.913Z","type":"action","turn":24,"seat":1,"action":{"type":"move_tunnel","from":"d2","to":"d1","open":"EW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NS"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',83,'{"seq":83,"time":"2026-12-25T09:33:01.916Z","type":"action","turn":25,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',84,'{"seq":84,"time":"2026-12-25T09:33:01.921Z","type":"action","turn":25,"seat":0,"action":{"type":"move_tunnel","from":"c2","to":"e2","open":"SW"},"cost":1,"points_left":2,"turn_ended":null,"was":"SW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',85,'{"seq":85,"time":"2026-12-25T09:33:01.925Z","type":"action","turn":25,"seat":0,"action":{"type":"rotate","at":"b2","open":"NE"},"cost":1,"points_left":1,"turn_ended":null,"was":"SW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',86,'{"seq":86,"time":"2026-12-25T09:33:01.930Z","type":"action","turn":25,"seat":0,"action":{"type":"move_tunnel","from":"a2","to":"d2","open":"NES"},"cost":1,"points_left":0,"turn_ended":"spent","was":"ESW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',87,'{"seq":87,"time":"2026-12-25T09:33:01.935Z","type":"action","turn":26,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',88,'{"seq":88,"time":"2026-12-25T09:33:01.940Z","type":"action","turn":26,"seat":1,"action":{"type":"move_danger","from":"c3","to":"d5"},"cost":2,"points_left":1,"turn_ended":null}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',89,'{"seq":89,"time":"2026-12-25T09:33:01.945Z","type":"action","turn":26,"seat":1,"action":{"type":"rotate","at":"e2","open":"ES"},"cost":1,"points_left":0,"turn_ended":"spent","was":"SW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',90,'{"seq":90,"time":"2026-12-25T09:33:01.949Z","type":"action","turn":27,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',91,'{"seq":91,"time":"2026-12-25T09:33:01.954Z","type":"action","turn":27,"seat":0,"action":{"type":"rotate","at":"b1","open":"NS"},"cost":1,"points_left":1,"turn_ended":null,"was":"EW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',92,'{"seq":92,"time":"2026-12-25T09:33:01.959Z","type":"action","turn":27,"seat":0,"action":{"type":"move_tunnel","from":"b2","to":"d3","open":"SW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NE"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',93,'{"seq":93,"time":"2026-12-25T09:33:01.964Z","type":"action","turn":28,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',94,'{"seq":94,"time":"2026-12-25T09:33:01.969Z","type":"action","turn":28,"seat":1,"action":{"type":"move_tunnel","from":"b1","to":"g2","open":"NS"},"cost":1,"points_left":2,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',95,'{"seq":95,"time":"2026-12-25T09:33:01.974Z","type":"action","turn":28,"seat":1,"action":{"type":"move_tunnel","from":"d2","to":"c3","open":"NEW"},"cost":1,"points_left":1,"turn_ended":null,"was":"NES"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',96,'{"seq":96,"time":"2026-12-25T09:33:01.979Z","type":"action","turn":28,"seat":1,"action":{"type":"move_tunnel","from":"e2","to":"a2","open":"SW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"ES"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',97,'{"seq":97,"time":"2026-12-25T09:33:01.983Z","type":"action","turn":29,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',98,'{"seq":98,"time":"2026-12-25T09:33:01.988Z","type":"action","turn":29,"seat":0,"action":{"type":"move_tunnel","from":"d3","to":"f1","open":"NE"},"cost":1,"points_left":0,"turn_ended":"spent","was":"SW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',99,'{"seq":99,"time":"2026-12-25T09:33:01.993Z","type":"action","turn":30,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',100,'{"seq":100,"time":"2026-12-25T09:33:01.998Z","type":"action","turn":30,"seat":1,"action":{"type":"move_tunnel","from":"d1","to":"g3","open":"NS"},"cost":1,"points_left":1,"turn_ended":null,"was":"EW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',101,'{"seq":101,"time":"2026-12-25T09:33:02.003Z","type":"action","turn":30,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',102,'{"seq":102,"time":"2026-12-25T09:33:02.007Z","type":"action","turn":30,"seat":1,"action":{"type":"place_tunnel","at":"d3","open":"SW"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',103,'{"seq":103,"time":"2026-12-25T09:33:02.011Z","type":"action","turn":31,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',104,'{"seq":104,"time":"2026-12-25T09:33:02.017Z","type":"action","turn":31,"seat":0,"action":{"type":"move_tunnel","from":"a2","to":"g4","open":"ES"},"cost":1,"points_left":2,"turn_ended":null,"was":"SW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',105,'{"seq":105,"time":"2026-12-25T09:33:02.024Z","type":"action","turn":31,"seat":0,"action":{"type":"move_tunnel","from":"g4","to":"b1","open":"NE"},"cost":1,"points_left":1,"turn_ended":null,"was":"ES"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',106,'{"seq":106,"time":"2026-12-25T09:33:02.029Z","type":"action","turn":31,"seat":0,"action":{"type":"move_tunnel","from":"f1","to":"d2","open":"NW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NE"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',107,'{"seq":107,"time":"2026-12-25T09:33:02.033Z","type":"action","turn":32,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',108,'{"seq":108,"time":"2026-12-25T09:33:02.039Z","type":"action","turn":32,"seat":1,"action":{"type":"move_tunnel","from":"d3","to":"f1","open":"NE"},"cost":1,"points_left":0,"turn_ended":"spent","was":"SW"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',109,'{"seq":109,"time":"2026-12-25T09:33:02.044Z","type":"action","turn":33,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',110,'{"seq":110,"time":"2026-12-25T09:33:02.050Z","type":"action","turn":33,"seat":0,"action":{"type":"move_tunnel","from":"g2","to":"f2","open":"NS"},"cost":1,"points_left":2,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('24sz1mdhtrc5gphsmfzr',111,'{"seq":111,"time":"2026-12-25T09:33:02.056Z","type":"action","turn":33,"seat":0,"action":{"type":"move_tunnel","from":"c3","to":"f3","open":"ESW"},"cost":1,"points_left":1,"turn_ended":null,"was":"NEW"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',1,'{"seq":1,"time":"2026-12-25T09:33:02.059Z","type":"created","visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"8032acf44ea6403c3748bdfa3ced12fa3c928fc5860daa6e96db11d777e5d0ee","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',2,'{"seq":2,"time":"2026-12-25T09:33:02.062Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',3,'{"seq":3,"time":"2026-12-25T09:33:02.062Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',4,'{"seq":4,"time":"2026-12-25T09:33:02.069Z","type":"action","turn":0,"seat":1,"action":{"type":"choose_start","at":"c1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',5,'{"seq":5,"time":"2026-12-25T09:33:02.074Z","type":"action","turn":0,"seat":0,"action":{"type":"choose_start","at":"g1"},"cost":0,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',6,'{"seq":6,"time":"2026-12-25T09:33:02.078Z","type":"action","turn":1,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',7,'{"seq":7,"time":"2026-12-25T09:33:02.082Z","type":"action","turn":1,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":2,"turn_ended":null,"card":"straight"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',8,'{"seq":8,"time":"2026-12-25T09:33:02.092Z","type":"action","turn":1,"seat":0,"action":{"type":"place_tunnel","at":"g2","open":"NS"},"cost":1,"points_left":1,"turn_ended":null}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',9,'{"seq":9,"time":"2026-12-25T09:33:02.098Z","type":"action","turn":1,"seat":0,"action":{"type":"run","to":"g2"},"cost":1,"points_left":0,"turn_ended":"spent","from":"g1"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',10,'{"seq":10,"time":"2026-12-25T09:33:02.102Z","type":"action","turn":2,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',11,'{"seq":11,"time":"2026-12-25T09:33:02.106Z","type":"action","turn":2,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"tee"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',12,'{"seq":12,"time":"2026-12-25T09:33:02.122Z","type":"action","turn":2,"seat":1,"action":{"type":"place_tunnel","at":"c2","open":"NSW"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',13,'{"seq":13,"time":"2026-12-25T09:33:02.126Z","type":"action","turn":3,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',14,'{"seq":14,"time":"2026-12-25T09:33:02.133Z","type":"action","turn":3,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":3,"turn_ended":null,"card":"straight"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',15,'{"seq":15,"time":"2026-12-25T09:33:02.140Z","type":"action","turn":3,"seat":0,"action":{"type":"place_tunnel","at":"g3","open":"NS"},"cost":1,"points_left":2,"turn_ended":null}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',16,'{"seq":16,"time":"2026-12-25T09:33:02.151Z","type":"action","turn":3,"seat":0,"action":{"type":"run","to":"g3"},"cost":1,"points_left":1,"turn_ended":null,"from":"g2"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',17,'{"seq":17,"time":"2026-12-25T09:33:02.160Z","type":"action","turn":3,"seat":0,"action":{"type":"move_tunnel","from":"g2","to":"g4","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NS"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',18,'{"seq":18,"time":"2026-12-25T09:33:02.165Z","type":"action","turn":4,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',19,'{"seq":19,"time":"2026-12-25T09:33:02.178Z","type":"action","turn":4,"seat":1,"action":{"type":"run","to":"c2"},"cost":1,"points_left":1,"turn_ended":null,"from":"c1"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',20,'{"seq":20,"time":"2026-12-25T09:33:02.186Z","type":"action","turn":4,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',21,'{"seq":21,"time":"2026-12-25T09:33:02.204Z","type":"action","turn":4,"seat":1,"action":{"type":"place_tunnel","at":"c3","open":"SW"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',22,'{"seq":22,"time":"2026-12-25T09:33:02.209Z","type":"action","turn":5,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',23,'{"seq":23,"time":"2026-12-25T09:33:02.218Z","type":"action","turn":5,"seat":0,"action":{"type":"run","to":"g4"},"cost":1,"points_left":0,"turn_ended":"spent","from":"g3"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',24,'{"seq":24,"time":"2026-12-25T09:33:02.224Z","type":"action","turn":6,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',25,'{"seq":25,"time":"2026-12-25T09:33:02.236Z","type":"action","turn":6,"seat":1,"action":{"type":"run","to":"c3"},"cost":1,"points_left":1,"turn_ended":null,"from":"c2"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',26,'{"seq":26,"time":"2026-12-25T09:33:02.248Z","type":"action","turn":6,"seat":1,"action":{"type":"move_tunnel","from":"c2","to":"b3","open":"NEW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NSW"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',27,'{"seq":27,"time":"2026-12-25T09:33:02.254Z","type":"action","turn":7,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',28,'{"seq":28,"time":"2026-12-25T09:33:02.264Z","type":"action","turn":7,"seat":0,"action":{"type":"move_tunnel","from":"g3","to":"g5","open":"NS"},"cost":1,"points_left":1,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',29,'{"seq":29,"time":"2026-12-25T09:33:02.271Z","type":"action","turn":7,"seat":0,"action":{"type":"run","to":"g5"},"cost":1,"points_left":0,"turn_ended":"spent","from":"g4"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',30,'{"seq":30,"time":"2026-12-25T09:33:02.276Z","type":"action","turn":8,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',31,'{"seq":31,"time":"2026-12-25T09:33:02.288Z","type":"action","turn":8,"seat":1,"action":{"type":"run","to":"b3"},"cost":1,"points_left":2,"turn_ended":null,"from":"c3"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',32,'{"seq":32,"time":"2026-12-25T09:33:02.306Z","type":"action","turn":8,"seat":1,"action":{"type":"move_tunnel","from":"g4","to":"b4","open":"NS"},"cost":1,"points_left":1,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',33,'{"seq":33,"time":"2026-12-25T09:33:02.316Z","type":"action","turn":8,"seat":1,"action":{"type":"run","to":"b4"},"cost":1,"points_left":0,"turn_ended":"spent","from":"b3"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',34,'{"seq":34,"time":"2026-12-25T09:33:02.321Z","type":"action","turn":9,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',35,'{"seq":35,"time":"2026-12-25T09:33:02.329Z","type":"action","turn":9,"seat":0,"action":{"type":"move_tunnel","from":"b3","to":"g6","open":"NSW"},"cost":1,"points_left":1,"turn_ended":null,"was":"NEW"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',36,'{"seq":36,"time":"2026-12-25T09:33:02.341Z","type":"action","turn":9,"seat":0,"action":{"type":"run","to":"g6"},"cost":1,"points_left":0,"turn_ended":"spent","from":"g5"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',37,'{"seq":37,"time":"2026-12-25T09:33:02.347Z","type":"action","turn":10,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',38,'{"seq":38,"time":"2026-12-25T09:33:02.359Z","type":"action","turn":10,"seat":1,"action":{"type":"move_tunnel","from":"g5","to":"b5","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NS"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',39,'{"seq":39,"time":"2026-12-25T09:33:02.366Z","type":"action","turn":11,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',40,'{"seq":40,"time":"2026-12-25T09:33:02.374Z","type":"action","turn":11,"seat":0,"action":{"type":"move_tunnel","from":"c3","to":"g7","open":"SW"},"cost":1,"points_left":2,"turn_ended":null,"was":"SW"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',41,'{"seq":41,"time":"2026-12-25T09:33:02.381Z","type":"action","turn":11,"seat":0,"action":{"type":"run","to":"g7"},"cost":1,"points_left":1,"turn_ended":null,"from":"g6"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',42,'{"seq":42,"time":"2026-12-25T09:33:02.387Z","type":"action","turn":11,"seat":0,"action":{"type":"run","to":"f7"},"cost":1,"points_left":0,"turn_ended":"arrival","from":"g7"}');
INSERT INTO "events" VALUES('2qcnh0g4a5bkvnzv8vnc',43,'{"seq":43,"time":"2026-12-25T09:33:02.387Z","type":"ended","status":"finished","end_reason":"arrival","winner":0,"ranks":[1,null]}');
INSERT INTO "events" VALUES('4jpg0tewzh2527kme030',1,'{"seq":1,"time":"2026-12-25T09:33:05.768Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"35909ad2ca6dd6d4d3bb5877dc63b20ce548b422992db8232a03bdb47093b87b","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('4jpg0tewzh2527kme030',2,'{"seq":2,"time":"2026-12-25T09:33:05.773Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('4jpg0tewzh2527kme030',3,'{"seq":3,"time":"2026-12-25T09:33:05.773Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('4jpg0tewzh2527kme030',4,'{"seq":4,"time":"2026-12-25T09:33:05.778Z","type":"action","turn":0,"seat":1,"action":{"type":"choose_start","at":"c1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('4jpg0tewzh2527kme030',5,'{"seq":5,"time":"2026-12-25T09:33:05.781Z","type":"action","turn":0,"seat":0,"action":{"type":"resign","seat":0},"cost":0,"points_left":0,"turn_ended":"resignation"}');
INSERT INTO "events" VALUES('4jpg0tewzh2527kme030',6,'{"seq":6,"time":"2026-12-25T09:33:05.781Z","type":"ended","status":"aborted","end_reason":null,"winner":null,"ranks":[null,null]}');
INSERT INTO "events" VALUES('55sgx38gtgr41cf66k5k',1,'{"seq":1,"time":"2026-12-25T09:33:04.469Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":259200,"on_timeout":"bot"},"commitment":"41ae0957bac398fb99daafbfe85815387ade1267c40d9d098379f0a7fc731a29","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('55sgx38gtgr41cf66k5k',2,'{"seq":2,"time":"2026-12-25T09:33:04.472Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('55sgx38gtgr41cf66k5k',3,'{"seq":3,"time":"2026-12-25T09:33:04.472Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('7hd2hdshxmc4g2r3dw93',1,'{"seq":1,"time":"2026-12-25T09:33:02.407Z","type":"created","visibility":"private","board":{"name":null,"rows":["..FF..","......",".#..#.","......","......","S.SS.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"commitment":"b2f0f2bfe09ab9a323c015614167bd6f901f4577d4addb1b1e58bd8cba3bf79b","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('91686ay4kxb3bd6d53xd',1,'{"seq":1,"time":"2026-12-25T09:33:04.448Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":259200,"on_timeout":"bot"},"commitment":"7e0e26cc1c9bce46bc8c5daf14fe56db25d65544d289987cf34dcad9fad4a76e","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('91686ay4kxb3bd6d53xd',2,'{"seq":2,"time":"2026-12-25T09:33:04.452Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('91686ay4kxb3bd6d53xd',3,'{"seq":3,"time":"2026-12-25T09:33:04.452Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('91686ay4kxb3bd6d53xd',4,'{"seq":4,"time":"2026-12-25T09:33:04.460Z","type":"action","turn":0,"seat":1,"action":{"type":"choose_start","at":"c1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('91686ay4kxb3bd6d53xd',5,'{"seq":5,"time":"2026-12-25T09:33:04.466Z","type":"action","turn":0,"seat":0,"action":{"type":"choose_start","at":"g1"},"cost":0,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('a8z7k76j8tezsy5de88s',1,'{"seq":1,"time":"2026-12-25T09:33:05.754Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"3d242144d94a5204f212a696c23dbe377f05eebea3aeef189cc34bc5609febad","seats":[{"kind":"human","colour":"red"},{"kind":"bot","colour":"blue","level":"easy"}]}');
INSERT INTO "events" VALUES('a8z7k76j8tezsy5de88s',2,'{"seq":2,"time":"2026-12-25T09:33:05.754Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('agb2n5616e6bc4kwdz8r',1,'{"seq":1,"time":"2026-12-25T09:33:02.391Z","type":"created","visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"11e6476255c7f1826421ab6832219d5ae622397e156c21815fceb4153a2c8f25","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('bvbwpcpt5015q2s10zm8',1,'{"seq":1,"time":"2026-12-25T09:33:00.756Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"553aa865e8693e87ff48b0e0233924d99eb4fee5fd4b1a3f8940b52793621137","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('bvbwpcpt5015q2s10zm8',2,'{"seq":2,"time":"2026-12-25T09:33:00.759Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('bvbwpcpt5015q2s10zm8',3,'{"seq":3,"time":"2026-12-25T09:33:00.759Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('bvbwpcpt5015q2s10zm8',4,'{"seq":4,"time":"2026-12-25T09:33:00.768Z","type":"action","turn":0,"seat":1,"action":{"type":"choose_start","at":"c1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('bvbwpcpt5015q2s10zm8',5,'{"seq":5,"time":"2026-12-25T09:33:00.776Z","type":"action","turn":0,"seat":0,"action":{"type":"choose_start","at":"g1"},"cost":0,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('bvbwpcpt5015q2s10zm8',6,'{"seq":6,"time":"2026-12-25T09:33:00.782Z","type":"action","turn":1,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('bvbwpcpt5015q2s10zm8',7,'{"seq":7,"time":"2026-12-25T09:33:00.788Z","type":"action","turn":1,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"cross"}');
INSERT INTO "events" VALUES('bvr60cwkfqsdvva7ac9f',1,'{"seq":1,"time":"2026-12-25T09:33:00.733Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"1dd8093e015a2c8b6af1dca0250a614e275d1f022cf3f68ef3a8af644241251a","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('bvr60cwkfqsdvva7ac9f',2,'{"seq":2,"time":"2026-12-25T09:33:00.737Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('bvr60cwkfqsdvva7ac9f',3,'{"seq":3,"time":"2026-12-25T09:33:00.737Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('bvr60cwkfqsdvva7ac9f',4,'{"seq":4,"time":"2026-12-25T09:33:00.744Z","type":"action","turn":0,"seat":1,"action":{"type":"choose_start","at":"c1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('bvr60cwkfqsdvva7ac9f',5,'{"seq":5,"time":"2026-12-25T09:33:00.749Z","type":"action","turn":0,"seat":0,"action":{"type":"choose_start","at":"g1"},"cost":0,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('bvr60cwkfqsdvva7ac9f',6,'{"seq":6,"time":"2026-12-25T09:33:00.753Z","type":"action","turn":1,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('d3h633gwn3gkjs6rys5w',1,'{"seq":1,"time":"2026-12-25T09:33:00.666Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"373268e23bef99a3ae9d162bc7bb36b8f509c437464e288c3c359a4e84da3862","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('d3h633gwn3gkjs6rys5w',2,'{"seq":2,"time":"2026-12-25T09:33:00.683Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('d3h633gwn3gkjs6rys5w',3,'{"seq":3,"time":"2026-12-25T09:33:00.683Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('ez5m3qs5pybgxw1zarsh',1,'{"seq":1,"time":"2026-12-25T09:33:05.764Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"888bbb5b7ea642aa9f2941c6c37155d399bc4116969b51bf3f3e44925a89c4eb","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('ez5m3qs5pybgxw1zarsh',2,'{"seq":2,"time":"2026-12-25T09:33:05.764Z","type":"started","starter":0,"tied":[0,1],"salt":","}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',1,'{"seq":1,"time":"2026-12-25T09:33:01.360Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"expert","finish":"all","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"c798438d10113932f450c8ae5ecfce05239ef5d6fe85e493816817ae7b82176a","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',2,'{"seq":2,"time":"2026-12-25T09:33:01.367Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',3,'{"seq":3,"time":"2026-12-25T09:33:01.367Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',4,'{"seq":4,"time":"2026-12-25T09:33:01.375Z","type":"action","turn":0,"seat":1,"action":{"type":"choose_start","at":"c1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',5,'{"seq":5,"time":"2026-12-25T09:33:01.381Z","type":"action","turn":0,"seat":0,"action":{"type":"choose_start","at":"g1"},"cost":0,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',6,'{"seq":6,"time":"2026-12-25T09:33:01.385Z","type":"action","turn":1,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',7,'{"seq":7,"time":"2026-12-25T09:33:01.390Z","type":"action","turn":1,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":2,"turn_ended":null,"card":"danger"}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',8,'{"seq":8,"time":"2026-12-25T09:33:01.423Z","type":"action","turn":1,"seat":0,"action":{"type":"place_danger","at":"d1"},"cost":2,"points_left":0,"turn_ended":"danger"}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',9,'{"seq":9,"time":"2026-12-25T09:33:01.429Z","type":"action","turn":2,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',10,'{"seq":10,"time":"2026-12-25T09:33:01.434Z","type":"action","turn":2,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"straight"}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',11,'{"seq":11,"time":"2026-12-25T09:33:01.442Z","type":"action","turn":2,"seat":1,"action":{"type":"place_tunnel","at":"c2","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',12,'{"seq":12,"time":"2026-12-25T09:33:01.447Z","type":"action","turn":3,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',13,'{"seq":13,"time":"2026-12-25T09:33:01.469Z","type":"action","turn":3,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":3,"turn_ended":null,"card":"cross"}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',14,'{"seq":14,"time":"2026-12-25T09:33:01.481Z","type":"action","turn":3,"seat":0,"action":{"type":"place_tunnel","at":"g2","open":"NESW"},"cost":1,"points_left":2,"turn_ended":null}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',15,'{"seq":15,"time":"2026-12-25T09:33:01.512Z","type":"action","turn":3,"seat":0,"action":{"type":"run","to":"g2"},"cost":1,"points_left":1,"turn_ended":null,"from":"g1"}');
INSERT INTO "events" VALUES('g9xw2ayqfr9dndgz31sx',16,'{"seq":16,"time":"2026-12-25T09:33:01.518Z","type":"action","turn":3,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":0,"turn_ended":"danger","card":"danger"}');
INSERT INTO "events" VALUES('n0ptaa7z1vpn3666pce0',1,'{"seq":1,"time":"2026-12-25T09:33:00.693Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"2aeb80ce2f6dc1b78916f5fa3c6fd92fea67b06d97cd1c274f1e281d0725d234","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('n0ptaa7z1vpn3666pce0',2,'{"seq":2,"time":"2026-12-25T09:33:00.698Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('n0ptaa7z1vpn3666pce0',3,'{"seq":3,"time":"2026-12-25T09:33:00.698Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('n0ptaa7z1vpn3666pce0',4,'{"seq":4,"time":"2026-12-25T09:33:00.714Z","type":"action","turn":0,"seat":1,"action":{"type":"choose_start","at":"c1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('n0ptaa7z1vpn3666pce0',5,'{"seq":5,"time":"2026-12-25T09:33:00.729Z","type":"action","turn":0,"seat":0,"action":{"type":"choose_start","at":"g1"},"cost":0,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',1,'{"seq":1,"time":"2026-12-25T09:33:00.875Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"expert","finish":"all","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"fc54417ad31acc9f5755a5c9285df5b8d200bb292ff512be7f369937393e6a6a","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',2,'{"seq":2,"time":"2026-12-25T09:33:00.878Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',3,'{"seq":3,"time":"2026-12-25T09:33:00.878Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',4,'{"seq":4,"time":"2026-12-25T09:33:00.884Z","type":"action","turn":0,"seat":1,"action":{"type":"choose_start","at":"c1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',5,'{"seq":5,"time":"2026-12-25T09:33:00.888Z","type":"action","turn":0,"seat":0,"action":{"type":"choose_start","at":"g1"},"cost":0,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',6,'{"seq":6,"time":"2026-12-25T09:33:00.891Z","type":"action","turn":1,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',7,'{"seq":7,"time":"2026-12-25T09:33:00.895Z","type":"action","turn":1,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"straight"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',8,'{"seq":8,"time":"2026-12-25T09:33:00.906Z","type":"action","turn":1,"seat":0,"action":{"type":"place_tunnel","at":"g2","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',9,'{"seq":9,"time":"2026-12-25T09:33:00.911Z","type":"action","turn":2,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',10,'{"seq":10,"time":"2026-12-25T09:33:00.917Z","type":"action","turn":2,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":2,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',11,'{"seq":11,"time":"2026-12-25T09:33:00.932Z","type":"action","turn":2,"seat":1,"action":{"type":"place_tunnel","at":"b1","open":"NE"},"cost":1,"points_left":1,"turn_ended":null}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',12,'{"seq":12,"time":"2026-12-25T09:33:00.944Z","type":"action","turn":2,"seat":1,"action":{"type":"run","to":"b1"},"cost":1,"points_left":0,"turn_ended":"spent","from":"c1"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',13,'{"seq":13,"time":"2026-12-25T09:33:00.950Z","type":"action","turn":3,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',14,'{"seq":14,"time":"2026-12-25T09:33:00.960Z","type":"action","turn":3,"seat":0,"action":{"type":"run","to":"g2"},"cost":1,"points_left":1,"turn_ended":null,"from":"g1"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',15,'{"seq":15,"time":"2026-12-25T09:33:00.969Z","type":"action","turn":3,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',16,'{"seq":16,"time":"2026-12-25T09:33:00.982Z","type":"action","turn":3,"seat":0,"action":{"type":"place_tunnel","at":"g3","open":"SW"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',17,'{"seq":17,"time":"2026-12-25T09:33:00.988Z","type":"action","turn":4,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',18,'{"seq":18,"time":"2026-12-25T09:33:00.997Z","type":"action","turn":4,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":2,"turn_ended":null,"card":"straight"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',19,'{"seq":19,"time":"2026-12-25T09:33:01.004Z","type":"action","turn":4,"seat":1,"action":{"type":"place_tunnel","at":"b2","open":"NS"},"cost":1,"points_left":1,"turn_ended":null}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',20,'{"seq":20,"time":"2026-12-25T09:33:01.012Z","type":"action","turn":4,"seat":1,"action":{"type":"run","to":"b2"},"cost":1,"points_left":0,"turn_ended":"spent","from":"b1"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',21,'{"seq":21,"time":"2026-12-25T09:33:01.017Z","type":"action","turn":5,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',22,'{"seq":22,"time":"2026-12-25T09:33:01.026Z","type":"action","turn":5,"seat":0,"action":{"type":"run","to":"g3"},"cost":1,"points_left":2,"turn_ended":null,"from":"g2"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',23,'{"seq":23,"time":"2026-12-25T09:33:01.036Z","type":"action","turn":5,"seat":0,"action":{"type":"move_tunnel","from":"b1","to":"f3","open":"NE"},"cost":1,"points_left":1,"turn_ended":null,"was":"NE"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',24,'{"seq":24,"time":"2026-12-25T09:33:01.045Z","type":"action","turn":5,"seat":0,"action":{"type":"run","to":"f3"},"cost":1,"points_left":0,"turn_ended":"spent","from":"g3"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',25,'{"seq":25,"time":"2026-12-25T09:33:01.050Z","type":"action","turn":6,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',26,'{"seq":26,"time":"2026-12-25T09:33:01.054Z","type":"action","turn":6,"seat":1,"action":{"type":"move_tunnel","from":"g2","to":"a2","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NS"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',27,'{"seq":27,"time":"2026-12-25T09:33:01.058Z","type":"action","turn":7,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',28,'{"seq":28,"time":"2026-12-25T09:33:01.070Z","type":"action","turn":7,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"straight"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',29,'{"seq":29,"time":"2026-12-25T09:33:01.080Z","type":"action","turn":7,"seat":0,"action":{"type":"place_tunnel","at":"f4","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',30,'{"seq":30,"time":"2026-12-25T09:33:01.085Z","type":"action","turn":8,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',31,'{"seq":31,"time":"2026-12-25T09:33:01.099Z","type":"action","turn":8,"seat":1,"action":{"type":"move_tunnel","from":"a2","to":"b3","open":"NS"},"cost":1,"points_left":1,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',32,'{"seq":32,"time":"2026-12-25T09:33:01.113Z","type":"action","turn":8,"seat":1,"action":{"type":"run","to":"b3"},"cost":1,"points_left":0,"turn_ended":"spent","from":"b2"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',33,'{"seq":33,"time":"2026-12-25T09:33:01.119Z","type":"action","turn":9,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',34,'{"seq":34,"time":"2026-12-25T09:33:01.131Z","type":"action","turn":9,"seat":0,"action":{"type":"run","to":"f4"},"cost":1,"points_left":0,"turn_ended":"spent","from":"f3"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',35,'{"seq":35,"time":"2026-12-25T09:33:01.137Z","type":"action","turn":10,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',36,'{"seq":36,"time":"2026-12-25T09:33:01.153Z","type":"action","turn":10,"seat":1,"action":{"type":"move_tunnel","from":"b2","to":"b4","open":"NS"},"cost":1,"points_left":2,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',37,'{"seq":37,"time":"2026-12-25T09:33:01.160Z","type":"action","turn":10,"seat":1,"action":{"type":"move_tunnel","from":"f3","to":"e2","open":"SW"},"cost":1,"points_left":1,"turn_ended":null,"was":"NE"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',38,'{"seq":38,"time":"2026-12-25T09:33:01.167Z","type":"action","turn":10,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',39,'{"seq":39,"time":"2026-12-25T09:33:01.189Z","type":"action","turn":10,"seat":1,"action":{"type":"place_tunnel","at":"b5","open":"ES"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',40,'{"seq":40,"time":"2026-12-25T09:33:01.194Z","type":"action","turn":11,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',41,'{"seq":41,"time":"2026-12-25T09:33:01.207Z","type":"action","turn":11,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":3,"turn_ended":null,"card":"danger"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',42,'{"seq":42,"time":"2026-12-25T09:33:01.219Z","type":"action","turn":11,"seat":0,"action":{"type":"place_danger","at":"d4"},"cost":3,"points_left":0,"turn_ended":"danger"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',43,'{"seq":43,"time":"2026-12-25T09:33:01.223Z","type":"action","turn":12,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',44,'{"seq":44,"time":"2026-12-25T09:33:01.234Z","type":"action","turn":12,"seat":1,"action":{"type":"run","to":"b4"},"cost":1,"points_left":0,"turn_ended":"spent","from":"b3"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',45,'{"seq":45,"time":"2026-12-25T09:33:01.239Z","type":"action","turn":13,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',46,'{"seq":46,"time":"2026-12-25T09:33:01.257Z","type":"action","turn":13,"seat":0,"action":{"type":"move_tunnel","from":"b3","to":"f5","open":"NS"},"cost":1,"points_left":1,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',47,'{"seq":47,"time":"2026-12-25T09:33:01.267Z","type":"action","turn":13,"seat":0,"action":{"type":"run","to":"f5"},"cost":1,"points_left":0,"turn_ended":"spent","from":"f4"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',48,'{"seq":48,"time":"2026-12-25T09:33:01.272Z","type":"action","turn":14,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',49,'{"seq":49,"time":"2026-12-25T09:33:01.293Z","type":"action","turn":14,"seat":1,"action":{"type":"run","to":"b5"},"cost":1,"points_left":1,"turn_ended":null,"from":"b4"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',50,'{"seq":50,"time":"2026-12-25T09:33:01.304Z","type":"action","turn":14,"seat":1,"action":{"type":"rotate","at":"b5","open":"NE"},"cost":1,"points_left":0,"turn_ended":"spent","was":"ES"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',51,'{"seq":51,"time":"2026-12-25T09:33:01.309Z","type":"action","turn":15,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',52,'{"seq":52,"time":"2026-12-25T09:33:01.318Z","type":"action","turn":15,"seat":0,"action":{"type":"move_tunnel","from":"f4","to":"f6","open":"NS"},"cost":1,"points_left":1,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',53,'{"seq":53,"time":"2026-12-25T09:33:01.325Z","type":"action","turn":15,"seat":0,"action":{"type":"run","to":"f6"},"cost":1,"points_left":0,"turn_ended":"spent","from":"f5"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',54,'{"seq":54,"time":"2026-12-25T09:33:01.329Z","type":"action","turn":16,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',55,'{"seq":55,"time":"2026-12-25T09:33:01.339Z","type":"action","turn":16,"seat":1,"action":{"type":"move_tunnel","from":"b4","to":"b6","open":"NS"},"cost":1,"points_left":1,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',56,'{"seq":56,"time":"2026-12-25T09:33:01.346Z","type":"action","turn":16,"seat":1,"action":{"type":"run","to":"b6"},"cost":1,"points_left":0,"turn_ended":"spent","from":"b5"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',57,'{"seq":57,"time":"2026-12-25T09:33:01.351Z","type":"action","turn":17,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',58,'{"seq":58,"time":"2026-12-25T09:33:01.356Z","type":"action","turn":17,"seat":0,"action":{"type":"run","to":"f7"},"cost":1,"points_left":0,"turn_ended":"arrival","from":"f6"}');
INSERT INTO "events" VALUES('q668y929akk1p6t1xarb',59,'{"seq":59,"time":"2026-12-25T09:33:01.356Z","type":"ended","status":"finished","end_reason":"arrival","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('rbhfb7rjcwcr9r6c0p4j',1,'{"seq":1,"time":"2026-12-25T09:33:04.487Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"b6923b0c66201cfea85c61a2f9101d6dcee7dadeaf50187b7bc3f938590670db","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('rbhfb7rjcwcr9r6c0p4j',2,'{"seq":2,"time":"2026-12-25T09:33:04.491Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('rbhfb7rjcwcr9r6c0p4j',3,'{"seq":3,"time":"2026-12-25T09:33:04.493Z","type":"joined","seat":2,"kind":"human","colour":"green"}');
INSERT INTO "events" VALUES('rbhfb7rjcwcr9r6c0p4j',4,'{"seq":4,"time":"2026-12-25T09:33:04.493Z","type":"started","starter":0,"tied":[0],"salt":",,"}');
INSERT INTO "events" VALUES('rbhfb7rjcwcr9r6c0p4j',5,'{"seq":5,"time":"2026-12-25T09:33:04.500Z","type":"action","turn":0,"seat":2,"action":{"type":"choose_start","at":"c1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('rbhfb7rjcwcr9r6c0p4j',6,'{"seq":6,"time":"2026-12-25T09:33:04.505Z","type":"action","turn":0,"seat":1,"action":{"type":"choose_start","at":"g1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('rbhfb7rjcwcr9r6c0p4j',7,'{"seq":7,"time":"2026-12-25T09:33:04.511Z","type":"action","turn":0,"seat":0,"action":{"type":"choose_start","at":"a1"},"cost":0,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('rbhfb7rjcwcr9r6c0p4j',8,'{"seq":8,"time":"2026-12-25T09:33:04.513Z","type":"action","turn":1,"seat":2,"action":{"type":"resign","seat":2},"cost":0,"points_left":0,"turn_ended":null,"from":"c1","automatic":true}');
INSERT INTO "events" VALUES('vr0rk9ys7bvcsgt3nd1p',1,'{"seq":1,"time":"2026-12-25T09:33:00.791Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"expert","finish":"all","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"ee117b2a3d7937b81d13464eeed5d895384049f4d537a16ad0f3422a7e5908b1","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('vr0rk9ys7bvcsgt3nd1p',2,'{"seq":2,"time":"2026-12-25T09:33:00.793Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('vr0rk9ys7bvcsgt3nd1p',3,'{"seq":3,"time":"2026-12-25T09:33:00.796Z","type":"joined","seat":2,"kind":"human","colour":"green"}');
INSERT INTO "events" VALUES('vr0rk9ys7bvcsgt3nd1p',4,'{"seq":4,"time":"2026-12-25T09:33:00.796Z","type":"started","starter":0,"tied":[0],"salt":",,"}');
INSERT INTO "events" VALUES('vr0rk9ys7bvcsgt3nd1p',5,'{"seq":5,"time":"2026-12-25T09:33:00.805Z","type":"action","turn":0,"seat":2,"action":{"type":"choose_start","at":"c1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('vr0rk9ys7bvcsgt3nd1p',6,'{"seq":6,"time":"2026-12-25T09:33:00.810Z","type":"action","turn":0,"seat":1,"action":{"type":"choose_start","at":"g1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('vr0rk9ys7bvcsgt3nd1p',7,'{"seq":7,"time":"2026-12-25T09:33:00.815Z","type":"action","turn":0,"seat":0,"action":{"type":"choose_start","at":"a1"},"cost":0,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('vr0rk9ys7bvcsgt3nd1p',8,'{"seq":8,"time":"2026-12-25T09:33:00.819Z","type":"action","turn":1,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('vr0rk9ys7bvcsgt3nd1p',9,'{"seq":9,"time":"2026-12-25T09:33:00.822Z","type":"action","turn":1,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":3,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('vr0rk9ys7bvcsgt3nd1p',10,'{"seq":10,"time":"2026-12-25T09:33:00.834Z","type":"action","turn":1,"seat":0,"action":{"type":"place_tunnel","at":"a2","open":"ES"},"cost":1,"points_left":2,"turn_ended":null}');
INSERT INTO "events" VALUES('vr0rk9ys7bvcsgt3nd1p',11,'{"seq":11,"time":"2026-12-25T09:33:00.843Z","type":"action","turn":1,"seat":0,"action":{"type":"run","to":"a2"},"cost":1,"points_left":1,"turn_ended":null,"from":"a1"}');
INSERT INTO "events" VALUES('vr0rk9ys7bvcsgt3nd1p',12,'{"seq":12,"time":"2026-12-25T09:33:00.848Z","type":"action","turn":1,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('vr0rk9ys7bvcsgt3nd1p',13,'{"seq":13,"time":"2026-12-25T09:33:00.860Z","type":"action","turn":1,"seat":0,"action":{"type":"place_tunnel","at":"b2","open":"NW"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('vr0rk9ys7bvcsgt3nd1p',14,'{"seq":14,"time":"2026-12-25T09:33:00.865Z","type":"action","turn":2,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('vr0rk9ys7bvcsgt3nd1p',15,'{"seq":15,"time":"2026-12-25T09:33:00.872Z","type":"action","turn":2,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":2,"turn_ended":null,"card":"danger"}');
INSERT INTO "events" VALUES('vryncm46nay4hss0z6pb',1,'{"seq":1,"time":"2026-12-25T09:33:05.784Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"412909a90f968aa8d0baec92510cba78ac3f99f96238784c27b1eec68576d08e","seats":[{"kind":"open","colour":null},{"kind":"human","colour":"blue"}]}');
CREATE TABLE feed_items (
	account_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_feed_items PRIMARY KEY (account_id, seq), 
	CONSTRAINT fk_feed_items_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',1,'{"seq":1,"time":"2026-12-25T09:33:00.683Z","type":"started","game":"d3h633gwn3gkjs6rys5w","game_version":3,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',2,'{"seq":2,"time":"2026-12-25T09:33:00.683Z","type":"your_turn","game":"d3h633gwn3gkjs6rys5w","game_version":3,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',3,'{"seq":3,"time":"2026-12-25T09:33:00.698Z","type":"started","game":"n0ptaa7z1vpn3666pce0","game_version":3,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',4,'{"seq":4,"time":"2026-12-25T09:33:00.698Z","type":"your_turn","game":"n0ptaa7z1vpn3666pce0","game_version":3,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',5,'{"seq":5,"time":"2026-12-25T09:33:00.737Z","type":"started","game":"bvr60cwkfqsdvva7ac9f","game_version":3,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',6,'{"seq":6,"time":"2026-12-25T09:33:00.737Z","type":"your_turn","game":"bvr60cwkfqsdvva7ac9f","game_version":3,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',7,'{"seq":7,"time":"2026-12-25T09:33:00.759Z","type":"started","game":"bvbwpcpt5015q2s10zm8","game_version":3,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',8,'{"seq":8,"time":"2026-12-25T09:33:00.759Z","type":"your_turn","game":"bvbwpcpt5015q2s10zm8","game_version":3,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',9,'{"seq":9,"time":"2026-12-25T09:33:00.796Z","type":"started","game":"vr0rk9ys7bvcsgt3nd1p","game_version":4,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',10,'{"seq":10,"time":"2026-12-25T09:33:00.805Z","type":"your_turn","game":"vr0rk9ys7bvcsgt3nd1p","game_version":5,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',11,'{"seq":11,"time":"2026-12-25T09:33:00.860Z","type":"your_turn","game":"vr0rk9ys7bvcsgt3nd1p","game_version":13,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',12,'{"seq":12,"time":"2026-12-25T09:33:00.878Z","type":"started","game":"q668y929akk1p6t1xarb","game_version":3,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',13,'{"seq":13,"time":"2026-12-25T09:33:00.878Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":3,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',14,'{"seq":14,"time":"2026-12-25T09:33:00.906Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":8,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',15,'{"seq":15,"time":"2026-12-25T09:33:00.982Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":16,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',16,'{"seq":16,"time":"2026-12-25T09:33:01.045Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":24,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',17,'{"seq":17,"time":"2026-12-25T09:33:01.080Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":29,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',18,'{"seq":18,"time":"2026-12-25T09:33:01.131Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":34,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',19,'{"seq":19,"time":"2026-12-25T09:33:01.219Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":42,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',20,'{"seq":20,"time":"2026-12-25T09:33:01.267Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":47,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',21,'{"seq":21,"time":"2026-12-25T09:33:01.325Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":53,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',22,'{"seq":22,"time":"2026-12-25T09:33:01.356Z","type":"ended","game":"q668y929akk1p6t1xarb","game_version":59,"status":"finished","end_reason":"arrival","winner":0,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',23,'{"seq":23,"time":"2026-12-25T09:33:01.367Z","type":"started","game":"g9xw2ayqfr9dndgz31sx","game_version":3,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',24,'{"seq":24,"time":"2026-12-25T09:33:01.367Z","type":"your_turn","game":"g9xw2ayqfr9dndgz31sx","game_version":3,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',25,'{"seq":25,"time":"2026-12-25T09:33:01.423Z","type":"your_turn","game":"g9xw2ayqfr9dndgz31sx","game_version":8,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',26,'{"seq":26,"time":"2026-12-25T09:33:01.518Z","type":"your_turn","game":"g9xw2ayqfr9dndgz31sx","game_version":16,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',27,'{"seq":27,"time":"2026-12-25T09:33:01.526Z","type":"started","game":"24sz1mdhtrc5gphsmfzr","game_version":3,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',28,'{"seq":28,"time":"2026-12-25T09:33:01.526Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":3,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',29,'{"seq":29,"time":"2026-12-25T09:33:01.560Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":10,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',30,'{"seq":30,"time":"2026-12-25T09:33:01.597Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":17,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',31,'{"seq":31,"time":"2026-12-25T09:33:01.632Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":24,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',32,'{"seq":32,"time":"2026-12-25T09:33:01.677Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":32,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',33,'{"seq":33,"time":"2026-12-25T09:33:01.699Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":36,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',34,'{"seq":34,"time":"2026-12-25T09:33:01.730Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":42,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',35,'{"seq":35,"time":"2026-12-25T09:33:01.763Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":49,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',36,'{"seq":36,"time":"2026-12-25T09:33:01.787Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":54,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',37,'{"seq":37,"time":"2026-12-25T09:33:01.814Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":60,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',38,'{"seq":38,"time":"2026-12-25T09:33:01.840Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":66,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',39,'{"seq":39,"time":"2026-12-25T09:33:01.876Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":74,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',40,'{"seq":40,"time":"2026-12-25T09:33:01.898Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":79,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',41,'{"seq":41,"time":"2026-12-25T09:33:01.930Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":86,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',42,'{"seq":42,"time":"2026-12-25T09:33:01.959Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":92,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',43,'{"seq":43,"time":"2026-12-25T09:33:01.988Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":98,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',44,'{"seq":44,"time":"2026-12-25T09:33:02.029Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":106,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',45,'{"seq":45,"time":"2026-12-25T09:33:02.062Z","type":"started","game":"2qcnh0g4a5bkvnzv8vnc","game_version":3,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',46,'{"seq":46,"time":"2026-12-25T09:33:02.062Z","type":"your_turn","game":"2qcnh0g4a5bkvnzv8vnc","game_version":3,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',47,'{"seq":47,"time":"2026-12-25T09:33:02.098Z","type":"your_turn","game":"2qcnh0g4a5bkvnzv8vnc","game_version":9,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',48,'{"seq":48,"time":"2026-12-25T09:33:02.160Z","type":"your_turn","game":"2qcnh0g4a5bkvnzv8vnc","game_version":17,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',49,'{"seq":49,"time":"2026-12-25T09:33:02.218Z","type":"your_turn","game":"2qcnh0g4a5bkvnzv8vnc","game_version":23,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',50,'{"seq":50,"time":"2026-12-25T09:33:02.271Z","type":"your_turn","game":"2qcnh0g4a5bkvnzv8vnc","game_version":29,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',51,'{"seq":51,"time":"2026-12-25T09:33:02.341Z","type":"your_turn","game":"2qcnh0g4a5bkvnzv8vnc","game_version":36,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',52,'{"seq":52,"time":"2026-12-25T09:33:02.387Z","type":"ended","game":"2qcnh0g4a5bkvnzv8vnc","game_version":43,"status":"finished","end_reason":"arrival","winner":0,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',53,'{"seq":53,"time":"2026-12-25T09:33:02.391Z","type":"invitation","game":"agb2n5616e6bc4kwdz8r","game_version":1,"rematch_of":"2qcnh0g4a5bkvnzv8vnc","account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',54,'{"seq":54,"time":"2026-12-25T09:33:02.413Z","type":"started","game":"1nvn4mtxvat436g11s0j","game_version":3,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',55,'{"seq":55,"time":"2026-12-25T09:33:02.413Z","type":"your_turn","game":"1nvn4mtxvat436g11s0j","game_version":3,"seat":1,"deadline":"2026-12-25T09:33:04.413Z","account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',56,'{"seq":56,"time":"2026-12-25T09:33:04.427Z","type":"ended","game":"1nvn4mtxvat436g11s0j","game_version":6,"status":"aborted","end_reason":null,"winner":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',57,'{"seq":57,"time":"2026-12-25T09:33:04.472Z","type":"started","game":"55sgx38gtgr41cf66k5k","game_version":3,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',58,'{"seq":58,"time":"2026-12-25T09:33:04.472Z","type":"your_turn","game":"55sgx38gtgr41cf66k5k","game_version":3,"seat":1,"deadline":"2026-12-28T09:33:04.472Z","account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',59,'{"seq":59,"time":"2026-12-25T09:33:04.477Z","type":"vacation","game":"55sgx38gtgr41cf66k5k","game_version":3,"seat":1,"until":"2027-01-08T09:33:04.477Z","deadline":"2027-01-11T09:33:04.472Z","account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',60,'{"seq":60,"time":"2026-12-25T09:33:04.493Z","type":"started","game":"rbhfb7rjcwcr9r6c0p4j","game_version":4,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',61,'{"seq":61,"time":"2026-12-25T09:33:04.500Z","type":"your_turn","game":"rbhfb7rjcwcr9r6c0p4j","game_version":5,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',62,'{"seq":62,"time":"2026-12-25T09:33:05.773Z","type":"started","game":"4jpg0tewzh2527kme030","game_version":3,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',63,'{"seq":63,"time":"2026-12-25T09:33:05.773Z","type":"your_turn","game":"4jpg0tewzh2527kme030","game_version":3,"seat":1,"deadline":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('2hnynb6qf2rmkh5a1y6q',64,'{"seq":64,"time":"2026-12-25T09:33:05.781Z","type":"ended","game":"4jpg0tewzh2527kme030","game_version":6,"status":"aborted","end_reason":null,"winner":null,"account":"2hnynb6qf2rmkh5a1y6q"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',1,'{"seq":1,"time":"2026-12-25T09:33:00.683Z","type":"started","game":"d3h633gwn3gkjs6rys5w","game_version":3,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',2,'{"seq":2,"time":"2026-12-25T09:33:00.698Z","type":"started","game":"n0ptaa7z1vpn3666pce0","game_version":3,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',3,'{"seq":3,"time":"2026-12-25T09:33:00.714Z","type":"your_turn","game":"n0ptaa7z1vpn3666pce0","game_version":4,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',4,'{"seq":4,"time":"2026-12-25T09:33:00.729Z","type":"your_turn","game":"n0ptaa7z1vpn3666pce0","game_version":5,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',5,'{"seq":5,"time":"2026-12-25T09:33:00.737Z","type":"started","game":"bvr60cwkfqsdvva7ac9f","game_version":3,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',6,'{"seq":6,"time":"2026-12-25T09:33:00.744Z","type":"your_turn","game":"bvr60cwkfqsdvva7ac9f","game_version":4,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',7,'{"seq":7,"time":"2026-12-25T09:33:00.749Z","type":"your_turn","game":"bvr60cwkfqsdvva7ac9f","game_version":5,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',8,'{"seq":8,"time":"2026-12-25T09:33:00.759Z","type":"started","game":"bvbwpcpt5015q2s10zm8","game_version":3,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',9,'{"seq":9,"time":"2026-12-25T09:33:00.768Z","type":"your_turn","game":"bvbwpcpt5015q2s10zm8","game_version":4,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',10,'{"seq":10,"time":"2026-12-25T09:33:00.776Z","type":"your_turn","game":"bvbwpcpt5015q2s10zm8","game_version":5,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',11,'{"seq":11,"time":"2026-12-25T09:33:00.796Z","type":"started","game":"vr0rk9ys7bvcsgt3nd1p","game_version":4,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',12,'{"seq":12,"time":"2026-12-25T09:33:00.810Z","type":"your_turn","game":"vr0rk9ys7bvcsgt3nd1p","game_version":6,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',13,'{"seq":13,"time":"2026-12-25T09:33:00.815Z","type":"your_turn","game":"vr0rk9ys7bvcsgt3nd1p","game_version":7,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',14,'{"seq":14,"time":"2026-12-25T09:33:00.878Z","type":"started","game":"q668y929akk1p6t1xarb","game_version":3,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',15,'{"seq":15,"time":"2026-12-25T09:33:00.884Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":4,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',16,'{"seq":16,"time":"2026-12-25T09:33:00.888Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":5,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',17,'{"seq":17,"time":"2026-12-25T09:33:00.944Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":12,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',18,'{"seq":18,"time":"2026-12-25T09:33:01.012Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":20,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',19,'{"seq":19,"time":"2026-12-25T09:33:01.054Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":26,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',20,'{"seq":20,"time":"2026-12-25T09:33:01.113Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":32,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',21,'{"seq":21,"time":"2026-12-25T09:33:01.189Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":39,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',22,'{"seq":22,"time":"2026-12-25T09:33:01.234Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":44,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',23,'{"seq":23,"time":"2026-12-25T09:33:01.304Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":50,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',24,'{"seq":24,"time":"2026-12-25T09:33:01.346Z","type":"your_turn","game":"q668y929akk1p6t1xarb","game_version":56,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',25,'{"seq":25,"time":"2026-12-25T09:33:01.356Z","type":"ended","game":"q668y929akk1p6t1xarb","game_version":59,"status":"finished","end_reason":"arrival","winner":0,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',26,'{"seq":26,"time":"2026-12-25T09:33:01.367Z","type":"started","game":"g9xw2ayqfr9dndgz31sx","game_version":3,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',27,'{"seq":27,"time":"2026-12-25T09:33:01.375Z","type":"your_turn","game":"g9xw2ayqfr9dndgz31sx","game_version":4,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',28,'{"seq":28,"time":"2026-12-25T09:33:01.381Z","type":"your_turn","game":"g9xw2ayqfr9dndgz31sx","game_version":5,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',29,'{"seq":29,"time":"2026-12-25T09:33:01.442Z","type":"your_turn","game":"g9xw2ayqfr9dndgz31sx","game_version":11,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',30,'{"seq":30,"time":"2026-12-25T09:33:01.526Z","type":"started","game":"24sz1mdhtrc5gphsmfzr","game_version":3,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',31,'{"seq":31,"time":"2026-12-25T09:33:01.532Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":4,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',32,'{"seq":32,"time":"2026-12-25T09:33:01.537Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":5,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',33,'{"seq":33,"time":"2026-12-25T09:33:01.582Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":14,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',34,'{"seq":34,"time":"2026-12-25T09:33:01.621Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":22,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',35,'{"seq":35,"time":"2026-12-25T09:33:01.658Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":28,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',36,'{"seq":36,"time":"2026-12-25T09:33:01.688Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":34,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',37,'{"seq":37,"time":"2026-12-25T09:33:01.721Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":40,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',38,'{"seq":38,"time":"2026-12-25T09:33:01.744Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":45,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',39,'{"seq":39,"time":"2026-12-25T09:33:01.774Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":51,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',40,'{"seq":40,"time":"2026-12-25T09:33:01.806Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":58,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',41,'{"seq":41,"time":"2026-12-25T09:33:01.827Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":63,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',42,'{"seq":42,"time":"2026-12-25T09:33:01.857Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":70,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',43,'{"seq":43,"time":"2026-12-25T09:33:01.884Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":76,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',44,'{"seq":44,"time":"2026-12-25T09:33:01.913Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":82,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',45,'{"seq":45,"time":"2026-12-25T09:33:01.945Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":89,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',46,'{"seq":46,"time":"2026-12-25T09:33:01.979Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":96,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',47,'{"seq":47,"time":"2026-12-25T09:33:02.007Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":102,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',48,'{"seq":48,"time":"2026-12-25T09:33:02.039Z","type":"your_turn","game":"24sz1mdhtrc5gphsmfzr","game_version":108,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',49,'{"seq":49,"time":"2026-12-25T09:33:02.062Z","type":"started","game":"2qcnh0g4a5bkvnzv8vnc","game_version":3,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',50,'{"seq":50,"time":"2026-12-25T09:33:02.069Z","type":"your_turn","game":"2qcnh0g4a5bkvnzv8vnc","game_version":4,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',51,'{"seq":51,"time":"2026-12-25T09:33:02.074Z","type":"your_turn","game":"2qcnh0g4a5bkvnzv8vnc","game_version":5,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',52,'{"seq":52,"time":"2026-12-25T09:33:02.122Z","type":"your_turn","game":"2qcnh0g4a5bkvnzv8vnc","game_version":12,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',53,'{"seq":53,"time":"2026-12-25T09:33:02.204Z","type":"your_turn","game":"2qcnh0g4a5bkvnzv8vnc","game_version":21,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',54,'{"seq":54,"time":"2026-12-25T09:33:02.248Z","type":"your_turn","game":"2qcnh0g4a5bkvnzv8vnc","game_version":26,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',55,'{"seq":55,"time":"2026-12-25T09:33:02.316Z","type":"your_turn","game":"2qcnh0g4a5bkvnzv8vnc","game_version":33,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',56,'{"seq":56,"time":"2026-12-25T09:33:02.359Z","type":"your_turn","game":"2qcnh0g4a5bkvnzv8vnc","game_version":38,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',57,'{"seq":57,"time":"2026-12-25T09:33:02.387Z","type":"ended","game":"2qcnh0g4a5bkvnzv8vnc","game_version":43,"status":"finished","end_reason":"arrival","winner":0,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',58,'{"seq":58,"time":"2026-12-25T09:33:02.403Z","type":"ended","game":"105adqxrdavt2xmtnpx6","game_version":2,"status":"aborted","end_reason":null,"winner":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',59,'{"seq":59,"time":"2026-12-25T09:33:02.413Z","type":"started","game":"1nvn4mtxvat436g11s0j","game_version":3,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',60,'{"seq":60,"time":"2026-12-25T09:33:04.427Z","type":"ended","game":"1nvn4mtxvat436g11s0j","game_version":6,"status":"aborted","end_reason":null,"winner":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',61,'{"seq":61,"time":"2026-12-25T09:33:04.452Z","type":"started","game":"91686ay4kxb3bd6d53xd","game_version":3,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',62,'{"seq":62,"time":"2026-12-25T09:33:04.460Z","type":"your_turn","game":"91686ay4kxb3bd6d53xd","game_version":4,"seat":0,"deadline":"2026-12-28T09:33:04.460Z","account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',63,'{"seq":63,"time":"2026-12-25T09:33:04.466Z","type":"your_turn","game":"91686ay4kxb3bd6d53xd","game_version":5,"seat":0,"deadline":"2026-12-28T09:33:04.466Z","account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',64,'{"seq":64,"time":"2026-12-25T09:33:04.472Z","type":"started","game":"55sgx38gtgr41cf66k5k","game_version":3,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',65,'{"seq":65,"time":"2026-12-25T09:33:04.477Z","type":"vacation","game":"55sgx38gtgr41cf66k5k","game_version":3,"seat":1,"until":"2027-01-08T09:33:04.477Z","deadline":"2027-01-11T09:33:04.472Z","account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',66,'{"seq":66,"time":"2026-12-25T09:33:04.493Z","type":"started","game":"rbhfb7rjcwcr9r6c0p4j","game_version":4,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',67,'{"seq":67,"time":"2026-12-25T09:33:04.505Z","type":"your_turn","game":"rbhfb7rjcwcr9r6c0p4j","game_version":6,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',68,'{"seq":68,"time":"2026-12-25T09:33:04.511Z","type":"your_turn","game":"rbhfb7rjcwcr9r6c0p4j","game_version":7,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',69,'{"seq":69,"time":"2026-12-25T09:33:05.754Z","type":"started","game":"a8z7k76j8tezsy5de88s","game_version":2,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',70,'{"seq":70,"time":"2026-12-25T09:33:05.773Z","type":"started","game":"4jpg0tewzh2527kme030","game_version":3,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',71,'{"seq":71,"time":"2026-12-25T09:33:05.778Z","type":"your_turn","game":"4jpg0tewzh2527kme030","game_version":4,"seat":0,"deadline":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',72,'{"seq":72,"time":"2026-12-25T09:33:05.781Z","type":"ended","game":"4jpg0tewzh2527kme030","game_version":6,"status":"aborted","end_reason":null,"winner":null,"account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4sxrg5cp7tbypqgxwt1b',73,'{"seq":73,"time":"2026-12-25T09:33:05.784Z","type":"invitation","game":"vryncm46nay4hss0z6pb","game_version":1,"rematch_of":"4jpg0tewzh2527kme030","account":"4sxrg5cp7tbypqgxwt1b"}');
INSERT INTO "feed_items" VALUES('4zr1hz90xyk9p7vjb91c',1,'{"seq":1,"time":"2026-12-25T09:33:00.796Z","type":"started","game":"vr0rk9ys7bvcsgt3nd1p","game_version":4,"account":"4zr1hz90xyk9p7vjb91c"}');
INSERT INTO "feed_items" VALUES('4zr1hz90xyk9p7vjb91c',2,'{"seq":2,"time":"2026-12-25T09:33:00.796Z","type":"your_turn","game":"vr0rk9ys7bvcsgt3nd1p","game_version":4,"seat":2,"deadline":null,"account":"4zr1hz90xyk9p7vjb91c"}');
INSERT INTO "feed_items" VALUES('4zr1hz90xyk9p7vjb91c',3,'{"seq":3,"time":"2026-12-25T09:33:04.452Z","type":"started","game":"91686ay4kxb3bd6d53xd","game_version":3,"account":"4zr1hz90xyk9p7vjb91c"}');
INSERT INTO "feed_items" VALUES('4zr1hz90xyk9p7vjb91c',4,'{"seq":4,"time":"2026-12-25T09:33:04.452Z","type":"your_turn","game":"91686ay4kxb3bd6d53xd","game_version":3,"seat":1,"deadline":"2026-12-28T09:33:04.452Z","account":"4zr1hz90xyk9p7vjb91c"}');
INSERT INTO "feed_items" VALUES('4zr1hz90xyk9p7vjb91c',5,'{"seq":5,"time":"2026-12-25T09:33:05.764Z","type":"started","game":"ez5m3qs5pybgxw1zarsh","game_version":2,"account":"4zr1hz90xyk9p7vjb91c"}');
INSERT INTO "feed_items" VALUES('4zr1hz90xyk9p7vjb91c',6,'{"seq":6,"time":"2026-12-25T09:33:05.764Z","type":"your_turn","game":"ez5m3qs5pybgxw1zarsh","game_version":2,"seat":1,"deadline":null,"account":"4zr1hz90xyk9p7vjb91c"}');
CREATE TABLE games (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	creator_id TEXT, 
	visibility TEXT NOT NULL, 
	invite TEXT, 
	secret TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	status TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	turn_account_id TEXT, 
	state TEXT NOT NULL, deadline BIGINT, rematch TEXT, rematch_of TEXT, fixed_starter INTEGER, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_creator_id FOREIGN KEY(creator_id) REFERENCES accounts (id), 
	CONSTRAINT uq_games_invite UNIQUE (invite)
);
INSERT INTO "games" VALUES('d3h633gwn3gkjs6rys5w',1798191180666583,'4sxrg5cp7tbypqgxwt1b','private','F7NK-929N-NAY3-4ZF5','55fc4db05beeb7452d014fc82dc62667cf6b2cf5ec2d5a315235ad376e4a32eb','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',3,'2hnynb6qf2rmkh5a1y6q','["373268e23bef99a3ae9d162bc7bb36b8f509c437464e288c3c359a4e84da3862",[["human","red",1,null,0],["human","blue",2,null,0]],3,"2026-12-25T09:33:00.683Z","active",",",0,[0,[[null,null,false,false],[null,null,false,false]],{},[3,4,2,1,2],0,1,"choose_start",null,0,null,"active",null],false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('n0ptaa7z1vpn3666pce0',1798191180693965,'4sxrg5cp7tbypqgxwt1b','private','0E8S-R8QH-1VDJ-6ZHK','09c4decc8ec92790ef5d5cb69178897a0224275d2874ca105dfd0d8ef7482879','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',5,'4sxrg5cp7tbypqgxwt1b','["2aeb80ce2f6dc1b78916f5fa3c6fd92fea67b06d97cd1c274f1e281d0725d234",[["human","red",1,null,0],["human","blue",2,null,0]],5,"2026-12-25T09:33:00.729Z","active",",",0,[0,[["g1",null,false,false],["c1",null,false,false]],{},[3,4,2,1,2],1,0,"roll",null,0,null,"active",null],false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('bvr60cwkfqsdvva7ac9f',1798191180733177,'4sxrg5cp7tbypqgxwt1b','private','A5SM-MGGJ-J04C-ZVBP','44001da02f6fe0330d3e6a0d85e4f5f969c14f6053954571dfdc57955a0c3e70','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',6,'4sxrg5cp7tbypqgxwt1b','["1dd8093e015a2c8b6af1dca0250a614e275d1f022cf3f68ef3a8af644241251a",[["human","red",1,null,0],["human","blue",2,null,0]],6,"2026-12-25T09:33:00.753Z","active",",",0,[0,[["g1",null,false,false],["c1",null,false,false]],{},[3,4,2,1,2],1,0,"act",3,3,null,"active",null],false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('bvbwpcpt5015q2s10zm8',1798191180756065,'4sxrg5cp7tbypqgxwt1b','private','D3YZ-974D-CNXP-90WA','06e5b888cbc52513b9914e50a88bae1dbbf40fd58df6684b161f4a29c51bc97d','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',7,'4sxrg5cp7tbypqgxwt1b','["553aa865e8693e87ff48b0e0233924d99eb4fee5fd4b1a3f8940b52793621137",[["human","red",1,null,0],["human","blue",2,null,0]],7,"2026-12-25T09:33:00.788Z","active",",",1,[0,[["g1",null,false,false],["c1",null,false,false]],{},[3,4,2,0,2],1,0,"place_tunnel",1,1,"cross","active",null],false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('vr0rk9ys7bvcsgt3nd1p',1798191180791230,'4sxrg5cp7tbypqgxwt1b','private','Z00Z-NBMA-RBRY-FXTV','4fcc0bcd6b0cb8fbb5543c59ab733c1798182ee1ba7461b6609604651694d778','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"expert","finish":"all","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',15,'2hnynb6qf2rmkh5a1y6q','["ee117b2a3d7937b81d13464eeed5d895384049f4d537a16ad0f3422a7e5908b1",[["human","red",1,null,0],["human","blue",2,null,0],["human","green",3,null,0]],15,"2026-12-25T09:33:00.872Z","active",",,",3,[0,[["a2",null,false,false],["g1",null,false,false],["c1",null,false,false]],{"a2":["ES",1],"b2":["NW",1]},[3,2,2,1,5],2,1,"place_danger",2,2,"danger","active",null],false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('q668y929akk1p6t1xarb',1798191180875739,'4sxrg5cp7tbypqgxwt1b','private','P326-RMY6-PT0J-382G','0afef3a54937805d42acf3c6c4687ced97a7c4530cb5e6bbed90a24ad4bfe9f1','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"expert","finish":"all","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','finished',59,NULL,'["fc54417ad31acc9f5755a5c9285df5b8d200bb292ff512be7f369937393e6a6a",[["human","red",1,null,0],["human","blue",2,null,0]],59,"2026-12-25T09:33:01.356Z","finished",",",7,[0,[["f7",1,false,false],["b6",2,false,false]],{"g3":["SW",3],"e2":["SW",10],"b5":["NE",10],"d4":[null,11],"f5":["NS",13],"f6":["NS",15],"b6":["NS",16]},[0,1,2,1,5],17,0,"act",1,0,null,"finished","arrival"],false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g9xw2ayqfr9dndgz31sx',1798191181360817,'4sxrg5cp7tbypqgxwt1b','private','J9YJ-VFF0-PCW9-XY87','e130cc14e46ebee0139f9bbc959c527985377bed88a039447eaf3048aeb7d3c2','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"expert","finish":"all","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',16,'2hnynb6qf2rmkh5a1y6q','["c798438d10113932f450c8ae5ecfce05239ef5d6fe85e493816817ae7b82176a",[["human","red",1,null,0],["human","blue",2,null,0]],16,"2026-12-25T09:33:01.518Z","active",",",4,[0,[["g2",null,false,true],["c1",null,false,false]],{"d1":[null,1],"c2":["NS",2],"g2":["NESW",3]},[2,4,2,0,4],4,1,"roll",null,0,null,"active",null],false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('24sz1mdhtrc5gphsmfzr',1798191181522501,'4sxrg5cp7tbypqgxwt1b','private','H2VZ-4HCC-WMS3-70TV','36c4075241a2bba6516da11002b3f3fbc22e8bee62130b893b36453d8beb816d','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',111,'4sxrg5cp7tbypqgxwt1b','["c1ba7fe362da6204a8e4d67e612b3d5813a3c4a49fbce8d1825f3d0f0aa7c688",[["human","red",1,null,0],["human","blue",2,null,0]],111,"2026-12-25T09:33:02.056Z","active",",",7,[0,[["g1",null,false,false],["c1",null,false,false]],{"d5":[null,26],"g3":["NS",30],"b1":["NE",31],"d2":["NW",31],"f1":["NE",32],"f2":["NS",33],"f3":["ESW",33]},[1,1,1,1,1],33,0,"act",3,1,null,"active",null],false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('2qcnh0g4a5bkvnzv8vnc',1798191182059719,'4sxrg5cp7tbypqgxwt1b','public','2505-XZN4-H5CC-4PW4','290ed0af2ea41493e19e556d1e854f29a5eb722d70698c9ff551ef9e7c92b6d1','{"visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','finished',43,NULL,'["8032acf44ea6403c3748bdfa3ced12fa3c928fc5860daa6e96db11d777e5d0ee",[["human","red",1,null,0],["human","blue",2,null,0]],43,"2026-12-25T09:33:02.387Z","finished",",",4,[0,[["f7",1,false,false],["b4",null,false,false]],{"b4":["NS",8],"g6":["NSW",9],"b5":["NS",10],"g7":["SW",11]},[1,3,1,1,2],11,0,"act",3,0,null,"finished","arrival"],false]',NULL,'agb2n5616e6bc4kwdz8r',NULL,NULL);
INSERT INTO "games" VALUES('agb2n5616e6bc4kwdz8r',1798191182391548,'4sxrg5cp7tbypqgxwt1b','public','7E75-WD69-393J-6K72','7e99c9750a6519af4d7c00eb2200a15626559a3dd2d5110d32d41c6e4d7b4063','{"visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','waiting',1,NULL,'["11e6476255c7f1826421ab6832219d5ae622397e156c21815fceb4153a2c8f25",[["human","red",1,null,0],["open",null,1,null,0]],1,"2026-12-25T09:33:02.391Z","waiting",null,0,null,false]',NULL,NULL,'2qcnh0g4a5bkvnzv8vnc',1);
INSERT INTO "games" VALUES('105adqxrdavt2xmtnpx6',1798191182399978,'4sxrg5cp7tbypqgxwt1b','private','A4PW-0TJE-V1SK-8B1E','9f47844458eb164dfbbeef4ed334d27a0aa9dd18b4e3956b3611ac53b073fbc1','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','aborted',2,NULL,'["257f5f281ceac58c959ebe053dc0052073d9e6fc2673f117b46e64811dcc9639",[["human","red",1,null,0],["open",null,1,null,0]],2,"2026-12-25T09:33:02.403Z","aborted",null,0,null,false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('7hd2hdshxmc4g2r3dw93',1798191182407293,'4sxrg5cp7tbypqgxwt1b','private','AMBW-S0SX-YH6S-MQTR','462a3f87823359a70ab90aa60a7119110d1af30893d4d42fad71c539d31cb619','{"visibility":"private","board":{"name":null,"rows":["..FF..","......",".#..#.","......","......","S.SS.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null}','waiting',1,NULL,'["b2f0f2bfe09ab9a323c015614167bd6f901f4577d4addb1b1e58bd8cba3bf79b",[["human","red",1,null,0],["open",null,1,null,0]],1,"2026-12-25T09:33:02.407Z","waiting",null,0,null,false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('1nvn4mtxvat436g11s0j',1798191182410619,'4sxrg5cp7tbypqgxwt1b','private','EQN5-0GMX-792R-2FFT','794f9991e202edea23b18fb3fc410816f2b1550c04ccd054358daf2d8e28277b','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":2,"on_timeout":"resign"}}','aborted',6,NULL,'["778b8dc9f472fe6bb95eaf7e6520b9e827fa72fdf825dafb73a6336f79d5b861",[["human","red",1,null,0],["human","blue",2,null,1]],6,"2026-12-25T09:33:04.427Z","aborted",",",0,[0,[[null,null,false,false],[null,null,false,false]],{},[3,4,2,1,2],0,1,"choose_start",null,0,null,"aborted",null],false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('91686ay4kxb3bd6d53xd',1798191184448722,'4sxrg5cp7tbypqgxwt1b','private','B303-FVBB-SCXN-SH10','442244e21e693fc141ca0df323e9859f4bfea7fe01fcbc7f3050f8358b3288e3','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":259200,"on_timeout":"bot"}}','active',5,'4sxrg5cp7tbypqgxwt1b','["7e0e26cc1c9bce46bc8c5daf14fe56db25d65544d289987cf34dcad9fad4a76e",[["human","red",1,null,0],["human","blue",2,null,0]],5,"2026-12-25T09:33:04.466Z","active",",",0,[0,[["g1",null,false,false],["c1",null,false,false]],{},[3,4,2,1,2],1,0,"roll",null,0,null,"active",null],false]',1798450384466021,NULL,NULL,NULL);
INSERT INTO "games" VALUES('55sgx38gtgr41cf66k5k',1798191184469014,'4sxrg5cp7tbypqgxwt1b','private','G3PH-WJ21-M9M4-891Q','df7a5168a9bcbd7b2870ef33afb80ab2ee966de34436897ae2918a6dbd1bd402','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":259200,"on_timeout":"bot"}}','active',3,'2hnynb6qf2rmkh5a1y6q','["41ae0957bac398fb99daafbfe85815387ade1267c40d9d098379f0a7fc731a29",[["human","red",1,null,0],["human","blue",2,null,0]],3,"2026-12-25T09:33:04.472Z","active",",",0,[0,[[null,null,false,false],[null,null,false,false]],{},[3,4,2,1,2],0,1,"choose_start",null,0,null,"active",null],false]',1799659984472051,NULL,NULL,NULL);
INSERT INTO "games" VALUES('rbhfb7rjcwcr9r6c0p4j',1798191184487426,'4sxrg5cp7tbypqgxwt1b','private','6CEF-JA5C-084V-KCWC','0d0a3ec55954561ebd6491a1fa661205776909f2552d63d511181bd54a313af3','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',8,'4sxrg5cp7tbypqgxwt1b','["b6923b0c66201cfea85c61a2f9101d6dcee7dadeaf50187b7bc3f938590670db",[["human","red",1,null,0],["human","blue",2,null,0],["human","green",3,null,0]],8,"2026-12-25T09:33:04.513Z","active",",,",0,[0,[["a1",null,false,false],["g1",null,false,false],[null,3,true,false]],{},[3,4,2,1,3],1,0,"roll",null,0,null,"active",null],false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('a8z7k76j8tezsy5de88s',1798191185754154,'4sxrg5cp7tbypqgxwt1b','private',NULL,'840fb09cf47de85f3999c78acb0b6a67fb79a92ad128666c49a658a012d80145','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',2,NULL,'["3d242144d94a5204f212a696c23dbe377f05eebea3aeef189cc34bc5609febad",[["human","red",1,null,0],["bot","blue",1,"easy",0]],2,"2026-12-25T09:33:05.754Z","active",",",0,[0,[[null,null,false,false],[null,null,false,false]],{},[3,4,2,1,2],0,1,"choose_start",null,0,null,"active",null],false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('ez5m3qs5pybgxw1zarsh',1798191185764029,'4zr1hz90xyk9p7vjb91c','private',NULL,'ff70f27cb4787c151df1fbbbde9cb78e9e3c7cacafb090fcb5a278f55fd471f3','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',2,'4zr1hz90xyk9p7vjb91c','["888bbb5b7ea642aa9f2941c6c37155d399bc4116969b51bf3f3e44925a89c4eb",[["human","red",1,null,0],["human","blue",1,null,0]],2,"2026-12-25T09:33:05.764Z","active",",",0,[0,[[null,null,false,false],[null,null,false,false]],{},[3,4,2,1,2],0,1,"choose_start",null,0,null,"active",null],false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('4jpg0tewzh2527kme030',1798191185768691,'4sxrg5cp7tbypqgxwt1b','private','QY1N-7KY2-QT7C-XCWJ','59bea0d46324752c1a75151fc5260dc0b8a90fc343aacf241879c05c44d17986','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','aborted',6,NULL,'["35909ad2ca6dd6d4d3bb5877dc63b20ce548b422992db8232a03bdb47093b87b",[["human","red",1,null,0],["human","blue",2,null,0]],6,"2026-12-25T09:33:05.781Z","aborted",",",0,[0,[[null,null,false,false],["c1",null,false,false]],{},[3,4,2,1,2],0,0,"choose_start",null,0,null,"aborted",null],false]',NULL,'vryncm46nay4hss0z6pb',NULL,NULL);
INSERT INTO "games" VALUES('vryncm46nay4hss0z6pb',1798191185784152,'2hnynb6qf2rmkh5a1y6q','private','Z09N-8NHC-RFFT-DWDY','4eb1992dc80c840e803ec486af95638df4ad93ad0d5475086d25f0e58f5d0815','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','waiting',1,NULL,'["412909a90f968aa8d0baec92510cba78ac3f99f96238784c27b1eec68576d08e",[["open",null,1,null,0],["human","blue",1,null,0]],1,"2026-12-25T09:33:05.784Z","waiting",null,0,null,false]',NULL,NULL,'4jpg0tewzh2527kme030',1);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	up_since BIGINT NOT NULL, 
	CONSTRAINT pk_heartbeat PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "heartbeat" VALUES(1,1798191184426533,1798191182666144);
CREATE TABLE idempotency_keys (
	account_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	request_hash TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	version_before INTEGER NOT NULL, 
	version_after INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_idempotency_keys PRIMARY KEY (account_id, "key"), 
	CONSTRAINT fk_idempotency_keys_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "idempotency_keys" VALUES('2hnynb6qf2rmkh5a1y6q','key 1','6868a1e6038627c420184487','4jpg0tewzh2527kme030',1,3,1798191185773599);
INSERT INTO "idempotency_keys" VALUES('2hnynb6qf2rmkh5a1y6q','key 2','a82f7ba6df694ee0eaa4c5f0','4jpg0tewzh2527kme030',3,4,1798191185778174);
INSERT INTO "idempotency_keys" VALUES('2hnynb6qf2rmkh5a1y6q','key 4','77e3f47fc00ce53b6d4c19a8','vryncm46nay4hss0z6pb',0,1,1798191185784152);
INSERT INTO "idempotency_keys" VALUES('4sxrg5cp7tbypqgxwt1b','key 0','ad58ac391e54a9432bbddb7b','4jpg0tewzh2527kme030',0,1,1798191185768691);
INSERT INTO "idempotency_keys" VALUES('4sxrg5cp7tbypqgxwt1b','key 3','e88a762f9cd3da23f125dc4e','4jpg0tewzh2527kme030',4,6,1798191185781204);
CREATE TABLE jobs (
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	lane TEXT NOT NULL, 
	due_at BIGINT NOT NULL, 
	failures INTEGER NOT NULL, 
	claim TEXT, 
	CONSTRAINT pk_jobs PRIMARY KEY (kind, subject)
)
 WITHOUT ROWID

;
INSERT INTO "jobs" VALUES('bot_turn','a8z7k76j8tezsy5de88s','4sxrg5cp7tbypqgxwt1b',1798191185754154,0,NULL);
INSERT INTO "jobs" VALUES('deadline','55sgx38gtgr41cf66k5k','2hnynb6qf2rmkh5a1y6q',1799659984472051,0,NULL);
INSERT INTO "jobs" VALUES('deadline','91686ay4kxb3bd6d53xd','4sxrg5cp7tbypqgxwt1b',1798450384466021,0,NULL);
INSERT INTO "jobs" VALUES('delivery','5rpzse9mghb78jgt3hex','p7jx5adav5cdqy5548mh',1798191185764029,0,NULL);
INSERT INTO "jobs" VALUES('delivery','f0s1wh6kf4rr9vgmz392','p7jx5adav5cdqy5548mh',1798191185764029,0,NULL);
INSERT INTO "jobs" VALUES('mail','result/4sxrg5cp7tbypqgxwt1b/4jpg0tewzh2527kme030','4sxrg5cp7tbypqgxwt1b',1798191185781204,0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/4sxrg5cp7tbypqgxwt1b/24sz1mdhtrc5gphsmfzr','4sxrg5cp7tbypqgxwt1b',1798191782039509,0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/4sxrg5cp7tbypqgxwt1b/2qcnh0g4a5bkvnzv8vnc','4sxrg5cp7tbypqgxwt1b',1798191782359966,0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/4sxrg5cp7tbypqgxwt1b/4jpg0tewzh2527kme030','4sxrg5cp7tbypqgxwt1b',1798191785778174,0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/4sxrg5cp7tbypqgxwt1b/91686ay4kxb3bd6d53xd','4sxrg5cp7tbypqgxwt1b',1798191784466021,0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/4sxrg5cp7tbypqgxwt1b/bvbwpcpt5015q2s10zm8','4sxrg5cp7tbypqgxwt1b',1798191780776168,0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/4sxrg5cp7tbypqgxwt1b/bvr60cwkfqsdvva7ac9f','4sxrg5cp7tbypqgxwt1b',1798191780749333,0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/4sxrg5cp7tbypqgxwt1b/g9xw2ayqfr9dndgz31sx','4sxrg5cp7tbypqgxwt1b',1798191781442663,0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/4sxrg5cp7tbypqgxwt1b/n0ptaa7z1vpn3666pce0','4sxrg5cp7tbypqgxwt1b',1798191780729193,0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/4sxrg5cp7tbypqgxwt1b/q668y929akk1p6t1xarb','4sxrg5cp7tbypqgxwt1b',1798191781346306,0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/4sxrg5cp7tbypqgxwt1b/rbhfb7rjcwcr9r6c0p4j','4sxrg5cp7tbypqgxwt1b',1798191784511525,0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/4sxrg5cp7tbypqgxwt1b/vr0rk9ys7bvcsgt3nd1p','4sxrg5cp7tbypqgxwt1b',1798191780815246,0,NULL);
INSERT INTO "jobs" VALUES('mail','warning/2hnynb6qf2rmkh5a1y6q/55sgx38gtgr41cf66k5k','2hnynb6qf2rmkh5a1y6q',1799595184472051,0,NULL);
INSERT INTO "jobs" VALUES('mail','warning/4sxrg5cp7tbypqgxwt1b/91686ay4kxb3bd6d53xd','4sxrg5cp7tbypqgxwt1b',1798385584466021,0,NULL);
INSERT INTO "jobs" VALUES('mail','warning/4zr1hz90xyk9p7vjb91c/91686ay4kxb3bd6d53xd','4zr1hz90xyk9p7vjb91c',1798385584452761,0,NULL);
CREATE TABLE link_codes (
	hash TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	name TEXT, 
	scope TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_link_codes PRIMARY KEY (hash), 
	CONSTRAINT fk_link_codes_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "link_codes" VALUES('cfbe1a885c220677a1f2447a4fcae58b28c52f103d33fb9445ca87e3417db0a8','4sxrg5cp7tbypqgxwt1b',NULL,'play',1798191785786949);
CREATE TABLE memberships (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	created_at BIGINT NOT NULL, result TEXT, 
	CONSTRAINT pk_memberships PRIMARY KEY (game_id, account_id), 
	CONSTRAINT fk_memberships_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT fk_memberships_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "memberships" VALUES('105adqxrdavt2xmtnpx6','4sxrg5cp7tbypqgxwt1b','aborted',1798191182399978,NULL);
INSERT INTO "memberships" VALUES('1nvn4mtxvat436g11s0j','2hnynb6qf2rmkh5a1y6q','aborted',1798191182410619,NULL);
INSERT INTO "memberships" VALUES('1nvn4mtxvat436g11s0j','4sxrg5cp7tbypqgxwt1b','aborted',1798191182410619,NULL);
INSERT INTO "memberships" VALUES('24sz1mdhtrc5gphsmfzr','2hnynb6qf2rmkh5a1y6q','active',1798191181522501,NULL);
INSERT INTO "memberships" VALUES('24sz1mdhtrc5gphsmfzr','4sxrg5cp7tbypqgxwt1b','active',1798191181522501,NULL);
INSERT INTO "memberships" VALUES('2qcnh0g4a5bkvnzv8vnc','2hnynb6qf2rmkh5a1y6q','finished',1798191182059719,'lost');
INSERT INTO "memberships" VALUES('2qcnh0g4a5bkvnzv8vnc','4sxrg5cp7tbypqgxwt1b','finished',1798191182059719,'won');
INSERT INTO "memberships" VALUES('4jpg0tewzh2527kme030','2hnynb6qf2rmkh5a1y6q','aborted',1798191185768691,NULL);
INSERT INTO "memberships" VALUES('4jpg0tewzh2527kme030','4sxrg5cp7tbypqgxwt1b','aborted',1798191185768691,NULL);
INSERT INTO "memberships" VALUES('55sgx38gtgr41cf66k5k','2hnynb6qf2rmkh5a1y6q','active',1798191184469014,NULL);
INSERT INTO "memberships" VALUES('55sgx38gtgr41cf66k5k','4sxrg5cp7tbypqgxwt1b','active',1798191184469014,NULL);
INSERT INTO "memberships" VALUES('7hd2hdshxmc4g2r3dw93','4sxrg5cp7tbypqgxwt1b','waiting',1798191182407293,NULL);
INSERT INTO "memberships" VALUES('91686ay4kxb3bd6d53xd','4sxrg5cp7tbypqgxwt1b','active',1798191184448722,NULL);
INSERT INTO "memberships" VALUES('91686ay4kxb3bd6d53xd','4zr1hz90xyk9p7vjb91c','active',1798191184448722,NULL);
INSERT INTO "memberships" VALUES('a8z7k76j8tezsy5de88s','4sxrg5cp7tbypqgxwt1b','active',1798191185754154,NULL);
INSERT INTO "memberships" VALUES('agb2n5616e6bc4kwdz8r','2hnynb6qf2rmkh5a1y6q','waiting',1798191182391548,NULL);
INSERT INTO "memberships" VALUES('agb2n5616e6bc4kwdz8r','4sxrg5cp7tbypqgxwt1b','waiting',1798191182391548,NULL);
INSERT INTO "memberships" VALUES('bvbwpcpt5015q2s10zm8','2hnynb6qf2rmkh5a1y6q','active',1798191180756065,NULL);
INSERT INTO "memberships" VALUES('bvbwpcpt5015q2s10zm8','4sxrg5cp7tbypqgxwt1b','active',1798191180756065,NULL);
INSERT INTO "memberships" VALUES('bvr60cwkfqsdvva7ac9f','2hnynb6qf2rmkh5a1y6q','active',1798191180733177,NULL);
INSERT INTO "memberships" VALUES('bvr60cwkfqsdvva7ac9f','4sxrg5cp7tbypqgxwt1b','active',1798191180733177,NULL);
INSERT INTO "memberships" VALUES('d3h633gwn3gkjs6rys5w','2hnynb6qf2rmkh5a1y6q','active',1798191180666583,NULL);
INSERT INTO "memberships" VALUES('d3h633gwn3gkjs6rys5w','4sxrg5cp7tbypqgxwt1b','active',1798191180666583,NULL);
INSERT INTO "memberships" VALUES('ez5m3qs5pybgxw1zarsh','4zr1hz90xyk9p7vjb91c','active',1798191185764029,NULL);
INSERT INTO "memberships" VALUES('g9xw2ayqfr9dndgz31sx','2hnynb6qf2rmkh5a1y6q','active',1798191181360817,NULL);
INSERT INTO "memberships" VALUES('g9xw2ayqfr9dndgz31sx','4sxrg5cp7tbypqgxwt1b','active',1798191181360817,NULL);
INSERT INTO "memberships" VALUES('n0ptaa7z1vpn3666pce0','2hnynb6qf2rmkh5a1y6q','active',1798191180693965,NULL);
INSERT INTO "memberships" VALUES('n0ptaa7z1vpn3666pce0','4sxrg5cp7tbypqgxwt1b','active',1798191180693965,NULL);
INSERT INTO "memberships" VALUES('q668y929akk1p6t1xarb','2hnynb6qf2rmkh5a1y6q','finished',1798191180875739,'lost');
INSERT INTO "memberships" VALUES('q668y929akk1p6t1xarb','4sxrg5cp7tbypqgxwt1b','finished',1798191180875739,'won');
INSERT INTO "memberships" VALUES('rbhfb7rjcwcr9r6c0p4j','2hnynb6qf2rmkh5a1y6q','active',1798191184487426,NULL);
INSERT INTO "memberships" VALUES('rbhfb7rjcwcr9r6c0p4j','4sxrg5cp7tbypqgxwt1b','active',1798191184487426,NULL);
INSERT INTO "memberships" VALUES('vr0rk9ys7bvcsgt3nd1p','2hnynb6qf2rmkh5a1y6q','active',1798191180791230,NULL);
INSERT INTO "memberships" VALUES('vr0rk9ys7bvcsgt3nd1p','4sxrg5cp7tbypqgxwt1b','active',1798191180791230,NULL);
INSERT INTO "memberships" VALUES('vr0rk9ys7bvcsgt3nd1p','4zr1hz90xyk9p7vjb91c','active',1798191180791230,NULL);
INSERT INTO "memberships" VALUES('vryncm46nay4hss0z6pb','2hnynb6qf2rmkh5a1y6q','waiting',1798191185784152,NULL);
INSERT INTO "memberships" VALUES('vryncm46nay4hss0z6pb','4sxrg5cp7tbypqgxwt1b','waiting',1798191185784152,NULL);
CREATE TABLE notices (
	id INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_notices PRIMARY KEY (id)
);
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	account_id TEXT, 
	name TEXT, 
	seen_mole BOOLEAN NOT NULL, 
	age INTEGER, 
	entropy TEXT NOT NULL, invited_id TEXT, vacation_used BIGINT DEFAULT '0' NOT NULL, vacation_until BIGINT, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_seats_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES('105adqxrdavt2xmtnpx6',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('105adqxrdavt2xmtnpx6',1,NULL,NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('1nvn4mtxvat436g11s0j',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('1nvn4mtxvat436g11s0j',1,'2hnynb6qf2rmkh5a1y6q',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('24sz1mdhtrc5gphsmfzr',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('24sz1mdhtrc5gphsmfzr',1,'2hnynb6qf2rmkh5a1y6q',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('2qcnh0g4a5bkvnzv8vnc',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('2qcnh0g4a5bkvnzv8vnc',1,'2hnynb6qf2rmkh5a1y6q',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('4jpg0tewzh2527kme030',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('4jpg0tewzh2527kme030',1,'2hnynb6qf2rmkh5a1y6q',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('55sgx38gtgr41cf66k5k',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('55sgx38gtgr41cf66k5k',1,'2hnynb6qf2rmkh5a1y6q',NULL,0,NULL,'',NULL,1209600000000,1799400784477889);
INSERT INTO "seats" VALUES('7hd2hdshxmc4g2r3dw93',0,'4sxrg5cp7tbypqgxwt1b','Zoë',0,7,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('7hd2hdshxmc4g2r3dw93',1,NULL,NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('91686ay4kxb3bd6d53xd',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('91686ay4kxb3bd6d53xd',1,'4zr1hz90xyk9p7vjb91c',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('a8z7k76j8tezsy5de88s',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('a8z7k76j8tezsy5de88s',1,NULL,NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('agb2n5616e6bc4kwdz8r',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('agb2n5616e6bc4kwdz8r',1,NULL,NULL,0,NULL,'','2hnynb6qf2rmkh5a1y6q',0,NULL);
INSERT INTO "seats" VALUES('bvbwpcpt5015q2s10zm8',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('bvbwpcpt5015q2s10zm8',1,'2hnynb6qf2rmkh5a1y6q',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('bvr60cwkfqsdvva7ac9f',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('bvr60cwkfqsdvva7ac9f',1,'2hnynb6qf2rmkh5a1y6q',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('d3h633gwn3gkjs6rys5w',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('d3h633gwn3gkjs6rys5w',1,'2hnynb6qf2rmkh5a1y6q',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('ez5m3qs5pybgxw1zarsh',0,'4zr1hz90xyk9p7vjb91c',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('ez5m3qs5pybgxw1zarsh',1,'4zr1hz90xyk9p7vjb91c',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('g9xw2ayqfr9dndgz31sx',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('g9xw2ayqfr9dndgz31sx',1,'2hnynb6qf2rmkh5a1y6q',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('n0ptaa7z1vpn3666pce0',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('n0ptaa7z1vpn3666pce0',1,'2hnynb6qf2rmkh5a1y6q',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('q668y929akk1p6t1xarb',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('q668y929akk1p6t1xarb',1,'2hnynb6qf2rmkh5a1y6q',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('rbhfb7rjcwcr9r6c0p4j',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('rbhfb7rjcwcr9r6c0p4j',1,'2hnynb6qf2rmkh5a1y6q',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('rbhfb7rjcwcr9r6c0p4j',2,NULL,NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('vr0rk9ys7bvcsgt3nd1p',0,'4sxrg5cp7tbypqgxwt1b',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('vr0rk9ys7bvcsgt3nd1p',1,'2hnynb6qf2rmkh5a1y6q',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('vr0rk9ys7bvcsgt3nd1p',2,'4zr1hz90xyk9p7vjb91c',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('vryncm46nay4hss0z6pb',0,NULL,NULL,0,NULL,'','4sxrg5cp7tbypqgxwt1b',0,NULL);
INSERT INTO "seats" VALUES('vryncm46nay4hss0z6pb',1,'2hnynb6qf2rmkh5a1y6q',NULL,0,NULL,'',NULL,0,NULL);
CREATE TABLE snapshots (
	game_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_snapshots PRIMARY KEY (game_id, version), 
	CONSTRAINT fk_snapshots_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "snapshots" VALUES('24sz1mdhtrc5gphsmfzr',100,'["c1ba7fe362da6204a8e4d67e612b3d5813a3c4a49fbce8d1825f3d0f0aa7c688",[["human","red",1,null,0],["human","blue",2,null,0]],100,"2026-12-25T09:33:01.998Z","active",",",6,[0,[["g1",null,false,false],["c1",null,false,false]],{"d5":[null,26],"g2":["NS",28],"c3":["NEW",28],"a2":["SW",28],"f1":["NE",29],"g3":["NS",30]},[1,2,1,1,1],30,1,"act",2,1,null,"active",null],false]');
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, name TEXT, scope TEXT DEFAULT 'account' NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('50c2b853390f7618d9a519dbd409cbfe9de22f6a7109fdfa17502ac4c21bba2b','7mnapbkww1gqs0jgt298','4sxrg5cp7tbypqgxwt1b',1798191180405475,NULL,'account');
INSERT INTO "tokens" VALUES('517d3454b5173d405fbb2e92d31122fce01985e5edf239465b4363106b8c82b5','ewkkk9zzr2s0mvx29wrt','4sxrg5cp7tbypqgxwt1b',1798191185794236,'Script','read');
INSERT INTO "tokens" VALUES('e5e3e51b6a3e89e68a8dc699377bfcbca62156bcc90227ccb2750650516ed260','px4k6n0xgrph025cg1m3','4zr1hz90xyk9p7vjb91c',1798191180591205,NULL,'account');
INSERT INTO "tokens" VALUES('f9e06c910470272efab81b900e2f8a3199e7b74f2144d9160d825ec0dc54f882','ysvqryrzs8nvt2ve2rvg','2hnynb6qf2rmkh5a1y6q',1798191180586217,NULL,'account');
CREATE TABLE webhooks (
	id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_webhooks PRIMARY KEY (id), 
	CONSTRAINT fk_webhooks_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "webhooks" VALUES('p7jx5adav5cdqy5548mh','4zr1hz90xyk9p7vjb91c','http://127.0.0.1:40777/hook','whsec_J4fUzBZ/QbnMlUUJDDuqH+Np0gD1T4ms',1798191180598484);
CREATE INDEX ix_games_creator_id ON games (creator_id);
CREATE INDEX ix_tokens_account_id ON tokens (account_id);
CREATE INDEX ix_memberships_account_id_status_created_at_game_id ON memberships (account_id, status, created_at, game_id);
CREATE INDEX ix_seats_account_id ON seats (account_id);
CREATE INDEX ix_idempotency_keys_created_at ON idempotency_keys (created_at);
CREATE INDEX ix_jobs_kind_due_at ON jobs (kind, due_at);
CREATE INDEX ix_webhooks_account_id ON webhooks (account_id);
CREATE INDEX ix_deliveries_created_at ON deliveries (created_at);
CREATE INDEX ix_deliveries_webhook_id_feed_seq ON deliveries (webhook_id, feed_seq);
CREATE INDEX ix_accounts_email_code ON accounts (email_code);
CREATE INDEX ix_games_visibility_status_created_at_id ON games (visibility, status, created_at, id);
CREATE INDEX ix_seats_invited_id ON seats (invited_id);
COMMIT;
