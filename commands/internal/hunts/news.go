package hunts

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/tracks"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

var endings = map[hunt.Ending]struct {
	title string
	tone  card.Tone
}{
	hunt.CaughtUp:   {"Caught up", card.Good},
	hunt.Nightfall:  {"Nightfall", card.Mixed},
	hunt.Lost:       {"Trail lost", card.Bad},
	hunt.OnTheTrail: {"On the trail", card.Neutral},
}

// Title words why the followers stopped.
func Title(ending hunt.Ending) string { return endings[ending].title }

// SkyLine is the game time and the sky.
func SkyLine(c clock.Clock) card.Text { return card.Facts(card.F("**%s**", c.Now), sky(c)) }

func sky(c clock.Clock) card.Text {
	switch light := hunt.SkyLight(c); {
	case c.Raining() && c.IsDay():
		return "🌧️ rain"
	case c.IsDay():
		return "☀️ clear"
	case light == tracking.PoorLight:
		return "🌙 poor light" + card.If(c.Raining(), ", rain")
	default:
		return "🌙 dark" + card.If(c.Raining(), ", rain")
	}
}

// Whereabouts is the game time, the mile and the sky.
func (t Trail) Whereabouts(c *engine.Call) card.Text {
	progress, now := t.Progress(), c.Campaign.Clock
	return card.Facts(card.F("**%s**", now.Now), card.If(progress.Begun, card.F("**Mile %s**", progress.Mile)),
		cmp.Or(card.If(progress.Indoors, "indoors"), sky(now)))
}

// News is the card that answers a step of following. The trackers read the tracks for it.
func (t *Trail) News(c *engine.Call, stop hunt.Stop, party hunt.Party) card.Card {
	shown := card.New(endings[stop.Ending].tone, t.Name, Title(stop.Ending), t.Whereabouts(c), card.Quote(stop.Note))
	shown.Footer = HouseNote(c)
	spot := t.Spot(World(c))
	if stop.Ending == hunt.CaughtUp {
		t.Restand(spot)
		shown.Add(cmp.Or(card.If(stop.AtLair, "The trail ends at **their lair**."), "The quarry is just ahead."))
		t.Offer(c, &shown)
		return shown
	}
	if party.Guess {
		move := party.Move(t.Progress().PartyMove)
		shown.Add(card.F("On a guess, at full move (%s)", c.Edition().Scale.Format(float64(move))))
	}
	t.Read(c, spot)
	if stop.Ending == hunt.Nightfall && t.Benighted(c) {
		t.Read(c, t.Daylit(World(c)))
		shown.Add(t.Standings(c)...)
		t.Restand(spot)
		shown.Add(tracks.Gist(c, t.Learned()), "Too dark to go on.")
	} else {
		shown.Add(t.Standings(c)...)
		shown.Add(tracks.Gist(c, t.Learned()))
	}
	t.Offer(c, &shown)
	return shown
}

// Card tells how the hunt stands, under a title. It rolls nothing.
func (t Trail) Card(c *engine.Call, title string) card.Card {
	shown := card.New(card.Neutral, t.Name, title, t.Whereabouts(c))
	if t.Progress().Caught {
		shown.Add("The quarry is just ahead.")
	} else {
		shown.Add(t.Standings(c)...)
		shown.Add(card.If(t.Trackers == nil, "Nobody has rolled yet."), tracks.Gist(c, t.Learned()))
	}
	if t.Posted && !t.Rolled() {
		shown.Offer(engine.Next("Track", "track", t.ID))
	}
	t.Offer(c, &shown)
	return shown
}

// Standings says who holds the trail and at what speed, and who does not, with a line for each way of faring.
func (t Trail) Standings(c *engine.Call) (lines []card.Text) {
	left := slices.Clone(t.Trackers)
	slices.SortStableFunc(left, func(a, b tracks.Tracker) int { return int(b.Standing.Outcome - a.Standing.Outcome) })
	for len(left) > 0 {
		first := left[0]
		var alike []card.Text
		left = slices.DeleteFunc(left, func(other tracks.Tracker) bool {
			same := other.Verb(false) == first.Verb(false)
			if same {
				alike = append(alike, card.F("**%s**", other.Name))
			}
			return same
		})
		line := card.F("%s %s", card.Join(", ", few(alike, 4)...), first.Verb(len(alike) > 1))
		lines = append(lines, card.Facts(line, card.If(first.Holds(), t.speed(c))))
	}
	return lines
}

// speed is that of the fastest tracker who holds the trail.
func (t Trail) speed(c *engine.Call) (words card.Text) {
	fastest := 0.0
	for _, tracker := range t.Trackers {
		share, move := tracker.Standing.Share, cmp.Or(t.Progress().PartyMove, tracker.Figures.Move)
		if tracker.Holds() && share.Of(move) > fastest {
			fastest, words = share.Of(move), "speed "+tracks.Speed(c.Edition(), share, move)
		}
	}
	return words
}
