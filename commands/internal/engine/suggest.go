package engine

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"spoor/rules/names"
	"spoor/store"
)

// These are Discord's limits on the number of suggestions, and on the characters in each.
const maxSuggestions, maxSuggestionLength = 25, 100

// Suggest autocompletes one option of a half-typed request. Each suggestion serves as both its label and its value,
// because Discord's clients may send back either.
func (b *Bot) Suggest(ctx context.Context, req Request, option string) (suggestions []string) {
	command, ok := b.Command(req.Route.Path)
	if !ok {
		return nil
	}
	spec, ok := command.Option(option)
	if !ok || !spec.Suggests() {
		return nil
	}
	earlier, typed := "", names.Clip(req.Route.Args[option], maxSuggestionLength+1)
	if comma := strings.LastIndex(typed, ","); spec.several && comma >= 0 {
		earlier, typed = typed[:comma+1]+" ", typed[comma+1:]
	}
	req.Route.Args = nil // the other options are not checked yet
	b.replyFrom(req, func() (Reply, error) {
		var known []string
		err := b.db.Read(ctx, func(tx *store.Tx) error {
			c := b.newContext(tx, req, false)
			if !c.Campaign.Closed {
				known = spec.suggest(c)
			}
			if c.leaked() {
				return errLeak
			}
			return nil
		})
		if err == nil {
			suggestions = appendToTyped(earlier, spec.suggestionsFor(typed, known))
		} else if errors.Is(err, store.ErrLate) {
			err = nil // the next keystroke asks again
		}
		return Reply{}, err
	})
	return suggestions
}

// Aliases returns a copy of the option that also suggests a name when one of the name's aliases is typed.
func (o Option[T]) Aliases(of func(name string) []string) Option[T] {
	return o.with(func(s *Spec) { s.aliases = of })
}

// OrNew returns a copy of the option that accepts new names. Its first suggestion is the typed text itself.
func (o Option[T]) OrNew() Option[T] { return o.with(func(s *Spec) { s.orNew = true }) }

var leadingCount = regexp.MustCompile(`^\d+ `)

// suggestionsFor returns the suggestions for what was typed. A new name comes first, because Discord's client picks the
// first suggestion when the user presses Enter.
func (s *Spec) suggestionsFor(typed string, known []string) []string {
	typed = norm.NFC.String(names.Tidy(typed))
	if !s.orNew || typed == "" || utf8.RuneCountInString(typed) > maxSuggestionLength || s.check(typed) != nil {
		return s.rank(typed, known)
	}
	var count string
	if s.aliases != nil { // only creatures have aliases, and they may be counted, as in "3 ogres"
		count = leadingCount.FindString(typed)
	}
	offered := []string{typed}
	for _, name := range s.rank(typed[len(count):], known) {
		if name = count + name; name != typed && utf8.RuneCountInString(name) <= maxSuggestionLength {
			offered = append(offered, name)
		}
	}
	return offered[:min(len(offered), maxSuggestions)]
}

func (s *Spec) rank(typed string, known []string) []string {
	ranked := names.Rank(typed, known, s.aliases)
	if len(ranked) == 0 {
		if nearest, ok := names.Nearest(typed, known); ok {
			ranked = []string{nearest}
		}
	}
	ranked = ranked[:min(len(ranked), maxSuggestions)]
	for i, name := range ranked {
		ranked[i] = norm.NFC.String(name) // in NFC form, every name fits Discord's 100 characters
	}
	return ranked
}

// Several returns a copy of the option that accepts names separated by commas, and autocompletes the last name.
func (o Option[T]) Several() Option[T] { return o.with(func(s *Spec) { s.several = true }) }

// appendToTyped appends each suggested name to the names typed earlier. It skips a name that is already listed, and a
// result that is too long for Discord.
func appendToTyped(earlier string, suggested []string) (lists []string) {
	if earlier == "" {
		return suggested
	}
	for _, name := range suggested {
		listed := strings.Contains(","+names.Key(earlier), ","+names.Key(name)+",")
		if !listed && utf8.RuneCountInString(earlier+name) <= maxSuggestionLength {
			lists = append(lists, earlier+name)
		}
	}
	return lists
}
