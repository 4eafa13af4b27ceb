package commands

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"spoor/commands/terminal"
)

var update = flag.Bool("update", false, "rewrite the transcripts and the generated docs")

// golden holds a file to what regenerate makes of it.
func golden(t *testing.T, path string, regenerate func(old string) string) {
	t.Helper()
	path, _ = filepath.Abs(path)
	old, err := os.ReadFile(path)
	if err != nil && !*update {
		t.Fatal(err)
	}
	fresh := regenerate(string(old))
	if *update {
		if err := os.WriteFile(path, []byte(fresh), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(string(old), fresh); diff != "" {
		t.Errorf("%s is stale. If the change is right, run: go test ./commands -update\n%s", path, diff)
	}
}

// replyLines are the indented ones, with the blank line that comes before a second message.
var replyLines = regexp.MustCompile(`(?m)^\n?    .*\n`)

// replay plays a transcript's input, which is its lines that are not indented.
func (tb *table) replay(transcript string) string {
	var played strings.Builder
	tb.must(terminal.Play(tb.Context(), tb.bot, strings.NewReader(replyLines.ReplaceAllString(transcript, "")), &played))
	if tb.log.Len() > 0 {
		tb.Errorf("the bot logged: %s", &tb.log)
	}
	return played.String()
}

func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/transcripts/*.txt")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			golden(t, path, func(old string) string {
				t.Chdir(t.TempDir()) // for exported files
				return newTable(t).replay(old)
			})
		})
	}
}

func TestEveryCommandHasATranscript(t *testing.T) {
	var all strings.Builder
	paths, _ := filepath.Glob("testdata/transcripts/*.txt")
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		all.WriteString(replyLines.ReplaceAllString(string(text), ""))
	}
	for _, command := range typedCommands() {
		if !strings.Contains(all.String(), "/"+command.Path) {
			t.Errorf("no transcript plays /%s", command.Path)
		}
	}
}

func TestTheManualsWorkedExamples(t *testing.T) {
	tb := newTable(t)
	golden(t, "../docs/playing.md", func(old string) string {
		return regexp.MustCompile("(?s)```text\n.*?```").ReplaceAllStringFunc(old, func(block string) string {
			played := tb.replay(block[len("```text\n") : len(block)-len("```")])
			if strings.Contains(played, "No card here has") {
				t.Errorf("a button lasts only to the end of its block:\n%s", played)
			}
			return "```text\n" + played + "```"
		})
	})
}
