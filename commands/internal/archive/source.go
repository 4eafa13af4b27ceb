package archive

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxPending bounds what the decoder holds at once, which is one value and the space before it.
const maxPending = 1 << 20

var (
	errGzip     = errors.New("its gzip packing is damaged or cut short")
	errNotText  = errors.New("it is not text that I can read: save it as UTF-8")
	errTooLong  = fmt.Errorf("it unpacks to more than %d MiB", maxUnpacked>>20)
	errOneValue = fmt.Errorf("it has more than %d MiB in one value, or of blank space in a row", maxPending>>20)
)

// A source streams the JSON of a file, gzipped or not, in a fixed amount of memory.
type source struct {
	*jsontext.Decoder
	file   []byte
	text   io.Reader
	length int64 // of the text so far
	err    error // why the text could not be read
}

func openSource(file []byte) *source {
	s := &source{file: file, text: textOf(file)}
	// The decoder would remember every key of an object to find a repeat. The reader finds those itself.
	s.Decoder = jsontext.NewDecoder(readerFunc(s.read), jsontext.AllowDuplicateNames(true))
	return s
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func textOf(file []byte) io.Reader {
	var packed io.Reader = bytes.NewReader(file)
	if bytes.HasPrefix(file, []byte("\x1f\x8b")) {
		unzipped, err := gzip.NewReader(packed)
		if err != nil {
			return readerFunc(func([]byte) (int, error) { return 0, err })
		}
		packed = unzipped
	}
	return transform.NewReader(packed, unicode.BOMOverride(encoding.UTF8Validator))
}

func (s *source) read(p []byte) (int, error) {
	n, err := s.text.Read(p)
	s.length += int64(n)
	switch {
	case s.length > maxUnpacked:
		s.err = errTooLong
	case len(s.UnreadBuffer()) > maxPending:
		s.err = errOneValue
	case errors.Is(err, encoding.ErrInvalidUTF8):
		s.err = errNotText
	case err != nil && !errors.Is(err, io.EOF):
		s.err = errGzip
	}
	if s.err != nil {
		return 0, s.err
	}
	return n, err
}

// explain puts a decoder's error in words for the DM who sent the file.
func (s *source) explain(err error) error {
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case s.err != nil:
		return s.err
	case s.length == 0:
		return errors.New("it is empty")
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return errors.New("it comes to an unexpected end, so it may have been cut short")
	case isSyntax:
		return fmt.Errorf("it is not JSON in UTF-8 at line %d: %w", s.lineAt(syntax.ByteOffset), syntax.Err)
	}
	return err
}

// lineAt reads the file again, which spares a sound file the counting.
func (s *source) lineAt(offset int64) int {
	line, text := 1, io.LimitReader(textOf(s.file), offset)
	for chunk := make([]byte, 32<<10); ; {
		n, err := text.Read(chunk)
		line += bytes.Count(chunk[:n], []byte("\n"))
		if err != nil {
			return line
		}
	}
}

// members calls read for each key of the object that comes next. It must take the key's value.
func (s *source) members(read func(key string) error) error {
	return s.enclosed('{', '}', func() error {
		key, err := s.ReadToken()
		if err != nil {
			return err
		}
		return read(key.String())
	})
}

// elements calls read for each value of the array that comes next.
func (s *source) elements(read func() error) error { return s.enclosed('[', ']', read) }

// enclosed takes null for an empty object or array.
func (s *source) enclosed(opening, closing jsontext.Kind, read func() error) error {
	first, err := s.ReadToken()
	switch {
	case err != nil || first.Kind() == 'n':
		return err
	case first.Kind() != opening:
		return s.wrongKind()
	}
	for s.PeekKind() != closing {
		if err := read(); err != nil {
			return err
		}
	}
	_, err = s.ReadToken()
	return err
}

func (s *source) wrongKind() error {
	return &FieldError{err: fmt.Errorf("it holds the wrong kind of value, on line %d", s.lineAt(s.InputOffset()))}
}
