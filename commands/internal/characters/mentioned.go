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

// mentioned finds the active character of the player whom the text mentions. A character's own name comes first.
func mentioned(typed string, everyone []store.Character) (_ store.Character, isMention bool, _ error) {
	match := userMention.FindStringSubmatch(typed)
	playerName, hasAt := strings.CutPrefix(typed, "@")
	if match == nil && !hasAt || names.Match(typed, noun.Names(everyone)) != nil {
		return store.Character{}, false, nil
	}
	played := slices.DeleteFunc(slices.Clone(everyone), func(ch store.Character) bool {
		if match != nil {
			return !ch.Active || string(ch.Player.ID) != match[1]
		}
		return !ch.Active || names.Key(ch.Player.Name) != names.Key(playerName)
	})
	if len(played) != 1 {
		return store.Character{}, true, engine.Refuse("Which character?",
			"I cannot tell that player's character here. Give the character's name, which is suggested as you type.")
	}
	return played[0], true, nil
}
