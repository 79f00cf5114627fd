package embed

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

// planted gives each node six edges within its community, and every other node one to anywhere.
// Nodes are in the same community when they are equal modulo groups.
func planted(nodes, groups int) []Edge {
	r := rand.New(rand.NewPCG(7, 8))
	var edges []Edge
	for node := range nodes {
		for range 6 {
			edges = append(edges, Edge{int32(node), int32(r.IntN(nodes/groups)*groups + node%groups), 1})
		}
		if node%2 == 0 {
			edges = append(edges, Edge{int32(node), int32(r.IntN(nodes)), 1})
		}
	}
	return edges
}

func grid(side int32) []Edge {
	var edges []Edge
	for node := range side * side {
		if node%side > 0 {
			edges = append(edges, Edge{node, node - 1, 1})
		}
		if node >= side {
			edges = append(edges, Edge{node, node - side, 1})
		}
	}
	return edges
}

func mustEmbed(t testing.TB, nodes int, edges []Edge, o Options) [][]float32 {
	t.Helper()
	vectors, err := DeepWalk(t.Context(), nodes, edges, o)
	if err != nil {
		t.Fatal(err)
	}
	return vectors
}

func dot(a, b []float32) float64 {
	var sum float64
	for i := range a {
		sum += float64(a[i]) * float64(b[i])
	}
	return sum
}

func cosine(a, b []float32) float64 { return dot(a, b) / math.Sqrt(dot(a, a)*dot(b, b)) }

// checkOrder wants nodes to be closer to those that are near them than to those that are not, 98 times in 100.
func checkOrder(t *testing.T, vectors [][]float32, near func(a, b int) bool) {
	t.Helper()
	r := rand.New(rand.NewPCG(9, 10))
	const trials = 2000
	right := 0
	for tried := 0; tried < trials; {
		a, b, c := r.IntN(len(vectors)), r.IntN(len(vectors)), r.IntN(len(vectors))
		if a != b && near(a, b) && !near(a, c) {
			tried++
			if cosine(vectors[a], vectors[b]) > cosine(vectors[a], vectors[c]) {
				right++
			}
		}
	}
	if right < trials*98/100 {
		t.Errorf("only %d of %d triples are in order", right, trials)
	}
}

func sameGroup(groups int) func(a, b int) bool {
	return func(a, b int) bool { return a%groups == b%groups }
}

func TestRecoversCommunities(t *testing.T) {
	for _, c := range []struct{ nodes, groups, dimensions, negatives int }{
		{10, 2, 128, 5}, {30, 3, 300, 5}, {100, 4, 7, 1}, {100, 5, 32, 13}, {500, 10, 32, 5}, {1000, 20, 16, 5},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			o := DefaultOptions()
			o.Dimensions, o.Negatives = c.dimensions, c.negatives
			checkOrder(t, mustEmbed(t, c.nodes, planted(c.nodes, c.groups), o), sameGroup(c.groups))
		})
	}
}

func TestRecoversCommunitiesFromWeightsAlone(t *testing.T) {
	const nodes, groups = 40, 4
	var edges []Edge
	for a := range int32(nodes) {
		edges = append(edges, Edge{a, a, 1e15})
		for b := range a {
			weight := 1.0
			if a%groups == b%groups {
				weight = math.Pow(1000, float64(1+a%groups))
			}
			edges = append(edges, Edge{a, b, weight})
		}
	}
	checkOrder(t, mustEmbed(t, nodes, edges, DefaultOptions()), sameGroup(groups))
}

// As with a home page, about half of the steps from any node lead to the hub.
func TestRecoversCommunitiesAroundAHub(t *testing.T) {
	const nodes, groups = 300, 6
	edges := planted(nodes, groups)
	for node := range int32(nodes) {
		edges = append(edges, Edge{node, nodes, 12})
	}
	checkOrder(t, mustEmbed(t, nodes+1, edges, DefaultOptions())[:nodes], sameGroup(groups))
}

func TestKeepsGridNeighboursClose(t *testing.T) {
	const side = 32
	checkOrder(t, mustEmbed(t, side*side, grid(side), DefaultOptions()), func(a, b int) bool {
		return math.Hypot(float64(a/side-b/side), float64(a%side-b%side)) <= 3
	})
}

// Walks on these repeat a few nodes, so batches pile the same step onto one vector.
func TestStaysBoundedOnLopsidedGraphs(t *testing.T) {
	var star, chain, pairs []Edge
	for node := range int32(99) {
		star = append(star, Edge{99, node, 1})
		chain = append(chain, Edge{node, node + 1, math.Pow(1000, float64(node))})
		pairs = append(pairs, Edge{node, node ^ 1, 1})
	}
	for name, edges := range map[string][]Edge{"star": star, "chain": chain, "pairs": pairs} {
		o := DefaultOptions()
		o.Dimensions, o.Passes, o.Window, o.Negatives = 32, 2, 10, 20
		for node, vector := range mustEmbed(t, 100, edges, o) {
			if length := math.Sqrt(dot(vector, vector)); !(length > 0.1 && length < 30) {
				t.Fatalf("%s: node %d has length %g", name, node, length)
			}
		}
	}
}

func BenchmarkDeepWalk(b *testing.B) {
	for name, edges := range map[string][]Edge{"grid": grid(100), "communities": planted(10_000, 50)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				mustEmbed(b, 10_000, edges, DefaultOptions())
			}
		})
	}
}
