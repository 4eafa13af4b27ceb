package store

import (
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/rules/tracking"
)

// A Character is a player's ranger or rider.
type Character struct {
	Row[CharacterID]
	Campaign CampaignID
	Name     string
	Player   User
	Active   bool
	Level    int
	Ranger   bool
	Dex      int // 0 if not given
	Move     int
	Wisdom   int // 0 if not given
	Survival tracking.Skill
	Apart    bool // Apart is true if the character has left the party.
}

// Tracker gives the stats that the character tracks with.
func (c Character) Tracker() tracking.Tracker {
	return tracking.Tracker{Level: c.Level, Untrained: !c.Ranger, Wisdom: c.Wisdom, Survival: c.Survival, Move: c.Move}
}

var characters = registerTable(table{
	name: "characters", record: new(Character),
	parent: reference{column: "campaign_id", to: campaigns},
	owner:  userColumns{"player_id", "player_name"},
	label:  "name", unique: "name_key",
})

func (*Character) table() *table { return characters }

func (c *Character) columns() []column {
	return []column{
		{"campaign_id", &c.Campaign}, {"name", &c.Name}, {"name_key", new(names.Key(c.Name))},
		{"player_id", &c.Player.ID}, {"player_name", &c.Player.Name}, {"active", &c.Active},
		{"level", &c.Level}, {"ranger", &c.Ranger}, {"dex", &c.Dex}, {"move", &c.Move},
		{"wis", &c.Wisdom}, {"survival", &c.Survival.Bonus}, {"has_survival", &c.Survival.Known}, {"apart", &c.Apart},
	}
}

// Characters lists a campaign's characters by name.
func (tx *Tx) Characters(campaign CampaignID) []Character {
	return all[Character](tx, "campaign_id=? ORDER BY name_key", campaign)
}

// InHunt converts the character to the type that package hunt uses.
func (c Character) InHunt() hunt.Character {
	return hunt.Character{
		ID: hunt.CharacterID(c.ID), Name: c.Name, Player: hunt.PlayerID(c.Player.ID), Sheet: c.Tracker(), Apart: c.Apart,
	}
}

// Character loads one character.
func (tx *Tx) Character(id CharacterID) (Character, bool) {
	if id == 0 {
		return Character{}, false
	}
	return one[Character](tx, "id=?", id)
}

// CharacterNamed loads the character that has this name, in any spelling.
func (tx *Tx) CharacterNamed(campaign CampaignID, name string) (Character, bool) {
	return one[Character](tx, "campaign_id=? AND name_key=?", campaign, names.Key(name))
}

// ActiveCharacter loads a player's active character, or else their newest.
func (tx *Tx) ActiveCharacter(campaign CampaignID, player UserID) (Character, bool) {
	return one[Character](tx, "campaign_id=? AND player_id=? ORDER BY active DESC, id DESC LIMIT 1", campaign, player)
}

// SaveCharacter stores a character. If it is active, its player's other characters become inactive.
func (tx *Tx) SaveCharacter(c *Character) {
	if c.Active {
		const others = "campaign_id=? AND player_id=? AND active AND id<>?"
		for _, other := range all[Character](tx, others, c.Campaign, c.Player.ID, c.ID) {
			other.Active = false
			save(tx, &other.Row, &other)
		}
	}
	save(tx, &c.Row, c)
}

// RenameCharacter sets c.Name, and stores the new name on the character's attempts. The caller must save c.
func (tx *Tx) RenameCharacter(c *Character, name string) {
	c.Name = name
	for _, a := range all[Attempt](tx, "character_id=?", c.ID) {
		a.Try.Name = name
		save(tx, &a.Row, &a)
	}
}

// RemoveCharacter removes a character and its partnerships. Its mounts are left
// without a rider, and its attempts keep the name and stats that it had.
func (tx *Tx) RemoveCharacter(c Character) {
	for _, a := range all[Attempt](tx, "character_id=?", c.ID) {
		a.Try.Character, a.Try.Name, a.Try.Stats = 0, c.Name, a.Try.Stats.Or(c.Tracker())
		save(tx, &a.Row, &a)
	}
	tx.remove(characters, "id=?", c.ID)
}
