package input

import (
	"fmt"
	"strings"

	"spoor/rules/bestiary"
	"spoor/rules/chase"
	"spoor/rules/mount"
	"spoor/rules/names"
	"spoor/rules/tracking"
)

// A Choice is a fixed value with the label that a menu shows for it.
type Choice[T ~string] struct {
	Value T
	Label string
}

// Choices lists the allowed values of an option or a stored field.
type Choices[T ~string] []Choice[T]

// Of pairs a value with its label.
func Of[T ~string](value T, label string) Choice[T] { return Choice[T]{value, label} }

// Parse returns the choice that matches the text, ignoring case, spaces and hyphens.
func (choices Choices[T]) Parse(text string) (T, error) {
	listed := make([]string, len(choices))
	for i, choice := range choices {
		if text == string(choice.Value) {
			return choice.Value, nil
		}
		listed[i] = string(choice.Value)
	}
	key := func(s string) string { return strings.ReplaceAll(names.Key(names.Plain(s)), "-", "") }
	for _, choice := range choices {
		if key(text) == key(string(choice.Value)) {
			return choice.Value, nil
		}
	}
	return "", fmt.Errorf("choose one of %s", strings.Join(listed, ", "))
}

// These choices are stored in the database, so imported files are checked against them too.
var (
	Editions = editionChoices()
	Doors    = Choices[tracking.Door]{
		{tracking.NoDoor, "No secret door"},
		{tracking.BookDoor, "Hides the trail (the book)"},
		{tracking.FoundDoor, "Found: no penalty (Dragon)"},
	}
	Lights = Choices[tracking.Light]{
		{tracking.GoodLight, "Daylight"},
		{tracking.PoorLight, "Poor: dusk, moon or torch"},
		{tracking.Darkness, "Total darkness"},
	}
	Traces = Choices[bestiary.Traces]{
		{bestiary.NormalTraces, "Normal tracks"},
		{bestiary.ObviousTraces, "Obvious: worm, slime, jelly"},
		{bestiary.NoTraces, "None: flying, ghost, spider"},
	}
	Rarities = Choices[bestiary.Rarity]{
		{bestiary.Common, "Common woodland (level 1)"},
		{bestiary.Uncommon, "Uncommon woodland (level 4)"},
		{bestiary.Rare, "Rare woodland (level 5)"},
		{bestiary.VeryRare, "Very rare woodland (level 6)"},
		{bestiary.Local, "Lives within 100 miles (level 7)"},
		{bestiary.Seen, "Seen before (level 10)"},
		{bestiary.Unknown, "Unknown (never)"},
	}
	Sides = Choices[chase.Side]{
		{chase.Pursuers, "Pursuers: keep the lower die"},
		{chase.Quarry, "Quarry: keep the higher die"},
	}
	Ridings = Choices[bestiary.Riding]{
		{bestiary.Horse, "Horse, pony or mule (+10%)"},
		{bestiary.Ordinary, "Another usual riding animal"},
		{bestiary.Exotic, "Exotic: mastodon, bear, griffon"},
		{bestiary.NotRidden, "Not ridden: morale only"},
	}
	Origins = Choices[bestiary.Origin]{
		{bestiary.Bought, "Bought: tamed, and steadier (morale 9)"},
		{bestiary.Captured, "Captured: quick to flee (morale 12)"},
		{bestiary.Wild, "Wild: not broken in, and quick to flee (morale 12)"},
	}
	Rewards = Choices[chase.Reward]{
		{chase.StripEdge, "Ends the edge that a side has on every roll"},
		{chase.EdgeQuarry, "The quarry's edge on the next roll"},
		{chase.EdgePursuers, "The pursuers' edge on the next roll"},
		{chase.NoReward, "Nothing but the story"},
	}
	Absences = Choices[mount.Status]{
		{mount.Away, "Away: stabled, lent or lost"},
		{mount.Sold, "Sold"},
		{mount.Dead, "Dead"},
	}
	Obediences = Choices[mount.Obedience]{
		{mount.ByRoll, "By control rolls"},
		{mount.Always, "Always: trained or willing"},
		{mount.Never, "Never: mindless"},
	}
)

func editionChoices() (choices Choices[tracking.EditionName]) {
	for _, edition := range tracking.Editions() {
		choices = append(choices, Of(edition.Name, edition.Title))
	}
	return choices
}

// Rulings are the DM's answers to a plan in a chase.
var Rulings = Choices[chase.Ruling]{
	Of(chase.Works, "It works"),
	Of(chase.EasyCheck, "Easy check: 9 or more"), Of(chase.FairCheck, "Fair check: 12 or more"),
	Of(chase.HardCheck, "Hard check: 15 or more"), Of(chase.VeryHardCheck, "Long shot: 18 or more"),
	Of(chase.No, "No"),
}
