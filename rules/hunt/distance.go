package hunt

import (
	"fmt"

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

var fullMove = tracking.Share{Parts: 1, Whole: 1}

func perMinute(move int, share tracking.Share) Distance {
	return Distance(move * inchForAMinute * share.Parts / share.Whole)
}
