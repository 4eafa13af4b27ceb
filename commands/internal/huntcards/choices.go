package huntcards

import (
	"cmp"
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/rules/clock"
	"spoor/rules/hunt"
)

// clockButton returns a button that moves the clock. It carries the campaign's stamp, so a second press is refused.
// on is the trail that the button acts on, or nil.
func (t Table) clockButton(label, path string, on *hunt.View) card.Button {
	return card.Button{Label: label, Route: card.Route{Path: path, Target: int64(on.ID()), Stamp: t.Stamp}}
}

// waitButton returns a button that passes time: Until dusk by day, or Camp by night.
func (t Table) waitButton() card.Button {
	if t.Clock().IsDay() {
		return t.clockButton("Until dusk", "time pass", nil).With("until", "dusk")
	}
	return t.markIfDMLeads(t.clockButton("Camp", "party camp", nil))
}

// markIfDMLeads marks a button as the DM's, if it is the DM who makes the party's choices.
func (t Table) markIfDMLeads(button card.Button) card.Button {
	button.ForDM = !t.Party().PlayersLead
	return button
}

const awaitsDMLine = "Something has happened. **Over to the DM.**"

// addPartyChoices adds a button to the card for each thing that the party can do next. It also adds lines about a
// nearby quarry or hunter, the deadlines, and the cost of each choice. on is the party's trail, or nil.
func (t Table) addPartyChoices(on *hunt.View, shown *card.Card) {
	shown.Lines = slices.Insert(shown.Lines, min(1, len(shown.Lines)), t.signLines(on)...)
	shown.Add(t.deadlineLines()...)
	if t.AwaitsDM() {
		shown.Add(awaitsDMLine)
		return
	}
	choices := t.Choices(on)
	shown.Add(t.costLine(on, choices))
	if on.NeedsDMToFollow() && t.Party().PlayersLead && choices != nil {
		toSwitch := t.choiceButton(choices[0], on)
		toSwitch.ForDM = toSwitch.Route.Path != "party camp"
		shown.Offer(toSwitch)
		return
	}
	if slices.Contains(choices, hunt.KeepGoing) && shown.Footer == "" {
		shown.Footer = "Keep going camps each night, until something happens"
	}
	for i, choice := range choices {
		button := t.markIfDMLeads(t.choiceButton(choice, on))
		if i == 0 {
			button.Style = card.Primary
		}
		shown.Offer(button)
	}
	if t.Party().Hiding || (on == nil || t.HunterSign() != nil) && choices != nil && choices[0] != hunt.TakeRest {
		shown.Offer(t.hideButton())
	}
}

func (t Table) hideButton() card.Button {
	if t.Party().Hiding {
		return t.markIfDMLeads(card.ButtonTo("Stop hiding", "party set").With("hide", "false"))
	}
	return t.markIfDMLeads(card.ButtonTo("Hide tracks", "party set").With("hide", "true"))
}

func (t Table) choiceButton(choice hunt.Choice, on *hunt.View) card.Button {
	push, month := fmt.Sprintf("%dm", hunt.Push), fmt.Sprintf("%dd", clock.LongestStep/clock.Day)
	switch {
	case choice == hunt.MakeCamp:
		return t.clockButton("Camp", "party camp", on)
	case choice == hunt.TakeRest:
		return t.clockButton("Rest", "party camp", on)
	case choice == hunt.CastAbout:
		return t.clockButton("Cast about", "trail search", on)
	case choice == hunt.ByTorch:
		return t.clockButton("Follow by torchlight", "trail follow", on).With("torches", "true")
	case choice == hunt.KeepGoing && on == nil:
		return t.clockButton("Keep going", "party travel", nil).With("for", month)
	case choice == hunt.KeepGoing:
		return t.clockButton("Keep going", "trail follow", on).With("for", month)
	case choice == hunt.PushOn && on == nil:
		return t.clockButton("Push on", "party travel", nil).With("for", push)
	case choice == hunt.PushOn:
		return t.clockButton("Push on", "trail follow", on).With("for", push).With("torches", "true")
	case on == nil:
		return t.clockButton("Travel", "party travel", nil)
	}
	return t.clockButton("Follow", "trail follow", on)
}

// costLine returns a line that explains the party's present choices, including any risk in pushing on.
func (t Table) costLine(on *hunt.View, choices []hunt.Choice) card.Text {
	dark, fatigue, now := on != nil && on.NeedsLight(), t.Fatigue(on), t.Clock()
	switch roll, exhausted := fatigue.Exhausted(); {
	case exhausted:
		return card.F("**Exhausted** (%s) · they must rest for %s",
			card.Either(roll == 0, "a whole day's marching", card.F("🎲 %d", roll)), fatigue.RestNeeded())
	case slices.Contains(choices, hunt.PushOn):
		dcs := fatigue.SavesIn(hunt.Push)
		risk := cmp.Or(card.If(dcs != nil, saveWords(dcs)),
			card.If(fatigue.Risk() > 0, card.F("**%d%%** risk of exhaustion", fatigue.Risk())), "no risk of exhaustion yet")
		ends := t.CampEnds()
		return card.If(now.IsDay(), "The day's march is done. ") + card.F("Camp until %s, or push on for 2 hours%s: %s",
			card.Either(ends.OfDay() == now.Dawn, "dawn", card.F("%s", ends)), card.If(dark, " by torchlight"), risk)
	case on != nil && on.IsStuck():
		return "There is nothing more to find here. **Over to the DM.**"
	case on != nil && on.IsGuessing():
		return "The DM's guess stands, so Follow goes on without a roll."
	case slices.Contains(choices, hunt.CastAbout) && on.Status() == hunt.Searched:
		// Some editions allow any number of searches, and a poor chance could keep the players pressing for ever.
		return "The search found nothing. They may try again, or else it is **over to the DM**."
	case slices.Contains(choices, hunt.CastAbout):
		return card.F("To cast about is to search for %s, and roll again.",
			card.Either(on.IsIndoors(), "10 minutes", "an hour"))
	case slices.Contains(choices, hunt.ByTorch):
		return "It is dark, so they need their torches."
	}
	return card.If(dark, "Too dark to go on.")
}
