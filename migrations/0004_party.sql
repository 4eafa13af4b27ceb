-- +goose Up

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
