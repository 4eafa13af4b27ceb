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

// otherChannelHint returns a hint that names the channel of another campaign on this server in which the user has a
// mount.
func otherChannelHint(c *engine.Context) card.Text {
	return characters.PointTo("mount", c.Tx.ChannelOfMount(c.Campaign, c.User.ID))
}

// nounWithChannelHint returns the engine.Noun that looks mounts up by name. If the user has a mount in another
// campaign, the Noun's help text names that campaign's channel.
func nounWithChannelHint(c *engine.Context) engine.Noun[store.Mount] {
	withHint := noun
	if there := otherChannelHint(c); there != "" {
		withHint.HowTo = card.Join(" ", howToAdd, there)
	}
	return withHint
}

func isPresent(m store.Mount) bool { return m.Status == mount.Present }
func isAbsent(m store.Mount) bool  { return !isPresent(m) }
func isUp(m store.Mount) bool      { return !m.Down() }

func filterMounts(among []store.Mount, fits func(store.Mount) bool) []store.Mount {
	return slices.DeleteFunc(slices.Clone(among), func(m store.Mount) bool { return !fits(m) })
}

// campaignMounts returns the campaign's animals in order of name, with the absent ones last.
func campaignMounts(c *engine.Context) []store.Mount {
	all := c.Tx.Mounts(c.Campaign.ID)
	return append(filterMounts(all, isPresent), filterMounts(all, isAbsent)...)
}

func suggestMounts(c *engine.Context) []string { return noun.Names(campaignMounts(c)) }
func suggestPresent(c *engine.Context) []string {
	return noun.Names(filterMounts(campaignMounts(c), isPresent))
}

// Pick returns the mount whose button was pressed, or the mount that the "mount" option names.
func Pick(c *engine.Context) (store.Mount, error) { return pickMount(c) }

// pickMount returns the mount whose button was pressed or whose name was typed. Failing that, it chooses among the
// mounts that are present. It prefers the user's own, and then those that pass each preferred test. If several remain,
// it returns a refusal that asks the user to choose.
func pickMount(c *engine.Context, preferred ...func(store.Mount) bool) (store.Mount, error) {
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
		return nounWithChannelHint(c).Pick(c, Named, campaignMounts(c))
	}
	all := c.Tx.Mounts(c.Campaign.ID)
	among := filterMounts(all, isPresent)
	if len(all) == 0 {
		return nounWithChannelHint(c).Pick(c, Named, nil)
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

// Each of these finds the one animal that a command acts on, and refuses an animal that is unfit for the command.
var (
	anyMountFinder      = engine.Finding(Pick)
	presentMountFinder  = newMountFinder(requirePresent, isUp)
	standingMountFinder = newMountFinder(requireNotDown, isUp)
	rideableMountFinder = newMountFinder(requireRideable, isUp, store.Mount.Ridden)
)

// newMountFinder returns a Finder that picks one mount, and refuses that mount if need returns an error. If the user
// named no mount, the preferred tests help to choose one.
func newMountFinder(need func(store.Mount) error, preferred ...func(store.Mount) bool) *engine.Finder[store.Mount] {
	return engine.Finding(func(c *engine.Context) (store.Mount, error) {
		m, err := pickMount(c, preferred...)
		if err != nil {
			return m, err
		}
		return m, need(m)
	})
}

func requirePresent(m store.Mount) error {
	if isPresent(m) {
		return nil
	}
	return engine.Refuse("That animal is not present", card.F("**%s** is %s.", m.Name, m.Status),
		"To bring it back, name it in `/mount edit` with `status:present`.")
}

func requireNotDown(m store.Mount) error {
	if isPresent(m) && m.Down() {
		return engine.Refuse("That animal is down", card.F("**%s** has no hit points left.", m.Name),
			"Heal it with `/mount rest heal:1`.")
	}
	return requirePresent(m)
}

func requireRideable(m store.Mount) error {
	if !m.Ridden() {
		return engine.Refuse("That animal is not ridden",
			card.F("**%s** has only morale. Check it with `/mount morale`.", m.Name))
	}
	return requireNotDown(m)
}

// mountHandler returns a Handler that finds one mount, loads its rider and calls act. If the user pressed a button on
// an outdated card, the Handler shows them the mount's current sheet in private instead.
func mountHandler(which *engine.Finder[store.Mount], act func(*engine.Context, mountAndRider) (card.Card, error),
) engine.Handler {
	return which.Then(func(c *engine.Context, m store.Mount) (card.Card, error) {
		p := loadWithRider(c, m)
		if c.Outdated(m.Stamp) {
			return card.Card{}, refuseOutdatedButton(c, p)
		}
		p.mentionInHistory(c)
		return act(c, p)
	})
}

func refuseOutdatedButton(c *engine.Context, p mountAndRider) error {
	return engine.RefuseOutdated(sheetCard(c, p, "Mount sheet"))
}
