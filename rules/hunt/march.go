package hunt

import (
	"cmp"

	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/secret"
)

// The lengths of a march and its rests. The first two are house numbers.
const (
	daysMarch = 12 * clock.Hour
	shortRest = 6 * clock.Hour
	fullRest  = clock.Day // which the exhausted need
	// Push is how long they go on at a time, past the day's march or the light.
	Push = 2 * clock.Hour
)

// A March is the travel since the party last rested. The zero March is that of a rested party.
type March struct {
	Marched clock.Minutes
	Halted  clock.Minutes    // in a row, since it last travelled
	Roll    secret.Kept[int] // the forced march's d100; 0 until it is rolled
}

// stamina returns how much longer they can travel. Until the roll is made, that is as far as the best roll would
// take them.
func (m March) stamina() clock.Minutes {
	roll := clock.Minutes(cmp.Or(*secret.Inside(&m.Roll), 100))
	return daysMarch + (roll*daysMarch+99)/100 - m.Marched
}

// Exhausted reports whether they can go no further. The roll is then no secret.
func (m March) Exhausted() (roll int, is bool) {
	if m.stamina() > 0 {
		return 0, false
	}
	return *secret.Inside(&m.Roll), true
}

// isOver reports whether the day's march is done, so that going further is a forced march.
func (m March) isOver() bool { return m.Marched >= daysMarch }

// Risk returns the percent chance that one more Push exhausts them: for the whole forced march, and for
// that Push alone, now that they have lasted so far.
func (m March) Risk() (inAll, fromHere int) {
	added := func(marched clock.Minutes) int { return int(min(max(100*(marched-daysMarch)/daysMarch, 0), 100)) }
	survived, inAll := added(m.Marched), added(m.Marched+Push)
	return inAll, 100 * (inAll - survived) / max(100-survived, 1)
}

// RestNeeded returns how much longer the party must halt to be rested.
func (m March) RestNeeded() clock.Minutes {
	switch {
	case m.Marched == 0:
		return 0
	case m.stamina() <= 0:
		return fullRest - m.Halted
	}
	return shortRest - m.Halted
}

// IsValid reports whether play could have produced this march.
func (m March) IsValid() bool {
	rolled := *secret.Inside(&m.Roll) != 0
	return m == March{} || m.stamina() >= 0 && m.RestNeeded() > 0 && rolled == (m.Marched > daysMarch)
}

// rollIfDue makes the forced march's one roll, if so many more minutes would pass the day's march.
func (m *March) rollIfDue(minutes clock.Minutes, r dice.Roller) (rolled bool) {
	roll := secret.Inside(&m.Roll)
	if *roll != 0 || m.Marched+minutes <= daysMarch {
		return false
	}
	*roll = r.Roll(dice.D100)
	return true
}

func (m *March) pass(minutes clock.Minutes, travelling bool) {
	switch {
	case travelling:
		m.Marched, m.Halted = m.Marched+minutes, 0
	case minutes >= m.RestNeeded():
		*m = March{}
	default:
		m.Halted += minutes
	}
}
