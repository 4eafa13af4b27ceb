package archive

import (
	"cmp"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"spoor/rules/hunt"
	"spoor/rules/secret"
	"spoor/store"
)

// A File is an exported campaign.
type File struct {
	Contents
	Name string
	Data []byte
}

// Export writes a campaign for one of its DMs, row by row, as a file that Open accepts. If the file is past a limit,
// Export writes it again without the oldest droppable items. It returns ErrTooMuch if that is not enough.
func Export(tx *store.Tx, campaign store.Campaign, exporter store.UserID, witness secret.Witness) (File, error) {
	witness.SawSecret()
	doc := newDocument(campaign, tx.DMs(campaign.ID))
	slices.SortFunc(doc.DMs, func(a, b user) int { return cmp.Compare(a.ID, b.ID) })
	toDrop := itemCounts{}
	for {
		w := &writer{
			tx: tx, exporter: exporter, toDrop: toDrop,
			state: exportState{
				names: map[rowKey]string{}, trailNumbers: map[hunt.TrailID]int{}, spansChannels: tx.SpansChannels(campaign.ID),
			},
			currentID: map[*list]int64{nil: int64(campaign.ID)}, droppable: itemCounts{}, written: itemCounts{},
		}
		if err := w.write(&doc); err != nil {
			return File{}, err
		}
		excess, candidates := w.excess()
		if excess == 0 {
			name, data := w.output.file()
			return File{Contents: newContents(w.written, doc.Abridged), Name: name, Data: data}, nil
		}
		if !w.dropMore(excess, candidates) {
			return File{}, ErrTooMuch
		}
		doc.Abridged = true
	}
}

// A writer makes one attempt at writing a file.
type writer struct {
	tx       *store.Tx
	exporter store.UserID
	// toDrop says how many of each list's oldest droppable items to leave out.
	toDrop itemCounts

	state exportState
	// currentID has the ID of the row that is being written in each list. The campaign's ID is under nil.
	currentID map[*list]int64
	output    output
	// droppable counts the items that may be dropped, including those that were.
	droppable itemCounts
	written   itemCounts
}

func (w *writer) write(doc *document) error {
	enc := jsontext.NewEncoder(&w.output, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true),
		json.Deterministic(true), json.WithMarshalers(json.MarshalToFunc(w.encodeStream)))
	return cmp.Or(json.MarshalEncode(enc, doc), w.output.Close())
}

// encodeStream is called by the JSON library for each stream field. It writes the rows of the current parent.
func (w *writer) encodeStream(enc *jsontext.Encoder, s anyStream) error {
	if err := enc.WriteToken(jsontext.BeginArray); err != nil {
		return err
	}
	l := s.list()
	record := l.newRecord()
	for id := range w.tx.Scan(record, w.currentID[l.parent]) {
		if w.leavesOut(l, record) {
			continue
		}
		w.written[l]++
		w.currentID[l], w.state.current = id, rowKey{l, id}
		if err := json.MarshalEncode(enc, l.toItem(record, &w.state)); err != nil {
			return err
		}
	}
	return enc.WriteToken(jsontext.EndArray)
}

// leavesOut reports whether a record is private or must be dropped. It counts the droppable records as it goes.
func (w *writer) leavesOut(l *list, record store.Record) bool {
	if l.private != nil && l.private(record, w.exporter) {
		return true
	}
	if l.droppable == nil || !l.droppable(record) {
		return false
	}
	w.droppable[l]++
	return w.droppable[l] <= w.toDrop[l]
}
