package commands

import (
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mattn/go-sqlite3"

	"spoor/internal/seeded"
	"spoor/store"
)

// What TestMain learns from one migrated database, so that no test has to migrate its own.
var (
	blankDatabase []byte
	gameTables    []string              // every table but the record of what happened
	dumpQueries   = map[string]string{} // by table
)

var recordTables = []string{"journal", "held"}

func TestMain(m *testing.M) {
	time.Local = time.UTC
	seeded.Default("rapid.checks", "12") // evenings for each property
	seeded.Default("rapid.steps", "70")  // moves in an evening, on average
	flag.Parse()
	if flag.Lookup("test.bench").Value.String() == "" {
		skipDiskSyncs()
	}
	if err := studyBlankDatabase(); err != nil {
		log.Fatal(err)
	}
	os.Exit(m.Run())
}

// skipDiskSyncs saves most of the suite's time. No test here cuts the power.
func skipDiskSyncs() {
	db, _ := sql.Open("sqlite3", "") // only to reach the registered driver
	db.Driver().(*sqlite3.SQLiteDriver).ConnectHook = func(conn *sqlite3.SQLiteConn) error {
		_, err := conn.Exec("PRAGMA synchronous=OFF", nil)
		return err
	}
}

func studyBlankDatabase() (err error) {
	dir, err := os.MkdirTemp("", "spoor")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	path := filepath.Join(dir, "spoor.db")
	db, err := store.Open(path, store.Options{})
	if err != nil {
		return err
	}
	if err := errors.Join(db.Close(), readSchema(path)); err != nil {
		return err
	}
	blankDatabase, err = os.ReadFile(path)
	return err
}

// readSchema leaves out the stamps, which undo renews.
func readSchema(path string) (err error) {
	db, err := sql.Open("sqlite3", path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	rows, err := db.Query(`
		SELECT t.name, group_concat('quote("' || c.name || '")', ' || '' '' || ')
		FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND t.name NOT IN ('goose_db_version', 'sqlite_sequence') AND c.name <> 'stamp'
		GROUP BY t.name`)
	if err != nil {
		return err
	}
	for rows.Next() {
		var name, columns string
		if err := rows.Scan(&name, &columns); err != nil {
			return err
		}
		dumpQueries[name] = fmt.Sprintf("SELECT coalesce(group_concat(%s, char(10)), '') FROM %s", columns, name)
		if !slices.Contains(recordTables, name) {
			gameTables = append(gameTables, name)
		}
	}
	return rows.Err()
}

// dump reads tables as another program would.
func (tb *table) dump(tables ...string) string {
	if tb.dumper == nil {
		var err error
		tb.dumper, err = sql.Open("sqlite3", tb.path+"?_stmt_cache_size=32")
		tb.must(err)
		tb.Cleanup(func() { tb.must(tb.dumper.Close()) })
	}
	var text strings.Builder
	for _, name := range tables {
		var rows string
		tb.must(tb.dumper.QueryRow(dumpQueries[name]).Scan(&rows))
		fmt.Fprintf(&text, "%s\n%s\n", name, rows)
	}
	return text.String()
}

func (tb *table) dumpAll() string { return tb.dump(slices.Concat(gameTables, recordTables)...) }

func (tb *table) outside() *sql.DB {
	db, err := sql.Open("sqlite3", tb.path)
	tb.must(err)
	return db
}

func (tb *table) exec(statements string) {
	tb.Helper()
	db := tb.outside()
	_, err := db.Exec(statements)
	tb.must(err)
	tb.must(db.Close())
}
