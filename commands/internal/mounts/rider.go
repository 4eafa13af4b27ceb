package mounts

import (
	"slices"

	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/rules/mount"
	"spoor/rules/names"
	"spoor/store"
)

// A pair is a mount with its rider, who has no ID if there is none.
type pair struct {
	store.Mount
	rider       store.Character
	partnership store.Partnership
}

var loadedRiders = engine.Once(func(*engine.Context) map[store.CharacterID]store.Character {
	return map[store.CharacterID]store.Character{}
})

// riderOf loads each rider once for a call. It gives the zero character for an empty saddle.
func riderOf(c *engine.Context, m store.Mount) store.Character {
	riders := loadedRiders(c)
	if _, loaded := riders[m.Rider]; !loaded {
		riders[m.Rider], _ = c.Tx.Character(m.Rider)
	}
	return riders[m.Rider]
}

func load(c *engine.Context, m store.Mount) pair { return pair{Mount: m}.with(c, riderOf(c, m)) }

// with pairs the mount with a character, who need not be its rider.
func (p pair) with(c *engine.Context, ch store.Character) pair {
	p.rider, p.partnership = ch, store.Partnership{}
	if ch.ID != 0 {
		p.partnership = c.Tx.Partnership(p.ID, ch.ID)
	}
	return p
}

func (p pair) ride(c *engine.Context) mount.Ride {
	return mount.Ride{Partnership: p.partnership.Partnership, Level: p.rider.Level, House: c.Campaign.House}
}

// hasChance reports whether there is a chance of control to show.
func (p pair) hasChance() bool { return p.Ridden() && p.rider.ID != 0 && p.Obeys != mount.Never }

// seat makes a character the rider. The first rider's player becomes the owner, unless the animal is a DM's.
func (p *pair) seat(c *engine.Context, ch store.Character) {
	if ch.ID == 0 || ch.ID == p.Rider {
		return
	}
	p.Seat(mount.History{HasRider: p.Rider != 0, Claimed: p.OwnerSettled, Rolls: p.Rolls})
	if p.GoesToFirstRider(ownedByDM(c, p.Mount)) {
		p.passTo(c, ch.Player)
	}
	p.Rider = ch.ID
	*p = p.with(c, ch)
	p.GiveWaitingBond(&p.partnership.Partnership)
}

// passTo settles who owns the animal, and remembers if it came to them from a DM.
func (p *pair) passTo(c *engine.Context, owner store.User) {
	p.MarkOwnerSettled(owner.ID != p.Owner.ID && ownedByDM(c, p.Mount))
	p.Owner = owner
}

// needsRider reports whether the user takes the saddle when they name no rider. They take an empty one.
// A player also takes it from someone else who has tried a DM's animal and has not won it.
func (p pair) needsRider(c *engine.Context) bool {
	takesOver := unclaimed(c, p.Mount) && !c.IsDM() && !c.Given(rider) && p.rider.Player.ID != c.User.ID
	return p.Rider == 0 || takesOver
}

// assignRider is seatNamed for /mount add and /mount edit. A DM who names the rider there puts them in the saddle
// with no climb, and gives them the animal if it is unclaimed.
func (p *pair) assignRider(c *engine.Context) error {
	if err := p.seatNamed(c); err != nil || !c.Given(rider) || !c.IsDM() {
		return err
	}
	p.WaiveClimb()
	if unclaimed(c, p.Mount) {
		p.passTo(c, p.rider.Player)
	}
	return nil
}

func (p *pair) unseat(c *engine.Context) {
	if p.Rider != 0 {
		p.Unseat()
		p.Rider = 0
		*p = p.with(c, store.Character{})
	}
}

// seatNamed seats the rider that the option names, if it was given.
func (p *pair) seatNamed(c *engine.Context) error {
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
	p.seat(c, ch)
	return nil
}

// namesNoRider reports whether the option asks for an empty saddle. A character who is called None comes first.
func namesNoRider(c *engine.Context) bool {
	if !slices.Contains([]string{"none", "nobody", "noone"}, names.Key(rider.Get(c))) {
		return false
	}
	_, isCharacter := c.Tx.CharacterNamed(c.Campaign.ID, rider.Get(c))
	return !isCharacter
}

// mention records the mount, its owner and its rider in the call's history entry.
func (p pair) mention(c *engine.Context) {
	c.Entry.Mount = p.ID
	c.Entry.Concern(p.Owner.ID)
	characters.Mention(c, p.rider)
}

func (p *pair) save(c *engine.Context) {
	if c.Dice.Rolled() {
		p.Rolls++
	}
	c.Tx.SaveMount(&p.Mount)
	if p.rider.ID != 0 && (p.partnership.ID != 0 || p.partnership.Partnership != mount.Partnership{}) {
		p.partnership.Mount = p.ID
		c.Tx.SavePartnership(&p.partnership)
	}
	p.mention(c)
}
