package characters

import (
	"regexp"
	"slices"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/names"
	"spoor/rules/tracking"
	"spoor/store"
)

// Level is the option that overrides a character's level for one roll. A user with no character gets one at that
// level.
var Level = engine.Int("level", "Level, if not your character's", input.Level).For(engine.Strict)

var noun = engine.Noun[store.Character]{
	Word: "character", Name: func(ch store.Character) string { return ch.Name },
	HowTo: howToMake + " " + HowToLink,
}

const howToMake card.Text = "Make one with `/character set name:Ilse level:3`."

// Named declares an option that names a character.
func Named(option, help string) engine.Option[string] {
	return engine.Text(option, help, input.Name).Suggest(suggestCharacters)
}

// Several declares an option that names characters, with commas between them.
func Several(option, help string) engine.Option[string] {
	return engine.Text(option, help, input.Note).Suggest(suggestCharacters).Several()
}

// PickSeveral returns the characters named in an option that Several declared. It returns nil if the option was not
// given.
func PickSeveral(c *engine.Context, option engine.Option[string]) (picked []store.Character, _ error) {
	if !c.Given(option) {
		return nil, nil
	}
	everyone, typed := c.Tx.Characters(c.Campaign.ID), []string{option.Get(c)}
	if names.Match(typed[0], noun.Names(everyone)) == nil { // a name may have a comma in it
		typed = separators.Split(strings.Trim(typed[0], ",; "), -1)
	}
	for _, name := range typed {
		ch, err := pickTyped(c, name, option, everyone)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(picked, ch) {
			picked = append(picked, ch)
		}
	}
	return picked, nil
}

var separators = regexp.MustCompile(` ?[,;&][,; ]*(?:and )?| and `)

func suggestCharacters(c *engine.Context) []string { return noun.Names(c.Tx.Characters(c.Campaign.ID)) }

// Mention records that the call's history entry names the character, so that /forget-me finds it.
func Mention(c *engine.Context, ch store.Character) {
	if ch.ID != 0 {
		c.Entry.Character = ch.ID
		c.Entry.Concern(ch.Player.ID)
	}
}

// Pick finds the character that a given option names.
func Pick(c *engine.Context, option engine.Option[string]) (store.Character, error) {
	return pickTyped(c, option.Get(c), option, c.Tx.Characters(c.Campaign.ID))
}

// Question returns a question that asks the user to pick one of the campaign's characters for the option.
func Question(c *engine.Context, option engine.Option[string]) engine.Question {
	return noun.Question(option, "", suggestCharacters(c))
}

// Active loads the user's active character, or the zero character.
func Active(c *engine.Context) store.Character {
	ch, _ := c.Tx.ActiveCharacter(c.Campaign.ID, c.User.ID)
	return ch
}

// ActiveOrNew loads the user's active character. A user who has none and gave a
// level gets one, named after them.
func ActiveOrNew(c *engine.Context) (store.Character, error) {
	if ch := Active(c); ch.ID != 0 {
		return ch, nil
	}
	return makeFromLevel(c)
}

func makeFromLevel(c *engine.Context) (store.Character, error) {
	if !c.Given(Level) {
		return store.Character{}, refuseNoLevel(c)
	}
	return makeForUser(c)
}

func makeForUser(c *engine.Context) (store.Character, error) {
	everyone := c.Tx.Characters(c.Campaign.ID)
	if err := checkRoomForCharacter(everyone); err != nil {
		return store.Character{}, err
	}
	var taken names.Register
	for _, ch := range everyone {
		taken.Add(ch.Name)
	}
	ch := newCharacter(c, taken.Add(c.User.Name))
	c.Tx.SaveCharacter(&ch)
	Mention(c, ch)
	return ch, nil
}

func refuseNoLevel(c *engine.Context) error {
	asking := card.New(card.Muted, "", "What level?",
		card.F("You have no character here, so pick a level, or add it to `/%s` as in `level:3`.",
			card.Text(c.Route.Path)),
		card.If(c.Place.Server != "", "Or make one for good: `/character set name:Ilse level:3`."), Elsewhere(c),
		card.If(c.Place.Server != "" && c.Route.Path == "track",
			"Playing 5e or 2e? A DM types `/campaign rules edition:5e`."))
	return askForStat(c, asking, tracking.Level)
}

func needPlayer(c *engine.Context, ch store.Character) error {
	if ch.Player.ID == c.User.ID || c.HasDMRight() {
		return nil
	}
	return engine.Refuse("Not your character",
		card.F("**%s** is played by %s. Ask them, or a DM.", ch.Name, ch.Player.Name),
		"Make your own with `/character set` and another name.")
}
