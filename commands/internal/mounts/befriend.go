package mounts

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/rules/mount"
	"spoor/store"
)

func befriendMount(c *engine.Context, p mountAndRider) (card.Card, error) {
	if err := pairWithFriend(c, &p); err != nil {
		return card.Card{}, err
	}
	before := p
	reaction := rollReaction(c, &p)
	p.save(c)

	shown := card.New(card.Good, p.Name, "Devoted")
	var outcome card.Text
	switch {
	case reaction.Fanatical() && p.rider.ID == 0:
		outcome = card.Join(" ", "Fanatical approval: it is tamed.", waitingBondLine(p))
	case reaction.Fanatical():
		outcome = card.F("Fanatical approval: it is tamed, and its bond with %s is worth %s to control.",
			p.rider.Name, card.Signed(p.partnership.Bond))
	case reaction.Tames():
		shown.Title, outcome = "Tamed", "9 to 17 tames it (house rule): it now learns from each control roll won."
	default:
		shown.Title, shown.Tone, outcome = "Unmoved", card.Mixed, "8 or less changes nothing (house rule)."
	}
	summary := fmt.Sprintf("%s, reaction: %s, on %d", p.Name, shown.Title, reaction.Sum())
	if changes := card.Changes(before.fields(c), p.fields(c)); changes != "" {
		summary += ", " + changes
	}
	c.Summarize(summary)
	shown.Add(card.F("🎲 %d + %d + %d = **%d**", reaction[0], reaction[1], reaction[2], reaction.Sum()),
		outcome, controlLine(c, before, p), moraleLine(before.Morale, p),
		card.If(c.Given(bond) && !reaction.Fanatical(), "Only an 18 earns the `bond`. To grant one, use `/mount edit`."))
	return shown.With(mountButtons(c, p)...), nil
}

// pairWithFriend sets p.rider to the character who is trying to befriend the animal. That character becomes the
// animal's stored rider only if it has no rider yet.
func pairWithFriend(c *engine.Context, p *mountAndRider) (err error) {
	var friend store.Character
	if c.Given(rider) {
		friend, err = characters.Pick(c, rider)
	} else if c.Asked() && p.Ridden() {
		friend = characters.Active(c)
	}
	if err != nil || friend.ID == 0 {
		return err
	}
	if p.Rider == 0 {
		p.seatRider(c, friend)
	} else {
		*p = p.withRider(c, friend)
	}
	return nil
}

func rollReaction(c *engine.Context, p *mountAndRider) mount.Reaction {
	bondToEarn := bondOnBestRoll(c, *p)
	if p.rider.ID == 0 {
		return p.BefriendWithoutRider(bondToEarn, c.Dice)
	}
	return p.Befriend(&p.partnership.Partnership, bondToEarn, c.Dice)
}

// bondOnBestRoll returns the bonus to control that a reaction roll of 18 would earn.
func bondOnBestRoll(c *engine.Context, p mountAndRider) int {
	return bond.Or(c, p.BondToEarn(p.partnership.Partnership))
}
