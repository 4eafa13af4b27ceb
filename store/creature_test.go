package store

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"spoor/rules/bestiary"
)

func TestEveryListedCreatureCanBeStoredAsACampaignsOwn(t *testing.T) {
	g := newGame(t)
	want, got := map[string]bestiary.Creature{}, map[string]bestiary.Creature{}
	g.do(dana, "Copied the book", func(tx *Tx, e *Entry) {
		for _, name := range bestiary.Book().Names() {
			want[name] = bestiary.Book().Read(name).Creature
			tx.SaveCreature(&Creature{Campaign: e.Campaign, Creature: want[name]})
		}
	})
	g.read(func(tx *Tx) {
		for _, own := range tx.Creatures(g.home.Campaign) {
			got[own.Name] = own.Creature
		}
		if tx.IsEmpty(g.home.Campaign) {
			t.Error("a campaign with creatures counts as empty")
		}
	})
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
