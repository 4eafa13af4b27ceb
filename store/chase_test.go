package store

import (
	"strings"
	"testing"
)

// Ended chases and the journal grow for as long as a campaign lasts, so a look at a few must not read them all.
func TestLooksAtWhatPilesUpUseTheirIndex(t *testing.T) {
	db, _ := withRows(t, "spoor.db")
	for query, index := range map[string]string{
		"chases WHERE " + lastEnded:                                 "chases_ended ",
		"chases WHERE " + endedNamed:                                "chases_ended_by_name ",
		"chases WHERE " + runningElsewhere:                          "chases_running ",
		"rounds WHERE " + lastRounds:                                "INDEX ",
		"checks WHERE " + lastChecks:                                "checks_by_chase ",
		"plans WHERE " + lastPlans:                                  "plans_by_chase ",
		"held WHERE " + lastAsked:                                   "held_asks ",
		"journal WHERE " + aboutSeveralMounts + " ORDER BY id DESC": "journal_of_groups ",
	} {
		var plan string
		must(t, db.Read(t.Context(), func(tx *Tx) error {
			var step string
			args := make([]any, strings.Count(query, "?"))
			for range tx.each("EXPLAIN QUERY PLAN SELECT * FROM "+query, args, new(int), new(int), new(int), &step) {
				plan += step + "\n"
			}
			return nil
		}))
		if !strings.Contains(plan, index) || strings.Contains(plan, "TEMP B-TREE") {
			t.Errorf("%s is planned as:\n%s", query, plan)
		}
	}
}
