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
	ranger  = engine.Bool("ranger", "Is this a ranger? (true)").For(engine.Strict).Except(func(is bool) bool { return !is })
	dex     = engine.Int("dex", "Dexterity, for climbing on a mount", values.Dex).For(engine.Strict)
	move    = engine.Int("move", "Move in inches (12)", values.Move).For(engine.Strict)
	player  = engine.Member("player", "Whose character it is (yours; DM only)").For(engine.DM)
	removed = Named("character", "Which character")
)

// Family declares /character.
var Family = engine.NewFamily("character", "Your ranger or rider", []*engine.Command{
	{
		Path: "character set", Summary: "Create or change a character, and make it your active one",
		Example: "name:Ilse level:7 dex:16", Access: engine.OwnerOf(toSet, needPlayer),
		Options: []engine.Declared{name, Level.Help("Level (1, for a new character)"), ranger, dex, move, player}, Run: toSet.Then(set),
	},
	{Path: "character list", Summary: "List this campaign's characters", ReadOnly: true, Run: list},
	{
		Path: "character remove", Summary: "Remove a character", Example: "character:Ilse", Access: engine.OwnerOf(toRemove, needPlayer),
		Options: []engine.Declared{removed}, Run: toRemove.Then(remove),
	},
}...)

// toSet finds the character of that very name, or else gives a new one that is not stored yet.
var toSet = engine.Finding(func(c *engine.Call) (store.Character, error) {
	everyone, key := c.Tx.Characters(c.Campaign.ID), names.Key(name.Get(c))
	for _, ch := range everyone {
		if names.Key(ch.Name) == key {
			return ch, nil
		}
	}
	return blank(c, name.Get(c)), roomForOneMore(everyone)
})

func set(c *engine.Call, ch store.Character) (card.Card, error) {
	Mention(c, ch)
	was, at, title := ch.Level, 0, "Character updated"
	if ch.ID == 0 {
		at, title = -1, "Character created"
	}
	Level.Apply(c, &ch.Level)
	ranger.Apply(c, &ch.Ranger)
	dex.Apply(c, &ch.Dex)
	move.Apply(c, &ch.Move)
	player.Apply(c, &ch.Player)
	// A DM's correction to someone's sheet does not switch whom they play.
	ch.Active = ch.Active || ch.Player.ID == c.User.ID || c.Given(player)
	c.Tx.SaveCharacter(&ch)
	Mention(c, ch)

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

var toRemove = engine.Finding(func(c *engine.Call) (store.Character, error) {
	among := c.Tx.Characters(c.Campaign.ID)
	if !c.Given(removed) && !c.IsDM() {
		among = slices.DeleteFunc(among, func(ch store.Character) bool { return ch.Player.ID != c.User.ID })
	}
	return noun.Pick(c, removed, among)
})

func remove(c *engine.Call, ch store.Character) (card.Card, error) {
	Mention(c, ch)
	c.Tx.RemoveCharacter(ch)
	c.Summarize("Removed the character " + ch.Name)
	return card.New(card.Muted, ch.Name, "Character removed", "Their bonds are gone, and their mounts have no rider. A DM can `/undo` this."), nil
}
