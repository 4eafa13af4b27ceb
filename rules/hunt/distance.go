package hunt

import (
	"fmt"

	"spoor/rules/clock"
	"spoor/rules/tracking"
	"spoor/rules/units"
)

// A Distance is counted in parts of a mile so small that a minute's travel is a whole number of them at any speed.
type Distance int

// Mile is the Distance that a move of 6″ covers in an hour, halts included. That pace is a house number.
const Mile Distance = 6 * 60 * perInchAndMinute

const perInchAndMinute = 300

// ParseDistance reads a distance as people type it.
func ParseDistance(text string) (Distance, error) {
	thousandths, err := units.ParseMiles(text)
	return Distance(thousandths) * (Mile / 1000), err
}

// tenths rounds to the tenth of a mile that cards show.
func (d Distance) tenths() int { return int((d + Mile/20) / (Mile / 10)) }

// String returns the miles to one decimal.
func (d Distance) String() string { return fmt.Sprintf("%d.%d", d.tenths()/10, d.tenths()%10) }

// A Speed is the Distance that is covered in a minute.
type Speed int

func speedOf(move int) Speed { return Speed(move * perInchAndMinute) }

// Times returns a fraction of the speed, rounded down.
func (s Speed) Times(f tracking.Fraction) Speed { return s * Speed(f.Parts) / Speed(f.Whole) }

// Inches returns the speed as a move.
func (s Speed) Inches() float64 { return float64(s) / perInchAndMinute }

// minutesFor returns how long a distance takes, rounded up.
func (s Speed) minutesFor(d Distance) clock.Minutes {
	return clock.Minutes((d + Distance(s) - 1) / Distance(s))
}

// A stride is some minutes at one speed, which is 0 for a halt.
type stride struct {
	speed   Speed
	minutes clock.Minutes
}

func (s stride) distance() Distance { return Distance(s.speed) * Distance(s.minutes) }

// upTo shortens a stride so that it does not go past a distance. If less than a minute's travel is left,
// it returns one slower minute that covers exactly that.
func (s stride) upTo(d Distance) stride {
	if d < Distance(s.speed) {
		return stride{Speed(d), 1}
	}
	return stride{s.speed, min(s.minutes, clock.Minutes(d/Distance(s.speed)))}
}
