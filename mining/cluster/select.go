package cluster

import "slices"

// tolerance keeps rounding from deciding between a cluster and children that are just as stable. The cluster wins.
const tolerance = 1e-9

// selection gives each candidate the selected cluster that contains it, or Noise.
func (h *hierarchy) selection() []int32 {
	selected := slices.Repeat([]int32{Noise}, len(h.clusters))
	below := make([]float64, len(h.clusters)) // the greatest stability that its descendants offer
	for id, c := range h.clusters {
		if c.parent == none {
			continue
		}
		stability := c.mass - float64(c.size)*c.birth
		if below[id] == 0 || stability >= below[id]*(1-tolerance) {
			selected[id] = int32(id)
		}
		below[c.parent] += max(stability, below[id])
	}
	for id, c := range slices.Backward(h.clusters) {
		if c.parent != none && selected[c.parent] != Noise {
			selected[id] = selected[c.parent]
		}
	}
	return selected
}

func (h *hierarchy) labels() []int32 {
	selected := h.selection()
	labels := slices.Repeat([]int32{Noise}, len(h.sets))
	for point := range labels {
		for i := int32(point); i >= 0; i = h.sets[i] {
			if h.first[i] != none {
				labels[point] = selected[h.first[i]]
				break
			}
		}
	}
	return labels
}
