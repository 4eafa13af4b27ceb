package commands

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/tracking"
)

// printedHunts finds each whole /trail set in the help.
func printedHunts(tb *table) (lines []string) {
	help, _ := tb.bot.Command("help")
	topic, _ := help.Option("topic")
	for _, choice := range topic.Choices {
		page := shown(tb.say("Dana", "/help", "topic", choice.Value))
		for _, found := range regexp.MustCompile("</trail set:0> `(.*?)`").FindAllStringSubmatch(page, -1) {
			lines = append(lines, "Dana> /trail set "+found[1])
		}
	}
	return lines
}

func TestEveryHuntInTheHelpEndsInACatch(t *testing.T) {
	printed := printedHunts(newTable(t))
	if len(printed) == 0 {
		t.Fatal("the help prints no hunt")
	}
	for _, edition := range tracking.Editions() {
		poorRoll := map[tracking.EditionName]int{"ua": 95, "2e": 19, "5e": 10}[edition.Name]
		for _, laying := range append(printed, "Dana> [Try a hunt]") {
			tb := newTable(t)
			tb.play("Dana> /campaign dm", "Dana> /campaign rules edition:"+string(edition.Name),
				"Dana> /help", laying, "Dana> [Post]")
			last := tb.play(fmt.Sprint("Ann> /track level:1 wis:7 survival:0 dice:", poorRoll))
			for presses := 0; !strings.Contains(last.Title, "Caught up"); presses++ {
				if _, goesOn := button(last, "Follow"); !goesOn || presses == 3 {
					t.Fatalf("%s, in %s, comes to %s", laying, edition.Name, shown(last))
				}
				last = tb.press("Dana", last, "Follow")
			}
		}
	}
}

func TestHelpOffersNoHuntInADirectMessage(t *testing.T) {
	tb := newTable(t)
	tb.place.Server = ""
	if help := shown(tb.say("Ann", "/help")); strings.Contains(help, "Try a hunt") {
		t.Error(help)
	}
}

func TestHelpLinksTheHostsPrivacyPolicy(t *testing.T) {
	tb := newTable(t)
	if help := shown(tb.say("Ann", "/help")); strings.Contains(help, "](") {
		t.Errorf("with no policy, it says %s", help)
	}
	tb.bot = engine.New(engine.Config{DB: tb.db, Now: time.Now, PrivacyURL: "https://host.example/a_(b)"},
		groups()...)
	tb.want(tb.say("Ann", "/help"), "](https://host.example/a_%28b%29)")
}

func TestWhatAUserTypedIsNeverACommandToTap(t *testing.T) {
	line := card.Command("/undo") + card.F(" %s", "</redo:0>")
	if got := line.WithCommands(func(string) card.Text { return "tap" }).Unmarked(); got != "tap </redo:0>" {
		t.Error(got)
	}
}

func TestANewNameIsSuggestedFirst(t *testing.T) {
	tb := newTable(t)
	tb.play("Ann> /character set name:Annabel")
	for _, c := range []struct{ path, option, typed, want string }{
		{"/character set", "name", "Anna", "Anna, Annabel"}, {"/character set", "name", "Annabel", "Annabel"},
		{"/track", "character", "Anna", "Annabel"}, {"/mount add", "kind", "llama", "llama, lamia"},
		{"/track", "quarry", "3 owlbears", "3 owlbears, 3 owlbear"}, {"/creature show", "creature", "owlb", "owlbear"},
		{"/ranger foe", "creature", "owlb", "owlb, owlbear"}, {"/character set", "name", " ", "Annabel"},
	} {
		if got := strings.Join(tb.suggest("Ann", c.path, c.option, c.typed), ", "); got != c.want {
			t.Errorf("%+v: it suggested %s", c, got)
		}
	}
}
