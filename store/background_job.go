package store

import (
	"context"
	"errors"
	"slices"
	"time"
)

const (
	// rowsInSlice bounds the long work in one transaction, and so how long others wait for the writer.
	rowsInSlice = 1000

	jobRetryInterval = 10 * time.Second // to try again after an error, or take over from another process
	jobPause         = 50 * time.Millisecond
)

// A backgroundJob is work on one campaign that may be too long for one transaction. It is stored with the
// campaign and done in slices, so it outlives a kill. The campaign is Closed until the last slice,
// so that nobody sees it half done. A small background job is finished by the transaction that adds it.
//
// It is one of four kinds. Its JSON only grows.
type backgroundJob struct {
	Erase  bool        `json:"erase,omitempty"`
	Forget *forgetting `json:"forget,omitempty"`
	Drop   []change    `json:"drop,omitempty"` // the runs of rows that an import added
	Remove []selection `json:"remove,omitempty"`

	// An import that is still being written holds off its own Drop, which is done only if it never ends.
	Import       Stamp `json:"import,omitempty"`
	DelayedUntil int64 `json:"held_until,omitempty"` // Unix seconds
}

// A selection is the rows of a table, up to an ID, that have a value in a column.
type selection struct {
	Table   string `json:"table"`
	Column  string `json:"column"`
	Value   int64  `json:"value"`
	Through int64  `json:"through"`
}

// step does some of the work, adds that to tx.spent, and reports whether it was the last.
func (c *backgroundJob) step(tx *Tx, campaign CampaignID) (done bool) {
	switch {
	case c.Erase:
		return tx.eraseSomeOf(campaign)
	case c.Forget != nil:
		return c.Forget.step(tx)
	}
	return tx.dropSomeOf(c.Drop) && !slices.ContainsFunc(c.Remove, func(s selection) bool {
		return !tx.deleteSome(tableNamed(s.Table), s.Column+"=? AND id<=?", s.Value, s.Through)
	})
}

func (tx *Tx) jobs(campaign CampaignID) (list []backgroundJob) {
	tx.first("SELECT chores FROM campaigns WHERE id=? AND chores<>''", []any{campaign}, asJSON(&list))
	return list
}

func (tx *Tx) setJobs(campaign CampaignID, list []backgroundJob) {
	var stored any = asJSON(&list)
	if len(list) == 0 {
		stored = ""
	}
	tx.exec("UPDATE campaigns SET chores=? WHERE id=?", stored, campaign)
}

// addJob does at once as much as fits in a slice, and leaves the rest to the background.
func (tx *Tx) addJob(campaign CampaignID, c backgroundJob) {
	if !tx.doSlice(campaign, append(tx.jobs(campaign), c)) {
		tx.leftJobs = true
	}
}

// doSlice works through a campaign's background jobs in order, stores what is left, and reports whether nothing is.
func (tx *Tx) doSlice(campaign CampaignID, list []backgroundJob) (done bool) {
	for len(list) > 0 && list[0].DelayedUntil <= time.Now().Unix() && tx.spent < rowsInSlice && tx.err == nil {
		list[0].Import = 0 // an import whose hold has run out may write no more
		if list[0].step(tx, campaign) {
			list, tx.erased = list[1:], true
		}
	}
	tx.setJobs(campaign, list)
	return len(list) == 0
}

// closedCampaigns lists those of one server, or of all if it is empty.
func (tx *Tx) closedCampaigns(server ServerID) []int64 {
	return tx.ids(campaigns, "chores<>'' AND ?1 IN ('', server_id)", server)
}

// FinishBackgroundJobs returns when none of a server's campaigns is Closed. If it fails, the background goes on trying.
func (db *DB) FinishBackgroundJobs(ctx context.Context, server ServerID) error {
	for {
		var closed []int64
		err := db.Read(ctx, func(tx *Tx) error {
			closed = tx.closedCampaigns(server)
			return nil
		})
		if err != nil {
			return err
		}
		if closed == nil && db.mayStopWaiting() {
			return nil
		}
		worked, err := db.doSlices(ctx, closed)
		switch {
		case worked:
		case err != nil:
			return err
		default:
			time.Sleep(jobPause)
		}
	}
}

// mayStopWaiting waits for whoever committed the last slice to wipe the write-ahead log. If a long read has held
// that up, tidy tries again, and only a guest must wait for that, since its process is about to end.
func (db *DB) mayStopWaiting() bool {
	var stale bool
	db.withWriteLock(func() { stale = db.logStale })
	return !stale || !db.options.Guest
}

// doSlices gives each campaign a transaction of its own, so that an error in one does not hold up the rest.
func (db *DB) doSlices(ctx context.Context, closed []int64) (worked bool, failures error) {
	for _, id := range closed {
		if db.options.Guest {
			time.Sleep(jobPause)
		}
		var spent int
		err := db.Write(ctx, func(tx *Tx) error {
			tx.doSlice(CampaignID(id), tx.jobs(CampaignID(id)))
			spent = tx.spent
			return nil
		})
		if err != nil && ctx.Err() == nil {
			db.options.Log.Error("long work failed, and will be tried again", "campaign", id, "error", err)
		}
		worked, failures = worked || err == nil && spent > 0, errors.Join(failures, err)
	}
	return worked, failures
}

// startJobs finishes what a kill has left, and then runs jobs in the background until the database is closed.
func (db *DB) startJobs() {
	ctx, stop := context.WithCancel(context.Background())
	db.stopJobs = stop
	// No error here stops Spoor: it is logged, and the campaign stays closed.
	db.giveUpImports(0)
	_ = db.FinishBackgroundJobs(ctx, "")
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-db.jobsLeft:
			case <-time.After(jobRetryInterval):
			}
			_ = db.FinishBackgroundJobs(ctx, "")
		}
	}()
}

// wakeJobs never blocks.
func (db *DB) wakeJobs() {
	select {
	case db.jobsLeft <- struct{}{}:
	default:
	}
}

// notEmpty reads whether a text column has anything in it.
type notEmpty struct{ is *bool }

func (n notEmpty) Scan(value any) error {
	*n.is = value != ""
	return nil
}
