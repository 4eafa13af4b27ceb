package hunters

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/picture"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/values"
	"spoor/rules/clock"
	"spoor/rules/hunt"
)

// A flight is kept for its Post button, which outlives the party's tracks. Its JSON only grows.
type flight struct {
	Hunter string `json:"hunter"`
	Steps  []step `json:"steps"`
}

type step struct {
	Began clock.Time      `json:"began"`
	Marks []hunt.Mark     `json:"marks"`
	Party []hunt.Distance `json:"party"`
}

func (f flight) card() card.Card {
	drawn := picture.Hunt{Hunted: true, OfParty: true}
	for _, s := range f.Steps {
		drawn.Add(s.Began, s.Marks, s.Party)
	}
	shown := card.New(card.Neutral, f.Hunter, "The flight", "Miles against time, for the party and its hunter.")
	shown.Figure = drawn
	return shown
}

// Picture is the DM's card of the party's flight so far, ready to post.
func Picture(c *engine.Call, tracks *scene.Hunt) card.Card {
	f := flight{Hunter: tracks.Truth.Open(c).Hunter.Name}
	for _, stop := range c.Tx.LatestStops(tracks.ID, values.StopsInLog) {
		f.Steps = append(f.Steps, step{stop.Began, stop.Marks, stop.Quarry.Open(c)})
	}
	if f.Steps == nil {
		return card.New(card.Neutral, f.Hunter, "The flight", "No time has passed with it on the party's tracks.")
	}
	held := engine.ToHold(c, c.User.ID, f)
	c.Tx.Hold(&held)
	shown := f.card()
	shown.Footer = "Posting it tells the table of the hunter"
	return shown.With(engine.Next("Post picture", "party picture-post", held.ID))
}

// PostPicture shows the table a Picture.
func PostPicture(c *engine.Call) (card.Card, error) {
	f, _ := engine.HeldFor[flight](c)
	if f.Steps == nil {
		return card.Card{}, engine.Refuse("That picture is gone", "It was erased after this card was posted.")
	}
	return f.card(), nil
}
