package terminal

import (
	"log/slog"
	"maps"
	"path/filepath"
	"testing"

	"spoor/commands"
	"spoor/store"
)

func openTestDB(t *testing.T) *store.DB {
	db, err := store.Open(filepath.Join(t.TempDir(), "spoor.db"), store.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func newTestSession(t *testing.T) *session {
	return newSession(commands.New(openTestDB(t), slog.Default(), ""), false)
}

func TestParse(t *testing.T) {
	s := newTestSession(t)
	for line, want := range map[string]map[string]string{
		"/track ground:soft age:2 days":  {"ground": "soft", "age": "2 days"},
		"/Track  Ground: soft\tlevel: 3": {"ground": "soft", "level": "3"},
		"/roll 2d6 + 1 note:he said: run at 10:30 dice:3": {
			"expression": "2d6 + 1", "note": "he said: run at 10:30", "dice": "3",
		},
		"/roll d6 note:see https://example.com": {"expression": "d6", "note": "see https://example.com"},
		"/campaign link channel:#Tavern":        {"channel": "tavern"},
	} {
		if got := s.parse(line).Args; !maps.Equal(got, want) {
			t.Errorf("%s: %q", line, got)
		}
	}
}

func TestComplete(t *testing.T) {
	s := newTestSession(t)
	s.answer(t.Context(), "/mount add name:Éowyn kind:war dog")
	for line, want := range map[string]string{
		"/ch":                   "/cha",
		"/chase ad":             "/chase advance ",
		"Ann> /und":             "Ann> /undo ",
		"/track":                "/track ",
		"/track gr":             "/track ground:",
		"/track ground:so":      "/track ground:soft ",
		"/track ground:soft le": "/track ground:soft level:",
		"/track hidden:t":       "/track hidden:true ",
		"/mount add kind:war d": "/mount add kind:war dog ",
		"/mount show mount:":    "/mount show mount:Éowyn ",
		"[m":                    "[Morale (DM)]",
		"/zz":                   "/zz",
	} {
		if got, _ := s.complete(t.Context(), line); got != want {
			t.Errorf("%q became %q, want %q", line, got, want)
		}
	}
}
