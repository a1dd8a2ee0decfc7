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
INSERT INTO "accounts" VALUES('1xyessb2a8nq2h01vb9f','Cy','244e2bb3d5a4f2cb5335423f1e62f5e66a968d0e8945f49f594d5c7b95395465',1798213965454524,8,0,NULL,NULL,0,NULL);
INSERT INTO "accounts" VALUES('hv5s1hpz34f8064gznj8','Bo','7c502fbeac8aebcd56169ebc60e7d83af5e15066c566467a6c68fd4b26da4ed0',1798213965450022,19,0,NULL,NULL,0,NULL);
INSERT INTO "accounts" VALUES('kvkrx0af6bfjzw0gtje1','Ada','127bdcd0d42f676c634f6736ad2d8e5d85cec905c0509afd7fd9bdb62753e11c',1798213965435809,16,0,1800719568069593,NULL,0,NULL);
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
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (game_id, seq), 
	CONSTRAINT fk_events_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('02125nqp4zzeb50ap34z',1,'{"seq":1,"time":"2026-12-25T15:52:45.481Z","type":"created","visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"342d6368abf83fea5d05ab6338a816a7c7ea6b424c0525f1ad97d70c16770eda","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('02125nqp4zzeb50ap34z',2,'{"seq":2,"time":"2026-12-25T15:52:45.487Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('02125nqp4zzeb50ap34z',3,'{"seq":3,"time":"2026-12-25T15:52:45.487Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('02125nqp4zzeb50ap34z',4,'{"seq":4,"time":"2026-12-25T15:52:45.498Z","type":"action","turn":0,"seat":0,"action":{"type":"resign","seat":0},"cost":0,"points_left":0,"turn_ended":"resignation"}');
INSERT INTO "events" VALUES('02125nqp4zzeb50ap34z',5,'{"seq":5,"time":"2026-12-25T15:52:45.498Z","type":"ended","status":"aborted","end_reason":null,"winner":null,"ranks":[null,null]}');
INSERT INTO "events" VALUES('8drknqs23vf3pbg4fyad',1,'{"seq":1,"time":"2027-01-09T15:52:48.041Z","type":"created","visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"de62ef173e1fb7d17059c34e0065b3eb5b9cd28a50294a0f00ab6a6476260b78","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('8drknqs23vf3pbg4fyad',2,'{"seq":2,"time":"2027-01-09T15:52:48.046Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',1,'{"seq":1,"time":"2026-12-25T15:52:47.543Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"junior","finish":"all","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"55dd2098157b4ffbf55ba01a6642d8bc9c092914ed3a64e5d869cc6a2c4fc310","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',2,'{"seq":2,"time":"2026-12-25T15:52:47.549Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',3,'{"seq":3,"time":"2026-12-25T15:52:47.553Z","type":"joined","seat":2,"kind":"human","colour":"green"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',4,'{"seq":4,"time":"2026-12-25T15:52:47.553Z","type":"started","starter":0,"tied":[0],"salt":",,"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',5,'{"seq":5,"time":"2026-12-25T15:52:47.561Z","type":"action","turn":0,"seat":2,"action":{"type":"choose_start","at":"c1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',6,'{"seq":6,"time":"2026-12-25T15:52:47.567Z","type":"action","turn":0,"seat":1,"action":{"type":"choose_start","at":"g1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',7,'{"seq":7,"time":"2026-12-25T15:52:47.572Z","type":"action","turn":0,"seat":0,"action":{"type":"choose_start","at":"a1"},"cost":0,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',8,'{"seq":8,"time":"2026-12-25T15:52:47.576Z","type":"action","turn":1,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',9,'{"seq":9,"time":"2026-12-25T15:52:47.581Z","type":"action","turn":1,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":2,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',10,'{"seq":10,"time":"2026-12-25T15:52:47.595Z","type":"action","turn":1,"seat":0,"action":{"type":"place_tunnel","at":"a2","open":"ES"},"cost":1,"points_left":1,"turn_ended":null}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',11,'{"seq":11,"time":"2026-12-25T15:52:47.606Z","type":"action","turn":1,"seat":0,"action":{"type":"run","to":"a2"},"cost":1,"points_left":0,"turn_ended":"spent","from":"a1"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',12,'{"seq":12,"time":"2026-12-25T15:52:47.612Z","type":"action","turn":2,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',13,'{"seq":13,"time":"2026-12-25T15:52:47.624Z","type":"action","turn":2,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":3,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',14,'{"seq":14,"time":"2026-12-25T15:52:47.639Z","type":"action","turn":2,"seat":1,"action":{"type":"place_tunnel","at":"g2","open":"SW"},"cost":1,"points_left":2,"turn_ended":null}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',15,'{"seq":15,"time":"2026-12-25T15:52:47.648Z","type":"action","turn":2,"seat":1,"action":{"type":"run","to":"g2"},"cost":1,"points_left":1,"turn_ended":null,"from":"g1"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',16,'{"seq":16,"time":"2026-12-25T15:52:47.657Z","type":"action","turn":2,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"tee"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',17,'{"seq":17,"time":"2026-12-25T15:52:47.668Z","type":"action","turn":2,"seat":1,"action":{"type":"place_tunnel","at":"f2","open":"NES"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',18,'{"seq":18,"time":"2026-12-25T15:52:47.674Z","type":"action","turn":3,"seat":2,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',19,'{"seq":19,"time":"2026-12-25T15:52:47.684Z","type":"action","turn":3,"seat":2,"action":{"type":"draw"},"cost":0,"points_left":3,"turn_ended":null,"card":"cross"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',20,'{"seq":20,"time":"2026-12-25T15:52:47.691Z","type":"action","turn":3,"seat":2,"action":{"type":"place_tunnel","at":"b1","open":"NESW"},"cost":1,"points_left":2,"turn_ended":null}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',21,'{"seq":21,"time":"2026-12-25T15:52:47.703Z","type":"action","turn":3,"seat":2,"action":{"type":"run","to":"b1"},"cost":1,"points_left":1,"turn_ended":null,"from":"c1"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',22,'{"seq":22,"time":"2026-12-25T15:52:47.712Z","type":"action","turn":3,"seat":2,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"straight"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',23,'{"seq":23,"time":"2026-12-25T15:52:47.721Z","type":"action","turn":3,"seat":2,"action":{"type":"place_tunnel","at":"b2","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',24,'{"seq":24,"time":"2026-12-25T15:52:47.727Z","type":"action","turn":4,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',25,'{"seq":25,"time":"2026-12-25T15:52:47.738Z","type":"action","turn":4,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"straight"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',26,'{"seq":26,"time":"2026-12-25T15:52:47.746Z","type":"action","turn":4,"seat":0,"action":{"type":"place_tunnel","at":"b3","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',27,'{"seq":27,"time":"2026-12-25T15:52:47.751Z","type":"action","turn":5,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',28,'{"seq":28,"time":"2026-12-25T15:52:47.764Z","type":"action","turn":5,"seat":1,"action":{"type":"run","to":"f2"},"cost":1,"points_left":2,"turn_ended":null,"from":"g2"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',29,'{"seq":29,"time":"2026-12-25T15:52:47.780Z","type":"action","turn":5,"seat":1,"action":{"type":"move_tunnel","from":"b2","to":"f3","open":"NS"},"cost":1,"points_left":1,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',30,'{"seq":30,"time":"2026-12-25T15:52:47.792Z","type":"action","turn":5,"seat":1,"action":{"type":"run","to":"f3"},"cost":1,"points_left":0,"turn_ended":"spent","from":"f2"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',31,'{"seq":31,"time":"2026-12-25T15:52:47.798Z","type":"action","turn":6,"seat":2,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',32,'{"seq":32,"time":"2026-12-25T15:52:47.811Z","type":"action","turn":6,"seat":2,"action":{"type":"move_tunnel","from":"f2","to":"b2","open":"NES"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NES"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',33,'{"seq":33,"time":"2026-12-25T15:52:47.816Z","type":"action","turn":7,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',34,'{"seq":34,"time":"2026-12-25T15:52:47.827Z","type":"action","turn":7,"seat":0,"action":{"type":"rotate","at":"b2","open":"NEW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NES"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',35,'{"seq":35,"time":"2026-12-25T15:52:47.832Z","type":"action","turn":8,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',36,'{"seq":36,"time":"2026-12-25T15:52:47.847Z","type":"action","turn":8,"seat":1,"action":{"type":"move_tunnel","from":"b2","to":"f4","open":"NES"},"cost":1,"points_left":1,"turn_ended":null,"was":"NEW"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',37,'{"seq":37,"time":"2026-12-25T15:52:47.860Z","type":"action","turn":8,"seat":1,"action":{"type":"run","to":"f4"},"cost":1,"points_left":0,"turn_ended":"spent","from":"f3"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',38,'{"seq":38,"time":"2026-12-25T15:52:47.867Z","type":"action","turn":9,"seat":2,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',39,'{"seq":39,"time":"2026-12-25T15:52:47.880Z","type":"action","turn":9,"seat":2,"action":{"type":"move_tunnel","from":"f3","to":"b2","open":"NS"},"cost":1,"points_left":1,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',40,'{"seq":40,"time":"2026-12-25T15:52:47.890Z","type":"action","turn":9,"seat":2,"action":{"type":"run","to":"b2"},"cost":1,"points_left":0,"turn_ended":"spent","from":"b1"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',41,'{"seq":41,"time":"2026-12-25T15:52:47.895Z","type":"action","turn":10,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',42,'{"seq":42,"time":"2026-12-25T15:52:47.901Z","type":"action","turn":10,"seat":0,"action":{"type":"rotate","at":"a2","open":"NE"},"cost":1,"points_left":0,"turn_ended":"spent","was":"ES"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',43,'{"seq":43,"time":"2026-12-25T15:52:47.905Z","type":"action","turn":11,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',44,'{"seq":44,"time":"2026-12-25T15:52:47.912Z","type":"action","turn":11,"seat":1,"action":{"type":"move_tunnel","from":"b1","to":"f5","open":"NESW"},"cost":1,"points_left":1,"turn_ended":null,"was":"NESW"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',45,'{"seq":45,"time":"2026-12-25T15:52:47.921Z","type":"action","turn":11,"seat":1,"action":{"type":"run","to":"f5"},"cost":1,"points_left":0,"turn_ended":"spent","from":"f4"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',46,'{"seq":46,"time":"2026-12-25T15:52:47.926Z","type":"action","turn":12,"seat":2,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',47,'{"seq":47,"time":"2026-12-25T15:52:47.939Z","type":"action","turn":12,"seat":2,"action":{"type":"run","to":"b3"},"cost":1,"points_left":1,"turn_ended":null,"from":"b2"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',48,'{"seq":48,"time":"2026-12-25T15:52:47.954Z","type":"action","turn":12,"seat":2,"action":{"type":"move_tunnel","from":"f4","to":"b4","open":"NSW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NES"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',49,'{"seq":49,"time":"2026-12-25T15:52:47.959Z","type":"action","turn":13,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',50,'{"seq":50,"time":"2026-12-25T15:52:47.970Z","type":"action","turn":13,"seat":0,"action":{"type":"move_tunnel","from":"b2","to":"a3","open":"NS"},"cost":1,"points_left":2,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',51,'{"seq":51,"time":"2026-12-25T15:52:47.982Z","type":"action","turn":13,"seat":0,"action":{"type":"run","to":"a3"},"cost":1,"points_left":1,"turn_ended":null,"from":"a2"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',52,'{"seq":52,"time":"2026-12-25T15:52:47.994Z","type":"action","turn":13,"seat":0,"action":{"type":"move_tunnel","from":"a2","to":"a4","open":"ES"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NE"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',53,'{"seq":53,"time":"2026-12-25T15:52:48.000Z","type":"action","turn":14,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',54,'{"seq":54,"time":"2026-12-25T15:52:48.008Z","type":"action","turn":14,"seat":1,"action":{"type":"move_tunnel","from":"b4","to":"f6","open":"NSW"},"cost":1,"points_left":2,"turn_ended":null,"was":"NSW"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',55,'{"seq":55,"time":"2026-12-25T15:52:48.017Z","type":"action","turn":14,"seat":1,"action":{"type":"run","to":"f6"},"cost":1,"points_left":1,"turn_ended":null,"from":"f5"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',56,'{"seq":56,"time":"2026-12-25T15:52:48.025Z","type":"action","turn":14,"seat":1,"action":{"type":"run","to":"f7"},"cost":1,"points_left":0,"turn_ended":"arrival","from":"f6"}');
INSERT INTO "events" VALUES('8m8h00p6y9g3rsctjtk6',57,'{"seq":57,"time":"2027-01-09T15:52:48.028Z","type":"ended","status":"aborted","end_reason":null,"winner":1,"ranks":[null,1,null],"cause":"abandoned"}');
INSERT INTO "events" VALUES('e6gktcr720zhe3zf53dx',1,'{"seq":1,"time":"2027-01-09T15:52:48.035Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":2,"on_timeout":"resign"},"commitment":"78127d77c7e85fddba670cb4282333e315ed9a92c5bfd663c4702b9da482c468","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('fdsahqfxf6yfhr9p1f4p',1,'{"seq":1,"time":"2026-12-25T15:52:45.461Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"1fbd44718d83094d8f94d5096010435400cfcc1b000f903403773563b1bf7048","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('fdsahqfxf6yfhr9p1f4p',2,'{"seq":2,"time":"2026-12-25T15:52:45.471Z","type":"ended","status":"aborted","end_reason":null,"winner":null,"ranks":[null,null],"cause":"cancelled"}');
INSERT INTO "events" VALUES('j8w8bfry3cmegcjbe1xs',1,'{"seq":1,"time":"2027-01-09T15:52:48.032Z","type":"created","visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"b142b543843769695b8c1770e36de0ead5729660ee9ea3cbeb5d325579470fbe","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('m96w7g86jazhgzncr8nq',1,'{"seq":1,"time":"2026-12-25T15:52:45.505Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":2,"on_timeout":"resign"},"commitment":"383a8d27c207e50af38ccc5438805d1ea528eb9bb3bf149d7683116fe833cf38","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('m96w7g86jazhgzncr8nq',2,'{"seq":2,"time":"2026-12-25T15:52:45.511Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('m96w7g86jazhgzncr8nq',3,'{"seq":3,"time":"2026-12-25T15:52:45.511Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('m96w7g86jazhgzncr8nq',4,'{"seq":4,"time":"2026-12-25T15:52:47.533Z","type":"timeout","turn":0,"seat":1,"outcome":"resign"}');
INSERT INTO "events" VALUES('m96w7g86jazhgzncr8nq',5,'{"seq":5,"time":"2026-12-25T15:52:47.533Z","type":"action","turn":0,"seat":1,"action":{"type":"resign","seat":1},"cost":0,"points_left":0,"turn_ended":"resignation","automatic":true}');
INSERT INTO "events" VALUES('m96w7g86jazhgzncr8nq',6,'{"seq":6,"time":"2026-12-25T15:52:47.533Z","type":"ended","status":"aborted","end_reason":null,"winner":null,"ranks":[null,null]}');
INSERT INTO "events" VALUES('wgr9jsvj83ar1506p05y',1,'{"seq":1,"time":"2027-01-09T15:52:48.050Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":2592000,"on_timeout":"bot"},"commitment":"eb27a2a3846e65186e9d7d8485adf9cb0a89aa01561e2d976ffbdd15dc8eac0f","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('wgr9jsvj83ar1506p05y',2,'{"seq":2,"time":"2027-01-09T15:52:48.054Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('wgr9jsvj83ar1506p05y',3,'{"seq":3,"time":"2027-01-09T15:52:48.054Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('wgr9jsvj83ar1506p05y',4,'{"seq":4,"time":"2027-01-09T15:52:48.064Z","type":"action","turn":0,"seat":1,"action":{"type":"choose_start","at":"c1"},"cost":0,"points_left":0,"turn_ended":null}');
CREATE TABLE feed_items (
	account_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_feed_items PRIMARY KEY (account_id, seq), 
	CONSTRAINT fk_feed_items_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "feed_items" VALUES('1xyessb2a8nq2h01vb9f',1,'{"seq":1,"time":"2026-12-25T15:52:47.553Z","type":"started","game":"8m8h00p6y9g3rsctjtk6","game_version":4,"account":"1xyessb2a8nq2h01vb9f"}');
INSERT INTO "feed_items" VALUES('1xyessb2a8nq2h01vb9f',2,'{"seq":2,"time":"2026-12-25T15:52:47.553Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":4,"seat":2,"deadline":null,"account":"1xyessb2a8nq2h01vb9f"}');
INSERT INTO "feed_items" VALUES('1xyessb2a8nq2h01vb9f',3,'{"seq":3,"time":"2026-12-25T15:52:47.668Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":17,"seat":2,"deadline":null,"account":"1xyessb2a8nq2h01vb9f"}');
INSERT INTO "feed_items" VALUES('1xyessb2a8nq2h01vb9f',4,'{"seq":4,"time":"2026-12-25T15:52:47.792Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":30,"seat":2,"deadline":null,"account":"1xyessb2a8nq2h01vb9f"}');
INSERT INTO "feed_items" VALUES('1xyessb2a8nq2h01vb9f',5,'{"seq":5,"time":"2026-12-25T15:52:47.860Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":37,"seat":2,"deadline":null,"account":"1xyessb2a8nq2h01vb9f"}');
INSERT INTO "feed_items" VALUES('1xyessb2a8nq2h01vb9f',6,'{"seq":6,"time":"2026-12-25T15:52:47.921Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":45,"seat":2,"deadline":null,"account":"1xyessb2a8nq2h01vb9f"}');
INSERT INTO "feed_items" VALUES('1xyessb2a8nq2h01vb9f',7,'{"seq":7,"time":"2026-12-25T15:52:48.025Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":56,"seat":2,"deadline":null,"account":"1xyessb2a8nq2h01vb9f"}');
INSERT INTO "feed_items" VALUES('1xyessb2a8nq2h01vb9f',8,'{"seq":8,"time":"2027-01-09T15:52:48.028Z","type":"ended","game":"8m8h00p6y9g3rsctjtk6","game_version":57,"status":"aborted","end_reason":null,"winner":1,"account":"1xyessb2a8nq2h01vb9f"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',1,'{"seq":1,"time":"2026-12-25T15:52:45.487Z","type":"started","game":"02125nqp4zzeb50ap34z","game_version":3,"account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',2,'{"seq":2,"time":"2026-12-25T15:52:45.487Z","type":"your_turn","game":"02125nqp4zzeb50ap34z","game_version":3,"seat":1,"deadline":null,"account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',3,'{"seq":3,"time":"2026-12-25T15:52:45.498Z","type":"ended","game":"02125nqp4zzeb50ap34z","game_version":5,"status":"aborted","end_reason":null,"winner":null,"account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',4,'{"seq":4,"time":"2026-12-25T15:52:45.511Z","type":"started","game":"m96w7g86jazhgzncr8nq","game_version":3,"account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',5,'{"seq":5,"time":"2026-12-25T15:52:45.511Z","type":"your_turn","game":"m96w7g86jazhgzncr8nq","game_version":3,"seat":1,"deadline":"2026-12-25T15:52:47.511Z","account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',6,'{"seq":6,"time":"2026-12-25T15:52:47.533Z","type":"ended","game":"m96w7g86jazhgzncr8nq","game_version":6,"status":"aborted","end_reason":null,"winner":null,"account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',7,'{"seq":7,"time":"2026-12-25T15:52:47.553Z","type":"started","game":"8m8h00p6y9g3rsctjtk6","game_version":4,"account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',8,'{"seq":8,"time":"2026-12-25T15:52:47.561Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":5,"seat":1,"deadline":null,"account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',9,'{"seq":9,"time":"2026-12-25T15:52:47.606Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":11,"seat":1,"deadline":null,"account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',10,'{"seq":10,"time":"2026-12-25T15:52:47.746Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":26,"seat":1,"deadline":null,"account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',11,'{"seq":11,"time":"2026-12-25T15:52:47.827Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":34,"seat":1,"deadline":null,"account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',12,'{"seq":12,"time":"2026-12-25T15:52:47.901Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":42,"seat":1,"deadline":null,"account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',13,'{"seq":13,"time":"2026-12-25T15:52:47.994Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":52,"seat":1,"deadline":null,"account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',14,'{"seq":14,"time":"2027-01-09T15:52:48.028Z","type":"ended","game":"8m8h00p6y9g3rsctjtk6","game_version":57,"status":"aborted","end_reason":null,"winner":1,"account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',15,'{"seq":15,"time":"2027-01-09T15:52:48.032Z","type":"invitation","game":"j8w8bfry3cmegcjbe1xs","game_version":1,"rematch_of":"02125nqp4zzeb50ap34z","account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',16,'{"seq":16,"time":"2027-01-09T15:52:48.035Z","type":"invitation","game":"e6gktcr720zhe3zf53dx","game_version":1,"rematch_of":"m96w7g86jazhgzncr8nq","account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',17,'{"seq":17,"time":"2027-01-09T15:52:48.054Z","type":"started","game":"wgr9jsvj83ar1506p05y","game_version":3,"account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',18,'{"seq":18,"time":"2027-01-09T15:52:48.054Z","type":"your_turn","game":"wgr9jsvj83ar1506p05y","game_version":3,"seat":1,"deadline":"2027-02-08T15:52:48.054Z","account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('hv5s1hpz34f8064gznj8',19,'{"seq":19,"time":"2027-01-09T15:52:48.069Z","type":"vacation","game":"wgr9jsvj83ar1506p05y","game_version":4,"seat":0,"until":"2027-01-23T15:52:48.069Z","deadline":"2027-02-22T15:52:48.064Z","account":"hv5s1hpz34f8064gznj8"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',1,'{"seq":1,"time":"2026-12-25T15:52:45.471Z","type":"ended","game":"fdsahqfxf6yfhr9p1f4p","game_version":2,"status":"aborted","end_reason":null,"winner":null,"account":"kvkrx0af6bfjzw0gtje1"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',2,'{"seq":2,"time":"2026-12-25T15:52:45.487Z","type":"started","game":"02125nqp4zzeb50ap34z","game_version":3,"account":"kvkrx0af6bfjzw0gtje1"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',3,'{"seq":3,"time":"2026-12-25T15:52:45.498Z","type":"ended","game":"02125nqp4zzeb50ap34z","game_version":5,"status":"aborted","end_reason":null,"winner":null,"account":"kvkrx0af6bfjzw0gtje1"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',4,'{"seq":4,"time":"2026-12-25T15:52:45.511Z","type":"started","game":"m96w7g86jazhgzncr8nq","game_version":3,"account":"kvkrx0af6bfjzw0gtje1"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',5,'{"seq":5,"time":"2026-12-25T15:52:47.533Z","type":"ended","game":"m96w7g86jazhgzncr8nq","game_version":6,"status":"aborted","end_reason":null,"winner":null,"account":"kvkrx0af6bfjzw0gtje1"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',6,'{"seq":6,"time":"2026-12-25T15:52:47.553Z","type":"started","game":"8m8h00p6y9g3rsctjtk6","game_version":4,"account":"kvkrx0af6bfjzw0gtje1"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',7,'{"seq":7,"time":"2026-12-25T15:52:47.567Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":6,"seat":0,"deadline":null,"account":"kvkrx0af6bfjzw0gtje1"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',8,'{"seq":8,"time":"2026-12-25T15:52:47.572Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":7,"seat":0,"deadline":null,"account":"kvkrx0af6bfjzw0gtje1"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',9,'{"seq":9,"time":"2026-12-25T15:52:47.721Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":23,"seat":0,"deadline":null,"account":"kvkrx0af6bfjzw0gtje1"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',10,'{"seq":10,"time":"2026-12-25T15:52:47.811Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":32,"seat":0,"deadline":null,"account":"kvkrx0af6bfjzw0gtje1"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',11,'{"seq":11,"time":"2026-12-25T15:52:47.890Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":40,"seat":0,"deadline":null,"account":"kvkrx0af6bfjzw0gtje1"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',12,'{"seq":12,"time":"2026-12-25T15:52:47.954Z","type":"your_turn","game":"8m8h00p6y9g3rsctjtk6","game_version":48,"seat":0,"deadline":null,"account":"kvkrx0af6bfjzw0gtje1"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',13,'{"seq":13,"time":"2027-01-09T15:52:48.028Z","type":"ended","game":"8m8h00p6y9g3rsctjtk6","game_version":57,"status":"aborted","end_reason":null,"winner":1,"account":"kvkrx0af6bfjzw0gtje1"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',14,'{"seq":14,"time":"2027-01-09T15:52:48.054Z","type":"started","game":"wgr9jsvj83ar1506p05y","game_version":3,"account":"kvkrx0af6bfjzw0gtje1"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',15,'{"seq":15,"time":"2027-01-09T15:52:48.064Z","type":"your_turn","game":"wgr9jsvj83ar1506p05y","game_version":4,"seat":0,"deadline":"2027-02-08T15:52:48.064Z","account":"kvkrx0af6bfjzw0gtje1"}');
INSERT INTO "feed_items" VALUES('kvkrx0af6bfjzw0gtje1',16,'{"seq":16,"time":"2027-01-09T15:52:48.069Z","type":"vacation","game":"wgr9jsvj83ar1506p05y","game_version":4,"seat":0,"until":"2027-01-23T15:52:48.069Z","deadline":"2027-02-22T15:52:48.064Z","account":"kvkrx0af6bfjzw0gtje1"}');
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
INSERT INTO "games" VALUES('fdsahqfxf6yfhr9p1f4p',1798213965461470,'kvkrx0af6bfjzw0gtje1','private','QFZQ-D56A-HHXP-CE2V','c13d95a072ab43457c8d0544d78de9497ea53f98c67b4d5ee171676922787238','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','aborted',2,NULL,'["1fbd44718d83094d8f94d5096010435400cfcc1b000f903403773563b1bf7048",[["human","red",1,null,0],["open",null,1,null,0]],2,"2026-12-25T15:52:45.471Z","aborted",null,0,null,false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('02125nqp4zzeb50ap34z',1798213965481345,'kvkrx0af6bfjzw0gtje1','public','ZNR5-67SP-G4ZQ-9KN4','b4c797c466e0b9575ae7c3fc01055df4f7b2ae265e970c8eb76be46d1b1c03bf','{"visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','aborted',5,NULL,'["342d6368abf83fea5d05ab6338a816a7c7ea6b424c0525f1ad97d70c16770eda",[["human","red",1,null,0],["human","blue",2,null,0]],5,"2026-12-25T15:52:45.498Z","aborted",",",0,[0,[[null,null,false,false],[null,null,false,false]],{},[3,4,2,1,2],0,1,"choose_start",null,0,null,"aborted",null],false]',NULL,'j8w8bfry3cmegcjbe1xs',NULL,NULL);
INSERT INTO "games" VALUES('m96w7g86jazhgzncr8nq',1798213965505419,'kvkrx0af6bfjzw0gtje1','private','F88F-G8V2-P1WG-EKS2','f6819a62760488ccf264ab9e81f6c08562f9e674fc265aff741d92fcd4e03053','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":2,"on_timeout":"resign"}}','aborted',6,NULL,'["383a8d27c207e50af38ccc5438805d1ea528eb9bb3bf149d7683116fe833cf38",[["human","red",1,null,0],["human","blue",2,null,1]],6,"2026-12-25T15:52:47.533Z","aborted",",",0,[0,[[null,null,false,false],[null,null,false,false]],{},[3,4,2,1,2],0,1,"choose_start",null,0,null,"aborted",null],false]',NULL,'e6gktcr720zhe3zf53dx',NULL,NULL);
INSERT INTO "games" VALUES('8m8h00p6y9g3rsctjtk6',1798213967543775,'kvkrx0af6bfjzw0gtje1','private','D77Y-Y2Q7-AEDJ-VFJP','650e0c9a4d7ac58ad14cb7779c7f1a455985e71114ce65c5ef9c4100f79d6ea5','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"junior","finish":"all","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','aborted',57,NULL,'["55dd2098157b4ffbf55ba01a6642d8bc9c092914ed3a64e5d869cc6a2c4fc310",[["human","red",1,null,0],["human","blue",2,null,0],["human","green",3,null,0]],57,"2027-01-09T15:52:48.028Z","aborted",",,",6,[0,[["a3",null,false,false],["f7",1,false,false],["b3",null,false,false]],{"g2":["SW",2],"b3":["NS",4],"f5":["NESW",11],"a3":["NS",13],"a4":["ES",13],"f6":["NSW",14]},[1,2,1,0,0],15,2,"roll",null,0,null,"active",null],false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('j8w8bfry3cmegcjbe1xs',1799509968032339,'kvkrx0af6bfjzw0gtje1','public','KWRC-NW8V-MBH3-KXDM','acde0d6118f3c57917ff19d3a4ced2a12f951d63d22b914fbaa6e7adedfed84d','{"visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','waiting',1,NULL,'["b142b543843769695b8c1770e36de0ead5729660ee9ea3cbeb5d325579470fbe",[["human","red",1,null,0],["open",null,1,null,0]],1,"2027-01-09T15:52:48.032Z","waiting",null,0,null,false]',NULL,NULL,'02125nqp4zzeb50ap34z',1);
INSERT INTO "games" VALUES('e6gktcr720zhe3zf53dx',1799509968035594,'kvkrx0af6bfjzw0gtje1','private','SB76-A4Y6-MTFC-8D92','d783822279fa0def8b9b2b962f72017969ffd9617e213521d5c93b691ab3a9d7','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":2,"on_timeout":"resign"}}','waiting',1,NULL,'["78127d77c7e85fddba670cb4282333e315ed9a92c5bfd663c4702b9da482c468",[["human","red",1,null,0],["open",null,1,null,0]],1,"2027-01-09T15:52:48.035Z","waiting",null,0,null,false]',NULL,NULL,'m96w7g86jazhgzncr8nq',1);
INSERT INTO "games" VALUES('8drknqs23vf3pbg4fyad',1799509968041717,'kvkrx0af6bfjzw0gtje1','public','9NY1-VQDG-J18P-XA6A','ce4f832b102a17816371d4b10fcb403bf9010fd4cb0e3c379d654f09c3e8b05a','{"visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','waiting',2,NULL,'["de62ef173e1fb7d17059c34e0065b3eb5b9cd28a50294a0f00ab6a6476260b78",[["human","red",1,null,0],["human","blue",2,null,0],["open",null,1,null,0]],2,"2027-01-09T15:52:48.046Z","waiting",null,0,null,false]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('wgr9jsvj83ar1506p05y',1799509968050774,'kvkrx0af6bfjzw0gtje1','private','JH15-871Z-CV8K-ZFB2','5a1702150cfe04d2d3d01e8c3a16368815227712d6e1debc76468aa80d566a28','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":2592000,"on_timeout":"bot"}}','active',4,'kvkrx0af6bfjzw0gtje1','["eb27a2a3846e65186e9d7d8485adf9cb0a89aa01561e2d976ffbdd15dc8eac0f",[["human","red",1,null,0],["human","blue",2,null,0]],4,"2027-01-09T15:52:48.064Z","active",",",0,[0,[[null,null,false,false],["c1",null,false,false]],{},[3,4,2,1,2],0,0,"choose_start",null,0,null,"active",null],false]',1803311568064475,NULL,NULL,NULL);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	up_since BIGINT NOT NULL, 
	CONSTRAINT pk_heartbeat PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "heartbeat" VALUES(1,1798213967532609,1798213966017623);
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
INSERT INTO "idempotency_keys" VALUES('hv5s1hpz34f8064gznj8','join','d7d01af52d6edc89a01d1640','8drknqs23vf3pbg4fyad',1,2,1799509968046106);
INSERT INTO "idempotency_keys" VALUES('hv5s1hpz34f8064gznj8','move','ba899353972de3ae2b715ccc','wgr9jsvj83ar1506p05y',3,4,1799509968064475);
INSERT INTO "idempotency_keys" VALUES('kvkrx0af6bfjzw0gtje1','create','b6f7c12b34a8d35d8e008ad9','8drknqs23vf3pbg4fyad',0,1,1799509968041717);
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
INSERT INTO "jobs" VALUES('deadline','wgr9jsvj83ar1506p05y','kvkrx0af6bfjzw0gtje1',1803311568064475,0,NULL);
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
INSERT INTO "memberships" VALUES('02125nqp4zzeb50ap34z','hv5s1hpz34f8064gznj8','aborted',1798213965481345,NULL);
INSERT INTO "memberships" VALUES('02125nqp4zzeb50ap34z','kvkrx0af6bfjzw0gtje1','aborted',1798213965481345,NULL);
INSERT INTO "memberships" VALUES('8drknqs23vf3pbg4fyad','hv5s1hpz34f8064gznj8','waiting',1799509968041717,NULL);
INSERT INTO "memberships" VALUES('8drknqs23vf3pbg4fyad','kvkrx0af6bfjzw0gtje1','waiting',1799509968041717,NULL);
INSERT INTO "memberships" VALUES('8m8h00p6y9g3rsctjtk6','1xyessb2a8nq2h01vb9f','aborted',1798213967543775,NULL);
INSERT INTO "memberships" VALUES('8m8h00p6y9g3rsctjtk6','hv5s1hpz34f8064gznj8','aborted',1798213967543775,NULL);
INSERT INTO "memberships" VALUES('8m8h00p6y9g3rsctjtk6','kvkrx0af6bfjzw0gtje1','aborted',1798213967543775,NULL);
INSERT INTO "memberships" VALUES('e6gktcr720zhe3zf53dx','kvkrx0af6bfjzw0gtje1','waiting',1799509968035594,NULL);
INSERT INTO "memberships" VALUES('fdsahqfxf6yfhr9p1f4p','kvkrx0af6bfjzw0gtje1','aborted',1798213965461470,NULL);
INSERT INTO "memberships" VALUES('j8w8bfry3cmegcjbe1xs','hv5s1hpz34f8064gznj8','waiting',1799509968032339,NULL);
INSERT INTO "memberships" VALUES('j8w8bfry3cmegcjbe1xs','kvkrx0af6bfjzw0gtje1','waiting',1799509968032339,NULL);
INSERT INTO "memberships" VALUES('m96w7g86jazhgzncr8nq','hv5s1hpz34f8064gznj8','aborted',1798213965505419,NULL);
INSERT INTO "memberships" VALUES('m96w7g86jazhgzncr8nq','kvkrx0af6bfjzw0gtje1','aborted',1798213965505419,NULL);
INSERT INTO "memberships" VALUES('wgr9jsvj83ar1506p05y','hv5s1hpz34f8064gznj8','active',1799509968050774,NULL);
INSERT INTO "memberships" VALUES('wgr9jsvj83ar1506p05y','kvkrx0af6bfjzw0gtje1','active',1799509968050774,NULL);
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
INSERT INTO "seats" VALUES('02125nqp4zzeb50ap34z',0,'kvkrx0af6bfjzw0gtje1',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('02125nqp4zzeb50ap34z',1,'hv5s1hpz34f8064gznj8',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('8drknqs23vf3pbg4fyad',0,'kvkrx0af6bfjzw0gtje1',NULL,0,7,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('8drknqs23vf3pbg4fyad',1,'hv5s1hpz34f8064gznj8',NULL,0,8,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('8drknqs23vf3pbg4fyad',2,NULL,NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('8m8h00p6y9g3rsctjtk6',0,'kvkrx0af6bfjzw0gtje1',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('8m8h00p6y9g3rsctjtk6',1,'hv5s1hpz34f8064gznj8',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('8m8h00p6y9g3rsctjtk6',2,'1xyessb2a8nq2h01vb9f',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('e6gktcr720zhe3zf53dx',0,'kvkrx0af6bfjzw0gtje1',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('e6gktcr720zhe3zf53dx',1,NULL,NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('fdsahqfxf6yfhr9p1f4p',0,'kvkrx0af6bfjzw0gtje1',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('fdsahqfxf6yfhr9p1f4p',1,NULL,NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('j8w8bfry3cmegcjbe1xs',0,'kvkrx0af6bfjzw0gtje1',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('j8w8bfry3cmegcjbe1xs',1,NULL,NULL,0,NULL,'','hv5s1hpz34f8064gznj8',0,NULL);
INSERT INTO "seats" VALUES('m96w7g86jazhgzncr8nq',0,'kvkrx0af6bfjzw0gtje1',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('m96w7g86jazhgzncr8nq',1,'hv5s1hpz34f8064gznj8',NULL,0,NULL,'',NULL,0,NULL);
INSERT INTO "seats" VALUES('wgr9jsvj83ar1506p05y',0,'kvkrx0af6bfjzw0gtje1',NULL,0,NULL,'',NULL,1209600000000,1800719568069593);
INSERT INTO "seats" VALUES('wgr9jsvj83ar1506p05y',1,'hv5s1hpz34f8064gznj8',NULL,0,NULL,'',NULL,0,NULL);
CREATE TABLE snapshots (
	game_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_snapshots PRIMARY KEY (game_id, version), 
	CONSTRAINT fk_snapshots_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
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
INSERT INTO "tokens" VALUES('aec059bc15b1447b5942fc0df7164719efe6ac8bf9476b40f22ca308b623e3c0','g5rzde7m6njrsk1ksm4t','hv5s1hpz34f8064gznj8',1798213965450673,NULL,'account');
INSERT INTO "tokens" VALUES('b944e77e51c01a090c98faf91bd23e9d90b0b4df53cdb918b07277312e09995b','9b4q7sy8g1s6zn10rhad','1xyessb2a8nq2h01vb9f',1798213965455062,NULL,'account');
INSERT INTO "tokens" VALUES('c82000985bb3121a808efb10a39922baee129b94f5c312bd9d11499f53b0687c','wabbx1q60mxwa47nrpqp','kvkrx0af6bfjzw0gtje1',1798213965438956,NULL,'account');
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
