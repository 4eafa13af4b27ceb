package clocks

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/rules/clock"
	"spoor/rules/hunt"
)

// A change is what a command did to the clock.
type change struct {
	title string
	note  card.Text
	step  scene.Step // if time has passed
}

// onTheClock makes a handler of a change. Its card carries on the hunt or the journey that is in view, if there is one.
func onTheClock(apply func(*engine.Call) (change, error)) engine.Handler {
	return func(c *engine.Call) (card.Card, error) {
		s := scene.Of(c)
		h, err := s.InView()
		if err != nil {
			return card.Card{}, err
		}
		if c.Outdated(c.Campaign.Stamp) {
			return card.Card{}, engine.RefuseOutdated(draw(c, h, "How things stand", ""))
		}
		changes := s.Watch(h)
		done, err := apply(c)
		if err != nil {
			return card.Card{}, err
		}
		if h != nil && done.step.Length > 0 {
			h.Read(h.Spot(s.World()))
		}
		shown := draw(c, h, done.title, done.note)
		shown.Add(changes()...)
		s.Tell(done.step, &shown)
		return shown, nil
	}
}

func draw(c *engine.Call, h *scene.Hunt, title string, note card.Text) card.Card {
	switch now, p := c.Campaign.Clock, c.Campaign.Party; {
	case h != nil:
		return h.Card(title, note, rainLeft(now))
	case p.OffTrail && (p.PlayersLead || !p.HasArrived()):
		return scene.Of(c).TravelCard(title, note, rainLeft(now))
	}
	return clockCard(c, title, note)
}

func clockCard(c *engine.Call, title string, note card.Text) card.Card {
	now := c.Campaign.Clock
	shown := card.New(card.Neutral, "", title, scene.SkyLine(now), note, card.Facts(nextLight(now), rainLeft(now)))
	return shown.With(scene.Of(c).ClockButtons()...)
}

func show(c *engine.Call) (card.Card, error) { return clockCard(c, "The time", ""), nil }

func nextLight(now clock.Clock) card.Text {
	if now.IsDay() {
		return card.F("Dusk in %s, at %s", hunt.SpanOf(now.Until(now.Dusk)), now.Dusk)
	}
	return card.F("Dawn in %s, at %s", hunt.SpanOf(now.Until(now.Dawn)), now.Dawn)
}

func rainLeft(now clock.Clock) card.Text {
	return card.If(now.RainFor > 0, card.F("The rain ends in %s", hunt.SpanOf(now.RainFor)))
}
