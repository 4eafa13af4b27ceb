package engine

import (
	"maps"

	"spoor/commands/internal/card"
)

// A Form lets a user give up to five of a command's options without typing the command. A button opens it (see
// card.Button.AsForm), and submitting it runs the command. Opening a form needs the command's Access, and
// changes nothing.
type Form struct {
	Title  string // at most 45 characters
	Fields []Field

	// Open, if set, returns the form's initial values. It may return a refusal instead, so that nobody fills in a form
	// that is sure to fail. It may set the Target and Stamp of c.Route, which come back with the answers. It must
	// change nothing else.
	Open func(c *Context) (Values, error)

	// Complete, if set, converts the answers into the command's options. The answers are in c.Route.Args, and are
	// valid. It must change nothing. It runs before the command's Access is checked, so its refusals must not reveal a
	// secret.
	Complete func(c *Context) (Values, error)
}

// Values are the texts of options as a user would type them, by the option's name.
type Values map[string]string

// Set gives an option a value. An empty value means that the option is left out.
func (v Values) Set(option Declared, value string) { v[option.Spec().Name] = value }

// A Field is one option of a Form. An option with choices is shown as a menu, a Bool as a checkbox, and any other
// as a line of text. A user who may not give the option is not shown the field.
type Field struct {
	Option Declared // a required option makes a required field
	Label  string   // at most 45 characters
	Hint   string   // at most 100 characters

	KeepFalse bool                // an unticked checkbox gives false, instead of leaving the option out
	If        func(*Context) bool // if set, the field is shown only when this is true
}

func (f Field) shownTo(c *Context) bool {
	barred := f.Option.Spec().Access.NeedsDM(c.Campaign.Strict) && !c.HasDMRight()
	return !barred && (f.If == nil || f.If(c))
}

// maxNumberLength is the most characters that a form accepts in the field for a whole number.
const maxNumberLength = 20

func (f Field) input(value string) card.Input {
	spec := f.Option.Spec()
	input := card.Input{
		Option: spec.Name, Label: f.Label, Hint: f.Hint, Value: value, Required: spec.Required,
		Checkbox: spec.Kind == BoolKind, Choices: spec.Choices, MaxLength: spec.Max,
	}
	if spec.Kind == IntKind {
		input.MaxLength = maxNumberLength
	}
	return input
}

// formOpener returns a read-only command that opens this command's form, and the route to run it with. If the route has
// values for the form's fields, they are removed from the route and shown in the form, because they may be invalid or
// long.
func (c *Command) formOpener(route card.Route) (*Command, card.Route) {
	typed := Values{}
	route.Args = maps.Clone(route.Args)
	for _, field := range c.Form.Fields {
		name := field.Option.Spec().Name
		if value, has := route.Args[name]; has {
			typed[name] = value
			delete(route.Args, name)
		}
	}
	return &Command{
		Path: c.Path, Access: c.Access, Form: c.Form, ReadOnly: true, Private: true,
		Run: func(ctx *Context) (card.Card, error) { return c.Form.open(ctx, typed) },
	}, route
}

// open returns a card that contains the form. Values that the user typed earlier override those from Form.Open.
func (f *Form) open(c *Context, typed Values) (card.Card, error) {
	values := Values{}
	if f.Open != nil {
		filled, err := f.Open(c)
		if err != nil {
			return card.Card{}, err
		}
		maps.Copy(values, filled)
	}
	maps.Copy(values, typed)

	form := &card.Form{Title: f.Title, Route: c.Route}
	for _, field := range f.Fields {
		if field.shownTo(c) {
			form.Inputs = append(form.Inputs, field.input(values[field.Option.Spec().Name]))
		}
	}
	return card.Card{Title: f.Title, Form: form}, nil
}

// offerForm answers "I am the DM" with a button that opens the form. It does not open the form itself, because
// the channel must be told of its new DM, and a form has to be the whole of a reply.
func offerForm(c *Context) (card.Card, error) {
	next := card.Button{Label: c.command.Form.Title, Style: card.Primary, Route: c.Route}
	return card.New(card.Good, "", "You are the DM", "Press the button to carry on.").With(next), nil
}
