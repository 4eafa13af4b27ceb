package parties

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/creatures"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunters"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/screen"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
	"spoor/store"
)

func setHunter(c *engine.Call) (card.Card, error) {
	s := scene.Of(c)
	tracks := s.PartyTracks()
	if hunters.Remove.Get(c) {
		return hunters.CallOffByName(c, tracks)
	}
	var truth hunt.Truth
	switch {
	case tracks == nil:
		tracks = s.Add(store.Hunt{Home: c.Home(), Name: scene.PartyTracksName})
	case hunters.IsNamed(c, tracks):
		truth = tracks.Truth.Open(c)
	case !tracks.Truth.Open(c).Hunter.GaveUp:
		refusal := card.New(card.Muted, "", "The party has a hunter", screen.BehindTheParty(c, tracks),
			"It can have only one. Call this one off, and type the command again.")
		return card.Card{}, engine.RefuseWith(refusal.With(engine.Button("Call off", "trail call-off", tracks.ID)))
	default: // it takes the place of one that gave up
		c.Tx.ClearStops(tracks.ID)
	}

	route := c.Campaign.Party
	applyRoute(c)
	if c.Campaign.Party != route {
		c.Tx.SaveCampaign(&c.Campaign)
	}
	listed := creatures.List(c).Read(hunters.Name.Get(c)).Creature
	move, isNew := cmp.Or(listed.Move, listed.Fly), truth.Hunter.Name == ""
	changes := hunters.Describe(c, &truth.Hunter, cmp.Or(move, tracking.DefaultMove))
	switch {
	case c.Given(hunters.Lead):
		hunters.LayTracks(c, &truth, hunt.Thousandths(hunters.Lead.Get(c)))
	case isNew:
		hunters.LayTracks(c, &truth, hunt.UsualLead)
	case truth.Elapsed == 0: // until time passes, any change is a correction
		hunters.LayTracks(c, &truth, truth.Lead())
	}
	c.Note(card.If(isNew && move == 0 && !c.Given(hunters.Move),
		"It is not listed, so it goes as fast as a human. If not, type it again with `move`."))
	return hunters.Send(c, tracks, truth, changes), nil
}

// peek answers whether or not there is a hunter, so that its button tells nothing.
func peek(c *engine.Call) (card.Card, error) {
	s := scene.Of(c)
	if caught, found := s.Catch(); found {
		return caught, nil
	}
	if tracks := s.PartyTracks(); tracks != nil {
		return screen.Card(c, tracks, "The party's hunter"), nil
	}
	return card.New(card.Neutral, "", "Nothing hunts the party",
		"The players cannot tell. To change that: `/party hunter name:wolves`."), nil
}
