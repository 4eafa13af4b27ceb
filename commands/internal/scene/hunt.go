package scene

import (
	"cmp"
	"reflect"
	"slices"

	"spoor/commands/internal/trackers"
	"spoor/rules/hunt"
	"spoor/rules/party"
	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/store"
)

// A Hunt is a stored one, with those who have tried to track it.
type Hunt struct {
	store.Hunt
	s *Scene

	attempts []store.Attempt
	sheets   map[store.CharacterID]store.Character // nil until the attempts are loaded
}

// Attempts lists the rolls on the trail, oldest first.
func (h *Hunt) Attempts() []store.Attempt {
	if h.sheets != nil {
		return h.attempts
	}
	h.attempts, h.sheets = h.s.c.Tx.Attempts(h.ID), map[store.CharacterID]store.Character{}
	for i := range h.attempts {
		h.attempts[i].KeepTo(h.s.c.Edition())
	}
	if h.attempts != nil {
		for _, ch := range h.s.c.Tx.Trackers(h.ID) {
			h.sheets[ch.ID] = ch
		}
	}
	return h.attempts
}

// Tracker gives whoever made an attempt as they stand at a spot, at the move of what they ride.
func (h *Hunt) Tracker(a store.Attempt, at tracking.Spot) trackers.Tracker {
	t := h.whoMade(a)
	t.Standing = at.Standing(a.Attempt, t.Figures)
	return t
}

func (h *Hunt) whoMade(a store.Attempt) trackers.Tracker {
	h.Attempts() // which loads the sheets
	ch, known := h.sheets[a.Character]
	if !known {
		ch, _ = h.s.c.Tx.Character(a.Character)
		h.sheets[a.Character] = ch
	}
	t := trackers.Tracker{Name: cmp.Or(ch.Name, a.Ranger), Attempt: a, Apart: ch.Apart, Sheet: ch.Tracker()}
	if t.Figures = a.Figures().Or(t.Sheet); ch.ID == 0 {
		t.Sheet = t.Figures
	} else if h.s.c.Edition().RangersOnly {
		t.Figures.Untrained = t.Sheet.Untrained
	}
	t.Apart = t.Apart || a.Character == 0 && !h.s.isPlaying(a.Player) // a new character takes over the roll
	if member, with := h.s.muster().roster.Find(party.MemberID(ch.ID)); with {
		t.Figures.Move = member.Move
	}
	return t
}

// TrackersAt lists all who have tried the trail, as they stand at a spot.
func (h *Hunt) TrackersAt(at tracking.Spot) (all []trackers.Tracker) {
	for _, a := range h.Attempts() {
		all = append(all, h.Tracker(a, at))
	}
	return all
}

// InSight is the spot by which cards say who holds the trail.
func (h *Hunt) InSight() tracking.Spot { return h.Hunt.InSight(h.s.World()) }

// Trail gives the hunt as the party's rules take it. It is nil if the hunt is.
func (h *Hunt) Trail() *party.Trail {
	if h == nil {
		return nil
	}
	trail := &party.Trail{Hunt: &h.Hunt.Hunt}
	for _, a := range h.Attempts() {
		if t := h.whoMade(a); !t.Apart {
			trail.Followers = append(trail.Followers, hunt.Follower{Tracker: t.Figures, Roll: t.Attempt.Roll})
		}
	}
	return trail
}

// Held reports whether anyone's roll holds, or would but for the night. It is a preference for Pick.
func (h *Hunt) Held() bool { return h.Trail().Held(h.s.World()) }

// Rolled reports whether anyone has rolled, in the party or not.
func (h *Hunt) Rolled() bool {
	return slices.ContainsFunc(h.Attempts(), func(a store.Attempt) bool { return a.Roll != 0 })
}

// runs looks at the rolls only if it must.
func (h *Hunt) runs() bool { return h.Runs(h.Posted, false) || h.Runs(h.Posted, h.Rolled()) }

// Learned is the latest and fullest reading that anyone has made.
func (h *Hunt) Learned() tracking.Attempt {
	var all []tracking.Attempt
	for _, a := range h.Attempts() {
		all = append(all, a.Attempt)
	}
	return tracking.Latest(all, h.s.c.Campaign.Clock.Now)
}

// Save stores the hunt, with a truth that the DM has changed.
func (h *Hunt) Save(truth hunt.Truth) {
	h.Truth = secret.Hide(truth)
	h.s.c.Tx.SaveHunt(&h.Hunt)
}

// Keep stores an attempt, unless it is just as it was.
func (h *Hunt) Keep(a *store.Attempt) {
	at := slices.IndexFunc(h.Attempts(), func(kept store.Attempt) bool { return kept.ID == a.ID })
	if at < 0 {
		at, h.attempts = len(h.attempts), append(h.attempts, store.Attempt{})
	}
	if !reflect.DeepEqual(h.attempts[at], *a) {
		h.s.c.Tx.SaveAttempt(a)
		h.attempts[at] = *a
	}
}

// Forget lets a tracker roll again, with their sheet as it now is.
func (h *Hunt) Forget(a store.Attempt) {
	a.SetFigures(h.whoMade(a).Sheet)
	a.Retry()
	a.TableDice = false
	h.Keep(&a)
}

// Read has each tracker read the tracks at a spot, and keeps what they learn.
func (h *Hunt) Read(at tracking.Spot) {
	for _, a := range h.Attempts() {
		if t := h.whoMade(a); !t.Apart {
			at.Read(&t.Attempt.Attempt, t.Figures, h.s.c.Dice)
			h.Keep(&t.Attempt)
		}
	}
}

// NoteHolders keeps the trail from going cold for those whose roll has come to hold since they made it.
// Call it before the trail ages.
func (h *Hunt) NoteHolders() {
	for _, a := range h.Attempts() {
		if !a.PickedUp() && h.Tracker(a, h.InSight()).Holds() {
			a.Held = true
			h.Keep(&a)
		}
	}
}
