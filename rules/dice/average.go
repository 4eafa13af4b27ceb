package dice

import (
	"fmt"
	"math"
	"regexp"
)

var averageToken = regexp.MustCompile(`^ ?(\d+)( ?)\(( ?(?:\d|d ?[\d%]))`)

// afterAverage reads the (1d8 + 3) of a stat block's 7 (1d8 + 3). A number that is not near the average may have
// been meant to repeat or multiply, and is refused. The books are sometimes a little out, but never omit the space.
func (p *parser) afterAverage(printed int, spaced bool) (sum, error) {
	inner, err := p.brackets()
	if err != nil {
		return nil, err
	}
	average, plain := inner.average()
	off := math.Abs(float64(printed) - average)
	if !plain || off > max(1, average/4) || off > 0 && !spaced {
		dice := Formula{sum: inner.sum}
		return nil, fmt.Errorf("%d is not the average of %s, as it would be in a stat block: "+
			"leave it out for one roll, or write %[1]dx(%s) to repeat it or (%[2]s)*%[1]d to multiply", printed, dice)
	}
	return inner.sum, nil
}

// average rounds down, as the books do. It is known only for a plain sum of dice and numbers.
func (s sum) average() (average float64, plain bool) {
	for _, p := range s {
		var each float64
		switch o := p.factors[0].operand.(type) {
		case constant:
			each, plain = float64(o), true
		case *Pool:
			each, plain = float64(o.count)*float64(o.die+1)/2, o.isPlain() && o.choice.count == 0
		default:
			plain = false
		}
		if !plain || len(p.factors) > 1 {
			return 0, false
		}
		average += each * float64(negateIf(p.minus, 1))
	}
	return math.Floor(average), true
}
