package scene

import (
	"errors"
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/rules/party"
)

const nameInLabel = 24

// clockButton is tied to the campaign as it now stands, so that two presses pass the time once.
func (s *Scene) clockButton(label, path string, on *Hunt) card.Button {
	button := card.Button{Label: label, Route: card.Route{Path: path, Stamp: int64(s.c.Campaign.Stamp)}}
	if on != nil {
		button.Route.Target = int64(on.ID)
	}
	return button
}

// Weather is the DM's button that starts or stops the rain, with a trail in view or nil.
func (s *Scene) Weather(on *Hunt) card.Button {
	if s.c.Campaign.Clock.Raining() {
		return s.clockButton("Clear", "time weather", on).With("sky", "clear")
	}
	return s.clockButton("Rain", "time weather", on).With("sky", "rain")
}

// ClockButtons move the clock with no party in view.
func (s *Scene) ClockButtons() []card.Button {
	if s.c.Campaign.Clock.IsDay() {
		return []card.Button{s.clockButton("Until dusk", "time pass", nil).With("until", "dusk"), s.Weather(nil)}
	}
	return []card.Button{s.leaders(s.clockButton("Camp", "party camp", nil)), s.Weather(nil)}
}

// Rulings are the DM's ways on from a lost trail: one more search, or a guess that there is a road or a guide.
func (h *Hunt) Rulings() (buttons []card.Button) {
	journey, trail := h.s.Journey(), h.Trail()
	if errors.Is(journey.MaySearch(trail), party.ErrSearched) {
		buttons = append(buttons, engine.Button("Allow a search", "trail allow-search", h.ID))
	}
	if errors.Is(journey.MayGo(trail, party.Order{}), party.ErrLost) && !h.Progress().Indoors {
		buttons = append(buttons, h.s.clockButton("Guess 1 hour", "trail follow", h).With("guess", "true").With("for", "1h"),
			h.s.clockButton("Guess on", "trail follow", h).With("guess", "true"))
	}
	return buttons
}

// awaitsDM reports whether players who lead must now wait for a DM. They know, since the clock has stopped.
func (s *Scene) awaitsDM() bool { return s.c.Campaign.Party.PlayersLead && len(s.halting()) > 0 }

func (s *Scene) leaders(button card.Button) card.Button {
	button.ForDM = !s.c.Campaign.Party.PlayersLead || s.awaitsDM()
	return button
}

// Offer puts the party's choices on a card, with what they cost, for a trail or with nil off one.
func (s *Scene) Offer(on *Hunt, shown *card.Card) {
	journey, trail := s.Journey(), on.Trail()
	choices := journey.Choices(trail)
	for i, choice := range choices {
		button := s.leaders(s.choiceButton(choice, on))
		if i == 0 {
			button.Style = card.Primary
		}
		shown.Offer(button)
	}
	if journey.Hiding || on == nil && choices[0] != party.TakeRest {
		shown.Offer(s.hideButton())
	}
	if choices != nil && (on == nil || !on.Progress().Indoors) {
		shown.Offer(s.Weather(on))
	}
	shown.Add(card.Either(s.awaitsDM(), "The clock has stopped. **Over to the DM.**", cost(journey, trail, choices)))
}

func (s *Scene) hideButton() card.Button {
	if s.c.Campaign.Party.Hiding {
		return s.leaders(engine.Press("Stop hiding", "party set").With("hide", "false"))
	}
	return s.leaders(engine.Press("Hide tracks", "party set").With("hide", "true"))
}

func (s *Scene) choiceButton(choice party.Choice, on *Hunt) card.Button {
	push := fmt.Sprintf("%dm", party.Push)
	switch {
	case choice == party.MakeCamp:
		return s.clockButton("Camp", "party camp", on)
	case choice == party.TakeRest:
		return s.clockButton("Rest", "party camp", on)
	case choice == party.CastAbout:
		return s.clockButton("Cast about", "trail search", on)
	case choice == party.ByTorch:
		return s.clockButton("Follow by torchlight", "trail follow", on).With("torches", "true")
	case choice == party.PushOn && on == nil:
		return s.clockButton("Push on", "party travel", nil).With("for", push)
	case choice == party.PushOn:
		return s.clockButton("Push on", "trail follow", on).With("for", push).With("torches", "true")
	case on == nil:
		return s.clockButton("Travel", "party travel", nil)
	}
	return s.clockButton("Follow", "trail follow", on)
}

// cost says in one line why they have these choices, and what the bold one risks.
func cost(j *party.Journey, on *party.Trail, choices []party.Choice) card.Text {
	dark := on != nil && on.Benighted(j.World)
	switch roll, exhausted := j.March.Exhausted(); {
	case exhausted:
		return card.F("**Exhausted** (🎲 %d) · they must rest for %s", roll, hunt.SpanOf(j.March.RestNeeded()))
	case slices.Contains(choices, party.PushOn):
		inAll, fromHere := j.March.Risk()
		risk := card.F("**%d%%** risk of exhaustion", fromHere) + card.If(fromHere != inAll, card.F(" (%d%% in all)", inAll))
		ends := j.Clock.After(j.CampFor()).Now
		return card.F("Camp until %s, or push on for 2 hours%s: %s",
			card.Either(!j.Clock.IsDay() && ends.OfDay() == j.Clock.Dawn, "dawn", card.F("%s", ends)),
			card.If(dark, " by torchlight"), card.Either(inAll == 0, "no risk of exhaustion yet", risk))
	case on != nil && j.Stuck(on):
		return "There is nothing more to find here. **Over to the DM.**"
	case slices.Contains(choices, party.CastAbout):
		return card.F("Cast about: search for %s, and roll again", card.Either(on.Progress().Indoors, "a turn", "an hour"))
	}
	return card.If(dark, "Too dark to go on.")
}

// HandOver is the DM's button that lets the players lead, unless they do.
func (s *Scene) HandOver() []card.Button {
	if s.c.Campaign.Party.PlayersLead {
		return nil
	}
	return []card.Button{engine.Press("Let players lead", "party set").With("led-by", "players")}
}

// ScreenButton opens the DM's screen for one of several trails.
func (h *Hunt) ScreenButton() card.Button {
	return engine.Button(names.Clip(h.Name, nameInLabel), "trail show", h.ID)
}
