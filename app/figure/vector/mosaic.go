package vector

import (
	"image/color"

	"gonum.org/v1/plot/vg"
)

// mosaic is a run of tiles of one opacity, by colour.
type mosaic struct {
	alpha uint8
	inks  []color.NRGBA // opaque, in order of first use
	paths map[color.NRGBA]vg.Path
}

// Tile fills the box between two corners, so that tiles which share a side leave no seam.
func (c *Canvas) Tile(corner, opposite vg.Point) {
	m, ink := &c.mosaic, c.ink
	if m.paths == nil || ink.A != m.alpha {
		m.flush(c.format)
		m.alpha, m.paths = ink.A, map[color.NRGBA]vg.Path{}
	}
	ink.A = 255
	if m.paths[ink] == nil {
		m.inks = append(m.inks, ink)
	}
	m.paths[ink] = append(m.paths[ink], vg.Rectangle{Min: corner, Max: opposite}.Path()...)
}

// flush lays the tiles over their own outlines, which fill the cracks that a viewer's anti-aliasing leaves.
func (m *mosaic) flush(f format) {
	const grout = 0.7
	if len(m.inks) == 0 {
		return
	}
	f.group(m.alpha, func() {
		for _, width := range []vg.Length{grout, 0} {
			for _, ink := range m.inks {
				f.draw(m.paths[ink], style{ink, width})
			}
		}
	})
	*m = mosaic{}
}
