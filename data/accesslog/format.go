package accesslog

import (
	"errors"
	"slices"
)

// What a pasted format may lack.
var (
	ErrNoTime    = errors.New("the format has no time, such as %t or $time_local")
	ErrNoClient  = errors.New("the format has no client, such as %h or $remote_addr")
	ErrNoRequest = errors.New("the format has no request, such as %r or $request")
)

// CheckFormat says what a format lacks, or what in it cannot be read. The empty format is fine.
func CheckFormat(format string) error {
	_, err := newLayouts(format)
	return err
}

func newLayouts(format string) (*layouts, error) {
	known := *usualLayouts()
	if format == "" {
		return &known, nil
	}
	l := compile(format)
	for f, err := range map[field]error{fieldTime: ErrNoTime, fieldPeer: ErrNoClient, fieldRequest: ErrNoRequest} {
		if !slices.ContainsFunc(l.steps, func(s step) bool { return s.field == f }) {
			return nil, err
		}
	}
	known.heads = append([]*Layout{l}, known.heads...)
	return &known, nil
}
