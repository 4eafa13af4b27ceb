package characters

import (
	"regexp"
	"slices"
	"strings"

	"spoor/commands/internal/engine"
	"spoor/rules/names"
	"spoor/store"
)

// userMention is what Discord sends for an @name that is picked from its list.
var userMention = regexp.MustCompile(`^<@!?(\d+)>$`)

// pickTyped finds a character by name. If the text is an @mention, it finds that player's active character.
func pickTyped(c *engine.Context, typed string, option engine.Option[string], everyone []store.Character,
) (store.Character, error) {
	match := userMention.FindStringSubmatch(typed)
	playerName, hasAt := strings.CutPrefix(typed, "@")
	if match == nil && !hasAt || names.Match(typed, noun.Names(everyone)) != nil {
		return nounFor(c).PickTyped(typed, option, everyone)
	}
	played := slices.DeleteFunc(slices.Clone(everyone), func(ch store.Character) bool {
		if match != nil {
			return !ch.Active || string(ch.Player.ID) != match[1]
		}
		return !ch.Active || names.Key(ch.Player.Name) != names.Key(playerName)
	})
	if len(played) != 1 {
		return store.Character{}, noun.Question(option, typed, noun.Names(everyone)).Refuse("Which character?",
			"I cannot tell that player's character here. Pick it, or give its name.")
	}
	return played[0], nil
}
