-- +goose Up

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
