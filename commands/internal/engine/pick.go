package engine

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/rules/names"
)

// A Noun describes a kind of thing that users pick by name, such as a mount. It looks up names, and writes the refusal
// when a lookup fails.
type Noun[T any] struct {
	Word  card.Text // such as "mount"
	Name  func(T) string
	HowTo card.Text // advice on what to type, shown when a lookup finds nothing
}

// Names lists the names of things, for autocomplete.
func (n Noun[T]) Names(things []T) []string {
	listed := make([]string, len(things))
	for i, thing := range things {
		listed[i] = n.Name(thing)
	}
	return listed
}

// Pick finds the thing that an option names, by its exact name or else by a unique prefix. The option may be left out
// when there is only one thing to pick from.
func (n Noun[T]) Pick(c *Context, option Option[string], among []T) (T, error) {
	return n.PickTyped(option.Get(c), option, among)
}

// PickTyped is like Pick, but looks up typed, which is one name from an option that lists several.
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

// Question asks which of the candidates the user means. If the option lists several names, the answer replaces only the
// name typed.
func (n Noun[T]) Question(option Option[string], typed string, candidates []string) Question {
	which := option.Asks("Which " + string(n.Word) + "?").Among(candidates...)
	which.replaces = typed
	return which
}

// nearestFirst returns the known names, with the one that is most like typed added at the front.
func nearestFirst(typed string, known []string) []string {
	if nearest, ok := names.Nearest(typed, known); ok {
		return append([]string{nearest}, known...) // ChoicesOf leaves out the repeat
	}
	return known
}

// Opener returns a menu of the listed things, such as "Open a mount". A pick runs the command at path, with the option
// set to the picked name.
func (n Noun[T]) Opener(path string, option Option[string], listed []T) card.Menu {
	menu := option.Menu("Open a "+string(n.Word), card.Route{Path: path})
	menu.Choices = ChoicesOf(n.Names(listed))
	return menu
}

// Gone returns the refusal for a button about a thing that has been removed.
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
