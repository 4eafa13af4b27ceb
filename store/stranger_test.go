package store

import "testing"

func TestForgettingAStrangerWritesNothingToALargeCampaign(t *testing.T) {
	g := newSlowGame(t)
	g.importFile(func() {})
	large, stranger := g.home.Campaign, User{"4242", "Sam"}
	g.found("tavern")
	g.addMount(stranger, "Rex")
	g.write(func(tx *Tx) {
		tx.exec(`CREATE TRIGGER stays_open BEFORE UPDATE OF chores ON campaigns
			WHEN new.chores<>'' BEGIN SELECT raise(ABORT, 'a campaign was closed'); END`)
	})
	must(t, g.db.EraseUser(t.Context(), "home", stranger.ID))
	must(t, g.db.EraseUser(t.Context(), "home", "999"))
	g.read(func(tx *Tx) {
		if mounts := tx.Mounts(g.home.Campaign); len(mounts) > 0 || g.home.Campaign == large {
			t.Errorf("the stranger's own campaign has %v", mounts)
		}
	})
	if err := g.db.EraseUser(t.Context(), "home", bob.ID); err == nil {
		t.Error("the campaign is too small to be closed by an erasure, so this test shows nothing")
	}
}

func TestAUserIsLookedForInAnImportUnderWay(t *testing.T) {
	g := newSlowGame(t)
	im := g.beginImport()
	defer g.db.CloseImport(im)
	g.read(func(tx *Tx) {
		if found := tx.campaignsWithUser("home", bob.ID); len(found) != 1 {
			t.Errorf("found %v", found)
		}
	})
}
