package archive

import (
	"errors"
	"fmt"
	"regexp"

	"spoor/commands/internal/values"
	"spoor/rules/names"
	"spoor/store"
)

// A checker holds one part of a file to the commands' own rules, tidying what
// they would tidy. All the checkers of a file share its first error.
type checker struct {
	path string // such as "mounts[2]."
	err  *error
}

func (c checker) in(field string) checker { return checker{c.path + field + ".", c.err} }

// fail names the field, but never repeats its value, which may be a secret.
func (c checker) fail(field string, err error) {
	if err != nil && *c.err == nil {
		*c.err = fmt.Errorf("the field %s%s is wrong: %w", c.path, field, err)
	}
}

func (c checker) need(field string, holds bool, otherwise string) {
	if !holds {
		c.fail(field, errors.New(otherwise))
	}
}

func (c checker) number(field string, n int, within values.Range) { c.fail(field, within.Check(n)) }

func (c checker) optionalNumber(field string, n int, within values.Range) {
	if n != 0 {
		c.number(field, n, within)
	}
}

func (c checker) text(field string, text *string, length values.Length) {
	var err error
	*text, err = length.Tidy(*text)
	c.fail(field, err)
}

func (c checker) optionalText(field string, text *string, length values.Length) {
	if *text != "" {
		c.text(field, text, length)
	}
}

// A Discord ID is digits; the terminal's are made from names.
var idPattern = regexp.MustCompile(`^[0-9a-z]{1,32}$`)

func (c checker) id(field string, id store.UserID) {
	c.need(field, idPattern.MatchString(string(id)), "give a user's ID, in quotes")
}

func (c checker) user(field string, u *user) {
	c.in(field).id("id", u.ID)
	c.in(field).text("name", &u.Name, values.Name)
}

// A roster holds the keys of the names met so far.
type roster map[string]bool

func (c checker) unique(field, name string, met roster) {
	c.need(field, !met[names.Key(name)], "an earlier one has the same name")
	met[names.Key(name)] = true
}

func (c checker) known(field, name string, met roster) {
	c.need(field, met[names.Key(name)], "nothing in the file has that name")
}

func (c checker) optionalKnown(field, name string, met roster) {
	if name != "" {
		c.known(field, name, met)
	}
}

func choice[T ~string](c checker, field string, value *T, choices values.Choices[T]) {
	var err error
	*value, err = choices.Parse(string(*value))
	c.fail(field, err)
}

func optionalChoice[T ~string](c checker, field string, value *T, choices values.Choices[T]) {
	if *value != "" {
		choice(c, field, value, choices)
	}
}

// each checks a list of at most so many items.
func each[T any](c checker, field string, items []T, most int, check func(checker, *T)) {
	c.need(field, len(items) <= most, "list at most "+values.Grouped(most))
	for i := 0; i < len(items) && *c.err == nil; i++ {
		check(c.in(fmt.Sprintf("%s[%d]", field, i)), &items[i])
	}
}
