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

// roundCard is a running chase just after a roll.
func roundCard(c *engine.Context, ch store.Chase, round *store.Round) card.Card {
	title, tone := playersOf(c, ch).news(round.Die, ch.Die)
	shown := chaseCard(c, ch, title, round)
	shown.Tone = tone
	return shown
}

// chaseCard shows a running chase as anyone may see it. The lead lines, if any, come first.
func chaseCard(c *engine.Context, ch store.Chase, title string, last *store.Round, lead ...card.Text) card.Card {
	shown := card.New(card.Neutral, ch.Name, title, lead...)
	shown.Add(card.If(last == nil && len(lead) == 0, sides(ch)))
	shown.Add(roundLines(ch, last)...)
	shown.Add(standing(ch)...)
	if clock, open := ch.Clock.Public(); open {
		forecast, _ := ch.Forecast().Public()
		shown.Add(clockWords(ch, clock), captureOdds(forecast.Now))
	} else {
		shown.Add("Only the DM knows the time limit and the odds.")
	}
	asked := askedToRoll(c, ch)
	shown.Add(openPlanWords(c, ch), card.If(asked != nil, card.F("Waiting for **%s** to roll.", engine.Names(asked))))
	addControls(c, &shown, ch)
	return shown
}

// dmCard shows a chase with its time limit, morale and odds, even if they are secret.
func dmCard(c *engine.Context, ch store.Chase, title string) card.Card {
	shown := card.New(card.Neutral, ch.Name, title, sides(ch))
	clock := ch.Clock.Open(c)
	if last, ok := c.Tx.LastRound(ch.ID); ok {
		shown.Add(moraleCheck(last.Morale.Open(c), clock))
	}
	if ch.Ending != chase.Running {
		shown.Add(card.F("**%s** in round %d", endingTitles[ch.Ending], ch.Played),
			card.If(!clock.RanOutBy(ch.Played), clockWords(ch, clock)))
		return shown
	}
	shown.Add(standing(ch)...)
	forecast := ch.Forecast().Open(c)
	shown.Add(clockWords(ch, clock), captureOdds(forecast.Now), otherOdds(forecast.Now), edgeOdds(forecast),
		openPlanWords(c, ch))
	return shown
}

func endCard(c *engine.Context, ch store.Chase, last *store.Round, lead ...card.Text) card.Card {
	shown := card.New(playersOf(c, ch).endTone(ch.Ending), ch.Name, endingTitles[ch.Ending], lead...)
	if ch.Ending == chase.CalledOff {
		last = nil
	}
	shown.Add(card.If(ch.Quarry != ch.Name, sides(ch)))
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
		rounds := c.Tx.LastRounds(ch.ID, mostLogged)
		shown.Add(rollsInBrief(rounds))
		shown.Picture = pictureOf(ch, rounds)
	}
	shown.Offer(card.ButtonFor("Log", "chase log", ch.ID))
	if !ch.Clock.Shown {
		shown.Offer(card.ButtonFor("Peek", "chase peek", ch.ID))
	}
	return shown
}

// rollsInBrief lists every roll of a chase on one line, or points to the log if there are too many.
func rollsInBrief(rounds []store.Round) card.Text {
	if len(rounds) > 12 {
		return "Log has every round."
	}
	steps := card.Each(rounds, func(round store.Round) card.Text {
		return card.F("%s: %d%s", round.Die, round.Kept,
			card.If(round.Edge != chase.Neither, card.F(" (%s)", edgeWords[round.Edge])))
	})
	return card.If(len(rounds) > 1, card.Join(" → ", steps...))
}

func hasPicture(ch store.Chase) bool { return ch.Played > 0 && ch.Played <= mostLogged }

func pictureOf(ch store.Chase, rounds []store.Round) picture.Chase {
	drawn := picture.Chase{Next: ch.Die, Ending: ch.Ending, Rounds: make([]chase.Round, len(rounds))}
	for i, round := range rounds {
		drawn.Rounds[i] = round.Round
	}
	return drawn
}

// sides names the quarry and the pursuers, in a form that suits any name.
func sides(ch store.Chase) card.Text {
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
		card.If(last.Edge != chase.Neither && ch.Ending == chase.Running && !hasEdge(ch), edgeMeaning),
		card.If(open, moraleCheck(pair, clock)),
	}
}

var edgeWords = map[chase.Side]card.Text{chase.Pursuers: "pursuers' edge", chase.Quarry: "quarry's edge"}

func rollWords(round store.Round) card.Text {
	dropped := card.If(round.Dropped != 0, card.F(" ~~%d~~ (%s)", round.Dropped, edgeWords[round.Edge]))
	return card.F("%s: **%d**%s", round.Die, round.Kept, dropped)
}

func moraleCheck(pair dice.Pair, clock chase.Clock) card.Text {
	return card.If(pair.Sum() > 0,
		card.F("🎲 Morale: %d + %d = **%d** against %d", pair[0], pair[1], pair.Sum(), clock.Morale))
}
