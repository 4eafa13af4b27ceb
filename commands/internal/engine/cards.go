package engine

import (
	"spoor/commands/internal/card"
	"spoor/store"
)

// PagesOf is the route of a list about one row, at the page that the call asked for.
func PagesOf[ID ~int64](c *Call, path string, target ID) card.Route {
	route := card.To(path, target)
	route.Page = c.Route.Page
	return route
}

// Button returns a button that runs a command about one row.
func Button[ID ~int64](label, path string, target ID) card.Button {
	return card.Button{Label: label, Route: card.To(path, target)}
}

// Press returns a button that runs a command about no one row.
func Press(label, path string) card.Button { return Button(label, path, int64(0)) }

// Next returns a Button for the likely next step.
func Next[ID ~int64](label, path string, target ID) card.Button {
	return card.Button{Label: label, Style: card.Primary, Route: card.To(path, target)}
}

// Marks says what is special about a line of the history.
func Marks(entry store.Entry) card.Text {
	return card.Facts(card.If(entry.TableDice, "*table dice*"), card.If(entry.Undone, "**undone**"),
		card.If(entry.Undelivered, "**undelivered**"))
}
