package mounts

import (
	"cmp"
	"fmt"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/bestiary"
	"spoor/rules/mount"
	"spoor/store"
)

func add(c *engine.Call) (card.Card, error) {
	if c.Tx.Census(c.Campaign.ID).Mounts >= values.MountsInCampaign {
		return card.Card{}, engine.Refuse("The stable is full", card.F("A campaign holds at most %d mounts.", values.MountsInCampaign),
			"Make room with `/mount release`.")
	}
	if err := nameFree(c, name.Get(c), 0); err != nil {
		return card.Card{}, err
	}
	listed, known := bestiary.Find(kind.Get(c))
	var unlisted card.Text
	if c.Given(kind) && !known {
		unlisted = card.Join(" ", card.F("%s is not in my creature list.", engine.Echo(kind.Get(c))), engine.DidYouMean(kind.Get(c), bestiary.Names()))
	}
	if hitDice.Or(c, listed.HitDice) == "" {
		return card.Card{}, engine.Refuse("What are its hit dice?", unlisted,
			"Pick a `kind` from the suggestions, or give the hit dice yourself, as in `hd:3+3`.")
	}

	p := pair{Mount: store.Mount{Campaign: c.Campaign.ID, Name: name.Get(c), Kind: cmp.Or(listed.Name, kind.Get(c)), Owner: c.User}}
	p.Animal = mount.New(hitDice.Or(c, listed.HitDice),
		riding.Or(c, cmp.Or(listed.Riding, bestiary.Ordinary)), origin.Or(c, cmp.Or(listed.Origin, bestiary.Bought)))
	p.Flying = flying.Or(c, listed.Flying)
	morale.Apply(c, &p.Morale)
	modifier.Apply(c, &p.Modifier)
	if err := p.seatNamed(c); err != nil {
		return card.Card{}, err
	}
	if p.Rider == 0 && p.Ridden() {
		p.seat(c, characters.Active(c))
	}
	p.save(c)
	c.Entry.Mount = p.ID
	c.Summarize("Added the mount " + p.Name)
	shown := sheet(c, p, "Mount added")
	shown.Add(unlisted)
	return shown, nil
}

// nameFree refuses a name that any mount has but the one it is for.
func nameFree(c *engine.Call, wanted string, self store.MountID) error {
	if other, ok := c.Tx.MountNamed(c.Campaign.ID, wanted); ok && other.ID != self {
		return noun.Taken(wanted, []store.Mount{other})
	}
	return nil
}

func edit(c *engine.Call, p pair) (card.Card, error) {
	if !c.Given(name) && !c.Given(corrections...) {
		return card.Card{}, engine.Refuse("Nothing to change", "Say what is different: `/mount edit morale:10`.")
	}
	before := p
	name.Apply(c, &p.Name)
	if err := cmp.Or(nameFree(c, p.Name, p.ID), p.seatNamed(c)); err != nil {
		return card.Card{}, err
	}
	if c.Given(bond, practice) && p.Rider == 0 {
		return card.Card{}, engine.Refuse("Bond with whom?", "Bond and practice belong to a rider and the mount together. Name one with `rider:`.")
	}
	if c.Given(owner) {
		p.Owner, p.OwnerSettled = owner.Get(c), true
		c.Entry.Concern(p.Owner.ID)
	}
	hitDice.Apply(c, &p.HitDice)
	morale.Apply(c, &p.Morale)
	modifier.Apply(c, &p.Modifier)
	bond.Apply(c, &p.partnership.Bond)
	practice.Apply(c, &p.partnership.Practice)
	tamed.Apply(c, &p.Tamed)
	unbroken.Apply(c, &p.Unbroken)
	obeys.Apply(c, &p.Obeys)
	riding.Apply(c, &p.Riding)
	flying.Apply(c, &p.Flying)
	p.save(c)
	c.Summarize("Corrected the mount " + p.Name)
	return sheetSince(c, before, p, "Mount changed"), nil
}

func release(c *engine.Call, p pair) (card.Card, error) {
	c.Tx.RemoveMount(p.ID)
	c.Summarize("Released the mount " + p.Name)
	return card.New(card.Muted, p.Name, "Released", "It has left the stable. A DM can `/undo` this."), nil
}

func show(c *engine.Call) (card.Card, error) {
	m, err := Pick(c)
	if err != nil {
		return card.Card{}, err
	}
	shown := sheet(c, load(c, m), "Mount sheet")
	recent := c.Tx.History(store.HistoryQuery{Campaign: c.Campaign.ID, Here: c.Place.Here(), Mount: m.ID, RollsOnly: true, Limit: 3})
	shown.Add(card.If(recent != nil, "**Recent rolls**"))
	for _, entry := range recent {
		summary, _ := entry.Summary.Public()
		shown.Add(card.Facts(card.Plain(strings.TrimPrefix(summary, m.Name+", ")), engine.Marks(entry)))
	}
	return shown, nil
}

func list(c *engine.Call) (card.Card, error) {
	riders := map[store.CharacterID]string{}
	for _, ch := range c.Tx.Characters(c.Campaign.ID) {
		riders[ch.ID] = ch.Name
	}
	var lines []card.Text
	for _, m := range c.Tx.Mounts(c.Campaign.ID) {
		lines = append(lines, card.Facts(card.F("**%s**", m.Name), card.Plain(m.Kind), card.F("Morale %d", m.Morale),
			cmp.Or(card.If(m.Rider != 0, card.F("with %s", riders[m.Rider])), card.F("owned by %s", m.Owner.Name))))
	}
	if lines == nil {
		return card.New(card.Muted, "", "No mounts yet", noun.HowTo), nil
	}
	listed := card.New(card.Neutral, "", fmt.Sprintf("The stable: %s", card.Count(len(lines), "animal")))
	listed.AddPage(lines, c.Route)
	return listed, nil
}
