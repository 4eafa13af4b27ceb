package archive

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"spoor/commands/internal/input"
	"spoor/rules/clock"
)

// These ranges are for times and distances. Play can take those past what may be typed, so the first two are wide.
var (
	minutesRange     = input.Range{Max: math.MaxInt32}
	distanceRange    = input.Range{Max: math.MaxInt32 << 15}
	minutesUnderADay = input.Range{Max: int(clock.Day) - 1}
	minutesUpToADay  = input.Range{Max: int(clock.Day)}
)

// A FieldError says what is wrong with a file, and where. It never repeats the value, which may be a secret.
type FieldError struct {
	// path locates the field, as in mounts[2].name. It is empty for the file as a whole.
	path string
	err  error
}

func (e *FieldError) Error() string {
	if e.path == "" {
		return e.err.Error()
	}
	return fmt.Sprintf("the field %s is wrong: %s", e.path, e.err)
}

// inField returns err as a *FieldError whose path starts with the field. It returns nil if err is nil.
func inField(field string, err error) error {
	if err == nil {
		return nil
	}
	if inner, ok := errors.AsType[*FieldError](err); ok {
		return &FieldError{strings.Trim(field+"."+inner.path, "."), inner.err}
	}
	return &FieldError{field, err}
}

// check returns an error with the message unless ok is true. Like all the checks below, it returns a *FieldError
// or nil, so that a Validate method can pass its checks to cmp.Or to get the first error.
func check(field string, ok bool, message string) error {
	if ok {
		return nil
	}
	return &FieldError{field, errors.New(message)}
}

func checkNumber(field string, n int, limits input.Range) error {
	return inField(field, limits.Check(n))
}

func checkOptionalNumber(field string, n int, limits input.Range) error {
	if n == 0 {
		return nil
	}
	return checkNumber(field, n, limits)
}

// normalizeText tidies a required text in place, and returns an error if it is empty or too long.
func normalizeText[T ~string](field string, text *T, length input.Length) error {
	return cmp.Or(check(field, *text != "", "it is missing or empty"), normalizeOptionalText(field, text, length))
}

func normalizeOptionalText[T ~string](field string, text *T, length input.Length) error {
	if *text == "" {
		return nil
	}
	tidy, err := length.Tidy(string(*text))
	*text = T(tidy)
	return inField(field, err)
}

// normalizeChoice replaces the value with its choice's standard spelling, or returns an error if it matches no choice.
func normalizeChoice[T ~string](field string, value *T, choices input.Choices[T]) error {
	return normalizeWith(field, value, choices.Parse)
}

func normalizeOptionalChoice[T ~string](field string, value *T, choices input.Choices[T]) error {
	if *value == "" {
		return nil
	}
	return normalizeChoice(field, value, choices)
}

// normalizeWith replaces the value with the result of parse, and reports a parse error against the field.
func normalizeWith[T ~string](field string, value *T, parse func(string) (T, error)) (err error) {
	*value, err = parse(string(*value))
	return inField(field, err)
}

// validateEach checks the length of a slice, and then its elements in order.
func validateEach[T any](field string, elements []T, maxLength int, validate func(*T) error) error {
	if len(elements) > maxLength {
		return inField(field, errTooMany(maxLength))
	}
	for i := range elements {
		if err := validate(&elements[i]); err != nil {
			return inField(fmt.Sprintf("%s[%d]", field, i), err)
		}
	}
	return nil
}

func errTooMany(limit int) error { return errors.New("list at most " + input.Grouped(limit)) }
