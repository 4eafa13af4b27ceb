package archive

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"spoor/rules/mount"
	"spoor/rules/names"
)

const (
	gzipOver  = 8 << 20
	maxPacked = 10 << 20 // the most that Discord lets a bot send
	// MaxUpload has room for the largest plain export, saved again as UTF-16 with CRLF.
	MaxUpload   = 20 << 20
	maxUnpacked = 128 << 20
)

// A File is a packed campaign.
type File struct {
	Name string
	Data []byte
}

// Pack writes the campaign as a file that Unpack takes. If it would be too large for
// that, the oldest history or ended chases are left out, and the campaign says so.
func (c *Campaign) Pack() (File, error) {
	for {
		if !c.lighten() {
			return File{}, errTooMuch
		}
		var text bytes.Buffer
		encoder := json.NewEncoder(&text)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(c); err != nil {
			return File{}, err
		}
		if text.Len() <= gzipOver && !tooDense(text.Bytes()) {
			return File{formatName + ".json", text.Bytes()}, nil
		}
		var packed bytes.Buffer
		zipper := gzip.NewWriter(&packed)
		_, _ = zipper.Write(text.Bytes()) // Close reports the same error
		if err := zipper.Close(); err != nil {
			return File{}, err
		}
		if text.Len() <= maxUnpacked && packed.Len() <= maxPacked && !tooDense(text.Bytes()) {
			return File{formatName + ".json.gz", packed.Bytes()}, nil
		}
		if !c.dropOldHistory() && !c.dropOldChases() {
			return File{}, errTooMuch
		}
	}
}

// Unpack reads and checks a file. Its errors are for the DM who sent it.
func Unpack(file io.Reader) (*Campaign, error) {
	text, err := readText(file)
	if err != nil {
		return nil, err
	}
	var header struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
		// These take no memory, however many there are.
		DMs, Characters, Mounts, Trails, Chases, History []struct{}
	}
	// The version comes first, since a newer file may have fields that would only confuse.
	switch err := json.Unmarshal(text, &header); {
	case err != nil && header.Version <= version:
		return nil, describe(err, text)
	case header.Format != formatName:
		return nil, fmt.Errorf("it is no Spoor export: the field format should be %q", formatName)
	case header.Version > version:
		return nil, fmt.Errorf("a newer Spoor wrote it (version %d; this one reads up to %d), so ask the host to upgrade", header.Version, version)
	case header.Version < 1:
		return nil, errors.New("the field version is missing or wrong")
	case len(header.DMs)+len(header.Characters)+len(header.Mounts)+len(header.Trails)+len(header.Chases) > maxThings,
		len(header.History) > maxHistory, tooDense(text):
		return nil, errTooMuch
	}

	house := mount.DefaultHouse()
	c := &Campaign{Rules: houseRules{Exotic: house.Exotic, Unbroken: house.Unbroken}}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(c); err != nil {
		return nil, describe(err, text)
	}
	if c.tooManyThings() || c.tooMuchHistory() {
		return nil, errTooMuch
	}
	return c, c.check()
}

func readText(file io.Reader) ([]byte, error) {
	buffered := bufio.NewReader(file)
	file = buffered
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		var err error
		if file, err = gzip.NewReader(buffered); err != nil {
			return nil, errGzip
		}
	}
	limited := &io.LimitedReader{R: file, N: maxUnpacked + 1}
	text, err := io.ReadAll(transform.NewReader(limited, unicode.BOMOverride(encoding.UTF8Validator)))
	switch {
	case limited.N == 0:
		return nil, fmt.Errorf("it unpacks to more than %d MiB", maxUnpacked>>20)
	case errors.Is(err, encoding.ErrInvalidUTF8):
		return nil, errors.New("it is not text that I can read: save it as UTF-8")
	case err != nil:
		return nil, errGzip
	}
	return text, nil
}

var errGzip = errors.New("its gzip packing is damaged or cut short")

func describe(err error, text []byte) error {
	line := func(offset int64) int { return 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("it is not JSON in UTF-8 at line %d: %w", line(syntax.Offset), err)
	}
	if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && kind.Field != "" {
		return fmt.Errorf("the field %s on line %d is wrong: it holds the wrong kind of value", kind.Field, line(kind.Offset))
	} else if ok {
		return errors.New("it is no Spoor export")
	}
	if _, ok := errors.AsType[*time.ParseError](err); ok {
		return errors.New("the field history.at is wrong: give a time such as 2026-01-31T20:00:00Z")
	}
	return errors.New(names.Clip(strings.Replace(err.Error(), "json: ", "it has an ", 1), 200))
}
