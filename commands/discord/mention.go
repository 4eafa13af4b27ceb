package discord

import (
	"encoding/json"
	"strings"

	"spoor/commands/internal/card"
)

// commandIDs are those that registration returned, by top-level name.
type commandIDs map[string]string

func readCommandIDs(body []byte) commandIDs {
	var stored []struct{ Name, ID string }
	_ = json.Unmarshal(body, &stored) // without its ID, a command is still named
	ids := commandIDs{}
	for _, command := range stored {
		ids[command.Name] = command.ID
	}
	return ids
}

// mention writes a command's name so that a tap puts it in the message box.
func (ids commandIDs) mention(path string) card.Text {
	top, _, _ := strings.Cut(path, " ")
	if ids[top] == "" {
		return card.Text("`/" + path + "`")
	}
	return card.Text("</" + path + ":" + ids[top] + ">")
}
