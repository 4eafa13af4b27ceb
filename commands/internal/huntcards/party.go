package huntcards

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/rules/hunt"
)

// The cards in this file look the same whether or not the party is hunted.

// partyPeekButton opens the DM's screen for the party.
var partyPeekButton = card.ButtonTo("Peek", "party screen")

// A RunningChase is a chase that the party's card points to.
type RunningChase struct {
	ID   int64
	Name string
}

// WholeParty returns the card of /party show: the members, their speed and their choices. chase may be nil.
func (t Table) WholeParty(chase *RunningChase, news card.Text) card.Card {
	p, on := t.Party(), t.Followed()
	shown := card.New(card.Neutral, "", "The party", news, TimeAndSky(t.Clock()), goalLine(p), t.partyMoveLine(on))
	shown.Add(rosterLines(t.Roster(), t.Fled())...)
	where := groundWords(p.GroundOrPlain())
	if on != nil {
		where = card.F("following %s", on.Name())
	}
	shown.Add(card.Facts("🧭 "+where, marchWords(p.March), card.If(!p.PlayersLead, "the DM makes its choices")))
	if chase != nil {
		shown.Add(card.F("🏃 A chase is running: **%s**", chase.Name))
		shown.Offer(card.PrimaryFor("Show the chase", "chase status", chase.ID))
	}
	if posted := t.Posted(); len(posted) == 1 && !posted[0].IsRolled() {
		shown.Offer(card.ButtonFor("Track", "track", posted[0].ID()))
	}
	t.addPartyChoices(on, &shown)
	hide := t.hideButton()
	if !t.AwaitsDM() && !slices.ContainsFunc(shown.Buttons, func(b card.Button) bool { return b.Label == hide.Label }) {
		shown.Offer(hide)
	}
	return shown.With(partyPeekButton)
}

// Travelling returns the party's card for when it is not following a trail.
func (t Table) Travelling(title string, news ...card.Text) card.Card {
	shown := card.New(card.Neutral, "", title, TimeAndSky(t.Clock()))
	shown.Add(news...)
	shown.Add(goalLine(t.Party()), t.partyMoveLine(nil))
	t.addPartyChoices(nil, &shown)
	return shown.With(partyPeekButton)
}

// Travelled returns the card that reports a stretch of travel with no trail.
func (t Table) Travelled(report hunt.Report) card.Card {
	title, tone := headline(report)
	shown := t.Travelling(title, reportLines(report),
		card.F("Went %s miles · %s", report.Distance, marchWords(t.Party().March)))
	shown.Tone = tone
	return shown
}

// Stop returns the card of the trail that the party is following, or the party's travel card if it follows none.
func (t Table) Stop(title string) card.Card {
	if on := t.Followed(); on != nil {
		return t.Trail(on, title)
	}
	return t.Travelling(title)
}

// HandedOver returns the card that tells a DM that the players now make the party's choices.
func HandedOver() card.Card {
	shown := card.New(card.Neutral, "", "Over to the players", "Anyone with a character in the party makes its choices.")
	return shown.With(card.ButtonTo("Party", "party show"))
}

// RouteSet returns the card that shows a DM the route that they have prepared, with a Post button.
func (t Table) RouteSet() card.Card {
	shown := card.New(card.Neutral, "", "The way is set", t.PartyRoute())
	return shown.With(card.ButtonTo("Post", "party show")).With(t.handOverButton()...)
}

// PartyRoute returns a line with the ground that the party is crossing, and its destination.
func (t Table) PartyRoute() card.Text {
	return card.Facts(groundWords(t.Party().GroundOrPlain()), goalLine(t.Party()))
}

// goalLine returns a line with the party's distance to its destination, or its arrival there. It returns "" if there
// is no destination.
func goalLine(p hunt.Party) card.Text {
	if p.ToGo == 0 {
		return card.If(p.Goal != "", card.F("At **%s**", p.Goal))
	}
	return card.If(p.Goal != "", card.F("To %s: ", p.Goal)) + card.F("**%s miles to go**", max(p.ToGo, hunt.Mile/10))
}

func marchWords(m hunt.March) card.Text {
	return card.Either(m.Marched == 0, "rested", card.F("marched %s", m.Marched))
}

func rosterLines(roster hunt.Roster, fled []string) []card.Text {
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
		line("Riding", riding), line("On foot", afoot), line("Animals with no rider", led),
		line("Fled", card.Each(fled, card.Plain)),
	}
}

// PartySummary returns a line that says how the party stands and whose move it is, and a button that posts its card.
// The line is empty if there is nothing to tell of the party.
func (t Table) PartySummary() (card.Text, card.Button) {
	p := t.Party()
	_, exhausted := t.Fatigue(t.Followed()).Exhausted()
	leader := cmp.Or(card.If(t.AwaitsDM(), "waiting for the DM"), card.If(p.PlayersLead, "the players' turn"),
		"the DM makes its choices")
	line := card.Facts(card.F("Party move %s", t.formatPartyMove(t.Movement(t.Followed()))), goalLine(p),
		card.If(exhausted, "exhausted"), leader)
	return card.If(len(t.Roster()) > 0 || !p.IsNew(), line), card.ButtonTo("Party", "party show")
}
