package mounts

import (
	"slices"

	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/rules/mount"
	"spoor/rules/names"
	"spoor/store"
)

// A mountAndRider holds a mount, its rider, and the bond and practice that they share. The rider's ID is 0 if the
// mount has no rider.
type mountAndRider struct {
	store.Mount
	rider       store.Character
	partnership store.Partnership
}

var loadedRiders = engine.Once(func(*engine.Context) map[store.CharacterID]store.Character {
	return map[store.CharacterID]store.Character{}
})

// riderOf returns the mount's rider, or the zero Character if it has none. Riders are cached for the length of one
// command.
func riderOf(c *engine.Context, m store.Mount) store.Character {
	riders := loadedRiders(c)
	if _, loaded := riders[m.Rider]; !loaded {
		riders[m.Rider], _ = c.Tx.Character(m.Rider)
	}
	return riders[m.Rider]
}

func loadWithRider(c *engine.Context, m store.Mount) mountAndRider {
	return mountAndRider{Mount: m}.withRider(c, riderOf(c, m))
}

// withRider returns a copy of p that holds the character ch and ch's partnership with the mount. It does not change
// the mount's stored Rider field.
func (p mountAndRider) withRider(c *engine.Context, ch store.Character) mountAndRider {
	p.rider, p.partnership = ch, store.Partnership{}
	if ch.ID != 0 {
		p.partnership = c.Tx.Partnership(p.ID, ch.ID)
	}
	return p
}

func (p mountAndRider) ride(c *engine.Context) mount.Ride {
	return mount.Ride{Partnership: p.partnership.Partnership, Level: p.rider.Level, House: c.Campaign.House}
}

// hasControlChance reports whether a chance of control applies: the animal can be ridden, has a rider, and is not
// mindless.
func (p mountAndRider) hasControlChance() bool {
	return p.Ridden() && p.rider.ID != 0 && p.Obeys != mount.Never
}

// seatRider makes a character the mount's rider. The first rider's player also becomes the owner, unless a DM owns the
// animal.
func (p *mountAndRider) seatRider(c *engine.Context, ch store.Character) {
	if ch.ID == 0 || ch.ID == p.Rider {
		return
	}
	p.Seat(mount.History{HasRider: p.Rider != 0, Claimed: p.OwnerSettled, Rolls: p.Rolls})
	if p.GoesToFirstRider(ownedByDM(c, p.Mount)) {
		p.setOwner(c, ch.Player)
	}
	p.Rider = ch.ID
	*p = p.withRider(c, ch)
	p.GiveWaitingBond(&p.partnership.Partnership)
}

// setOwner makes a user the animal's confirmed owner, and records whether the previous owner was a DM.
func (p *mountAndRider) setOwner(c *engine.Context, owner store.User) {
	p.MarkOwnerSettled(owner.ID != p.Owner.ID && ownedByDM(c, p.Mount))
	p.Owner = owner
}

// needsRider reports whether the user's own character should become the rider. That is so if the mount has no rider.
// It is also so if a player tries a DM's unclaimed animal after another player has failed to control it.
func (p mountAndRider) needsRider(c *engine.Context) bool {
	takesOver := isUnclaimed(c, p.Mount) && !c.IsDM() && !c.Given(rider) && p.rider.Player.ID != c.User.ID
	return p.Rider == 0 || takesOver
}

// assignRider applies the "rider" option of /mount add and /mount edit. A rider whom a DM names needs no climb roll,
// and that rider's player becomes the owner of an unclaimed animal.
func (p *mountAndRider) assignRider(c *engine.Context) error {
	if err := p.seatNamedRider(c); err != nil || !c.Given(rider) || !c.IsDM() {
		return err
	}
	p.WaiveClimb()
	if isUnclaimed(c, p.Mount) {
		p.setOwner(c, p.rider.Player)
	}
	return nil
}

func (p *mountAndRider) unseatRider(c *engine.Context) {
	if p.Rider != 0 {
		p.Unseat()
		p.Rider = 0
		*p = p.withRider(c, store.Character{})
	}
}

// seatNamedRider makes the character in the "rider" option the mount's rider. It does nothing if the option was not
// given.
func (p *mountAndRider) seatNamedRider(c *engine.Context) error {
	if !c.Given(rider) {
		return nil
	}
	ch, err := characters.Pick(c, rider)
	if err != nil || ch.ID == p.Rider {
		return err
	}
	if err := maySeat(c, p.Mount, ch); err != nil {
		return err
	}
	p.seatRider(c, ch)
	return nil
}

// namesNoRider reports whether the "rider" option is a word such as "none", which asks for no rider. It reports false
// if a character really has that name.
func namesNoRider(c *engine.Context) bool {
	if !slices.Contains([]string{"none", "nobody", "noone"}, names.Key(rider.Get(c))) {
		return false
	}
	_, isCharacter := c.Tx.CharacterNamed(c.Campaign.ID, rider.Get(c))
	return !isCharacter
}

// mentionInHistory records the mount, its owner and its rider in the command's history entry.
func (p mountAndRider) mentionInHistory(c *engine.Context) {
	c.Entry.Mount = p.ID
	c.Entry.Concern(p.Owner.ID)
	characters.Mention(c, p.rider)
}

func (p *mountAndRider) save(c *engine.Context) {
	if c.Dice.Rolled() {
		p.Rolls++
	}
	c.Tx.SaveMount(&p.Mount)
	if p.rider.ID != 0 && (p.partnership.ID != 0 || p.partnership.Partnership != mount.Partnership{}) {
		p.partnership.Mount = p.ID
		c.Tx.SavePartnership(&p.partnership)
	}
	p.mentionInHistory(c)
}
