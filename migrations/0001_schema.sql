-- +goose Up

-- Every table but the journal starts with the same three columns:
--   id       names the row. Where a button or the journal can outlive the row, it is never reused.
--   version  is new with each write, and put back by undo. It tells whether a change was built on.
--   stamp    is new with each change, undo included. A button names the stamp it was drawn for.
-- No game table cascades: a row that went by itself would leave no before-image.
-- Columns written each round avoid IN lists of three or more, for which SQLite builds a table every time.

CREATE TABLE campaigns (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    version   INTEGER NOT NULL,
    stamp     INTEGER NOT NULL,
    server_id TEXT NOT NULL,
    exotic    INTEGER NOT NULL,
    unbroken  INTEGER NOT NULL,
    is_strict INTEGER NOT NULL CHECK (is_strict IN (0, 1))
) STRICT;
CREATE INDEX campaigns_by_server ON campaigns (server_id);

CREATE TABLE channels (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    channel_id  TEXT NOT NULL UNIQUE,
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    UNIQUE (campaign_id, channel_id)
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
CREATE INDEX mounts_by_rider ON mounts (rider_id);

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
CREATE INDEX partnerships_by_character ON partnerships (character_id);

-- place_id is the thread, or else channel_id again.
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
CREATE INDEX chases_by_campaign ON chases (campaign_id, channel_id);
CREATE INDEX chases_by_place ON chases (place_id, ending);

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

-- Times are seconds. An empty traces or rarity defers to the creature list.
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
CREATE INDEX trails_by_campaign ON trails (campaign_id, channel_id);
CREATE INDEX trails_by_place ON trails (place_id);

-- An attempt outlives its character, so that making a new one buys no new roll.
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
CREATE INDEX attempts_by_character ON attempts (character_id);

-- mount_id and character_id are no foreign keys: history outlives what it tells of.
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
CREATE INDEX journal_by_campaign ON journal (campaign_id);
CREATE INDEX journal_by_interaction ON journal (interaction_id) WHERE interaction_id <> '';
CREATE INDEX journal_by_mount ON journal (mount_id) WHERE mount_id IS NOT NULL;
CREATE INDEX journal_to_undo ON journal (place_id, campaign_id) WHERE undoable;

-- What a button needs that is too long or too secret for its ID.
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
CREATE INDEX held_by_campaign ON held (campaign_id);
CREATE INDEX held_by_entry ON held (entry_id);
