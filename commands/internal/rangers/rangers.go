// Package rangers is /ranger: the damage bonus against giant-class foes, and weapon slots.
package rangers

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/ranger"
)

var (
	creature  = engine.Text("creature", "What the ranger fights", values.Name).Suggest(func(*engine.Call) []string { return ranger.Foes() }).Required()
	weapons   = engine.Parsed("weapons", "In the order learned, with commas between", 1000, parseWeapons).Required()
	specialty = engine.Text("specialty", "The weapon specialised in", values.Name)
	level     = characters.Level.For(engine.Anyone) // these only look things up
	who       = characters.Named("character", "Which ranger (your active character)")
)

// Family declares /ranger.
var Family = engine.NewFamily("ranger", "A ranger's foes and weapons", []*engine.Command{
	{
		Path: "ranger foe", Summary: "The damage bonus against a creature", Example: "creature:gnoll level:7", ReadOnly: true, Anywhere: true,
		Options: []engine.Declared{creature, level, who}, Run: foe,
	},
	{
		Path: "ranger weapons", Summary: "Check a ranger's weapons against the rules", Example: "weapons:long bow, long sword, dagger level:1",
		ReadOnly: true, Anywhere: true, Options: []engine.Declared{weapons, specialty, level, who}, Run: checkWeapons,
	},
}...)

func levelAsked(c *engine.Call) (int, error) {
	ch, err := characters.AnyRanger(c, who)
	return level.Or(c, ch.Level), err
}

func foe(c *engine.Call) (card.Card, error) {
	level, err := levelAsked(c)
	if err != nil {
		return card.Card{}, err
	}
	named := creature.Get(c)
	if bonus := ranger.DamageBonus(named, level); bonus > 0 {
		return card.New(card.Good, named, fmt.Sprintf("+%d damage", bonus), card.F("Giant class: a level %d ranger adds 1 for each level to every hit.", level)), nil
	}
	hint := engine.DidYouMean(named, ranger.Foes())
	if strings.HasPrefix(strings.ToLower(named), "giant ") {
		hint = "Every kind of giant counts, but a giant animal does not."
	}
	return card.New(card.Muted, named, "Not giant class", cmp.Or(hint, "A ranger gets no bonus against it.")), nil
}

func parseWeapons(text string) (listed []string, _ error) {
	for _, part := range strings.FieldsFunc(strings.ReplaceAll(text, " and ", ","), func(r rune) bool { return strings.ContainsRune(",;，", r) }) {
		if strings.TrimSpace(part) == "" {
			continue
		}
		weapon, err := values.Name.Tidy(part)
		if err != nil {
			return nil, fmt.Errorf("put commas between the weapons, and for each %w", err)
		}
		listed = append(listed, weapon)
	}
	if len(listed) == 0 || len(listed) > 20 {
		return nil, errors.New("list 1 to 20 weapons, with commas between")
	}
	return listed, nil
}

var kindWords = map[ranger.Kind]card.Text{
	ranger.NoKind: "no required kind", ranger.Missile: "bow or light crossbow", ranger.Knife: "dagger or knife",
	ranger.SpearOrAxe: "spear or axe", ranger.Sword: "sword",
}

var breachWords = map[ranger.Breach]card.Text{
	ranger.TooManySlots:          "These take more slots than this level has.",
	ranger.NoMissileInFirstThree: "The first three slots must include a bow or a light crossbow.",
	ranger.BothMissilesTooSoon:   "A bow and a light crossbow together need level 7, and cannot both be among the first four.",
	ranger.FirstFourNotOneOfEach: "The first four weapons must be one of each required kind.",
	ranger.SpecialtyOfNoKind:     "A specialty must be of a required kind.",
	ranger.LearnedTwice:          "A weapon is listed twice.",
}

func checkWeapons(c *engine.Call) (card.Card, error) {
	level, err := levelAsked(c)
	if err != nil {
		return card.Card{}, err
	}
	verdict := ranger.Judge(weapons.Get(c), specialty.Get(c), level)
	shown := card.New(card.Good, fmt.Sprintf("Level %d ranger", level), "Legal")
	for _, breach := range verdict.Breaches {
		shown.Title, shown.Tone = "Not legal", card.Bad
		shown.Add("✗ " + breachWords[breach])
	}
	shown.Add(card.F("**%d of %d slots**", verdict.Used, verdict.Slots))
	for _, weapon := range verdict.Weapons {
		shown.Add(card.Facts(card.F("**%s**", weapon.Name), kindWords[weapon.Kind], card.If(weapon.Slots > 1, card.F("specialty, %d slots", weapon.Slots))))
	}
	shown.Add(card.If(verdict.AddedSpecial, "The specialty was not in the list, so I counted it as learned first."))
	shown.Add(card.If(slices.ContainsFunc(verdict.Weapons, func(w ranger.Weapon) bool { return strings.EqualFold(w.Name, "crossbow") }),
		"Only a light crossbow counts. If it is one, write it so."))
	var next []card.Text
	for _, kind := range verdict.Next {
		next = append(next, kindWords[kind])
	}
	if verdict.Breaches == nil {
		when := cmp.Or(card.If(verdict.NextAtLevel > level, card.F("at level %d", verdict.NextAtLevel)), "now")
		shown.Add(card.F("Next, %s: %s.", when, cmp.Or(card.Join("; or ", next...), "any weapon")))
	} else if next != nil {
		shown.Add(card.F("Still to learn: %s.", card.Join("; ", next...)))
	}
	return shown, nil
}
