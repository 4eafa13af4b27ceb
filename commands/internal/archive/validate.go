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

// Play can take these numbers past what may be typed, so their limits are wide.
var (
	anyMinutes  = input.Range{Max: math.MaxInt32}
	anyDistance = input.Range{Max: math.MaxInt32 << 15}
	withinADay  = input.Range{Max: int(clock.Day) - 1}
	upToADay    = input.Range{Max: int(clock.Day)}
)

// A FieldError says what is wrong with a file, and where. It never repeats the value, which may be a secret.
type FieldError struct {
	path string // such as mounts[2].name; empty for the file as a whole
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

// checkText also tidies the text in place.
func checkText[T ~string](field string, text *T, length input.Length) error {
	return cmp.Or(check(field, *text != "", "it is missing or empty"), checkOptionalText(field, text, length))
}

func checkOptionalText[T ~string](field string, text *T, length input.Length) error {
	if *text == "" {
		return nil
	}
	tidy, err := length.Tidy(string(*text))
	*text = T(tidy)
	return inField(field, err)
}

// checkChoice also replaces the value with the choice's standard spelling.
func checkChoice[T ~string](field string, value *T, choices input.Choices[T]) error {
	return checkParsed(field, value, choices.Parse)
}

func checkOptionalChoice[T ~string](field string, value *T, choices input.Choices[T]) error {
	if *value == "" {
		return nil
	}
	return checkChoice(field, value, choices)
}

// checkParsed replaces the value with what parse makes of it.
func checkParsed[T ~string](field string, value *T, parse func(string) (T, error)) (err error) {
	*value, err = parse(string(*value))
	return inField(field, err)
}

// checkEach checks the length of a slice, and then its elements in order.
func checkEach[T any](field string, elements []T, maxLength int, validate func(*T) error) error {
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
