package archive

import (
	"cmp"

	"spoor/commands/internal/input"
	"spoor/rules/bestiary"
	"spoor/store"
)

var creatures = &list{
	converter:    newConverter(newCreatureItem, (*creatureItem).toRecord),
	maxPerParent: input.CreaturesInCampaign,
}

type creatureItem struct {
	Name         string                `json:"name"`
	HitDice      bestiary.HitDice      `json:"hd,omitzero"`
	Move         int                   `json:"move,omitzero"`
	Flying       bool                  `json:"flying,omitzero"`
	Fly          int                   `json:"fly,omitzero"`
	Rarity       bestiary.Rarity       `json:"rarity,omitzero"`
	Traces       bestiary.Traces       `json:"traces,omitzero"`
	Riding       bestiary.Riding       `json:"riding,omitzero"`
	Origin       bestiary.Origin       `json:"origin,omitzero"`
	Lair         int                   `json:"lair,omitzero"`
	Intelligence bestiary.Intelligence `json:"intelligence,omitzero"`
	Size         bestiary.Size         `json:"size,omitzero"`
	GiantClass   bool                  `json:"giant_class,omitzero"`
}

func (creatureItem) list() *list { return creatures }

func (c *creatureItem) Validate() error {
	var hitDiceErr error
	if c.HitDice != "" {
		hitDiceErr = normalizeWith("hd", &c.HitDice, bestiary.ParseHitDice)
	}
	return cmp.Or(
		normalizeText("name", &c.Name, input.Name),
		hitDiceErr,
		checkOptionalNumber("move", c.Move, input.Move),
		checkOptionalNumber("fly", c.Fly, input.Move),
		normalizeOptionalChoice("rarity", &c.Rarity, input.Rarities),
		normalizeOptionalChoice("traces", &c.Traces, input.Traces),
		normalizeOptionalChoice("riding", &c.Riding, input.Ridings),
		normalizeOptionalChoice("origin", &c.Origin, input.Origins),
		checkOptionalNumber("lair", c.Lair, input.Percent),
		normalizeOptionalText("intelligence", &c.Intelligence, input.Name),
		normalizeOptionalText("size", &c.Size, input.Name),
	)
}

func newCreatureItem(c *store.Creature, _ *exportState) *creatureItem {
	return &creatureItem{
		Name: c.Name, HitDice: c.HitDice, Move: c.Move, Flying: c.Flying, Fly: c.Fly,
		Rarity: c.Rarity, Traces: c.Traces, Riding: c.Riding, Origin: c.Origin,
		Lair: c.Lair, Intelligence: c.Intelligence, Size: c.Size, GiantClass: c.GiantClass,
	}
}

func (c *creatureItem) toRecord(in *importState) (*store.Creature, error) {
	return &store.Creature{Creature: bestiary.Creature{
		Name: c.Name, HitDice: c.HitDice, Move: c.Move, Flying: c.Flying, Fly: c.Fly,
		Rarity: c.Rarity, Traces: c.Traces, Riding: c.Riding, Origin: c.Origin,
		Lair: c.Lair, Intelligence: c.Intelligence, Size: c.Size, GiantClass: c.GiantClass,
	}}, in.registerName("name", c.Name)
}
