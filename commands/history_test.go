package commands

import (
	"path/filepath"
	"strings"
	"testing"
)

func init() {
	notExported["journal.mount_ids"] = "its IDs differ after an import, so TestAGroupsLines… follows it by name"
}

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
