package paint

import (
	"image/color"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/clip"
	"gonum.org/v1/plot/vg"

	"logatlas/app/figure/raster"
)

// Tile is a quick Rect with square corners, for the cells of a large grid.
func (p *Pen) Tile(ink color.Color, b Box) {
	corners := p.Snap(b).Bound()
	p.canvas.SetColor(ink)
	p.canvas.Tile(p.point(p.Clip.Nearest(corners.Min)), p.point(p.Clip.Nearest(corners.Max)))
}

// Thread is a quick Stroke without joins, for thin lines in their thousands.
func (p *Pen) Thread(ink color.Color, width float64, line orb.LineString) {
	quick, ok := p.canvas.(*raster.Canvas)
	if !ok {
		p.Stroke(ink, width, line)
		return
	}
	quick.SetColor(ink)
	for _, piece := range clip.LineString(p.Clip.Inset(width/2, width/2).Bound(), line) {
		for i, to := range piece[1:] {
			quick.Thread(p.point(piece[i]), p.point(to), vg.Length(width))
		}
	}
}
