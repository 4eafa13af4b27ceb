// Package tracking is the ranger's tracking from Unearthed Arcana: the chance,
// the speed, reading the tracks, and one roll for a whole trail.
package tracking

import (
	"cmp"

	"spoor/rules/bestiary"
)

// Ground is what the trail runs over.
type Ground string

// The grounds: four outdoors, then three indoors.
const (
	Soft      Ground = "soft"
	Brush     Ground = "brush"
	Hard      Ground = "hard"
	Trackless Ground = "trackless"
	Dust      Ground = "dust"
	Wood      Ground = "wood"
	Stone     Ground = "stone"
)

var grounds = map[Ground]struct {
	indoors  bool
	modifier int
	hidden   Ground // what it counts as when the trail is hidden; empty for impossible
}{
	Soft:      {false, +20, Brush},
	Brush:     {false, +10, Hard},
	Hard:      {false, 0, Trackless},
	Trackless: {false, -50, ""},
	Dust:      {true, +20, Wood},
	Wood:      {true, 0, Stone},
	Stone:     {true, -50, ""},
}

// Indoors reports whether the ground is a floor.
func (g Ground) Indoors() bool { return grounds[g].indoors }

// Light changes the speed, never the chance. Empty counts as good.
type Light string

// The kinds of light.
const (
	GoodLight Light = "good"
	PoorLight Light = "poor"
	Darkness  Light = "dark"
)

// Door is the DM's reading of a secret door on the trail. Empty counts as none.
type Door string

// The readings of a secret door.
const (
	NoDoor    Door = "none"
	BookDoor  Door = "book"  // the book: it hides the trail
	FoundDoor Door = "found" // the Dragon replies: once found, it changes nothing
)

// Conditions are all that bears on a tracking roll. Only Ground is needed.
type Conditions struct {
	Ground     Ground
	Quarry     string
	Count      int
	Age, Rain  Span
	Hidden     bool
	Door       Door
	Crossed    bool
	Unfamiliar bool
	Light      Light
	Traces     bestiary.Traces // empty for the listed creature's
	Scent      bool
	Rarity     bestiary.Rarity // empty for the listed creature's
	Modifier   int
	Anyway     bool
}

// Listed fills in the traces and rarity that were left to the creature list.
func (c Conditions) Listed() Conditions {
	creature := bestiary.FirstBook().Read(c.Quarry).Creature
	c.Traces = cmp.Or(c.Traces, creature.Traces)
	c.Rarity = cmp.Or(c.Rarity, creature.Rarity)
	return c
}

func (c Conditions) concealed() bool { return c.Hidden || c.Door == BookDoor }
