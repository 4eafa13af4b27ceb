package hunt

import (
	"spoor/rules/clock"
	"spoor/rules/secret"
)

// An Ending is why the party or a hunter stopped. It is empty when time only passed.
type Ending string

// These are the reasons for stopping. If several apply, the earliest in this list is used.
const (
	CaughtUp   Ending = "caught-up"
	Arrived    Ending = "arrived"
	Exhausted  Ending = "exhausted"
	Pursued    Ending = "pursued" // The party noticed its hunter. This is used only on the party's own tracks.
	Nightfall  Ending = "nightfall"
	Lost       Ending = "lost"
	OnTheTrail Ending = "on-the-trail"
	OnTheMove  Ending = "on-the-move"
)

// A Stop is one line of a trail's log: what one step of the clock did on that trail.
type Stop struct {
	Began  clock.Time
	Ending Ending
	Note   string // Note is the DM's note on the leg that the party reached, if any.
	AtLair bool
	Marks  []Mark // Marks record the start, each change of light or rain, and the end.
	// Quarry has the quarry's mile at each of the Marks.
	Quarry secret.Kept[[]Distance]
}

// A Mark records the followers' position at one moment of a step. Night and Rain describe the time since the previous
// Mark. It is stored as JSON.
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

func (r *run) addMark(played clock.Minutes, sky clock.Clock) {
	if len(r.stop.Marks) > 0 {
		played += r.stop.Length()
	}
	r.stop.Marks = append(r.stop.Marks, Mark{played, r.Mile, !sky.IsDay(), sky.Raining()})
	quarry := secret.Inside(&r.stop.Quarry)
	*quarry = append(*quarry, r.QuarryMile)
}

// Revealed returns a copy of the stops, in which the quarry's positions are public up to the latest catch. By then the
// party has walked the quarry's whole path, so those positions are no secret.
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
