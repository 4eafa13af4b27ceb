package archive

import (
	"cmp"

	"spoor/commands/internal/input"
	"spoor/store"
)

var characters = &list{
	converter:    newConverter(newCharacterItem, (*characterItem).toRecord),
	maxPerParent: input.CharactersInCampaign,
}

type characterItem struct {
	Name      string `json:"name"`
	Player    user   `json:"player"`
	Active    bool   `json:"active"`
	Level     int    `json:"level"`
	Ranger    bool   `json:"ranger"`
	Dex       int    `json:"dex,omitzero"`
	Move      int    `json:"move"`
	Wisdom    int    `json:"wis,omitzero"`
	Survival  *int   `json:"survival,omitzero"`
	LeftParty bool   `json:"left_party,omitzero"`
}

func (characterItem) list() *list { return characters }

func (c *characterItem) Validate() error {
	return cmp.Or(
		normalizeText("name", &c.Name, input.Name),
		inField("player", c.Player.Validate()),
		checkNumber("level", c.Level, input.Level),
		checkOptionalNumber("dex", c.Dex, input.Dex),
		checkNumber("move", c.Move, input.Move),
		checkOptionalNumber("wis", c.Wisdom, input.Wisdom),
		checkNumber("survival", valueOr(c.Survival, 0), input.Survival),
	)
}

func newCharacterItem(c *store.Character, out *exportState) *characterItem {
	out.rememberName(c.Name)
	return &characterItem{
		Name: c.Name, Player: newUser(c.Player), Active: c.Active, Level: c.Level, Ranger: c.Ranger,
		Dex: c.Dex, Move: c.Move, Wisdom: c.Wisdom, Survival: skillBonus(c.Survival), LeftParty: c.Apart,
	}
}

func (c *characterItem) toRecord(in *importState) (*store.Character, error) {
	return &store.Character{
		Name: c.Name, Player: c.Player.toUser(), Active: c.Active, Level: c.Level, Ranger: c.Ranger,
		Dex: c.Dex, Move: c.Move, Wisdom: c.Wisdom, Survival: toSkill(c.Survival), Apart: c.LeftParty,
	}, in.registerName("name", c.Name)
}
