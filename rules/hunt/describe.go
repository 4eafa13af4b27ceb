package hunt

import (
	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// A Description is a trail as the DM describes it, when laying or changing it.
type Description struct {
	tracking.Facts
	Travels Travels
	Lead    *Distance // nil unless the DM gave one

	// Age and rain also change as time passes, so the Facts alone cannot show that the DM gave them.
	AgeGiven, RainGiven bool
}

// Lay adds a trail in the actor's place. The players do not know of it until it is posted.
func (g *Game) Lay(name string, d Description) *View {
	t := &Trail{Name: name, Place: g.actor.Place}
	t.Describe(d, g.state.Clock)
	g.state.Trails = append(g.state.Trails, t)
	return g.viewOf(t)
}

// Update changes a trail to fit a new description.
func (g *Game) Update(id TrailID, d Description) {
	t := g.trail(id)
	g.noteHolders(t)
	t.Describe(d, g.state.Clock)
}

// Description returns the trail as it stands, for the DM to change.
func (t *Truth) Description() Description { return Description{Facts: t.Facts, Travels: t.Travels} }

// Describe applies a description, and brings the course in line with it. Until time first passes, any change is
// a correction, so the quarry's path is worked out afresh. After that, only a given age or lead does that.
func (t *Truth) Describe(d Description, c clock.Clock) {
	t.Facts, t.Travels = d.Facts, d.Travels
	correcting := t.Elapsed == 0
	if d.Lead != nil || !correcting && d.AgeGiven {
		t.TypedLead = d.Lead
	}
	if correcting || d.AgeGiven || d.Lead != nil {
		t.layPath(c)
	}
	if correcting || d.RainGiven {
		t.TypedRain, t.RainTo, t.Showers = t.Rain, t.QuarryMile, nil
	}
	t.Rain = t.rainAt(t.Mile, t.reachedAt(t.Mile))
	t.releaseQuarry()
	if t.Hunter != nil && t.Hunter.State == HunterCaughtUp && t.Lead() > 0 {
		t.Hunter.State = HunterWaiting
	}
}

// A NoLeadReason says why a quarry has no lead.
type NoLeadReason int

// The reasons.
const (
	HasLead NoLeadReason = iota
	NoAge
	NeverTravels
	WasResting // All of the trail's age falls in hours when the quarry does not travel.
	TypedAsNone
)

// WhyNoLead explains a lead of 0 on a trail where no time has passed.
func (t *Truth) WhyNoLead() NoLeadReason {
	switch {
	case t.Lead() > 0 || t.Elapsed > 0:
		return HasLead
	case t.TypedLead != nil:
		return TypedAsNone
	case t.Travels == Never:
		return NeverTravels
	case t.Age == 0:
		return NoAge
	default:
		return WasResting
	}
}
