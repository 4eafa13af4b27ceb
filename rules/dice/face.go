package dice

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"spoor/rules/names"
)

// A Face is what a die showed at a real table.
type Face int

// These special values stand for faces that only one kind of die can show.
const (
	doubleZero Face = 0  // This is the 00 of percentile dice.
	zero       Face = -1 // This is the 0 of a d10.
	// A percentile roll typed as tens and units, such as 70+3, is stored as percentilePair plus its value. This keeps
	// 10+3 from being accepted as a 13 on a d20.
	percentilePair Face = 1 << 16
)

func (f Face) String() string {
	switch {
	case f == doubleZero:
		return "00"
	case f == zero:
		return "0"
	case f >= percentilePair:
		return fmt.Sprintf("%d0+%d", int(f-percentilePair)/10, int(f-percentilePair)%10)
	}
	return strconv.Itoa(int(f))
}

func (f Face) valueOn(d Die) (int, error) {
	switch {
	case d == D100 && (f == doubleZero || f == percentilePair):
		return 100, nil
	case d == D100 && f > percentilePair:
		return int(f - percentilePair), nil
	case d == D10 && f == zero:
		return 10, nil
	case !d.Has(int(f)):
		return 0, fmt.Errorf("a %s shows 1 to %d, and has no face %s", d, int(d), f)
	}
	return int(f), nil
}

var (
	spacedPlus   = regexp.MustCompile(` ?\+ ?`)
	tensAndUnits = regexp.MustCompile(`^(\d)0\+(\d)$`)
)

// ParseFaces reads faces separated by spaces or commas. A d10 may show 0, and percentile dice 00, 07 or 70+3.
func ParseFaces(text string) ([]Face, error) {
	words := strings.FieldsFunc(spacedPlus.ReplaceAllString(names.Plain(text), "+"), func(r rune) bool {
		return strings.ContainsRune(" ,;、", r)
	})
	if len(words) == 0 || len(words) > maxDice {
		return nil, errors.New("give 1 to 1,000 faces, such as 4 11")
	}
	faces := make([]Face, len(words))
	for i, word := range words {
		face, err := parseFace(word)
		if err != nil {
			return nil, err
		}
		faces[i] = face
	}
	return faces, nil
}

func parseFace(word string) (Face, error) {
	if pair, ok := parsePercentilePair(word); ok {
		return pair, nil
	}
	n, err := strconv.ParseUint(word, 10, 16)
	switch {
	case word == "0":
		return zero, nil
	case strings.Contains(word, "+"):
		return 0, errors.New("a + joins only percentile dice, as in 70+3: give other faces apart, and no modifier")
	case err != nil || n == 0 && word != "00":
		return 0, errors.New("give the faces as whole numbers, such as 4 11 (00 is 100 on percentile dice)")
	}
	return Face(n), nil
}

func parsePercentilePair(word string) (Face, bool) {
	match := tensAndUnits.FindStringSubmatch(word)
	if match == nil {
		return 0, false
	}
	return percentilePair + Face(numberOrOne(match[1]+match[2])), true
}
