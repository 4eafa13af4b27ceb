package trackers

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/tracking"
)

// WorkingCard shows a roll with all its working: a one-off roll, or the DM's peek at a laid trail.
// It names the quarry's rarity unless that is a secret.
func WorkingCard(c *engine.Call, t Tracker, facts tracking.Facts, secretRarity bool) card.Card {
	e := c.Edition()
	assessed := e.Assess(facts.Conditions, t.Figures)
	shown := t.card(t.Name)
	if assessed.Possible() {
		capped := card.If(assessed.Sum > assessed.Target, card.F(" (%d, capped)", assessed.Sum))
		shown.Add(card.Facts(Dice(t.Attempt.Attempt, assessed.Bonus), Target(e, assessed)+capped))
	}
	shown.Add(Obstacles(assessed)...)
	if assessed.Possible() || assessed.Obstacles[0] == tracking.NoChance {
		shown.Add(working(e, assessed, facts.Conditions, t.Figures)...)
	}
	shown.Add(t.speed(e))
	if t.Holds() && e.Reads && t.Attempt.Reading == 0 {
		shown.Add(card.Either(secretRarity, tellsNothing, card.F("No reading: %s.", LevelToRead(facts.QuarryRarity()))))
	} else if t.Holds() {
		shown.Add(t.readingRoll(), Findings(c, t.Attempt.Attempt))
	}
	shown.Add(t.foeBonus(e, facts.Kind.GiantClass))
	return shown
}

const tellsNothing = "The tracks tell this ranger nothing more."

// RollCard is the public card of a roll on a laid trail. It is built without the trail's facts.
func RollCard(c *engine.Call, trail string, t Tracker, rolledBefore bool) card.Card {
	e := c.Edition()
	shown := t.card(trail)
	who := card.F("%s, %s%s", t.Name, Figure(e, t.Figures), card.If(rolledBefore && t.Attempt.TableDice, " (table dice)"))
	shown.Add(card.Join(" by ", Dice(t.Attempt.Attempt, 0), who), t.speed(e))
	switch {
	case t.Standing.Outcome == tracking.Impossible:
		shown.Add("It cannot be followed as things stand. `/track` again when they change.")
	case !t.Holds():
		shown.Add(card.If(rolledBefore, "That roll stands until the trail changes, or the party casts about."))
	case e.Reads:
		shown.Add(cmp.Or(t.readingRoll(), tellsNothing))
	}
	shown.Add(Findings(c, t.Attempt.Attempt), t.foeBonus(e, t.readGiantClass()))
	if rolledBefore {
		shown.Footer = "One roll holds for the whole trail (an unofficial ruling)"
	}
	return shown
}
