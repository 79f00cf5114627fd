package figure

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/label"
	"logatlas/app/figure/paint"
	"logatlas/app/figure/typeset"
)

// labeller places and draws the labels of one map.
type labeller struct {
	*mapScene
	placer   *label.Placer
	font     typeset.Font
	labelled []shownDot
	spare    int                  // how many more labels may be set beside their subject
	named    map[string]orb.Point // so that a city and its province are not both named
}

const (
	urgent       = 5    // this many areas and dots get a label even where it is crowded
	manyDots     = 1000 // more than this are a texture, and no label is taken for one of theirs
	longestLabel = 170
	leading      = 1.1 // of the font size

	// The least share of a label that must lie in its area, at the first attempt and the second.
	snug, loose = 0.84, 0.6
)

// drawLabels names what is cited, and then the dots and the areas by priority. But for the first few,
// areas that need a leader wait until the rest are done, so that their labels do not take a neighbour's own room.
func (d *mapScene) drawLabels(reserved ...paint.Box) {
	l := d.newLabeller(reserved)
	d.drawTags(tagging{l.placer, l.placer.Over, 0.065}, d.ground.tags, d.camera, d.frame)
	l.drawTowns()
	var dots []shownDot
	for _, dot := range l.namedDots() {
		namesake := func(a shownArea) bool { return a.Cited && a.Label == dot.Label } // one label will do for both
		if dot.Cited || slices.ContainsFunc(d.areas, namesake) {
			l.labelDot(dot)
		} else {
			dots = append(dots, dot)
		}
	}
	l.labelCited()
	for _, dot := range dots {
		l.labelDot(dot)
	}
	areas := slices.DeleteFunc(slices.Clone(d.areas), func(a shownArea) bool { return a.Label == "" })
	slices.SortStableFunc(areas, func(a, b shownArea) int { return cmp.Compare(b.Priority, a.Priority) })
	var waiting []shownArea
	for rank, a := range areas {
		switch {
		case a.Cited:
		case len(d.areas) > manyAreas && rank >= urgent && min(a.box.W, a.box.H) < 3*l.font.Size: // names would bury the map
		case l.labelInside(a, snug) || !a.marker && (a.Fill == nil || a.Priority <= 0):
		case rank < urgent:
			l.labelOutside(a, true)
		case len(d.areas) <= manyAreas:
			waiting = append(waiting, a)
		}
	}
	for _, a := range waiting {
		if l.crowded() || !l.labelInside(a, loose) {
			l.labelOutside(a, false)
		}
	}
}

// labelMultiple names only what is cited, since a small multiple has no room for more.
func (d *mapScene) labelMultiple(reserved ...paint.Box) {
	if slices.ContainsFunc(d.areas, shownArea.isCited) {
		d.newLabeller(reserved).labelCited()
	}
}

func (a shownArea) isCited() bool { return a.Cited && a.Label != "" }

func (l *labeller) labelCited() {
	for _, a := range l.areas {
		if a.isCited() && !l.labelInside(a, snug) {
			l.labelOutside(a, true)
		}
	}
}

func (d *mapScene) newLabeller(reserved []paint.Box) *labeller {
	l := &labeller{mapScene: d, placer: label.NewPlacer(d.frame), font: plain(smallSize), named: map[string]orb.Point{}}
	if d.frame.W < 780 {
		l.font.Size--
	}
	l.spare = int(math.Sqrt(d.frame.W*d.frame.H) / 48)
	if d.crowded() {
		l.font.Size -= 0.5
	}
	for _, box := range reserved {
		l.placer.Take(label.Spot{Box: box})
	}
	for _, a := range d.areas {
		l.placer.Land.AddRings(a.rings)
		if a.isCited() || a.Fill != nil && a.Priority > 0 && len(d.areas) <= manyAreas && (a.marker || max(a.box.W, a.box.H) < 60) {
			l.placer.Small = append(l.placer.Small, a.anchor)
		}
		if a.marker {
			l.placer.Dots.AddDisc(a.anchor, d.markerRadius()+1)
		}
	}
	for i, c := range d.ground.cells {
		if d.picked.count > 0 && d.picked.has(i) {
			box := d.camera.box(c.Bound)
			l.placer.Dots.AddDisc(box.Centre(), max(box.W*0.6, 1.5))
		}
	}
	for _, dot := range d.dots {
		if dot.radius > 0 {
			l.placer.Dots.AddDisc(dot.centre, dot.radius+0.5)
		}
		if dot.radius > 0 && len(d.dots) <= manyDots {
			l.placer.Avoid(dot.centre, dot.radius)
		}
	}
	return l
}

// namedDots returns the visible dots that stand a chance of a label, by falling priority.
func (l *labeller) namedDots() (dots []shownDot) {
	for _, i := range l.ground.named {
		if dot := l.dots[i]; dot.radius > 0 && l.frame.Contains(dot.centre) && (dot.Cited || len(dots) < 3*l.spare) {
			dots = append(dots, dot)
		}
	}
	return dots
}

func (l *labeller) repeats(text string, at orb.Point) bool {
	other, found := l.named[text]
	return found && planar.Distance(at, other) < 40
}

// foldings returns the ways to set a name: on one line, and on two if it has several words.
func foldings(name string, font typeset.Font) [][]string {
	name = font.Cut(name, 2*longestLabel)
	var best []string
	least := math.Inf(1)
	for i, r := range name {
		if !strings.ContainsRune(" -、，：", r) {
			continue
		}
		end := i + utf8.RuneLen(r)
		two := []string{strings.TrimSpace(name[:end]), name[end:]}
		width := font.Widest(two...)
		if width <= longestLabel && (strings.HasSuffix(two[0], ",") || r == '、' || strings.HasPrefix(two[1], "(")) {
			width /= 2 // better between the parts of a name than within one
		}
		if width < least {
			best, least = two, width
		}
	}
	switch {
	case best == nil:
		return [][]string{{font.Cut(name, longestLabel)}}
	case font.Width(name) > longestLabel:
		return [][]string{{font.Cut(best[0], longestLabel), font.Cut(best[1], longestLabel)}}
	}
	return [][]string{{name}, best}
}

// foldBeyond sets a name on one line, or on two if it is wider than width and can be.
func foldBeyond(width float64, name string, font typeset.Font) []string {
	ways := foldings(name, font)
	if font.Widest(ways[0]...) > width {
		return ways[len(ways)-1]
	}
	return ways[0]
}

// labelInside sets an area's name within it, in smaller type or on two lines if that fits better.
func (l *labeller) labelInside(a shownArea, least float64) bool {
	if l.repeats(a.Label, a.anchor) {
		return true
	}
	if a.tiny || min(a.box.W, a.box.H) < l.font.Size {
		return false
	}
	area := l.placer.Area(a.rings, a.anchor)
	var best label.Spot
	var lines []string
	style := l.styleOn(a)
	for smaller, font := range []typeset.Font{l.font, plain(l.font.Size - 1)} {
		for extra, way := range foldings(a.Label, font) {
			spot, found := l.placer.Inside(area, font.Widest(way...), font.Size*leading*float64(len(way))-2, least)
			spot.Cost += 0.6*float64(smaller) + 0.45*float64(extra)
			if found && (lines == nil || spot.Cost < best.Cost) {
				best, lines, style.Font = spot, way, font
			}
		}
		if best.Within == 1 {
			break
		}
	}
	if lines == nil {
		return false
	}
	if best.Within < 1 || a.Hatched {
		style.Halo = faded(or(a.Fill, l.Theme.Land), 0.85)
	}
	best.Box = best.Box.Inset(0, -1)
	l.set(a.Label, a.anchor, lines, best, style)
	return true
}

// styleOn returns type that reads on an area. Plain land is background, so its names are quiet.
func (l *labeller) styleOn(a shownArea) paint.Style {
	var ink color.Color = l.Theme.Muted
	if a.Fill != nil || a.Hatched {
		ink = inkOn(or(a.Fill, l.Theme.Land))
	} else if isDark(l.Theme.Land) {
		ink = mix(ink, l.Theme.Ink, 0.3)
	}
	return paint.Style{Ink: ink, Align: paint.Centre}
}

func (l *labeller) set(name string, at orb.Point, lines []string, spot label.Spot, style paint.Style) {
	l.named[name] = at
	l.placer.Take(spot)
	l.pen.Lines(lines, spot.Box, style)
}
