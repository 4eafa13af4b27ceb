package clocks

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/rules/clock"
	"spoor/rules/hunt"
)

// A change is what a command did to the clock.
type change struct {
	title  string
	note   card.Text
	passed bool
	aside  *card.Card
}

// onTheClock makes a handler of a change. Its card carries on the hunt that is in view, if there is one.
func onTheClock(apply func(*engine.Call) (change, error)) engine.Handler {
	return func(c *engine.Call) (card.Card, error) {
		watch := hunts.StartWatch(c)
		trail, err := inView(c, watch)
		if err != nil {
			return card.Card{}, err
		}
		if c.Outdated(c.Campaign.Stamp) {
			return card.Card{}, hunts.RefuseOutdated(draw(c, trail, "How things stand"))
		}
		done, err := apply(c)
		if err != nil {
			return card.Card{}, err
		}
		if trail.ID != 0 {
			trail = hunts.Reload(c, trail)
		}
		if done.passed && trail.ID != 0 {
			trail.Read(c, trail.Spot(hunts.World(c)))
		}
		shown := draw(c, trail, done.title)
		shown.Add(done.note)
		shown.Add(watch.Changes(c, trail)...)
		shown.Aside = done.aside
		return shown, nil
	}
}

// inView is the trail of the button that was pressed, or else the only one here that the party is on.
func inView(c *engine.Call, watch hunts.Watch) (none hunts.Trail, _ error) {
	if c.Route.Target != 0 {
		stored, err := hunts.Pick(c)
		return hunts.Load(c, stored), err
	}
	followed := slices.DeleteFunc(slices.Clone(watch.Trails), func(t hunts.Trail) bool {
		return !t.Rolled() || t.Progress().Caught
	})
	if len(followed) != 1 {
		return none, nil
	}
	return followed[0], nil
}

func draw(c *engine.Call, trail hunts.Trail, title string) card.Card {
	now := c.Campaign.Clock
	if trail.ID != 0 {
		shown := trail.Card(c, title)
		shown.Add(rainLeft(now))
		return shown
	}
	shown := card.New(card.Neutral, "", title, hunts.SkyLine(now), card.Facts(nextLight(now), rainLeft(now)))
	shown.Offer(hunts.ClockButtons(c)...)
	return shown
}

func show(c *engine.Call) (card.Card, error) { return draw(c, hunts.Trail{}, "The time"), nil }

func nextLight(now clock.Clock) card.Text {
	if now.IsDay() {
		return card.F("Dusk in %s, at %s", hunt.SpanOf(now.Until(now.Dusk)), now.Dusk)
	}
	return card.F("Dawn in %s, at %s", hunt.SpanOf(now.Until(now.Dawn)), now.Dawn)
}

func rainLeft(now clock.Clock) card.Text {
	return card.If(now.RainFor > 0, card.F("The rain ends in %s", hunt.SpanOf(now.RainFor)))
}
