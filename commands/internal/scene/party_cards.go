package scene

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/trackers"
	"spoor/commands/internal/values"
	"spoor/rules/hunt"
	"spoor/rules/party"
)

// PartyCard is the whole party, with its choices. It is the same whether or not it is hunted.
func (s *Scene) PartyCard(title string, news ...card.Text) card.Card {
	p, on := s.c.Campaign.Party, s.Followed()
	shown := card.New(card.Neutral, "", title, news...)
	shown.Add(SkyLine(s.c.Campaign.Clock), GoalLine(p), s.moveLine(on))
	shown.Add(riders(s.muster().roster, s.muster().fled)...)
	ground := trackers.GroundWords(p.Ground())
	if on != nil {
		ground = card.F("following %s", on.Name)
	}
	shown.Add(card.Facts("🧭 "+ground, marchWords(p.March), card.If(p.PlayersLead, "the players lead")))
	if chases := s.c.Tx.RunningChases(s.c.Home()); len(chases) == 1 {
		shown.Add(card.F("🏃 A chase is running: **%s**", chases[0].Name))
		shown.Offer(engine.Next("Show the chase", "chase status", chases[0].ID))
	}
	if posted := s.Posted(); len(posted) == 1 && !posted[0].Rolled() {
		shown.Offer(engine.Button("Track", "track", posted[0].ID))
	}
	s.offerToParty(on, &shown)
	if on != nil && !p.Hiding {
		shown.Offer(s.hideButton())
	}
	shown.Offer(s.HandOver()...)
	return shown
}

// TravelCard is the party at a stop off any trail. It is the same whether or not it is hunted.
func (s *Scene) TravelCard(title string, news ...card.Text) card.Card {
	shown := card.New(card.Neutral, "", title, SkyLine(s.c.Campaign.Clock))
	shown.Add(news...)
	shown.Add(GoalLine(s.c.Campaign.Party), s.moveLine(nil))
	s.offerToParty(nil, &shown)
	return shown
}

// StopCard is the card of the trail that the party is on, or else its TravelCard.
func (s *Scene) StopCard(title string) card.Card {
	if on := s.Followed(); on != nil {
		return on.Card(title)
	}
	return s.TravelCard(title)
}

// TravelNews is the card that answers a step of travel.
func (s *Scene) TravelNews(done Step) card.Card {
	shown := s.TravelCard(Title(done.Ending),
		card.F("Went %s miles · %s", done.Distance, marchWords(s.c.Campaign.Party.March)))
	shown.Tone = endings[done.Ending].tone
	s.Tell(done, &shown)
	return shown
}

func (s *Scene) offerToParty(on *Hunt, shown *card.Card) {
	s.Offer(on, shown)
	shown.Offer(engine.Press("Peek", "party screen"))
	if on == nil {
		menu := PartyGround.Menu("Ground"+engine.DMMark, card.Route{Path: "party ground"})
		menu.Choices = menu.Choices[:len(values.Outdoors)]
		shown.Menus = append(shown.Menus, menu)
	}
}

// GoalLine says how far the party has to go, or where it has arrived, or nothing.
func GoalLine(p party.Party) card.Text {
	if p.ToGo == 0 {
		return card.If(p.Goal != "", card.F("At **%s**", p.Goal))
	}
	return card.If(p.Goal != "", card.F("To %s: ", p.Goal)) + card.F("**%s miles to go**", max(p.ToGo, hunt.Mile/10))
}

func (s *Scene) moveLine(on *Hunt) card.Text {
	journey, trail := s.Journey(), on.Trail()
	speed, slowest := journey.Walk(trail).Speed, journey.Roster.Slowest()
	who := card.Either(journey.GivenMove(trail) != 0, "set by the DM", card.If(slowest != nil, "set by "+NameAll(slowest)))
	return card.Facts(card.Join(", ", card.F("**Party move %s**", Move(s.c, speed)), who),
		card.If(journey.Hiding, "hiding"),
		card.If(on == nil && journey.Ground().Slows(), Going(s.c, speed, journey.Ground())))
}

func marchWords(m party.March) card.Text {
	return card.Either(m.Marched == 0, "rested", card.F("marched %s", hunt.SpanOf(m.Marched)))
}

func riders(roster party.Roster, fled []string) []card.Text {
	const most = 10
	var riding, afoot, led []card.Text
	for _, m := range roster {
		switch {
		case m.Rides != "":
			riding = append(riding, card.F("%s on %s", m.Name, m.Rides))
		case m.ID != 0:
			afoot = append(afoot, card.Plain(m.Name))
		default:
			led = append(led, card.Plain(m.Name))
		}
	}
	line := func(label card.Text, who []card.Text) card.Text {
		return card.If(who != nil, label+": "+card.Join(", ", card.Few(most, who)...))
	}
	return []card.Text{
		line("Riding", riding), line("On foot", afoot), line("Led", led), line("Fled", card.Each(fled, card.Plain)),
	}
}

// TakeUp returns a line that says how the party stands and whose move it is, and a button that posts its card.
func (s *Scene) TakeUp() (card.Text, card.Button) {
	p, journey := s.c.Campaign.Party, s.Journey()
	_, exhausted := p.March.Exhausted()
	leader := cmp.Or(card.If(s.awaitsDM(), "waiting for the DM"), card.If(p.PlayersLead, "the players lead"),
		"the DM leads")
	return card.Facts(card.F("Party move %s", Move(s.c, journey.Walk(s.Followed().Trail()).Speed)), GoalLine(p),
		card.If(exhausted, "exhausted"), leader), engine.Press("Party", "party show")
}

// HasParty reports whether there is anything to tell of the party.
func (s *Scene) HasParty() bool {
	return len(s.muster().roster) > 0 || s.c.Campaign.Party != party.Party{}
}
