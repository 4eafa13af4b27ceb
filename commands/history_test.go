package commands

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"spoor/commands/internal/input"
)

func TestAGroupsLinesStayWithEachMountThroughAnImport(t *testing.T) {
	tb := newTable(t)
	file := tb.play("Dana> /campaign dm", "Dana> /mount add name:Gone kind:mule", "Dana> /mount add name:Rex kind:mule",
		"Dana> /mount add name:Bess kind:mule", "Dana> /mount add name:Tom kind:mule",
		"Dana> /mount stress mounts:Gone, Rex, Bess reason:xyzzy", "Dana> /mount release mount:Gone",
		"Dana> /campaign export").File.Data
	for range 2 {
		for name, inGroup := range map[string]bool{"Rex": true, "Bess": true, "Tom": false} {
			if lines := shown(tb.say("Ann", "/history mount:"+name)); marker.MatchString(lines) != inGroup {
				t.Errorf("%s has %s", name, lines)
			}
		}
		tb.want(tb.importing(file), "Campaign imported")
	}
}

func TestAReleasedJournalKeepsItsGroups(t *testing.T) {
	old := &table{TB: t, path: filepath.Join(t.TempDir(), "spoor.db")}
	old.exec(old.released("database-2.sql"))
	old.exec(`UPDATE journal SET mount_id=NULL, command='mount stress', summary='xyzzy' WHERE command='mount hurt'`)
	tb := openTable(t, old.path)
	tb.want(tb.say("Ann", "/history mount:Rex"), "xyzzy")
	if lines := shown(tb.say("Ann", "/history mount:Bess")); marker.MatchString(lines) {
		t.Errorf("Bess has %s", lines)
	}
}

func TestUndoDoesNotReadOnWithoutEnd(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag", "Dana> /chase start quarry:boar",
		"Ann> /roll expression:d6")
	tb.addRolls("9000")
	tb.want(tb.undo(), "Undone")
	tb.addRolls("2000")
	tb.want(tb.undo(), "too far back")
}

func TestUndoCannotOverfillACampaign(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	for i := range input.CharactersInCampaign {
		tb.play(fmt.Sprint("Dana> /character set name:Hunter ", i))
	}
	tb.play("Dana> /character remove character:Hunter 199", "Dana> /undo", "Dana> /redo")
	tb.place.Thread = "scouting"
	tb.play("Ann> /character set name:Ilse")
	tb.place.Thread = ""
	tb.want(tb.say("Dana", "/undo"), "depends on that")
}

func TestALinkTakesOnlySoMuchHistoryAlong(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	tb.place.Channel = "tavern"
	tb.play("Dana> /campaign dm", "Ann> /roll expression:d6")
	tb.addRolls("9998")
	tb.play("Dana> /campaign link channel:general", "Dana> /undo", "Ann> /roll expression:d6")
	tb.want(tb.say("Dana", "/redo"), "I cannot bring back")
	tb.want(tb.say("Dana", "/campaign link channel:general"), "too much history", "10,000")
}

func TestAnyTrailCommandIsUndoneAmongMoreTrailsThanCanBeLaid(t *testing.T) {
	tb := newTable(t)
	trails := strings.Repeat(`{"name": "Ruts", "ground": "soft"},`, input.TrailsInChannel+5)
	tb.importing([]byte(`{"format": "spoor-campaign", "version": 2, "trails": [` + trails +
		`{"name": "Ford", "ground": "soft"}]}`))
	for _, line := range []string{"update trail:Ford name:Brook", "update trail:Ford ground:hard", "clear trail:Ford"} {
		tb.play("Dana> /trail "+line, "Dana> /undo", "Dana> /redo", "Dana> /undo")
	}
	tb.place.Thread = "scouting"
	tb.play("Dana> /trail move trail:Ford", "Dana> /undo")
}

func TestHistoryGoesOnPastAnyNumberOfHiddenLines(t *testing.T) {
	tb := newTable(t)
	tb.play("Ann> /roll expression:d6 note:oldest", "Bob> /roll expression:d6 note:xyzzy visibility:private")
	tb.addRolls("4500")
	page := tb.play("Ann> /roll expression:d6 note:newest", "Ann> /history")
	var read []string
	for _, label := range []string{"Older", "Older", "Newer", "Newer"} {
		read, page = append(read, shown(page)), tb.press("Ann", page, label)
	}
	read = append(read, shown(page))
	for i, want := range []string{"newest", "Nothing for you", "oldest", "Nothing for you", "newest"} {
		if !strings.Contains(read[i], want) || marker.MatchString(read[i]) {
			t.Errorf("page %d: want %q in %s", i, want, read[i])
		}
	}
}
