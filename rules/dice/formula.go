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
	sum     chain
}

// The tree of a formula.
type (
	// A chain is a sum or a product, and is worked from left to right.
	chain []link
	link  struct {
		operator operator // the first of a chain adds
		minus    bool     // the operand is negated
		operand
	}
	// An operand is a constant, a *Pool, a product's chain, or a sum in brackets.
	operand interface {
		value(*throw) (int64, error)
		spell(notation) string
	}
	constant int
	brackets struct{ chain }
)

type operator int

const (
	adds operator = iota
	multiplies
	divides
)

// An Outcome is one roll of a Formula.
type Outcome struct {
	Pools []RolledPool // from left to right
	Total int
	sum   chain
}

// IsOnePool reports whether the total is just the sum of one pool, with no arithmetic.
func (o Outcome) IsOnePool() bool { return o.Working(func(RolledPool) string { return "" }) == "" }

// A throw is a Series while it is being rolled.
type throw struct {
	table *Table
	left  int // of the dice that it may roll
	pools []RolledPool
}

func (c chain) value(t *throw) (total int64, _ error) {
	for _, l := range c {
		n, err := l.value(t)
		n = negateIf(l.minus, n)
		switch {
		case err != nil:
			return 0, err
		case l.operator == adds:
			total += n
		case l.operator == multiplies:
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

func (c chain) spell(n notation) string {
	var text strings.Builder
	for i, l := range c {
		var sign string
		if l.minus {
			sign = n.negative
		}
		switch {
		case i == 0:
		case l.operator == multiplies:
			sign = n.times + sign
		case l.operator == divides:
			sign = n.over + sign
		case l.minus:
			sign = n.minus
		default:
			sign = n.plus
		}
		text.WriteString(sign + l.spell(n))
	}
	return text.String()
}

func (c constant) spell(notation) string   { return strconv.Itoa(int(c)) }
func (b brackets) spell(n notation) string { return "(" + b.chain.spell(n) + ")" }
