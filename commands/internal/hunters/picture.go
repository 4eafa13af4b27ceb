package hunters

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/picture"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/values"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/secret"
)

// A flight is what its picture shows. That of a hunter who is called off is stored, so its JSON only grows.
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

func flightOn(c *engine.Call, tracks *scene.Hunt, by secret.Witness) flight {
	f := flight{Hunter: tracks.Truth.Open(by).Hunter.Name}
	for _, stop := range c.Tx.LatestStops(tracks.ID, values.StopsInLog) {
		f.Steps = append(f.Steps, step{stop.Began, stop.Marks, stop.Quarry.Open(by)})
	}
	return f
}

func (f flight) preview(post card.Route) card.Card {
	if f.Steps == nil {
		return card.New(card.Neutral, f.Hunter, "The flight", "No time has passed with it on the party's tracks.")
	}
	shown := f.card()
	shown.Footer = "Posting it tells the table of the hunter"
	return shown.With(card.Button{Label: "Post picture", Style: card.Primary, Route: post})
}

// Picture is the DM's card of the party's flight so far, ready to post. It stores nothing.
func Picture(c *engine.Call, tracks *scene.Hunt) card.Card {
	return flightOn(c, tracks, c).preview(
		card.Route{Path: "party picture-tell", Target: int64(tracks.ID), Stamp: int64(tracks.Stamp)})
}

// PostPicture shows the table a Picture, unless the flight has moved on since the DM saw it.
var PostPicture = pressed.Then(func(c *engine.Call, tracks *scene.Hunt) (card.Card, error) {
	if c.Outdated(tracks.Stamp) {
		return card.Card{}, engine.RefuseOutdated(Picture(c, tracks))
	}
	return flightOn(c, tracks, c.Telling()).card(), nil
})

// lastPicture is Picture for tracks that are about to be removed, so it keeps a copy.
func lastPicture(c *engine.Call, tracks *scene.Hunt) card.Card {
	f := flightOn(c, tracks, c)
	held := engine.ToHold(c, c.User.ID, f)
	if f.Steps != nil {
		c.Tx.HoldUndoably(&held)
	}
	return f.preview(card.To("party picture-post", held.ID))
}

// PostLastPicture shows the table a flight that has ended.
func PostLastPicture(c *engine.Call) (card.Card, error) {
	f, _ := engine.HeldFor[flight](c)
	if f.Steps == nil {
		return card.Card{}, engine.Refuse("That picture is gone", "It was erased after this card was posted.")
	}
	return f.card(), nil
}
