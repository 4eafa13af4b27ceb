package chases

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/chase"
	"spoor/store"
)

// roundStake holds for the chase exactly as it stands, like the Roll button of its card.
func roundStake(c *engine.Context) (engine.Stake, error) {
	ch, err := underWay.Find(c)
	if err != nil {
		return engine.Stake{}, err
	}
	rolling := card.F("**%s**", ch.Die)
	if side := ch.Edges(edge.Get(c)).Net(); side != chase.Neither {
		rolling += card.F(" twice, keeping the better for the %s", string(side))
	}
	lines := []card.Text{card.Quote(note.Get(c)), card.F("🎲 Round %d: %s", nextRound(ch), rolling), faceWords(ch)}
	return engine.Stake{
		Subject: ch.Name, Target: int64(ch.ID), Stamp: ch.Stamp, Lines: lines, Secret: hasSecretDice(c, ch),
	}, nil
}

// checkStake holds until the next round, so that several players can be asked for a check at once.
func checkStake(c *engine.Context) (engine.Stake, error) {
	ch, err := underWay.Find(c)
	if err == nil && ch.Ending != chase.Running {
		err = movedOn(c, ch)
	}
	needed := chase.Check{Modifier: modifier.Get(c), Target: target.Get(c)}
	return stakeOfCheck(ch, note.Get(c), needed, reward.Get(c)), err
}

func stakeOfCheck(ch store.Chase, note string, needed chase.Check, reward chase.Reward) engine.Stake {
	return engine.Stake{Subject: ch.Name, Target: int64(ch.ID), Round: nextRound(ch), Lines: []card.Text{
		card.Quote(note),
		card.F("🎲 d20%s, needing **%d** or more",
			card.If(needed.Modifier != 0, " "+card.Signed(needed.Modifier)), needed.Target),
		card.If(rewardWords[reward] != "", "Success "+rewardWords[reward]+"."),
	}}
}

// roundIsPast reports whether the request was meant for a round that has been rolled since.
func roundIsPast(c *engine.Context, ch store.Chase) bool {
	return c.Route.Round != 0 && c.Route.Round != nextRound(ch)
}

func nextRound(ch store.Chase) int64 { return int64(ch.NextRound()) }
