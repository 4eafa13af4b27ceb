package store

import (
	"spoor/rules/tracking"
)

// An Attempt is one tracker's roll on a trail. It outlives the character.
type Attempt struct {
	Row[int64]
	Trail     HuntID
	Player    UserID
	Character CharacterID
	Ranger    string
	TableDice bool
	tracking.Attempt

	// These are the figures that the roll was made with. The character's sheet fills in any that is zero.
	OwnLevel, OwnWisdom int
	OwnSurvival         tracking.Skill
	Untrained           bool // the character was no ranger
}

var attempts = describe(table{
	name: "attempts", record: new(Attempt),
	parent:     reference{column: "trail_id", to: hunts},
	references: []reference{{column: "character_id", to: characters, onRemove: clearColumn, nameCopy: "ranger_name"}},
	owner:      userColumns{id: "player_id"},
})

func (*Attempt) table() *table { return attempts }

func (a *Attempt) columns() []column {
	return []column{
		{"trail_id", &a.Trail}, {"player_id", &a.Player}, {"character_id", orNull(&a.Character)},
		{"ranger_name", &a.Ranger}, {"own_level", &a.OwnLevel}, {"own_wis", &a.OwnWisdom},
		{"own_survival", &a.OwnSurvival.Bonus}, {"has_own_survival", &a.OwnSurvival.Known}, {"untrained", &a.Untrained},
		{"roll", &a.Roll}, {"dropped", &a.Dropped}, {"reading", &a.Reading}, {"table_dice", &a.TableDice},
		{"learned", asJSON(&a.Learned)}, {"read_at", &a.ReadAt}, {"class", &a.Class},
		{"edition", &a.Edition}, {"held", &a.Held}, {"read_after", &a.ReadAfter},
	}
}

// Figures gives the figures that the attempt was made with.
func (a Attempt) Figures() tracking.Tracker {
	return tracking.Tracker{
		Level: a.OwnLevel, Wisdom: a.OwnWisdom, Survival: a.OwnSurvival, Untrained: a.Untrained, PickedUp: a.PickedUp(),
	}
}

// SetFigures records the figures that the attempt is made with.
func (a *Attempt) SetFigures(t tracking.Tracker) {
	a.OwnLevel, a.OwnWisdom, a.OwnSurvival, a.Untrained = t.Level, t.Wisdom, t.Survival, t.Untrained
}

// Attempts lists those on a trail, oldest first.
func (tx *Tx) Attempts(id HuntID) []Attempt { return all[Attempt](tx, "trail_id=? ORDER BY id", id) }

// TrailsTried counts the trails on which a character has an attempt.
func (tx *Tx) TrailsTried(id CharacterID) int { return tx.count(attempts, "character_id=?", id) }

// SaveAttempt stores an attempt.
func (tx *Tx) SaveAttempt(a *Attempt) { save(tx, &a.Row, a) }
