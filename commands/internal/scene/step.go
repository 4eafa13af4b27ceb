package scene

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/party"
)

// A Step is a step of the clock that has been taken and stored.
type Step struct {
	hunt.Step
	Began clock.Time
	Stop  hunt.Stop // on the trail that was given, if any

	caught, gaveUp []*Hunt
	on             *Hunt
}

// Step runs the clock by a move of the party, with time passing on every running trail, whoever asked for it.
// A trail that is given runs from now on.
func (s *Scene) Step(on *Hunt, move func(*party.Journey) (hunt.Step, error)) (done Step, err error) {
	c := s.c
	running, err := s.runningWith(on)
	if err := cmp.Or(err, s.RefuseIfHalted()); err != nil {
		return done, err
	}
	journey := s.Journey()
	for _, h := range running {
		if journey.Hunts = append(journey.Hunts, &h.Hunt.Hunt); h.Here == c.Place.Here() && !h.Progress().Hunted {
			h.NoteHolders()
		}
	}
	done.Began, done.on = c.Campaign.Clock.Now, on
	if done.Step, err = move(journey); err != nil {
		return done, s.refuse(err, on)
	}
	c.Campaign.Clock, c.Campaign.Party = journey.Clock, journey.Party
	c.Tx.SaveCampaign(&c.Campaign)
	for i, h := range running {
		s.keep(h, done.Stops[i], &done)
	}
	s.endFights(done.Length)
	return done, nil
}

func (s *Scene) keep(h *Hunt, stop hunt.Stop, done *Step) {
	if h == done.on {
		done.Stop = stop
	}
	switch {
	case stop.Ending == hunt.CaughtUp && h.Progress().Hunted:
		done.caught = append(done.caught, h)
	case h.GaveUpUnheard() && s.c.IsDM():
		done.gaveUp = append(done.gaveUp, h)
		h.Settle()
	}
	s.c.Tx.SaveHunt(&h.Hunt)
	s.c.Tx.AddStop(h.ID, stop)
}

func (s *Scene) endFights(passed clock.Minutes) {
	if !s.muster().inFight || passed == 0 {
		return
	}
	for _, m := range s.c.Tx.MountsInFight(s.c.Campaign.ID) {
		m.Pass(passed)
		s.c.Tx.SaveMount(&m)
	}
}

// runningWith lists the running hunts, with one more unless it is nil, or refuses if they are too many.
func (s *Scene) runningWith(h *Hunt) ([]*Hunt, error) {
	running := s.running()
	if h != nil && !slices.Contains(running, h) {
		running = append(slices.Clip(running), h)
	}
	trails := slices.DeleteFunc(slices.Clone(running), func(h *Hunt) bool { return h.Progress().OfParty })
	if len(trails) <= values.RunningInCampaign {
		return running, nil
	}
	oldest := slices.MinFunc(trails, func(a, b *Hunt) int { return cmp.Compare(a.ID, b.ID) })
	return nil, engine.Refuse("Too many trails are running",
		card.F("Time passes on at most %d trails in a campaign: those that are posted, rolled on or hunted.",
			values.RunningInCampaign),
		"A DM makes room with `/trail clear`, in the channel or thread of each old one.",
		card.If(s.c.IsDM(), card.F("Start with **%s**, in <#%s>.", oldest.Name, oldest.Here)))
}

// RoomToRun refuses to start time on one more trail, if the campaign has as many as it may.
func (h *Hunt) RoomToRun() (err error) {
	if !h.runs() {
		_, err = h.s.runningWith(h)
	}
	return err
}
