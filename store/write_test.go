package store

import (
	"errors"
	"testing"
)

func TestASaveComparesWithTheRowAsItNowIs(t *testing.T) {
	db, _ := withRows(t, "spoor.db")
	must(t, db.Write(t.Context(), func(tx *Tx) error {
		first := all[Campaign](tx, "TRUE")[0]
		_ = tx.Try(func() error {
			first.Strict = true
			tx.SaveCampaign(&first)
			all[Campaign](tx, "TRUE") // which reads what is about to be taken back
			return errors.New("taken back")
		})
		tx.SaveCampaign(&first)
		if !all[Campaign](tx, "TRUE")[0].Strict {
			t.Error("the second save was lost")
		}
		return nil
	}))
}
