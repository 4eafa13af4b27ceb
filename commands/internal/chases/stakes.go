package chases

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/chase"
	"spoor/store"
)

// describeRoundRoll returns the Stake for a chase's next round. A Stake describes a roll that a DM asks a player for.
// This request expires as soon as the chase changes.
func describeRoundRoll(c *engine.Context) (engine.Stake, error) {
	ch, err := chaseFinder.Find(c)
	if err != nil {
		return engine.Stake{}, err
	}
	rolling := card.F("**%s**", ch.Die)
	if side := ch.Edges(edge.Get(c)).Net(); side != chase.Neither {
		rolling += card.F(" twice, keeping the better for the %s", string(side))
	}
	lines := []card.Text{card.Quote(note.Get(c)), card.F("🎲 Round %d: %s", nextRound(ch), rolling), nextRollLine(ch)}
	return engine.Stake{
		Subject: ch.Name, Target: int64(ch.ID), Stamp: ch.Stamp, Lines: lines, Secret: hasSecretDice(c, ch),
	}, nil
}

// describeCheckRoll returns the Stake for /chase check. A Stake describes a roll that a DM asks a player for. This
// request stays valid until the next round, so the DM can ask several players at once.
func describeCheckRoll(c *engine.Context) (engine.Stake, error) {
	ch, err := chaseFinder.Find(c)
	if err == nil && ch.Ending != chase.Running {
		err = refuseOutdatedButton(c, ch)
	}
	needed := chase.Check{Modifier: modifier.Get(c), Target: target.Get(c)}
	return newCheckStake(ch, note.Get(c), needed, reward.Get(c)), err
}

func newCheckStake(ch store.Chase, note string, needed chase.Check, reward chase.Reward) engine.Stake {
	return engine.Stake{Subject: ch.Name, Target: int64(ch.ID), Round: nextRound(ch), Lines: []card.Text{
		card.Quote(note),
		card.F("🎲 d20%s, needing **%d** or more",
			card.If(needed.Modifier != 0, " "+card.Signed(needed.Modifier)), needed.Target),
		card.If(rewardWords[reward] != "", "Success "+rewardWords[reward]+"."),
	}}
}

// roundIsPast reports whether the button or form was made for a round that has already been rolled.
func roundIsPast(c *engine.Context, ch store.Chase) bool {
	return c.Route.Round != 0 && c.Route.Round != nextRound(ch)
}

func nextRound(ch store.Chase) int64 { return int64(ch.NextRound()) }
