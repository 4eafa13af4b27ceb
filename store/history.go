package store

import (
	"cmp"
	"math"
	"slices"
)

// A HistoryQuery selects the entries that one reader may know of.
type HistoryQuery struct {
	Campaign CampaignID
	// Place is where the reader asks. Only a DM gets entries that are not VisibleAt that place.
	Place     Place
	Reader    UserID
	ReaderDM  bool
	Mount     MountID // 0 for all entries
	RollsOnly bool
	// The search starts just before From and goes back. If Forward is set, it starts just after From and goes on.
	From    EntryID
	Forward bool
	Limit   int
}

// maxEntriesSearched limits how many entries one query examines, including those that the reader may not see.
const maxEntriesSearched = 2000

const aboutSeveralMounts = "campaign_id=?1 AND mount_ids<>''"

// SpansChannels reports whether a campaign's history was made in more than one channel.
func (tx *Tx) SpansChannels(campaign CampaignID) bool {
	return tx.number("SELECT min(channel_id)<>max(channel_id) IS TRUE FROM journal WHERE campaign_id=?", campaign) == 1
}

// History is like HistoryPage, for a caller that wants only the first page.
func (tx *Tx) History(q HistoryQuery) []Entry {
	entries, _ := tx.HistoryPage(q)
	return entries
}

// HistoryPage loads entries in the order of the query. The reader's own private rolls come with their Summary shown.
// If the search reached maxEntriesSearched before it filled the page, pass resume as From to continue it.
func (tx *Tx) HistoryPage(q HistoryQuery) (entries []Entry, resume EntryID) {
	sources := []string{"campaign_id=?1"}
	if q.Mount != 0 { // the + steers SQLite to the mount's index
		sources = []string{"+campaign_id=?1 AND mount_id=?2", aboutSeveralMounts}
	}
	from, last := cmp.Or(q.From, math.MaxInt64), EntryID(0)
	between, order := " AND id<?3 AND id>=?4", " ORDER BY id DESC"
	if q.Forward {
		from, last = q.From, math.MaxInt64
		between, order = " AND id>?3 AND id<=?4", " ORDER BY id"
	}
	for _, source := range sources {
		farthest := "SELECT id FROM journal WHERE " + source + between + order + " LIMIT 1 OFFSET ?5+0"
		resume = cmp.Or(EntryID(tx.number(farthest, q.Campaign, q.Mount, from, last, maxEntriesSearched)), resume)
		last = cmp.Or(resume, last)
	}
	const wanted = ` AND (?2=0 OR mount_id=?2 OR instr(mount_ids, ' ' || ?2 || ' '))
		AND (summary_shown OR cover<>'' OR iif(roller_only, user_id=?5, ?6))
		AND (?6 OR place_id=?7 OR channel_id=?10 AND NOT thread_only) AND (rolled OR NOT ?8)`
	for _, source := range sources { // SQLite would plan a bare LIMIT ? anew each time
		entries = append(entries, all[Entry](tx, source+between+wanted+order+" LIMIT ?9+0",
			q.Campaign, q.Mount, from, last, q.Reader, q.ReaderDM, q.Place.Here(), q.RollsOnly, q.Limit,
			q.Place.Channel)...)
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Compare(b.ID, a.ID) })
	if q.Forward {
		slices.Reverse(entries)
	}
	for i := range entries {
		entries[i].Summary.Shown = entries[i].Summary.Shown || entries[i].RollerOnly
	}
	if len(entries) >= q.Limit {
		return entries[:q.Limit], 0
	}
	return entries, resume
}
