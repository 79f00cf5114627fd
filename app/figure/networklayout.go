package figure

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/clip"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/arrange"
	"logatlas/app/figure/paint"
)

// networkLayout is where the parts of a network go in a box, before any zoom.
type networkLayout struct {
	box, frame paint.Box
	paper      bool
	legend     legendBlock
	card       paint.Box
	bodies     []arrange.Body
	at         []orb.Point
	junctions  []orb.Point // by arrow; only for those from several nodes
	labelWidth float64     // the most that a label may take
	spacing    float64     // the side of the square that each node would get
}

func (n *Network) height(width float64) float64 {
	crowd := float64(len(n.Nodes)) + float64(len(n.Arrows))/4
	return min(max(crowd*7500/width, width*0.45), max(width*1.05, 540)) + legendStrip(n.legends(width), dotScale{}, width).size.H
}

// layout puts the legend in a corner that the network leaves free, or else on paper under it. A window has no room to spare.
func (n *Network) layout(box paint.Box, paper bool) *networkLayout {
	if last := n.last.Load(); last != nil && last.box == box && last.paper == paper {
		return last
	}
	l, legends := &networkLayout{box: box, frame: box, paper: paper}, n.legends(box.W)
	n.fit(l)
	settled := legends == nil || n.tuck(l, legendCard(legends, dotScale{}, box.W))
	if strip := legendStrip(legends, dotScale{}, box.W); !settled && paper && strip.size.H < box.H/2.5 {
		l.legend, l.card = strip, l.frame.CutBottom(strip.size.H)
		n.fit(l)
	}
	l.placeJunctions(n.analysed().arrows)
	n.last.Store(l)
	return l
}

// fit sizes the nodes, by area, and places them in the frame.
func (n *Network) fit(l *networkLayout) {
	l.spacing = math.Sqrt(l.frame.W * l.frame.H / float64(max(len(n.Nodes), 1)))
	l.labelWidth = min(max(l.spacing*1.5, 105), 210, l.frame.W/3)
	largest, widest := 0.0, min(l.spacing/6.5, min(l.frame.W, l.frame.H)/24, 22)
	for _, node := range n.Nodes {
		largest = max(largest, amount(node.Size))
	}
	font := chartFont(l.frame.W)
	l.bodies = make([]arrange.Body, len(n.Nodes))
	for i, node := range n.Nodes {
		l.bodies[i].Radius = max(widest*math.Sqrt(amount(node.Size/largest)), min(widest*0.4, 4.5))
		l.bodies[i].LabelWidth = font.Width(font.Shorten(node.Label, l.labelWidth))
	}
	margin := 0.025 * min(l.frame.W, l.frame.H)
	l.at = n.analysed().sketch().Fit(l.bodies, l.frame.Inset(margin, margin))
}

func (n *Network) tuck(l *networkLayout, legend legendBlock) bool {
	inner := l.frame.Inset(cardMargin(l.frame), cardMargin(l.frame))
	for _, c := range []corner{bottomLeft, bottomRight, topLeft, topRight} {
		if card := c.place(inner, legend.size.W, legend.size.H); inner.Inset(-1, -1).Holds(card) && !l.hiddenBy(card, n.analysed().arrows) {
			l.legend, l.card = legend, card
			return true
		}
	}
	return false
}

func (l *networkLayout) hiddenBy(card paint.Box, arrows []Arrow) bool {
	for i, b := range l.bodies {
		if paint.Around(l.at[i], 2*b.Radius+b.LabelWidth, 2*b.Radius+36).Overlaps(card) {
			return true
		}
	}
	return slices.ContainsFunc(arrows, func(a Arrow) bool {
		return slices.ContainsFunc(a.From, func(from int) bool {
			return len(clip.LineString(card.Inset(-12, -12).Bound(), orb.LineString{l.at[from], l.at[a.To]})) > 0
		})
	})
}

// placeJunctions puts each junction on the way from its sources to its target, or as near as there is room.
func (l *networkLayout) placeJunctions(arrows []Arrow) {
	const tries = 60
	var placed []orb.Point
	l.junctions = make([]orb.Point, len(arrows))
	for i, a := range slices.Backward(arrows) {
		if len(a.From) == 1 {
			continue
		}
		var sources orb.Point
		for k, from := range a.From {
			sources = paint.Along(sources, l.at[from], 1/float64(k+1))
		}
		ideal, least := paint.Along(sources, l.at[a.To], 0.42), math.Inf(1)
		for try := 0.0; try < tries; try++ {
			sin, cos := math.Sincos(try * goldenAngle)
			off := 5 * math.Sqrt(try)
			p := l.frame.Inset(4, 4).Nearest(orb.Point{ideal[0] + off*cos, ideal[1] + off*sin})
			if off < least {
				if cost := off + 6*l.crowding(p, placed); cost < least {
					l.junctions[i], least = p, cost
				}
			}
		}
		placed = append(placed, l.junctions[i])
	}
}

// crowding is how far a junction intrudes on nodes and on other junctions.
func (l *networkLayout) crowding(p orb.Point, junctions []orb.Point) (depth float64) {
	for i, at := range l.at {
		depth += 2 * max(l.bodies[i].Radius+14-planar.Distance(p, at), 0)
	}
	for _, at := range junctions {
		depth += max(11-planar.Distance(p, at), 0)
	}
	return depth
}
