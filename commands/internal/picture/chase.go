package picture

import (
	"fmt"
	"slices"
	"strings"

	"spoor/rules/chase"
	"spoor/rules/dice"
)

// A Chase is a chart of a chase. Rounds run from left to right, and each die has a row, between "caught" at the bottom
// and "escaped" at the top. The chart shows no names and no time limit, so it reveals no secrets.
type Chase struct {
	Rounds []chase.Round
	Next   dice.Die
	Ending chase.Ending
}

// rowLabels are the labels of a chase chart's rows, from the bottom up.
var rowLabels = []string{"caught", "d4", "d6", "d8", "d10", "d12", "escaped"}

func rowOfDie(d dice.Die) int { return chase.Rung(d) + 1 }

// endPoint returns the row in which the chart's line ends, after the last round, and the label for that point.
func (c Chase) endPoint() (rowIndex int, word string) {
	switch c.Ending {
	case chase.Caught:
		return 0, "caught"
	case chase.Escaped:
		return len(rowLabels) - 1, "escaped"
	case chase.Running:
		return rowOfDie(c.Next), "next"
	default:
		return rowOfDie(c.Next), strings.ReplaceAll(string(c.Ending), "-", " ")
	}
}

var edgeMarks = map[chase.Side]string{chase.Pursuers: "v", chase.Quarry: "^"}

// Text implements card.Picture. It splits a long chase into several charts, one below another.
func (c Chase) Text() string {
	const roundsPerBlock, cell = 11, "%-5s"
	var text strings.Builder
	endRow, word := c.endPoint()
	for first := 0; first == 0 || first < len(c.Rounds); first += roundsPerBlock {
		block := c.Rounds[first:min(first+roundsPerBlock, len(c.Rounds))]
		for rowIndex, name := range slices.Backward(rowLabels) {
			row := fmt.Sprintf("%7s | ", name)
			for _, round := range block {
				mark := "."
				if rowOfDie(round.Die) == rowIndex {
					mark = fmt.Sprint(round.Kept, edgeMarks[round.Edge])
				}
				row += fmt.Sprintf(cell, mark)
			}
			if rowIndex == endRow && first+roundsPerBlock >= len(c.Rounds) {
				row += "* " + word
			}
			text.WriteString(strings.TrimRight(row, " ") + "\n")
		}
		row := "  round | "
		for _, round := range block {
			row += fmt.Sprintf(cell, fmt.Sprint(round.Number))
		}
		text.WriteString(strings.TrimRight(row, " ") + "\n")
	}
	if c.hasEdge() {
		text.WriteString("v pursuers' edge, ^ quarry's edge\n")
	}
	return strings.TrimRight(text.String(), "\n")
}

func (c Chase) hasEdge() bool {
	return slices.ContainsFunc(c.Rounds, func(r chase.Round) bool { return r.Edge != chase.Neither })
}
