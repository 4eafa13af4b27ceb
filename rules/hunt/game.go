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
	Characters []Character // These are sorted by name.
	Animals    []Animal    // These are sorted by name.

	Events []Event

	// Trails must include every running trail, and every trail in the actor's channel that has not ended.
	Trails []*Trail
	// Tracks is the trail that the party leaves for its hunter to follow. It is nil if the party has no hunter, and may
	// be nil if that hunt has ended.
	Tracks *Trail
}

// AllTrails returns the Trails, followed by the Tracks if there are any.
func (s *State) AllTrails() []*Trail {
	if s.Tracks == nil {
		return s.Trails
	}
	return append(slices.Clip(s.Trails), s.Tracks)
}

// A Setting is the clock and the edition of the rules, which movement on every trail depends on.
type Setting struct {
	Clock   clock.Clock
	Edition *tracking.Edition
}

func (g *Game) setting() Setting { return Setting{g.state.Clock, g.state.Edition} }

// A Game is one campaign's clock, party and trails, loaded for one user's request.
type Game struct {
	state State
	actor Actor

	// These are derived from the state's characters and animals by buildRoster.
	roster     Roster
	characters map[CharacterID]mountedCharacter
}

// NewGame returns a game with the given state. The game owns the state's slices and trails from then on.
func NewGame(state State, actor Actor) *Game {
	g := &Game{state: state, actor: actor}
	g.state.Party.March = state.Party.March.fittedTo(state.Edition.Travel)
	g.buildRoster()
	return g
}

// State returns the game's own state, so that it can be stored. The store sets the IDs of new trails, attempts and
// events in it.
func (g *Game) State() secret.Kept[*State] { return secret.Hide(&g.state) }

// Include adds a stored trail that was not loaded with the game. Set isTracks if it is the party's own tracks.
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

// postedHere lists the posted trails in the actor's channel, except those that have ended.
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

// followed returns the trail that the party is on, or nil. This is the trail that the party last followed. Failing
// that, if exactly one posted trail in the actor's channel has been rolled on, it is that trail.
func (g *Game) followed() *Trail {
	if g.state.Party.OffTrail {
		return nil
	}
	if t := g.lastFollowed(); t != nil {
		return t
	}
	pickedUp := slices.DeleteFunc(g.postedHere(), func(t *Trail) bool { return !t.Status.isUnderWay() || !g.hasRolls(t) })
	if len(pickedUp) != 1 {
		return nil
	}
	return pickedUp[0]
}
