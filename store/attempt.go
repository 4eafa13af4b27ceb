package store

import "spoor/rules/hunt"

// An Attempt is the row of a hunt.Attempt.
type Attempt struct {
	Row[hunt.AttemptID]
	Trail hunt.TrailID
	Try   hunt.Attempt
}

var attempts = registerTable(table{
	name: "attempts", record: new(Attempt),
	parent:     reference{column: "trail_id", to: trails},
	references: []reference{{column: "character_id", to: characters, onRemove: clearColumn, nameCopy: "ranger_name"}},
	owner:      userColumns{id: "player_id"},
})

func (*Attempt) table() *table { return attempts }

func (row *Attempt) columns() []column {
	a, f := &row.Try, &row.Try.Stats
	return []column{
		{"trail_id", &row.Trail}, {"player_id", &a.Player}, {"character_id", orNull(&a.Character)},
		{"ranger_name", &a.Name}, {"own_level", &f.Level}, {"own_wis", &f.Wisdom},
		{"own_survival", &f.Survival.Bonus}, {"has_own_survival", &f.Survival.Known}, {"untrained", &f.Untrained},
		{"roll", &a.Roll}, {"dropped", &a.Dropped}, {"reading", &a.Reading}, {"table_dice", &a.TableDice},
		{"learned", asJSON(&a.Learned)}, {"read_at", &a.ReadAt}, {"class", &a.Class},
		{"edition", &a.Edition}, {"held", &a.Held}, {"read_after", &a.ReadAfter},
	}
}

// TrailsTried counts the trails on which a character has an attempt.
func (tx *Tx) TrailsTried(id CharacterID) int { return tx.count(attempts, "character_id=?", id) }
