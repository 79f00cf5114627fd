package embed

import "context"

// graph is what a random walk needs.
type graph struct {
	exits  []lottery // the neighbours of each node
	linked []int32   // the nodes that have any
}

func newGraph(ctx context.Context, nodes int, edges []Edge) (graph, error) {
	neighbours := make([][]weighted, nodes)
	for _, e := range edges {
		if err := ctx.Err(); err != nil {
			return graph{}, err
		}
		if e.From != e.To && e.Weight > 0 {
			neighbours[e.From] = append(neighbours[e.From], weighted{e.To, e.Weight})
			neighbours[e.To] = append(neighbours[e.To], weighted{e.From, e.Weight})
		}
	}
	g := graph{exits: make([]lottery, nodes)}
	for node, entries := range neighbours {
		if err := ctx.Err(); err != nil {
			return graph{}, err
		}
		if len(entries) > 0 {
			g.exits[node] = newLottery(entries)
			g.linked = append(g.linked, int32(node))
		}
	}
	return g, nil
}

// walk returns a walk from each start, end to end. They advance together, so that their cache misses overlap.
func (g graph) walk(starts []int32, steps int, r *random) []int32 {
	const abreast = 16
	walks := make([]int32, len(starts)*steps)
	for i, start := range starts {
		walks[i*steps] = start
	}
	for first := 0; first < len(walks); first += abreast * steps {
		group := walks[first:min(first+abreast*steps, len(walks))]
		for step := 1; step < steps; step++ {
			for at := step; at < len(group); at += steps {
				group[at] = g.exits[group[at-1]].draw(r.next())
			}
		}
	}
	return walks
}
