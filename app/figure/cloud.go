package figure

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"sync"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
)

// Cloud is an embedding: points without axes, at equal scales. Far outliers are shown as rings
// at the edge, so that they do not squeeze the rest. It keeps its framing, so use one by pointer.
type Cloud struct {
	Points    []Speck
	MarkOf    func(i int) Mark
	Labels    []Tag
	Legend    Legend // with Labels, it is only for paper
	Highlight Highlight

	once  sync.Once
	sheet *sheet
}

// Speck is a point of a Cloud.
type Speck struct {
	At   [2]float64
	Size float64     // larger is drawn larger, within limits
	Fill color.Color // nil is noise
}

// sheet is all of a cloud that does not depend on its size or view.
type sheet struct {
	stage
	specks []sheetSpeck // from the bottom up
	fills  []color.Color
	tags   []Tag
}

type sheetSpeck struct {
	at          orb.Point
	index, fill int32
	growth      float32 // its radius, as a multiple of the usual one
	pinned      bool    // an outlier, moved to the edge
}

func (c *Cloud) staged() *stage { return &c.spread().stage }

func (c *Cloud) height(width float64) float64 { return c.staged().height(width) }

func (c *Cloud) spread() *sheet {
	c.once.Do(func() {
		left, right := bulk(c.Points, 0)
		bottom, top := bulk(c.Points, 1)
		held := orb.Bound{Min: orb.Point{left, bottom}, Max: orb.Point{right, top}}
		margin := cmp.Or(0.03*max(right-left, top-bottom), 1)
		sh := &sheet{stage: stage{body: held.Pad(margin), legends: []Legend{c.Legend}, local: true, named: len(c.Labels) > 0}}
		edge := paint.Enclosing(sh.body)
		sh.addSpecks(c.Points, edge)
		sh.tags = rankTags(c.Labels, edge.Nearest)
		add := sh.sampler()
		for _, p := range sh.specks {
			add(p.at)
		}
		c.sheet = sh
	})
	return c.sheet
}

// bulk returns the range of one coordinate, less what lies far beyond all but a fiftieth of the points.
func bulk(points []Speck, axis int) (low, high float64) {
	const sampled, tail, fence, few = 4000, 50, 0.6, 12
	var values []float64
	for i := 0; i < len(points); i += 1 + len(points)/sampled {
		if plottable(points[i].At) {
			values = append(values, points[i].At[axis])
		}
	}
	if len(values) == 0 {
		return 0, 0
	}
	slices.Sort(values)
	cut := max(len(values)/tail, min(len(values)/few, 1))
	low, high = values[cut], values[len(values)-1-cut]
	middle, limit := (low+high)/2, (high-low)*(0.5+fence)
	for _, p := range points {
		if v := p.At[axis]; plottable(p.At) && (math.Abs(v-middle) <= limit || limit == 0) {
			low, high = min(low, v), max(high, v)
		}
	}
	return low, high
}

// addSpecks puts noise underneath, and small on top of large.
func (sh *sheet) addSpecks(points []Speck, edge paint.Box) {
	var sizes dotSizes
	for _, p := range points {
		sizes.add(p.Size)
	}
	known := map[color.Color]int32{}
	var under, over []sheetSpeck
	for i, p := range points {
		if !plottable(p.At) {
			continue
		}
		fill, found := known[p.Fill]
		if !found {
			fill = int32(len(sh.fills))
			known[p.Fill], sh.fills = fill, append(sh.fills, or(p.Fill, Category(-1)))
		}
		speck := sheetSpeck{edge.Nearest(p.At), int32(i), fill, 1, !edge.Contains(p.At)}
		if sizes.total > 0 {
			speck.growth = float32(min(max(math.Cbrt(amount(p.Size)/sizes.total*sizes.count), 0.7), 2.4))
		}
		if isNoise(p.Fill) {
			speck.growth *= 0.85
			under = append(under, speck)
		} else {
			over = append(over, speck)
		}
	}
	slices.SortFunc(over, func(a, b sheetSpeck) int { return cmp.Compare(b.growth, a.growth) })
	sh.specks = slices.Concat(under, over)
}
