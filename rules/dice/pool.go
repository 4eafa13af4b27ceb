package dice

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// d66 is no die of 66 faces, but two d6 read as tens and units.
const d66 Die = 66

// A Pool is some dice of one kind, with what is done to them: 4d6r1kh3.
type Pool struct {
	count    int
	die      Die
	rerolls  []int // faces that are rolled again, once
	explodes bool  // each top face earns another die
	choice   choice
	label    string // such as a type of damage
}

// A choice keeps or drops so many dice from one end of a pool. The zero choice keeps them all.
type choice struct {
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

func (p *Pool) spell(n notation) string { return n.pool(p) }

func (c choice) String() string {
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
	Sum  int // of the dice kept
}

// Rolled is one die of a result.
type Rolled struct {
	Face    int
	Dropped bool // it was not kept, or was rolled again
}

// value rolls as a table would: the whole handful first, and then the rerolls and explosions that it calls for.
func (p *Pool) value(t *throw) (int64, error) {
	rolled := RolledPool{Pool: p}
	var standing []int                // the dice that were not rolled again
	isReroll := make([]bool, p.count) // one for each die, rolled or still due
	for i := 0; i < len(isReroll); i++ {
		if t.left == 0 {
			return 0, errTooManyDice
		}
		t.left--
		face := t.table.rollWhole(p.die)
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

// apply drops some of the dice whose indexes are given, and sums the rest of those. Of equal dice it keeps the first.
func (c choice) apply(dice []Rolled, among []int) (sum int) {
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
