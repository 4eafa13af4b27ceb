package discord

import (
	"strings"
	"sync"

	"spoor/commands/internal/card"
)

// A storedCommand is a top-level command as Discord lists it.
type storedCommand struct{ Name, ID string }

// commandIDs holds the IDs that Discord gave the top-level commands. It is safe for
// concurrent use, since registration may succeed while interactions are being answered.
type commandIDs struct {
	mu     sync.RWMutex
	byName map[string]string
}

func (ids *commandIDs) set(stored []storedCommand) {
	ids.mu.Lock()
	defer ids.mu.Unlock()
	ids.byName = map[string]string{}
	for _, command := range stored {
		ids.byName[command.Name] = command.ID
	}
}

// mention returns a link that puts the command in the user's message box when tapped. If the command's ID is not known,
// it returns the name as code.
func (ids *commandIDs) mention(path string) card.Text {
	ids.mu.RLock()
	defer ids.mu.RUnlock()
	top, _, _ := strings.Cut(path, " ")
	if ids.byName[top] == "" {
		return card.Text("`/" + path + "`")
	}
	return card.Text("</" + path + ":" + ids.byName[top] + ">")
}
