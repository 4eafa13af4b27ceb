// Package rangers is /ranger: the damage bonus against giant-class foes, and weapon slots.
package rangers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/creatures"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/bestiary"
	"spoor/rules/names"
	"spoor/rules/ranger"
)

var (
	creature = creatures.Option("creature", "What the ranger fights").Suggest(suggestFoesFirst).OrNew().Required()
	weapons  = engine.Parsed("weapons", "In the order learned, with commas between", 1000, ranger.ReadWeapons).
			Required()
	specialty   = engine.Text("specialty", "The weapon specialised in", input.Name)
	level       = characters.Level.For(engine.Anyone) // Anyone may give a level, since /ranger changes nothing.
	whichRanger = characters.Named("character", "Which ranger (your active character)")
)

// Group declares /ranger.
var Group = engine.NewGroup("ranger", "A ranger's foes and weapons", []*engine.Command{
	{
		Path: "ranger foe", Summary: "The damage bonus against a creature", Example: "creature:gnoll level:7",
		ReadOnly: true, Anywhere: true, Options: []engine.Declared{creature, level, whichRanger},
		Run: rangerHandler(foeBonusCard),
	},
	{
		Path: "ranger weapons", Summary: "Check a ranger's weapons against the rules",
		Example:  "weapons:long bow, long sword, dagger level:1",
		ReadOnly: true, Anywhere: true, Options: []engine.Declared{weapons, specialty, level, whichRanger},
		Run: rangerHandler(weaponsVerdictCard),
	},
}...)

// rangerHandler returns a Handler that finds the ranger's level and passes it to draw. If the campaign's edition has
// no ranger damage bonus, the Handler adds a footer that says which book the rule comes from.
func rangerHandler(draw func(c *engine.Context, level int) card.Card) engine.Handler {
	return func(c *engine.Context) (card.Card, error) {
		ch, err := characters.AnyRanger(c, whichRanger)
		if err != nil {
			return card.Card{}, err
		}
		shown := draw(c, level.Or(c, ch.Level))
		if edition := c.Edition(); !edition.FoeBonus {
			shown.Footer = "This rule is from Unearthed Arcana. The campaign plays " + edition.Title + "."
		}
		return shown, nil
	}
}

// suggestFoesFirst suggests creature names, starting with the giant-class creatures that a ranger has a bonus against.
func suggestFoesFirst(c *engine.Context) []string {
	foes := bestiary.GiantClass()
	isFoe := func(name string) bool { return slices.Contains(foes, strings.ToLower(name)) }
	return append(foes, slices.DeleteFunc(creatures.List(c).Names(), isFoe)...)
}

func foeBonusCard(c *engine.Context, level int) card.Card {
	typed := creature.Get(c)
	reading := creatures.List(c).Read(typed)
	note := creatures.Note(typed, reading)
	if bonus := ranger.BonusAgainst(reading.Creature, level); bonus > 0 {
		return card.New(card.Good, typed, fmt.Sprintf("+%d damage", bonus),
			card.F("Giant class: a level %d ranger adds 1 for each level to every hit.", level),
			card.If(reading.Listed, note))
	}
	why := card.Text("A ranger gets no bonus against it.")
	if !reading.Own && strings.HasPrefix(names.Plain(reading.Name), "giant ") {
		why = "Every kind of giant counts, but a giant animal does not."
	}
	if nearest, near := names.Nearest(typed, bestiary.GiantClass()); near && !reading.Listed && reading.Nearest == "" {
		reading.Nearest = nearest // The bestiary lacks some giant-class creatures, so it missed this match.
		note = creatures.Note(typed, reading)
	}
	return card.New(card.Muted, typed, "Not giant class", why, note)
}

var kindWords = map[ranger.Kind]card.Text{
	ranger.NoKind: "no required kind", ranger.Missile: "bow or light crossbow", ranger.Knife: "dagger or knife",
	ranger.SpearOrAxe: "spear or axe", ranger.Sword: "sword",
}

var breachWords = map[ranger.Breach]card.Text{
	ranger.TooManySlots:          "These take more slots than this level has.",
	ranger.NoMissileInFirstThree: "The first three slots must include a bow or a light crossbow.",
	ranger.BothMissilesTooSoon: "A bow and a light crossbow together need level 7, " +
		"and cannot both be among the first four.",
	ranger.FirstFourNotOneOfEach: "The first four weapons must be one of each required kind.",
	ranger.SpecialtyOfNoKind:     "A specialty must be of a required kind.",
	ranger.LearnedTwice:          "A weapon is listed twice.",
}

func weaponsVerdictCard(c *engine.Context, level int) card.Card {
	verdict := ranger.Judge(weapons.Get(c), specialty.Get(c), level)
	shown := card.New(card.Good, fmt.Sprintf("Level %d ranger", level), "Legal")
	for _, breach := range verdict.Breaches {
		shown.Title, shown.Tone = "Not legal", card.Bad
		shown.Add("✗ " + breachWords[breach])
	}
	shown.Add(card.F("**%d of %d slots**", verdict.Used, verdict.Slots))
	for _, weapon := range verdict.Weapons {
		shown.Add(card.Facts(card.Bold(weapon.Name), kindWords[weapon.Kind],
			card.If(weapon.Slots > 1, card.F("specialty, %d slots", weapon.Slots))))
	}
	shown.Add(card.If(verdict.AddedSpecial, "The specialty was not in the list, so I counted it as learned first."))
	shown.Add(card.If(slices.ContainsFunc(verdict.Weapons, ranger.Weapon.IsPlainCrossbow),
		"Only a light crossbow counts. If it is one, write it so."))
	next := card.Each(verdict.Next, func(kind ranger.Kind) card.Text { return kindWords[kind] })
	if verdict.Breaches == nil {
		when := card.Either(verdict.NextAtLevel > level, card.F("at level %d", verdict.NextAtLevel), "now")
		shown.Add(card.F("Next, %s: %s.", when, cmp.Or(card.Join("; or ", next...), "any weapon")))
	} else if next != nil {
		shown.Add(card.F("Still to learn: %s.", card.Join("; ", next...)))
	}
	return shown
}
