-- +goose Up

-- from_dm marks a DM's mount that has passed to a player. It goes back to a DM if that player is forgotten.
-- For a stored mount, the journal says who added it.
ALTER TABLE mounts ADD COLUMN from_dm INTEGER NOT NULL DEFAULT 0 CHECK (from_dm IN (0, 1));
UPDATE mounts SET from_dm = 1 WHERE owner_settled AND EXISTS (
    SELECT 1 FROM journal JOIN dms ON dms.campaign_id = journal.campaign_id AND dms.user_id = journal.user_id
    WHERE journal.mount_id = mounts.id AND journal.command = 'mount add' AND journal.user_id <> mounts.owner_id
);

-- A missed climb lasts until the fight ends, so the clock must find those mounts too.
ALTER TABLE mounts ADD COLUMN missed_climb INTEGER NOT NULL DEFAULT 0 CHECK (missed_climb IN (0, 1));
DROP INDEX mounts_in_fight;
CREATE INDEX mounts_in_fight ON mounts (campaign_id) WHERE hurt_in_fight OR missed_climb;

-- Some of what older formats did not store takes the game's rules to work out. store/upgrade_rows.go does that
-- when it finds this table, and then drops the table.
CREATE TABLE upgrade_pending (format INTEGER NOT NULL) STRICT;
INSERT INTO upgrade_pending VALUES (3);

-- What a pending action is for. An upgrade step fills it in for stored rows.
ALTER TABLE held ADD COLUMN kind TEXT NOT NULL DEFAULT '';

-- Whether a campaign with no DM holds secrets is found out without reading all of its history.
CREATE INDEX journal_of_secrets ON journal (campaign_id) WHERE NOT summary_shown AND NOT roller_only;
CREATE INDEX journal_of_private_threads ON journal (campaign_id) WHERE thread_only;
CREATE INDEX journal_of_dms ON journal (campaign_id) WHERE command = 'campaign dm';

-- The channel in which an entry was made, or the parent of its thread. Older formats did not store a thread's
-- parent. Where nothing shows it, it stays empty, and players read the entry only in that thread.
ALTER TABLE journal ADD COLUMN channel_id TEXT NOT NULL DEFAULT '';
-- The format that recorded an entry: 0 for this one, 3, or 2 for any earlier one. Undo needs to know.
ALTER TABLE journal ADD COLUMN old_format INTEGER NOT NULL DEFAULT 0;
CREATE TEMP TABLE parents (place_id TEXT PRIMARY KEY, channel_id TEXT NOT NULL);
INSERT OR IGNORE INTO parents
    SELECT channel_id, channel_id FROM channels
    UNION ALL SELECT place_id, channel_id FROM trails
    UNION ALL SELECT place_id, channel_id FROM chases
    UNION ALL SELECT DISTINCT place_id, channels.channel_id FROM journal JOIN channels USING (campaign_id)
        WHERE campaign_id IN (SELECT campaign_id FROM channels GROUP BY campaign_id HAVING count(*) = 1)
        AND campaign_id NOT IN (SELECT campaign_id FROM journal WHERE command = 'campaign link');
UPDATE journal SET
    channel_id = coalesce((SELECT channel_id FROM parents WHERE place_id = journal.place_id), ''),
    old_format = iif(at <= (SELECT unixepoch(min(tstamp)) FROM goose_db_version WHERE version_id = 3), 2, 3);
DROP TABLE parents;

-- How a hunt ends. in_chase is set while a chase decides it, and followed on the trail that the party last followed.
ALTER TABLE trails ADD COLUMN ended INTEGER NOT NULL DEFAULT 0 CHECK (ended IN (0, 1));
ALTER TABLE trails ADD COLUMN in_chase INTEGER NOT NULL DEFAULT 0 CHECK (in_chase IN (0, 1));
ALTER TABLE trails ADD COLUMN followed INTEGER NOT NULL DEFAULT 0 CHECK (followed IN (0, 1));
ALTER TABLE trails ADD COLUMN guessing INTEGER NOT NULL DEFAULT 0 CHECK (guessing IN (0, 1));
-- Ended hunts pile up, so the trails that a request loads are found by indexes that leave them out.
CREATE INDEX trails_open ON trails (campaign_id) WHERE NOT ended;
CREATE INDEX trails_open_by_place ON trails (place_id) WHERE NOT ended;
CREATE INDEX trails_by_name ON trails (place_id, name COLLATE NOCASE);

-- What the DM left out of a trail. The two times are minutes. A stored trail gets no default, and a stored hunter
-- is never noticed, so both go on as they stand.
ALTER TABLE trails ADD COLUMN travels_assumed INTEGER NOT NULL DEFAULT 0 CHECK (travels_assumed IN (0, 1));
ALTER TABLE trails ADD COLUMN always_until INTEGER NOT NULL DEFAULT 0 CHECK (always_until >= 0);
ALTER TABLE trails ADD COLUMN lair_ahead INTEGER NOT NULL DEFAULT 0 CHECK (lair_ahead >= 0);
ALTER TABLE trails ADD COLUMN hunter_signs INTEGER NOT NULL DEFAULT 0 CHECK (hunter_signs >= 0);
ALTER TABLE trails ADD COLUMN hunter_noticed INTEGER NOT NULL DEFAULT 0 CHECK (hunter_noticed IN (0, 1));

-- A hunter's flying move, and a pace that the DM gave the party, in thousandths of a mile in an hour or in a day.
ALTER TABLE trails ADD COLUMN hunter_fly INTEGER NOT NULL DEFAULT 0 CHECK (hunter_fly >= 0);
ALTER TABLE campaigns ADD COLUMN party_pace INTEGER NOT NULL DEFAULT 0 CHECK (party_pace >= 0);
ALTER TABLE campaigns ADD COLUMN party_pace_per_day INTEGER NOT NULL DEFAULT 0 CHECK (party_pace_per_day IN (0, 1));

-- The trail to which a running chase will hand its result.
ALTER TABLE chases ADD COLUMN trail_id INTEGER REFERENCES trails;
CREATE INDEX chases_by_trail ON chases (trail_id) WHERE trail_id IS NOT NULL;

-- Deadlines and storms. due is a game time, and rain a length of it, in minutes.
CREATE TABLE events (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    note        TEXT NOT NULL CHECK (note <> ''),
    due         INTEGER NOT NULL CHECK (due >= 0),
    secret      INTEGER NOT NULL CHECK (secret IN (0, 1)),
    rain        INTEGER NOT NULL CHECK (rain >= 0)
) STRICT;
CREATE INDEX events_by_campaign ON events (campaign_id);

-- What players try in a chase: at most one plan in each round. roll is 0 until a check has been rolled.
CREATE TABLE plans (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    version     INTEGER NOT NULL,
    stamp       INTEGER NOT NULL,
    chase_id    INTEGER NOT NULL REFERENCES chases,
    after_round INTEGER NOT NULL CHECK (after_round >= 0),
    player_id   TEXT NOT NULL,
    player_name TEXT NOT NULL,
    name        TEXT NOT NULL,
    text        TEXT NOT NULL CHECK (text <> ''),
    bonus       INTEGER NOT NULL,
    ruling      TEXT NOT NULL CHECK (ruling IN ('', 'works', '9', '12', '15', '18', 'no')),
    roll        INTEGER NOT NULL CHECK (roll BETWEEN 0 AND 20),
    effect      TEXT NOT NULL CHECK (effect IN ('none', 'strip-edge', 'edge-quarry', 'edge-pursuers'))
) STRICT;
CREATE UNIQUE INDEX plans_by_chase ON plans (chase_id, after_round);

-- A mount's move in the air, in inches. An upgrade step gives a stored mount that of its kind.
ALTER TABLE mounts ADD COLUMN fly INTEGER NOT NULL DEFAULT 0 CHECK (fly >= 0);

-- Pursuers may check morale on 2d10. SQLite cannot widen a column's CHECK, so each column is replaced by a copy.
ALTER TABLE chases ADD COLUMN morale_die INTEGER NOT NULL DEFAULT 6 CHECK (morale_die >= 2);
ALTER TABLE chases RENAME COLUMN morale TO old_morale;
ALTER TABLE chases ADD COLUMN morale INTEGER NOT NULL DEFAULT 7 CHECK (morale >= 2);
UPDATE chases SET morale = old_morale;
ALTER TABLE chases DROP COLUMN old_morale;
ALTER TABLE rounds RENAME COLUMN morale_first TO old_first;
ALTER TABLE rounds RENAME COLUMN morale_second TO old_second;
ALTER TABLE rounds ADD COLUMN morale_first INTEGER NOT NULL DEFAULT 0 CHECK (morale_first >= 0);
ALTER TABLE rounds ADD COLUMN morale_second INTEGER NOT NULL DEFAULT 0 CHECK (morale_second >= 0);
UPDATE rounds SET morale_first = old_first, morale_second = old_second WHERE old_first > 0;
ALTER TABLE rounds DROP COLUMN old_first;
ALTER TABLE rounds DROP COLUMN old_second;
