package study

import (
	"fmt"

	"logatlas/app/text"
)

// Worded puts an error from below app into the language in use, and keeps what it wraps.
// An error that is an argument of text.T or text.Error does not need it.
func Worded(err error) error {
	if err == nil || text.Cause(err) == err.Error() {
		return err
	}
	return fmt.Errorf("%s%.0w", text.Cause(err), err)
}
