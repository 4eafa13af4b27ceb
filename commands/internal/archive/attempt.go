package archive

import (
	"cmp"
	"slices"

	"spoor/commands/internal/input"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
	"spoor/store"
)

var attempts = &list{
	converter: newConverter(newAttemptItem, (*attemptItem).toRecord),
	parent:    trails, maxPerParent: hunt.MaxAttempts,
}

var classes = input.Choices[tracking.Class]{{Value: tracking.GiantClass}, {Value: tracking.OtherClass}}

// An attemptItem is one tracker's roll on a trail.
type attemptItem struct {
	Ranger string `json:"ranger"`
	// Removed is true if the character no longer exists, so that Ranger names nobody in the file.
	Removed   bool              `json:"removed,omitzero"`
	Player    store.UserID      `json:"player"`
	Level     int               `json:"level,omitzero"`
	Wisdom    int               `json:"wis,omitzero"`
	Survival  *int              `json:"survival,omitzero"`
	NoRanger  bool              `json:"no_ranger,omitzero"`
	Dropped   int               `json:"dropped,omitzero"`
	Roll      int               `json:"roll,omitzero"`
	Reading   int               `json:"reading,omitzero"`
	TableDice bool              `json:"table_dice,omitzero"`
	Learned   tracking.Findings `json:"learned,omitempty"`
	// ReadAt is nil in a version 1 file, which has no clock.
	ReadAt    *int                 `json:"read_at"`
	ReadAfter int                  `json:"read_after,omitzero"`
	Class     tracking.Class       `json:"class,omitzero"`
	Edition   tracking.EditionName `json:"edition,omitzero"`
	Held      bool                 `json:"held,omitzero"`
}

func (attemptItem) list() *list { return attempts }

func (a *attemptItem) Validate() error {
	return cmp.Or(
		normalizeText("ranger", &a.Ranger, input.Name),
		checkUserID("player", a.Player),
		checkOptionalNumber("level", a.Level, input.Level),
		check("level", !a.Removed || a.Level != 0, "a removed ranger needs one"),
		checkOptionalNumber("wis", a.Wisdom, input.Wisdom),
		checkNumber("survival", valueOr(a.Survival, 0), input.Survival),
		checkOptionalNumber("dropped", a.Dropped, input.Percent),
		checkOptionalNumber("roll", a.Roll, input.Percent),
		checkOptionalNumber("reading", a.Reading, input.Percent),
		normalizeFindings("learned", a.Learned),
		checkNumber("read_at", valueOr(a.ReadAt, 0), minutesRange),
		checkNumber("read_after", a.ReadAfter, minutesRange),
		normalizeOptionalChoice("class", &a.Class, classes),
		normalizeOptionalChoice("edition", &a.Edition, input.Editions),
	)
}

func normalizeFindings(field string, learned tracking.Findings) error {
	for clue, finding := range learned {
		if err := cmp.Or(
			check(field, slices.Contains(tracking.Clues(), clue), "it has a clue that tracks cannot tell"),
			normalizeOptionalText(field, &finding, input.Note),
		); err != nil {
			return err
		}
		learned[clue] = finding
	}
	return nil
}

func newAttemptItem(row *store.Attempt, out *exportState) *attemptItem {
	a, stats := row.Try, row.Try.Stats
	return &attemptItem{
		Ranger: cmp.Or(out.nameOf(characters, int64(a.Character)), a.Name), Removed: a.Character == 0,
		Player: store.UserID(a.Player), TableDice: a.TableDice,
		Level: stats.Level, Wisdom: stats.Wisdom, Survival: skillBonus(stats.Survival), NoRanger: stats.Untrained,
		Dropped: a.Dropped, Roll: a.Roll, Reading: a.Reading, Learned: a.Learned,
		ReadAt: new(int(a.ReadAt)), ReadAfter: int(a.ReadAfter), Class: a.Class, Edition: a.Edition, Held: a.Held,
	}
}

func (a *attemptItem) toRecord(in *importState) (*store.Attempt, error) {
	record := &store.Attempt{Try: hunt.Attempt{
		Name: a.Ranger, Player: hunt.PlayerID(a.Player), TableDice: a.TableDice,
		Stats: tracking.Tracker{Level: a.Level, Wisdom: a.Wisdom, Survival: toSkill(a.Survival), Untrained: a.NoRanger},
		Attempt: tracking.Attempt{
			Dropped: a.Dropped, Roll: a.Roll, Reading: a.Reading, Learned: a.Learned,
			ReadAt: clock.Time(valueOr(a.ReadAt, int(clock.Start))), ReadAfter: clock.Minutes(a.ReadAfter),
			Class: a.Class, Edition: a.Edition, Held: a.Held,
		},
	}}
	if a.Removed {
		return record, nil
	}
	character, err := in.lookUp("ranger", characters, a.Ranger)
	record.Try.Character = hunt.CharacterID(character)
	return record, cmp.Or(err, in.registerName("ranger", a.Ranger))
}
