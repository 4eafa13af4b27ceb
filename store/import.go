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
	bytesInSlice = 1 << 20
	rowsInInsert = 16 // that share a statement
	// longestImport is how long another process leaves an import alone, before it takes it for dead.
	longestImport = 15 * time.Minute
)

const errNoRoom fileError = "the disk has too little room for that import: free some space"

// ErrGivenUp means that an import was taken for dead, because another Spoor opened the database or it ran too long.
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
	unsaved []Numbered // less than a slice
	bytes   int        // of those
}

// A Source describes the file that is imported.
type Source struct {
	Format   int
	Settings Campaign // the house rules and the clock under which its rolls were made
	Amounts  []Amount
}

// An Amount is how many records of one kind an import will add.
type Amount struct {
	Kind  Record
	Count int
}

// A Numbered is a record of an import.
type Numbered struct {
	Record         Record
	Number, Parent int // Parent is 0 if the record belongs to the campaign
	Bytes          int // about how much text it has
	// LacksListedStats marks a trail or a mount whose stats must be taken from the creature lists.
	LacksListedStats bool
}

// BeginImport starts an import, in a campaign that is not Closed. Whatever lives in a channel will live in this home.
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
	delayedUntil := time.Now().Add(longestImport).Unix()
	tx.setJobs(home.Campaign, []backgroundJob{{Drop: im.runs, Import: im.version, DelayedUntil: delayedUntil}})
	return im
}

// reserveIDs returns the last of n IDs that SQLite will now never hand out.
func (tx *Tx) reserveIDs(t *table, n int) int64 {
	last := tx.number("SELECT seq FROM sqlite_sequence WHERE name=?", t.name) + n
	tx.exec("DELETE FROM sqlite_sequence WHERE name=?", t.name)
	tx.exec("INSERT INTO sqlite_sequence VALUES (?, ?)", t.name, last)
	return int64(last)
}

// Fill stores an import's records in slices, and then upgrades them. The function must give all records of a kind
// together, and after those that they refer to.
func (db *DB) Fill(ctx context.Context, im *Import, records func(add func(Numbered) error) error) error {
	err := records(func(n Numbered) error {
		im.unsaved, im.bytes = append(im.unsaved, n), im.bytes+n.Bytes
		if len(im.unsaved) < rowsInSlice && im.bytes < bytesInSlice {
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

// writeImport does one slice of an import's work, unless the disk is too full or the import has been given up.
func (db *DB) writeImport(ctx context.Context, im *Import, work func(*Tx)) error {
	if !db.hasRoomForSlice() {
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

// hasRoomForSlice stops an import while the disk can still take what is in the write-ahead log,
// and then a new log. On a disk that was quite full, nothing could be deleted again.
func (db *DB) hasRoomForSlice() bool {
	free, _, known := diskSpace(db.path)
	if log, err := os.Stat(db.path + "-wal"); err == nil {
		free -= log.Size()
	}
	return !known || free > logBytes+2*bytesInSlice
}

func (im *Import) save(tx *Tx) {
	for left := im.unsaved; len(left) > 0; {
		rows := 1 // only these two sizes, so that each table needs only two prepared statements
		if len(left) >= rowsInInsert && left[rowsInInsert-1].Record.table() == left[0].Record.table() {
			rows = rowsInInsert
		}
		im.insert(tx, left[:rows])
		left = left[rows:]
	}
	im.unsaved, im.bytes = im.unsaved[:0], 0
}

// insert takes records of one kind.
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
			names, args = append(names, c.name), append(args, im.place(n, c.name, tx.valueOf(c)))
		}
	}
	tx.exec(insertion(t, names, len(batch)), args...)
}

// place gives a column the value that it has in the campaign.
func (im *Import) place(n Numbered, column string, value driver.Value) any {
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

// CloseImport takes away all that an import has written, unless it has ended.
func (db *DB) CloseImport(im *Import) {
	db.giveUpImports(im.version)
	_ = db.FinishBackgroundJobs(context.Background(), im.server) // it logs its errors
}

// giveUpImports lets the rows of one unfinished import be dropped, or with 0 those of all.
// After an error, an import is taken for dead when its hold runs out.
func (db *DB) giveUpImports(only Stamp) {
	err := db.Write(context.Background(), func(tx *Tx) error {
		for _, id := range tx.closedCampaigns("") {
			if list := tx.jobs(CampaignID(id)); len(list) > 0 && (only == 0 || only == list[0].Import) {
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
