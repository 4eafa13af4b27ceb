package hunt

import (
	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// These house numbers stand in for what the DM leaves out of a trail.
const (
	DefaultAge clock.Minutes = 10
	// A quarry whose trail is younger than this has just fled. It does not rest, and its lair is near.
	justFled = clock.Hour
)

// A Description is a trail as the DM describes it, when laying or changing it.
type Description struct {
	tracking.Facts
	Travels Travels   // empty unless the DM gave it
	Lead    *Distance // nil unless the DM gave it

	// Age and rain also change as time passes, so the Facts alone cannot show that the DM gave them.
	AgeGiven, RainGiven bool
}

// Lay adds a trail in the actor's place. The players do not know of it until it is posted.
func (g *Game) Lay(name string, d Description) *View {
	t := &Trail{Name: name, Place: g.actor.Place}
	t.TravelsAssumed, t.LairAhead = true, nearLair
	if !d.AgeGiven {
		d.Age = DefaultAge
	}
	t.Describe(d, g.setting())
	g.state.Trails = append(g.state.Trails, t)
	return g.viewOf(t)
}

// Update changes a trail to fit a new description. Only a lead reopens a hunt that has ended.
func (g *Game) Update(id TrailID, d Description) error {
	t := g.trail(id)
	if t.Status == Ended && d.Lead == nil {
		return ErrEnded
	}
	if t.Status == Ended {
		if err := g.checkRunningLimit(t); err != nil {
			return err
		}
		t.Status = Following
	}
	g.noteHolders(t)
	t.Describe(d, g.setting())
	g.reviewGuess(t)
	return nil
}

// Description returns the trail as it stands, for the DM to change.
func (t *Truth) Description() Description { return Description{Facts: t.Facts} }

// Describe applies a description, and brings the course in line with it. Until time first passes, any change is
// a correction, so the quarry's path is worked out afresh. After that, only a given age or lead does that.
func (t *Truth) Describe(d Description, s Setting) {
	t.Facts = d.Facts
	correcting := t.Elapsed == 0
	if d.Travels != "" {
		t.Travels, t.TravelsAssumed, t.AlwaysUntil = d.Travels, false, 0
	}
	if correcting {
		t.assumeFromAge(s.Edition)
	}
	if d.Lead != nil || !correcting && d.AgeGiven {
		t.TypedLead = d.Lead
	}
	if correcting || d.AgeGiven || d.Lead != nil {
		// What the DM gives outranks the default lair, so the quarry is not stopped there.
		legs := t.Legs
		t.Legs = t.givenLegs()
		t.layPath(s)
		t.Legs = legs
	}
	t.placeDefaultLair(s.Edition)
	if correcting || d.RainGiven {
		t.TypedRain, t.RainTo, t.Showers = t.Rain, t.QuarryMile, nil
	}
	t.Rain = t.rainAt(t.Mile, t.reachedAt(t.Mile))
	if t.Lead() > 0 && (t.Status == Caught || t.Status == InChase && d.Lead != nil) {
		t.Status = Following
	}
	if t.Hunter != nil && t.Hunter.State == HunterCaughtUp && t.Lead() > 0 {
		t.Hunter.State = HunterWaiting
	}
}

// assumeFromAge works out the defaults that depend on whether the quarry has just fled.
func (t *Truth) assumeFromAge(e *tracking.Edition) {
	travels, lairAhead := ByDay, farLairMarches*e.Travel.March
	if t.Age < justFled {
		travels, lairAhead = Always, nearLair
	}
	if t.TravelsAssumed {
		t.Travels = travels
	}
	if t.LairAhead != 0 {
		t.LairAhead = lairAhead
	}
}

// getAway puts a quarry that was caught some distance ahead, or in its lair if that is nearer.
// The tracks that it leaves are fresh, however long it had been camped there.
func (t *Truth) getAway(lead Distance, s Setting) {
	t.TypedLead, t.Age = &lead, 0
	t.layPath(s)
	t.updateAgeAndRain()
}
