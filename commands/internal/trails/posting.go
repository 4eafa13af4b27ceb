package trails

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/chases"
	"spoor/commands/internal/engine"
	"spoor/rules/dice"
	"spoor/rules/tracking"
	"spoor/store"
)

func post(c *engine.Call) (card.Card, error) {
	trail, ok := c.Tx.PostTrail(c.Home(), store.TrailID(c.Route.Target))
	if !ok {
		return card.Card{}, noun.Gone()
	}
	c.Summarize("Posted the trail " + trail.Name)
	shown := card.New(card.Neutral, trail.Name, "A trail to follow", "Rangers: press Track, or type `/track`. Each gets one roll.")
	shown.Offer(engine.Next("Track", "track", trail.ID))
	return shown, nil
}

func postNews(c *engine.Call) (card.Card, error) {
	trail, err := pickPosted(c)
	if err != nil {
		return card.Card{}, err
	}
	var lines []card.Text
	for _, r := range rangersOn(c, trail) {
		lines = append(lines, r.news())
	}
	shown := card.New(card.Mixed, trail.Name, "How the trail stands", card.If(lines == nil, "Nobody is following it yet."))
	shown.Offer(engine.Next("Track", "track", trail.ID))
	shown.AddPage(lines, c.Route)
	return shown, nil
}

func postLair(c *engine.Call) (card.Card, error) {
	trail, err := pickPosted(c)
	return lairCard(trail, inLair.Get(c), ""), err
}

// pressedRanger finds the ranger whose tracking card has the button that was pressed.
func pressedRanger(c *engine.Call) (store.Trail, ranger, error) {
	trail, err := pickPosted(c)
	if err != nil {
		return trail, ranger{}, err
	}
	for _, attempt := range c.Tx.Attempts(trail.ID) {
		if attempt.ID == int64(attemptID.Get(c)) {
			return trail, rangerOn(c, trail, attempt), nil
		}
	}
	return trail, ranger{}, engine.Refuse("That roll is gone", "`/trail show` has the rolls that stand.")
}

func peek(c *engine.Call) (card.Card, error) {
	trail, r, err := pressedRanger(c)
	if err != nil {
		return card.Card{}, err
	}
	facts := trail.Facts.Open(c)
	shown := workingCard(r, facts)
	shown.Add(catchUp(r, facts))
	shown.Footer = "As the trail now stands"
	return shown, nil
}

// startingDie is a house ruling: the plainer the tracks, the nearer the quarry.
var startingDie = map[tracking.Clarity]dice.Die{tracking.Obvious: dice.D8, tracking.Occasional: dice.D10, tracking.Faint: dice.D12}

func giveChase(c *engine.Call) (card.Card, error) {
	trail, r, err := pressedRanger(c)
	if err != nil {
		return card.Card{}, err
	}
	if !r.found() {
		return card.Card{}, engine.Refuse("Nobody to lead the chase", r.news()+".", "To start one all the same: `/chase start`.")
	}
	tracks := r.standing.Speed.Tracks
	shown, err := chases.Pursue(c, chases.Pursuit{Name: trail.Name, Pursuers: "the party", Die: startingDie[tracks]})
	shown.Footer = "Starts on the " + startingDie[tracks].String() + " for " + string(tracks) + " tracks (a house ruling)"
	return shown, err
}
