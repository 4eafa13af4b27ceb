// Package huntcards draws the cards of tracking, trails, the party and the clock.
//
// It works only from the hunt's views and reports, so drawing a card cannot roll dice or write rows. A card that
// takes a [hunt.View] is fit for everyone. One that takes a [hunt.DMView] is for a DM's eyes only.
package huntcards

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
)

// A Table draws the cards that everyone at the gaming table may see.
type Table struct {
	hunt.PartyView
	// Stamp is the campaign's stamp. A button that moves the clock carries it, and so works only once.
	Stamp int64
	// Route is the request that is being answered. It says which page of a long card to show.
	Route card.Route
}

// maxNameInLabel is how many characters of a name fit in a button's label.
const maxNameInLabel = 24

// pageRoute returns the route of a list about one trail, at the page that the request asked for.
func (t Table) pageRoute(path string, trail *hunt.View) card.Route {
	route := card.To(path, trail.ID())
	route.Page = t.Route.Page
	return route
}

// menuOf returns a menu whose pick fills in one option of a route.
func menuOf[T ~string](label, option string, route card.Route, choices input.Choices[T]) card.Menu {
	route.Menu = option
	menu := card.Menu{Label: label, Route: route}
	for _, choice := range choices {
		menu.Add(string(choice.Value), choice.Label)
	}
	return menu
}
