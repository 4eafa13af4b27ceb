package hunt

import (
	"cmp"

	"spoor/rules/clock"
	"spoor/rules/secret"
)

// Pass lets time pass on the trails while the party stays put. A hunter that catches up stops the clock.
// It changes the hunts and the world's clock, and returns each hunt's Stop.
func Pass(w *World, hunts []*Hunt, length clock.Minutes) []Stop { return step(w, hunts, nil, length) }

// Follow is Pass with the party following the first of the trails, until something stops it.
func Follow(w *World, hunts []*Hunt, party Party) []Stop {
	return step(w, hunts, &party, cmp.Or(party.For, w.Clock.UntilLightChanges()))
}

// step tries each trail by itself, and then plays again those that ran past the earliest stop.
func step(w *World, hunts []*Hunt, party *Party, length clock.Minutes) []Stop {
	runs := make([]*run, len(hunts))
	playOne := func(i int) {
		runs[i] = play(*secret.Inside(&hunts[i].Truth), *w, onlyFirst(party, i), length)
		length = runs[i].stop.Length()
	}
	for i := range hunts {
		playOne(i)
	}
	stops := make([]Stop, len(hunts))
	for i := range hunts {
		if runs[i].stop.Length() > length {
			playOne(i)
		}
		hunts[i].Truth, stops[i] = secret.Hide(runs[i].Truth), runs[i].stop
	}
	w.Clock = w.Clock.After(length)
	return stops
}

func onlyFirst(party *Party, i int) *Party {
	if i > 0 {
		return nil
	}
	return party
}

// Horizon is how far ahead a Forecast looks.
const Horizon = 10 * clock.Day

// A Forecast is how a hunt will stand when it ends, or else at the Horizon.
type Forecast struct {
	Ending     Ending // CaughtUp, Lost, or empty for neither
	Indoors    bool   // the trail goes indoors first
	Time       clock.Time
	Mile, Lead Distance
}

// Forecast plays the hunt ahead under the present sky. The party follows by day and camps by night.
// If the trail has a hunter, it follows in its own hours.
func (t Truth) Forecast(w World, followers []Follower) Forecast {
	var ending Ending
	for end := w.Clock.Now + clock.Time(Horizon); w.Clock.Now < end && ending == "" && !t.Ground.Indoors(); {
		var party *Party
		if t.Hunter.Name == "" && w.Clock.IsDay() {
			party = &Party{Followers: followers}
		}
		r := play(t, w, party, min(w.Clock.UntilLightChanges(), clock.Minutes(end-w.Clock.Now)))
		t, w = r.Truth, r.World
		if r.stop.Ending == CaughtUp || r.stop.Ending == Lost {
			ending = r.stop.Ending
		}
	}
	return Forecast{ending, t.Ground.Indoors(), w.Clock.Now, t.Mile, t.Lead()}
}
