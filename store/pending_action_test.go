package store

import (
	"cmp"
	"testing"
)

func TestOldPendingActionsGetAKind(t *testing.T) {
	cases := []struct {
		body    string
		kind    PendingKind
		payload string // the same as the body if empty
	}{
		{"chase start?quarry=post%3Aman", PendingClaim, ""},
		{"post:creature show?name=Grue", PendingPost, "creature show?name=Grue"},
		{"asked:roll?ask=7+Bob\n7", PendingAsk, "roll?ask=7+Bob\n7"},
		{"asked:chase check?P=2&T=1&ask=7\n7", PendingAsk, "chase check?R=2&T=1&ask=7\n7"},
		{"asked:chase check?E=4&P=2&T=1", PendingAsk, "chase check?E=4&R=2&T=1"},
		{`{"visibility":"blind","roller":"request"}`, PendingHiddenRoll, ""},
		{`{"request":3,"player":"7"}`, PendingAskCard, ""},
		{`{"near_character":3,"args":{"visibility":"x"}}`, PendingNameQuestion, ""},
		{`{"hunter":"wolves","steps":[]}`, PendingPicture, ""},
	}
	g := newGame(t)
	for _, c := range cases {
		g.write(func(tx *Tx) {
			old := PendingAction{Campaign: g.home.Campaign, Payload: c.body}
			tx.SavePending(&old)
			upgrader{Tx: tx, format: 3}.runOn(rowSet{pendingActions.name: {int64(old.ID): true}})
			got, _ := tx.PendingAction(old.Campaign, old.ID)
			if got.Kind != c.kind || got.Payload != cmp.Or(c.payload, c.body) {
				t.Errorf("%q became %s %q", c.body, got.Kind, got.Payload)
			}
		})
	}
}
