-- +goose Up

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
