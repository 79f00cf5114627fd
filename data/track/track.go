// Package track reads where users were and when: tables, workbooks, T-Drive's files, GeoLife's folders and GPX.
package track

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/paulmach/orb"

	"logatlas/data/source"
	"logatlas/data/table"
	"logatlas/parallel"
)

// The causes for which Read finds nothing. They come wrapped in a [source.Problem].
var (
	ErrNoTracks = errors.New("no track was found: give GPX, GeoLife or T-Drive files, or a table of user, time and place or lon, lat")
	ErrUntimed  = errors.New("no point has a time, so nothing can be said of where anyone was when")
	ErrBlank    = errors.New("every row lacks its user or its position")
)

// ErrNotLocated is the problem of a file of place ids among files with coordinates.
var ErrNotLocated = errors.New("it has places but no coordinates, unlike the other files")

// A Fix is one sighting of a user.
type Fix struct {
	Time  int64 // Unix seconds; a time without a zone is taken as UTC, so that it stands as written
	At    orb.Point
	Place int32 // index in Places, when not Located
}

// A Set is the tracks of some users.
type Set struct {
	Users    []string // sorted, numbers by value
	Fixes    [][]Fix  // by user, in order of time
	Places   []string // sorted likewise
	Located  bool     // fixes have coordinates, and no places
	Zoned    bool     // times are true instants: GPX, GeoLife, Unix times, or written with a zone
	Offset   int      // the commonest written offset, in seconds
	Untimed  int      // points left out for want of a time
	Blank    int      // rows left out for want of a user or a position
	Swapped  bool     // longitude and latitude were exchanged in some file, as its latitudes were impossible
	Problems []source.Problem
}

// Read reads a file, folder or archive. Fixes that are out of range or at 0, 0 are kept, for cleaning to count.
// A file that cannot be read is among the problems, unless nothing else can be read either.
func Read(ctx context.Context, path, encoding string) (*Set, error) {
	entries, problems, err := source.Find([]string{path})
	if err != nil {
		return nil, err
	}
	var parts []*part
	err = parallel.Run(ctx, func(ctx context.Context, parsers *parallel.Team) error {
		for _, entry := range entries {
			if table.IsWorkbook(entry.Name) {
				p := &part{file: entry.Name}
				parts = append(parts, p)
				parsers.Queue(func() { p.err = p.parseWorkbook() })
				continue
			}
			damaged, err := entry.Walk(ctx, source.Options{Encoding: encoding}, func(file source.File, r io.Reader) error {
				if passedOver(file.Name) {
					return nil
				}
				p, text := &part{file: file.Name}, usableText(r)
				parts = append(parts, p)
				parsers.Queue(func() { p.err = p.parse(text, encoding) })
				return nil
			})
			problems = append(problems, damaged...)
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return merge(path, parts, problems)
}

// usableText gives the whole lines of a file that is cut short, which the walk reports.
func usableText(r io.Reader) string {
	text, err := table.ReadAll(r)
	if err != nil {
		return text[:strings.LastIndexAny(text, "\r\n")+1]
	}
	return text
}
