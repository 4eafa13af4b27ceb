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
		rolling += card.F(" twice, with the %s", edgeWords[side])
	}
	lines := append([]card.Text{card.Quote(note.Get(c)), card.F("🎲 Round %d: %s", nextRound(ch), rolling)},
		faceWords(ch)...)
	return engine.Stake{
		Subject: ch.Name, Target: int64(ch.ID), Stamp: ch.Stamp, Lines: lines, Secret: hasSecretDice(c, ch),
	}, nil
}

// faceWords says what the next roll can do, in terms that hold whatever the clock may be.
func faceWords(ch store.Chase) []card.Text {
	top := int(ch.Die)
	return []card.Text{
		card.Either(ch.EndsOn(1) == chase.Caught, "**1: caught**", "Low: the pursuers close in"),
		card.F(card.Either(ch.EndsOn(top) == chase.Escaped, "**%d: escaped**", "%d: the pursuers fall behind"), top),
	}
}

// checkStake holds until the next round, so that several players can be asked for a check at once.
func checkStake(c *engine.Context) (engine.Stake, error) {
	ch, err := underWay.Find(c)
	if err == nil && ch.Ending != chase.Running {
		err = movedOn(c, ch)
	}
	earns := rewardWords[reward.Get(c)]
	return engine.Stake{Subject: ch.Name, Target: int64(ch.ID), Round: nextRound(ch), Lines: []card.Text{
		card.Quote(note.Get(c)),
		card.F("🎲 d20%s, needing **%d** or more",
			card.If(modifier.Get(c) != 0, " "+card.Signed(modifier.Get(c))), target.Get(c)),
		card.If(earns != "", "Success "+earns+"."),
	}}, err
}

func nextRound(ch store.Chase) int64 { return int64(ch.NextRound()) }
