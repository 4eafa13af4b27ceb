-- +goose Up

-- The party. A ground that is empty is plain, and a move of 0 is everyone's own.
ALTER TABLE campaigns ADD COLUMN party_move INTEGER NOT NULL DEFAULT 0 CHECK (party_move >= 0);
ALTER TABLE campaigns ADD COLUMN hiding INTEGER NOT NULL DEFAULT 0 CHECK (hiding IN (0, 1));
ALTER TABLE campaigns ADD COLUMN players_lead INTEGER NOT NULL DEFAULT 0 CHECK (players_lead IN (0, 1));
ALTER TABLE campaigns ADD COLUMN party_ground TEXT NOT NULL DEFAULT '';
ALTER TABLE campaigns ADD COLUMN off_trail INTEGER NOT NULL DEFAULT 0 CHECK (off_trail IN (0, 1));
ALTER TABLE campaigns ADD COLUMN goal TEXT NOT NULL DEFAULT '';
ALTER TABLE campaigns ADD COLUMN to_go INTEGER NOT NULL DEFAULT 0 CHECK (to_go >= 0);
ALTER TABLE campaigns ADD COLUMN marched INTEGER NOT NULL DEFAULT 0 CHECK (marched >= 0);
ALTER TABLE campaigns ADD COLUMN halted INTEGER NOT NULL DEFAULT 0 CHECK (halted >= 0);
ALTER TABLE campaigns ADD COLUMN march_roll INTEGER NOT NULL DEFAULT 0 CHECK (march_roll BETWEEN 0 AND 100);

-- A character who is neither active nor on a trail starts out of the party, so that a retired one slows nobody.
ALTER TABLE characters ADD COLUMN apart INTEGER NOT NULL DEFAULT 0 CHECK (apart IN (0, 1));
UPDATE characters SET apart = 1
    WHERE NOT active AND NOT EXISTS (SELECT 1 FROM attempts WHERE character_id = characters.id);

-- ground stays the row that a country is tracked as. A campaign has one row at most for the party's own tracks.
ALTER TABLE trails ADD COLUMN country TEXT NOT NULL DEFAULT '';
ALTER TABLE trails ADD COLUMN searched INTEGER NOT NULL DEFAULT 0 CHECK (searched IN (0, 1));
ALTER TABLE trails ADD COLUMN of_party INTEGER NOT NULL DEFAULT 0 CHECK (of_party = 0 OR of_party = 1 AND hunter <> '');
CREATE UNIQUE INDEX trails_of_party ON trails (campaign_id) WHERE of_party;

-- A roll names its edition, since an undo can bring it back under another. Older rolls name none.
ALTER TABLE trails ADD COLUMN hunter_edition TEXT NOT NULL DEFAULT '';
ALTER TABLE trails ADD COLUMN hunter_second INTEGER NOT NULL DEFAULT 0 CHECK (hunter_second BETWEEN 0 AND 100);
ALTER TABLE trails ADD COLUMN hunter_third INTEGER NOT NULL DEFAULT 0 CHECK (hunter_third BETWEEN 0 AND 100);
ALTER TABLE trails ADD COLUMN hunter_cast INTEGER NOT NULL DEFAULT 0 CHECK (hunter_cast >= 0);
ALTER TABLE trails ADD COLUMN hunter_gave_up INTEGER NOT NULL DEFAULT 0 CHECK (hunter_gave_up IN (0, 1));
ALTER TABLE trails ADD COLUMN hunter_pending INTEGER NOT NULL DEFAULT 0 CHECK (hunter_pending IN (0, 1));
ALTER TABLE trails ADD COLUMN hunter_passed TEXT NOT NULL DEFAULT 'null';

ALTER TABLE attempts ADD COLUMN edition TEXT NOT NULL DEFAULT '';
ALTER TABLE attempts ADD COLUMN held INTEGER NOT NULL DEFAULT 0 CHECK (held IN (0, 1));
ALTER TABLE attempts ADD COLUMN read_after INTEGER NOT NULL DEFAULT 0 CHECK (read_after >= 0);

-- An entry about several mounts lists their IDs, each with a space on both sides.
ALTER TABLE journal ADD COLUMN mount_ids TEXT NOT NULL DEFAULT '';
UPDATE journal SET mount_ids = (
    SELECT coalesce(group_concat(' ' || (value->>'id') || ' ', ''), '') FROM json_each(changes)
    WHERE value->>'table' = 'mounts'
) WHERE mount_id IS NULL AND command GLOB 'mount *' AND changes IS NOT NULL;
DROP INDEX journal_of_groups;
CREATE INDEX journal_of_groups ON journal (campaign_id) WHERE mount_ids <> '';

-- In inches, and 0 if not known. A mount from before moves has NULL, and takes that of its kind when it is loaded.
ALTER TABLE mounts ADD COLUMN move INTEGER CHECK (move >= 0);
-- Equal hit dice show that it was made from the campaign's own creature, which a player's mount must not give away.
UPDATE mounts SET move = (SELECT move FROM creatures AS own
    WHERE own.campaign_id = mounts.campaign_id AND own.name = mounts.kind AND own.hit_dice = mounts.hit_dice);
ALTER TABLE mounts ADD COLUMN since_wound INTEGER NOT NULL DEFAULT 0 CHECK (since_wound >= 0); -- in minutes
ALTER TABLE mounts ADD COLUMN waiting_bond INTEGER NOT NULL DEFAULT 0; -- for its next rider
CREATE INDEX mounts_in_fight ON mounts (campaign_id) WHERE hurt_in_fight;

-- The channel or thread where a request for a roll was posted. It is empty for anything else that is held.
ALTER TABLE held ADD COLUMN asked_in TEXT NOT NULL DEFAULT '';
CREATE INDEX held_asks ON held (asked_in, campaign_id) WHERE asked_in <> '' AND used = 0;
