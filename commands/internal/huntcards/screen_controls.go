package huntcards

import (
	"errors"
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
)

// postButton tells the table of a trail, or of how it now stands. A hunter's trail has none.
func postButton(v *hunt.View) []card.Button {
	switch {
	case v.IsHunted() || v.Status() == hunt.Ended && !v.IsPosted():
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
	if v.Status() == hunt.Ended {
		return all
	}
	if all = append(all, card.ButtonFor("End hunt", "trail end", v.ID())); v.IsHunted() {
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

// menus returns three at most, which with two rows of buttons fill a message.
func (s Screen) menus(v *hunt.DMView) []card.Menu {
	if !v.IsUnderWay() {
		return nil
	}
	update := card.Route{Path: "trail update", Target: int64(v.ID()), InPlace: true}
	all := []card.Menu{menuOf("Ground", "ground", update, input.Grounds)}
	switch {
	case v.IsIndoors():
		all = append(all, menuOf("Secret door", "secret-door", update, input.Doors))
	case v.Truth.Travels != hunt.Never:
		all = append(all, lairMenu(v))
	}
	switch _, assumed := v.Truth.Move(); {
	case v.IsHunted():
		all = append(all, menuOf("Its quarry travels", "travels", update, input.Travels))
	case s.Edition().Reads && v.Truth.QuarryRarity() == "" && v.Truth.Quarry != "":
		all = append(all, menuOf("Rarity", "rarity", update, input.Rarities))
	case assumed && v.Truth.IsTravelling():
		all = append(all, s.moveMenu(update))
	}
	return all
}

func lairMenu(v *hunt.DMView) card.Menu {
	route := card.Route{Path: "trail set-lair", Target: int64(v.ID()), Menu: "mile", InPlace: true}
	menu := card.Menu{Label: "Its lair", Route: route}
	for _, further := range []hunt.Distance{1, 5, 10, 20, 40} {
		mile := (v.Truth.QuarryMile + further*hunt.Mile).String()
		menu.Add(mile, fmt.Sprintf("%d further, at mile %s", further, mile))
	}
	menu.Add("none", "None: it goes on for ever")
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
