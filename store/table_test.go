package store

import (
	"slices"
	"strings"
	"testing"

	"spoor/rules/hunt"

	"github.com/google/go-cmp/cmp"
)

// texts runs a query for one column.
func (tx *Tx) texts(query string, args ...any) (found []string) {
	var text string
	for range tx.each(query, args, &text) {
		found = append(found, text)
	}
	return found
}

func (tx *Tx) tablesInSchema() []string {
	return tx.texts(`SELECT name FROM sqlite_schema
		WHERE type='table' AND name NOT LIKE 'sqlite_%' AND name<>'goose_db_version' ORDER BY name`)
}

func TestEveryTableAndColumnIsDescribed(t *testing.T) {
	g := newGame(t)
	g.read(func(tx *Tx) {
		var described []string
		for i, tb := range tables {
			described = append(described, tb.name)
			t.Run(tb.name, func(t *testing.T) {
				checkColumns(t, tx, tb)
				checkReferences(t, tx, tb, tables[:i])
				checkUsers(t, tb)
				checkUniqueName(t, tx, tb)
			})
		}
		slices.Sort(described)
		if diff := cmp.Diff(tx.tablesInSchema(), described); diff != "" {
			t.Errorf("describe each table in its noun's file (-schema +described):\n%s", diff)
		}
	})
}

func checkColumns(t *testing.T, tx *Tx, tb *table) {
	if tb.record.table() != tb {
		t.Errorf("its record belongs to %s", tb.record.table().name)
	}
	listed := []string{"version"}
	if tb == journal {
		listed = []string{"changes"}
	}
	for _, c := range append(tb.record.identity(), tb.record.columns()...) {
		listed = append(listed, c.name)
	}
	slices.Sort(listed)
	if diff := cmp.Diff(tx.texts("SELECT name FROM pragma_table_info(?) ORDER BY name", tb.name), listed); diff != "" {
		t.Errorf("list each column in the record's columns (-schema +listed):\n%s", diff)
	}
	named := []string{tb.label, tb.unique, tb.textWithUserIDs, tb.owner.id, tb.owner.name}
	for _, r := range tb.references {
		named = append(named, r.column, r.nameCopy)
	}
	for _, name := range named {
		if name != "" && !slices.Contains(listed, name) {
			t.Errorf("there is no column %s", name)
		}
	}
	const otherTypes = "SELECT name FROM pragma_table_info(?) WHERE type NOT IN ('INTEGER', 'REAL', 'TEXT')"
	if others := tx.texts(otherTypes, tb.name); others != nil {
		t.Errorf("a before-image cannot hold %s", others)
	}
	if !strings.Contains(tx.texts("SELECT sql FROM sqlite_schema WHERE name=?", tb.name)[0], "AUTOINCREMENT") {
		t.Error("redo needs IDs that are never reused: add AUTOINCREMENT")
	}
}

func checkReferences(t *testing.T, tx *Tx, tb *table, earlier []*table) {
	if (tb.parent.to == nil) != (tb == campaigns) {
		t.Error("every table but campaigns has a parent")
	}
	var described []string
	for _, r := range tb.references {
		if r.onRemove != keepID && (tb.home == nil || r != tb.parent) {
			described = append(described, r.column+" "+r.to.name)
		}
		if !slices.Contains(earlier, r.to) {
			t.Errorf("it is listed before %s", r.to.name)
		}
	}
	if tb.home != nil {
		described = append(described, "campaign_id "+tb.home.name, "channel_id "+tb.home.name)
	}
	slices.Sort(described)
	keys := tx.texts(`SELECT "from" || ' ' || "table" FROM pragma_foreign_key_list(?) ORDER BY 1`, tb.name)
	if diff := cmp.Diff(keys, described); diff != "" {
		t.Errorf("describe each foreign key (-schema +described):\n%s", diff)
	}
	const acting = `SELECT "from" FROM pragma_foreign_key_list(?) WHERE on_delete<>'NO ACTION'`
	if columns := tx.texts(acting, tb.name); columns != nil && tb.role != log {
		t.Errorf("ON DELETE would change %s with no before-image", columns)
	}
}

// checkUsers goes by both a column's Go type and its name, since an ID needs no foreign key.
func checkUsers(t *testing.T, tb *table) {
	for _, c := range tb.record.columns() {
		isUser := tb.owner.id == c.name
		isReference := slices.ContainsFunc(tb.references, func(r reference) bool { return r.column == c.name })
		isName := tb.owner.name == c.name ||
			slices.ContainsFunc(tb.references, func(r reference) bool { return r.nameCopy == c.name })
		described := true
		switch c.field.(type) {
		case *ServerID, *ChannelID, *InteractionID:
		case *UserID, *hunt.PlayerID:
			described = isUser
		case *CharacterID, *MountID, optional[CharacterID], optional[MountID], optional[hunt.CharacterID]:
			described = isReference
		default:
			described = (isReference || !strings.HasSuffix(c.name, "_id")) &&
				(isName || !strings.HasSuffix(c.name, "_name"))
		}
		if !described {
			t.Errorf("forgetting a user would miss %s: describe it as an owner or a reference", c.name)
		}
	}
	if tb.owner.id != "" && tb.unique != "" && tb.label == "" {
		t.Error("forgetting a user would leave its name in history: describe its label")
	}
}

func checkUniqueName(t *testing.T, tx *Tx, tb *table) {
	keys := tx.texts(`SELECT c.name FROM pragma_index_list(?) AS i, pragma_index_info(i.name) AS c
		WHERE i."unique" AND c.name LIKE '%\_key' ESCAPE '\'`, tb.name)
	if got := strings.Join(keys, " "); got != tb.unique {
		t.Errorf("its unique name is %q, and is described as %q", got, tb.unique)
	}
}

func TestEmptinessCoversEveryKindOfContent(t *testing.T) {
	for name, add := range map[string]func(*game){
		"character": func(g *game) { g.addCharacter(ann, "Ilse") },
		"mount":     func(g *game) { g.addMount(ann, "Rex") },
		"chase":     func(g *game) { g.startChase(dana) },
		"trail":     func(g *game) { g.layTrail(dana) },
	} {
		g := newGame(t)
		g.do(dana, "Rolled", func(tx *Tx, e *Entry) { tx.SavePending(&PendingAction{Campaign: e.Campaign, User: dana.ID}) })
		want := func(empty, channelEmpty bool) {
			g.read(func(tx *Tx) {
				if a, b := tx.IsEmpty(g.home.Campaign), tx.ChannelIsEmpty(g.home); a != empty || b != channelEmpty {
					t.Errorf("%s: the campaign is empty: %t; the channel: %t", name, a, b)
				}
			})
		}
		want(true, true)
		add(g)
		want(false, name == "character" || name == "mount")
		g.found("other")
		want(true, true)
	}
}

// A gauge is a noun of the future, with a REAL column.
type gauge struct {
	Row[int64]
	mount MountID
	level float64
}

func (*gauge) table() *table       { return tableNamed("gauges") }
func (g *gauge) columns() []column { return []column{{"mount_id", &g.mount}, {"level", &g.level}} }

func TestANewTableNeedsOnlyItsDescription(t *testing.T) {
	known, referrers := tables, mounts.referrers
	t.Cleanup(func() { tables, mounts.referrers = known, referrers })
	registerTable(table{name: "gauges", record: new(gauge), parent: reference{column: "mount_id", to: mounts}})
	g := newGame(t)
	g.write(func(tx *Tx) {
		tx.exec(`CREATE TABLE gauges (id INTEGER PRIMARY KEY AUTOINCREMENT, version INTEGER, stamp INTEGER,
			mount_id INTEGER NOT NULL REFERENCES mounts, level REAL NOT NULL) STRICT`)
	})
	rex := g.addMount(ann, "Rex")
	added := gauge{mount: rex.ID}
	var states []string
	for _, level := range []float64{0.1, 2, 1e21, -7.25} {
		states, added.level = append(states, g.rows()), level
		g.do(dana, "Gauged", func(tx *Tx, _ *Entry) { save(tx, &added.Row, &added) })
	}
	last := g.rows()
	states = append(states, last)
	g.do(dana, "Released", func(tx *Tx, _ *Entry) { tx.RemoveMount(rex.ID) })
	for _, want := range slices.Backward(states) {
		must(t, g.undo())
		g.wantRows(want)
	}
	for range 4 {
		must(t, g.redo())
	}
	g.wantRows(last)
	g.forget(ann)
	g.read(func(tx *Tx) {
		if tx.exists(added.table(), "true") {
			t.Error("a gauge outlived its forgotten mount")
		}
	})
}
