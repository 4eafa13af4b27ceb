package hunts

import (
	"maps"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/rules/tracking"
	"spoor/store"
)

// Pass lets time pass on every running trail of the campaign. If a hunter stops the clock, it gives the DM's aside.
func Pass(c *engine.Call, length clock.Minutes) (aside *card.Card) {
	running := Running(c)
	_, aside = step(c, running, func(w *hunt.World, all []*hunt.Hunt) []hunt.Stop { return hunt.Pass(w, all, length) })
	return aside
}

// Follow is Pass with the party following one trail, which it brings up to date.
func Follow(c *engine.Call, trail *Trail, party hunt.Party) (_ hunt.Stop, aside *card.Card) {
	running := append([]store.Hunt{trail.Hunt}, runningBut(c, trail.ID)...)
	stops, aside := step(c, running, func(w *hunt.World, all []*hunt.Hunt) []hunt.Stop {
		return hunt.Follow(w, all, party)
	})
	trail.Hunt = running[0]
	return stops[0], aside
}

// Running lists the campaign's trails on which time passes. It leaves no mark, since of
// these trails only a hunter's catch is told, and that in an aside or by the DM's choice.
func Running(c *engine.Call) []store.Hunt { return runningBut(c, 0) }

func runningBut(c *engine.Call, but store.TrailID) (running []store.Hunt) {
	c.Unmarked(func() { running = c.Tx.RunningHunts(c.Campaign.ID, but).Open(c) })
	return running
}

func step(
	c *engine.Call, running []store.Hunt, play func(*hunt.World, []*hunt.Hunt) []hunt.Stop,
) (stops []hunt.Stop, aside *card.Card) {
	world, all := World(c), make([]*hunt.Hunt, len(running))
	for i := range running {
		all[i] = &running[i].Hunt
	}
	stops = play(&world, all)
	c.Campaign.Clock = world.Clock
	c.Tx.SaveCampaign(&c.Campaign)

	var caught []store.Hunt
	for i := range running {
		c.Tx.SaveHunt(&running[i])
		c.Tx.AddStop(running[i].ID, stops[i])
		if stops[i].Ending == hunt.CaughtUp && running[i].Progress().Hunted {
			caught = append(caught, running[i])
		}
	}
	if caught != nil {
		aside = c.Aside(func() card.Card { return caughtCard(c, caught) })
	}
	return stops, aside
}

func caughtCard(c *engine.Call, caught []store.Hunt) card.Card {
	const most = 10
	shown := card.New(card.Bad, "", "Caught up", SkyLine(c.Campaign.Clock))
	var lines []card.Text
	for i, trail := range caught {
		truth := trail.Truth.Open(c)
		lines = append(lines, card.F("**%s** at **Mile %s** of %s", truth.Hunter.Name, truth.Mile, trail.Name))
		button := engine.Next("Give chase", "trail catch", trail.ID)
		if len(caught) > 1 {
			button.Label += ": " + names.Clip(truth.Hunter.Name, nameInLabel)
		}
		if i < most {
			shown.Offer(button)
		}
	}
	shown.Add(few(lines, most)...)
	shown.Footer = "The table saw only the time. Give chase names the hunter and its quarry."
	return shown
}

// Read has each tracker read the tracks where they stand, and keeps what they learn.
func (t *Trail) Read(c *engine.Call, spot tracking.Spot) {
	for i := range t.Trackers {
		tracker := &t.Trackers[i]
		before := tracker.Attempt
		tracker.Standing = spot.Read(&tracker.Attempt.Attempt, tracker.Figures, c.Dice)
		if Differ(before, tracker.Attempt) {
			c.Tx.SaveAttempt(&tracker.Attempt)
		}
	}
}

// Differ reports whether a roll or a reading has changed an attempt.
func Differ(a, b store.Attempt) bool {
	return a.Roll != b.Roll || a.Reading != b.Reading || a.ReadAt != b.ReadAt || !maps.Equal(a.Learned, b.Learned)
}

// Restand compares each tracker's roll with another spot, and reads nothing.
func (t *Trail) Restand(spot tracking.Spot) {
	for i := range t.Trackers {
		tracker := &t.Trackers[i]
		tracker.Standing = spot.Standing(tracker.Attempt.Attempt, tracker.Figures)
	}
}

// Length checks how long a DM has asked to pass, and rounds it to whole minutes.
func Length(span tracking.Span) (clock.Minutes, error) {
	length := hunt.MinutesOf(span + tracking.Minute/2)
	switch {
	case length > clock.LongestStep:
		return 0, engine.Refuse("That is too long", "At most 30 days pass at a time: type `for:30 days`, and then the rest.",
			"To skip ahead with nothing moving or ageing: `/time set day:90`.")
	case length == 0:
		return 0, engine.Refuse("That is too short", "Time passes in whole minutes: `for:10 min`.")
	}
	return length, nil
}

// ForgetRoll lets a tracker roll again.
func ForgetRoll(c *engine.Call, attempt store.Attempt) {
	attempt.Retry()
	attempt.TableDice = false
	c.Tx.SaveAttempt(&attempt)
}

// ChangeEdition forgets every roll on the campaign's trails, since a roll belongs to its edition.
// Hunters roll again at once. The aside names any that lack the figure for it.
func ChangeEdition(c *engine.Call) (aside *card.Card) {
	var stalled []store.Hunt
	for _, trail := range Running(c) {
		rolled, able := trail.ChangeEdition(c.Edition(), c.FairDice())
		if rolled {
			c.Tx.SaveHunt(&trail)
		}
		if rolled && !able {
			stalled = append(stalled, trail)
		}
		for _, attempt := range c.Tx.Attempts(trail.ID) {
			ForgetRoll(c, attempt)
		}
	}
	if stalled == nil {
		return nil
	}
	return c.Aside(func() card.Card {
		var lines []card.Text
		for _, trail := range stalled {
			lines = append(lines, card.F("**%s**, on %s", trail.Truth.Open(c).Hunter.Name, trail.Name))
		}
		shown := card.New(card.Mixed, "", "A hunter lacks a figure", few(lines, 10)...)
		shown.Add(card.F("Send each again with `/trail hunter` and its `%s`.", c.Edition().Needs))
		return shown
	})
}
