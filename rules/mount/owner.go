package mount

// Ownership says how an animal's present owner came by it. The owner's ID is stored separately.
type Ownership struct {
	// OwnerSettled is false while the owner is just the user who added the animal, and true once ownership has been
	// assigned.
	OwnerSettled bool
	// FromDM is true if a DM owned the animal before a player did. The animal returns to a DM if that player's data is
	// erased.
	FromDM bool
}

// Unclaimed reports whether the animal is a DM's, and nobody has yet won control of it or been given it.
func (o Ownership) Unclaimed(ownerIsDM bool) bool { return !o.OwnerSettled && (o.FromDM || ownerIsDM) }

// GoesToFirstRider reports whether taking the saddle is enough to own the animal. It is false for a DM's animal.
func (o Ownership) GoesToFirstRider(ownerIsDM bool) bool {
	return !o.OwnerSettled && !o.Unclaimed(ownerIsDM)
}

// WonBy reports whether a control roll with this outcome makes the rider's player the owner.
func (o Ownership) WonBy(outcome Outcome, ownerIsDM bool) bool {
	return outcome == InControl && o.Unclaimed(ownerIsDM)
}

// MarkOwnerSettled records that the animal has been assigned an owner. Set leavesDM if it passes from a DM to someone
// else.
func (o *Ownership) MarkOwnerSettled(leavesDM bool) {
	o.OwnerSettled, o.FromDM = true, o.FromDM || leavesDM
}
