package trackers

import (
	"spoor/commands/internal/card"
	"spoor/rules/tracking"
	"spoor/store"
)

// A Tracker is one attempt as things now stand. All of it is public.
type Tracker struct {
	Name     string
	Figures  tracking.Tracker // those that the roll was made with
	Sheet    tracking.Tracker // those that a fresh roll would take
	Attempt  store.Attempt
	Standing tracking.Standing
	Apart    bool // they have left the party, so their roll leads nobody
}

var outcomes = map[tracking.Outcome]struct {
	title string
	tone  card.Tone
}{
	tracking.Found:      {"Trail found", card.Good},
	tracking.Lost:       {"Trail lost", card.Bad},
	tracking.Impossible: {"Impossible", card.Bad},
	tracking.Unrolled:   {"Not rolled yet", card.Neutral},
}

// Title is the outcome in words.
func (t Tracker) Title() string { return outcomes[t.Standing.Outcome].title }

// Holds reports whether their one roll succeeds as things stand.
func (t Tracker) Holds() bool { return t.Standing.Outcome == tracking.Found }

func (t Tracker) card(subject string) card.Card {
	return card.New(outcomes[t.Standing.Outcome].tone, subject, t.Title())
}

// Verb says how one tracker, or several like this one, fare on the trail.
func (t Tracker) Verb(several bool) card.Text {
	has := card.Either(several, "have", "has")
	switch {
	case t.Apart:
		return has + " left the party"
	case t.Holds():
		return "hold" + card.If(!several, "s") + " the trail"
	case t.Standing.Outcome == tracking.Unrolled:
		return "may roll with `/track`"
	case t.Attempt.Roll == 0:
		return "cannot pick up the trail for now"
	}
	return has + " **lost** the trail"
}

// Figure words the figure that a tracker's roll rests on.
func Figure(e *tracking.Edition, t tracking.Tracker) card.Text {
	switch e.Needs {
	case tracking.Wisdom:
		return card.F("WIS %d", t.Wisdom)
	case tracking.Survival:
		return card.F("Survival %s", card.Signed(t.Survival.Bonus))
	default:
		return card.F("level %d", t.Level)
	}
}

func (t Tracker) speed(e *tracking.Edition) card.Text {
	if !t.Holds() {
		return ""
	}
	s, share := t.Standing.Speed, t.Standing.Share
	why := card.Join(", ", card.If(s.Tracks != "", card.F("%s tracks", s.Tracks)), card.If(s.PoorLight, "poor light"))
	return card.Join(": ", card.F("Speed **%s** (%s)", share, e.Scale.Format(share.Of(t.Figures.Move))), why)
}

// Dice words the tracking roll, or nothing if it has not been made.
func Dice(a tracking.Attempt, bonus int) card.Text {
	return card.If(a.Roll != 0, card.Join(" ", card.F("🎲 **%d**", a.Roll),
		card.If(a.Dropped != 0, card.F("~~%d~~", a.Dropped)),
		card.If(bonus != 0, card.F("%s = **%d**", card.Signed(bonus), a.Roll+bonus))))
}

// Target words what must be rolled, or nothing if no roll can succeed.
func Target(e *tracking.Edition, a tracking.Assessment) card.Text {
	return card.If(a.Possible(), "**"+card.F(card.Text(e.Target), a.Target)+"**")
}
