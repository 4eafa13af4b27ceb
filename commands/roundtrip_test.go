package commands

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// notExported gives the reason for each table or column that a round trip need not bring back.
var notExported = map[string]string{
	"channels": "a file is for any channel",
	"held":     "it serves buttons, which stay behind",

	"id": "rows are known by their order", "version": "it serves undo", "stamp": "it serves buttons",
	"server_id": "a file is for any server", "campaign_id": "a file is for any campaign",
	"channel_id": "all lands where the import is typed", "place_id": "all lands where the import is typed",

	"campaigns.chores":       "a campaign with any is closed, to an export too",
	"journal.interaction_id": "Discord cannot repeat a command in another campaign",
	"journal.thread_only":    "the thread stays behind, so the line becomes the DMs'",
	"journal.mount_ids":      "its IDs differ after an import, so a test of the history follows it by name",
	"journal.undoable":       "undo stops at the import",
	"journal.old_format":     "undo stops at the import",
	"journal.undoes":         "undo stops at the import",
	"journal.changes":        "undo stops at the import",
}

// fillEveryColumn gives each column, in at least one row, a value that is not its default.
// A new column or table needs a line here: a command if one sets it, or else SQL.
func (tb *table) fillEveryColumn() {
	tb.play(
		"Dana> /campaign dm",
		"Ann> /character set name:Ilse level:7 dex:16 move:9",
		"Bob> /character set name:Wat level:2",
		"Ann> /mount add name:Rex kind:mule",
		"Ann> /mount morale dice:1 1",
		"Dana> /mount befriend dice:6 6 6",
		"Dana> /trail set name:Ford ground:soft quarry:ogre count:3 age:14 hours rain:1 hour direction:north",
		"Dana> [Post]",
		"Ann> /track dice:1 1",
		"Bob> /track dice:1 1",
		"Bob> /character remove",
		"Dana> /trail set name:Hall ground:dust",
		"Dana> /trail set name:Ours ground:soft", "Dana> /trail hunter name:gnolls trail:Ours",
		"Dana> /party hunter name:wolves",
		"Dana> /time event note:Thunder in:9 days rain:3h secret:true",
		"Dana> /chase start quarry:boar die:d4",
		"Dana> /chase advance dice:1 note:a lucky spear",
		"Dana> /chase start quarry:stag die:d8 edge:quarry",
		"Dana> /chase advance dice:5 6",
		"Dana> /chase check target:12 modifier:2 reward:edge-quarry note:a ditch dice:14",
		"Ann> [Try something]", "Ann> {Plan = I cut across the bog; Bonus = 3}",
		"Dana> [Ruling on the plan (DM): Fair]", "Ann> [Roll]",
		"Dana> /roll expression:d20 visibility:blind",
		"Dana> /roll expression:d20 visibility:private",
		"Dana> /mount morale mount:Rex",
		"Dana> /undo",
		"Dana> /campaign rules exotic:-10 unbroken:-50 strict:true",
	)
	tb.exec(`
		UPDATE mounts SET owner_settled=1, flying=1, modifier=5, tamed=1, unbroken=1, devoted=1, in_control=1,
			afoot=1, status='away', hit_points=14, wounds=5, hurt_in_fight=1, fled=1, since_wound=5, waiting_bond=15,
			from_dm=1, missed_climb=1, fly=48;
		INSERT INTO creatures VALUES (NULL, 1, 1, 1, 'Marsh wyrm', 'marshwyrm', '6+1', 9, 1, 24, 'rare', 'obvious',
			'exotic', 'wild', 40, 'low', 'huge', 1);
		UPDATE partnerships SET bond=15, practice=1;
		UPDATE trails SET hidden=1, door='found', crossed=1, unfamiliar=1, light='poor', traces='obvious', scent=1,
			rarity='rare', modifier=-5, anyway=1, pace='ambling', build='heavy', riders='two', quarry_move=9 WHERE posted;
		UPDATE campaigns SET edition='2e', game_time=2000, dawn=300, dusk=1200, moonlit=1, rain_for=-1;
		UPDATE characters SET wis=14, survival=-1, has_survival=1;
		UPDATE trails SET kind_kept=1, kind_traces='none', kind_rarity='seen', kind_move=9, kind_lair=20,
			kind_giant_class=1, travels='night', elapsed=90, mile=500, quarry_mile=900, party_move=6, caught=1,
			typed_lead=700, lead_typed=1, typed_rain=60, rain_to=700, age=60000000,
			path='[{"since":-5,"from":1,"covers":7,"in":2,"sets_out":3,"for":4}]', showers='[{"from":1,"to":2}]',
			legs='[{"at":600,"ground":"hard","hidden":false,"crossed":true,"count":2,"direction":"up"},' ||
				'{"at":900,"lair":true,"note":"a barn"}]' WHERE posted;
		UPDATE trails SET country='swamp' WHERE posted;
		UPDATE trails SET hunter_level=3, hunter_wis=12, hunter_survival=4, hunter_has_survival=1, hunter_roll=7,
			hunter_second=8, hunter_fly=30, hunter_third=9, hunter_edition='2e', hunter_cast=5, hunter_travels='always',
			hunter_waiting=of_party, hunter_gave_up=NOT of_party, hunter_pending=1, searched=1 WHERE hunter<>'';
		UPDATE campaigns SET party_move=9, party_pace=6000, party_pace_per_day=1;
		UPDATE campaigns SET hiding=1, players_lead=1, party_ground='hills', off_trail=1, goal='the mill',
			to_go=77, marched=730, halted=20, march_roll=50;
		UPDATE characters SET apart=1;
		UPDATE attempts SET own_wis=12, own_survival=3, has_own_survival=1, untrained=1, dropped=9, read_at=600,
			class='giant', edition='2e', held=1, read_after=30;
		INSERT INTO stops VALUES (NULL, 1, 1, 1, 480, 'caught-up', 'a barn', 1,
			'[{"after":0,"at":0},{"after":90,"at":500,"night":true,"rain":true}]', '[700,900]');
		UPDATE chases SET pursuers='wolves', anyone_rolls=1, run=1, edge_reason='the wind', pursuers_earned=1,
			quarry_earned=1, any_one=1, clock_shown=0, safe_in=9, haven='the mill', morale_after=4,
			morale_die=10, morale=14 WHERE name='stag';
		UPDATE trails SET hunter_noticed=1, ended=1, searched=0 WHERE of_party;
		UPDATE trails SET followed=1, guessing=1, always_until=200 WHERE posted;
		UPDATE trails SET in_chase=1 WHERE name='Hall';
		UPDATE chases SET trail_id=(SELECT id FROM trails WHERE in_chase) WHERE name='stag';
		UPDATE chases SET clock_shown=1 WHERE name='boar';
		UPDATE rounds SET morale_shown=(id=1), morale_first=2, morale_second=3;
		UPDATE journal SET undelivered=1 WHERE command='roll';
		UPDATE journal SET concerns=replace(concerns, ' ' || user_id || ' ', ''); -- a line's own user goes without saying
		UPDATE journal SET character_id=NULL WHERE character_id NOT IN (SELECT id FROM characters);
	`)
}

func (tb *table) column(db *sql.DB, query string, args ...any) (found []string) {
	rows, err := db.Query(query, args...)
	tb.must(err)
	defer func() { tb.must(rows.Close()) }()
	for rows.Next() {
		found = append(found, "")
		tb.must(rows.Scan(&found[len(found)-1]))
	}
	tb.must(rows.Err())
	return found
}

// exportedColumns gives the values of each column that must come back, row by row. It also
// lists the columns that have only their default, and so could be lost unnoticed.
func (tb *table) exportedColumns() (columns map[string][]string, unset []string) {
	db := tb.outside()
	defer func() { tb.must(db.Close()) }()
	columns = map[string][]string{}
	const names = `SELECT t.name || '.' || c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
		WHERE t.type='table' AND t.name NOT LIKE 'sqlite_%' AND t.name<>'goose_db_version'`
	for _, name := range tb.column(db, names) {
		table, column, _ := strings.Cut(name, ".")
		if notExported[table]+notExported[column]+notExported[name] != "" {
			continue
		}
		value, rows := column, table
		// A reference is compared as the place of its row in the other table.
		const target = `SELECT "table" FROM pragma_foreign_key_list(?1) WHERE "from"=?2
			UNION SELECT name FROM sqlite_schema WHERE name || '_id' = replace(?2, '_id', 's_id')`
		for _, other := range tb.column(db, target, table, column) {
			value = fmt.Sprintf("(SELECT count(*) FROM %s AS other WHERE other.id<=%s)", other, name)
		}
		if table == "journal" {
			rows += " WHERE command NOT IN ('campaign dm', 'campaign import')" // they tell of a server
		}
		columns[name] = tb.column(db, "SELECT quote("+value+") FROM "+rows+" ORDER BY id")
		defaults := append(tb.column(db, "SELECT coalesce(dflt_value, '') FROM pragma_table_info(?) WHERE name=?", table,
			column),
			"0", "0.0", "''", "NULL", "'null'", "'{}'", "'[]'")
		if !slices.ContainsFunc(columns[name], func(value string) bool { return !slices.Contains(defaults, value) }) {
			unset = append(unset, name)
		}
	}
	return columns, unset
}

func TestEveryColumnComesBackFromAnExport(t *testing.T) {
	from := newTable(t)
	from.fillEveryColumn()
	want, unset := from.exportedColumns()
	if unset != nil {
		t.Errorf("set these in fillEveryColumn, or give a reason in notExported: %s", unset)
	}

	to := newTable(t)
	to.exec("INSERT INTO sqlite_sequence VALUES ('characters', 40), ('mounts', 50), ('trails', 60), ('chases', 70)")
	to.want(to.importing(from.play("Dana> /campaign export").File.Data), "Campaign imported")
	got, _ := to.exportedColumns()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("give these a field in package archive (-exported +imported):\n%s", diff)
	}
}
