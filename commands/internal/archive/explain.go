package archive

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"spoor/rules/names"
)

// explain rewords an error from the JSON library for the DM who sent the file. The library's own messages
// name Go types, and can quote a secret value.
func (s *source) explain(err error) error {
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	semantic, isSemantic := errors.AsType[*json.SemanticError](err)
	ours, isOurs := errors.AsType[*FieldError](err)
	switch {
	case s.err != nil:
		return s.err
	case s.bytesRead == 0:
		return errors.New("it is empty")
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return errors.New("it comes to an unexpected end, so it may have been cut short")
	case isSyntax && errors.Is(err, jsontext.ErrDuplicateName):
		return inField(fieldPath(syntax.JSONPointer), errors.New("it is there twice"))
	case isSyntax:
		return fmt.Errorf("it is not JSON in UTF-8 at line %d: %w", s.lineAt(syntax.ByteOffset), syntax.Err)
	case !isSemantic:
		return err
	case isOurs: // One of our UnmarshalText methods returned the error.
		return inField(fieldPath(semantic.JSONPointer), ours)
	case errors.Is(err, json.ErrUnknownName):
		name := names.Clip(semantic.JSONPointer.LastToken(), names.MaxLength)
		return inField(fieldPath(semantic.JSONPointer.Parent()), fmt.Errorf("it has an unknown field %q", name))
	}
	line := s.lineAt(s.decoder.InputOffset())
	return inField(fieldPath(semantic.JSONPointer), fmt.Errorf("it holds the wrong kind of value, on line %d", line))
}

// fieldPath turns /mounts/2/name into mounts[2].name. Keys come from the file, so it limits their length.
func fieldPath(pointer jsontext.Pointer) string {
	const maxLength = 120
	var path strings.Builder
	for token := range pointer.Tokens() {
		if _, err := strconv.Atoi(token); err == nil {
			path.WriteString("[" + token + "]")
		} else {
			path.WriteString("." + token)
		}
	}
	return names.Clip(strings.TrimPrefix(path.String(), "."), maxLength)
}
