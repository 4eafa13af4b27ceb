package creatures

import (
	"strings"
	"unicode"

	"spoor/commands/internal/engine"
	"spoor/rules/bestiary"
	"spoor/rules/names"
)

// findOwn looks for the campaign's own creatures in free text, such as a chase's quarry or a roll's note.
// It passes over those with the name of one of the book's, since such text shows nothing but the name.
func findOwn(c *engine.Context, text string) {
	own := c.Tx.Creatures(c.Campaign.ID)
	if len(own) == 0 {
		return
	}
	words, whole := wordsOf(text), List(c).Identify(text) // The whole text may be one name, as in "Strider, Marsh".
	for _, stored := range own {
		if whole.Secret != stored.Name && !mentions(words, stored.Creature) {
			continue
		}
		if listed := book(c).Read(stored.Name); !listed.Listed || !listed.Creature.IsCalled(stored.Name) {
			c.NamesSecret(stored.Name)
		}
	}
}

// mentions reports whether some of the words in a row are the creature's name, or its plural.
func mentions(words []string, creature bestiary.Creature) bool {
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
