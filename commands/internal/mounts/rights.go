package mounts

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/store"
)

// handledBy tests for the user's own animals and those that their characters ride. A DM handles them all,
// and only a DM handles an unclaimed one.
func handledBy(c *engine.Context) func(store.Mount) bool {
	return func(m store.Mount) bool {
		return m.Owner.ID == c.User.ID || c.IsDM() || riddenBy(c)(m) && !unclaimed(c, m)
	}
}

func riddenBy(c *engine.Context) func(store.Mount) bool {
	return func(m store.Mount) bool { return riderOf(c, m).Player.ID == c.User.ID }
}

// unclaimed reports whether a DM added the animal, and nobody has won control of it or been given it.
func unclaimed(c *engine.Context, m store.Mount) bool {
	return !m.OwnerSettled && m.Unclaimed(ownedByDM(c, m)) // the first test spares loading the DMs
}

func ownedByDM(c *engine.Context, m store.Mount) bool { return engine.Among(m.Owner.ID, c.DMs()) }

func mayHandleAll(c *engine.Context, animals []store.Mount) error {
	for _, m := range animals {
		if !handledBy(c)(m) {
			return engine.Refuse("Not your mount", card.F("**%s** belongs to %s. Ask them, or a DM.", m.Name, m.Owner.Name),
				card.If(unclaimed(c, m) && m.Ridden(), "It goes to the first who wins control of it with `/mount control`."),
				"A DM can hand it over with `/mount edit`.", elsewhere(c))
		}
	}
	return nil
}

func mayHandle(c *engine.Context, m store.Mount) error { return mayHandleAll(c, []store.Mount{m}) }

// mayRide is mayHandle, except that anyone may try an unclaimed animal, which becomes theirs if they win control.
func mayRide(c *engine.Context, m store.Mount) error {
	if unclaimed(c, m) {
		return nil
	}
	return mayHandle(c, m)
}

// mayEdit lets anyone take an unclaimed animal's saddle, and its rider leave it, if they change nothing else.
func mayEdit(c *engine.Context, m store.Mount) error {
	if c.Given(rider) && !c.Given(name, status) && (!namesNoRider(c) || riddenBy(c)(m)) {
		return mayRide(c, m)
	}
	return mayHandle(c, m)
}

// maySeat lets whoever may use a mount seat their own character. Seating another player's
// takes a DM or, unless the table is strict, the mount's owner.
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
