package archive

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"spoor/commands/internal/values"
	"spoor/rules/names"
	"spoor/store"
)

// A pass goes once through a file. It reads the items of one noun, and only counts those around them.
// So it holds one item at a time, and the order of a file's keys does not matter.
type pass struct {
	*source
	wanted *noun // nil to count every noun, and read none
	names  *directory
	found  func(store.Numbered) error
	seen   tally
	things int // all that have been seen, logs aside
}

// ErrTooMuch means that a file, or a campaign that is to be written as one, is past a limit.
var ErrTooMuch = fmt.Errorf("a file holds at most %s lines of history, as many rounds or stops, and %s other things",
	values.Grouped(maxLog), values.Grouped(maxThings))

var valueOptions = json.JoinOptions(json.RejectUnknownMembers(true), json.MatchCaseInsensitiveNames(true))

// decode takes 7.0 for 7, as some programs write it.
func decode(value jsontext.Value, into any) error {
	whole, err := jsontext.AppendFormat(nil, value, jsontext.CanonicalizeRawFloats(true))
	if err != nil {
		return err
	}
	return json.Unmarshal(whole, into, valueOptions)
}

// object reads the fields and lists of an item. With no fields given, it passes over all but the lists.
func (p *pass) object(it *item, fields []field, lists []*noun) error {
	var met []string
	return p.members(func(key string) error {
		key = strings.ToLower(key)
		l := slices.IndexFunc(lists, func(n *noun) bool { return n.key == key })
		f := slices.IndexFunc(fields, func(f field) bool { return f.key == key && (f.value != nil || f.parts != nil) })
		switch {
		case l < 0 && fields == nil:
			return p.SkipValue()
		case l < 0 && f < 0:
			return &FieldError{err: fmt.Errorf("it has an unknown field %q", names.Clip(key, names.MaxLength))}
		case slices.Contains(met, key):
			return inField(key, errors.New("it is there twice"))
		}
		met = append(met, key)
		if l >= 0 {
			return within(key, p.list(it, lists[l]))
		}
		return within(key, p.value(fields[f]))
	})
}

func (p *pass) value(f field) error {
	if f.parts != nil {
		return p.object(nil, f.parts, nil)
	}
	value, err := p.ReadValue()
	if err != nil || value.Kind() == 'n' {
		return err
	}
	if decode(value, f.value) != nil {
		return p.wrongKind()
	}
	return nil
}

func (p *pass) list(parent *item, n *noun) error {
	needed := p.wanted == nil || p.wanted == parent.noun || n.holds(p.wanted)
	if !needed {
		return p.SkipValue()
	}
	return p.elements(func() error {
		if n.most > 0 && parent.counts[n] == n.most {
			return &FieldError{err: errors.New("list at most " + values.Grouped(n.most))}
		}
		if err := p.item(parent, n); err != nil {
			return within(fmt.Sprintf("[%d]", parent.counts[n]-1), err)
		}
		return nil
	})
}

func (p *pass) item(parent *item, n *noun) error {
	parent.counts[n]++
	p.seen[n]++
	if !n.isLog {
		p.things++
	}
	if p.things > maxThings || p.seen[n] > maxLog {
		return ErrTooMuch
	}
	it := &item{noun: n, id: int64(p.seen[n]), parent: parent.id, place: parent.counts[n], names: p.names}
	if n.lists != nil {
		it.counts = tally{}
	}
	switch {
	case n == p.wanted:
		return p.read(it)
	case n.lists == nil:
		return p.SkipValue()
	}
	return p.object(it, nil, n.lists)
}

func (p *pass) read(it *item) error {
	record, start := it.noun.blank(), p.InputOffset()
	if err := p.fill(it, it.noun.fields(it, record), it.noun.lists); err != nil {
		return err
	}
	return p.found(store.Numbered{
		Record: record, Number: int(it.id), Parent: int(it.parent), Bytes: int(p.InputOffset() - start),
	})
}

func (p *pass) fill(it *item, fields []field, lists []*noun) error {
	for _, f := range fields {
		f.clear()
	}
	if err := p.object(it, fields, lists); err != nil {
		return err
	}
	return checkFields(fields...)
}
