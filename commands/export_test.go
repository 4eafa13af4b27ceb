package commands

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnExportHasNoPrivateRollButTheExportersOwn(t *testing.T) {
	tb := newTable(t)
	file := tb.play("Dana> /campaign dm",
		"Ann> /roll expression:d6 note:xyzzy visibility:private",
		"Ann> /roll expression:d6 note:revealed visibility:private", "Ann> [Reveal]",
		"Dana> /roll expression:d6 note:my own visibility:private",
		"Dana> /campaign export")
	tb.want(file, "revealed", "my own")
	if marker.Match(file.File.Data) {
		t.Errorf("it has a player's private roll:\n%s", file.File.Data)
	}
}

func TestAnExportPastALimitKeepsTheNewestAndStillImports(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	const limit = 25_000
	ended := make([]string, limit)
	for i := range ended {
		ended[i] = fmt.Sprintf(`{"name": "stag %d", "quarry": "stag", "die": 4, "morale": 7, "ending": "caught"}`, i+1)
	}
	tb := newTable(t)
	tb.importing([]byte(`{"format": "spoor-campaign", "version": 2, "chases": [` + strings.Join(ended, ",") + "]}"))
	file := tb.play("Dana> /chase start quarry:boar", "Ann> /character set name:Ilse", "Dana> /campaign export")
	tb.want(file, "did not fit", `"older_history_left_out": true`, `"boar"`, `"stag 3"`, `"stag 25000"`)
	if strings.Contains(shown(file), `"stag 2"`) {
		t.Error("it has the oldest chases")
	}
	tb.want(tb.importing(file.File.Data), "1 character", "24999 chases")
}

func TestAnExportThatCannotFitSaysWhy(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	var running []string
	for i := range 25_000 {
		running = append(running, fmt.Sprintf(`{"name": "stag %d", "quarry": "stag", "die": 4, "morale": 7}`, i))
	}
	tb := newTable(t)
	tb.importing([]byte(`{"format": "spoor-campaign", "version": 2, "chases": [` + strings.Join(running, ",") + "]}"))
	tb.play("Ann> /character set name:Ilse")
	tb.want(tb.say("Dana", "/campaign export"), "Too much for one file", "25,000", "/chase end")
}
