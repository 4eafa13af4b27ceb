package archive

import (
	"bytes"
	"compress/gzip"
	"math"
	"slices"
)

// A packer takes a file's text. It keeps that only while it is small enough to send
// plain, and the gzipped form only while it is small enough to send at all.
type packer struct {
	plain, packed cappedBuffer
	zipper        *gzip.Writer // nil while the text is short
}

func (p *packer) Write(text []byte) (int, error) {
	if p.zipper == nil && p.plain.length+len(text) > gzipOver {
		p.zipper = gzip.NewWriter(&p.packed)
		_, _ = p.plain.kept.WriteTo(p.zipper) // Close reports the same error
		p.plain.kept = bytes.Buffer{}
	}
	if p.zipper == nil {
		return p.plain.Write(text)
	}
	p.plain.length += len(text)
	return p.zipper.Write(text)
}

func (p *packer) Close() error {
	if p.zipper == nil {
		return nil
	}
	return p.zipper.Close()
}

func (p *packer) file() (name string, data []byte) {
	if p.zipper == nil {
		return formatName + ".json", p.plain.kept.Bytes()
	}
	return formatName + ".json.gz", p.packed.kept.Bytes()
}

// A cappedBuffer only counts what comes after maxPacked bytes.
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

// excess finds a limit that the try has broken. It returns the share that was too much, or 0 if the
// file fits, and the nouns that could make room, the most expendable first.
func (w *writer) excess() (share float64, candidates []*noun) {
	over := func(amount, limit int) float64 { return float64(max(amount-limit, 0)) / float64(max(amount, 1)) }
	nouns, things := nounsIn(campaignLists), 0
	slices.Reverse(nouns)
	for _, n := range nouns {
		if !n.isLog {
			things += w.written[n]
		} else if w.written[n] > maxLog {
			return over(w.written[n], maxLog), slices.DeleteFunc(nouns, func(above *noun) bool { return !above.holds(n) })
		}
	}
	if things > maxThings {
		return over(things, maxThings), slices.DeleteFunc(nouns, func(n *noun) bool { return n.isLog })
	}
	if share := max(over(w.packer.plain.length, maxUnpacked), over(w.packer.packed.length, maxPacked)); share > 0 {
		return min(share+0.1, 1), nouns // items differ in size, so aim low
	}
	return 0, nil
}

// leaveOutMore gives up a share of the first noun that has anything expendable left, and reports whether one had.
func (w *writer) leaveOutMore(share float64, candidates []*noun) bool {
	for _, n := range candidates {
		if left := w.expendable[n] - w.leaveOut[n]; left > 0 {
			// Each try gives up at least a tenth as much again, so that few are needed.
			w.leaveOut[n] += max(int(math.Round(share*float64(left))), w.leaveOut[n]/10, 1)
			return true
		}
	}
	return false
}
