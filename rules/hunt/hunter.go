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
	Fly     int // Fly is the flying movement rate, or 0 if the hunter cannot fly.
	Travels Travels
	State   HunterState

	// Signs is the distance at which the party notices the hunter, or 0 if it never does. Noticed then stays true.
	Signs   Distance
	Noticed bool

	// Rolls has the current tracking roll, followed by the spare rolls. A spare that has been used is 0.
	Rolls     [3]int
	Edition   tracking.EditionName // Edition is the edition under which the Rolls were made.
	Searching clock.Minutes        // Searching is the time spent so far searching for a lost trail.

	// Passed records the hunter's starting spot and each leg that it has passed. CallOff uses them to restore the
	// trail. Passed is empty on the party's tracks, because CallOff removes those.
	Passed []Leg
}

// A HunterState says whether a hunter is still following.
type HunterState int

// The states of a hunter.
const (
	HunterFollowing HunterState = iota
	HunterCaughtUp              // It has just caught up. Players cannot move the party until a DM responds.
	HunterWaiting               // It caught up, and stays where it is until it is sent on.
	HunterLost                  // It gave up, and no DM has been told yet.
	HunterGone                  // It gave up, and a DM has been told.
)

// HasCaughtUp reports whether the hunter is waiting where it caught up.
func (h *Hunter) HasCaughtUp() bool { return h.State == HunterCaughtUp || h.State == HunterWaiting }

// HasGivenUp reports whether the hunter has lost the trail with no roll left.
func (h *Hunter) HasGivenUp() bool { return h.State == HunterLost || h.State == HunterGone }

// IsCalled reports whether a typed name matches the hunter's name. It returns false for a nil hunter.
func (h *Hunter) IsCalled(name string) bool {
	return h != nil && names.Match(name, []string{h.Name}) != nil
}

// ByScent reports whether the hunter has no stat to roll on, and so needs no roll and no light.
func (h *Hunter) ByScent() bool {
	return !h.Stats.Has(tracking.Level) && !h.Stats.Has(tracking.Wisdom) && !h.Stats.Has(tracking.Survival)
}

// CanFollow reports whether the hunter has the stat and the rolls that it needs to track under an edition.
func (h *Hunter) CanFollow(e *tracking.Edition) bool {
	return h.ByScent() || h.Stats.Has(e.Needs) && h.Edition == e.Name
}

// SpareRolls returns how many unused tracking rolls the hunter has left.
func (h *Hunter) SpareRolls() int {
	return len(slices.DeleteFunc(slices.Clone(h.Rolls[1:]), func(face int) bool { return face == 0 }))
}

// reroll gives the hunter three new tracking rolls. The number three is our own house rule.
func (h *Hunter) reroll(e *tracking.Edition, r dice.Roller) {
	if h.ByScent() {
		return
	}
	for i := range h.Rolls {
		h.Rolls[i] = r.Roll(e.Die)
	}
	h.Edition, h.Searching = e.Name, 0
}

// closePursuitRange is how near the quarry must be for a hunter to keep going outside its usual hours. This is our own
// house rule.
const closePursuitRange = Mile

// noticeRange returns the distance at which the party will notice the hunter. It returns 0 if the hunter is nil, has
// been noticed already, or cannot be noticed.
func (h *Hunter) noticeRange() Distance {
	if h == nil || h.Noticed {
		return 0
	}
	return h.Signs
}

// An Activity is what a hunter is doing at one moment.
type Activity int

// These are the activities of a hunter. If several apply, the earliest in this list is used.
const (
	Waiting Activity = iota
	GivenUp
	Unqualified // The hunter lacks the stat or the rolls that the edition requires.
	AtTheDoor   // The trail has gone indoors.
	Resting
	InTheDark
	CastingAbout
	OnFaintScent
	Hunting
)

func (h *Hunter) activity(r *run) Activity {
	switch inHours, _ := h.Travels.movingNow(r.Setting); {
	case h.HasCaughtUp():
		return Waiting
	case h.HasGivenUp():
		return GivenUp
	case !h.CanFollow(r.Edition):
		return Unqualified
	case r.Ground.Indoors():
		return AtTheDoor
	case !inHours && (h.Travels == Never || r.Lead() > closePursuitRange):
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

// fullSpeed returns the hunter's speed over a ground, before tracking slows it. Only a hunter that follows by scent may
// fly.
func (h *Hunter) fullSpeed(e *tracking.Edition, ground tracking.Ground) (_ Speed, flying bool) {
	if h.ByScent() {
		return bestSpeed(e, h.Stats.Move, h.Fly, ground)
	}
	return bestSpeed(e, h.Stats.Move, 0, ground)
}

// speedIn implements follower. By our own house rule, a faint scent is followed at quarter speed.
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
	inHours, lasts := h.Travels.movingNow(r.Setting)
	ahead.minutes = min(ahead.minutes, lasts)
	if !inHours && r.Lead() <= closePursuitRange && ahead.speed > 0 {
		// End the stride when the quarry could be out of closePursuitRange, because the hunter would then stop to rest.
		ahead.minutes = min(ahead.minutes, clock.Minutes((closePursuitRange-r.Lead())/Distance(ahead.speed))+1)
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

// updateNoticed marks the hunter as noticed if it is near enough. It reports whether the party has only now noticed it.
func (h *Hunter) updateNoticed(lead Distance) bool {
	isNews := h.noticeRange() > 0 && lead <= h.Signs
	h.Noticed = h.Noticed || isNews
	return isNews
}

// arrive implements follower. A hunter stops the clock only by catching up, or by being noticed.
func (h *Hunter) arrive(r *run, at arrival) Ending {
	if at.leg != nil && len(h.Passed) > 0 && len(h.Passed) < MaxRemembered {
		h.Passed = append(h.Passed, *at.leg)
	}
	switch noticed := at.after.speed > 0 && h.updateNoticed(r.Lead()); {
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
