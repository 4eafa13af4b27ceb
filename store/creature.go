package store

import (
	"spoor/rules/bestiary"
	"spoor/rules/names"
)

// CreatureID names a Creature.
type CreatureID int64

// A Creature is a creature that a DM has added to a campaign. Only its DMs may see it. No other row refers to it,
// because a trail or a mount copies its stats.
type Creature struct {
	Row[CreatureID]
	Campaign CampaignID
	bestiary.Creature
}

var creatures = registerTable(table{
	name: "creatures", record: new(Creature),
	parent: reference{column: "campaign_id", to: campaigns},
	label:  "name", unique: "name_key",
})

func (*Creature) table() *table { return creatures }

func (c *Creature) columns() []column {
	return []column{
		{"campaign_id", &c.Campaign}, {"name", &c.Name}, {"name_key", new(names.Key(c.Name))},
		{"hit_dice", &c.HitDice}, {"move", &c.Move}, {"flying", &c.Flying}, {"fly", &c.Fly},
		{"rarity", &c.Rarity}, {"traces", &c.Traces}, {"riding", &c.Riding}, {"origin", &c.Origin}, {"lair", &c.Lair},
		{"intelligence", &c.Intelligence}, {"size", &c.Size}, {"giant_class", &c.GiantClass},
	}
}

// Creatures lists a campaign's own creatures by name.
func (tx *Tx) Creatures(campaign CampaignID) []Creature {
	return all[Creature](tx, "campaign_id=? ORDER BY name_key", campaign)
}

// SaveCreature stores a creature.
func (tx *Tx) SaveCreature(c *Creature) { save(tx, &c.Row, c) }

// RemoveCreature removes a creature.
func (tx *Tx) RemoveCreature(id CreatureID) { tx.remove(creatures, "id=?", id) }
