package mounts

import (
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/dice"
	"spoor/rules/mount"
	"spoor/store"
)

func checkMorale(c *engine.Context, p mountAndRider) (card.Card, error) {
	was := p.Morale
	roll, _ := p.CheckMorale(c.Dice)
	p.save(c)
	c.SummarizeWith(p.Name+": "+moraleSummary(roll, was, p.Animal), reason.Get(c))
	return moraleCard(c, p, roll, was, card.Quote(reason.Get(c))), nil
}

// moraleCard returns the card that reports a morale check. was is the animal's morale before the check.
func moraleCard(c *engine.Context, p mountAndRider, roll dice.Pair, was int, why card.Text) card.Card {
	shown := card.New(card.Good, p.Name, "Holds")
	if p.Fled {
		shown = card.New(card.Bad, p.Name, "Flees")
	}
	shown.Add(why, card.F("🎲 %d + %d = **%d**, needing %d or more", roll[0], roll[1], roll.Sum(), was),
		card.Either(p.Fled, "It bolts.", "It stands its ground.")+card.If(p.Morale < was, " That makes it braver.")+
			card.If(p.Fled && p.hasControlChance(), card.F(" %s must win control back.", p.rider.Name)),
		labelledHitPointWords(p.Health), moraleLine(was, p))
	return shown.With(withoutMoraleButton(mountButtons(c, p))...)
}

// withoutMoraleButton removes the Morale button. On the card that reports a morale check, that button would invite a
// second roll for the same fright.
func withoutMoraleButton(offered []card.Button) []card.Button {
	return slices.DeleteFunc(offered, func(b card.Button) bool { return b.Route.Path == "mount morale" })
}

func moraleSummary(roll dice.Pair, was int, now mount.Animal) string {
	verb := card.Either(now.Fled, "flees", "holds")
	return fmt.Sprintf("%s on %d + %d, morale %s", verb, roll[0], roll[1], card.Change("%d", was, now.Morale))
}

func checkGroupMorale(c *engine.Context, animals []store.Mount) (card.Card, error) {
	var outcomes []animalOutcome
	checked, fled := 0, 0
	for _, m := range animals {
		if m.Down() {
			outcomes = append(outcomes, animalOutcome{m.Name, "➖", "is down, and checks nothing"})
			continue
		}
		was, mark := m.Morale, "✅"
		roll, holds := m.CheckMorale(c.Dice)
		m.Rolls++
		saveInGroup(c, &m)
		checked++
		if !holds {
			fled, mark = fled+1, "💨"
		}
		outcomes = append(outcomes, animalOutcome{m.Name, mark, moraleSummary(roll, was, m.Animal)})
	}
	if checked == 0 {
		return card.Card{}, requireNotDown(animals[0])
	}

	shown := card.New(card.Mixed, "Morale", fmt.Sprintf("%d held, %d fled", checked-fled, fled), card.Quote(reason.Get(c)))
	switch fled {
	case 0:
		shown.Tone = card.Good
	case checked:
		shown.Tone = card.Bad
	}
	addOutcomeLines(&shown, outcomes)
	if fled > 0 {
		shown.Offer(restAllButton)
	}
	heading := "Morale: " + shown.Title
	if c.Given(reason) {
		heading += " “" + reason.Get(c) + "”"
	}
	summarizeGroup(c, heading, outcomes)
	return shown, nil
}
