// Package fault makes errors that keep their English format and its arguments, so that app can say them in another language.
// An error without arguments needs none of this: its message is all there is to translate.
package fault

import "fmt"

// Error is the error that fmt.Errorf makes of Format and Args.
type Error struct {
	Format string
	Args   []any
	error
}

// New is fmt.Errorf for a format with words in it.
func New(format string, args ...any) error {
	return &Error{format, args, fmt.Errorf(format, args...)}
}

func (e *Error) Unwrap() error { return e.error }
