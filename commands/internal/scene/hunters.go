package scene

import (
	"cmp"
	"slices"
	"strconv"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/names"
)

// Tell adds what a step means for the DM. A DM who took it gets an aside of any hunter. If a player did, a DM is
// pinged when the next move is theirs, and a hunter's catch waits behind Peek. That a hunter gave up waits for
// a DM's own next step.
func (s *Scene) Tell(done Step, on *card.Card) {
	switch c := s.c; {
	case !c.IsDM() && len(c.DMs()) > 0 && (done.caught != nil || cmp.Or(done.on, s.Followed()).needsDM()):
		on.Ping = c.DMs()[0].ID
	case done.caught != nil:
		on.Aside = c.Aside(func() card.Card {
			shown := s.caughtCard(done.caught)
			shown.Add(s.hunterLines(done.gaveUp, "gave up")...)
			return shown
		})
	case done.gaveUp != nil:
		on.Aside = c.Aside(func() card.Card {
			shown := card.New(card.Mixed, "", "A hunter has given up", s.hunterLines(done.gaveUp, "gave up")...)
			offerForEach(c, done.gaveUp, "Send again", "trail send", &shown)
			return shown
		})
	}
}

// needsDM reports whether the party has caught up or is stuck, on a trail that may be nil.
func (h *Hunt) needsDM() bool {
	return h != nil && (h.Progress().Caught || h.s.Journey().Stuck(h.Trail()))
}

func (s *Scene) halting() []*Hunt {
	return slices.DeleteFunc(slices.Clone(s.running()), func(h *Hunt) bool { return !h.HaltsTheParty() })
}

// RefuseIfHalted refuses a player while a hunter's catch is still to be settled.
func (s *Scene) RefuseIfHalted() error {
	if s.c.HasDMRight() || len(s.halting()) == 0 {
		return nil
	}
	return engine.Refuse("Over to the DM", "The clock has stopped, and only a DM can move the party now.")
}

// Catch is the DM's card for the catches that players who lead are waiting on, if there are any.
func (s *Scene) Catch() (_ card.Card, found bool) {
	if s.awaitsDM() {
		return s.caughtCard(s.halting()), true
	}
	return card.Card{}, false
}

// HeadStart is the menu that sends a hunter on, when those it had caught have got away.
func (h *Hunt) HeadStart() card.Menu {
	menu := card.Menu{Label: "They get away by", Route: card.Route{Path: "trail send", Target: int64(h.ID), Menu: "lead"}}
	for _, miles := range []int{1, 3, 6, 12} {
		menu.Add(strconv.Itoa(miles), string(card.Count(miles, "mile")))
	}
	return menu
}

func (s *Scene) caughtCard(caught []*Hunt) card.Card {
	shown := card.New(card.Bad, "", "Caught up", SkyLine(s.c.Campaign.Clock))
	shown.Add(s.hunterLines(caught, "caught up")...)
	if len(caught) == 1 {
		shown.Menus = append(shown.Menus, caught[0].HeadStart())
	}
	offerForEach(s.c, caught, "Give chase", "trail catch", &shown)
	offerForEach(s.c, caught, "Send on", "trail send", &shown)
	offerForEach(s.c, caught, "Call off", "trail call-off", &shown)
	shown.Buttons[0].Style = card.Primary
	shown.Footer = "The table saw only the time. Give chase names the hunter, and whom it hunts."
	return shown
}

// mostHunters keeps a card about several to what a phone can show.
const mostHunters = 5

func (s *Scene) hunterLines(hunts []*Hunt, did card.Text) (lines []card.Text) {
	for _, h := range hunts {
		truth := h.Truth.Open(s.c)
		where := card.F("at **Mile %s** of %s", truth.Mile, h.Name)
		if truth.OfParty {
			where = "on the party's tracks" + card.If(truth.Lead() > 0, card.F(", %s miles behind", truth.Lead()))
		}
		lines = append(lines, card.F("**%s** %s %s", truth.Hunter.Name, did, where))
	}
	return card.Few(mostHunters, lines)
}

func offerForEach(c *engine.Call, hunts []*Hunt, label, path string, on *card.Card) {
	for _, h := range hunts[:min(len(hunts), mostHunters)] {
		button := engine.Button(label, path, h.ID)
		if len(hunts) > 1 {
			button.Label += ": " + names.Clip(h.Truth.Open(c).Hunter.Name, nameInLabel)
		}
		on.Offer(button)
	}
}
