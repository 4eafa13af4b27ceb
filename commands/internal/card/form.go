package card

// MaxInputs is the most inputs that Discord allows in a Form.
const MaxInputs = 5

// A Form asks the user for some of a command's options. A Card that has one is not shown: the form opens instead.
type Form struct {
	Title  string
	Route  Route // the route is sent back with the answers, so an open form needs no storage
	Inputs []Input
}

// An Input is one question of a Form. It is a menu if it has Choices, a checkbox if Checkbox is set, and otherwise
// a line of text. All its strings are shown as they are, without markdown.
type Input struct {
	Option    string // the name under which the answer comes back
	Label     string
	Hint      string
	Value     string // what is filled in when the form opens; "true" for a ticked checkbox
	Required  bool
	Checkbox  bool
	Choices   []Choice
	MaxLength int // the most characters that a text input accepts
}

// Values returns the initial value of each input, keyed by the option's name.
func (f *Form) Values() map[string]string {
	values := make(map[string]string, len(f.Inputs))
	for _, input := range f.Inputs {
		values[input.Option] = input.Value
	}
	return values
}

// AsForm returns a copy of the button that opens its command's form, instead of running the command.
func (b Button) AsForm() Button {
	b.Route.Form = true
	return b
}
