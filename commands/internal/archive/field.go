package archive

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"

	"spoor/commands/internal/values"
	"spoor/rules/tracking"
	"spoor/store"
)

// A field ties a key of the file to a pointer into a record.
type field struct {
	key   string
	value any     // a pointer; nil for a group, a rule or something derived
	parts []field // of a group
	keep  bool    // it is written even when it is false, 0 or empty
	usual any     // the value if a file leaves it out; nil for false, 0 or empty
	// check runs once the whole item has been read, in the order of the fields. It
	// holds the value to the commands' own rules, and tidies what they would tidy.
	check func() error
}

func (f field) isZero() bool {
	value := reflect.ValueOf(f.value).Elem()
	if kind := value.Kind(); kind == reflect.Map || kind == reflect.Slice {
		return value.Len() == 0
	}
	return value.IsZero()
}

func (f field) isWritten() bool {
	return f.value != nil && (f.keep || !f.isZero()) || slices.ContainsFunc(f.parts, field.isWritten)
}

// clear gives the field the value that it has if a file leaves it out.
func (f field) clear() {
	if f.usual != nil {
		reflect.ValueOf(f.value).Elem().Set(reflect.ValueOf(f.usual))
	} else if f.value != nil {
		reflect.ValueOf(f.value).Elem().SetZero()
	}
	for _, part := range f.parts {
		part.clear()
	}
}

// orElse gives the value that a field has when a file leaves it out, as older files may.
func (f field) orElse(usual any) field {
	f.usual = usual
	return f.always()
}

// always writes the field even when it is false, 0 or empty.
func (f field) always() field {
	f.keep = true
	return f
}

// optional lets the field be missing, 0 or empty, whatever its check would say.
func (f field) optional() field {
	checked := f
	f.check = func() error {
		if checked.isZero() {
			return nil
		}
		return checked.check()
	}
	return f
}

// then adds a step to the field's check.
func (f field) then(next func() error) field {
	first := f.check
	f.check = func() error {
		if first != nil {
			if err := first(); err != nil {
				return err
			}
		}
		return next()
	}
	return f
}

// plain takes any value of its type.
func plain[T any](key string, value *T) field { return field{key: key, value: value} }

func flag(key string, value *bool) field { return plain(key, value) }

func number[T ~int | ~int64](key string, n *T, limits values.Range) field {
	return plain(key, n).then(func() error { return limits.Check(int(*n)) })
}

func text[T ~string](key string, value *T, length values.Length) field {
	return parsed(key, value, func(written string) (T, error) {
		if written == "" {
			return "", errors.New("it is missing or empty")
		}
		tidy, err := length.Tidy(written)
		return T(tidy), err
	})
}

func choice[T ~string](key string, value *T, choices values.Choices[T]) field {
	return parsed(key, value, choices.Parse)
}

// parsed is text that a function checks and tidies.
func parsed[T ~string](key string, value *T, parse func(string) (T, error)) field {
	return plain(key, value).then(func() (err error) {
		*value, err = parse(string(*value))
		return err
	})
}

// span is written as people type it, such as "14 hours". It is left out when it is zero.
func span(key string, value *tracking.Span) field {
	var spelling string
	if *value != 0 {
		spelling = value.String()
	}
	return plain(key, &spelling).then(func() (err error) {
		*value, err = parseLongSpan(spelling)
		return err
	}).optional()
}

// unless is a flag that the file has the other way round from the record.
func unless(key string, value *bool) field {
	opposite := !*value
	return flag(key, &opposite).then(func() error {
		*value = !opposite
		return nil
	})
}

func group(key string, parts ...field) field { return field{key: key, parts: parts} }

// rule holds a field that is listed already to a condition that involves others.
func rule(key string, holds func() bool, otherwise string) field {
	return field{key: key, check: func() error { return need(holds(), otherwise) }}
}

// derived fills in, after reading, a part of the record that the file has no key for.
func derived(fill func()) field {
	return field{check: func() error {
		fill()
		return nil
	}}
}

func need(holds bool, otherwise string) error {
	if holds {
		return nil
	}
	return errors.New(otherwise)
}

// A Discord ID is digits; the terminal's are made from names.
var idPattern = regexp.MustCompile(`^[0-9a-z]{1,32}$`)

func checkID(id store.UserID) error {
	return need(idPattern.MatchString(string(id)), "give a user's ID, in quotes")
}

func userID(key string, id *store.UserID) field {
	return plain(key, id).then(func() error { return checkID(*id) })
}

func user(key string, u *store.User) field {
	return group(key, userID("id", &u.ID), text("name", &u.Name, values.Name))
}

func users(key string, all *[]store.User, most int) field {
	type written struct {
		ID   store.UserID `json:"id"`
		Name string       `json:"name"`
	}
	var listed []written
	for _, u := range *all {
		listed = append(listed, written(u))
	}
	fields := func(w *written) []field { return user("", (*store.User)(w)).parts }
	return each(key, &listed, most, fields).then(func() error {
		*all = nil
		for _, w := range listed {
			*all = append(*all, store.User(w))
		}
		return nil
	})
}

// each is a short list that is written as plain JSON. Its items are checked by their fields.
func each[T any](key string, items *[]T, most int, fields func(*T) []field) field {
	return plain(key, items).then(func() error {
		if len(*items) > most {
			return fmt.Errorf("list at most %d", most)
		}
		for i := range *items {
			if err := checkFields(group(fmt.Sprintf("[%d]", i), fields(&(*items)[i])...)); err != nil {
				return err
			}
		}
		return nil
	})
}

// skill is a bonus that is written even when it is 0, and left out when it is not known.
func skill(key string, s *tracking.Skill) field {
	var bonus *int
	if s.Known {
		bonus = new(s.Bonus)
	}
	return plain(key, &bonus).then(func() error {
		*s = tracking.Skill{}
		if bonus != nil {
			*s = tracking.Skill{Bonus: *bonus, Known: true}
		}
		return values.Survival.Check(s.Bonus)
	})
}
