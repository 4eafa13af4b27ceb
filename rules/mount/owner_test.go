package mount

import "testing"

func TestAPlayersAnimalGoesToItsFirstRiderAndADMsMustBeWon(t *testing.T) {
	var o Ownership
	if !o.GoesToFirstRider(false) || o.GoesToFirstRider(true) {
		t.Error("only a player's animal should go to its first rider")
	}
	if !o.WonBy(InControl, true) || o.WonBy(Thrown, true) || o.WonBy(InControl, false) {
		t.Error("only a DM's animal should be won, and only by control")
	}
	if o.MarkOwnerSettled(true); !o.FromDM || o.Unclaimed(true) || o.GoesToFirstRider(false) {
		t.Errorf("a settled animal can still change hands: %+v", o)
	}
}
