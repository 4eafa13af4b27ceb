// Package archive is the file of /campaign export and import. docs/data.md describes it.
//
// Each noun lists its fields once, in its own file, and that list serves for writing,
// reading and checking. A released key is never renamed or given a new meaning, and a
// new field must be one that older files can do without.
package archive

import (
	"spoor/commands/internal/values"
	"spoor/rules/mount"
	"spoor/store"
)

const (
	formatName = "spoor-campaign"
	version    = 4

	firstWithParty = 3
)

// The limits of a file.
const (
	// MaxUpload has room for the largest plain export, saved again as UTF-16 with CRLF.
	MaxUpload   = 20 << 20
	maxUnpacked = 128 << 20
	maxPacked   = 10 << 20 // the most that Discord lets a bot send
	gzipOver    = 8 << 20

	maxThings = 25_000  // of all the nouns together, logs aside
	maxLog    = 200_000 // of each log
)

// campaignLists are in the order of the file. A noun comes after those that it refers to.
var campaignLists = []*noun{
	characters.atMost(values.CharactersInCampaign),
	mounts.atMost(values.MountsInCampaign),
	creatures.atMost(values.CreaturesInCampaign),
	hunts,
	chases,
	history,
}

// A head is all of a file that is not in a list.
type head struct {
	Campaign store.Campaign // an import stores whatever is read into it
	DMs      []store.User
	// Abridged is true if the oldest of something was left out, to keep within the limits.
	Abridged bool

	version int
}

func (h *head) fields() []field {
	c, usual := &h.Campaign, mount.DefaultHouse()
	h.version = version
	return []field{
		plain("format", new(formatName)).always(),
		plain("version", &h.version).always(),
		group("rules",
			number("exotic", &c.House.Exotic, values.HouseModifier).orElse(usual.Exotic),
			number("unbroken", &c.House.Unbroken, values.HouseModifier).orElse(usual.Unbroken),
			flag("strict", &c.Strict).always(),
			choice("edition", &c.Edition, values.Editions).orElse(values.Editions[0].Value),
		),
		clockFields(&c.Clock),
		partyFields(&c.Party),
		users("dms", &h.DMs, values.DMsInCampaign),
		flag("older_history_left_out", &h.Abridged),
	}
}

// Contents counts what a file holds.
type Contents struct {
	store.Census
	Creatures, History int
	Abridged           bool // the oldest of something did not fit
}

// A tally counts the items of each noun.
type tally map[*noun]int

func (t tally) contents(abridged bool) Contents {
	census := store.Census{Characters: t[characters], Mounts: t[mounts], Chases: t[chases], Trails: t[hunts]}
	return Contents{census, t[creatures], t[history], abridged}
}
