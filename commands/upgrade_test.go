package commands

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// incompleteRows counts the rows that loading would misread, or the rules would not expect.
const incompleteRows = `SELECT (SELECT count(*) FROM mounts WHERE move IS NULL)
	+ (SELECT count(*) FROM trails WHERE path = 'null' OR age % 60 OR rain % 60
		OR hunter <> '' AND (hunter_roll > 0 AND hunter_edition = '' OR hunter_passed = 'null' AND NOT of_party))
	+ (SELECT count(*) FROM attempts WHERE own_level = 0 OR roll > 0 AND edition = '')`

func (tb *table) wantValue(query, want string) {
	tb.Helper()
	if got := tb.column(tb.outside(), query); len(got) != 1 || got[0] != want {
		tb.Errorf("%s gives %v, want %s", query, got, want)
	}
}

// openChanged opens a released database after running some SQL on it.
func openChanged(t *testing.T, name, statements string) *table {
	old := &table{TB: t, path: filepath.Join(t.TempDir(), "spoor.db")}
	old.exec(old.released(name) + statements)
	return openTable(t, old.path)
}

func TestEveryReleasedDatabaseUndoesToItsStartAndRedoesToItsEnd(t *testing.T) {
	for format := 1; format <= 3; format++ {
		tb := openReleased(t, fmt.Sprintf("database-%d.sql", format))
		var states []string
		for undone := true; undone; undone = tb.undo().Recorded {
			tb.wantValue(incompleteRows, "0")
			states = append(states, tb.dump(gameTables...))
		}
		tb.want(tb.say("Ann", "/campaign show"), "0 characters")
		for step, want := range slices.Backward(states[:len(states)-1]) {
			tb.play("Dana> /redo")
			tb.wantSame(fmt.Sprintf("format %d, %d steps from the end", format, step), want, tb.dump(gameTables...))
		}
	}
}

func TestEveryReleasedExportIsUpgradedAsItIsImported(t *testing.T) {
	for format := 1; format <= 3; format++ {
		tb := newTable(t)
		tb.want(tb.importing([]byte(tb.released(fmt.Sprintf("export-%d.json", format)))), "Campaign imported")
		tb.wantValue(incompleteRows, "0")
		tb.want(tb.play("Dana> /undo"), "Undone")
		tb.wantValue("SELECT count(*) FROM attempts", "0")
	}
}

func TestAnImportOfManyOldRollsFixesTheStatsOfEach(t *testing.T) {
	const trail = `{"name":"Ford","ground":"soft","attempts":[{"ranger":"Ilse","player":"1","roll":5}]}`
	tb := newTable(t)
	tb.want(tb.importing([]byte(`{"format":"spoor-campaign","version":3,
		"characters":[{"name":"Ilse","player":{"id":"1","name":"Ann"},"ranger":true,"level":6,"move":12}],
		"trails":[`+strings.Repeat(trail+",", 600)+trail+`]}`)), "Campaign imported")
	tb.wantValue("SELECT count(*) FROM attempts WHERE own_level = 6 AND held AND edition = 'ua'", "601")
}

func TestTheUpgradeKeepsVersionsAndStamps(t *testing.T) {
	tb := openChanged(t, "database-1.sql", "UPDATE trails SET version=11, stamp=12, age=3659, rain=61;")
	tb.wantValue("SELECT DISTINCT format('%d %d %d %d', version, stamp, age, rain) FROM trails", "11 12 3600 60")
}

func TestAnUpgradeThatWasKilledIsFinishedAtTheNextStart(t *testing.T) {
	tb := openReleased(t, "database-2.sql")
	tb.exec(`UPDATE mounts SET move=NULL; UPDATE attempts SET own_level=0 WHERE character_id NOT NULL;
		CREATE TABLE upgrade_pending AS SELECT 3 AS format`)
	restarted := openTable(t, tb.path)
	restarted.wantValue(incompleteRows, "0")
	restarted.wantValue("SELECT count(*) FROM sqlite_schema WHERE name='upgrade_pending'", "0")
}

func TestAnUndoAcrossTheUpgradeDerivesATrailsValuesAgain(t *testing.T) {
	const derived = `SELECT format('%s %d %d %d', path, quarry_mile, kind_move, (SELECT held FROM attempts))
		FROM trails WHERE id = (SELECT trail_id FROM attempts)`
	const older = "UPDATE trails SET age=864000, quarry='wolf', modifier=-100;"
	direct := openChanged(t, "database-1.sql", older)
	want := direct.column(direct.outside(), derived)[0]

	tb := openChanged(t, "database-1.sql", `
		INSERT INTO journal SELECT NULL, 1, 'general', 'x', at, user_id, user_name, 'trail update', 'Changed', 1, 0, 0,
			'', 0, 0, NULL, NULL, '', 1, 0, 0, NULL,
			(SELECT json_group_array(json_object('table', 'trails', 'id', id, 'after', version,
				'before', json_object('age', 864000, 'quarry', 'wolf', 'modifier', -100, 'version', 1))) FROM trails)
		FROM journal WHERE id=1;`)
	before := tb.column(tb.outside(), derived)[0]
	if before == want {
		t.Fatal("the change makes no difference")
	}
	for _, step := range [][2]string{{"/undo", want}, {"/redo", before}, {"/undo", want}} {
		tb.play("Dana> " + step[0])
		tb.wantValue(derived, step[1])
	}
}
