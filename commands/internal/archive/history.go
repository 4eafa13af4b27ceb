package archive

import (
	"cmp"
	"slices"

	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/secret"
	"spoor/store"
)

// ImportPath is the command under which an import is journalled.
const ImportPath = "campaign import"

var history = &list{
	converter: newConverter(newHistoryItem, (*historyItem).toRecord),
	isLog:     true, droppable: alwaysDroppable, private: isPrivateEntry,
}

// isPrivateEntry reports whether an export must leave an entry out. That applies to other users' private rolls. It
// also applies to changes of DM and to imports, which matter only in the original server.
func isPrivateEntry(r store.Record, exporter store.UserID) bool {
	e := r.(*store.Entry)
	return e.Command == engine.DMPath || e.Command == ImportPath ||
		e.RollerOnly && !e.Summary.Shown && e.User.ID != exporter
}

// An audience is who may read a line of history.
type audience string

const (
	everyone   audience = ""
	dmsOnly    audience = "dm"
	rollerOnly audience = "roller"
)

var audiences = input.Choices[audience]{{Value: dmsOnly}, {Value: rollerOnly}}

type historyItem struct {
	At          timestamp `json:"at"`
	By          user      `json:"by"`
	Command     string    `json:"command"`
	Summary     string    `json:"summary"`
	SeenBy      audience  `json:"seen_by,omitzero"`
	Cover       string    `json:"cover,omitzero"`
	Rolled      bool      `json:"rolled,omitzero"`
	TableDice   bool      `json:"table_dice,omitzero"`
	Undone      bool      `json:"undone,omitzero"`
	Undelivered bool      `json:"undelivered,omitzero"`
	Mount       string    `json:"mount,omitzero"`
	Mounts      []string  `json:"mounts,omitempty"`
	Character   string    `json:"character,omitzero"`
	// Concerns lists the users whom the line may mention, other than its author.
	Concerns []store.UserID `json:"concerns,omitempty"`
}

func (historyItem) list() *list { return history }

func (h *historyItem) Validate() error {
	return cmp.Or(
		check("at", h.At > 0, timestampHint),
		inField("by", h.By.Validate()),
		normalizeText("command", &h.Command, input.Name),
		normalizeText("summary", &h.Summary, store.MaxSummary),
		normalizeOptionalChoice("seen_by", &h.SeenBy, audiences),
		normalizeOptionalText("cover", &h.Cover, input.Note),
		h.checkCover(),
		check("mounts", h.Mount == "" || len(h.Mounts) == 0, "give either mount or mounts"),
		check("mounts", len(h.Mounts) <= input.MountsInCampaign, "list fewer mounts"),
		validateEach("concerns", h.Concerns, input.CharactersInCampaign+input.MountsInCampaign,
			func(id *store.UserID) error { return checkUserID("", *id) }),
	)
}

func (h *historyItem) checkCover() error {
	return check("cover", h.Cover == "" || h.SeenBy == dmsOnly, "only a line for the DMs has one")
}

func newHistoryItem(e *store.Entry, out *exportState) *historyItem {
	h := &historyItem{
		At: timestamp(e.At), By: newUser(e.User), Command: e.Command, Summary: *secret.Inside(&e.Summary),
		Cover: e.Cover, Rolled: e.Rolled, TableDice: e.TableDice, Undone: e.Undone, Undelivered: e.Undelivered,
		Mount: out.nameOf(mounts, int64(e.Mount)), Character: out.nameOf(characters, int64(e.Character)),
		Concerns: slices.DeleteFunc(e.Concerns(), func(id store.UserID) bool { return id == e.User.ID }),
	}
	switch {
	case e.RollerOnly:
		h.SeenBy = rollerOnly
	case e.ThreadOnly, out.spansChannels: // The file has no threads or channels to limit these lines to.
		h.SeenBy, h.Cover = dmsOnly, ""
	case !e.Summary.Shown:
		h.SeenBy = dmsOnly
	}
	for _, id := range e.Group() {
		if name := out.nameOf(mounts, int64(id)); name != "" { // A mount that was released has no name.
			h.Mounts = append(h.Mounts, name)
		}
	}
	return h
}

func (h *historyItem) toRecord(in *importState) (*store.Entry, error) {
	mount, mountErr := in.lookUpOptional("mount", mounts, h.Mount)
	character, characterErr := in.lookUpOptional("character", characters, h.Character)
	e := &store.Entry{
		At: int64(h.At), User: h.By.toUser(), Command: h.Command,
		Summary: secret.HideIf(h.SeenBy != everyone, h.Summary), RollerOnly: h.SeenBy == rollerOnly,
		Cover: h.Cover, Rolled: h.Rolled, TableDice: h.TableDice, Undone: h.Undone, Undelivered: h.Undelivered,
		Subject: store.Subject{Mount: store.MountID(mount), Character: store.CharacterID(character)},
	}
	for _, name := range h.Mounts {
		number, err := in.lookUp("mounts", mounts, name)
		if err != nil {
			return nil, err
		}
		e.Include(store.MountID(number))
	}
	for _, id := range h.Concerns {
		e.Concern(id)
	}
	return e, cmp.Or(mountErr, characterErr)
}
