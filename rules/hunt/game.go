// Package hunt is the game that a campaign's clock runs: the party, the trails that it follows, and the hunters
// that follow it.
//
// A [Game] keeps all of that private. Its actions are methods that change it and return a report. A [View] or a
// [PartyView] tells what players may know, and a [DMView] tells the rest. If an action returns an error, the
// game may be partly changed, and must not be stored.
//
// Movement is worked out in whole minutes and whole distances, and rolls no dice, so a forecast is exact.
package hunt

import (
	"slices"

	"spoor/rules/clock"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A PlayerID identifies a user.
type PlayerID string

// A PlaceID identifies the channel or thread that a trail belongs to.
type PlaceID string

// An Actor is the user whom a Game is loaded for, and the place where they are playing.
type Actor struct {
	Player PlayerID
	Place  PlaceID
	IsDM   bool
}

// State is everything that is stored of a Game.
type State struct {
	Clock      clock.Clock
	Edition    *tracking.Edition
	Party      Party
	Characters []Character // in the order of their names
	Animals    []Animal    // in the order of their names

	Events []Event // in any order

	// Trails must hold every trail on which time passes, and those of the actor's place that have not ended.
	Trails []*Trail
	// Tracks is the party's own trail, on which it takes the quarry's place. It is nil if the party has no
	// hunter, and may be nil if the hunter's hunt has ended.
	Tracks *Trail
}

// AllTrails returns the Trails, followed by the Tracks if there are any.
func (s *State) AllTrails() []*Trail {
	if s.Tracks == nil {
		return s.Trails
	}
	return append(slices.Clip(s.Trails), s.Tracks)
}

// A Setting is what the movement on every trail depends on.
type Setting struct {
	Clock   clock.Clock
	Edition *tracking.Edition
}

func (g *Game) setting() Setting { return Setting{g.state.Clock, g.state.Edition} }

// A Game is one campaign's hunt, as one actor plays it.
type Game struct {
	state State
	actor Actor

	// These are derived from the state's characters and animals by seatParty.
	roster     Roster
	characters map[CharacterID]seatedCharacter
}

// NewGame returns a game that takes over the state.
func NewGame(state State, actor Actor) *Game {
	g := &Game{state: state, actor: actor}
	g.state.Party.March = state.Party.March.fittedTo(state.Edition.Travel)
	g.seatParty()
	return g
}

// State returns the game's own state, so that it can be stored. The store fills in the IDs of what is new.
func (g *Game) State() secret.Kept[*State] { return secret.Hide(&g.state) }

// Include adds a stored trail that the game was loaded without, which may be the party's own tracks.
func (g *Game) Include(t *Trail, isTracks bool) {
	if isTracks {
		g.state.Tracks = t
	} else {
		g.state.Trails = append(g.state.Trails, t)
	}
}

// trail finds one of the game's trails, or the party's tracks. It returns nil if there is none with that ID.
func (g *Game) trail(id TrailID) *Trail {
	if tracks := g.state.Tracks; tracks != nil && tracks.ID == id {
		return tracks
	}
	for _, t := range g.state.Trails {
		if t.ID == id {
			return t
		}
	}
	return nil
}

// trailsWhere lists the trails that meet a condition. The party's own tracks are never among them.
func (g *Game) trailsWhere(keep func(*Trail) bool) (kept []*Trail) {
	for _, t := range g.state.Trails {
		if keep(t) {
			kept = append(kept, t)
		}
	}
	return kept
}

// postedHere lists the trails that the players in the actor's place know of, and that have not ended.
func (g *Game) postedHere() []*Trail {
	return g.trailsWhere(func(t *Trail) bool { return t.Posted && t.Place == g.actor.Place && t.Status != Ended })
}

// activeTracks returns the party's tracks if a hunter is still after it, and otherwise nil.
func (g *Game) activeTracks() *Trail {
	if t := g.state.Tracks; t != nil && t.Status != Ended {
		return t
	}
	return nil
}

// lastFollowed returns the trail that the party last followed, unless it has caught up there or that hunt has ended.
func (g *Game) lastFollowed() *Trail {
	for _, t := range g.state.Trails {
		if t.LastFollowed && t.Status.isUnderWay() {
			return t
		}
	}
	return nil
}

// followed returns the trail that the party is on, or nil. That is the one that it last followed, or else the only
// one in the actor's place that it has picked up.
func (g *Game) followed() *Trail {
	if g.state.Party.OffTrail {
		return nil
	}
	if t := g.lastFollowed(); t != nil {
		return t
	}
	pickedUp := slices.DeleteFunc(g.postedHere(), func(t *Trail) bool { return !t.Status.isUnderWay() || !g.rolledOn(t) })
	if len(pickedUp) != 1 {
		return nil
	}
	return pickedUp[0]
}
