package mounts

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/rules/mount"
	"spoor/store"
)

var noun = engine.Noun[store.Mount]{
	Word: "mount", Name: func(m store.Mount) string { return m.Name },
	HowTo: howToAdd + " " + characters.HowToLink,
}

const howToAdd card.Text = "Add one with `/mount add name:Pony kind:pony`."

// elsewhere names the channel in which the user has a mount, if that is in another of the server's campaigns.
func elsewhere(c *engine.Context) card.Text {
	return characters.PointTo("mount", c.Tx.ChannelOfMount(c.Campaign, c.User.ID))
}

// nounFor is noun, but it names the channel in which the user has a mount, if there is one.
func nounFor(c *engine.Context) engine.Noun[store.Mount] {
	pointing := noun
	if there := elsewhere(c); there != "" {
		pointing.HowTo = card.Join(" ", howToAdd, there)
	}
	return pointing
}

func isPresent(m store.Mount) bool { return m.Status == mount.Present }
func isAbsent(m store.Mount) bool  { return !isPresent(m) }
func isUp(m store.Mount) bool      { return !m.Down() }

func keep(among []store.Mount, fits func(store.Mount) bool) []store.Mount {
	return slices.DeleteFunc(slices.Clone(among), func(m store.Mount) bool { return !fits(m) })
}

// stable lists the campaign's animals by name, with those that are not present last.
func stable(c *engine.Context) []store.Mount {
	all := c.Tx.Mounts(c.Campaign.ID)
	return append(keep(all, isPresent), keep(all, isAbsent)...)
}

func suggest(c *engine.Context) []string        { return noun.Names(stable(c)) }
func suggestPresent(c *engine.Context) []string { return noun.Names(keep(stable(c), isPresent)) }

// Pick finds the mount of the button that was pressed, or the one that Named names.
func Pick(c *engine.Context) (store.Mount, error) { return pick(c) }

// pick finds the mount that was pressed or named. If there was none, it narrows the mounts that are present to the
// user's own, then by each preferred test, and asks which is meant if several remain.
func pick(c *engine.Context, preferred ...func(store.Mount) bool) (store.Mount, error) {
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
		return nounFor(c).Pick(c, Named, stable(c))
	}
	all := c.Tx.Mounts(c.Campaign.ID)
	among := keep(all, isPresent)
	if len(all) == 0 {
		return nounFor(c).Pick(c, Named, nil)
	}
	if len(among) == 0 {
		return store.Mount{}, noun.Question(Named, "", noun.Names(all)).Refuse("No animal is present",
			"They are all away, sold or dead: `/mount list` shows them.",
			"Name one with `mount:`, or bring one back with `/mount edit` and `status:present`.")
	}
	theirs := func(m store.Mount) bool { return handledBy(c)(m) || riddenBy(c)(m) }
	among = engine.Narrow(engine.Narrow(among, theirs), preferred...)
	return noun.Pick(c, Named, among)
}

// The ways to find one animal, by what is to be done with it.
var (
	anyOne = engine.Finding(Pick)
	toHurt = finding(needPresent, isUp)
	toRoll = finding(needUp, isUp)
	toRide = finding(needRidden, isUp, store.Mount.Ridden)
)

func finding(need func(store.Mount) error, preferred ...func(store.Mount) bool) *engine.Finder[store.Mount] {
	return engine.Finding(func(c *engine.Context) (store.Mount, error) {
		m, err := pick(c, preferred...)
		if err != nil {
			return m, err
		}
		return m, need(m)
	})
}

func needPresent(m store.Mount) error {
	if isPresent(m) {
		return nil
	}
	return engine.Refuse("That animal is not present", card.F("**%s** is %s.", m.Name, m.Status),
		"To bring it back, name it in `/mount edit` with `status:present`.")
}

func needUp(m store.Mount) error {
	if isPresent(m) && m.Down() {
		return engine.Refuse("That animal is down", card.F("**%s** has no hit points left.", m.Name),
			"Heal it with `/mount rest heal:1`.")
	}
	return needPresent(m)
}

func needRidden(m store.Mount) error {
	if !m.Ridden() {
		return engine.Refuse("That animal is not ridden",
			card.F("**%s** has only morale. Check it with `/mount morale`.", m.Name))
	}
	return needUp(m)
}

// acting makes a Handler for one mount. A button from an outdated card gets only a private look at how things stand.
func acting(which *engine.Finder[store.Mount], act func(*engine.Context, pair) (card.Card, error)) engine.Handler {
	return which.Then(func(c *engine.Context, m store.Mount) (card.Card, error) {
		p := load(c, m)
		if c.Outdated(m.Stamp) {
			return card.Card{}, outdated(c, p)
		}
		p.mention(c)
		return act(c, p)
	})
}

func outdated(c *engine.Context, p pair) error {
	return engine.RefuseOutdated(sheet(c, p, "Mount sheet"))
}
