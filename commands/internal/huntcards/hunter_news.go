package huntcards

import (
	"strconv"

	"spoor/commands/internal/card"
	"spoor/rules/hunt"
	"spoor/rules/names"
)

// maxHunters keeps a card about several hunters to what a phone can show.
const maxHunters = 5

// HunterNews tells a DM of the hunters that caught up or gave up during a step. It has no title if none did.
func (s Screen) HunterNews(report hunt.Report) card.Card {
	caught, gaveUp := report.Hunters(s.Witness)
	var shown card.Card
	switch {
	case caught != nil:
		shown = s.catches(caught)
	case gaveUp != nil:
		shown = card.New(card.Mixed, "", "A hunter has given up")
		offerForEach(gaveUp, "Send again", "trail send", &shown)
	}
	shown.Add(hunterLines(gaveUp, "gave up")...)
	return shown
}

// PendingCatches shows the catches that players who lead are waiting on. Call it only if the party AwaitsDM.
func (s Screen) PendingCatches() card.Card { return s.catches(s.Catches(s.Witness)) }

// HuntersStuck names the hunters that cannot roll in the campaign's new edition. It has no lines if there are none.
func (s Screen) HuntersStuck(trails []*hunt.View) card.Card {
	var opened []*hunt.DMView
	for _, v := range trails {
		opened = append(opened, v.DMView(s.Witness))
	}
	shown := card.New(card.Mixed, "", "A hunter lacks a figure", hunterLines(opened, "cannot follow")...)
	shown.Add(card.If(trails != nil, card.F("Send each again with its `%s`.", s.Edition().Needs)))
	return shown
}

func (s Screen) catches(caught []*hunt.DMView) card.Card {
	shown := card.New(card.Bad, "", "Caught up", TimeAndSky(s.Clock()))
	shown.Add(hunterLines(caught, "caught up")...)
	if len(caught) == 1 {
		shown.Menus = append(shown.Menus, headStartMenu(caught[0]))
	}
	offerForEach(caught, "Give chase", "trail catch", &shown)
	offerForEach(caught, "Send on", "trail send", &shown)
	offerForEach(caught, "Call off", "trail call-off", &shown)
	shown.Buttons[0].Style = card.Primary
	shown.Footer = "The table saw only the time. Give chase names the hunter, and whom it hunts."
	return shown
}

// headStartMenu sends a hunter on, when those whom it had caught have got away.
func headStartMenu(v *hunt.DMView) card.Menu {
	menu := card.Menu{Label: "They get away by", Route: card.Route{Path: "trail send", Target: int64(v.ID()), Menu: "lead"}}
	for _, miles := range []int{1, 3, 6, 12} {
		menu.Add(strconv.Itoa(miles), string(card.Count(miles, "mile")))
	}
	return menu
}

func hunterLines(trails []*hunt.DMView, did card.Text) []card.Text {
	return card.Few(maxHunters, card.Each(trails, func(v *hunt.DMView) card.Text {
		where := card.F("at **Mile %s** of %s", v.Mile(), v.Name())
		if v.IsPartyTracks() {
			where = "on the party's tracks" + card.If(v.Truth.Lead() > 0, card.F(", %s miles behind", v.Truth.Lead()))
		}
		return card.F("**%s** %s %s", v.Truth.Hunter.Name, did, where)
	}))
}

func offerForEach(trails []*hunt.DMView, label, path string, on *card.Card) {
	for _, v := range trails[:min(len(trails), maxHunters)] {
		button := card.ButtonFor(label, path, v.ID())
		if len(trails) > 1 {
			button.Label += ": " + names.Clip(v.Truth.Hunter.Name, nameInLabel)
		}
		on.Offer(button)
	}
}
