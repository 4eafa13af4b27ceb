// Package characters is /character, and finds the character that another command acts for.
package characters

import (
	"cmp"
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/names"
	"spoor/rules/tracking"
	"spoor/store"
)

var (
	name    = engine.Text("name", "The character's name", values.Name).Suggest(suggest).Required()
	ranger  = engine.Bool("ranger", "Is this a ranger? (true)")
	dex     = engine.Int("dex", "Dexterity, for climbing on a mount", values.Dex)
	move    = engine.Int("move", "Move in inches (12)", values.Move)
	player  = engine.Member("player", "Whose character it is (yours; DM only)").DMOnly()
	removed = Named("character", "Which character")
)

// Family declares /character.
var Family = engine.Family{Name: "character", Summary: "Your ranger or rider", Commands: []*engine.Command{
	{
		Path: "character set", Summary: "Create or change a character, and make it your active one",
		Example: "name:Ilse level:7 dex:16", Who: engine.Owner,
		Options: []engine.Declared{name, Level.Help("Level (1, for a new character)"), ranger, dex, move, player}, Run: set,
	},
	{Path: "character list", Summary: "List this campaign's characters", ReadOnly: true, Run: list},
	{
		Path: "character remove", Summary: "Remove a character", Example: "character:Ilse", Who: engine.Owner,
		Options: []engine.Declared{removed}, Run: remove,
	},
}}

func set(c *engine.Call) (card.Card, error) {
	everyone := c.Tx.Characters(c.Campaign.ID)
	at := slices.IndexFunc(everyone, func(ch store.Character) bool { return names.Key(ch.Name) == names.Key(name.Get(c)) })
	ch, title := blank(c, name.Get(c)), "Character created"
	var err error
	if at < 0 {
		err = roomForOneMore(everyone)
	} else {
		ch, title = everyone[at], "Character updated"
		err = needPlayer(c, ch)
	}
	if err != nil {
		return card.Card{}, err
	}
	note(c, ch)
	was := ch.Level
	if ch.Level, err = LevelOf(c, ch); err != nil {
		return card.Card{}, err
	}
	ranger.Apply(c, &ch.Ranger)
	dex.Apply(c, &ch.Dex)
	move.Apply(c, &ch.Move)
	player.Apply(c, &ch.Player)
	// A DM's correction to someone's sheet does not switch whom they play.
	ch.Active = ch.Active || ch.Player.ID == c.User.ID || c.Given(player)
	c.Tx.SaveCharacter(&ch)
	note(c, ch)

	if at < 0 {
		was = ch.Level
	}
	c.Summarize(fmt.Sprintf("Set the character %s, level %d", ch.Name, ch.Level))
	return card.New(card.Neutral, ch.Name, title,
		card.Facts(card.F("**Level %s**", card.Change("%d", was, ch.Level)), figures(ch)),
		card.F("Played by %s%s.", ch.Player.Name, card.If(ch.Active, ", and active")),
		card.If(at < 0, card.F("Next: %s`/mount add name:Pony kind:pony`", card.If(ch.Ranger, "`/track ground:soft` or "))),
	), nil
}

func figures(ch store.Character) card.Text {
	return card.Facts(cmp.Or(card.If(ch.Ranger, "ranger"), "no ranger"), card.If(ch.Dex > 0, card.F("DEX %d", ch.Dex)), card.F("move %d″", ch.Move))
}

func blank(c *engine.Call, name string) store.Character {
	return store.Character{
		Campaign: c.Campaign.ID, Name: name, Player: c.User, Active: true,
		Level: Level.Or(c, 1), Ranger: true, Move: tracking.DefaultMove,
	}
}

func roomForOneMore(everyone []store.Character) error {
	if len(everyone) < values.CharactersInCampaign {
		return nil
	}
	return engine.Refuse("The party is full", card.F("A campaign holds at most %d characters.", values.CharactersInCampaign),
		"Make room with `/character remove`.")
}

func list(c *engine.Call) (card.Card, error) {
	var lines []card.Text
	for _, ch := range c.Tx.Characters(c.Campaign.ID) {
		lines = append(lines, card.Facts(card.F("**%s**", ch.Name), card.F("level %d", ch.Level), figures(ch),
			card.F("%s%s", ch.Player.Name, card.If(ch.Active, " (active)"))))
	}
	if lines == nil {
		return card.New(card.Muted, "", "No characters yet", noun.HowTo), nil
	}
	listed := card.New(card.Neutral, "", "Characters")
	listed.AddPage(lines, c.Route)
	return listed, nil
}

func remove(c *engine.Call) (card.Card, error) {
	among := c.Tx.Characters(c.Campaign.ID)
	if !c.Given(removed) && !c.IsDM() {
		among = slices.DeleteFunc(among, func(ch store.Character) bool { return ch.Player.ID != c.User.ID })
	}
	ch, err := noun.Pick(c, removed, among)
	if err == nil {
		err = needPlayer(c, ch)
	}
	if err != nil {
		return card.Card{}, err
	}
	note(c, ch)
	c.Tx.RemoveCharacter(ch)
	c.Summarize("Removed the character " + ch.Name)
	return card.New(card.Muted, ch.Name, "Character removed", "Their bonds are gone, and their mounts have no rider. A DM can `/undo` this."), nil
}
