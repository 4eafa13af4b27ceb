package tracking

import (
	"fmt"
	"strings"

	"spoor/rules/names"
	"spoor/rules/units"
)

// shortRound is a round where moves are in feet. Elsewhere it is a minute.
const shortRound Span = 6

// A Duration is a time as typed. If it has rounds, its length depends on the edition: In gives it.
type Duration struct {
	long, short   Lapse // by the length of a round
	rounds, turns bool
}

// ParseDuration reads what ParseSpan does.
func ParseDuration(text string) (Duration, error) {
	d, err := ParseSignedDuration(text)
	if err != nil || d.long.Relative {
		_, err = ParseSpan(text) // which has its own word on a sign
	}
	return d, err
}

// ParseSignedDuration reads what ParseSpan does, after an optional + or -.
func ParseSignedDuration(text string) (Duration, error) {
	text = names.Plain(text)
	d := Duration{rounds: roundWord.MatchString(text), turns: strings.Contains(text, "turn")}
	var err error
	d.long, err = parseLapse(text, Minute)
	if d.short = d.long; err == nil && d.rounds {
		d.short, err = parseLapse(text, shortRound)
	}
	return d, err
}

// In gives the time in an edition of this scale. Unless its meaning is obvious, the note says how it was
// understood, as in "a round is 6 seconds, so that is 1 minute", and the card must show that.
func (d Duration) In(scale units.Scale) (lapse Lapse, note string) {
	lapse, round := d.long, Minute
	if scale == units.Feet {
		lapse, round = d.short, shortRound
	}
	switch {
	case d.rounds:
		note = fmt.Sprintf("a round is %s, so that is %s", round, lapse)
	case d.turns && scale == units.Feet: // where players know a turn as part of a round
		note = fmt.Sprintf("a turn is 10 minutes, so that is %s", lapse)
	}
	return lapse, note
}
