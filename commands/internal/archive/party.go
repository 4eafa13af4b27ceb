package archive

import "spoor/store"

// worldFields are the top-level objects for the state of play that is kept in the campaign's own row.
// An import stores whatever they read into the campaign.
func worldFields(c *store.Campaign) []field {
	return []field{clockFields(&c.Clock)}
}
