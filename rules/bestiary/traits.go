package bestiary

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
)

// Rarity sets the ranger level that can read a creature's tracks. Empty means not known.
type Rarity string

// The first four are rarities of woodland creatures.
const (
	Common   Rarity = "common"
	Uncommon Rarity = "uncommon"
	Rare     Rarity = "rare"
	VeryRare Rarity = "very-rare"
	Local    Rarity = "local"   // lives within 100 miles
	Seen     Rarity = "seen"    // the ranger has seen one
	Unknown  Rarity = "unknown" // no ranger can read it
)

// Traces is what a creature leaves behind.
type Traces string

// The kinds of traces.
const (
	NormalTraces  Traces = "normal"
	ObviousTraces Traces = "obvious"
	NoTraces      Traces = "none"
)

// Riding is how a creature takes to a rider.
type Riding string

// The kinds of mount.
const (
	Horse     Riding = "horse"
	Ordinary  Riding = "ordinary"
	Exotic    Riding = "exotic"
	NotRidden Riding = "none"
)

// Origin is how an animal came to its owner.
type Origin string

// The origins.
const (
	Bought   Origin = "bought"
	Captured Origin = "captured"
	Wild     Origin = "wild"
)

// HitDice are written as in the monster books: 12, 3+3, 1-1 or 1/2.
type HitDice string

var hitDicePattern = regexp.MustCompile(`^(?:([1-9]\d?)(?:[+-][1-9]\d?)?|1/[248])$`)

// ParseHitDice reads hit dice in any spacing, with or without "HD".
func ParseHitDice(text string) (HitDice, error) {
	plain := strings.NewReplacer(" ", "", "hd", "", "−", "-", "–", "-", "½", "1/2").Replace(strings.ToLower(text))
	if !hitDicePattern.MatchString(plain) {
		return "", errors.New("write 1 to 99 hit dice as the monster books do: 12, 3+3, 1-1 or 1/2")
	}
	return HitDice(plain), nil
}

// Whole is the number of whole dice: 3 for 3+3, and 1 for 1-1.
func (h HitDice) Whole() int {
	match := hitDicePattern.FindStringSubmatch(string(h))
	if match == nil {
		return 0
	}
	whole, _ := strconv.Atoi(match[1]) // empty for a fraction, which has no whole die
	return whole
}
