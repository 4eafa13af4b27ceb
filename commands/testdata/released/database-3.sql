BEGIN TRANSACTION;
CREATE TABLE attempts (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    version      INTEGER NOT NULL,
    stamp        INTEGER NOT NULL,
    trail_id     INTEGER NOT NULL REFERENCES trails,
    player_id    TEXT NOT NULL,
    character_id INTEGER REFERENCES characters,
    ranger_name  TEXT NOT NULL,
    own_level    INTEGER NOT NULL CHECK (own_level >= 0), -- 0 to follow the character's
    roll         INTEGER NOT NULL CHECK (roll BETWEEN 0 AND 100),
    reading      INTEGER NOT NULL CHECK (reading BETWEEN 0 AND 100),
    table_dice   INTEGER NOT NULL CHECK (table_dice IN (0, 1)),
    learned      TEXT NOT NULL CHECK (json_valid(learned)), own_wis INTEGER NOT NULL DEFAULT 0 CHECK (own_wis >= 0), own_survival INTEGER NOT NULL DEFAULT 0, has_own_survival INTEGER NOT NULL DEFAULT 0 CHECK (has_own_survival IN (0, 1)), untrained INTEGER NOT NULL DEFAULT 0 CHECK (untrained IN (0, 1)), dropped INTEGER NOT NULL DEFAULT 0 CHECK (dropped BETWEEN 0 AND 100), read_at INTEGER NOT NULL DEFAULT 480 CHECK (read_at >= 0), class TEXT NOT NULL DEFAULT '', edition TEXT NOT NULL DEFAULT '', held INTEGER NOT NULL DEFAULT 0 CHECK (held IN (0, 1)), read_after INTEGER NOT NULL DEFAULT 0 CHECK (read_after >= 0),
    UNIQUE (trail_id, character_id),
    CHECK (character_id IS NOT NULL OR own_level > 0)
) STRICT;
INSERT INTO "attempts" VALUES(1,63512233059939,63512233059939,1,'10416e6e',1,'Éowyn D’Arcy',0,20,20,1,'{"age":"1 day 2 hours","direction":"","number":"12","pace":"","what":"orc"}',0,0,0,0,0,720,'giant','ua',1,240);
CREATE TABLE campaigns (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    version   INTEGER NOT NULL,
    stamp     INTEGER NOT NULL,
    server_id TEXT NOT NULL,
    exotic    INTEGER NOT NULL,
    unbroken  INTEGER NOT NULL,
    is_strict INTEGER NOT NULL CHECK (is_strict IN (0, 1))
, edition TEXT NOT NULL DEFAULT 'ua', game_time INTEGER NOT NULL DEFAULT 480 CHECK (game_time >= 0), dawn INTEGER NOT NULL DEFAULT 360 CHECK (dawn BETWEEN 0 AND 1439), dusk INTEGER NOT NULL DEFAULT 1080 CHECK (dusk BETWEEN 0 AND 1439 AND dusk <> dawn), moonlit INTEGER NOT NULL DEFAULT 0 CHECK (moonlit IN (0, 1)), rain_for INTEGER NOT NULL DEFAULT 0 CHECK (rain_for >= -1), chores TEXT NOT NULL DEFAULT '', party_move INTEGER NOT NULL DEFAULT 0 CHECK (party_move >= 0), hiding INTEGER NOT NULL DEFAULT 0 CHECK (hiding IN (0, 1)), players_lead INTEGER NOT NULL DEFAULT 0 CHECK (players_lead IN (0, 1)), party_ground TEXT NOT NULL DEFAULT '', off_trail INTEGER NOT NULL DEFAULT 0 CHECK (off_trail IN (0, 1)), goal TEXT NOT NULL DEFAULT '', to_go INTEGER NOT NULL DEFAULT 0 CHECK (to_go >= 0), marched INTEGER NOT NULL DEFAULT 0 CHECK (marched >= 0), halted INTEGER NOT NULL DEFAULT 0 CHECK (halted >= 0), march_roll INTEGER NOT NULL DEFAULT 0 CHECK (march_roll BETWEEN 0 AND 100)) STRICT;
INSERT INTO "campaigns" VALUES(1,48782135715882,48782135715882,'home',-20,-90,0,'ua',1280,360,1080,0,0,'',0,1,1,'plain',1,'the river',1188000,780,20,40);
CREATE TABLE channels (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    channel_id  TEXT NOT NULL UNIQUE,
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    UNIQUE (campaign_id, channel_id)
) STRICT;
INSERT INTO "channels" VALUES(1,29407169442030,29407169442030,'general',1);
CREATE TABLE characters (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    name        TEXT NOT NULL,
    name_key    TEXT NOT NULL CHECK (name_key <> ''),
    player_id   TEXT NOT NULL,
    player_name TEXT NOT NULL,
    active      INTEGER NOT NULL CHECK (active IN (0, 1)),
    level       INTEGER NOT NULL CHECK (level >= 1),
    ranger      INTEGER NOT NULL CHECK (ranger IN (0, 1)),
    dex         INTEGER NOT NULL CHECK (dex >= 0), -- 0 if not given
    move        INTEGER NOT NULL CHECK (move >= 1), wis INTEGER NOT NULL DEFAULT 0 CHECK (wis >= 0), survival INTEGER NOT NULL DEFAULT 0, has_survival INTEGER NOT NULL DEFAULT 0 CHECK (has_survival IN (0, 1)), apart INTEGER NOT NULL DEFAULT 0 CHECK (apart IN (0, 1)),
    UNIQUE (campaign_id, name_key)
) STRICT;
INSERT INTO "characters" VALUES(1,91478491595051,91478491595051,1,'Éowyn D’Arcy','éowynd''arcy','10416e6e','Ann',1,7,1,0,12,0,0,0,0);
INSERT INTO "characters" VALUES(2,60495769328128,60495769328128,1,'Borin','borin','10426f62','Bob',1,1,0,0,6,0,0,0,0);
INSERT INTO "characters" VALUES(3,53681222653522,53681222653522,1,'Wat','wat','10437964','Cyd',1,1,1,0,3,0,0,0,1);
CREATE TABLE chases (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    version         INTEGER NOT NULL,
    stamp           INTEGER NOT NULL,
    campaign_id     INTEGER NOT NULL,
    channel_id      TEXT NOT NULL,
    place_id        TEXT NOT NULL,
    name            TEXT NOT NULL CHECK (name <> ''),
    quarry          TEXT NOT NULL,
    pursuers        TEXT NOT NULL,
    anyone_rolls    INTEGER NOT NULL CHECK (anyone_rolls IN (0, 1)),
    die             INTEGER NOT NULL CHECK (die BETWEEN 4 AND 12 AND die % 2 = 0),
    played          INTEGER NOT NULL CHECK (played >= 0),
    run             INTEGER NOT NULL CHECK (run BETWEEN 0 AND 3),
    lasting_edge    TEXT NOT NULL CHECK (lasting_edge IN ('', 'pursuers', 'quarry')),
    edge_reason     TEXT NOT NULL,
    pursuers_earned INTEGER NOT NULL CHECK (pursuers_earned IN (0, 1)),
    quarry_earned   INTEGER NOT NULL CHECK (quarry_earned IN (0, 1)),
    any_one         INTEGER NOT NULL CHECK (any_one IN (0, 1)),
    clock_shown     INTEGER NOT NULL CHECK (clock_shown IN (0, 1)),
    safe_in         INTEGER NOT NULL CHECK (safe_in >= 0),
    haven           TEXT NOT NULL,
    morale_after    INTEGER NOT NULL CHECK (morale_after >= 0),
    morale          INTEGER NOT NULL CHECK (morale BETWEEN 2 AND 12),
    ending          TEXT NOT NULL CHECK (ending IN ('', 'caught', 'escaped', 'safe', 'gave-up', 'called-off')),
    FOREIGN KEY (campaign_id, channel_id) REFERENCES channels (campaign_id, channel_id)
) STRICT;
CREATE TABLE checks (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    chase_id    INTEGER NOT NULL REFERENCES chases,
    after_round INTEGER NOT NULL CHECK (after_round >= 0),
    roll        INTEGER NOT NULL CHECK (roll BETWEEN 1 AND 20),
    modifier    INTEGER NOT NULL,
    target      INTEGER NOT NULL,
    reward      TEXT NOT NULL CHECK (reward IN ('none', 'strip-edge', 'edge-quarry', 'edge-pursuers')),
    table_dice  INTEGER NOT NULL CHECK (table_dice IN (0, 1)),
    note        TEXT NOT NULL
) STRICT;
CREATE TABLE creatures (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    version      INTEGER NOT NULL,
    stamp        INTEGER NOT NULL,
    campaign_id  INTEGER NOT NULL REFERENCES campaigns,
    name         TEXT NOT NULL,
    name_key     TEXT NOT NULL CHECK (name_key <> ''),
    hit_dice     TEXT NOT NULL,
    move         INTEGER NOT NULL CHECK (move >= 0),
    flying       INTEGER NOT NULL CHECK (flying IN (0, 1)),
    fly          INTEGER NOT NULL CHECK (fly >= 0),
    rarity       TEXT NOT NULL
        CHECK (rarity IN ('', 'common', 'uncommon', 'rare', 'very-rare', 'local', 'seen', 'unknown')),
    traces       TEXT NOT NULL CHECK (traces IN ('', 'normal', 'obvious', 'none')),
    riding       TEXT NOT NULL CHECK (riding IN ('', 'horse', 'ordinary', 'exotic', 'none')),
    origin       TEXT NOT NULL CHECK (origin IN ('', 'bought', 'captured', 'wild')),
    lair         INTEGER NOT NULL CHECK (lair BETWEEN 0 AND 100),
    intelligence TEXT NOT NULL,
    size         TEXT NOT NULL,
    giant_class  INTEGER NOT NULL CHECK (giant_class IN (0, 1)),
    UNIQUE (campaign_id, name_key)
) STRICT;
CREATE TABLE dms (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    user_id     TEXT NOT NULL,
    user_name   TEXT NOT NULL,
    UNIQUE (campaign_id, user_id)
) STRICT;
INSERT INTO "dms" VALUES(1,29407169442030,29407169442030,1,'1044616e61','Dana');
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO "goose_db_version" VALUES(1,0,1,'2026-12-27 12:31:05');
INSERT INTO "goose_db_version" VALUES(2,1,1,'2026-12-27 12:31:05');
INSERT INTO "goose_db_version" VALUES(3,2,1,'2026-12-27 12:31:05');
INSERT INTO "goose_db_version" VALUES(4,3,1,'2026-12-27 12:31:05');
CREATE TABLE held (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    entry_id    INTEGER REFERENCES journal ON DELETE CASCADE,
    user_id     TEXT NOT NULL,
    body        TEXT NOT NULL,
    used        INTEGER NOT NULL CHECK (used IN (0, 1))
, asked_in TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO "held" VALUES(1,54833237393441,54833237393441,1,NULL,'10426f62','asked:roll?ask=10426f62+Bob&expression=d20
[]',0,'general');
CREATE TABLE journal (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id    INTEGER NOT NULL REFERENCES campaigns,
    place_id       TEXT NOT NULL,
    interaction_id TEXT NOT NULL, -- empty in imported history
    at             INTEGER NOT NULL,
    user_id        TEXT NOT NULL,
    user_name      TEXT NOT NULL,
    command        TEXT NOT NULL,
    summary        TEXT NOT NULL,
    summary_shown  INTEGER NOT NULL,
    roller_only    INTEGER NOT NULL,
    thread_only    INTEGER NOT NULL,
    cover          TEXT NOT NULL,
    rolled         INTEGER NOT NULL,
    table_dice     INTEGER NOT NULL,
    mount_id       INTEGER,
    character_id   INTEGER,
    concerns       TEXT NOT NULL, -- the IDs of other users, each with a space on both sides
    undoable       INTEGER NOT NULL,
    undone         INTEGER NOT NULL,
    undelivered    INTEGER NOT NULL,
    undoes         INTEGER,
    changes        TEXT -- before-images, as JSON that names tables and columns
, mount_ids TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO "journal" VALUES(1,1,'general','1798374665000000001',1769889600,'1044616e61','Dana','campaign dm','Made Dana a DM',1,0,0,'',0,0,NULL,NULL,' 1044616e61 ',0,0,0,NULL,'[{"table":"dms","id":1,"after":29407169442030}]','');
INSERT INTO "journal" VALUES(2,1,'general','1798374665000000002',1769889600,'10416e6e','Ann','character set','Made the character Éowyn D’Arcy, level 7',1,0,0,'',0,0,NULL,1,' 10416e6e ',1,0,0,NULL,'[{"table":"characters","id":1,"after":91478491595051}]','');
INSERT INTO "journal" VALUES(3,1,'general','1798374665000000003',1769889600,'10426f62','Bob','character set','Made the character Borin, level 1',1,0,0,'',0,0,NULL,2,' 10426f62 ',1,0,0,NULL,'[{"table":"characters","id":2,"after":60495769328128}]','');
INSERT INTO "journal" VALUES(4,1,'general','1798374665000000004',1769889600,'10437964','Cyd','character set','Made the character Wat, level 1',1,0,0,'',0,0,NULL,3,' 10437964 ',1,0,0,NULL,'[{"table":"characters","id":3,"after":103952059840470}]','');
INSERT INTO "journal" VALUES(5,1,'general','1798374665000000005',1769889600,'10426f62','Bob','mount add','Added the mount Stump: 1+1 HD, morale 9',1,0,0,'',0,0,1,2,' 10426f62 ',1,0,0,NULL,'[{"table":"mounts","id":1,"after":53637813696484}]','');
INSERT INTO "journal" VALUES(6,1,'general','1798374665000000006',1769889600,'10416e6e','Ann','mount add','Added the mount Rex: 2+2 HD, morale 9',1,0,0,'',0,0,2,NULL,' 10416e6e ',1,0,0,NULL,'[{"table":"mounts","id":2,"after":49839982299792}]','');
INSERT INTO "journal" VALUES(7,1,'general','1798374665000000007',1769889600,'1044616e61','Dana','party set','Set the party: Wat left, led by dm → players',1,0,0,'',0,0,NULL,3,' 10437964 ',1,0,0,NULL,'[{"table":"characters","id":3,"before":{"apart":0,"stamp":103952059840470,"version":103952059840470},"after":53681222653522},{"table":"campaigns","id":1,"before":{"players_lead":0,"stamp":29407169442030,"version":29407169442030},"after":53681222653522}]','');
INSERT INTO "journal" VALUES(8,1,'general','1798374665000000008',1769889600,'1044616e61','Dana','trail set','Laid the trail Tracks at the ford',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":1,"after":94745842413392}]','');
INSERT INTO "journal" VALUES(9,1,'general','1798374665000000009',1769889600,'1044616e61','Dana','trail leg','Leg set on Tracks at the ford: mile 6.0, forest, “Pines”',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":1,"before":{"legs":"null","path":"[{\"since\":-1560,\"from\":0,\"covers\":2700,\"in\":1,\"sets_out\":1320,\"for\":720}]","quarry_mile":2268000,"rain_to":2268000,"stamp":94745842413392,"version":94745842413392},"after":46537073033048}]','');
INSERT INTO "journal" VALUES(10,1,'general','1798374665000000010',1769889600,'1044616e61','Dana','trail leg','Leg set on Tracks at the ford: mile 30.0, the lair, swamp, “A reed island”',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":1,"before":{"legs":"[{\"at\":648000,\"ground\":\"brush\",\"country\":\"forest\",\"note\":\"Pines\"}]","stamp":46537073033048,"version":46537073033048},"after":71915155330344}]','');
INSERT INTO "journal" VALUES(11,1,'general','1798374665000000011',1769889600,'1044616e61','Dana','trail post','Posted the trail Tracks at the ford',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":1,"before":{"posted":0,"stamp":71915155330344,"version":71915155330344},"after":83464507376161}]','');
INSERT INTO "journal" VALUES(12,1,'general','1798374665000000012',1769889600,'10416e6e','Ann','track','Tracking as Éowyn D’Arcy, level 7, on Tracks at the ford: Trail found, on a 20',1,0,0,'',1,1,NULL,1,' 10416e6e ',1,0,0,NULL,'[{"table":"attempts","id":1,"after":99769483262787}]','');
INSERT INTO "journal" VALUES(13,1,'general','1798374665000000013',1769889600,'1044616e61','Dana','party hunter','Sent gnolls along the party''s tracks',0,0,0,'',1,1,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":2,"after":35906491220662}]','');
INSERT INTO "journal" VALUES(14,1,'general','1798374665000000014',1769889600,'1044616e61','Dana','trail set','Laid the trail Cart ruts',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":3,"after":106316798723021}]','');
INSERT INTO "journal" VALUES(15,1,'general','1798374665000000015',1769889600,'1044616e61','Dana','trail leg','Leg set on Cart ruts: mile 2.0, hills',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":3,"before":{"legs":"null","path":"[{\"since\":-2880,\"from\":0,\"covers\":3600,\"in\":1,\"sets_out\":1320,\"for\":720}]","quarry_mile":5184000,"rain_to":5184000,"stamp":106316798723021,"version":106316798723021},"after":91025890749165}]','');
INSERT INTO "journal" VALUES(16,1,'general','1798374665000000016',1769889600,'1044616e61','Dana','trail hunter','Sent Bandits along Cart ruts',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":3,"before":{"hunter":"","hunter_move":0,"hunter_passed":"null","stamp":91025890749165,"version":91025890749165},"after":69102963872797}]','');
INSERT INTO "journal" VALUES(17,1,'general','1798374665000000017',1769889600,'10416e6e','Ann','trail follow','Followed Tracks at the ford, Day 1 08:00 → Day 1 12:00: On the trail at mile 6.0',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"game_time":480,"marched":0,"party_ground":"","stamp":53681222653522,"version":53681222653522},"after":63512233059939},{"table":"trails","id":1,"before":{"country":"plain","elapsed":0,"legs":"[{\"at\":648000,\"ground\":\"brush\",\"country\":\"forest\",\"note\":\"Pines\"},{\"at\":3240000,\"ground\":\"soft\",\"country\":\"swamp\",\"lair\":true,\"note\":\"A reed island\"}]","mile":0,"quarry_mile":1863000,"stamp":83464507376161,"version":83464507376161},"after":63512233059939},{"table":"stops","id":1,"after":63512233059939},{"table":"trails","id":3,"before":{"age":172800,"country":"road","elapsed":0,"hunter_passed":"[{\"at\":0,\"ground\":\"hard\",\"country\":\"road\",\"hidden\":false,\"crossed\":false}]","legs":"[{\"at\":216000,\"ground\":\"hard\",\"country\":\"hills\"}]","mile":0,"quarry_mile":3942000,"stamp":69102963872797,"version":69102963872797},"after":63512233059939},{"table":"stops","id":2,"after":63512233059939},{"table":"trails","id":2,"before":{"age":21600,"elapsed":0,"hunter_roll":99,"hunter_second":20,"hunter_third":50,"mile":0,"path":"[{\"since\":-360,\"from\":0,\"covers\":972000,\"in\":360,\"sets_out\":0,\"for\":1440}]","quarry_mile":972000,"stamp":35906491220662,"version":35906491220662},"after":63512233059939},{"table":"stops","id":3,"after":63512233059939},{"table":"attempts","id":1,"before":{"read_after":0,"read_at":480,"stamp":99769483262787,"version":99769483262787},"after":63512233059939}]','');
INSERT INTO "journal" VALUES(18,1,'general','1798374665000000018',1769889600,'10426f62','Bob','party set','Set the party: hiding no → yes',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"hiding":0,"stamp":63512233059939,"version":63512233059939},"after":110481003501198}]','');
INSERT INTO "journal" VALUES(19,1,'general','1798374665000000019',1769889600,'1044616e61','Dana','party travel','Travelled 6.0 miles, Day 1 12:00 → Day 1 18:00: Nightfall',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"game_time":720,"goal":"","marched":240,"off_trail":0,"stamp":110481003501198,"to_go":0,"version":110481003501198},"after":57325795644650},{"table":"trails","id":1,"before":{"age":93600,"elapsed":240,"quarry_mile":2349000,"stamp":63512233059939,"version":63512233059939},"after":57325795644650},{"table":"stops","id":4,"after":57325795644650},{"table":"trails","id":3,"before":{"age":176400,"elapsed":240,"mile":540000,"quarry_mile":4590000,"stamp":63512233059939,"version":63512233059939},"after":57325795644650},{"table":"stops","id":5,"after":57325795644650},{"table":"trails","id":2,"before":{"age":28800,"elapsed":240,"legs":"null","mile":324000,"path":"[{\"since\":-360,\"from\":0,\"covers\":972000,\"in\":360,\"sets_out\":0,\"for\":1440},{\"since\":0,\"from\":972000,\"covers\":2700,\"in\":1,\"sets_out\":0,\"for\":1440}]","quarry_mile":1620000,"stamp":63512233059939,"version":63512233059939},"after":57325795644650},{"table":"stops","id":6,"after":57325795644650}]','');
INSERT INTO "journal" VALUES(20,1,'general','1798374665000000020',1769889600,'1044616e61','Dana','mount stress','Morale: 2 held, 0 fled; Rex: holds on 6 + 6, morale 9 → 8; Stump: holds on 6 + 6, morale 9 → 8',1,0,0,'',1,1,NULL,NULL,' 10416e6e  10426f62 ',1,0,0,NULL,'[{"table":"mounts","id":2,"before":{"morale":9,"rolls":0,"stamp":49839982299792,"version":49839982299792},"after":121980865020326},{"table":"mounts","id":1,"before":{"morale":9,"rolls":0,"stamp":53637813696484,"version":53637813696484},"after":121980865020326}]',' 2  1 ');
INSERT INTO "journal" VALUES(21,1,'general','1798374665000000021',1769889600,'1044616e61','Dana','party travel','Travelled 3.0 miles, Day 1 18:00 → Day 1 21:00: On the move',1,0,0,'',1,1,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"game_time":1080,"march_roll":0,"marched":600,"stamp":57325795644650,"to_go":1512000,"version":57325795644650},"after":139129809105519},{"table":"trails","id":1,"before":{"age":115200,"elapsed":600,"stamp":57325795644650,"version":57325795644650},"after":139129809105519},{"table":"stops","id":7,"after":139129809105519},{"table":"trails","id":3,"before":{"age":181800,"elapsed":600,"stamp":57325795644650,"version":57325795644650},"after":139129809105519},{"table":"stops","id":8,"after":139129809105519},{"table":"trails","id":2,"before":{"age":36000,"elapsed":600,"quarry_mile":2268000,"stamp":57325795644650,"version":57325795644650},"after":139129809105519},{"table":"stops","id":9,"after":139129809105519}]','');
INSERT INTO "journal" VALUES(22,1,'general','1798374665000000022',1769889600,'1044616e61','Dana','mount hurt','Stump, 2 damage: HP 9 → 7/9, holds on 6 + 6, morale 8 → 7',1,0,0,'',1,1,1,2,' 10426f62 ',1,0,0,NULL,'[{"table":"mounts","id":1,"before":{"hurt_in_fight":0,"morale":8,"rolls":1,"stamp":121980865020326,"version":121980865020326,"wounds":0},"after":35638819873964}]','');
INSERT INTO "journal" VALUES(23,1,'general','1798374665000000023',1769889600,'1044616e61','Dana','time pass','Passed the time: Day 1 21:00 → Day 1 21:20',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"game_time":1260,"halted":0,"stamp":139129809105519,"version":139129809105519},"after":48782135715882},{"table":"trails","id":1,"before":{"age":126000,"elapsed":780,"stamp":139129809105519,"version":139129809105519},"after":48782135715882},{"table":"stops","id":10,"after":48782135715882},{"table":"trails","id":3,"before":{"age":192600,"elapsed":780,"stamp":139129809105519,"version":139129809105519},"after":48782135715882},{"table":"stops","id":11,"after":48782135715882},{"table":"trails","id":2,"before":{"age":46800,"elapsed":780,"stamp":139129809105519,"version":139129809105519},"after":48782135715882},{"table":"stops","id":12,"after":48782135715882},{"table":"mounts","id":1,"before":{"since_wound":0,"stamp":35638819873964,"version":35638819873964},"after":48782135715882}]',' 1 ');
INSERT INTO "journal" VALUES(24,1,'general','1798374665000000024',1769889600,'1044616e61','Dana','roll','Asked Bob to roll /roll',1,0,0,'',0,0,NULL,NULL,' 10426f62 ',1,0,0,NULL,'[{"table":"held","id":1,"after":54833237393441}]','');
CREATE TABLE mounts (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    version       INTEGER NOT NULL,
    stamp         INTEGER NOT NULL,
    campaign_id   INTEGER NOT NULL REFERENCES campaigns,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL CHECK (name_key <> ''),
    kind          TEXT NOT NULL,
    owner_id      TEXT NOT NULL,
    owner_name    TEXT NOT NULL,
    owner_settled INTEGER NOT NULL CHECK (owner_settled IN (0, 1)),
    rider_id      INTEGER REFERENCES characters,
    rolls         INTEGER NOT NULL,
    hit_dice      TEXT NOT NULL CHECK (hit_dice <> ''),
    riding        TEXT NOT NULL CHECK (riding IN ('horse', 'ordinary', 'exotic', 'none')),
    flying        INTEGER NOT NULL CHECK (flying IN (0, 1)),
    modifier      INTEGER NOT NULL,
    obeys         TEXT NOT NULL CHECK (obeys IN ('roll', 'always', 'never')),
    morale        INTEGER NOT NULL CHECK (morale BETWEEN 2 AND 12),
    tamed         INTEGER NOT NULL CHECK (tamed IN (0, 1)),
    unbroken      INTEGER NOT NULL CHECK (unbroken IN (0, 1)),
    devoted       INTEGER NOT NULL CHECK (devoted IN (0, 1)),
    in_control    INTEGER NOT NULL CHECK (in_control IN (0, 1)),
    afoot         INTEGER NOT NULL CHECK (afoot IN (0, 1)), status TEXT NOT NULL DEFAULT '' -- empty while it is present
    CHECK (status = '' OR status IN ('away', 'sold', 'dead')), hit_points INTEGER NOT NULL DEFAULT 0 CHECK (hit_points >= 0), wounds INTEGER NOT NULL DEFAULT 0
    CHECK (wounds >= 0 AND (hit_points = 0 OR wounds <= hit_points)), hurt_in_fight INTEGER NOT NULL DEFAULT 0 CHECK (hurt_in_fight IN (0, 1)), fled INTEGER NOT NULL DEFAULT 0 CHECK (fled IN (0, 1)), move INTEGER CHECK (move >= 0), since_wound INTEGER NOT NULL DEFAULT 0 CHECK (since_wound >= 0), waiting_bond INTEGER NOT NULL DEFAULT 0,
    UNIQUE (campaign_id, name_key)
) STRICT;
INSERT INTO "mounts" VALUES(1,48782135715882,48782135715882,1,'Stump','stump','pony','10426f62','Bob',1,2,2,'1+1','horse',0,0,'roll',7,1,0,0,1,0,'',9,2,1,0,12,20,0);
INSERT INTO "mounts" VALUES(2,121980865020326,121980865020326,1,'Rex','rex','war dog','10416e6e','Ann',0,NULL,1,'2+2','none',0,0,'roll',8,1,0,0,1,0,'',0,0,0,0,12,0,0);
CREATE TABLE partnerships (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    version      INTEGER NOT NULL,
    stamp        INTEGER NOT NULL,
    mount_id     INTEGER NOT NULL REFERENCES mounts,
    character_id INTEGER NOT NULL REFERENCES characters,
    bond         INTEGER NOT NULL,
    practice     INTEGER NOT NULL CHECK (practice >= 0),
    UNIQUE (mount_id, character_id)
) STRICT;
CREATE TABLE rounds (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    version       INTEGER NOT NULL,
    stamp         INTEGER NOT NULL,
    chase_id      INTEGER NOT NULL REFERENCES chases,
    number        INTEGER NOT NULL CHECK (number >= 1),
    die           INTEGER NOT NULL CHECK (die BETWEEN 4 AND 12 AND die % 2 = 0),
    edge          TEXT NOT NULL CHECK (edge = '' OR edge IN ('pursuers', 'quarry')),
    kept          INTEGER NOT NULL CHECK (kept BETWEEN 1 AND die),
    dropped       INTEGER NOT NULL CHECK (dropped BETWEEN 0 AND die),
    morale_shown  INTEGER NOT NULL CHECK (morale_shown IN (0, 1)),
    morale_first  INTEGER NOT NULL CHECK (morale_first BETWEEN 0 AND 6),
    morale_second INTEGER NOT NULL CHECK (morale_second BETWEEN 0 AND 6),
    table_dice    INTEGER NOT NULL CHECK (table_dice IN (0, 1)),
    note          TEXT NOT NULL,
    UNIQUE (chase_id, number)
) STRICT;
CREATE TABLE stops (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    version      INTEGER NOT NULL,
    stamp        INTEGER NOT NULL,
    trail_id     INTEGER NOT NULL REFERENCES trails,
    began        INTEGER NOT NULL CHECK (began >= 0),
    ending       TEXT NOT NULL,
    note         TEXT NOT NULL,
    at_lair      INTEGER NOT NULL CHECK (at_lair IN (0, 1)),
    marks        TEXT NOT NULL,
    quarry_miles TEXT NOT NULL
) STRICT;
INSERT INTO "stops" VALUES(1,63512233059939,63512233059939,1,480,'on-the-trail','Pines',0,'[{"after":0,"at":0},{"after":240,"at":648000}]','[1863000,2349000]');
INSERT INTO "stops" VALUES(2,63512233059939,63512233059939,3,480,'','',0,'[{"after":0,"at":0},{"after":240,"at":540000}]','[3942000,4590000]');
INSERT INTO "stops" VALUES(3,63512233059939,63512233059939,2,480,'','',0,'[{"after":0,"at":0},{"after":240,"at":324000}]','[972000,1620000]');
INSERT INTO "stops" VALUES(4,57325795644650,57325795644650,1,720,'','',0,'[{"after":0,"at":648000},{"after":360,"at":648000}]','[2349000,3078000]');
INSERT INTO "stops" VALUES(5,57325795644650,57325795644650,3,720,'','',0,'[{"after":0,"at":540000},{"after":360,"at":1269000}]','[4590000,5562000]');
INSERT INTO "stops" VALUES(6,57325795644650,57325795644650,2,720,'','',0,'[{"after":0,"at":324000},{"after":360,"at":972000}]','[1620000,2268000]');
INSERT INTO "stops" VALUES(7,139129809105519,139129809105519,1,1080,'','',0,'[{"after":0,"at":648000,"night":true},{"after":180,"at":648000,"night":true}]','[3078000,3078000]');
INSERT INTO "stops" VALUES(8,139129809105519,139129809105519,3,1080,'','',0,'[{"after":0,"at":1269000,"night":true},{"after":180,"at":1269000,"night":true}]','[5562000,5562000]');
INSERT INTO "stops" VALUES(9,139129809105519,139129809105519,2,1080,'','',0,'[{"after":0,"at":972000,"night":true},{"after":180,"at":972000,"night":true}]','[2268000,2592000]');
INSERT INTO "stops" VALUES(10,48782135715882,48782135715882,1,1260,'','',0,'[{"after":0,"at":648000,"night":true},{"after":20,"at":648000,"night":true}]','[3078000,3078000]');
INSERT INTO "stops" VALUES(11,48782135715882,48782135715882,3,1260,'','',0,'[{"after":0,"at":1269000,"night":true},{"after":20,"at":1269000,"night":true}]','[5562000,5562000]');
INSERT INTO "stops" VALUES(12,48782135715882,48782135715882,2,1260,'','',0,'[{"after":0,"at":972000,"night":true},{"after":20,"at":972000,"night":true}]','[2592000,2592000]');
CREATE TABLE trails (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL,
    channel_id  TEXT NOT NULL,
    place_id    TEXT NOT NULL,
    name        TEXT NOT NULL CHECK (name <> ''),
    posted      INTEGER NOT NULL CHECK (posted IN (0, 1)),
    ground      TEXT NOT NULL CHECK (ground IN ('soft', 'brush', 'hard', 'trackless', 'dust', 'wood', 'stone')),
    quarry      TEXT NOT NULL,
    head_count  INTEGER NOT NULL CHECK (head_count >= 0),
    age         INTEGER NOT NULL CHECK (age >= 0),
    rain        INTEGER NOT NULL CHECK (rain >= 0),
    hidden      INTEGER NOT NULL CHECK (hidden IN (0, 1)),
    door        TEXT NOT NULL CHECK (door IN ('', 'none', 'book', 'found')),
    crossed     INTEGER NOT NULL CHECK (crossed IN (0, 1)),
    unfamiliar  INTEGER NOT NULL CHECK (unfamiliar IN (0, 1)),
    light       TEXT NOT NULL CHECK (light IN ('', 'good', 'poor', 'dark')),
    traces      TEXT NOT NULL CHECK (traces IN ('', 'normal', 'obvious', 'none')),
    scent       INTEGER NOT NULL CHECK (scent IN (0, 1)),
    rarity      TEXT NOT NULL CHECK (rarity IN ('', 'common', 'uncommon', 'rare', 'very-rare', 'local', 'seen', 'unknown')),
    modifier    INTEGER NOT NULL,
    anyway      INTEGER NOT NULL CHECK (anyway IN (0, 1)),
    direction   TEXT NOT NULL,
    pace        TEXT NOT NULL,
    build       TEXT NOT NULL,
    riders      TEXT NOT NULL,
    quarry_move INTEGER NOT NULL CHECK (quarry_move >= 0), kind_kept INTEGER NOT NULL DEFAULT 0 CHECK (kind_kept IN (0, 1)), kind_traces TEXT NOT NULL DEFAULT '', kind_rarity TEXT NOT NULL DEFAULT '', kind_move INTEGER NOT NULL DEFAULT 0 CHECK (kind_move >= 0), kind_lair INTEGER NOT NULL DEFAULT 0 CHECK (kind_lair BETWEEN 0 AND 100), kind_giant_class INTEGER NOT NULL DEFAULT 0 CHECK (kind_giant_class IN (0, 1)), travels TEXT NOT NULL DEFAULT '', elapsed INTEGER NOT NULL DEFAULT 0 CHECK (elapsed >= 0), mile INTEGER NOT NULL DEFAULT 0 CHECK (mile >= 0), quarry_mile INTEGER NOT NULL DEFAULT 0 CHECK (quarry_mile >= mile), party_move INTEGER NOT NULL DEFAULT 0 CHECK (party_move >= 0), caught INTEGER NOT NULL DEFAULT 0 CHECK (caught IN (0, 1)), typed_lead INTEGER NOT NULL DEFAULT 0 CHECK (typed_lead >= 0), lead_typed INTEGER NOT NULL DEFAULT 0 CHECK (lead_typed IN (0, 1)), typed_rain INTEGER NOT NULL DEFAULT 0 CHECK (typed_rain >= 0), rain_to INTEGER NOT NULL DEFAULT 0 CHECK (rain_to >= 0), path TEXT NOT NULL DEFAULT 'null', showers TEXT NOT NULL DEFAULT 'null', legs TEXT NOT NULL DEFAULT 'null', hunter TEXT NOT NULL DEFAULT '' CHECK (hunter = '' OR NOT posted), hunter_level INTEGER NOT NULL DEFAULT 0 CHECK (hunter_level >= 0), hunter_wis INTEGER NOT NULL DEFAULT 0 CHECK (hunter_wis >= 0), hunter_survival INTEGER NOT NULL DEFAULT 0, hunter_has_survival INTEGER NOT NULL DEFAULT 0 CHECK (hunter_has_survival IN (0, 1)), hunter_move INTEGER NOT NULL DEFAULT 0 CHECK (hunter_move >= 0), hunter_roll INTEGER NOT NULL DEFAULT 0 CHECK (hunter_roll BETWEEN 0 AND 100), hunter_travels TEXT NOT NULL DEFAULT '', hunter_waiting INTEGER NOT NULL DEFAULT 0 CHECK (hunter_waiting IN (0, 1)), country TEXT NOT NULL DEFAULT '', searched INTEGER NOT NULL DEFAULT 0 CHECK (searched IN (0, 1)), of_party INTEGER NOT NULL DEFAULT 0 CHECK (of_party = 0 OR of_party = 1 AND hunter <> ''), hunter_edition TEXT NOT NULL DEFAULT '', hunter_second INTEGER NOT NULL DEFAULT 0 CHECK (hunter_second BETWEEN 0 AND 100), hunter_third INTEGER NOT NULL DEFAULT 0 CHECK (hunter_third BETWEEN 0 AND 100), hunter_cast INTEGER NOT NULL DEFAULT 0 CHECK (hunter_cast >= 0), hunter_gave_up INTEGER NOT NULL DEFAULT 0 CHECK (hunter_gave_up IN (0, 1)), hunter_pending INTEGER NOT NULL DEFAULT 0 CHECK (hunter_pending IN (0, 1)), hunter_passed TEXT NOT NULL DEFAULT 'null',
    FOREIGN KEY (campaign_id, channel_id) REFERENCES channels (campaign_id, channel_id)
) STRICT;
INSERT INTO "trails" VALUES(1,48782135715882,48782135715882,1,'general','general','Tracks at the ford',1,'brush','orc',12,127200,0,0,'',0,0,'','',0,'',0,0,'','','','',0,1,'normal','common',9,35,1,'',800,648000,3078000,0,0,0,0,0,1863000,'[{"since":-1560,"from":0,"covers":2700,"in":1,"sets_out":1320,"for":720},{"since":-1320,"from":648000,"covers":2025,"in":1,"sets_out":1320,"for":720}]','null','[{"at":3240000,"ground":"soft","country":"swamp","lair":true,"note":"A reed island"}]','',0,0,0,0,0,0,'',0,'forest',0,0,'',0,0,0,0,0,'null');
INSERT INTO "trails" VALUES(2,48782135715882,48782135715882,1,'general','general','the party''s tracks',0,'brush','',3,48000,0,0,'',0,0,'','',0,'',0,0,'','','','',0,1,'','',0,0,0,'always',800,972000,2592000,0,0,0,0,0,0,'[{"since":-360,"from":0,"covers":972000,"in":360,"sets_out":0,"for":1440},{"since":0,"from":972000,"covers":2700,"in":1,"sets_out":0,"for":1440},{"since":240,"from":1620000,"covers":1800,"in":1,"sets_out":0,"for":1440}]','null','[{"at":1620000,"ground":"brush","country":"plain","hidden":true,"count":3}]','gnolls',3,0,0,0,9,20,'',0,'plain',0,1,'ua',50,0,0,0,0,'null');
INSERT INTO "trails" VALUES(3,48782135715882,48782135715882,1,'general','general','Cart ruts',0,'hard','merchants',0,193800,0,0,'',0,0,'','',0,'',0,0,'','','','',0,1,'normal','common',12,0,0,'',800,1269000,5562000,0,0,0,0,0,3942000,'[{"since":-2880,"from":0,"covers":3600,"in":1,"sets_out":1320,"for":720},{"since":-2820,"from":216000,"covers":2700,"in":1,"sets_out":1320,"for":720}]','null','[]','Bandits',0,0,0,0,9,0,'',0,'hills',0,0,'',0,0,0,0,0,'[{"at":0,"ground":"hard","country":"road","hidden":false,"crossed":false},{"at":216000,"ground":"hard","country":"hills"}]');
CREATE INDEX campaigns_by_server ON campaigns (server_id);
CREATE INDEX mounts_by_rider ON mounts (rider_id);
CREATE INDEX partnerships_by_character ON partnerships (character_id);
CREATE INDEX chases_by_campaign ON chases (campaign_id, channel_id);
CREATE INDEX chases_by_place ON chases (place_id, ending);
CREATE INDEX trails_by_campaign ON trails (campaign_id, channel_id);
CREATE INDEX trails_by_place ON trails (place_id);
CREATE INDEX attempts_by_character ON attempts (character_id);
CREATE INDEX journal_by_campaign ON journal (campaign_id);
CREATE INDEX journal_by_interaction ON journal (interaction_id) WHERE interaction_id <> '';
CREATE INDEX journal_by_mount ON journal (mount_id) WHERE mount_id IS NOT NULL;
CREATE INDEX journal_to_undo ON journal (place_id, campaign_id) WHERE undoable;
CREATE INDEX held_by_campaign ON held (campaign_id);
CREATE INDEX held_by_entry ON held (entry_id);
CREATE INDEX journal_to_redo ON journal (place_id) WHERE undoes IS NOT NULL AND NOT undone;
CREATE INDEX stops_by_trail ON stops (trail_id);
CREATE INDEX checks_by_chase ON checks (chase_id);
CREATE INDEX chases_running ON chases (campaign_id) WHERE ending = '';
CREATE INDEX chases_ended ON chases (place_id) WHERE ending <> '';
CREATE INDEX chases_ended_by_name ON chases (place_id, name COLLATE NOCASE) WHERE ending <> '';
CREATE INDEX campaigns_closed ON campaigns (server_id) WHERE chores <> '';
CREATE UNIQUE INDEX trails_of_party ON trails (campaign_id) WHERE of_party;
CREATE INDEX journal_of_groups ON journal (campaign_id) WHERE mount_ids <> '';
CREATE INDEX mounts_in_fight ON mounts (campaign_id) WHERE hurt_in_fight;
CREATE INDEX held_asks ON held (asked_in, campaign_id) WHERE asked_in <> '' AND used = 0;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('goose_db_version',4);
INSERT INTO "sqlite_sequence" VALUES('rounds',0);
INSERT INTO "sqlite_sequence" VALUES('campaigns',1);
INSERT INTO "sqlite_sequence" VALUES('channels',1);
INSERT INTO "sqlite_sequence" VALUES('dms',1);
INSERT INTO "sqlite_sequence" VALUES('journal',24);
INSERT INTO "sqlite_sequence" VALUES('characters',3);
INSERT INTO "sqlite_sequence" VALUES('mounts',2);
INSERT INTO "sqlite_sequence" VALUES('trails',3);
INSERT INTO "sqlite_sequence" VALUES('attempts',1);
INSERT INTO "sqlite_sequence" VALUES('stops',12);
INSERT INTO "sqlite_sequence" VALUES('held',1);
COMMIT;
