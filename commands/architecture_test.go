package commands

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

// The arrows of docs/architecture.md. The first pattern that a file matches says which of the project's
// packages it may import.
var arrows = [][2]string{
	{`^rules/`, `rules/.*`},
	{`^migrations/`, ``},
	{`^store/`, `rules/.*|migrations`},
	{`^commands/discord/internal/`, `commands/discord/internal/(rest|retry)`},
	{`^commands/discord/`, `commands/discord/internal/.*|commands/internal/(card|engine)`},
	{`^commands/terminal/`, `commands/internal/(card|engine)|rules/names`},
	{`^commands/internal/(card|engine|input)/`, `commands/internal/(card|input)|rules/.*|store`},
	// Without the engine and the store, drawing a card of the hunt can neither roll dice nor write rows.
	{
		`^commands/internal/huntcards/`,
		`commands/internal/(card|picture|input)|rules/(bestiary|clock|hunt|names|ranger|secret|tracking)`,
	},
	{`^commands/`, `commands/internal/.*|rules/.*|store`},
	{`^cmd/bot/`, `commands|commands/discord|commands/terminal|store`},
}

// Imports that match the first pattern belong only in files that match the second.
var confined = [][2]string{
	{`discordgo|websocket`, `^commands/discord/`},
	{`^database/sql|sqlite|goose`, `^store/`},
	{`^(os|net|time|log)\b`, `^(cmd|commands|store)/`},
}

func mayImport(file, imported string) bool {
	matches := func(pattern, text string) bool { return regexp.MustCompile(pattern).MatchString(text) }
	for _, arrow := range arrows {
		if strings.HasPrefix(imported, "spoor/") && matches(arrow[0], file) {
			return matches(`^spoor/(`+arrow[1]+`)$`, imported)
		}
	}
	for _, rule := range confined {
		if matches(rule[0], imported) && !matches(rule[1], file) {
			return false
		}
	}
	return !strings.HasPrefix(imported, "spoor/")
}

func TestImportsFollowTheArrows(t *testing.T) {
	root, checked := os.DirFS(".."), 0
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			if !mayImport(name, strings.Trim(spec.Path.Value, `"`)) {
				t.Errorf("%s imports %s", name, spec.Path.Value)
			}
		}
		// The archive holds every secret, and tells its witness so once.
		needsWitness := strings.HasPrefix(name, "commands/") && !strings.HasPrefix(name, "commands/internal/archive/")
		if needsWitness && regexp.MustCompile(`secret\.Inside|\.Shown = `).Match(source) {
			t.Errorf("%s gets at a secret with no witness", name)
		}
		checked++
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d files: %v", checked, err)
	}
}
