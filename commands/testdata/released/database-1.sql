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
    learned      TEXT NOT NULL CHECK (json_valid(learned)),
    UNIQUE (trail_id, character_id),
    CHECK (character_id IS NOT NULL OR own_level > 0)
) STRICT;
INSERT INTO "attempts" VALUES(1,6864733428027,6864733428027,1,'10416e6e',1,'Éowyn D’Arcy',0,45,10,1,'{"age":"14 hours","direction":"north-east","number":"3","pace":"ambling","what":"ogre"}');
CREATE TABLE campaigns (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    version   INTEGER NOT NULL,
    stamp     INTEGER NOT NULL,
    server_id TEXT NOT NULL,
    exotic    INTEGER NOT NULL,
    unbroken  INTEGER NOT NULL,
    is_strict INTEGER NOT NULL CHECK (is_strict IN (0, 1))
) STRICT;
INSERT INTO "campaigns" VALUES(1,49094134086747,49094134086747,'home',-10,-90,0);
CREATE TABLE channels (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    channel_id  TEXT NOT NULL UNIQUE,
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    UNIQUE (campaign_id, channel_id)
) STRICT;
INSERT INTO "channels" VALUES(1,77877748984157,77877748984157,'general',1);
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
    move        INTEGER NOT NULL CHECK (move >= 1),
    UNIQUE (campaign_id, name_key)
) STRICT;
INSERT INTO "characters" VALUES(1,90725465640665,90725465640665,1,'Éowyn D’Arcy','éowynd''arcy','10416e6e','Ann',1,7,1,16,12);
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
INSERT INTO "chases" VALUES(1,112040756924058,112040756924058,1,'general','general','boar','boar','',0,4,1,0,'','',0,0,0,1,0,'',0,7,'caught');
INSERT INTO "chases" VALUES(2,119156674286103,77937356477453,1,'general','general','stag','stag','',0,8,2,0,'pursuers','the wolves',0,0,0,0,6,'the old mill',2,7,'');
CREATE TABLE dms (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    user_id     TEXT NOT NULL,
    user_name   TEXT NOT NULL,
    UNIQUE (campaign_id, user_id)
) STRICT;
INSERT INTO "dms" VALUES(1,77877748984157,77877748984157,1,'1044616e61','Dana');
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO "goose_db_version" VALUES(1,0,1,'2026-12-25 21:05:00');
INSERT INTO "goose_db_version" VALUES(2,1,1,'2026-12-25 21:05:00');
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
INSERT INTO "held" VALUES(1,74646413881278,74646413881278,1,21,'10416e6e','{"visibility":"blind","roller":"Ann","summary":"Rolled 1d20: 17","card":{"subject":"Ann","title":"Total 17","tone":"","lines":["🎲 1d20: **17**"],"footer":"Table dice: 17"}}',0);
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
INSERT INTO "journal" VALUES(1,1,'general','1798232700000000001',1769889600,'1044616e61','Dana','campaign dm','Made Dana a DM',1,0,0,'',0,0,NULL,NULL,' 1044616e61 ',0,0,0,NULL,'[{"table":"dms","id":1,"after":77877748984157}]');
INSERT INTO "journal" VALUES(2,1,'general','1798232700000000002',1769889600,'1044616e61','Dana','campaign rules','Set the house rules: exotic -10, unbroken -90, strict false',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"campaigns","id":1,"before":{"exotic":-20,"stamp":77877748984157,"version":77877748984157},"after":49094134086747}]');
INSERT INTO "journal" VALUES(3,1,'general','1798232700000000003',1769889600,'10416e6e','Ann','character set','Set the character Éowyn D’Arcy, level 7',1,0,0,'',0,0,NULL,1,' 10416e6e ',1,0,0,NULL,'[{"table":"characters","id":1,"after":90725465640665}]');
INSERT INTO "journal" VALUES(4,1,'general','1798232700000000004',1769889600,'10416e6e','Ann','mount add','Added the mount Pony',1,0,0,'',0,0,1,1,' 10416e6e ',1,0,0,NULL,'[{"table":"mounts","id":1,"after":136227721945290}]');
INSERT INTO "journal" VALUES(5,1,'general','1798232700000000005',1769889600,'10426f62','Bob','mount add','Added the mount Rex',1,0,0,'',0,0,2,NULL,'',1,0,0,NULL,'[{"table":"mounts","id":2,"after":107873977850752}]');
INSERT INTO "journal" VALUES(6,1,'general','1798232700000000006',1769889600,'1044616e61','Dana','mount befriend','Pony, reaction: Devoted, on 18',1,0,0,'',1,1,1,1,' 10416e6e ',1,0,0,NULL,'[{"table":"mounts","id":1,"before":{"devoted":0,"morale":12,"rolls":0,"stamp":136227721945290,"tamed":0,"version":136227721945290},"after":82058646776855},{"table":"partnerships","id":1,"after":82058646776855}]');
INSERT INTO "journal" VALUES(7,1,'general','1798232700000000007',1769889600,'10416e6e','Ann','mount control','Pony, ridden by Éowyn D’Arcy: In control, 60 against 70%',1,0,0,'',1,1,1,1,' 10416e6e ',1,0,0,NULL,'[{"table":"mounts","id":1,"before":{"in_control":0,"rolls":1,"stamp":82058646776855,"version":82058646776855},"after":63218809583410},{"table":"partnerships","id":1,"before":{"practice":0,"stamp":82058646776855,"version":82058646776855},"after":63218809583410}]');
INSERT INTO "journal" VALUES(8,1,'general','1798232700000000008',1769889600,'10416e6e','Ann','mount morale','Pony, morale: Holds, 11 against 11',1,0,0,'',1,1,1,1,' 10416e6e ',1,0,0,NULL,'[{"table":"mounts","id":1,"before":{"morale":11,"rolls":2,"stamp":63218809583410,"version":63218809583410},"after":18011245085892},{"table":"partnerships","id":1,"before":{"version":63218809583410},"after":18011245085892}]');
INSERT INTO "journal" VALUES(9,1,'general','1798232700000000009',1769889600,'1044616e61','Dana','trail set','Laid the trail Tracks at the ford',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":1,"after":55761616331815}]');
INSERT INTO "journal" VALUES(10,1,'general','1798232700000000010',1769889600,'1044616e61','Dana','trail post','Posted the trail Tracks at the ford',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":1,"before":{"posted":0,"stamp":55761616331815,"version":55761616331815},"after":113272402178718}]');
INSERT INTO "journal" VALUES(11,1,'general','1798232700000000011',1769889600,'10416e6e','Ann','track','Tracking as Éowyn D’Arcy, level 7, on Tracks at the ford: Trail found, on a 45',1,0,0,'',1,1,NULL,1,' 10416e6e ',1,0,0,NULL,'[{"table":"attempts","id":1,"after":6864733428027}]');
INSERT INTO "journal" VALUES(12,1,'general','1798232700000000012',1769889600,'1044616e61','Dana','trail set','Laid the trail Scratches',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"trails","id":2,"after":19109780227428}]');
INSERT INTO "journal" VALUES(13,1,'general','1798232700000000013',1769889600,'1044616e61','Dana','chase start','Started the chase boar on the d4',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"chases","id":1,"after":6825670637074}]');
INSERT INTO "journal" VALUES(14,1,'general','1798232700000000014',1769889600,'1044616e61','Dana','chase advance','boar, round 1: 1 on the d4, Caught “a lucky spear”',1,0,0,'',1,1,NULL,NULL,'',1,0,0,NULL,'[{"table":"chases","id":1,"before":{"ending":"","played":0,"stamp":6825670637074,"version":6825670637074},"after":112040756924058},{"table":"rounds","id":1,"after":112040756924058}]');
INSERT INTO "journal" VALUES(15,1,'general','1798232700000000015',1769889600,'1044616e61','Dana','chase start','Started the chase stag on the d10',0,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"chases","id":2,"after":59134219364806}]');
INSERT INTO "journal" VALUES(16,1,'general','1798232700000000016',1769889600,'1044616e61','Dana','chase edge','stag: Edge to the pursuers',1,0,0,'',0,0,NULL,NULL,'',1,0,0,NULL,'[{"table":"chases","id":2,"before":{"edge_reason":"","lasting_edge":"","stamp":59134219364806,"version":59134219364806},"after":126324914864956}]');
INSERT INTO "journal" VALUES(17,1,'general','1798232700000000017',1769889600,'1044616e61','Dana','chase advance','stag, round 1: 8 on the d10',1,0,0,'',1,1,NULL,NULL,'',1,0,0,NULL,'[{"table":"chases","id":2,"before":{"played":0,"stamp":126324914864956,"version":126324914864956},"after":117169477652669},{"table":"rounds","id":2,"after":117169477652669}]');
INSERT INTO "journal" VALUES(18,1,'general','1798232700000000018',1769889600,'1044616e61','Dana','chase advance','stag, round 2: 6 on the d10',1,0,0,'',1,1,NULL,NULL,'',1,0,0,NULL,'[{"table":"chases","id":2,"before":{"die":10,"played":1,"stamp":117169477652669,"version":117169477652669},"after":119156674286103},{"table":"rounds","id":3,"after":119156674286103}]');
INSERT INTO "journal" VALUES(19,1,'general','1798232700000000019',1769889600,'1044616e61','Dana','chase advance','stag, round 3: 2 on the d8',1,0,0,'',1,1,NULL,NULL,'',0,1,0,NULL,'[{"table":"chases","id":2,"before":{"die":8,"played":2,"stamp":119156674286103,"version":119156674286103},"after":98357104829760},{"table":"rounds","id":4,"after":98357104829760}]');
INSERT INTO "journal" VALUES(20,1,'general','1798232700000000020',1769889600,'1044616e61','Dana','undo','Undid: stag, round 3: 2 on the d8',1,0,0,'',0,0,NULL,NULL,' 1044616e61 ',0,0,0,19,'[{"table":"rounds","id":4,"before":{"chase_id":2,"die":8,"dropped":2,"edge":"pursuers","kept":2,"morale_first":1,"morale_second":1,"morale_shown":0,"note":"","number":3,"stamp":98357104829760,"table_dice":1,"version":98357104829760}},{"table":"chases","id":2,"before":{"die":4,"played":3,"stamp":98357104829760,"version":98357104829760},"after":119156674286103}]');
INSERT INTO "journal" VALUES(21,1,'general','1798232700000000021',1769889600,'10416e6e','Ann','roll','Rolled 1d20: 17',0,0,0,'Rolled blind',1,1,NULL,NULL,'',0,0,0,NULL,NULL);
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
    afoot         INTEGER NOT NULL CHECK (afoot IN (0, 1)),
    UNIQUE (campaign_id, name_key)
) STRICT;
INSERT INTO "mounts" VALUES(1,18011245085892,18011245085892,1,'Pony','pony','mastodon','10416e6e','Ann',1,1,3,'12','exotic',0,0,'roll',10,1,0,1,1,0);
INSERT INTO "mounts" VALUES(2,107873977850752,107873977850752,1,'Rex','rex','war dog','10426f62','Bob',0,NULL,0,'2+2','none',0,0,'roll',9,1,0,0,1,0);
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
INSERT INTO "partnerships" VALUES(1,18011245085892,63218809583410,1,1,15,1);
CREATE TABLE rounds (
    id            INTEGER PRIMARY KEY,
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
INSERT INTO "rounds" VALUES(1,112040756924058,112040756924058,1,1,4,'',1,0,1,0,0,1,'a lucky spear');
INSERT INTO "rounds" VALUES(2,117169477652669,117169477652669,2,1,10,'pursuers',8,9,0,0,0,1,'');
INSERT INTO "rounds" VALUES(3,119156674286103,119156674286103,2,2,10,'pursuers',6,7,0,2,3,1,'');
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
    quarry_move INTEGER NOT NULL CHECK (quarry_move >= 0),
    FOREIGN KEY (campaign_id, channel_id) REFERENCES channels (campaign_id, channel_id)
) STRICT;
INSERT INTO "trails" VALUES(1,113272402178718,113272402178718,1,'general','general','Tracks at the ford',1,'soft','ogre',3,50400,0,0,'',0,0,'','',0,'',0,0,'north-east','ambling','','',0);
INSERT INTO "trails" VALUES(2,19109780227428,19109780227428,1,'general','general','Scratches',0,'dust','wraith',0,1200,0,0,'found',0,0,'poor','',1,'',0,0,'','','','',0);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('goose_db_version',2);
INSERT INTO "sqlite_sequence" VALUES('campaigns',1);
INSERT INTO "sqlite_sequence" VALUES('channels',1);
INSERT INTO "sqlite_sequence" VALUES('dms',1);
INSERT INTO "sqlite_sequence" VALUES('journal',21);
INSERT INTO "sqlite_sequence" VALUES('characters',1);
INSERT INTO "sqlite_sequence" VALUES('mounts',2);
INSERT INTO "sqlite_sequence" VALUES('partnerships',1);
INSERT INTO "sqlite_sequence" VALUES('trails',2);
INSERT INTO "sqlite_sequence" VALUES('attempts',1);
INSERT INTO "sqlite_sequence" VALUES('chases',2);
INSERT INTO "sqlite_sequence" VALUES('held',1);
COMMIT;
