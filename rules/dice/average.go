package dice

import (
	"fmt"
	"math"
	"regexp"
)

var averageToken = regexp.MustCompile(`^ ?(\d+)( ?)\(( ?(?:\d|d ?[\d%]))`)

// diceAfterAverage parses the bracketed dice in a stat block's "7 (1d8 + 3)". It returns an error if the printed number
// is not the average, since the user may have meant to repeat or multiply. Books have small errors, so a near miss is
// accepted if a space comes before the bracket.
func (p *parser) diceAfterAverage(printed int, spaced bool) (chain, error) {
	inner, err := p.brackets()
	if err != nil {
		return nil, err
	}
	average, plain := inner.average()
	off := math.Abs(float64(printed) - average)
	if !plain || off > max(1, average/4) || off > 0 && !spaced {
		dice := Formula{sum: inner.chain}
		return nil, fmt.Errorf("%d is not the average of %s, as it would be in a stat block: "+
			"leave it out for one roll, or write %[1]dx(%s) to repeat it or (%[2]s)*%[1]d to multiply", printed, dice)
	}
	return inner.chain, nil
}

// average returns the mean total, rounded down as the books do. The result plain is false unless the chain is a simple
// sum of dice and numbers.
func (c chain) average() (average float64, plain bool) {
	for _, l := range c {
		sign := float64(negateIf(l.minus, 1))
		if n, ok := l.operand.(constant); ok {
			average += sign * float64(n)
		} else if pool, ok := l.operand.(*Pool); ok && pool.isPlain() && pool.choice.count == 0 {
			average += sign * float64(pool.count) * float64(pool.die+1) / 2
		} else {
			return 0, false
		}
	}
	return math.Floor(average), true
}
