-- +goose Up

-- An entry about several mounts lists their IDs, each with a space on both sides.
ALTER TABLE journal ADD COLUMN mount_ids TEXT NOT NULL DEFAULT '';
UPDATE journal SET mount_ids = (
    SELECT coalesce(group_concat(' ' || (value->>'id') || ' ', ''), '') FROM json_each(changes)
    WHERE value->>'table' = 'mounts'
) WHERE mount_id IS NULL AND command GLOB 'mount *' AND changes IS NOT NULL;
DROP INDEX journal_of_groups;
CREATE INDEX journal_of_groups ON journal (campaign_id) WHERE mount_ids <> '';
