package engine

import (
	"spoor/commands/internal/card"
	"spoor/store"
)

// PagesOf is the route of a list about one row, at the page that the call asked for.
func PagesOf[ID ~int64](c *Context, path string, target ID) card.Route {
	route := card.To(path, target)
	route.Page = c.Route.Page
	return route
}

// Marks says what is special about a line of the history.
func Marks(entry store.Entry) card.Text {
	return card.Facts(card.If(entry.TableDice, "*table dice*"), card.If(entry.Undone, "**undone**"),
		card.If(entry.Undelivered, "**undelivered**"))
}
