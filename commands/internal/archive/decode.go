package archive

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"spoor/commands/internal/input"
	"spoor/store"
)

// ErrTooMuch means that a file, or a campaign that is to be written as one, is past a limit.
var ErrTooMuch = fmt.Errorf("a file holds at most %s lines of history, as many rounds or stops, and %s other things",
	input.Grouped(maxLogItems), input.Grouped(maxOtherItems))

// A reader makes one pass over a file. It counts the items of every list, and converts those of at most one list.
// Reading each list in a pass of its own means that a file's keys may be in any order, and that only one item and
// its parent are in memory at a time.
type reader struct {
	// wanted is the list to convert. If it is nil, the reader only counts.
	wanted *list
	state  *importState
	// emit receives each record of the wanted list.
	emit func(store.Numbered) error

	source *source
	counts itemCounts
	// otherItems counts the items that are not in logs.
	otherItems int
	// err is why the reader stopped the decoder. It is kept here because the JSON library wraps errors.
	err error
}

// read decodes the file. It returns an error from emit unchanged, and any other error as a *FieldError.
func (r *reader) read(file []byte) (document, error) {
	r.counts = itemCounts{}
	r.source = openSource(file, json.RejectUnknownMembers(true), json.MatchCaseInsensitiveNames(true),
		json.WithUnmarshalers(json.JoinUnmarshalers(
			json.UnmarshalFromFunc(skipNull), json.UnmarshalFunc(decodeInt), json.UnmarshalFromFunc(r.decodeStream),
		)))
	r.source.resetItemLimit()
	doc := newDocument(store.NewCampaign(""), nil) // What the file leaves out keeps a new campaign's value.
	// The party starts blank instead, because a file omits led_by_players when the DM leads.
	doc.Party = partyItem{}
	if err := json.UnmarshalDecode(r.source.decoder, &doc); err != nil && r.err == nil {
		r.err = inField("", r.source.explain(err))
	}
	return doc, r.err
}

// skipNull treats null like a missing field, and leaves every other value to the next unmarshaler.
func skipNull(dec *jsontext.Decoder, _ any) error {
	if dec.PeekKind() == 'n' {
		return dec.SkipValue()
	}
	return errors.ErrUnsupported
}

// decodeInt also accepts 7.0 for 7, as some programs write it.
func decodeInt(text []byte, n *int) error {
	f, err := strconv.ParseFloat(string(text), 64)
	if err != nil || f != math.Trunc(f) || math.Abs(f) >= math.MaxInt {
		return errors.New("not a whole number")
	}
	*n = int(f)
	return nil
}

// decodeStream is called by the JSON library for each stream field that the file has.
func (r *reader) decodeStream(dec *jsontext.Decoder, s anyStream) error {
	if token, err := dec.ReadToken(); err != nil {
		return err
	} else if token.Kind() != '[' {
		return &json.SemanticError{JSONPointer: dec.StackPointer()}
	}
	l := s.list()
	for position := 1; dec.PeekKind() != ']'; position++ {
		r.source.resetItemLimit()
		if err := r.decodeItem(dec, l, position); err != nil {
			return err
		}
		s.setLength(position)
	}
	r.source.resetItemLimit()
	_, err := dec.ReadToken()
	return err
}

func (r *reader) decodeItem(dec *jsontext.Decoder, l *list, position int) error {
	r.counts[l]++
	if !l.isLog {
		r.otherItems++
	}
	switch {
	case l.maxPerParent > 0 && position > l.maxPerParent:
		return r.stop(inField(fieldPath(dec.StackPointer().Parent()), errTooMany(l.maxPerParent)))
	case r.counts[l] > maxLogItems || r.otherItems > maxOtherItems:
		return r.stop(inField("", ErrTooMuch))
	case l != r.wanted && !slices.ContainsFunc(allLists, func(child *list) bool { return child.parent == l }):
		return dec.SkipValue()
	}
	// An item that contains streams is decoded even if it is not wanted, to reach them.
	it, start := l.newItem(), dec.InputOffset()
	if err := json.UnmarshalDecode(dec, it); err != nil || l != r.wanted {
		return err
	}
	number, parentNumber := r.counts[l], r.counts[l.parent]
	r.state.list, r.state.number, r.state.parentNumber, r.state.position = l, number, parentNumber, position
	r.state.lacksListedStats = false
	record, err := r.validRecord(it)
	if err != nil {
		return r.stop(inField(fieldPath(dec.StackPointer()), err))
	}
	size := int(dec.InputOffset() - start)
	return r.stop(r.emit(store.Numbered{
		Record: record, Number: number, Parent: parentNumber, Bytes: size, LacksListedStats: r.state.lacksListedStats,
	}))
}

func (r *reader) validRecord(it item) (store.Record, error) {
	if err := it.Validate(); err != nil {
		return nil, err
	}
	return r.wanted.toRecord(it, r.state)
}

// stop keeps an error for read to return, and returns it so that the decoder stops. The error may be nil.
func (r *reader) stop(err error) error {
	r.err = err
	return err
}
