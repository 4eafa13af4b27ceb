package engine

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"golang.org/x/text/unicode/norm"

	"spoor/commands/internal/card"
	"spoor/commands/internal/input"
)

// A Question asks for an option that a request lacks. Dispatch shows it as a menu, and a pick from that menu runs the
// request again with the option filled in. Put it on a refusal with RefuseAsking.
type Question struct {
	Prompt  string        // the menu's placeholder, such as "Which mount?"
	Choices []card.Choice // any number of them; a long list gets pages

	option   *Spec
	replaces string   // the one name to replace, if the option is a list of names
	hint     string   // the hint of its form, if it has one
	drops    []string // the options that the answer takes the place of
}

// Asks returns a question whose answer becomes the option's value. Its choices are the option's fixed ones, if any.
func (o Option[T]) Asks(prompt string) Question {
	return Question{Prompt: prompt, Choices: o.spec.Choices, option: o.spec}
}

// Among returns a copy whose choices are the values, each shown as it would be typed.
func (q Question) Among(values ...string) Question {
	q.Choices = ChoicesOf(values)
	return q
}

// Numbers returns a copy whose choices are the numbers of a range. The format makes a label of a number.
func (q Question) Numbers(format string, within input.Range) Question {
	q.Choices = nil
	for n := within.Min; n <= within.Max; n++ {
		q.Choices = append(q.Choices, card.Choice{Value: strconv.Itoa(n), Label: fmt.Sprintf(format, n)})
	}
	return q
}

// InsteadOf returns a copy that leaves some of the typed options out of the request that it finishes.
func (q Question) InsteadOf(options ...Declared) Question {
	q.drops = nil
	for _, option := range options {
		q.drops = append(q.drops, option.Spec().Name)
	}
	return q
}

// ChoicesOf makes a menu's choices of some names, without repeats. A name that is too long for a choice is cut, which
// still finds it, because a name may be given by its first letters.
func ChoicesOf(values []string) (choices []card.Choice) {
	listed := map[string]bool{}
	for _, value := range values {
		runes := []rune(norm.NFC.String(value))
		if value = string(runes[:min(len(runes), maxSuggested)]); !listed[value] {
			listed[value], choices = true, append(choices, card.Choice{Value: value, Label: value})
		}
	}
	return choices
}

// RefuseAsking returns a Refusal with a menu for each question. An answer to any one of them runs the request again.
// The card should also say what to type, because a question that the user could not answer is left out.
func RefuseAsking(c card.Card, questions ...Question) error {
	c.Private, c.Tone = true, card.Muted
	return &Refusal{Card: c, questions: questions}
}

// Refuse is RefuseAsking for one question, on a card with this title and these lines.
func (q Question) Refuse(title string, lines ...card.Text) error {
	return RefuseAsking(card.New(card.Muted, "", title, lines...), q)
}

// answerable returns the questions that the user has the right to answer. A roll that a DM asked for has none,
// because it runs with the DM's rights and may have options that the player must not see.
func (c *Context) answerable(questions []Question) []Question {
	return slices.DeleteFunc(slices.Clone(questions), func(q Question) bool {
		spec, declared := c.command.Option(q.option.Name)
		return c.asked || !declared || len(q.Choices) == 0 || spec.Access.NeedsDM(c.Campaign.Strict) && !c.IsDM()
	})
}

// around returns the text before and after the name that the answer replaces in a list of names.
func (q Question) around(list string) (before, after string) {
	if !q.option.several || q.replaces == "" {
		return "", ""
	}
	const first, last = `(?:^|[,;&]| and )\s*(`, `)\s*(?:$|[,;&]| and )`
	at := regexp.MustCompile(first + regexp.QuoteMeta(q.replaces) + last).FindStringSubmatchIndex(list)
	if at == nil {
		return "", ""
	}
	return list[:at[2]], list[at[3]:]
}
