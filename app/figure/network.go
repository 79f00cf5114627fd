package figure

import "logatlas/app/figure/paint"

// Network is nodes joined by arrows, coloured by community. It keeps its layout, so use one by pointer.
type Network struct {
	Nodes       []Node
	Arrows      []Arrow
	GroupsTitle string
	GroupLabel  func(leader string) string // the legend's name for a community, given its largest node's label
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

// Groups is the number of communities.
func (n *Network) Groups() int { return 0 }

func (n *Network) height(width float64) float64 { return width * 0.7 }
func (n *Network) draw(*scene, paint.Box)       {}
