package screen

import (
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/trackers"
	"spoor/rules/clock"
	"spoor/rules/hunt"
)

// Post is the button that tells the table of a trail, or of how it now stands.
func Post(h *scene.Hunt) []card.Button {
	switch {
	case h.Progress().Hunted:
		return nil
	case h.Posted:
		return []card.Button{engine.Button("Post", "trail news", h.ID)}
	}
	return []card.Button{engine.Next("Post", "trail post", h.ID)}
}

func (v *view) buttons() []card.Button {
	var steps card.Card // whose line on what they cost is for the table
	v.h.OfferSteps(&steps)
	all := append(slices.Concat(Post(v.h), v.hunterButtons(), steps.Buttons, v.h.Rulings()),
		engine.Button("Details", "trail working", v.h.ID))
	if v.Hunter.Name != "" {
		return all
	}
	return append(all, scene.Of(v.c).HandOver()...)
}

// longHunt is more than a game night's worth of stops.
const longHunt = 3 * clock.Day

// menus has three at most, which with two rows of buttons fill a message.
func (v *view) menus() []card.Menu {
	update := card.Route{Path: "trail update", Target: int64(v.h.ID), InPlace: true}
	all := []card.Menu{trackers.Ground.Menu("Ground", update)}
	if v.Hunter.Name != "" {
		return append(all, trackers.Travels.Menu("Its quarry travels", update))
	}
	if v.Ground.Indoors() {
		all = append(all, trackers.Door.Menu("Secret door", update))
	}
	if _, assumed := v.Move(); v.Travelling() && (assumed || v.outpaced()) {
		all = append(all, v.moveMenu(update))
	}
	if v.c.Edition().Reads && v.Kind.Rarity == "" {
		all = append(all, trackers.Rarity.Menu("Rarity", update))
	}
	if len(all) < 3 && v.roams() &&
		(v.outpaced() || v.h.Held() && clock.Minutes(v.ahead().Time-v.journey.Clock.Now) > longHunt) {
		all = append(all, v.lairMenu())
	}
	return all
}

func (v *view) lairMenu() card.Menu {
	route := card.Route{Path: "trail leg", Target: int64(v.h.ID), Menu: "mile"}
	menu := card.Menu{Label: "Its lair", Route: route.With("lair", "true")}
	for _, further := range []hunt.Distance{1, 5, 10, 20, 40} {
		mile := (v.QuarryMile + further*hunt.Mile).String()
		menu.Add(mile, fmt.Sprintf("%d further, at mile %s", further, mile))
	}
	return menu
}

func (v *view) moveMenu(update card.Route) card.Menu {
	update.Menu = "quarry-move"
	menu := card.Menu{Label: "Quarry's move", Route: update}
	for i, like := range []string{"a crawl", "laden or wounded", "unhurried", "a human", "swift", "a wolf or a horse"} {
		move := v.c.Edition().Scale.Format(float64(3 * (i + 1)))
		menu.Add(move, move+": "+like)
	}
	return menu
}
