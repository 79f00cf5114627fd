package routine

import "gonum.org/v1/gonum/floats"

type vector = []float64

// newVectors makes n zero vectors in one allocation.
func newVectors(n, dimensions int) []vector {
	all := make(vector, n*dimensions)
	vectors := make([]vector, n)
	for i := range vectors {
		vectors[i] = all[i*dimensions:][:dimensions:dimensions]
	}
	return vectors
}

// normalize scales v to unit length. It reports false, and clears v, if only rounding gives v a direction.
func normalize(v vector) bool {
	length := floats.Norm(v, 2)
	if length < 1e-9 {
		clear(v)
		return false
	}
	floats.Scale(1/length, v)
	return true
}

// cosine is that of the angle between two vectors of unit length.
func cosine(a, b vector) float64 { return floats.Dot(a, b) }

// nearest is the index of the vector that has the greatest dot product with v, or -1 if there are none.
func nearest(among []vector, v vector) int {
	best, most := -1, 0.0
	for i, other := range among {
		if dot := floats.Dot(other, v); best < 0 || dot > most {
			best, most = i, dot
		}
	}
	return best
}

func sum(vectors []vector) vector {
	total := make(vector, len(vectors[0]))
	for _, v := range vectors {
		floats.Add(total, v)
	}
	return total
}

// medoid is the unit vector whose cosines with the others add up to most. That sum is a dot product with their
// total, so no pair is compared.
func medoid(vectors []vector) vector { return vectors[nearest(vectors, sum(vectors))] }
