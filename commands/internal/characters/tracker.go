package characters

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/tracking"
	"spoor/store"
)

// These options override a character's tracking stat for one roll, or set that stat on a new character.
var (
	Wisdom   = engine.Int("wis", "2e: Wisdom, for tracking", input.Wisdom).For(engine.Strict)
	Survival = engine.Int("survival", "5e: the Survival bonus, for tracking", input.Survival).For(engine.Strict)
)

// WithTypedStats returns a copy of the tracker in which any typed level, Wisdom or Survival replaces the stored
// value.
func WithTypedStats(c *engine.Context, t tracking.Tracker) tracking.Tracker {
	Level.Apply(c, &t.Level)
	Wisdom.Apply(c, &t.Wisdom)
	if bonus, given := Survival.Lookup(c); given {
		t.Survival = tracking.Skill{Bonus: bonus, Known: true}
	}
	return t
}

// AnyRanger returns the ranger for a roll that stores nothing. That is the named character, or the user's active one.
// If the user has no ranger but typed a level, it returns a temporary character with no ID.
func AnyRanger(c *engine.Context, option engine.Option[string]) (store.Character, error) {
	ch, err := namedOrActive(c, option)
	switch {
	case err != nil:
		return ch, err
	case !ch.Ranger && !c.Given(option) && c.Given(Level):
		return newCharacter(c, c.User.Name), nil
	case ch.ID == 0:
		return ch, refuseNoLevel(c)
	}
	return ch, needRanger(c, option, ch)
}

// AnyTracker is like AnyRanger, but accepts any character that may track in the campaign's edition.
func AnyTracker(c *engine.Context, option engine.Option[string]) (store.Character, error) {
	if c.Edition().RangersOnly {
		return AnyRanger(c, option)
	}
	ch, err := namedOrActive(c, option)
	if err != nil {
		return ch, err
	}
	if ch.ID == 0 {
		ch = newCharacter(c, c.User.Name)
	}
	return ch, needStat(c, ch)
}

// OwnTracker returns the character for a roll that is stored: the named character, or the user's active one. If the
// character lacks the tracking stat and the user typed it, OwnTracker saves the stat.
func OwnTracker(c *engine.Context, option engine.Option[string]) (store.Character, error) {
	ch, err := namedOrActive(c, option)
	if err == nil && ch.ID == 0 {
		ch, err = newTracker(c)
	}
	if err != nil {
		return ch, err
	}
	if err := needPlayer(c, ch); err != nil {
		return ch, err
	}
	if c.Edition().RangersOnly {
		return ch, needRanger(c, option, ch)
	}
	if err := needStat(c, ch); err != nil {
		return ch, err
	}
	if !ch.Tracker().Has(c.Edition().Needs) {
		applyTrackingStats(c, &ch)
		c.Tx.SaveCharacter(&ch)
	}
	return ch, nil
}

func namedOrActive(c *engine.Context, option engine.Option[string]) (store.Character, error) {
	if c.Given(option) {
		return Pick(c, option)
	}
	return Active(c), nil
}

func newTracker(c *engine.Context) (store.Character, error) {
	if c.Edition().Needs == tracking.Level {
		return makeFromLevel(c)
	}
	if err := needStat(c, newCharacter(c, c.User.Name)); err != nil {
		return store.Character{}, err
	}
	return makeForUser(c)
}

func applyTrackingStats(c *engine.Context, ch *store.Character) {
	typed := WithTypedStats(c, ch.Tracker())
	ch.Wisdom, ch.Survival = typed.Wisdom, typed.Survival
}

// needRanger refuses a character who is no ranger, and offers the rangers that the user may play.
func needRanger(c *engine.Context, option engine.Option[string], ch store.Character) error {
	if ch.Ranger {
		return nil
	}
	rangers := slices.DeleteFunc(c.Tx.Characters(c.Campaign.ID), func(other store.Character) bool {
		return !other.Ranger || needPlayer(c, other) != nil
	})
	return noun.Question(option, "", noun.Names(rangers)).Refuse("That takes a ranger",
		card.F("**%s** is not a ranger.", ch.Name),
		"Name one with `character:`, or correct the sheet with `/character set` and `ranger:true`.",
		"In 2e and 5e anyone may track: `/campaign rules edition:`.")
}
