package figure

import (
	"cmp"
	"image/color"
	"slices"
	"sync"
	"sync/atomic"

	"logatlas/app/figure/arrange"
)

// Network is nodes joined by arrows, coloured by community: up to seven have a colour, and the rest are grey.
// It keeps its layout, so use one by pointer.
type Network struct {
	Nodes       []Node
	Arrows      []Arrow
	GroupsTitle string
	GroupLabel  func(leader string) string // the legend's name for a community, given its largest node's label

	once  sync.Once
	graph *graph
	last  atomic.Pointer[networkLayout]
}

// Node is a circle of a Network.
type Node struct {
	Label string
	Size  float64
	Mark  Mark
}

// Arrow joins nodes, given by their indexes.
type Arrow struct {
	From   []int // several meet in a junction, from which one arrow goes on
	To     int
	Width  float64 // from 0 to 1
	Strong bool    // darker
	Mark   Mark
}

// graph is all of a network that does not depend on its size or view.
type graph struct {
	arrows  []Arrow // those that can be drawn, the faintest first
	groups  [][]int // each from its largest node down
	groupOf []int
	degree  []int
	labels  []string
	sketch  func() arrange.Sketch
}

func (n *Network) analysed() *graph {
	n.once.Do(func() {
		g, joined := &graph{arrows: n.drawable(), groupOf: make([]int, len(n.Nodes))}, make(arrange.Graph, len(n.Nodes))
		for _, a := range g.arrows {
			for i, from := range a.From {
				joined.Join(from, a.To)
				joined.Join(from, a.From[max(i-1, 0)])
			}
		}
		for i, node := range n.Nodes {
			g.labels, g.degree = append(g.labels, node.Label), append(g.degree, len(joined[i]))
		}
		g.groups = joined.Communities()
		for i, group := range g.groups {
			slices.SortStableFunc(group, n.largestFirst)
			for _, node := range group {
				g.groupOf[node] = i
			}
		}
		g.sketch = sync.OnceValue(func() arrange.Sketch { return joined.Sketch(g.groupOf) })
		n.graph = g
	})
	return n.graph
}

func (n *Network) largestFirst(a, b int) int {
	return cmp.Compare(amount(n.Nodes[b].Size), amount(n.Nodes[a].Size))
}

func (n *Network) drawable() (arrows []Arrow) {
	missing := func(node int) bool { return node < 0 || node >= len(n.Nodes) }
	for _, a := range n.Arrows {
		if len(a.From) > 0 && !missing(a.To) && !slices.ContainsFunc(a.From, missing) && !slices.Contains(a.From, a.To) {
			a.Width = min(amount(a.Width), 1)
			arrows = append(arrows, a)
		}
	}
	weight := func(a Arrow) float64 {
		if a.Strong {
			return a.Width + 2
		}
		return a.Width
	}
	slices.SortStableFunc(arrows, func(a, b Arrow) int { return cmp.Compare(weight(a), weight(b)) })
	return arrows
}

// coloured returns the communities that get a colour. Where colours are short, mere pairs go without.
func (g *graph) coloured() [][]int {
	count := len(groupColors())
	if len(g.groups) <= count {
		return g.groups
	}
	for count > 0 && len(g.groups[count-1]) <= 2 {
		count--
	}
	return g.groups[:count]
}

func (g *graph) color(group int) color.Color {
	switch count := len(g.coloured()); {
	case count == 0:
		return groupColors()[0]
	case group < count:
		return groupColors()[group]
	}
	return rgb(0xA9B0B9)
}

// legends names the coloured communities, if there are several.
func (n *Network) legends(width float64) []Legend {
	g, legend := n.analysed(), Legend{Title: n.GroupsTitle}
	if len(g.groups) < 2 || len(g.coloured()) == 0 {
		return nil
	}
	for i, group := range g.coloured() {
		name := newLegendBlock(width).font.Distinguish(g.labels[group[0]], g.labels, min(width/3.4, 145))
		if n.GroupLabel != nil {
			name = n.GroupLabel(name)
		}
		legend.Entries = append(legend.Entries, Entry{name, number(float64(len(group))), g.color(i), Circle})
	}
	return []Legend{legend}
}
