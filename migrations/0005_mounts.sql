-- +goose Up

-- In inches, and 0 if not known. A mount from before moves has NULL, and takes that of its kind when it is loaded.
ALTER TABLE mounts ADD COLUMN move INTEGER CHECK (move >= 0);
-- Equal hit dice show that it was made from the campaign's own creature, which a player's mount must not give away.
UPDATE mounts SET move = (SELECT move FROM creatures AS own
    WHERE own.campaign_id = mounts.campaign_id AND own.name = mounts.kind AND own.hit_dice = mounts.hit_dice);
ALTER TABLE mounts ADD COLUMN since_wound INTEGER NOT NULL DEFAULT 0 CHECK (since_wound >= 0); -- in minutes
ALTER TABLE mounts ADD COLUMN waiting_bond INTEGER NOT NULL DEFAULT 0; -- for its next rider
CREATE INDEX mounts_in_fight ON mounts (campaign_id) WHERE hurt_in_fight;
