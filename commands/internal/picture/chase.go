package picture

import (
	"fmt"
	"slices"
	"strings"

	"spoor/rules/chase"
	"spoor/rules/dice"
)

// A Chase is a chart with the rounds from left to right, and the dice from caught up to escaped.
// It has no names and no clock, so it can tell no secret.
type Chase struct {
	Rounds []chase.Round
	Next   dice.Die
	Ending chase.Ending
}

// levels name the rows, from the bottom.
var levels = []string{"caught", "d4", "d6", "d8", "d10", "d12", "escaped"}

func levelOf(d dice.Die) int { return chase.Rung(d) + 1 }

// finish is where the line ends, one step after the last round, and the word for it.
func (c Chase) finish() (level int, word string) {
	switch c.Ending {
	case chase.Caught:
		return 0, "caught"
	case chase.Escaped:
		return len(levels) - 1, "escaped"
	case chase.Running:
		return levelOf(c.Next), "next"
	default:
		return levelOf(c.Next), strings.ReplaceAll(string(c.Ending), "-", " ")
	}
}

var edgeMarks = map[chase.Side]string{chase.Pursuers: "v", chase.Quarry: "^"}

// Text implements card.Picture. A long chase goes on in further blocks.
func (c Chase) Text() string {
	const perBlock, cell = 11, "%-5s"
	var text strings.Builder
	endLevel, word := c.finish()
	for first := 0; first == 0 || first < len(c.Rounds); first += perBlock {
		block := c.Rounds[first:min(first+perBlock, len(c.Rounds))]
		for level, name := range slices.Backward(levels) {
			row := fmt.Sprintf("%7s | ", name)
			for _, round := range block {
				mark := "."
				if levelOf(round.Die) == level {
					mark = fmt.Sprint(round.Kept, edgeMarks[round.Edge])
				}
				row += fmt.Sprintf(cell, mark)
			}
			if level == endLevel && first+perBlock >= len(c.Rounds) {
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
