package terminal

import (
	"fmt"
	"slices"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/names"
)

// A postedCard holds the buttons and menus of a card that has been shown, so that later lines can use them.
type postedCard struct {
	buttons []card.Button
	menus   []card.Menu
	place   engine.Place
	onlyFor engine.UserID // empty for a public card
}

// visible lists the cards that a user can see here, newest first.
func (s *session) visible(user engine.UserID) (cards []postedCard) {
	for _, p := range slices.Backward(s.posted) {
		if p.place == s.place && (p.onlyFor == "" || p.onlyFor == user) {
			cards = append(cards, p)
		}
	}
	return cards
}

// press fills in req as a button press ("Roll") or a pick from a menu ("Ground = hard"). It uses the nth newest card
// that has that control, or the newest if nth is 0. If that fails, it returns a message for the user.
//
// Each route is encoded as an ID and parsed again, so that a button carries only what it would on Discord.
func (s *session) press(req *engine.Request, typed string, nth int) (problem string) {
	label, value, picking := strings.Cut(typed, "=")
	for _, p := range s.visible(req.User.ID) {
		buttons := names.Match(typed, textsOf(p.buttons, func(b card.Button) string { return b.Label }))
		menus := names.Match(label, textsOf(p.menus, func(m card.Menu) string { return m.Label }))
		if len(buttons) == 0 && len(menus) == 0 {
			continue
		}
		if nth > 1 {
			nth--
			continue
		}
		req.Pressed, req.PressedPrivate = true, p.onlyFor != ""
		if len(buttons) > 0 {
			req.Route = card.ParseRoute(p.buttons[buttons[0]].Route.String())
			return ""
		}
		menu := p.menus[menus[0]]
		choice, ok := pick(menu, value)
		if !ok {
			return "Name one choice, or its first letters:\n" + s.renderMenu(menu)
		}
		req.Route = card.ParseRoute(menu.Route.String()).Picked(choice.Value)
		return ""
	}
	if picking {
		return fmt.Sprintf("No card here has a [%s = …] menu.", names.Tidy(label))
	}
	return fmt.Sprintf("No card here has a [%s] button.", names.Tidy(typed))
}

// pick returns the choice whose value is typed, or else the only choice whose label begins with typed.
func pick(menu card.Menu, typed string) (card.Choice, bool) {
	for _, choice := range menu.Choices {
		if names.Key(choice.Value) == names.Key(typed) {
			return choice, true
		}
	}
	matches := names.Match(typed, choiceLabels(menu))
	if len(matches) != 1 || names.Key(typed) == "" {
		return card.Choice{}, false
	}
	return menu.Choices[matches[0]], true
}

func choiceLabels(menu card.Menu) []string {
	return textsOf(menu.Choices, func(c card.Choice) string { return c.Label })
}

func textsOf[T any](items []T, text func(T) string) (texts []string) {
	for _, item := range items {
		texts = append(texts, text(item))
	}
	return texts
}
