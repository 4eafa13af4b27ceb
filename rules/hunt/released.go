package hunt

import (
	"cmp"

	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// This file keeps what the second release exported, when the party was only the trackers on one trail.

// A Party is the one band that follows a trail.
//
// Deprecated: Use [Walk].
type Party struct {
	Followers []Follower
	Guess     bool          // it goes by a road or a guide, and needs neither roll nor light
	For       clock.Minutes // 0 for until dusk or dawn
}

// Move is the party's move on a guess: the one given, or else that of its fastest tracker.
func (p Party) Move(given int) int {
	best := 0
	for _, f := range p.Followers {
		best = max(best, f.Move)
	}
	return cmp.Or(given, best, tracking.DefaultMove)
}

// Pass lets time pass on the trails while the party stays put, and returns each hunt's Stop.
//
// Deprecated: Use [Try].
func Pass(w *World, hunts []*Hunt, length clock.Minutes) []Stop {
	step := Try(*w, hunts, Walk{For: length})
	step.Keep(w)
	return step.Stops
}

// Follow is Pass with the party following the first of the trails, until something stops it.
//
// Deprecated: Use [Try].
func Follow(w *World, hunts []*Hunt, party Party) []Stop {
	walk := Walk{For: cmp.Or(party.For, w.Clock.UntilLightChanges()), Open: party.For == 0, Guess: party.Guess}
	if len(hunts) > 0 {
		given := hunts[0].Progress().PartyMove
		walk.Trail, walk.Speed = hunts[0], SpeedOf(party.Move(given))
		for _, f := range party.Followers {
			f.Move = cmp.Or(given, f.Move)
			walk.Followers = append(walk.Followers, f)
		}
	}
	step := Try(*w, hunts, walk)
	step.Keep(w)
	return step.Stops
}

// Forecast plays the hunt ahead under the present sky, for followers who never tire.
//
// Deprecated: Use the forecast of the package party.
func (t Truth) Forecast(w World, followers []Follower) Forecast {
	ahead, ending := &Hunt{secret.Hide(t)}, Ending("")
	for end := w.Clock.Now + clock.Time(Horizon); w.Clock.Now < end && ending == "" && !t.Ground.Indoors(); {
		length := min(w.Clock.UntilLightChanges(), clock.Minutes(end-w.Clock.Now))
		if t.Hunter.Name == "" && w.Clock.IsDay() {
			ending = Follow(&w, []*Hunt{ahead}, Party{Followers: followers, For: length})[0].Ending
		} else {
			ending = Pass(&w, []*Hunt{ahead}, length)[0].Ending
		}
		if t = *secret.Inside(&ahead.Truth); ending != CaughtUp && ending != Lost {
			ending = ""
		}
	}
	return Forecast{ending, t.Ground.Indoors(), w.Clock.Now, t.Mile, t.Lead()}
}

// Send sets the hunter going. It rolls only if it has no roll yet.
//
// Deprecated: Use [Truth.SendHunter].
func (h *Hunter) Send(e *tracking.Edition, r dice.Roller) {
	h.Waiting, h.GaveUp, h.Pending = false, false, false
	if h.Roll == 0 && !h.ByScent() {
		h.Roll, _ = e.Roll("", r)
	}
}
