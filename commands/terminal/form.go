package terminal

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/names"
)

// These answers have a special meaning. An empty line means the same as keepAnswer.
const keepAnswer, clearAnswer = ".", "-"

// An openForm is a form that someone is filling in, one line for each field.
type openForm struct {
	*card.Form
	opener  engine.Request // the press that opened it
	answers map[string]string
	next    int // the index of the input that is being asked for
}

// open shows a form's fields, and asks for the first.
func (s *session) open(form *card.Form, opener engine.Request) string {
	s.form = &openForm{Form: form, opener: opener, answers: form.Values()}
	labels := textsOf(form.Inputs, func(input card.Input) string { return input.Label })
	return indent(s.paint("1", form.Title)+s.paint("2", " (a form for "+opener.User.Name+")")+"\n"+
		strings.Join(labels, choiceSeparator)+"\n"+
		s.paint("2", "Answer each in turn. Enter or . keeps what is there, and - clears it.")) + s.ask()
}

func (s *session) ask() string {
	input := s.form.Inputs[s.form.next]
	question := s.paint("7", input.Label+"?")
	switch {
	case input.Checkbox:
		question += string(card.Either(input.Value == "true", " yes or no (yes)", " yes or no (no)"))
	case input.Value != "":
		question += " (" + input.Value + ")"
	case !input.Required:
		question += " (optional)"
	}
	if input.Hint != "" {
		question += " " + input.Hint
	}
	if input.Choices != nil {
		question += "\n" + s.renderMenu(card.Menu{Label: input.Label, Choices: input.Choices})
	}
	return indent(question)
}

// fillIn treats a line as the answer to the open form's next field. A line like "{Name = Ilse; Level = 3}" answers the
// whole form. A command, a button press or a change of channel closes the form instead, and taken is then false.
func (s *session) fillIn(ctx context.Context, line string) (reply string, taken bool) {
	req, said := s.request(line)
	switch {
	case strings.HasPrefix(said, "/") || buttonPattern.MatchString(said) || channelPattern.MatchString(said):
		s.form = nil
		return "", false
	case strings.HasPrefix(line, "#"):
		return "", true
	case req.User.ID != s.form.opener.User.ID: // what looked like a speaker's name is part of the answer
		said = line
	}
	if problem := s.form.recordAnswers(said); problem != "" {
		return indent(problem) + s.ask(), true
	}
	if s.form.next < len(s.form.Inputs) {
		return s.ask(), true
	}
	submit := s.form.opener
	submit.ID, submit.Route, submit.Answers = req.ID, card.ParseRoute(s.form.Route.String()), s.form.answers
	s.form = nil
	return s.send(ctx, submit), true
}

// recordAnswers records the answers in one line. If an answer is invalid, it returns a message for the user.
func (f *openForm) recordAnswers(line string) (problem string) {
	if !strings.HasPrefix(line, "{") || !strings.HasSuffix(line, "}") {
		if problem = f.set(f.Inputs[f.next], line); problem == "" {
			f.next++
		}
		return problem
	}
	for pair := range strings.SplitSeq(line[1:len(line)-1], ";") {
		word, answer, _ := strings.Cut(pair, "=")
		if word = names.Key(word); word == "" {
			continue
		}
		at := slices.IndexFunc(f.Inputs, func(in card.Input) bool {
			return strings.Contains(names.Key(in.Label), word)
		})
		if at < 0 {
			return fmt.Sprintf("This form has no field called %s.", word)
		}
		if problem := f.set(f.Inputs[at], cmp.Or(strings.TrimSpace(answer), clearAnswer)); problem != "" {
			return problem
		}
	}
	f.next = len(f.Inputs)
	return ""
}

var yesOrNo = []card.Choice{{Value: "true", Label: "yes"}, {Value: "false", Label: "no"}}

// set records the answer to one input. Like Discord's client, it accepts only a listed choice for a menu.
func (f *openForm) set(input card.Input, answer string) (problem string) {
	if input.Checkbox {
		input.Choices = yesOrNo
	}
	switch {
	case answer == "" || answer == keepAnswer:
		answer = f.answers[input.Option]
	case answer == clearAnswer && input.Checkbox:
		answer = "false"
	case answer == clearAnswer:
		answer = ""
	case input.Choices != nil:
		choice, ok := pick(card.Menu{Choices: input.Choices}, answer)
		if !ok {
			return fmt.Sprintf("For %s, name one choice, or its first letters.", input.Label)
		}
		answer = choice.Value
	}
	if answer == "" && input.Required {
		return input.Label + " needs an answer."
	}
	f.answers[input.Option] = answer
	return ""
}
