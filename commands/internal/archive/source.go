package archive

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxItemBytes bounds the memory that reading takes. It limits both the text that is decoded into one struct, not
// counting its streams, and what the decoder buffers, which is one value and the space before it.
const maxItemBytes = 1 << 20

// maxDepth limits nesting, because the decoder remembers a key for each open object. A valid file has 7 levels.
const maxDepth = 16

var (
	errGzip        = errors.New("its gzip packing is damaged or cut short")
	errNotText     = errors.New("it is not text that I can read: save it as UTF-8")
	errTooDeep     = fmt.Errorf("it has lists or objects more than %d levels deep", maxDepth)
	errFileTooLong = fmt.Errorf("it unpacks to more than %d MiB", maxUnpackedBytes>>20)
	errItemTooLong = fmt.Errorf("it has more than %d MiB in one item, or of blank space in a row", maxItemBytes>>20)
)

// A source is the text of an uploaded file, with a JSON decoder over it. It fails when the text passes a size limit.
type source struct {
	decoder   *jsontext.Decoder
	file      []byte
	text      io.Reader
	bytesRead int64
	// itemLimit is the offset by which the current item must end.
	itemLimit int64
	// err says why the text could not be read.
	err error
}

func openSource(file []byte, options ...json.Options) *source {
	s := &source{file: file, itemLimit: maxUnpackedBytes}
	s.text, s.err = openText(file)
	s.decoder = jsontext.NewDecoder(s, options...)
	return s
}

// openText returns a file's text as UTF-8. The file may be gzipped, and may be UTF-16 with a byte-order mark.
func openText(file []byte) (text io.Reader, err error) {
	text = bytes.NewReader(file)
	if bytes.HasPrefix(file, []byte("\x1f\x8b")) {
		if text, err = gzip.NewReader(text); err != nil {
			return nil, errGzip
		}
	}
	return transform.NewReader(text, unicode.BOMOverride(encoding.UTF8Validator)), nil
}

// resetItemLimit starts a new item, which may be up to maxItemBytes long from the decoder's position.
func (s *source) resetItemLimit() { s.itemLimit = s.decoder.InputOffset() + maxItemBytes }

// Read implements io.Reader for the decoder.
func (s *source) Read(p []byte) (int, error) {
	if s.err != nil {
		return 0, s.err
	}
	n, err := s.text.Read(p)
	s.bytesRead += int64(n)
	switch {
	case s.bytesRead > maxUnpackedBytes:
		s.err = errFileTooLong
	case s.bytesRead > s.itemLimit, len(s.decoder.UnreadBuffer()) > maxItemBytes:
		s.err = errItemTooLong
	case s.decoder.StackDepth() > maxDepth:
		s.err = errTooDeep
	case errors.Is(err, encoding.ErrInvalidUTF8):
		s.err = errNotText
	case err != nil && !errors.Is(err, io.EOF):
		s.err = errGzip
	default:
		return n, err
	}
	return 0, s.err
}

// lineAt returns the line number of an offset. It reads the text again, so that a valid file needs no counting.
func (s *source) lineAt(offset int64) int {
	text, err := openText(s.file)
	line, chunk := 1, make([]byte, 32<<10)
	for text = io.LimitReader(text, offset); err == nil; {
		var n int
		n, err = text.Read(chunk)
		line += bytes.Count(chunk[:n], []byte("\n"))
	}
	return line
}
