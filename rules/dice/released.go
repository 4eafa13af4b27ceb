package dice

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Roll is [Series.Roll] for one formula.
func (f Formula) Roll(table *Table) ([]Outcome, error) {
	each, err := Series{f}.Roll(table)
	return slices.Concat(each...), err
}

// An Expression is a sum of terms. A [Formula] can do more.
type Expression []Term

// A Term is Count dice, or with no Die the plain number Count.
type Term struct {
	Minus  bool
	Count  int
	Die    Die
	Keep   int  // how many dice count; 0 for all
	Lowest bool // keep the lowest dice, not the highest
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

var errNoPlainSum = errors.New("write dice and numbers joined by + or -, such as 4d6kh3+1; words go in the note")

// Parse reads a Formula that is a plain sum. Here a d66 has 66 faces.
//
// Deprecated: Use [ParseFormula].
func Parse(text string) (Expression, error) {
	formula, err := ParseFormula(text)
	if err != nil {
		return nil, err
	}
	var expression Expression
	for _, l := range formula.sum {
		term, plain := l.term()
		if !plain || formula.Repeats > 1 || formula.Note != "" {
			return nil, errNoPlainSum
		}
		expression = append(expression, term)
	}
	return expression, nil
}

func (l link) term() (_ Term, plain bool) {
	switch o := l.operand.(type) {
	case constant:
		return Term{Minus: l.minus, Count: int(o)}, true
	case *Pool:
		term := Term{Minus: l.minus, Count: o.count, Die: o.die, Keep: o.choice.count, Lowest: o.choice.lowest}
		return term, o.isPlain() && !o.choice.drops
	}
	return Term{}, false
}

func (t Term) choice() choice { return choice{count: t.Keep, lowest: t.Lowest} }

// String gives the term without its sign.
func (t Term) String() string {
	if t.Die == 0 {
		return strconv.Itoa(t.Count)
	}
	return strconv.Itoa(t.Count) + t.Die.String() + t.choice().String()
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

// Roll rolls the terms from left to right.
func (e Expression) Roll(r Roller) (result Result) {
	for _, term := range e {
		rolled := term.roll(r)
		result.Terms = append(result.Terms, rolled)
		result.Total += int(negateIf(term.Minus, int64(rolled.Sum)))
	}
	return result
}

func (t Term) roll(r Roller) RolledTerm {
	if t.Die == 0 {
		return RolledTerm{Term: t, Sum: t.Count}
	}
	dice, all := make([]Rolled, t.Count), make([]int, t.Count)
	for i := range dice {
		dice[i].Face, all[i] = r.Roll(t.Die), i
	}
	return RolledTerm{Term: t, Dice: dice, Sum: t.choice().apply(dice, all)}
}
