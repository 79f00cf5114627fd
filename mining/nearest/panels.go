package nearest

import (
	"math"
	"math/bits"
	"slices"
)

// panels compare every query with every point, as |a|² + |b|² - 2a·b in single precision. That only screens out the
// pairs that are too far apart even after rounding; the few others are measured exactly.
type panels struct {
	points
	columns []float32 // for each tileColumns points, by dimension and then point; the last dimension is the norm
	norms   []float64 // squared, and less the slack
	scale   float64   // from the points' squared distances to those here
	slack   float64   // bounds the rounding error, relative to the norms
	kernel  kernel
}

// underflow bounds what single precision loses near zero.
const underflow = 0x1p-100

func newPanels(p points) *panels {
	centre := roughMedian(p)
	var largest float64
	for i := range p.count {
		largest = max(largest, squaredDistance(p.At(i), centre))
	}
	scale := unitScale(max(math.Sqrt(largest), 0x1p-500))
	s := &panels{points: p, norms: make([]float64, p.count), scale: scale * scale, slack: float64(p.width+8) * 0x1p-22, kernel: kernels()[0]}
	s.columns = make([]float32, s.panelCount()*s.depth()*tileColumns)
	for i := range p.count {
		column := s.column(i)
		for d, x := range p.At(i) {
			column[d*tileColumns] = float32((x - centre[d]) * scale)
		}
		s.norms[i] = squaredDistance(p.At(i), centre) * s.scale * (1 - s.slack)
		column[p.width*tileColumns] = float32(s.norms[i])
	}
	return s
}

// roughMedian is a centre that keeps most norms, and so most rounding errors, small in spite of outliers.
func roughMedian(p points) []float64 {
	centre, sample := make([]float64, p.width), make([]float64, min(p.count, 101))
	for d := range centre {
		for i := range sample {
			sample[i] = p.At(i * p.count / len(sample))[d]
		}
		slices.Sort(sample)
		centre[d] = sample[len(sample)/2]
	}
	return centre
}

func (s *panels) depth() int      { return s.width + 1 }
func (s *panels) panelCount() int { return (s.count + tileColumns - 1) / tileColumns }

// column starts at a point's first value. The others follow at every tileColumns.
func (s *panels) column(point int) []float32 {
	return s.columns[point/tileColumns*s.depth()*tileColumns+point%tileColumns:]
}

// limit turns a bound on the squared distance from a point into one on the kernel's sums.
func (s *panels) limit(point int32, bound float64) float32 {
	return float32(bound*s.scale*(1+s.slack) - s.norms[point] + underflow)
}

// pack lays queries out for the kernel, tileRows at a time.
func (s *panels) pack(queries []int32) [][]float32 {
	var tiles [][]float32
	for group := range slices.Chunk(queries, tileRows) {
		tile := make([]float32, s.depth()*tileRows)
		for row, point := range group {
			column := s.column(int(point))
			for d := range s.width {
				tile[d*tileRows+row] = -2 * column[d*tileColumns]
			}
			tile[s.width*tileRows+row] = 1
		}
		tiles = append(tiles, tile)
	}
	return tiles
}

// scan calls meet for each point that may lie within a query's squared bound, and meet returns the new bound.
// It starts at the queries' own panel, since rows that are close in a file often are in space.
func (s *panels) scan(queries []int32, bounds []float64, meet func(query int, point int32) float64) {
	tiles := s.pack(queries)
	limits := make([][tileRows]float32, len(tiles))
	for q, point := range queries {
		limits[q/tileRows][q%tileRows] = s.limit(point, bounds[q])
	}
	var masks [tileRows]uint32
	for step := range s.panelCount() {
		first := (int(queries[0])/tileColumns + step) % s.panelCount() * tileColumns
		panel, present := s.column(first), uint32(uint64(1)<<min(s.count-first, tileColumns)-1)
		for t, tile := range tiles {
			s.kernel(tile, panel, &limits[t], &masks)
			for row, mask := range masks[:min(tileRows, len(queries)-t*tileRows)] {
				for mask &= present; mask != 0; mask &= mask - 1 {
					q := t*tileRows + row
					limits[t][row] = s.limit(queries[q], meet(q, int32(first+bits.TrailingZeros32(mask))))
				}
			}
		}
	}
}

func (s *panels) between(a, b int32) float64 { return squaredDistance(s.At(int(a)), s.At(int(b))) }

func (s *panels) fill(lists []shortlist) {
	queries, bounds := make([]int32, len(lists)), make([]float64, len(lists))
	for q, list := range lists {
		queries[q], bounds[q] = list.of, list.bound
	}
	s.scan(queries, bounds, func(q int, point int32) float64 {
		list := &lists[q]
		if squared := s.between(list.of, point); squared < list.bound {
			list.add(point, squared)
		}
		return list.bound
	})
}

func (s *panels) bridger(f *forest) func(from []int32) {
	return func(from []int32) {
		seekers, bounds := make([]seeker, len(from)), make([]float64, len(from))
		for q, point := range from {
			seekers[q] = f.seek(point)
			bounds[q] = seekers[q].bound
			seekers[q].passed = bounds[q] // the screen rules points out unseen
		}
		s.scan(from, bounds, func(q int, point int32) float64 {
			seeker := &seekers[q]
			if f.component[point] != seeker.component && !seeker.rulesOut(f.core[point]) {
				seeker.offer(point, max(f.core[point], s.between(seeker.from, point)))
			}
			return seeker.bound
		})
		for q := range seekers {
			f.record(&seekers[q])
		}
	}
}
