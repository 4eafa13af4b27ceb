package hunt

import (
	"fmt"

	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// A Distance is in parts of a mile so small that a minute's travel is a whole number of them at any speed.
type Distance int

// Mile is the Distance that a move of 6″ covers in an hour, halts included: a house number.
const Mile Distance = 6 * 60 * inchForAMinute

const inchForAMinute = 300

// Thousandths gives the Distance of so many thousandths of a mile.
func Thousandths(n int) Distance { return Distance(n) * (Mile / 1000) }

// Tenths rounds to the tenth of a mile that people see.
func (d Distance) Tenths() int { return int((d + Mile/20) / (Mile / 10)) }

// String gives the miles to one decimal.
func (d Distance) String() string { return fmt.Sprintf("%d.%d", d.Tenths()/10, d.Tenths()%10) }

// A Speed is the Distance that is covered in a minute.
type Speed int

// SpeedOf gives the Speed of a move in inches.
func SpeedOf(move int) Speed { return Speed(move * inchForAMinute) }

// Times is a share of the Speed, rounded down.
func (s Speed) Times(share tracking.Share) Speed { return s * Speed(share.Parts) / Speed(share.Whole) }

// Inches gives the Speed as a move.
func (s Speed) Inches() float64 { return float64(s) / inchForAMinute }

// minutesFor is how long a distance takes, rounded up.
func (s Speed) minutesFor(d Distance) clock.Minutes {
	return clock.Minutes((d + Distance(s) - 1) / Distance(s))
}

// A stride is some minutes at one speed, which is 0 for a halt.
type stride struct {
	speed   Speed
	minutes clock.Minutes
}

func (s stride) distance() Distance { return Distance(s.speed) * Distance(s.minutes) }

// upTo shortens a stride so that it does not pass a distance. The last minute's is what is left of that.
func (s stride) upTo(d Distance) stride {
	if d < Distance(s.speed) {
		return stride{Speed(d), 1}
	}
	return stride{s.speed, min(s.minutes, clock.Minutes(d/Distance(s.speed)))}
}
