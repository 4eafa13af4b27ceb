package mounts

import (
	"cmp"
	"fmt"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/mount"
)

func climb(c *engine.Context, p pair) (card.Card, error) {
	if err := seatClimber(c, &p); err != nil {
		return card.Card{}, err
	}
	score, penalty := dex.Or(c, p.rider.Dex), modifier.Or(c, mount.SeizeModifier)
	if score == 0 {
		return card.Card{}, whatDexterity(c)
	}
	noted := noteDex(c, &p)
	checks, seated := p.Climb(score, penalty, c.Dice)
	p.save(c)

	climber := cmp.Or(p.rider.Name, c.User.Name)
	shown, outcome := card.New(card.Bad, p.Name, "Missed"), card.F("%s is still on foot.", climber)
	if seated {
		shown, outcome = card.New(card.Good, p.Name, "Seated"), card.F("%s is in the saddle.", climber)
	}
	steps := []card.Text{card.F("(DEX %d %s) to seize the saddle", score, card.Signed(penalty)), "to get seated"}
	var rolled []string
	for i, check := range checks {
		shown.Add(card.F("🎲 **%d**, needing %d or less %s", check.Roll, check.Score, steps[i]))
		rolled = append(rolled, fmt.Sprintf("%d against %d", check.Roll, check.Score))
	}
	shown.Add(outcome, card.If(seated, controlLine(c, p, p)), noted)
	if noted != "" {
		rolled[len(rolled)-1] += fmt.Sprintf(", DEX none → %d", score)
	}
	c.Summarize(fmt.Sprintf("%s, climbed by %s: %s, %s", p.Name, climber, shown.Title, strings.Join(rolled, " and ")))
	return shown.With(buttons(c, p)...), nil
}

func whatDexterity(c *engine.Context) error {
	return dex.Asks("Dexterity: what is it?").Numbers("DEX %d", input.Range{Min: 3, Max: 25}).
		Refuse("What dexterity?", "Climbing on takes a check, and the rider's sheet has no score.", characters.Elsewhere(c))
}

// seatClimber settles who rides, as seatRider does, but never creates a character. If the user has none, the
// saddle is left empty.
func seatClimber(c *engine.Context, p *pair) error {
	err := p.seatNamed(c)
	if err == nil && p.needsRider(c) {
		if characters.Active(c).ID == 0 {
			p.unseat(c)
		}
		p.seat(c, characters.Active(c))
	}
	return err
}

// noteDex saves the dexterity that was given on the rider's sheet, if it has none, so that the next climb need not
// ask. Only the rider's own player or a DM can do so.
func noteDex(c *engine.Context, p *pair) card.Text {
	if p.rider.ID == 0 || p.rider.Dex != 0 || p.rider.Player.ID != c.User.ID && !c.HasDMRight() {
		return ""
	}
	p.rider.Dex = dex.Get(c)
	c.Tx.SaveCharacter(&p.rider)
	return card.F("DEX %d is now on the sheet of %s.", p.rider.Dex, p.rider.Name)
}
