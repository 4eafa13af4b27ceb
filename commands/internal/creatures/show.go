package creatures

import (
	"cmp"
	"math"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/rules/bestiary"
	"spoor/rules/mount"
	"spoor/rules/tracking"
)

func showCreature(c *engine.Context) (card.Card, error) {
	typed := asked.Get(c)
	reading := List(c).Read(typed)
	if !reading.Listed {
		return card.Card{}, NotListed(c, asked, reading, noSuchCreatureCard(c, typed, reading))
	}
	shown := card.New(card.Neutral, reading.Creature.Name, "Creature sheet", Note(typed, reading))
	shown.Add(sheetLines(c, reading.Creature, reading.HitPoints)...)
	switch {
	case reading.Own:
		shown.Footer = ownFooter(c, reading.Creature)
	case reading.HitPoints > 0:
		shown.Footer = "Figures from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0. " +
			"Traces and riding are our rulings."
	default:
		shown.Footer = "Most figures follow OSRIC 3.0. Traces and riding are our rulings."
	}
	return shown, nil
}

func noSuchCreatureCard(c *engine.Context, typed string, reading bestiary.Reading) card.Card {
	return card.New(card.Muted, "", "No such creature", Note(typed, reading),
		card.If(reading.Creature.GiantClass && c.Edition().FoeBonus, "By its name, it is giant class."),
		card.If(c.IsDM(), "Add it to this campaign with `/creature set`."),
		card.If(reading.Nearest == "", "`creature:` suggests names as you type."))
}

func ownFooter(c *engine.Context, creature bestiary.Creature) string {
	listed := builtInBestiary(c).Read(creature.Name)
	if listed.Listed && overridesBuiltIn(c, creature.Name, listed.Creature) {
		return "Only a DM sees it. For a DM it takes the place of the book's."
	}
	return "Only a DM sees it."
}

// sheetLines returns the lines of a creature's sheet: its statistics, and what they mean for tracking, fighting and
// riding.
func sheetLines(c *engine.Context, creature bestiary.Creature, hitPoints int) []card.Text {
	return []card.Text{
		hitDiceLine(creature, hitPoints), Speeds(c, creature.Move, creature.Fly, creature.Flying),
		card.Facts(card.Plain(string(creature.Size)), formatIntelligence(creature.Intelligence),
			card.If(creature.Lair > 0, card.F("in its lair %d%% of the time", creature.Lair))),
		tracksLine(c, creature),
		card.If(c.Edition().FoeBonus,
			card.Either(creature.GiantClass, "⚔️ **Giant class**: +1 damage for each ranger level", "⚔️ Not giant class")),
		card.If(mayBeRidden(c, creature), "🐎 "+asMountLine(c, creature)),
	}
}

func hitDiceLine(creature bestiary.Creature, hitPoints int) card.Text {
	return card.Facts(card.Either(creature.HitDice != "", card.F("%s HD", creature.HitDice), "no hit dice"),
		card.If(hitPoints > 0, card.F("HP %d", hitPoints)))
}

// Speeds returns a line with a creature's land and flying movement rates, each with its miles a day. A rate of 0
// means unknown.
func Speeds(c *engine.Context, move, fly int, flying bool) card.Text {
	speed := func(inches int, daily func(int) tracking.Fraction) card.Text {
		miles := daily(inches)
		rounded := math.Round(10*float64(miles.Parts)/float64(miles.Whole)) / 10
		return card.If(inches > 0, card.F(" %s (%v mile%s a day)", Rate(c, inches), rounded, card.If(rounded != 1, "s")))
	}
	travel := c.Edition().Travel
	return card.Facts(card.If(move > 0, "Move"+speed(move, travel.OnLand)),
		card.If(flying, "Flies"+speed(fly, travel.Flying)))
}

// Rate formats a movement rate in the units of the campaign's edition. It returns "" for a rate of 0.
func Rate(c *engine.Context, inches int) string {
	if inches == 0 {
		return ""
	}
	return c.Edition().Scale.Format(float64(inches))
}

var intelligenceWords = map[bestiary.Intelligence]card.Text{
	bestiary.Mindless: "mindless", "semi": "semi-intelligent", "very": "very intelligent",
}

func formatIntelligence(intelligence bestiary.Intelligence) card.Text {
	return card.If(intelligence != "", cmp.Or(intelligenceWords[intelligence], card.F("%s intelligence", intelligence)))
}

var traceWords = map[bestiary.Traces]card.Text{
	bestiary.ObviousTraces: "Leaves an obvious trail", bestiary.NoTraces: "Leaves no tracks",
}

func tracksLine(c *engine.Context, creature bestiary.Creature) card.Text {
	leaves := "🐾 " + cmp.Or(traceWords[creature.Traces], "Leaves tracks")
	if !c.Edition().Reads {
		return leaves
	}
	level, ever := tracking.LevelToRead(creature.Rarity)
	switch {
	case creature.Rarity == "":
		return card.Facts(leaves, "no rarity, so the DM says what a ranger learns")
	case !ever:
		return card.Facts(leaves, "unknown, so no ranger reads them")
	}
	return card.Facts(leaves, card.Plain(strings.ReplaceAll(string(creature.Rarity), "-", " ")),
		card.F("a **level %d** ranger reads them", level))
}

// mayBeRidden reports whether the sheet should say how the creature does as a mount. It always should for a riding
// animal, and for any other creature only if the campaign has mounts.
func mayBeRidden(c *engine.Context, creature bestiary.Creature) bool {
	return creature.Riding != "" && creature.Riding != bestiary.NotRidden ||
		c.Campaign.ID != 0 && c.Tx.Census(c.Campaign.ID).Mounts > 0
}

// asMountLine returns a line with the chance that the user's character could control a new mount of this kind.
func asMountLine(c *engine.Context, creature bestiary.Creature) card.Text {
	animal := mount.Of(creature)
	switch {
	case !animal.Ridden():
		return "It takes no rider, so it rolls only for morale"
	case animal.Obeys == mount.Never:
		return "It can never be controlled"
	case creature.HitDice == "":
		return "To be a mount, it needs hit dice"
	}
	rider, level := card.Text("a level 1 rider"), 1
	if ch := characters.Active(c); ch.ID != 0 {
		rider, level = card.Plain(ch.Name), ch.Level
	}
	ride := mount.Ride{Level: level, House: c.Campaign.House}
	control := card.F("As a mount: **Control %d%%**, the chance that it obeys %s", animal.Chance(ride).Percent, rider)
	house := card.If(animal.Unbroken || animal.Riding == bestiary.Exotic, " (house rule)")
	if animal.Unbroken {
		animal.Unbroken = false
		control += card.F(", and %d%% once broken in", animal.Chance(ride).Percent)
	}
	return control + house
}

// creatureFields returns the values that /creature set can change, so that the reply can show which changed.
func creatureFields(c *engine.Context, creature bestiary.Creature) []card.Field {
	return []card.Field{
		{Label: "hit dice", Value: string(creature.HitDice)}, {Label: "move", Value: Rate(c, creature.Move)},
		{Label: "rarity", Value: string(creature.Rarity)}, {Label: "traces", Value: string(creature.Traces)},
		{Label: "riding", Value: string(creature.Riding)}, {Label: "origin", Value: string(creature.Origin)},
		card.Flag("flying", creature.Flying), {Label: "flying move", Value: Rate(c, creature.Fly)},
		card.Number("lair", creature.Lair),
		card.Flag("giant class", creature.GiantClass), card.Flag("mindless", creature.Intelligence == bestiary.Mindless),
	}
}
