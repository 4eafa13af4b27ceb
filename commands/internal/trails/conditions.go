// Package trails is /track and /trail: one-off rolls, and the trails that a DM lays in secret.
package trails

import (
	"strings"

	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/bestiary"
	"spoor/rules/tracking"
)

var (
	ground   = engine.Choice("ground", "What the trail runs over", values.Grounds)
	quarry   = engine.Text("quarry", "What made the trail", values.Name).Suggest(func(*engine.Call) []string { return bestiary.Names() })
	count    = engine.Int("count", "How many of them (+2% each after the first)", values.Count)
	age      = engine.Parsed("age", "How old the trail is: 14h, 2 days, 20 min", 60, parseLapse)
	rain     = engine.Parsed("rain", "Rain or snow on it since: 1h (-25% an hour)", 60, parseLapse)
	hidden   = engine.Bool("hidden", "The quarry hides its trail")
	door     = engine.Choice("secret-door", "The trail passes a secret door", values.Doors)
	crossed  = engine.Bool("crossed", "Indoors: others have crossed it (-50%)")
	familiar = engine.Bool("familiar", "Indoors: the ranger knows these tracks (true)")
	light    = engine.Choice("light", "Light changes the speed (daylight)", values.Lights)
	traces   = engine.Choice("traces", "What the quarry leaves behind", values.Traces)
	scent    = engine.Bool("scent", "There is a sound or scent to follow")
	rarity   = engine.Choice("rarity", "Sets the level that can read the tracks", values.Rarities)
	modifier = engine.Int("modifier", "The DM's own modifier, in percent", values.Modifier).For(engine.Strict)
	anyway   = engine.Bool("anyway", "The DM waives darkness, no trace and indoor limits").For(engine.Strict)

	// conditions are all but the ground, which is required in some commands and not in others.
	conditions = []engine.Declared{quarry, count, age, rain, hidden, light, door, crossed, familiar, traces, scent, rarity, modifier, anyway}
)

// A lapse is a time as typed. With a leading + it adds to what is there.
type lapse struct {
	span tracking.Span
	adds bool
}

func parseLapse(text string) (l lapse, err error) {
	text, l.adds = strings.CutPrefix(text, "+")
	l.span, err = tracking.ParseSpan(text)
	return l, err
}

func applyLapse(c *engine.Call, option engine.Option[lapse], span *tracking.Span) {
	if l, given := option.Lookup(c); given && l.adds {
		*span += l.span
	} else if given {
		*span = l.span
	}
}

// applyConditions sets those that were given, and leaves the rest.
func applyConditions(c *engine.Call, to *tracking.Conditions) error {
	ground.Apply(c, &to.Ground)
	quarry.Apply(c, &to.Quarry)
	count.Apply(c, &to.Count)
	applyLapse(c, age, &to.Age)
	applyLapse(c, rain, &to.Rain)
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
	if max(to.Age, to.Rain) > tracking.Year {
		return engine.Refuse("That is too long", "In all, a duration can be at most one year.", "Leave out the `+` to set it afresh: `age:14h`.")
	}
	return nil
}
