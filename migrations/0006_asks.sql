-- +goose Up
-- The channel or thread where a request for a roll was posted. It is empty for anything else that is held.
ALTER TABLE held ADD COLUMN asked_in TEXT NOT NULL DEFAULT '';
CREATE INDEX held_asks ON held (asked_in, campaign_id) WHERE asked_in <> '' AND used = 0;
