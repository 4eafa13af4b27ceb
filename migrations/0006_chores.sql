-- +goose Up

-- Long work that is not done yet, as a JSON list. While there is any, the campaign is closed.
ALTER TABLE campaigns ADD COLUMN chores TEXT NOT NULL DEFAULT '';
CREATE INDEX campaigns_closed ON campaigns (server_id) WHERE chores <> '';
