package dice

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An Expression is a sum of terms.
type Expression []Term

// A Term is Count dice, or with no Die the plain number Count.
type Term struct {
	Minus  bool
	Count  int
	Die    Die
	Keep   int  // how many dice count; 0 for all
	Lowest bool // keep the lowest dice, not the highest
}

// String gives the term without its sign.
func (t Term) String() string {
	switch {
	case t.Die == 0:
		return strconv.Itoa(t.Count)
	case t.Keep == 0:
		return fmt.Sprintf("%d%s", t.Count, t.Die)
	case t.Lowest:
		return fmt.Sprintf("%d%skl%d", t.Count, t.Die, t.Keep)
	}
	return fmt.Sprintf("%d%skh%d", t.Count, t.Die, t.Keep)
}

func (e Expression) String() string {
	var text strings.Builder
	for i, term := range e {
		if term.Minus {
			text.WriteByte('-')
		} else if i > 0 {
			text.WriteByte('+')
		}
		text.WriteString(term.String())
	}
	return text.String()
}

// A Result is a rolled Expression.
type Result struct {
	Terms []RolledTerm
	Total int
}

// A RolledTerm holds every die of its term, in the order rolled.
type RolledTerm struct {
	Term
	Dice []Rolled
	Sum  int // of the dice kept, without the term's sign
}

// Rolled is one die of a result.
type Rolled struct {
	Face    int
	Dropped bool
}

// Roll rolls the terms from left to right.
func (e Expression) Roll(r Roller) Result {
	var result Result
	for _, term := range e {
		rolled := term.roll(r)
		result.Terms = append(result.Terms, rolled)
		if term.Minus {
			result.Total -= rolled.Sum
		} else {
			result.Total += rolled.Sum
		}
	}
	return result
}

func (t Term) roll(r Roller) RolledTerm {
	if t.Die == 0 {
		return RolledTerm{Term: t, Sum: t.Count}
	}
	rolled := RolledTerm{Term: t, Dice: make([]Rolled, t.Count)}
	bestFirst := make([]*Rolled, t.Count)
	for i := range rolled.Dice {
		rolled.Dice[i].Face = r.Roll(t.Die)
		bestFirst[i] = &rolled.Dice[i]
	}
	slices.SortStableFunc(bestFirst, func(a, b *Rolled) int {
		if t.Lowest {
			return cmp.Compare(a.Face, b.Face)
		}
		return cmp.Compare(b.Face, a.Face)
	})
	for rank, die := range bestFirst {
		if die.Dropped = t.Keep > 0 && rank >= t.Keep; !die.Dropped {
			rolled.Sum += die.Face
		}
	}
	return rolled
}
