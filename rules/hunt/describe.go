package hunt

import (
	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// These defaults apply when the DM leaves a detail out of a trail. They are our own house rules.
const (
	DefaultAge clock.Minutes = 10
	// A quarry whose trail is younger than this has just fled. It does not rest, and its lair is near.
	justFledAge = clock.Hour
)

// A Description is a trail as the DM describes it, when laying or changing it.
type Description struct {
	tracking.Facts
	Travels Travels   // Travels is empty unless the DM gave it.
	Lead    *Distance // Lead is nil unless the DM gave it.

	// Age and rain also change as time passes, so the Facts alone cannot show that the DM gave them.
	AgeGiven, RainGiven bool
}

// Lay adds a trail to the actor's channel. The players do not know of it until it is posted.
func (g *Game) Lay(name string, d Description) *View {
	t := &Trail{Name: name, Place: g.actor.Place}
	t.TravelsAssumed, t.LairAhead = true, nearLairTravelTime
	if !d.AgeGiven {
		d.Age = DefaultAge
	}
	t.Describe(d, g.setting())
	g.state.Trails = append(g.state.Trails, t)
	return g.viewOf(t)
}

// Update changes a trail to fit a new description. If the hunt has ended, the description must give a lead, which
// reopens the hunt.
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
	g.markPickedUp(t)
	t.Describe(d, g.setting())
	g.endGuessIfHeld(t)
	return nil
}

// Description returns the trail as it stands, for the DM to change.
func (t *Truth) Description() Description { return Description{Facts: t.Facts} }

// Describe applies a description to the trail. Before any time has passed on the trail, every change recalculates the
// quarry's path. Afterwards, the path is recalculated only if the DM gave an age or a lead.
func (t *Truth) Describe(d Description, s Setting) {
	t.Facts = d.Facts
	correcting := t.Elapsed == 0
	if d.Travels != "" {
		t.Travels, t.TravelsAssumed, t.AlwaysUntil = d.Travels, false, 0
	}
	if correcting {
		t.setDefaultsFromAge(s.Edition)
	}
	if d.Lead != nil || !correcting && d.AgeGiven {
		t.TypedLead = d.Lead
	}
	if correcting || d.AgeGiven || d.Lead != nil {
		// Lay the path without the default lair, which must not cut short an age or a lead that the DM gave.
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

// setDefaultsFromAge works out the defaults that depend on whether the quarry has just fled.
func (t *Truth) setDefaultsFromAge(e *tracking.Edition) {
	travels, lairAhead := ByDay, farLairMarches*e.Travel.March
	if t.Age < justFledAge {
		travels, lairAhead = Always, nearLairTravelTime
	}
	if t.TravelsAssumed {
		t.Travels = travels
	}
	if t.LairAhead != 0 {
		t.LairAhead = lairAhead
	}
}

// moveQuarryAhead moves a caught quarry ahead by the given lead, stopping at its lair if that is nearer. Its new tracks
// are fresh, even if it had been camped for a long time.
func (t *Truth) moveQuarryAhead(lead Distance, s Setting) {
	t.TypedLead, t.Age = &lead, 0
	t.layPath(s)
	t.updateAgeAndRain()
}
