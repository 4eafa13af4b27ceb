package main

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"spoor/commands/discord/discordtest"
)

func TestTheCommandLine(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]struct {
		status         int
		stdout, stderr string
	}{
		"-h": {0, "Usage:", ""}, "help": {0, "Usage:", ""}, "backup -h": {0, "Usage:", ""},
		"version": {0, "commit", ""}, "-version": {0, "commit", ""},
		"dance": {2, "", `unknown command "dance"`}, "-x": {2, "", "Usage:"},
		"backup": {2, "", "one new file"}, "play x": {2, "", "no arguments"},
		"backup copy.db": {1, "", "no database to back up"}, "": {1, "", "bot play"},
		"erase": {2, "", "user or server"}, "erase campaign 1": {2, "", "user or server"},
		"erase user 12 --yes": {2, "", "10 to 20 digits"}, "play --yes": {2, "", "only erase"},
		"erase server 1 --yes": {1, "", "no database to erase from"},
	} {
		h := newHost(t)
		h.env = []string{"DISCORD_API_URL=" + h.URL}
		stdout, stderr, status := h.run("", strings.Fields(args)...)
		h.want(stdout, want.stdout)
		h.want(stderr, want.stderr)
		if left, _ := os.ReadDir(h.folder); status != want.status || len(left) > 0 {
			t.Errorf("bot %s: status %d, and it left %v", args, status, left)
		}
	}
}

func TestPlayNeedsNothingAndKeepsItsGame(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.env = []string{}
	first, _, _ := h.run("\ufeff/chase start quarry:stag\r\nAnn> [Roll]\r\n/chase advance dice:8\r\n", "play")
	h.want(first, "Next die d10", "That is for the DM")
	second, _, _ := h.run("/chase status", "play")
	h.want(second, "Round 1")
}

func TestAReadOnlyDatabaseWorksAgainOnceItIsMended(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.must(os.Chmod(h.folder, 0o777))
	play := func() string {
		cmd := h.command("play")
		cmd.Stdin = strings.NewReader("/roll d1")
		if os.Geteuid() == 0 { // file modes do not bind root
			for _, path := range []string{filepath.Dir(h.folder), filepath.Dir(binary), binary} {
				h.must(os.Chmod(path, 0o755))
			}
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65532, Gid: 65532}}
		}
		said, err := cmd.CombinedOutput()
		if errors.Is(err, fs.ErrPermission) {
			t.Skip("another user cannot reach the temporary folder")
		}
		return string(said)
	}
	h.want(play(), "Total 1")
	h.must(os.Chmod(filepath.Join(h.folder, "spoor.db"), 0o400))
	h.want(play(), "read-only")
	h.must(os.Chmod(filepath.Join(h.folder, "spoor.db"), 0o600))
	h.want(play(), "Total 1")
}

func TestABuildWithoutCgoSaysSo(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the whole program again")
	}
	t.Parallel()
	h, stub := newHost(t), filepath.Join(t.TempDir(), "bot")
	h.must(build(stub, "CGO_ENABLED=0"))
	play := exec.Command(stub, "play")
	play.Dir, play.Env = h.folder, h.env
	said, err := play.CombinedOutput()
	h.want(string(said), "without cgo", "C compiler")
	if left, _ := os.ReadDir(h.folder); err == nil || len(left) > 0 {
		t.Errorf("it ended with %v, and left %v", err, left)
	}
}

func loadFrom(t *testing.T, dotEnv string) (settings, error) {
	t.Chdir(t.TempDir())
	for _, name := range []string{
		"DISCORD_TOKEN", "DATABASE_PATH", "DISCORD_GUILD_ID", "DISCORD_API_URL",
		"LOG_LEVEL", "HEALTH_ADDR", "BACKUP_DIR", "BACKUP_KEEP", "PRIVACY_URL",
	} {
		t.Setenv(name, "")
	}
	if err := os.WriteFile(".env", []byte(strings.ReplaceAll(dotEnv, "TOK3N", discordtest.Token)), 0o600); err != nil {
		t.Fatal(err)
	}
	s, err := loadSettings()
	if err == nil {
		err = s.checkToken()
	}
	return s, err
}

func TestDotEnvAsPeopleSaveIt(t *testing.T) {
	example, err := os.ReadFile("../../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	filled := strings.Replace(string(example), "DISCORD_TOKEN=", "DISCORD_TOKEN="+discordtest.Token, 1)
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(filled)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(filled)
	for name, text := range map[string]string{
		"the example": filled, "BOM": "\ufeff" + filled, "UTF-16 LE": little, "UTF-16 BE": big,
		"CRLF":   strings.ReplaceAll(filled, "\n", "\r\n"),
		"spaces": "  DISCORD_TOKEN = TOK3N  ", "quotes": `DISCORD_TOKEN=" TOK3N "`,
		"curly quotes": "DISCORD_TOKEN=“TOK3N”",
		"invisible":    "DISCORD_TOKEN=\u200bTOK3N\u00a0", "prefix": "export DISCORD_TOKEN='Bot TOK3N'",
		"comments": "DISCORD_TOKEN=TOK3N # mine\nDATABASE_PATH= # paste here\nLOG_LEVEL=INFO",
	} {
		want := settings{token: discordtest.Token, databasePath: "spoor.db", backupKeep: 7}
		if got, err := loadFrom(t, text); err != nil || got != want {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
	t.Setenv("DISCORD_TOKEN", "wins")
	if got, _ := loadSettings(); got.token != "wins" {
		t.Errorf("the environment lost to %q", got.token)
	}
}

func TestABadSettingNamesItsCauseAndShowsNoSecret(t *testing.T) {
	for text, want := range map[string]string{
		"not a setting\nDISCORD_TOKEN=TOK3N": "NAME=value", `DISCORD_TOKEN="TOK3N`: "quote closed",
		"TOK3N":                     "NAME=value",
		"DISCORD_TOKEN=TOK3N TOK3N": "has a space", "DISCORD_TOKEN= # paste here": "there is no DISCORD_TOKEN",
		"LOG_LEVEL=TOK3N": "LOG_LEVEL", "DISCORD_GUILD_ID=TOK3N": "all digits",
		"DISCORD_API_URL=TOK3N":         "scheme and a host",
		`DATABASE_PATH="C:\new\bot.db"`: "single quotes", `BACKUP_DIR="C:\new"`: "single quotes",
		"BACKUP_KEEP=0": "1 or more", "BACKUP_KEEP=TOK3N": "number of days",
		"PRIVACY_URL=TOK3N": "web address", "PRIVACY_URL=https://me:TOK3N@example.org": "web address",
	} {
		_, err := loadFrom(t, text)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), discordtest.Token) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
