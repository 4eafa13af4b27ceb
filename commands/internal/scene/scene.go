// Package scene is the table's side of a hunt: the party and its trails, a step of the clock, and the cards
// that tell of it. Nothing here puts a trail's facts on a public card.
package scene

import (
	"slices"
	"sync"

	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/hunt"
	"spoor/rules/party"
	"spoor/store"
)

// mostHere is more than can be laid in one place. Only an import brings more, and those are found by name.
const mostHere = 4 * values.TrailsInChannel

// A Scene is the party and the hunts as one call finds them. It loads each thing once, when it is first needed.
type Scene struct {
	c *engine.Call

	loaded  []*Hunt
	here    func() []*Hunt
	running func() []*Hunt
	muster  func() muster
}

type muster struct {
	members []store.Member
	roster  party.Roster
	fled    []string // the animals' names
	inFight bool     // some animal is
}

// Of gives the call's Scene.
var Of = engine.Once(func(c *engine.Call) *Scene {
	s := &Scene{c: c}
	s.here, s.running, s.muster = sync.OnceValue(s.loadHere), sync.OnceValue(s.loadRunning), sync.OnceValue(s.loadParty)
	return s
})

// Add gives the Hunt for a stored one, which is the same each time.
func (s *Scene) Add(stored store.Hunt) *Hunt {
	if at := indexOf(stored.ID, s.loaded); at >= 0 {
		return s.loaded[at]
	}
	s.loaded = append(s.loaded, &Hunt{Hunt: stored, s: s})
	return s.loaded[len(s.loaded)-1]
}

func indexOf(id store.HuntID, among []*Hunt) int {
	return slices.IndexFunc(among, func(h *Hunt) bool { return h.ID == id })
}

func (s *Scene) loadHere() (here []*Hunt) {
	for _, stored := range s.c.Tx.HuntsHere(s.c.Home(), mostHere) {
		here = append(here, s.Add(stored))
	}
	return here
}

// loadRunning lists the hunts on which time passes, or enough of them to show that they are too many.
func (s *Scene) loadRunning() (running []*Hunt) {
	s.here()
	var have []store.HuntID
	for _, h := range s.loaded {
		have = append(have, h.ID)
	}
	for _, stored := range s.c.Tx.TouchedHunts(s.c.Campaign.ID, have, values.RunningInCampaign+2) {
		s.Add(stored)
	}
	return slices.DeleteFunc(slices.Clone(s.loaded), func(h *Hunt) bool { return !h.runs() })
}

func (s *Scene) loadParty() (m muster) {
	var people []party.Member
	var animals []party.Animal
	m.members = s.c.Tx.Members(s.c.Campaign.ID)
	for _, member := range m.members {
		people = append(people, member.Member)
	}
	for _, along := range s.c.Tx.MountsAlong(s.c.Campaign.ID) {
		animals = append(animals, party.Animal{Name: along.Name, Rider: party.MemberID(along.Rider), Animal: along.Animal})
		m.inFight = m.inFight || along.InFight()
	}
	m.roster, m.fled = party.Muster(people, animals), party.Fled(people, animals)
	return m
}

// World is the campaign's clock and edition.
func (s *Scene) World() hunt.World {
	return hunt.World{Clock: s.c.Campaign.Clock, Edition: s.c.Edition()}
}

// Journey is the party as it now stands, for questions and forecasts. To move it, use Step.
func (s *Scene) Journey() *party.Journey {
	return &party.Journey{World: s.World(), Party: s.c.Campaign.Party, Roster: s.muster().roster}
}

func (s *Scene) isPlaying(user store.UserID) bool {
	return slices.ContainsFunc(s.muster().members, func(m store.Member) bool { return m.Player == user })
}

// Leader lets through a DM and, while the players lead, anyone with a character in the party.
var Leader = engine.Only("leader", func(c *engine.Call) error {
	switch {
	case c.HasDMRight():
	case !c.Campaign.Party.PlayersLead:
		return c.ForDMOnly("move the party, until they hand over with `/party set led-by:players`")
	case !Of(c).isPlaying(c.User.ID):
		return engine.Refuse("You are not in the party", "Those who have a character in it may lead.",
			"Make one with `/character set name:Ilse level:3`, or ask the DM to have yours join.", characters.Elsewhere(c))
	}
	return nil
})
