package discord

import (
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/internal/card"
)

// This file has its own types for forms, which Discord calls modals. discordgo knows neither labels
// nor checkboxes, and its text input always has a label key, which Discord refuses inside a label.

// The types of component that discordgo lacks.
const (
	labelComponent    discordgo.ComponentType = 18
	checkboxComponent discordgo.ComponentType = 23
)

type formResponse struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data formData                          `json:"data"`
}

type formData struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []formLabel `json:"components"`
}

type formLabel struct {
	Type        discordgo.ComponentType `json:"type"`
	Label       string                  `json:"label"`
	Description string                  `json:"description,omitempty"`
	Component   formInput               `json:"component"`
}

type formInput struct {
	Type     discordgo.ComponentType `json:"type"`
	CustomID string                  `json:"custom_id"`
	Required *bool                   `json:"required,omitempty"` // Discord refuses this field on a checkbox

	Style     discordgo.TextInputStyle `json:"style,omitempty"`
	MaxLength int                      `json:"max_length,omitempty"`
	Value     string                   `json:"value,omitempty"`

	Options   []formChoice `json:"options,omitempty"`
	MinValues *int         `json:"min_values,omitempty"`

	Ticked bool `json:"default,omitempty"`
}

type formChoice struct {
	Label  string `json:"label"`
	Value  string `json:"value"`
	Picked bool   `json:"default,omitempty"`
}

// openForm returns the call that answers a button press by opening a form.
func openForm(form *card.Form) call {
	// Discord's phone apps cache a form's values by its ID, so each opened form needs a new ID.
	route := form.Route
	route.Nonce = 1 + rand.Int64N(1<<40)
	response := formResponse{discordgo.InteractionResponseModal, formData{CustomID: route.String(), Title: form.Title}}
	for _, input := range form.Inputs {
		label := formLabel{labelComponent, input.Label, input.Hint, formInputOf(input)}
		response.Data.Components = append(response.Data.Components, label)
	}
	return func(s *discordgo.Session, to *discordgo.Interaction, within discordgo.RequestOption) error {
		// discordgo uses version 9 of the API, and labels are documented only for version 10.
		address := discordgo.EndpointDiscord + "api/v10/interactions/" + to.ID + "/" + to.Token + "/callback"
		_, err := s.Request(http.MethodPost, address, response, within)
		return err
	}
}

func formInputOf(input card.Input) formInput {
	made := formInput{CustomID: input.Option, Required: &input.Required}
	switch {
	case input.Checkbox:
		made.Type, made.Required, made.Ticked = checkboxComponent, nil, input.Value == "true"
	case input.Choices != nil:
		made.Type = discordgo.SelectMenuComponent
		if !input.Required {
			made.MinValues = new(0)
		}
		for _, choice := range input.Choices {
			label := clip(choice.Label, maxChoiceLabel)
			made.Options = append(made.Options, formChoice{label, choice.Value, choice.Value == input.Value})
		}
	default:
		made.Type, made.Style = discordgo.TextInputComponent, discordgo.TextInputShort
		made.MaxLength, made.Value = input.MaxLength, clip(input.Value, input.MaxLength)
	}
	return made
}

// showForm sends a form as the interaction's first response. Opening a form changes nothing, so nothing needs to be
// rolled back if the form is not delivered.
func (x *exchange) showForm(form *card.Form) {
	x.sendFirst(openForm(form))
	if x.rejected() {
		x.respondWith(x.draw(replyRejectedCard))
	}
}

// A submittedLabel is one part of a submitted form.
type submittedLabel struct {
	Component struct {
		CustomID string          `json:"custom_id"`
		Value    json.RawMessage // a string, a boolean or null
		Values   []string        // the values picked from a menu
	}
}

// answersOf returns the answers of a submitted form by option. The map is never nil.
func answersOf(labels []submittedLabel) map[string]string {
	answers := map[string]string{}
	for _, label := range labels {
		input := label.Component
		var text string
		var ticked bool
		switch {
		case len(input.Values) > 0:
			text = input.Values[0]
		case json.Unmarshal(input.Value, &text) == nil: // null leaves the text empty
		case json.Unmarshal(input.Value, &ticked) == nil:
			text = strconv.FormatBool(ticked)
		}
		answers[input.CustomID] = text
	}
	return answers
}
