package mounts

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/mount"
	"spoor/store"
)

// staking makes the Stake function of a mount command, which describes a roll that a DM asks a player to make.
// The request is tied to the animal's ID. tell gets a copy of the pair, which is never saved.
func staking(which *engine.Finder[store.Mount], tell func(*engine.Context, pair) ([]card.Text, error),
) func(*engine.Context) (engine.Stake, error) {
	return func(c *engine.Context) (engine.Stake, error) {
		m, err := which.Find(c)
		if err != nil {
			return engine.Stake{}, err
		}
		lines, err := tell(c, load(c, m))
		return engine.Stake{Subject: m.Name, Target: int64(m.ID), Lines: lines}, err
	}
}

func controlStake(c *engine.Context, p pair) ([]card.Text, error) {
	err := seatClimber(c, &p)
	if p.MissedClimb {
		return nil, cmp.Or(err, climbFirst(p))
	}
	chance := p.Chance(rideAsTyped(c, p))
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
	return []card.Text{what, odds + thrownFrom(chance)}, err
}

func climbStake(c *engine.Context, p pair) ([]card.Text, error) {
	err := seatClimber(c, &p)
	score := dex.Or(c, p.rider.Dex)
	return []card.Text{
		card.F("%s climbs on.", cmp.Or(p.rider.Name, c.User.Name)),
		card.F("🎲 d20: **%d** or less seizes the saddle, then **%d** or less gets seated.",
			score+modifier.Or(c, mount.SeizeModifier), score),
	}, err
}

func moraleStake(c *engine.Context, p pair) ([]card.Text, error) {
	return []card.Text{card.Quote(reason.Get(c)), "🎲 " + moraleLine(p.Morale, p) + " On less, it flees."}, nil
}

func befriendStake(c *engine.Context, p pair) ([]card.Text, error) {
	err := pairWithFriend(c, &p)
	return []card.Text{card.F("🎲 3d6 for its reaction: **9** or more tames it (house rule)%s.", card.If(p.rider.ID != 0,
		card.F(", and **18** earns %s a bond of %s", p.rider.Name, card.Signed(bondAtStake(c, p)))))}, err
}
