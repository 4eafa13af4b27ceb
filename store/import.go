package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"os"
	"slices"
	"time"
)

const (
	bytesPerBatch = 1 << 20
	// rowsPerInsert is how many rows one INSERT statement adds.
	rowsPerInsert = 16
	// importTimeout is how long an import may run before a background job treats it as abandoned.
	importTimeout = 15 * time.Minute
)

const errNoRoom fileError = "the disk has too little room for that import: free some space"

// ErrGivenUp means that an import was cancelled, because another Spoor opened the database or the import ran too long.
var ErrGivenUp = errors.New("the import was given up")

// An Import fills an empty campaign from a file: BeginImport, then Fill, then EndImport, and
// CloseImport whatever happens. The campaign is Closed in between.
//
// Its records refer to each other by number, in place of an ID: the first of each kind is 1.
// Their real IDs are set aside at the start, in one run for each table.
type Import struct {
	server  ServerID
	home    Home
	source  Source
	version Stamp
	runs    []change
	// unsaved collects records until there are enough for a batch.
	unsaved      []Numbered
	unsavedBytes int
}

// A Source describes the file that is imported.
type Source struct {
	Format int
	// Settings has the file's house rules and clock, which upgrading its rolls needs.
	Settings Campaign
	Amounts  []Amount
}

// An Amount is how many records of one kind an import will add.
type Amount struct {
	Kind  Record
	Count int
}

// A Numbered is a record of an import, with the number by which other records of the file refer to it.
type Numbered struct {
	Record         Record
	Number, Parent int // Parent is 0 if the record belongs to the campaign
	Bytes          int // Bytes is the record's approximate size in the file.
	// LacksListedStats marks a trail or a mount whose stats must be taken from the bestiary.
	LacksListedStats bool
}

// BeginImport starts an import into a campaign that is not Closed. All imported trails and chases are put in home.
func (tx *Tx) BeginImport(server ServerID, home Home, source Source) *Import {
	amounts := source.Amounts
	im := &Import{server: server, home: home, source: source, version: tx.stamp}
	for _, t := range tables {
		i := slices.IndexFunc(amounts, func(a Amount) bool { return a.Kind.table() == t && a.Count > 0 })
		if i >= 0 {
			last := tx.reserveIDs(t, amounts[i].Count)
			first := last - int64(amounts[i].Count) + 1
			im.runs = append(im.runs, change{Table: t.name, ID: first, Through: last, After: im.version})
		}
	}
	delayedUntil := time.Now().Add(importTimeout).Unix()
	tx.setJobs(home.Campaign, []backgroundJob{{Drop: im.runs, Import: im.version, DelayedUntil: delayedUntil}})
	return im
}

// reserveIDs sets aside the table's next n IDs, so that SQLite never assigns them. It returns the last one.
func (tx *Tx) reserveIDs(t *table, n int) int64 {
	last := tx.number("SELECT seq FROM sqlite_sequence WHERE name=?", t.name) + n
	tx.exec("DELETE FROM sqlite_sequence WHERE name=?", t.name)
	tx.exec("INSERT INTO sqlite_sequence VALUES (?, ?)", t.name, last)
	return int64(last)
}

// Fill stores an import's records in batches, and then upgrades them. The records function must add all records of one
// kind together, and must add each record after any that it refers to.
func (db *DB) Fill(ctx context.Context, im *Import, records func(add func(Numbered) error) error) error {
	err := records(func(n Numbered) error {
		im.unsaved, im.unsavedBytes = append(im.unsaved, n), im.unsavedBytes+n.Bytes
		if len(im.unsaved) < rowsPerBatch && im.unsavedBytes < bytesPerBatch {
			return nil
		}
		return db.writeImport(ctx, im, im.save)
	})
	if err != nil {
		return err
	}
	if err := db.writeImport(ctx, im, im.save); err != nil {
		return err
	}
	return db.upgradeImport(ctx, im)
}

// writeImport does one batch of an import's work, unless the disk is too full or the import has been given up.
func (db *DB) writeImport(ctx context.Context, im *Import, work func(*Tx)) error {
	if !db.hasRoomForBatch() {
		return errNoRoom
	}
	return db.Write(ctx, func(tx *Tx) error {
		if im.isGivenUp(tx) {
			return ErrGivenUp
		}
		work(tx)
		return nil
	})
}

func (im *Import) isGivenUp(tx *Tx) bool {
	list := tx.jobs(im.home.Campaign)
	return len(list) == 0 || list[0].Import != im.version
}

// hasRoomForBatch reports whether the disk has room for another batch, the write-ahead log's contents and a new log.
// An import must stop before the disk is full, because deleting its rows needs space too.
func (db *DB) hasRoomForBatch() bool {
	free, _, known := diskSpace(db.path)
	if log, err := os.Stat(db.path + "-wal"); err == nil {
		free -= log.Size()
	}
	return !known || free > logBytes+2*bytesPerBatch
}

func (im *Import) save(tx *Tx) {
	for left := im.unsaved; len(left) > 0; {
		// Only two sizes of INSERT are used, so that each table needs only two prepared statements.
		rows := 1
		if len(left) >= rowsPerInsert && left[rowsPerInsert-1].Record.table() == left[0].Record.table() {
			rows = rowsPerInsert
		}
		im.insert(tx, left[:rows])
		left = left[rows:]
	}
	im.unsaved, im.unsavedBytes = im.unsaved[:0], 0
}

// insert stores records with one statement. They must all be of one kind.
func (im *Import) insert(tx *Tx, batch []Numbered) {
	t := batch[0].Record.table()
	var names []string
	var args []any
	for _, n := range batch {
		names, args = append(names[:0], "id"), append(args, im.id(t, int64(n.Number)))
		if t != journal {
			names, args = append(names, "version", "stamp"), append(args, int64(im.version), int64(im.version))
		}
		for _, c := range n.Record.columns() {
			names, args = append(names, c.name), append(args, im.storedValue(n, c.name, tx.valueOf(c)))
		}
	}
	tx.exec(insertSQL(t, names, len(batch)), args...)
}

// storedValue converts a column's value for the target campaign: it fills in the home, and turns numbers into IDs.
func (im *Import) storedValue(n Numbered, column string, value driver.Value) any {
	t := n.Record.table()
	switch column {
	case "campaign_id":
		return im.home.Campaign
	case "channel_id":
		return im.home.Channel
	case "place_id":
		return im.home.Here
	case "kind_kept":
		return !n.LacksListedStats
	case "move":
		if n.LacksListedStats {
			return nil
		}
	case "mount_ids":
		var placed Subject
		for _, number := range n.Record.(*Entry).Group() {
			placed.Include(MountID(im.id(mounts, int64(number))))
		}
		return placed.group
	case t.parent.column:
		return im.id(t.parent.to, int64(n.Parent))
	}
	for _, r := range t.references {
		if number, given := value.(int64); given && r.column == column {
			return im.id(r.to, number)
		}
	}
	return value
}

func (im *Import) id(t *table, number int64) int64 {
	run := im.runs[slices.IndexFunc(im.runs, func(c change) bool { return c.Table == t.name })]
	return run.ID + number - 1
}

// EndImport opens the campaign again, and makes the whole import one change, for the caller to Record.
func (tx *Tx) EndImport(im *Import) error {
	if im.isGivenUp(tx) {
		return ErrGivenUp
	}
	later := tx.jobs(im.home.Campaign)
	tx.setJobs(im.home.Campaign, later[1:])
	tx.changes = append(tx.changes, im.runs...)
	return nil
}

// CloseImport deletes everything that an import has written, unless EndImport has completed the import.
func (db *DB) CloseImport(im *Import) {
	db.giveUpImports(im.version)
	_ = db.FinishBackgroundJobs(context.Background(), im.server) // it logs its errors
}

// giveUpImports cancels the unfinished import importID, or all unfinished imports if importID is 0. A background job
// then deletes their rows. If cancelling fails, that job still runs once importTimeout has passed.
func (db *DB) giveUpImports(importID Stamp) {
	err := db.Write(context.Background(), func(tx *Tx) error {
		for _, id := range tx.closedCampaigns("") {
			list := tx.jobs(CampaignID(id))
			if len(list) > 0 && (importID == 0 || importID == list[0].Import) {
				list[0].Import, list[0].DelayedUntil = 0, 0
				tx.setJobs(CampaignID(id), list)
			}
		}
		return nil
	})
	if err != nil {
		db.options.Log.Error("could not give up an unfinished import", "error", err)
	}
}

// undoImport drops the runs of rows that an entry's import added, unless something else refers to them.
func (tx *Tx) undoImport(id EntryID, runs []change) error {
	for _, run := range runs {
		for _, r := range tableNamed(run.Table).referrers {
			var own change
			if i := slices.IndexFunc(runs, func(c change) bool { return c.Table == r.from.name }); i >= 0 {
				own = runs[i]
			}
			outsiders := r.column + " BETWEEN ? AND ? AND id NOT BETWEEN ? AND ?"
			if r.onRemove != keepID && tx.exists(r.from, outsiders, run.ID, run.Through, own.ID, own.Through) {
				return ErrBuiltOn
			}
		}
	}
	campaign := tx.number("SELECT campaign_id FROM journal WHERE id=?", id)
	tx.addJob(CampaignID(campaign), backgroundJob{Drop: runs})
	tx.changes = append(tx.changes, irreversible)
	return nil
}
