package hunt

import (
	"slices"

	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A Hunter is the DM's own tracker. A trail without one has no Name here.
type Hunter struct {
	Name string
	Follower
	Travels Travels
	Waiting bool // it has caught up, and stays put until it is sent on

	Spare   [2]int               // the rolls that it has yet to take, or 0
	Edition tracking.EditionName // that it rolled in; empty if that was not stored
	Cast    clock.Minutes        // how long it has been casting about
	GaveUp  bool
	Pending bool // a DM has yet to hear that it gave up, or to settle its catch
}

// CastFor is how long it takes to cast about outdoors.
const CastFor = clock.Hour

// faintScent is the slowest rate of tracking, which a house ruling gives to a nose too.
var faintScent = tracking.Share{Parts: 1, Whole: 4}

// ByScent reports whether the hunter has no figure to roll on, and so needs no roll and no light.
func (h Hunter) ByScent() bool {
	return !h.Has(tracking.Level) && !h.Has(tracking.Wisdom) && !h.Has(tracking.Survival)
}

// Fit reports whether the hunter has the figure and the rolls that an edition takes.
func (h Hunter) Fit(e *tracking.Edition) bool {
	return h.ByScent() || h.Has(e.Needs) && e.Owns(h.Edition, h.Roll)
}

// rollAfresh makes its three rolls, which are a house number.
func (h *Hunter) rollAfresh(e *tracking.Edition, r dice.Roller) {
	if !h.ByScent() {
		h.Roll, h.Spare, h.Edition, h.Cast = r.Roll(e.Die), [2]int{r.Roll(e.Die), r.Roll(e.Die)}, e.Name, 0
	}
}

// SendHunter sets the trail's hunter going, with fresh rolls.
func (t *Truth) SendHunter(e *tracking.Edition, r dice.Roller) {
	t.Hunter.Waiting, t.Hunter.GaveUp, t.Hunter.Pending, t.Caught = false, false, false, false
	t.Hunter.rollAfresh(e, r)
	if len(t.Passed) == 0 && !t.OfParty {
		t.Passed = []Leg{t.underfootAsLeg()}
	}
}

// CallOff removes the hunter. Whoever follows next starts where it set out, on a trail that has aged meanwhile.
func (t *Truth) CallOff() {
	here, passed := t.underfootAsLeg(), t.Passed
	t.Hunter, t.Passed = Hunter{}, nil
	if len(passed) == 0 || passed[0].Mile == t.Mile {
		return
	}
	legs := slices.Clone(passed[1:])
	if t.factsAfter(passed...) != t.factsAfter(here) { // the DM has changed the ground since
		legs = append(legs, here)
	}
	legs = slices.CompactFunc(append(legs, t.Legs...), func(a, b Leg) bool { return a.Mile == b.Mile })
	t.Mile, t.Legs = passed[0].Mile, legs[max(len(legs)-MostRemembered, 0):]
	t.Count, t.Direction = 0, ""
	t.enter(passed[0])
	t.survey()
}

// ChangeEdition has a hunter roll again, since a roll belongs to its edition.
// It reports whether there is a hunter that rolls, and whether that has the figure which the edition needs.
func (h *Hunt) ChangeEdition(e *tracking.Edition, r dice.Roller) (rolled, able bool) {
	hunter := &secret.Inside(&h.Truth).Hunter
	hunter.rollAfresh(e, r)
	return hunter.Roll != 0, hunter.Has(e.Needs)
}

// HaltsTheParty reports whether a hunter's catch is still to be settled. Until it is, only a DM moves the party.
func (h Hunt) HaltsTheParty() bool {
	hunter := secret.Inside(&h.Truth).Hunter
	return hunter.Waiting && hunter.Pending
}

// GaveUpUnheard reports whether a hunter has given up, and no DM has been told.
func (h Hunt) GaveUpUnheard() bool {
	hunter := secret.Inside(&h.Truth).Hunter
	return hunter.GaveUp && hunter.Pending
}

// Settle notes that a DM has heard of the hunter's giving up, or has dealt with its catch.
func (h *Hunt) Settle() { secret.Inside(&h.Truth).Hunter.Pending = false }

// A Doing is how a hunter fares just now.
type Doing int

// What a hunter may be doing, of which the first that fits is given.
const (
	Absent Doing = iota
	Waiting
	Gone
	Unfit
	AtTheDoor // the trail has gone indoors
	Resting
	InTheDark
	Casting
	OnFaintScent
	Hunting
)

// HunterDoing says how the hunter fares, and how fast it goes if it is on the move.
func (t Truth) HunterDoing(w World) (Doing, Speed) {
	r := newRun(t, w)
	return r.Hunter.doing(r), r.speed()
}

func (h *Hunter) doing(r *run) Doing {
	switch {
	case h.Name == "":
		return Absent
	case h.Waiting:
		return Waiting
	case h.GaveUp:
		return Gone
	case !h.Fit(r.Edition):
		return Unfit
	case r.Ground.Indoors():
		return AtTheDoor
	case !h.Travels.now(r.Clock):
		return Resting
	case h.ByScent() && isFaint(&r.Conditions):
		return OnFaintScent
	case h.ByScent() || r.speed() > 0:
		return Hunting
	case r.Underfoot(r.Clock).TooDark():
		return InTheDark
	}
	return Casting
}

func isFaint(c *tracking.Conditions) bool {
	return c.Hidden || c.Ground == tracking.Trackless || c.Rain >= tracking.Hour
}

func (h *Hunter) speedOn(e *tracking.Edition, c tracking.Conditions) Speed {
	switch {
	case !h.ByScent():
		speed, _ := Followers{h.Follower}.fastest(e, c)
		return speed
	case isFaint(&c):
		return SpeedOf(h.Move).Times(faintScent)
	}
	return SpeedOf(h.Move)
}

func (h *Hunter) plan(r *run, ahead stride) stride {
	switch h.doing(r) {
	case Hunting, OnFaintScent:
		h.Cast = 0
		return r.longestStride(ahead)
	case Casting:
		ahead.minutes = min(ahead.minutes, CastFor-h.Cast)
		h.Cast += ahead.minutes
	default:
	}
	return stride{0, ahead.minutes}
}

// meet stops the clock for a catch, and for nothing else.
func (h *Hunter) meet(r *run, met landmark) Ending {
	if met.leg != nil && len(r.Passed) > 0 && len(r.Passed) < MostRemembered {
		r.Passed = append(r.Passed, *met.leg)
	}
	switch {
	case met.quarry:
		h.Waiting, h.Pending = true, true
		return CaughtUp
	case h.Cast < CastFor:
	case h.Spare[0] == 0:
		h.Cast, h.GaveUp, h.Pending = 0, true, true
	default:
		h.Cast, h.Roll, h.Spare = 0, h.Spare[0], [2]int{h.Spare[1], 0}
		clear(r.speeds)
	}
	return ""
}
