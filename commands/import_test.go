package commands

import (
	"fmt"
	"strings"
	"testing"

	"spoor/commands/internal/input"
)

func fileWith(lists string) []byte {
	return []byte(`{"format": "spoor-campaign", "version": 3, ` + lists + `}`)
}

func chaseWith(fields string) []byte {
	return fileWith(`"chases": [{"name": "hare", "quarry": "hare", "die": 4, "morale": 7},
		{"name": "stag", "quarry": "stag", "die": 6, "morale": 7, ` + fields + `}]`)
}

func checksAfter(rounds ...int) string {
	var checks []string
	for _, round := range rounds {
		checks = append(checks, fmt.Sprintf(`{"after_round": %d, "roll": 9, "target": 9, "reward": "none"}`, round))
	}
	return `"rounds": [{"die": 6, "kept": 5}], "checks": [` + strings.Join(checks, ",") + `]`
}

func lineWith(fields string) []byte {
	return fileWith(`"history": [{"at": "2026-01-31T20:00:00Z", "by": {"id": "1", "name": "Ann"}, "command": "roll",
		"summary": "Rolled", ` + fields + `}]`)
}

func TestAnImportRefusesWhatPlayCannotMake(t *testing.T) {
	tb := newTable(t)
	for want, file := range map[string][]byte{
		"keeps the lower":                  chaseWith(`"rounds": [{"die": 6, "edge": "pursuers", "kept": 5, "dropped": 2}]`),
		"rounds[0].kept is wrong: the p":   chaseWith(`"rounds": [{"die": 6, "edge": "quarry", "kept": 2, "dropped": 5}]`),
		"would have ended the chase there": chaseWith(`"rounds": [{"die": 12, "kept": 12}]`),
		"rounds[0].kept is wrong: that": chaseWith(`"ending": "caught",
			"rounds": [{"die": 4, "kept": 1}, {"die": 4, "kept": 1}]`),
		"checks[0].after_round is wrong":    chaseWith(checksAfter(2)),
		"checks[1].after_round is wrong":    chaseWith(checksAfter(1, 0)),
		"mounts is wrong: nothing in the f": lineWith(`"mounts": ["Rex"]`),
	} {
		if text := escaped.ReplaceAllString(shown(tb.importing(file)), "$1"); !strings.Contains(text, want) {
			t.Errorf("want %q, got %s", want, text)
		}
	}
}

func TestWhatImportsCanBeDrawnAndExportedAgain(t *testing.T) {
	tb := newTable(t)
	owners := make([]string, input.MountsInCampaign)
	for i := range owners {
		owners[i] = fmt.Sprintf(`"%d"`, i+2)
	}
	files := [][]byte{
		chaseWith(checksAfter(0, 1, 1)), lineWith(`"concerns": [` + strings.Join(owners, ",") + `]`),
		chaseWith(`"ending": "caught", "rounds": [{"die": 4, "edge": "quarry", "kept": 1, "dropped": 1}]`),
	}
	for _, ending := range []string{"caught", "escaped", "safe", "gave-up", "called-off"} {
		files = append(files, chaseWith(`"ending": "`+ending+`"`), chaseWith(`"ending": "`+ending+`", `+checksAfter(1)))
	}
	for _, file := range files {
		tb.want(tb.importing(file), "Campaign imported")
		if strings.Contains(string(file), "stag") {
			log := tb.play("Dana> /chase log chase:stag")
			tb.want(log, "stag")
			if drawn := strings.Contains(shown(log), "round |"); drawn == strings.Contains(log.Title, "after 0 rounds") {
				t.Errorf("a chase has a picture if and only if it has a round: %s", shown(log))
			}
		}
		again := tb.play("Dana> /history", "Dana> /campaign export").File.Data
		tb.want(tb.importing(again), "Campaign imported")
	}
}

func TestNullInAFileIsTheSameAsAMissingField(t *testing.T) {
	tb := newTable(t)
	tb.want(tb.importing(fileWith(`"rules": null, "clock": {"dawn": null}, "chases": null`)), "Campaign imported")
	tb.want(tb.play("Dana> /campaign export"), `"exotic": -20`, `"unbroken": -90`, `"dawn": 360`)
}

func TestAnImportErrorGivesTheWholePathOfAField(t *testing.T) {
	tb := newTable(t)
	trailWith := func(fields string) []byte {
		return fileWith(`"trails": [{"name": "Ford", "ground": "soft", ` + fields + `}]`)
	}
	for want, file := range map[string][]byte{
		"trails[0].legs[1].at is wrong: it holds":       trailWith(`"legs": [{"at": 1}, {"at": "xyzzy"}]`),
		"trails[0].legs[1].at is wrong: give":           trailWith(`"legs": [{"at": 5}, {"at": 5}]`),
		`legs[0] is wrong: it has an unknown field "a"`: trailWith(`"legs": [{"a": "xyzzy"}]`),
		"trails[0].course.typed_rain is wrong":          trailWith(`"course": {"typed_rain": "xyzzy"}`),
		"trails[0].stops is wrong: it holds":            trailWith(`"stops": {}`),
		"trails[0].stops is wrong: it is there twice":   trailWith(`"stops": [], "stops": []`),
		"history[0].concerns[1] is wrong":               lineWith(`"concerns": ["1", "<@xyzzy>"]`),
	} {
		text := escaped.ReplaceAllString(shown(tb.importing(file)), "$1")
		if !strings.Contains(text, want) || marker.MatchString(text) {
			t.Errorf("want %q, got %s", want, text)
		}
	}
}

// An item is decoded into memory whole, so its size is limited. Its logs are read one by one, and do not count.
func TestAnItemOfAFileIsLimitedInSizeButItsLogsAreNot(t *testing.T) {
	tb := newTable(t)
	legs := strings.Repeat("{},", 400_000)
	tb.wantRefused(tb.importing(fileWith(`"trails": [{"legs": [`+legs+`{}]}]`)), "1 MiB in one item")

	round := `{"die": 6, "kept": 5}` + strings.Repeat(" ", 100_000)
	tb.want(tb.importing(chaseWith(`"rounds": [`+strings.Repeat(round+",", 20)+round+`]`)), "Campaign imported")
}

func TestAnImportRefusesDeepNestingBeforeItsKeysFillMemory(t *testing.T) {
	tb := newTable(t)
	level := `"` + strings.Repeat("k", 100_000) + `": {`
	tb.wantRefused(tb.importing(fileWith(strings.Repeat(level, 50)+strings.Repeat("}", 50))), "16 levels deep")
}
