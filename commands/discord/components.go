package discord

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/internal/card"
)

// Discord's limits on buttons and menus.
const (
	maxMenuChoices = 25
	maxChoiceLabel = 100
	maxPlaceholder = 150
)

var styles = map[card.Style]discordgo.ButtonStyle{
	card.Secondary: discordgo.SecondaryButton,
	card.Primary:   discordgo.PrimaryButton,
	card.Danger:    discordgo.DangerButton,
}

// rowsOf lays out the buttons, and then each menu in a row of its own. Controls that do not fit are left out, and
// reported in err. rows is never nil, because an edit with nil rows would keep the old card's controls.
func rowsOf(c card.Card) (rows []discordgo.MessageComponent, err error) {
	rows = []discordgo.MessageComponent{}
	for buttons := range slices.Chunk(c.Buttons, card.ButtonsPerRow) {
		var row discordgo.ActionsRow
		for _, b := range buttons {
			button := discordgo.Button{Label: b.Label, Style: styles[b.Style], CustomID: b.Route.String()}
			row.Components = append(row.Components, button)
		}
		rows = append(rows, row)
	}
	for _, menu := range c.Menus {
		if len(menu.Choices) > maxMenuChoices {
			err = fmt.Errorf("a menu has %d choices, and only %d fit", len(menu.Choices), maxMenuChoices)
			menu.Choices = menu.Choices[:maxMenuChoices]
		}
		if len(menu.Choices) > 0 {
			rows = append(rows, discordgo.ActionsRow{Components: []discordgo.MessageComponent{selectOf(menu)}})
		}
	}
	if len(rows) > card.MaxRows {
		return rows[:card.MaxRows], fmt.Errorf("a card has %d rows, and only %d fit", len(rows), card.MaxRows)
	}
	return rows, err
}

func selectOf(menu card.Menu) discordgo.SelectMenu {
	made := discordgo.SelectMenu{
		MenuType:    discordgo.StringSelectMenu,
		CustomID:    menu.Route.String(),
		Placeholder: clip(menu.Label, maxPlaceholder),
	}
	for _, choice := range menu.Choices {
		option := discordgo.SelectMenuOption{Label: clip(choice.Label, maxChoiceLabel), Value: choice.Value}
		made.Options = append(made.Options, option)
	}
	return made
}
