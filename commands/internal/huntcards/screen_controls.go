package huntcards

import (
	"errors"
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
	"spoor/rules/names"
)

// postButton returns the button that shows a trail to the players. It returns none if they may not see the trail.
func postButton(v *hunt.View) []card.Button {
	switch {
	case v.IsHunted() || v.Status() == hunt.Ended && !v.IsPosted():
		return nil
	case v.IsPosted():
		return []card.Button{card.ButtonFor("Post", "trail news", v.ID())}
	}
	return []card.Button{card.PrimaryFor("Post", "trail post", v.ID())}
}

// screenButton returns a button that replaces the card that it is on with the trail's screen.
func screenButton(v *hunt.View) card.Button {
	back := card.PrimaryFor("Screen", "trail screen", v.ID())
	back.Route.InPlace = true
	return back
}

// weatherButton returns a button that starts or stops the rain. It carries no stamp, because a late or repeated press
// does no harm.
func (t Table) weatherButton(on *hunt.View) card.Button {
	if t.Clock().Raining() {
		return card.ButtonFor("Stop the rain", "time weather", on.ID()).With("sky", "clear")
	}
	return card.ButtonFor("Rain", "time weather", on.ID()).With("sky", "rain")
}

var (
	deadlineButton = card.ButtonTo("Deadline", "time event").AsForm()
	layTrailButton = card.ButtonTo("Lay a trail", "trail set").AsForm()
	undoButton     = card.ButtonTo("Undo", "undo")
)

func addLegButton(v *hunt.DMView) card.Button {
	return card.ButtonFor("Add a leg", "trail leg", v.ID()).AsForm()
}

// handOverButton returns the DM's button that lets the players lead, or nothing if they do already.
func (t Table) handOverButton() []card.Button {
	if t.Party().PlayersLead {
		return nil
	}
	return []card.Button{card.ButtonTo("Let players choose", "party set").With("led-by", "players")}
}

// withPartyControls adds the DM's controls for ground, weather, deadlines and undo to a card about the party.
func (s Screen) withPartyControls(shown card.Card) card.Card {
	if s.Followed() == nil {
		shown.Menus = append(shown.Menus,
			menuOf("Ground from here on", "ground", card.Route{Path: "party ground"}, input.Outdoors))
	}
	shown.Menus = append(shown.Menus, s.removeEventMenu()...)
	return shown.With(s.weatherButton(nil), deadlineButton).With(s.handOverButton()...).With(undoButton)
}

// trailButtons returns the buttons of the DM's card for a trail, with the most useful first.
func (s Screen) trailButtons(v *hunt.DMView) []card.Button {
	all := slices.Concat(postButton(v.View), hunterButtons(v), s.stepButtons(v.View), s.lostTrailButtons(v.View))
	details := card.ButtonFor("Details", "trail working", v.ID())
	if v.Status() == hunt.Ended {
		return append(all, details, undoButton)
	}
	if v.IsUnderWay() && !v.IsIndoors() {
		if v.IsPosted() || v.IsHunted() || v.IsRolled() {
			all = append(all, s.weatherButton(v.View))
		}
		all = append(all, addLegButton(v))
	}
	all = append(all, deadlineButton, details)
	if !v.IsHunted() {
		all = append(all, s.handOverButton()...)
	}
	return append(all, card.ButtonFor("End hunt", "trail end", v.ID()), undoButton)
}

// stepButtons returns the buttons that continue a hunt, for the DM's card. It returns none if the players have those
// buttons on their own card.
func (s Screen) stepButtons(v *hunt.View) []card.Button {
	if v.IsPosted() && v.IsUnderWay() && !v.IsIndoors() && s.Party().PlayersLead && !v.NeedsDMToFollow() {
		return nil
	}
	var steps card.Card
	s.addNextSteps(v, &steps)
	return steps.Buttons
}

// lostTrailButtons returns the DM's buttons for a lost trail. They allow one more search, or let the party guess the
// way.
func (s Screen) lostTrailButtons(v *hunt.View) (buttons []card.Button) {
	if errors.Is(v.CheckCanSearch(), hunt.ErrSearched) {
		buttons = append(buttons, card.ButtonFor("Allow a search", "trail allow-search", v.ID()))
	}
	if errors.Is(v.CheckCanFollow(hunt.Order{}), hunt.ErrLost) && !v.IsIndoors() {
		guess := s.clockButton("Guess the way", "trail follow", v).With("guess", "true")
		forAnHour := guess.With("for", "1h")
		forAnHour.Label = "Guess for 1 hour"
		buttons = append(buttons, forAnHour, guess)
	}
	return buttons
}

// trailMenus returns the menus of the DM's card for a trail, with the most useful first.
func (s Screen) trailMenus(v *hunt.DMView) []card.Menu {
	if !v.IsUnderWay() {
		return s.removeEventMenu()
	}
	update := card.Route{Path: "trail update", Target: int64(v.ID()), InPlace: true}
	all := []card.Menu{menuOf("Ground where they stand", "ground", update, input.Grounds)}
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
	return append(all, s.removeEventMenu()...)
}

// removeEventMenu returns a menu that takes an event off the clock, or nothing if there are no events.
func (s Screen) removeEventMenu() []card.Menu {
	menu := card.Menu{Label: "Remove a deadline", Route: card.Route{Path: "time drop-event", Menu: "event"}}
	for _, e := range s.AllEvents().Open(s.Witness) {
		menu.Add(fmt.Sprint(e.ID), names.Clip(e.Note, 2*maxNameInLabel))
	}
	if menu.Choices == nil {
		return nil
	}
	return []card.Menu{menu}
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
		move := s.formatMove(3 * (i + 1))
		menu.Add(move, move+": "+like)
	}
	return menu
}
