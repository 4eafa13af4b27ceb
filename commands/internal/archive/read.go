package archive

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"spoor/store"
)

// An Archive is a file of a known version, whose syntax and size are sound. Records checks the rest.
type Archive struct {
	Contents
	Numbered int // chases and trails whose names are numbered, to keep them apart; known after Records

	file   []byte
	head   head
	counts tally
}

// Open reads a whole file, and keeps none of its lists. Its errors are for the DM who sent it.
func Open(file []byte) (*Archive, error) {
	// The version comes first, since a newer file may have fields that would only confuse.
	if err := checkVersion(openSource(file)); err != nil {
		return nil, err
	}
	a := &Archive{file: file}
	if err := a.survey(); err != nil {
		return nil, err
	}
	a.Contents = a.counts.contents(a.head.Abridged)
	return a, nil
}

// errEnough ends a pass that has found all that it came for.
var errEnough = errors.New("read enough")

func checkVersion(s *source) error {
	var format string
	var written int
	wanted := map[string]any{"format": &format, "version": &written}
	err := s.members(func(key string) error {
		into := wanted[strings.ToLower(key)]
		if into == nil {
			return s.SkipValue()
		}
		value, err := s.ReadValue()
		if err == nil && decode(value, into) == nil && format != "" && written != 0 {
			return errEnough
		}
		return err
	})
	_, notAnObject := errors.AsType[*FieldError](err)
	switch {
	case err != nil && !errors.Is(err, errEnough) && !notAnObject:
		return s.explain(err)
	case format != formatName:
		return fmt.Errorf("it is no Spoor export: the field format should be %q", formatName)
	case written > version:
		return fmt.Errorf("a newer Spoor wrote it (version %d; this one reads up to %d), so ask the host to upgrade",
			written, version)
	case written < 1:
		return fmt.Errorf("the field version is missing or wrong: give a number from 1 to %d, without quotes", version)
	}
	return nil
}

// survey reads the head, and counts all the rest against the limits.
func (a *Archive) survey() error {
	p := &pass{source: openSource(a.file), seen: tally{}}
	if err := p.fill(&item{counts: tally{}}, a.head.fields(), campaignLists); err != nil {
		return p.explain(err)
	}
	switch _, err := p.ReadToken(); {
	case err == nil:
		return fmt.Errorf("something follows its last brace, on line %d", p.lineAt(p.InputOffset()))
	case !errors.Is(err, io.EOF):
		return p.explain(err)
	}
	a.counts = p.seen
	return nil
}

// Records calls found for every record, each after those that it refers to. It stops at
// found's first error, or at the first value that no command would take, which gives a *FieldError.
func (a *Archive) Records(found func(store.Numbered) error) error {
	if a.head.version >= firstWithParty {
		return a.read(nounsIn(campaignLists), found)
	}
	// A character who is neither active nor on a trail starts out of the party, so that a retired one slows nobody.
	onTrail := map[int]bool{}
	err := a.read([]*noun{characters, attempts}, func(n store.Numbered) error {
		if attempt, is := n.Record.(*store.Attempt); is {
			onTrail[int(attempt.Character)] = true
		}
		return nil
	})
	if err != nil {
		return err
	}
	return a.read(nounsIn(campaignLists), func(n store.Numbered) error {
		if ch, is := n.Record.(*store.Character); is {
			ch.Apart = !ch.Active && !onTrail[n.Number]
		}
		return found(n)
	})
}

func (a *Archive) read(nouns []*noun, found func(store.Numbered) error) error {
	names := newDirectory()
	for _, n := range nouns {
		if a.counts[n] == 0 {
			continue
		}
		p := &pass{source: openSource(a.file), wanted: n, names: names, seen: tally{}}
		p.found = func(record store.Numbered) error {
			if err := found(record); err != nil || record.Number < a.counts[n] {
				return err
			}
			return errEnough
		}
		if err := p.object(&item{counts: tally{}}, nil, campaignLists); !errors.Is(err, errEnough) {
			return err
		}
	}
	a.Numbered = names.numbered
	return nil
}

// Amounts says how many records of each kind there are.
func (a *Archive) Amounts() (amounts []store.Amount) {
	for n, count := range a.counts {
		amounts = append(amounts, store.Amount{Kind: n.blank(), Count: count})
	}
	return amounts
}

// DMs lists the file's DMs.
func (a *Archive) DMs() []store.User { return a.head.DMs }

// Settings returns a campaign as it is with the file's house rules and other settings.
func (a *Archive) Settings(c store.Campaign) store.Campaign {
	loaded := a.head.Campaign
	loaded.Row, loaded.Server = c.Row, c.Server
	return loaded
}
