package engine

import (
	"spoor/commands/internal/card"
	"spoor/store"
)

// PagesOf returns the route of a paged list about one row, at the page that the request asked for.
func PagesOf[ID ~int64](c *Context, path string, target ID) card.Route {
	route := card.To(path, target)
	route.Page = c.Route.Page
	return route
}

// Marks returns the labels of a history entry: whether it used table dice, was undone, or was not delivered.
func Marks(entry store.Entry) card.Text {
	return card.Facts(card.If(entry.TableDice, "*table dice*"), card.If(entry.Undone, "**undone**"),
		card.If(entry.Undelivered, "**undelivered**"))
}
