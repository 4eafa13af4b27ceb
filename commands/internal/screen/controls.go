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

func offerButtons(c *engine.Call, h *scene.Hunt, truth hunt.Truth, on *card.Card) {
	s, hunted := scene.Of(c), truth.Hunter.Name != ""
	on.Offer(slices.Concat(Post(h), hunterButtons(h, truth))...)
	var steps card.Card // whose line on what they cost is for the table
	h.OfferSteps(&steps)
	on.Offer(steps.Buttons...)
	on.Offer(h.Rulings()...)
	on.Offer(engine.Button("Details", "trail working", h.ID))
	if !hunted {
		on.Offer(s.HandOver()...)
	}
	on.Menus = menus(c, h, truth)
}

// menus has three at most, which with two rows of buttons fill a message.
func menus(c *engine.Call, h *scene.Hunt, truth hunt.Truth) []card.Menu {
	update := card.Route{Path: "trail update", Target: int64(h.ID), InPlace: true}
	all := []card.Menu{trackers.Ground.Menu("Ground", update)}
	if truth.Hunter.Name != "" {
		return append(all, trackers.Travels.Menu("Its quarry travels", update))
	}
	if truth.Ground.Indoors() {
		all = append(all, trackers.Door.Menu("Secret door", update))
	}
	outpaced := isTravelling(truth) && scene.Of(c).Journey().Outpaced(h.Trail()).Open(c)
	if _, assumed := truth.Move(); outpaced || assumed && isTravelling(truth) {
		all = append(all, moveMenu(c, update))
	}
	if c.Edition().Reads && truth.Kind.Rarity == "" {
		all = append(all, trackers.Rarity.Menu("Rarity", update))
	}
	if _, hasLair := truth.Lair(); !hasLair && len(all) < 3 && (outpaced || isTravelling(truth) && isLong(c, h)) {
		all = append(all, lairMenu(h, truth))
	}
	return all
}

// isLong reports whether those on the trail will not catch up within a game night's worth of stops.
func isLong(c *engine.Call, h *scene.Hunt) bool {
	const long = 3 * clock.Day
	return h.Held() && clock.Minutes(scene.Of(c).Journey().Forecast(h.Trail()).Open(c).Time-c.Campaign.Clock.Now) > long
}

func lairMenu(h *scene.Hunt, truth hunt.Truth) card.Menu {
	route := card.Route{Path: "trail leg", Target: int64(h.ID), Menu: "mile"}
	menu := card.Menu{Label: "Its lair", Route: route.With("lair", "true")}
	for _, further := range []hunt.Distance{1, 5, 10, 20, 40} {
		mile := (truth.QuarryMile + further*hunt.Mile).String()
		menu.Choices = append(menu.Choices,
			card.Choice{Value: mile, Label: fmt.Sprintf("%d further, at mile %s", further, mile)})
	}
	return menu
}

func moveMenu(c *engine.Call, update card.Route) card.Menu {
	update.Menu = "quarry-move"
	menu := card.Menu{Label: "Quarry's move", Route: update}
	for i, like := range []string{"a crawl", "laden or wounded", "unhurried", "a human", "swift", "a wolf or a horse"} {
		move := c.Edition().Scale.Format(float64(3 * (i + 1)))
		menu.Choices = append(menu.Choices, card.Choice{Value: move, Label: move + ": " + like})
	}
	return menu
}
