package engine

import "spoor/commands/internal/card"

// A Kind is the type of input that Discord's client shows for an option.
type Kind int

// These are the kinds of option.
const (
	TextKind Kind = iota
	IntKind
	BoolKind
	UserKind
	ChannelKind
	FileKind
)

// A Spec is the part of an option's declaration that does not depend on its Go type.
type Spec struct {
	Name, Help string
	Kind       Kind
	Required   bool
	Min, Max   int // a number's range; Max is also the limit on a text's length or a file's size
	Choices    []card.Choice
	Access     Access // who may give the option

	exempt  func(string) bool // reports whether a value may be given regardless of Access
	several bool              // the value is a list of names, separated by commas
	orNew   bool              // the value may be a new name, which is not among the suggestions
	suggest func(*Context) []string
	aliases func(name string) []string
	check   func(string) error
}

func (s *Spec) givenIn(route card.Route) bool { return route.Args[s.Name] != "" }

// restricts reports whether the option's Access applies to a route.
func (s *Spec) restricts(route card.Route) bool {
	return s.givenIn(route) && (s.exempt == nil || !s.exempt(route.Args[s.Name]))
}

// Suggests reports whether the option autocompletes.
func (s *Spec) Suggests() bool { return s.suggest != nil }

// Declared is an Option of any type.
type Declared interface {
	Spec() *Spec
}

// An Option is a typed option. A Command declares it, and the handler reads its value from it. Dispatch
// refuses a value that does not parse before the handler runs.
type Option[T any] struct {
	spec  *Spec
	parse func(string) (T, error)
}

func newOption[T any](spec Spec, parse func(string) (T, error)) Option[T] {
	spec.check = func(text string) error {
		_, err := parse(text)
		return err
	}
	return Option[T]{&spec, parse}
}

// Spec implements Declared.
func (o Option[T]) Spec() *Spec { return o.spec }

// Lookup returns the option's value, if it was given.
func (o Option[T]) Lookup(c *Context) (value T, given bool) {
	text, given := c.Route.Args[o.spec.Name]
	if given {
		value, _ = o.parse(text)
	}
	return value, given
}

// Get returns the option's value, or the zero value.
func (o Option[T]) Get(c *Context) T {
	value, _ := o.Lookup(c)
	return value
}

// Pointer returns the option's value, or nil if it was not given.
func (o Option[T]) Pointer(c *Context) *T {
	if value, given := o.Lookup(c); given {
		return &value
	}
	return nil
}

// Or returns the option's value, or the fallback.
func (o Option[T]) Or(c *Context, fallback T) T {
	o.Apply(c, &fallback)
	return fallback
}

// Apply sets a field if the option was given, and otherwise leaves it as it is.
func (o Option[T]) Apply(c *Context, field *T) {
	if value, given := o.Lookup(c); given {
		*field = value
	}
}

func (o Option[T]) with(change func(*Spec)) Option[T] {
	spec := *o.spec
	change(&spec)
	return Option[T]{&spec, o.parse}
}

// Required returns a copy of the option that the user must give.
func (o Option[T]) Required() Option[T] { return o.with(func(s *Spec) { s.Required = true }) }

// For returns a copy of the option that is restricted to the users whom access allows.
func (o Option[T]) For(access Access) Option[T] { return o.with(func(s *Spec) { s.Access = access }) }

// Except returns a copy of the option whose Access is not enforced for values for which exempt returns true.
func (o Option[T]) Except(exempt func(T) bool) Option[T] {
	return o.with(func(s *Spec) {
		s.exempt = func(text string) bool {
			value, err := o.parse(text)
			return err == nil && exempt(value)
		}
	})
}

// Menu returns a menu of the option's choices. A pick runs the route with the option set to the picked value.
func (o Option[T]) Menu(label string, route card.Route) card.Menu {
	route.Menu = o.spec.Name
	return card.Menu{Label: label, Route: route, Choices: o.spec.Choices}
}

// Help returns a copy of the option with another description.
func (o Option[T]) Help(help string) Option[T] { return o.with(func(s *Spec) { s.Help = help }) }

// Suggest returns a copy of the option that autocompletes from the names that list returns.
func (o Option[T]) Suggest(list func(*Context) []string) Option[T] {
	return o.with(func(s *Spec) { s.suggest = list })
}
