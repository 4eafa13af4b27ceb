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
	// Push is how long the party goes on at a time, past the day's march or the light.
	Push = 2 * clock.Hour
	// fullRest is what a party needs once the d100 of a forced march has exhausted it.
	fullRest = clock.Day
	// firstSave is the DC of the saving throw after one hour of a forced march. Each further hour adds 1.
	firstSave = 11
)

// A March is the travel since the party last rested. The zero March is that of a rested party.
type March struct {
	Marched clock.Minutes
	Halted  clock.Minutes    // in a row, since it last travelled
	Roll    secret.Kept[int] // the forced march's d100; 0 until it is rolled
}

// IsValid reports whether play in any edition could have produced this march.
func (m March) IsValid() bool {
	return slices.ContainsFunc(tracking.Editions(), func(e *tracking.Edition) bool { return m.fittedTo(e.Travel) == m })
}

// fittedTo returns the nearest march that an edition's rules could have produced, since it may have been made
// under another's. Hours that the other edition allowed for nothing do not become a forced march.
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

// fatigueOn returns the fatigue that limits the party on a trail, or with nil off any. Passengers in a boat have none.
func (g *Game) fatigueOn(on *pursuit) Fatigue {
	if g.isAfloat(on) {
		return Fatigue{new(March), tracking.Travel{March: clock.Day}}
	}
	return g.fatigue()
}

// stamina returns how much longer the party can travel. Until the d100 is rolled, that is as far as the best roll
// would take it. With saving throws, nobody marches for more than a day.
func (f Fatigue) stamina() clock.Minutes {
	if f.rules.Saves {
		return clock.Day - f.march.Marched
	}
	roll := clock.Minutes(cmp.Or(*secret.Inside(&f.march.Roll), 100))
	return f.left() + (roll*f.rules.March+99)/100
}

// left returns what is left of the day's march. It is negative in a forced march.
func (f Fatigue) left() clock.Minutes { return f.rules.March - f.march.Marched }

// isOver reports whether the day's march is done, so that going further is a forced march.
func (f Fatigue) isOver() bool { return f.left() <= 0 }

// Exhausted reports whether the party can go no further. The d100, which is 0 if there was none, is then no secret.
func (f Fatigue) Exhausted() (roll int, is bool) {
	if f.stamina() > 0 {
		return 0, false
	}
	return *secret.Inside(&f.march.Roll), true
}

// Risk returns the percent chance that the d100 exhausts the party in one more Push, now that it has lasted so far.
func (f Fatigue) Risk() int {
	if f.rules.Saves {
		return 0
	}
	percentAdded := func(more clock.Minutes) int { return int(min(max(100*(more-f.left())/f.rules.March, 0), 100)) }
	return 100 * (percentAdded(Push) - percentAdded(0)) / max(100-percentAdded(0), 1)
}

// SavesIn returns the DC of each Constitution save that so much more marching calls for. There is one at the end of
// each hour past the day's march.
func (f Fatigue) SavesIn(more clock.Minutes) (dcs []int) {
	for hour := clock.Hour; f.rules.Saves && f.left()+hour <= min(more, f.stamina()); hour += clock.Hour {
		if f.left()+hour > 0 {
			dcs = append(dcs, firstSave+int(hour/clock.Hour)-1)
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
		return fullRest - f.march.Halted
	}
	return f.rules.Rest - f.march.Halted
}

// rollIfDue makes the forced march's one roll, if so many more minutes would pass the day's march.
func (f Fatigue) rollIfDue(minutes clock.Minutes, r dice.Roller) (rolled bool) {
	roll := secret.Inside(&f.march.Roll)
	if f.rules.Saves || *roll != 0 || minutes <= f.left() {
		return false
	}
	*roll = r.Roll(dice.D100)
	return true
}

func (f Fatigue) pass(minutes clock.Minutes, marching bool) {
	switch m := f.march; {
	case marching:
		m.Marched, m.Halted = m.Marched+minutes, 0
	case minutes >= f.RestNeeded():
		*m = March{}
	default:
		m.Halted += minutes
	}
}
