package card

import (
	"fmt"
	"slices"
	"unicode/utf8"
)

const (
	maxPageLines = 15
	// maxPageLength leaves room in Discord's 4,096 characters for the lines around a list.
	maxPageLength = 2800
)

// AddPage adds page route.Page of the lines to the card, with buttons to the previous and next pages. Empty lines are
// dropped first. from and to are the page's slice bounds in the remaining lines.
func (c *Card) AddPage(lines []Text, route Route) (from, to int) {
	lines = slices.DeleteFunc(lines, func(line Text) bool { return line == "" })
	var pages [][]Text
	start, length := 0, 0
	for i, line := range lines {
		size := utf8.RuneCountInString(string(line)) + 1
		if i > start && (i-start == maxPageLines || length+size > maxPageLength) {
			pages, start, length = append(pages, lines[start:i]), i, 0
		}
		length += size
	}
	pages = append(pages, lines[start:])

	last := int64(len(pages) - 1)
	page := min(max(route.Page, 0), last)
	c.Add(pages[page]...)
	if page > 0 {
		c.Offer(Button{Label: "Previous", Route: route.Turn(page - 1)})
	}
	if page < last {
		c.Offer(Button{Label: "Next", Route: route.Turn(page + 1)})
	}
	if last > 0 {
		c.Footer = fmt.Sprintf("Page %d of %d", page+1, last+1)
	}
	from = len(slices.Concat(pages[:page]...))
	return from, from + len(pages[page])
}
