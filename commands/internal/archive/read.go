package archive

import (
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"spoor/store"
)

// An Archive is an uploaded file whose version, syntax, size and settings are valid. Records checks the rest.
type Archive struct {
	Contents
	// Numbered counts the chases and trails that got a number to make their names unique. Records sets it.
	Numbered int

	file   []byte
	doc    document
	counts itemCounts
}

// Open checks a file and counts its items, without keeping them. Its errors are worded for the DM who sent it.
func Open(file []byte) (*Archive, error) {
	// The version is checked first, because "unknown field" would be a confusing way to refuse a newer file.
	if err := checkSyntaxAndVersion(file); err != nil {
		return nil, err
	}
	var r reader
	doc, err := r.read(file)
	if err != nil {
		return nil, err
	}
	if err := doc.Validate(); err != nil {
		return nil, err
	}
	return &Archive{Contents: newContents(r.counts, doc.Abridged), file: file, doc: doc, counts: r.counts}, nil
}

func checkSyntaxAndVersion(file []byte) error {
	// To find duplicate keys the decoder would have to remember them all, and this pass has no limit on an item's size.
	s := openSource(file, jsontext.AllowDuplicateNames(true), json.MatchCaseInsensitiveNames(true))
	var header struct{ Format, Version jsontext.Value }
	err := json.UnmarshalDecode(s.decoder, &header)
	if _, notAnObject := errors.AsType[*json.SemanticError](err); err != nil && !notAnObject {
		return s.explain(err)
	}
	var format string
	var version int
	switch {
	case json.Unmarshal(header.Format, &format) != nil || format != formatName:
		return fmt.Errorf("it is no Spoor export: the field format should be %q", formatName)
	case decodeInt(header.Version, &version) != nil || version < 1:
		return fmt.Errorf("the field version is missing or wrong: give a number from 1 to %d, without quotes",
			currentVersion)
	case version > currentVersion:
		return fmt.Errorf("a newer Spoor wrote it (version %d; this one reads up to %d), so ask the host to upgrade",
			version, currentVersion)
	}
	if _, err := s.decoder.ReadToken(); err == nil {
		return fmt.Errorf("something follows its last brace, on line %d", s.lineAt(s.decoder.InputOffset()))
	} else if !errors.Is(err, io.EOF) {
		return s.explain(err)
	}
	return nil
}

// errListDone ends a pass early, after the last item of the list that it reads.
var errListDone = errors.New("the list has been read")

// Records calls emit for every record, each after those that it refers to. It stops at emit's first error, or at
// the first invalid value, for which it returns a *FieldError.
func (a *Archive) Records(emit func(store.Numbered) error) error {
	state := &importState{numbers: map[nameKey]int{}}
	for _, l := range allLists {
		if a.counts[l] == 0 {
			continue
		}
		r := reader{wanted: l, state: state, emit: func(n store.Numbered) error {
			if err := emit(n); err != nil || n.Number < a.counts[l] {
				return err
			}
			return errListDone
		}}
		if _, err := r.read(a.file); !errors.Is(err, errListDone) {
			return err
		}
	}
	a.Numbered = state.renamedCount
	return nil
}

// Source describes the file to the store.
func (a *Archive) Source() store.Source {
	source := store.Source{Format: a.doc.Version, Settings: a.doc.toRecord()}
	for l, count := range a.counts {
		source.Amounts = append(source.Amounts, store.Amount{Kind: l.newRecord(), Count: count})
	}
	return source
}

// DMs lists the file's DMs.
func (a *Archive) DMs() []store.User { return convertAll(a.doc.DMs, user.toUser) }

// Settings returns the campaign with its house rules, clock and party replaced by the file's.
func (a *Archive) Settings(c store.Campaign) store.Campaign {
	loaded := a.doc.toRecord()
	loaded.Row, loaded.Server = c.Row, c.Server
	return loaded
}
