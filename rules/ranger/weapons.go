package ranger

import "slices"

// A Breach is a broken rule.
type Breach int

// The breaches.
const (
	TooManySlots Breach = iota
	NoMissileInFirstThree
	BothMissilesTooSoon
	FirstFourNotOneOfEach
	SpecialtyOfNoKind
	LearnedTwice
)

// A Verdict on a ranger's weapons. They are legal if there are no Breaches.
type Verdict struct {
	Weapons      []Weapon
	Slots, Used  int
	Breaches     []Breach
	Next         []Kind // the kinds that the next weapon may be; none if the choice is free
	NextAtLevel  int    // when a slot is next free
	AddedSpecial bool   // the specialty was not listed, and was counted as learned first
}

// Judge checks weapons, in the order learned, against a ranger's level. The specialty may be empty.
func Judge(learned []string, specialty string, level int) Verdict {
	v := Verdict{Slots: 3 + (level-1)/3}
	for _, name := range learned {
		v.Weapons = append(v.Weapons, classify(name))
	}
	if specialty != "" {
		v.specialise(specialty)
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
	v.breach(TooManySlots, v.Used > v.Slots)
	v.breach(NoMissileInFirstThree, v.Used >= 3 && !missileEarly)
	v.breach(BothMissilesTooSoon, bothMissiles(firstFour) || level < 7 && bothMissiles(v.Weapons))
	v.breach(FirstFourNotOneOfEach, len(missing)+len(firstFour) > 4)
	v.breach(LearnedTwice, len(seen) < len(v.Weapons))

	v.Next, v.NextAtLevel = missing, max(level, 3*(v.Used-2)+1)
	if v.Used == 2 && !missileEarly {
		v.Next = []Kind{Missile}
	}
	return v
}

func (v *Verdict) specialise(specialty string) {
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
	v.breach(SpecialtyOfNoKind, weapon.Kind == NoKind)
}

func (v *Verdict) breach(rule Breach, broken bool) {
	if broken {
		v.Breaches = append(v.Breaches, rule)
	}
}

func missingKinds(weapons []Weapon) []Kind {
	return slices.DeleteFunc([]Kind{Missile, Knife, SpearOrAxe, Sword}, func(kind Kind) bool {
		return slices.ContainsFunc(weapons, func(w Weapon) bool { return w.Kind == kind })
	})
}

func bothMissiles(weapons []Weapon) bool {
	return slices.ContainsFunc(weapons, func(w Weapon) bool { return w.bow }) &&
		slices.ContainsFunc(weapons, func(w Weapon) bool { return w.Kind == Missile && !w.bow })
}
