// Package terminal plays the bot's commands and buttons in a terminal, or from a script.
package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"spoor/commands/internal/engine"
)

const greeting = `Spoor, in a terminal. You are the DM. For a whole hunt, type these in turn:

  /trail set name:Big prints ground:soft age:18h quarry:goblins
  [Post]
  Ann> /track level:9
  [Follow]
  [Camp]
  [Follow]
  [Give chase]
  [Roll]

Words in brackets are buttons, and "Ann>" speaks as a player. Tab completes,
/help has the rest, and Ctrl-D leaves.

`

// Play reads commands from in until it ends. If in is a terminal, Play offers line editing and completion. Otherwise it
// repeats each line above its reply, so that the output reads as a conversation.
func Play(ctx context.Context, bot *engine.Bot, in io.Reader, out io.Writer) error {
	if keyboard, ok := in.(*os.File); ok && term.IsTerminal(int(keyboard.Fd())) {
		return playLive(ctx, newSession(bot, true), keyboard, out)
	}
	s := newSession(bot, false)
	script := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	for script.Scan() {
		line := strings.TrimSpace(script.Text())
		if _, err := io.WriteString(out, line+"\n"+s.answer(ctx, line)); err != nil {
			return err
		}
	}
	if errors.Is(script.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a line can be at most %d KiB", bufio.MaxScanTokenSize>>10)
	}
	return script.Err()
}

func playLive(ctx context.Context, s *session, keyboard *os.File, out io.Writer) (err error) {
	fd := int(keyboard.Fd())
	originalState, err := term.MakeRaw(fd)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, term.Restore(fd, originalState)) }()

	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keyboard, out}, "spoor> ")
	editor.AutoCompleteCallback = func(line string, at int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		completed, choices := s.complete(ctx, line[:at])
		if len(choices) > 1 {
			_, _ = fmt.Fprintln(editor, strings.Join(choices, "  ")) // the next write reports a lost terminal
		}
		return completed + line[at:], len(completed), true
	}
	for reply := greeting; ; {
		if width, height, err := term.GetSize(fd); err == nil && width > 0 {
			_ = editor.SetSize(width, height) // if the terminal is lost, the write below reports it
		}
		if _, err := io.WriteString(editor, reply); err != nil {
			return err
		}
		line, err := editor.ReadLine()
		line = strings.TrimSpace(line)
		if errors.Is(err, io.EOF) || line == "quit" || line == "exit" {
			return nil
		} else if err != nil {
			return err
		}
		reply = s.answer(ctx, line)
	}
}
