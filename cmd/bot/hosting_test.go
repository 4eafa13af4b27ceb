package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"spoor/commands/discord/discordtest"
)

func TestARunningBotDeletesAnUpgradeCopyWhenItExpires(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	saved := filepath.Join(h.folder, "spoor.db.format-3.bak")
	h.must(os.WriteFile(saved, nil, 0o600))
	h.must(os.Chtimes(saved, time.Time{}, time.Now().Add(-30*24*time.Hour+3*time.Second)))
	h.start()
	discordtest.Await(t, "the deletion", func() bool { return strings.Contains(h.log(), "deleted the copy") })
	if _, err := os.Stat(saved); err == nil {
		t.Error("the copy is still there")
	}
}

// withoutRoot stands in for the commands of the systemd recipe that need root.
const withoutRoot = `set -e
sudo() { if [ "$1" = -u ]; then shift 2; fi; "$@"; }
useradd() { :; }; chown() { :; }; systemctl() { :; }; journalctl() { :; }
`

// systemdRecipe returns the shell blocks of the hosting page's systemd section, with every absolute path under root.
func (h *host) systemdRecipe(root string) (blocks []string) {
	page, err := os.ReadFile("../../docs/hosting.md")
	h.must(err)
	_, section, _ := strings.Cut(string(page), "### systemd")
	section, _, _ = strings.Cut(section, "\n### ")
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(section, -1) {
		blocks = append(blocks, withoutRoot+strings.ReplaceAll(block[1], " /", " "+root+"/"))
	}
	if len(blocks) != 2 {
		h.t.Fatalf("want a block that installs and one that runs backup and erase, got %q", blocks)
	}
	return blocks
}

func TestTheSystemdRecipeKeepsTheDataAndTheSettings(t *testing.T) {
	t.Parallel()
	h, root := newHost(t), t.TempDir()
	for _, folder := range []string{"go/bin", "usr/local/bin", "etc/systemd/system"} {
		h.must(os.MkdirAll(filepath.Join(root, folder), 0o700))
	}
	h.must(os.Symlink(binary, filepath.Join(root, "go/bin/bot")))
	clone, err := filepath.Abs("../..")
	h.must(err)
	shell := func(script string) string {
		cmd := exec.Command("sh", "-c", script)
		cmd.Dir, cmd.Env = h.folder, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + root, "CLONE=" + clone}
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return string(output)
	}

	// The bot reads "export" in .env, and systemd's EnvironmentFile does not.
	h.must(os.WriteFile(filepath.Join(h.folder, ".env"), []byte("export "+strings.Join(h.env, "\nexport ")), 0o600))
	h.env = []string{}
	h.start()
	h.link.Say("Ann", "/mount add name:Rex kind:war dog")
	h.stop(syscall.SIGKILL) // which leaves the latest changes in the -wal file

	recipe := h.systemdRecipe(root)
	shell(recipe[0])
	h.want(shell(recipe[1]), "Backed up", "holds nothing of that user")
	unit, err := os.ReadFile(filepath.Join(root, "etc/systemd/system/spoor.service"))
	h.must(err)
	if strings.Contains(string(unit), "\nEnvironment") {
		t.Error("the unit has settings that backup and erase would not see")
	}
	h.folder = root + regexp.MustCompile(`(?m)^WorkingDirectory=(.*)`).FindStringSubmatch(string(unit))[1]
	h.start()
	h.want(h.link.Say("Ann", "/mount show").Text(), "Rex")
}
