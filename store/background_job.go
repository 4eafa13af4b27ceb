package store

import (
	"context"
	"errors"
	"slices"
	"time"
)

const (
	// rowsPerBatch limits the rows that a long job handles in one transaction, so that other writes wait little.
	rowsPerBatch = 1000

	// jobRetryInterval is how often failed jobs, and those that another process left, are tried again.
	jobRetryInterval = 10 * time.Second
	jobPause         = 50 * time.Millisecond
)

// A backgroundJob is work on one campaign that may be too long for one transaction. It is stored with the
// campaign and done in batches, so it outlives a kill. The campaign is Closed until the last batch,
// so that nobody sees it half done. A small background job is finished by the transaction that adds it.
//
// One of the first four fields is set. The job is stored as JSON, so never rename or remove a key.
type backgroundJob struct {
	Erase  bool         `json:"erase,omitempty"`
	Forget *userErasure `json:"forget,omitempty"`
	// Drop deletes the ranges of rows that an import added.
	Drop   []change    `json:"drop,omitempty"`
	Remove []selection `json:"remove,omitempty"`

	// Import identifies an import that is still being written. Its Drop job waits until DelayedUntil, and so runs only
	// if the import never ends.
	Import       Stamp `json:"import,omitempty"`
	DelayedUntil int64 `json:"held_until,omitempty"` // Unix seconds
}

// A selection describes rows to delete: those of Table where Column equals Value and the ID is at most Through.
type selection struct {
	Table   string `json:"table"`
	Column  string `json:"column"`
	Value   int64  `json:"value"`
	Through int64  `json:"through"`
}

// step does part of the job, and adds the rows that it handled to tx.rowsHandled. done is true if the job is finished.
func (job *backgroundJob) step(tx *Tx, campaign CampaignID) (done bool) {
	switch {
	case job.Erase:
		return tx.eraseCampaignBatch(campaign)
	case job.Forget != nil:
		return job.Forget.step(tx)
	}
	return tx.deleteImportedBatch(job.Drop) && !slices.ContainsFunc(job.Remove, func(s selection) bool {
		return !tx.deleteBatch(tableNamed(s.Table), s.Column+"=? AND id<=?", s.Value, s.Through)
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

// addJob runs the first batch of a job in this transaction, and leaves any more to the background.
func (tx *Tx) addJob(campaign CampaignID, job backgroundJob) {
	if !tx.runJobBatch(campaign, append(tx.jobs(campaign), job)) {
		tx.hasUnfinishedJobs = true
	}
}

// runJobBatch runs one batch of a campaign's jobs in order, and stores the unfinished jobs. done is true if none
// remain.
func (tx *Tx) runJobBatch(campaign CampaignID, list []backgroundJob) (done bool) {
	for len(list) > 0 && list[0].DelayedUntil <= time.Now().Unix() && tx.rowsHandled < rowsPerBatch && tx.err == nil {
		list[0].Import = 0 // An import that has passed its deadline may write no more.
		if list[0].step(tx, campaign) {
			list, tx.erased = list[1:], true
		}
	}
	tx.setJobs(campaign, list)
	return len(list) == 0
}

// closedCampaigns lists the campaigns that have unfinished jobs, in one server or, if server is empty, in all.
func (tx *Tx) closedCampaigns(server ServerID) []int64 {
	return tx.ids(campaigns, "chores<>'' AND ?1 IN ('', server_id)", server)
}

// FinishBackgroundJobs runs jobs until none of a server's campaigns is Closed. After an error, the background
// goroutine goes on trying.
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
		worked, err := db.runJobBatches(ctx, closed)
		switch {
		case worked:
		case err != nil:
			return err
		default:
			time.Sleep(jobPause)
		}
	}
}

// mayStopWaiting reports whether FinishBackgroundJobs may return. It first waits for the last batch's commit, which
// empties the write-ahead log. If a long read prevented that, a Guest must wait for tidy to try again, because its
// process is about to end.
func (db *DB) mayStopWaiting() bool {
	var stale bool
	db.withWriteLock(func() { stale = db.logNeedsEmptying })
	return !stale || !db.options.Guest
}

// runJobBatches runs one batch for each campaign. Each has its own transaction, so one error does not block the others.
func (db *DB) runJobBatches(ctx context.Context, closed []int64) (worked bool, failures error) {
	for _, id := range closed {
		if db.options.Guest {
			time.Sleep(jobPause)
		}
		var rowsHandled int
		err := db.Write(ctx, func(tx *Tx) error {
			tx.runJobBatch(CampaignID(id), tx.jobs(CampaignID(id)))
			rowsHandled = tx.rowsHandled
			return nil
		})
		if err != nil && ctx.Err() == nil {
			db.options.Log.Error("long work failed, and will be tried again", "campaign", id, "error", err)
		}
		worked, failures = worked || err == nil && rowsHandled > 0, errors.Join(failures, err)
	}
	return worked, failures
}

// startJobs finishes the jobs that an earlier process left. It then runs new jobs in the background until Close.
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
			case <-db.jobsWaiting:
			case <-time.After(jobRetryInterval):
			}
			_ = db.FinishBackgroundJobs(ctx, "")
		}
	}()
}

// wakeJobs tells the background goroutine that there are jobs to run. It never blocks.
func (db *DB) wakeJobs() {
	select {
	case db.jobsWaiting <- struct{}{}:
	default:
	}
}

// notEmpty scans a text column into a bool, which is true if the text is not empty.
type notEmpty struct{ is *bool }

func (n notEmpty) Scan(value any) error {
	*n.is = value != ""
	return nil
}
