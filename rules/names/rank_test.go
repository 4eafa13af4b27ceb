package names

import (
	"strings"
	"testing"
)

func TestRank(t *testing.T) {
	known := []string{"werewolf", "dire wolf", "wolfhound", "wolf", "hobgoblin", "goblin", "phase cat", "Éowyn"}
	aliases := func(name string) []string { return map[string][]string{"phase cat": {"displacer beast"}}[name] }
	for typed, want := range map[string]string{
		"":           strings.Join(known, "|"),
		"WOLF":       "wolf|wolfhound|dire wolf|werewolf",
		"Wolf, Di":   "dire wolf",
		"d w":        "dire wolf",
		"direw":      "dire wolf",
		"gob":        "goblin|hobgoblin",
		"beast":      "phase cat",
		"displ":      "phase cat",
		"wolves":     "wolf",
		"hobgobiln":  "hobgoblin",
		"hbog":       "hobgoblin",
		"wlof":       "wolfhound|wolf|dire wolf",
		"dipslacer":  "phase cat",
		"eowyn":      "Éowyn",
		"dire wlof":  "dire wolf",
		"phase goat": "",
		"hob gobiln": "hobgoblin",
		"xyz":        "",
		",":          "",
	} {
		if got := strings.Join(Rank(typed, known, aliases), "|"); got != want {
			t.Errorf("%q: got %s, want %s", typed, got, want)
		}
	}
}
