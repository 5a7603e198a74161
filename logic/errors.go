package logic

import (
	"errors"
	"fmt"
)

// Errorf is fmt.Errorf for an error that the game may show. The error's own message
// is the English one. The id names its translations in package text.
func Errorf(id, format string, args ...any) error { //nolint:forbidigo // fmt's own type
	return &translatableError{fmt.Errorf(format, args...), id, format, args}
}

// translatableError remembers how its message was made, so that it can be made again
// in another language.
type translatableError struct {
	error
	id     string
	format string
	args   []any //nolint:forbidigo // fmt's own type
}

func (e *translatableError) Unwrap() error { return errors.Unwrap(e.error) }

// Parts returns what Errorf was given.
func (e *translatableError) Parts() (id, format string, args []any) { //nolint:forbidigo // fmt's own type
	return e.id, e.format, e.args
}
