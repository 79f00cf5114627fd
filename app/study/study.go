// Package study holds a set of logs once they are read: their pageviews, sessions and located users.
// A Filter narrows a Study to a Selection, which is what every analysis works on.
package study

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"time"

	"logatlas/app/text"
	"logatlas/data/basket"
	"logatlas/data/clickhouse"
	"logatlas/data/registry"
	"logatlas/data/sample"
	"logatlas/geo/atlas"
	"logatlas/geo/covariate"
	"logatlas/geo/locate"
	"logatlas/mining/clean"
	"logatlas/mining/visit"
	"logatlas/parallel"
)

// A Study never changes once it is open, so any number of goroutines may read it.
type Study struct {
	Paths     []string
	Server    *clickhouse.Address // nil for files
	OneIn     int                 // of the visitors were read; 0 unless the server took a sample
	Settings  Settings
	Synthetic bool // the sample, which is labelled wherever it shows
	Log       *clean.Log
	Fates     [clean.FateCount]int // the lines, by what became of them
	Warnings  []string

	Registry   *registry.Table  // nil without one
	Joins      []string         // how many rows of the registry and of the records matched
	Covariates *covariate.Table // nil without one
	Boundaries *Areas           // likewise

	UserMethod    visit.UserMethod
	SessionMethod visit.SessionMethod

	visits       *visit.Visits
	users        []User
	catalog      map[string]basket.Entry
	finder       *atlas.Finder     // among Boundaries
	registered   []int32           // by user: the row in Registry, or -1
	records      [][]basket.Record // by user; nil without records
	recordNames  []string
	recordTiming basket.Timing
	events       map[int][]int32           // by user: the items acted on
	ratings      map[int]map[int32]float64 // by user and item; nil without a table
	memo         *memo
	named        *Selection // what an anonymous study was made from
}

// Open reads the logs under the paths. Progress, if not nil, is told the bytes or rows read, from any goroutine.
func Open(ctx context.Context, paths []string, settings Settings, progress func(done, total int64)) (*Study, error) {
	s, err := WithoutLogs(settings, paths...)
	if err != nil {
		return nil, err
	}
	log, err := s.read(ctx, progress)
	if err != nil {
		return nil, err
	}
	s.Synthetic, s.Log = slices.ContainsFunc(paths, sample.Is), log
	s.UserMethod, s.SessionMethod = settings.methods(log.HasReferrers)
	var locations []locate.Location
	var unlocated error
	parallel.Do(
		func() { locations, unlocated = locateClients(log.Clients, settings.GeoIP) },
		func() { s.visits, err = visit.Build(ctx, log, s.UserMethod, s.SessionMethod) })
	if err != nil || unlocated != nil {
		return nil, cmp.Or(err, unlocated)
	}
	parallel.Do(func() { s.Fates = CountFates(log.Fates) }, func() { s.users = placeUsers(log.Clients, locations, s.visits) })
	for fate, n := range log.Counted {
		s.Fates[fate] += n
	}
	s.Warnings = s.warnings()
	if err := cmp.Or(s.joinTables(), s.joinFeedback()); err != nil {
		return nil, err
	}
	return s, ctx.Err()
}

// WithoutLogs is the study behind an analysis that brings its own file.
func WithoutLogs(settings Settings, paths ...string) (*Study, error) {
	s := &Study{Paths: paths, Settings: settings, Log: new(clean.Log), visits: new(visit.Visits), memo: new(memo)}
	return s, cmp.Or(s.readCatalog(), s.readGeography())
}

// Name is what the study is called in the window and on figures.
func (s *Study) Name() string {
	if s.Synthetic {
		return text.T("study.sample")
	}
	if s.Server != nil {
		return s.Server.Name()
	}
	path, _ := filepath.Abs(s.Paths[0]) // so that "." has a name
	if len(s.Paths) > 1 {
		return text.T("study.several", filepath.Base(path), len(s.Paths)-1)
	}
	return filepath.Base(path)
}

// LogZone is the offset that most lines carry.
func (s *Study) LogZone() *time.Location {
	return FixedZone(s.Log.Offset)
}

// Pageviews is their number before any filter.
func (s *Study) Pageviews() int {
	return len(s.visits.Views)
}

// CountFates counts some lines by what became of them.
func CountFates(fates []clean.Fate) (counts [clean.FateCount]int) {
	var lanes [4][256]int // so that a run of one fate does not wait on one counter
	for i, fate := range fates {
		lanes[i%4][fate]++
	}
	for fate := range counts {
		counts[fate] = lanes[0][fate] + lanes[1][fate] + lanes[2][fate] + lanes[3][fate]
	}
	return counts
}
