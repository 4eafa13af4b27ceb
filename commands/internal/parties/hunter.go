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

var lead = engine.Miles("lead", "How many miles behind the party it starts (6)")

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
		refusal.Offer(engine.Button("Call off", "trail call-off", tracks.ID))
		return card.Card{}, engine.RefuseWith(refusal)
	default: // it takes the place of one that gave up
		c.Tx.ClearStops(tracks.ID)
	}

	route := c.Campaign.Party
	if err := applyRoute(c); err != nil {
		return card.Card{}, err
	}
	if c.Campaign.Party != route {
		c.Tx.SaveCampaign(&c.Campaign)
	}
	listed := creatures.List(c).Read(hunters.Name.Get(c)).Creature
	note, err := hunters.Describe(c, &truth.Hunter, cmp.Or(listed.Move, listed.Fly, tracking.DefaultMove))
	if err != nil {
		return card.Card{}, err
	}
	layTracks(c, &truth)
	return hunters.Send(c, tracks, truth, note), nil
}

// layTracks lays the party's tracks for a new hunter or a new lead. Until time passes, any change is a correction.
func layTracks(c *engine.Call, truth *hunt.Truth) {
	behind := truth.Lead()
	switch {
	case c.Given(lead):
		behind = hunt.Thousandths(lead.Get(c))
	case !truth.OfParty:
		behind = hunt.UsualLead
	case truth.Elapsed > 0:
		return
	}
	walk := scene.Of(c).Journey().Usual(scene.Of(c).Followed().Trail())
	scene.PartyGround.Apply(c, &walk.Terrain)
	truth.LayTracks(walk, behind)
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
