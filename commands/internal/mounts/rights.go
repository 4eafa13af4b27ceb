package mounts

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/store"
)

// handledBy returns a predicate that reports whether the user may give commands for an animal. A DM always may, and so
// may the owner. The rider's player may too, unless the animal is still unclaimed.
func handledBy(c *engine.Context) func(store.Mount) bool {
	return func(m store.Mount) bool {
		return m.Owner.ID == c.User.ID || c.IsDM() || riddenBy(c)(m) && !isUnclaimed(c, m)
	}
}

func riddenBy(c *engine.Context) func(store.Mount) bool {
	return func(m store.Mount) bool { return riderOf(c, m).Player.ID == c.User.ID }
}

// isUnclaimed reports whether the animal still waits for an owner: a DM added it, and no player has won control of it
// or been given it.
func isUnclaimed(c *engine.Context, m store.Mount) bool {
	return !m.OwnerSettled && m.Unclaimed(ownedByDM(c, m)) // Testing OwnerSettled first avoids loading the DMs.
}

func ownedByDM(c *engine.Context, m store.Mount) bool { return engine.Among(m.Owner.ID, c.DMs()) }

func mayHandleAll(c *engine.Context, animals []store.Mount) error {
	for _, m := range animals {
		if !handledBy(c)(m) {
			return engine.Refuse("Not your mount", card.F("**%s** belongs to %s. Ask them, or a DM.", m.Name, m.Owner.Name),
				card.If(isUnclaimed(c, m) && m.Ridden(), "It goes to the first who wins control of it with `/mount control`."),
				"A DM can hand it over with `/mount edit`.", otherChannelHint(c))
		}
	}
	return nil
}

func mayHandle(c *engine.Context, m store.Mount) error { return mayHandleAll(c, []store.Mount{m}) }

// mayRide returns a refusal unless the user may ride the animal. Anyone may try to ride an unclaimed animal. For other
// animals, the rule is that of mayHandle.
func mayRide(c *engine.Context, m store.Mount) error {
	if isUnclaimed(c, m) {
		return nil
	}
	return mayHandle(c, m)
}

// mayEdit returns a refusal unless the user may make this edit. If only the rider changes, anyone may become the rider
// of an unclaimed animal, and its rider may dismount. Other edits follow the rule of mayHandle.
func mayEdit(c *engine.Context, m store.Mount) error {
	if c.Given(rider) && !c.Given(name, status) && (!namesNoRider(c) || riddenBy(c)(m)) {
		return mayRide(c, m)
	}
	return mayHandle(c, m)
}

// maySeat returns a refusal unless the user may make ch the mount's rider. Users may choose their own character, and a
// DM may choose any. The mount's owner may also choose any, unless the house rule "strict" is on.
func maySeat(c *engine.Context, m store.Mount, ch store.Character) error {
	isOwner := m.Owner.ID == c.User.ID
	switch {
	case ch.Player.ID == c.User.ID || c.HasDMRight() || isOwner && !c.Campaign.Strict:
		return nil
	case isOwner:
		return c.ForDMOnly("seat another player's character under the house rule `strict`")
	}
	return engine.Refuse("Not yours to lend", card.F("**%s** belongs to %s, so you can seat only your own character.",
		m.Name, m.Owner.Name), card.F("Ask a DM to seat %s with `/mount edit`.", ch.Name))
}
