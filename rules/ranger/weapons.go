package ranger

import "slices"

// A Breach identifies a proficiency rule that a ranger's weapons break.
type Breach int

// These are the ways to break the proficiency rules.
const (
	TooManySlots Breach = iota
	NoMissileInFirstThree
	BothMissilesTooSoon
	FirstFourNotOneOfEach
	SpecialtyOfNoKind
	LearnedTwice
)

// A Verdict is the result of checking a ranger's weapons. They are legal if there are no Breaches.
type Verdict struct {
	Weapons     []Weapon
	Slots, Used int
	Breaches    []Breach
	Next        []Kind // Next has the kinds allowed for the next weapon. It is empty if any is allowed.
	NextAtLevel int    // NextAtLevel is the level at which the ranger next has a free slot.
	// AddedSpecial is true if the specialty was missing from the list, and so was counted as the first weapon.
	AddedSpecial bool
}

// Judge checks weapons, in the order learned, against a ranger's level. The specialty may be empty.
func Judge(learned []string, specialty string, level int) Verdict {
	v := Verdict{Slots: 3 + (level-1)/3}
	for _, name := range learned {
		v.Weapons = append(v.Weapons, classify(name))
	}
	if specialty != "" {
		v.applySpecialty(specialty)
	}

	seen := map[string]bool{}
	missileEarly := false
	for _, weapon := range v.Weapons {
		missileEarly = missileEarly || v.Used < 3 && weapon.Kind == Missile
		v.Used += weapon.Slots
		seen[weapon.key] = true
	}
	firstFour := v.Weapons[:min(4, len(v.Weapons))]
	missing := missingKinds(firstFour)
	v.addBreachIf(TooManySlots, v.Used > v.Slots)
	v.addBreachIf(NoMissileInFirstThree, v.Used >= 3 && !missileEarly)
	v.addBreachIf(BothMissilesTooSoon, hasBowAndCrossbow(firstFour) || level < 7 && hasBowAndCrossbow(v.Weapons))
	v.addBreachIf(FirstFourNotOneOfEach, len(missing)+len(firstFour) > 4)
	v.addBreachIf(LearnedTwice, len(seen) < len(v.Weapons))

	v.Next, v.NextAtLevel = missing, max(level, 3*(v.Used-2)+1)
	if v.Used == 2 && !missileEarly {
		v.Next = []Kind{Missile}
	}
	return v
}

func (v *Verdict) applySpecialty(specialty string) {
	special := classify(specialty)
	at := slices.IndexFunc(v.Weapons, func(w Weapon) bool { return w.key == special.key })
	if at < 0 {
		v.Weapons, v.AddedSpecial, at = slices.Insert(v.Weapons, 0, special), true, 0
	}
	weapon := &v.Weapons[at]
	weapon.Slots = 2
	if weapon.bow {
		weapon.Slots = 3
	}
	v.addBreachIf(SpecialtyOfNoKind, weapon.Kind == NoKind)
}

func (v *Verdict) addBreachIf(rule Breach, broken bool) {
	if broken {
		v.Breaches = append(v.Breaches, rule)
	}
}

func missingKinds(weapons []Weapon) []Kind {
	return slices.DeleteFunc([]Kind{Missile, Knife, SpearOrAxe, Sword}, func(kind Kind) bool {
		return slices.ContainsFunc(weapons, func(w Weapon) bool { return w.Kind == kind })
	})
}

func hasBowAndCrossbow(weapons []Weapon) bool {
	return slices.ContainsFunc(weapons, func(w Weapon) bool { return w.bow }) &&
		slices.ContainsFunc(weapons, func(w Weapon) bool { return w.Kind == Missile && !w.bow })
}
