package hunt

import (
	"cmp"
	"slices"

	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

const (
	// Push is the length of one extra period of travel, after dark or after the day's march is done.
	Push = 2 * clock.Hour
	// exhaustedRestTime is how long a party must rest after a forced march has exhausted it.
	exhaustedRestTime = clock.Day
	// firstSaveDC is the DC of the saving throw after one hour of a forced march. Each further hour adds 1.
	firstSaveDC = 11
)

// A March is the travel since the party last rested. The zero March is that of a rested party.
type March struct {
	Marched clock.Minutes
	Halted  clock.Minutes    // Halted is how long the party has rested since it last travelled.
	Roll    secret.Kept[int] // Roll is the d100 for a forced march, or 0 until it is rolled.
}

// IsValid reports whether play in any edition could have produced this march.
func (m March) IsValid() bool {
	return slices.ContainsFunc(tracking.Editions(), func(e *tracking.Edition) bool { return m.fittedTo(e.Travel) == m })
}

// fittedTo adjusts a march to be valid under the given rules, since the campaign may have changed edition. Hours that
// were an ordinary march in the old edition do not become a forced march in the new one.
func (m March) fittedTo(rules tracking.Travel) March {
	f, roll := Fatigue{&m, rules}, secret.Inside(&m.Roll)
	if rules.Saves || m.Marched <= rules.March {
		*roll = 0
	}
	if !rules.Saves && *roll == 0 {
		m.Marched = min(m.Marched, rules.March)
	}
	if m.Marched += min(f.stamina(), 0); f.RestNeeded() <= 0 {
		return March{}
	}
	return m
}

// Fatigue tells what the party's march means under an edition's rules.
type Fatigue struct {
	march *March
	rules tracking.Travel
}

func (g *Game) fatigue() Fatigue { return Fatigue{&g.state.Party.March, g.state.Edition.Travel} }

// fatigueOn returns the party's fatigue on a trail, or off any trail if the pursuit is nil. A party in a boat does not
// tire.
func (g *Game) fatigueOn(on *pursuit) Fatigue {
	if g.isAfloat(on) {
		return Fatigue{new(March), tracking.Travel{March: clock.Day}}
	}
	return g.fatigue()
}

// stamina returns how much longer the party can travel. Until the forced march's d100 is rolled, it assumes the best
// roll. With saving throws, nobody marches for more than a day.
func (f Fatigue) stamina() clock.Minutes {
	if f.rules.Saves {
		return clock.Day - f.march.Marched
	}
	roll := clock.Minutes(cmp.Or(*secret.Inside(&f.march.Roll), 100))
	return f.marchLeft() + (roll*f.rules.March+99)/100
}

// marchLeft returns the time left in the day's march. It is negative in a forced march.
func (f Fatigue) marchLeft() clock.Minutes { return f.rules.March - f.march.Marched }

// isMarchDone reports whether the day's march is done, so that going further is a forced march.
func (f Fatigue) isMarchDone() bool { return f.marchLeft() <= 0 }

// Exhausted reports whether the party can go no further. If so, it also reveals the forced march's d100, which is 0 if
// none was rolled.
func (f Fatigue) Exhausted() (roll int, exhausted bool) {
	if f.stamina() > 0 {
		return 0, false
	}
	return *secret.Inside(&f.march.Roll), true
}

// Risk returns the percent chance that one more Push exhausts the party, given that the march so far has not.
func (f Fatigue) Risk() int {
	if f.rules.Saves {
		return 0
	}
	percentAdded := func(more clock.Minutes) int { return int(min(max(100*(more-f.marchLeft())/f.rules.March, 0), 100)) }
	return 100 * (percentAdded(Push) - percentAdded(0)) / max(100-percentAdded(0), 1)
}

// SavesIn returns the DC of each Constitution save that the party must make if it marches for the given extra time.
// There is one at the end of each hour past the day's march.
func (f Fatigue) SavesIn(more clock.Minutes) (dcs []int) {
	for hour := clock.Hour; f.rules.Saves && f.marchLeft()+hour <= min(more, f.stamina()); hour += clock.Hour {
		if f.marchLeft()+hour > 0 {
			dcs = append(dcs, firstSaveDC+int(hour/clock.Hour)-1)
		}
	}
	return dcs
}

// RestNeeded returns how much longer the party must halt to be rested.
func (f Fatigue) RestNeeded() clock.Minutes {
	switch {
	case f.march.Marched == 0:
		return 0
	case f.stamina() <= 0 && !f.rules.Saves:
		return exhaustedRestTime - f.march.Halted
	}
	return f.rules.Rest - f.march.Halted
}

// rollIfDue rolls the forced march's d100 if travelling for the given minutes would exceed the day's march. It rolls
// only once in a march.
func (f Fatigue) rollIfDue(minutes clock.Minutes, r dice.Roller) (rolled bool) {
	roll := secret.Inside(&f.march.Roll)
	if f.rules.Saves || *roll != 0 || minutes <= f.marchLeft() {
		return false
	}
	*roll = r.Roll(dice.D100)
	return true
}

func (f Fatigue) passTime(minutes clock.Minutes, marching bool) {
	switch m := f.march; {
	case marching:
		m.Marched, m.Halted = m.Marched+minutes, 0
	case minutes >= f.RestNeeded():
		*m = March{}
	default:
		m.Halted += minutes
	}
}
