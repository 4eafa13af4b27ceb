package terminal

import (
	"log/slog"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"spoor/commands"
	"spoor/store"
)

// The dice are real, since a newcomer's are: the greeting must work on any roll.
func TestTheGreetingLeadsThroughAWholeHunt(t *testing.T) {
	db, err := store.Open(filepath.Join(t.TempDir(), "spoor.db"), store.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close() //nolint:errcheck // nothing is read from it again
	script := strings.Join(regexp.MustCompile(`(?m)^  \S.*`).FindAllString(greeting, -1), "\n")
	var played strings.Builder
	if err := Play(t.Context(), commands.New(db, slog.Default(), ""), strings.NewReader(script), &played); err != nil {
		t.Fatal(err)
	}
	if !regexp.MustCompile(`(?s)Trail found.*Nightfall.*Dawn.*Caught up.*Round 1`).MatchString(played.String()) {
		t.Error(played.String())
	}
}
