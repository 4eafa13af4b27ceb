package archive

import (
	"errors"
	"fmt"
	"strings"
)

// checkFields returns the first fault, as a *FieldError.
func checkFields(fields ...field) error {
	for _, f := range fields {
		err := checkFields(f.parts...)
		if err == nil && f.check != nil {
			err = f.check()
		}
		if err != nil {
			return inField(f.key, err)
		}
	}
	return nil
}

// A FieldError names a field, but never repeats its value, which may be a secret.
type FieldError struct {
	path string // such as .mounts[2].name
	err  error
}

// inField puts a key, or an index in brackets, in front of an error's path.
func inField(key string, err error) error {
	if !strings.HasPrefix(key, "[") {
		key = "." + key
	}
	if inner, ok := errors.AsType[*FieldError](err); ok {
		return &FieldError{key + inner.path, inner.err}
	}
	return &FieldError{key, err}
}

func (e *FieldError) Error() string {
	if e.path == "" {
		return e.err.Error()
	}
	return fmt.Sprintf("the field %s is wrong: %s", e.path[1:], e.err)
}

// within adds a key to the path of a FieldError, and passes on any other error as it is.
func within(key string, err error) error {
	if _, ok := errors.AsType[*FieldError](err); ok {
		return inField(key, err)
	}
	return err
}
