package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"spoor/commands/discord/discordtest"
)

// binary is the real program, built once for all the tests.
var binary string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "spoor")
	if err == nil {
		binary = filepath.Join(folder, "bot")
		err = build(binary)
	}
	status := 1
	if err == nil {
		status = m.Run()
	} else {
		fmt.Println(err)
	}
	_ = os.RemoveAll(folder)
	os.Exit(status)
}

func build(to string, env ...string) error {
	compile := exec.Command("go", "build", "-o", to, ".")
	compile.Env = append(os.Environ(), env...)
	if output, err := compile.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
}

// A host is a folder with nothing in it but what the bot makes, beside a loopback Discord.
type host struct {
	*discordtest.Server
	t      testing.TB
	folder string
	env    []string
	bot    *exec.Cmd
	link   *discordtest.Link
}

func newHost(t testing.TB) *host {
	h := &host{Server: discordtest.New(t), t: t, folder: t.TempDir()}
	h.env = []string{"DISCORD_API_URL=" + h.URL, "DISCORD_TOKEN=" + discordtest.Token, "LOG_LEVEL=debug"}
	t.Cleanup(func() {
		if h.bot != nil {
			h.stop(syscall.SIGKILL)
		}
	})
	return h
}

func (h *host) command(args ...string) *exec.Cmd {
	cmd := exec.Command(binary, args...)
	cmd.Dir, cmd.Env = h.folder, h.env
	return cmd
}

// run runs the bot to its end.
func (h *host) run(input string, args ...string) (stdout, stderr string, status int) {
	var out, errs bytes.Buffer
	cmd := h.command(args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &errs
	_ = cmd.Run() // the status tells
	if strings.Contains(out.String()+errs.String(), discordtest.Token) {
		h.t.Errorf("bot %v printed the token", args)
	}
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

func (h *host) start() {
	h.t.Helper()
	log, err := os.OpenFile(filepath.Join(h.folder, "log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	h.must(err)
	h.bot = h.command()
	h.bot.Stderr = log
	h.must(h.bot.Start())
	h.must(log.Close())
	h.link = h.Link(0, h.link)
}

func (h *host) stop(signal syscall.Signal) (status int) {
	_ = h.bot.Process.Signal(signal) // it may have ended by itself
	_ = h.bot.Wait()                 // the status tells
	status, h.bot = h.bot.ProcessState.ExitCode(), nil
	return status
}

func (h *host) log() string {
	text, _ := os.ReadFile(filepath.Join(h.folder, "log"))
	return string(text)
}

func (h *host) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func (h *host) want(text string, phrases ...string) {
	h.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			h.t.Errorf("want %q in %q", phrase, text)
		}
	}
}
