// Package arrange lays out networks and columns of boxes. The same input always gives the same layout.
package arrange

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/graph/community"
	"gonum.org/v1/gonum/graph/simple"
)

// Graph is an undirected graph: the neighbours of each node.
type Graph [][]int

// Join links two nodes, unless they are the same or linked already.
func (g Graph) Join(a, b int) {
	if a != b && !slices.Contains(g[a], b) {
		g[a], g[b] = append(g[a], b), append(g[b], a)
	}
}

// edges returns each edge among some nodes once.
func (g Graph) edges(nodes []int) (edges [][2]int) {
	for _, a := range nodes {
		for _, b := range g[a] {
			if a < b {
				edges = append(edges, [2]int{a, b})
			}
		}
	}
	return edges
}

// components returns the connected parts, largest first.
func (g Graph) components() (parts [][]int) {
	seen := make([]bool, len(g))
	for start := range g {
		if seen[start] {
			continue
		}
		part := []int{start}
		seen[start] = true
		for i := 0; i < len(part); i++ {
			for _, next := range g[part[i]] {
				if !seen[next] {
					seen[next], part = true, append(part, next)
				}
			}
		}
		parts = append(parts, part)
	}
	slices.SortStableFunc(parts, largestFirst)
	return parts
}

func largestFirst(a, b []int) int { return cmp.Compare(len(b), len(a)) }

// Communities divides the nodes by modularity (Louvain; Blondel et al. 2008), largest first.
func (g Graph) Communities() (groups [][]int) {
	parts, whole := g.components(), simple.NewUndirectedGraph()
	if len(parts) == len(g) {
		return parts // modularity is undefined without an edge
	}
	for node := range g {
		whole.AddNode(simple.Node(node))
	}
	for _, e := range g.edges(slices.Concat(parts...)) {
		whole.SetEdge(simple.Edge{F: simple.Node(e[0]), T: simple.Node(e[1])})
	}
	for _, members := range community.Modularize(whole, 1, rand.NewPCG(1, 1)).Communities() {
		var group []int
		for _, node := range members {
			group = append(group, int(node.ID()))
		}
		slices.Sort(group)
		if len(group) > 0 {
			groups = append(groups, group)
		}
	}
	slices.SortFunc(groups, func(a, b []int) int { return cmp.Or(largestFirst(a, b), a[0]-b[0]) })
	return groups
}
