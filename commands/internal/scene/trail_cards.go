package scene

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/trackers"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/rules/party"
	"spoor/rules/tracking"
)

// Whereabouts is the game time, the mile and the sky.
func (h *Hunt) Whereabouts() card.Text {
	progress, now := h.Progress(), h.s.c.Campaign.Clock
	return card.Facts(card.F("**%s**", now.Now),
		card.If(progress.Begun && !progress.Indoors, card.F("**Mile %s**", progress.Mile)),
		card.Either(progress.Indoors, "indoors", sky(now)))
}

// News is the card that answers a step of following. The trackers read the tracks for it.
func (h *Hunt) News(done Step, order party.Order) card.Card {
	stop, spot := done.Stop, h.InSight()
	shown := card.New(endings[stop.Ending].tone, h.Name, Title(stop.Ending), h.Whereabouts(), card.Quote(stop.Note))
	if order.Torches {
		spot = h.Torchlit(h.s.World())
	}
	if stop.Ending == hunt.CaughtUp {
		shown.Add(card.Either(stop.AtLair, "The trail ends at **their lair**.", "The quarry is just ahead."))
	} else {
		h.Read(spot)
		speed := h.s.Journey().Walk(h.Trail()).Speed
		shown.Add(card.If(order.Guess, card.F("On a guess, at full move (%s)", Going(h.s.c, speed, done.Terrain))))
		shown.Add(h.standings(spot, order.Torches || !h.TooDark(h.s.World()))...)
		shown.Add(trackers.Gist(h.s.c, h.Learned()))
	}
	h.Offer(&shown)
	h.s.Tell(done, &shown)
	return shown
}

// Card tells how the hunt stands, under a title and any news. It rolls nothing.
func (h *Hunt) Card(title string, news ...card.Text) card.Card {
	shown := card.New(card.Neutral, h.Name, title, h.Whereabouts())
	shown.Add(news...)
	if h.Progress().Caught {
		shown.Add("The quarry is just ahead.")
	} else {
		shown.Add(h.standings(h.InSight(), !h.TooDark(h.s.World()))...)
		shown.Add(card.If(h.Attempts() == nil, "Nobody has rolled yet."), trackers.Gist(h.s.c, h.Learned()))
	}
	if h.Posted && !h.Rolled() {
		shown.Offer(engine.Next("Track", "track", h.ID))
	}
	h.Offer(&shown)
	return shown
}

// OfferSteps puts on a card those of the next steps that fit.
func (h *Hunt) OfferSteps(shown *card.Card) {
	switch progress := h.Progress(); {
	case progress.Hunted:
		shown.Offer(h.s.ClockButtons()...)
	case progress.Caught && h.Posted:
		shown.Offer(engine.Next("Give chase", "trail catch", h.ID))
		if _, exhausted := h.s.c.Campaign.Party.March.Exhausted(); exhausted {
			shown.Add("The party is **exhausted**.")
		}
	default:
		h.s.Offer(h, shown)
	}
}

// Offer is OfferSteps for the table, with a way to the DM's screen. Indoors, the DM says when they catch up.
func (h *Hunt) Offer(shown *card.Card) {
	h.OfferSteps(shown)
	if progress := h.Progress(); progress.Indoors && !progress.Caught && h.Posted && h.Held() {
		shown.Offer(engine.Button("Give chase", "trail chase", h.ID))
	}
	shown.Offer(engine.Button("Peek", "trail screen", h.ID))
}

// standings says who holds the trail and who does not, with a line for each way of faring.
func (h *Hunt) standings(at tracking.Spot, withSpeed bool) (lines []card.Text) {
	left := h.TrackersAt(at)
	slices.SortStableFunc(left, func(a, b trackers.Tracker) int { return int(b.Standing.Outcome - a.Standing.Outcome) })
	for len(left) > 0 {
		first := left[0]
		var alike []card.Text
		left = slices.DeleteFunc(left, func(other trackers.Tracker) bool {
			same := other.Verb(false) == first.Verb(false)
			if same {
				alike = append(alike, card.Bold(other.Name))
			}
			return same
		})
		line := card.F("%s %s", card.Join(", ", card.Few(4, alike)...), first.Verb(len(alike) > 1))
		if withSpeed && first.Holds() && !first.Apart && !h.Progress().Indoors {
			pace := h.s.Journey().Pace(h.Trail(), at)
			line = card.Facts(line, cmp.Or(h.heldBack(at),
				card.F("speed **%s** (%s)", pace.Share, Going(h.s.c, pace.Tracker, h.Progress().Country))))
		}
		lines = append(lines, line)
	}
	return lines
}

// HeldBack says in a line what keeps the party from its tracker's speed at a spot, or nothing.
func (h *Hunt) HeldBack(at tracking.Spot) card.Text {
	by := h.heldBack(at)
	return card.If(by != "", "The party is "+by)
}

func (h *Hunt) heldBack(at tracking.Spot) card.Text {
	journey, trail := h.s.Journey(), h.Trail()
	pace, slowest := journey.Pace(trail, at), journey.Roster.Slowest()
	if pace.Party >= pace.Tracker || h.Progress().Indoors {
		return ""
	}
	if journey.GivenMove(trail) != 0 {
		slowest = nil
	}
	return card.F("held back by %s (%s)", card.Join(" and ", NameAll(slowest), card.If(journey.Hiding, "hiding")),
		Going(h.s.c, pace.Party, h.Progress().Country))
}

// TakeUp returns a line that says how a posted trail stands, and a button that posts its card.
func (h *Hunt) TakeUp() (card.Text, card.Button) {
	progress := h.Progress()
	how := cmp.Or(card.If(progress.Caught, "caught up"), cmp.Or(h.standings(h.InSight(), false)...), "nobody has rolled")
	mile := card.If(progress.Begun && !progress.Indoors, card.F("Mile %s", progress.Mile))
	return card.Facts(card.Bold(h.Name), mile, how),
		engine.Button("Trail: "+names.Clip(h.Name, nameInLabel), "trail resume", h.ID)
}

// Watch remembers who holds each other trail that is posted here. Its result says who has lost or regained one since.
func (s *Scene) Watch(but *Hunt) func() []card.Text {
	watched := slices.DeleteFunc(s.Posted(), func(h *Hunt) bool { return h == but || h.Progress().Caught })
	before := make([][]trackers.Tracker, len(watched))
	for i, h := range watched {
		before[i] = h.TrackersAt(h.InSight())
	}
	return func() (lines []card.Text) {
		for i, h := range watched {
			var lost, regained []card.Text
			for j, now := range h.TrackersAt(h.InSight()) {
				if name := card.Bold(now.Name); now.Holds() && !before[i][j].Holds() {
					regained = append(regained, name)
				} else if before[i][j].Holds() && !now.Holds() {
					lost = append(lost, name)
				}
			}
			news := card.Facts(card.If(lost != nil, "**lost** by "+card.Join(", ", card.Few(3, lost)...)),
				card.If(regained != nil, "regained by "+card.Join(", ", card.Few(3, regained)...)))
			if news != "" {
				lines = append(lines, card.F("%s: %s", h.Name, news))
			}
		}
		return card.Few(5, lines)
	}
}
