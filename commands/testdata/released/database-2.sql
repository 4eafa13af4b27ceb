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
    learned      TEXT NOT NULL CHECK (json_valid(learned)), own_wis INTEGER NOT NULL DEFAULT 0 CHECK (own_wis >= 0), own_survival INTEGER NOT NULL DEFAULT 0, has_own_survival INTEGER NOT NULL DEFAULT 0 CHECK (has_own_survival IN (0, 1)), untrained INTEGER NOT NULL DEFAULT 0 CHECK (untrained IN (0, 1)), dropped INTEGER NOT NULL DEFAULT 0 CHECK (dropped BETWEEN 0 AND 100), read_at INTEGER NOT NULL DEFAULT 480 CHECK (read_at >= 0), class TEXT NOT NULL DEFAULT '',
    UNIQUE (trail_id, character_id),
    CHECK (character_id IS NOT NULL OR own_level > 0)
) STRICT;
INSERT INTO "attempts" VALUES(1,90930612982759,28114387036280,2,'10416e6e',1,'Éowyn D’Arcy',0,4,0,1,'{"direction":"north","number":"4"}',0,0,0,0,0,3540,'');
CREATE TABLE campaigns (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    version   INTEGER NOT NULL,
    stamp     INTEGER NOT NULL,
    server_id TEXT NOT NULL,
    exotic    INTEGER NOT NULL,
    unbroken  INTEGER NOT NULL,
    is_strict INTEGER NOT NULL CHECK (is_strict IN (0, 1))
, edition TEXT NOT NULL DEFAULT 'ua', game_time INTEGER NOT NULL DEFAULT 480 CHECK (game_time >= 0), dawn INTEGER NOT NULL DEFAULT 360 CHECK (dawn BETWEEN 0 AND 1439), dusk INTEGER NOT NULL DEFAULT 1080 CHECK (dusk BETWEEN 0 AND 1439 AND dusk <> dawn), moonlit INTEGER NOT NULL DEFAULT 0 CHECK (moonlit IN (0, 1)), rain_for INTEGER NOT NULL DEFAULT 0 CHECK (rain_for >= -1), chores TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO "campaigns" VALUES(1,90930612982759,28114387036280,'home',-10,-90,0,'2e',3540,300,1140,1,30,'');
CREATE TABLE channels (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    channel_id  TEXT NOT NULL UNIQUE,
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    UNIQUE (campaign_id, channel_id)
) STRICT;
INSERT INTO "channels" VALUES(1,80484894932402,80484894932402,'general',1);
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
    move        INTEGER NOT NULL CHECK (move >= 1), wis INTEGER NOT NULL DEFAULT 0 CHECK (wis >= 0), survival INTEGER NOT NULL DEFAULT 0, has_survival INTEGER NOT NULL DEFAULT 0 CHECK (has_survival IN (0, 1)),
    UNIQUE (campaign_id, name_key)
) STRICT;
INSERT INTO "characters" VALUES(1,54227182993609,54227182993609,1,'Éowyn D’Arcy','éowynd''arcy','10416e6e','Ann',1,7,1,16,12,16,0,1);
INSERT INTO "characters" VALUES(2,241864144759,241864144759,1,'Wat','wat','10426f62','Bob',1,1,0,0,12,12,0,0);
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
INSERT INTO "chases" VALUES(1,89891364319891,115424525105444,1,'general','general','Wat','Wat','goblins',0,10,0,0,'','',0,0,0,1,6,'',0,7,'');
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
INSERT INTO "checks" VALUES(1,89891364319891,89891364319891,1,0,14,0,12,'none',1,'up the crag');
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
INSERT INTO "creatures" VALUES(1,287923162589,287923162589,1,'Marsh strider','marshstrider','12',6,0,0,'local','normal','exotic','captured',35,'animal','huge',0);
CREATE TABLE dms (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    user_id     TEXT NOT NULL,
    user_name   TEXT NOT NULL,
    UNIQUE (campaign_id, user_id)
) STRICT;
INSERT INTO "dms" VALUES(1,80484894932402,80484894932402,1,'1044616e61','Dana');
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO "goose_db_version" VALUES(1,0,1,'2026-12-26 08:28:22');
INSERT INTO "goose_db_version" VALUES(2,1,1,'2026-12-26 08:28:22');
INSERT INTO "goose_db_version" VALUES(3,2,1,'2026-12-26 08:28:22');
CREATE TABLE held (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    entry_id    INTEGER REFERENCES journal ON DELETE CASCADE,
    user_id     TEXT NOT NULL,
    body        TEXT NOT NULL,
    used        INTEGER NOT NULL CHECK (used IN (0, 1))
) STRICT;
INSERT INTO "held" VALUES(1,1002640495212,1002640495212,1,NULL,'10426f62','asked:roll?ask=10426f62+Bob&dice=14&expression=d20%2B3
[]',0);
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
) STRICT;
INSERT INTO "journal" VALUES(1,1,'general','1798273702000000001',1769889600,'1044616e61','Dana','campaign dm','Made Dana a DM',1,0,0,'',0,0,NULL,NULL,' 1044616e61 ',0,0,0,NULL,'[{"table":"dms","id":1,"after":80484894932402}]');
INSERT INTO "journal" VALUES(2,1,'general','1798273702000000002',1769889600,'1044616e61','Dana','campaign rules','Set the house rules: edition ua → 2e, exotic -20 → -10',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"edition":"ua","exotic":-20,"stamp":80484894932402,"version":80484894932402},"after":924099786927}]');
INSERT INTO "journal" VALUES(3,1,'general','1798273702000000003',1769889600,'1044616e61','Dana','time set','Set the clock: time Day 1 08:00 → Day 3 08:00, dawn 06:00 → 05:00, dusk 18:00 → 19:00, night dark → poor',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"dawn":360,"dusk":1080,"game_time":480,"moonlit":0,"stamp":924099786927,"version":924099786927},"after":37679648063783}]');
INSERT INTO "journal" VALUES(4,1,'general','1798273702000000004',1769889600,'10416e6e','Ann','character set','Made the character Éowyn D’Arcy, level 7',1,0,0,'',0,0,NULL,1,' 10416e6e ',1,0,0,NULL,'[{"table":"characters","id":1,"after":54227182993609}]');
INSERT INTO "journal" VALUES(5,1,'general','1798273702000000005',1769889600,'10426f62','Bob','character set','Made the character Wat, level 1',1,0,0,'',0,0,NULL,2,' 10426f62 ',1,0,0,NULL,'[{"table":"characters","id":2,"after":241864144759}]');
INSERT INTO "journal" VALUES(6,1,'general','1798273702000000006',1769889600,'1044616e61','Dana','creature set','Added the creature Marsh strider',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"creatures","id":1,"after":287923162589}]');
INSERT INTO "journal" VALUES(7,1,'general','1798273702000000007',1769889600,'10416e6e','Ann','mount add','Added the mount Rex: 2+2 HD, morale 9',1,0,0,'',0,0,1,NULL,' 10416e6e ',1,0,0,NULL,'[{"table":"mounts","id":1,"after":10654070393763}]');
INSERT INTO "journal" VALUES(8,1,'general','1798273702000000008',1769889600,'10416e6e','Ann','mount hurt','Rex, 5 damage: HP 14 → 9/14, flees on 1 + 1, morale 9',1,0,0,'',1,1,1,NULL,' 10416e6e ',1,0,0,NULL,'[{"table":"mounts","id":1,"before":{"fled":0,"hurt_in_fight":0,"in_control":1,"rolls":0,"stamp":10654070393763,"version":10654070393763,"wounds":0},"after":70134917558924}]');
INSERT INTO "journal" VALUES(9,1,'general','1798273702000000009',1769889600,'10426f62','Bob','mount add','Added the mount Bess: 3 HD, morale 9',1,0,0,'',0,0,2,2,' 10426f62 ',1,0,0,NULL,'[{"table":"mounts","id":2,"after":122619754064766}]');
INSERT INTO "journal" VALUES(10,1,'general','1798273702000000010',1769889600,'10426f62','Bob','mount edit','Changed Bess: status present → sold',1,0,0,'',0,0,2,2,' 10426f62 ',1,0,0,NULL,'[{"table":"mounts","id":2,"before":{"stamp":122619754064766,"status":"","version":122619754064766},"after":123720176302028}]');
INSERT INTO "journal" VALUES(11,1,'general','1798273702000000011',1769889600,'1044616e61','Dana','trail set','Laid the trail Our own tracks',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":1,"after":104326668485854}]');
INSERT INTO "journal" VALUES(12,1,'general','1798273702000000012',1769889600,'1044616e61','Dana','trail hunter','Sent Grishnak’s wolves along Our own tracks',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":1,"before":{"hunter":"","hunter_move":0,"hunter_travels":"","stamp":104326668485854,"version":104326668485854},"after":109418609321573}]');
INSERT INTO "journal" VALUES(13,1,'general','1798273702000000013',1769889600,'1044616e61','Dana','trail set','Laid the trail Tracks at the ford',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":2,"after":27800054576455}]');
INSERT INTO "journal" VALUES(14,1,'general','1798273702000000014',1769889600,'1044616e61','Dana','trail leg','Leg set on Tracks at the ford: mile 3.0, brush, “They leave the mud”',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":2,"before":{"legs":"null","stamp":27800054576455,"version":27800054576455},"after":71721502343672}]');
INSERT INTO "journal" VALUES(15,1,'general','1798273702000000015',1769889600,'1044616e61','Dana','trail leg','Leg set on Tracks at the ford: mile 20.0, the lair, hidden, “A reed island”',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":2,"before":{"legs":"[{\"at\":324000,\"ground\":\"brush\",\"note\":\"They leave the mud\"}]","stamp":71721502343672,"version":71721502343672},"after":48748245051682}]');
INSERT INTO "journal" VALUES(16,1,'general','1798273702000000016',1769889600,'1044616e61','Dana','trail post','Posted the trail Tracks at the ford',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":2,"before":{"posted":0,"stamp":48748245051682,"version":48748245051682},"after":722254997926}]');
INSERT INTO "journal" VALUES(17,1,'general','1798273702000000017',1769889600,'10416e6e','Ann','track','Tracking as Éowyn D’Arcy, WIS 16, on Tracks at the ford: Trail found, on a 4',1,0,0,'',1,1,NULL,1,' 10416e6e ',1,0,0,NULL,'[{"table":"attempts","id":1,"after":82048146518494}]');
INSERT INTO "journal" VALUES(18,1,'general','1798273702000000018',1769889600,'1044616e61','Dana','trail follow','Followed Tracks at the ford, Day 3 08:00 → Day 3 10:00: On the trail at mile 3.0',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"game_time":3360,"stamp":37679648063783,"version":37679648063783},"after":134058255463155},{"table":"trails","id":2,"before":{"age":93600,"elapsed":0,"ground":"soft","legs":"[{\"at\":324000,\"ground\":\"brush\",\"note\":\"They leave the mud\"},{\"at\":2160000,\"hidden\":true,\"lair\":true,\"note\":\"A reed island\"}]","mile":0,"quarry_mile":1728000,"stamp":722254997926,"version":722254997926},"after":134058255463155},{"table":"stops","id":1,"after":134058255463155},{"table":"trails","id":1,"before":{"age":72000,"elapsed":0,"quarry_mile":2160000,"stamp":109418609321573,"version":109418609321573},"after":134058255463155},{"table":"stops","id":2,"after":134058255463155},{"table":"attempts","id":1,"before":{"read_at":3360,"stamp":82048146518494,"version":82048146518494},"after":134058255463155}]');
INSERT INTO "journal" VALUES(19,1,'general','1798273702000000019',1769889600,'1044616e61','Dana','time weather','Set the weather: clear → rain for 1 hour 30 minutes',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"rain_for":0,"stamp":134058255463155,"version":134058255463155},"after":120096201976212}]');
INSERT INTO "journal" VALUES(20,1,'general','1798273702000000020',1769889600,'1044616e61','Dana','trail follow','Followed Tracks at the ford, Day 3 10:00 → Day 3 11:00: On the trail at mile 4.5',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"game_time":3480,"rain_for":90,"stamp":120096201976212,"version":120096201976212},"after":90930612982759},{"table":"trails","id":2,"before":{"age":90000,"elapsed":120,"mile":324000,"quarry_mile":1944000,"rain":0,"showers":"null","stamp":134058255463155,"version":134058255463155},"after":90930612982759},{"table":"stops","id":3,"after":90930612982759},{"table":"trails","id":1,"before":{"age":79200,"elapsed":120,"quarry_mile":2592000,"rain":0,"showers":"null","stamp":134058255463155,"version":134058255463155},"after":90930612982759},{"table":"stops","id":4,"after":90930612982759},{"table":"attempts","id":1,"before":{"read_at":3480,"stamp":134058255463155,"version":134058255463155},"after":90930612982759}]');
INSERT INTO "journal" VALUES(21,1,'general','1798273702000000021',1769889600,'1044616e61','Dana','chase start','Started the chase Wat on the d10',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"chases","id":1,"after":115424525105444}]');
INSERT INTO "journal" VALUES(22,1,'general','1798273702000000022',1769889600,'1044616e61','Dana','chase check','Wat, check: Success, 14 against 12 “up the crag”',1,0,0,'',1,1,NULL,NULL,'',1,0,0,NULL,'[{"table":"chases","id":1,"before":{"version":115424525105444},"after":89891364319891},{"table":"checks","id":1,"after":89891364319891}]');
INSERT INTO "journal" VALUES(23,1,'general','1798273702000000023',1769889600,'1044616e61','Dana','roll','Asked Bob to roll /roll',1,0,0,'',0,0,NULL,NULL,' 10426f62 ',1,0,0,NULL,'[{"table":"held","id":1,"after":1002640495212}]');
INSERT INTO "journal" VALUES(24,1,'general','1798273702000000024',1769889600,'1044616e61','Dana','time pass','Passed the time: Day 3 11:00 → Day 3 11:10',1,0,0,'',0,0,NULL,NULL,'',0,1,0,NULL,'[{"table":"campaigns","id":1,"before":{"game_time":3540,"rain_for":30,"stamp":90930612982759,"version":90930612982759},"after":21193014042298},{"table":"trails","id":1,"before":{"age":82800,"elapsed":180,"quarry_mile":2808000,"rain":3600,"showers":"[{\"from\":120,\"to\":180}]","stamp":90930612982759,"version":90930612982759},"after":21193014042298},{"table":"stops","id":5,"after":21193014042298},{"table":"trails","id":2,"before":{"age":88200,"elapsed":180,"quarry_mile":2052000,"rain":3600,"showers":"[{\"from\":120,\"to\":180}]","stamp":90930612982759,"version":90930612982759},"after":21193014042298},{"table":"stops","id":6,"after":21193014042298},{"table":"attempts","id":1,"before":{"read_at":3540,"stamp":90930612982759,"version":90930612982759},"after":21193014042298}]');
INSERT INTO "journal" VALUES(25,1,'general','1798273702000000025',1769889600,'1044616e61','Dana','undo','Undid: Passed the time: Day 3 11:00 → Day 3 11:10',1,0,0,'',0,0,NULL,NULL,' 1044616e61 ',0,0,0,24,'[{"table":"attempts","id":1,"before":{"read_at":3550,"stamp":21193014042298,"version":21193014042298},"after":90930612982759},{"table":"stops","id":6,"before":{"at_lair":0,"began":3540,"ending":"","marks":"[{\"after\":0,\"at\":486000,\"rain\":true},{\"after\":10,\"at\":486000,\"rain\":true}]","note":"","quarry_miles":"[2052000,2070000]","stamp":21193014042298,"trail_id":2,"version":21193014042298}},{"table":"trails","id":2,"before":{"age":88800,"elapsed":190,"quarry_mile":2070000,"rain":4200,"showers":"[{\"from\":120,\"to\":190}]","stamp":21193014042298,"version":21193014042298},"after":90930612982759},{"table":"stops","id":5,"before":{"at_lair":0,"began":3540,"ending":"","marks":"[{\"after\":0,\"at\":0,\"rain\":true},{\"after\":10,\"at\":0,\"rain\":true}]","note":"","quarry_miles":"[2808000,2844000]","stamp":21193014042298,"trail_id":1,"version":21193014042298}},{"table":"trails","id":1,"before":{"age":83400,"elapsed":190,"quarry_mile":2844000,"rain":4200,"showers":"[{\"from\":120,\"to\":190}]","stamp":21193014042298,"version":21193014042298},"after":90930612982759},{"table":"campaigns","id":1,"before":{"game_time":3550,"rain_for":20,"stamp":21193014042298,"version":21193014042298},"after":90930612982759}]');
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
    CHECK (wounds >= 0 AND (hit_points = 0 OR wounds <= hit_points)), hurt_in_fight INTEGER NOT NULL DEFAULT 0 CHECK (hurt_in_fight IN (0, 1)), fled INTEGER NOT NULL DEFAULT 0 CHECK (fled IN (0, 1)),
    UNIQUE (campaign_id, name_key)
) STRICT;
INSERT INTO "mounts" VALUES(1,70134917558924,70134917558924,1,'Rex','rex','war dog','10416e6e','Ann',0,NULL,1,'2+2','none',0,0,'roll',9,1,0,0,0,0,'',14,5,1,1);
INSERT INTO "mounts" VALUES(2,123720176302028,123720176302028,1,'Bess','bess','mule','10426f62','Bob',1,2,0,'3','horse',0,0,'roll',9,1,0,0,1,0,'sold',0,0,0,0);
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
INSERT INTO "stops" VALUES(1,134058255463155,134058255463155,2,3360,'on-the-trail','They leave the mud',0,'[{"after":0,"at":0},{"after":120,"at":324000}]','[1728000,1944000]');
INSERT INTO "stops" VALUES(2,134058255463155,134058255463155,1,3360,'','',0,'[{"after":0,"at":0},{"after":120,"at":0}]','[2160000,2592000]');
INSERT INTO "stops" VALUES(3,90930612982759,90930612982759,2,3480,'on-the-trail','',0,'[{"after":0,"at":324000,"rain":true},{"after":60,"at":486000,"rain":true}]','[1944000,2052000]');
INSERT INTO "stops" VALUES(4,90930612982759,90930612982759,1,3480,'','',0,'[{"after":0,"at":0,"rain":true},{"after":60,"at":0,"rain":true}]','[2592000,2808000]');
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
    quarry_move INTEGER NOT NULL CHECK (quarry_move >= 0), kind_kept INTEGER NOT NULL DEFAULT 0 CHECK (kind_kept IN (0, 1)), kind_traces TEXT NOT NULL DEFAULT '', kind_rarity TEXT NOT NULL DEFAULT '', kind_move INTEGER NOT NULL DEFAULT 0 CHECK (kind_move >= 0), kind_lair INTEGER NOT NULL DEFAULT 0 CHECK (kind_lair BETWEEN 0 AND 100), kind_giant_class INTEGER NOT NULL DEFAULT 0 CHECK (kind_giant_class IN (0, 1)), travels TEXT NOT NULL DEFAULT '', elapsed INTEGER NOT NULL DEFAULT 0 CHECK (elapsed >= 0), mile INTEGER NOT NULL DEFAULT 0 CHECK (mile >= 0), quarry_mile INTEGER NOT NULL DEFAULT 0 CHECK (quarry_mile >= mile), party_move INTEGER NOT NULL DEFAULT 0 CHECK (party_move >= 0), caught INTEGER NOT NULL DEFAULT 0 CHECK (caught IN (0, 1)), typed_lead INTEGER NOT NULL DEFAULT 0 CHECK (typed_lead >= 0), lead_typed INTEGER NOT NULL DEFAULT 0 CHECK (lead_typed IN (0, 1)), typed_rain INTEGER NOT NULL DEFAULT 0 CHECK (typed_rain >= 0), rain_to INTEGER NOT NULL DEFAULT 0 CHECK (rain_to >= 0), path TEXT NOT NULL DEFAULT 'null', showers TEXT NOT NULL DEFAULT 'null', legs TEXT NOT NULL DEFAULT 'null', hunter TEXT NOT NULL DEFAULT '' CHECK (hunter = '' OR NOT posted), hunter_level INTEGER NOT NULL DEFAULT 0 CHECK (hunter_level >= 0), hunter_wis INTEGER NOT NULL DEFAULT 0 CHECK (hunter_wis >= 0), hunter_survival INTEGER NOT NULL DEFAULT 0, hunter_has_survival INTEGER NOT NULL DEFAULT 0 CHECK (hunter_has_survival IN (0, 1)), hunter_move INTEGER NOT NULL DEFAULT 0 CHECK (hunter_move >= 0), hunter_roll INTEGER NOT NULL DEFAULT 0 CHECK (hunter_roll BETWEEN 0 AND 100), hunter_travels TEXT NOT NULL DEFAULT '', hunter_waiting INTEGER NOT NULL DEFAULT 0 CHECK (hunter_waiting IN (0, 1)),
    FOREIGN KEY (campaign_id, channel_id) REFERENCES channels (campaign_id, channel_id)
) STRICT;
INSERT INTO "trails" VALUES(1,90930612982759,28114387036280,1,'general','general','Our own tracks',0,'brush','',0,82800,3600,0,'',0,0,'','',0,'',0,0,'','','','',12,1,'','',0,0,0,'',180,0,2808000,0,0,0,0,0,2160000,'[{"since":-1200,"from":0,"covers":3600,"in":1,"sets_out":1260,"for":840}]','[{"from":120,"to":180}]','null','Grishnak’s wolves',0,0,0,0,15,0,'night',0);
INSERT INTO "trails" VALUES(2,90930612982759,28114387036280,1,'general','general','Tracks at the ford',1,'brush','marsh striders',4,88200,3600,0,'',0,0,'','',0,'',0,0,'north','','','',0,1,'normal','local',6,35,0,'',180,486000,2052000,0,0,0,0,0,1728000,'[{"since":-1560,"from":0,"covers":1800,"in":1,"sets_out":1260,"for":840}]','[{"from":120,"to":180}]','[{"at":2160000,"hidden":true,"lair":true,"note":"A reed island"}]','',0,0,0,0,0,0,'',0);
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
CREATE INDEX journal_of_groups ON journal (campaign_id) WHERE mount_id IS NULL AND command GLOB 'mount *';
CREATE INDEX campaigns_closed ON campaigns (server_id) WHERE chores <> '';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('goose_db_version',3);
INSERT INTO "sqlite_sequence" VALUES('rounds',0);
INSERT INTO "sqlite_sequence" VALUES('campaigns',1);
INSERT INTO "sqlite_sequence" VALUES('channels',1);
INSERT INTO "sqlite_sequence" VALUES('dms',1);
INSERT INTO "sqlite_sequence" VALUES('journal',25);
INSERT INTO "sqlite_sequence" VALUES('characters',2);
INSERT INTO "sqlite_sequence" VALUES('creatures',1);
INSERT INTO "sqlite_sequence" VALUES('mounts',2);
INSERT INTO "sqlite_sequence" VALUES('trails',2);
INSERT INTO "sqlite_sequence" VALUES('attempts',1);
INSERT INTO "sqlite_sequence" VALUES('stops',6);
INSERT INTO "sqlite_sequence" VALUES('chases',1);
INSERT INTO "sqlite_sequence" VALUES('checks',1);
INSERT INTO "sqlite_sequence" VALUES('held',1);
COMMIT;
