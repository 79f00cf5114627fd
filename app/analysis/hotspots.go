package analysis

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/paulmach/orb"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/geo/atlas"
	"logatlas/geo/hotspot"
	"logatlas/geo/weights"
)

// hotspots tests where values are unusually high or low, by Getis-Ord Gi*.
type hotspots struct {
	within  string
	measure study.Measure
	over    string

	points, value string // a file of points and its column, in place of the logs

	weights      string
	band, floor  float64 // km
	neighbours   int
	transform    string
	inference    hotspot.Inference
	permutations int
	noFDR        bool
	seed         int
}

const (
	overUsers, overRegions                     = "users", "regions"
	byInverse, byBand, byNearest, byContiguity = "inverse", "band", "knn", "queen"
	untransformed, logTransformed              = "none", "log"
)

func newHotspots() Analysis {
	return &hotspots{over: overUsers, floor: 25, neighbours: 8, seed: 1}
}

func (h *hotspots) Input() string { return h.points }

func (h *hotspots) Options() []Option {
	const halfwayRound = 20_016 // km
	fromLogs, permuted := h.points == "", h.inference != hotspot.Normal
	return []Option{
		areaOf(&h.within).when(fromLogs),
		ChoiceOf("measure", &h.measure, study.Pageviews, study.Sessions, study.Downloads, study.Items, study.Users).when(fromLogs),
		ChoiceOf("over", &h.over, overUsers, overRegions).when(fromLogs),
		NumberOf("band", &h.band, halfwayRound).when(h.banded()),
		ChoiceOf("weights", &h.weights, byInverse, byBand, byNearest, byContiguity).advanced(),
		NumberOf("floor", &h.floor, halfwayRound).advanced().when(h.weights == byInverse),
		NumberOf("neighbours", &h.neighbours, 1000).advanced().when(h.weights == byNearest),
		ChoiceOf("transform", &h.transform, logTransformed, untransformed).advanced(),
		ChoiceOf("inference", &h.inference, hotspot.Permutation, hotspot.Normal).advanced(),
		NumberOf("permutations", &h.permutations, 10_000_000).advanced().when(permuted),
		seedOf(&h.seed).advanced().when(permuted),
		SwitchOf("no-fdr", &h.noFDR).advanced(),
		fileOf("points", &h.points).commandOnly(),
		WordsOf("value", &h.value).when(!fromLogs),
	}
}

func (h *hotspots) banded() bool {
	return h.weights == "" || h.weights == byInverse || h.weights == byBand
}

func (h *hotspots) overAreas() bool {
	return h.points == "" && h.over == overRegions
}

// settle fills in the settings that were left automatic, but for the band, which needs the places.
func (h *hotspots) settle(s *study.Selection) {
	if h.measure == study.Users {
		h.over = overRegions // each user counts as one, so only a region's total can differ
	}
	h.within = cmp.Or(h.within, homeArea(s))
	if h.overAreas() {
		h.measure = cmp.Or(h.measure, study.Users)
		if h.band == 0 {
			h.weights = cmp.Or(h.weights, byContiguity)
		}
	}
	h.measure, h.weights = cmp.Or(h.measure, study.Pageviews), cmp.Or(h.weights, byInverse)
	if s.Settings.Preset == study.Paper {
		h.transform = cmp.Or(h.transform, untransformed)
		if h.inference == "" && h.permutations == 0 {
			h.inference, h.noFDR = hotspot.Normal, true
		}
	}
	if h.points != "" {
		h.transform = cmp.Or(h.transform, untransformed)
	}
	h.transform, h.inference = cmp.Or(h.transform, logTransformed), cmp.Or(h.inference, hotspot.Permutation)
}

func (h *hotspots) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	h.settle(s)
	f, err := h.gather(s)
	if err != nil {
		return nil, err
	}
	t := &spotTest{hotspots: h, field: f}
	if t.values, err = h.transformed(f.places); err != nil {
		return nil, err
	}
	if t.matrix, err = h.neighbourhoods(ctx, f.places); err != nil {
		return nil, t.explain(err)
	}
	options := hotspot.Options{Inference: h.inference, Permutations: h.permutations, FDR: !h.noFDR, Seed: uint64(h.seed)}
	if t.Result, err = hotspot.GiStar(ctx, t.values, t.matrix, options); err != nil {
		return nil, t.explain(err)
	}
	return t.result(), nil
}

func (h *hotspots) transformed(places []place) ([][]float64, error) {
	values := make([][]float64, len(places))
	for i, p := range places {
		if h.transform == untransformed {
			values[i] = p.values
			continue
		}
		values[i] = make([]float64, len(p.values))
		for j, v := range p.values {
			if v < 0 {
				return nil, text.Error("hotspots.error.negative", h.points, v)
			}
			values[i][j] = math.Log1p(v)
		}
	}
	return values, nil
}

func (h *hotspots) neighbourhoods(ctx context.Context, places []place) (*weights.Matrix, error) {
	if len(places) < 2 {
		return nil, hotspot.ErrTooFew
	}
	at, areas := make([]orb.Point, len(places)), make([]*atlas.Region, len(places))
	for i, p := range places {
		at[i], areas[i] = p.at, p.area
	}
	if h.banded() && h.band == 0 {
		h.band = weights.DefaultBand(at)
	}
	switch h.weights {
	case byInverse:
		return weights.Inverse(ctx, at, h.band, h.floor)
	case byBand:
		return weights.Band(ctx, at, h.band)
	case byNearest:
		return weights.Nearest(ctx, at, h.neighbours)
	}
	if !h.overAreas() {
		return nil, text.Error("hotspots.error.queen")
	}
	return weights.Queen(atlas.Touching(areas), at), nil
}

// A spotTest is one run of Gi*.
type spotTest struct {
	*hotspots
	*field
	*hotspot.Result
	values [][]float64 // as tested, by place
	matrix *weights.Matrix
}

// explain says why there is no test, and what to try.
func (t *spotTest) explain(err error) error {
	switch {
	case errors.Is(err, hotspot.ErrEqual):
		return text.Error("hotspots.error.equal", t.subject)
	case errors.Is(err, hotspot.ErrTooFew):
		return text.Error("hotspots.error.few."+t.kind, t.features(), len(t.places), t.where)
	case errors.Is(err, hotspot.ErrBandCoversAll):
		return text.Error("hotspots.error.covers-all", len(t.places))
	case errors.Is(err, hotspot.ErrNoNeighbours):
		return text.Error("hotspots.error.no-neighbours")
	case errors.Is(err, weights.ErrTooDense):
		return text.Error("hotspots.error.dense", weights.MaxLinks)
	}
	return err
}
