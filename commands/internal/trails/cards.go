package trails

import (
	"cmp"
	"strconv"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/bestiary"
	foes "spoor/rules/ranger"
	"spoor/rules/tracking"
	"spoor/store"
)

// workingCard shows a roll with all its working: a one-off roll, or the DM's peek at a laid trail.
func workingCard(r ranger, facts tracking.Facts) card.Card {
	assessed := tracking.Assess(facts.Conditions, r.level)
	shown := r.card(r.name)
	if assessed.Possible() {
		shown.Add(card.Join(" against ", card.If(r.attempt.Roll != 0, card.F("🎲 **%d**", r.attempt.Roll)),
			card.F("**Chance %d%%**%s", assessed.Chance, card.If(assessed.Sum > 100, card.F(" (%d, capped)", assessed.Sum)))))
	}
	shown.Add(obstacles(assessed)...)
	if assessed.Possible() || assessed.Obstacles[0] == tracking.NoChance {
		shown.Add(working(assessed, facts.Conditions, r.level)...)
	}
	shown.Add(r.speed())
	if r.found() {
		shown.Add(reading(r, facts.Listed().Rarity)...)
	}
	shown.Add(foeBonus(facts.Quarry, r.level), unlisted(facts.Conditions))
	return shown
}

// followCard is the public card of a laid trail. It is built without the trail's facts.
func followCard(trail store.Trail, r ranger, rolledBefore bool) card.Card {
	shown := r.card(trail.Name)
	who := card.F("%s, level %d", r.name, r.level)
	if r.attempt.Roll != 0 {
		who = card.F("🎲 **%d** by %s%s", r.attempt.Roll, who, card.If(rolledBefore && r.attempt.TableDice, " (table dice)"))
	}
	shown.Add(who, r.speed())
	switch {
	case r.standing.Outcome == tracking.Impossible:
		shown.Add("It cannot be followed as things stand. `/track` again when they change.")
	case !r.found():
		shown.Add("That roll stands until the trail changes, or the DM allows a fresh try.")
	case r.attempt.Reading == 0:
		shown.Add("The tracks tell this ranger nothing more.")
	default:
		shown.Add(readingRoll(r))
	}
	shown.Add(findings(r.attempt.Learned)...)
	shown.Add(foeBonus(r.attempt.Learned[tracking.What], r.level))
	if rolledBefore {
		shown.Footer = "One roll holds for the whole trail (an unofficial ruling)"
	}

	about := func(button card.Button) card.Button {
		button.Route = button.Route.With(attemptID.Spec().Name, strconv.FormatInt(r.attempt.ID, 10))
		return button
	}
	if r.found() {
		shown.Offer(about(engine.Next("Give chase", "trail chase", trail.ID)))
	}
	shown.Offer(about(engine.Button("Peek", "trail peek", trail.ID)))
	return shown
}

func reading(r ranger, rarity bestiary.Rarity) []card.Text {
	if r.attempt.Reading == 0 {
		return []card.Text{card.F("No reading: %s.", levelToRead(rarity))}
	}
	return append([]card.Text{readingRoll(r)}, findings(r.attempt.Learned)...)
}

func readingRoll(r ranger) card.Text {
	return card.F("🎲 **%d** %s the tracks", r.attempt.Reading, cmp.Or(card.If(r.standing.Read, "reads"), "fails to read"))
}

func levelToRead(rarity bestiary.Rarity) card.Text {
	level, ever := tracking.LevelToRead(rarity)
	if !ever {
		return "no ranger can read an unknown creature's tracks"
	}
	return card.F("these tracks (%s) take level %d to read", rarity, level)
}

var clueWords = map[tracking.Clue]struct{ known, untold card.Text }{
	tracking.What:      {"**%s**", "what they are"},
	tracking.Direction: {"heading **%s**", "their direction"},
	tracking.Number:    {"**%s** in number", "their number"},
	tracking.Pace:      {"pace **%s**", "their pace"},
	tracking.Age:       {"passed **%s** ago", "how long ago they passed"},
	tracking.Build:     {"build **%s**", "the build of any humans"},
	tracking.Riders:    {"riders **%s**", "any riders"},
}

func findings(learned tracking.Findings) []card.Text {
	var known, untold []card.Text
	for _, clue := range tracking.Clues() {
		if finding, earned := learned[clue]; earned && finding == "" {
			untold = append(untold, clueWords[clue].untold)
		} else if earned {
			known = append(known, card.F(clueWords[clue].known, finding))
		}
	}
	return []card.Text{
		card.If(known != nil, "Learned: "+card.Facts(known...)),
		card.If(untold != nil, "For the DM to tell: "+card.Join(", ", untold...)),
	}
}

func foeBonus(creature string, level int) card.Text {
	bonus := foes.DamageBonus(creature, level)
	return card.If(bonus > 0, card.F("⚔️ Giant class: **+%d damage**", bonus))
}

// unlisted says so when a quarry's figures could not be looked up.
func unlisted(c tracking.Conditions) card.Text {
	if _, listed := bestiary.Find(c.Quarry); listed || c.Quarry == "" || c.Rarity != "" {
		return ""
	}
	return card.Join(" ", card.F("%s is not in my creature list.", engine.Echo(c.Quarry)),
		cmp.Or(engine.DidYouMean(c.Quarry, bestiary.Names()), "Add `rarity:` and I will tell what the tracks show."))
}
