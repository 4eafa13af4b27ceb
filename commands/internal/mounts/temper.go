package mounts

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/rules/mount"
)

func checkMorale(c *engine.Call, p pair) (card.Card, error) {
	before := p
	roll, holds := p.CheckMorale(c.Dice)
	p.save(c)

	shown := card.New(card.Bad, p.Name, "Flees")
	if holds {
		shown = card.New(card.Good, p.Name, "Holds")
	}
	c.Summarize(fmt.Sprintf("%s, morale: %s, %d against %d", p.Name, shown.Title, roll.Sum(), before.Morale))
	shown.Add(card.F("🎲 %d + %d = **%d**, needing %d or more", roll[0], roll[1], roll.Sum(), before.Morale), card.Quote(reason.Get(c)),
		card.Facts(moraleFigure(before.Morale, p.Morale), card.F("holds %s of the time", card.Percent(p.HoldOdds()))),
		card.If(!holds && p.Ridden() && p.Obeys == mount.ByRoll, "Its rider must win control back."))
	shown.Offer(buttons(p)...)
	return shown, nil
}

func befriend(c *engine.Call, p pair) (card.Card, error) {
	// A friend need not be the rider, and takes the saddle only if it is empty.
	if c.Given(rider) {
		friend, err := characters.Pick(c, rider)
		if err != nil {
			return card.Card{}, err
		}
		if p.Rider == 0 {
			p.seat(c, friend)
		}
		p = p.with(c, friend)
	}
	before := p
	reaction := p.Befriend(&p.partnership.Partnership, bond.Or(c, max(p.partnership.Bond, mount.DefaultBond)), c.Dice)
	p.save(c)

	shown := card.New(card.Mixed, p.Name, "Unmoved")
	outcome := card.Text("8 or less changes nothing (house).")
	switch {
	case reaction.Fanatical() && p.rider.ID == 0:
		shown.Title, shown.Tone, outcome = "Devoted", card.Good, "Fanatical approval: it is tamed. Give a rider the bond with `/mount edit`."
	case reaction.Fanatical():
		shown.Title, shown.Tone = "Devoted", card.Good
		outcome = card.F("Fanatical approval: it is tamed, and its bond with %s is %s.", p.rider.Name, card.Signed(p.partnership.Bond))
	case reaction.Tames():
		shown.Title, shown.Tone, outcome = "Tamed", card.Good, "9 to 17 tames it, and adds no bond (house)."
	}
	c.Summarize(fmt.Sprintf("%s, reaction: %s, on %d", p.Name, shown.Title, reaction.Sum()))
	shown.Add(card.F("🎲 %d + %d + %d = **%d**", reaction[0], reaction[1], reaction[2], reaction.Sum()), figuresSince(c, before, p), outcome)
	shown.Add(card.If(c.Given(bond) && !reaction.Fanatical(), "`bond` takes an 18. To give it anyway: `/mount edit bond:`."))
	if p.rolledFor() {
		shown.Add(working(p.Chance(p.ride(c)), p, p.rider.Level)...)
	}
	shown.Offer(buttons(p)...)
	return shown, nil
}
