package hunt

import (
	"fmt"

	"spoor/rules/clock"
	"spoor/rules/tracking"
	"spoor/rules/units"
)

// A Distance is a length, in units of 1/108,000 of a mile. The unit is small enough that a minute's travel at any usual
// speed is a whole number.
type Distance int

// Mile is one mile. Distances are stored, so it must not change.
const Mile Distance = 108_000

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

// LandSpeed converts a movement rate in inches to a Speed on open ground.
func LandSpeed(e *tracking.Edition, move int) Speed {
	return dailySpeed(e.Travel.OnLand(move), e.Travel.March)
}

// dailySpeed returns the speed that covers some miles in a day's travel of the given length. It rounds up,
// because a day's travel that fell a few feet short of a place would put off the arrival until the next day.
func dailySpeed(miles tracking.Fraction, day clock.Minutes) Speed {
	divisor := Speed(miles.Whole) * Speed(day)
	return (Speed(Mile)*Speed(miles.Parts) + divisor - 1) / divisor
}

// bestSpeed returns the speed of a creature that walks or flies, whichever is faster over a ground. Pass 0 for fly if
// the creature cannot fly.
func bestSpeed(e *tracking.Edition, move, fly int, ground tracking.Ground) (_ Speed, flying bool) {
	onLand := LandSpeed(e, move).Times(ground.SpeedFactor())
	inAir := dailySpeed(e.Travel.Flying(fly), e.Travel.March)
	return max(onLand, inAir), inAir > onLand
}

// Times returns a fraction of the speed, rounded down.
func (s Speed) Times(f tracking.Fraction) Speed { return s * Speed(f.Parts) / Speed(f.Whole) }

// In returns the distance that is covered in some time.
func (s Speed) In(minutes clock.Minutes) Distance { return Distance(s) * Distance(minutes) }

// minutesFor returns how long a distance takes, rounded up.
func (s Speed) minutesFor(d Distance) clock.Minutes {
	return clock.Minutes((d + Distance(s) - 1) / Distance(s))
}

// A stride is a period of movement at a constant speed. A speed of 0 is a halt.
type stride struct {
	speed   Speed
	minutes clock.Minutes
}

func (s stride) distance() Distance { return s.speed.In(s.minutes) }

// upTo shortens a stride so that it does not go past a distance. If less than a minute's travel is left,
// it returns one slower minute that covers exactly that.
func (s stride) upTo(d Distance) stride {
	if d < Distance(s.speed) {
		return stride{Speed(d), 1}
	}
	return stride{s.speed, min(s.minutes, clock.Minutes(d/Distance(s.speed)))}
}
