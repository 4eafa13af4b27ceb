package characters

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/tracking"
	"spoor/store"
)

var statWords = map[tracking.Stat]struct {
	example  card.Text
	question engine.Question
}{
	tracking.Level:  {"level:3", Level.Asks("Level: what is it?").Numbers("Level %d", input.Range{Min: 1, Max: 25})},
	tracking.Wisdom: {"wis:14", Wisdom.Asks("Wisdom: what is it?").Numbers("WIS %d", input.Range{Min: 3, Max: 25})},
	tracking.Survival: {"survival:5",
		Survival.Asks("Survival: what is the bonus?").Numbers("Survival %+d", input.Range{Min: -5, Max: 19})},
}

// StatQuestion returns a question that asks for the tracking stat of the campaign's edition. The answer replaces any
// other stat that was typed.
func StatQuestion(c *engine.Context) engine.Question {
	return statWords[c.Edition().Needs].question.InsteadOf(Level, Wisdom, Survival)
}

func needStat(c *engine.Context, ch store.Character) error {
	e := c.Edition()
	if WithTypedStats(c, ch.Tracker()).Has(e.Needs) {
		return nil
	}
	return askForStat(c, card.New(card.Muted, "", "What do you roll on?",
		card.F("In %s tracking takes `%s`, and **%s** has none yet.", e.Title, e.Needs, ch.Name),
		card.F("Add it to the roll, as in `%s`, or save it with `/character set`.", statWords[e.Needs].example),
		Elsewhere(c)), e.Needs)
}

// askForStat refuses a roll that lacks a stat. It asks for the stat, if the user may give it.
func askForStat(c *engine.Context, asking card.Card, stat tracking.Stat) error {
	words := statWords[stat]
	if c.Campaign.Strict && !c.HasDMRight() {
		asking.Lines = []card.Text{card.F("This takes `%s`, which under the house rule `strict` only a DM gives.", stat),
			card.F("Ask them for `/character set name:Ilse %s player:`.", words.example)}
		asking.Add(Elsewhere(c))
	}
	return engine.RefuseAsking(asking, words.question)
}
