package characters

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/store"
)

const showPath = "character show"

func listCharacters(c *engine.Context) (card.Card, error) {
	everyone := c.Tx.Characters(c.Campaign.ID)
	if len(everyone) == 0 {
		return card.New(card.Muted, "", "No characters yet", Elsewhere(c)).
			With(card.ButtonTo("My character", "character set").AsForm()), nil
	}
	lines := card.Each(everyone, func(ch store.Character) card.Text {
		return card.Facts(card.Bold(ch.Name), card.F("level %d", ch.Level), statsLine(c, ch),
			card.F("%s%s", ch.Player.Name, card.If(ch.Active, " (active)")))
	})
	listed := card.New(card.Neutral, "", "Characters")
	from, to := listed.AddPage(lines, c.Route)
	listed.Menus = []card.Menu{noun.Opener(showPath, chosen, everyone[from:to])}
	return listed, nil
}

// showCharacter opens the character that was picked from the list.
func showCharacter(c *engine.Context) (card.Card, error) {
	ch, err := Pick(c, chosen)
	if err != nil {
		return card.Card{}, err
	}
	return sheetCard(c, ch, "Character sheet"), nil
}

func sheetCard(c *engine.Context, ch store.Character, title string) card.Card {
	return card.New(card.Neutral, ch.Name, title, card.Facts(card.F("**Level %d**", ch.Level), statsLine(c, ch)),
		card.F("Played by %s%s.", ch.Player.Name, card.If(ch.Active, ", whose rolls use this character"))).With(AddMount)
}
