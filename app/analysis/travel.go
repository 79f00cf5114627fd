package analysis

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/mining/routine"
)

// travel is the settings that areas, routines and groups share: which trajectories, and how their places are embedded.
type travel struct {
	embedding
	only      string // for tracks, what the filter is for logs: the key of a user, a group or an area
	alone     bool
	localTime bool
	filtered  bool // as of the last run
	offers    []Offer
	shown     string // only, for people
}

// embedding is all that a model depends on.
type embedding struct {
	study.TrackFile
	dimensions, minClusterSize, seed int
	direct                           bool
}

func newTravel() travel {
	return travel{embedding: embedding{TrackFile: study.TrackFile{CellMetres: 500}, seed: 1}, only: everybody}
}

const everybody = "everyone"

func (a *travel) Input() string { return a.Path }

func (a *travel) Options() []Option {
	tracks := a.Path != ""
	only := pickOf("only", &a.only, a.offers)
	only.Shown = a.shown
	options := []Option{
		only.when(tracks),
		SwitchOf("embed-alone", &a.alone).when(a.filtered || a.only != everybody),
		NumberOf("min-cluster-size", &a.minClusterSize, 1_000_000).advanced(),
		NumberOf("dimensions", &a.dimensions, 1024).advanced(),
		SwitchOf("cluster-vectors", &a.direct).advanced(),
		seedOf(&a.seed).advanced(),
		NumberOf("cell", &a.CellMetres, 100_000).advanced().when(tracks),
		SwitchOf("local-time", &a.localTime).advanced().when(tracks),
		SwitchOf("gcj02", &a.GCJ02).advanced().when(tracks),
		fileOf("tracks", &a.Path).commandOnly(),
	}
	for i := range options {
		options[i].Shared = true
	}
	return options
}

// A terrain is the areas that trajectories fall into, with the visits that the filter leaves.
type terrain struct {
	*study.Journeys // all of them
	*routine.Model
	s        *study.Selection
	settings *travel
	visits   [][]routine.Visit // by user, under the filter
	counts   []int             // of those visits, by row of the model
	zone     *time.Location
	names    []string // by area
}

func (a *travel) open(ctx context.Context, s *study.Selection) (t *terrain, err error) {
	if a.dimensions == 0 && s.Settings.Preset == study.Paper {
		a.dimensions, a.direct = 300, true
	}
	a.dimensions = cmp.Or(a.dimensions, 128)
	t = &terrain{s: s, settings: a}
	if t.Journeys, err = a.journeys(ctx, s); err != nil {
		return nil, err
	}
	t.visits, t.zone = t.Journeys.Visits, t.localZone()
	if t.Model, err = study.Remember(s.Study, "areas", a.embedding, func() (*routine.Model, error) { return t.learn(ctx) }); err != nil {
		return nil, err
	}
	t.names = t.nameAreas()
	if a.filtered, err = t.filter(ctx); err != nil {
		return nil, err
	}
	if a.filtered && a.alone {
		type key struct {
			embedding
			only string
			s    *study.Selection
		}
		if t.Model, err = study.Remember(s.Study, "own areas", key{a.embedding, a.only, s}, func() (*routine.Model, error) { return t.learn(ctx) }); err != nil {
			return nil, err
		}
		t.names = t.nameAreas()
	}
	t.counts = t.countVisits(t.visits...)
	return t, nil
}

// countVisits counts some users' visits by row of the model.
func (t *terrain) countVisits(users ...[]routine.Visit) []int {
	counts := make([]int, len(t.Model.Places))
	for _, visits := range users {
		for _, visit := range visits {
			if row := t.Row(visit.Place); row >= 0 {
				counts[row]++
			}
		}
	}
	return counts
}

func (a *travel) journeys(ctx context.Context, s *study.Selection) (*study.Journeys, error) {
	if a.Path == "" && len(s.Views) == 0 {
		return nil, errors.New(NothingSelected(s))
	}
	return study.Remember(s.Study, "journeys", a.TrackFile, func() (*study.Journeys, error) {
		if a.Path == "" {
			return s.All(s.Display).Journeys(), nil
		}
		return s.ReadTracks(ctx, a.TrackFile)
	})
}

func (t *terrain) learn(ctx context.Context) (*routine.Model, error) {
	a := t.settings
	o := routine.Options{MaxPlaces: routine.MaxCells, Stays: t.Grid != nil, Dimensions: a.dimensions, Direct: a.direct, MinClusterSize: a.minClusterSize, Seed: uint64(a.seed), Progress: progressOf(ctx)}
	if t.Tracks == nil {
		o.MaxPlaces = routine.MaxPages
	}
	model, err := routine.Learn(ctx, t.visits, t.Journeys.Places, o)
	switch {
	case errors.Is(err, routine.ErrNoVisits):
		err = errors.New(text.Sentences(text.T("travel.error.no-visits"), t.cleaningNote()))
	case errors.Is(err, routine.ErrOnePlace), errors.Is(err, routine.ErrTooSparse):
		err = errors.New(text.Sentences(text.T("travel.error.one-place."+t.kind()), t.cleaningNote()))
	case errors.Is(err, routine.ErrNoMovement):
		err = errors.New(text.Sentences(text.T("travel.error.no-movement"), t.cleaningNote()))
	}
	return model, err
}

// kind is the catalogue's name for the places.
func (t *terrain) kind() string {
	switch {
	case t.Tracks == nil:
		return "pages"
	case t.Grid != nil:
		return "cells"
	}
	return "places"
}

// localZone is the zone of hours and days. Tracks' times that have no zone stand as written.
func (t *terrain) localZone() *time.Location {
	switch {
	case t.Tracks == nil || t.Tracks.Zoned && t.s.ZoneChosen:
		return t.s.Zone
	case !t.Tracks.Zoned:
		return time.FixedZone(text.T("travel.as-written"), 0)
	case t.settings.localTime && t.Tracks.Offset == 0:
		return t.solarZone()
	}
	return study.FixedZone(t.Tracks.Offset)
}

// solarZone is the whole hour that suits the median longitude of the users' middle fixes.
func (t *terrain) solarZone() *time.Location {
	var longitudes []float64
	for _, fixes := range t.Tracks.Fixes {
		if len(fixes) > 0 {
			longitudes = append(longitudes, fixes[len(fixes)/2].At.Lon())
		}
	}
	if t.Grid == nil || len(longitudes) == 0 {
		return time.UTC
	}
	slices.Sort(longitudes)
	return study.FixedZone(3600 * int(math.Round(longitudes[len(longitudes)/2]/15)))
}
