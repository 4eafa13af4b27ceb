// Package characters is /character, and finds the character that another command acts for.
package characters

import (
	"cmp"
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/tracking"
	"spoor/store"
)

var (
	name   = engine.Text("name", "The character's name", input.Name).Suggest(suggestCharacters).OrNew().Required()
	ranger = engine.Bool("ranger", "Is this a ranger? (true)").For(engine.Strict).
		Except(func(is bool) bool { return !is })
	dex    = engine.Int("dex", "Dexterity, for climbing on a mount", input.Dex).For(engine.Strict)
	move   = engine.Move("move", "Move, as your book prints it (a human's)").For(engine.Strict)
	player = engine.Member("player", "Whose character it is (yours; DM only)").For(engine.DM)
	rename = engine.Text("rename", "A new name for the character", input.Name)
	chosen = Named("character", "Which character")
)

// Group declares /character.
var Group = engine.NewGroup("character", "Your ranger or rider", []*engine.Command{
	{
		Path: "character set", Summary: "Create or change a character, and make it your active one",
		Example: "name:Ilse level:7 dex:16", Access: engine.OwnerOf(toSet, needPlayer),
		Options: []engine.Declared{
			name, Level.Help("Level (1, for a new character)"), ranger, move, Survival, Wisdom, dex, player, rename,
		},
		Run: toSet.Then(setOrAsk), Form: sheetForm,
	},
	{Path: "character list", Summary: "List this campaign's characters", ReadOnly: true, Run: listCharacters},
	{Path: showPath, ButtonOnly: true, ReadOnly: true, Options: []engine.Declared{chosen}, Run: showCharacter},
	{
		Path: "character remove", Summary: "Remove a character", Example: "character:Ilse",
		Access:  engine.OwnerOf(toRemove, needPlayer),
		Options: []engine.Declared{chosen}, Run: toRemove.Then(removeCharacter),
	},
	{
		Path: "character no-ranger", ButtonOnly: true, Access: engine.OwnerOf(pressedCharacter, needPlayer),
		Run: pressedCharacter.Then(unsetRanger),
	},
	{
		Path: answerPath, ButtonOnly: true, Access: engine.Only("owner", mayAnswer),
		Options: []engine.Declared{meaning}, Run: answer,
	},
}...)

// toSet finds the character with exactly the typed name, or else returns a new character that is not stored yet. With
// the rename option, the character must exist already.
var toSet = engine.Finding(func(c *engine.Context) (store.Character, error) {
	if c.Route.Form { // opening the form names nobody yet, so it needs no room in the party
		return newCharacter(c, ""), nil
	}
	if ch, ok := c.Tx.CharacterNamed(c.Campaign.ID, name.Get(c)); ok {
		return ch, nil
	}
	if c.Given(rename) {
		return Pick(c, name)
	}
	return newCharacter(c, name.Get(c)), checkRoomForCharacter(c.Tx.Characters(c.Campaign.ID))
})

func setCharacter(c *engine.Context, ch store.Character) (card.Card, error) {
	Mention(c, ch)
	before := ch
	if err := applyRename(c, &ch); err != nil {
		return card.Card{}, err
	}
	Level.Apply(c, &ch.Level)
	ranger.Apply(c, &ch.Ranger)
	dex.Apply(c, &ch.Dex)
	applyTrackingStats(c, &ch)
	player.Apply(c, &ch.Player)
	engine.ApplyMove(c, move, &ch.Move)
	// A DM's correction to someone's sheet does not switch whom they play.
	ch.Active = ch.Active || ch.Player.ID == c.User.ID || c.Given(player)
	c.Tx.SaveCharacter(&ch)
	Mention(c, ch)

	shown := sheetCard(c, ch, "Character created")
	if before.ID == 0 {
		c.Summarize(fmt.Sprintf("Made the character %s, level %d", ch.Name, ch.Level))
		offerTracking(c, &shown, ch)
		if !c.Given(ranger) {
			shown.Offer(card.ButtonFor("Not a ranger", "character no-ranger", ch.ID))
		}
		return shown, nil
	}
	changes := cmp.Or(card.Changes(characterFields(c, before), characterFields(c, ch)), "no change")
	c.Summarize(fmt.Sprintf("Set the character %s: %s", before.Name, changes))
	shown.Title, shown.Lines = "Character updated", append([]card.Text{card.Plain(changes)}, shown.Lines...)
	return shown, nil
}

var pressedCharacter = engine.Finding(func(c *engine.Context) (store.Character, error) {
	ch, _ := c.Tx.Character(store.CharacterID(c.Route.Target))
	if ch.ID == 0 || ch.Campaign != c.Campaign.ID {
		return ch, noun.Gone()
	}
	return ch, nil
})

func unsetRanger(c *engine.Context, ch store.Character) (card.Card, error) {
	if ch.Ranger {
		ch.Ranger = false
		c.Tx.SaveCharacter(&ch)
	}
	Mention(c, ch)
	c.Summarize("Set the character " + ch.Name + ": ranger yes → no")
	return card.New(card.Neutral, ch.Name, "Character updated",
		card.Facts(card.F("**Level %d**", ch.Level), statsLine(c, ch))).With(AddMount), nil
}

// offerTracking adds a Track button to the card of the user's own new character, if the edition lets that character
// track.
func offerTracking(c *engine.Context, on *card.Card, ch store.Character) {
	if ch.Player.ID == c.User.ID && (ch.Ranger || !c.Edition().RangersOnly) {
		on.Offer(card.ButtonTo("Track", "track"))
	}
}

func characterFields(c *engine.Context, ch store.Character) []card.Field {
	return []card.Field{
		card.Words("name", ch.Name), card.Number("level", ch.Level), card.Flag("ranger", ch.Ranger),
		card.Number("DEX", ch.Dex), card.Number("WIS", ch.Wisdom),
		{Label: "Survival", Value: string(card.If(ch.Survival.Known, card.Signed(ch.Survival.Bonus)))},
		{Label: "move", Value: c.Edition().Scale.Format(float64(ch.Move))}, {Label: "player", Value: ch.Player.Name},
	}
}

func statsLine(c *engine.Context, ch store.Character) card.Text {
	return card.Facts(card.Either(ch.Ranger, "ranger", "not a ranger"), card.If(ch.Dex > 0, card.F("DEX %d", ch.Dex)),
		card.If(ch.Wisdom > 0, card.F("WIS %d", ch.Wisdom)),
		card.If(ch.Survival.Known, "Survival "+card.Signed(ch.Survival.Bonus)),
		card.F("move %s", c.Edition().Scale.Format(float64(ch.Move))), card.If(ch.Apart, "not with the party"))
}

func newCharacter(c *engine.Context, name string) store.Character {
	ch := store.Character{
		Campaign: c.Campaign.ID, Name: name, Player: c.User, Active: true,
		Level: Level.Or(c, 1), Ranger: true, Move: tracking.DefaultMove,
	}
	applyTrackingStats(c, &ch)
	return ch
}

func checkRoomForCharacter(everyone []store.Character) error {
	if len(everyone) < input.CharactersInCampaign {
		return nil
	}
	return engine.Refuse("The party is full",
		card.F("A campaign holds at most %d characters.", input.CharactersInCampaign),
		"Make room with `/character remove`.")
}

var toRemove = engine.Finding(func(c *engine.Context) (store.Character, error) {
	among := c.Tx.Characters(c.Campaign.ID)
	if !c.Given(chosen) && !c.IsDM() {
		among = slices.DeleteFunc(among, func(ch store.Character) bool { return ch.Player.ID != c.User.ID })
	}
	return nounFor(c).Pick(c, chosen, among)
})

var errOnTooManyTrails = engine.Refuse("That character is on too many trails",
	card.F("Each keeps a copy of their name and figures, so first `/trail clear` all but %d.", input.TrailsOfRemoved))

func removeCharacter(c *engine.Context, ch store.Character) (card.Card, error) {
	if c.Tx.TrailsTried(ch.ID) > input.TrailsOfRemoved {
		return card.Card{}, errOnTooManyTrails
	}
	Mention(c, ch)
	c.Tx.RemoveCharacter(ch)
	c.Summarize("Removed the character " + ch.Name)
	return card.New(card.Muted, ch.Name, "Character removed",
		"Their bonds are gone, and their mounts have no rider. A DM can `/undo` this."), nil
}
