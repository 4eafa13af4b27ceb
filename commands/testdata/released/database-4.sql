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
INSERT INTO "attempts" VALUES(1,73167356267675,73167356267675,1,'10416e6e',1,'Éowyn D’Arcy',6,2,0,1,'{"direction":"","number":""}',17,0,0,0,0,480,'','2e',1,0);
INSERT INTO "attempts" VALUES(2,102432161161701,102432161161701,2,'10416e6e',1,'Éowyn D’Arcy',6,2,0,1,'{"direction":"","number":"6"}',17,0,0,0,0,500,'','2e',1,0);
CREATE TABLE campaigns (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    version   INTEGER NOT NULL,
    stamp     INTEGER NOT NULL,
    server_id TEXT NOT NULL,
    exotic    INTEGER NOT NULL,
    unbroken  INTEGER NOT NULL,
    is_strict INTEGER NOT NULL CHECK (is_strict IN (0, 1))
, edition TEXT NOT NULL DEFAULT 'ua', game_time INTEGER NOT NULL DEFAULT 480 CHECK (game_time >= 0), dawn INTEGER NOT NULL DEFAULT 360 CHECK (dawn BETWEEN 0 AND 1439), dusk INTEGER NOT NULL DEFAULT 1080 CHECK (dusk BETWEEN 0 AND 1439 AND dusk <> dawn), moonlit INTEGER NOT NULL DEFAULT 0 CHECK (moonlit IN (0, 1)), rain_for INTEGER NOT NULL DEFAULT 0 CHECK (rain_for >= -1), chores TEXT NOT NULL DEFAULT '', party_move INTEGER NOT NULL DEFAULT 0 CHECK (party_move >= 0), hiding INTEGER NOT NULL DEFAULT 0 CHECK (hiding IN (0, 1)), players_lead INTEGER NOT NULL DEFAULT 0 CHECK (players_lead IN (0, 1)), party_ground TEXT NOT NULL DEFAULT '', off_trail INTEGER NOT NULL DEFAULT 0 CHECK (off_trail IN (0, 1)), goal TEXT NOT NULL DEFAULT '', to_go INTEGER NOT NULL DEFAULT 0 CHECK (to_go >= 0), marched INTEGER NOT NULL DEFAULT 0 CHECK (marched >= 0), halted INTEGER NOT NULL DEFAULT 0 CHECK (halted >= 0), march_roll INTEGER NOT NULL DEFAULT 0 CHECK (march_roll BETWEEN 0 AND 100), party_pace INTEGER NOT NULL DEFAULT 0 CHECK (party_pace >= 0), party_pace_per_day INTEGER NOT NULL DEFAULT 0 CHECK (party_pace_per_day IN (0, 1))) STRICT;
INSERT INTO "campaigns" VALUES(1,96433488022983,96433488022983,'home',-20,-90,0,'2e',521,360,1080,0,0,'',0,0,1,'plain',1,'the keep',2160000,28,13,0,2000,0);
CREATE TABLE channels (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    channel_id  TEXT NOT NULL UNIQUE,
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    UNIQUE (campaign_id, channel_id)
) STRICT;
INSERT INTO "channels" VALUES(1,137362985409276,137362985409276,'general',1);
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
INSERT INTO "characters" VALUES(1,93970776918565,93970776918565,1,'Éowyn D’Arcy','éowynd''arcy','10416e6e','Ann',1,6,1,0,18,17,0,0,0);
INSERT INTO "characters" VALUES(2,73662831457197,73662831457197,1,'Borin','borin','10426f62','Bob',1,1,0,0,18,0,0,0,0);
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
    ending          TEXT NOT NULL CHECK (ending IN ('', 'caught', 'escaped', 'safe', 'gave-up', 'called-off')), trail_id INTEGER REFERENCES trails, morale_die INTEGER NOT NULL DEFAULT 6 CHECK (morale_die >= 2), morale INTEGER NOT NULL DEFAULT 7 CHECK (morale >= 2),
    FOREIGN KEY (campaign_id, channel_id) REFERENCES channels (campaign_id, channel_id)
) STRICT;
INSERT INTO "chases" VALUES(1,102904410561004,102904410561004,1,'general','general','Ogre tracks','the quarry','the party',1,4,1,0,'pursuers','much the faster',0,0,0,1,3,'',0,'caught',NULL,10,11);
INSERT INTO "chases" VALUES(2,21014515286960,21014515286960,1,'general','general','Goblin prints','the quarry','the party',1,10,1,0,'pursuers','much the faster',1,0,0,1,6,'',1,'',2,10,14);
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
INSERT INTO "dms" VALUES(1,137362985409276,137362985409276,1,'1044616e61','Dana');
CREATE TABLE events (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    note        TEXT NOT NULL CHECK (note <> ''),
    due         INTEGER NOT NULL CHECK (due >= 0),
    secret      INTEGER NOT NULL CHECK (secret IN (0, 1)),
    rain        INTEGER NOT NULL CHECK (rain >= 0)
) STRICT;
INSERT INTO "events" VALUES(1,12037012485303,12037012485303,1,'The ship sails',3600,0,0);
INSERT INTO "events" VALUES(2,111501519901645,111501519901645,1,'The storm breaks',2040,1,180);
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO "goose_db_version" VALUES(1,0,1,'2026-12-31 13:11:52');
INSERT INTO "goose_db_version" VALUES(2,1,1,'2026-12-31 13:11:52');
INSERT INTO "goose_db_version" VALUES(3,2,1,'2026-12-31 13:11:52');
INSERT INTO "goose_db_version" VALUES(4,3,1,'2026-12-31 13:11:52');
INSERT INTO "goose_db_version" VALUES(5,4,1,'2026-12-31 13:11:52');
CREATE TABLE held (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    entry_id    INTEGER REFERENCES journal ON DELETE CASCADE,
    user_id     TEXT NOT NULL,
    body        TEXT NOT NULL,
    used        INTEGER NOT NULL CHECK (used IN (0, 1))
, asked_in TEXT NOT NULL DEFAULT '', kind TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO "held" VALUES(1,108286609125526,108286609125526,1,NULL,'104379','{"route":"track?"}',0,'','question');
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
, mount_ids TEXT NOT NULL DEFAULT '', channel_id TEXT NOT NULL DEFAULT '', old_format INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "journal" VALUES(1,1,'general','1798722712000000001',1769889600,'1044616e61','Dana','campaign dm','Made Dana a DM',1,0,0,'',0,0,NULL,NULL,' 1044616e61 ',0,0,0,NULL,'[{"table":"dms","id":1,"after":137362985409276}]','','general',0);
INSERT INTO "journal" VALUES(2,1,'general','1798722712000000002',1769889600,'1044616e61','Dana','campaign rules','Set the house rules: edition ua → 2e',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"edition":"ua","stamp":137362985409276,"version":137362985409276},"after":46597049881876}]','','general',0);
INSERT INTO "journal" VALUES(3,1,'general','1798722712000000003',1769889600,'10416e6e','Ann','character set','Made the character Éowyn D’Arcy, level 6',1,0,0,'',0,0,NULL,1,' 10416e6e ',1,0,0,NULL,'[{"table":"characters","id":1,"after":93970776918565}]','','general',0);
INSERT INTO "journal" VALUES(4,1,'general','1798722712000000004',1769889600,'10426f62','Bob','character set','Made the character Borin, level 1',1,0,0,'',0,0,NULL,2,' 10426f62 ',1,0,0,NULL,'[{"table":"characters","id":2,"after":73662831457197}]','','general',0);
INSERT INTO "journal" VALUES(5,1,'general','1798722712000000005',1769889600,'10426f62','Bob','mount add','Added the mount Skye: 7 HD, morale 12',1,0,0,'',0,0,1,2,' 10426f62 ',1,0,0,NULL,'[{"table":"mounts","id":1,"after":108807085338507}]','','general',0);
INSERT INTO "journal" VALUES(6,1,'general','1798722712000000006',1769889600,'1044616e61','Dana','trail set','Laid the trail Ogre tracks',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":1,"after":21068719492357}]','','general',0);
INSERT INTO "journal" VALUES(7,1,'general','1798722712000000007',1769889600,'1044616e61','Dana','trail post','Posted the trail Ogre tracks',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":1,"before":{"posted":0,"stamp":21068719492357,"version":21068719492357},"after":111375907500998}]','','general',0);
INSERT INTO "journal" VALUES(8,1,'general','1798722712000000008',1769889600,'10416e6e','Ann','track','Tracking as Éowyn D’Arcy, WIS 17, on Ogre tracks: Trail found, on a 2',1,0,0,'',1,1,NULL,1,' 10416e6e ',1,0,0,NULL,'[{"table":"attempts","id":1,"after":73167356267675}]','','general',0);
INSERT INTO "journal" VALUES(9,1,'general','1798722712000000009',1769889600,'10416e6e','Ann','trail follow','Followed Ogre tracks, Day 1 08:00 → Day 1 08:20: Caught up, mile 0.9',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"game_time":480,"marched":0,"party_ground":"","stamp":46597049881876,"version":46597049881876},"after":130185701739081},{"table":"trails","id":1,"before":{"age":600,"caught":0,"elapsed":0,"followed":0,"mile":0,"quarry_mile":32400,"stamp":111375907500998,"version":111375907500998},"after":130185701739081},{"table":"stops","id":1,"after":130185701739081}]','','general',0);
INSERT INTO "journal" VALUES(10,1,'general','1798722712000000010',1769889600,'1044616e61','Dana','trail catch','Started the chase Ogre tracks on the d4',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":1,"before":{"caught":1,"in_chase":0,"stamp":130185701739081,"version":130185701739081},"after":12419050431209},{"table":"chases","id":1,"after":12419050431209}]','','general',0);
INSERT INTO "journal" VALUES(11,1,'general','1798722712000000011',1769889600,'1044616e61','Dana','chase advance','Ogre tracks, round 1: rolled 1, d4 → Caught',1,0,0,'',1,1,NULL,NULL,'',1,0,0,NULL,'[{"table":"rounds","id":1,"after":102904410561004},{"table":"chases","id":1,"before":{"ending":"","played":0,"stamp":12419050431209,"trail_id":1,"version":12419050431209},"after":102904410561004},{"table":"trails","id":1,"before":{"ended":0,"followed":1,"in_chase":1,"stamp":12419050431209,"version":12419050431209},"after":102904410561004}]','','general',0);
INSERT INTO "journal" VALUES(12,1,'general','1798722712000000012',1769889600,'1044616e61','Dana','trail set','Laid the trail Goblin prints',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":2,"after":120618845902792}]','','general',0);
INSERT INTO "journal" VALUES(13,1,'general','1798722712000000013',1769889600,'1044616e61','Dana','trail post','Posted the trail Goblin prints',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":2,"before":{"posted":0,"stamp":120618845902792,"version":120618845902792},"after":32942326680480}]','','general',0);
INSERT INTO "journal" VALUES(14,1,'general','1798722712000000014',1769889600,'10416e6e','Ann','track','Tracking as Éowyn D’Arcy, WIS 17, on Goblin prints: Trail found, on a 2',1,0,0,'',1,1,NULL,1,' 10416e6e ',1,0,0,NULL,'[{"table":"attempts","id":2,"after":102432161161701}]','','general',0);
INSERT INTO "journal" VALUES(15,1,'general','1798722712000000015',1769889600,'10416e6e','Ann','trail follow','Followed Goblin prints, Day 1 08:20 → Day 1 08:28: Caught up, mile 0.4',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"game_time":500,"marched":20,"stamp":130185701739081,"version":130185701739081},"after":113579330208101},{"table":"trails","id":2,"before":{"age":600,"caught":0,"elapsed":0,"followed":0,"mile":0,"quarry_mile":21600,"stamp":32942326680480,"version":32942326680480},"after":113579330208101},{"table":"stops","id":2,"after":113579330208101}]','','general',0);
INSERT INTO "journal" VALUES(16,1,'general','1798722712000000016',1769889600,'1044616e61','Dana','trail catch','Started the chase Goblin prints on the d4',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":2,"before":{"caught":1,"in_chase":0,"stamp":113579330208101,"version":113579330208101},"after":138132145858382},{"table":"chases","id":2,"after":138132145858382}]','','general',0);
INSERT INTO "journal" VALUES(17,1,'general','1798722712000000017',1769889600,'1044616e61','Dana','chase edit','Changed the chase Goblin prints: die d4 → d10, safe-in 3 → 6, morale-after none → 1, morale 11 → 14',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"chases","id":2,"before":{"die":4,"morale":11,"morale_after":0,"safe_in":3,"stamp":138132145858382,"version":138132145858382},"after":53036406232923}]','','general',0);
INSERT INTO "journal" VALUES(18,1,'general','1798722712000000018',1769889600,'1044616e61','Dana','chase advance','Goblin prints, round 1: rolled 8, d10 → d10',1,0,0,'',1,1,NULL,NULL,'',1,0,0,NULL,'[{"table":"rounds","id":2,"after":92491536299728},{"table":"chases","id":2,"before":{"played":0,"stamp":53036406232923,"version":53036406232923},"after":92491536299728}]','','general',0);
INSERT INTO "journal" VALUES(19,1,'general','1798722712000000020',1769889600,'10426f62','Bob','chase plan','Goblin prints: a plan of Borin “I cut across the marsh”',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"plans","id":1,"after":111173554795287}]','','general',0);
INSERT INTO "journal" VALUES(20,1,'general','1798722712000000021',1769889600,'1044616e61','Dana','chase ruling','Goblin prints, plan of Borin: The plan works',1,0,0,'',0,0,NULL,NULL,' 10426f62 ',1,0,0,NULL,'[{"table":"chases","id":2,"before":{"pursuers_earned":0,"stamp":92491536299728,"version":92491536299728},"after":21014515286960},{"table":"plans","id":1,"before":{"effect":"none","ruling":"","stamp":111173554795287,"version":111173554795287},"after":21014515286960}]','','general',0);
INSERT INTO "journal" VALUES(21,1,'general','1798722712000000022',1769889600,'1044616e61','Dana','time event','Put “The ship sails” on the clock, for Day 3 12:00',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"events","id":1,"after":12037012485303}]','','general',0);
INSERT INTO "journal" VALUES(22,1,'general','1798722712000000023',1769889600,'1044616e61','Dana','time event','Put “The storm breaks” on the clock, for Day 2 10:00',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"events","id":2,"after":111501519901645}]','','general',0);
INSERT INTO "journal" VALUES(23,1,'general','1798722712000000024',1769889600,'1044616e61','Dana','trail set','Laid the trail Wolf spoor',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":3,"after":123370163179327}]','','general',0);
INSERT INTO "journal" VALUES(24,1,'general','1798722712000000025',1769889600,'1044616e61','Dana','party set','Set the party: move own → 2 mph',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"party_pace":0,"stamp":113579330208101,"version":113579330208101},"after":22431579618519}]','','general',0);
INSERT INTO "journal" VALUES(25,1,'general','1798722712000000026',1769889600,'1044616e61','Dana','party hunter','Sent wyvern along the party''s tracks',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"goal":"","off_trail":0,"party_ground":"soft","stamp":22431579618519,"to_go":0,"version":22431579618519},"after":104620089152398},{"table":"trails","id":4,"after":104620089152398}]','','general',0);
INSERT INTO "journal" VALUES(26,1,'general','1798722712000000027',1769889600,'1044616e61','Dana','time pass','Passed the time: Day 1 08:28 → Day 1 08:41',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"game_time":508,"halted":0,"stamp":104620089152398,"version":104620089152398},"after":96433488022983},{"table":"trails","id":4,"before":{"age":7200,"elapsed":0,"hunter_noticed":0,"mile":0,"stamp":104620089152398,"version":104620089152398},"after":96433488022983},{"table":"stops","id":3,"after":96433488022983}]','','general',0);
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
    CHECK (wounds >= 0 AND (hit_points = 0 OR wounds <= hit_points)), hurt_in_fight INTEGER NOT NULL DEFAULT 0 CHECK (hurt_in_fight IN (0, 1)), fled INTEGER NOT NULL DEFAULT 0 CHECK (fled IN (0, 1)), move INTEGER CHECK (move >= 0), since_wound INTEGER NOT NULL DEFAULT 0 CHECK (since_wound >= 0), waiting_bond INTEGER NOT NULL DEFAULT 0, from_dm INTEGER NOT NULL DEFAULT 0 CHECK (from_dm IN (0, 1)), missed_climb INTEGER NOT NULL DEFAULT 0 CHECK (missed_climb IN (0, 1)), fly INTEGER NOT NULL DEFAULT 0 CHECK (fly >= 0),
    UNIQUE (campaign_id, name_key)
) STRICT;
INSERT INTO "mounts" VALUES(1,108807085338507,108807085338507,1,'Skye','skye','griffon','10426f62','Bob',1,2,0,'7','exotic',1,0,'roll',12,0,0,0,0,0,'',31,0,0,0,12,0,0,0,0,30);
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
CREATE TABLE plans (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    chase_id    INTEGER NOT NULL REFERENCES chases,
    after_round INTEGER NOT NULL CHECK (after_round >= 0),
    player_id   TEXT NOT NULL,
    player_name TEXT NOT NULL,
    name        TEXT NOT NULL,
    text        TEXT NOT NULL CHECK (text <> ''),
    bonus       INTEGER NOT NULL,
    ruling      TEXT NOT NULL CHECK (ruling IN ('', 'works', '9', '12', '15', '18', 'no')),
    roll        INTEGER NOT NULL CHECK (roll BETWEEN 0 AND 20),
    effect      TEXT NOT NULL CHECK (effect IN ('none', 'strip-edge', 'edge-quarry', 'edge-pursuers'))
) STRICT;
INSERT INTO "plans" VALUES(1,21014515286960,21014515286960,2,1,'10426f62','Bob','Borin','I cut across the marsh',0,'works',0,'edge-pursuers');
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
    table_dice    INTEGER NOT NULL CHECK (table_dice IN (0, 1)),
    note          TEXT NOT NULL, morale_first INTEGER NOT NULL DEFAULT 0 CHECK (morale_first >= 0), morale_second INTEGER NOT NULL DEFAULT 0 CHECK (morale_second >= 0),
    UNIQUE (chase_id, number)
) STRICT;
INSERT INTO "rounds" VALUES(1,102904410561004,102904410561004,1,1,4,'pursuers',1,1,1,1,'',0,0);
INSERT INTO "rounds" VALUES(2,92491536299728,92491536299728,2,1,10,'pursuers',8,9,1,1,'',8,5);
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
INSERT INTO "stops" VALUES(1,130185701739081,130185701739081,1,480,'caught-up','',0,'[{"after":0,"at":0},{"after":20,"at":97200}]','[32400,97200]');
INSERT INTO "stops" VALUES(2,113579330208101,113579330208101,2,500,'caught-up','',0,'[{"after":0,"at":0},{"after":8,"at":38880}]','[21600,38880]');
INSERT INTO "stops" VALUES(3,96433488022983,96433488022983,4,508,'pursued','',0,'[{"after":0,"at":0},{"after":13,"at":112320}]','[432000,432000]');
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
    quarry_move INTEGER NOT NULL CHECK (quarry_move >= 0), kind_kept INTEGER NOT NULL DEFAULT 0 CHECK (kind_kept IN (0, 1)), kind_traces TEXT NOT NULL DEFAULT '', kind_rarity TEXT NOT NULL DEFAULT '', kind_move INTEGER NOT NULL DEFAULT 0 CHECK (kind_move >= 0), kind_lair INTEGER NOT NULL DEFAULT 0 CHECK (kind_lair BETWEEN 0 AND 100), kind_giant_class INTEGER NOT NULL DEFAULT 0 CHECK (kind_giant_class IN (0, 1)), travels TEXT NOT NULL DEFAULT '', elapsed INTEGER NOT NULL DEFAULT 0 CHECK (elapsed >= 0), mile INTEGER NOT NULL DEFAULT 0 CHECK (mile >= 0), quarry_mile INTEGER NOT NULL DEFAULT 0 CHECK (quarry_mile >= mile), party_move INTEGER NOT NULL DEFAULT 0 CHECK (party_move >= 0), caught INTEGER NOT NULL DEFAULT 0 CHECK (caught IN (0, 1)), typed_lead INTEGER NOT NULL DEFAULT 0 CHECK (typed_lead >= 0), lead_typed INTEGER NOT NULL DEFAULT 0 CHECK (lead_typed IN (0, 1)), typed_rain INTEGER NOT NULL DEFAULT 0 CHECK (typed_rain >= 0), rain_to INTEGER NOT NULL DEFAULT 0 CHECK (rain_to >= 0), path TEXT NOT NULL DEFAULT 'null', showers TEXT NOT NULL DEFAULT 'null', legs TEXT NOT NULL DEFAULT 'null', hunter TEXT NOT NULL DEFAULT '' CHECK (hunter = '' OR NOT posted), hunter_level INTEGER NOT NULL DEFAULT 0 CHECK (hunter_level >= 0), hunter_wis INTEGER NOT NULL DEFAULT 0 CHECK (hunter_wis >= 0), hunter_survival INTEGER NOT NULL DEFAULT 0, hunter_has_survival INTEGER NOT NULL DEFAULT 0 CHECK (hunter_has_survival IN (0, 1)), hunter_move INTEGER NOT NULL DEFAULT 0 CHECK (hunter_move >= 0), hunter_roll INTEGER NOT NULL DEFAULT 0 CHECK (hunter_roll BETWEEN 0 AND 100), hunter_travels TEXT NOT NULL DEFAULT '', hunter_waiting INTEGER NOT NULL DEFAULT 0 CHECK (hunter_waiting IN (0, 1)), country TEXT NOT NULL DEFAULT '', searched INTEGER NOT NULL DEFAULT 0 CHECK (searched IN (0, 1)), of_party INTEGER NOT NULL DEFAULT 0 CHECK (of_party = 0 OR of_party = 1 AND hunter <> ''), hunter_edition TEXT NOT NULL DEFAULT '', hunter_second INTEGER NOT NULL DEFAULT 0 CHECK (hunter_second BETWEEN 0 AND 100), hunter_third INTEGER NOT NULL DEFAULT 0 CHECK (hunter_third BETWEEN 0 AND 100), hunter_cast INTEGER NOT NULL DEFAULT 0 CHECK (hunter_cast >= 0), hunter_gave_up INTEGER NOT NULL DEFAULT 0 CHECK (hunter_gave_up IN (0, 1)), hunter_pending INTEGER NOT NULL DEFAULT 0 CHECK (hunter_pending IN (0, 1)), hunter_passed TEXT NOT NULL DEFAULT 'null', ended INTEGER NOT NULL DEFAULT 0 CHECK (ended IN (0, 1)), in_chase INTEGER NOT NULL DEFAULT 0 CHECK (in_chase IN (0, 1)), followed INTEGER NOT NULL DEFAULT 0 CHECK (followed IN (0, 1)), guessing INTEGER NOT NULL DEFAULT 0 CHECK (guessing IN (0, 1)), travels_assumed INTEGER NOT NULL DEFAULT 0 CHECK (travels_assumed IN (0, 1)), always_until INTEGER NOT NULL DEFAULT 0 CHECK (always_until >= 0), lair_ahead INTEGER NOT NULL DEFAULT 0 CHECK (lair_ahead >= 0), hunter_signs INTEGER NOT NULL DEFAULT 0 CHECK (hunter_signs >= 0), hunter_noticed INTEGER NOT NULL DEFAULT 0 CHECK (hunter_noticed IN (0, 1)), hunter_fly INTEGER NOT NULL DEFAULT 0 CHECK (hunter_fly >= 0),
    FOREIGN KEY (campaign_id, channel_id) REFERENCES channels (campaign_id, channel_id)
) STRICT;
INSERT INTO "trails" VALUES(1,102904410561004,102904410561004,1,'general','general','Ogre tracks',1,'soft','ogre',0,0,0,0,'',0,0,'','',0,'',0,0,'','','','',0,1,'normal','common',9,20,1,'always',20,97200,97200,0,0,0,0,0,32400,'[{"since":-10,"from":0,"covers":3240,"in":1,"sets_out":0,"for":1440}]','null','[{"at":421200,"lair":true}]','',0,0,0,0,0,0,'',0,'',0,0,'',0,0,0,0,0,'null',1,0,0,0,1,0,120,0,0,0);
INSERT INTO "trails" VALUES(2,138132145858382,138132145858382,1,'general','general','Goblin prints',1,'soft','goblin',6,0,0,0,'',0,0,'','',0,'',0,0,'','','','',0,1,'normal','uncommon',6,40,1,'always',8,38880,38880,0,0,0,0,0,21600,'[{"since":-10,"from":0,"covers":2160,"in":1,"sets_out":0,"for":1440}]','null','[{"at":280800,"lair":true}]','',0,0,0,0,0,0,'',0,'',0,0,'',0,0,0,0,0,'null',0,1,1,0,1,0,120,0,0,0);
INSERT INTO "trails" VALUES(3,123370163179327,123370163179327,1,'general','general','Wolf spoor',0,'brush','gnoll',4,600,0,0,'',0,0,'','',0,'',0,0,'','','','',0,1,'normal','uncommon',9,20,1,'always',0,0,24300,0,0,0,0,0,24300,'[{"since":-10,"from":0,"covers":2430,"in":1,"sets_out":0,"for":1440}]','null','[{"at":315900,"lair":true}]','',0,0,0,0,0,0,'',0,'forest',0,0,'',0,0,0,0,0,'null',0,0,0,0,1,0,120,0,0,0);
INSERT INTO "trails" VALUES(4,96433488022983,96433488022983,1,'general','general','the party''s tracks',0,'brush','',2,6060,0,0,'',0,0,'','',0,'',0,0,'','','','',0,1,'','',0,0,0,'always',13,112320,432000,0,0,0,0,0,0,'[{"since":-120,"from":0,"covers":432000,"in":120,"sets_out":0,"for":1440}]','null','null','wyvern',0,0,0,0,6,0,'',0,'plain',0,1,'',0,0,0,0,0,'null',0,0,0,0,0,0,0,324000,1,24);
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
CREATE INDEX held_asks ON held (asked_in, campaign_id) WHERE asked_in <> '' AND used = 0;
CREATE INDEX mounts_in_fight ON mounts (campaign_id) WHERE hurt_in_fight OR missed_climb;
CREATE INDEX journal_of_secrets ON journal (campaign_id) WHERE NOT summary_shown AND NOT roller_only;
CREATE INDEX journal_of_private_threads ON journal (campaign_id) WHERE thread_only;
CREATE INDEX journal_of_dms ON journal (campaign_id) WHERE command = 'campaign dm';
CREATE INDEX trails_open ON trails (campaign_id) WHERE NOT ended;
CREATE INDEX trails_open_by_place ON trails (place_id) WHERE NOT ended;
CREATE INDEX trails_by_name ON trails (place_id, name COLLATE NOCASE);
CREATE INDEX chases_by_trail ON chases (trail_id) WHERE trail_id IS NOT NULL;
CREATE INDEX events_by_campaign ON events (campaign_id);
CREATE UNIQUE INDEX plans_by_chase ON plans (chase_id, after_round);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('goose_db_version',5);
INSERT INTO "sqlite_sequence" VALUES('rounds',2);
INSERT INTO "sqlite_sequence" VALUES('campaigns',1);
INSERT INTO "sqlite_sequence" VALUES('channels',1);
INSERT INTO "sqlite_sequence" VALUES('dms',1);
INSERT INTO "sqlite_sequence" VALUES('journal',26);
INSERT INTO "sqlite_sequence" VALUES('characters',2);
INSERT INTO "sqlite_sequence" VALUES('mounts',1);
INSERT INTO "sqlite_sequence" VALUES('trails',4);
INSERT INTO "sqlite_sequence" VALUES('attempts',2);
INSERT INTO "sqlite_sequence" VALUES('stops',3);
INSERT INTO "sqlite_sequence" VALUES('chases',2);
INSERT INTO "sqlite_sequence" VALUES('plans',1);
INSERT INTO "sqlite_sequence" VALUES('events',2);
INSERT INTO "sqlite_sequence" VALUES('held',1);
COMMIT;
