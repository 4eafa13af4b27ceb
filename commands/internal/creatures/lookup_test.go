package creatures

import (
	"testing"

	"spoor/commands/internal/card"
	"spoor/rules/bestiary"
)

func TestNote(t *testing.T) {
	for typed, want := range map[string]card.Text{
		"":             "",
		"Ogre-Mage":    "",
		"dire wolves":  "",
		"owl bear":     "",
		"horse":        "“horse” is read as **riding horse**.",
		"orc sergeant": "“orc sergeant” is read as **orc**.",
		"orcs (12)":    "“orcs (12)” is read as **orc** × 12.",
		"hobgobiln":    "“hobgobiln” is not listed. Did you mean **hobgoblin**?",
		"*zzyzx*":      `“\*zzyzx\*” is not listed.`,
	} {
		if got := Note(typed, bestiary.Book().Read(typed)); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}
