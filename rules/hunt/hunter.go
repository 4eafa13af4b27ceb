package hunt

import (
	"slices"

	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/names"
	"spoor/rules/tracking"
)

// A Hunter is a non-player who follows the party's tracks, or a trail that is not posted.
type Hunter struct {
	Name string
	// Stats has no level, Wisdom or Survival if the hunter follows by scent.
	Stats   tracking.Tracker
	Fly     int // its flying move, or 0
	Travels Travels
	State   HunterState

	// The party notices its hunter for good when it first comes within Signs. With 0, it never does.
	Signs   Distance
	Noticed bool

	// Rolls has the roll in use, and then those that the hunter has yet to take. A roll that is used up is 0.
	Rolls     [3]int
	Edition   tracking.EditionName // that the rolls were made in
	Searching clock.Minutes        // how long it has been casting about

	// Passed has the spot where it set out, and each leg that it has passed since. Calling it off uses them to
	// restore the trail. It is empty on the party's tracks, which are removed with their hunter.
	Passed []Leg
}

// A HunterState says whether a hunter is still following.
type HunterState int

// The states of a hunter.
const (
	HunterFollowing HunterState = iota
	HunterCaughtUp              // Only a DM can move the party, until they deal with the catch.
	HunterWaiting               // It caught up, and stays where it is until it is sent on.
	HunterLost                  // It gave up, and no DM has been told yet.
	HunterGone                  // It gave up, and a DM has been told.
)

// HasCaughtUp reports whether the hunter is waiting where it caught up.
func (h *Hunter) HasCaughtUp() bool { return h.State == HunterCaughtUp || h.State == HunterWaiting }

// HasGivenUp reports whether the hunter has lost the trail with no roll left.
func (h *Hunter) HasGivenUp() bool { return h.State == HunterLost || h.State == HunterGone }

// IsCalled reports whether a typed name means this hunter, which may be nil.
func (h *Hunter) IsCalled(name string) bool {
	return h != nil && names.Match(name, []string{h.Name}) != nil
}

// ByScent reports whether the hunter has no stat to roll on, and so needs no roll and no light.
func (h *Hunter) ByScent() bool {
	return !h.Stats.Has(tracking.Level) && !h.Stats.Has(tracking.Wisdom) && !h.Stats.Has(tracking.Survival)
}

// CanFollow reports whether the hunter has the stat and the rolls that an edition takes.
func (h *Hunter) CanFollow(e *tracking.Edition) bool {
	return h.ByScent() || h.Stats.Has(e.Needs) && h.Edition == e.Name
}

// SpareRolls returns how many rolls the hunter has yet to take.
func (h *Hunter) SpareRolls() int {
	return len(slices.DeleteFunc(slices.Clone(h.Rolls[1:]), func(face int) bool { return face == 0 }))
}

// reroll makes all of the hunter's rolls. Having three is a house number.
func (h *Hunter) reroll(e *tracking.Edition, r dice.Roller) {
	if h.ByScent() {
		return
	}
	for i := range h.Rolls {
		h.Rolls[i] = r.Roll(e.Die)
	}
	h.Edition, h.Searching = e.Name, 0
}

// closingIn is the lead within which a hunter goes on whatever the hour. It is a house number.
const closingIn = Mile

// stopsWithin returns the lead at which a hunter, which may be nil, next stops the clock.
func (h *Hunter) stopsWithin() Distance {
	if h == nil || h.Noticed {
		return 0
	}
	return h.Signs
}

// An Activity is what a hunter is doing at one moment.
type Activity int

// The activities. Where several fit, the first is given.
const (
	Waiting Activity = iota
	GivenUp
	Unqualified // It lacks the stat or the rolls that the edition takes.
	AtTheDoor   // The trail has gone indoors.
	Resting
	InTheDark
	CastingAbout
	OnFaintScent
	Hunting
)

func (h *Hunter) activity(r *run) Activity {
	switch inHours, _ := h.Travels.now(r.Setting); {
	case h.HasCaughtUp():
		return Waiting
	case h.HasGivenUp():
		return GivenUp
	case !h.CanFollow(r.Edition):
		return Unqualified
	case r.Ground.Indoors():
		return AtTheDoor
	case !inHours && (h.Travels == Never || r.Lead() > closingIn):
		return Resting
	case h.ByScent() && isScentFaint(&r.Conditions):
		return OnFaintScent
	case h.ByScent() || r.speed() > 0:
		return Hunting
	case r.factsIn(r.light(r.Clock)).TooDark():
		return InTheDark
	}
	return CastingAbout
}

func isScentFaint(c *tracking.Conditions) bool {
	return c.Hidden || c.Ground == tracking.Trackless || c.Rain >= clock.Hour
}

// fullSpeed returns the hunter's speed over a ground, if following did not slow it. One that tracks cannot do so
// from the air.
func (h *Hunter) fullSpeed(e *tracking.Edition, ground tracking.Ground) (_ Speed, flying bool) {
	if h.ByScent() {
		return bestSpeed(e, h.Stats.Move, h.Fly, ground)
	}
	return bestSpeed(e, h.Stats.Move, 0, ground)
}

// speedIn implements follower. A faint scent is followed at the slowest rate of tracking, by a house ruling.
func (h *Hunter) speedIn(e *tracking.Edition, c tracking.Conditions) Speed {
	speed, _ := h.fullSpeed(e, c.Ground)
	switch {
	case !h.ByScent():
		speed, _ = trackerRolls{{stats: h.Stats, face: h.Rolls[0], speed: speed}}.fastest(e, c)
	case isScentFaint(&c):
		speed = speed.Times(tracking.Quarter)
	}
	return speed
}

// nextStride implements follower.
func (h *Hunter) nextStride(r *run, ahead stride) stride {
	inHours, lasts := h.Travels.now(r.Setting)
	ahead.minutes = min(ahead.minutes, lasts)
	if !inHours && r.Lead() <= closingIn && ahead.speed > 0 {
		// The quarry may draw out of that range, and then the hunter rests.
		ahead.minutes = min(ahead.minutes, clock.Minutes((closingIn-r.Lead())/Distance(ahead.speed))+1)
	}
	switch h.activity(r) {
	case Hunting, OnFaintScent:
		h.Searching = 0
		return r.longestStride(ahead)
	case CastingAbout:
		ahead.minutes = min(ahead.minutes, SearchLength-h.Searching)
		h.Searching += ahead.minutes
	default:
	}
	return stride{0, ahead.minutes}
}

// notice has the party notice the hunter if it is near enough, and reports whether that is news.
func (h *Hunter) notice(lead Distance) bool {
	isNews := h.stopsWithin() > 0 && lead <= h.Signs
	h.Noticed = h.Noticed || isNews
	return isNews
}

// arrive implements follower. A hunter stops the clock only by catching up, or by being noticed.
func (h *Hunter) arrive(r *run, at arrival) Ending {
	if at.leg != nil && len(h.Passed) > 0 && len(h.Passed) < MaxRemembered {
		h.Passed = append(h.Passed, *at.leg)
	}
	switch noticed := at.after.speed > 0 && h.notice(r.Lead()); {
	case at.quarry:
		h.State = HunterCaughtUp
		return CaughtUp
	case noticed:
		return Pursued
	case h.Searching < SearchLength:
	case h.SpareRolls() == 0:
		h.Searching, h.State = 0, HunterLost
	default:
		h.Searching, h.Rolls = 0, [3]int{h.Rolls[1], h.Rolls[2], 0}
		clear(r.speeds)
	}
	return ""
}
