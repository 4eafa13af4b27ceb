package tracking

import (
	"fmt"
	"strconv"

	"spoor/rules/bestiary"
	"spoor/rules/clock"
)

// A Clue is one thing that tracks can tell.
type Clue string

// These are the things that a tracker can learn from tracks.
const (
	What      Clue = "what"
	Direction Clue = "direction"
	Number    Clue = "number"
	Pace      Clue = "pace"
	Age       Clue = "age"
	Build     Clue = "build"
	Riders    Clue = "riders"
)

// Clues lists every clue, ordered by the level that a ranger needs to read it.
func Clues() []Clue { return []Clue{What, Direction, Number, Pace, Age, Build, Riders} }

var clueLevel = map[Clue]int{What: 1, Direction: 1, Number: 2, Pace: 2, Age: 3, Build: 8, Riders: 9}

// Findings maps each clue that a tracker has learned to its text. If the text is empty, the DM describes that clue.
type Findings map[Clue]string

// LevelToRead returns the lowest ranger level that can read the tracks of a creature of the given rarity. The result
// ever is false if no level can.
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

// findings returns the clues from a successful reading. If the quarry's rarity is unknown, the clues have no text,
// because only the DM can say whether the ranger knows the creature.
func (f *Facts) findings(e *Edition, level int) Findings {
	truth := Findings{What: f.Quarry, Direction: f.Direction, Pace: f.Pace, Build: f.Build, Riders: f.Riders}
	if f.Count > 0 {
		truth[Number] = strconv.Itoa(f.Count)
	}
	if f.Age > 0 {
		truth[Age] = approximateAge(f.Age)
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

// approximateAge describes a trail's age in words, rounded to five minutes, an hour or a day.
func approximateAge(age clock.Minutes) string {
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
