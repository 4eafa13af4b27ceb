package engine

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"spoor/commands/internal/card"
	"spoor/commands/internal/input"
	"spoor/rules/names"
)

// Int declares an option for a whole number in a range.
func Int(name, help string, within input.Range) Option[int] {
	spec := Spec{Name: name, Help: help, Kind: IntKind, Min: within.Min, Max: within.Max}
	return newOption(spec, func(text string) (int, error) {
		n, err := strconv.Atoi(names.Plain(text))
		if err != nil {
			n = within.Max + 1
		}
		return n, within.Check(n)
	})
}

// Bool declares an option that is true or false. It also accepts yes and no.
func Bool(name, help string) Option[bool] {
	return newOption(Spec{Name: name, Help: help, Kind: BoolKind}, func(text string) (bool, error) {
		switch names.Plain(text) {
		case "true", "yes":
			return true, nil
		case "false", "no":
			return false, nil
		}
		return false, errors.New("give true or false")
	})
}

// Text declares an option for free text, such as a name or a note.
func Text(name, help string, length input.Length) Option[string] {
	return newOption(Spec{Name: name, Help: help, Max: length.Typed()}, func(text string) (string, error) {
		if utf8.RuneCountInString(text) > length.Typed() {
			return "", fmt.Errorf("use at most %d characters", length)
		}
		return length.Tidy(text)
	})
}

// Parsed declares a text option of at most length characters, which parse converts to a T.
func Parsed[T any](name, help string, length int, parse func(string) (T, error)) Option[T] {
	return newOption(Spec{Name: name, Help: help, Max: length}, func(text string) (value T, err error) {
		if utf8.RuneCountInString(text) > length {
			return value, fmt.Errorf("use at most %s characters", input.Grouped(length))
		}
		return parse(names.Tidy(text))
	})
}

// Choice declares an option whose value is one of a fixed list.
func Choice[T ~string](name, help string, choices input.Choices[T]) Option[T] {
	spec := Spec{Name: name, Help: help}
	for _, choice := range choices {
		spec.Choices = append(spec.Choices, card.Choice{Value: string(choice.Value), Label: choice.Label})
	}
	return newOption(spec, choices.Parse)
}

// Member declares an option that names a user of the server.
func Member(name, help string) Option[User] {
	return newOption(Spec{Name: name, Help: help, Kind: UserKind}, func(text string) (User, error) {
		id, name, _ := strings.Cut(text, " ")
		return tidyUser(User{ID: UserID(id), Name: name}), nil
	})
}

// Channel declares an option that names a channel of the server.
func Channel(name, help string) Option[ChannelID] {
	return newOption(Spec{Name: name, Help: help, Kind: ChannelKind}, func(text string) (ChannelID, error) {
		return ChannelID(text), nil
	})
}

// File declares an attachment of at most size bytes, for a command's Upload.
func File(name, help string, size int) Option[string] {
	spec := Spec{Name: name, Help: help, Kind: FileKind, Max: size}
	return newOption(spec, func(text string) (string, error) { return text, nil })
}

// tidyUser cleans a display name, so that it can be stored and used as a character's name.
func tidyUser(user User) User {
	name, err := input.Name.Tidy(names.Clip(user.Name, names.MaxLength))
	if err != nil {
		name = "Someone"
	}
	return User{ID: user.ID, Name: name}
}
