package dice

import (
	"errors"
	"strconv"
	"strings"
)

// The limits of a Formula.
const (
	maxDice         = 1000 // This counts every die, including repeats, rerolls and explosions.
	maxFaces        = 10_000
	maxNumber       = 1_000_000
	maxTotal        = 1_000_000_000 // This is checked after each operation, so that no product overflows.
	maxRepeats      = 20
	maxBracketDepth = 20 // This limits the nesting of brackets.
)

var (
	errTooManyDice  = errors.New("a roll takes at most 1,000 dice, counting repeats, rerolls and explosions")
	errDivideByZero = errors.New("it divides by zero")
	errTooLarge     = errors.New("a total can be at most 1,000,000,000, above or below zero")
)

// A Formula is dice with arithmetic, to roll once or several times. ParseFormula makes one.
type Formula struct {
	Repeats int    // Repeats is how many times to roll the formula, from 1 to 20.
	Note    string // Note has any words that were typed around the dice.
	sum     chain
}

// These types make up the syntax tree of a formula.
type (
	// A chain is a sum or a product. It is evaluated from left to right.
	chain []link
	link  struct {
		operator operator // The first link of a chain always has the operator adds.
		minus    bool     // minus is true if the operand is negated.
		operand
	}
	// An operand is a constant, a *Pool, a product's chain, or a sum in brackets.
	operand interface {
		value(*rollState) (int64, error)
		format(notation) string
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
	Pools []RolledPool // Pools has the dice rolled for each pool, in the formula's order.
	Total int
	sum   chain
}

// IsOnePool reports whether the total is just the sum of one pool, with no arithmetic.
func (o Outcome) IsOnePool() bool { return o.Working(func(RolledPool) string { return "" }) == "" }

// A rollState is the working state of a Series while it is being rolled.
type rollState struct {
	table    *Table
	diceLeft int // diceLeft is how many more dice may be rolled.
	pools    []RolledPool
}

func (c chain) value(t *rollState) (total int64, _ error) {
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
			return 0, errDivideByZero
		default:
			total = divideDown(total, n)
		}
		if max(total, -total) > maxTotal {
			return 0, errTooLarge
		}
	}
	return total, nil
}

func (c constant) value(*rollState) (int64, error) { return int64(c), nil }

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
	text := f.sum.format(notation{"+", "-", "*", "/", "-", (*Pool).String})
	if f.Repeats > 1 {
		return strconv.Itoa(f.Repeats) + "x" + text
	}
	return text
}

// Working returns the roll's arithmetic as text, such as (7 + 1) × 10. It calls write to format each pool of dice.
func (o Outcome) Working(write func(RolledPool) string) string {
	next := 0
	return o.sum.format(notation{" + ", " − ", " × ", " ÷ ", "−", func(*Pool) string {
		next++
		return write(o.Pools[next-1])
	}})
}

func (c chain) format(n notation) string {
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
		text.WriteString(sign + l.format(n))
	}
	return text.String()
}

func (c constant) format(notation) string   { return strconv.Itoa(int(c)) }
func (b brackets) format(n notation) string { return "(" + b.chain.format(n) + ")" }
