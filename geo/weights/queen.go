package weights

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
)

// Queen gives weight 1 to areas that touch; touching[i] lists those of area i, and either side may list a pair.
// An island joins the area with the nearest centre, both ways. Without a centre for every area, islands stay alone.
func Queen(touching [][]int, centres []orb.Point) *Matrix {
	m := &Matrix{rows: make([][]Link, len(touching))}
	for i, others := range touching {
		for _, j := range others {
			m.join(int32(i), int32(j))
		}
	}
	if len(centres) == len(touching) {
		m.joinIslands(newTree(centres))
	}
	for i, row := range m.rows {
		slices.SortFunc(row, byPlace)
		m.rows[i] = slices.Compact(row)
	}
	return m
}

func (m *Matrix) join(i, j int32) {
	if i != j {
		m.rows[i] = append(m.rows[i], Link{To: j, Weight: 1})
		m.rows[j] = append(m.rows[j], Link{To: i, Weight: 1})
	}
}

func (m *Matrix) joinIslands(t tree) {
	islands := slices.DeleteFunc(slices.Clone(t), func(n node) bool { return len(m.rows[n.place]) > 0 })
	s := search{k: 1}
	for _, island := range islands {
		for _, nearest := range s.run(t, island, math.Inf(1)) {
			m.join(island.place, nearest.place)
		}
	}
}
