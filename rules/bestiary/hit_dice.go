package bestiary

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"spoor/rules/names"
)

// HitDice are written as in the monster books: 12, 3+3, 1-1 or 1/2.
type HitDice string

var (
	errHitDice      = errors.New("write 1 to 99 hit dice as the monster books do: 12, 3+3, 1-1, 1/2 or 2d8+2")
	errHitDiceRange = errors.New("that is a range: which number of hit dice does this one have? Type just that")

	storedHitDice = regexp.MustCompile(`^(?:([1-9]\d?)(?:[+-][1-9]\d?)?|1/[248])$`)
)

// ParseHitDice checks hit dice in the form that is stored, in any spacing and with or without "HD". It reads 3-8 as 3
// dice minus 8, because stored mounts may have such a value. Use ReadHitDice for text that people type.
func ParseHitDice(text string) (HitDice, error) {
	plain := strings.NewReplacer(" ", "", "hd", "").Replace(names.Plain(text))
	if !storedHitDice.MatchString(plain) {
		return "", errHitDice
	}
	return HitDice(plain), nil
}

// Whole is the number of whole dice: 3 for 3+3, and 1 for 1-1.
func (h HitDice) Whole() int {
	match := storedHitDice.FindStringSubmatch(string(h))
	if match == nil {
		return 0
	}
	return atoiOrZero(match[1]) // The match is empty for a fraction, which gives 0.
}

// Average is the hit points that the dice give on average, rounded down: 4.5 for each die, plus any bonus.
// It is at least 1, and 0 only if there are no hit dice.
func (h HitDice) Average() int {
	if !storedHitDice.MatchString(string(h)) {
		return 0
	}
	if parts, isFraction := strings.CutPrefix(string(h), "1/"); isFraction {
		return max(9/(2*atoiOrZero(parts)), 1)
	}
	bonus := atoiOrZero(strings.TrimLeft(string(h), "0123456789")) // The bonus includes its sign.
	return max(9*h.Whole()/2+bonus, 1)
}

// atoiOrZero parses an integer. It returns 0 for empty text, and a very large value on overflow.
func atoiOrZero(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

const maxHitPoints = 9999

var (
	// hitDiceNoise matches text to ignore: the "HD" label, and the asterisks that mark special abilities.
	hitDiceNoise = regexp.MustCompile(`(?:hit ?di[c]?e|hd)s? ?:?|[*†]|\.$`)
	hitPointWord = regexp.MustCompile(`(?:hit ?points?|h\.?p\.?s?) ?:?`)
	inBrackets   = regexp.MustCompile(`[(\[][^()\[\]]*[)\]]`)
	spacedDigits = regexp.MustCompile(`\d +\d`)

	// The patterns below are applied after spaces have been removed.
	hitPointsThenDice  = regexp.MustCompile(`^(?:hp)?(\d+)(?:hp)?\((\d+)d\d+(?:[+-]\d+)?\)$`)
	diceThenHitPoints  = regexp.MustCompile(`^(.+?)(?:\((?:hp)?(\d+)(?:hp)?(?:each)?\)|[,;]?hp(\d+)|[,;](\d+)hp)$`)
	bracketedHitPoints = regexp.MustCompile(`^\((?:hp)?\d[\d,]*(?:hp)?(?:each)?\)$`)
	onlyHitPoints      = regexp.MustCompile(`^(?:(\d+)-|1d)?(\d+)hp$`)
	diceAndBonus       = regexp.MustCompile(`^(\d+)(?:d(\d+))?(?:([+-])(\d+)([-d]\d+)?(?:hp)?)?$`)
	spokenRange        = regexp.MustCompile(`\d(?:to|or|~|\.\.)\d`)
	fractions          = map[string]HitDice{
		"1/2": "1/2", "1/4": "1/4", "1/8": "1/8", "0.5": "1/2", ".5": "1/2", "0,5": "1/2", "0.25": "1/4", "half": "1/2",
	}
)

// ReadHitDice reads hit dice as any edition prints them: 3+1*, 4+1 (19hp), 2d8+2, ¼, 1-4 hp or 19 (3d10 + 3).
// The hit points are 0 unless the text gives them. Anything else in brackets is passed over. A range is refused.
func ReadHitDice(text string) (_ HitDice, hitPoints int, _ error) {
	text = hitPointWord.ReplaceAllString(hitDiceNoise.ReplaceAllString(names.Plain(text), " "), "hp")
	text = dropBracketedText(text)
	if spacedDigits.MatchString(text) {
		return "", 0, errHitDice
	}
	text = strings.ReplaceAll(text, " ", "")
	points := ""
	if match := hitPointsThenDice.FindStringSubmatch(text); match != nil {
		points, text = match[1], match[2]
	} else if match := diceThenHitPoints.FindStringSubmatch(text); match != nil {
		points, text = match[2]+match[3]+match[4], match[1]
	} else if text == "1hp" {
		points = "1"
	}
	hitPoints = atoiOrZero(points)
	if points != "" && (hitPoints < 1 || hitPoints > maxHitPoints) {
		return "", 0, errors.New("hit points run from 1 to 9,999")
	}
	hitDice, err := readDice(text)
	if err != nil {
		return "", 0, err
	}
	return hitDice, hitPoints, nil
}

// dropBracketedText drops what is in brackets, such as an attack bonus, unless it gives the hit points or their dice.
func dropBracketedText(text string) string {
	before, _, _ := strings.Cut(text, "(")
	return inBrackets.ReplaceAllStringFunc(text, func(aside string) string {
		tight := "(" + strings.ReplaceAll(aside[1:len(aside)-1], " ", "") + ")"
		if bracketedHitPoints.MatchString(tight) || hitPointsThenDice.MatchString(strings.ReplaceAll(before, " ", "")+tight) {
			return "(" + aside[1:len(aside)-1] + ")"
		}
		return " "
	})
}

func readDice(text string) (HitDice, error) {
	if fraction, ok := fractions[text]; ok {
		return fraction, nil
	}
	if match := onlyHitPoints.FindStringSubmatch(text); match != nil {
		return diceForHitPoints(atoiOrZero(match[2]))
	}
	match := diceAndBonus.FindStringSubmatch(text)
	if spokenRange.MatchString(text) {
		return "", errHitDiceRange
	} else if match == nil {
		return "", errHitDice
	}
	whole, faces, sign := atoiOrZero(match[1]), match[2], match[3]
	bonus, bonusVaries := atoiOrZero(match[4]), match[5] != ""
	isRange := sign == "-" && bonus > whole
	switch {
	case isRange && faces == "":
		return "", errHitDiceRange
	case whole < 1 || whole > 99 || faces == "" && bonus > 99:
		return "", errHitDice
	case isRange || bonusVaries || bonus < 1 || bonus > 99 || faces != "" && faces != "8":
		return HitDice(strconv.Itoa(whole)), nil // The stored form cannot express this bonus, so drop it.
	}
	return HitDice(strconv.Itoa(whole) + sign + strconv.Itoa(bonus)), nil
}

// diceForHitPoints returns the hit dice of a creature that has at most the given hit points, from 1 to 7.
func diceForHitPoints(most int) (HitDice, error) {
	byPoints := []HitDice{1: "1/8", "1/4", "1/2", "1/2", "1-1", "1-1", "1-1", "1"}
	if most < 1 || most >= len(byPoints) {
		return "", errors.New("those are hit points: give the hit dice too, as in 9 (40 hp)")
	}
	return byPoints[most], nil
}
