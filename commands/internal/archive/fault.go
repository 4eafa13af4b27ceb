package archive

import (
	"errors"
	"fmt"
	"slices"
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
	path []string
	err  error
}

func inField(key string, err error) error {
	if inner, ok := errors.AsType[*FieldError](err); ok {
		return &FieldError{slices.Insert(inner.path, 0, key), inner.err}
	}
	return &FieldError{[]string{key}, err}
}

func (e *FieldError) Error() string {
	if len(e.path) == 0 {
		return e.err.Error()
	}
	path := e.path[0]
	for _, key := range e.path[1:] {
		if key[0] != '[' {
			path += "."
		}
		path += key
	}
	return fmt.Sprintf("the field %s is wrong: %s", path, e.err)
}

// within adds a key to the path of a FieldError, and passes on any other error as it is.
func within(key string, err error) error {
	if _, ok := errors.AsType[*FieldError](err); ok {
		return inField(key, err)
	}
	return err
}
