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
	gauge
	over string

	points, areas, value string  // a file and its column, in place of the logs
	offers               []Offer // its columns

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

const halfwayRound = 20_016 // km

func newHotspots() Analysis {
	return &hotspots{over: overUsers, floor: 25, neighbours: 8, seed: 1}
}

func (h *hotspots) Input() string { return cmp.Or(h.points, h.areas) }

func (h *hotspots) Options() []Option {
	fromLogs, permuted := h.Input() == "", h.inference != hotspot.Normal
	value := WordsOf("value", &h.value).shared().when(!fromLogs)
	if h.offers != nil {
		value.Control, value.Offers = Pick, h.offers
	}
	per := h.perOption().advanced().when(h.overAreas())
	if !fromLogs {
		per.Offers = append(per.Offers[:1:1], h.offers...) // nothing, or another of the file's columns
	}
	return []Option{
		h.areaOption().when(fromLogs && !h.ownAreas),
		h.measureOption().when(fromLogs),
		ChoiceOf("over", &h.over, overUsers, overRegions).shared().when(fromLogs),
		value,
		NumberOf("band", &h.band, halfwayRound).when(h.banded()),
		per,
		h.itemOption().when(fromLogs),
		ChoiceOf("weights", &h.weights, byInverse, byBand, byNearest, byContiguity).advanced(),
		NumberOf("floor", &h.floor, halfwayRound).advanced().when(h.weights == byInverse),
		NumberOf("neighbours", &h.neighbours, 1000).advanced().when(h.weights == byNearest),
		ChoiceOf("transform", &h.transform, logTransformed, untransformed).advanced(),
		ChoiceOf("inference", &h.inference, hotspot.Permutation, hotspot.Normal).advanced(),
		NumberOf("permutations", &h.permutations, 10_000_000).advanced().when(permuted),
		seedOf(&h.seed).advanced().when(permuted),
		SwitchOf("no-fdr", &h.noFDR).advanced(),
		fileOf("points", &h.points).commandOnly(),
		fileOf("areas", &h.areas).commandOnly(),
	}
}

func (h *hotspots) banded() bool {
	return h.weights == "" || h.weights == byInverse || h.weights == byBand
}

func (h *hotspots) overAreas() bool {
	return h.areas != "" || h.points == "" && h.over == overRegions
}

// settleTest fills in the settings that were left automatic, but for the band, which needs the places.
func (h *hotspots) settleTest(s *study.Selection) {
	h.per = cmp.Or(h.per, perNothing)
	if h.areas == "" { // a file of areas is divided by its own columns, whatever their names
		h.settleRate(s)
	}
	if h.measure == study.Users && h.item == "" {
		h.over = overRegions // each user counts as one, so only a region's total can differ
	}
	if h.isRate() {
		h.over = overRegions // and only a region has a rate
	}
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
	if h.Input() != "" {
		h.transform = cmp.Or(h.transform, untransformed)
	}
	h.transform, h.inference = cmp.Or(h.transform, logTransformed), cmp.Or(h.inference, hotspot.Permutation)
}

// prepare gathers the field and its values, as far as any test needs.
func (h *hotspots) prepare(ctx context.Context, s *study.Selection) (t *spotTest, err error) {
	h.settleTest(s)
	t = &spotTest{hotspots: h}
	if t.field, err = h.gather(ctx, s); err != nil {
		return nil, err
	}
	t.values, err = h.transformed(t.places)
	return t, err
}

func (h *hotspots) testOptions() hotspot.Options {
	return hotspot.Options{Inference: h.inference, Permutations: h.permutations, FDR: !h.noFDR, Seed: uint64(h.seed)}
}

func (h *hotspots) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	t, err := h.prepare(ctx, s)
	if err != nil {
		return nil, err
	}
	if t.matrix, err = h.neighbourhoods(ctx, t.field); err != nil {
		return nil, t.explain(err)
	}
	if t.Result, err = hotspot.GiStar(ctx, t.values, t.matrix, h.testOptions()); err != nil {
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
				return nil, text.Error("hotspots.error.negative", cmp.Or(h.Input(), h.per), v)
			}
			values[i][j] = math.Log1p(v)
		}
	}
	return values, nil
}

func (h *hotspots) neighbourhoods(ctx context.Context, f *field) (*weights.Matrix, error) {
	if len(f.places) < 2 {
		return nil, hotspot.ErrTooFew
	}
	if f.planar && h.weights != byContiguity {
		return nil, text.Error("error.planar", h.areas, "--weights "+h.weights)
	}
	at := f.positions()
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
	if f.planar {
		// An island joins its nearest area, and shrunk to within a degree the plane is as good as the globe.
		box := orb.MultiPoint(at).Bound()
		size := max(box.Right()-box.Left(), box.Top()-box.Bottom(), math.SmallestNonzeroFloat64)
		for i, p := range at {
			at[i] = orb.Point{(p[0] - box.Left()) / size, (p[1] - box.Bottom()) / size}
		}
	}
	return weights.Queen(atlas.Touching(f.regions()), at), nil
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
