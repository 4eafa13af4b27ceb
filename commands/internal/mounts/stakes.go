package mounts

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/mount"
	"spoor/store"
)

// newStakeFunc builds the Stake function of a mount command. A Stake describes a roll that a DM asks a player for. The
// function finds the mount, and calls describe for the lines that explain the roll. Any change that describe makes to
// the mount is discarded.
func newStakeFunc(which *engine.Finder[store.Mount], describe func(*engine.Context, mountAndRider) ([]card.Text, error),
) func(*engine.Context) (engine.Stake, error) {
	return func(c *engine.Context) (engine.Stake, error) {
		m, err := which.Find(c)
		if err != nil {
			return engine.Stake{}, err
		}
		lines, err := describe(c, loadWithRider(c, m))
		return engine.Stake{Subject: m.Name, Target: int64(m.ID), Lines: lines}, err
	}
}

// controlRequestLines describes a control roll that a DM asks a player for: who rolls, and what they need.
func controlRequestLines(c *engine.Context, p mountAndRider) ([]card.Text, error) {
	err := seatExistingRider(c, &p)
	if p.MissedClimb {
		return nil, cmp.Or(err, refuseUntilClimbed(p))
	}
	chance := p.Chance(rideWithOptions(c, p))
	what := card.F("%s tries for control.", cmp.Or(p.rider.Name, c.User.Name))
	if c.Given(order) {
		what = card.F("%s gives an order: %s", cmp.Or(p.rider.Name, c.User.Name), card.Quote(order.Get(c)))
	}
	if !p.NeedsRoll(intentOf(order.Get(c))) {
		return nil, cmp.Or(err, engine.Refuse("There is nothing to roll",
			card.F("**%s** obeys that with no roll.", p.Name),
			card.If(p.Obeys == mount.ByRoll, "Any `order` but “forward” takes one.")))
	}
	odds := card.F("🎲 d100: **Control %d%%**, so it obeys on %[1]d or less", chance.Percent)
	return []card.Text{what, odds + thrownRangeWords(chance)}, err
}

// climbRequestLines describes the two dexterity checks of a climb that a DM asks a player for.
func climbRequestLines(c *engine.Context, p mountAndRider) ([]card.Text, error) {
	err := seatExistingRider(c, &p)
	score := dex.Or(c, p.rider.Dex)
	return []card.Text{
		card.F("%s climbs on.", cmp.Or(p.rider.Name, c.User.Name)),
		card.F("🎲 d20: **%d** or less seizes the saddle, then **%d** or less gets seated.",
			score+modifier.Or(c, mount.SeizeModifier), score),
	}, err
}

// moraleRequestLines describes a morale check that a DM asks a player for.
func moraleRequestLines(c *engine.Context, p mountAndRider) ([]card.Text, error) {
	return []card.Text{card.Quote(reason.Get(c)), "🎲 " + moraleLine(p.Morale, p) + " On less, it flees."}, nil
}

// befriendRequestLines describes a reaction roll that a DM asks a player for.
func befriendRequestLines(c *engine.Context, p mountAndRider) ([]card.Text, error) {
	err := pairWithFriend(c, &p)
	return []card.Text{card.F("🎲 3d6 for its reaction: **9** or more tames it (house rule)%s.", card.If(p.rider.ID != 0,
		card.F(", and **18** earns %s a bond of %s", p.rider.Name, card.Signed(bondOnBestRoll(c, p)))))}, err
}
