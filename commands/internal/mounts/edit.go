package mounts

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/creatures"
	"spoor/commands/internal/engine"
	"spoor/rules/mount"
	"spoor/store"
)

func edit(c *engine.Context, p pair) (card.Card, error) {
	if !c.Given(editable...) {
		return card.Card{}, engine.Refuse("Nothing to change", "Say what is different: `/mount edit status:away`.")
	}
	before := p
	name.Apply(c, &p.Name)
	if err := cmp.Or(nameFree(c, p.Name, p.ID), changeHands(c, &p)); err != nil {
		return card.Card{}, err
	}
	if c.Given(bond, practice) && p.Rider == 0 {
		return card.Card{}, characters.Question(c, rider).Refuse("Bond with whom?",
			"Bond and practice belong to a rider and the mount together. Name one with `rider:`.")
	}
	changeKind(c, &p.Mount)
	applyStats(c, &p.Animal)
	if !c.Given(hitPoints) && hitDice.Get(c).points == 0 {
		p.KeepHitPointsAverage(before.Animal)
	}
	bond.Apply(c, &p.partnership.Bond)
	practice.Apply(c, &p.partnership.Practice)
	tamed.Apply(c, &p.Tamed)
	unbroken.Apply(c, &p.Unbroken)
	obeys.Apply(c, &p.Obeys)
	status.Apply(c, &p.Status)
	if p.Status == present {
		p.Status = mount.Present
	}
	p.save(c)

	changes := cmp.Or(card.Changes(before.fields(c), p.fields(c)), "nothing is different")
	c.Summarize("Changed " + before.Name + ": " + changes)
	return card.New(card.Neutral, p.Name, "Mount changed", card.F("✏️ %s", changes), condition(c, p),
		healthStat(p.Health), controlLine(c, before, p), moraleLine(before.Morale, p)).With(buttons(c, p)...), nil
}

// changeHands sets the owner and the rider. A new owner ends the old rider's seat, unless that rider is theirs.
func changeHands(c *engine.Context, p *pair) error {
	newOwner, given := owner.Lookup(c)
	sold := given && newOwner.ID != p.Owner.ID && newOwner.ID != p.rider.Player.ID
	if given {
		p.passTo(c, newOwner)
	}
	if namesNoRider(c) || sold && !c.Given(rider) {
		p.unseat(c)
		return nil
	}
	return p.assignRider(c)
}

// changeKind applies the option kind. A kind that is not listed changes only the word on the sheet.
func changeKind(c *engine.Context, m *store.Mount) {
	reading := readKind(c)
	m.Kind = cmp.Or(reading.Name, m.Kind)
	if reading.Listed {
		m.ChangeKind(reading.Creature, reading.HitPoints)
	}
}

// Fields lists all that can change about a mount, for showing before and after.
func Fields(c *engine.Context, m store.Mount) []card.Field { return load(c, m).fields(c) }

func (p pair) fields(c *engine.Context) []card.Field {
	return []card.Field{
		card.Words("name", p.Name), card.Words("kind", p.Kind), card.Words("status", string(cmp.Or(p.Status, present))),
		card.Words("owner", p.Owner.Name), card.Words("rider", p.rider.Name), card.Words("HD", string(p.HitDice)),
		card.Words("HP", health(p.Health)), card.Number("morale", p.Morale), card.Number("modifier", p.Modifier),
		card.Number("bond", p.partnership.Bond), card.Number("practice", p.partnership.Practice),
		card.Flag("tamed", p.Tamed), card.Flag("unbroken", p.Unbroken), card.Words("obeys", string(p.Obeys)),
		card.Words("riding", string(p.Riding)), card.Flag("flying", p.Flying), card.Words("state", p.state()),
		card.Words("move", creatures.Rate(c, p.Move)), card.Words("flying move", creatures.Rate(c, p.FlyingMove())),
		card.Number("bond for its next rider", p.WaitingBond),
	}
}

func (p pair) state() string {
	switch {
	case p.Fled:
		return "fled"
	case !p.Ridden():
		return "steady"
	case p.MissedClimb:
		return "missed a climb"
	case p.Afoot:
		return "rider on foot"
	case p.InControl:
		return "in control"
	}
	return "out of control"
}

func release(c *engine.Context, p pair) (card.Card, error) {
	c.Tx.RemoveMount(p.ID)
	c.Summarize("Released the mount " + p.Name)
	return card.New(card.Muted, p.Name, "Released", "Its sheet is gone. A DM can `/undo` this.",
		"To keep the sheet of one that is sold or dead, use `/mount edit` with `status`."), nil
}
