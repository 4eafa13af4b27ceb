package hunt

import "spoor/rules/clock"

// An Amendment says which of the figures that the course rests on a DM has typed.
type Amendment struct {
	Age, Rain bool // the new figure is in the facts
	LeadTyped bool
	Lead      Distance
}

// Amend brings the course in line with facts that a DM has changed. Until time first passes, any change is a
// correction, and the trail is laid afresh. After that, only a typed age or lead lays the trail ahead afresh.
func (t *Truth) Amend(typed Amendment, c clock.Clock) {
	waiting := t.Elapsed == 0
	if typed.LeadTyped || !waiting && typed.Age {
		t.TypedLead, t.LeadTyped = typed.Lead, typed.LeadTyped
	}
	if waiting || typed.Age || typed.LeadTyped {
		t.lay(c)
	}
	if waiting || typed.Rain {
		t.TypedRain, t.RainTo, t.Showers = t.Rain, t.QuarryMile, nil
	}
	t.Rain = t.rainAt(t.Mile, t.reachedAt(t.Mile))
	t.Caught = t.Caught && t.Lead() == 0
	t.Hunter.Pending = t.Hunter.Pending && (t.Hunter.GaveUp || t.Lead() == 0)
}

// Restore completes a trail from an earlier release. One that has no course is laid on a new clock,
// and a hunter whose start was not kept is taken to have set out from mile 0.
func (t *Truth) Restore() {
	t.Conditions = t.WithKind()
	if len(t.Path) == 0 {
		t.lay(clock.New())
		t.TypedRain, t.RainTo = t.Rain, t.QuarryMile
	}
	if t.Hunter.Name != "" && len(t.Passed) == 0 && !t.OfParty {
		t.Passed = []Leg{t.underfootAsLeg()}
		t.Passed[0].Mile = 0
	}
}

// A Reason says why a quarry has no lead.
type Reason int

// The reasons.
const (
	HasLead Reason = iota
	NoAge
	NeverTravels
	WasResting // all of the trail's age falls in hours when it does not travel
	TypedAsNone
)

// WhyNoLead explains a lead of 0 on a trail where no time has passed.
func (t Truth) WhyNoLead() Reason {
	switch {
	case t.Lead() > 0 || t.Elapsed > 0:
		return HasLead
	case t.LeadTyped:
		return TypedAsNone
	case t.Travels == Never:
		return NeverTravels
	case MinutesOf(t.Age) == 0:
		return NoAge
	default:
		return WasResting
	}
}
