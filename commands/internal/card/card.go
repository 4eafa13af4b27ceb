// Package card is the plain data of a reply, which Discord and the terminal each draw in their own way.
package card

import (
	"slices"

	"spoor/store"
)

// A Card is one reply. From the top, it shows the outcome, the dice, the calculation, and what to do next. Hidden rolls
// store a Card as JSON, so the JSON tags and the values of Tone must not change.
type Card struct {
	Subject string   `json:"subject"` // whom or what the card is about, in plain text
	Title   string   `json:"title"`   // the outcome; it never contains text that a user typed
	Tone    Tone     `json:"tone"`
	Lines   []Text   `json:"lines"`
	Footer  string   `json:"footer"` // plain text, not markdown
	Buttons []Button `json:"-"`
	Menus   []Menu   `json:"-"`
	Private bool     `json:"-"`
	Picture Picture  `json:"-"`
	File    *File    `json:"-"`
	Form    *Form    `json:"-"` // if set, the form opens and the card is not shown

	Ping  store.UserID `json:"-"` // the one user whom a public card notifies
	Aside *Card        `json:"-"` // a second message, which only the user who asked sees
}

// Add adds the lines that are not empty.
func (c *Card) Add(lines ...Text) {
	for _, line := range lines {
		if line != "" {
			c.Lines = append(c.Lines, line)
		}
	}
}

// Offer adds buttons to the card.
func (c *Card) Offer(buttons ...Button) { c.Buttons = append(c.Buttons, buttons...) }

// Append adds the lines and the buttons of another card.
func (c *Card) Append(more Card) {
	c.Add(more.Lines...)
	c.Offer(more.Buttons...)
}

// With returns the card with more buttons.
func (c Card) With(buttons ...Button) Card {
	c.Buttons = slices.Concat(c.Buttons, buttons)
	return c
}

// These are Discord's limits on a message's controls. Each row holds either one menu or some buttons.
const (
	MaxRows       = 5
	ButtonsPerRow = 5
)

// RoomForMenus returns how many menus fit under the card's buttons.
func (c Card) RoomForMenus() int {
	return max(0, MaxRows-(len(c.Buttons)+ButtonsPerRow-1)/ButtonsPerRow)
}

// New returns a card with those of the lines that are not empty.
func New(tone Tone, subject, title string, lines ...Text) Card {
	c := Card{Tone: tone, Subject: subject, Title: title}
	c.Add(lines...)
	return c
}

// A Tone is a card's colour. The title must say the same in words, for those who cannot see the colour.
type Tone string

// These are the tones that a card can have.
const (
	Neutral Tone = ""
	Good    Tone = "good"
	Mixed   Tone = "mixed"
	Bad     Tone = "bad"
	Muted   Tone = "muted"
)

// A Button is a request that anyone who sees the card can make.
type Button struct {
	Label string
	Style Style
	Route Route
	ForDM bool // label the button as the DM's, even though its command's Access allows players
}

// ButtonFor returns a button that runs a command about one row.
func ButtonFor[ID ~int64](label, path string, target ID) Button {
	return Button{Label: label, Route: To(path, target)}
}

// PrimaryFor is like ButtonFor, but marks the button as the likely next step.
func PrimaryFor[ID ~int64](label, path string, target ID) Button {
	return Button{Label: label, Style: Primary, Route: To(path, target)}
}

// ButtonTo returns a button that runs a command about no row in particular.
func ButtonTo(label, path string) Button { return Button{Label: label, Route: Route{Path: path}} }

// DMMark ends the label of a control that only a DM may use.
const DMMark = " (DM)"

// With adds an option to the button's route.
func (b Button) With(option, value string) Button {
	b.Route = b.Route.With(option, value)
	return b
}

// A Menu is a select menu. The user's pick becomes the value of the option that Route.Menu names.
type Menu struct {
	Label   string
	Route   Route
	Choices []Choice
}

// Add adds a choice.
func (m *Menu) Add(value, label string) { m.Choices = append(m.Choices, Choice{value, label}) }

// A Choice is a fixed value of an option, with the label that people see.
type Choice struct{ Value, Label string }

// A Style is a button's colour, which marks it as the likely next step or as destructive.
type Style int

// These are the styles that a button can have.
const (
	Secondary Style = iota
	Primary
	Danger
)

// A Picture is drawn when the card is sent, outside the transaction.
type Picture interface {
	PNG() ([]byte, error)
	// Text draws the picture in characters, for a fixed-width font.
	Text() string
}

// A File is sent with a card.
type File struct {
	Name string
	Data []byte
}
