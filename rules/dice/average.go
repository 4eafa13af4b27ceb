package dice

import (
	"fmt"
	"math"
	"regexp"
)

var averageToken = regexp.MustCompile(`^ ?(\d+)( ?)\(( ?(?:\d|d ?[\d%]))`)

// afterAverage reads the (1d8 + 3) of a stat block's 7 (1d8 + 3). A number that is not near the average may have
// been meant to repeat or multiply, and is refused. The books are sometimes a little out, but never omit the space.
func (p *parser) afterAverage(printed int, spaced bool) (chain, error) {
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

// average rounds down, as the books do. It is known only for a plain sum of dice and numbers.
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
