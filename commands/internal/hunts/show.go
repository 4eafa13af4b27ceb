package hunts

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/screen"
	"spoor/commands/internal/trackers"
)

func show(c *engine.Call) (card.Card, error) {
	if known := scene.Of(c).Known(); !c.Given(scene.Named) && c.Route.Target == 0 && len(known) > 1 {
		return listCard(c, known), nil
	}
	h, err := scene.Pick(c)
	if err != nil {
		return card.Card{}, err
	}
	if c.IsDM() {
		return screen.Card(c, h, "The DM's screen"), nil
	}
	var lines []card.Text
	for _, t := range h.TrackersAt(h.InSight()) {
		lines = append(lines, card.Join("\n", card.F("**%s** %s", t.Name, t.Verb(false)),
			trackers.Findings(c, t.Attempt.Attempt)))
	}
	shown := card.New(card.Neutral, h.Name, "What is known", h.Whereabouts(),
		card.If(lines == nil, "Nobody has rolled yet."))
	shown.Offer(engine.Next("Track", "track", h.ID))
	shown.AddPage(lines, engine.PagesOf(c, "trail show", h.ID))
	return shown, nil
}

// peekAtScreen puts first any catch that is waiting for a DM.
func peekAtScreen(c *engine.Call) (card.Card, error) {
	if caught, found := scene.Of(c).Catch(); found && !c.Route.InPlace {
		return caught, nil
	}
	return show(c)
}

func listCard(c *engine.Call, known []*scene.Hunt) card.Card {
	const mostButtons = 10
	scene.Of(c).Mark(known...)
	shown := card.New(card.Neutral, "", "Trails here")
	lines := make([]card.Text, len(known))
	for i, h := range known {
		state := cmp.Or(card.If(h.Progress().Hunted, "a hunter is on it"), card.If(!h.Posted, "not posted"))
		lines[i] = card.Facts(card.Bold(h.Name), state)
		if len(known) <= mostButtons {
			shown.Offer(h.ScreenButton())
		}
	}
	shown.AddPage(lines, c.Route)
	shown.Add(card.If(len(known) > mostButtons, "To see one, name it with `trail` on `/trail show`."))
	return shown
}

func showDetails(c *engine.Call, h *scene.Hunt) (card.Card, error) { return screen.Details(c, h), nil }

func postNews(_ *engine.Call, h *scene.Hunt) (card.Card, error) {
	shown := h.Card("How the trail stands")
	if h.Rolled() { // for anyone who has not
		shown.Offer(engine.Button("Track", "track", h.ID))
	}
	return shown, nil
}

// pressedTracker finds the tracker whose card has the button that was pressed. The party's card stands for
// whoever holds the trail.
func pressedTracker(c *engine.Call, h *scene.Hunt) (trackers.Tracker, error) {
	for _, t := range h.TrackersAt(h.Spot(scene.Of(c).World())) {
		if id, given := attemptID.Lookup(c); t.Attempt.ID == int64(id) || !given && t.Holds() {
			return t, nil
		}
	}
	return trackers.Tracker{}, engine.Refuse("That roll no longer stands", "`/trail show` has the rolls that do.")
}

func peekAtRoll(c *engine.Call, h *scene.Hunt) (card.Card, error) {
	t, err := pressedTracker(c, h)
	if err != nil {
		return card.Card{}, err
	}
	truth := h.Truth.Open(c)
	shown := trackers.WorkingCard(c, t, truth.Underfoot(c.Campaign.Clock), false)
	shown.Add(screen.Lead(truth), screen.Forecast(c, h))
	shown.Footer = "As the trail now stands"
	return shown.With(screen.Button(h)), nil
}
