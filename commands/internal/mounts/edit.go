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

func editMount(c *engine.Context, p mountAndRider) (card.Card, error) {
	if !c.Given(editOptions...) {
		return card.Card{}, engine.Refuse("Nothing to change", "Say what is different: `/mount edit status:away`.")
	}
	before := p
	name.Apply(c, &p.Name)
	if err := cmp.Or(requireUnusedName(c, p.Name, p.ID), setOwnerAndRider(c, &p)); err != nil {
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
	return card.New(card.Neutral, p.Name, "Mount changed", card.F("✏️ %s", changes), conditionLine(c, p),
		labelledHitPointWords(p.Health), controlLine(c, before, p), moraleLine(before.Morale, p),
	).With(mountButtons(c, p)...), nil
}

// setOwnerAndRider applies the "owner" and "rider" options. A change of owner also removes the old rider, unless the
// new owner plays that character.
func setOwnerAndRider(c *engine.Context, p *mountAndRider) error {
	newOwner, given := owner.Lookup(c)
	sold := given && newOwner.ID != p.Owner.ID && newOwner.ID != p.rider.Player.ID
	if given {
		p.setOwner(c, newOwner)
	}
	if namesNoRider(c) || sold && !c.Given(rider) {
		p.unseatRider(c)
		return nil
	}
	return p.assignRider(c)
}

// changeKind applies the "kind" option. A kind from the bestiary also replaces the mount's stats. Any other kind
// changes only the name of the kind.
func changeKind(c *engine.Context, m *store.Mount) {
	reading := readKind(c)
	m.Kind = cmp.Or(reading.Name, m.Kind)
	if reading.Listed {
		m.ChangeKind(reading.Creature, reading.HitPoints)
	}
}

// Fields returns the mount's changeable values with their labels. Callers compare two such lists to show what changed.
func Fields(c *engine.Context, m store.Mount) []card.Field { return loadWithRider(c, m).fields(c) }

func (p mountAndRider) fields(c *engine.Context) []card.Field {
	return []card.Field{
		card.Words("name", p.Name), card.Words("kind", p.Kind), card.Words("status", string(cmp.Or(p.Status, present))),
		card.Words("owner", p.Owner.Name), card.Words("rider", p.rider.Name), card.Words("HD", string(p.HitDice)),
		card.Words("HP", hitPointWords(p.Health)), card.Number("morale", p.Morale), card.Number("modifier", p.Modifier),
		card.Number("bond", p.partnership.Bond), card.Number("practice", p.partnership.Practice),
		card.Flag("tamed", p.Tamed), card.Flag("unbroken", p.Unbroken), card.Words("obeys", string(p.Obeys)),
		card.Words("riding", string(p.Riding)), card.Flag("flying", p.Flying), card.Words("state", p.stateWords()),
		card.Words("move", creatures.Rate(c, p.Move)), card.Words("flying move", creatures.Rate(c, p.FlyingMove())),
		card.Number("bond for its next rider", p.WaitingBond),
	}
}

func (p mountAndRider) stateWords() string {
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

func releaseMount(c *engine.Context, p mountAndRider) (card.Card, error) {
	c.Tx.RemoveMount(p.ID)
	c.Summarize("Released the mount " + p.Name)
	return card.New(card.Muted, p.Name, "Released", "Its sheet is gone. A DM can `/undo` this.",
		"To keep the sheet of one that is sold or dead, use `/mount edit` with `status`."), nil
}
