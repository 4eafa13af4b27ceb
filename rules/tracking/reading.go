package tracking

import (
	"fmt"
	"strconv"

	"spoor/rules/bestiary"
	"spoor/rules/clock"
)

// A Clue is one thing that tracks can tell.
type Clue string

// The clues.
const (
	What      Clue = "what"
	Direction Clue = "direction"
	Number    Clue = "number"
	Pace      Clue = "pace"
	Age       Clue = "age"
	Build     Clue = "build"
	Riders    Clue = "riders"
)

// Clues lists every clue, in the order that rangers come to read them.
func Clues() []Clue { return []Clue{What, Direction, Number, Pace, Age, Build, Riders} }

var clueLevel = map[Clue]int{What: 1, Direction: 1, Number: 2, Pace: 2, Age: 3, Build: 8, Riders: 9}

// Findings are the clues that a ranger has earned. An empty one is for the DM to narrate.
type Findings map[Clue]string

// LevelToRead is the lowest level that can read the tracks of a creature of this rarity.
func LevelToRead(rarity bestiary.Rarity) (level int, ever bool) {
	level, ever = readingLevel[rarity]
	return level, ever
}

var readingLevel = map[bestiary.Rarity]int{
	"": 1, bestiary.Common: 1, bestiary.Uncommon: 4, bestiary.Rare: 5, bestiary.VeryRare: 6,
	bestiary.Local: 7, bestiary.Seen: 10,
}

func (f *Facts) readableAt(level int) bool {
	needed, ever := LevelToRead(f.QuarryRarity())
	return ever && level >= needed
}

// findings is what a successful reading tells. Without a rarity, only the DM can
// say whether this ranger knows the creature, so every clue is left to them.
func (f *Facts) findings(e *Edition, level int) Findings {
	truth := Findings{What: f.Quarry, Direction: f.Direction, Pace: f.Pace, Build: f.Build, Riders: f.Riders}
	if f.Count > 0 {
		truth[Number] = strconv.Itoa(f.Count)
	}
	if f.Age > 0 {
		truth[Age] = roughly(f.Age)
	}
	if !e.Reads {
		return Findings{Direction: truth[Direction], Number: truth[Number]}
	}
	if f.QuarryRarity() == "" {
		truth = nil
	}
	found := Findings{}
	for clue, needed := range clueLevel {
		if level >= needed && (clue != Age || !f.Ground.Indoors()) {
			found[clue] = truth[clue]
		}
	}
	return found
}

// roughly words the age of a trail as a tracker would tell it: to five minutes, to the hour or to the day.
func roughly(age clock.Minutes) string {
	unit := clock.Day
	if age < clock.Hour {
		unit = 5
	} else if age < 2*clock.Day {
		unit = clock.Hour
	}
	rounded := max((age+unit/2)/unit, 1) * unit
	if clock.Day < rounded && rounded < 2*clock.Day {
		return fmt.Sprintf("about %d hours", rounded/clock.Hour)
	}
	return "about " + rounded.String()
}
