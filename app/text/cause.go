package text

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"syscall"

	"logatlas/data/fault"
)

// Cause says an error in the language in use. What the catalogue lacks, such as a file's name, is kept.
func Cause(err error) string {
	return catalogues[Current()]().cause(err)
}

func (c catalogue) cause(err error) string {
	said := err.Error()
	if c.causes == nil {
		return said
	}
	var inner []error
	switch e := err.(type) { //nolint:errorlint // each layer is worded in turn
	case *fault.Error:
		return fmt.Errorf(cmp.Or(c.causes[e.Format], e.Format), c.worded(e.Args)...).Error()
	case *fs.PathError:
		return e.Path + ": " + c.cause(e.Err)
	case syscall.Errno: // systems differ in their words for these
		for _, kind := range []error{fs.ErrNotExist, fs.ErrPermission} {
			if e.Is(kind) {
				return c.cause(kind)
			}
		}
	case interface{ Unwrap() error }:
		inner = []error{e.Unwrap()}
	case interface{ Unwrap() []error }:
		inner = e.Unwrap()
	}
	end := len(said) // from the end, since a file's name, which comes first, may hold the same words
	for _, part := range slices.Backward(inner) {
		if part == nil {
			continue
		}
		if at := strings.LastIndex(said[:end], part.Error()); at >= 0 {
			said, end = said[:at]+c.cause(part)+said[at+len(part.Error()):], at
		}
	}
	return cmp.Or(c.causes[said], said)
}

// worded gives arguments with the errors among them translated.
func (c catalogue) worded(args []any) []any {
	for i, arg := range args {
		if err, ok := arg.(error); ok {
			args = slices.Clone(args)
			args[i] = errors.New(c.cause(err))
		}
	}
	return args
}
