package dice

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const (
	maxDice   = 1000
	maxFaces  = 10_000
	maxNumber = 1_000_000
)

var (
	// A term is a sign, then either dice with an optional keep, or a number.
	termPattern = regexp.MustCompile(`^\s*([+-]?)\s*(?:(\d*)\s*d\s*(\d+|%)(?:\s*(kh|kl|k)(\d*))?|(\d+))\s*`)
	// Phones turn a hyphen into a dash.
	plainSigns = strings.NewReplacer("−", "-", "–", "-", "—", "-", "＋", "+")

	errShape = errors.New("write dice and numbers joined by + or -, such as d20, 2d6+1, d% or 4d6kh3; words go in the note")
)

// Parse reads an expression in any case and spacing. It refuses one that would
// roll no dice or more than 1,000.
func Parse(text string) (Expression, error) {
	var expression Expression
	count := 0
	for rest := plainSigns.Replace(strings.ToLower(text)); rest != ""; {
		match := termPattern.FindStringSubmatch(rest)
		if match == nil || len(expression) > 0 && match[1] == "" {
			return nil, errShape
		}
		term, err := parseTerm(match)
		if err != nil {
			return nil, err
		}
		if term.Die != 0 {
			count += term.Count
		}
		if count > maxDice {
			return nil, errors.New("a roll takes at most 1,000 dice")
		}
		expression, rest = append(expression, term), rest[len(match[0]):]
	}
	if count == 0 {
		return nil, errShape
	}
	return expression, nil
}

func parseTerm(match []string) (Term, error) {
	sign, count, faces, keep, kept, constant := match[1], match[2], match[3], match[4], match[5], match[6]
	if constant != "" {
		if number(constant) > maxNumber {
			return Term{}, errors.New("a number can be at most 1,000,000")
		}
		return Term{Minus: sign == "-", Count: number(constant)}, nil
	}
	term := Term{Minus: sign == "-", Count: number(count), Die: D100, Lowest: keep == "kl"}
	if faces != "%" {
		term.Die = Die(number(faces))
	}
	if keep != "" {
		term.Keep = number(kept)
	}
	switch {
	case term.Count < 1 || term.Count > maxDice:
		return Term{}, errors.New("a roll takes 1 to 1,000 dice")
	case term.Die < 1 || term.Die > maxFaces:
		return Term{}, errors.New("a die has 1 to 10,000 faces")
	case keep != "" && (term.Keep < 1 || term.Keep > term.Count):
		return Term{}, fmt.Errorf("keep at least 1 die, and at most the %d rolled", term.Count)
	}
	return term, nil
}

// number reads digits. None means 1, and too many give a number past every limit.
func number(digits string) int {
	if digits == "" {
		return 1
	}
	n, _ := strconv.Atoi(digits) // the only error is overflow, which gives the largest int
	return n
}
