package discord

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"spoor/commands/discord/discordtest"
	"spoor/rules/tracking"
)

var (
	inBackticks = regexp.MustCompile("`(/[a-z][^`\n]*)`")
	// onItsOwnLine finds what the docs show being typed.
	onItsOwnLine = regexp.MustCompile(`(?m)^(?:\w+> )?(/[a-z].*)`)
	mentioned    = regexp.MustCompile("</([a-z -]+):(\\d+)>(?: `([^`]*)`)?")
	// terminalOnly is where the manual shows a shorthand that Discord lacks.
	terminalOnly = regexp.MustCompile(`.*first option without its name.*`)
	formatVerb   = regexp.MustCompile(`%(\[\d\])?[a-z]`)
)

// stringsIn lists the strings of a Go file, with those that are added together as one.
func stringsIn(t *testing.T, path string) (found []string) {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var text func(ast.Expr) string
	text = func(node ast.Expr) string {
		if sum, ok := node.(*ast.BinaryExpr); ok && sum.Op == token.ADD {
			return text(sum.X) + text(sum.Y)
		} else if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
			unquoted, _ := strconv.Unquote(literal.Value)
			return unquoted
		}
		return "%s"
	}
	ast.Inspect(file, func(node ast.Node) bool {
		if expression, ok := node.(ast.Expr); ok {
			found = append(found, text(expression))
		}
		return true
	})
	return found
}

// quotedIn lists the commands that a file quotes. A value that the program fills in is left blank.
func quotedIn(t *testing.T, path string) (lines []string) {
	var found [][]string
	switch {
	case strings.HasSuffix(path, ".md"):
		page, _ := os.ReadFile(path)
		text := terminalOnly.ReplaceAllString(string(page), "")
		found = append(inBackticks.FindAllStringSubmatch(text, -1), onItsOwnLine.FindAllStringSubmatch(text, -1)...)
	case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
		found = inBackticks.FindAllStringSubmatch(strings.Join(stringsIn(t, path), "\n"), -1)
	}
	for _, match := range found {
		line := match[1]
		if at := formatVerb.FindStringIndex(line); at != nil {
			line = strings.TrimSpace(line[:at[0]])
			line += strings.Repeat("…", min(strings.Count(line, ":"), 1))
		}
		lines = append(lines, line)
	}
	return lines
}

func TestEveryQuotedCommandCanBeSentAsWritten(t *testing.T) {
	t.Parallel()
	r := start(t)
	r.Link(0, nil)
	for _, command := range r.connection.bot.Commands() {
		if err := r.Accepts(command.Usage()); err != nil && !command.ButtonOnly {
			t.Errorf("the example %s: %v", command.Usage(), err)
		}
	}
	folder, checked := regexp.MustCompile(`^/(\w+/|data$|healthz?$)`), 0
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		for _, line := range quotedIn(t, path) {
			if err := r.Accepts(line); err != nil && !folder.MatchString(line) {
				t.Errorf("%s quotes %s: %v", path, line, err)
			}
			checked++
		}
		return err
	})
	if err != nil || checked < 200 {
		t.Errorf("%d commands were checked: %v", checked, err)
	}
}

func TestHelpNamesCommandsThatCanBeTappedAndSent(t *testing.T) {
	t.Parallel()
	r := start(t)
	l := r.Link(0, nil)
	l.Say("Dana", "/campaign dm")
	help, _ := r.connection.bot.Command("help")
	topics, _ := help.Option("topic")
	for _, edition := range tracking.Editions() {
		l.Say("Dana", "/campaign rules edition:"+string(edition.Name))
		for _, topic := range topics.Choices {
			page := l.Say("Dana", "/help topic:"+topic.Value).Text()
			found := mentioned.FindAllStringSubmatch(page, -1)
			if found == nil || inBackticks.MatchString(page) {
				t.Errorf("want every command as a mention in %s", page)
			}
			for _, match := range found {
				top, _, _ := strings.Cut(match[1], " ")
				if err := r.Accepts(strings.TrimSpace(match[1] + " " + match[3])); err != nil {
					t.Errorf("%s: %v", match[0], err)
				} else if match[2] != discordtest.CommandID(top) {
					t.Errorf("%s has the wrong ID", match[0])
				}
			}
		}
	}
}

func TestTheLoopbackClientIsStrict(t *testing.T) {
	t.Parallel()
	r := start(t)
	r.Link(0, nil)
	for line, want := range map[string]string{
		"/track ground:Soft": "not a valid choice", "/track level:0": "not a number", "/track soil:soft": "no option",
		"/chase start die:d4": "needs quarry", "/chase begin": "not registered", "/track hidden:yes": "not true or false",
		"/chase start quarry:" + strings.Repeat("x", 6001): "at most",
	} {
		if err := r.Accepts(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: want %q, not %v", line, want, err)
		}
	}
}
