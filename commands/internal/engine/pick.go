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
		return none, n.Question(option, typed, nearestFirst(typed, known)).Refuse("No such "+string(n.Word),
			card.Join(" ", card.F("No %s here is called %s.", n.Word, Echo(typed)), DidYouMean(typed, known)), n.HowTo)
	}
	fitting := make([]string, len(fits))
	for i, at := range fits {
		fitting[i] = known[at]
	}
	which := n.Question(option, typed, fitting)
	return none, which.Refuse(which.Prompt, card.Join(", ", card.Few(9, card.Each(fitting, card.Bold))...))
}

// Question asks which of some names the user means. In an option that takes several names,
// the answer replaces only the one that is given as typed.
func (n Noun[T]) Question(option Option[string], typed string, candidates []string) Question {
	which := option.Asks("Which " + string(n.Word) + "?").Among(candidates...)
	which.replaces = typed
	return which
}

// nearestFirst moves the name that typed most likely misspells to the front.
func nearestFirst(typed string, known []string) []string {
	if nearest, ok := names.Nearest(typed, known); ok {
		return append([]string{nearest}, known...) // ChoicesOf leaves out the repeat
	}
	return known
}

// Opener returns the menu for one page of a list. A pick runs the command at path, with the name in the option.
func (n Noun[T]) Opener(path string, option Option[string], listed []T) card.Menu {
	menu := option.Menu("Open a "+string(n.Word), card.Route{Path: path})
	menu.Choices = ChoicesOf(n.Names(listed))
	return menu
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
				"To have both, give this one another name.")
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
