package trails

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/commands/internal/screen"
	"spoor/commands/internal/tracks"
	"spoor/store"
)

func show(c *engine.Call) (card.Card, error) {
	if !c.Given(hunts.Named) && c.Route.Target == 0 {
		if known := hunts.Known(c); len(known) > 1 {
			return listCard(c, known), nil
		}
	}
	stored, err := hunts.Pick(c)
	if err != nil {
		return card.Card{}, err
	}
	trail := hunts.Load(c, stored)
	if c.IsDM() {
		return screen.Card(c, trail, "The DM's screen"), nil
	}
	var lines []card.Text
	for _, t := range trail.Trackers {
		lines = append(lines, card.Join("\n", card.F("**%s** %s", t.Name, t.Verb(false)),
			tracks.Findings(c, t.Attempt.Attempt)))
	}
	shown := card.New(card.Neutral, trail.Name, "What is known", trail.Whereabouts(c),
		card.If(lines == nil, "Nobody has rolled yet."))
	shown.Offer(engine.Next("Track", "track", trail.ID))
	shown.AddPage(lines, engine.PagesOf(c, "trail show", trail.ID))
	return shown, nil
}

func listCard(c *engine.Call, trails []store.Hunt) card.Card {
	const mostButtons = 10
	hunts.Mark(c, trails...)
	shown := card.New(card.Neutral, "", "Trails here")
	lines := make([]card.Text, len(trails))
	for i, trail := range trails {
		state := cmp.Or(card.If(trail.Progress().Hunted, "a hunter is on it"), card.If(!trail.Posted, "not posted"))
		lines[i] = card.Facts(card.F("**%s**", trail.Name), state)
		if len(trails) <= mostButtons {
			shown.Offer(hunts.ScreenButton(trail))
		}
	}
	shown.AddPage(lines, c.Route)
	shown.Add(card.If(len(trails) > mostButtons, "See one with `/trail show trail:`."))
	return shown
}

func showWorking(c *engine.Call) (card.Card, error) {
	trail, err := hunts.Pick(c)
	if err != nil {
		return card.Card{}, err
	}
	return screen.Working(c, hunts.Trail{Hunt: trail}), nil
}

func postNews(c *engine.Call) (card.Card, error) {
	trail, err := hunts.Pick(c)
	if err != nil {
		return card.Card{}, err
	}
	loaded := hunts.Load(c, trail)
	shown := loaded.Card(c, "How the trail stands")
	if loaded.Rolled() { // for anyone who has not
		shown.Offer(engine.Button("Track", "track", trail.ID))
	}
	return shown, nil
}

// pressedTracker finds the tracker whose card has the button that was pressed.
func pressedTracker(c *engine.Call) (trail hunts.Trail, _ tracks.Tracker, _ error) {
	stored, err := hunts.Pick(c)
	if err != nil {
		return trail, tracks.Tracker{}, err
	}
	trail = hunts.Load(c, stored)
	for _, t := range trail.Trackers {
		if t.Attempt.ID == int64(attemptID.Get(c)) {
			return trail, t, nil
		}
	}
	return trail, tracks.Tracker{}, engine.Refuse("That roll is gone", "`/trail show` has the rolls that stand.")
}

func peek(c *engine.Call) (card.Card, error) {
	trail, t, err := pressedTracker(c)
	if err != nil {
		return card.Card{}, err
	}
	truth := trail.Truth.Open(c)
	shown := tracks.WorkingCard(c, t, truth.Underfoot(c.Campaign.Clock), false)
	shown.Add(screen.Lead(truth), screen.Forecast(c, trail))
	shown.Footer = "As the trail now stands · " + hunts.HouseNote(c)
	shown.Offer(screen.Button(trail))
	return shown, nil
}
