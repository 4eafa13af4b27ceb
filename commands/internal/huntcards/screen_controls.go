package huntcards

import (
	"errors"
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/input"
	"spoor/rules/clock"
	"spoor/rules/hunt"
)

// postButton tells the table of a trail, or of how it now stands. A hunter's trail has none.
func postButton(v *hunt.View) []card.Button {
	switch {
	case v.IsHunted():
		return nil
	case v.IsPosted():
		return []card.Button{card.ButtonFor("Post", "trail news", v.ID())}
	}
	return []card.Button{card.PrimaryFor("Post", "trail post", v.ID())}
}

// screenButton turns one of the DM's cards into the trail's screen.
func screenButton(v *hunt.View) card.Button {
	back := card.PrimaryFor("Screen", "trail screen", v.ID())
	back.Route.InPlace = true
	return back
}

func (s Screen) buttons(v *hunt.DMView) []card.Button {
	var steps card.Card // Its line about what the steps cost is for the players, so the screen leaves it out.
	s.offerSteps(v.View, &steps)
	all := append(slices.Concat(postButton(v.View), hunterButtons(v), steps.Buttons, s.rulings(v.View)),
		card.ButtonFor("Details", "trail working", v.ID()))
	if v.IsHunted() {
		return all
	}
	return append(all, s.handOver()...)
}

// rulings are the DM's ways on from a lost trail: one more search, or a guess that there is a road or a guide.
func (s Screen) rulings(v *hunt.View) (buttons []card.Button) {
	if errors.Is(v.CheckCanSearch(), hunt.ErrSearched) {
		buttons = append(buttons, card.ButtonFor("Allow a search", "trail allow-search", v.ID()))
	}
	if errors.Is(v.CheckCanFollow(hunt.Order{}), hunt.ErrLost) && !v.IsIndoors() {
		buttons = append(buttons, s.clockButton("Guess 1 hour", "trail follow", v).With("guess", "true").With("for", "1h"),
			s.clockButton("Guess on", "trail follow", v).With("guess", "true"))
	}
	return buttons
}

// longHunt is more than a game night's worth of stops.
const longHunt = 3 * clock.Day

// menus returns three at most, which with two rows of buttons fill a message.
func (s Screen) menus(v *hunt.DMView, forecast func() hunt.Forecast) []card.Menu {
	update := card.Route{Path: "trail update", Target: int64(v.ID()), InPlace: true}
	all := []card.Menu{menuOf("Ground", "ground", update, input.Grounds)}
	if v.IsHunted() {
		return append(all, menuOf("Its quarry travels", "travels", update, input.Travels))
	}
	if v.IsIndoors() {
		all = append(all, menuOf("Secret door", "secret-door", update, input.Doors))
	}
	if _, assumed := v.Truth.Move(); v.Truth.IsTravelling() && (assumed || v.IsOutpaced()) {
		all = append(all, s.moveMenu(update))
	}
	if s.Edition().Reads && v.Truth.Kind.Rarity == "" {
		all = append(all, menuOf("Rarity", "rarity", update, input.Rarities))
	}
	if len(all) < 3 && roams(v) &&
		(v.IsOutpaced() || v.IsHeld() && clock.Minutes(forecast().Time-s.Clock().Now) > longHunt) {
		all = append(all, lairMenu(v))
	}
	return all
}

func lairMenu(v *hunt.DMView) card.Menu {
	route := card.Route{Path: "trail leg", Target: int64(v.ID()), Menu: "mile"}
	menu := card.Menu{Label: "Its lair", Route: route.With("lair", "true")}
	for _, further := range []hunt.Distance{1, 5, 10, 20, 40} {
		mile := (v.Truth.QuarryMile + further*hunt.Mile).String()
		menu.Add(mile, fmt.Sprintf("%d further, at mile %s", further, mile))
	}
	return menu
}

func (s Screen) moveMenu(update card.Route) card.Menu {
	update.Menu = "quarry-move"
	menu := card.Menu{Label: "Quarry's move", Route: update}
	for i, like := range []string{"a crawl", "laden or wounded", "unhurried", "a human", "swift", "a wolf or a horse"} {
		move := s.move(3 * (i + 1))
		menu.Add(move, move+": "+like)
	}
	return menu
}
