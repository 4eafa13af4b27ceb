package archive

import (
	"bytes"
	"compress/gzip"
	"math"
	"slices"
)

// An output collects the text of an export, and switches to gzip when the text passes gzipThresholdBytes. Past the
// size that Discord accepts, it only counts the bytes.
type output struct {
	plain, packed cappedBuffer
	zipper        *gzip.Writer // zipper is nil until the text passes gzipThresholdBytes.
}

func (o *output) Write(text []byte) (int, error) {
	if o.zipper == nil && o.plain.length+len(text) > gzipThresholdBytes {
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

// A cappedBuffer keeps at most maxPackedBytes bytes, but counts all that is written to it.
type cappedBuffer struct {
	kept   bytes.Buffer
	length int
}

func (b *cappedBuffer) Write(data []byte) (int, error) {
	b.length += len(data)
	if b.length > maxPackedBytes {
		return len(data), nil
	}
	return b.kept.Write(data)
}

// excess checks the written file against the limits. It returns the fraction by which the file must shrink, or 0 if it
// fits. The candidates are the lists that could make room, in the order in which to shorten them.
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
	fraction = max(over(w.output.plain.length, maxUnpackedBytes), over(w.output.packed.length, maxPackedBytes))
	if fraction > 0 {
		return min(fraction+0.1, 1), lists // Items differ in size, so drop a little more.
	}
	return 0, nil
}

// dropMore chooses more items to leave out of the next attempt. It takes the given fraction of the droppable items
// that remain in the first candidate that has any. It returns false if no candidate has any.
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
