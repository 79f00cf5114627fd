package hotspot

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// test is the statistic of one place, and what is known of its p-value.
type test struct {
	place int
	z, p  float64
	cold  bool // p comes from the lower tail

	// The rest is set only where p comes from draws.
	rings     []ring
	low, high float64 // sums between these tie with the observed one
	draws     int
	tails     tails
}

// ring is the features of a neighbourhood that have one weight.
// Rings run from the heaviest out, and end counts the features up to and including this ring.
type ring struct {
	weight float32
	end    int32
}

// neighbourhood is the weights that one place gives to features.
type neighbourhood struct {
	rings []ring
	sum   float64 // Σ w x
}

// tests returns a test for each place that has one. Those with rings still need draws.
func (f *field) tests(ctx context.Context, o Options) ([]test, error) {
	tests := make([]test, 0, len(f.places))
	whyNone := ErrNoNeighbours
	var h neighbourhood
	for i, place := range f.places {
		if i%256 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		h.gather(f, i)
		switch {
		case place.count == 0 || h.size() == 1:
		case len(h.rings) == 1 && h.size() == len(f.values):
			whyNone = ErrBandCoversAll
		default:
			tests = append(tests, f.test(i, h, o))
		}
	}
	if len(tests) == 0 {
		return nil, whyNone
	}
	return tests, nil
}

func (f *field) test(place int, h neighbourhood, o Options) test {
	s := f.shape(h)
	t := test{place: place, z: h.sum / s.deviation}
	switch {
	case o.Inference == Normal:
		t.p, t.cold = normalP(t.z), t.z < 0
	case o.Permutations == 0 && s.smooth:
		t.p, t.cold = s.curveP(t.z, f.step)
	default:
		size := float64(h.size())
		rounding := 64*epsilon*f.extreme*size + f.grain*math.Sqrt(size)
		t.rings, t.low, t.high = slices.Clone(h.rings), h.sum-rounding, h.sum+rounding
	}
	return t
}

func (h *neighbourhood) size() int { return int(h.rings[len(h.rings)-1].end) }

// gather makes h the neighbourhood of place i, reusing its memory.
func (h *neighbourhood) gather(f *field, i int) {
	h.sum = f.places[i].sum
	h.rings = append(h.rings[:0], ring{1, int32(f.places[i].count)})
	for _, link := range f.weights.Row(i) {
		other := f.places[link.To]
		h.sum += float64(link.Weight) * other.sum
		if link.Weight == 1 {
			h.rings[0].end += int32(other.count)
		} else if other.count > 0 {
			h.rings = append(h.rings, ring{link.Weight, int32(other.count)})
		}
	}
	slices.SortFunc(h.rings, func(a, b ring) int { return cmp.Compare(b.weight, a.weight) })
	for r := 1; r < len(h.rings); r++ {
		h.rings[r].end += h.rings[r-1].end
	}
}
