package dice

import (
	"errors"
	"regexp"
	"strings"

	"spoor/rules/names"
)

// A Series is one Formula or several, each with its own total, such as an attack and its damage.
type Series []Formula

// formulaSeparator matches the separator between two formulas: a semicolon with dice anywhere after it, or a comma with
// dice directly after it. Other semicolons and commas belong to a note.
var formulaSeparator = regexp.MustCompile(
	`(?i)[;；]((?:[^;；]*?(?:[^\pL;；]|[xｘ]))?[dｄ] ?[\p{Nd}%％])|[,，]( \p{Nd}*[dｄ][\p{Nd}%％])`)

// ParseSeries reads formulas separated by semicolons or commas. Together they make at most 20 rolls.
func ParseSeries(text string) (series Series, _ error) {
	text, comment := cutComment(names.Tidy(text))
	rolls := 0
	for more := true; more; {
		part := text + "#" + comment
		at := formulaSeparator.FindStringSubmatchIndex(text)
		if more = at != nil; more {
			part, text = text[:at[0]], text[max(at[2], at[4]):]
		}
		formula, err := ParseFormula(part)
		if err != nil {
			return nil, err
		}
		series, rolls = append(series, formula), rolls+formula.Repeats
		if rolls > maxRepeats {
			return nil, errors.New("at most 20 rolls go together")
		}
	}
	return series, nil
}

// Roll gives an Outcome for each repeat of each formula. Division rounds down. It fails if more than 1,000 dice are
// rolled in all, if a divisor is 0, or if a total grows too large.
func (s Series) Roll(table *Table) ([][]Outcome, error) {
	t, outcomes := &rollState{table: table, diceLeft: maxDice}, make([][]Outcome, len(s))
	for i, formula := range s {
		for range formula.Repeats {
			t.pools = nil
			total, err := formula.sum.value(t)
			if err != nil {
				return nil, err
			}
			outcomes[i] = append(outcomes[i], Outcome{Pools: t.pools, Total: int(total), sum: formula.sum})
		}
	}
	return outcomes, nil
}

// String gives the formulas without their notes, in a form that ParseSeries reads back exactly.
func (s Series) String() string {
	each := make([]string, len(s))
	for i, formula := range s {
		each[i] = formula.String()
	}
	return strings.Join(each, "; ")
}
