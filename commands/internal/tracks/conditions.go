// Package tracks is what every tracking card and command shares: the conditions, the trackers and the working.
// It words whatever an edition gives it, and never asks which edition that is.
package tracks

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/creatures"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/bestiary"
	"spoor/rules/tracking"
)

// The conditions that a command may need by name.
var (
	Ground   = engine.Choice("ground", "What the trail runs over", values.Grounds)
	Count    = engine.Int("count", "How many of them", values.Count)
	Age      = engine.Lapse("age", "How old the trail is: 14h, 2 days, 20 min")
	Rain     = engine.Lapse("rain", "Rain or snow on it since: 1h")
	Hidden   = engine.Bool("hidden", "The quarry hides its trail")
	Crossed  = engine.Bool("crossed", "Other creatures have crossed it")
	Familiar = engine.Bool("familiar", "Indoors: the tracker knows these tracks (true)")
	Rarity   = engine.Choice("rarity", "Sets the level that can read the tracks", values.Rarities)
)

// Travels is no condition of a roll, but the DM's screen has a menu for it as for those.
var Travels = engine.Choice("travels", "When the quarry is on the move (by day)", values.Travels)

var (
	quarry   = creatures.Option("quarry", "What made the trail")
	door     = engine.Choice("secret-door", "The trail passes a secret door", values.Doors)
	light    = engine.Choice("light", "The light to track by", values.Lights)
	traces   = engine.Choice("traces", "What the quarry leaves behind", values.Traces)
	scent    = engine.Bool("scent", "There is a sound or scent to follow")
	modifier = engine.Int("modifier", "The DM's own modifier; a plus helps", values.Modifier).For(engine.Strict)
	anyway   = engine.Bool("anyway", "The DM waives darkness, no trace and indoor limits").For(engine.Strict)
)

// The conditions but for Ground, which is required in some commands and not in others.
var (
	Usual  = []engine.Declared{quarry, Count, Age, Rain}
	Seldom = []engine.Declared{Hidden, light, door, Crossed, Familiar, traces, scent, Rarity, modifier, anyway}
)

// A Quarry is how a typed quarry was understood.
type Quarry struct {
	bestiary.Reading
	Note card.Text // for the card, unless there is nothing to say
}

// Apply sets the conditions that were given, and leaves the rest.
func Apply(c *engine.Call, to *tracking.Conditions) (Quarry, error) {
	named := applyQuarry(c, to)
	Ground.Apply(c, &to.Ground)
	Count.Apply(c, &to.Count)
	Hidden.Apply(c, &to.Hidden)
	door.Apply(c, &to.Door)
	Crossed.Apply(c, &to.Crossed)
	to.Unfamiliar = !Familiar.Or(c, !to.Unfamiliar)
	light.Apply(c, &to.Light)
	traces.Apply(c, &to.Traces)
	scent.Apply(c, &to.Scent)
	Rarity.Apply(c, &to.Rarity)
	modifier.Apply(c, &to.Modifier)
	anyway.Apply(c, &to.Anyway)
	if err := applyLapse(c, Age, &to.Age); err != nil {
		return named, err
	}
	return named, applyLapse(c, Rain, &to.Rain)
}

func applyQuarry(c *engine.Call, to *tracking.Conditions) (named Quarry) {
	to.Kind.Kept = true
	typed, given := quarry.Lookup(c)
	if !given {
		return named
	}
	named.Reading = creatures.List(c).Read(typed)
	named.Note = creatures.Note(typed, named.Reading)
	to.Quarry, to.Kind = typed, tracking.KindOf(named.Creature)
	if named.Count > 0 {
		to.Quarry, to.Count = named.Name, named.Count
		if Count.Or(c, named.Count) != named.Count {
			named.Note += " The `count` overrides that."
		}
	}
	return named
}

func applyLapse(c *engine.Call, option engine.Option[tracking.Lapse], span *tracking.Span) error {
	lapse, given := option.Lookup(c)
	if !given {
		return nil
	}
	name, was := card.Text(option.Spec().Name), *span
	if lapse.Relative {
		lapse.Span += was
	}
	*span = lapse.Span
	switch {
	case *span < 0:
		return engine.Refuse("That is less than nothing", card.F("The `%s` is only %s.", name, was),
			card.F("Leave out the `-` to set it afresh: `%s:2h`.", name))
	case *span > tracking.Year:
		return engine.Refuse("That is too long", "In all, a duration can be at most one year.",
			card.F("Leave out the `+` to set it afresh: `%s:14h`.", name))
	}
	return nil
}
