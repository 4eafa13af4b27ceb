package engine

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/rules/names"
)

// A Noun describes a kind of thing that users pick by name, such as a mount. It looks names
// up, and words the refusals when that fails.
type Noun[T any] struct {
	Word  card.Text // such as "mount"
	Name  func(T) string
	HowTo card.Text // what to type when there is none, or not the one asked for
}

// Names lists the names of things, for autocomplete.
func (n Noun[T]) Names(things []T) []string {
	listed := make([]string, len(things))
	for i, thing := range things {
		listed[i] = n.Name(thing)
	}
	return listed
}

// Pick finds the thing that an option names: by its exact name, or else by a prefix
// that only one has. The option may be left out when there is only one.
func (n Noun[T]) Pick(c *Context, option Option[string], among []T) (T, error) {
	return n.PickTyped(option.Get(c), option, among)
}

// PickTyped is Pick for one of several names in the option.
func (n Noun[T]) PickTyped(typed string, option Option[string], among []T) (none T, _ error) {
	known := n.Names(among)
	fits := names.Match(typed, known)
	switch {
	case len(fits) == 1:
		return among[fits[0]], nil
	case typed == "" && len(fits) == 0:
		return none, Refuse("No "+string(n.Word)+" here", n.HowTo)
	case len(fits) == 0:
		return none, Refuse("No such "+string(n.Word),
			card.Join(" ", card.F("No %s here is called %s.", n.Word, Echo(typed)), DidYouMean(typed, known)), n.HowTo)
	}
	listed := card.Each(fits, func(i int) card.Text { return card.Bold(known[i]) })
	return none, Refuse("Which "+string(n.Word)+"?", card.Join(", ", card.Few(9, listed)...),
		card.F("Name one with `%s:`, which suggests them as you type.", option.spec.Name))
}

// Gone is the refusal for a button whose thing no longer exists.
func (n Noun[T]) Gone() error {
	return Refuse("That "+string(n.Word)+" is gone", "It was removed or undone after this card was posted.", n.HowTo)
}

// Taken returns a refusal if one of the things has the name already.
func (n Noun[T]) Taken(name string, among []T) error {
	key := names.Key(name)
	for _, thing := range among {
		if names.Key(n.Name(thing)) == key {
			return Refuse("That name is taken", card.F("There is a %s called **%s** here already.", n.Word, n.Name(thing)),
				"To have both, type the command with another `name:`.")
		}
	}
	return nil
}

// Narrow filters a list by each preference in turn, until one item is left. It skips a preference that no item meets.
func Narrow[T any](among []T, preferences ...func(T) bool) []T {
	for _, prefer := range preferences {
		if len(among) <= 1 {
			break
		}
		fitting := slices.DeleteFunc(slices.Clone(among), func(thing T) bool { return !prefer(thing) })
		if len(fitting) > 0 {
			among = fitting
		}
	}
	return among
}
