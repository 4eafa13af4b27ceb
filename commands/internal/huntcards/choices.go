package huntcards

import (
	"cmp"
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/rules/clock"
	"spoor/rules/hunt"
)

// clockButton returns a button that is tied to the campaign as it now stands, so that two presses pass the time
// only once. The trail may be nil.
func (t Table) clockButton(label, path string, on *hunt.View) card.Button {
	return card.Button{Label: label, Route: card.Route{Path: path, Target: int64(on.ID()), Stamp: t.Stamp}}
}

// waitButton moves the clock on a card that is not about the party.
func (t Table) waitButton() card.Button {
	if t.Clock().IsDay() {
		return t.clockButton("Until dusk", "time pass", nil).With("until", "dusk")
	}
	return t.forLeaders(t.clockButton("Camp", "party camp", nil))
}

// forLeaders marks a button as the DM's, unless the players may press it now.
func (t Table) forLeaders(button card.Button) card.Button {
	button.ForDM = !t.Party().PlayersLead
	return button
}

const overToTheDM = "The clock has stopped. **Over to the DM.**"

// offerChoices puts the party's choices on a card, with what it must weigh: the signs of a quarry or a hunter go
// near the top, and the deadlines and the cost of each choice at the end. The trail is nil off a trail.
func (t Table) offerChoices(on *hunt.View, shown *card.Card) {
	shown.Lines = slices.Insert(shown.Lines, min(1, len(shown.Lines)), t.signs(on)...)
	shown.Add(t.deadlines()...)
	if t.AwaitsDM() {
		shown.Add(overToTheDM)
		return
	}
	choices := t.Choices(on)
	shown.Add(t.cost(on, choices))
	if on.NeedsDMToFollow() && t.Party().PlayersLead && choices != nil {
		toSwitch := t.choiceButton(choices[0], on)
		toSwitch.ForDM = toSwitch.Route.Path != "party camp"
		shown.Offer(toSwitch)
		return
	}
	for i, choice := range choices {
		button := t.forLeaders(t.choiceButton(choice, on))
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
		return t.forLeaders(card.ButtonTo("Stop hiding", "party set").With("hide", "false"))
	}
	return t.forLeaders(card.ButtonTo("Hide tracks", "party set").With("hide", "true"))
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

// cost says in one line why the party has these choices, and what the boldest of them risks.
func (t Table) cost(on *hunt.View, choices []hunt.Choice) card.Text {
	dark, fatigue, now := on != nil && on.NeedsLight(), t.Fatigue(on), t.Clock()
	switch roll, exhausted := fatigue.Exhausted(); {
	case exhausted:
		return card.F("**Exhausted** (%s) · they must rest for %s",
			card.Either(roll == 0, "a whole day's marching", card.F("🎲 %d", roll)), fatigue.RestNeeded())
	case slices.Contains(choices, hunt.PushOn):
		dcs := fatigue.SavesIn(hunt.Push)
		risk := cmp.Or(card.If(dcs != nil, saves(dcs)),
			card.If(fatigue.Risk() > 0, card.F("**%d%%** risk of exhaustion", fatigue.Risk())), "no risk of exhaustion yet")
		ends := t.CampEnds()
		return card.F("Camp until %s, or push on for 2 hours%s: %s",
			card.Either(ends.OfDay() == now.Dawn, "dawn", card.F("%s", ends)), card.If(dark, " by torchlight"), risk)
	case on != nil && on.IsStuck():
		return "There is nothing more to find here. **Over to the DM.**"
	case on != nil && on.IsGuessing():
		return "The DM's guess stands, so Follow goes on without a roll."
	case slices.Contains(choices, hunt.CastAbout):
		return card.F("Cast about: search for %s, and roll again", card.Either(on.IsIndoors(), "a turn", "an hour"))
	case slices.Contains(choices, hunt.ByTorch):
		return "It is dark, so they need their torches."
	}
	return card.If(dark, "Too dark to go on.")
}
