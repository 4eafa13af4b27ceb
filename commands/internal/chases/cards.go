package chases

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/picture"
	"spoor/rules/chase"
	"spoor/rules/dice"
	"spoor/store"
)

var endingTitles = map[chase.Ending]string{
	chase.Caught: "Caught", chase.Escaped: "Escaped", chase.Safe: "Safe", chase.GaveUp: "Gave up",
	chase.CalledOff: "Called off",
}

// roundCard returns the card that reports a round just rolled, for a chase that is still running. Its title and colour
// say whether the players gained or lost ground.
func roundCard(c *engine.Context, ch store.Chase, round *store.Round) card.Card {
	title, tone := playerSideOf(c, ch).roundTitleAndTone(round.Die, ch.Die)
	shown := chaseCard(c, ch, title, round)
	shown.Tone = tone
	return shown
}

// chaseCard returns the public card of a running chase, which holds no secrets. Any lead lines go at the top.
func chaseCard(c *engine.Context, ch store.Chase, title string, last *store.Round, lead ...card.Text) card.Card {
	shown := card.New(card.Neutral, ch.Name, title, lead...)
	shown.Add(card.If(last == nil && len(lead) == 0, sidesLine(ch)))
	shown.Add(roundLines(ch, last)...)
	shown.Add(positionLines(ch)...)
	if clock, open := ch.Clock.Public(); open {
		forecast, _ := ch.Forecast().Public()
		shown.Add(timeLimitLine(ch, clock), captureOddsLine(forecast.Now))
	} else {
		shown.Add("Only the DM knows the time limit and the odds.")
	}
	asked := playersAskedToRoll(c, ch)
	shown.Add(pendingPlanLine(c, ch), card.If(asked != nil, card.F("Waiting for **%s** to roll.", engine.Names(asked))))
	addPublicControls(c, &shown, ch)
	return shown
}

// dmCard returns the card that shows a DM the chase's time limit, morale and odds, even if they are secret.
func dmCard(c *engine.Context, ch store.Chase, title string) card.Card {
	shown := card.New(card.Neutral, ch.Name, title, sidesLine(ch))
	clock := ch.Clock.Open(c)
	if last, ok := c.Tx.LastRound(ch.ID); ok {
		shown.Add(moraleCheckLine(last.Morale.Open(c), clock))
	}
	if ch.Ending != chase.Running {
		shown.Add(card.F("**%s** in round %d", endingTitles[ch.Ending], ch.Played),
			card.If(!clock.RanOutBy(ch.Played), timeLimitLine(ch, clock)))
		return shown
	}
	shown.Add(positionLines(ch)...)
	forecast := ch.Forecast().Open(c)
	shown.Add(timeLimitLine(ch, clock), captureOddsLine(forecast.Now), escapeOddsLine(forecast.Now),
		edgeOddsLine(forecast), pendingPlanLine(c, ch))
	return shown
}

// endCard returns the card that says how a chase ended. last is the final round, or nil if there is none to show.
func endCard(c *engine.Context, ch store.Chase, last *store.Round, lead ...card.Text) card.Card {
	shown := card.New(playerSideOf(c, ch).endTone(ch.Ending), ch.Name, endingTitles[ch.Ending], lead...)
	if ch.Ending == chase.CalledOff {
		last = nil
	}
	shown.Add(card.If(ch.Quarry != ch.Name, sidesLine(ch)))
	shown.Add(roundLines(ch, last)...)
	clock, _ := ch.Clock.Public()
	switch ch.Ending {
	case chase.Caught:
		shown.Add("A 1: the pursuers catch their quarry.")
	case chase.Escaped:
		how := card.Either(ch.Run < chase.RunToEscape, "A 12", "The die's highest face, three times in a row")
		shown.Add(how + ": the pursuers lose their quarry.")
	case chase.Safe:
		shown.Add(card.F("Time is up: the quarry %s.",
			card.Either(clock.Haven == "", "got away", card.F("made it to %s", clock.Haven))))
	case chase.GaveUp:
		shown.Add("The pursuers lose heart, and let their quarry go.")
	case chase.CalledOff, chase.Running:
	}
	if hasPicture(ch) {
		rounds := c.Tx.LastRounds(ch.ID, maxLogEntries)
		shown.Add(allRollsLine(rounds))
		shown.Picture = pictureOf(ch, rounds)
	}
	shown.Offer(card.ButtonFor("Log", "chase log", ch.ID))
	if !ch.Clock.Shown {
		shown.Offer(card.ButtonFor("Peek", "chase peek", ch.ID))
	}
	return shown
}

// allRollsLine lists every roll of a chase on one line, or points to the log if there are too many.
func allRollsLine(rounds []store.Round) card.Text {
	if len(rounds) > 12 {
		return "Log has every round."
	}
	steps := card.Each(rounds, func(round store.Round) card.Text {
		return card.F("%s: %d%s", round.Die, round.Kept,
			card.If(round.Edge != chase.Neither, card.F(" (%s)", edgeWords[round.Edge])))
	})
	return card.If(len(rounds) > 1, card.Join(" → ", steps...))
}

func hasPicture(ch store.Chase) bool { return ch.Played > 0 && ch.Played <= maxLogEntries }

func pictureOf(ch store.Chase, rounds []store.Round) picture.Chase {
	drawn := picture.Chase{Next: ch.Die, Ending: ch.Ending, Rounds: make([]chase.Round, len(rounds))}
	for i, round := range rounds {
		drawn.Rounds[i] = round.Round
	}
	return drawn
}

// sidesLine returns the line that names the quarry and the pursuers.
func sidesLine(ch store.Chase) card.Text {
	return card.Facts(card.F("Quarry: **%s**", ch.Quarry),
		card.If(ch.Pursuers != "", card.F("Pursuers: **%s**", ch.Pursuers)))
}

func roundLines(ch store.Chase, last *store.Round) []card.Text {
	if last == nil {
		return []card.Text{card.If(ch.Ending != chase.Running, card.F("**Round %d**", ch.Played))}
	}
	clock, open := ch.Clock.Public()
	pair, _ := last.Morale.Public()
	return []card.Text{
		card.Quote(last.Note),
		card.Facts("🎲 "+rollWords(*last), card.If(ch.Ending != chase.Running, card.F("**Round %d**", ch.Played))),
		card.If(last.Edge != chase.Neither && ch.Ending == chase.Running && !hasEdge(ch), edgeExplanation),
		card.If(open, moraleCheckLine(pair, clock)),
	}
}

var edgeWords = map[chase.Side]card.Text{chase.Pursuers: "pursuers' edge", chase.Quarry: "quarry's edge"}

func rollWords(round store.Round) card.Text {
	dropped := card.If(round.Dropped != 0, card.F(" ~~%d~~ (%s)", round.Dropped, edgeWords[round.Edge]))
	return card.F("%s: **%d**%s", round.Die, round.Kept, dropped)
}

func moraleCheckLine(pair dice.Pair, clock chase.Clock) card.Text {
	return card.If(pair.Sum() > 0,
		card.F("🎲 Morale: %d + %d = **%d** against %d", pair[0], pair[1], pair.Sum(), clock.Morale))
}
