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
	"spoor/rules/tracking"
)

// A Step is a step of the clock that has been taken and stored.
type Step struct {
	hunt.Step
	Began clock.Time
	Stop  hunt.Stop // on the trail that was given, if any

	caught, gaveUp []*Hunt
}

// Step runs the clock by a move of the party, with time passing on every running trail, whoever asked for it.
// A trail that is given runs from now on.
func (s *Scene) Step(on *Hunt, move func(*party.Journey) (hunt.Step, error)) (done Step, err error) {
	c := s.c
	running, err := s.runningWith(on)
	if err != nil {
		return done, err
	}
	if err := s.RefuseIfHalted(); err != nil {
		return done, err
	}
	journey := s.Journey()
	for _, h := range running {
		if journey.Hunts = append(journey.Hunts, &h.Hunt.Hunt); h.Here == c.Place.Here() && !h.Progress().Hunted {
			h.NoteHolders()
		}
	}
	done.Began = c.Campaign.Clock.Now
	if done.Step, err = move(journey); err != nil {
		return done, err
	}
	c.Campaign.Clock, c.Campaign.Party = journey.Clock, journey.Party
	c.Tx.SaveCampaign(&c.Campaign)
	for i, h := range running {
		s.keep(h, done.Stops[i], &done)
		if h == on {
			done.Stop = done.Stops[i]
		}
	}
	s.endFights(done.Length)
	return done, nil
}

func (s *Scene) keep(h *Hunt, stop hunt.Stop, done *Step) {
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

// Length reads how long the user has asked to pass, in whole minutes. It is 0 if the option was not given.
// The card must show the note.
func Length(c *engine.Call, option engine.Option[tracking.Duration]) (_ clock.Minutes, note card.Text, _ error) {
	lapse, note := engine.Lapse(c, option)
	length := hunt.MinutesOf(lapse.Span + tracking.Minute/2)
	switch {
	case length > clock.LongestStep:
		return 0, "", engine.Refuse("That is too long",
			"At most 30 days pass at a time: type `for:30 days`, and then the rest.",
			"To skip ahead with nothing moving or ageing: `/time set day:90`.")
	case length == 0 && c.Given(option):
		return 0, "", engine.Refuse("That is too short", note, "Time passes in whole minutes: `for:10 min`.")
	}
	return length, note, nil
}

// ChangeEdition forgets every roll on the campaign's trails, since a roll belongs to its edition.
// Hunters roll again at once. The aside names any that lack the figure for it.
func (s *Scene) ChangeEdition() (aside *card.Card) {
	c := s.c
	var unfit []*Hunt
	for _, h := range s.running() {
		rolled, able := h.ChangeEdition(c.Edition(), c.FairDice())
		if rolled {
			c.Tx.SaveHunt(&h.Hunt)
		}
		if rolled && !able {
			unfit = append(unfit, h)
		}
		for _, a := range h.Attempts() {
			a.Retry()
			a.TableDice = false
			c.Tx.SaveAttempt(&a)
		}
	}
	if unfit == nil {
		return nil
	}
	return c.Aside(func() card.Card {
		shown := card.New(card.Mixed, "", "A hunter lacks a figure", s.hunterLines(unfit, "cannot follow")...)
		shown.Add(card.F("Send each again with its `%s`.", c.Edition().Needs))
		return shown
	})
}
