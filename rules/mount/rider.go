package mount

import "spoor/rules/dice"

// A Past is what is known of an animal when it gets a new rider.
type Past struct {
	HasRider bool
	Claimed  bool // a rider or the DM has settled whose it is
	Rolls    int  // of any kind
}

// Ridden reports whether the animal has had a rider. One that is claimed and has been rolled for
// counts even with an empty saddle, since its rider's character may have been removed.
func (p Past) Ridden() bool { return p.HasRider || p.Claimed && p.Rolls > 0 }

// Seat puts a new rider in the saddle. Only the first keeps the control that the animal was bought with.
func (a *Animal) Seat(past Past) {
	a.Afoot = false
	if past.Ridden() {
		a.InControl = false
	}
}

// Unseat leaves the saddle empty, so whoever comes next must win control.
func (a *Animal) Unseat() { a.InControl, a.Afoot = false, false }

// Welcome gives a new rider the bond that waited for one, unless they have a better one from before.
func (a *Animal) Welcome(p *Partnership) {
	if a.WaitingBond != 0 && (p.Bond == 0 || p.Bond < a.WaitingBond) {
		p.Bond = a.WaitingBond
	}
	a.WaitingBond = 0
}

// BondAtStake returns the bond that a reaction of 18 earns if the DM names none. It never lowers a bond.
func (a Animal) BondAtStake(p Partnership) int { return max(p.Bond, a.WaitingBond, DefaultBond) }

// BefriendWithoutRider is Befriend for an empty saddle. A bond that is earned waits for the next rider.
func (a *Animal) BefriendWithoutRider(bond int, r dice.Roller) Reaction {
	var earned Partnership
	reaction := a.Befriend(&earned, bond, r)
	if reaction.Fanatical() {
		a.WaitingBond = earned.Bond
	}
	return reaction
}

// WaiveClimb puts a rider who missed a climb in the saddle, as a DM's ruling does.
func (a *Animal) WaiveClimb() {
	if a.MissedClimb {
		a.MissedClimb, a.Afoot = false, false
	}
}
