package mounts

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/store"
)

var noun = engine.Noun[store.Mount]{
	Word: "mount", Name: func(m store.Mount) string { return m.Name },
	HowTo: "Add one with `/mount add name:Pony kind:pony`. If it lives in another channel, a DM can join the two with `/campaign link`.",
}

func suggest(c *engine.Call) []string { return noun.Names(c.Tx.Mounts(c.Campaign.ID)) }

// A pair is a mount with its rider, who has no ID if there is none.
type pair struct {
	store.Mount
	rider       store.Character
	partnership store.Partnership
}

// Pick finds the mount of the button that was pressed, or the one that Named names.
func Pick(c *engine.Call) (store.Mount, error) { return pick(c, anyAnimal) }

func anyAnimal(store.Mount) bool { return true }
func toRide(m store.Mount) bool  { return m.Ridden() }

// pick takes a mount that was left out to be the only one that fits the command and is the user's own.
func pick(c *engine.Call, fits func(store.Mount) bool) (store.Mount, error) {
	if c.Route.Target != 0 {
		m, ok := c.Tx.Mount(c.Campaign.ID, store.MountID(c.Route.Target))
		if !ok {
			return m, noun.Gone()
		}
		return m, nil
	}
	if c.Given(Named) {
		if m, ok := c.Tx.MountNamed(c.Campaign.ID, Named.Get(c)); ok {
			return m, nil
		}
	}
	among := c.Tx.Mounts(c.Campaign.ID)
	if !c.Given(Named) && len(among) > 1 {
		among = narrow(narrow(among, func(m store.Mount) bool { return mayHandle(c, m) }), fits)
	}
	return noun.Pick(c, Named, among)
}

// narrow keeps those that fit, unless none does.
func narrow(among []store.Mount, fits func(store.Mount) bool) []store.Mount {
	if fitting := slices.DeleteFunc(slices.Clone(among), func(m store.Mount) bool { return !fits(m) }); len(fitting) > 0 {
		return fitting
	}
	return among
}

func mayHandle(c *engine.Call, m store.Mount) bool {
	if m.Owner.ID == c.User.ID || c.IsDM() {
		return true
	}
	ch, _ := c.Tx.Character(m.Rider)
	return ch.Player.ID == c.User.ID
}

func load(c *engine.Call, m store.Mount) pair {
	c.Entry.Mount = m.ID
	c.Entry.Concern(m.Owner.ID)
	ch, _ := c.Tx.Character(m.Rider)
	characters.Mention(c, ch)
	return pair{Mount: m}.with(c, ch)
}

// with pairs the mount with a character, who need not be its rider.
func (p pair) with(c *engine.Call, ch store.Character) pair {
	p.rider, p.partnership = ch, store.Partnership{}
	if ch.ID != 0 {
		p.partnership = c.Tx.Partnership(p.ID, ch.ID)
	}
	return p
}

// seat makes a character the rider. A change of rider ends control, and the first rider's player becomes the owner.
func (p *pair) seat(c *engine.Call, ch store.Character) {
	if ch.ID == 0 || ch.ID == p.Rider {
		return
	}
	if p.Rider != 0 || p.Rolls > 0 && p.OwnerSettled {
		p.InControl = false
	}
	if !p.OwnerSettled {
		p.Owner, p.OwnerSettled = ch.Player, true
	}
	p.Rider, p.Afoot = ch.ID, false
	*p = p.with(c, ch)
}

// seatNamed seats the rider that the option names, if it was given.
func (p *pair) seatNamed(c *engine.Call) error {
	if !c.Given(rider) {
		return nil
	}
	ch, err := characters.Pick(c, rider)
	p.seat(c, ch)
	return err
}

func (p *pair) save(c *engine.Call) {
	if c.Dice.Rolled() {
		p.Rolls++
	}
	characters.Mention(c, p.rider)
	c.Tx.SaveMount(&p.Mount)
	if p.rider.ID != 0 && (p.partnership.ID != 0 || p.partnership.Bond != 0 || p.partnership.Practice != 0) {
		p.partnership.Mount = p.ID
		c.Tx.SavePartnership(&p.partnership)
	}
}

var (
	animal = engine.Finding(Pick)
	ridden = engine.Finding(func(c *engine.Call) (store.Mount, error) {
		m, err := pick(c, toRide)
		if err == nil && !m.Ridden() {
			err = engine.Refuse("That animal is not ridden",
				card.F("**%s** has only morale. Check it with `/mount morale`.", m.Name))
		}
		return m, err
	})
)

func ownerOf(which *engine.Finder[store.Mount]) engine.Access {
	return engine.OwnerOf(which, func(c *engine.Call, m store.Mount) error {
		if mayHandle(c, m) {
			return nil
		}
		return engine.Refuse("Not your mount", card.F("**%s** belongs to %s. Ask them, or a DM.", m.Name, m.Owner.Name),
			"A DM can hand it over with `/mount edit`.")
	})
}

// acting makes a Handler for one mount. A button from an outdated card gets only a private look at how things stand.
func acting(which *engine.Finder[store.Mount], act func(*engine.Call, pair) (card.Card, error)) engine.Handler {
	return which.Then(func(c *engine.Call, m store.Mount) (card.Card, error) {
		p := load(c, m)
		if c.Outdated(m.Stamp) {
			now := sheet(c, p, "Mount sheet")
			now.Footer = "That card was out of date, so nothing was rolled"
			return card.Card{}, engine.RefuseWith(now)
		}
		return act(c, p)
	})
}
