package huntcards

import (
	"spoor/commands/internal/card"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

var outcomes = map[tracking.Outcome]struct {
	title string
	tone  card.Tone
}{
	tracking.Found:      {"Trail found", card.Good},
	tracking.Lost:       {"Trail lost", card.Bad},
	tracking.Impossible: {"Impossible", card.Bad},
	tracking.Unrolled:   {"Not rolled yet", card.Neutral},
}

// Outcome returns the title for a tracker's result, such as "Trail found".
func Outcome(t hunt.Tracker) string { return outcomes[t.Standing.Outcome].title }

// StandingWords returns the rest of a sentence that begins with one tracker's name, or with several names.
func StandingWords(t hunt.Tracker, several bool) card.Text {
	has := card.Either(several, "have", "has")
	switch {
	case t.Apart:
		return has + " left the party"
	case t.Holds():
		return "can follow the trail"
	case t.Standing.Outcome == tracking.Unrolled:
		return "may roll with `/track`"
	case t.Attempt.Roll == 0:
		return "cannot pick up the trail for now"
	}
	return has + " **lost** the trail"
}

// Stat formats the stat that the edition uses for tracking, such as "level 3" or "WIS 14".
func Stat(e *tracking.Edition, t tracking.Tracker) card.Text {
	switch e.Needs {
	case tracking.Wisdom:
		return card.F("WIS %d", t.Wisdom)
	case tracking.Survival:
		return card.F("Survival %s", card.Signed(t.Survival.Bonus))
	default:
		return card.F("level %d", t.Level)
	}
}

// diceWords formats a tracking roll with its bonus. It returns "" if the roll has not been made.
func diceWords(a tracking.Attempt, bonus int) card.Text {
	return card.If(a.Roll != 0, card.Join(" ", card.F("🎲 **%d**", a.Roll),
		card.If(a.Dropped != 0, card.F("~~%d~~", a.Dropped)),
		card.If(bonus != 0, card.F("%s = **%d**", card.Signed(bonus), a.Roll+bonus))))
}

// targetWords formats the number that a roll needs. It returns "" if no roll can succeed.
func targetWords(e *tracking.Edition, a tracking.Assessment) card.Text {
	return card.If(a.Possible(), "**"+card.F(card.Text(e.Target), a.Target)+"**")
}
