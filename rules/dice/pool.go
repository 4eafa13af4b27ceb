package dice

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A d66 is rolled as two d6, which give the tens and the units.
const d66 Die = 66

// A Pool is a number of identical dice with their modifiers, such as 4d6r1kh3.
type Pool struct {
	count    int
	die      Die
	rerolls  []int // A die that shows one of these faces is rerolled once.
	explodes bool  // If explodes is set, each die that shows its highest face adds another die.
	choice   keepOrDrop
	label    string // label describes the dice, for example with a damage type.
}

// A keepOrDrop says how many of a pool's highest or lowest dice to keep or drop. The zero value keeps them all.
type keepOrDrop struct {
	count         int
	drops, lowest bool
}

func (p *Pool) String() string {
	text := fmt.Sprintf("%d%s", p.count, p.die)
	for _, face := range p.rerolls {
		text += fmt.Sprintf("r%d", face)
	}
	if p.explodes {
		text += "!"
	}
	text += p.choice.String()
	if p.label != "" {
		text += "[" + p.label + "]"
	}
	return text
}

// isPlain reports whether each die is rolled just once.
func (p *Pool) isPlain() bool { return p.rerolls == nil && !p.explodes }

func (p *Pool) format(n notation) string { return n.pool(p) }

func (c keepOrDrop) String() string {
	if c.count == 0 {
		return ""
	}
	action, end := "k", "h"
	if c.drops {
		action = "d"
	}
	if c.lowest {
		end = "l"
	}
	return fmt.Sprintf("%s%s%d", action, end, c.count)
}

func (p *Pool) check() error {
	switch {
	case p.count < 1 || p.count > maxDice:
		return errors.New("a roll takes 1 to 1,000 dice")
	case p.die < 1 || p.die > maxFaces:
		return errors.New("a die has 1 to 10,000 faces")
	case p.explodes && p.die == 1:
		return errors.New("a d1 would explode for ever")
	}
	for _, face := range p.rerolls {
		if !p.die.Has(face) || p.die == d66 && !isD66(face) {
			return fmt.Errorf("a %s has no such face to reroll", p.die)
		}
	}
	return nil
}

func isD66(face int) bool { return D6.Has(face/10) && D6.Has(face%10) }

// A RolledPool holds every die of a Pool, in the order rolled.
type RolledPool struct {
	Pool *Pool
	Dice []Rolled
	Sum  int // Sum is the total of the dice that were kept.
}

// Rolled is one die of a result.
type Rolled struct {
	Face    int
	Dropped bool // Dropped is true if the die was not kept, or was rerolled.
}

// value rolls the pool and returns its sum. It rolls all the dice first and then any rerolls and explosions, which is
// the order that players use at a real table.
func (p *Pool) value(t *rollState) (int64, error) {
	rolled := RolledPool{Pool: p}
	var standing []int                // These are the indexes of the dice that were not rerolled.
	isReroll := make([]bool, p.count) // This grows by one for each reroll or explosion.
	for i := 0; i < len(isReroll); i++ {
		if t.diceLeft == 0 {
			return 0, errTooManyDice
		}
		t.diceLeft--
		face := t.table.rollWithD66(p.die)
		again := !isReroll[i] && slices.Contains(p.rerolls, face)
		rolled.Dice = append(rolled.Dice, Rolled{Face: face, Dropped: again})
		if !again {
			standing = append(standing, i)
		}
		if again || p.explodes && face == int(p.die) {
			isReroll = append(isReroll, again)
		}
	}
	rolled.Sum = p.choice.apply(rolled.Dice, standing)
	t.pools = append(t.pools, rolled)
	return int64(rolled.Sum), nil
}

// apply marks the dropped dice and returns the sum of the kept ones. It considers only the indexes in among. In a tie,
// the earlier die is kept.
func (c keepOrDrop) apply(dice []Rolled, among []int) (sum int) {
	keep, keepsLow := cmp.Or(c.count, len(among)), c.lowest
	if c.drops {
		keep, keepsLow = len(among)-c.count, !c.lowest
	}
	slices.SortStableFunc(among, func(a, b int) int {
		if keepsLow {
			return cmp.Compare(dice[a].Face, dice[b].Face)
		}
		return cmp.Compare(dice[b].Face, dice[a].Face)
	})
	for rank, i := range among {
		if rank < keep {
			sum += dice[i].Face
		} else {
			dice[i].Dropped = true
		}
	}
	return sum
}
