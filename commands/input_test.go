package commands

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
)

var awkwardNames = []string{
	"**bold** _it_ ~~x~~ ||y||", "<@123> <#4> @everyone", "`tick` ```", "🦣 👩‍🚀 :smile:", "100%s %d %!", "D’Arcy",
	"Éowyn", "Zoe\u0308",
	"12345", "# head", "- list", "1. first", "> quote", "[a](https://b.example)", `back\slash\`,
	"'); DROP TABLE mounts;--",
}

var (
	escaped = regexp.MustCompile(`\\(.)`)
	// ourMarkup is all the markdown that cards use.
	ourMarkup  = regexp.MustCompile("\\\\.|`[^`\\\\]*`|\\*\\*|~~|\\*[a-zA-Z ]+\\*|<t:\\d+:R>")
	liveMarkup = regexp.MustCompile("[*_~|`<@\\[]|:\\w+:|://|^(#|-|>|\\d+\\.) ")
)

func TestNamesAreShownAsTyped(t *testing.T) {
	for _, name := range awkwardNames {
		tb := newTable(t)
		tb.play("Dana> /campaign dm")
		for _, c := range [][]string{
			{"/character set", "name"}, {"/character list"}, {"/track ground:soft", "quarry"},
			{"/mount add hd:2", "name", "kind"},
			{"/mount control", "mount", "order"}, {"/mount morale", "reason"}, {"/mount show", "mount"}, {"/mount list"},
			{"/chase start safe-in:1", "quarry", "pursuers", "haven"}, {"/chase status", "chase"},
			{"/chase advance dice:8", "note"}, {"/chase log"},
			{"/trail set ground:soft", "name", "pace"}, {"/roll expression:d6", "note"}, {"/ranger foe", "creature"},
			{"/history"}, {"/undo"},
			{"/mount add hd:2", "name"},
		} {
			var pairs []string
			for _, option := range c[1:] {
				pairs = append(pairs, option, name)
			}
			reply := tb.say("Dana", c[0], pairs...)
			text := reply.Subject
			for _, line := range reply.Lines {
				text += escaped.ReplaceAllString(string(line), "$1")
				if rest := ourMarkup.ReplaceAllString(string(line), "\x00"); liveMarkup.MatchString(rest) {
					t.Errorf("%s with %q has live markdown: %s", c[0], name, line)
				}
			}
			if secretChange := c[0] == "/undo"; !strings.Contains(text, name) && !secretChange {
				t.Errorf("%s does not show %q: %s", c[0], name, shown(reply))
			}
		}
	}
}

func TestWhatAutocompleteMaySend(t *testing.T) {
	tb := newTable(t)
	tb.play("Ann> /mount add name:Daniel kind:mule", "Ann> /mount add name:Dan kind:mule",
		"Ann> /mount add name:1 kind:mule",
		"Ann> /mount add name:Zoe\u0308 kind:mule", "Ann> /mount add name:Gone kind:mule", "Ann> /mount release mount:Gone")
	for typed, want := range map[string]string{
		"dan": "Dan", "dani": "Daniel", "D  AN": "Dan", "1": "1", "ZOË": "Zoe\u0308",
	} {
		if got := tb.say("Ann", "/mount show", "mount", typed).Subject; got != want {
			t.Errorf("%q found %q, want %q", typed, got, want)
		}
	}
	for typed, want := range map[string]string{
		"da": "Which mount?", " ": "Which mount?", "2": "No such mount", "Gone": "No such mount",
		"Danial": "Did you mean **Daniel**?",
	} {
		tb.want(tb.say("Ann", "/mount show", "mount", typed), want)
	}
	for _, suggestion := range tb.suggest("Ann", "/mount show", "mount", "") {
		tb.want(tb.say("Ann", "/mount show", "mount", suggestion), "Mount sheet")
	}

	tb.place = engine.Place{Server: "abroad", Channel: "tavern"}
	tb.want(tb.say("Ann", "/mount show mount:Dan"), "No such mount")
	if tb.suggest("Ann", "/mount show", "mount", "") != nil {
		t.Error("another server's mounts were suggested")
	}
}

// readAll presses a button until it is gone, and returns every page's lines.
func (tb *table) readAll(user string, page engine.Reply, label string) (lines []string, last engine.Reply) {
	for range 100 {
		if size := len([]rune(fmt.Sprint(page.Lines))); size > 4096 {
			tb.Errorf("a page has %d characters", size)
		}
		for _, line := range page.Lines {
			lines = append(lines, string(line))
		}
		if _, more := button(page, label); !more {
			return lines, page
		}
		if page = tb.press(user, page, label); !page.Replaces {
			tb.Errorf("a page came as a new card")
		}
	}
	tb.Fatal("the pages never end")
	return nil, page
}

func TestAFullStableWithTheLongestNames(t *testing.T) {
	tb := newTable(t)
	long := func(i int) string { return fmt.Sprintf("%s%03d", strings.Repeat("*", 57), i) }
	tb.play("Dana> /campaign dm", "Ann> /character set name:"+long(0))
	for i := range input.MountsInCampaign {
		tb.say("Ann", "/mount add hd:1", "name", long(i), "kind", long(i))
	}
	tb.want(tb.say("Ann", "/mount add name:More kind:mule"), "at most 500")
	tb.want(tb.say("Ann", "/mount edit", "name", long(1000)), "at most 60")
	lines, _ := tb.readAll("Ann", tb.say("Ann", "/mount list"), "Next")
	if len(slices.Compact(lines)) != input.MountsInCampaign {
		t.Errorf("the pages list %d mounts", len(lines))
	}
	all, last := tb.suggest("Ann", "/mount show", "mount", "*"), tb.suggest("Ann", "/mount show", "mount", "499")
	if len(all) != 25 || !slices.Equal(last, []string{long(499)}) {
		t.Errorf("suggested %d, and %q", len(all), last)
	}

	tb.play("Ann> /mount release mount:" + long(7))
	tb.place.Thread = "scouting"
	tb.play("Ann> /mount add name:Last kind:mule")
	tb.place.Thread = ""
	tb.want(tb.say("Dana", "/undo"), "depends on that")
}

func TestAChaseOf200Rounds(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag safe-in:0")
	for range 200 {
		tb.say("Dana", "/chase advance dice:8", "note", strings.Repeat("_", 200))
	}
	if lines, _ := tb.readAll("Ann", tb.play("Dana> /chase end", "Ann> [Log]"), "Next"); len(lines) != 200 {
		t.Errorf("the log has %d rounds", len(lines))
	}
	older, oldest := tb.readAll("Ann", tb.say("Ann", "/history"), "Older")
	newer, _ := tb.readAll("Ann", oldest, "Newer")
	slices.Sort(older)
	slices.Sort(newer)
	if len(slices.Compact(older)) != 203 || !slices.Equal(older, newer) {
		t.Errorf("the history has %d lines going back, and %d coming forward", len(older), len(newer))
	}
}

func TestEveryListPages(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:soft", "Dana> [Post]")
	for i := range 24 {
		tb.play(fmt.Sprintf("Item%d> /track trail:Ford level:3", i), fmt.Sprint("Dana> /chase start quarry:Item", i))
	}
	lists := [][]string{
		{"Ann> /trail show"}, {"Dana> /trail update pace:slow"}, {"Dana> /character list"},
		{"Dana> /chase status"},
	}
	for _, list := range lists {
		user, _, _ := strings.Cut(list[0], ">")
		if lines, _ := tb.readAll(user, tb.play(list...), "Next"); strings.Count(fmt.Sprint(lines), "**Item") != 24 {
			t.Errorf("%s lists %s", list, lines)
		}
	}
	if lines, _ := tb.readAll("Ann", tb.play("Ann> /campaign show"), "Next"); strings.Count(fmt.Sprint(lines), "🏃") != 24 {
		t.Errorf("the campaign has %s", lines)
	}
}

func TestEachLimitIsStated(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	for line, limit := range map[string]int{
		"/chase start quarry:q": 25, "/trail set ground:soft name:t": 25, "/character set name:c": 200,
	} {
		for i := range limit {
			tb.play(fmt.Sprint("Dana> ", line, i))
		}
		tb.want(tb.say("Dana", line), fmt.Sprint("at most ", limit))
	}
	for line, limit := range map[string]string{
		"/roll expression:d6 note:" + strings.Repeat("n", 201): "200", "/roll expression:1001d6": "1,000",
		"/track ground:soft count:10001":                "10,000",
		"/track ground:soft level:99999999999999999999": "1 to 40", "/chase edit chase:q1 safe-in:101": "100",
		"/track ground:soft age:366d": "one year",
	} {
		tb.want(tb.say("Dana", line), limit)
	}
	tb.play("Dana> /trail update trail:t1 age:300 days", "Dana> /character remove character:c1",
		"Dana> /character set name:"+strings.Repeat("e\u0301", 60))
	tb.want(tb.say("Dana", "/trail update trail:t1 age:+100 days"), "one year")
}

func TestRemovingACharacterBuysNoNewRoll(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:hard", "Dana> [Post]",
		"Ann> /track level:1 dice:90", "Ann> /character remove")
	tb.want(tb.play("Ann> /track level:9 dice:1"), "Trail lost", "**90**")
	tb.want(tb.play("Dana> /trail update retry:Ann", "Ann> /track dice:1"), "Trail found", "level 9")
}

func TestATypedLevelLastsUntilAFreshRoll(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:hard", "Dana> [Post]",
		"Ann> /character set name:Ilse level:1")
	tb.want(tb.play("Ann> /track level:10 dice:90", "Dana> /trail show"), "can follow the trail", "at level 10")
	tb.want(tb.play("Ann> /track"), "Trail found", "level 10")
	tb.want(tb.play("Dana> /trail update retry:Ilse", "Ann> /track dice:90"), "Trail lost", "Ilse, level 1 ")
}

func TestRefusedDiceTellNothingOfASecretChance(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:hard", "Dana> [Post]")
	for _, faces := range []string{"1 101", "99 101"} {
		tb.want(tb.say("Ann", "/track level:3 dice:"+faces), "Check the dice")
	}
}
