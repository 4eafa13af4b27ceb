package discordtest

import (
	"crypto/rand"
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// An Interaction is the JSON payload that Deliver sends to the bot. A test may edit it first.
type Interaction map[string]any

var snowflakeCounter atomic.Int64

func snowflake(at time.Time) string {
	return strconv.FormatInt((at.UnixMilli()-1420070400000)<<22|snowflakeCounter.Add(1)%(1<<22), 10)
}

func idOf(name string) string {
	return fmt.Sprint(100_000_000_000_000_000 + int64(crc32.ChecksumIEEE([]byte(name))))
}

func interaction(kind int, user string, data object) Interaction {
	person := object{"id": idOf(user), "username": strings.ToLower(user), "global_name": user}
	return Interaction{
		"id": snowflake(time.Now()), "application_id": appID, "type": kind, "token": "secret" + rand.Text(),
		"data": data, "guild_id": "1", "member": object{"user": person, "permissions": "2048"},
	}.In("general", "")
}

// In moves the interaction to a channel. If parent is not empty, that channel is a thread of parent.
func (i Interaction) In(channel, parent string) Interaction {
	i["channel_id"], i["channel"] = idOf(channel), object{"type": 0, "parent_id": idOf("a category")}
	if parent != "" {
		i["channel"] = object{"type": 11, "parent_id": idOf(parent)}
	}
	return i
}

// OnServer moves the interaction to another server, in a channel with the server's name.
func (i Interaction) OnServer(server string) Interaction {
	i["guild_id"] = idOf(server)
	return i.In(server, "")
}

// InPrivateThread moves the interaction to a thread that only its members can read.
func (i Interaction) InPrivateThread(thread, parent string) Interaction {
	i.In(thread, parent)["channel"].(object)["type"] = 12
	return i
}

// WithPermissions gives the user a set of permissions, in decimal.
func (i Interaction) WithPermissions(bits string) Interaction {
	i["member"].(object)["permissions"] = bits
	return i
}

// MadeAt gives the interaction an ID whose timestamp is at.
func (i Interaction) MadeAt(at time.Time) Interaction {
	i["id"] = snowflake(at)
	return i
}

var optionName = regexp.MustCompile(` ([a-z-]+):`)

const attachmentSignature = "ex=1&is=2&hm=3"

// Slash builds a slash command from a line such as "/track ground:soft level:3". It fails the test if Discord's client
// would not send the line. A value that ends in … asks for autocomplete, and @Ann names a user. An attachment's value
// is an ID from Upload.
func (s *Server) Slash(user, line string) Interaction {
	if err := s.Accepts(line); err != nil {
		s.t.Errorf("Discord's client would not send %s: %v", line, err)
	}
	path, typed := splitLine(line)
	declared, _ := s.findCommand(path)
	kind, options, users, files := 2, []object{}, object{}, object{}
	for _, one := range typed {
		spec, _ := declared.child(one.name)
		option := object{"name": one.name, "type": spec.Type}
		option["value"], _ = spec.read(one.value)
		if typing, ok := strings.CutSuffix(one.value, "…"); ok {
			kind, option["value"], option["focused"] = 4, typing, true
		} else if spec.Type == attachment {
			files[one.value] = object{"url": s.URL + "/attachments/" + one.value + "?" + attachmentSignature}
		} else if named := strings.TrimPrefix(one.value, "@"); spec.Type == member {
			option["value"], users[idOf(named)] = idOf(named), object{"username": named}
		}
		options = append(options, option)
	}
	command, sub, nested := strings.Cut(path, " ")
	if nested {
		options = []object{{"name": sub, "type": 1, "options": options}}
	}
	resolved := object{"users": users, "attachments": files}
	return interaction(kind, user, object{"name": command, "options": options, "resolved": resolved})
}

// Upload keeps a file for the bot to download, and returns its ID.
func (s *Server) Upload(data []byte) string {
	id := snowflake(time.Now())
	s.Set(func(*State) { s.uploads[id] = data })
	return id
}

// Press builds a click on the first button whose label begins with label.
func (s *Server) Press(user string, on Message, label string) Interaction {
	s.t.Helper()
	for _, row := range on.Components {
		for _, button := range row.Components {
			if strings.HasPrefix(button.Label, label) {
				click := interaction(3, user, object{"custom_id": button.CustomID, "component_type": 2})
				click["message"] = object{"flags": on.Flags}
				return click
			}
		}
	}
	s.t.Fatalf("no [%s] on %+v", label, on)
	return nil
}

// Pick chooses a value from the first menu whose placeholder begins with label.
func (s *Server) Pick(user string, on Message, label, value string) Interaction {
	s.t.Helper()
	for _, row := range on.rows {
		menu := row.Components[0]
		for _, option := range menu.Options {
			if strings.HasPrefix(menu.Placeholder, label) && option.Value == value {
				data := object{"custom_id": menu.CustomID, "component_type": stringSelect, "values": []string{value}}
				pick := interaction(3, user, data)
				pick["message"] = object{"flags": on.Flags, "components": on.rawRows}
				return pick
			}
		}
	}
	s.t.Fatalf("no [%s = %s] on %+v", label, value, on)
	return nil
}
