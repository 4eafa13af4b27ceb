package commands

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"spoor/commands/internal/engine"
)

// released reads a fixture that a release wrote. These files are never changed: a new format adds its own.
func (tb *table) released(name string) string {
	text, err := os.ReadFile(filepath.Join("testdata", "released", name))
	tb.must(err)
	return string(text)
}

func (tb *table) wantTheReleasedCampaign() {
	tb.Helper()
	tb.want(tb.say("Ann", "/mount show mount:pony"), "Control 71%", "Morale 10",
		"+15 for their bond", "Holds, 11 against 11")
	tb.want(tb.say("Ann", "/character list"), "Éowyn D’Arcy", "level 7", "DEX 16")
	tb.want(tb.say("Ann", "/track"), "Trail found", "**45**", "ambling")
	tb.want(tb.say("Dana", "/trail show trail:scratches"), "wraith", "20 minutes")
	tb.want(tb.play("Ann> /chase status", "Dana> [Peek]"), "Round 2", "the old mill", "Morale: 2 + 3", "the wolves")
	tb.want(tb.say("Ann", "/chase log chase:boar"), "Caught after 1 round", "a lucky spear")
	tb.want(tb.say("Ann", "/history"), "Rolled blind", "**undone**")
}

func TestTheReleasedDatabaseOpensWhole(t *testing.T) {
	tb := openReleased(t, "database-1.sql")
	tb.wantTheReleasedCampaign()

	peek := tb.request("Dana", routeOf("blind peek"))
	peek.Pressed, peek.Route.Target = true, 1
	tb.want(tb.handle(peek), "Total 17")
	for undone := true; undone; {
		undone = tb.undo().Recorded
	}
	tb.want(tb.say("Dana", "/campaign export"), "0 characters · 0 mounts", `"exotic": -20`)
}

func (tb *table) importing(file []byte) engine.Reply {
	tb.place.Channel += "x"
	tb.upload = file
	tb.play("Dana> /campaign dm")
	return tb.say("Dana", "/campaign import file:it")
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, _ = zipper.Write(data)
	_ = zipper.Close()
	return packed.Bytes()
}

func TestTheReleasedExportImportsHoweverItIsSaved(t *testing.T) {
	tb := newTable(t)
	clean := tb.released("export-1.json")
	tb.want(tb.importing([]byte(clean)), "Campaign imported")
	want := tb.play("Dana> /campaign export").File.Data
	tb.wantTheReleasedCampaign()

	windows := []byte(strings.ReplaceAll(clean, "\n", " \r\n"))
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(windows)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(windows)
	for name, file := range map[string][]byte{
		"CRLF": windows, "BOM": append([]byte("\ufeff"), windows...), "UTF-16 LE": little, "UTF-16 BE": big,
		"gzip":                          gzipped(little),
		"7.0 for 7":                     regexp.MustCompile(`(?m)(\d)(,?)$`).ReplaceAll([]byte(clean), []byte("$1.0$2")),
		"another way to write the time": []byte(strings.ReplaceAll(clean, "T20:00:00Z", " 21:30:00+0130")),
		"stray spaces":                  []byte(strings.ReplaceAll(clean, `"Pony"`, `" Pony "`)),
	} {
		tb.want(tb.importing(file), "Campaign imported")
		if diff := cmp.Diff(want, tb.play("Dana> /campaign export").File.Data); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestABadFileIsRefusedWhole(t *testing.T) {
	tb := newTable(t)
	clean := tb.released("export-1.json")
	with := func(old, instead string) []byte { return []byte(strings.Replace(clean, old, instead, 1)) }
	ansi, _ := charmap.Windows1252.NewEncoder().Bytes([]byte(clean))
	for want, file := range map[string][]byte{
		"newer Spoor":                 with(`"version": 1`, `"version": 99, "novel": true`),
		"no Spoor export":             []byte(`{"name": "something else"}`),
		"not JSON in UTF-8 at line 3": with(`"version"`, `“version”`),
		"unexpected end":              []byte(clean[:len(clean)/2]),
		"save it as UTF-8":            ansi,
		"gzip packing is damaged":     gzipped([]byte(clean))[:300],
		"more than 128 MiB": gzipped(with(`"history": [`,
			`"history": [`+strings.Repeat("{}"+strings.Repeat(" ", 1<<10)+",", 129<<10))),
		"blank space in a row":                  gzipped(bytes.Repeat([]byte(" "), 2<<20)),
		"characters is wrong: list at most 200": with(`"characters": [`, `"characters": [`+strings.Repeat("{},", 200)),
		"it is empty":                           {},
		"without quotes":                        with(`"version": 1`, `"version": "1"`),
		"name is wrong: it is missing":          with(`"name": "Pony",`, ""),
		"level is wrong: it holds":              with(`"level": 7`, `"level": 7.5`),
		"it is there twice":                     with(`"level": 7`, `"level": 7, "Level": 8`),
		"follows its last brace":                []byte(clean + clean),
		"at most 20 MiB":                        make([]byte, 21<<20),
		`unknown field "moral"`:                 with(`"morale"`, `"moral"`),
		"wrong kind of value, on line 23":       with(`"level": 7`, `"level": "7"`),
		"clock.dawn is wrong":                   with(`"version": 1`, `"version": 2, "clock": {"dawn": 1440}`),
		"characters[0].level is wrong":          with(`"level": 7`, `"level": 41`),
		"mounts[0].morale is wrong":             with(`"morale": 10`, `"morale": 13`),
		"mounts[0].rider is wrong":              with(`"rider": "`, `"rider": "Not `),
		"mounts[1].name is wrong":               with(`"name": "Rex"`, `"name": "PONY"`),
		"trails[0].ground is wrong":             with(`"ground": "soft"`, `"ground": "xyzzy"`),
		"trails[0].age is wrong":                with(`"age": "14 hours"`, `"age": "2 years"`),
		"chases[0].rounds[0].kept is":           with(`"kept": 1`, `"kept": 5`),
		"history[0].at is wrong":                with(`"2026-01-31T20:00:00Z"`, `"9999-12-31T23:00:00-05:00"`),
		"chases[0].ending is wrong":             with(`"caught"`, `" "`),
		"history[0].concerns is wrong": with(`"command"`,
			`"concerns": [`+strings.Repeat(`"1",`, 20_000)+`"1"], "command"`),
		"25,000 other things":            gzipped(with(`"trails": [`, `"trails": [`+strings.Repeat("{},", 700_000))),
		"as many rounds":                 gzipped(with(`"rounds": [`, `"rounds": [`+strings.Repeat("{},", 200_000))),
		"at is wrong: give a time":       with(`"at": "2026`, `"at": "then`),
		"history[0].by.id is wrong":      with("\"by\": {\n        \"id\": \"", `"by": {"id": "<@`),
		"characters[0].name is wrong: u": with(`"name": "Éowyn`, `"name": "`+strings.Repeat("x", 60)),
	} {
		reply := tb.importing(file)
		text := escaped.ReplaceAllString(shown(reply), "$1")
		if !isRefusal(reply) || !strings.Contains(text, want) || marker.MatchString(text) {
			t.Errorf("want %q, got %s", want, text)
		}
		tb.want(tb.say("Dana", "/campaign show"), "0 characters")
	}
}

func TestChasesFromManyThreadsLandInOnePlace(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag die:d4")
	tb.place.Thread = "scouting"
	file := tb.play("Dana> /chase start quarry:stag die:d6", "Dana> /campaign export").File.Data
	tb.place.Thread = ""
	tb.want(tb.importing(file), "numbered 1 name")
	tb.want(tb.say("Ann", "/chase status chase:stag (2)"), "Next die d6")
}

// addRolls copies the journal's latest entry many times, with another summary each time.
func (tb *table) addRolls(n string) {
	tb.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ` + n + `)
		INSERT INTO journal SELECT NULL, campaign_id, place_id, interaction_id || i, at + 7 * i, user_id, user_name, command,
			summary || ' “' || abs(random() % 1000000) || '”', summary_shown, roller_only, thread_only, cover, rolled,
			table_dice, mount_id, character_id,
			concerns, 0, 0, 0, NULL, NULL, mount_ids, channel_id, old_format
		FROM n, (SELECT * FROM journal ORDER BY id DESC LIMIT 1)`)
}

func TestACampaignOf100000Rolls(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse", "Ann> /mount add name:Rex kind:mule",
		"Ann> /mount morale")
	tb.addRolls("100000")
	file := tb.play("Dana> /campaign export").File
	if !strings.HasSuffix(file.Name, ".json.gz") || len(file.Data) > 10<<20 {
		t.Fatalf("%s has %d bytes", file.Name, len(file.Data))
	}
	tb.want(tb.importing(file.Data), "100003 lines")
	if !bytes.Equal(file.Data, tb.play("Dana> /campaign export").File.Data) {
		t.Error("the second export differs")
	}
}

// onDisk is every byte of the database's files, free pages and the log included.
func (tb *table) onDisk() (all string) {
	paths, _ := filepath.Glob(tb.path + "*")
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		all += strings.ToLower(string(data))
	}
	return all
}

func TestForgetMeErasesEveryTrace(t *testing.T) {
	tb := newTable(t)
	tb.say("Xyzzy", "/chase start quarry:stag")
	tb.play("Dana> /campaign dm", "Dana> /character set name:Wat",
		"Dana> /mount add name:Rex kind:mule rider:Wat",
		"Xyzzy> /character set name:Old xyzzy", "Xyzzy> /character remove", "Xyzzy> /character set name:Ilse xyzzy level:9",
		"Xyzzy> /mount add name:First xyzzy kind:mule", "Dana> /mount edit mount:First name:Pony xyzzy",
		"Dana> /mount befriend mount:Pony dice:6 6 6",
		"Xyzzy> /mount add name:Gone xyzzy kind:mule", "Dana> /mount release mount:Gone", "Dana> /undo",
		"Dana> /mount release mount:Gone",
		"Dana> /mount control mount:Rex rider:Ilse", "Dana> /track ground:soft character:Ilse visibility:blind",
		"Dana> [Reveal]",
		"Xyzzy> /roll expression:d6 visibility:private", "Dana> /trail set name:Ford ground:dust", "Dana> [Post]",
		"Xyzzy> [Track]",
		"Dana> [Give chase]", "Dana> /trail clear", "Dana> /trail set name:Hill ground:soft", "Dana> [Post]",
		"Dana> /track character:Ilse")
	tb.say("Dana", "/campaign dm", "user", engine.UserArg(person("Xyzzy")))
	tb.importing(tb.play("Dana> /campaign export").File.Data)
	tb.place = engine.Place{Server: "abroad", Channel: "tavern"}
	elsewhere := tb.request("Xyzzy", routeOf("/character set name:Kept"))
	elsewhere.User.Name = "Alias"
	tb.handle(elsewhere)

	tb.place = engine.Place{Server: "home", Channel: "general"}
	tb.play("Xyzzy> /forget-me", "Xyzzy> [Delete]")
	if disk := tb.onDisk(); marker.MatchString(disk) || !strings.Contains(disk, "alias") {
		t.Errorf("left behind, or took too much:\n%s", tb.dumpAll())
	}
	tb.want(tb.say("Dana", "/mount list"), "Rex", "1 animal")

	tb.place = engine.Place{Server: "abroad", Channel: "tavern"}
	if tb.play("Xyzzy> /forget-me", "Xyzzy> [Delete]"); strings.Contains(tb.onDisk(), string(person("Xyzzy").ID)) {
		t.Errorf("the ID is still on disk:\n%s", tb.dumpAll())
	}
}

func TestDeleteErasesTheCampaignAndNoOther(t *testing.T) {
	tb := newTable(t)
	file := tb.released("export-1.json")
	tb.importing([]byte(file))
	before := tb.dumpAll()
	tb.importing([]byte(strings.NewReplacer("Pony", "Xyzzy", "ambling", "xyzzy", "old mill", "xyzzy").Replace(file)))
	confirm := tb.play("Dana> /roll expression:d6 note:xyzzy visibility:blind", "Dana> /campaign delete")
	tb.want(tb.press("Dana", confirm, "Delete"), "Campaign deleted")
	if diff := cmp.Diff(before, tb.dumpAll()); diff != "" || marker.MatchString(tb.onDisk()) {
		t.Errorf("something is left: %s", diff)
	}
	tb.play("Dana> /campaign dm")
	tb.want(tb.press("Dana", confirm, "Delete"), "no longer here")
}

func TestForgettingAPlayerLeavesTheDMsChangesAndUndoWhole(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Xyzzy> /character set name:Xyzzy level:3", "Dana> /chase start quarry:stag",
		"Dana> /trail set name:Prints ground:soft", "Dana> [Post]", "Xyzzy> /track dice:10 10",
		"Dana> /trail update ground:hard", "Xyzzy> /forget-me", "Xyzzy> [Delete]")
	if marker.MatchString(tb.onDisk()) {
		t.Errorf("left behind:\n%s", tb.dumpAll())
	}
	tb.want(tb.say("Dana", "/history"), "Updated the trail Prints")
	tb.play("Dana> /undo")
	tb.want(tb.say("Ann", "/track level:3 dice:60 99"), "Trail found")
	tb.play("Dana> /undo", "Dana> /undo", "Dana> /undo", "Dana> /undo")
	tb.want(tb.say("Dana", "/undo"), "Nothing to undo")
}
