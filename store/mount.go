package store

import (
	"spoor/rules/mount"
	"spoor/rules/names"
)

// A Mount is an animal of a campaign, ridden or not.
type Mount struct {
	Row[MountID]
	Campaign   CampaignID
	Name, Kind string
	Owner      User
	Rider      CharacterID
	// Rolls counts the mount's rolls. Each roll thus changes the row, which makes older buttons stale.
	Rolls int
	mount.Ownership
	mount.Animal
}

// A Partnership is what one character has built up with one mount.
type Partnership struct {
	Row[int64]
	Mount     MountID
	Character CharacterID
	mount.Partnership
}

var mounts = registerTable(table{
	name: "mounts", record: new(Mount),
	parent:     reference{column: "campaign_id", to: campaigns},
	references: []reference{{column: "rider_id", to: characters, onRemove: clearColumn}},
	owner:      userColumns{"owner_id", "owner_name"},
	label:      "name", unique: "name_key",
})

func (*Mount) table() *table { return mounts }

func (m *Mount) columns() []column {
	return append([]column{
		{"campaign_id", &m.Campaign}, {"name", &m.Name}, {"name_key", new(names.Key(m.Name))}, {"kind", &m.Kind},
		{"owner_id", &m.Owner.ID}, {"owner_name", &m.Owner.Name}, {"owner_settled", &m.OwnerSettled},
		{"from_dm", &m.FromDM}, {"rider_id", orNull(&m.Rider)}, {"rolls", &m.Rolls},
	}, animalColumns(&m.Animal)...)
}

func animalColumns(a *mount.Animal) []column {
	return []column{
		{"hit_dice", &a.HitDice}, {"riding", &a.Riding}, {"flying", &a.Flying}, {"modifier", &a.Modifier},
		{"obeys", &a.Obeys}, {"morale", &a.Morale}, {"tamed", &a.Tamed}, {"unbroken", &a.Unbroken},
		{"devoted", &a.Devoted}, {"in_control", &a.InControl}, {"afoot", &a.Afoot},
		{"status", &a.Status}, {"hit_points", &a.HitPoints}, {"wounds", &a.Wounds},
		{"hurt_in_fight", &a.HurtInFight}, {"fled", &a.Fled}, {"since_wound", &a.SinceWound},
		{"move", &a.Move}, {"fly", &a.Fly}, {"waiting_bond", &a.WaitingBond}, {"missed_climb", &a.MissedClimb},
	}
}

// A huntMount has only the columns of a Mount that a Game needs, so it is quicker to load. It cannot be saved.
type huntMount struct {
	id     MountID
	name   string
	rider  CharacterID
	animal mount.Animal
}

func (*huntMount) table() *table      { return mounts }
func (*huntMount) identity() []column { return nil }

func (m *huntMount) columns() []column {
	return append(animalColumns(&m.animal), []column{{"id", &m.id}, {"name", &m.name}, {"rider_id", orNull(&m.rider)}}...)
}

var partnerships = registerTable(table{
	name: "partnerships", record: new(Partnership),
	parent:     reference{column: "mount_id", to: mounts},
	references: []reference{{column: "character_id", to: characters}},
})

func (*Partnership) table() *table { return partnerships }

func (p *Partnership) columns() []column {
	return []column{
		{"mount_id", &p.Mount}, {"character_id", &p.Character}, {"bond", &p.Bond}, {"practice", &p.Practice},
	}
}

// Mounts lists a campaign's mounts by name.
func (tx *Tx) Mounts(campaign CampaignID) []Mount {
	return all[Mount](tx, "campaign_id=? ORDER BY name_key", campaign)
}

// Mount loads one of a campaign's mounts.
func (tx *Tx) Mount(campaign CampaignID, id MountID) (Mount, bool) {
	return one[Mount](tx, "id=? AND campaign_id=?", id, campaign)
}

// MountNamed loads the mount that has this name, in any spelling.
func (tx *Tx) MountNamed(campaign CampaignID, name string) (Mount, bool) {
	return one[Mount](tx, "campaign_id=? AND name_key=?", campaign, names.Key(name))
}

// SaveMount stores a mount.
func (tx *Tx) SaveMount(m *Mount) { save(tx, &m.Row, m) }

// RemoveMount removes a mount and its partnerships.
func (tx *Tx) RemoveMount(id MountID) { tx.remove(mounts, "id=?", id) }

// Partnership loads the pair's partnership, or a new one if they have none.
func (tx *Tx) Partnership(m MountID, c CharacterID) Partnership {
	found, _ := one[Partnership](tx, "mount_id=? AND character_id=?", m, c)
	found.Mount, found.Character = m, c
	return found
}

// SavePartnership stores a partnership.
func (tx *Tx) SavePartnership(p *Partnership) { save(tx, &p.Row, p) }
