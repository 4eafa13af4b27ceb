package archive

import (
	"bytes"
	"compress/gzip"
	"math"
	"slices"
)

// An output collects the text of an export. It switches to gzip when the text passes gzipOver, and measures
// but does not keep whatever is too large to send.
type output struct {
	plain, packed cappedBuffer
	zipper        *gzip.Writer // nil while the text is short
}

func (o *output) Write(text []byte) (int, error) {
	if o.zipper == nil && o.plain.length+len(text) > gzipOver {
		o.zipper = gzip.NewWriter(&o.packed)
		_, _ = o.plain.kept.WriteTo(o.zipper) // Close reports the same error
		o.plain.kept = bytes.Buffer{}
	}
	if o.zipper == nil {
		return o.plain.Write(text)
	}
	o.plain.length += len(text)
	return o.zipper.Write(text)
}

func (o *output) Close() error {
	if o.zipper == nil {
		return nil
	}
	return o.zipper.Close()
}

func (o *output) file() (name string, data []byte) {
	if o.zipper == nil {
		return formatName + ".json", o.plain.kept.Bytes()
	}
	return formatName + ".json.gz", o.packed.kept.Bytes()
}

// A cappedBuffer keeps at most maxPacked bytes, but counts all that is written to it.
type cappedBuffer struct {
	kept   bytes.Buffer
	length int
}

func (b *cappedBuffer) Write(data []byte) (int, error) {
	b.length += len(data)
	if b.length > maxPacked {
		return len(data), nil
	}
	return b.kept.Write(data)
}

// excess looks for a limit that the written file is past. It returns the fraction that is too much, or 0 if the file
// fits, and the lists that could make room, in the order in which to shorten them.
func (w *writer) excess() (fraction float64, candidates []*list) {
	over := func(amount, limit int) float64 { return float64(max(amount-limit, 0)) / float64(max(amount, 1)) }
	lists := slices.Clone(allLists)
	slices.Reverse(lists)
	for _, l := range lists {
		if l.isLog && w.written[l] > maxLogItems {
			unrelated := func(other *list) bool { return other != l && other != l.parent }
			return over(w.written[l], maxLogItems), slices.DeleteFunc(lists, unrelated)
		}
	}
	if fraction = over(w.written.outsideLogs(), maxOtherItems); fraction > 0 {
		return fraction, slices.DeleteFunc(lists, func(l *list) bool { return l.isLog })
	}
	if fraction = max(over(w.output.plain.length, maxUnpacked), over(w.output.packed.length, maxPacked)); fraction > 0 {
		return min(fraction+0.1, 1), lists // Items differ in size, so drop a little more.
	}
	return 0, nil
}

// dropMore marks a fraction of the first candidate's remaining droppable items to be left out of the next attempt.
// It returns false if no candidate has any left.
func (w *writer) dropMore(fraction float64, candidates []*list) bool {
	for _, l := range candidates {
		if left := w.droppable[l] - w.toDrop[l]; left > 0 {
			// Each attempt drops at least a tenth more than the last, so that few attempts are needed.
			w.toDrop[l] += max(int(math.Round(fraction*float64(left))), w.toDrop[l]/10, 1)
			return true
		}
	}
	return false
}
