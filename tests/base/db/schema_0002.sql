BEGIN TRANSACTION;
CREATE TABLE accounts (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	recovery_hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_accounts PRIMARY KEY (id), 
	CONSTRAINT uq_accounts_recovery_hash UNIQUE (recovery_hash)
)
 WITHOUT ROWID

;
INSERT INTO "accounts" VALUES('7m2vntd0b031ycfwf1v5','Bo','515fd3311d2019bf1ccde08ec2b0945bd3b51bbf32c6064d01c8ee95ee8044b7',1798168765824716);
INSERT INTO "accounts" VALUES('8daa39yqxam5qeewzsb9','Ada','e269a2befdbd91e6032a8a15fe1e34ab7d11ff84997000100493c2bf65c6c635',1798168765696799);
INSERT INTO "accounts" VALUES('n06yr9tammktkahx7jqm','Zoë','756ad93a60ed66527f03bdd222420773b04af3d394589a8655b5ccc86988a6d9',1798168765827412);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (game_id, seq), 
	CONSTRAINT fk_events_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('459mhb6tv7bqqmhjkfp3',1,'{"seq":1,"time":"2026-12-25T03:19:25.832Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"commitment":"54405de297fc2a17a9be1cead40843188d6ad7c25ef611cd4a578f4ee2000e5c","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('k64ww7dxzsacsmrewgm5',1,'{"seq":1,"time":"2026-12-25T03:19:26.872Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"commitment":"db4b5a2bb5add77617bbf7cbf3a723443a1c412726dd9eb7ae66b8f83eff08aa","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('k64ww7dxzsacsmrewgm5',2,'{"seq":2,"time":"2026-12-25T03:19:26.875Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('k64ww7dxzsacsmrewgm5',3,'{"seq":3,"time":"2026-12-25T03:19:26.875Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('k64ww7dxzsacsmrewgm5',4,'{"seq":4,"time":"2026-12-25T03:19:26.879Z","type":"action","turn":0,"seat":0,"action":{"type":"resign","seat":0},"cost":0,"points_left":0,"turn_ended":"resignation"}');
INSERT INTO "events" VALUES('k64ww7dxzsacsmrewgm5',5,'{"seq":5,"time":"2026-12-25T03:19:26.879Z","type":"ended","status":"aborted","end_reason":null,"winner":null,"ranks":[null,null]}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',1,'{"seq":1,"time":"2026-12-25T03:19:26.342Z","type":"created","visibility":"private","board":{"name":null,"rows":["..FF..","......",".#..#.","......","......","S.SS.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"commitment":"16f5080102da4fe54a78eb54ca3ddd657d2ec338d20c96732f1a1b4aa4a2b1c9","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',2,'{"seq":2,"time":"2026-12-25T03:19:26.345Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',3,'{"seq":3,"time":"2026-12-25T03:19:26.345Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',4,'{"seq":4,"time":"2026-12-25T03:19:26.352Z","type":"action","turn":0,"seat":1,"action":{"type":"choose_start","at":"c1"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',5,'{"seq":5,"time":"2026-12-25T03:19:26.356Z","type":"action","turn":0,"seat":0,"action":{"type":"choose_start","at":"f1"},"cost":0,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',6,'{"seq":6,"time":"2026-12-25T03:19:26.360Z","type":"action","turn":1,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',7,'{"seq":7,"time":"2026-12-25T03:19:26.364Z","type":"action","turn":1,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":3,"turn_ended":null,"card":"cross"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',8,'{"seq":8,"time":"2026-12-25T03:19:26.374Z","type":"action","turn":1,"seat":0,"action":{"type":"place_tunnel","at":"d2","open":"NESW"},"cost":1,"points_left":2,"turn_ended":null}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',9,'{"seq":9,"time":"2026-12-25T03:19:26.381Z","type":"action","turn":1,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":2,"turn_ended":null,"card":"tee"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',10,'{"seq":10,"time":"2026-12-25T03:19:26.406Z","type":"action","turn":1,"seat":0,"action":{"type":"place_tunnel","at":"e2","open":"NEW"},"cost":1,"points_left":1,"turn_ended":null}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',11,'{"seq":11,"time":"2026-12-25T03:19:26.424Z","type":"action","turn":1,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',12,'{"seq":12,"time":"2026-12-25T03:19:26.445Z","type":"action","turn":1,"seat":0,"action":{"type":"place_tunnel","at":"f2","open":"SW"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',13,'{"seq":13,"time":"2026-12-25T03:19:26.451Z","type":"action","turn":2,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',14,'{"seq":14,"time":"2026-12-25T03:19:26.461Z","type":"action","turn":2,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":2,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',15,'{"seq":15,"time":"2026-12-25T03:19:26.473Z","type":"action","turn":2,"seat":1,"action":{"type":"place_tunnel","at":"c2","open":"NE"},"cost":1,"points_left":1,"turn_ended":null}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',16,'{"seq":16,"time":"2026-12-25T03:19:26.483Z","type":"action","turn":2,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":0,"turn_ended":"danger","card":"danger"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',17,'{"seq":17,"time":"2026-12-25T03:19:26.488Z","type":"action","turn":3,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',18,'{"seq":18,"time":"2026-12-25T03:19:26.493Z","type":"action","turn":3,"seat":0,"action":{"type":"move_tunnel","from":"f2","to":"c3","open":"ES"},"cost":1,"points_left":2,"turn_ended":null,"was":"SW"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',19,'{"seq":19,"time":"2026-12-25T03:19:26.508Z","type":"action","turn":3,"seat":0,"action":{"type":"move_tunnel","from":"c3","to":"f2","open":"SW"},"cost":1,"points_left":1,"turn_ended":null,"was":"ES"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',20,'{"seq":20,"time":"2026-12-25T03:19:26.525Z","type":"action","turn":3,"seat":0,"action":{"type":"run","to":"f2"},"cost":1,"points_left":0,"turn_ended":"spent","from":"f1"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',21,'{"seq":21,"time":"2026-12-25T03:19:26.531Z","type":"action","turn":4,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',22,'{"seq":22,"time":"2026-12-25T03:19:26.549Z","type":"action","turn":4,"seat":1,"action":{"type":"place_danger","at":"b3"},"cost":1,"points_left":0,"turn_ended":"danger"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',23,'{"seq":23,"time":"2026-12-25T03:19:26.555Z","type":"action","turn":5,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',24,'{"seq":24,"time":"2026-12-25T03:19:26.568Z","type":"action","turn":5,"seat":0,"action":{"type":"run","to":"e2"},"cost":1,"points_left":0,"turn_ended":"spent","from":"f2"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',25,'{"seq":25,"time":"2026-12-25T03:19:26.573Z","type":"action","turn":6,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',26,'{"seq":26,"time":"2026-12-25T03:19:26.599Z","type":"action","turn":6,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":2,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',27,'{"seq":27,"time":"2026-12-25T03:19:26.610Z","type":"action","turn":6,"seat":1,"action":{"type":"place_tunnel","at":"c3","open":"ES"},"cost":1,"points_left":1,"turn_ended":null}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',28,'{"seq":28,"time":"2026-12-25T03:19:26.625Z","type":"action","turn":6,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"straight"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',29,'{"seq":29,"time":"2026-12-25T03:19:26.632Z","type":"action","turn":6,"seat":1,"action":{"type":"place_tunnel","at":"e3","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',30,'{"seq":30,"time":"2026-12-25T03:19:26.637Z","type":"action","turn":7,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',31,'{"seq":31,"time":"2026-12-25T03:19:26.658Z","type":"action","turn":7,"seat":0,"action":{"type":"run","to":"d2"},"cost":1,"points_left":2,"turn_ended":null,"from":"e2"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',32,'{"seq":32,"time":"2026-12-25T03:19:26.680Z","type":"action","turn":7,"seat":0,"action":{"type":"move_tunnel","from":"e2","to":"d3","open":"NES"},"cost":1,"points_left":1,"turn_ended":null,"was":"NEW"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',33,'{"seq":33,"time":"2026-12-25T03:19:26.694Z","type":"action","turn":7,"seat":0,"action":{"type":"run","to":"d3"},"cost":1,"points_left":0,"turn_ended":"spent","from":"d2"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',34,'{"seq":34,"time":"2026-12-25T03:19:26.699Z","type":"action","turn":8,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',35,'{"seq":35,"time":"2026-12-25T03:19:26.716Z","type":"action","turn":8,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":3,"turn_ended":null,"card":"tee"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',36,'{"seq":36,"time":"2026-12-25T03:19:26.725Z","type":"action","turn":8,"seat":1,"action":{"type":"place_tunnel","at":"e1","open":"NSW"},"cost":1,"points_left":2,"turn_ended":null}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',37,'{"seq":37,"time":"2026-12-25T03:19:26.742Z","type":"action","turn":8,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":2,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',38,'{"seq":38,"time":"2026-12-25T03:19:26.749Z","type":"action","turn":8,"seat":1,"action":{"type":"place_tunnel","at":"e2","open":"NW"},"cost":1,"points_left":1,"turn_ended":null}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',39,'{"seq":39,"time":"2026-12-25T03:19:26.763Z","type":"action","turn":8,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":0,"turn_ended":"danger","card":"danger"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',40,'{"seq":40,"time":"2026-12-25T03:19:26.767Z","type":"action","turn":9,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',41,'{"seq":41,"time":"2026-12-25T03:19:26.785Z","type":"action","turn":9,"seat":0,"action":{"type":"move_tunnel","from":"e3","to":"d4","open":"NS"},"cost":1,"points_left":2,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',42,'{"seq":42,"time":"2026-12-25T03:19:26.802Z","type":"action","turn":9,"seat":0,"action":{"type":"run","to":"d4"},"cost":1,"points_left":1,"turn_ended":null,"from":"d3"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',43,'{"seq":43,"time":"2026-12-25T03:19:26.809Z","type":"action","turn":9,"seat":0,"action":{"type":"move_tunnel","from":"d3","to":"d5","open":"NSW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NES"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',44,'{"seq":44,"time":"2026-12-25T03:19:26.813Z","type":"action","turn":10,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',45,'{"seq":45,"time":"2026-12-25T03:19:26.828Z","type":"action","turn":10,"seat":1,"action":{"type":"place_danger","at":"e5"},"cost":3,"points_left":0,"turn_ended":"danger"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',46,'{"seq":46,"time":"2026-12-25T03:19:26.833Z","type":"action","turn":11,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',47,'{"seq":47,"time":"2026-12-25T03:19:26.845Z","type":"action","turn":11,"seat":0,"action":{"type":"run","to":"d5"},"cost":1,"points_left":0,"turn_ended":"spent","from":"d4"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',48,'{"seq":48,"time":"2026-12-25T03:19:26.850Z","type":"action","turn":12,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',49,'{"seq":49,"time":"2026-12-25T03:19:26.856Z","type":"action","turn":12,"seat":1,"action":{"type":"move_tunnel","from":"c3","to":"c5","open":"ES"},"cost":1,"points_left":0,"turn_ended":"spent","was":"ES"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',50,'{"seq":50,"time":"2026-12-25T03:19:26.860Z","type":"action","turn":13,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',51,'{"seq":51,"time":"2026-12-25T03:19:26.868Z","type":"action","turn":13,"seat":0,"action":{"type":"run","to":"d6"},"cost":1,"points_left":0,"turn_ended":"arrival","from":"d5"}');
INSERT INTO "events" VALUES('kr2df2yv8bzkjf37tsx0',52,'{"seq":52,"time":"2026-12-25T03:19:26.868Z","type":"ended","status":"finished","end_reason":"arrival","winner":0,"ranks":[1,null]}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',1,'{"seq":1,"time":"2026-12-25T03:19:25.845Z","type":"created","visibility":"public","board":{"name":"crossroads","rows":["S......S","...#....","........","...FF.#.",".#.FF...","........","....#...","S......S"]},"options":{"variant":"expert","finish":"all","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"commitment":"816f20e70caf052b0d37a445643c132b3ff864fc022c12a7290af2749e796685","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',2,'{"seq":2,"time":"2026-12-25T03:19:25.850Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',3,'{"seq":3,"time":"2026-12-25T03:19:25.854Z","type":"joined","seat":2,"kind":"human","colour":"green"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',4,'{"seq":4,"time":"2026-12-25T03:19:25.854Z","type":"started","starter":0,"tied":[0],"salt":",,"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',5,'{"seq":5,"time":"2026-12-25T03:19:25.864Z","type":"action","turn":0,"seat":2,"action":{"type":"choose_start","at":"a8"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',6,'{"seq":6,"time":"2026-12-25T03:19:25.872Z","type":"action","turn":0,"seat":1,"action":{"type":"choose_start","at":"h8"},"cost":0,"points_left":0,"turn_ended":null}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',7,'{"seq":7,"time":"2026-12-25T03:19:25.876Z","type":"action","turn":0,"seat":0,"action":{"type":"choose_start","at":"a1"},"cost":0,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',8,'{"seq":8,"time":"2026-12-25T03:19:25.880Z","type":"action","turn":1,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',9,'{"seq":9,"time":"2026-12-25T03:19:25.884Z","type":"action","turn":1,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":2,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',10,'{"seq":10,"time":"2026-12-25T03:19:25.889Z","type":"action","turn":1,"seat":0,"action":{"type":"place_tunnel","at":"h7","open":"NW"},"cost":1,"points_left":1,"turn_ended":null}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',11,'{"seq":11,"time":"2026-12-25T03:19:25.893Z","type":"action","turn":1,"seat":0,"action":{"type":"move_tunnel","from":"h7","to":"g8","open":"NE"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',12,'{"seq":12,"time":"2026-12-25T03:19:25.898Z","type":"action","turn":2,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',13,'{"seq":13,"time":"2026-12-25T03:19:25.902Z","type":"action","turn":2,"seat":1,"action":{"type":"rotate","at":"g8","open":"NW"},"cost":1,"points_left":1,"turn_ended":null,"was":"NE"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',14,'{"seq":14,"time":"2026-12-25T03:19:25.906Z","type":"action","turn":2,"seat":1,"action":{"type":"rotate","at":"g8","open":"NE"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',15,'{"seq":15,"time":"2026-12-25T03:19:25.910Z","type":"action","turn":3,"seat":2,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',16,'{"seq":16,"time":"2026-12-25T03:19:25.914Z","type":"action","turn":3,"seat":2,"action":{"type":"move_tunnel","from":"g8","to":"h2","open":"SW"},"cost":1,"points_left":1,"turn_ended":null,"was":"NE"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',17,'{"seq":17,"time":"2026-12-25T03:19:25.919Z","type":"action","turn":3,"seat":2,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"curve"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',18,'{"seq":18,"time":"2026-12-25T03:19:25.924Z","type":"action","turn":3,"seat":2,"action":{"type":"place_tunnel","at":"h7","open":"NE"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',19,'{"seq":19,"time":"2026-12-25T03:19:25.928Z","type":"action","turn":4,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',20,'{"seq":20,"time":"2026-12-25T03:19:25.933Z","type":"action","turn":4,"seat":0,"action":{"type":"rotate","at":"h7","open":"ES"},"cost":1,"points_left":2,"turn_ended":null,"was":"NE"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',21,'{"seq":21,"time":"2026-12-25T03:19:25.937Z","type":"action","turn":4,"seat":0,"action":{"type":"rotate","at":"h7","open":"NW"},"cost":1,"points_left":1,"turn_ended":null,"was":"ES"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',22,'{"seq":22,"time":"2026-12-25T03:19:25.941Z","type":"action","turn":4,"seat":0,"action":{"type":"rotate","at":"h7","open":"SW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',23,'{"seq":23,"time":"2026-12-25T03:19:25.946Z","type":"action","turn":5,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',24,'{"seq":24,"time":"2026-12-25T03:19:25.951Z","type":"action","turn":5,"seat":1,"action":{"type":"move_tunnel","from":"h7","to":"b1","open":"NW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"SW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',25,'{"seq":25,"time":"2026-12-25T03:19:25.955Z","type":"action","turn":6,"seat":2,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',26,'{"seq":26,"time":"2026-12-25T03:19:25.960Z","type":"action","turn":6,"seat":2,"action":{"type":"move_tunnel","from":"h2","to":"a2","open":"ES"},"cost":1,"points_left":0,"turn_ended":"spent","was":"SW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',27,'{"seq":27,"time":"2026-12-25T03:19:25.963Z","type":"action","turn":7,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',28,'{"seq":28,"time":"2026-12-25T03:19:25.968Z","type":"action","turn":7,"seat":0,"action":{"type":"move_tunnel","from":"b1","to":"b8","open":"NW"},"cost":1,"points_left":1,"turn_ended":null,"was":"NW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',29,'{"seq":29,"time":"2026-12-25T03:19:25.972Z","type":"action","turn":7,"seat":0,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"straight"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',30,'{"seq":30,"time":"2026-12-25T03:19:25.977Z","type":"action","turn":7,"seat":0,"action":{"type":"place_tunnel","at":"a7","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',31,'{"seq":31,"time":"2026-12-25T03:19:25.982Z","type":"action","turn":8,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',32,'{"seq":32,"time":"2026-12-25T03:19:25.986Z","type":"action","turn":8,"seat":1,"action":{"type":"rotate","at":"b8","open":"NE"},"cost":1,"points_left":1,"turn_ended":null,"was":"NW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',33,'{"seq":33,"time":"2026-12-25T03:19:25.991Z","type":"action","turn":8,"seat":1,"action":{"type":"draw"},"cost":0,"points_left":1,"turn_ended":null,"card":"cross"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',34,'{"seq":34,"time":"2026-12-25T03:19:25.995Z","type":"action","turn":8,"seat":1,"action":{"type":"place_tunnel","at":"a6","open":"NESW"},"cost":1,"points_left":0,"turn_ended":"spent"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',35,'{"seq":35,"time":"2026-12-25T03:19:25.999Z","type":"action","turn":9,"seat":2,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',36,'{"seq":36,"time":"2026-12-25T03:19:26.004Z","type":"action","turn":9,"seat":2,"action":{"type":"move_tunnel","from":"a7","to":"b6","open":"EW"},"cost":1,"points_left":1,"turn_ended":null,"was":"NS"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',37,'{"seq":37,"time":"2026-12-25T03:19:26.010Z","type":"action","turn":9,"seat":2,"action":{"type":"move_tunnel","from":"b8","to":"g8","open":"ES"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NE"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',38,'{"seq":38,"time":"2026-12-25T03:19:26.014Z","type":"action","turn":10,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',39,'{"seq":39,"time":"2026-12-25T03:19:26.019Z","type":"action","turn":10,"seat":0,"action":{"type":"rotate","at":"b6","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent","was":"EW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',40,'{"seq":40,"time":"2026-12-25T03:19:26.023Z","type":"action","turn":11,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',41,'{"seq":41,"time":"2026-12-25T03:19:26.028Z","type":"action","turn":11,"seat":1,"action":{"type":"move_tunnel","from":"g8","to":"b8","open":"NW"},"cost":1,"points_left":2,"turn_ended":null,"was":"ES"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',42,'{"seq":42,"time":"2026-12-25T03:19:26.033Z","type":"action","turn":11,"seat":1,"action":{"type":"move_tunnel","from":"b8","to":"b7","open":"ES"},"cost":1,"points_left":1,"turn_ended":null,"was":"NW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',43,'{"seq":43,"time":"2026-12-25T03:19:26.038Z","type":"action","turn":11,"seat":1,"action":{"type":"move_tunnel","from":"b7","to":"b5","open":"NE"},"cost":1,"points_left":0,"turn_ended":"spent","was":"ES"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',44,'{"seq":44,"time":"2026-12-25T03:19:26.042Z","type":"action","turn":12,"seat":2,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',45,'{"seq":45,"time":"2026-12-25T03:19:26.047Z","type":"action","turn":12,"seat":2,"action":{"type":"move_tunnel","from":"a2","to":"c5","open":"SW"},"cost":1,"points_left":1,"turn_ended":null,"was":"ES"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',46,'{"seq":46,"time":"2026-12-25T03:19:26.052Z","type":"action","turn":12,"seat":2,"action":{"type":"rotate","at":"b6","open":"EW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NS"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',47,'{"seq":47,"time":"2026-12-25T03:19:26.058Z","type":"action","turn":13,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',48,'{"seq":48,"time":"2026-12-25T03:19:26.062Z","type":"action","turn":13,"seat":0,"action":{"type":"move_tunnel","from":"b6","to":"c4","open":"NS"},"cost":1,"points_left":1,"turn_ended":null,"was":"EW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',49,'{"seq":49,"time":"2026-12-25T03:19:26.068Z","type":"action","turn":13,"seat":0,"action":{"type":"move_tunnel","from":"b5","to":"h2","open":"SW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NE"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',50,'{"seq":50,"time":"2026-12-25T03:19:26.073Z","type":"action","turn":14,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',51,'{"seq":51,"time":"2026-12-25T03:19:26.078Z","type":"action","turn":14,"seat":1,"action":{"type":"move_tunnel","from":"a6","to":"a2","open":"NESW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NESW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',52,'{"seq":52,"time":"2026-12-25T03:19:26.082Z","type":"action","turn":15,"seat":2,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',53,'{"seq":53,"time":"2026-12-25T03:19:26.088Z","type":"action","turn":15,"seat":2,"action":{"type":"move_tunnel","from":"h2","to":"b2","open":"NW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"SW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',54,'{"seq":54,"time":"2026-12-25T03:19:26.092Z","type":"action","turn":16,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',55,'{"seq":55,"time":"2026-12-25T03:19:26.097Z","type":"action","turn":16,"seat":0,"action":{"type":"rotate","at":"b2","open":"NE"},"cost":1,"points_left":2,"turn_ended":null,"was":"NW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',56,'{"seq":56,"time":"2026-12-25T03:19:26.103Z","type":"action","turn":16,"seat":0,"action":{"type":"move_tunnel","from":"c5","to":"h2","open":"ES"},"cost":1,"points_left":1,"turn_ended":null,"was":"SW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',57,'{"seq":57,"time":"2026-12-25T03:19:26.108Z","type":"action","turn":16,"seat":0,"action":{"type":"move_tunnel","from":"h2","to":"c5","open":"SW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"ES"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',58,'{"seq":58,"time":"2026-12-25T03:19:26.113Z","type":"action","turn":17,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',59,'{"seq":59,"time":"2026-12-25T03:19:26.118Z","type":"action","turn":17,"seat":1,"action":{"type":"move_tunnel","from":"a2","to":"h7","open":"NESW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NESW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',60,'{"seq":60,"time":"2026-12-25T03:19:26.123Z","type":"action","turn":18,"seat":2,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',61,'{"seq":61,"time":"2026-12-25T03:19:26.128Z","type":"action","turn":18,"seat":2,"action":{"type":"move_tunnel","from":"c5","to":"g7","open":"NE"},"cost":1,"points_left":1,"turn_ended":null,"was":"SW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',62,'{"seq":62,"time":"2026-12-25T03:19:26.133Z","type":"action","turn":18,"seat":2,"action":{"type":"move_tunnel","from":"g7","to":"b3","open":"ES"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NE"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',63,'{"seq":63,"time":"2026-12-25T03:19:26.137Z","type":"action","turn":19,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',64,'{"seq":64,"time":"2026-12-25T03:19:26.142Z","type":"action","turn":19,"seat":0,"action":{"type":"move_tunnel","from":"b2","to":"c3","open":"SW"},"cost":1,"points_left":2,"turn_ended":null,"was":"NE"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',65,'{"seq":65,"time":"2026-12-25T03:19:26.147Z","type":"action","turn":19,"seat":0,"action":{"type":"move_tunnel","from":"c3","to":"g8","open":"ES"},"cost":1,"points_left":1,"turn_ended":null,"was":"SW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',66,'{"seq":66,"time":"2026-12-25T03:19:26.152Z","type":"action","turn":19,"seat":0,"action":{"type":"move_tunnel","from":"g8","to":"c5","open":"SW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"ES"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',67,'{"seq":67,"time":"2026-12-25T03:19:26.156Z","type":"action","turn":20,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',68,'{"seq":68,"time":"2026-12-25T03:19:26.162Z","type":"action","turn":20,"seat":1,"action":{"type":"move_tunnel","from":"c4","to":"g8","open":"EW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NS"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',69,'{"seq":69,"time":"2026-12-25T03:19:26.166Z","type":"action","turn":21,"seat":2,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',70,'{"seq":70,"time":"2026-12-25T03:19:26.171Z","type":"action","turn":21,"seat":2,"action":{"type":"move_tunnel","from":"c5","to":"g1","open":"NE"},"cost":1,"points_left":2,"turn_ended":null,"was":"SW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',71,'{"seq":71,"time":"2026-12-25T03:19:26.176Z","type":"action","turn":21,"seat":2,"action":{"type":"move_tunnel","from":"h7","to":"f8","open":"NESW"},"cost":1,"points_left":1,"turn_ended":null,"was":"NESW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',72,'{"seq":72,"time":"2026-12-25T03:19:26.182Z","type":"action","turn":21,"seat":2,"action":{"type":"rotate","at":"b3","open":"SW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"ES"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',73,'{"seq":73,"time":"2026-12-25T03:19:26.186Z","type":"action","turn":22,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',74,'{"seq":74,"time":"2026-12-25T03:19:26.191Z","type":"action","turn":22,"seat":0,"action":{"type":"move_tunnel","from":"b3","to":"h7","open":"NW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"SW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',75,'{"seq":75,"time":"2026-12-25T03:19:26.195Z","type":"action","turn":23,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',76,'{"seq":76,"time":"2026-12-25T03:19:26.200Z","type":"action","turn":23,"seat":1,"action":{"type":"move_tunnel","from":"g1","to":"g7","open":"ES"},"cost":1,"points_left":2,"turn_ended":null,"was":"NE"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',77,'{"seq":77,"time":"2026-12-25T03:19:26.205Z","type":"action","turn":23,"seat":1,"action":{"type":"move_tunnel","from":"g7","to":"a2","open":"ES"},"cost":1,"points_left":1,"turn_ended":null,"was":"ES"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',78,'{"seq":78,"time":"2026-12-25T03:19:26.210Z","type":"action","turn":23,"seat":1,"action":{"type":"move_tunnel","from":"f8","to":"g1","open":"NESW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NESW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',79,'{"seq":79,"time":"2026-12-25T03:19:26.214Z","type":"action","turn":24,"seat":2,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',80,'{"seq":80,"time":"2026-12-25T03:19:26.219Z","type":"action","turn":24,"seat":2,"action":{"type":"move_tunnel","from":"g8","to":"a7","open":"NS"},"cost":1,"points_left":0,"turn_ended":"spent","was":"EW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',81,'{"seq":81,"time":"2026-12-25T03:19:26.223Z","type":"action","turn":25,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',82,'{"seq":82,"time":"2026-12-25T03:19:26.228Z","type":"action","turn":25,"seat":0,"action":{"type":"move_tunnel","from":"h7","to":"a6","open":"NW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',83,'{"seq":83,"time":"2026-12-25T03:19:26.232Z","type":"action","turn":26,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',84,'{"seq":84,"time":"2026-12-25T03:19:26.237Z","type":"action","turn":26,"seat":1,"action":{"type":"move_tunnel","from":"a2","to":"h2","open":"ES"},"cost":1,"points_left":2,"turn_ended":null,"was":"ES"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',85,'{"seq":85,"time":"2026-12-25T03:19:26.242Z","type":"action","turn":26,"seat":1,"action":{"type":"move_tunnel","from":"h2","to":"f1","open":"ES"},"cost":1,"points_left":1,"turn_ended":null,"was":"ES"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',86,'{"seq":86,"time":"2026-12-25T03:19:26.248Z","type":"action","turn":26,"seat":1,"action":{"type":"move_tunnel","from":"f1","to":"h7","open":"NE"},"cost":1,"points_left":0,"turn_ended":"spent","was":"ES"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',87,'{"seq":87,"time":"2026-12-25T03:19:26.252Z","type":"action","turn":27,"seat":2,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',88,'{"seq":88,"time":"2026-12-25T03:19:26.257Z","type":"action","turn":27,"seat":2,"action":{"type":"rotate","at":"h7","open":"ES"},"cost":1,"points_left":1,"turn_ended":null,"was":"NE"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',89,'{"seq":89,"time":"2026-12-25T03:19:26.263Z","type":"action","turn":27,"seat":2,"action":{"type":"rotate","at":"a6","open":"NE"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',90,'{"seq":90,"time":"2026-12-25T03:19:26.268Z","type":"action","turn":28,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',91,'{"seq":91,"time":"2026-12-25T03:19:26.273Z","type":"action","turn":28,"seat":0,"action":{"type":"rotate","at":"a6","open":"SW"},"cost":1,"points_left":2,"turn_ended":null,"was":"NE"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',92,'{"seq":92,"time":"2026-12-25T03:19:26.278Z","type":"action","turn":28,"seat":0,"action":{"type":"move_tunnel","from":"a6","to":"h6","open":"NW"},"cost":1,"points_left":1,"turn_ended":null,"was":"SW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',93,'{"seq":93,"time":"2026-12-25T03:19:26.284Z","type":"action","turn":28,"seat":0,"action":{"type":"move_tunnel","from":"h7","to":"g8","open":"NE"},"cost":1,"points_left":0,"turn_ended":"spent","was":"ES"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',94,'{"seq":94,"time":"2026-12-25T03:19:26.288Z","type":"action","turn":29,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":1,"turn_ended":null,"die":1}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',95,'{"seq":95,"time":"2026-12-25T03:19:26.293Z","type":"action","turn":29,"seat":1,"action":{"type":"rotate","at":"h6","open":"NE"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',96,'{"seq":96,"time":"2026-12-25T03:19:26.297Z","type":"action","turn":30,"seat":2,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',97,'{"seq":97,"time":"2026-12-25T03:19:26.303Z","type":"action","turn":30,"seat":2,"action":{"type":"move_tunnel","from":"g1","to":"b1","open":"NESW"},"cost":1,"points_left":2,"turn_ended":null,"was":"NESW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',98,'{"seq":98,"time":"2026-12-25T03:19:26.308Z","type":"action","turn":30,"seat":2,"action":{"type":"move_tunnel","from":"g8","to":"b2","open":"ES"},"cost":1,"points_left":1,"turn_ended":null,"was":"NE"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',99,'{"seq":99,"time":"2026-12-25T03:19:26.313Z","type":"action","turn":30,"seat":2,"action":{"type":"move_tunnel","from":"b1","to":"h2","open":"NESW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NESW"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',100,'{"seq":100,"time":"2026-12-25T03:19:26.317Z","type":"action","turn":31,"seat":0,"action":{"type":"roll"},"cost":0,"points_left":2,"turn_ended":null,"die":2}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',101,'{"seq":101,"time":"2026-12-25T03:19:26.322Z","type":"action","turn":31,"seat":0,"action":{"type":"rotate","at":"b2","open":"NE"},"cost":1,"points_left":1,"turn_ended":null,"was":"ES"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',102,'{"seq":102,"time":"2026-12-25T03:19:26.326Z","type":"action","turn":31,"seat":0,"action":{"type":"move_tunnel","from":"h6","to":"c2","open":"SW"},"cost":1,"points_left":0,"turn_ended":"spent","was":"NE"}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',103,'{"seq":103,"time":"2026-12-25T03:19:26.332Z","type":"action","turn":32,"seat":1,"action":{"type":"roll"},"cost":0,"points_left":3,"turn_ended":null,"die":3}');
INSERT INTO "events" VALUES('kv0rzjcqj0bwtzc67r62',104,'{"seq":104,"time":"2026-12-25T03:19:26.337Z","type":"action","turn":32,"seat":1,"action":{"type":"move_tunnel","from":"b2","to":"h7","open":"NE"},"cost":1,"points_left":2,"turn_ended":null,"was":"NE"}');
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
	state TEXT NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_creator_id FOREIGN KEY(creator_id) REFERENCES accounts (id), 
	CONSTRAINT uq_games_invite UNIQUE (invite)
);
INSERT INTO "games" VALUES('459mhb6tv7bqqmhjkfp3',1798168765832817,'8daa39yqxam5qeewzsb9','private','CBHV-V0CG-8ST4-D5M3','4f1a79b4f76d70b8272b13f04cece1c24830a98149106f73e91181dde170b86e','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1}','waiting',1,NULL,'["54405de297fc2a17a9be1cead40843188d6ad7c25ef611cd4a578f4ee2000e5c",[["human","red",1],["open",null,1]],1,"2026-12-25T03:19:25.832Z","waiting",null,0,null]');
INSERT INTO "games" VALUES('kv0rzjcqj0bwtzc67r62',1798168765845153,'8daa39yqxam5qeewzsb9','public','92VY-2BPJ-T7N2-MJ22','934ddea61da10c79523141be6c28edf3fe09a226b113d8fc9b6dcfdc23b23420','{"visibility":"public","board":{"name":"crossroads","rows":["S......S","...#....","........","...FF.#.",".#.FF...","........","....#...","S......S"]},"options":{"variant":"expert","finish":"all","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1}','active',104,'7m2vntd0b031ycfwf1v5','["816f20e70caf052b0d37a445643c132b3ff864fc022c12a7290af2749e796685",[["human","red",1],["human","blue",2],["human","green",3]],104,"2026-12-25T03:19:26.337Z","active",",,",4,[0,[["a1",null,false,false],["h8",null,false,false],["a8",null,false,false]],{"a7":["NS",24],"h2":["NESW",30],"c2":["SW",31],"h7":["NE",32]},[2,2,2,0,6],32,1,"act",3,2,null,"active",null]]');
INSERT INTO "games" VALUES('kr2df2yv8bzkjf37tsx0',1798168766342119,'8daa39yqxam5qeewzsb9','private','CDTZ-6AEM-S041-AJ4G','3f09561f4f01dcea3a02d0dcbd19ea55b27f44ae3e1a270a5b5a363890a8de2c','{"visibility":"private","board":{"name":null,"rows":["..FF..","......",".#..#.","......","......","S.SS.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1}','finished',52,NULL,'["16f5080102da4fe54a78eb54ca3ddd657d2ec338d20c96732f1a1b4aa4a2b1c9",[["human","red",1],["human","blue",2]],52,"2026-12-25T03:19:26.868Z","finished",",",10,[0,[["d6",1,false,false],["c1",null,false,false]],{"d2":["NESW",1],"c2":["NE",2],"f2":["SW",3],"b3":[null,4],"e1":["NSW",8],"e2":["NW",8],"d4":["NS",9],"d5":["NSW",9],"e5":[null,10],"c5":["ES",12]},[2,0,0,0,0],13,0,"act",1,0,null,"finished","arrival"]]');
INSERT INTO "games" VALUES('k64ww7dxzsacsmrewgm5',1798168766872187,'8daa39yqxam5qeewzsb9','private','A430-X34Y-0YKZ-EEAH','b22c862cfd8ccb03e5f214017f2d29b02e59b8afe671a7388f94b567e58a23fd','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1}','aborted',5,NULL,'["db4b5a2bb5add77617bbf7cbf3a723443a1c412726dd9eb7ae66b8f83eff08aa",[["human","red",1],["human","blue",2]],5,"2026-12-25T03:19:26.879Z","aborted",",",0,[0,[[null,null,false,false],[null,null,false,false]],{},[3,4,2,1,2],0,1,"choose_start",null,0,null,"aborted",null]]');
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
INSERT INTO "idempotency_keys" VALUES('8daa39yqxam5qeewzsb9','first-game','f577f1a3c35ed5af9cdcc8bc','459mhb6tv7bqqmhjkfp3',0,1,1798168765832817);
CREATE TABLE memberships (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_memberships PRIMARY KEY (game_id, account_id), 
	CONSTRAINT fk_memberships_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT fk_memberships_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "memberships" VALUES('k64ww7dxzsacsmrewgm5','7m2vntd0b031ycfwf1v5','aborted',1798168766872187);
INSERT INTO "memberships" VALUES('kv0rzjcqj0bwtzc67r62','7m2vntd0b031ycfwf1v5','active',1798168765845153);
INSERT INTO "memberships" VALUES('kr2df2yv8bzkjf37tsx0','7m2vntd0b031ycfwf1v5','finished',1798168766342119);
INSERT INTO "memberships" VALUES('k64ww7dxzsacsmrewgm5','8daa39yqxam5qeewzsb9','aborted',1798168766872187);
INSERT INTO "memberships" VALUES('kv0rzjcqj0bwtzc67r62','8daa39yqxam5qeewzsb9','active',1798168765845153);
INSERT INTO "memberships" VALUES('kr2df2yv8bzkjf37tsx0','8daa39yqxam5qeewzsb9','finished',1798168766342119);
INSERT INTO "memberships" VALUES('459mhb6tv7bqqmhjkfp3','8daa39yqxam5qeewzsb9','waiting',1798168765832817);
INSERT INTO "memberships" VALUES('kv0rzjcqj0bwtzc67r62','n06yr9tammktkahx7jqm','active',1798168765845153);
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	account_id TEXT, 
	name TEXT, 
	seen_mole BOOLEAN NOT NULL, 
	age INTEGER, 
	entropy TEXT NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_seats_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES('459mhb6tv7bqqmhjkfp3',0,'8daa39yqxam5qeewzsb9',NULL,0,7,'abc');
INSERT INTO "seats" VALUES('459mhb6tv7bqqmhjkfp3',1,NULL,NULL,0,NULL,'');
INSERT INTO "seats" VALUES('k64ww7dxzsacsmrewgm5',0,'8daa39yqxam5qeewzsb9',NULL,0,NULL,'');
INSERT INTO "seats" VALUES('k64ww7dxzsacsmrewgm5',1,'7m2vntd0b031ycfwf1v5',NULL,0,NULL,'');
INSERT INTO "seats" VALUES('kr2df2yv8bzkjf37tsx0',0,'8daa39yqxam5qeewzsb9',NULL,0,NULL,'');
INSERT INTO "seats" VALUES('kr2df2yv8bzkjf37tsx0',1,'7m2vntd0b031ycfwf1v5',NULL,0,NULL,'');
INSERT INTO "seats" VALUES('kv0rzjcqj0bwtzc67r62',0,'8daa39yqxam5qeewzsb9',NULL,0,NULL,'');
INSERT INTO "seats" VALUES('kv0rzjcqj0bwtzc67r62',1,'7m2vntd0b031ycfwf1v5',NULL,0,NULL,'');
INSERT INTO "seats" VALUES('kv0rzjcqj0bwtzc67r62',2,'n06yr9tammktkahx7jqm',NULL,0,NULL,'');
CREATE TABLE snapshots (
	game_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_snapshots PRIMARY KEY (game_id, version), 
	CONSTRAINT fk_snapshots_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "snapshots" VALUES('kv0rzjcqj0bwtzc67r62',100,'["816f20e70caf052b0d37a445643c132b3ff864fc022c12a7290af2749e796685",[["human","red",1],["human","blue",2],["human","green",3]],100,"2026-12-25T03:19:26.317Z","active",",,",4,[0,[["a1",null,false,false],["h8",null,false,false],["a8",null,false,false]],{"a7":["NS",24],"h6":["NE",28],"b2":["ES",30],"h2":["NESW",30]},[2,2,2,0,6],31,0,"act",2,2,null,"active",null]]');
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('74be9bcc4d8107c3bcd2772aaa9f73f64462360ca1e1287a20019ce4dabfbca7','dx2n5adte0tfz6pjf1n7','8daa39yqxam5qeewzsb9',1798168765702224);
INSERT INTO "tokens" VALUES('80d5712161bab9f5850980dd063a1afcfb3acd21fcbb9c44e88561eda66b961a','61r0htrraeh2t9peex3h','7m2vntd0b031ycfwf1v5',1798168765825049);
INSERT INTO "tokens" VALUES('8f1f408060be4af50b760dc18869fa9982a90ead5888e73396c7baf4c13795ab','1p712ee55x2kxtgzs181','n06yr9tammktkahx7jqm',1798168765827579);
CREATE INDEX ix_games_creator_id ON games (creator_id);
CREATE INDEX ix_tokens_account_id ON tokens (account_id);
CREATE INDEX ix_memberships_account_id_status_created_at_game_id ON memberships (account_id, status, created_at, game_id);
CREATE INDEX ix_seats_account_id ON seats (account_id);
CREATE INDEX ix_idempotency_keys_created_at ON idempotency_keys (created_at);
COMMIT;
