BEGIN TRANSACTION;
CREATE TABLE "accounts" (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	recovery_hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	language TEXT DEFAULT 'en' NOT NULL, 
	time_zone TEXT DEFAULT 'UTC' NOT NULL, 
	listed BOOLEAN DEFAULT 0 NOT NULL, 
	bot BOOLEAN DEFAULT 0 NOT NULL, 
	online_until BIGINT, pupil_of TEXT, suspended BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_accounts PRIMARY KEY (id), 
	CONSTRAINT uq_accounts_recovery_hash UNIQUE (recovery_hash)
)
 WITHOUT ROWID

;
INSERT INTO "accounts" VALUES('1jkzx4n3yf42ypfns4sg','Fay','1528a6bec2718bd1691aab1cb22f1afa4e1a11c233b1f399afa5b1760fb5d34c',1798587639487724,'en','UTC',0,0,NULL,NULL,0);
INSERT INTO "accounts" VALUES('29r38f4g210kt0e8b8cp','Teacher','31c8cd3491de5207d882456278f453fab6f4fde8b4f514d3c28f8344426eb1e3',1798587639481851,'en','UTC',0,0,NULL,NULL,0);
INSERT INTO "accounts" VALUES('41s6r5az08by45wjxe3n','Gus','52524b153d3cd1e7d29893bc1069928342deb6e9c5f4f82be8edb5bcdef304eb',1798587639490299,'en','UTC',0,0,NULL,NULL,0);
INSERT INTO "accounts" VALUES('601g2vfwrtj6z2fdygbs','Ada','44c1b85c78b98cff072614c5194e554baea53ed1d973e1749e32d9ae341d9e79',1798587634928098,'en','UTC',0,0,NULL,NULL,0);
INSERT INTO "accounts" VALUES('9p18prg6xe13sannr2x6','Rosa','10501c5cd06fa5a362277cd8825caee84d8eca93fd856bb83d5eec6c6ffabe38',1798587639524758,'en','UTC',0,0,NULL,'rkjg9qfypgjsc03t5yaa',0);
INSERT INTO "accounts" VALUES('ck20esjpxcp9y0v5h51m','Cy','a2b3ee547536f80a656ccf4c7000b29d71134cad98a6b248d28dce8e95f56db5',1798587635223721,'en','UTC',0,0,NULL,NULL,0);
INSERT INTO "accounts" VALUES('d8h9vf09z77v7eqaswhb','Tom','924360e8414ee4993799d02da1f0516051b220adf4ce3918a2a1989a59e6d4ea',1798587639524912,'en','UTC',0,0,NULL,'rkjg9qfypgjsc03t5yaa',0);
INSERT INTO "accounts" VALUES('km1j27g9ddnbjdv7w77h','Hal','cf73994adeb2d02b6f09e68ea9897e66050eabe94524b474745ae14f51bc9d00',1798587639492682,'en','UTC',0,0,NULL,NULL,0);
INSERT INTO "accounts" VALUES('mdcn66tj8y1ga71vb471','Eve','df952e64182fe47f396c90249e5e4b4db0f60d94a802f0fc5e23e0a16e10f7b6',1798587639484897,'en','UTC',1,0,NULL,NULL,0);
INSERT INTO "accounts" VALUES('qghf8mgsav4jsnapbmn1','Pia','c15eeb9ae2deff0d5e5c53c0c02525a4d0199b6ce95ad84887f6c84f0f84d914',1798587639524380,'en','UTC',0,0,NULL,'rkjg9qfypgjsc03t5yaa',0);
INSERT INTO "accounts" VALUES('qnaw73n1784z7pr24nrn','Sam','d23326580810ff5e7992a3cc123698ab86b949a3e6b5ef820368c2f8195db13d',1798587639524837,'en','UTC',0,0,NULL,'rkjg9qfypgjsc03t5yaa',0);
INSERT INTO "accounts" VALUES('r0fxczg40avy83rkvg57','Bo','83bce79fc9784e472f512ad9e7022912bf50a39497dfef1012f0180c6ad7b10a',1798587635220089,'en','UTC',0,0,NULL,NULL,0);
INSERT INTO "accounts" VALUES('yxj78csde5mrzb0q90q0','Quin','596ce94c8b72ae3e993354e3ec5ee1e556e95b8adcbbb2f30ae0fc3b54c2c767',1798587639524653,'en','UTC',0,0,NULL,'rkjg9qfypgjsc03t5yaa',0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0012');
CREATE TABLE analysis_parts (
	game_id TEXT NOT NULL, 
	until_version INTEGER NOT NULL, 
	model TEXT NOT NULL, 
	turns TEXT NOT NULL, 
	CONSTRAINT pk_analysis_parts PRIMARY KEY (game_id, until_version), 
	CONSTRAINT fk_analysis_parts_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "analysis_parts" VALUES('a34a2pq77fr9fan9amas',7,'b99ef882','[{"number":1,"seat":0,"chances":[1.0,0.0],"luck":0.0,"loss":0.0,"verdict":"best","better":null,"merit":0.0,"automatic":false,"interrupted":true,"version":7}]');
CREATE TABLE authorizations (
	id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	redirect_uri TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	code_challenge TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	token_id TEXT NOT NULL, 
	issued_token_id TEXT, 
	CONSTRAINT pk_authorizations PRIMARY KEY (id), 
	CONSTRAINT fk_authorizations_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT uq_authorizations_hash UNIQUE (hash)
)
 WITHOUT ROWID

;
INSERT INTO "authorizations" VALUES('c6gxpsaws304zftt340j','1jkzx4n3yf42ypfns4sg','872f1bc230f45ba504c50351f326f6081e8cb0a5e905776a627c5685484b98f7','moles','https://moles.example.org/back','play','rcUfxIDedNzC5CMWAGHJlsFuI2dymUpySv4yx2IO0lY',1798587641973957,'t46zqe34a2n5yhxvtt98','a1a4s5sz7e3nt18y793v');
CREATE TABLE blocks (
	account_id TEXT NOT NULL, 
	blocked_id TEXT NOT NULL, 
	name TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_blocks PRIMARY KEY (account_id, blocked_id), 
	CONSTRAINT fk_blocks_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "blocks" VALUES('41s6r5az08by45wjxe3n','1jkzx4n3yf42ypfns4sg',NULL,1798587641898185);
CREATE TABLE club_applicants (
	club_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	asked_at BIGINT, 
	CONSTRAINT pk_club_applicants PRIMARY KEY (club_id, account_id), 
	CONSTRAINT fk_club_applicants_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT fk_club_applicants_club_id FOREIGN KEY(club_id) REFERENCES clubs (id)
)
 WITHOUT ROWID

;
CREATE TABLE club_games (
	club_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	game_id TEXT NOT NULL, 
	CONSTRAINT pk_club_games PRIMARY KEY (club_id, created_at, game_id), 
	CONSTRAINT fk_club_games_club_id FOREIGN KEY(club_id) REFERENCES clubs (id)
)
 WITHOUT ROWID

;
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640069005,'0dbpv1hhp5dt3zr2w767');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640052108,'3js01k7b1q2ja6czmqnj');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587639980827,'6hwshg39c4j00pb2436j');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640233956,'6s6ad8wrqww6cj6qrycf');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640003803,'9r6967ggvr443afek8nb');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640144864,'9zs6zswkqhc95g36gxz7');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640036436,'cr27bszfj2b85g8e4vqb');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640037523,'dffkvf31pcqt89qeazbz');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640396342,'mx8z53c9m13e0hjm2s3r');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640143849,'nahnbb9dt56nb0002v4j');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640627754,'ns7qwwzvr7cacnvpyn99');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640005582,'qfmt3g3p5vhnnkw90cvh');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640235012,'qk252230x4y5v8v3sqyr');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640303666,'qvhdjkpsa1jyccn0cm8r');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587639984434,'rp4fedar7v20z5tx1nze');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640397309,'v907kw9vwb29d15wpwng');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640021292,'wrm36hgbqeb5cjc4hm26');
INSERT INTO "club_games" VALUES('rkjg9qfypgjsc03t5yaa',1798587640467101,'yqydnwjq3323rfg8sc0h');
CREATE TABLE club_members (
	club_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	joined_at BIGINT NOT NULL, 
	CONSTRAINT pk_club_members PRIMARY KEY (club_id, account_id), 
	CONSTRAINT fk_club_members_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT fk_club_members_club_id FOREIGN KEY(club_id) REFERENCES clubs (id)
)
 WITHOUT ROWID

;
INSERT INTO "club_members" VALUES('rkjg9qfypgjsc03t5yaa','29r38f4g210kt0e8b8cp','leader',1798587639495796);
INSERT INTO "club_members" VALUES('rkjg9qfypgjsc03t5yaa','9p18prg6xe13sannr2x6','pupil',1798587639524792);
INSERT INTO "club_members" VALUES('rkjg9qfypgjsc03t5yaa','d8h9vf09z77v7eqaswhb','pupil',1798587639524943);
INSERT INTO "club_members" VALUES('rkjg9qfypgjsc03t5yaa','mdcn66tj8y1ga71vb471','member',1798587639519287);
INSERT INTO "club_members" VALUES('rkjg9qfypgjsc03t5yaa','qghf8mgsav4jsnapbmn1','pupil',1798587639524478);
INSERT INTO "club_members" VALUES('rkjg9qfypgjsc03t5yaa','qnaw73n1784z7pr24nrn','pupil',1798587639524868);
INSERT INTO "club_members" VALUES('rkjg9qfypgjsc03t5yaa','yxj78csde5mrzb0q90q0','pupil',1798587639524705);
CREATE TABLE clubs (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	code TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_clubs PRIMARY KEY (id), 
	CONSTRAINT uq_clubs_code UNIQUE (code)
)
 WITHOUT ROWID

;
INSERT INTO "clubs" VALUES('rkjg9qfypgjsc03t5yaa','Class 4b','D9CA-VYJJ-BJPP',1798587639495796);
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
INSERT INTO "deliveries" VALUES('6eff6mthdkzp7m2sgkqf','0p5a5q4b9e9yp7jqq9wx',2,1798587635521502,'delivered',1,'HTTP 204');
INSERT INTO "deliveries" VALUES('6g93nk9p003ek2nvtbx8','0p5a5q4b9e9yp7jqq9wx',5,1798587639336643,'delivered',1,'HTTP 204');
INSERT INTO "deliveries" VALUES('7nk0270msep4se8me9q6','0p5a5q4b9e9yp7jqq9wx',3,1798587635549030,'delivered',1,'HTTP 204');
INSERT INTO "deliveries" VALUES('dk4zpq050ympypay8hsx','0p5a5q4b9e9yp7jqq9wx',4,1798587635590848,'delivered',1,'HTTP 204');
INSERT INTO "deliveries" VALUES('h4ez67fvs5m7dx42jj60','0p5a5q4b9e9yp7jqq9wx',8,1798587644124697,'pending',0,NULL);
INSERT INTO "deliveries" VALUES('jps40mbwxrtjqx10ey6r','0p5a5q4b9e9yp7jqq9wx',1,1798587635520280,'delivered',1,'HTTP 204');
INSERT INTO "deliveries" VALUES('rbcefq36bswj4wkaqmj0','0p5a5q4b9e9yp7jqq9wx',6,1798587639337014,'delivered',1,'HTTP 204');
INSERT INTO "deliveries" VALUES('s7vdgdf3y8rs50egscx0','0p5a5q4b9e9yp7jqq9wx',7,1798587644123697,'pending',0,NULL);
CREATE TABLE entrants (
	tournament_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	account_id TEXT, 
	withdrawn BOOLEAN NOT NULL, 
	CONSTRAINT pk_entrants PRIMARY KEY (tournament_id, number), 
	CONSTRAINT fk_entrants_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT fk_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
)
 WITHOUT ROWID

;
INSERT INTO "entrants" VALUES('03bbnkb350r15h7es902',0,'qghf8mgsav4jsnapbmn1',0);
INSERT INTO "entrants" VALUES('03bbnkb350r15h7es902',1,'yxj78csde5mrzb0q90q0',0);
INSERT INTO "entrants" VALUES('03bbnkb350r15h7es902',2,'9p18prg6xe13sannr2x6',0);
INSERT INTO "entrants" VALUES('afk19jddbwd0afmxs9b6',0,'mdcn66tj8y1ga71vb471',0);
INSERT INTO "entrants" VALUES('afk19jddbwd0afmxs9b6',1,'1jkzx4n3yf42ypfns4sg',0);
INSERT INTO "entrants" VALUES('g0z8qc7wga0sshwcgpc6',0,'qghf8mgsav4jsnapbmn1',0);
INSERT INTO "entrants" VALUES('g0z8qc7wga0sshwcgpc6',1,'yxj78csde5mrzb0q90q0',0);
INSERT INTO "entrants" VALUES('g0z8qc7wga0sshwcgpc6',2,'9p18prg6xe13sannr2x6',0);
INSERT INTO "entrants" VALUES('g0z8qc7wga0sshwcgpc6',3,'qnaw73n1784z7pr24nrn',0);
INSERT INTO "entrants" VALUES('g0z8qc7wga0sshwcgpc6',4,'d8h9vf09z77v7eqaswhb',0);
INSERT INTO "entrants" VALUES('pnpjc66phegthq2cd67r',0,'qghf8mgsav4jsnapbmn1',0);
INSERT INTO "entrants" VALUES('pnpjc66phegthq2cd67r',1,'yxj78csde5mrzb0q90q0',0);
INSERT INTO "entrants" VALUES('pnpjc66phegthq2cd67r',2,'9p18prg6xe13sannr2x6',0);
INSERT INTO "entrants" VALUES('pnpjc66phegthq2cd67r',3,'qnaw73n1784z7pr24nrn',0);
INSERT INTO "entrants" VALUES('pnpjc66phegthq2cd67r',4,'d8h9vf09z77v7eqaswhb',0);
INSERT INTO "entrants" VALUES('szt78s4w8h0h66s14dhp',0,'qghf8mgsav4jsnapbmn1',0);
INSERT INTO "entrants" VALUES('szt78s4w8h0h66s14dhp',1,'yxj78csde5mrzb0q90q0',0);
INSERT INTO "entrants" VALUES('szt78s4w8h0h66s14dhp',2,'9p18prg6xe13sannr2x6',0);
INSERT INTO "entrants" VALUES('xs61nedt4ce09pt7j7je',0,'qghf8mgsav4jsnapbmn1',0);
INSERT INTO "entrants" VALUES('xs61nedt4ce09pt7j7je',1,'yxj78csde5mrzb0q90q0',0);
INSERT INTO "entrants" VALUES('zdf0pwhr85met3vz3qz1',0,'qghf8mgsav4jsnapbmn1',1);
INSERT INTO "entrants" VALUES('zdf0pwhr85met3vz3qz1',1,'yxj78csde5mrzb0q90q0',0);
INSERT INTO "entrants" VALUES('zdf0pwhr85met3vz3qz1',2,'9p18prg6xe13sannr2x6',0);
INSERT INTO "entrants" VALUES('zdf0pwhr85met3vz3qz1',3,'qnaw73n1784z7pr24nrn',0);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (game_id, seq), 
	CONSTRAINT fk_events_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('053e19r8x4fsy7nn313g',1,'{"time":"2026-12-29T23:40:39.437Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"944415f5ba593e1ee56e7dd6405ee879e98ca81150f63f9f2f8c6610590e29bb","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('053e19r8x4fsy7nn313g',2,'{"time":"2026-12-29T23:40:39.442Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('053e19r8x4fsy7nn313g',3,'{"time":"2026-12-29T23:40:39.446Z","type":"joined","seat":2,"kind":"human","colour":"green"}');
INSERT INTO "events" VALUES('053e19r8x4fsy7nn313g',4,'{"time":"2026-12-29T23:40:39.446Z","type":"started","starter":0,"tied":[0],"salt":",,"}');
INSERT INTO "events" VALUES('053e19r8x4fsy7nn313g',5,'[1798587639453,0,2,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('053e19r8x4fsy7nn313g',6,'[1798587639458,0,1,{"type":"choose_start","at":"g1"},0,0,null,{}]');
INSERT INTO "events" VALUES('053e19r8x4fsy7nn313g',7,'[1798587639462,0,0,{"type":"choose_start","at":"a1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('053e19r8x4fsy7nn313g',8,'[1798587639469,1,2,{"type":"resign","seat":2},0,0,null,{"from":"c1","automatic":true}]');
INSERT INTO "events" VALUES('0dbpv1hhp5dt3zr2w767',1,'{"time":"2026-12-29T23:40:40.069Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"a332b2233a734c6a10dc7aac215c46c3f7f165bc83ec33af18bbee3a598269c3","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('0dbpv1hhp5dt3zr2w767',2,'{"time":"2026-12-29T23:40:40.069Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',1,'{"time":"2026-12-29T23:40:36.515Z","type":"created","visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"285c15222515351593383b399c496764d3ee689abc22839f44981ecfcab0668b","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',2,'{"time":"2026-12-29T23:40:36.520Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',3,'{"time":"2026-12-29T23:40:36.520Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',4,'[1798587636531,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',5,'[1798587636538,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',6,'[1798587636545,1,0,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',7,'[1798587636551,1,0,{"type":"draw"},0,1,null,{"card":"straight"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',8,'[1798587636561,1,0,{"type":"place_tunnel","at":"g2","open":"NS"},1,0,"spent",{}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',9,'[1798587636567,2,1,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',10,'[1798587636575,2,1,{"type":"draw"},0,1,null,{"card":"danger"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',11,'[1798587636610,2,1,{"type":"place_danger","at":"a6"},1,0,"danger",{}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',12,'[1798587636618,3,0,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',13,'[1798587636627,3,0,{"type":"run","to":"g2"},1,0,"spent",{"from":"g1"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',14,'[1798587636633,4,1,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',15,'[1798587636660,4,1,{"type":"draw"},0,2,null,{"card":"straight"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',16,'[1798587636670,4,1,{"type":"place_tunnel","at":"c2","open":"NS"},1,1,null,{}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',17,'[1798587636683,4,1,{"type":"run","to":"c2"},1,0,"spent",{"from":"c1"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',18,'[1798587636690,5,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',19,'[1798587636714,5,0,{"type":"draw"},0,2,null,{"card":"curve"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',20,'[1798587636730,5,0,{"type":"place_tunnel","at":"g3","open":"SW"},1,1,null,{}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',21,'[1798587636740,5,0,{"type":"run","to":"g3"},1,0,"spent",{"from":"g2"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',22,'[1798587636747,6,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',23,'[1798587636774,6,1,{"type":"draw"},0,3,null,{"card":"tee"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',24,'[1798587636793,6,1,{"type":"place_tunnel","at":"c3","open":"NSW"},1,2,null,{}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',25,'[1798587636824,6,1,{"type":"run","to":"c3"},1,1,null,{"from":"c2"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',26,'[1798587636836,6,1,{"type":"draw"},0,1,null,{"card":"cross"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',27,'[1798587636845,6,1,{"type":"place_tunnel","at":"b3","open":"NESW"},1,0,"spent",{}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',28,'[1798587636852,7,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',29,'[1798587636875,7,0,{"type":"draw"},0,2,null,{"card":"curve"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',30,'[1798587636891,7,0,{"type":"place_tunnel","at":"f3","open":"NE"},1,1,null,{}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',31,'[1798587636903,7,0,{"type":"run","to":"f3"},1,0,"spent",{"from":"g3"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',32,'[1798587636910,8,1,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',33,'[1798587636924,8,1,{"type":"run","to":"b3"},1,0,"spent",{"from":"c3"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',34,'[1798587636931,9,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',35,'[1798587636955,9,0,{"type":"move_tunnel","from":"g2","to":"f4","open":"NS"},1,1,null,{"was":"NS"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',36,'[1798587636970,9,0,{"type":"run","to":"f4"},1,0,"spent",{"from":"f3"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',37,'[1798587636976,10,1,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',38,'[1798587636983,10,1,{"type":"move_tunnel","from":"c3","to":"g2","open":"NEW"},1,0,"spent",{"was":"NSW"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',39,'[1798587636990,11,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',40,'[1798587637009,11,0,{"type":"move_tunnel","from":"c2","to":"f5","open":"NS"},1,1,null,{"was":"NS"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',41,'[1798587637019,11,0,{"type":"run","to":"f5"},1,0,"spent",{"from":"f4"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',42,'[1798587637025,12,1,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',43,'[1798587637055,12,1,{"type":"move_tunnel","from":"g2","to":"b4","open":"NES"},1,1,null,{"was":"NEW"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',44,'[1798587637075,12,1,{"type":"run","to":"b4"},1,0,"spent",{"from":"b3"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',45,'[1798587637083,13,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',46,'[1798587637096,13,0,{"type":"move_tunnel","from":"f4","to":"f6","open":"NS"},1,1,null,{"was":"NS"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',47,'[1798587637105,13,0,{"type":"run","to":"f6"},1,0,"spent",{"from":"f5"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',48,'[1798587637110,14,1,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',49,'[1798587637128,14,1,{"type":"move_tunnel","from":"b3","to":"b5","open":"NESW"},1,1,null,{"was":"NESW"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',50,'[1798587637138,14,1,{"type":"run","to":"b5"},1,0,"spent",{"from":"b4"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',51,'[1798587637144,15,0,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',52,'[1798587637152,15,0,{"type":"run","to":"f7"},1,0,"arrival",{"from":"f6"}]');
INSERT INTO "events" VALUES('0hsb8zf02r8z03a4recn',53,'{"time":"2026-12-29T23:40:37.152Z","type":"ended","status":"finished","end_reason":"arrival","winner":0,"ranks":[1,null]}');
INSERT INTO "events" VALUES('0jeqjmy8p1mttx50fv5h',1,'{"time":"2026-12-29T23:40:41.206Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"85d3830f3e34686a3b7e4432810d1b42a3cf7f99e4875f63000466dd1fa0c68f","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('0jeqjmy8p1mttx50fv5h',2,'{"time":"2026-12-29T23:40:41.210Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('0jeqjmy8p1mttx50fv5h',3,'{"time":"2026-12-29T23:40:41.210Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('0jeqjmy8p1mttx50fv5h',4,'[1798587641220,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('0jeqjmy8p1mttx50fv5h',5,'[1798587641225,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('0jeqjmy8p1mttx50fv5h',6,'[1798587641231,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('0jeqjmy8p1mttx50fv5h',7,'{"time":"2026-12-29T23:40:41.231Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('15mxvdeptgatv0rhjrbe',1,'{"time":"2026-12-29T23:40:41.334Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"cdf6445f83aa12919f8244e528340179cd47420f54b2806fabe16fa092433ab1","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('15mxvdeptgatv0rhjrbe',2,'{"time":"2026-12-29T23:40:41.338Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('15mxvdeptgatv0rhjrbe',3,'{"time":"2026-12-29T23:40:41.338Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('15mxvdeptgatv0rhjrbe',4,'[1798587641347,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('15mxvdeptgatv0rhjrbe',5,'[1798587641353,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('15mxvdeptgatv0rhjrbe',6,'[1798587641361,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('15mxvdeptgatv0rhjrbe',7,'{"time":"2026-12-29T23:40:41.361Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('1eyy9p0a85zxtr15w0rh',1,'{"time":"2026-12-29T23:40:37.186Z","type":"created","visibility":"private","board":{"name":null,"rows":["..FF..","......",".#..#.","......","......","S.SS.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"commitment":"22ac3d4f538efd71faa0998e9f99930431ac6679869d6230128b97078ed59274","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('1mpkbwy9bgxg18j6zgzk',1,'{"time":"2026-12-29T23:40:40.795Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"3802b3db1c8e4ef38f9e6bc1dcb9ee018b875eb15bccb69b2f9f38d24d228bb6","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('1mpkbwy9bgxg18j6zgzk',2,'{"time":"2026-12-29T23:40:40.799Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('1mpkbwy9bgxg18j6zgzk',3,'{"time":"2026-12-29T23:40:40.799Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('1mpkbwy9bgxg18j6zgzk',4,'[1798587640808,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('1mpkbwy9bgxg18j6zgzk',5,'[1798587640815,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('1mpkbwy9bgxg18j6zgzk',6,'[1798587640821,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('1mpkbwy9bgxg18j6zgzk',7,'{"time":"2026-12-29T23:40:40.821Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('2aq1advczjpvcw309apv',1,'{"time":"2026-12-29T23:40:40.897Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"6713f0aff9ae72cf1fd61df855bd5de9ffa1dea95e307f7c6825a10cf2951040","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('2aq1advczjpvcw309apv',2,'{"time":"2026-12-29T23:40:40.901Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('2aq1advczjpvcw309apv',3,'{"time":"2026-12-29T23:40:40.901Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('2aq1advczjpvcw309apv',4,'[1798587640913,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('2aq1advczjpvcw309apv',5,'[1798587640920,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('2aq1advczjpvcw309apv',6,'[1798587640927,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('2aq1advczjpvcw309apv',7,'{"time":"2026-12-29T23:40:40.927Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('3js01k7b1q2ja6czmqnj',1,'{"time":"2026-12-29T23:40:40.052Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"0dd0ae91f1cff9c7fa00a0222cdcb284318e36a9ae4ea9a8febb51fce60aae7b","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('3js01k7b1q2ja6czmqnj',2,'{"time":"2026-12-29T23:40:40.052Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('3js01k7b1q2ja6czmqnj',3,'[1798587640443,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('3js01k7b1q2ja6czmqnj',4,'[1798587640450,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('3js01k7b1q2ja6czmqnj',5,'[1798587640459,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('3js01k7b1q2ja6czmqnj',6,'{"time":"2026-12-29T23:40:40.459Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('3xhzanvxen4jksbezev3',1,'{"time":"2026-12-29T23:40:35.459Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"9cdfa62651c59c84fee5bad26d870e08804748deb1b2f3471d2be0af7829a650","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('3xhzanvxen4jksbezev3',2,'{"time":"2026-12-29T23:40:35.464Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('3xhzanvxen4jksbezev3',3,'{"time":"2026-12-29T23:40:35.464Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('3xhzanvxen4jksbezev3',4,'[1798587635474,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('3xhzanvxen4jksbezev3',5,'[1798587635481,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('3xhzanvxen4jksbezev3',6,'[1798587635489,1,0,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('3xhzanvxen4jksbezev3',7,'[1798587635495,1,0,{"type":"draw"},0,3,null,{"card":"tee"}]');
INSERT INTO "events" VALUES('610mwzy4d4whppqyvpsf',1,'{"time":"2026-12-29T23:40:44.153Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"770b961c8f6201b58d83777526f8dd965a243f7f386bbd1621cad82697db3265","seats":[{"kind":"open","colour":null},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('63sh2vbsj4r0fn8n8fgt',1,'{"time":"2026-12-29T23:40:39.404Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":259200,"on_timeout":"bot"},"commitment":"5f480d6627e51b52cbfe4a990645cedc8bd49878dbb7645a54844fd6759d90da","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('63sh2vbsj4r0fn8n8fgt',2,'{"time":"2026-12-29T23:40:39.407Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('63sh2vbsj4r0fn8n8fgt',3,'{"time":"2026-12-29T23:40:39.407Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('6hwshg39c4j00pb2436j',1,'{"time":"2026-12-29T23:40:39.980Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"ac466900e5ecc429d820cfa99ba24cff7776d18e77cb8e02085748ab0d5e9a88","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('6hwshg39c4j00pb2436j',2,'{"time":"2026-12-29T23:40:39.980Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('6hwshg39c4j00pb2436j',3,'[1798587640101,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('6hwshg39c4j00pb2436j',4,'[1798587640107,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('6hwshg39c4j00pb2436j',5,'[1798587640114,1,0,{"type":"resign","seat":0},0,0,"resignation",{"from":"g1"}]');
INSERT INTO "events" VALUES('6hwshg39c4j00pb2436j',6,'{"time":"2026-12-29T23:40:40.114Z","type":"ended","status":"finished","end_reason":"resignation","winner":1,"ranks":[2,1]}');
INSERT INTO "events" VALUES('6s6ad8wrqww6cj6qrycf',1,'{"time":"2026-12-29T23:40:40.233Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"08b8fa7869bc5b598b2dba68f6f5dcf2a821352f37f32350225c532389c17ad7","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('6s6ad8wrqww6cj6qrycf',2,'{"time":"2026-12-29T23:40:40.233Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('6s6ad8wrqww6cj6qrycf',3,'[1798587640611,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('6s6ad8wrqww6cj6qrycf',4,'[1798587640617,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('6s6ad8wrqww6cj6qrycf',5,'[1798587640622,1,0,{"type":"resign","seat":0},0,0,"resignation",{"from":"g1"}]');
INSERT INTO "events" VALUES('6s6ad8wrqww6cj6qrycf',6,'{"time":"2026-12-29T23:40:40.622Z","type":"ended","status":"finished","end_reason":"resignation","winner":1,"ranks":[2,1]}');
INSERT INTO "events" VALUES('7y8e90s4rmb1s0ggg3x7',1,'{"time":"2026-12-29T23:40:37.170Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"491bb538bf7dbbda9b96bf2b7018fedf6cc54335f868eb46a8524b9157d8f040","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('7y8e90s4rmb1s0ggg3x7',2,'{"time":"2026-12-29T23:40:37.174Z","type":"ended","status":"aborted","end_reason":null,"winner":null,"ranks":[null,null],"cause":"cancelled"}');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',1,'{"time":"2026-12-29T23:40:35.854Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"a96283f7e7bf51d9c7409bb112f4ec15448c82f57774a8838b2a35578c5c0e02","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',2,'{"time":"2026-12-29T23:40:35.858Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',3,'{"time":"2026-12-29T23:40:35.858Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',4,'[1798587635866,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',5,'[1798587635873,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',6,'[1798587635880,1,0,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',7,'[1798587635887,1,0,{"type":"draw"},0,1,null,{"card":"danger"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',8,'[1798587635893,1,0,{"type":"place_danger","at":"b2"},1,0,"danger",{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',9,'[1798587635899,2,1,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',10,'[1798587635904,2,1,{"type":"draw"},0,2,null,{"card":"tee"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',11,'[1798587635910,2,1,{"type":"place_tunnel","at":"e2","open":"ESW"},1,1,null,{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',12,'[1798587635916,2,1,{"type":"move_tunnel","from":"e2","to":"f1","open":"NSW"},1,0,"spent",{"was":"ESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',13,'[1798587635922,3,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',14,'[1798587635927,3,0,{"type":"move_danger","from":"b2","to":"c3"},2,0,"spent",{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',15,'[1798587635933,4,1,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',16,'[1798587635939,4,1,{"type":"move_tunnel","from":"f1","to":"d1","open":"ESW"},1,0,"spent",{"was":"NSW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',17,'[1798587635945,5,0,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',18,'[1798587635951,5,0,{"type":"rotate","at":"d1","open":"NEW"},1,0,"spent",{"was":"ESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',19,'[1798587635956,6,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',20,'[1798587635962,6,1,{"type":"move_danger","from":"c3","to":"g7"},2,1,null,{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',21,'[1798587635967,6,1,{"type":"draw"},0,0,"danger",{"card":"danger"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',22,'[1798587635972,7,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',23,'[1798587635978,7,0,{"type":"move_tunnel","from":"d1","to":"b1","open":"ESW"},1,1,null,{"was":"NEW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',24,'[1798587635983,7,0,{"type":"move_tunnel","from":"b1","to":"g2","open":"NSW"},1,0,"spent",{"was":"ESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',25,'[1798587635988,8,1,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',26,'[1798587635992,8,1,{"type":"place_danger","at":"g6"},1,0,"danger",{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',27,'[1798587635997,9,0,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',28,'[1798587636003,9,0,{"type":"move_tunnel","from":"g2","to":"b1","open":"NEW"},1,0,"spent",{"was":"NSW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',29,'[1798587636008,10,1,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',30,'[1798587636012,10,1,{"type":"draw"},0,1,null,{"card":"cross"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',31,'[1798587636017,10,1,{"type":"place_tunnel","at":"a2","open":"NESW"},1,0,"spent",{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',32,'[1798587636023,11,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',33,'[1798587636028,11,0,{"type":"move_danger","from":"g7","to":"b5"},2,0,"spent",{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',34,'[1798587636034,12,1,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',35,'[1798587636040,12,1,{"type":"move_tunnel","from":"b1","to":"f1","open":"ESW"},1,0,"spent",{"was":"NEW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',36,'[1798587636047,13,0,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',37,'[1798587636052,13,0,{"type":"move_tunnel","from":"a2","to":"g2","open":"NESW"},1,0,"spent",{"was":"NESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',38,'[1798587636058,14,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',39,'[1798587636065,14,1,{"type":"move_tunnel","from":"f1","to":"g3","open":"ESW"},1,2,null,{"was":"ESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',40,'[1798587636072,14,1,{"type":"move_danger","from":"g6","to":"d1"},2,0,"spent",{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',41,'[1798587636081,15,0,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',42,'[1798587636089,15,0,{"type":"move_danger","from":"b5","to":"g6"},2,1,null,{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',43,'[1798587636096,15,0,{"type":"rotate","at":"g3","open":"NEW"},1,0,"spent",{"was":"ESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',44,'[1798587636103,16,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',45,'[1798587636109,16,1,{"type":"move_danger","from":"d1","to":"f2"},2,1,null,{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',46,'[1798587636116,16,1,{"type":"move_tunnel","from":"g3","to":"a2","open":"NSW"},1,0,"spent",{"was":"NEW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',47,'[1798587636122,17,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',48,'[1798587636131,17,0,{"type":"move_danger","from":"g6","to":"c6"},2,0,"spent",{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',49,'[1798587636137,18,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',50,'[1798587636144,18,1,{"type":"move_tunnel","from":"a2","to":"e2","open":"NSW"},1,2,null,{"was":"NSW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',51,'[1798587636152,18,1,{"type":"move_danger","from":"f2","to":"b3"},2,0,"spent",{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',52,'[1798587636158,19,0,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',53,'[1798587636165,19,0,{"type":"move_tunnel","from":"g2","to":"a2","open":"NESW"},1,2,null,{"was":"NESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',54,'[1798587636171,19,0,{"type":"move_tunnel","from":"a2","to":"g2","open":"NESW"},1,1,null,{"was":"NESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',55,'[1798587636177,19,0,{"type":"move_tunnel","from":"g2","to":"a2","open":"NESW"},1,0,"spent",{"was":"NESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',56,'[1798587636182,20,1,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',57,'[1798587636189,20,1,{"type":"move_tunnel","from":"e2","to":"f1","open":"NSW"},1,1,null,{"was":"NSW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',58,'[1798587636196,20,1,{"type":"move_tunnel","from":"f1","to":"b1","open":"NEW"},1,0,"spent",{"was":"NSW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',59,'[1798587636203,21,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',60,'[1798587636211,21,0,{"type":"move_danger","from":"c6","to":"f1"},2,0,"spent",{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',61,'[1798587636217,22,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',62,'[1798587636225,22,1,{"type":"move_danger","from":"b3","to":"g6"},2,1,null,{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',63,'[1798587636231,22,1,{"type":"move_tunnel","from":"b1","to":"a3","open":"NES"},1,0,"spent",{"was":"NEW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',64,'[1798587636238,23,0,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',65,'[1798587636243,23,0,{"type":"move_tunnel","from":"a2","to":"d1","open":"NESW"},1,0,"spent",{"was":"NESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',66,'[1798587636249,24,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',67,'[1798587636255,24,1,{"type":"move_danger","from":"g6","to":"g7"},2,1,null,{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',68,'[1798587636259,24,1,{"type":"rotate","at":"a3","open":"ESW"},1,0,"spent",{"was":"NES"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',69,'[1798587636265,25,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',70,'[1798587636271,25,0,{"type":"move_danger","from":"f1","to":"f3"},2,0,"spent",{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',71,'[1798587636276,26,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',72,'[1798587636283,26,1,{"type":"move_tunnel","from":"a3","to":"e2","open":"NES"},1,2,null,{"was":"ESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',73,'[1798587636288,26,1,{"type":"move_danger","from":"g7","to":"d3"},2,0,"spent",{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',74,'[1798587636295,27,0,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',75,'[1798587636300,27,0,{"type":"move_danger","from":"f3","to":"g3"},2,1,null,{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',76,'[1798587636306,27,0,{"type":"move_tunnel","from":"d1","to":"g2","open":"NESW"},1,0,"spent",{"was":"NESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',77,'[1798587636311,28,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',78,'[1798587636318,28,1,{"type":"move_danger","from":"d3","to":"a6"},2,1,null,{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',79,'[1798587636324,28,1,{"type":"move_tunnel","from":"e2","to":"d1","open":"NES"},1,0,"spent",{"was":"NES"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',80,'[1798587636330,29,0,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',81,'[1798587636336,29,0,{"type":"rotate","at":"d1","open":"NSW"},1,0,"spent",{"was":"NES"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',82,'[1798587636340,30,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',83,'[1798587636347,30,1,{"type":"move_danger","from":"g3","to":"b3"},2,1,null,{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',84,'[1798587636354,30,1,{"type":"move_tunnel","from":"g2","to":"e2","open":"NESW"},1,0,"spent",{"was":"NESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',85,'[1798587636360,31,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',86,'[1798587636367,31,0,{"type":"move_tunnel","from":"d1","to":"f2","open":"ESW"},1,1,null,{"was":"NSW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',87,'[1798587636372,31,0,{"type":"rotate","at":"f2","open":"NES"},1,0,"spent",{"was":"ESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',88,'[1798587636378,32,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',89,'[1798587636383,32,1,{"type":"move_tunnel","from":"e2","to":"c2","open":"NESW"},1,2,null,{"was":"NESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',90,'[1798587636389,32,1,{"type":"rotate","at":"f2","open":"NEW"},1,1,null,{"was":"NES"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',91,'[1798587636393,32,1,{"type":"move_tunnel","from":"c2","to":"f3","open":"NESW"},1,0,"spent",{"was":"NESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',92,'[1798587636398,33,0,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',93,'[1798587636404,33,0,{"type":"move_tunnel","from":"f2","to":"b1","open":"NEW"},1,2,null,{"was":"NEW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',94,'[1798587636409,33,0,{"type":"move_danger","from":"a6","to":"e2"},2,0,"spent",{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',95,'[1798587636416,34,1,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',96,'[1798587636421,34,1,{"type":"move_tunnel","from":"f3","to":"f1","open":"NESW"},1,0,"spent",{"was":"NESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',97,'[1798587636426,35,0,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',98,'[1798587636431,35,0,{"type":"draw"},0,1,null,{"card":"straight"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',99,'[1798587636436,35,0,{"type":"place_tunnel","at":"b2","open":"NS"},1,0,"spent",{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',100,'[1798587636441,36,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',101,'[1798587636448,36,1,{"type":"move_danger","from":"e2","to":"c5"},2,1,null,{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',102,'[1798587636454,36,1,{"type":"move_tunnel","from":"b1","to":"e2","open":"ESW"},1,0,"spent",{"was":"NEW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',103,'[1798587636460,37,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',104,'[1798587636466,37,0,{"type":"move_tunnel","from":"f1","to":"g2","open":"NESW"},1,1,null,{"was":"NESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',105,'[1798587636473,37,0,{"type":"move_tunnel","from":"g2","to":"f1","open":"NESW"},1,0,"spent",{"was":"NESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',106,'[1798587636479,38,1,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',107,'[1798587636485,38,1,{"type":"move_danger","from":"c5","to":"e5"},2,0,"spent",{}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',108,'[1798587636492,39,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',109,'[1798587636499,39,0,{"type":"move_tunnel","from":"f1","to":"c2","open":"NESW"},1,1,null,{"was":"NESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',110,'[1798587636505,39,0,{"type":"move_tunnel","from":"e2","to":"f1","open":"ESW"},1,0,"spent",{"was":"ESW"}]');
INSERT INTO "events" VALUES('7ydzqn34nkesp2q4made',111,'[1798587636511,40,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('897n85bz0a6wk4jcywc8',1,'{"time":"2026-12-29T23:40:40.753Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"408c1c3e1b6eee93e2512b6505d3c979afb68e5dde874fe4a71820c7a100e106","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('897n85bz0a6wk4jcywc8',2,'{"time":"2026-12-29T23:40:40.757Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('897n85bz0a6wk4jcywc8',3,'{"time":"2026-12-29T23:40:40.757Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('897n85bz0a6wk4jcywc8',4,'[1798587640767,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('897n85bz0a6wk4jcywc8',5,'[1798587640772,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('897n85bz0a6wk4jcywc8',6,'[1798587640776,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('897n85bz0a6wk4jcywc8',7,'{"time":"2026-12-29T23:40:40.776Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('9b1gvgjeaece7mwtzftb',1,'{"time":"2026-12-29T23:40:41.013Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"dc74be756ddf1c26de72a6a42a58fec4d4966850d111bf6cdeb7b97327b764c3","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('9b1gvgjeaece7mwtzftb',2,'{"time":"2026-12-29T23:40:41.018Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('9b1gvgjeaece7mwtzftb',3,'{"time":"2026-12-29T23:40:41.018Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('9b1gvgjeaece7mwtzftb',4,'[1798587641031,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('9b1gvgjeaece7mwtzftb',5,'[1798587641039,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('9b1gvgjeaece7mwtzftb',6,'[1798587641046,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('9b1gvgjeaece7mwtzftb',7,'{"time":"2026-12-29T23:40:41.046Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('9d1h6wgthb0v7ez5cn6n',1,'{"time":"2026-12-29T23:40:35.429Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"20e9ad69b567eb9e48eead942d9d29730f447dcc420ef43a8e72faa3f1860d6b","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('9d1h6wgthb0v7ez5cn6n',2,'{"time":"2026-12-29T23:40:35.434Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('9d1h6wgthb0v7ez5cn6n',3,'{"time":"2026-12-29T23:40:35.434Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('9d1h6wgthb0v7ez5cn6n',4,'[1798587635444,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('9d1h6wgthb0v7ez5cn6n',5,'[1798587635450,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('9d1h6wgthb0v7ez5cn6n',6,'[1798587635455,1,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('9fypb5p3n19ep10ah680',1,'{"time":"2026-12-29T23:40:41.270Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"a1ef8ec070fbdb79066b705c9c5d6ba288093fb43ba98c933e12acbf390ae548","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('9fypb5p3n19ep10ah680',2,'{"time":"2026-12-29T23:40:41.274Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('9fypb5p3n19ep10ah680',3,'{"time":"2026-12-29T23:40:41.274Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('9fypb5p3n19ep10ah680',4,'[1798587641284,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('9fypb5p3n19ep10ah680',5,'[1798587641290,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('9fypb5p3n19ep10ah680',6,'[1798587641295,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('9fypb5p3n19ep10ah680',7,'{"time":"2026-12-29T23:40:41.295Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('9h7vm01vp3vx418b8fgy',1,'{"time":"2026-12-29T23:40:44.130Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"77581ef7f966964cd3fb68d8b9249564ab263d55f0e4ae384c6db9b2d96d18d9","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('9h7vm01vp3vx418b8fgy',2,'{"time":"2026-12-29T23:40:44.136Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('9h7vm01vp3vx418b8fgy',3,'{"time":"2026-12-29T23:40:44.136Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('9h7vm01vp3vx418b8fgy',4,'[1798587644146,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('9h7vm01vp3vx418b8fgy',5,'[1798587644150,0,0,{"type":"resign","seat":0},0,0,"resignation",{}]');
INSERT INTO "events" VALUES('9h7vm01vp3vx418b8fgy',6,'{"time":"2026-12-29T23:40:44.150Z","type":"ended","status":"aborted","end_reason":null,"winner":null,"ranks":[null,null],"cause":"resigned"}');
INSERT INTO "events" VALUES('9r6967ggvr443afek8nb',1,'{"time":"2026-12-29T23:40:40.003Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"46598a131e809b3f5ea7f77b0f42831998422115ec4acc6eaf65481bd2fc944c","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('9r6967ggvr443afek8nb',2,'{"time":"2026-12-29T23:40:40.003Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('9r6967ggvr443afek8nb',3,'[1798587640186,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('9r6967ggvr443afek8nb',4,'[1798587640193,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('9r6967ggvr443afek8nb',5,'[1798587640200,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('9r6967ggvr443afek8nb',6,'{"time":"2026-12-29T23:40:40.200Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('9zs6zswkqhc95g36gxz7',1,'{"time":"2026-12-29T23:40:40.144Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"fec2facc4dbbc35994bd1c0eef35f8b09b9b7a1c462675d108d6bfb5ecd951b5","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('9zs6zswkqhc95g36gxz7',2,'{"time":"2026-12-29T23:40:40.144Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('9zs6zswkqhc95g36gxz7',3,'[1798587640545,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('9zs6zswkqhc95g36gxz7',4,'[1798587640551,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('9zs6zswkqhc95g36gxz7',5,'[1798587640558,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('9zs6zswkqhc95g36gxz7',6,'{"time":"2026-12-29T23:40:40.558Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('a0dech1tjb2m5xrn0ebs',1,'{"time":"2026-12-29T23:40:41.583Z","type":"created","visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":120,"on_timeout":"bot"},"commitment":"e65667f9d20b81213d42053e432a8a23acb674fcbfe21cf3a99f30ebd962d01c","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('a34a2pq77fr9fan9amas',1,'{"time":"2026-12-29T23:40:41.445Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"ce6ea001abf424c2e8f389ba1701f435568d0bcdae10556bdb3d3f352e3d02d6","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('a34a2pq77fr9fan9amas',2,'{"time":"2026-12-29T23:40:41.450Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('a34a2pq77fr9fan9amas',3,'{"time":"2026-12-29T23:40:41.450Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('a34a2pq77fr9fan9amas',4,'[1798587641464,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('a34a2pq77fr9fan9amas',5,'[1798587641472,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('a34a2pq77fr9fan9amas',6,'[1798587641480,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('a34a2pq77fr9fan9amas',7,'{"time":"2026-12-29T23:40:41.480Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('a4hzm0tftfs5xs0h838x',1,'{"time":"2026-12-29T23:40:41.054Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"7fb74e93e0f682de99bfc8141078926b93424df56a3aa36aacf6b02f64206ca3","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('a4hzm0tftfs5xs0h838x',2,'{"time":"2026-12-29T23:40:41.060Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('a4hzm0tftfs5xs0h838x',3,'{"time":"2026-12-29T23:40:41.060Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('a4hzm0tftfs5xs0h838x',4,'[1798587641072,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('a4hzm0tftfs5xs0h838x',5,'[1798587641078,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('a4hzm0tftfs5xs0h838x',6,'[1798587641085,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('a4hzm0tftfs5xs0h838x',7,'{"time":"2026-12-29T23:40:41.085Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('akqknr9b7bmz5dfapwd4',1,'{"time":"2026-12-29T23:40:40.859Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"067efa19a293317067f4cbb0965e9b1a1ae8cd416d5e92873c4d00e490216d53","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('akqknr9b7bmz5dfapwd4',2,'{"time":"2026-12-29T23:40:40.864Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('akqknr9b7bmz5dfapwd4',3,'{"time":"2026-12-29T23:40:40.864Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('akqknr9b7bmz5dfapwd4',4,'[1798587640877,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('akqknr9b7bmz5dfapwd4',5,'[1798587640884,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('akqknr9b7bmz5dfapwd4',6,'[1798587640891,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('akqknr9b7bmz5dfapwd4',7,'{"time":"2026-12-29T23:40:40.891Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('b07gsm46g0g3506fzcqa',1,'{"time":"2026-12-29T23:40:41.540Z","type":"created","visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":120,"on_timeout":"bot"},"commitment":"764f654e5af6738671662fd7860999cdd06711bca5756fe2295b5feeeb963d43","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('b07gsm46g0g3506fzcqa',2,'{"time":"2026-12-29T23:40:41.550Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('b07gsm46g0g3506fzcqa',3,'{"time":"2026-12-29T23:40:41.550Z","type":"started","starter":1,"tied":[0,1],"salt":","}');
INSERT INTO "events" VALUES('b07gsm46g0g3506fzcqa',4,'[1798587641562,0,0,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('b07gsm46g0g3506fzcqa',5,'[1798587641570,0,1,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('b07gsm46g0g3506fzcqa',6,'[1798587641577,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"g1"}]');
INSERT INTO "events" VALUES('b07gsm46g0g3506fzcqa',7,'{"time":"2026-12-29T23:40:41.577Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('cr27bszfj2b85g8e4vqb',1,'{"time":"2026-12-29T23:40:40.036Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"9e00fe9c4a46ca851efb751d66ca127b27c07fab9a4443dd639ae3c146b64f09","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('cr27bszfj2b85g8e4vqb',2,'{"time":"2026-12-29T23:40:40.036Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('cr27bszfj2b85g8e4vqb',3,'[1798587640346,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('cr27bszfj2b85g8e4vqb',4,'[1798587640354,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('cr27bszfj2b85g8e4vqb',5,'[1798587640361,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('cr27bszfj2b85g8e4vqb',6,'{"time":"2026-12-29T23:40:40.361Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('dc2dtpj3gtyzw6zqh9vq',1,'{"time":"2026-12-29T23:40:40.976Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"9aeb89133947cf236348ff15214f09f88afb646dccb855962a8fe3a86c144a16","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('dc2dtpj3gtyzw6zqh9vq',2,'{"time":"2026-12-29T23:40:40.981Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('dc2dtpj3gtyzw6zqh9vq',3,'{"time":"2026-12-29T23:40:40.981Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('dc2dtpj3gtyzw6zqh9vq',4,'[1798587640994,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('dc2dtpj3gtyzw6zqh9vq',5,'[1798587641000,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('dc2dtpj3gtyzw6zqh9vq',6,'[1798587641006,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('dc2dtpj3gtyzw6zqh9vq',7,'{"time":"2026-12-29T23:40:41.006Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('dffkvf31pcqt89qeazbz',1,'{"time":"2026-12-29T23:40:40.037Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"d049f5b18e0eb581a04883623d31409a84fbee7a7e4563ebe5576b1bc994db1d","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('dffkvf31pcqt89qeazbz',2,'{"time":"2026-12-29T23:40:40.037Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('dffkvf31pcqt89qeazbz',3,'[1798587640371,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('dffkvf31pcqt89qeazbz',4,'[1798587640378,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('dffkvf31pcqt89qeazbz',5,'[1798587640385,1,0,{"type":"resign","seat":0},0,0,"resignation",{"from":"g1"}]');
INSERT INTO "events" VALUES('dffkvf31pcqt89qeazbz',6,'{"time":"2026-12-29T23:40:40.385Z","type":"ended","status":"finished","end_reason":"resignation","winner":1,"ranks":[2,1]}');
INSERT INTO "events" VALUES('dw90eawnqsnvwwstr01h',1,'{"time":"2026-12-29T23:40:37.190Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":2,"on_timeout":"resign"},"commitment":"900f322d20b56c61ed264ca96967f4330aa790911198c060d2cb98aa6f13e442","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('dw90eawnqsnvwwstr01h',2,'{"time":"2026-12-29T23:40:37.195Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('dw90eawnqsnvwwstr01h',3,'{"time":"2026-12-29T23:40:37.195Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('dw90eawnqsnvwwstr01h',4,'{"time":"2026-12-29T23:40:39.304Z","type":"timeout","turn":0,"seat":1,"outcome":"resign"}');
INSERT INTO "events" VALUES('dw90eawnqsnvwwstr01h',5,'[1798587639304,0,1,{"type":"resign","seat":1},0,0,"resignation",{"automatic":true}]');
INSERT INTO "events" VALUES('dw90eawnqsnvwwstr01h',6,'{"time":"2026-12-29T23:40:39.304Z","type":"ended","status":"aborted","end_reason":null,"winner":null,"ranks":[null,null],"cause":"no_show"}');
INSERT INTO "events" VALUES('ect68pn0c27fqzw48ws4',1,'{"time":"2026-12-29T23:40:44.122Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"3ec9b5b78ce79162969d7600c65473a6ecf1a2d2b2b412bc4763626ef94e056d","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('ect68pn0c27fqzw48ws4',2,'{"time":"2026-12-29T23:40:44.122Z","type":"started","starter":1,"tied":[0,1],"salt":","}');
INSERT INTO "events" VALUES('g6kmmckgq9d1cdvmx8v0',1,'{"time":"2026-12-29T23:40:41.134Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"ce210f110e56504e07a44803668d7c41f991145753dd8174980ba97bf8ad05a2","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('g6kmmckgq9d1cdvmx8v0',2,'{"time":"2026-12-29T23:40:41.139Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('g6kmmckgq9d1cdvmx8v0',3,'{"time":"2026-12-29T23:40:41.139Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('g6kmmckgq9d1cdvmx8v0',4,'[1798587641151,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('g6kmmckgq9d1cdvmx8v0',5,'[1798587641157,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('g6kmmckgq9d1cdvmx8v0',6,'[1798587641163,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('g6kmmckgq9d1cdvmx8v0',7,'{"time":"2026-12-29T23:40:41.163Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('gqw0e3b4nft7yqfreeg5',1,'{"time":"2026-12-29T23:40:41.405Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"1cff10f8e8a024b888335dd1e2dec70910ce786c4282f8907462765cefa32cf6","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('gqw0e3b4nft7yqfreeg5',2,'{"time":"2026-12-29T23:40:41.409Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('gqw0e3b4nft7yqfreeg5',3,'{"time":"2026-12-29T23:40:41.409Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('gqw0e3b4nft7yqfreeg5',4,'[1798587641423,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('gqw0e3b4nft7yqfreeg5',5,'[1798587641431,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('gqw0e3b4nft7yqfreeg5',6,'[1798587641438,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('gqw0e3b4nft7yqfreeg5',7,'{"time":"2026-12-29T23:40:41.438Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('h8d3hjxmzzb2c5mc3cxp',1,'{"time":"2026-12-29T23:40:41.599Z","type":"created","visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"937e8962b38bf6e60d1e8f5e595b69794a50c549b216641e4da9c6998e4dc1e6","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('jary3gknj3zv7md1bkkv',1,'{"time":"2026-12-29T23:40:41.237Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"96e8ab2cdc1f6b4c69653a33ec1a20ba3defc2a596dc87b1e14fcaa326cfd94d","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('jary3gknj3zv7md1bkkv',2,'{"time":"2026-12-29T23:40:41.242Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('jary3gknj3zv7md1bkkv',3,'{"time":"2026-12-29T23:40:41.242Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('jary3gknj3zv7md1bkkv',4,'[1798587641254,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('jary3gknj3zv7md1bkkv',5,'[1798587641260,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('jary3gknj3zv7md1bkkv',6,'[1798587641265,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('jary3gknj3zv7md1bkkv',7,'{"time":"2026-12-29T23:40:41.265Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('jb6xxk45sde85g36dwb8',1,'{"time":"2026-12-29T23:40:35.503Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"expert","finish":"all","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"6406da975183eb513b2ff19adddbc93ada00746ff41d53b310189c3de6b8f091","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('jb6xxk45sde85g36dwb8',2,'{"time":"2026-12-29T23:40:35.509Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('jb6xxk45sde85g36dwb8',3,'{"time":"2026-12-29T23:40:35.515Z","type":"joined","seat":2,"kind":"human","colour":"green"}');
INSERT INTO "events" VALUES('jb6xxk45sde85g36dwb8',4,'{"time":"2026-12-29T23:40:35.515Z","type":"started","starter":0,"tied":[0],"salt":",,"}');
INSERT INTO "events" VALUES('jb6xxk45sde85g36dwb8',5,'[1798587635539,0,2,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('jb6xxk45sde85g36dwb8',6,'[1798587635548,0,1,{"type":"choose_start","at":"g1"},0,0,null,{}]');
INSERT INTO "events" VALUES('jb6xxk45sde85g36dwb8',7,'[1798587635558,0,0,{"type":"choose_start","at":"a1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('jb6xxk45sde85g36dwb8',8,'[1798587635565,1,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('jb6xxk45sde85g36dwb8',9,'[1798587635570,1,0,{"type":"draw"},0,2,null,{"card":"straight"}]');
INSERT INTO "events" VALUES('jb6xxk45sde85g36dwb8',10,'[1798587635582,1,0,{"type":"place_tunnel","at":"a2","open":"NS"},1,1,null,{}]');
INSERT INTO "events" VALUES('jb6xxk45sde85g36dwb8',11,'[1798587635590,1,0,{"type":"run","to":"a2"},1,0,"spent",{"from":"a1"}]');
INSERT INTO "events" VALUES('jb6xxk45sde85g36dwb8',12,'[1798587635599,2,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('jb6xxk45sde85g36dwb8',13,'[1798587635607,2,1,{"type":"draw"},0,3,null,{"card":"danger"}]');
INSERT INTO "events" VALUES('m1y8r6x3sv96dhv64drn',1,'{"time":"2026-12-29T23:40:41.593Z","type":"created","visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"f0a547ab08761167a799bcad3674836a0bf27cf530d4aac5c126ea1bfbcd66ef","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('mx1ctdrpza35rbvyzye9',1,'{"time":"2026-12-29T23:40:41.169Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"a5c234fdb264e9008900140742b3d755e4f45fdbc3c5425dee1c6a8e4008b46c","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('mx1ctdrpza35rbvyzye9',2,'{"time":"2026-12-29T23:40:41.174Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('mx1ctdrpza35rbvyzye9',3,'{"time":"2026-12-29T23:40:41.174Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('mx1ctdrpza35rbvyzye9',4,'[1798587641185,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('mx1ctdrpza35rbvyzye9',5,'[1798587641191,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('mx1ctdrpza35rbvyzye9',6,'[1798587641200,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('mx1ctdrpza35rbvyzye9',7,'{"time":"2026-12-29T23:40:41.200Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('mx8z53c9m13e0hjm2s3r',1,'{"time":"2026-12-29T23:40:40.396Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"ab054e41a1f83abec77595e961b2dca8878565406b1a3208c37fb03512029437","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('mx8z53c9m13e0hjm2s3r',2,'{"time":"2026-12-29T23:40:40.396Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('mz4k8dnwmkr4rf0jrt2x',1,'{"time":"2026-12-29T23:40:41.488Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"ff4def5e55884d25bb2d2d1773b0385f85ae1f6aa8c49e810db9bfead9d588da","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('mz4k8dnwmkr4rf0jrt2x',2,'{"time":"2026-12-29T23:40:41.493Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('mz4k8dnwmkr4rf0jrt2x',3,'{"time":"2026-12-29T23:40:41.493Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('mz4k8dnwmkr4rf0jrt2x',4,'[1798587641502,0,1,{"type":"resign","seat":1},0,0,"resignation",{}]');
INSERT INTO "events" VALUES('mz4k8dnwmkr4rf0jrt2x',5,'{"time":"2026-12-29T23:40:41.502Z","type":"ended","status":"aborted","end_reason":null,"winner":null,"ranks":[null,null],"cause":"resigned"}');
INSERT INTO "events" VALUES('mzw0kkf8ewxdfsza9gfw',1,'{"time":"2026-12-29T23:40:44.109Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"80e20af87652f341c4fe62c7a2b7e66455facff1bced0edde789843d994348d7","seats":[{"kind":"human","colour":"red"},{"kind":"bot","colour":"blue","level":"easy"}]}');
INSERT INTO "events" VALUES('mzw0kkf8ewxdfsza9gfw',2,'{"time":"2026-12-29T23:40:44.109Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('nahnbb9dt56nb0002v4j',1,'{"time":"2026-12-29T23:40:40.143Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"91d118618873549842273c1e45c7f1107571df532b3fd41d0388b28ecaa5af83","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('nahnbb9dt56nb0002v4j',2,'{"time":"2026-12-29T23:40:40.143Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('nahnbb9dt56nb0002v4j',3,'[1798587640524,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('nahnbb9dt56nb0002v4j',4,'[1798587640530,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('nahnbb9dt56nb0002v4j',5,'[1798587640536,1,0,{"type":"resign","seat":0},0,0,"resignation",{"from":"g1"}]');
INSERT INTO "events" VALUES('nahnbb9dt56nb0002v4j',6,'{"time":"2026-12-29T23:40:40.536Z","type":"ended","status":"finished","end_reason":"resignation","winner":1,"ranks":[2,1]}');
INSERT INTO "events" VALUES('nb8cjmvzfpdpsbbmzvhf',1,'{"time":"2026-12-29T23:40:40.933Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"b4412eab64530cb93eed5644475432baa0fbe89125ef8b560622b4b85ca40143","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('nb8cjmvzfpdpsbbmzvhf',2,'{"time":"2026-12-29T23:40:40.939Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('nb8cjmvzfpdpsbbmzvhf',3,'{"time":"2026-12-29T23:40:40.939Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('nb8cjmvzfpdpsbbmzvhf',4,'[1798587640954,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('nb8cjmvzfpdpsbbmzvhf',5,'[1798587640961,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('nb8cjmvzfpdpsbbmzvhf',6,'[1798587640969,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('nb8cjmvzfpdpsbbmzvhf',7,'{"time":"2026-12-29T23:40:40.969Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('ns7qwwzvr7cacnvpyn99',1,'{"time":"2026-12-29T23:40:40.627Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"30543bdea939671d3f9a40619848f13d89ac0cfb1ce896890937551b704c54c7","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('ns7qwwzvr7cacnvpyn99',2,'{"time":"2026-12-29T23:40:40.627Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('ns7qwwzvr7cacnvpyn99',3,'[1798587640676,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('ns7qwwzvr7cacnvpyn99',4,'[1798587640683,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('ns7qwwzvr7cacnvpyn99',5,'[1798587640690,1,0,{"type":"resign","seat":0},0,0,"resignation",{"from":"g1"}]');
INSERT INTO "events" VALUES('ns7qwwzvr7cacnvpyn99',6,'{"time":"2026-12-29T23:40:40.690Z","type":"ended","status":"finished","end_reason":"resignation","winner":1,"ranks":[2,1]}');
INSERT INTO "events" VALUES('q1762bsggncva57czap0',1,'{"time":"2026-12-29T23:40:35.340Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"c5560154eb8247dace64b80300434a73ebdf9e375d0f3e697aa4a9612c07ea55","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('q1762bsggncva57czap0',2,'{"time":"2026-12-29T23:40:35.363Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('q1762bsggncva57czap0',3,'{"time":"2026-12-29T23:40:35.363Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('q2tmv1hw0zrqzzt1a15m',1,'{"time":"2026-12-29T23:40:41.507Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"8fe4c6cb836170730d298bbff4756750b43d7f1ebca51ece9691d3cf566a011b","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('q2tmv1hw0zrqzzt1a15m',2,'{"time":"2026-12-29T23:40:41.512Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('q2tmv1hw0zrqzzt1a15m',3,'{"time":"2026-12-29T23:40:41.512Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('q2tmv1hw0zrqzzt1a15m',4,'[1798587641524,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('q2tmv1hw0zrqzzt1a15m',5,'[1798587641531,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('q9rvat2x0w49xf69jk95',1,'{"time":"2026-12-29T23:40:39.329Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":259200,"on_timeout":"bot"},"commitment":"8fc6fa62aa08ad316d11c26d7d1de8b98ddde5788f184af7e11f2c8b58b65d8c","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('q9rvat2x0w49xf69jk95',2,'{"time":"2026-12-29T23:40:39.335Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('q9rvat2x0w49xf69jk95',3,'{"time":"2026-12-29T23:40:39.335Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('q9rvat2x0w49xf69jk95',4,'[1798587639349,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('q9rvat2x0w49xf69jk95',5,'[1798587639398,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('qfmt3g3p5vhnnkw90cvh',1,'{"time":"2026-12-29T23:40:40.005Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"670de47ce9ff5b23fddfb29e8b8d6b0fcc6ea5427e2e87050490e3058237536a","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('qfmt3g3p5vhnnkw90cvh',2,'{"time":"2026-12-29T23:40:40.005Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('qfmt3g3p5vhnnkw90cvh',3,'[1798587640210,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('qfmt3g3p5vhnnkw90cvh',4,'[1798587640218,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('qfmt3g3p5vhnnkw90cvh',5,'[1798587640226,1,0,{"type":"resign","seat":0},0,0,"resignation",{"from":"g1"}]');
INSERT INTO "events" VALUES('qfmt3g3p5vhnnkw90cvh',6,'{"time":"2026-12-29T23:40:40.226Z","type":"ended","status":"finished","end_reason":"resignation","winner":1,"ranks":[2,1]}');
INSERT INTO "events" VALUES('qhj4m81fw4gpnz0dfe1c',1,'{"time":"2026-12-29T23:40:41.301Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"f5a2923be45a20bc22f4e0aa2e5fd6c57e887d13ab36a5852172e433b64ec346","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('qhj4m81fw4gpnz0dfe1c',2,'{"time":"2026-12-29T23:40:41.306Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('qhj4m81fw4gpnz0dfe1c',3,'{"time":"2026-12-29T23:40:41.306Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('qhj4m81fw4gpnz0dfe1c',4,'[1798587641316,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('qhj4m81fw4gpnz0dfe1c',5,'[1798587641323,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('qhj4m81fw4gpnz0dfe1c',6,'[1798587641329,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('qhj4m81fw4gpnz0dfe1c',7,'{"time":"2026-12-29T23:40:41.329Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('qk252230x4y5v8v3sqyr',1,'{"time":"2026-12-29T23:40:40.235Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"6ec3f8cdf517c6f7a70d1abf68407c0ae05b0105871f2a14d10f70cc0206713d","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('qk252230x4y5v8v3sqyr',2,'{"time":"2026-12-29T23:40:40.235Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('qk252230x4y5v8v3sqyr',3,'[1798587640505,0,0,{"type":"resign","seat":0},0,0,"resignation",{"automatic":true}]');
INSERT INTO "events" VALUES('qk252230x4y5v8v3sqyr',4,'{"time":"2026-12-29T23:40:40.505Z","type":"ended","status":"aborted","end_reason":null,"winner":null,"ranks":[null,null],"cause":"resigned"}');
INSERT INTO "events" VALUES('qmw3wtcjjjwdftqezajm',1,'{"time":"2026-12-29T23:40:40.827Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"ac7832d44381cb999c14e679a7eed9b12aec03f36b7fab7aac9e526de260be12","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('qmw3wtcjjjwdftqezajm',2,'{"time":"2026-12-29T23:40:40.831Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('qmw3wtcjjjwdftqezajm',3,'{"time":"2026-12-29T23:40:40.831Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('qmw3wtcjjjwdftqezajm',4,'[1798587640841,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('qmw3wtcjjjwdftqezajm',5,'[1798587640846,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('qmw3wtcjjjwdftqezajm',6,'[1798587640853,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('qmw3wtcjjjwdftqezajm',7,'{"time":"2026-12-29T23:40:40.853Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('qvhdjkpsa1jyccn0cm8r',1,'{"time":"2026-12-29T23:40:40.303Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"dabbae3c0e5e6eb1d72733e988aadeba1617e9a598ed5238660867e6d62199d4","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('qvhdjkpsa1jyccn0cm8r',2,'{"time":"2026-12-29T23:40:40.303Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('qvhdjkpsa1jyccn0cm8r',3,'{"time":"2026-12-29T23:40:40.735Z","type":"ended","status":"aborted","end_reason":null,"winner":null,"ranks":[null,null],"cause":"cancelled"}');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',1,'{"time":"2026-12-29T23:40:35.611Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"expert","finish":"all","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"59a70bedcc9ef2ace1e0c25445d862fc48bea61a8e65d4443e7e0bae99581a1a","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',2,'{"time":"2026-12-29T23:40:35.615Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',3,'{"time":"2026-12-29T23:40:35.615Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',4,'[1798587635623,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',5,'[1798587635628,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',6,'[1798587635635,1,0,{"type":"roll"},0,2,null,{"die":2}]');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',7,'[1798587635642,1,0,{"type":"draw"},0,2,null,{"card":"danger"}]');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',8,'[1798587635667,1,0,{"type":"place_danger","at":"d1"},2,0,"danger",{}]');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',9,'[1798587635673,2,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',10,'[1798587635679,2,1,{"type":"draw"},0,3,null,{"card":"danger"}]');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',11,'[1798587635706,2,1,{"type":"place_danger","at":"d5"},3,0,"danger",{}]');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',12,'[1798587635713,3,0,{"type":"roll"},0,1,null,{"die":1}]');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',13,'[1798587635720,3,0,{"type":"draw"},0,1,null,{"card":"cross"}]');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',14,'[1798587635729,3,0,{"type":"place_tunnel","at":"f1","open":"NESW"},1,0,"spent",{}]');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',15,'[1798587635736,4,1,{"type":"roll"},0,3,null,{"die":3}]');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',16,'[1798587635775,4,1,{"type":"draw"},0,3,null,{"card":"curve"}]');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',17,'[1798587635792,4,1,{"type":"place_tunnel","at":"b1","open":"NE"},1,2,null,{}]');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',18,'[1798587635839,4,1,{"type":"run","to":"b1"},1,1,null,{"from":"c1"}]');
INSERT INTO "events" VALUES('r4h7vm5yw10kxmrt83c6',19,'[1798587635845,4,1,{"type":"draw"},0,0,"danger",{"card":"danger"}]');
INSERT INTO "events" VALUES('rp4fedar7v20z5tx1nze',1,'{"time":"2026-12-29T23:40:39.984Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"5c3168903a7bb88d70f353bd6473d2f252b0be5e6b86c9039a344f428a427bdf","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('rp4fedar7v20z5tx1nze',2,'{"time":"2026-12-29T23:40:39.984Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('rp4fedar7v20z5tx1nze',3,'[1798587640123,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('rp4fedar7v20z5tx1nze',4,'[1798587640128,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('rp4fedar7v20z5tx1nze',5,'[1798587640134,1,0,{"type":"resign","seat":0},0,0,"resignation",{"from":"g1"}]');
INSERT INTO "events" VALUES('rp4fedar7v20z5tx1nze',6,'{"time":"2026-12-29T23:40:40.134Z","type":"ended","status":"finished","end_reason":"resignation","winner":1,"ranks":[2,1]}');
INSERT INTO "events" VALUES('s4e9k47vh4g5j4wat6qb',1,'{"time":"2026-12-29T23:40:41.604Z","type":"created","visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"c07783f50c6d1c5b6fef601d3360294f7bbf9e73819ad35594757e3bcf715d96","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('sjz5h4yqj5r9at4bx20f',1,'{"time":"2026-12-29T23:40:37.161Z","type":"created","visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"cef161a0d3dab5c5922299fab5c87906324316d6e9926ef6fc4aadf551165398","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('tdae2pfbxv6yq7hny0x9',1,'{"time":"2026-12-29T23:40:35.377Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null,"commitment":"27165bfce7c5c354aac94361e9d4f7a2db8bcfc2e1ed5d2ad006b5e1395e4fc7","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('tdae2pfbxv6yq7hny0x9',2,'{"time":"2026-12-29T23:40:35.382Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('tdae2pfbxv6yq7hny0x9',3,'{"time":"2026-12-29T23:40:35.382Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('tdae2pfbxv6yq7hny0x9',4,'[1798587635404,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('tdae2pfbxv6yq7hny0x9',5,'[1798587635423,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('v907kw9vwb29d15wpwng',1,'{"time":"2026-12-29T23:40:40.397Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"9505b811026412bde675cb3e418f05f7a46f10dc41c8df994696534f14a5c7ac","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('v907kw9vwb29d15wpwng',2,'{"time":"2026-12-29T23:40:40.397Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('wrm36hgbqeb5cjc4hm26',1,'{"time":"2026-12-29T23:40:40.021Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"e287adf5fbdbc60a1744131ad3bf56c7d62563e34182088dee8a2b8c2e5fdef2","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('wrm36hgbqeb5cjc4hm26',2,'{"time":"2026-12-29T23:40:40.021Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('wrm36hgbqeb5cjc4hm26',3,'[1798587640280,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('wrm36hgbqeb5cjc4hm26',4,'[1798587640287,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('wrm36hgbqeb5cjc4hm26',5,'[1798587640294,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('wrm36hgbqeb5cjc4hm26',6,'{"time":"2026-12-29T23:40:40.294Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('y3v14jsh43xcfyceptjg',1,'{"time":"2026-12-29T23:40:41.367Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"d0243855e16df8f3d225e818385522da720682005632b85fee76c5ffb8ac0f8c","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('y3v14jsh43xcfyceptjg',2,'{"time":"2026-12-29T23:40:41.372Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('y3v14jsh43xcfyceptjg',3,'{"time":"2026-12-29T23:40:41.372Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('y3v14jsh43xcfyceptjg',4,'[1798587641384,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('y3v14jsh43xcfyceptjg',5,'[1798587641391,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('y3v14jsh43xcfyceptjg',6,'[1798587641398,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('y3v14jsh43xcfyceptjg',7,'{"time":"2026-12-29T23:40:41.398Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
INSERT INTO "events" VALUES('yqydnwjq3323rfg8sc0h',1,'{"time":"2026-12-29T23:40:40.467Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"},"commitment":"3376d12ea93a29a2336788b4f5b70a5748680d9c2bb69ee326366ccc8279a613","seats":[{"kind":"human","colour":"red"},{"kind":"human","colour":"blue"}]}');
INSERT INTO "events" VALUES('yqydnwjq3323rfg8sc0h',2,'{"time":"2026-12-29T23:40:40.467Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('z4c91pxq3nmghwrtv5gg',1,'{"time":"2026-12-29T23:40:41.092Z","type":"created","visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true,"commitment":"0018a0cddfe10ade498850ceac0389bd26413198fe18c395a5996df3863da89d","seats":[{"kind":"human","colour":"red"},{"kind":"open","colour":null}]}');
INSERT INTO "events" VALUES('z4c91pxq3nmghwrtv5gg',2,'{"time":"2026-12-29T23:40:41.097Z","type":"joined","seat":1,"kind":"human","colour":"blue"}');
INSERT INTO "events" VALUES('z4c91pxq3nmghwrtv5gg',3,'{"time":"2026-12-29T23:40:41.097Z","type":"started","starter":0,"tied":[0],"salt":","}');
INSERT INTO "events" VALUES('z4c91pxq3nmghwrtv5gg',4,'[1798587641113,0,1,{"type":"choose_start","at":"c1"},0,0,null,{}]');
INSERT INTO "events" VALUES('z4c91pxq3nmghwrtv5gg',5,'[1798587641119,0,0,{"type":"choose_start","at":"g1"},0,0,"spent",{}]');
INSERT INTO "events" VALUES('z4c91pxq3nmghwrtv5gg',6,'[1798587641127,1,1,{"type":"resign","seat":1},0,0,"resignation",{"from":"c1"}]');
INSERT INTO "events" VALUES('z4c91pxq3nmghwrtv5gg',7,'{"time":"2026-12-29T23:40:41.127Z","type":"ended","status":"finished","end_reason":"resignation","winner":0,"ranks":[1,2]}');
CREATE TABLE failed_deliveries (
	kind TEXT NOT NULL, 
	attempts BIGINT NOT NULL, 
	CONSTRAINT pk_failed_deliveries PRIMARY KEY (kind)
)
 WITHOUT ROWID

;
CREATE TABLE feed_items (
	account_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	type TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	details TEXT NOT NULL, 
	CONSTRAINT pk_feed_items PRIMARY KEY (account_id, seq), 
	CONSTRAINT fk_feed_items_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',1,1798587640757332,'started','game:897n85bz0a6wk4jcywc8','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',2,1798587640757332,'your_turn','game:897n85bz0a6wk4jcywc8','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',3,1798587640776704,'ended','game:897n85bz0a6wk4jcywc8','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',4,1798587640799142,'started','game:1mpkbwy9bgxg18j6zgzk','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',5,1798587640799142,'your_turn','game:1mpkbwy9bgxg18j6zgzk','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',6,1798587640821358,'ended','game:1mpkbwy9bgxg18j6zgzk','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',7,1798587640831864,'started','game:qmw3wtcjjjwdftqezajm','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',8,1798587640831864,'your_turn','game:qmw3wtcjjjwdftqezajm','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',9,1798587640853177,'ended','game:qmw3wtcjjjwdftqezajm','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',10,1798587640864989,'started','game:akqknr9b7bmz5dfapwd4','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',11,1798587640864989,'your_turn','game:akqknr9b7bmz5dfapwd4','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',12,1798587640891373,'ended','game:akqknr9b7bmz5dfapwd4','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',13,1798587640901343,'started','game:2aq1advczjpvcw309apv','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',14,1798587640901343,'your_turn','game:2aq1advczjpvcw309apv','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',15,1798587640927346,'ended','game:2aq1advczjpvcw309apv','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',16,1798587640939997,'started','game:nb8cjmvzfpdpsbbmzvhf','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',17,1798587640939997,'your_turn','game:nb8cjmvzfpdpsbbmzvhf','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',18,1798587640969264,'ended','game:nb8cjmvzfpdpsbbmzvhf','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',19,1798587640981740,'started','game:dc2dtpj3gtyzw6zqh9vq','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',20,1798587640981740,'your_turn','game:dc2dtpj3gtyzw6zqh9vq','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',21,1798587641006709,'ended','game:dc2dtpj3gtyzw6zqh9vq','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',22,1798587641018536,'started','game:9b1gvgjeaece7mwtzftb','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',23,1798587641018536,'your_turn','game:9b1gvgjeaece7mwtzftb','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',24,1798587641046264,'ended','game:9b1gvgjeaece7mwtzftb','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',25,1798587641060211,'started','game:a4hzm0tftfs5xs0h838x','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',26,1798587641060211,'your_turn','game:a4hzm0tftfs5xs0h838x','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',27,1798587641085240,'ended','game:a4hzm0tftfs5xs0h838x','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',28,1798587641097788,'started','game:z4c91pxq3nmghwrtv5gg','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',29,1798587641097788,'your_turn','game:z4c91pxq3nmghwrtv5gg','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',30,1798587641127336,'ended','game:z4c91pxq3nmghwrtv5gg','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',31,1798587641139696,'started','game:g6kmmckgq9d1cdvmx8v0','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',32,1798587641139696,'your_turn','game:g6kmmckgq9d1cdvmx8v0','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',33,1798587641163818,'ended','game:g6kmmckgq9d1cdvmx8v0','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',34,1798587641174828,'started','game:mx1ctdrpza35rbvyzye9','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',35,1798587641174828,'your_turn','game:mx1ctdrpza35rbvyzye9','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',36,1798587641200739,'ended','game:mx1ctdrpza35rbvyzye9','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',37,1798587641210657,'started','game:0jeqjmy8p1mttx50fv5h','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',38,1798587641210657,'your_turn','game:0jeqjmy8p1mttx50fv5h','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',39,1798587641231729,'ended','game:0jeqjmy8p1mttx50fv5h','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',40,1798587641242247,'started','game:jary3gknj3zv7md1bkkv','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',41,1798587641242247,'your_turn','game:jary3gknj3zv7md1bkkv','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',42,1798587641265585,'ended','game:jary3gknj3zv7md1bkkv','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',43,1798587641274183,'started','game:9fypb5p3n19ep10ah680','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',44,1798587641274183,'your_turn','game:9fypb5p3n19ep10ah680','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',45,1798587641295248,'ended','game:9fypb5p3n19ep10ah680','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',46,1798587641306176,'started','game:qhj4m81fw4gpnz0dfe1c','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',47,1798587641306176,'your_turn','game:qhj4m81fw4gpnz0dfe1c','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',48,1798587641329798,'ended','game:qhj4m81fw4gpnz0dfe1c','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',49,1798587641338264,'started','game:15mxvdeptgatv0rhjrbe','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',50,1798587641338264,'your_turn','game:15mxvdeptgatv0rhjrbe','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',51,1798587641361333,'ended','game:15mxvdeptgatv0rhjrbe','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',52,1798587641372474,'started','game:y3v14jsh43xcfyceptjg','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',53,1798587641372474,'your_turn','game:y3v14jsh43xcfyceptjg','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',54,1798587641398805,'ended','game:y3v14jsh43xcfyceptjg','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',55,1798587641409958,'started','game:gqw0e3b4nft7yqfreeg5','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',56,1798587641409958,'your_turn','game:gqw0e3b4nft7yqfreeg5','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',57,1798587641438744,'ended','game:gqw0e3b4nft7yqfreeg5','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',58,1798587641450753,'started','game:a34a2pq77fr9fan9amas','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',59,1798587641450753,'your_turn','game:a34a2pq77fr9fan9amas','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',60,1798587641480920,'ended','game:a34a2pq77fr9fan9amas','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',61,1798587641493573,'started','game:mz4k8dnwmkr4rf0jrt2x','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',62,1798587641493573,'your_turn','game:mz4k8dnwmkr4rf0jrt2x','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',63,1798587641502507,'ended','game:mz4k8dnwmkr4rf0jrt2x','{"game_version":5,"status":"aborted","abort_reason":"resigned","end_reason":null,"winner":null}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',64,1798587641512378,'started','game:q2tmv1hw0zrqzzt1a15m','{"game_version":3}');
INSERT INTO "feed_items" VALUES('1jkzx4n3yf42ypfns4sg',65,1798587641512378,'your_turn','game:q2tmv1hw0zrqzzt1a15m','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('29r38f4g210kt0e8b8cp',1,1798587639987869,'tournament_round','tournament:pnpjc66phegthq2cd67r','{"round":1}');
INSERT INTO "feed_items" VALUES('29r38f4g210kt0e8b8cp',2,1798587640008483,'tournament_round','tournament:zdf0pwhr85met3vz3qz1','{"round":1}');
INSERT INTO "feed_items" VALUES('29r38f4g210kt0e8b8cp',3,1798587640024026,'tournament_round','tournament:03bbnkb350r15h7es902','{"round":1}');
INSERT INTO "feed_items" VALUES('29r38f4g210kt0e8b8cp',4,1798587640039759,'tournament_round','tournament:g0z8qc7wga0sshwcgpc6','{"round":1}');
INSERT INTO "feed_items" VALUES('29r38f4g210kt0e8b8cp',5,1798587640055506,'tournament_round','tournament:szt78s4w8h0h66s14dhp','{"round":1}');
INSERT INTO "feed_items" VALUES('29r38f4g210kt0e8b8cp',6,1798587640071577,'tournament_round','tournament:xs61nedt4ce09pt7j7je','{"round":1}');
INSERT INTO "feed_items" VALUES('29r38f4g210kt0e8b8cp',7,1798587640146957,'tournament_round','tournament:pnpjc66phegthq2cd67r','{"round":2}');
INSERT INTO "feed_items" VALUES('29r38f4g210kt0e8b8cp',8,1798587640237415,'tournament_round','tournament:zdf0pwhr85met3vz3qz1','{"round":2}');
INSERT INTO "feed_items" VALUES('29r38f4g210kt0e8b8cp',9,1798587640306897,'tournament_round','tournament:03bbnkb350r15h7es902','{"round":2}');
INSERT INTO "feed_items" VALUES('29r38f4g210kt0e8b8cp',10,1798587640399506,'tournament_round','tournament:g0z8qc7wga0sshwcgpc6','{"round":2}');
INSERT INTO "feed_items" VALUES('29r38f4g210kt0e8b8cp',11,1798587640470038,'tournament_round','tournament:szt78s4w8h0h66s14dhp','{"round":2}');
INSERT INTO "feed_items" VALUES('29r38f4g210kt0e8b8cp',12,1798587640562778,'tournament_finished','tournament:pnpjc66phegthq2cd67r','{}');
INSERT INTO "feed_items" VALUES('29r38f4g210kt0e8b8cp',13,1798587640629677,'tournament_round','tournament:zdf0pwhr85met3vz3qz1','{"round":3}');
INSERT INTO "feed_items" VALUES('29r38f4g210kt0e8b8cp',14,1798587640693939,'tournament_finished','tournament:zdf0pwhr85met3vz3qz1','{}');
INSERT INTO "feed_items" VALUES('29r38f4g210kt0e8b8cp',15,1798587640733855,'tournament_aborted','tournament:03bbnkb350r15h7es902','{}');
INSERT INTO "feed_items" VALUES('41s6r5az08by45wjxe3n',1,1798587641550163,'started','game:b07gsm46g0g3506fzcqa','{"game_version":3}');
INSERT INTO "feed_items" VALUES('41s6r5az08by45wjxe3n',2,1798587641550163,'your_turn','game:b07gsm46g0g3506fzcqa','{"game_version":3,"seat":0,"deadline":"2026-12-29T23:42:41.550Z"}');
INSERT INTO "feed_items" VALUES('41s6r5az08by45wjxe3n',3,1798587641577847,'ended','game:b07gsm46g0g3506fzcqa','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',1,1798587635332902,'email','account:601g2vfwrtj6z2fdygbs','{"change":"confirmed"}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',2,1798587635363395,'started','game:q1762bsggncva57czap0','{"game_version":3}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',3,1798587635382583,'started','game:tdae2pfbxv6yq7hny0x9','{"game_version":3}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',4,1798587635404128,'your_turn','game:tdae2pfbxv6yq7hny0x9','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',5,1798587635423795,'your_turn','game:tdae2pfbxv6yq7hny0x9','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',6,1798587635434565,'started','game:9d1h6wgthb0v7ez5cn6n','{"game_version":3}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',7,1798587635444588,'your_turn','game:9d1h6wgthb0v7ez5cn6n','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',8,1798587635450554,'your_turn','game:9d1h6wgthb0v7ez5cn6n','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',9,1798587635464453,'started','game:3xhzanvxen4jksbezev3','{"game_version":3}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',10,1798587635474567,'your_turn','game:3xhzanvxen4jksbezev3','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',11,1798587635481741,'your_turn','game:3xhzanvxen4jksbezev3','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',12,1798587635509033,'joined','game:jb6xxk45sde85g36dwb8','{"game_version":2,"seat":1}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',13,1798587635515524,'started','game:jb6xxk45sde85g36dwb8','{"game_version":4}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',14,1798587635539040,'turn_passed','game:jb6xxk45sde85g36dwb8','{"game_version":5,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',15,1798587635548531,'your_turn','game:jb6xxk45sde85g36dwb8','{"game_version":6,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',16,1798587635558339,'your_turn','game:jb6xxk45sde85g36dwb8','{"game_version":7,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',17,1798587635615014,'started','game:r4h7vm5yw10kxmrt83c6','{"game_version":3}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',18,1798587635623015,'your_turn','game:r4h7vm5yw10kxmrt83c6','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',19,1798587635628763,'your_turn','game:r4h7vm5yw10kxmrt83c6','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',20,1798587635706484,'your_turn','game:r4h7vm5yw10kxmrt83c6','{"game_version":11,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',21,1798587635845776,'your_turn','game:r4h7vm5yw10kxmrt83c6','{"game_version":19,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',22,1798587635858191,'started','game:7ydzqn34nkesp2q4made','{"game_version":3}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',23,1798587635866526,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',24,1798587635873580,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',25,1798587635916685,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":12,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',26,1798587635939541,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":16,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',27,1798587635967899,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":21,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',28,1798587635992891,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":26,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',29,1798587636017362,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":31,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',30,1798587636040669,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":35,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',31,1798587636072958,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":40,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',32,1798587636116644,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":46,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',33,1798587636152314,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":51,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',34,1798587636196153,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":58,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',35,1798587636231591,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":63,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',36,1798587636259522,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":68,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',37,1798587636288946,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":73,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',38,1798587636324756,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":79,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',39,1798587636354349,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":84,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',40,1798587636393804,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":91,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',41,1798587636421468,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":96,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',42,1798587636454974,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":102,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',43,1798587636485640,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":107,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',44,1798587636520805,'started','game:0hsb8zf02r8z03a4recn','{"game_version":3}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',45,1798587636531321,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',46,1798587636538585,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',47,1798587636610680,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":11,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',48,1798587636683421,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":17,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',49,1798587636845874,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":27,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',50,1798587636924972,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":33,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',51,1798587636983819,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":38,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',52,1798587637075898,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":44,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',53,1798587637138545,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":50,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',54,1798587637152489,'ended','game:0hsb8zf02r8z03a4recn','{"game_version":53,"status":"finished","abort_reason":null,"end_reason":"arrival","winner":0}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',55,1798587637174022,'ended','game:7y8e90s4rmb1s0ggg3x7','{"game_version":2,"status":"aborted","abort_reason":"cancelled","end_reason":null,"winner":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',56,1798587637195009,'started','game:dw90eawnqsnvwwstr01h','{"game_version":3}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',57,1798587639304527,'timeout','game:dw90eawnqsnvwwstr01h','{"game_version":6,"seat":1}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',58,1798587639304527,'ended','game:dw90eawnqsnvwwstr01h','{"game_version":6,"status":"aborted","abort_reason":"no_show","end_reason":null,"winner":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',59,1798587639335274,'started','game:q9rvat2x0w49xf69jk95','{"game_version":3}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',60,1798587639349858,'your_turn','game:q9rvat2x0w49xf69jk95','{"game_version":4,"seat":0,"deadline":"2027-01-01T23:40:39.349Z"}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',61,1798587639398251,'your_turn','game:q9rvat2x0w49xf69jk95','{"game_version":5,"seat":0,"deadline":"2027-01-01T23:40:39.398Z"}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',62,1798587639407931,'started','game:63sh2vbsj4r0fn8n8fgt','{"game_version":3}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',63,1798587639419601,'vacation','game:63sh2vbsj4r0fn8n8fgt','{"game_version":3,"seat":1,"cause":"started","until":"2027-01-12T23:40:39.417Z","deadline":"2027-01-15T23:40:39.405Z"}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',64,1798587639442174,'joined','game:053e19r8x4fsy7nn313g','{"game_version":2,"seat":1}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',65,1798587639446575,'started','game:053e19r8x4fsy7nn313g','{"game_version":4}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',66,1798587639453480,'turn_passed','game:053e19r8x4fsy7nn313g','{"game_version":5,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',67,1798587639458300,'your_turn','game:053e19r8x4fsy7nn313g','{"game_version":6,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',68,1798587639462794,'your_turn','game:053e19r8x4fsy7nn313g','{"game_version":7,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',69,1798587639469628,'resigned','game:053e19r8x4fsy7nn313g','{"game_version":8,"seat":2}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',70,1798587644109153,'started','game:mzw0kkf8ewxdfsza9gfw','{"game_version":2}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',71,1798587644136690,'started','game:9h7vm01vp3vx418b8fgy','{"game_version":3}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',72,1798587644146133,'your_turn','game:9h7vm01vp3vx418b8fgy','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',73,1798587644150185,'ended','game:9h7vm01vp3vx418b8fgy','{"game_version":6,"status":"aborted","abort_reason":"resigned","end_reason":null,"winner":null}');
INSERT INTO "feed_items" VALUES('601g2vfwrtj6z2fdygbs',74,1798587644153748,'invitation','game:610mwzy4d4whppqyvpsf','{"game_version":1,"rematch_of":"9h7vm01vp3vx418b8fgy"}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',1,1798587639578861,'tournament_entered','tournament:pnpjc66phegthq2cd67r','{}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',2,1798587639987869,'tournament_rest','tournament:pnpjc66phegthq2cd67r','{"round":1}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',3,1798587639995365,'tournament_entered','tournament:zdf0pwhr85met3vz3qz1','{}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',4,1798587640003803,'started','game:9r6967ggvr443afek8nb','{"game_version":2}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',5,1798587640003803,'your_turn','game:9r6967ggvr443afek8nb','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.003Z"}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',6,1798587640008483,'tournament_round','tournament:zdf0pwhr85met3vz3qz1','{"round":1}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',7,1798587640013726,'tournament_entered','tournament:03bbnkb350r15h7es902','{}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',8,1798587640021292,'started','game:wrm36hgbqeb5cjc4hm26','{"game_version":2}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',9,1798587640021292,'your_turn','game:wrm36hgbqeb5cjc4hm26','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.021Z"}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',10,1798587640024026,'tournament_round','tournament:03bbnkb350r15h7es902','{"round":1}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',11,1798587640029072,'tournament_entered','tournament:g0z8qc7wga0sshwcgpc6','{}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',12,1798587640036436,'started','game:cr27bszfj2b85g8e4vqb','{"game_version":2}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',13,1798587640036436,'your_turn','game:cr27bszfj2b85g8e4vqb','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.036Z"}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',14,1798587640039759,'tournament_round','tournament:g0z8qc7wga0sshwcgpc6','{"round":1}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',15,1798587640044951,'tournament_entered','tournament:szt78s4w8h0h66s14dhp','{}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',16,1798587640055506,'tournament_rest','tournament:szt78s4w8h0h66s14dhp','{"round":1}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',17,1798587640143849,'started','game:nahnbb9dt56nb0002v4j','{"game_version":2}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',18,1798587640143849,'your_turn','game:nahnbb9dt56nb0002v4j','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.143Z"}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',19,1798587640146957,'tournament_round','tournament:pnpjc66phegthq2cd67r','{"round":2}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',20,1798587640200483,'ended','game:9r6967ggvr443afek8nb','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',21,1798587640233956,'started','game:6s6ad8wrqww6cj6qrycf','{"game_version":2}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',22,1798587640237415,'tournament_round','tournament:zdf0pwhr85met3vz3qz1','{"round":2}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',23,1798587640294054,'ended','game:wrm36hgbqeb5cjc4hm26','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',24,1798587640306897,'tournament_rest','tournament:03bbnkb350r15h7es902','{"round":2}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',25,1798587640361019,'ended','game:cr27bszfj2b85g8e4vqb','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',26,1798587640399506,'tournament_rest','tournament:g0z8qc7wga0sshwcgpc6','{"round":2}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',27,1798587640467101,'started','game:yqydnwjq3323rfg8sc0h','{"game_version":2}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',28,1798587640470038,'tournament_round','tournament:szt78s4w8h0h66s14dhp','{"round":2}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',29,1798587640536215,'ended','game:nahnbb9dt56nb0002v4j','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":1}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',30,1798587640562778,'tournament_finished','tournament:pnpjc66phegthq2cd67r','{}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',31,1798587640611984,'your_turn','game:6s6ad8wrqww6cj6qrycf','{"game_version":3,"seat":0,"deadline":"2026-12-30T23:40:40.611Z"}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',32,1798587640617619,'your_turn','game:6s6ad8wrqww6cj6qrycf','{"game_version":4,"seat":0,"deadline":"2026-12-30T23:40:40.617Z"}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',33,1798587640622402,'ended','game:6s6ad8wrqww6cj6qrycf','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":1}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',34,1798587640627754,'started','game:ns7qwwzvr7cacnvpyn99','{"game_version":2}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',35,1798587640627754,'your_turn','game:ns7qwwzvr7cacnvpyn99','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.627Z"}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',36,1798587640629677,'tournament_round','tournament:zdf0pwhr85met3vz3qz1','{"round":3}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',37,1798587640690377,'ended','game:ns7qwwzvr7cacnvpyn99','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":1}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',38,1798587640693939,'tournament_finished','tournament:zdf0pwhr85met3vz3qz1','{}');
INSERT INTO "feed_items" VALUES('9p18prg6xe13sannr2x6',39,1798587640733855,'tournament_aborted','tournament:03bbnkb350r15h7es902','{}');
INSERT INTO "feed_items" VALUES('ck20esjpxcp9y0v5h51m',1,1798587635515524,'started','game:jb6xxk45sde85g36dwb8','{"game_version":4}');
INSERT INTO "feed_items" VALUES('ck20esjpxcp9y0v5h51m',2,1798587635515524,'your_turn','game:jb6xxk45sde85g36dwb8','{"game_version":4,"seat":2,"deadline":null}');
INSERT INTO "feed_items" VALUES('ck20esjpxcp9y0v5h51m',3,1798587635548531,'turn_passed','game:jb6xxk45sde85g36dwb8','{"game_version":6,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('ck20esjpxcp9y0v5h51m',4,1798587635590215,'turn_passed','game:jb6xxk45sde85g36dwb8','{"game_version":11,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('ck20esjpxcp9y0v5h51m',5,1798587639335274,'started','game:q9rvat2x0w49xf69jk95','{"game_version":3}');
INSERT INTO "feed_items" VALUES('ck20esjpxcp9y0v5h51m',6,1798587639335274,'your_turn','game:q9rvat2x0w49xf69jk95','{"game_version":3,"seat":1,"deadline":"2027-01-01T23:40:39.335Z"}');
INSERT INTO "feed_items" VALUES('ck20esjpxcp9y0v5h51m',7,1798587644122627,'started','game:ect68pn0c27fqzw48ws4','{"game_version":2}');
INSERT INTO "feed_items" VALUES('ck20esjpxcp9y0v5h51m',8,1798587644122627,'your_turn','game:ect68pn0c27fqzw48ws4','{"game_version":2,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',1,1798587639578861,'tournament_entered','tournament:pnpjc66phegthq2cd67r','{}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',2,1798587639980827,'started','game:6hwshg39c4j00pb2436j','{"game_version":2}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',3,1798587639987869,'tournament_round','tournament:pnpjc66phegthq2cd67r','{"round":1}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',4,1798587640029072,'tournament_entered','tournament:g0z8qc7wga0sshwcgpc6','{}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',5,1798587640037523,'started','game:dffkvf31pcqt89qeazbz','{"game_version":2}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',6,1798587640039759,'tournament_round','tournament:g0z8qc7wga0sshwcgpc6','{"round":1}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',7,1798587640101578,'your_turn','game:6hwshg39c4j00pb2436j','{"game_version":3,"seat":0,"deadline":"2026-12-30T23:40:40.101Z"}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',8,1798587640107667,'your_turn','game:6hwshg39c4j00pb2436j','{"game_version":4,"seat":0,"deadline":"2026-12-30T23:40:40.107Z"}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',9,1798587640114091,'ended','game:6hwshg39c4j00pb2436j','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":1}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',10,1798587640144864,'started','game:9zs6zswkqhc95g36gxz7','{"game_version":2}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',11,1798587640144864,'your_turn','game:9zs6zswkqhc95g36gxz7','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.144Z"}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',12,1798587640146957,'tournament_round','tournament:pnpjc66phegthq2cd67r','{"round":2}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',13,1798587640371730,'your_turn','game:dffkvf31pcqt89qeazbz','{"game_version":3,"seat":0,"deadline":"2026-12-30T23:40:40.371Z"}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',14,1798587640378490,'your_turn','game:dffkvf31pcqt89qeazbz','{"game_version":4,"seat":0,"deadline":"2026-12-30T23:40:40.378Z"}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',15,1798587640385967,'ended','game:dffkvf31pcqt89qeazbz','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":1}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',16,1798587640396342,'started','game:mx8z53c9m13e0hjm2s3r','{"game_version":2}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',17,1798587640396342,'your_turn','game:mx8z53c9m13e0hjm2s3r','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.396Z"}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',18,1798587640399506,'tournament_round','tournament:g0z8qc7wga0sshwcgpc6','{"round":2}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',19,1798587640558352,'ended','game:9zs6zswkqhc95g36gxz7','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('d8h9vf09z77v7eqaswhb',20,1798587640562778,'tournament_finished','tournament:pnpjc66phegthq2cd67r','{}');
INSERT INTO "feed_items" VALUES('km1j27g9ddnbjdv7w77h',1,1798587641550163,'started','game:b07gsm46g0g3506fzcqa','{"game_version":3}');
INSERT INTO "feed_items" VALUES('km1j27g9ddnbjdv7w77h',2,1798587641562685,'your_turn','game:b07gsm46g0g3506fzcqa','{"game_version":4,"seat":1,"deadline":"2026-12-29T23:42:41.562Z"}');
INSERT INTO "feed_items" VALUES('km1j27g9ddnbjdv7w77h',3,1798587641570058,'your_turn','game:b07gsm46g0g3506fzcqa','{"game_version":5,"seat":1,"deadline":"2026-12-29T23:42:41.570Z"}');
INSERT INTO "feed_items" VALUES('km1j27g9ddnbjdv7w77h',4,1798587641577847,'ended','game:b07gsm46g0g3506fzcqa','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('km1j27g9ddnbjdv7w77h',5,1798587641583850,'invitation','game:a0dech1tjb2m5xrn0ebs','{"game_version":1,"rematch_of":"b07gsm46g0g3506fzcqa"}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',1,1798587640757332,'started','game:897n85bz0a6wk4jcywc8','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',2,1798587640767097,'your_turn','game:897n85bz0a6wk4jcywc8','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',3,1798587640772082,'your_turn','game:897n85bz0a6wk4jcywc8','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',4,1798587640776704,'ended','game:897n85bz0a6wk4jcywc8','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',5,1798587640799142,'started','game:1mpkbwy9bgxg18j6zgzk','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',6,1798587640808954,'your_turn','game:1mpkbwy9bgxg18j6zgzk','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',7,1798587640815266,'your_turn','game:1mpkbwy9bgxg18j6zgzk','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',8,1798587640821358,'ended','game:1mpkbwy9bgxg18j6zgzk','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',9,1798587640831864,'started','game:qmw3wtcjjjwdftqezajm','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',10,1798587640841953,'your_turn','game:qmw3wtcjjjwdftqezajm','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',11,1798587640846838,'your_turn','game:qmw3wtcjjjwdftqezajm','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',12,1798587640853177,'ended','game:qmw3wtcjjjwdftqezajm','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',13,1798587640864989,'started','game:akqknr9b7bmz5dfapwd4','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',14,1798587640877379,'your_turn','game:akqknr9b7bmz5dfapwd4','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',15,1798587640884323,'your_turn','game:akqknr9b7bmz5dfapwd4','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',16,1798587640891373,'ended','game:akqknr9b7bmz5dfapwd4','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',17,1798587640901343,'started','game:2aq1advczjpvcw309apv','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',18,1798587640913409,'your_turn','game:2aq1advczjpvcw309apv','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',19,1798587640920784,'your_turn','game:2aq1advczjpvcw309apv','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',20,1798587640927346,'ended','game:2aq1advczjpvcw309apv','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',21,1798587640939997,'started','game:nb8cjmvzfpdpsbbmzvhf','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',22,1798587640954201,'your_turn','game:nb8cjmvzfpdpsbbmzvhf','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',23,1798587640961583,'your_turn','game:nb8cjmvzfpdpsbbmzvhf','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',24,1798587640969264,'ended','game:nb8cjmvzfpdpsbbmzvhf','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',25,1798587640981740,'started','game:dc2dtpj3gtyzw6zqh9vq','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',26,1798587640994278,'your_turn','game:dc2dtpj3gtyzw6zqh9vq','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',27,1798587641000389,'your_turn','game:dc2dtpj3gtyzw6zqh9vq','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',28,1798587641006709,'ended','game:dc2dtpj3gtyzw6zqh9vq','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',29,1798587641018536,'started','game:9b1gvgjeaece7mwtzftb','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',30,1798587641031053,'your_turn','game:9b1gvgjeaece7mwtzftb','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',31,1798587641039266,'your_turn','game:9b1gvgjeaece7mwtzftb','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',32,1798587641046264,'ended','game:9b1gvgjeaece7mwtzftb','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',33,1798587641060211,'started','game:a4hzm0tftfs5xs0h838x','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',34,1798587641072210,'your_turn','game:a4hzm0tftfs5xs0h838x','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',35,1798587641078787,'your_turn','game:a4hzm0tftfs5xs0h838x','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',36,1798587641085240,'ended','game:a4hzm0tftfs5xs0h838x','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',37,1798587641097788,'started','game:z4c91pxq3nmghwrtv5gg','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',38,1798587641113004,'your_turn','game:z4c91pxq3nmghwrtv5gg','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',39,1798587641119755,'your_turn','game:z4c91pxq3nmghwrtv5gg','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',40,1798587641127336,'ended','game:z4c91pxq3nmghwrtv5gg','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',41,1798587641139696,'started','game:g6kmmckgq9d1cdvmx8v0','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',42,1798587641151795,'your_turn','game:g6kmmckgq9d1cdvmx8v0','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',43,1798587641157654,'your_turn','game:g6kmmckgq9d1cdvmx8v0','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',44,1798587641163818,'ended','game:g6kmmckgq9d1cdvmx8v0','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',45,1798587641174828,'started','game:mx1ctdrpza35rbvyzye9','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',46,1798587641185897,'your_turn','game:mx1ctdrpza35rbvyzye9','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',47,1798587641191862,'your_turn','game:mx1ctdrpza35rbvyzye9','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',48,1798587641200739,'ended','game:mx1ctdrpza35rbvyzye9','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',49,1798587641210657,'started','game:0jeqjmy8p1mttx50fv5h','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',50,1798587641220744,'your_turn','game:0jeqjmy8p1mttx50fv5h','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',51,1798587641225971,'your_turn','game:0jeqjmy8p1mttx50fv5h','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',52,1798587641231729,'ended','game:0jeqjmy8p1mttx50fv5h','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',53,1798587641242247,'started','game:jary3gknj3zv7md1bkkv','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',54,1798587641254263,'your_turn','game:jary3gknj3zv7md1bkkv','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',55,1798587641260193,'your_turn','game:jary3gknj3zv7md1bkkv','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',56,1798587641265585,'ended','game:jary3gknj3zv7md1bkkv','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',57,1798587641274183,'started','game:9fypb5p3n19ep10ah680','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',58,1798587641284833,'your_turn','game:9fypb5p3n19ep10ah680','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',59,1798587641290291,'your_turn','game:9fypb5p3n19ep10ah680','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',60,1798587641295248,'ended','game:9fypb5p3n19ep10ah680','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',61,1798587641306176,'started','game:qhj4m81fw4gpnz0dfe1c','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',62,1798587641316953,'your_turn','game:qhj4m81fw4gpnz0dfe1c','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',63,1798587641323790,'your_turn','game:qhj4m81fw4gpnz0dfe1c','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',64,1798587641329798,'ended','game:qhj4m81fw4gpnz0dfe1c','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',65,1798587641338264,'started','game:15mxvdeptgatv0rhjrbe','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',66,1798587641347945,'your_turn','game:15mxvdeptgatv0rhjrbe','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',67,1798587641353896,'your_turn','game:15mxvdeptgatv0rhjrbe','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',68,1798587641361333,'ended','game:15mxvdeptgatv0rhjrbe','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',69,1798587641372474,'started','game:y3v14jsh43xcfyceptjg','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',70,1798587641384222,'your_turn','game:y3v14jsh43xcfyceptjg','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',71,1798587641391138,'your_turn','game:y3v14jsh43xcfyceptjg','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',72,1798587641398805,'ended','game:y3v14jsh43xcfyceptjg','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',73,1798587641409958,'started','game:gqw0e3b4nft7yqfreeg5','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',74,1798587641423473,'your_turn','game:gqw0e3b4nft7yqfreeg5','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',75,1798587641431215,'your_turn','game:gqw0e3b4nft7yqfreeg5','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',76,1798587641438744,'ended','game:gqw0e3b4nft7yqfreeg5','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',77,1798587641450753,'started','game:a34a2pq77fr9fan9amas','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',78,1798587641464988,'your_turn','game:a34a2pq77fr9fan9amas','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',79,1798587641472947,'your_turn','game:a34a2pq77fr9fan9amas','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',80,1798587641480920,'ended','game:a34a2pq77fr9fan9amas','{"game_version":7,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',81,1798587641493573,'started','game:mz4k8dnwmkr4rf0jrt2x','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',82,1798587641502507,'ended','game:mz4k8dnwmkr4rf0jrt2x','{"game_version":5,"status":"aborted","abort_reason":"resigned","end_reason":null,"winner":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',83,1798587641512378,'started','game:q2tmv1hw0zrqzzt1a15m','{"game_version":3}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',84,1798587641524893,'your_turn','game:q2tmv1hw0zrqzzt1a15m','{"game_version":4,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('mdcn66tj8y1ga71vb471',85,1798587641531276,'your_turn','game:q2tmv1hw0zrqzzt1a15m','{"game_version":5,"seat":0,"deadline":null}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',1,1798587639578861,'tournament_entered','tournament:pnpjc66phegthq2cd67r','{}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',2,1798587639984434,'started','game:rp4fedar7v20z5tx1nze','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',3,1798587639984434,'your_turn','game:rp4fedar7v20z5tx1nze','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:39.984Z"}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',4,1798587639987869,'tournament_round','tournament:pnpjc66phegthq2cd67r','{"round":1}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',5,1798587639995365,'tournament_entered','tournament:zdf0pwhr85met3vz3qz1','{}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',6,1798587640003803,'started','game:9r6967ggvr443afek8nb','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',7,1798587640008483,'tournament_round','tournament:zdf0pwhr85met3vz3qz1','{"round":1}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',8,1798587640013726,'tournament_entered','tournament:03bbnkb350r15h7es902','{}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',9,1798587640021292,'started','game:wrm36hgbqeb5cjc4hm26','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',10,1798587640024026,'tournament_round','tournament:03bbnkb350r15h7es902','{"round":1}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',11,1798587640029072,'tournament_entered','tournament:g0z8qc7wga0sshwcgpc6','{}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',12,1798587640036436,'started','game:cr27bszfj2b85g8e4vqb','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',13,1798587640039759,'tournament_round','tournament:g0z8qc7wga0sshwcgpc6','{"round":1}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',14,1798587640044951,'tournament_entered','tournament:szt78s4w8h0h66s14dhp','{}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',15,1798587640052108,'started','game:3js01k7b1q2ja6czmqnj','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',16,1798587640055506,'tournament_round','tournament:szt78s4w8h0h66s14dhp','{"round":1}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',17,1798587640061072,'tournament_entered','tournament:xs61nedt4ce09pt7j7je','{}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',18,1798587640069005,'started','game:0dbpv1hhp5dt3zr2w767','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',19,1798587640069005,'your_turn','game:0dbpv1hhp5dt3zr2w767','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.069Z"}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',20,1798587640071577,'tournament_round','tournament:xs61nedt4ce09pt7j7je','{"round":1}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',21,1798587640134270,'ended','game:rp4fedar7v20z5tx1nze','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":1}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',22,1798587640144864,'started','game:9zs6zswkqhc95g36gxz7','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',23,1798587640146957,'tournament_round','tournament:pnpjc66phegthq2cd67r','{"round":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',24,1798587640186694,'your_turn','game:9r6967ggvr443afek8nb','{"game_version":3,"seat":0,"deadline":"2026-12-30T23:40:40.186Z"}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',25,1798587640193909,'your_turn','game:9r6967ggvr443afek8nb','{"game_version":4,"seat":0,"deadline":"2026-12-30T23:40:40.193Z"}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',26,1798587640200483,'ended','game:9r6967ggvr443afek8nb','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',27,1798587640235012,'started','game:qk252230x4y5v8v3sqyr','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',28,1798587640237415,'tournament_round','tournament:zdf0pwhr85met3vz3qz1','{"round":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',29,1798587640280559,'your_turn','game:wrm36hgbqeb5cjc4hm26','{"game_version":3,"seat":0,"deadline":"2026-12-30T23:40:40.280Z"}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',30,1798587640287421,'your_turn','game:wrm36hgbqeb5cjc4hm26','{"game_version":4,"seat":0,"deadline":"2026-12-30T23:40:40.287Z"}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',31,1798587640294054,'ended','game:wrm36hgbqeb5cjc4hm26','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',32,1798587640303666,'started','game:qvhdjkpsa1jyccn0cm8r','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',33,1798587640303666,'your_turn','game:qvhdjkpsa1jyccn0cm8r','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.303Z"}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',34,1798587640306897,'tournament_round','tournament:03bbnkb350r15h7es902','{"round":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',35,1798587640346863,'your_turn','game:cr27bszfj2b85g8e4vqb','{"game_version":3,"seat":0,"deadline":"2026-12-30T23:40:40.346Z"}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',36,1798587640354119,'your_turn','game:cr27bszfj2b85g8e4vqb','{"game_version":4,"seat":0,"deadline":"2026-12-30T23:40:40.354Z"}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',37,1798587640361019,'ended','game:cr27bszfj2b85g8e4vqb','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',38,1798587640397309,'started','game:v907kw9vwb29d15wpwng','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',39,1798587640397309,'your_turn','game:v907kw9vwb29d15wpwng','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.397Z"}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',40,1798587640399506,'tournament_round','tournament:g0z8qc7wga0sshwcgpc6','{"round":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',41,1798587640443042,'your_turn','game:3js01k7b1q2ja6czmqnj','{"game_version":3,"seat":0,"deadline":"2026-12-30T23:40:40.443Z"}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',42,1798587640450955,'your_turn','game:3js01k7b1q2ja6czmqnj','{"game_version":4,"seat":0,"deadline":"2026-12-30T23:40:40.450Z"}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',43,1798587640459306,'ended','game:3js01k7b1q2ja6czmqnj','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',44,1798587640467101,'started','game:yqydnwjq3323rfg8sc0h','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',45,1798587640467101,'your_turn','game:yqydnwjq3323rfg8sc0h','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.467Z"}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',46,1798587640470038,'tournament_round','tournament:szt78s4w8h0h66s14dhp','{"round":2}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',47,1798587640504045,'tournament_withdrawn','tournament:zdf0pwhr85met3vz3qz1','{}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',48,1798587640505523,'ended','game:qk252230x4y5v8v3sqyr','{"game_version":4,"status":"aborted","abort_reason":"resigned","end_reason":null,"winner":null}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',49,1798587640545243,'your_turn','game:9zs6zswkqhc95g36gxz7','{"game_version":3,"seat":0,"deadline":"2026-12-30T23:40:40.545Z"}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',50,1798587640551844,'your_turn','game:9zs6zswkqhc95g36gxz7','{"game_version":4,"seat":0,"deadline":"2026-12-30T23:40:40.551Z"}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',51,1798587640558352,'ended','game:9zs6zswkqhc95g36gxz7','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',52,1798587640562778,'tournament_finished','tournament:pnpjc66phegthq2cd67r','{}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',53,1798587640733855,'tournament_aborted','tournament:03bbnkb350r15h7es902','{}');
INSERT INTO "feed_items" VALUES('qghf8mgsav4jsnapbmn1',54,1798587640735455,'ended','game:qvhdjkpsa1jyccn0cm8r','{"game_version":3,"status":"aborted","abort_reason":"cancelled","end_reason":null,"winner":null}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',1,1798587639578861,'tournament_entered','tournament:pnpjc66phegthq2cd67r','{}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',2,1798587639980827,'started','game:6hwshg39c4j00pb2436j','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',3,1798587639980827,'your_turn','game:6hwshg39c4j00pb2436j','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:39.980Z"}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',4,1798587639987869,'tournament_round','tournament:pnpjc66phegthq2cd67r','{"round":1}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',5,1798587639995365,'tournament_entered','tournament:zdf0pwhr85met3vz3qz1','{}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',6,1798587640005582,'started','game:qfmt3g3p5vhnnkw90cvh','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',7,1798587640008483,'tournament_round','tournament:zdf0pwhr85met3vz3qz1','{"round":1}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',8,1798587640029072,'tournament_entered','tournament:g0z8qc7wga0sshwcgpc6','{}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',9,1798587640037523,'started','game:dffkvf31pcqt89qeazbz','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',10,1798587640037523,'your_turn','game:dffkvf31pcqt89qeazbz','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.037Z"}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',11,1798587640039759,'tournament_round','tournament:g0z8qc7wga0sshwcgpc6','{"round":1}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',12,1798587640114091,'ended','game:6hwshg39c4j00pb2436j','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":1}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',13,1798587640143849,'started','game:nahnbb9dt56nb0002v4j','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',14,1798587640146957,'tournament_round','tournament:pnpjc66phegthq2cd67r','{"round":2}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',15,1798587640210629,'your_turn','game:qfmt3g3p5vhnnkw90cvh','{"game_version":3,"seat":0,"deadline":"2026-12-30T23:40:40.210Z"}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',16,1798587640218031,'your_turn','game:qfmt3g3p5vhnnkw90cvh','{"game_version":4,"seat":0,"deadline":"2026-12-30T23:40:40.218Z"}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',17,1798587640226411,'ended','game:qfmt3g3p5vhnnkw90cvh','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":1}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',18,1798587640235012,'started','game:qk252230x4y5v8v3sqyr','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',19,1798587640235012,'your_turn','game:qk252230x4y5v8v3sqyr','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.235Z"}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',20,1798587640237415,'tournament_round','tournament:zdf0pwhr85met3vz3qz1','{"round":2}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',21,1798587640385967,'ended','game:dffkvf31pcqt89qeazbz','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":1}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',22,1798587640397309,'started','game:v907kw9vwb29d15wpwng','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',23,1798587640399506,'tournament_round','tournament:g0z8qc7wga0sshwcgpc6','{"round":2}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',24,1798587640505523,'ended','game:qk252230x4y5v8v3sqyr','{"game_version":4,"status":"aborted","abort_reason":"resigned","end_reason":null,"winner":null}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',25,1798587640524418,'your_turn','game:nahnbb9dt56nb0002v4j','{"game_version":3,"seat":0,"deadline":"2026-12-30T23:40:40.524Z"}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',26,1798587640530246,'your_turn','game:nahnbb9dt56nb0002v4j','{"game_version":4,"seat":0,"deadline":"2026-12-30T23:40:40.530Z"}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',27,1798587640536215,'ended','game:nahnbb9dt56nb0002v4j','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":1}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',28,1798587640562778,'tournament_finished','tournament:pnpjc66phegthq2cd67r','{}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',29,1798587640627754,'started','game:ns7qwwzvr7cacnvpyn99','{"game_version":2}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',30,1798587640629677,'tournament_round','tournament:zdf0pwhr85met3vz3qz1','{"round":3}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',31,1798587640676864,'your_turn','game:ns7qwwzvr7cacnvpyn99','{"game_version":3,"seat":0,"deadline":"2026-12-30T23:40:40.676Z"}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',32,1798587640683691,'your_turn','game:ns7qwwzvr7cacnvpyn99','{"game_version":4,"seat":0,"deadline":"2026-12-30T23:40:40.683Z"}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',33,1798587640690377,'ended','game:ns7qwwzvr7cacnvpyn99','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":1}');
INSERT INTO "feed_items" VALUES('qnaw73n1784z7pr24nrn',34,1798587640693939,'tournament_finished','tournament:zdf0pwhr85met3vz3qz1','{}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',1,1798587635363395,'started','game:q1762bsggncva57czap0','{"game_version":3}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',2,1798587635363395,'your_turn','game:q1762bsggncva57czap0','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',3,1798587635382583,'started','game:tdae2pfbxv6yq7hny0x9','{"game_version":3}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',4,1798587635382583,'your_turn','game:tdae2pfbxv6yq7hny0x9','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',5,1798587635434565,'started','game:9d1h6wgthb0v7ez5cn6n','{"game_version":3}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',6,1798587635434565,'your_turn','game:9d1h6wgthb0v7ez5cn6n','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',7,1798587635464453,'started','game:3xhzanvxen4jksbezev3','{"game_version":3}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',8,1798587635464453,'your_turn','game:3xhzanvxen4jksbezev3','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',9,1798587635509033,'joined','game:jb6xxk45sde85g36dwb8','{"game_version":2,"seat":1}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',10,1798587635515524,'started','game:jb6xxk45sde85g36dwb8','{"game_version":4}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',11,1798587635539040,'your_turn','game:jb6xxk45sde85g36dwb8','{"game_version":5,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',12,1798587635590215,'your_turn','game:jb6xxk45sde85g36dwb8','{"game_version":11,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',13,1798587635615014,'started','game:r4h7vm5yw10kxmrt83c6','{"game_version":3}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',14,1798587635615014,'your_turn','game:r4h7vm5yw10kxmrt83c6','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',15,1798587635667108,'your_turn','game:r4h7vm5yw10kxmrt83c6','{"game_version":8,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',16,1798587635729945,'your_turn','game:r4h7vm5yw10kxmrt83c6','{"game_version":14,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',17,1798587635858191,'started','game:7ydzqn34nkesp2q4made','{"game_version":3}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',18,1798587635858191,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',19,1798587635893386,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":8,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',20,1798587635927917,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":14,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',21,1798587635951453,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":18,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',22,1798587635983323,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":24,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',23,1798587636003161,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":28,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',24,1798587636028943,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":33,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',25,1798587636052485,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":37,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',26,1798587636096543,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":43,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',27,1798587636131223,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":48,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',28,1798587636177154,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":55,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',29,1798587636211592,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":60,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',30,1798587636243942,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":65,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',31,1798587636271191,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":70,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',32,1798587636306669,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":76,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',33,1798587636336437,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":81,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',34,1798587636372958,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":87,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',35,1798587636409937,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":94,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',36,1798587636436420,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":99,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',37,1798587636473484,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":105,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',38,1798587636505777,'your_turn','game:7ydzqn34nkesp2q4made','{"game_version":110,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',39,1798587636520805,'started','game:0hsb8zf02r8z03a4recn','{"game_version":3}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',40,1798587636520805,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',41,1798587636561806,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":8,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',42,1798587636627432,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":13,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',43,1798587636740554,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":21,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',44,1798587636903929,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":31,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',45,1798587636970260,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":36,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',46,1798587637019392,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":41,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',47,1798587637105360,'your_turn','game:0hsb8zf02r8z03a4recn','{"game_version":47,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',48,1798587637152489,'ended','game:0hsb8zf02r8z03a4recn','{"game_version":53,"status":"finished","abort_reason":null,"end_reason":"arrival","winner":0}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',49,1798587637161642,'invitation','game:sjz5h4yqj5r9at4bx20f','{"game_version":1,"rematch_of":"0hsb8zf02r8z03a4recn"}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',50,1798587637195009,'started','game:dw90eawnqsnvwwstr01h','{"game_version":3}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',51,1798587637195009,'your_turn','game:dw90eawnqsnvwwstr01h','{"game_version":3,"seat":1,"deadline":"2026-12-29T23:40:39.195Z"}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',52,1798587639304527,'timeout','game:dw90eawnqsnvwwstr01h','{"game_version":6,"seat":1}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',53,1798587639304527,'ended','game:dw90eawnqsnvwwstr01h','{"game_version":6,"status":"aborted","abort_reason":"no_show","end_reason":null,"winner":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',54,1798587639407931,'started','game:63sh2vbsj4r0fn8n8fgt','{"game_version":3}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',55,1798587639407931,'your_turn','game:63sh2vbsj4r0fn8n8fgt','{"game_version":3,"seat":1,"deadline":"2027-01-01T23:40:39.407Z"}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',56,1798587639419601,'vacation','game:63sh2vbsj4r0fn8n8fgt','{"game_version":3,"seat":1,"cause":"started","until":"2027-01-12T23:40:39.417Z","deadline":"2027-01-15T23:40:39.405Z"}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',57,1798587639442174,'joined','game:053e19r8x4fsy7nn313g','{"game_version":2,"seat":1}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',58,1798587639446575,'started','game:053e19r8x4fsy7nn313g','{"game_version":4}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',59,1798587639453480,'your_turn','game:053e19r8x4fsy7nn313g','{"game_version":5,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',60,1798587639469628,'resigned','game:053e19r8x4fsy7nn313g','{"game_version":8,"seat":2}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',61,1798587644136690,'started','game:9h7vm01vp3vx418b8fgy','{"game_version":3}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',62,1798587644136690,'your_turn','game:9h7vm01vp3vx418b8fgy','{"game_version":3,"seat":1,"deadline":null}');
INSERT INTO "feed_items" VALUES('r0fxczg40avy83rkvg57',63,1798587644150185,'ended','game:9h7vm01vp3vx418b8fgy','{"game_version":6,"status":"aborted","abort_reason":"resigned","end_reason":null,"winner":null}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',1,1798587639578861,'tournament_entered','tournament:pnpjc66phegthq2cd67r','{}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',2,1798587639984434,'started','game:rp4fedar7v20z5tx1nze','{"game_version":2}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',3,1798587639987869,'tournament_round','tournament:pnpjc66phegthq2cd67r','{"round":1}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',4,1798587639995365,'tournament_entered','tournament:zdf0pwhr85met3vz3qz1','{}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',5,1798587640005582,'started','game:qfmt3g3p5vhnnkw90cvh','{"game_version":2}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',6,1798587640005582,'your_turn','game:qfmt3g3p5vhnnkw90cvh','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.005Z"}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',7,1798587640008483,'tournament_round','tournament:zdf0pwhr85met3vz3qz1','{"round":1}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',8,1798587640013726,'tournament_entered','tournament:03bbnkb350r15h7es902','{}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',9,1798587640024026,'tournament_rest','tournament:03bbnkb350r15h7es902','{"round":1}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',10,1798587640029072,'tournament_entered','tournament:g0z8qc7wga0sshwcgpc6','{}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',11,1798587640039759,'tournament_rest','tournament:g0z8qc7wga0sshwcgpc6','{"round":1}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',12,1798587640044951,'tournament_entered','tournament:szt78s4w8h0h66s14dhp','{}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',13,1798587640052108,'started','game:3js01k7b1q2ja6czmqnj','{"game_version":2}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',14,1798587640052108,'your_turn','game:3js01k7b1q2ja6czmqnj','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.052Z"}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',15,1798587640055506,'tournament_round','tournament:szt78s4w8h0h66s14dhp','{"round":1}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',16,1798587640061072,'tournament_entered','tournament:xs61nedt4ce09pt7j7je','{}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',17,1798587640069005,'started','game:0dbpv1hhp5dt3zr2w767','{"game_version":2}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',18,1798587640071577,'tournament_round','tournament:xs61nedt4ce09pt7j7je','{"round":1}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',19,1798587640123258,'your_turn','game:rp4fedar7v20z5tx1nze','{"game_version":3,"seat":0,"deadline":"2026-12-30T23:40:40.123Z"}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',20,1798587640128526,'your_turn','game:rp4fedar7v20z5tx1nze','{"game_version":4,"seat":0,"deadline":"2026-12-30T23:40:40.128Z"}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',21,1798587640134270,'ended','game:rp4fedar7v20z5tx1nze','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":1}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',22,1798587640146957,'tournament_rest','tournament:pnpjc66phegthq2cd67r','{"round":2}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',23,1798587640226411,'ended','game:qfmt3g3p5vhnnkw90cvh','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":1}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',24,1798587640233956,'started','game:6s6ad8wrqww6cj6qrycf','{"game_version":2}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',25,1798587640233956,'your_turn','game:6s6ad8wrqww6cj6qrycf','{"game_version":2,"seat":1,"deadline":"2026-12-30T23:40:40.233Z"}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',26,1798587640237415,'tournament_round','tournament:zdf0pwhr85met3vz3qz1','{"round":2}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',27,1798587640303666,'started','game:qvhdjkpsa1jyccn0cm8r','{"game_version":2}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',28,1798587640306897,'tournament_round','tournament:03bbnkb350r15h7es902','{"round":2}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',29,1798587640396342,'started','game:mx8z53c9m13e0hjm2s3r','{"game_version":2}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',30,1798587640399506,'tournament_round','tournament:g0z8qc7wga0sshwcgpc6','{"round":2}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',31,1798587640459306,'ended','game:3js01k7b1q2ja6czmqnj','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":0}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',32,1798587640470038,'tournament_rest','tournament:szt78s4w8h0h66s14dhp','{"round":2}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',33,1798587640562778,'tournament_finished','tournament:pnpjc66phegthq2cd67r','{}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',34,1798587640622402,'ended','game:6s6ad8wrqww6cj6qrycf','{"game_version":6,"status":"finished","abort_reason":null,"end_reason":"resignation","winner":1}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',35,1798587640629677,'tournament_rest','tournament:zdf0pwhr85met3vz3qz1','{"round":3}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',36,1798587640693939,'tournament_finished','tournament:zdf0pwhr85met3vz3qz1','{}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',37,1798587640733855,'tournament_aborted','tournament:03bbnkb350r15h7es902','{}');
INSERT INTO "feed_items" VALUES('yxj78csde5mrzb0q90q0',38,1798587640735455,'ended','game:qvhdjkpsa1jyccn0cm8r','{"game_version":3,"status":"aborted","abort_reason":"cancelled","end_reason":null,"winner":null}');
CREATE TABLE forwarded_feeds (
	account_id TEXT NOT NULL, 
	CONSTRAINT pk_forwarded_feeds PRIMARY KEY (account_id), 
	CONSTRAINT fk_forwarded_feeds_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "forwarded_feeds" VALUES('601g2vfwrtj6z2fdygbs');
INSERT INTO "forwarded_feeds" VALUES('ck20esjpxcp9y0v5h51m');
INSERT INTO "forwarded_feeds" VALUES('km1j27g9ddnbjdv7w77h');
CREATE TABLE games (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	creator_id TEXT, 
	invite TEXT, 
	secret TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	status TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	turn_account_id TEXT, 
	state TEXT NOT NULL, deadline BIGINT, rematch TEXT, rematch_of TEXT, fixed_starter INTEGER, clock_since BIGINT, listed BOOLEAN DEFAULT 0 NOT NULL, tournament_id TEXT, round INTEGER, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_creator_id FOREIGN KEY(creator_id) REFERENCES accounts (id), 
	CONSTRAINT uq_games_invite UNIQUE (invite)
);
INSERT INTO "games" VALUES('q1762bsggncva57czap0',1798587635340145,'601g2vfwrtj6z2fdygbs','PY9B-WMS8-HRHJ-RAPQ','4a7c971bac59c6d37ab5e47e3d3b1443b968b7eb46c1a41ecdb2b42dd43efc45','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',3,'r0fxczg40avy83rkvg57','{"format":3,"commitment":"c5560154eb8247dace64b80300434a73ebdf9e375d0f3e697aa4a9612c07ea55","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":3,"updated_at":"2026-12-29T23:40:35.363Z","status":"active","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,null,false,false],[null,null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":0,"seat":1,"phase":"choose_start","die":null,"points":0,"drawn":null,"status":"active","end_reason":null}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('tdae2pfbxv6yq7hny0x9',1798587635377840,'601g2vfwrtj6z2fdygbs','H2AC-FAJH-RDDN-23PG','259124989e3bfd4c411dcb91511704ee870fadc53fae78dda6ee96d424837382','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',5,'601g2vfwrtj6z2fdygbs','{"format":3,"commitment":"27165bfce7c5c354aac94361e9d4f7a2db8bcfc2e1ed5d2ad006b5e1395e4fc7","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":5,"updated_at":"2026-12-29T23:40:35.423Z","status":"active","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",null,false,false],["c1",null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"active","end_reason":null}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('9d1h6wgthb0v7ez5cn6n',1798587635429434,'601g2vfwrtj6z2fdygbs','0JA5-KRC5-KY24-QWCX','c8aec9694ede0dd9936417e6d3e2795439e4b81b2b638794ad5458a4d0d5e67a','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',6,'601g2vfwrtj6z2fdygbs','{"format":3,"commitment":"20e9ad69b567eb9e48eead942d9d29730f447dcc420ef43a8e72faa3f1860d6b","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":6,"updated_at":"2026-12-29T23:40:35.455Z","status":"active","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",null,false,false],["c1",null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"act","die":2,"points":2,"drawn":null,"status":"active","end_reason":null}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('3xhzanvxen4jksbezev3',1798587635459634,'601g2vfwrtj6z2fdygbs','R1TM-0YP2-JAG1-6813','bbb1277b035e2f099a158b1f10661bb3d1e37c87b93fa06c09ad3d8ad038606a','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',7,'601g2vfwrtj6z2fdygbs','{"format":3,"commitment":"9cdfa62651c59c84fee5bad26d870e08804748deb1b2f3471d2be0af7829a650","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:35.495Z","status":"active","salt":",","draws":1,"stand_in":false,"state":{"starter":0,"players":[["g1",null,false,false],["c1",null,false,false]],"cards":{},"pile":[3,4,1,1,2],"turn":1,"seat":0,"phase":"place_tunnel","die":3,"points":3,"drawn":"tee","status":"active","end_reason":null}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('jb6xxk45sde85g36dwb8',1798587635503071,'601g2vfwrtj6z2fdygbs','BSVQ-AW88-X027-9KC2','9847b5a150e89851f88146c5b16eaa7b456b972a6a0408e33de15f662d4e353d','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"expert","finish":"all","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',13,'r0fxczg40avy83rkvg57','{"format":3,"commitment":"6406da975183eb513b2ff19adddbc93ada00746ff41d53b310189c3de6b8f091","seats":[["human","red",1,null,0],["human","blue",2,null,0],["human","green",3,null,0]],"version":13,"updated_at":"2026-12-29T23:40:35.607Z","status":"active","salt":",,","draws":2,"stand_in":false,"state":{"starter":0,"players":[["a2",null,false,false],["g1",null,false,false],["c1",null,false,false]],"cards":{"a2":["NS",1]},"pile":[2,4,2,1,5],"turn":2,"seat":1,"phase":"place_danger","die":3,"points":3,"drawn":"danger","status":"active","end_reason":null}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('r4h7vm5yw10kxmrt83c6',1798587635611139,'601g2vfwrtj6z2fdygbs','7E1N-C45G-C43M-1Y66','06f819eb530cc31a738238901f721d984c2051b62f685491741ad0b05f19462e','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"expert","finish":"all","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',19,'601g2vfwrtj6z2fdygbs','{"format":3,"commitment":"59a70bedcc9ef2ace1e0c25445d862fc48bea61a8e65d4443e7e0bae99581a1a","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":19,"updated_at":"2026-12-29T23:40:35.845Z","status":"active","salt":",","draws":5,"stand_in":false,"state":{"starter":0,"players":[["g1",null,false,false],["b1",null,false,true]],"cards":{"d1":[null,1],"d5":[null,2],"f1":["NESW",3],"b1":["NE",4]},"pile":[3,3,2,0,3],"turn":5,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"active","end_reason":null}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('7ydzqn34nkesp2q4made',1798587635854044,'601g2vfwrtj6z2fdygbs','HYJG-H8PE-56FE-P1C2','5f8299eb7be292991ff7b99918cdc169a153b4f1d83f4bb947e5650574dba1cd','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',111,'r0fxczg40avy83rkvg57','{"format":3,"commitment":"a96283f7e7bf51d9c7409bb112f4ec15448c82f57774a8838b2a35578c5c0e02","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":111,"updated_at":"2026-12-29T23:40:36.511Z","status":"active","salt":",","draws":5,"stand_in":false,"state":{"starter":0,"players":[["g1",null,false,false],["c1",null,false,false]],"cards":{"b3":[null,30],"b2":["NS",35],"e5":[null,38],"c2":["NESW",39],"f1":["ESW",39]},"pile":[2,4,1,0,0],"turn":40,"seat":1,"phase":"act","die":3,"points":3,"drawn":null,"status":"active","end_reason":null}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('0hsb8zf02r8z03a4recn',1798587636515118,'601g2vfwrtj6z2fdygbs','W75M-MBZQ-CG7N-F7JF','71d45c9e7fa5ed1ec3b2e6fe3d7aa94b534c053cf2124e2f2238bda81a09cc8b','{"visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','finished',53,NULL,'{"format":3,"commitment":"285c15222515351593383b399c496764d3ee689abc22839f44981ecfcab0668b","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":53,"updated_at":"2026-12-29T23:40:37.152Z","status":"finished","salt":",","draws":7,"stand_in":false,"state":{"starter":0,"players":[["f7",1,false,false],["b5",null,false,false]],"cards":{"a6":[null,2],"g3":["SW",5],"f3":["NE",7],"f5":["NS",11],"b4":["NES",12],"f6":["NS",13],"b5":["NESW",14]},"pile":[1,2,1,0,1],"turn":15,"seat":0,"phase":"act","die":1,"points":0,"drawn":null,"status":"finished","end_reason":"arrival"}}',NULL,'sjz5h4yqj5r9at4bx20f',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES('sjz5h4yqj5r9at4bx20f',1798587637161642,'601g2vfwrtj6z2fdygbs','Y19B-7AAZ-X07S-32AK','da7627f08869ac6e579323a810344cd2cae92c0a449379042054f0a62df5cb4b','{"visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','waiting',1,NULL,'{"format":3,"commitment":"cef161a0d3dab5c5922299fab5c87906324316d6e9926ef6fc4aadf551165398","seats":[["human","red",1,null,0],["open",null,1,null,0]],"version":1,"updated_at":"2026-12-29T23:40:37.161Z","status":"waiting","salt":null,"draws":0,"stand_in":false,"state":null}',NULL,NULL,'0hsb8zf02r8z03a4recn',1,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('7y8e90s4rmb1s0ggg3x7',1798587637170059,'601g2vfwrtj6z2fdygbs','7871-QQYA-9BYX-E3WR','017f7b70817f72b912ed190ed0a2b0f56e8703616fd1ab51e948ad1dc4787f7c','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','aborted',2,NULL,'{"format":3,"commitment":"491bb538bf7dbbda9b96bf2b7018fedf6cc54335f868eb46a8524b9157d8f040","seats":[["human","red",1,null,0],["open",null,1,null,0]],"version":2,"updated_at":"2026-12-29T23:40:37.174Z","status":"aborted","salt":null,"draws":0,"stand_in":false,"state":null,"cause":"cancelled"}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('1eyy9p0a85zxtr15w0rh',1798587637186395,'601g2vfwrtj6z2fdygbs','RV25-6MP5-22J9-SEG0','a37f88807162ae83f880c696aa0108b10f8ad5336bcdbac1c174e195e29607a5','{"visibility":"private","board":{"name":null,"rows":["..FF..","......",".#..#.","......","......","S.SS.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null}','waiting',1,NULL,'{"format":3,"commitment":"22ac3d4f538efd71faa0998e9f99930431ac6679869d6230128b97078ed59274","seats":[["human","red",1,null,0],["open",null,1,null,0]],"version":1,"updated_at":"2026-12-29T23:40:37.186Z","status":"waiting","salt":null,"draws":0,"stand_in":false,"state":null}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('dw90eawnqsnvwwstr01h',1798587637190894,'601g2vfwrtj6z2fdygbs','0STT-D3EM-9SSK-PYBN','3d2745fbc40afed891efb0f00b1ae20f6f3b24cb40a53b5e842bcb5f39339818','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":2,"on_timeout":"resign"}}','aborted',6,NULL,'{"format":3,"commitment":"900f322d20b56c61ed264ca96967f4330aa790911198c060d2cb98aa6f13e442","seats":[["human","red",1,null,0],["human","blue",2,null,1]],"version":6,"updated_at":"2026-12-29T23:40:39.304Z","status":"aborted","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,null,false,false],[null,null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":0,"seat":1,"phase":"choose_start","die":null,"points":0,"drawn":null,"status":"aborted","end_reason":null},"cause":"no_show"}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('q9rvat2x0w49xf69jk95',1798587639329690,'601g2vfwrtj6z2fdygbs','J83A-4ZH1-8GCV-HS1A','d8ce0a791d8e34d504dd86a4a12530b82c5bfae0918083267bcea936d1bcec67','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":259200,"on_timeout":"bot"}}','active',5,'601g2vfwrtj6z2fdygbs','{"format":3,"commitment":"8fc6fa62aa08ad316d11c26d7d1de8b98ddde5788f184af7e11f2c8b58b65d8c","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":5,"updated_at":"2026-12-29T23:40:39.398Z","status":"active","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",null,false,false],["c1",null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"active","end_reason":null}}',1798846839398251,NULL,NULL,NULL,1798587639398251,0,NULL,NULL);
INSERT INTO "games" VALUES('63sh2vbsj4r0fn8n8fgt',1798587639404515,'601g2vfwrtj6z2fdygbs','GMQH-Q4XC-YRTC-S985','9272c180ab3b550ef93907fb44039cdf189f179e82a7599b2bb51ae18bcdcf34','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":259200,"on_timeout":"bot"}}','active',3,'r0fxczg40avy83rkvg57','{"format":3,"commitment":"5f480d6627e51b52cbfe4a990645cedc8bd49878dbb7645a54844fd6759d90da","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":3,"updated_at":"2026-12-29T23:40:39.407Z","status":"active","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,null,false,false],[null,null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":0,"seat":1,"phase":"choose_start","die":null,"points":0,"drawn":null,"status":"active","end_reason":null}}',1800056439405615,NULL,NULL,NULL,1798587639407931,0,NULL,NULL);
INSERT INTO "games" VALUES('053e19r8x4fsy7nn313g',1798587639437557,'601g2vfwrtj6z2fdygbs','NNBP-C28X-7V2Y-169P','10c126b333568e79271ce43a4d2aeb38fc63775654c65a31a8d38b07730a81bb','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',8,'601g2vfwrtj6z2fdygbs','{"format":3,"commitment":"944415f5ba593e1ee56e7dd6405ee879e98ca81150f63f9f2f8c6610590e29bb","seats":[["human","red",1,null,0],["human","blue",2,null,0],["human","green",3,null,0]],"version":8,"updated_at":"2026-12-29T23:40:39.469Z","status":"active","salt":",,","draws":0,"stand_in":false,"state":{"starter":0,"players":[["a1",null,false,false],["g1",null,false,false],[null,3,true,false]],"cards":{},"pile":[3,4,2,1,3],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"active","end_reason":null}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('6hwshg39c4j00pb2436j',1798587639980827,NULL,NULL,'7c3f9e4de9d22c9632f495566a27cc78514c20e3c2890073df5158f300cd7c8e','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','finished',6,NULL,'{"format":3,"commitment":"ac466900e5ecc429d820cfa99ba24cff7776d18e77cb8e02085748ab0d5e9a88","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":6,"updated_at":"2026-12-29T23:40:40.114Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,2,true,false],["c1",1,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,0,NULL,0,'pnpjc66phegthq2cd67r',1);
INSERT INTO "games" VALUES('rp4fedar7v20z5tx1nze',1798587639984434,NULL,NULL,'1355a9c7aaec75df57b5987ca03632bca181a1e177ba68fed7e2b932f56476ca','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','finished',6,NULL,'{"format":3,"commitment":"5c3168903a7bb88d70f353bd6473d2f252b0be5e6b86c9039a344f428a427bdf","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":6,"updated_at":"2026-12-29T23:40:40.134Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,2,true,false],["c1",1,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,0,NULL,0,'pnpjc66phegthq2cd67r',1);
INSERT INTO "games" VALUES('9r6967ggvr443afek8nb',1798587640003803,NULL,NULL,'91ce5cbe15a2f90fdeecb9d1470b38c23c1784070916814855bd66badccf219a','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','finished',6,NULL,'{"format":3,"commitment":"46598a131e809b3f5ea7f77b0f42831998422115ec4acc6eaf65481bd2fc944c","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":6,"updated_at":"2026-12-29T23:40:40.200Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,0,NULL,0,'zdf0pwhr85met3vz3qz1',1);
INSERT INTO "games" VALUES('qfmt3g3p5vhnnkw90cvh',1798587640005582,NULL,NULL,'e4fe2fac9597c9b484514b3e1d0f40a28be02b78dce661eba5b39afd7063b934','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','finished',6,NULL,'{"format":3,"commitment":"670de47ce9ff5b23fddfb29e8b8d6b0fcc6ea5427e2e87050490e3058237536a","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":6,"updated_at":"2026-12-29T23:40:40.226Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,2,true,false],["c1",1,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,0,NULL,0,'zdf0pwhr85met3vz3qz1',1);
INSERT INTO "games" VALUES('wrm36hgbqeb5cjc4hm26',1798587640021292,NULL,NULL,'4be33b5cc8a8c3c676255371a699ad8d5a52ee1e8b8fd8266fcf87d75f379dae','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','finished',6,NULL,'{"format":3,"commitment":"e287adf5fbdbc60a1744131ad3bf56c7d62563e34182088dee8a2b8c2e5fdef2","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":6,"updated_at":"2026-12-29T23:40:40.294Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,0,NULL,0,'03bbnkb350r15h7es902',1);
INSERT INTO "games" VALUES('cr27bszfj2b85g8e4vqb',1798587640036436,NULL,NULL,'e0e7422ff46bf563683e65587b4db020671bdc6ec63a0d2c1905678a2cca1bdf','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','finished',6,NULL,'{"format":3,"commitment":"9e00fe9c4a46ca851efb751d66ca127b27c07fab9a4443dd639ae3c146b64f09","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":6,"updated_at":"2026-12-29T23:40:40.361Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,0,NULL,0,'g0z8qc7wga0sshwcgpc6',1);
INSERT INTO "games" VALUES('dffkvf31pcqt89qeazbz',1798587640037523,NULL,NULL,'ea090e3461dddfa2f4bca7b0590c015ed9e645e618b6214f1b928395b5b6a3e3','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','finished',6,NULL,'{"format":3,"commitment":"d049f5b18e0eb581a04883623d31409a84fbee7a7e4563ebe5576b1bc994db1d","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":6,"updated_at":"2026-12-29T23:40:40.385Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,2,true,false],["c1",1,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,0,NULL,0,'g0z8qc7wga0sshwcgpc6',1);
INSERT INTO "games" VALUES('3js01k7b1q2ja6czmqnj',1798587640052108,NULL,NULL,'154bcbbf1f656c6c4ae9cd1028e4fd62fd4bbc82ec5254a8e4e0bb739ce69c88','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','finished',6,NULL,'{"format":3,"commitment":"0dd0ae91f1cff9c7fa00a0222cdcb284318e36a9ae4ea9a8febb51fce60aae7b","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":6,"updated_at":"2026-12-29T23:40:40.459Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,0,NULL,0,'szt78s4w8h0h66s14dhp',1);
INSERT INTO "games" VALUES('0dbpv1hhp5dt3zr2w767',1798587640069005,NULL,NULL,'a14e35117e5e3462b860bfe7bdafd4e617e11434564e2c006389b6c4a0218690','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','active',2,'qghf8mgsav4jsnapbmn1','{"format":3,"commitment":"a332b2233a734c6a10dc7aac215c46c3f7f165bc83ec33af18bbee3a598269c3","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":2,"updated_at":"2026-12-29T23:40:40.069Z","status":"active","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,null,false,false],[null,null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":0,"seat":1,"phase":"choose_start","die":null,"points":0,"drawn":null,"status":"active","end_reason":null}}',1798674040069005,NULL,NULL,0,1798587640069005,0,'xs61nedt4ce09pt7j7je',1);
INSERT INTO "games" VALUES('nahnbb9dt56nb0002v4j',1798587640143849,NULL,NULL,'63c10087531eb14bedcac7b26e621e46f263b62595fda61ba0b1d693bfa02a7b','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','finished',6,NULL,'{"format":3,"commitment":"91d118618873549842273c1e45c7f1107571df532b3fd41d0388b28ecaa5af83","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":6,"updated_at":"2026-12-29T23:40:40.536Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,2,true,false],["c1",1,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,0,NULL,0,'pnpjc66phegthq2cd67r',2);
INSERT INTO "games" VALUES('9zs6zswkqhc95g36gxz7',1798587640144864,NULL,NULL,'838f160b125088a388db22b27df78a46d391a2cb600bf96c35ecb31a80d6c53d','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','finished',6,NULL,'{"format":3,"commitment":"fec2facc4dbbc35994bd1c0eef35f8b09b9b7a1c462675d108d6bfb5ecd951b5","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":6,"updated_at":"2026-12-29T23:40:40.558Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,0,NULL,0,'pnpjc66phegthq2cd67r',2);
INSERT INTO "games" VALUES('6s6ad8wrqww6cj6qrycf',1798587640233956,NULL,NULL,'921139ba5534d137fd49bb3a485e01ca8fa0229f93c533e0ff52e02c45ab2c44','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','finished',6,NULL,'{"format":3,"commitment":"08b8fa7869bc5b598b2dba68f6f5dcf2a821352f37f32350225c532389c17ad7","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":6,"updated_at":"2026-12-29T23:40:40.622Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,2,true,false],["c1",1,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,0,NULL,0,'zdf0pwhr85met3vz3qz1',2);
INSERT INTO "games" VALUES('qk252230x4y5v8v3sqyr',1798587640235012,NULL,NULL,'cf3b1f030368905d557f8d75aa5912fac4cf6a5b9cdb7f7e68241cb4ddf08c70','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','aborted',4,NULL,'{"format":3,"commitment":"6ec3f8cdf517c6f7a70d1abf68407c0ae05b0105871f2a14d10f70cc0206713d","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":4,"updated_at":"2026-12-29T23:40:40.505Z","status":"aborted","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,null,false,false],[null,null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":0,"seat":1,"phase":"choose_start","die":null,"points":0,"drawn":null,"status":"aborted","end_reason":null},"cause":"resigned"}',NULL,NULL,NULL,0,NULL,0,'zdf0pwhr85met3vz3qz1',2);
INSERT INTO "games" VALUES('qvhdjkpsa1jyccn0cm8r',1798587640303666,NULL,NULL,'45ed10624a6a72da1a3a88419e929de733b55bbec636619ec0db9b04f7f47c0e','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','aborted',3,NULL,'{"format":3,"commitment":"dabbae3c0e5e6eb1d72733e988aadeba1617e9a598ed5238660867e6d62199d4","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":3,"updated_at":"2026-12-29T23:40:40.735Z","status":"aborted","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,null,false,false],[null,null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":0,"seat":1,"phase":"choose_start","die":null,"points":0,"drawn":null,"status":"active","end_reason":null},"cause":"cancelled"}',NULL,NULL,NULL,0,NULL,0,'03bbnkb350r15h7es902',2);
INSERT INTO "games" VALUES('mx8z53c9m13e0hjm2s3r',1798587640396342,NULL,NULL,'184584708ac861eb3991a10946c93af8f0c6a98bfe122d0423f7db3142b48e4f','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','active',2,'d8h9vf09z77v7eqaswhb','{"format":3,"commitment":"ab054e41a1f83abec77595e961b2dca8878565406b1a3208c37fb03512029437","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":2,"updated_at":"2026-12-29T23:40:40.396Z","status":"active","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,null,false,false],[null,null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":0,"seat":1,"phase":"choose_start","die":null,"points":0,"drawn":null,"status":"active","end_reason":null}}',1798674040396342,NULL,NULL,0,1798587640396342,0,'g0z8qc7wga0sshwcgpc6',2);
INSERT INTO "games" VALUES('v907kw9vwb29d15wpwng',1798587640397309,NULL,NULL,'9577e8aa6debf3efc06acc8ce810e71be923ba05ed9e03443558e616ee6b0eb0','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','active',2,'qghf8mgsav4jsnapbmn1','{"format":3,"commitment":"9505b811026412bde675cb3e418f05f7a46f10dc41c8df994696534f14a5c7ac","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":2,"updated_at":"2026-12-29T23:40:40.397Z","status":"active","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,null,false,false],[null,null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":0,"seat":1,"phase":"choose_start","die":null,"points":0,"drawn":null,"status":"active","end_reason":null}}',1798674040397309,NULL,NULL,0,1798587640397309,0,'g0z8qc7wga0sshwcgpc6',2);
INSERT INTO "games" VALUES('yqydnwjq3323rfg8sc0h',1798587640467101,NULL,NULL,'5e5e681bfcd181a2bc9c5f83021f27a3e052efed8ab662ebd8ad8fefe635dd92','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','active',2,'qghf8mgsav4jsnapbmn1','{"format":3,"commitment":"3376d12ea93a29a2336788b4f5b70a5748680d9c2bb69ee326366ccc8279a613","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":2,"updated_at":"2026-12-29T23:40:40.467Z","status":"active","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,null,false,false],[null,null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":0,"seat":1,"phase":"choose_start","die":null,"points":0,"drawn":null,"status":"active","end_reason":null}}',1798674040467101,NULL,NULL,0,1798587640467101,0,'szt78s4w8h0h66s14dhp',2);
INSERT INTO "games" VALUES('ns7qwwzvr7cacnvpyn99',1798587640627754,NULL,NULL,'18baa5f9963aa46237539c7a83082ca74e66805b05df72681576f08e8d7eb1b9','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}','finished',6,NULL,'{"format":3,"commitment":"30543bdea939671d3f9a40619848f13d89ac0cfb1ce896890937551b704c54c7","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":6,"updated_at":"2026-12-29T23:40:40.690Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,2,true,false],["c1",1,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,0,NULL,0,'zdf0pwhr85met3vz3qz1',3);
INSERT INTO "games" VALUES('897n85bz0a6wk4jcywc8',1798587640753379,'mdcn66tj8y1ga71vb471','3DMP-56W4-TGRF-J0XB','298e4843c5a07a0ac7bef34e8fba63a9d7871126df73b53e25782d7e48a827e8','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"408c1c3e1b6eee93e2512b6505d3c979afb68e5dde874fe4a71820c7a100e106","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:40.776Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('1mpkbwy9bgxg18j6zgzk',1798587640795683,'mdcn66tj8y1ga71vb471','XMHA-NN9V-3XW2-B7XA','4195fb37ade064b603dc3a246b18282298d25cd3abbdf59bcf0b5df5ca632c74','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"3802b3db1c8e4ef38f9e6bc1dcb9ee018b875eb15bccb69b2f9f38d24d228bb6","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:40.821Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('qmw3wtcjjjwdftqezajm',1798587640827577,'mdcn66tj8y1ga71vb471','ET9Q-1BR2-7HJK-7EKE','55b87a46693e39f2da743968d40505095a3c957c1c62b7363e72c8ec642ebd99','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"ac7832d44381cb999c14e679a7eed9b12aec03f36b7fab7aac9e526de260be12","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:40.853Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('akqknr9b7bmz5dfapwd4',1798587640859301,'mdcn66tj8y1ga71vb471','FY4G-C68N-C0NT-24GX','45f1616d7a454f09482d39e5d841a849c000d0129a5f6cf0c228239fa240fe0b','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"067efa19a293317067f4cbb0965e9b1a1ae8cd416d5e92873c4d00e490216d53","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:40.891Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('2aq1advczjpvcw309apv',1798587640897058,'mdcn66tj8y1ga71vb471','D81S-PS6Y-0P79-35B9','bdb1bf2a7d2a360d896e1834c9ac22f226c2dd6e39015efa68ad3ead69d82b44','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"6713f0aff9ae72cf1fd61df855bd5de9ffa1dea95e307f7c6825a10cf2951040","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:40.927Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('nb8cjmvzfpdpsbbmzvhf',1798587640933936,'mdcn66tj8y1ga71vb471','ZB4M-G4SA-5XAA-9NM7','0f413a9d6c41d1a796a27a823b9e0d690396806d0f96fa69ba722905b07be8df','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"b4412eab64530cb93eed5644475432baa0fbe89125ef8b560622b4b85ca40143","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:40.969Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('dc2dtpj3gtyzw6zqh9vq',1798587640976451,'mdcn66tj8y1ga71vb471','BYBB-J29Z-PCBX-Z7SK','384426d911adc0d90b51ffa3145ab9188fbd89e861564e54a92e9f3a0383a4f0','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"9aeb89133947cf236348ff15214f09f88afb646dccb855962a8fe3a86c144a16","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:41.006Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('9b1gvgjeaece7mwtzftb',1798587641013532,'mdcn66tj8y1ga71vb471','K1P6-SWA4-SBP6-4D5B','33047e2682980b2b685eb63e6933248b34779508e1f26a30108bdc5e0795f04d','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"dc74be756ddf1c26de72a6a42a58fec4d4966850d111bf6cdeb7b97327b764c3","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:41.046Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('a4hzm0tftfs5xs0h838x',1798587641054331,'mdcn66tj8y1ga71vb471','XDG1-T0ZS-ER94-4YJQ','b700a2484e781dcd81a62ae8c68719a7faee13a0305a7f30da6f75efdcea263a','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"7fb74e93e0f682de99bfc8141078926b93424df56a3aa36aacf6b02f64206ca3","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:41.085Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('z4c91pxq3nmghwrtv5gg',1798587641092162,'mdcn66tj8y1ga71vb471','3AA4-23DZ-88H5-H1SP','a3f235a70318e70db304aa401668f22ce9fdce9332a0ba847aea8978b82bb199','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"0018a0cddfe10ade498850ceac0389bd26413198fe18c395a5996df3863da89d","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:41.127Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('g6kmmckgq9d1cdvmx8v0',1798587641134421,'mdcn66tj8y1ga71vb471','NNRW-G9MW-90EF-YGZM','1bc9820be1d30d651376c40d67214fa8b7f740eaeea959bd1b812057e143896c','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"ce210f110e56504e07a44803668d7c41f991145753dd8174980ba97bf8ad05a2","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:41.163Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('mx1ctdrpza35rbvyzye9',1798587641169940,'mdcn66tj8y1ga71vb471','9K27-D94T-4GJ9-NG2V','b095fe5c041ae1014416116b3b6f33ea7e2f837973b05998d315dc29ad3895c3','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"a5c234fdb264e9008900140742b3d755e4f45fdbc3c5425dee1c6a8e4008b46c","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:41.200Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('0jeqjmy8p1mttx50fv5h',1798587641206477,'mdcn66tj8y1ga71vb471','HR0E-350J-C4VS-6HH2','f46fedf53cb2afaa36e5a7d799fdd3f51e81a31f87f40fe2ebd4a57e42f23fd0','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"85d3830f3e34686a3b7e4432810d1b42a3cf7f99e4875f63000466dd1fa0c68f","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:41.231Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('jary3gknj3zv7md1bkkv',1798587641237064,'mdcn66tj8y1ga71vb471','QW3P-NE7H-4F3F-AZJB','c55eb3c856963c1e43f49166f7ce17e8b923a89742878c34f569894d0a66189c','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"96e8ab2cdc1f6b4c69653a33ec1a20ba3defc2a596dc87b1e14fcaa326cfd94d","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:41.265Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('9fypb5p3n19ep10ah680',1798587641270337,'mdcn66tj8y1ga71vb471','C1Y2-V875-JEE9-6P3J','9a9048c2cf5bb2af4b87d6c2cf2ac7977c2bcf4da44b76b5ec1601340db3a33f','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"a1ef8ec070fbdb79066b705c9c5d6ba288093fb43ba98c933e12acbf390ae548","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:41.295Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('qhj4m81fw4gpnz0dfe1c',1798587641301031,'mdcn66tj8y1ga71vb471','XCEQ-5MYM-J3MQ-H55R','7b8b31d8dfcdd8f33faa372d79a9638ea2a260f664ee68878ff455dc79eb6f30','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"f5a2923be45a20bc22f4e0aa2e5fd6c57e887d13ab36a5852172e433b64ec346","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:41.329Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('15mxvdeptgatv0rhjrbe',1798587641334830,'mdcn66tj8y1ga71vb471','JFXY-K0YV-HHY9-GBGY','5f1c262d0d1b7afc40e7affdc4554cc4c6c10d150a6ac0dedfda649910cf1ffc','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"cdf6445f83aa12919f8244e528340179cd47420f54b2806fabe16fa092433ab1","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:41.361Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('y3v14jsh43xcfyceptjg',1798587641367771,'mdcn66tj8y1ga71vb471','AWBQ-5DY8-V752-6BYK','48b97465d616ae05efc3721d9f904c4417d97548c5ea9d30c695ae3c3011ef5f','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"d0243855e16df8f3d225e818385522da720682005632b85fee76c5ffb8ac0f8c","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:41.398Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('gqw0e3b4nft7yqfreeg5',1798587641405241,'mdcn66tj8y1ga71vb471','HJMP-1ZYN-5BSM-WDQV','b17a8adf6d2a9031575df5b3576d635807c4d2fdc4348d219543816a1c3efdc1','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"1cff10f8e8a024b888335dd1e2dec70910ce786c4282f8907462765cefa32cf6","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:41.438Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('a34a2pq77fr9fan9amas',1798587641445424,'mdcn66tj8y1ga71vb471','VVJB-3WM4-A4WP-RBMW','8192b746d0a4f0273ede24072e68a837d7a6239a722a7e43e57058611eae6a0a','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','finished',7,NULL,'{"format":3,"commitment":"ce6ea001abf424c2e8f389ba1701f435568d0bcdae10556bdb3d3f352e3d02d6","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:41.480Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('mz4k8dnwmkr4rf0jrt2x',1798587641488295,'mdcn66tj8y1ga71vb471','CDVN-C4E4-GF57-95PR','7ab612a7a201fe1d5355ff12ff205c748facb07d06520618f997680b1051f8e5','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','aborted',5,NULL,'{"format":3,"commitment":"ff4def5e55884d25bb2d2d1773b0385f85ae1f6aa8c49e810db9bfead9d588da","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":5,"updated_at":"2026-12-29T23:40:41.502Z","status":"aborted","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,null,false,false],[null,null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":0,"seat":1,"phase":"choose_start","die":null,"points":0,"drawn":null,"status":"aborted","end_reason":null},"cause":"resigned"}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('q2tmv1hw0zrqzzt1a15m',1798587641507143,'mdcn66tj8y1ga71vb471','3GQG-KPHQ-8Z41-28QH','f7ae104c8ea150edd35dfa5533884bef255816abfe74a4c3bc16a2f531a8735a','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','active',5,'mdcn66tj8y1ga71vb471','{"format":3,"commitment":"8fe4c6cb836170730d298bbff4756750b43d7f1ebca51ece9691d3cf566a011b","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":5,"updated_at":"2026-12-29T23:40:41.531Z","status":"active","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[["g1",null,false,false],["c1",null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":0,"phase":"roll","die":null,"points":0,"drawn":null,"status":"active","end_reason":null}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('b07gsm46g0g3506fzcqa',1798587641540941,'41s6r5az08by45wjxe3n','SD38-2XRX-SMJG-A5D0','24771ea5463b6843c4ae6f8cb5a83a58eef109c5e6a8c3006eb3e0e93ddcd220','{"visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":120,"on_timeout":"bot"}}','finished',7,NULL,'{"format":3,"commitment":"764f654e5af6738671662fd7860999cdd06711bca5756fe2295b5feeeb963d43","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":7,"updated_at":"2026-12-29T23:40:41.577Z","status":"finished","salt":",","draws":0,"stand_in":false,"state":{"starter":1,"players":[["c1",1,false,false],[null,2,true,false]],"cards":{},"pile":[3,4,2,1,2],"turn":1,"seat":1,"phase":"roll","die":null,"points":0,"drawn":null,"status":"finished","end_reason":"resignation"}}',NULL,'a0dech1tjb2m5xrn0ebs',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES('a0dech1tjb2m5xrn0ebs',1798587641583850,'41s6r5az08by45wjxe3n','TP8Q-3NT8-6YG5-T877','76867bc850019edaa5dfedf0f4bd4c80550397346655db820043d38cd3929a3b','{"visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":{"seconds_per_turn":120,"on_timeout":"bot"}}','waiting',1,NULL,'{"format":3,"commitment":"e65667f9d20b81213d42053e432a8a23acb674fcbfe21cf3a99f30ebd962d01c","seats":[["human","red",1,null,0],["open",null,1,null,0]],"version":1,"updated_at":"2026-12-29T23:40:41.583Z","status":"waiting","salt":null,"draws":0,"stand_in":false,"state":null}',NULL,NULL,'b07gsm46g0g3506fzcqa',0,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('m1y8r6x3sv96dhv64drn',1798587641593316,'41s6r5az08by45wjxe3n','F0EA-NCQE-K6B2-7VNR','810d081aea46d88a0c15e2e2d157d33fdb81728889529f2883d19bd89e522784','{"visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','waiting',1,NULL,'{"format":3,"commitment":"f0a547ab08761167a799bcad3674836a0bf27cf530d4aac5c126ea1bfbcd66ef","seats":[["human","red",1,null,0],["open",null,1,null,0],["open",null,1,null,0]],"version":1,"updated_at":"2026-12-29T23:40:41.593Z","status":"waiting","salt":null,"draws":0,"stand_in":false,"state":null}',NULL,NULL,NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES('h8d3hjxmzzb2c5mc3cxp',1798587641599271,'41s6r5az08by45wjxe3n','A061-ZEZD-BHF5-CVZ0','e33e9a3117f111d64c16c7b40a6e3e31cdc08f078d04e7c0e1f70ab0268b1f7f','{"visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":null,"rated":true}','waiting',1,NULL,'{"format":3,"commitment":"937e8962b38bf6e60d1e8f5e595b69794a50c549b216641e4da9c6998e4dc1e6","seats":[["human","red",1,null,0],["open",null,1,null,0]],"version":1,"updated_at":"2026-12-29T23:40:41.599Z","status":"waiting","salt":null,"draws":0,"stand_in":false,"state":null}',NULL,NULL,NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES('s4e9k47vh4g5j4wat6qb',1798587641604504,'km1j27g9ddnbjdv7w77h','014K-KMHA-170C-PKNT','e265d73065e40ad30dc84c05de7fcb51221b7d7e79416c36dc587b35f11fb238','{"visibility":"public","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','waiting',1,NULL,'{"format":3,"commitment":"c07783f50c6d1c5b6fef601d3360294f7bbf9e73819ad35594757e3bcf715d96","seats":[["human","red",1,null,0],["open",null,1,null,0]],"version":1,"updated_at":"2026-12-29T23:40:41.604Z","status":"waiting","salt":null,"draws":0,"stand_in":false,"state":null}',NULL,NULL,NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES('mzw0kkf8ewxdfsza9gfw',1798587644109153,'601g2vfwrtj6z2fdygbs',NULL,'3537736aafbe5cd6d9768c656b461c09cd7c49586d84519f8b800625fc48d4cc','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',2,NULL,'{"format":3,"commitment":"80e20af87652f341c4fe62c7a2b7e66455facff1bced0edde789843d994348d7","seats":[["human","red",1,null,0],["bot","blue",1,"easy",0]],"version":2,"updated_at":"2026-12-29T23:40:44.109Z","status":"active","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,null,false,false],[null,null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":0,"seat":1,"phase":"choose_start","die":null,"points":0,"drawn":null,"status":"active","end_reason":null}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('ect68pn0c27fqzw48ws4',1798587644122627,'ck20esjpxcp9y0v5h51m',NULL,'6d6fa87b521423bd1f833e35d6460c356677f79f6a0024c876ccb199c5d5fb4b','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','active',2,'ck20esjpxcp9y0v5h51m','{"format":3,"commitment":"3ec9b5b78ce79162969d7600c65473a6ecf1a2d2b2b412bc4763626ef94e056d","seats":[["human","red",1,null,0],["human","blue",1,null,0]],"version":2,"updated_at":"2026-12-29T23:40:44.122Z","status":"active","salt":",","draws":0,"stand_in":false,"state":{"starter":1,"players":[[null,null,false,false],[null,null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":0,"seat":0,"phase":"choose_start","die":null,"points":0,"drawn":null,"status":"active","end_reason":null}}',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('9h7vm01vp3vx418b8fgy',1798587644130946,'601g2vfwrtj6z2fdygbs','PFCM-77EV-8SBF-9RTH','4df53bbabf91855f41471f5164ce18fd1e8220ff0fb973af78ab44490d4caf91','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','aborted',6,NULL,'{"format":3,"commitment":"77581ef7f966964cd3fb68d8b9249564ab263d55f0e4ae384c6db9b2d96d18d9","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":6,"updated_at":"2026-12-29T23:40:44.150Z","status":"aborted","salt":",","draws":0,"stand_in":false,"state":{"starter":0,"players":[[null,null,false,false],["c1",null,false,false]],"cards":{},"pile":[3,4,2,1,2],"turn":0,"seat":0,"phase":"choose_start","die":null,"points":0,"drawn":null,"status":"aborted","end_reason":null},"cause":"resigned"}',NULL,'610mwzy4d4whppqyvpsf',NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('610mwzy4d4whppqyvpsf',1798587644153748,'r0fxczg40avy83rkvg57','5K4A-421Z-AY6P-Y8GV','8ec76fcb421b31ee02800ae988c192dd3e6aa643c2564a40f1451bc754fb4247','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":true,"clock":null}','waiting',1,NULL,'{"format":3,"commitment":"770b961c8f6201b58d83777526f8dd965a243f7f386bbd1621cad82697db3265","seats":[["open",null,1,null,0],["human","blue",1,null,0]],"version":1,"updated_at":"2026-12-29T23:40:44.153Z","status":"waiting","salt":null,"draws":0,"stand_in":false,"state":null}',NULL,NULL,'9h7vm01vp3vx418b8fgy',1,NULL,0,NULL,NULL);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	next_at BIGINT NOT NULL, 
	CONSTRAINT pk_heartbeat PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "heartbeat" VALUES(1,1798587641550163,1798587642750163);
CREATE TABLE idempotency_keys (
	account_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	request_hash TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	details TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_idempotency_keys PRIMARY KEY (account_id, "key"), 
	CONSTRAINT fk_idempotency_keys_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "idempotency_keys" VALUES('601g2vfwrtj6z2fdygbs','key 0','0fd3daecd71fd04fa585f659','game:9h7vm01vp3vx418b8fgy','{"after":0,"last":1}',1798587644131407);
INSERT INTO "idempotency_keys" VALUES('601g2vfwrtj6z2fdygbs','key 3','d3b004255407185eaccf8a06','game:9h7vm01vp3vx418b8fgy','{"after":4,"last":6}',1798587644150809);
INSERT INTO "idempotency_keys" VALUES('r0fxczg40avy83rkvg57','key 1','8f17d04d845db3fb59c8aa81','game:9h7vm01vp3vx418b8fgy','{"after":1,"last":3}',1798587644141319);
INSERT INTO "idempotency_keys" VALUES('r0fxczg40avy83rkvg57','key 2','72d38ff9c2e8862087b0c976','game:9h7vm01vp3vx418b8fgy','{"after":3,"last":4}',1798587644146847);
INSERT INTO "idempotency_keys" VALUES('r0fxczg40avy83rkvg57','key 4','356846127abb7ac2e7e5f29f','game:610mwzy4d4whppqyvpsf','{"after":0,"last":1}',1798587644156522);
CREATE TABLE invitations (
	account_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	sender_id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (account_id, id), 
	CONSTRAINT fk_invitations_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "invitations" VALUES('601g2vfwrtj6z2fdygbs','79jga6sq6e2a8g0r2ppq','r0fxczg40avy83rkvg57','610mwzy4d4whppqyvpsf',1798587644153748);
INSERT INTO "invitations" VALUES('km1j27g9ddnbjdv7w77h','br1h2ekcxzew1t2hmvw2','41s6r5az08by45wjxe3n','a0dech1tjb2m5xrn0ebs',1798587641583850);
INSERT INTO "invitations" VALUES('r0fxczg40avy83rkvg57','4n6yksmfkp2w1xpah1mv','601g2vfwrtj6z2fdygbs','sjz5h4yqj5r9at4bx20f',1798587637161642);
CREATE TABLE jobs (
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	lane TEXT NOT NULL, 
	due_at BIGINT NOT NULL, 
	failures INTEGER NOT NULL, 
	claim TEXT, state TEXT DEFAULT 'later' NOT NULL, can_wait BOOLEAN DEFAULT 0 NOT NULL, last_error TEXT, 
	CONSTRAINT pk_jobs PRIMARY KEY (kind, subject)
)
 WITHOUT ROWID

;
INSERT INTO "jobs" VALUES('bot_turn','mzw0kkf8ewxdfsza9gfw','601g2vfwrtj6z2fdygbs',1798587644109153,0,NULL,'ready',0,NULL);
INSERT INTO "jobs" VALUES('deadline','0dbpv1hhp5dt3zr2w767','qghf8mgsav4jsnapbmn1',1798674040069005,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('deadline','63sh2vbsj4r0fn8n8fgt','r0fxczg40avy83rkvg57',1800056439405615,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('deadline','mx8z53c9m13e0hjm2s3r','d8h9vf09z77v7eqaswhb',1798674040396342,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('deadline','q9rvat2x0w49xf69jk95','601g2vfwrtj6z2fdygbs',1798846839398251,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('deadline','v907kw9vwb29d15wpwng','qghf8mgsav4jsnapbmn1',1798674040397309,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('deadline','yqydnwjq3323rfg8sc0h','qghf8mgsav4jsnapbmn1',1798674040467101,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('deadline_warning','0dbpv1hhp5dt3zr2w767','qghf8mgsav4jsnapbmn1',1798652440069005,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('deadline_warning','63sh2vbsj4r0fn8n8fgt','r0fxczg40avy83rkvg57',1799991639405615,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('deadline_warning','mx8z53c9m13e0hjm2s3r','d8h9vf09z77v7eqaswhb',1798652440396342,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('deadline_warning','q9rvat2x0w49xf69jk95','601g2vfwrtj6z2fdygbs',1798782039398251,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('deadline_warning','v907kw9vwb29d15wpwng','qghf8mgsav4jsnapbmn1',1798652440397309,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('deadline_warning','yqydnwjq3323rfg8sc0h','qghf8mgsav4jsnapbmn1',1798652440467101,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('delivery','h4ez67fvs5m7dx42jj60','0p5a5q4b9e9yp7jqq9wx',1798587644124697,0,NULL,'ready',0,NULL);
INSERT INTO "jobs" VALUES('delivery','s7vdgdf3y8rs50egscx0','0p5a5q4b9e9yp7jqq9wx',1798587644123697,0,NULL,'ready',0,NULL);
INSERT INTO "jobs" VALUES('lapse','610mwzy4d4whppqyvpsf','r0fxczg40avy83rkvg57',1799797244153748,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('lapse','a0dech1tjb2m5xrn0ebs','41s6r5az08by45wjxe3n',1799797241583850,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('lapse','sjz5h4yqj5r9at4bx20f','601g2vfwrtj6z2fdygbs',1799797237161642,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('mail','invitation/601g2vfwrtj6z2fdygbs/610mwzy4d4whppqyvpsf','601g2vfwrtj6z2fdygbs',1798588244156101,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('mail','result/601g2vfwrtj6z2fdygbs/9h7vm01vp3vx418b8fgy','601g2vfwrtj6z2fdygbs',1798587644150705,0,NULL,'ready',0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/601g2vfwrtj6z2fdygbs/053e19r8x4fsy7nn313g','601g2vfwrtj6z2fdygbs',1798588239463202,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/601g2vfwrtj6z2fdygbs/0hsb8zf02r8z03a4recn','601g2vfwrtj6z2fdygbs',1798588237139042,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/601g2vfwrtj6z2fdygbs/3xhzanvxen4jksbezev3','601g2vfwrtj6z2fdygbs',1798588235482205,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/601g2vfwrtj6z2fdygbs/7ydzqn34nkesp2q4made','601g2vfwrtj6z2fdygbs',1798588236486269,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/601g2vfwrtj6z2fdygbs/9d1h6wgthb0v7ez5cn6n','601g2vfwrtj6z2fdygbs',1798588235450885,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/601g2vfwrtj6z2fdygbs/9h7vm01vp3vx418b8fgy','601g2vfwrtj6z2fdygbs',1798588244146786,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/601g2vfwrtj6z2fdygbs/jb6xxk45sde85g36dwb8','601g2vfwrtj6z2fdygbs',1798588235558643,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/601g2vfwrtj6z2fdygbs/q9rvat2x0w49xf69jk95','601g2vfwrtj6z2fdygbs',1798588239398707,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/601g2vfwrtj6z2fdygbs/r4h7vm5yw10kxmrt83c6','601g2vfwrtj6z2fdygbs',1798588235846351,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('mail','turn/601g2vfwrtj6z2fdygbs/tdae2pfbxv6yq7hny0x9','601g2vfwrtj6z2fdygbs',1798588235424466,0,NULL,'later',0,NULL);
INSERT INTO "jobs" VALUES('vacation','r0fxczg40avy83rkvg57','r0fxczg40avy83rkvg57',1799797239417285,0,NULL,'later',0,NULL);
CREATE TABLE link_codes (
	hash TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	name TEXT, 
	scope TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, token_id TEXT, 
	CONSTRAINT pk_link_codes PRIMARY KEY (hash), 
	CONSTRAINT fk_link_codes_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "link_codes" VALUES('354959c00429494c43b69a3e162ed2d5ec20ea6fe632fc1a95a77b18846878e6','601g2vfwrtj6z2fdygbs',NULL,'play',1798588244160619,'avt8mfkw0gsbn91bpa4a');
CREATE TABLE mail_addresses (
	account_id TEXT NOT NULL, 
	email TEXT NOT NULL, 
	confirmed BOOLEAN NOT NULL, 
	code TEXT NOT NULL, refused BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_mail_addresses PRIMARY KEY (account_id), 
	CONSTRAINT fk_mail_addresses_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "mail_addresses" VALUES('601g2vfwrtj6z2fdygbs','ada@example.org',1,'54a7tfxm50v5f59n8zme',0);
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
INSERT INTO "memberships" VALUES('053e19r8x4fsy7nn313g','601g2vfwrtj6z2fdygbs','active',1798587639437557,NULL);
INSERT INTO "memberships" VALUES('053e19r8x4fsy7nn313g','r0fxczg40avy83rkvg57','active',1798587639437557,NULL);
INSERT INTO "memberships" VALUES('0dbpv1hhp5dt3zr2w767','qghf8mgsav4jsnapbmn1','active',1798587640069005,NULL);
INSERT INTO "memberships" VALUES('0dbpv1hhp5dt3zr2w767','yxj78csde5mrzb0q90q0','active',1798587640069005,NULL);
INSERT INTO "memberships" VALUES('0hsb8zf02r8z03a4recn','601g2vfwrtj6z2fdygbs','finished',1798587636515118,'won');
INSERT INTO "memberships" VALUES('0hsb8zf02r8z03a4recn','r0fxczg40avy83rkvg57','finished',1798587636515118,'lost');
INSERT INTO "memberships" VALUES('0jeqjmy8p1mttx50fv5h','1jkzx4n3yf42ypfns4sg','finished',1798587641206477,'lost');
INSERT INTO "memberships" VALUES('0jeqjmy8p1mttx50fv5h','mdcn66tj8y1ga71vb471','finished',1798587641206477,'won');
INSERT INTO "memberships" VALUES('15mxvdeptgatv0rhjrbe','1jkzx4n3yf42ypfns4sg','finished',1798587641334830,'lost');
INSERT INTO "memberships" VALUES('15mxvdeptgatv0rhjrbe','mdcn66tj8y1ga71vb471','finished',1798587641334830,'won');
INSERT INTO "memberships" VALUES('1eyy9p0a85zxtr15w0rh','601g2vfwrtj6z2fdygbs','waiting',1798587637186395,NULL);
INSERT INTO "memberships" VALUES('1mpkbwy9bgxg18j6zgzk','1jkzx4n3yf42ypfns4sg','finished',1798587640795683,'lost');
INSERT INTO "memberships" VALUES('1mpkbwy9bgxg18j6zgzk','mdcn66tj8y1ga71vb471','finished',1798587640795683,'won');
INSERT INTO "memberships" VALUES('2aq1advczjpvcw309apv','1jkzx4n3yf42ypfns4sg','finished',1798587640897058,'lost');
INSERT INTO "memberships" VALUES('2aq1advczjpvcw309apv','mdcn66tj8y1ga71vb471','finished',1798587640897058,'won');
INSERT INTO "memberships" VALUES('3js01k7b1q2ja6czmqnj','qghf8mgsav4jsnapbmn1','finished',1798587640052108,'won');
INSERT INTO "memberships" VALUES('3js01k7b1q2ja6czmqnj','yxj78csde5mrzb0q90q0','finished',1798587640052108,'lost');
INSERT INTO "memberships" VALUES('3xhzanvxen4jksbezev3','601g2vfwrtj6z2fdygbs','active',1798587635459634,NULL);
INSERT INTO "memberships" VALUES('3xhzanvxen4jksbezev3','r0fxczg40avy83rkvg57','active',1798587635459634,NULL);
INSERT INTO "memberships" VALUES('610mwzy4d4whppqyvpsf','601g2vfwrtj6z2fdygbs','waiting',1798587644153748,NULL);
INSERT INTO "memberships" VALUES('610mwzy4d4whppqyvpsf','r0fxczg40avy83rkvg57','waiting',1798587644153748,NULL);
INSERT INTO "memberships" VALUES('63sh2vbsj4r0fn8n8fgt','601g2vfwrtj6z2fdygbs','active',1798587639404515,NULL);
INSERT INTO "memberships" VALUES('63sh2vbsj4r0fn8n8fgt','r0fxczg40avy83rkvg57','active',1798587639404515,NULL);
INSERT INTO "memberships" VALUES('6hwshg39c4j00pb2436j','d8h9vf09z77v7eqaswhb','finished',1798587639980827,'lost');
INSERT INTO "memberships" VALUES('6hwshg39c4j00pb2436j','qnaw73n1784z7pr24nrn','finished',1798587639980827,'won');
INSERT INTO "memberships" VALUES('6s6ad8wrqww6cj6qrycf','9p18prg6xe13sannr2x6','finished',1798587640233956,'lost');
INSERT INTO "memberships" VALUES('6s6ad8wrqww6cj6qrycf','yxj78csde5mrzb0q90q0','finished',1798587640233956,'won');
INSERT INTO "memberships" VALUES('7y8e90s4rmb1s0ggg3x7','601g2vfwrtj6z2fdygbs','aborted',1798587637170059,NULL);
INSERT INTO "memberships" VALUES('7ydzqn34nkesp2q4made','601g2vfwrtj6z2fdygbs','active',1798587635854044,NULL);
INSERT INTO "memberships" VALUES('7ydzqn34nkesp2q4made','r0fxczg40avy83rkvg57','active',1798587635854044,NULL);
INSERT INTO "memberships" VALUES('897n85bz0a6wk4jcywc8','1jkzx4n3yf42ypfns4sg','finished',1798587640753379,'lost');
INSERT INTO "memberships" VALUES('897n85bz0a6wk4jcywc8','mdcn66tj8y1ga71vb471','finished',1798587640753379,'won');
INSERT INTO "memberships" VALUES('9b1gvgjeaece7mwtzftb','1jkzx4n3yf42ypfns4sg','finished',1798587641013532,'lost');
INSERT INTO "memberships" VALUES('9b1gvgjeaece7mwtzftb','mdcn66tj8y1ga71vb471','finished',1798587641013532,'won');
INSERT INTO "memberships" VALUES('9d1h6wgthb0v7ez5cn6n','601g2vfwrtj6z2fdygbs','active',1798587635429434,NULL);
INSERT INTO "memberships" VALUES('9d1h6wgthb0v7ez5cn6n','r0fxczg40avy83rkvg57','active',1798587635429434,NULL);
INSERT INTO "memberships" VALUES('9fypb5p3n19ep10ah680','1jkzx4n3yf42ypfns4sg','finished',1798587641270337,'lost');
INSERT INTO "memberships" VALUES('9fypb5p3n19ep10ah680','mdcn66tj8y1ga71vb471','finished',1798587641270337,'won');
INSERT INTO "memberships" VALUES('9h7vm01vp3vx418b8fgy','601g2vfwrtj6z2fdygbs','aborted',1798587644130946,NULL);
INSERT INTO "memberships" VALUES('9h7vm01vp3vx418b8fgy','r0fxczg40avy83rkvg57','aborted',1798587644130946,NULL);
INSERT INTO "memberships" VALUES('9r6967ggvr443afek8nb','9p18prg6xe13sannr2x6','finished',1798587640003803,'lost');
INSERT INTO "memberships" VALUES('9r6967ggvr443afek8nb','qghf8mgsav4jsnapbmn1','finished',1798587640003803,'won');
INSERT INTO "memberships" VALUES('9zs6zswkqhc95g36gxz7','d8h9vf09z77v7eqaswhb','finished',1798587640144864,'lost');
INSERT INTO "memberships" VALUES('9zs6zswkqhc95g36gxz7','qghf8mgsav4jsnapbmn1','finished',1798587640144864,'won');
INSERT INTO "memberships" VALUES('a0dech1tjb2m5xrn0ebs','41s6r5az08by45wjxe3n','waiting',1798587641583850,NULL);
INSERT INTO "memberships" VALUES('a0dech1tjb2m5xrn0ebs','km1j27g9ddnbjdv7w77h','waiting',1798587641583850,NULL);
INSERT INTO "memberships" VALUES('a34a2pq77fr9fan9amas','1jkzx4n3yf42ypfns4sg','finished',1798587641445424,'lost');
INSERT INTO "memberships" VALUES('a34a2pq77fr9fan9amas','mdcn66tj8y1ga71vb471','finished',1798587641445424,'won');
INSERT INTO "memberships" VALUES('a4hzm0tftfs5xs0h838x','1jkzx4n3yf42ypfns4sg','finished',1798587641054331,'lost');
INSERT INTO "memberships" VALUES('a4hzm0tftfs5xs0h838x','mdcn66tj8y1ga71vb471','finished',1798587641054331,'won');
INSERT INTO "memberships" VALUES('akqknr9b7bmz5dfapwd4','1jkzx4n3yf42ypfns4sg','finished',1798587640859301,'lost');
INSERT INTO "memberships" VALUES('akqknr9b7bmz5dfapwd4','mdcn66tj8y1ga71vb471','finished',1798587640859301,'won');
INSERT INTO "memberships" VALUES('b07gsm46g0g3506fzcqa','41s6r5az08by45wjxe3n','finished',1798587641540941,'won');
INSERT INTO "memberships" VALUES('b07gsm46g0g3506fzcqa','km1j27g9ddnbjdv7w77h','finished',1798587641540941,'lost');
INSERT INTO "memberships" VALUES('cr27bszfj2b85g8e4vqb','9p18prg6xe13sannr2x6','finished',1798587640036436,'lost');
INSERT INTO "memberships" VALUES('cr27bszfj2b85g8e4vqb','qghf8mgsav4jsnapbmn1','finished',1798587640036436,'won');
INSERT INTO "memberships" VALUES('dc2dtpj3gtyzw6zqh9vq','1jkzx4n3yf42ypfns4sg','finished',1798587640976451,'lost');
INSERT INTO "memberships" VALUES('dc2dtpj3gtyzw6zqh9vq','mdcn66tj8y1ga71vb471','finished',1798587640976451,'won');
INSERT INTO "memberships" VALUES('dffkvf31pcqt89qeazbz','d8h9vf09z77v7eqaswhb','finished',1798587640037523,'lost');
INSERT INTO "memberships" VALUES('dffkvf31pcqt89qeazbz','qnaw73n1784z7pr24nrn','finished',1798587640037523,'won');
INSERT INTO "memberships" VALUES('dw90eawnqsnvwwstr01h','601g2vfwrtj6z2fdygbs','aborted',1798587637190894,NULL);
INSERT INTO "memberships" VALUES('dw90eawnqsnvwwstr01h','r0fxczg40avy83rkvg57','aborted',1798587637190894,NULL);
INSERT INTO "memberships" VALUES('ect68pn0c27fqzw48ws4','ck20esjpxcp9y0v5h51m','active',1798587644122627,NULL);
INSERT INTO "memberships" VALUES('g6kmmckgq9d1cdvmx8v0','1jkzx4n3yf42ypfns4sg','finished',1798587641134421,'lost');
INSERT INTO "memberships" VALUES('g6kmmckgq9d1cdvmx8v0','mdcn66tj8y1ga71vb471','finished',1798587641134421,'won');
INSERT INTO "memberships" VALUES('gqw0e3b4nft7yqfreeg5','1jkzx4n3yf42ypfns4sg','finished',1798587641405241,'lost');
INSERT INTO "memberships" VALUES('gqw0e3b4nft7yqfreeg5','mdcn66tj8y1ga71vb471','finished',1798587641405241,'won');
INSERT INTO "memberships" VALUES('h8d3hjxmzzb2c5mc3cxp','41s6r5az08by45wjxe3n','waiting',1798587641599271,NULL);
INSERT INTO "memberships" VALUES('jary3gknj3zv7md1bkkv','1jkzx4n3yf42ypfns4sg','finished',1798587641237064,'lost');
INSERT INTO "memberships" VALUES('jary3gknj3zv7md1bkkv','mdcn66tj8y1ga71vb471','finished',1798587641237064,'won');
INSERT INTO "memberships" VALUES('jb6xxk45sde85g36dwb8','601g2vfwrtj6z2fdygbs','active',1798587635503071,NULL);
INSERT INTO "memberships" VALUES('jb6xxk45sde85g36dwb8','ck20esjpxcp9y0v5h51m','active',1798587635503071,NULL);
INSERT INTO "memberships" VALUES('jb6xxk45sde85g36dwb8','r0fxczg40avy83rkvg57','active',1798587635503071,NULL);
INSERT INTO "memberships" VALUES('m1y8r6x3sv96dhv64drn','41s6r5az08by45wjxe3n','waiting',1798587641593316,NULL);
INSERT INTO "memberships" VALUES('mx1ctdrpza35rbvyzye9','1jkzx4n3yf42ypfns4sg','finished',1798587641169940,'lost');
INSERT INTO "memberships" VALUES('mx1ctdrpza35rbvyzye9','mdcn66tj8y1ga71vb471','finished',1798587641169940,'won');
INSERT INTO "memberships" VALUES('mx8z53c9m13e0hjm2s3r','d8h9vf09z77v7eqaswhb','active',1798587640396342,NULL);
INSERT INTO "memberships" VALUES('mx8z53c9m13e0hjm2s3r','yxj78csde5mrzb0q90q0','active',1798587640396342,NULL);
INSERT INTO "memberships" VALUES('mz4k8dnwmkr4rf0jrt2x','1jkzx4n3yf42ypfns4sg','aborted',1798587641488295,NULL);
INSERT INTO "memberships" VALUES('mz4k8dnwmkr4rf0jrt2x','mdcn66tj8y1ga71vb471','aborted',1798587641488295,NULL);
INSERT INTO "memberships" VALUES('mzw0kkf8ewxdfsza9gfw','601g2vfwrtj6z2fdygbs','active',1798587644109153,NULL);
INSERT INTO "memberships" VALUES('nahnbb9dt56nb0002v4j','9p18prg6xe13sannr2x6','finished',1798587640143849,'won');
INSERT INTO "memberships" VALUES('nahnbb9dt56nb0002v4j','qnaw73n1784z7pr24nrn','finished',1798587640143849,'lost');
INSERT INTO "memberships" VALUES('nb8cjmvzfpdpsbbmzvhf','1jkzx4n3yf42ypfns4sg','finished',1798587640933936,'lost');
INSERT INTO "memberships" VALUES('nb8cjmvzfpdpsbbmzvhf','mdcn66tj8y1ga71vb471','finished',1798587640933936,'won');
INSERT INTO "memberships" VALUES('ns7qwwzvr7cacnvpyn99','9p18prg6xe13sannr2x6','finished',1798587640627754,'won');
INSERT INTO "memberships" VALUES('ns7qwwzvr7cacnvpyn99','qnaw73n1784z7pr24nrn','finished',1798587640627754,'lost');
INSERT INTO "memberships" VALUES('q1762bsggncva57czap0','601g2vfwrtj6z2fdygbs','active',1798587635340145,NULL);
INSERT INTO "memberships" VALUES('q1762bsggncva57czap0','r0fxczg40avy83rkvg57','active',1798587635340145,NULL);
INSERT INTO "memberships" VALUES('q2tmv1hw0zrqzzt1a15m','1jkzx4n3yf42ypfns4sg','active',1798587641507143,NULL);
INSERT INTO "memberships" VALUES('q2tmv1hw0zrqzzt1a15m','mdcn66tj8y1ga71vb471','active',1798587641507143,NULL);
INSERT INTO "memberships" VALUES('q9rvat2x0w49xf69jk95','601g2vfwrtj6z2fdygbs','active',1798587639329690,NULL);
INSERT INTO "memberships" VALUES('q9rvat2x0w49xf69jk95','ck20esjpxcp9y0v5h51m','active',1798587639329690,NULL);
INSERT INTO "memberships" VALUES('qfmt3g3p5vhnnkw90cvh','qnaw73n1784z7pr24nrn','finished',1798587640005582,'lost');
INSERT INTO "memberships" VALUES('qfmt3g3p5vhnnkw90cvh','yxj78csde5mrzb0q90q0','finished',1798587640005582,'won');
INSERT INTO "memberships" VALUES('qhj4m81fw4gpnz0dfe1c','1jkzx4n3yf42ypfns4sg','finished',1798587641301031,'lost');
INSERT INTO "memberships" VALUES('qhj4m81fw4gpnz0dfe1c','mdcn66tj8y1ga71vb471','finished',1798587641301031,'won');
INSERT INTO "memberships" VALUES('qk252230x4y5v8v3sqyr','qghf8mgsav4jsnapbmn1','aborted',1798587640235012,NULL);
INSERT INTO "memberships" VALUES('qk252230x4y5v8v3sqyr','qnaw73n1784z7pr24nrn','aborted',1798587640235012,NULL);
INSERT INTO "memberships" VALUES('qmw3wtcjjjwdftqezajm','1jkzx4n3yf42ypfns4sg','finished',1798587640827577,'lost');
INSERT INTO "memberships" VALUES('qmw3wtcjjjwdftqezajm','mdcn66tj8y1ga71vb471','finished',1798587640827577,'won');
INSERT INTO "memberships" VALUES('qvhdjkpsa1jyccn0cm8r','qghf8mgsav4jsnapbmn1','aborted',1798587640303666,NULL);
INSERT INTO "memberships" VALUES('qvhdjkpsa1jyccn0cm8r','yxj78csde5mrzb0q90q0','aborted',1798587640303666,NULL);
INSERT INTO "memberships" VALUES('r4h7vm5yw10kxmrt83c6','601g2vfwrtj6z2fdygbs','active',1798587635611139,NULL);
INSERT INTO "memberships" VALUES('r4h7vm5yw10kxmrt83c6','r0fxczg40avy83rkvg57','active',1798587635611139,NULL);
INSERT INTO "memberships" VALUES('rp4fedar7v20z5tx1nze','qghf8mgsav4jsnapbmn1','finished',1798587639984434,'won');
INSERT INTO "memberships" VALUES('rp4fedar7v20z5tx1nze','yxj78csde5mrzb0q90q0','finished',1798587639984434,'lost');
INSERT INTO "memberships" VALUES('s4e9k47vh4g5j4wat6qb','km1j27g9ddnbjdv7w77h','waiting',1798587641604504,NULL);
INSERT INTO "memberships" VALUES('sjz5h4yqj5r9at4bx20f','601g2vfwrtj6z2fdygbs','waiting',1798587637161642,NULL);
INSERT INTO "memberships" VALUES('sjz5h4yqj5r9at4bx20f','r0fxczg40avy83rkvg57','waiting',1798587637161642,NULL);
INSERT INTO "memberships" VALUES('tdae2pfbxv6yq7hny0x9','601g2vfwrtj6z2fdygbs','active',1798587635377840,NULL);
INSERT INTO "memberships" VALUES('tdae2pfbxv6yq7hny0x9','r0fxczg40avy83rkvg57','active',1798587635377840,NULL);
INSERT INTO "memberships" VALUES('v907kw9vwb29d15wpwng','qghf8mgsav4jsnapbmn1','active',1798587640397309,NULL);
INSERT INTO "memberships" VALUES('v907kw9vwb29d15wpwng','qnaw73n1784z7pr24nrn','active',1798587640397309,NULL);
INSERT INTO "memberships" VALUES('wrm36hgbqeb5cjc4hm26','9p18prg6xe13sannr2x6','finished',1798587640021292,'lost');
INSERT INTO "memberships" VALUES('wrm36hgbqeb5cjc4hm26','qghf8mgsav4jsnapbmn1','finished',1798587640021292,'won');
INSERT INTO "memberships" VALUES('y3v14jsh43xcfyceptjg','1jkzx4n3yf42ypfns4sg','finished',1798587641367771,'lost');
INSERT INTO "memberships" VALUES('y3v14jsh43xcfyceptjg','mdcn66tj8y1ga71vb471','finished',1798587641367771,'won');
INSERT INTO "memberships" VALUES('yqydnwjq3323rfg8sc0h','9p18prg6xe13sannr2x6','active',1798587640467101,NULL);
INSERT INTO "memberships" VALUES('yqydnwjq3323rfg8sc0h','qghf8mgsav4jsnapbmn1','active',1798587640467101,NULL);
INSERT INTO "memberships" VALUES('z4c91pxq3nmghwrtv5gg','1jkzx4n3yf42ypfns4sg','finished',1798587641092162,'lost');
INSERT INTO "memberships" VALUES('z4c91pxq3nmghwrtv5gg','mdcn66tj8y1ga71vb471','finished',1798587641092162,'won');
CREATE TABLE notices (
	id INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_notices PRIMARY KEY (id)
);
CREATE TABLE open_tables (
	game_id TEXT NOT NULL, 
	terms TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	host_id TEXT NOT NULL, 
	offered_until BIGINT, 
	has_bot BOOLEAN NOT NULL, 
	takes_bots BOOLEAN NOT NULL, 
	is_paired BOOLEAN NOT NULL, 
	CONSTRAINT pk_open_tables PRIMARY KEY (game_id), 
	CONSTRAINT fk_open_tables_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "open_tables" VALUES('h8d3hjxmzzb2c5mc3cxp','18bb4e53bb96d8f7',1798587641599271,'41s6r5az08by45wjxe3n',NULL,0,0,1);
INSERT INTO "open_tables" VALUES('m1y8r6x3sv96dhv64drn','3dc93a84d9b8ba9a',1798587641593316,'41s6r5az08by45wjxe3n',NULL,0,0,1);
INSERT INTO "open_tables" VALUES('s4e9k47vh4g5j4wat6qb','6842510bf266ddce',1798587641604504,'km1j27g9ddnbjdv7w77h',NULL,0,0,0);
CREATE TABLE outages (
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	CONSTRAINT pk_outages PRIMARY KEY (ended_at)
)
 WITHOUT ROWID

;
INSERT INTO "outages" VALUES(1798587637292873,0);
CREATE TABLE pairing_locks (
	id INTEGER NOT NULL, 
	CONSTRAINT pk_pairing_locks PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "pairing_locks" VALUES(26);
INSERT INTO "pairing_locks" VALUES(55);
INSERT INTO "pairing_locks" VALUES(57);
CREATE TABLE push_key (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	public TEXT NOT NULL, 
	CONSTRAINT pk_push_key PRIMARY KEY (id)
)
 WITHOUT ROWID

;
CREATE TABLE rating_changes (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	account_id TEXT, 
	number INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	mu_before BIGINT NOT NULL, 
	sigma_before BIGINT NOT NULL, 
	mu BIGINT NOT NULL, 
	sigma BIGINT NOT NULL, 
	CONSTRAINT pk_rating_changes PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_rating_changes_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT fk_rating_changes_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "rating_changes" VALUES('0jeqjmy8p1mttx50fv5h',0,'mdcn66tj8y1ga71vb471',13,1798587641231729,1735034,125476,1743049,124511);
INSERT INTO "rating_changes" VALUES('0jeqjmy8p1mttx50fv5h',1,'1jkzx4n3yf42ypfns4sg',13,1798587641231729,1264966,125476,1256951,124511);
INSERT INTO "rating_changes" VALUES('15mxvdeptgatv0rhjrbe',0,'mdcn66tj8y1ga71vb471',17,1798587641361333,1763744,122027,1769748,121311);
INSERT INTO "rating_changes" VALUES('15mxvdeptgatv0rhjrbe',1,'1jkzx4n3yf42ypfns4sg',17,1798587641361333,1236256,122027,1230252,121311);
INSERT INTO "rating_changes" VALUES('1mpkbwy9bgxg18j6zgzk',0,'mdcn66tj8y1ga71vb471',2,1798587640821358,1542778,146511,1577435,143281);
INSERT INTO "rating_changes" VALUES('1mpkbwy9bgxg18j6zgzk',1,'1jkzx4n3yf42ypfns4sg',2,1798587640821358,1457222,146511,1422565,143281);
INSERT INTO "rating_changes" VALUES('2aq1advczjpvcw309apv',0,'mdcn66tj8y1ga71vb471',5,1798587640927346,1629397,137852,1649338,135617);
INSERT INTO "rating_changes" VALUES('2aq1advczjpvcw309apv',1,'1jkzx4n3yf42ypfns4sg',5,1798587640927346,1370603,137852,1350662,135617);
INSERT INTO "rating_changes" VALUES('897n85bz0a6wk4jcywc8',0,'mdcn66tj8y1ga71vb471',1,1798587640776704,1500000,150000,1542778,146511);
INSERT INTO "rating_changes" VALUES('897n85bz0a6wk4jcywc8',1,'1jkzx4n3yf42ypfns4sg',1,1798587640776704,1500000,150000,1457222,146511);
INSERT INTO "rating_changes" VALUES('9b1gvgjeaece7mwtzftb',0,'mdcn66tj8y1ga71vb471',8,1798587641046264,1681371,131899,1694515,130341);
INSERT INTO "rating_changes" VALUES('9b1gvgjeaece7mwtzftb',1,'1jkzx4n3yf42ypfns4sg',8,1798587641046264,1318629,131899,1305485,130341);
INSERT INTO "rating_changes" VALUES('9fypb5p3n19ep10ah680',0,'mdcn66tj8y1ga71vb471',15,1798587641295248,1750455,123620,1757331,122795);
INSERT INTO "rating_changes" VALUES('9fypb5p3n19ep10ah680',1,'1jkzx4n3yf42ypfns4sg',15,1798587641295248,1249545,123620,1242669,122795);
INSERT INTO "rating_changes" VALUES('a34a2pq77fr9fan9amas',0,'mdcn66tj8y1ga71vb471',20,1798587641480920,1780706,120012,1785733,119420);
INSERT INTO "rating_changes" VALUES('a34a2pq77fr9fan9amas',1,'1jkzx4n3yf42ypfns4sg',20,1798587641480920,1219294,120012,1214267,119420);
INSERT INTO "rating_changes" VALUES('a4hzm0tftfs5xs0h838x',0,'mdcn66tj8y1ga71vb471',9,1798587641085240,1694515,130341,1706227,128942);
INSERT INTO "rating_changes" VALUES('a4hzm0tftfs5xs0h838x',1,'1jkzx4n3yf42ypfns4sg',9,1798587641085240,1305485,130341,1293773,128942);
INSERT INTO "rating_changes" VALUES('akqknr9b7bmz5dfapwd4',0,'mdcn66tj8y1ga71vb471',4,1798587640891373,1605807,140395,1629397,137852);
INSERT INTO "rating_changes" VALUES('akqknr9b7bmz5dfapwd4',1,'1jkzx4n3yf42ypfns4sg',4,1798587640891373,1394193,140395,1370603,137852);
INSERT INTO "rating_changes" VALUES('dc2dtpj3gtyzw6zqh9vq',0,'mdcn66tj8y1ga71vb471',7,1798587641006709,1666461,133646,1681371,131899);
INSERT INTO "rating_changes" VALUES('dc2dtpj3gtyzw6zqh9vq',1,'1jkzx4n3yf42ypfns4sg',7,1798587641006709,1333539,133646,1318629,131899);
INSERT INTO "rating_changes" VALUES('g6kmmckgq9d1cdvmx8v0',0,'mdcn66tj8y1ga71vb471',11,1798587641163818,1716761,127677,1726312,126527);
INSERT INTO "rating_changes" VALUES('g6kmmckgq9d1cdvmx8v0',1,'1jkzx4n3yf42ypfns4sg',11,1798587641163818,1283239,127677,1273688,126527);
INSERT INTO "rating_changes" VALUES('gqw0e3b4nft7yqfreeg5',0,'mdcn66tj8y1ga71vb471',19,1798587641438744,1775389,120641,1780706,120012);
INSERT INTO "rating_changes" VALUES('gqw0e3b4nft7yqfreeg5',1,'1jkzx4n3yf42ypfns4sg',19,1798587641438744,1224611,120641,1219294,120012);
INSERT INTO "rating_changes" VALUES('jary3gknj3zv7md1bkkv',0,'mdcn66tj8y1ga71vb471',14,1798587641265585,1743049,124511,1750455,123620);
INSERT INTO "rating_changes" VALUES('jary3gknj3zv7md1bkkv',1,'1jkzx4n3yf42ypfns4sg',14,1798587641265585,1256951,124511,1249545,123620);
INSERT INTO "rating_changes" VALUES('mx1ctdrpza35rbvyzye9',0,'mdcn66tj8y1ga71vb471',12,1798587641200739,1726312,126527,1735034,125476);
INSERT INTO "rating_changes" VALUES('mx1ctdrpza35rbvyzye9',1,'1jkzx4n3yf42ypfns4sg',12,1798587641200739,1273688,126527,1264966,125476);
INSERT INTO "rating_changes" VALUES('nb8cjmvzfpdpsbbmzvhf',0,'mdcn66tj8y1ga71vb471',6,1798587640969264,1649338,135617,1666461,133646);
INSERT INTO "rating_changes" VALUES('nb8cjmvzfpdpsbbmzvhf',1,'1jkzx4n3yf42ypfns4sg',6,1798587640969264,1350662,135617,1333539,133646);
INSERT INTO "rating_changes" VALUES('qhj4m81fw4gpnz0dfe1c',0,'mdcn66tj8y1ga71vb471',16,1798587641329798,1757331,122795,1763744,122027);
INSERT INTO "rating_changes" VALUES('qhj4m81fw4gpnz0dfe1c',1,'1jkzx4n3yf42ypfns4sg',16,1798587641329798,1242669,122795,1236256,122027);
INSERT INTO "rating_changes" VALUES('qmw3wtcjjjwdftqezajm',0,'mdcn66tj8y1ga71vb471',3,1798587640853177,1577435,143281,1605807,140395);
INSERT INTO "rating_changes" VALUES('qmw3wtcjjjwdftqezajm',1,'1jkzx4n3yf42ypfns4sg',3,1798587640853177,1422565,143281,1394193,140395);
INSERT INTO "rating_changes" VALUES('y3v14jsh43xcfyceptjg',0,'mdcn66tj8y1ga71vb471',18,1798587641398805,1769748,121311,1775389,120641);
INSERT INTO "rating_changes" VALUES('y3v14jsh43xcfyceptjg',1,'1jkzx4n3yf42ypfns4sg',18,1798587641398805,1230252,121311,1224611,120641);
INSERT INTO "rating_changes" VALUES('z4c91pxq3nmghwrtv5gg',0,'mdcn66tj8y1ga71vb471',10,1798587641127336,1706227,128942,1716761,127677);
INSERT INTO "rating_changes" VALUES('z4c91pxq3nmghwrtv5gg',1,'1jkzx4n3yf42ypfns4sg',10,1798587641127336,1293773,128942,1283239,127677);
CREATE TABLE ratings (
	account_id TEXT NOT NULL, 
	mu BIGINT NOT NULL, 
	sigma BIGINT NOT NULL, 
	games INTEGER NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (account_id), 
	CONSTRAINT fk_ratings_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "ratings" VALUES('1jkzx4n3yf42ypfns4sg',1214267,119420,20,0);
INSERT INTO "ratings" VALUES('mdcn66tj8y1ga71vb471',1785733,119420,20,1);
CREATE TABLE refused_words (
	skeleton TEXT NOT NULL, 
	word TEXT NOT NULL, 
	CONSTRAINT pk_refused_words PRIMARY KEY (skeleton)
)
 WITHOUT ROWID

;
CREATE TABLE removals (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	CONSTRAINT pk_removals PRIMARY KEY (game_id, account_id), 
	CONSTRAINT fk_removals_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT fk_removals_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
CREATE TABLE reports (
	account_id TEXT NOT NULL, 
	about TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	name TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_reports PRIMARY KEY (account_id, about), 
	CONSTRAINT fk_reports_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
CREATE TABLE restores (
	restored_at BIGINT NOT NULL, 
	CONSTRAINT pk_restores PRIMARY KEY (restored_at)
)
 WITHOUT ROWID

;
CREATE TABLE scores (
	account_id TEXT NOT NULL, 
	played_at BIGINT NOT NULL, 
	other_id TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	won INTEGER NOT NULL, 
	lost INTEGER NOT NULL, 
	replaced_at BIGINT, 
	CONSTRAINT pk_scores PRIMARY KEY (account_id, played_at, other_id), 
	CONSTRAINT fk_scores_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587640790746,'mdcn66tj8y1ga71vb471',1,0,1,1798587640822775);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587640822775,'mdcn66tj8y1ga71vb471',2,0,2,1798587640854654);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587640854654,'mdcn66tj8y1ga71vb471',3,0,3,1798587640892378);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587640892378,'mdcn66tj8y1ga71vb471',4,0,4,1798587640928499);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587640928499,'mdcn66tj8y1ga71vb471',5,0,5,1798587640970615);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587640970615,'mdcn66tj8y1ga71vb471',6,0,6,1798587641008180);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587641008180,'mdcn66tj8y1ga71vb471',7,0,7,1798587641047876);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587641047876,'mdcn66tj8y1ga71vb471',8,0,8,1798587641086596);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587641086596,'mdcn66tj8y1ga71vb471',9,0,9,1798587641128884);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587641128884,'mdcn66tj8y1ga71vb471',10,0,10,1798587641165235);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587641165235,'mdcn66tj8y1ga71vb471',11,0,11,1798587641201739);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587641201739,'mdcn66tj8y1ga71vb471',12,0,12,1798587641232709);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587641232709,'mdcn66tj8y1ga71vb471',13,0,13,1798587641266634);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587641266634,'mdcn66tj8y1ga71vb471',14,0,14,1798587641296601);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587641296601,'mdcn66tj8y1ga71vb471',15,0,15,1798587641330800);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587641330800,'mdcn66tj8y1ga71vb471',16,0,16,1798587641362882);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587641362882,'mdcn66tj8y1ga71vb471',17,0,17,1798587641400386);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587641400386,'mdcn66tj8y1ga71vb471',18,0,18,1798587641440285);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587641440285,'mdcn66tj8y1ga71vb471',19,0,19,1798587641482577);
INSERT INTO "scores" VALUES('1jkzx4n3yf42ypfns4sg',1798587641482577,'mdcn66tj8y1ga71vb471',20,0,20,NULL);
INSERT INTO "scores" VALUES('41s6r5az08by45wjxe3n',1798587641578810,'km1j27g9ddnbjdv7w77h',1,1,0,NULL);
INSERT INTO "scores" VALUES('601g2vfwrtj6z2fdygbs',1798587637153470,'r0fxczg40avy83rkvg57',1,1,0,NULL);
INSERT INTO "scores" VALUES('9p18prg6xe13sannr2x6',1798587640201408,'qghf8mgsav4jsnapbmn1',1,0,1,1798587640295217);
INSERT INTO "scores" VALUES('9p18prg6xe13sannr2x6',1798587640295217,'qghf8mgsav4jsnapbmn1',2,0,2,1798587640361797);
INSERT INTO "scores" VALUES('9p18prg6xe13sannr2x6',1798587640361797,'qghf8mgsav4jsnapbmn1',3,0,3,NULL);
INSERT INTO "scores" VALUES('9p18prg6xe13sannr2x6',1798587640537042,'qnaw73n1784z7pr24nrn',1,1,0,1798587640691018);
INSERT INTO "scores" VALUES('9p18prg6xe13sannr2x6',1798587640623208,'yxj78csde5mrzb0q90q0',1,0,1,NULL);
INSERT INTO "scores" VALUES('9p18prg6xe13sannr2x6',1798587640691018,'qnaw73n1784z7pr24nrn',2,2,0,NULL);
INSERT INTO "scores" VALUES('d8h9vf09z77v7eqaswhb',1798587640114874,'qnaw73n1784z7pr24nrn',1,0,1,1798587640387105);
INSERT INTO "scores" VALUES('d8h9vf09z77v7eqaswhb',1798587640387105,'qnaw73n1784z7pr24nrn',2,0,2,NULL);
INSERT INTO "scores" VALUES('d8h9vf09z77v7eqaswhb',1798587640559166,'qghf8mgsav4jsnapbmn1',1,0,1,NULL);
INSERT INTO "scores" VALUES('km1j27g9ddnbjdv7w77h',1798587641578810,'41s6r5az08by45wjxe3n',1,0,1,NULL);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587640790746,'1jkzx4n3yf42ypfns4sg',1,1,0,1798587640822775);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587640822775,'1jkzx4n3yf42ypfns4sg',2,2,0,1798587640854654);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587640854654,'1jkzx4n3yf42ypfns4sg',3,3,0,1798587640892378);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587640892378,'1jkzx4n3yf42ypfns4sg',4,4,0,1798587640928499);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587640928499,'1jkzx4n3yf42ypfns4sg',5,5,0,1798587640970615);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587640970615,'1jkzx4n3yf42ypfns4sg',6,6,0,1798587641008180);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587641008180,'1jkzx4n3yf42ypfns4sg',7,7,0,1798587641047876);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587641047876,'1jkzx4n3yf42ypfns4sg',8,8,0,1798587641086596);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587641086596,'1jkzx4n3yf42ypfns4sg',9,9,0,1798587641128884);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587641128884,'1jkzx4n3yf42ypfns4sg',10,10,0,1798587641165235);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587641165235,'1jkzx4n3yf42ypfns4sg',11,11,0,1798587641201739);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587641201739,'1jkzx4n3yf42ypfns4sg',12,12,0,1798587641232709);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587641232709,'1jkzx4n3yf42ypfns4sg',13,13,0,1798587641266634);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587641266634,'1jkzx4n3yf42ypfns4sg',14,14,0,1798587641296601);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587641296601,'1jkzx4n3yf42ypfns4sg',15,15,0,1798587641330800);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587641330800,'1jkzx4n3yf42ypfns4sg',16,16,0,1798587641362882);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587641362882,'1jkzx4n3yf42ypfns4sg',17,17,0,1798587641400386);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587641400386,'1jkzx4n3yf42ypfns4sg',18,18,0,1798587641440285);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587641440285,'1jkzx4n3yf42ypfns4sg',19,19,0,1798587641482577);
INSERT INTO "scores" VALUES('mdcn66tj8y1ga71vb471',1798587641482577,'1jkzx4n3yf42ypfns4sg',20,20,0,NULL);
INSERT INTO "scores" VALUES('qghf8mgsav4jsnapbmn1',1798587640135019,'yxj78csde5mrzb0q90q0',1,1,0,1798587640460255);
INSERT INTO "scores" VALUES('qghf8mgsav4jsnapbmn1',1798587640201408,'9p18prg6xe13sannr2x6',1,1,0,1798587640295217);
INSERT INTO "scores" VALUES('qghf8mgsav4jsnapbmn1',1798587640295217,'9p18prg6xe13sannr2x6',2,2,0,1798587640361797);
INSERT INTO "scores" VALUES('qghf8mgsav4jsnapbmn1',1798587640361797,'9p18prg6xe13sannr2x6',3,3,0,NULL);
INSERT INTO "scores" VALUES('qghf8mgsav4jsnapbmn1',1798587640460255,'yxj78csde5mrzb0q90q0',2,2,0,NULL);
INSERT INTO "scores" VALUES('qghf8mgsav4jsnapbmn1',1798587640559166,'d8h9vf09z77v7eqaswhb',1,1,0,NULL);
INSERT INTO "scores" VALUES('qnaw73n1784z7pr24nrn',1798587640114874,'d8h9vf09z77v7eqaswhb',1,1,0,1798587640387105);
INSERT INTO "scores" VALUES('qnaw73n1784z7pr24nrn',1798587640227611,'yxj78csde5mrzb0q90q0',1,0,1,NULL);
INSERT INTO "scores" VALUES('qnaw73n1784z7pr24nrn',1798587640387105,'d8h9vf09z77v7eqaswhb',2,2,0,NULL);
INSERT INTO "scores" VALUES('qnaw73n1784z7pr24nrn',1798587640537042,'9p18prg6xe13sannr2x6',1,0,1,1798587640691018);
INSERT INTO "scores" VALUES('qnaw73n1784z7pr24nrn',1798587640691018,'9p18prg6xe13sannr2x6',2,0,2,NULL);
INSERT INTO "scores" VALUES('r0fxczg40avy83rkvg57',1798587637153470,'601g2vfwrtj6z2fdygbs',1,0,1,NULL);
INSERT INTO "scores" VALUES('yxj78csde5mrzb0q90q0',1798587640135019,'qghf8mgsav4jsnapbmn1',1,0,1,1798587640460255);
INSERT INTO "scores" VALUES('yxj78csde5mrzb0q90q0',1798587640227611,'qnaw73n1784z7pr24nrn',1,1,0,NULL);
INSERT INTO "scores" VALUES('yxj78csde5mrzb0q90q0',1798587640460255,'qghf8mgsav4jsnapbmn1',2,0,2,NULL);
INSERT INTO "scores" VALUES('yxj78csde5mrzb0q90q0',1798587640623208,'9p18prg6xe13sannr2x6',1,1,0,NULL);
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	account_id TEXT, 
	name TEXT, 
	seen_mole BOOLEAN NOT NULL, 
	age INTEGER, 
	entropy TEXT NOT NULL, invited_id TEXT, vacation_used BIGINT DEFAULT '0' NOT NULL, vacation_until BIGINT, rating_change INTEGER, declined_id TEXT, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_seats_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES('053e19r8x4fsy7nn313g',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('053e19r8x4fsy7nn313g',1,'r0fxczg40avy83rkvg57',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('053e19r8x4fsy7nn313g',2,NULL,NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('0dbpv1hhp5dt3zr2w767',0,'yxj78csde5mrzb0q90q0',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('0dbpv1hhp5dt3zr2w767',1,'qghf8mgsav4jsnapbmn1',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('0hsb8zf02r8z03a4recn',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('0hsb8zf02r8z03a4recn',1,'r0fxczg40avy83rkvg57',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('0jeqjmy8p1mttx50fv5h',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,8,NULL);
INSERT INTO "seats" VALUES('0jeqjmy8p1mttx50fv5h',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-8,NULL);
INSERT INTO "seats" VALUES('15mxvdeptgatv0rhjrbe',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,6,NULL);
INSERT INTO "seats" VALUES('15mxvdeptgatv0rhjrbe',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-6,NULL);
INSERT INTO "seats" VALUES('1eyy9p0a85zxtr15w0rh',0,'601g2vfwrtj6z2fdygbs','Zoë',0,7,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('1eyy9p0a85zxtr15w0rh',1,NULL,NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('1mpkbwy9bgxg18j6zgzk',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,34,NULL);
INSERT INTO "seats" VALUES('1mpkbwy9bgxg18j6zgzk',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-34,NULL);
INSERT INTO "seats" VALUES('2aq1advczjpvcw309apv',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,20,NULL);
INSERT INTO "seats" VALUES('2aq1advczjpvcw309apv',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-20,NULL);
INSERT INTO "seats" VALUES('3js01k7b1q2ja6czmqnj',0,'qghf8mgsav4jsnapbmn1',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('3js01k7b1q2ja6czmqnj',1,'yxj78csde5mrzb0q90q0',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('3xhzanvxen4jksbezev3',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('3xhzanvxen4jksbezev3',1,'r0fxczg40avy83rkvg57',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('610mwzy4d4whppqyvpsf',0,NULL,'Ada',0,NULL,'','601g2vfwrtj6z2fdygbs',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('610mwzy4d4whppqyvpsf',1,'r0fxczg40avy83rkvg57',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('63sh2vbsj4r0fn8n8fgt',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('63sh2vbsj4r0fn8n8fgt',1,'r0fxczg40avy83rkvg57',NULL,0,NULL,'',NULL,1209599997684,1799797239417285,NULL,NULL);
INSERT INTO "seats" VALUES('6hwshg39c4j00pb2436j',0,'d8h9vf09z77v7eqaswhb',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('6hwshg39c4j00pb2436j',1,'qnaw73n1784z7pr24nrn',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('6s6ad8wrqww6cj6qrycf',0,'9p18prg6xe13sannr2x6',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('6s6ad8wrqww6cj6qrycf',1,'yxj78csde5mrzb0q90q0',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('7y8e90s4rmb1s0ggg3x7',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('7y8e90s4rmb1s0ggg3x7',1,NULL,NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('7ydzqn34nkesp2q4made',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('7ydzqn34nkesp2q4made',1,'r0fxczg40avy83rkvg57',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('897n85bz0a6wk4jcywc8',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,43,NULL);
INSERT INTO "seats" VALUES('897n85bz0a6wk4jcywc8',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-43,NULL);
INSERT INTO "seats" VALUES('9b1gvgjeaece7mwtzftb',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,14,NULL);
INSERT INTO "seats" VALUES('9b1gvgjeaece7mwtzftb',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-14,NULL);
INSERT INTO "seats" VALUES('9d1h6wgthb0v7ez5cn6n',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9d1h6wgthb0v7ez5cn6n',1,'r0fxczg40avy83rkvg57',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9fypb5p3n19ep10ah680',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,7,NULL);
INSERT INTO "seats" VALUES('9fypb5p3n19ep10ah680',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-7,NULL);
INSERT INTO "seats" VALUES('9h7vm01vp3vx418b8fgy',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9h7vm01vp3vx418b8fgy',1,'r0fxczg40avy83rkvg57',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9r6967ggvr443afek8nb',0,'qghf8mgsav4jsnapbmn1',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9r6967ggvr443afek8nb',1,'9p18prg6xe13sannr2x6',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9zs6zswkqhc95g36gxz7',0,'qghf8mgsav4jsnapbmn1',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9zs6zswkqhc95g36gxz7',1,'d8h9vf09z77v7eqaswhb',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('a0dech1tjb2m5xrn0ebs',0,'41s6r5az08by45wjxe3n',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('a0dech1tjb2m5xrn0ebs',1,NULL,'Hal',0,NULL,'','km1j27g9ddnbjdv7w77h',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('a34a2pq77fr9fan9amas',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,5,NULL);
INSERT INTO "seats" VALUES('a34a2pq77fr9fan9amas',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-5,NULL);
INSERT INTO "seats" VALUES('a4hzm0tftfs5xs0h838x',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,11,NULL);
INSERT INTO "seats" VALUES('a4hzm0tftfs5xs0h838x',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-11,NULL);
INSERT INTO "seats" VALUES('akqknr9b7bmz5dfapwd4',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,23,NULL);
INSERT INTO "seats" VALUES('akqknr9b7bmz5dfapwd4',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-23,NULL);
INSERT INTO "seats" VALUES('b07gsm46g0g3506fzcqa',0,'41s6r5az08by45wjxe3n',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('b07gsm46g0g3506fzcqa',1,'km1j27g9ddnbjdv7w77h',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('cr27bszfj2b85g8e4vqb',0,'qghf8mgsav4jsnapbmn1',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('cr27bszfj2b85g8e4vqb',1,'9p18prg6xe13sannr2x6',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('dc2dtpj3gtyzw6zqh9vq',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,15,NULL);
INSERT INTO "seats" VALUES('dc2dtpj3gtyzw6zqh9vq',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-15,NULL);
INSERT INTO "seats" VALUES('dffkvf31pcqt89qeazbz',0,'d8h9vf09z77v7eqaswhb',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('dffkvf31pcqt89qeazbz',1,'qnaw73n1784z7pr24nrn',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('dw90eawnqsnvwwstr01h',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('dw90eawnqsnvwwstr01h',1,'r0fxczg40avy83rkvg57',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('ect68pn0c27fqzw48ws4',0,'ck20esjpxcp9y0v5h51m',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('ect68pn0c27fqzw48ws4',1,'ck20esjpxcp9y0v5h51m',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('g6kmmckgq9d1cdvmx8v0',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,9,NULL);
INSERT INTO "seats" VALUES('g6kmmckgq9d1cdvmx8v0',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-9,NULL);
INSERT INTO "seats" VALUES('gqw0e3b4nft7yqfreeg5',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,6,NULL);
INSERT INTO "seats" VALUES('gqw0e3b4nft7yqfreeg5',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-6,NULL);
INSERT INTO "seats" VALUES('h8d3hjxmzzb2c5mc3cxp',0,'41s6r5az08by45wjxe3n',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('h8d3hjxmzzb2c5mc3cxp',1,NULL,NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('jary3gknj3zv7md1bkkv',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,7,NULL);
INSERT INTO "seats" VALUES('jary3gknj3zv7md1bkkv',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-7,NULL);
INSERT INTO "seats" VALUES('jb6xxk45sde85g36dwb8',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('jb6xxk45sde85g36dwb8',1,'r0fxczg40avy83rkvg57',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('jb6xxk45sde85g36dwb8',2,'ck20esjpxcp9y0v5h51m',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('m1y8r6x3sv96dhv64drn',0,'41s6r5az08by45wjxe3n',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('m1y8r6x3sv96dhv64drn',1,NULL,NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('m1y8r6x3sv96dhv64drn',2,NULL,NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('mx1ctdrpza35rbvyzye9',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,9,NULL);
INSERT INTO "seats" VALUES('mx1ctdrpza35rbvyzye9',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-9,NULL);
INSERT INTO "seats" VALUES('mx8z53c9m13e0hjm2s3r',0,'yxj78csde5mrzb0q90q0',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('mx8z53c9m13e0hjm2s3r',1,'d8h9vf09z77v7eqaswhb',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('mz4k8dnwmkr4rf0jrt2x',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('mz4k8dnwmkr4rf0jrt2x',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('mzw0kkf8ewxdfsza9gfw',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('mzw0kkf8ewxdfsza9gfw',1,NULL,NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('nahnbb9dt56nb0002v4j',0,'qnaw73n1784z7pr24nrn',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('nahnbb9dt56nb0002v4j',1,'9p18prg6xe13sannr2x6',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('nb8cjmvzfpdpsbbmzvhf',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,17,NULL);
INSERT INTO "seats" VALUES('nb8cjmvzfpdpsbbmzvhf',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-17,NULL);
INSERT INTO "seats" VALUES('ns7qwwzvr7cacnvpyn99',0,'qnaw73n1784z7pr24nrn',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('ns7qwwzvr7cacnvpyn99',1,'9p18prg6xe13sannr2x6',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('q1762bsggncva57czap0',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('q1762bsggncva57czap0',1,'r0fxczg40avy83rkvg57',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('q2tmv1hw0zrqzzt1a15m',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('q2tmv1hw0zrqzzt1a15m',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('q9rvat2x0w49xf69jk95',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('q9rvat2x0w49xf69jk95',1,'ck20esjpxcp9y0v5h51m',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('qfmt3g3p5vhnnkw90cvh',0,'qnaw73n1784z7pr24nrn',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('qfmt3g3p5vhnnkw90cvh',1,'yxj78csde5mrzb0q90q0',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('qhj4m81fw4gpnz0dfe1c',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,7,NULL);
INSERT INTO "seats" VALUES('qhj4m81fw4gpnz0dfe1c',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-7,NULL);
INSERT INTO "seats" VALUES('qk252230x4y5v8v3sqyr',0,'qghf8mgsav4jsnapbmn1',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('qk252230x4y5v8v3sqyr',1,'qnaw73n1784z7pr24nrn',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('qmw3wtcjjjwdftqezajm',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,29,NULL);
INSERT INTO "seats" VALUES('qmw3wtcjjjwdftqezajm',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-29,NULL);
INSERT INTO "seats" VALUES('qvhdjkpsa1jyccn0cm8r',0,'yxj78csde5mrzb0q90q0',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('qvhdjkpsa1jyccn0cm8r',1,'qghf8mgsav4jsnapbmn1',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('r4h7vm5yw10kxmrt83c6',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('r4h7vm5yw10kxmrt83c6',1,'r0fxczg40avy83rkvg57',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('rp4fedar7v20z5tx1nze',0,'yxj78csde5mrzb0q90q0',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('rp4fedar7v20z5tx1nze',1,'qghf8mgsav4jsnapbmn1',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('s4e9k47vh4g5j4wat6qb',0,'km1j27g9ddnbjdv7w77h',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('s4e9k47vh4g5j4wat6qb',1,NULL,NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('sjz5h4yqj5r9at4bx20f',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('sjz5h4yqj5r9at4bx20f',1,NULL,'Bo',0,NULL,'','r0fxczg40avy83rkvg57',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('tdae2pfbxv6yq7hny0x9',0,'601g2vfwrtj6z2fdygbs',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('tdae2pfbxv6yq7hny0x9',1,'r0fxczg40avy83rkvg57',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('v907kw9vwb29d15wpwng',0,'qnaw73n1784z7pr24nrn',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('v907kw9vwb29d15wpwng',1,'qghf8mgsav4jsnapbmn1',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('wrm36hgbqeb5cjc4hm26',0,'qghf8mgsav4jsnapbmn1',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('wrm36hgbqeb5cjc4hm26',1,'9p18prg6xe13sannr2x6',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('y3v14jsh43xcfyceptjg',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,5,NULL);
INSERT INTO "seats" VALUES('y3v14jsh43xcfyceptjg',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-5,NULL);
INSERT INTO "seats" VALUES('yqydnwjq3323rfg8sc0h',0,'9p18prg6xe13sannr2x6',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('yqydnwjq3323rfg8sc0h',1,'qghf8mgsav4jsnapbmn1',NULL,0,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('z4c91pxq3nmghwrtv5gg',0,'mdcn66tj8y1ga71vb471',NULL,0,NULL,'',NULL,0,NULL,11,NULL);
INSERT INTO "seats" VALUES('z4c91pxq3nmghwrtv5gg',1,'1jkzx4n3yf42ypfns4sg',NULL,0,NULL,'',NULL,0,NULL,-11,NULL);
CREATE TABLE shares (
	game_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	token_id TEXT, 
	CONSTRAINT pk_shares PRIMARY KEY (game_id, id), 
	CONSTRAINT fk_shares_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT fk_shares_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "shares" VALUES('a34a2pq77fr9fan9amas','d0y5rrs9vxj78y3njf2p','mdcn66tj8y1ga71vb471','d556072cafc7b454096af70ae8ce09255c3873c45fcc839ae3cf6798bd11ff23',1798587641609709,NULL);
CREATE TABLE snapshots (
	game_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_snapshots PRIMARY KEY (game_id, version), 
	CONSTRAINT fk_snapshots_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "snapshots" VALUES('7ydzqn34nkesp2q4made',100,'{"format":3,"commitment":"a96283f7e7bf51d9c7409bb112f4ec15448c82f57774a8838b2a35578c5c0e02","seats":[["human","red",1,null,0],["human","blue",2,null,0]],"version":100,"updated_at":"2026-12-29T23:40:36.441Z","status":"active","salt":",","draws":5,"stand_in":false,"state":{"starter":0,"players":[["g1",null,false,false],["c1",null,false,false]],"cards":{"b3":[null,30],"b1":["NEW",33],"e2":[null,33],"f1":["NESW",34],"b2":["NS",35]},"pile":[2,4,1,0,0],"turn":36,"seat":1,"phase":"act","die":3,"points":3,"drawn":null,"status":"active","end_reason":null}}');
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, name TEXT, scope TEXT DEFAULT 'account' NOT NULL, app TEXT, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('11d352e62d54368e8d7c8bf86eebf1cdb08e73e5c4eebe2d9457d131eb4c1d36','8077fxqb0cmmxpgesgh9','601g2vfwrtj6z2fdygbs',1798587644169807,'Script','read',NULL);
INSERT INTO "tokens" VALUES('25ae2ca4972e6328df3cb88ca5860cdba191bb62cf1a7783e58df41805290e9f','4ajzye14n6zkptea791h','29r38f4g210kt0e8b8cp',1798587639482020,NULL,'account',NULL);
INSERT INTO "tokens" VALUES('2acb5625205e43e19b6e97f40ee265ce520a1d5ca6c63d33d8cf7fc0c81ff71d','0v5tjvw8w6d0v32jcvny','41s6r5az08by45wjxe3n',1798587639490423,NULL,'account',NULL);
INSERT INTO "tokens" VALUES('2bcc0f0a2424042be3b1d92688a07f60b058c1a8c815fb74302f76f24f1a4116','960bn4x5czeaadnq6d98','km1j27g9ddnbjdv7w77h',1798587639492791,NULL,'account',NULL);
INSERT INTO "tokens" VALUES('368051b03ce34b6d8f7809c57d36a28d622e2556066cc7fe80227862a5c55d36','a1a4s5sz7e3nt18y793v','1jkzx4n3yf42ypfns4sg',1798587642127570,'https://moles.example.org','play','https://moles.example.org');
INSERT INTO "tokens" VALUES('7c44a409a06abe46b698a6965e1930895f8606859507f3ab1502b1131b448656','qxyaf2g2m7q57z2prjmc','r0fxczg40avy83rkvg57',1798587635220234,NULL,'account',NULL);
INSERT INTO "tokens" VALUES('92f6d108302e45669d8c3a1c74bdd3033098d8b0f0d0b88ad9a91becc8c7c3b1','7r7hy4j8aawrpv4sh77z','qnaw73n1784z7pr24nrn',1798587639570183,NULL,'account',NULL);
INSERT INTO "tokens" VALUES('a9ea46ed51b7533a760bee6f869621a92fcc7141459182fb81682ffbd3d3ec5f','avt8mfkw0gsbn91bpa4a','601g2vfwrtj6z2fdygbs',1798587634929940,NULL,'account',NULL);
INSERT INTO "tokens" VALUES('ad6a41d8943d8f9be8f31963b5e9c78a4b721e6fbb459745f3a5a8e06236357e','t46zqe34a2n5yhxvtt98','1jkzx4n3yf42ypfns4sg',1798587639487845,NULL,'account',NULL);
INSERT INTO "tokens" VALUES('b6042f92a93b165b0c353cf239295c3b2a6440fc37be9977c7cb42d50796c772','nq05w7v6rs22p40yncb9','mdcn66tj8y1ga71vb471',1798587639485037,NULL,'account',NULL);
INSERT INTO "tokens" VALUES('ba04eda8621601bf705d80d64a0c5b6db77423f3560e78215dab0bb9e41938ab','7e050en684k6mb8p7yrj','9p18prg6xe13sannr2x6',1798587639567232,NULL,'account',NULL);
INSERT INTO "tokens" VALUES('ccc5c91e010c7747240af7dd6789a94ba9fb9cf1e0983f8eef4ff6b23ba41e08','n3bqg0zt1r124bv09jkh','d8h9vf09z77v7eqaswhb',1798587639572883,NULL,'account',NULL);
INSERT INTO "tokens" VALUES('d7982cb39bb84788263bd1f7d679536e89737f3eadbc11de01d2315a865343ad','33s17nfzesxrs71a3yr2','qghf8mgsav4jsnapbmn1',1798587639544368,NULL,'account',NULL);
INSERT INTO "tokens" VALUES('da286aef87929eff75378be0ca14d3de20c9039170fd1e31fea76ea768081df3','fv31mbpqnp8av309e99a','ck20esjpxcp9y0v5h51m',1798587635223839,NULL,'account',NULL);
INSERT INTO "tokens" VALUES('dc07be0b04ee8d3e88a907aed8187683597f790542609683d01c40cbcd177f5c','8h5jabrm46gv04xe9q9n','yxj78csde5mrzb0q90q0',1798587639563842,NULL,'account',NULL);
CREATE TABLE tournament_pairings (
	tournament_id TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	board INTEGER NOT NULL, 
	first INTEGER NOT NULL, 
	second INTEGER, 
	game_id TEXT, 
	first_halves INTEGER, 
	second_halves INTEGER, 
	CONSTRAINT pk_tournament_pairings PRIMARY KEY (tournament_id, round, board), 
	CONSTRAINT fk_tournament_pairings_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_tournament_pairings_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	CONSTRAINT uq_tournament_pairings_game_id UNIQUE (game_id)
)
 WITHOUT ROWID

;
INSERT INTO "tournament_pairings" VALUES('03bbnkb350r15h7es902',1,1,0,2,'wrm36hgbqeb5cjc4hm26',2,0);
INSERT INTO "tournament_pairings" VALUES('03bbnkb350r15h7es902',1,2,1,NULL,NULL,2,0);
INSERT INTO "tournament_pairings" VALUES('03bbnkb350r15h7es902',2,1,1,0,'qvhdjkpsa1jyccn0cm8r',0,0);
INSERT INTO "tournament_pairings" VALUES('03bbnkb350r15h7es902',2,2,2,NULL,NULL,2,0);
INSERT INTO "tournament_pairings" VALUES('g0z8qc7wga0sshwcgpc6',1,1,0,2,'cr27bszfj2b85g8e4vqb',2,0);
INSERT INTO "tournament_pairings" VALUES('g0z8qc7wga0sshwcgpc6',1,2,4,3,'dffkvf31pcqt89qeazbz',0,2);
INSERT INTO "tournament_pairings" VALUES('g0z8qc7wga0sshwcgpc6',1,3,1,NULL,NULL,2,0);
INSERT INTO "tournament_pairings" VALUES('g0z8qc7wga0sshwcgpc6',2,1,1,4,'mx8z53c9m13e0hjm2s3r',NULL,NULL);
INSERT INTO "tournament_pairings" VALUES('g0z8qc7wga0sshwcgpc6',2,2,3,0,'v907kw9vwb29d15wpwng',NULL,NULL);
INSERT INTO "tournament_pairings" VALUES('g0z8qc7wga0sshwcgpc6',2,3,2,NULL,NULL,2,0);
INSERT INTO "tournament_pairings" VALUES('pnpjc66phegthq2cd67r',1,1,4,3,'6hwshg39c4j00pb2436j',0,2);
INSERT INTO "tournament_pairings" VALUES('pnpjc66phegthq2cd67r',1,2,1,0,'rp4fedar7v20z5tx1nze',0,2);
INSERT INTO "tournament_pairings" VALUES('pnpjc66phegthq2cd67r',1,3,2,NULL,NULL,2,0);
INSERT INTO "tournament_pairings" VALUES('pnpjc66phegthq2cd67r',2,1,3,2,'nahnbb9dt56nb0002v4j',0,2);
INSERT INTO "tournament_pairings" VALUES('pnpjc66phegthq2cd67r',2,2,0,4,'9zs6zswkqhc95g36gxz7',2,0);
INSERT INTO "tournament_pairings" VALUES('pnpjc66phegthq2cd67r',2,3,1,NULL,NULL,2,0);
INSERT INTO "tournament_pairings" VALUES('szt78s4w8h0h66s14dhp',1,1,0,1,'3js01k7b1q2ja6czmqnj',2,0);
INSERT INTO "tournament_pairings" VALUES('szt78s4w8h0h66s14dhp',1,2,2,NULL,NULL,0,0);
INSERT INTO "tournament_pairings" VALUES('szt78s4w8h0h66s14dhp',2,1,2,0,'yqydnwjq3323rfg8sc0h',NULL,NULL);
INSERT INTO "tournament_pairings" VALUES('szt78s4w8h0h66s14dhp',2,2,1,NULL,NULL,0,0);
INSERT INTO "tournament_pairings" VALUES('xs61nedt4ce09pt7j7je',1,1,1,0,'0dbpv1hhp5dt3zr2w767',NULL,NULL);
INSERT INTO "tournament_pairings" VALUES('zdf0pwhr85met3vz3qz1',1,1,0,2,'9r6967ggvr443afek8nb',2,0);
INSERT INTO "tournament_pairings" VALUES('zdf0pwhr85met3vz3qz1',1,2,3,1,'qfmt3g3p5vhnnkw90cvh',0,2);
INSERT INTO "tournament_pairings" VALUES('zdf0pwhr85met3vz3qz1',2,1,2,1,'6s6ad8wrqww6cj6qrycf',0,2);
INSERT INTO "tournament_pairings" VALUES('zdf0pwhr85met3vz3qz1',2,2,0,3,'qk252230x4y5v8v3sqyr',0,2);
INSERT INTO "tournament_pairings" VALUES('zdf0pwhr85met3vz3qz1',3,1,3,2,'ns7qwwzvr7cacnvpyn99',0,2);
INSERT INTO "tournament_pairings" VALUES('zdf0pwhr85met3vz3qz1',3,2,1,0,NULL,2,0);
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	club_id TEXT, 
	organiser_id TEXT, 
	code TEXT, 
	system TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	rounds INTEGER, 
	status TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_tournaments_organiser_id FOREIGN KEY(organiser_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "tournaments" VALUES('03bbnkb350r15h7es902','Cup','rkjg9qfypgjsc03t5yaa','29r38f4g210kt0e8b8cp',NULL,'swiss','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}',1798587640013428,3,'aborted',2);
INSERT INTO "tournaments" VALUES('afk19jddbwd0afmxs9b6','Cup',NULL,'29r38f4g210kt0e8b8cp','W6A3-N3FF-F3BN','swiss','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}',1798587640741317,NULL,'waiting',0);
INSERT INTO "tournaments" VALUES('g0z8qc7wga0sshwcgpc6','Cup','rkjg9qfypgjsc03t5yaa','29r38f4g210kt0e8b8cp',NULL,'swiss','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}',1798587640028803,3,'active',2);
INSERT INTO "tournaments" VALUES('pnpjc66phegthq2cd67r','Cup','rkjg9qfypgjsc03t5yaa','29r38f4g210kt0e8b8cp',NULL,'swiss','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}',1798587639576726,2,'finished',2);
INSERT INTO "tournaments" VALUES('szt78s4w8h0h66s14dhp','Cup','rkjg9qfypgjsc03t5yaa','29r38f4g210kt0e8b8cp',NULL,'round_robin','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}',1798587640044647,3,'active',2);
INSERT INTO "tournaments" VALUES('xs61nedt4ce09pt7j7je','Cup','rkjg9qfypgjsc03t5yaa','29r38f4g210kt0e8b8cp',NULL,'swiss','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}',1798587640060784,6,'active',1);
INSERT INTO "tournaments" VALUES('zdf0pwhr85met3vz3qz1','Cup','rkjg9qfypgjsc03t5yaa','29r38f4g210kt0e8b8cp',NULL,'round_robin','{"visibility":"private","board":{"name":"garden","rows":[".F...F.","...#...",".......","..#.#..",".......",".......","S.S.S.S"]},"options":{"variant":"standard","finish":"first","late_danger":"hold","max_turns":1000,"tunnels":{"straight":3,"curve":4,"tee":2,"cross":1}},"rules_version":1,"hints":false,"clock":{"seconds_per_turn":86400,"on_timeout":"resign"}}',1798587639994973,3,'finished',3);
CREATE TABLE unsubscribe_codes (
	code TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	confirmed_at BIGINT NOT NULL, 
	CONSTRAINT pk_unsubscribe_codes PRIMARY KEY (code), 
	CONSTRAINT fk_unsubscribe_codes_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "unsubscribe_codes" VALUES('54a7tfxm50v5f59n8zme','601g2vfwrtj6z2fdygbs',1798587635331922);
CREATE TABLE vacations (
	account_id TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	CONSTRAINT pk_vacations PRIMARY KEY (account_id), 
	CONSTRAINT fk_vacations_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "vacations" VALUES('r0fxczg40avy83rkvg57',1799797239417285);
CREATE TABLE webhooks (
	id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	created_at BIGINT NOT NULL, token_id TEXT, paused_until BIGINT, disabled_at BIGINT, kind TEXT DEFAULT 'webhook' NOT NULL, types TEXT, 
	CONSTRAINT pk_webhooks PRIMARY KEY (id), 
	CONSTRAINT fk_webhooks_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "webhooks" VALUES('0p5a5q4b9e9yp7jqq9wx','ck20esjpxcp9y0v5h51m','http://127.0.0.1:34017/hook','whsec_4L93iNZPxbBH7IltgGQGEmMGLdbdJlW6',1798587635229136,NULL,NULL,NULL,'webhook',NULL);
INSERT INTO "webhooks" VALUES('5a0kz25h6qhfbqj6jxmr','km1j27g9ddnbjdv7w77h','http://127.0.0.1:9/push','{"p256dh":"BJV3AWUgK0axEr4KtU_2KmrJatM9urIXAfrqSra_EaRT_PuuIbbjuD22ItMSTMaZS8SXDti2-7Kzqw7S3YJfI1I","auth":"4h2D0nw2IAgZmAwmPxl3TQ","contact":"https://moles.example.org"}',1798587641931362,'960bn4x5czeaadnq6d98',NULL,NULL,'push','your_turn,deadline_warning,invitation,ended');
CREATE INDEX ix_games_creator_id ON games (creator_id);
CREATE INDEX ix_tokens_account_id ON tokens (account_id);
CREATE INDEX ix_memberships_account_id_status_created_at_game_id ON memberships (account_id, status, created_at, game_id);
CREATE INDEX ix_seats_account_id ON seats (account_id);
CREATE INDEX ix_webhooks_account_id ON webhooks (account_id);
CREATE INDEX ix_deliveries_created_at ON deliveries (created_at);
CREATE INDEX ix_deliveries_webhook_id_feed_seq ON deliveries (webhook_id, feed_seq);
CREATE INDEX ix_mail_addresses_code ON mail_addresses (code);
CREATE INDEX ix_idempotency_keys_created_at ON idempotency_keys (created_at);
CREATE INDEX ix_jobs_kind_state_due_at ON jobs (kind, state, due_at);
CREATE INDEX ix_jobs_kind_state_can_wait_lane_due_at ON jobs (kind, state, can_wait, lane, due_at);
CREATE INDEX ix_games_listed_status_created_at_id ON games (listed, status, created_at, id);
CREATE INDEX ix_link_codes_token_id ON link_codes (token_id);
CREATE INDEX ix_unsubscribe_codes_account_id ON unsubscribe_codes (account_id);
CREATE INDEX ix_authorizations_account_id ON authorizations (account_id);
CREATE INDEX ix_authorizations_created_at ON authorizations (created_at);
CREATE INDEX ix_shares_account_id ON shares (account_id);
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_invitations_created_at ON invitations (created_at);
CREATE INDEX ix_invitations_sender_id ON invitations (sender_id);
CREATE INDEX ix_ratings_ranked_mu_account_id ON ratings (ranked, mu, account_id);
CREATE INDEX ix_scores_other_id_account_id ON scores (other_id, account_id);
CREATE INDEX ix_scores_replaced_at ON scores (replaced_at);
CREATE INDEX ix_open_tables_host_id ON open_tables (host_id);
CREATE INDEX ix_open_tables_terms_offered_until_created_at ON open_tables (terms, offered_until, created_at);
CREATE UNIQUE INDEX ix_rating_changes_account_id_number ON rating_changes (account_id, number);
CREATE INDEX ix_removals_account_id ON removals (account_id);
CREATE INDEX ix_accounts_online_until ON accounts (online_until);
CREATE INDEX ix_seats_invited_id ON seats (invited_id) WHERE invited_id IS NOT NULL;
CREATE INDEX ix_seats_declined_id ON seats (declined_id) WHERE declined_id IS NOT NULL;
CREATE INDEX ix_club_applicants_account_id ON club_applicants (account_id);
CREATE INDEX ix_club_games_game_id ON club_games (game_id);
CREATE INDEX ix_club_members_account_id ON club_members (account_id);
CREATE INDEX ix_reports_about ON reports (about);
CREATE INDEX ix_reports_created_at ON reports (created_at);
CREATE INDEX ix_tournaments_club_id ON tournaments (club_id);
CREATE INDEX ix_tournaments_organiser_id ON tournaments (organiser_id);
CREATE INDEX ix_entrants_account_id ON entrants (account_id);
CREATE INDEX ix_accounts_pupil_of ON accounts (pupil_of) WHERE pupil_of IS NOT NULL;
COMMIT;
