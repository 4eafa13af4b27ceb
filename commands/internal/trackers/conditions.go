// Package trackers words one tracking roll: its conditions, its working, and what the tracker reads.
// It words whatever an edition gives it, and never asks which edition that is.
package trackers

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
	Ground = engine.Choice("ground", "A country; or soft (mud), brush (grass), hard (rock); indoors dust, wood or stone",
		values.Grounds)
	Quarry   = creatures.Option("quarry", "What made the trail").OrNew()
	Count    = engine.Int("count", "How many of them", values.Count)
	Age      = engine.SignedDuration("age", "How old the trail is: 14h, 2 days, 20 min")
	Rain     = engine.SignedDuration("rain", "Rain or snow on it since: 1h")
	Hidden   = engine.Bool("hidden", "The quarry hides its trail")
	Crossed  = engine.Bool("crossed", "Other creatures have crossed it")
	Familiar = engine.Bool("familiar", "Indoors: the tracker knows these tracks (true)")
	Door     = engine.Choice("secret-door", "book: it hides the trail; found: it costs nothing once found", values.Doors)
	Rarity   = engine.Choice("rarity", "How rare the quarry is, which sets the level that can read its tracks",
		values.Rarities)
)

// Travels is no condition of a roll, but the DM's screen has a menu for it as for those.
var Travels = engine.Choice("travels", "When the quarry is on the move (day)", values.Travels)

var (
	light    = engine.Choice("light", "good: daylight; poor: dusk, moon or torch; dark: none at all", values.Lights)
	traces   = engine.Choice("traces", "obvious: a worm or slime; none: it flies, or is a ghost", values.Traces)
	scent    = engine.Bool("scent", "There is a sound or scent to follow")
	modifier = engine.Int("modifier", "The DM's own modifier; a plus helps", values.Modifier).For(engine.Strict)
	anyway   = engine.Bool("anyway",
		"Allow the roll despite darkness, no trace or the indoor limits (DM's call)").For(engine.Strict)
)

// The conditions but for Ground, which is required in some commands and not in others.
var (
	Usual  = []engine.Declared{Quarry, Count, Age, Rain}
	Seldom = []engine.Declared{Hidden, light, Door, Crossed, Familiar, traces, scent, Rarity, modifier, anyway}
)

// Apply sets the conditions that were given, and leaves the rest. It returns what the quarry was taken for.
func Apply(c *engine.Call, to *tracking.Conditions) (quarry bestiary.Reading) {
	to.Kind.Kept = true
	if c.Given(Quarry) {
		quarry = applyQuarry(c, to)
	}
	if terrain, given := Ground.Lookup(c); given {
		to.Ground, to.Country = terrain.Split()
	}
	Count.Apply(c, &to.Count)
	Hidden.Apply(c, &to.Hidden)
	Door.Apply(c, &to.Door)
	Crossed.Apply(c, &to.Crossed)
	to.Unfamiliar = !Familiar.Or(c, !to.Unfamiliar)
	light.Apply(c, &to.Light)
	traces.Apply(c, &to.Traces)
	scent.Apply(c, &to.Scent)
	Rarity.Apply(c, &to.Rarity)
	modifier.Apply(c, &to.Modifier)
	anyway.Apply(c, &to.Anyway)
	applyLapse(c, Age, &to.Age)
	applyLapse(c, Rain, &to.Rain)
	return quarry
}

func applyQuarry(c *engine.Call, to *tracking.Conditions) bestiary.Reading {
	named := creatures.Read(c, Quarry)
	to.Quarry, to.Kind = Quarry.Get(c), tracking.KindOf(named.Creature)
	if named.Count > 0 {
		to.Quarry, to.Count = named.Name, named.Count
		c.Note(card.If(Count.Or(c, named.Count) != named.Count, "The `count` overrides that."))
	}
	return named
}

func applyLapse(c *engine.Call, option engine.Option[tracking.Duration], span *tracking.Span) {
	lapse, name := engine.Lapse(c, option), card.Text(option.Spec().Name)
	if lapse.Relative {
		lapse.Span += *span
	}
	switch {
	case lapse.Span < 0:
		c.Reject("That is less than nothing", card.F("The `%s` is only %s.", name, *span),
			card.F("Leave out the `-` to set it afresh: `%s:2h`.", name))
	case lapse.Span > tracking.Year:
		c.Reject("That is too long", "In all, a duration can be at most one year.",
			card.F("Leave out the `+` to set it afresh: `%s:14h`.", name))
	case c.Given(option):
		*span = lapse.Span
	}
}
