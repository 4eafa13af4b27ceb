package creatures

import (
	"strings"
	"unicode"

	"spoor/commands/internal/engine"
	"spoor/rules/bestiary"
	"spoor/rules/names"
)

// flagSecretCreatures searches free text, such as a roll's note, for the campaign's own creatures, and tells the
// context that the text names a secret. It skips a creature that shares a built-in creature's name, since that name
// reveals nothing.
func flagSecretCreatures(c *engine.Context, text string) {
	own := c.Tx.Creatures(c.Campaign.ID)
	if len(own) == 0 {
		return
	}
	words, whole := wordsOf(text), List(c).Identify(text) // The whole text may be one name, as in "Strider, Marsh".
	for _, stored := range own {
		if whole.Secret != stored.Name && !mentionsCreature(words, stored.Creature) {
			continue
		}
		if listed := builtInBestiary(c).Read(stored.Name); !listed.Listed || !listed.Creature.IsCalled(stored.Name) {
			c.NamesSecret(stored.Name)
		}
	}
}

// mentionsCreature reports whether consecutive words spell the creature's name, or its plural.
func mentionsCreature(words []string, creature bestiary.Creature) bool {
	name := wordsOf(creature.Name)
	for i := 0; len(name) > 0 && i+len(name) <= len(words); i++ {
		// The first letter rules most words out cheaply.
		if words[i][0] == name[0][0] && creature.IsCalled(strings.Join(words[i:i+len(name)], " ")) {
			return true
		}
	}
	return false
}

func wordsOf(text string) []string {
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.FieldsFunc(strings.ToLower(names.Plain(text)), separates)
}
