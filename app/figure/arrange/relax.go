package arrange

import (
	"math"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
)

// crowd is nodes that share some room.
type crowd struct {
	at     []orb.Point
	bodies []Body
	nodes  []int
	room   paint.Box
}

// loosen eases nodes off edges and into the empty parts of their room, more across than down since labels are wide.
func (c crowd) loosen(edges [][2]int) {
	const rounds, wide, few = 50, 1.45, 12
	apart := min(0.72*math.Sqrt(c.room.W*c.room.H/float64(len(c.nodes))/wide), 72)
	for round := range rounds {
		if round < min((len(c.nodes)-few)/2, 30) {
			c.drift(edges)
		}
		c.clearEdges(edges)
		c.separate(wide, 0.3, func(radii float64) float64 { return max(apart, radii+apart*0.55) })
	}
}

// drift moves each node towards the middle of the room that is nearest to it (Lloyd 1982), while long edges hold it back.
func (c crowd) drift(edges [][2]int) {
	const grid, farthest = 36, 120.0
	sums, counts := make([]orb.Point, len(c.at)), make([]float64, len(c.at))
	for cell := range grid * grid {
		p := orb.Point{c.room.X + c.room.W*float64(cell%grid)/(grid-1), c.room.Y + c.room.H*float64(cell/grid)/(grid-1)}
		owner, nearest := -1, farthest*farthest
		for _, node := range c.nodes {
			if x, y := (p[0]-c.at[node][0])*0.75, p[1]-c.at[node][1]; x*x+y*y < nearest {
				owner, nearest = node, x*x+y*y
			}
		}
		if owner >= 0 {
			sums[owner], counts[owner] = moved(sums[owner], moved(p, c.at[owner], -1), 1), counts[owner]+1
		}
	}
	for _, node := range c.nodes {
		c.at[node] = moved(c.at[node], sums[node], 0.6/(counts[node]+1))
	}
	slack := 1.1 * math.Sqrt(c.room.W*c.room.H/float64(len(c.nodes)))
	for _, e := range edges {
		if way, length := heading(c.at[e[0]], c.at[e[1]]); length > slack {
			pushApart(&c.at[e[0]], &c.at[e[1]], way, (slack-length)*0.04*min(float64(len(c.nodes))/float64(len(edges)), 1))
		}
	}
}

// unpile parts the nodes that touch.
func (c crowd) unpile() {
	for range 20 {
		c.separate(1, 1, func(radii float64) float64 { return radii + 3 })
	}
}

// separate goes a share of the way to leaving the least distance between all nodes, or so many times that across.
func (c crowd) separate(wide, share float64, least func(radii float64) float64) {
	for i, a := range c.nodes {
		for _, b := range c.nodes[:i] {
			want, gap := least(c.bodies[a].Radius+c.bodies[b].Radius), moved(c.at[b], c.at[a], -1)
			if math.Abs(gap[1]) > want {
				continue
			}
			if way, distance := heading(orb.Point{}, orb.Point{gap[0] / wide, gap[1]}); distance < want {
				pushApart(&c.at[a], &c.at[b], way, (want-distance)*share)
			}
		}
	}
	for _, node := range c.nodes {
		c.at[node] = c.room.Inset(c.bodies[node].Radius, c.bodies[node].Radius).Nearest(c.at[node])
	}
}

// clearEdges nudges nodes off the edges that they would seem to be part of.
func (c crowd) clearEdges(edges [][2]int) {
	const gap, share = 10, 0.3
	for _, e := range edges {
		start := c.at[e[0]]
		way, length := heading(start, c.at[e[1]])
		for _, node := range c.nodes {
			p := moved(c.at[node], start, -1)
			on, off := p[0]*way[0]+p[1]*way[1], p[1]*way[0]-p[0]*way[1]
			if short := c.bodies[node].Radius + gap - math.Abs(off); short > 0 && on > 0 && on < length && node != e[0] && node != e[1] {
				c.at[node] = moved(c.at[node], orb.Point{-way[1], way[0]}, math.Copysign(short*share, off))
			}
		}
	}
}
