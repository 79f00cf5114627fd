package study

import (
	"context"
	"strconv"

	"logatlas/data/track"
	"logatlas/mining/routine"
	"logatlas/mining/trace"
)

// Journeys are users' timed visits to places: the pages of the logs, the cells of a grid, or places known only by name.
type Journeys struct {
	Users  []string
	Visits [][]routine.Visit // by user
	Places int

	Names []string    // by place, unless they are cells
	Grid  *trace.Grid // nil unless they are cells

	Tracks  *track.Set // as cleaned; nil for logs
	Cleaned trace.Report
}

// Journeys follows every user of the study from page to page. Those that the selection leaves out have no visits.
func (s *Selection) Journeys() *Journeys {
	j := &Journeys{Users: make([]string, len(s.users)), Visits: make([][]routine.Visit, len(s.users)), Places: len(s.Log.Pages)}
	for u := range j.Users {
		j.Users[u] = strconv.Itoa(u + 1)
	}
	for _, page := range s.Log.Pages {
		j.Names = append(j.Names, s.PageName(page))
	}
	visits := make([]routine.Visit, 0, len(s.Views))
	for u, user := range s.Users {
		start := len(visits)
		for _, view := range s.ViewsOf(u) {
			visits = append(visits, routine.Visit{Time: int64(view.Time), Place: int32(view.Page)})
		}
		j.Visits[user.Number-1] = visits[start:len(visits):len(visits)]
	}
	return j
}

// TrackFile says how to read tracks.
type TrackFile struct {
	Path       string
	CellMetres float64
	GCJ02      bool
}

// ReadTracks reads and cleans a file, folder or archive of tracks.
func (s *Study) ReadTracks(ctx context.Context, file TrackFile) (*Journeys, error) {
	set, err := track.Read(ctx, file.Path, s.Settings.Cleaning.Encoding)
	if err != nil {
		return nil, err
	}
	j := &Journeys{Users: set.Users, Tracks: set, Names: set.Places, Places: len(set.Places)}
	if set.Located {
		set.Fixes, j.Cleaned = trace.Clean(set.Fixes, file.GCJ02)
		j.Grid, j.Visits = trace.Snap(set.Fixes, file.CellMetres)
		j.Places = j.Grid.Len()
		return j, nil
	}
	for _, fixes := range set.Fixes {
		visits := make([]routine.Visit, len(fixes))
		for i, fix := range fixes {
			visits[i] = routine.Visit{Time: fix.Time, Place: fix.Place}
		}
		j.Visits = append(j.Visits, visits)
	}
	return j, nil
}
