package archive

import (
	"bytes"
	"errors"
	"slices"

	"spoor/rules/chase"
)

// These bound the memory that an import takes, and how long it holds the database's writer.
const (
	maxThings   = 25_000 // of every kind but rounds and history
	maxRounds   = 200_000
	maxHistory  = 200_000
	maxConcerns = 3 * maxHistory
)

var errTooMuch = errors.New("a file holds at most 200,000 lines of history, 200,000 rounds and 25,000 other things")

// tooDense reports whether text may hold so many tiny values that decoding would take far more memory than the text does.
func tooDense(text []byte) bool {
	return bytes.Count(text, []byte("{")) > 1_000_000 || bytes.Count(text, []byte(",")) > 5_000_000
}

func (c *Campaign) tooManyThings() bool {
	things, rounds := len(c.DMs)+len(c.Characters)+len(c.Mounts)+len(c.Trails)+len(c.Chases), 0
	for _, a := range c.Mounts {
		things += len(a.Partnerships)
	}
	for _, t := range c.Trails {
		things += len(t.Attempts)
	}
	for _, p := range c.Chases {
		rounds += len(p.Rounds)
	}
	return things > maxThings || rounds > maxRounds
}

func (c *Campaign) tooMuchHistory() bool {
	concerns := 0
	for _, e := range c.History {
		concerns += len(e.Concerns)
	}
	return len(c.History) > maxHistory || concerns > maxConcerns
}

// lighten leaves out what is oldest until an import would take the rest, and reports whether it will.
func (c *Campaign) lighten() bool {
	for c.tooMuchHistory() {
		c.dropOldHistory()
	}
	for c.tooManyThings() {
		if !c.dropOldChases() {
			return false
		}
	}
	return true
}

// dropOldHistory leaves out the oldest tenth, and reports whether there was any.
func (c *Campaign) dropOldHistory() bool {
	if len(c.History) == 0 {
		return false
	}
	c.History, c.OlderHistoryLeftOut = c.History[len(c.History)/10+1:], true
	return true
}

// dropOldChases does the same for chases that have ended.
func (c *Campaign) dropOldChases() bool {
	had := len(c.Chases)
	toDrop := had/10 + 1
	c.Chases = slices.DeleteFunc(c.Chases, func(p pursuit) bool {
		if p.Ending == chase.Running {
			return false
		}
		toDrop--
		return toDrop >= 0
	})
	c.OlderHistoryLeftOut = c.OlderHistoryLeftOut || len(c.Chases) < had
	return len(c.Chases) < had
}
