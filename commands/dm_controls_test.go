package commands

import (
	"slices"
	"strings"
	"testing"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

// dmControls lists the labels of the controls that only a DM may use. It leaves out the party's choices, which are
// the DM's only while the DM leads.
func (tb *table) dmControls(on card.Card) (labels []string) {
	commands := tb.bot.Commands()
	add := func(label string, route card.Route) {
		at := slices.IndexFunc(commands, func(command *engine.Command) bool { return command.Path == route.Path })
		if at < 0 {
			return
		}
		command := commands[at]
		option, isMenu := command.Option(route.Menu)
		leads := command.Access.Who() == "leader" && strings.HasSuffix(label, card.DMMark)
		if isMenu && option.Access.NeedsDM(false) || command.Access.NeedsDM(false) ||
			strings.HasSuffix(label, card.DMMark) && !leads {
			labels = append(labels, label)
		}
	}
	for _, b := range on.Buttons {
		add(b.Label, b.Route)
	}
	for _, menu := range on.Menus {
		add(menu.Label, menu.Route)
	}
	return labels
}

func (tb *table) wantFewDMControls(on engine.Reply) {
	tb.Helper()
	if labels := tb.dmControls(on.Card); !on.Private && len(labels) > 2 {
		tb.Fatalf("only a DM may use %q on %s", labels, shown(on))
	}
}

func TestAPublicCardHasAtMostTwoControlsForTheDM(t *testing.T) {
	forEachEvening(t, func(e *evening) {
		e.playOut()
		for _, on := range e.cards {
			e.wantFewDMControls(on.Reply)
		}
	})
}

func TestAWildAnimalInAFightHasTwoControlsForTheDM(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /mount add name:Tusk kind:mastodon", "Dana> /mount hurt damage:1 dice:6 6")
	tb.wantFewDMControls(tb.play("Ann> /mount show"))
}

func TestTheScreensUndoShowsWhatItWouldTakeBack(t *testing.T) {
	tb := newTable(t)
	screen := tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:soft", "Dana> [Post]", "Dana> /trail show")
	tb.press("Dana", screen, "Rain")
	question := tb.press("Dana", screen, "Undo")
	tb.want(question, "Undo this change?", "clear → rain")
	tb.want(tb.play("Ann> /time show"), "🌧️ rain")
	tb.want(tb.press("Dana", question, "Undo"), "Undone")
	tb.want(tb.play("Ann> /time show"), "☀️ clear")
}

func TestTheRainButtonOutlastsAStep(t *testing.T) {
	tb := newTable(t)
	screen := tb.play("Dana> /campaign dm", "Dana> /party show", "Dana> [Peek]")
	tb.play("Dana> /party travel for:1h")
	tb.want(tb.press("Dana", screen, "Rain"), "🌧️ rain", "Day 1 09")
}
