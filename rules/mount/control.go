package mount

import (
	"errors"

	"spoor/rules/bestiary"
	"spoor/rules/dice"
)

// House holds the two numbers that stand in for the source's lost table.
type House struct{ Exotic, Unbroken int }

// DefaultHouse gives all three of the source's worked figures.
func DefaultHouse() House { return House{Exotic: -20, Unbroken: -90} }

// A Factor is something that bears on control.
type Factor int

// The factors, in the order of the working.
const (
	Base Factor = iota
	ByHorse
	ByHitDice
	ByExotic
	ByUnbroken
	ByTemper // the animal's own modifier
	ByMoment // a modifier for this roll
	ByFloor  // what lifts the sum so far to 5
	ByBond
	ByPractice
	ByCap // what holds the total to 100
)

// A Modifier is one line of the working.
type Modifier struct {
	Factor Factor
	Amount int
}

// A Ride is all that bears on control besides the animal.
type Ride struct {
	Partnership
	Level    int
	Modifier int
	House    House
}

// A Chance to control, with working that adds up to it.
type Chance struct {
	Percent int
	Working []Modifier
}

func (c *Chance) add(factor Factor, amount int) {
	if amount != 0 {
		c.Percent += amount
		c.Working = append(c.Working, Modifier{factor, amount})
	}
}

// ThrownFrom is the lowest roll that throws the rider. It may be past 100.
func (c Chance) ThrownFrom() int { return c.Percent + 41 }

// ThrownPercent is the chance to be thrown by one roll.
func (c Chance) ThrownPercent() int { return max(101-c.ThrownFrom(), 0) }

// Chance works out the chance to control the animal.
func (a Animal) Chance(ride Ride) Chance {
	var c Chance
	c.add(Base, 90)
	if a.Riding == bestiary.Horse {
		c.add(ByHorse, 10)
	}
	c.add(ByHitDice, -5*max(a.HitDice.Whole()-ride.Level, 0))
	if a.Riding == bestiary.Exotic {
		c.add(ByExotic, ride.House.Exotic)
	}
	if a.Unbroken {
		c.add(ByUnbroken, ride.House.Unbroken)
	}
	c.add(ByTemper, a.Modifier)
	c.add(ByMoment, ride.Modifier)
	c.add(ByFloor, max(5-c.Percent, 0))
	c.add(ByBond, ride.Bond)
	c.add(ByPractice, ride.Practice)
	c.add(ByCap, min(100-c.Percent, 0))
	return c
}

// An Intent is what the rider asks of the animal.
type Intent int

// The intents.
const (
	Bid Intent = iota // to win control
	Forward
	Order // any command but forward
)

// An Outcome is where a control roll leaves the rider.
type Outcome int

// The outcomes.
const (
	InControl Outcome = iota
	OutOfControl
	Thrown
)

// A Control is one attempt. Roll is 0 if none was needed.
type Control struct {
	Outcome Outcome
	Roll    int
	Chance  Chance
}

// Why an attempt cannot be made.
var (
	ErrMindless     = errors.New("a mindless animal cannot be controlled")
	ErrOutOfControl = errors.New("an animal that is out of control takes no orders")
	ErrMissedClimb  = errors.New("a rider who missed the saddle must climb on first")
)

// MaxPractice is where practice stops counting: by then the chance is at its cap.
const MaxPractice = 100

// NeedsRoll reports whether the animal might not do as it is asked.
func (a Animal) NeedsRoll(intent Intent) bool {
	return a.Obeys != Always && (!a.InControl || intent == Order)
}

// Control makes one attempt. A successful roll breaks the animal, and adds to the
// ride's practice once it is tamed. An animal that had fled is back once it is in control.
func (a *Animal) Control(ride *Ride, intent Intent, r dice.Roller) (Control, error) {
	control := Control{Outcome: InControl, Chance: a.Chance(*ride)}
	switch {
	case a.Obeys == Never:
		return Control{}, ErrMindless
	case a.MissedClimb:
		return Control{}, ErrMissedClimb
	case a.Obeys == Always:
		a.InControl, a.Afoot, a.Fled = true, false, false
		return control, nil
	case !a.InControl && intent != Bid:
		return Control{}, ErrOutOfControl
	case !a.NeedsRoll(intent):
		a.Afoot = false
		return control, nil
	}

	control.Roll = r.Roll(dice.D100)
	a.InControl = control.Roll <= control.Chance.Percent
	switch {
	case a.InControl:
		a.Unbroken, a.Afoot, a.Fled = false, false, false
		if a.Tamed {
			ride.Practice = min(ride.Practice+1, MaxPractice)
		}
	case control.Roll >= control.Chance.ThrownFrom():
		control.Outcome, a.Afoot = Thrown, true
	default:
		control.Outcome = OutOfControl
	}
	return control, nil
}
