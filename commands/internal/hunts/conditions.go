package hunts

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/creatures"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/bestiary"
	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// These options describe the conditions of a tracking roll, for a one-off roll and for a laid trail alike.
var (
	ground = engine.Choice("ground", "A country; or soft (mud), brush (grass), hard (rock); indoors dust, wood or stone",
		input.Grounds)
	quarry   = creatures.Option("quarry", "What made the trail").OrNew()
	count    = engine.Int("count", "How many of them", input.Count)
	age      = engine.SignedDuration("age", "How old the trail is: 14h, 2 days, 20 min")
	rain     = engine.SignedDuration("rain", "Rain or snow on it since: 1h")
	hidden   = engine.Bool("hidden", "The quarry hides its trail")
	crossed  = engine.Bool("crossed", "Other creatures have crossed it")
	familiar = engine.Bool("familiar", "Indoors: the tracker knows these tracks (true)")
	door     = engine.Choice("secret-door", "book: it hides the trail; found: it costs nothing once found", input.Doors)
	rarity   = engine.Choice("rarity", "How rare the quarry is, which sets the level that can read its tracks",
		input.Rarities)
	light    = engine.Choice("light", "good: daylight; poor: dusk, moon or torch; dark: none at all", input.Lights)
	traces   = engine.Choice("traces", "obvious: a worm or slime; none: it flies, or is a ghost", input.Traces)
	scent    = engine.Bool("scent", "There is a sound or scent to follow")
	modifier = engine.Int("modifier", "The DM's own modifier; a plus helps", input.Modifier).For(engine.Strict)
	anyway   = engine.Bool("anyway",
		"Allow the roll despite darkness, no trace or the indoor limits (DM's call)").For(engine.Strict)

	// These lists group the options above. Both omit ground, because only some commands require it.
	usualConditions = options{quarry, count, age, rain}
	rareConditions  = options{hidden, light, door, crossed, familiar, traces, scent, rarity, modifier, anyway}
)

// applyConditions sets the conditions that were given, and leaves the rest. It returns what the quarry was read as.
func applyConditions(c *engine.Context, to *tracking.Conditions) (creature bestiary.Reading) {
	if c.Given(quarry) {
		creature = applyQuarry(c, to)
	}
	ground.Apply(c, &to.Ground)
	count.Apply(c, &to.Count)
	hidden.Apply(c, &to.Hidden)
	door.Apply(c, &to.Door)
	crossed.Apply(c, &to.Crossed)
	to.Unfamiliar = !familiar.Or(c, !to.Unfamiliar)
	light.Apply(c, &to.Light)
	traces.Apply(c, &to.Traces)
	scent.Apply(c, &to.Scent)
	rarity.Apply(c, &to.Rarity)
	modifier.Apply(c, &to.Modifier)
	anyway.Apply(c, &to.Anyway)
	applyDuration(c, age, &to.Age)
	applyDuration(c, rain, &to.Rain)
	return creature
}

func applyQuarry(c *engine.Context, to *tracking.Conditions) bestiary.Reading {
	named := creatures.Read(c, quarry)
	to.Quarry, to.Kind = quarry.Get(c), tracking.KindOf(named.Creature)
	if named.Count > 0 {
		to.Quarry, to.Count = named.Name, named.Count
		c.Note(card.If(count.Or(c, named.Count) != named.Count, "The `count` overrides that."))
	}
	return named
}

// applyDuration sets length to the option's value, if the option was given. A value with a + or - sign is added to
// length instead.
func applyDuration(c *engine.Context, option engine.Option[clock.Duration], length *clock.Minutes) {
	given, name := engine.Minutes(c, option), card.Text(option.Spec().Name)
	if option.Get(c).Relative {
		given += *length
	}
	switch {
	case given < 0:
		c.Reject("That is less than nothing", card.F("The `%s` is only %s.", name, *length),
			card.F("Leave out the `-` to set it afresh: `%s:2h`.", name))
	case given > clock.Year:
		c.Reject("That is too long", "In all, a duration can be at most one year.",
			card.F("Leave out the `+` to set it afresh: `%s:14h`.", name))
	case c.Given(option):
		*length = given
	}
}
