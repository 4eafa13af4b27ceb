// Package number reads the amounts in durations, distances and counts, in digits or in words. Callers must first
// normalize the text with names.Plain.
package number

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// ErrMissing means that the text does not start with a number. Callers replace it with a message that says what was
// expected.
var ErrMissing = errors.New("no number")

var (
	decimal        = regexp.MustCompile(`^(?:\d+(?:[.,]\d+)?|[.,]\d+)`)
	thousandsComma = regexp.MustCompile(`^[1-9]\d*,\d{3}$`)
	fraction       = regexp.MustCompile(`^(\d+) ?/ ?(\d+)(?: (?:of )?an?\b)?`)
	// spokenFraction matches a fraction in words, including any article after it, as in "half an" hour.
	spokenFraction = regexp.MustCompile(`^(?:(?:a|one)[ -])?(half|quarter|three[ -]quarters)\b(?:[ -]of\b)?(?:[ -]an?\b)?`)
	word           = regexp.MustCompile(`^([a-z]+)(?:[ -]([a-z]+))?`)
	diceOrRange    = regexp.MustCompile(`(?:^|[^a-z])d[\d%]|\d ?(?:[-~]|\.\.) ?\d|\b(?:to|or)\b`)

	underTwenty = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
		fifteen sixteen seventeen eighteen nineteen`)
	tens = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")

	spokenAmounts = map[string]float64{"half": 0.5, "quarter": 0.25, "three quarters": 0.75, "three-quarters": 0.75}
)

// IsDiceOrRange reports whether the text contains dice or a range, such as 1d4 or 2-3.
func IsDiceOrRange(text string) bool { return diceOrRange.MatchString(text) }

// Cut reads the amount that text starts with: 12, 1.5, 1,5, 1/2, 1 1/2, two and a half, half an, or a.
// Too many digits give +Inf, which is past any caller's limit.
func Cut(text string) (amount float64, rest string, err error) {
	amount, rest, err = cutFraction(text)
	if !errors.Is(err, ErrMissing) {
		return amount, rest, err
	}
	amount, rest, err = CutDecimal(text)
	if errors.Is(err, ErrMissing) {
		amount, rest, err = cutWords(text)
	}
	if err != nil {
		return 0, text, err
	}
	after, joined := strings.CutPrefix(rest, " and ")
	if !joined && !fraction.MatchString(strings.TrimPrefix(rest, " ")) {
		return amount, rest, nil
	}
	part, after, err := cutFraction(strings.TrimPrefix(after, " "))
	if errors.Is(err, ErrMissing) {
		return amount, rest, nil
	}
	return amount + part, after, err
}

// CutDecimal reads only digits, with a point or a comma before the decimals.
func CutDecimal(text string) (amount float64, rest string, err error) {
	digits := decimal.FindString(text)
	if digits == "" {
		return 0, text, ErrMissing
	}
	if thousandsComma.MatchString(digits) {
		return 0, text, errors.New("that comma could mark thousands or a fraction: write 1500 or 1.5")
	}
	return parseDecimal(digits), text[len(digits):], nil
}

func parseDecimal(digits string) float64 {
	// Overflow is the only possible error, and it gives +Inf.
	amount, _ := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	return amount
}

func cutFraction(text string) (amount float64, rest string, err error) {
	if match := spokenFraction.FindStringSubmatch(text); match != nil {
		return spokenAmounts[match[1]], text[len(match[0]):], nil
	}
	match := fraction.FindStringSubmatch(text)
	if match == nil {
		return 0, text, ErrMissing
	}
	above, below := parseDecimal(match[1]), parseDecimal(match[2])
	if above >= below { // Text copied from a PDF often has 11/2 for 1½.
		return 0, text, errors.New("a fraction must be less than 1: write 1 1/2 or 1.5")
	}
	return above / below, text[len(match[0]):], nil
}

func cutWords(text string) (amount float64, rest string, err error) {
	match := word.FindStringSubmatch(text)
	if match == nil {
		return 0, text, ErrMissing
	}
	first, second := match[1], match[2]
	afterFirst, afterSecond := text[len(first):], text[len(match[0]):]
	n, ten, unit := slices.Index(underTwenty, first), slices.Index(tens, first), slices.Index(underTwenty[:10], second)
	if (first == "a" || first == "an") && second != "" {
		n = 1
	}
	switch {
	case n > 0 && second == "dozen":
		return float64(12 * n), afterSecond, nil
	case n > 0 && second == "hundred":
		return float64(100 * n), afterSecond, nil
	case n >= 0:
		return float64(n), afterFirst, nil
	case ten >= 0 && unit > 0:
		return float64(20 + 10*ten + unit), afterSecond, nil
	case ten >= 0:
		return float64(20 + 10*ten), afterFirst, nil
	}
	return 0, text, ErrMissing
}
