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
	Choices []card.Choice // a list of more than 25 is shown in pages

	option         *Spec
	replaces       string   // the one name to replace, if the option is a list of names
	hint           string   // an example of a typed answer; empty if the question has no form
	removedOptions []string // the options to remove from the request when it is answered
}

// Asks returns a question whose answer becomes the option's value. If the option has fixed choices, the question offers
// those.
func (o Option[T]) Asks(prompt string) Question {
	return Question{Prompt: prompt, Choices: o.spec.Choices, option: o.spec}
}

// Among returns a copy of the question that offers these values as its choices.
func (q Question) Among(values ...string) Question {
	q.Choices = ChoicesOf(values)
	return q
}

// Numbers returns a copy of the question that offers each number in a range. Each label is Sprintf(format, number).
func (q Question) Numbers(format string, within input.Range) Question {
	q.Choices = nil
	for n := within.Min; n <= within.Max; n++ {
		q.Choices = append(q.Choices, card.Choice{Value: strconv.Itoa(n), Label: fmt.Sprintf(format, n)})
	}
	return q
}

// InsteadOf returns a copy of the question whose answer also removes these options from the request.
func (q Question) InsteadOf(options ...Declared) Question {
	q.removedOptions = nil
	for _, option := range options {
		q.removedOptions = append(q.removedOptions, option.Spec().Name)
	}
	return q
}

// ChoicesOf turns names into a menu's choices, without repeats. A name that is too long for a choice is shortened. The
// short name still works, because lookups accept a prefix.
func ChoicesOf(values []string) (choices []card.Choice) {
	listed := map[string]bool{}
	for _, value := range values {
		runes := []rune(norm.NFC.String(value))
		if value = string(runes[:min(len(runes), maxSuggestionLength)]); !listed[value] {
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

// answerableQuestions returns the questions that the user has the right to answer. A roll that a DM asked for has none,
// because it runs with the DM's rights and may have options that the player must not see.
func (c *Context) answerableQuestions(questions []Question) []Question {
	return slices.DeleteFunc(slices.Clone(questions), func(q Question) bool {
		spec, declared := c.command.Option(q.option.Name)
		return c.asked || !declared || len(q.Choices) == 0 || spec.Access.NeedsDM(c.Campaign.Strict) && !c.IsDM()
	})
}

// textAroundAnswer returns the text before and after the name that the answer replaces in a list of names.
func (q Question) textAroundAnswer(list string) (before, after string) {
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
