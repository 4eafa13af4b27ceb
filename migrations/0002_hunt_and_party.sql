-- +goose Up

CREATE INDEX journal_to_redo ON journal (place_id) WHERE undoes IS NOT NULL AND NOT undone;

-- Redo brings a round back under its old ID, so that ID must never go to another.
ALTER TABLE rounds RENAME TO old_rounds;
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
INSERT INTO rounds SELECT * FROM old_rounds;
DROP TABLE old_rounds;

-- The clock is in minutes. rain_for is -1 for rain that falls until it is stopped.
ALTER TABLE campaigns ADD COLUMN edition TEXT NOT NULL DEFAULT 'ua';
ALTER TABLE campaigns ADD COLUMN game_time INTEGER NOT NULL DEFAULT 480 CHECK (game_time >= 0);
ALTER TABLE campaigns ADD COLUMN dawn INTEGER NOT NULL DEFAULT 360 CHECK (dawn BETWEEN 0 AND 1439);
ALTER TABLE campaigns ADD COLUMN dusk INTEGER NOT NULL DEFAULT 1080 CHECK (dusk BETWEEN 0 AND 1439 AND dusk <> dawn);
ALTER TABLE campaigns ADD COLUMN moonlit INTEGER NOT NULL DEFAULT 0 CHECK (moonlit IN (0, 1));
ALTER TABLE campaigns ADD COLUMN rain_for INTEGER NOT NULL DEFAULT 0 CHECK (rain_for >= -1);

ALTER TABLE characters ADD COLUMN wis INTEGER NOT NULL DEFAULT 0 CHECK (wis >= 0); -- 0 if not given
ALTER TABLE characters ADD COLUMN survival INTEGER NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN has_survival INTEGER NOT NULL DEFAULT 0 CHECK (has_survival IN (0, 1));

-- The listed figures of the quarry. A trail without kind_kept takes those of the first release's list.
ALTER TABLE trails ADD COLUMN kind_kept INTEGER NOT NULL DEFAULT 0 CHECK (kind_kept IN (0, 1));
ALTER TABLE trails ADD COLUMN kind_traces TEXT NOT NULL DEFAULT '';
ALTER TABLE trails ADD COLUMN kind_rarity TEXT NOT NULL DEFAULT '';
ALTER TABLE trails ADD COLUMN kind_move INTEGER NOT NULL DEFAULT 0 CHECK (kind_move >= 0);
ALTER TABLE trails ADD COLUMN kind_lair INTEGER NOT NULL DEFAULT 0 CHECK (kind_lair BETWEEN 0 AND 100);
ALTER TABLE trails ADD COLUMN kind_giant_class INTEGER NOT NULL DEFAULT 0 CHECK (kind_giant_class IN (0, 1));

-- The course of the hunt. A mile is 108,000. A trail with no path is laid from its age, on a new clock.
ALTER TABLE trails ADD COLUMN travels TEXT NOT NULL DEFAULT '';
ALTER TABLE trails ADD COLUMN elapsed INTEGER NOT NULL DEFAULT 0 CHECK (elapsed >= 0);
ALTER TABLE trails ADD COLUMN mile INTEGER NOT NULL DEFAULT 0 CHECK (mile >= 0);
ALTER TABLE trails ADD COLUMN quarry_mile INTEGER NOT NULL DEFAULT 0 CHECK (quarry_mile >= mile);
ALTER TABLE trails ADD COLUMN party_move INTEGER NOT NULL DEFAULT 0 CHECK (party_move >= 0);
ALTER TABLE trails ADD COLUMN caught INTEGER NOT NULL DEFAULT 0 CHECK (caught IN (0, 1));
ALTER TABLE trails ADD COLUMN typed_lead INTEGER NOT NULL DEFAULT 0 CHECK (typed_lead >= 0);
ALTER TABLE trails ADD COLUMN lead_typed INTEGER NOT NULL DEFAULT 0 CHECK (lead_typed IN (0, 1));
ALTER TABLE trails ADD COLUMN typed_rain INTEGER NOT NULL DEFAULT 0 CHECK (typed_rain >= 0);
ALTER TABLE trails ADD COLUMN rain_to INTEGER NOT NULL DEFAULT 0 CHECK (rain_to >= 0);
ALTER TABLE trails ADD COLUMN path TEXT NOT NULL DEFAULT 'null';
ALTER TABLE trails ADD COLUMN showers TEXT NOT NULL DEFAULT 'null';
ALTER TABLE trails ADD COLUMN legs TEXT NOT NULL DEFAULT 'null';

-- The DM's own hunter, if hunter is not empty.
ALTER TABLE trails ADD COLUMN hunter TEXT NOT NULL DEFAULT '' CHECK (hunter = '' OR NOT posted);
ALTER TABLE trails ADD COLUMN hunter_level INTEGER NOT NULL DEFAULT 0 CHECK (hunter_level >= 0);
ALTER TABLE trails ADD COLUMN hunter_wis INTEGER NOT NULL DEFAULT 0 CHECK (hunter_wis >= 0);
ALTER TABLE trails ADD COLUMN hunter_survival INTEGER NOT NULL DEFAULT 0;
ALTER TABLE trails ADD COLUMN hunter_has_survival INTEGER NOT NULL DEFAULT 0 CHECK (hunter_has_survival IN (0, 1));
ALTER TABLE trails ADD COLUMN hunter_move INTEGER NOT NULL DEFAULT 0 CHECK (hunter_move >= 0);
ALTER TABLE trails ADD COLUMN hunter_roll INTEGER NOT NULL DEFAULT 0 CHECK (hunter_roll BETWEEN 0 AND 100);
ALTER TABLE trails ADD COLUMN hunter_travels TEXT NOT NULL DEFAULT '';
ALTER TABLE trails ADD COLUMN hunter_waiting INTEGER NOT NULL DEFAULT 0 CHECK (hunter_waiting IN (0, 1));

-- Like own_level, the own_ figures stand in for the character's.
ALTER TABLE attempts ADD COLUMN own_wis INTEGER NOT NULL DEFAULT 0 CHECK (own_wis >= 0);
ALTER TABLE attempts ADD COLUMN own_survival INTEGER NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN has_own_survival INTEGER NOT NULL DEFAULT 0 CHECK (has_own_survival IN (0, 1));
ALTER TABLE attempts ADD COLUMN untrained INTEGER NOT NULL DEFAULT 0 CHECK (untrained IN (0, 1));
ALTER TABLE attempts ADD COLUMN dropped INTEGER NOT NULL DEFAULT 0 CHECK (dropped BETWEEN 0 AND 100);
ALTER TABLE attempts ADD COLUMN read_at INTEGER NOT NULL DEFAULT 480 CHECK (read_at >= 0);
ALTER TABLE attempts ADD COLUMN class TEXT NOT NULL DEFAULT '';

-- What each step of the clock did on a trail. Only the log reads it.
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
CREATE INDEX stops_by_trail ON stops (trail_id);

ALTER TABLE mounts ADD COLUMN status TEXT NOT NULL DEFAULT '' -- empty while it is present
    CHECK (status = '' OR status IN ('away', 'sold', 'dead'));
ALTER TABLE mounts ADD COLUMN hit_points INTEGER NOT NULL DEFAULT 0 CHECK (hit_points >= 0); -- 0 if not kept
ALTER TABLE mounts ADD COLUMN wounds INTEGER NOT NULL DEFAULT 0
    CHECK (wounds >= 0 AND (hit_points = 0 OR wounds <= hit_points));
ALTER TABLE mounts ADD COLUMN hurt_in_fight INTEGER NOT NULL DEFAULT 0 CHECK (hurt_in_fight IN (0, 1));
ALTER TABLE mounts ADD COLUMN fled INTEGER NOT NULL DEFAULT 0 CHECK (fled IN (0, 1));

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
CREATE INDEX checks_by_chase ON checks (chase_id);

-- Ended chases pile up, so every look at chases has an index that stops short of them all.
CREATE INDEX chases_running ON chases (campaign_id) WHERE ending = '';
CREATE INDEX chases_ended ON chases (place_id) WHERE ending <> '';
CREATE INDEX chases_ended_by_name ON chases (place_id, name COLLATE NOCASE) WHERE ending <> '';

-- An entry about several mounts names none of them, and a mount's history looks into its changes.
CREATE INDEX journal_of_groups ON journal (campaign_id) WHERE mount_id IS NULL AND command GLOB 'mount *';

-- A campaign's own creatures. An empty text or a 0 is a figure that the DM has not given.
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

-- Long work that is not done yet, as a JSON list. While there is any, the campaign is closed.
ALTER TABLE campaigns ADD COLUMN chores TEXT NOT NULL DEFAULT '';
CREATE INDEX campaigns_closed ON campaigns (server_id) WHERE chores <> '';
