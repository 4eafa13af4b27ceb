package hunts

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/names"
	"spoor/store"
)

const nameInLabel = 24

// clockButton is tied to the clock as it now stands, so that two presses pass the time once.
func clockButton(c *engine.Call, label, path string, trail store.TrailID) card.Button {
	button := engine.Button(label, path, trail)
	button.Route.Stamp = int64(c.Campaign.Stamp)
	return button
}

func likely(button card.Button) card.Button {
	button.Style = card.Primary
	return button
}

func camp(c *engine.Call, trail store.TrailID) card.Button {
	return clockButton(c, "Camp", "time pass", trail).With("until", "dawn")
}

func weather(c *engine.Call, trail store.TrailID) card.Button {
	if c.Campaign.Clock.Raining() {
		return clockButton(c, "Clear", "time weather", trail).With("sky", "clear")
	}
	return clockButton(c, "Rain", "time weather", trail).With("sky", "rain")
}

// ClockButtons move the clock with no trail in view.
func ClockButtons(c *engine.Call) []card.Button {
	if c.Campaign.Clock.IsDay() {
		return []card.Button{clockButton(c, "Until dusk", "time pass", 0).With("until", "dusk"), weather(c, 0)}
	}
	return []card.Button{camp(c, 0), weather(c, 0)}
}

// StepButtons are those of the DM's next steps that fit.
func (t Trail) StepButtons(c *engine.Call) (buttons []card.Button) {
	progress, day := t.Progress(), c.Campaign.Clock.IsDay()
	follow := clockButton(c, "Follow", "trail follow", t.ID)
	switch {
	case progress.Hunted:
		return ClockButtons(c)
	case progress.Caught && t.Posted:
		return []card.Button{likely(engine.Button("Give chase", "trail catch", t.ID))}
	case progress.Caught || progress.Indoors || !t.Rolled() && !progress.Begun && day:
		return nil
	case t.Held() && day:
		buttons = append(buttons, likely(follow))
	case t.Held():
		buttons = append(buttons, follow, likely(camp(c, t.ID)))
	case day:
		follow.Label = "Guess 1 hour"
		buttons = append(buttons, follow.With("guess", "true").With("for", "1h"), camp(c, t.ID))
	default:
		buttons = append(buttons, likely(camp(c, t.ID)))
	}
	return append(buttons, weather(c, t.ID))
}

// Offer puts the StepButtons on a card for the table, with a way to the DM's screen.
func (t Trail) Offer(c *engine.Call, on *card.Card) {
	on.Offer(t.StepButtons(c)...)
	on.Offer(engine.Button("Peek", "trail screen", t.ID))
}

// RefuseOutdated answers a button that was drawn before the clock last moved, with the card that it would have now.
func RefuseOutdated(now card.Card) error {
	now.Footer = "That card was out of date, so nothing has changed"
	return engine.RefuseWith(now)
}

// TakeUp returns a line that says how a posted trail stands, and a button that posts its card.
func (t Trail) TakeUp(c *engine.Call) (card.Text, card.Button) {
	progress := t.Progress()
	how := card.Text("nobody has rolled")
	if standings := t.Standings(c); progress.Caught {
		how = "caught up"
	} else if standings != nil {
		how = standings[0]
	}
	return card.Facts(card.F("**%s**", t.Name), card.If(progress.Begun, card.F("Mile %s", progress.Mile)), how),
		engine.Button("Trail: "+names.Clip(t.Name, nameInLabel), "trail resume", t.ID)
}

// ScreenButton opens the DM's screen for one of several trails.
func ScreenButton(trail store.Hunt) card.Button {
	return engine.Button(names.Clip(trail.Name, nameInLabel), "trail show", trail.ID)
}
