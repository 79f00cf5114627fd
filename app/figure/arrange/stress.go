package arrange

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
)

// Sketch is the shape of each connected part of a graph, before it has a size or a place.
type Sketch struct {
	parts [][]int
	graph Graph
	at    []orb.Point // about the middle of the node's part
}

// Sketch shapes each part so that distances on the page follow distances in the graph.
// Edges between different groups are longer.
func (g Graph) Sketch(groupOf []int) Sketch {
	s := Sketch{graph: g, parts: g.components(), at: make([]orb.Point, len(g))}
	for _, part := range s.parts {
		switch n, edges := len(part), g.edges(part); {
		case n == 2: // upright, so that both labels can go beside it
			s.at[part[0]], s.at[part[1]] = orb.Point{0, -0.4}, orb.Point{0, 0.4}
		case n > 2:
			s.untangle(part, edges, g.springs(part, groupOf))
			if n > 4 && len(edges) > n*(n-1)/3 {
				s.encircle(part)
			}
		}
	}
	return s
}

// spring is the distance that two nodes should keep.
type spring struct {
	a, b   int
	length float64
}

// springs measures the shortest path between all pairs. Busy nodes have longer edges, to make room.
func (g Graph) springs(part, groupOf []int) (springs []spring) {
	distance := make([]float64, len(g))
	for i, start := range part {
		for _, node := range part {
			distance[node] = math.Inf(1)
		}
		distance[start] = 0
		for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
			a := queue[0]
			for _, b := range g[a] {
				length := 0.5 + 0.16*math.Sqrt(float64(len(g[a])+len(g[b]))) + 0.08*float64(min(len(g[a]), len(g[b])))
				if groupOf[a] != groupOf[b] {
					length *= 1.3
				}
				if distance[a]+length < distance[b] {
					distance[b], queue = distance[a]+length, append(queue, b)
				}
			}
		}
		for _, node := range part[:i] {
			springs = append(springs, spring{start, node, distance[node]})
		}
	}
	return springs
}

// untangle keeps the attempt with the fewest crossings. Larger parts get fewer attempts.
func (s Sketch) untangle(part []int, edges [][2]int, springs []spring) {
	random, at, fewest := rand.New(rand.NewPCG(1, 1)), make([]orb.Point, len(s.at)), math.MaxInt
	for range min(max(12_000/len(springs), 1), 8) {
		for _, node := range part {
			at[node] = orb.Point{random.Float64(), random.Float64()}
		}
		settle(at, springs, random)
		if count := crossings(at, edges); count < fewest {
			fewest = count
			level(s.at, at, part)
		}
	}
}

// settle minimises stress by stochastic gradient descent (Zheng, Pawar and Goodman 2019).
func settle(at []orb.Point, springs []spring, random *rand.Rand) {
	const rounds, lastRate = 40, 0.02
	longest := slices.MaxFunc(springs, func(a, b spring) int { return cmp.Compare(a.length, b.length) }).length
	for round := range rounds {
		rate := longest * longest * math.Pow(lastRate/(longest*longest), float64(round)/(rounds-1))
		random.Shuffle(len(springs), func(i, j int) { springs[i], springs[j] = springs[j], springs[i] })
		for _, s := range springs {
			way, distance := heading(at[s.a], at[s.b])
			pushApart(&at[s.a], &at[s.b], way, (s.length-distance)*min(rate/(s.length*s.length), 1))
		}
	}
}

// heading returns the unit vector and the distance from a to b.
func heading(a, b orb.Point) (way orb.Point, distance float64) {
	x, y := b[0]-a[0], b[1]-a[1]
	distance = math.Sqrt(x*x + y*y)
	if distance == 0 {
		return orb.Point{0.6, 0.8}, 0
	}
	return orb.Point{x / distance, y / distance}, distance
}

func moved(p, way orb.Point, by float64) orb.Point {
	return orb.Point{p[0] + way[0]*by, p[1] + way[1]*by}
}

// pushApart moves two points apart, each by half.
func pushApart(a, b *orb.Point, way orb.Point, by float64) {
	*a, *b = moved(*a, way, -by/2), moved(*b, way, by/2)
}

func crossings(at []orb.Point, edges [][2]int) (count int) {
	for i, e := range edges {
		for _, f := range edges[:i] {
			if paint.Crosses(at[e[0]], at[e[1]], at[f[0]], at[f[1]]) {
				count++
			}
		}
	}
	return count
}

// level copies a part, centred and turned so that its long axis is nearly level. Quite level, a chain would run through its labels.
func level(to, from []orb.Point, part []int) {
	const tilt = 0.15
	var mean orb.Point
	for _, node := range part {
		mean = moved(mean, from[node], 1/float64(len(part)))
	}
	var spread, skew float64
	for _, node := range part {
		p := moved(from[node], mean, -1)
		spread, skew = spread+p[0]*p[0]-p[1]*p[1], skew+2*p[0]*p[1]
	}
	sin, cos := math.Sincos(math.Atan2(skew, spread)/2 + tilt)
	for _, node := range part {
		p := moved(from[node], mean, -1)
		to[node] = orb.Point{p[0]*cos + p[1]*sin, p[1]*cos - p[0]*sin}
	}
}

// encircle puts a dense part on a ring, where no edge passes through a node.
func (s Sketch) encircle(part []int) {
	angle := func(node int) float64 { return math.Atan2(s.at[node][1], s.at[node][0]) }
	slices.SortStableFunc(part, func(a, b int) int { return cmp.Compare(angle(a), angle(b)) })
	n := float64(len(part))
	for i, node := range part {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.25) / n)
		s.at[node] = moved(orb.Point{}, orb.Point{cos, sin}, 0.5*math.Sqrt(n))
	}
}
