package commands

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/internal/seeded"
)

// mostPresses bounds a game that is started with only what it needs. Most take five or so.
const mostPresses = 40

// trackerOfEdition gives a character the figure that each edition rolls on.
var trackerOfEdition = map[string]string{"ua": "level:5", "2e": "level:5 wis:14", "5e": "survival:5"}

var (
	anyCreature = []string{"ogre", "6 goblins", "wolves", "stag", "mastodon", "light horse", "the thief"}
	anyAge      = []string{"", " age:5 min", " age:59 min", " age:1h", " age:14h", " age:2 days", " age:9 days"}
)

// drawGame returns the lines that start a hunt, a flight to a place, or a chase.
func drawGame(t *rapid.T) []string {
	edition, creature := oneOf(t, "ua", "2e", "5e"), oneOf(t, anyCreature...)
	ground := oneOf(t, input.Grounds...).Value
	lines := []string{
		"Dana> /campaign dm", "Dana> /campaign rules edition:" + edition,
		"Ann> /character set name:Ilse " + trackerOfEdition[edition],
		fmt.Sprintf("Dana> /time set at:%02d:30", evenly(t, 24)),
	}
	switch kind := oneOf(t, "hunt", "hunt", "hunt", "flight", "flight", "chase"); {
	case kind == "chase":
		return append(lines, "Dana> /chase start quarry:"+creature)
	case kind == "flight" && !ground.Indoors():
		return append(lines, fmt.Sprintf("Dana> /party hunter name:%s ground:%s to:the keep miles:%d",
			creature, ground, oneOf(t, 2, 9, 20, 40)), "Dana> [Post]")
	}
	return append(lines, fmt.Sprintf("Dana> /trail set name:Ford ground:%s quarry:%s%s",
		ground, creature, oneOf(t, anyAge...)), "Dana> [Post]")
}

// nextPress says what a table that always takes the first choice does with a card. It is empty when the game is over,
// or when the card says that the next move is the DM's own ruling.
func nextPress(on engine.Reply) string {
	text := strings.ToLower(on.Title + fmt.Sprint(on.Lines))
	// Indoors, where the trail goes on after a chase, it is the DM who says when the party catches up.
	for _, end := range []string{"hunt is over", "arrived", "over to the dm", "the trail goes on."} {
		if strings.Contains(text, end) {
			return ""
		}
	}
	if _, found := button(on, "Give chase"); found {
		return "Dana> [Give chase]"
	}
	switch first := on.Buttons[0]; {
	case first.Route.Path == "chase log":
		return ""
	case strings.Contains(first.Label, card.DMMark):
		return "Dana> [" + first.Label + "]"
	default:
		return "Ann> [" + first.Label + "]"
	}
}

func TestAGameWithOnlyItsRequiredOptionsEndsOrHandsOverToTheDM(t *testing.T) {
	t.Parallel()
	seeded.Check(t, func(draws *rapid.T) {
		for range 15 {
			script := rapid.Custom(drawGame).Draw(draws, "game")
			tb := newTable(oneCase{t, draws})
			tb.dice.Source = rand.NewPCG(rapid.Uint64().Draw(draws, "luck"), 0)
			last, played := tb.play(script...), slices.Clone(script)
			for line := nextPress(last); line != ""; line = nextPress(last) {
				last = tb.playOn(last, line)
				if played = append(played, line+" "+last.Title); len(played) > len(script)+mostPresses {
					tb.Fatalf("it does not end:\n%s\n%s", strings.Join(played, "\n"), shown(last))
				}
			}
		}
	})
}

func TestAFailedSearchThatMayBeRepeatedStillHandsOverToTheDM(t *testing.T) {
	tb := newTable(t)
	failed := tb.play("Dana> /campaign dm", "Dana> /campaign rules edition:5e",
		"Dana> /trail set name:Ford ground:wood age:2 days", "Dana> [Post]", "Ann> /track survival:5 dice:2",
		"Ann> /trail search dice:19")
	tb.want(failed, "Cast about", "over to the DM")
}
