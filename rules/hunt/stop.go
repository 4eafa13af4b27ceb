package hunt

import (
	"spoor/rules/clock"
	"spoor/rules/secret"
)

// An Ending is why the party or a hunter stopped. It is empty when time only passed.
type Ending string

// The endings. Where several fit, the first is given.
const (
	CaughtUp   Ending = "caught-up"
	Arrived    Ending = "arrived"
	Exhausted  Ending = "exhausted"
	Pursued    Ending = "pursued" // The party has noticed its hunter. Only a stop on its own tracks has this.
	Nightfall  Ending = "nightfall"
	Lost       Ending = "lost"
	OnTheTrail Ending = "on-the-trail"
	OnTheMove  Ending = "on-the-move"
)

// A Stop is one line of a trail's log: what one step of the clock did on that trail.
type Stop struct {
	Began  clock.Time
	Ending Ending
	Note   string // of the leg that the party reached
	AtLair bool
	Marks  []Mark // the start, each change of the sky, and the end
	// Quarry has the quarry's mile at each of the Marks.
	Quarry secret.Kept[[]Distance]
}

// A Mark is where the followers were at one moment of a step, and the sky since the Mark before. It is stored as JSON.
type Mark struct {
	After clock.Minutes `json:"after"`
	Mile  Distance      `json:"at"`
	Night bool          `json:"night,omitzero"`
	Rain  bool          `json:"rain,omitzero"`
}

// Length returns how much time passed.
func (s Stop) Length() clock.Minutes { return s.Marks[len(s.Marks)-1].After }

// Time returns when the step ended.
func (s Stop) Time() clock.Time { return s.Began + clock.Time(s.Length()) }

// Mile returns where the step left the followers.
func (s Stop) Mile() Distance { return s.Marks[len(s.Marks)-1].Mile }

func (r *run) mark(played clock.Minutes, sky clock.Clock) {
	if len(r.stop.Marks) > 0 {
		played += r.stop.Length()
	}
	r.stop.Marks = append(r.stop.Marks, Mark{played, r.Mile, !sky.IsDay(), sky.Raining()})
	quarry := secret.Inside(&r.stop.Quarry)
	*quarry = append(*quarry, r.QuarryMile)
}

// Revealed returns the stops with the quarry's miles made public up to the latest catch, since the party has by
// then walked the whole of its path.
func Revealed(stops []Stop) []Stop {
	revealed := make([]Stop, len(stops))
	caught := false
	for i := len(stops) - 1; i >= 0; i-- {
		caught = caught || stops[i].Ending == CaughtUp
		revealed[i] = stops[i]
		revealed[i].Quarry.Shown = caught
	}
	return revealed
}

// joinStops makes one stop of several in a row, with the ending of the last.
func joinStops(stops []Stop) Stop {
	joined, last := stops[0], stops[len(stops)-1]
	quarry := secret.Inside(&joined.Quarry)
	for _, stop := range stops[1:] {
		before := joined.Length()
		for i, mark := range stop.Marks[1:] {
			mark.After += before
			joined.Marks, *quarry = append(joined.Marks, mark), append(*quarry, (*secret.Inside(&stop.Quarry))[i+1])
		}
	}
	joined.Ending, joined.Note, joined.AtLair = last.Ending, last.Note, last.AtLair
	return joined
}
