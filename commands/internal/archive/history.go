package archive

import (
	"errors"
	"slices"
	"strings"
	"time"

	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/secret"
	"spoor/store"
)

// ImportPath is the command under which an import is journalled.
const ImportPath = "campaign import"

var history = describe("history", func(it *item, e *store.Entry) []field {
	it.expendable = true
	// Changes of DM and imports are about this server, so they stay out of the file, as do others' private rolls.
	it.private = e.Command == engine.DMPath || e.Command == ImportPath ||
		e.RollerOnly && !e.Summary.Shown && e.User.ID != it.exporter
	return []field{
		moment("at", &e.At),
		user("by", &e.User),
		text("command", &e.Command, values.Name),
		text("summary", secret.Inside(&e.Summary), store.MaxSummary),
		seenBy(it, "seen_by", e),
		text("cover", &e.Cover, values.Note).optional(),
		rule("cover", func() bool { return e.Cover == "" || !e.Summary.Shown && !e.RollerOnly },
			"only a line for the DMs has one"),
		flag("rolled", &e.Rolled),
		flag("table_dice", &e.TableDice),
		flag("undone", &e.Undone),
		flag("undelivered", &e.Undelivered),
		reference(it, "mount", &e.Mount, mounts).optional(),
		mountsOf(it, "mounts", e),
		rule("mounts", func() bool { return e.Mount == 0 || e.Group() == nil }, "give either mount or mounts"),
		reference(it, "character", &e.Character, characters).optional(),
		concerns("concerns", e),
	}
}).asLog()

func moment(key string, unix *int64) field {
	written := time.Unix(*unix, 0).UTC().Format(time.RFC3339)
	return plain(key, &written).then(func() error {
		at, err := parseTime(written)
		*unix = at.Unix()
		return need(err == nil && *unix > 0 && at.UTC().Year() <= 9999, "give a time such as 2026-01-31T20:00:00Z")
	})
}

// parseTime reads RFC 3339, also with a space for its T, or with no colon in its offset.
func parseTime(written string) (time.Time, error) {
	written = strings.Replace(strings.TrimSpace(written), " ", "T", 1)
	if at, err := time.Parse(time.RFC3339, written); err == nil {
		return at, nil
	}
	return time.Parse("2006-01-02T15:04:05Z0700", written)
}

type audience string

const (
	everyone audience = ""
	dmsOnly  audience = "dm"
	roller   audience = "roller"
)

var audiences = values.Choices[audience]{{Value: dmsOnly}, {Value: roller}}

func seenBy(it *item, key string, e *store.Entry) field {
	who := everyone
	switch {
	case e.RollerOnly:
		who = roller
	case e.ThreadOnly || it.linked: // the file has no threads or channels, so only DMs may read it
		who, e.Cover = dmsOnly, ""
	case !e.Summary.Shown:
		who = dmsOnly
	}
	return choice(key, &who, audiences).optional().then(func() error {
		e.Summary, e.RollerOnly = secret.HideIf(who != everyone, *secret.Inside(&e.Summary)), who == roller
		return nil
	})
}

// mountsOf names the mounts of a line about several. It leaves out those that have been released.
func mountsOf(it *item, key string, e *store.Entry) field {
	var named []string
	for _, id := range e.Group() {
		if name, ok := it.names.byID[idOf{mounts, int64(id)}]; ok {
			named = append(named, name)
		}
	}
	return plain(key, &named).then(func() error {
		for _, name := range named {
			number := it.names.number(mounts, name)
			if number == 0 {
				return errors.New(noSuchName)
			}
			e.Include(store.MountID(number))
		}
		return nil
	})
}

func concerns(key string, e *store.Entry) field {
	others := slices.DeleteFunc(e.Concerns(), func(id store.UserID) bool { return id == e.User.ID })
	return plain(key, &others).then(func() error {
		if len(others) > values.CharactersInCampaign+values.MountsInCampaign {
			return errors.New("list fewer users")
		}
		for _, id := range others {
			if err := checkID(id); err != nil {
				return err
			}
			e.Concern(id)
		}
		return nil
	})
}
