package accesslog

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"logatlas/data/fault"
)

// A Reason says why a line was rejected.
type Reason uint8

// The reasons, after Accepted, which is none.
const (
	Accepted      Reason = iota
	BadLayout            // not laid out as a log line
	BadTime              // no such date or time
	BadStatus            // the status is not three digits
	BadSize              // the size is neither a number nor a dash
	Incomplete           // the line stops in the middle of a field
	TooLong              // longer than MaxLineLength
	UnsettledDate        // the file does not tell whether the day or the month is first
	Fragment             // a piece of a line that a container runtime has split
	reasonCount
)

// String gives a stable key.
func (r Reason) String() string {
	return [reasonCount]string{"accepted", "layout", "time", "status", "size", "incomplete", "length", "date-order", "fragment"}[r]
}

// A Rejection is a line that could not be read.
type Rejection struct {
	Line   Line
	Reason Reason
}

// A ProblemKind says what became of a file with a problem.
type ProblemKind uint8

// The kinds of problem.
const (
	NotALog    ProblemKind = iota // no readable request: skipped
	Unreadable                    // could not be opened or unpacked: skipped
	CutShort                      // ends early, or is damaged: read as far as possible
)

// String gives a stable key.
func (k ProblemKind) String() string {
	return [...]string{"not-a-log", "unreadable", "cut-short"}[k]
}

// A Problem is a file that was skipped, or not read to its end. Err is never nil.
type Problem struct {
	File string
	Kind ProblemKind
	Err  error
}

func (p Problem) Error() string {
	if p.Kind == CutShort {
		return fmt.Sprintf("%s: cut short or damaged (%v); read as far as possible", p.File, p.Err)
	}
	return fmt.Sprintf("%s: %v", p.File, p.Err)
}

func (p Problem) Unwrap() error { return p.Err }

var (
	// ErrNotALog is the Err of a NotALog problem.
	ErrNotALog = errors.New("not an access log")
	// ErrTimes is in its place when the lines are laid out as a log's, but their times cannot be read.
	ErrTimes = errors.New("its times cannot be read")
	// ErrChanged means that a file no longer holds the lines that were read from it.
	ErrChanged = errors.New("the file has changed since it was read")
	// ErrTooManyLines means that the logs hold more lines than a Line can number.
	ErrTooManyLines = fault.New("the logs have more than %d lines", uint32(math.MaxUint32))
)

// A NoLogsError means that no file held a readable request.
type NoLogsError struct {
	Paths    []string  // where the search began
	Problems []Problem // what was found instead
}

func (e *NoLogsError) Error() string {
	const shown = 10
	var text strings.Builder
	text.WriteString("no access log in " + strings.Join(e.Paths, ", "))
	for _, p := range e.Problems[:min(shown, len(e.Problems))] {
		text.WriteString("; " + p.Error())
	}
	if more := len(e.Problems) - shown; more > 0 {
		fmt.Fprintf(&text, "; and %d more", more)
	}
	return text.String()
}
