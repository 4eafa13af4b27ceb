package discordtest

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"
)

// These are Discord's numbers for the types of interaction, response and component that forms use.
const (
	formSubmit                 = 5
	openForm                   = 9
	textInput, label, checkbox = 4, 18, 23
)

// A Form is what a bot opened in answer to a press. Discord calls it a modal.
type Form struct {
	CustomID   string `json:"custom_id"`
	Title      string
	Components []FormLabel

	openedOn any // the message whose button was pressed
}

// A FormLabel is one input of a Form, with its label.
type FormLabel struct {
	Type        int
	Label       string
	Description *string
	Component   formInput
}

type formInput struct {
	Type      int
	CustomID  string `json:"custom_id"`
	Label     *string
	Required  *bool
	Style     int
	Value     string
	MaxLength int  `json:"max_length"`
	MinValues *int `json:"min_values"`
	Default   bool
	Options   []struct {
		Label, Value string
		Default      bool
	}
}

func (in formInput) required() bool {
	return in.Type != checkbox && (in.Required == nil || *in.Required)
}

// readForm decodes a form, and fails the test if the form breaks Discord's limits.
func (s *Server) readForm(x *Exchange, path string, data json.RawMessage) *Form {
	form := &Form{openedOn: x.interaction["message"]}
	s.decode(data, form)
	need := func(holds bool, rule string) {
		if !holds {
			s.t.Errorf("the bot's form does not have %s: %s", rule, data)
		}
	}
	fits := func(text string, most int) bool { return text != "" && utf8.RuneCountInString(text) <= most }
	need(x.interaction["type"] != formSubmit, "anything to answer but another form")
	need(strings.HasPrefix(path, "/api/v10/"), "version 10 of the API")
	need(fits(form.CustomID, 100) && fits(form.Title, 45), "an ID and a title that fit")
	need(len(form.Components) >= 1 && len(form.Components) <= 5, "1 to 5 components")
	ids := map[string]bool{}
	for _, part := range form.Components {
		in := part.Component
		need(part.Type == label && in.Label == nil, "each input inside a label, with no label of its own")
		need(fits(part.Label, 45) && (part.Description == nil || fits(*part.Description, 100)), "labels that fit")
		need(fits(in.CustomID, 100) && !ids[in.CustomID], "a distinct ID for each input")
		ids[in.CustomID] = true
		switch in.Type {
		case textInput:
			need(in.Style == 1 || in.Style == 2, "a style for each text")
			need(in.MaxLength <= 4000, "texts of at most 4,000 characters")
			need(in.Value == "" || fits(in.Value, cmp.Or(in.MaxLength, 4000)), "values that fit their texts")
		case stringSelect:
			need(len(in.Options) >= 1 && len(in.Options) <= 25, "1 to 25 choices in each menu")
			need(in.required() != (in.MinValues != nil && *in.MinValues == 0), "min_values 0 on just optional menus")
		default:
			need(in.Type == checkbox && in.Required == nil, "only texts, menus, and checkboxes that are not required")
		}
	}
	return form
}

// Submit fills in the form that a reply opened, and fails the test if Discord's client would not send it. Each key of
// answers is a word from an input's label. The other inputs keep their initial values.
func (s *Server) Submit(user string, opened Message, answers map[string]string) Interaction {
	s.t.Helper()
	if opened.Form == nil {
		s.t.Fatalf("no form is open: %s", opened.Text())
	}
	typed := map[int]*string{}
	for word, answer := range answers {
		at := slices.IndexFunc(opened.Form.Components, func(part FormLabel) bool {
			return strings.Contains(part.Label, word)
		})
		if at < 0 {
			s.t.Fatalf("the form %s has no field %s", opened.Form.Title, word)
		}
		typed[at] = &answer
	}
	var parts []object
	for i, part := range opened.Form.Components {
		parts = append(parts, object{"type": label, "id": i + 1, "component": s.fillInput(part.Component, typed[i])})
	}
	submit := interaction(formSubmit, user, object{"custom_id": opened.Form.CustomID, "components": parts})
	submit["message"] = opened.Form.openedOn
	return submit
}

// fillInput returns one input as the client sends it. The answer is nil if the user left the input alone.
func (s *Server) fillInput(in formInput, answer *string) object {
	s.t.Helper()
	sent, value := object{"type": in.Type, "custom_id": in.CustomID}, in.Value
	switch in.Type {
	case checkbox:
		sent["value"] = answer == nil && in.Default || answer != nil && *answer == "true"
	case textInput:
		value = *cmp.Or(answer, &value)
		if sent["value"] = value; utf8.RuneCountInString(value) > cmp.Or(in.MaxLength, 4000) {
			s.t.Errorf("%q does not fit the field %s", value, in.CustomID)
		}
	case stringSelect:
		sent["values"] = []string{}
		for _, option := range in.Options {
			if answer == nil && option.Default || answer != nil && *answer == option.Value {
				value, sent["values"] = option.Value, []string{option.Value}
			}
		}
		if answer != nil && *answer != value {
			s.t.Errorf("the menu %s offers no %q", in.CustomID, *answer)
		}
	}
	if value == "" && in.required() {
		s.t.Errorf("Discord's client would not send the form without %s", in.CustomID)
	}
	return sent
}
