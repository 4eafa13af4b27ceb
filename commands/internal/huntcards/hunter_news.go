package huntcards

import (
	"strconv"

	"spoor/commands/internal/card"
	"spoor/rules/hunt"
	"spoor/rules/names"
)

// maxHunterLines keeps a card about several hunters to what a phone can show.
const maxHunterLines = 5

// News returns a private card about the hunters and secret events of one advance of the clock. The card has no lines
// if there is nothing to report.
func (s Screen) News(report hunt.Report) card.Card {
	news := report.ForDM(s.Witness)
	shown := s.whyStoppedCard(news.Caught, news.Events)
	switch {
	case shown.Lines != nil:
	case news.CalledOff != nil:
		shown = card.New(card.Good, "", "The party is safe")
	default:
		shown = card.New(card.Mixed, "", "A hunter has given up")
		addButtonPerHunter(news.GaveUp, "Send again", "trail send", &shown)
	}
	for _, tracks := range news.CalledOff {
		shown.Add(calledOffLine(tracks))
		shown.Offer(card.ButtonFor("Send on", "trail send", tracks.ID()), pictureButton(tracks))
	}
	shown.Add(hunterLines(news.GaveUp, "gave up")...)
	return shown
}

// Halt returns a card that tells the DM why the clock stopped during a player's action. Call it only if AwaitsDM is
// true.
func (s Screen) Halt() card.Card {
	events := s.DueEvents(s.Witness)
	shown := s.whyStoppedCard(s.Catches(s.Witness), events)
	if events != nil {
		shown.Offer(card.PrimaryFor("Carry on", "time carry-on", int64(0)))
	}
	return shown
}

// HuntersStuck returns a card that lists the hunters that cannot roll in the new edition. The card has no lines if
// there are none.
func (s Screen) HuntersStuck(trails []*hunt.View) card.Card {
	var opened []*hunt.DMView
	for _, v := range trails {
		opened = append(opened, v.DMView(s.Witness))
	}
	shown := card.New(card.Mixed, "", "A hunter lacks a figure", hunterLines(opened, "cannot follow")...)
	shown.Add(card.If(trails != nil, card.F("Send each again with its `%s`.", s.Edition().Needs)))
	return shown
}

// whyStoppedCard returns a card that lists the hunters and secret events that stopped the clock. The card has no
// lines if there are none.
func (s Screen) whyStoppedCard(caught []*hunt.DMView, events []hunt.Event) card.Card {
	reasons := card.Each(events, func(e hunt.Event) card.Text { return "⏰ " + card.Bold(e.Note) })
	if caught == nil {
		shown := card.New(card.Mixed, "", "The time has come", reasons...)
		shown.Footer = "The table saw only that the clock stopped."
		return shown
	}
	shown := card.New(card.Bad, "", "Caught up", TimeAndSky(s.Clock()))
	shown.Add(append(hunterLines(caught, "caught up"), reasons...)...)
	if len(caught) == 1 {
		shown.Menus = append(shown.Menus, headStartMenu(caught[0]))
	}
	addButtonPerHunter(caught, "Give chase", "trail catch", &shown)
	addButtonPerHunter(caught, "Send on", "trail send", &shown)
	addButtonPerHunter(caught, "Call off", "trail call-off", &shown)
	shown.Buttons[0].Style = card.Primary
	shown.Footer = "The table does not know who it is. Give chase names the hunter, and whom it hunts."
	return shown
}

// headStartMenu returns a menu with which the DM rules that a hunter's quarry has got away, and by how many miles.
func headStartMenu(v *hunt.DMView) card.Menu {
	route := card.Route{Path: "trail send", Target: int64(v.ID()), Menu: "lead"}
	menu := card.Menu{Label: "They get away by", Route: route}
	for _, miles := range []int{1, 3, 6, 12} {
		menu.Add(strconv.Itoa(miles), string(card.Count(miles, "mile")))
	}
	return menu
}

func hunterLines(trails []*hunt.DMView, did card.Text) []card.Text {
	return card.Few(maxHunterLines, card.Each(trails, func(v *hunt.DMView) card.Text {
		where := card.F("at **Mile %s** of %s", v.Mile(), v.Name())
		if v.IsPartyTracks() {
			where = "on the party's tracks" + card.If(v.Truth.Lead() > 0, card.F(", %s miles behind", v.Truth.Lead()))
		}
		return card.F("**%s** %s %s", v.Truth.Hunter.Name, did, where)
	}))
}

func addButtonPerHunter(trails []*hunt.DMView, label, path string, on *card.Card) {
	for _, v := range trails[:min(len(trails), maxHunterLines)] {
		button := card.ButtonFor(label, path, v.ID())
		if len(trails) > 1 {
			button.Label += ": " + names.Clip(v.Truth.Hunter.Name, maxNameInLabel)
		}
		on.Offer(button)
	}
}
