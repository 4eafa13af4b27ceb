package mount

import (
	"errors"

	"spoor/rules/bestiary"
	"spoor/rules/dice"
)

// HouseRules holds the control modifiers for exotic and unbroken animals. They are house rules, because the table in
// the source article has been lost.
type HouseRules struct{ Exotic, Unbroken int }

// DefaultHouseRules returns modifiers that reproduce all three worked examples in the source article.
func DefaultHouseRules() HouseRules { return HouseRules{Exotic: -20, Unbroken: -90} }

// A Factor is something that raises or lowers the chance to control an animal.
type Factor int

// These are the factors, in the order in which they are applied.
const (
	Base Factor = iota
	ByHorse
	ByHitDice
	ByExotic
	ByUnbroken
	ByTemper // ByTemper is the animal's own modifier.
	ByMoment // ByMoment is a modifier for this roll only.
	ByFloor  // ByFloor raises the subtotal to the minimum of 5.
	ByBond
	ByPractice
	ByCap // ByCap lowers the total to the maximum of 100.
)

// A Modifier is the amount that one factor adds to the chance.
type Modifier struct {
	Factor Factor
	Amount int
}

// A Ride has the inputs to a control roll other than the animal itself.
type Ride struct {
	Partnership
	Level    int
	Modifier int
	House    HouseRules
}

// A Chance is the percent chance to control an animal. The modifiers in Working add up to Percent.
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

// These are the things that a rider can attempt.
const (
	GainControl Intent = iota
	Forward
	Order // Order is any command other than to go forward.
)

// An Outcome says whether the rider kept control, lost it or was thrown.
type Outcome int

// These are the outcomes of a control roll.
const (
	InControl Outcome = iota
	OutOfControl
	Thrown
)

// A ControlResult is the result of one attempt to control an animal. Roll is 0 if no roll was needed.
type ControlResult struct {
	Outcome Outcome
	Roll    int
	Chance  Chance
}

// These errors say why a rider cannot attempt to control an animal.
var (
	ErrMindless     = errors.New("a mindless animal cannot be controlled")
	ErrOutOfControl = errors.New("an animal that is out of control takes no orders")
	ErrMissedClimb  = errors.New("a rider who missed the saddle must climb on first")
)

// MaxPractice is the highest practice bonus. With that much, the chance of control is always 100%.
const MaxPractice = 100

// NeedsRoll reports whether the animal might not do as it is asked.
func (a Animal) NeedsRoll(intent Intent) bool {
	return a.Obeys != Always && (!a.InControl || intent == Order)
}

// Control makes one attempt to control the animal. A successful roll breaks it in, and adds to the rider's practice if
// it is tamed. An animal that had fled returns once it is under control.
func (a *Animal) Control(ride *Ride, intent Intent, r dice.Roller) (ControlResult, error) {
	control := ControlResult{Outcome: InControl, Chance: a.Chance(*ride)}
	switch {
	case a.Obeys == Never:
		return ControlResult{}, ErrMindless
	case a.MissedClimb:
		return ControlResult{}, ErrMissedClimb
	case a.Obeys == Always:
		a.InControl, a.Afoot, a.Fled = true, false, false
		return control, nil
	case !a.InControl && intent != GainControl:
		return ControlResult{}, ErrOutOfControl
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
