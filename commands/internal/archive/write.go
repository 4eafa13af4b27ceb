package archive

import (
	"cmp"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"spoor/rules/secret"
	"spoor/store"
)

// A File is an exported campaign.
type File struct {
	Contents
	Name string
	Data []byte
}

// Export writes a campaign for one of its DMs, row by row, as a file that Open takes. If
// it would be too large for that, the oldest of what is expendable is left out.
func Export(tx *store.Tx, campaign store.Campaign, exporter store.UserID, witness secret.Witness) (File, error) {
	witness.SawSecret()
	h := head{Campaign: campaign, DMs: tx.DMs(campaign.ID)}
	slices.SortFunc(h.DMs, func(a, b store.User) int { return cmp.Compare(a.ID, b.ID) })
	leaveOut := tally{}
	for {
		w := &writer{
			tx: tx, exporter: exporter, names: newDirectory(), leaveOut: leaveOut, expendable: tally{}, written: tally{},
			linked: tx.SpansChannels(campaign.ID),
		}
		w.encoder = jsontext.NewEncoder(&w.packer, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true),
			jsontext.AllowDuplicateNames(true), json.Deterministic(true))
		w.object(int64(campaign.ID), h.fields(), campaignLists)
		if err := cmp.Or(w.err, w.packer.Close()); err != nil {
			return File{}, err
		}
		excess, candidates := w.excess()
		if excess == 0 {
			name, data := w.packer.file()
			return File{w.written.contents(h.Abridged), name, data}, nil
		}
		if !w.leaveOutMore(excess, candidates) {
			return File{}, ErrTooMuch
		}
		h.Abridged = true
	}
}

// A writer makes one try at a file. It remembers its first error.
type writer struct {
	tx       *store.Tx
	exporter store.UserID
	linked   bool // the history was made in several channels
	names    *directory
	leaveOut tally // how many of each noun's oldest expendable items

	encoder             *jsontext.Encoder
	packer              packer
	expendable, written tally
	err                 error
}

func (w *writer) token(t jsontext.Token) {
	if w.err == nil {
		w.err = w.encoder.WriteToken(t)
	}
}

func (w *writer) object(id int64, fields []field, lists []*noun) {
	w.token(jsontext.BeginObject)
	for _, f := range fields {
		if !f.isWritten() {
			continue
		}
		w.token(jsontext.String(f.key))
		if f.parts != nil {
			w.object(id, f.parts, nil)
		} else {
			w.err = cmp.Or(w.err, json.MarshalEncode(w.encoder, f.value))
		}
	}
	for _, n := range lists {
		w.list(id, n)
	}
	w.token(jsontext.EndObject)
}

// list writes nothing for a list that is empty.
func (w *writer) list(parent int64, n *noun) {
	record, begun := n.blank(), false
	for id := range w.tx.Scan(record, parent) {
		it := &item{noun: n, id: id, names: w.names, exporter: w.exporter, linked: w.linked}
		fields := n.fields(it, record)
		if !w.takes(it) {
			continue
		}
		if !begun {
			w.token(jsontext.String(n.key))
			w.token(jsontext.BeginArray)
		}
		begun = true
		w.object(id, fields, n.lists)
	}
	if begun {
		w.token(jsontext.EndArray)
	}
}

func (w *writer) takes(it *item) bool {
	if it.private {
		return false
	}
	if it.expendable {
		w.expendable[it.noun]++
		if w.expendable[it.noun] <= w.leaveOut[it.noun] {
			return false
		}
	}
	w.written[it.noun]++
	return true
}
