// Package archive writes and reads the file of /campaign export and /campaign import. docs/data.md describes it.
//
// Each kind of item in the file is a struct with JSON tags, a Validate method, and a conversion from and to its
// store record. character.go is the shortest example.
// To add a field, change the struct, Validate and both conversions.
//
// To add a list, write such a struct, declare its list (see list.go), add that to allLists, and give the struct
// that contains it a stream field.
//
// A released key is never renamed or given a new meaning. Older files lack a new field, so its zero value must be
// valid, or else the field must be a pointer that the conversion replaces with a default.
// If a new field must be computed from other data, add a step to store/upgrade_rows.go, which runs on imported rows.
package archive

import (
	"cmp"

	"spoor/commands/internal/input"
	"spoor/rules/mount"
	"spoor/rules/tracking"
	"spoor/store"
)

const (
	formatName     = "spoor-campaign"
	currentVersion = 4
)

// The limits of a file.
const (
	// MaxUpload is the largest upload in bytes. It fits the largest plain export, even if saved as UTF-16 with CRLF.
	MaxUpload        = 20 << 20
	maxUnpackedBytes = 128 << 20
	// maxPackedBytes is the largest file that Discord lets a bot send.
	maxPackedBytes = 10 << 20
	// An export that is longer than gzipThresholdBytes is compressed.
	gzipThresholdBytes = 8 << 20

	// maxLogItems limits each list that is a log, such as the history.
	maxLogItems = 200_000
	// maxOtherItems limits the total of all the other lists.
	maxOtherItems = 25_000
)

// A document is the top-level object of a file.
type document struct {
	Format  string    `json:"format"`
	Version int       `json:"version"`
	Rules   rulesItem `json:"rules"`
	Clock   clockItem `json:"clock"`
	Party   partyItem `json:"party,omitzero"`
	DMs     []user    `json:"dms,omitempty"`
	// Abridged is true if the oldest items of some list were left out to keep the file within its limits.
	Abridged bool `json:"older_history_left_out,omitzero"`

	Characters stream[characterItem] `json:"characters,omitempty"`
	Mounts     stream[mountItem]     `json:"mounts,omitempty"`
	Creatures  stream[creatureItem]  `json:"creatures,omitempty"`
	Events     stream[eventItem]     `json:"events,omitempty"`
	Trails     stream[trailItem]     `json:"trails,omitempty"`
	Chases     stream[chaseItem]     `json:"chases,omitempty"`
	History    stream[historyItem]   `json:"history,omitempty"`
}

// Validate checks everything but the streams, whose items are checked as they are read.
func (d *document) Validate() error {
	return cmp.Or(
		inField("rules", d.Rules.Validate()),
		inField("clock", d.Clock.Validate()),
		inField("party", d.Party.Validate()),
		validateEach("dms", d.DMs, input.DMsInCampaign, (*user).Validate),
	)
}

func newDocument(c store.Campaign, dms []store.User) document {
	return document{
		Format: formatName, Version: currentVersion,
		Rules: rulesItem{Exotic: c.House.Exotic, Unbroken: c.House.Unbroken, Strict: c.Strict, Edition: c.Edition},
		Clock: newClockItem(c.Clock), Party: newPartyItem(c.Party), DMs: convertAll(dms, newUser),
	}
}

func (d *document) toRecord() store.Campaign {
	return store.Campaign{
		House:  mount.HouseRules{Exotic: d.Rules.Exotic, Unbroken: d.Rules.Unbroken},
		Strict: d.Rules.Strict, Edition: d.Rules.Edition, Clock: d.Clock.toClock(), Party: d.Party.toParty(),
	}
}

type rulesItem struct {
	Exotic   int                  `json:"exotic"`
	Unbroken int                  `json:"unbroken"`
	Strict   bool                 `json:"strict"`
	Edition  tracking.EditionName `json:"edition"`
}

func (r *rulesItem) Validate() error {
	return cmp.Or(
		checkNumber("exotic", r.Exotic, input.HouseModifier),
		checkNumber("unbroken", r.Unbroken, input.HouseModifier),
		normalizeChoice("edition", &r.Edition, input.Editions),
	)
}

// Contents counts what a file holds.
type Contents struct {
	store.Census
	Creatures, History int
	// Abridged is true if the oldest items of some list did not fit in the file.
	Abridged bool
}

func newContents(n itemCounts, abridged bool) Contents {
	census := store.Census{Characters: n[characters], Mounts: n[mounts], Chases: n[chases], Trails: n[trails]}
	return Contents{Census: census, Creatures: n[creatures], History: n[history], Abridged: abridged}
}
