package hunt

import (
	"errors"

	"spoor/rules/tracking"
)

// A View tells what players may know of one trail. It changes nothing, and always shows the game as it is now.
// If the trail is not posted, even its existence is a secret, which the caller must keep.
type View struct {
	game  *Game
	trail *Trail
}

// View returns the view of a trail or of the party's tracks, or nil if the game has none with that ID.
func (g *Game) View(id TrailID) *View { return g.viewOf(g.trail(id)) }

func (g *Game) viewOf(t *Trail) *View {
	if t == nil {
		return nil
	}
	return &View{g, t}
}

func (g *Game) viewsOf(trails []*Trail) (views []*View) {
	for _, t := range trails {
		views = append(views, g.viewOf(t))
	}
	return views
}

// Known lists the trails in the actor's channel that have not ended. A player gets only the posted ones.
func (g *Game) Known() []*View {
	return g.viewsOf(g.trailsWhere(func(t *Trail) bool {
		return t.Place == g.actor.Place && (t.Posted || g.actor.IsDM) && t.Status != Ended
	}))
}

// pursuit returns nil if the view is nil.
func (v *View) pursuit() *pursuit {
	if v == nil {
		return nil
	}
	return v.game.pursuitOf(v.trail)
}

// ID returns the trail's ID, or 0 if the view is nil.
func (v *View) ID() TrailID {
	if v == nil {
		return 0
	}
	return v.trail.ID
}

// Name returns the name that the DM gave the trail.
func (v *View) Name() string { return v.trail.Name }

// IsPosted reports whether the players know of the trail.
func (v *View) IsPosted() bool { return v.trail.Posted }

// IsHere reports whether this is a trail that was laid in, or moved to, the actor's channel.
func (v *View) IsHere() bool { return v.trail.Place == v.game.actor.Place && !v.IsPartyTracks() }

// IsPartyTracks reports whether these are the party's own tracks.
func (v *View) IsPartyTracks() bool { return v.trail == v.game.state.Tracks }

// IsHunted reports whether a hunter follows the trail. A posted trail never has a hunter.
func (v *View) IsHunted() bool { return v.trail.Hunter != nil }

// HasBegun reports whether any time has passed on the trail.
func (v *View) HasBegun() bool { return v.trail.Elapsed > 0 }

// Mile returns how far the followers have come.
func (v *View) Mile() Distance { return v.trail.Mile }

// Status returns the stage that the hunt has reached.
func (v *View) Status() Status { return v.trail.Status }

// IsUnderWay reports whether the trail is still to be followed: nobody has caught up, and the hunt has not ended.
func (v *View) IsUnderWay() bool { return v.trail.Status.isUnderWay() }

// IsFollowed reports whether the party is on this trail.
func (v *View) IsFollowed() bool { return v.game.followed() == v.trail }

// NeedsDMToFollow reports whether the party is on another trail, so that only a DM can move it to this one.
// It is false if the view is nil.
func (v *View) NeedsDMToFollow() bool { return v != nil && v.game.isOnOtherTrail(v.trail) }

// IsGuessing reports whether the DM lets the party follow a road or a guide until a tracking roll succeeds.
func (v *View) IsGuessing() bool { return v.trail.Guessing }

// IsIndoors reports whether the followers stand indoors.
func (v *View) IsIndoors() bool { return v.trail.Ground.Indoors() }

// Country returns the kind of country that the followers are in, such as forest. It returns "" if the ground is a row
// of the tracking table, such as soft ground, because that is secret.
func (v *View) Country() tracking.Ground { return v.trail.Ground.Country() }

// IsRolled reports whether anyone has rolled on the trail, whether or not they are with the party.
func (v *View) IsRolled() bool { return v.game.hasRolls(v.trail) }

// IsHeld reports whether any party member's roll is good enough to follow the trail, by daylight or by torchlight.
func (v *View) IsHeld() bool { return v.game.isHeld(v.pursuit()) }

// IsTooDark reports whether nobody can track here without torches.
func (v *View) IsTooDark() bool { return v.game.spot(v.trail).Facts.TooDark() }

// NeedsLight reports whether only the dark keeps the party from following.
func (v *View) NeedsLight() bool { return v.game.needsLight(v.pursuit()) }

// CheckCanFollow returns the error that Follow would give for the state of the party or the trail.
func (v *View) CheckCanFollow(order Order) error { return v.game.checkCanGo(v.pursuit(), order) }

// CheckCanSearch returns the error that Search would give for the state of the party or the trail.
func (v *View) CheckCanSearch() error { return v.game.checkCanSearch(v.pursuit()) }

// IsStuck reports whether the party has lost the trail, and can do nothing more about that by itself.
func (v *View) IsStuck() bool {
	err := v.CheckCanSearch()
	return !v.trail.Guessing && (errors.Is(err, ErrSearched) || errors.Is(err, ErrHopeless))
}

// Standings returns how everyone who has tried the trail fares. In the dark, it says how they would fare by day.
func (v *View) Standings() Standings { return v.game.standings(v.trail, v.game.displayedSpot(v.trail)) }

// TrackersNow lists everyone who has tried the trail, as they would fare if they picked it up now.
func (v *View) TrackersNow() []Tracker { return v.game.trackersAt(v.trail, v.game.searchSpot(v.trail)) }

// LatestReading returns the attempt with the latest and fullest reading of the tracks.
func (v *View) LatestReading() tracking.Attempt {
	all := make([]tracking.Attempt, len(v.trail.Attempts))
	for i, a := range v.trail.Attempts {
		all[i] = a.Attempt
	}
	return tracking.Latest(all, v.game.state.Clock.Now)
}

// GivenMove returns the movement rate that the DM has set for the whole party on this trail, or 0.
func (v *View) GivenMove() int { return v.trail.PartyMove }
