package figure

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/label"
	"logatlas/app/figure/paint"
	"logatlas/app/figure/typeset"
)

// networkScene is one drawing of a network.
type networkScene struct {
	*scene
	*Network
	frame, card paint.Box
	backdrop    color.Color
	zoom        float64
	nodes       []shownDot
	arrows      []shownArrow
	heads       []int // how many arrows end at each node
}

func (n *Network) draw(s *scene, box paint.Box) {
	if len(n.Nodes) == 0 || min(box.W, box.H) < 24 {
		return
	}
	l := n.layout(box, s.printing)
	d := &networkScene{scene: s, Network: n, frame: s.pen.Snap(l.frame), card: l.card, backdrop: s.Theme.Background}
	d.trace(n.viewed(s, l))
	outer := s.pen.Clip
	s.pen.Clip = d.frame
	if !s.printing {
		d.backdrop = s.Theme.Sea
		s.pen.Rect(d.backdrop, d.frame, 0)
	}
	d.drawArrows()
	d.drawNodes()
	d.drawLabels(min(l.labelWidth*d.zoom, d.frame.W/2))
	if !s.printing || s.View != (View{}) {
		s.drawBorder(d.frame)
	}
	s.pen.Clip = outer
	l.legend.draw(s, l.card)
	s.probes = append(s.probes, d.finder())
}

// viewed applies the scene's view. A zoomed export takes the window's layout, so that it shows the same nodes.
func (n *Network) viewed(s *scene, l *networkLayout) (*networkLayout, camera) {
	if !s.printing || s.View == (View{}) {
		return l, camera{scale: 1}.through(s.View, l.box)
	}
	shown := n.layout(paint.Box{W: s.View.window[0], H: s.View.window[1]}, false)
	return shown, fit(camera{scale: 1}.through(s.View, shown.box).sees(shown.frame), l.frame)
}

// trace takes a layout to pixels. Zooming parts the nodes more than it enlarges them.
func (d *networkScene) trace(l *networkLayout, c camera) {
	pixel := func(p orb.Point) orb.Point { return c.pixel(orb.Point{p[0], -p[1]}) } // a camera's y is up
	d.zoom = c.scale
	growth := min(d.zoom, math.Pow(d.zoom, 0.3), 1.6)
	for i, node := range d.Nodes {
		dot := &Dot{Fill: d.graph.color(d.graph.groupOf[i]), Label: node.Label, Mark: node.Mark}
		d.nodes = append(d.nodes, shownDot{dot, pixel(l.at[i]), l.bodies[i].Radius * growth})
	}
	d.heads = make([]int, len(d.nodes))
	for _, a := range d.graph.arrows {
		d.heads[a.To]++
	}
	room := math.Sqrt(l.frame.W * l.frame.H / float64(max(len(d.graph.arrows), 1)))
	widest := min(max(room/32, 1.5), 3.6) * growth
	for i, a := range d.graph.arrows {
		d.arrows = append(d.arrows, d.traceArrow(a, pixel(l.junctions[i]), widest))
	}
}

func (d *networkScene) drawNodes() {
	for _, node := range d.nodes {
		d.pen.Disc(d.backdrop, 0, node.centre, node.radius+1.2)
		d.drawDot(styleOf(d.Theme, node.Fill, false), node.centre, node.radius)
		if d.selected(node.Mark) {
			d.ringSelected(node.centre, node.radius)
		}
	}
}

// drawLabels works down from the largest and busiest node.
func (d *networkScene) drawLabels(width float64) {
	const hubDegree = 6
	placer := label.NewPlacer(d.frame)
	placer.Take(label.Spot{Box: d.card})
	var order []int
	for i, node := range d.nodes {
		placer.Avoid(node.centre, node.radius)
		if node.Label != "" && d.frame.Contains(node.centre) {
			order = append(order, i)
		}
	}
	for _, a := range d.arrows {
		placer.Dots.AddRings([]orb.Ring{a.head})
		for _, line := range a.lines {
			placer.Land.AddLine(line, a.width)
		}
	}
	standing := func(i int) float64 { return d.nodes[i].radius + float64(d.graph.degree[i]) }
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(standing(b), standing(a)) })
	for _, i := range order {
		d.labelNode(placer, d.nodes[i], width, d.graph.degree[i] >= hubDegree)
	}
}

// labelNode sets a label as fully as it can, but shortens it if that keeps it clear of arrows.
func (d *networkScene) labelNode(placer *label.Placer, node shownDot, width float64, hub bool) {
	const illegible = 14 // a cost, where crossing one arrow is about 2.5
	font, best, lines := chartFont(d.frame.W), label.Spot{Cost: illegible}, []string(nil)
	subject := label.Subject{At: node.centre, Radius: node.radius, Clear: node.radius + 1, Reach: 20, OnLand: 1, Obvious: true, Urgent: true}
	subject.LeaderCost = 1.5 // it is easily taken for an arrow
	if hub {                 // arrows come from all sides, and it must be named all the same
		subject.OnDots, subject.LeaderCost, best.Cost = 1, 6, math.Inf(1)
	}
	for _, way := range d.wordings(node.Label, font, width) {
		if best.Cost <= way.cost {
			break
		}
		subject.LandCost = min(font.Widest(way.lines...)*float64(len(way.lines))/2.4, 60)
		spot, found := placer.Beside(subject, font.Widest(way.lines...), font.Size*(leading+float64(len(way.lines)-1)))
		spot.Cost += way.cost
		if found && spot.Cost < best.Cost {
			best, lines = spot, way.lines
		}
	}
	if lines != nil {
		d.setLabel(placer, best, font, d.backdrop, lines...)
		d.target(best.Box, node.Mark)
	}
}

// A wording is one way to set a label, and what is lost by it.
type wording struct {
	lines []string
	cost  float64
}

// wordings lists the ways to set a name, best first: whole on one line or two, and then ever shorter.
func (d *networkScene) wordings(name string, font typeset.Font, width float64) (ways []wording) {
	const folding, shortening = 0.3, 0.7
	var cost float64
	for _, lines := range foldings(name, font) {
		if !typeset.IsPath(name) && !strings.Contains(strings.Join(lines, ""), "…") && font.Widest(lines...) <= 1.4*width {
			ways, cost = append(ways, wording{lines, folding * float64(len(lines)-1)}), 4*shortening
		}
	}
	for i, limit := range []float64{width, max(width*0.68, min(width, 90)), max(width*0.5, min(width, 84))} {
		ways = append(ways, wording{[]string{font.Distinguish(name, d.graph.labels, limit)}, cost + shortening*float64(i)})
	}
	return ways
}

// finder prefers a node to an arrow, and an arrow to a label.
func (d *networkScene) finder() probe {
	var lines []orb.LineString
	var marks []Mark
	for _, a := range d.arrows {
		for _, line := range a.lines {
			lines, marks = append(lines, line), append(marks, a.Mark)
		}
	}
	arrowAt := nearestLine(lines, func(i int) (Mark, float64) { return marks[i], 0 })
	layout, nodes := mapLayout{frame: d.frame, card: d.card}, d.nodes
	return func(p orb.Point) (Mark, bool) {
		if !layout.shows(p) {
			return Mark{}, false
		}
		for _, node := range nodes {
			if planar.Distance(p, node.centre) <= node.radius+1.5 {
				return node.Mark, true
			}
		}
		return arrowAt(p)
	}
}
