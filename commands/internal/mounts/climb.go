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

func climbOnMount(c *engine.Context, p mountAndRider) (card.Card, error) {
	if err := seatExistingRider(c, &p); err != nil {
		return card.Card{}, err
	}
	score, penalty := dex.Or(c, p.rider.Dex), modifier.Or(c, mount.SeizeModifier)
	if score == 0 {
		return card.Card{}, askForDexterity(c)
	}
	noted := saveDexIfMissing(c, &p)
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
	return shown.With(mountButtons(c, p)...), nil
}

func askForDexterity(c *engine.Context) error {
	return dex.Asks("Dexterity: what is it?").Numbers("DEX %d", input.Range{Min: 3, Max: 25}).
		Refuse("What dexterity?", "Climbing on takes a check, and the rider's sheet has no score.", characters.Elsewhere(c))
}

// seatExistingRider makes the named character the rider, or else the user's active character if the mount needs a
// rider. It never creates a character: if the user has none, the mount is left without a rider.
func seatExistingRider(c *engine.Context, p *mountAndRider) error {
	err := p.seatNamedRider(c)
	if err == nil && p.needsRider(c) {
		if characters.Active(c).ID == 0 {
			p.unseatRider(c)
		}
		p.seatRider(c, characters.Active(c))
	}
	return err
}

// saveDexIfMissing stores the "dex" option on the rider's sheet if the sheet has no dexterity, so that the next climb
// need not ask. It does so only for the rider's player or a DM. It returns a line that reports the change, or "".
func saveDexIfMissing(c *engine.Context, p *mountAndRider) card.Text {
	if p.rider.ID == 0 || p.rider.Dex != 0 || p.rider.Player.ID != c.User.ID && !c.HasDMRight() {
		return ""
	}
	p.rider.Dex = dex.Get(c)
	c.Tx.SaveCharacter(&p.rider)
	return card.F("DEX %d is now on the sheet of %s.", p.rider.Dex, p.rider.Name)
}
