package trails

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/bestiary"
	"spoor/rules/tracking"
	"spoor/store"
)

func show(c *engine.Call) (card.Card, error) {
	trails := known(c)
	if len(trails) > 1 && !c.Given(trailName) && c.Route.Target == 0 {
		return listCard(c, trails), nil
	}
	trail, err := pick(c, trailName, trails)
	if err != nil {
		return card.Card{}, err
	}
	if c.IsDM() {
		return dmCard(c, trail, "The whole trail"), nil
	}
	var lines []card.Text
	for _, r := range rangersOn(c, trail) {
		lines = append(lines, card.Join("\n", append([]card.Text{r.news()}, findings(r.attempt.Learned)...)...))
	}
	shown := card.New(card.Neutral, trail.Name, "What is known", card.If(lines == nil, "Nothing yet. Press Track, or type `/track`."))
	shown.Offer(engine.Next("Track", "track", trail.ID))
	shown.AddPage(lines, engine.PagesOf(c, "trail show", trail.ID))
	return shown, nil
}

func listCard(c *engine.Call, trails []store.Trail) card.Card {
	lines := make([]card.Text, len(trails))
	for i, trail := range trails {
		lines[i] = card.Facts(card.F("**%s**", trail.Name), card.If(!trail.Posted, "not posted"))
	}
	shown := card.New(card.Neutral, "", "Trails here")
	shown.AddPage(lines, c.Route)
	shown.Add("See one with `/trail show trail:`.")
	return shown
}

// dmCard shows everything: who keeps the trail, then the facts and the working.
func dmCard(c *engine.Call, trail store.Trail, title string) card.Card {
	facts := trail.Facts.Open(c)
	shown := card.New(card.Neutral, trail.Name, title)
	if trail.Posted {
		shown.Offer(engine.Next("Post", "trail news", trail.ID))
	} else {
		shown.Offer(engine.Next("Post", "trail post", trail.ID))
	}
	var standings []card.Text
	for _, r := range rangersOn(c, trail) {
		assessed := tracking.Assess(facts.Conditions, r.level)
		rolled := card.If(r.attempt.Roll != 0, card.F("🎲 %d against ", r.attempt.Roll))
		standings = append(standings, card.Facts(r.news(), card.If(assessed.Possible(), card.F("%sChance %d%% at level %d", rolled, assessed.Chance, r.level)), catchUp(r, facts)))
	}
	shown.AddPage(standings, engine.PagesOf(c, "trail show", trail.ID))
	shown.Add(truth(facts))
	shown.Add(sharedWorking(facts.Conditions)...)
	if rarity := facts.Listed().Rarity; rarity != "" {
		shown.Add(card.F("Reading: %s.", levelToRead(rarity)))
	} else {
		shown.Add(cmp.Or(unlisted(facts.Conditions), "With no `quarry` or `rarity`, you tell what a reading shows."))
	}
	shown.Add(cmp.Or(card.If(trail.Posted, "Post tells only who keeps it."), "Post shows only its name."))
	return shown
}

func truth(f tracking.Facts) card.Text {
	detail := func(clue tracking.Clue, value string) card.Text {
		return card.If(value != "", card.F(clueWords[clue].known, value))
	}
	return card.Facts(
		detail(tracking.What, f.Quarry), detail(tracking.Direction, f.Direction), detail(tracking.Pace, f.Pace),
		detail(tracking.Build, f.Build), detail(tracking.Riders, f.Riders),
		card.If(f.QuarryMove > 0, card.F("move %d″", f.QuarryMove)), card.If(f.Scent, "a scent to follow"),
		card.If(f.Light == tracking.PoorLight, "poor light"), card.If(f.Light == tracking.Darkness, "dark"),
		card.If(f.Ground.Indoors() && f.Age > 0, card.F("%s old", f.Age)))
}

// sharedWorking is the part of the working that is the same for every ranger.
func sharedWorking(c tracking.Conditions) []card.Text {
	const best = 10 // no level has a higher base
	assessed := tracking.Assess(c, best)
	if len(assessed.Working) > 0 {
		assessed.Working = assessed.Working[1:]
	}
	return append(obstacles(assessed), working(assessed, c, best)...)
}

func catchUp(r ranger, facts tracking.Facts) card.Text {
	creature, _ := bestiary.Find(facts.Quarry)
	move := cmp.Or(facts.QuarryMove, creature.Move)
	if !r.found() {
		return ""
	}
	if move == 0 {
		return "give `quarry-move` for the time to catch up"
	}
	own := r.standing.Speed.Of(r.move)
	if span, gains := tracking.CatchUp(facts.Age, own, float64(move)); gains {
		return card.F("%.3g″ against %d″: catches up in **%s**", own, move, span)
	}
	return card.F("%.3g″ against %d″: gains only when the quarry rests", own, move)
}
