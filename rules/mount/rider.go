package mount

import "spoor/rules/dice"

// A History records what happened to an animal before it gets a new rider.
type History struct {
	HasRider bool
	Claimed  bool // Claimed is true if a rider or the DM has decided who owns the animal.
	Rolls    int  // Rolls is the number of rolls of any kind made for the animal.
}

// Ridden reports whether the animal has had a rider. A claimed animal with past rolls counts even if it has no rider
// now, since its rider's character may have been removed.
func (p History) Ridden() bool { return p.HasRider || p.Claimed && p.Rolls > 0 }

// Seat puts a new rider in the saddle. A bought animal starts under control only for its first rider.
func (a *Animal) Seat(past History) {
	a.Afoot = false
	if past.Ridden() {
		a.InControl = false
	}
}

// Unseat leaves the saddle empty, so whoever comes next must win control.
func (a *Animal) Unseat() { a.InControl, a.Afoot = false, false }

// GiveWaitingBond transfers the animal's WaitingBond to a new rider, unless that rider already has a better bond with
// it.
func (a *Animal) GiveWaitingBond(p *Partnership) {
	if a.WaitingBond != 0 && (p.Bond == 0 || p.Bond < a.WaitingBond) {
		p.Bond = a.WaitingBond
	}
	a.WaitingBond = 0
}

// BondToEarn returns the bond that a reaction of 18 earns if the DM names none. The result is never less than the
// existing bond.
func (a Animal) BondToEarn(p Partnership) int { return max(p.Bond, a.WaitingBond, DefaultBond) }

// BefriendWithoutRider is Befriend for an empty saddle. A bond that is earned waits for the next rider.
func (a *Animal) BefriendWithoutRider(bond int, r dice.Roller) Reaction {
	var earned Partnership
	reaction := a.Befriend(&earned, bond, r)
	if reaction.Fanatical() {
		a.WaitingBond = earned.Bond
	}
	return reaction
}

// WaiveClimb cancels a failed attempt to mount, so that the rider is in the saddle. It is for a DM's ruling.
func (a *Animal) WaiveClimb() {
	if a.MissedClimb {
		a.MissedClimb, a.Afoot = false, false
	}
}
