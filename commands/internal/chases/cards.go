package chases

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/picture"
	"spoor/rules/chase"
	"spoor/rules/dice"
	"spoor/store"
)

var endings = map[chase.Ending]struct {
	title string
	tone  card.Tone
}{
	chase.Caught:    {"Caught", card.Good},
	chase.Escaped:   {"Escaped", card.Bad},
	chase.Safe:      {"Safe", card.Bad},
	chase.GaveUp:    {"Gave up", card.Bad},
	chase.CalledOff: {"Called off", card.Muted},
}

// roundCard is a running chase just after a roll.
func roundCard(ch store.Chase, round *store.Round) card.Card {
	title, tone := "No ground gained", card.Neutral
	if ch.Die < round.Die {
		title, tone = "Closing in", card.Good
	} else if ch.Die > round.Die {
		title, tone = "Pulling away", card.Mixed
	}
	shown := chaseCard(ch, title, round)
	shown.Tone = tone
	return shown
}

// chaseCard is a running chase as anyone may see it, under any lines that lead.
func chaseCard(ch store.Chase, title string, last *store.Round, lead ...card.Text) card.Card {
	shown := card.New(card.Neutral, ch.Name, title, lead...)
	shown.Add(card.If(last == nil && len(lead) == 0, sides(ch)))
	shown.Add(roundLines(ch, last)...)
	shown.Add(standing(ch)...)
	clock, open := ch.Clock.Public()
	if forecast, _ := ch.Forecast().Public(); open {
		shown.Add(outlook(ch, clock, forecast)...)
	} else {
		shown.Add("The DM keeps the clock and the odds.")
	}

	roll := func(label string) card.Button {
		button := engine.Button(label, "chase advance", ch.ID)
		button.Route.Stamp = int64(ch.Stamp)
		return button
	}
	plain, forPursuers, forQuarry := roll("Roll"), roll("Pursuers' edge"), roll("Quarry's edge")
	plain.Style, plain.ForDM = card.Primary, !ch.AnyoneRolls
	forPursuers.Route = forPursuers.Route.With(edge.Spec().Name, string(chase.Pursuers))
	forQuarry.Route = forQuarry.Route.With(edge.Spec().Name, string(chase.Quarry))
	shown.Offer(plain, forPursuers, forQuarry)
	if !open {
		shown.Offer(engine.Button("Peek", "chase peek", ch.ID))
	}
	return shown
}

// dmCard is a chase with its clock open.
func dmCard(c *engine.Call, ch store.Chase, title string) card.Card {
	shown := card.New(card.Neutral, ch.Name, title, sides(ch))
	clock := ch.Clock.Open(c)
	if last, ok := c.Tx.LastRound(ch.ID); ok {
		shown.Add(moraleCheck(last.Morale.Open(c), clock))
	}
	if ch.Ending != chase.Running {
		shown.Add(card.F("**%s** in round %d", endings[ch.Ending].title, ch.Played), clockWords(ch, clock))
		return shown
	}
	shown.Add(standing(ch)...)
	shown.Add(outlook(ch, clock, ch.Forecast().Open(c))...)
	return shown
}

func endCard(ch store.Chase, rounds []store.Round, last *store.Round, lead ...card.Text) card.Card {
	shown := card.New(endings[ch.Ending].tone, ch.Name, endings[ch.Ending].title, lead...)
	if ch.Ending == chase.CalledOff {
		last = nil
	}
	shown.Add(roundLines(ch, last)...)
	clock, _ := ch.Clock.Public()
	fled := cmp.Or(card.If(ch.Quarry != ch.Name, card.F("**%s**", ch.Quarry)), "the quarry")
	switch ch.Ending {
	case chase.Caught:
		shown.Add(card.F("A 1, and the pursuit runs down %s.", fled))
	case chase.Escaped:
		shown.Add(card.F("%s, and no more is seen of %s.", cmp.Or(card.If(ch.Run < chase.RunToEscape, "A 12"), "The third top face running"), fled))
	case chase.Safe:
		shown.Add(card.F("Time is up: %s made it to %s.", fled, cmp.Or(clock.Haven, "safety")))
	case chase.GaveUp:
		shown.Add(card.F("The pursuers lose heart, and leave %s be.", fled))
	case chase.CalledOff, chase.Running:
	}
	shown.Add(trace(rounds))
	shown.Figure = figure(ch, rounds)
	shown.Offer(engine.Button("Log", "chase log", ch.ID))
	if !ch.Clock.Shown {
		shown.Offer(engine.Button("Peek", "chase peek", ch.ID))
	}
	return shown
}

// trace says in a line what the picture shows, or where to find it when that is too long.
func trace(rounds []store.Round) card.Text {
	if len(rounds) > 12 {
		return "Log has every round."
	}
	steps := make([]card.Text, len(rounds))
	for i, round := range rounds {
		steps[i] = card.F("%s: %d%s", round.Die, round.Kept, card.If(round.Edge != chase.Neither, card.F(" (%s)", edgeWords[round.Edge])))
	}
	return card.If(len(rounds) > 1, card.Join(" → ", steps...))
}

func figure(ch store.Chase, rounds []store.Round) picture.Chase {
	drawn := picture.Chase{Next: ch.Die, Ending: ch.Ending, Rounds: make([]chase.Round, len(rounds))}
	for i, round := range rounds {
		drawn.Rounds[i] = round.Round
	}
	return drawn
}

func sides(ch store.Chase) card.Text {
	if ch.Pursuers == "" {
		return card.If(ch.Quarry != ch.Name, card.F("After **%s**", ch.Quarry))
	}
	return card.F("**%s** after **%s**", ch.Pursuers, ch.Quarry)
}

func roundLines(ch store.Chase, last *store.Round) []card.Text {
	if last == nil {
		return []card.Text{card.If(ch.Ending != chase.Running, card.F("**Round %d**", ch.Played))}
	}
	clock, open := ch.Clock.Public()
	pair, _ := last.Morale.Public()
	return []card.Text{card.F("🎲 %s", rollWords(*last)) + card.If(ch.Ending != chase.Running, card.F(" · **Round %d**", ch.Played)),
		card.If(open, moraleCheck(pair, clock)), card.Quote(last.Note)}
}

var edgeWords = map[chase.Side]card.Text{chase.Pursuers: "pursuers' edge", chase.Quarry: "quarry's edge"}

func rollWords(round store.Round) card.Text {
	return card.F("%s: **%d**%s", round.Die, round.Kept, card.If(round.Dropped != 0, card.F(" ~~%d~~ (%s)", round.Dropped, edgeWords[round.Edge])))
}

func moraleCheck(pair dice.Pair, clock chase.Clock) card.Text {
	return card.If(pair.Sum() > 0, card.F("🎲 Morale: %d + %d = **%d** against %d", pair[0], pair[1], pair.Sum(), clock.Morale))
}
