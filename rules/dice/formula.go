package dice

import (
	"errors"
	"strconv"
	"strings"
)

// The limits of a Formula.
const (
	maxDice    = 1000 // in all, with repeats, rerolls and explosions
	maxFaces   = 10_000
	maxNumber  = 1_000_000
	maxTotal   = 1_000_000_000 // at every step, so that no product overflows
	maxRepeats = 20
	maxDepth   = 20 // of brackets
)

var (
	errTooManyDice = errors.New("a roll takes at most 1,000 dice, counting repeats, rerolls and explosions")
	errByZero      = errors.New("it divides by zero")
	errTooLarge    = errors.New("a total can be at most 1,000,000,000, above or below zero")
)

// A Formula is dice with arithmetic, to roll once or several times. ParseFormula makes one.
type Formula struct {
	Repeats int    // 1 to 20
	Note    string // the words around the dice, as typed
	sum     sum
}

// The tree of a formula: a sum of products of operands.
type (
	sum     []product
	product struct {
		minus   bool
		factors []factor
	}
	factor struct {
		divides, minus bool // both false for the first of a product
		operand
	}
	// An operand is a constant, a *Pool, or a sum in brackets.
	operand interface {
		value(*throw) (int64, error)
		spell(notation) string
	}
	constant int
	brackets struct{ sum }
)

// An Outcome is one roll of a Formula.
type Outcome struct {
	Pools []RolledPool // from left to right
	Total int
	sum   sum
}

// IsOnePool reports whether the total is just the sum of one pool, with no arithmetic.
func (o Outcome) IsOnePool() bool { return o.Working(func(RolledPool) string { return "" }) == "" }

// Roll gives an Outcome for each repeat. Division rounds down. It fails if the dice run past 1,000, if they make a
// divisor 0, or if a total grows too large.
func (f Formula) Roll(table *Table) ([]Outcome, error) {
	return f.roll(&throw{table: table, left: maxDice})
}

func (f Formula) roll(t *throw) ([]Outcome, error) {
	outcomes := make([]Outcome, f.Repeats)
	for i := range outcomes {
		t.pools = nil
		total, err := f.sum.value(t)
		if err != nil {
			return nil, err
		}
		outcomes[i] = Outcome{Pools: t.pools, Total: int(total), sum: f.sum}
	}
	return outcomes, nil
}

// A throw is a Formula while it is being rolled.
type throw struct {
	table *Table
	left  int // of the dice that it may roll
	pools []RolledPool
}

func (s sum) value(t *throw) (total int64, _ error) {
	for _, p := range s {
		n, err := p.value(t)
		if err != nil {
			return 0, err
		}
		total += negateIf(p.minus, n)
		if max(total, -total) > maxTotal {
			return 0, errTooLarge
		}
	}
	return total, nil
}

func (p product) value(t *throw) (int64, error) {
	total := int64(1)
	for _, f := range p.factors {
		n, err := f.value(t)
		n = negateIf(f.minus, n)
		switch {
		case err != nil:
			return 0, err
		case !f.divides:
			total *= n
		case n == 0:
			return 0, errByZero
		default:
			total = divideDown(total, n)
		}
		if max(total, -total) > maxTotal {
			return 0, errTooLarge
		}
	}
	return total, nil
}

func (c constant) value(*throw) (int64, error) { return int64(c), nil }

func negateIf(minus bool, n int64) int64 {
	if minus {
		return -n
	}
	return n
}

func divideDown(n, by int64) int64 {
	if n%by != 0 && (n < 0) != (by < 0) {
		return n/by - 1
	}
	return n / by
}

// A notation is a way to write a formula.
type notation struct {
	plus, minus, times, over, negative string
	pool                               func(*Pool) string
}

// String gives the formula without its note, in a form that ParseFormula reads back exactly.
func (f Formula) String() string {
	text := f.sum.spell(notation{"+", "-", "*", "/", "-", (*Pool).String})
	if f.Repeats > 1 {
		return strconv.Itoa(f.Repeats) + "x" + text
	}
	return text
}

// Working writes the arithmetic, as in (7 + 1) × 10. What stands for each pool is up to the caller.
func (o Outcome) Working(write func(RolledPool) string) string {
	next := 0
	return o.sum.spell(notation{" + ", " − ", " × ", " ÷ ", "−", func(*Pool) string {
		next++
		return write(o.Pools[next-1])
	}})
}

func (s sum) spell(n notation) string {
	var text strings.Builder
	for i, p := range s {
		switch {
		case i == 0 && p.minus:
			text.WriteString(n.negative)
		case p.minus:
			text.WriteString(n.minus)
		case i > 0:
			text.WriteString(n.plus)
		}
		text.WriteString(p.spell(n))
	}
	return text.String()
}

func (p product) spell(n notation) string {
	var text strings.Builder
	for i, f := range p.factors {
		if f.divides {
			text.WriteString(n.over)
		} else if i > 0 {
			text.WriteString(n.times)
		}
		if f.minus {
			text.WriteString(n.negative)
		}
		text.WriteString(f.spell(n))
	}
	return text.String()
}

func (c constant) spell(notation) string   { return strconv.Itoa(int(c)) }
func (b brackets) spell(n notation) string { return "(" + b.sum.spell(n) + ")" }
