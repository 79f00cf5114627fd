package layout

import (
	"context"
	"math/bits"

	"logatlas/mining/progress"
	"logatlas/parallel"
)

const (
	epochs    = 200
	negatives = 10 // the random points that push, each time a link pulls
)

// A descent is stochastic gradient descent in which a point moves only itself, and sees the others where the last
// epoch left them. So the order in which points are taken does not matter.
type descent struct {
	graph      graph
	pull, push *force
	places     []place
	seed       uint64
}

func descend(ctx context.Context, g graph, places []place, o Options, done progress.Func) ([]place, error) {
	d := descent{graph: g, places: places, seed: o.Seed}
	d.pull, d.push = newForces(o.MinDistance)
	next := make([]place, len(places))
	for epoch := range epochs {
		if err := parallel.EachUntil(ctx, len(next), func(point int) { next[point] = d.move(point, epoch) }); err != nil {
			return nil, err
		}
		d.places, next = next, d.places
		done.Report(float64(epoch) / epochs)
	}
	return d.places, nil
}

// move returns a point's next place. A link pulls in a share of the epochs that equals its weight.
func (d *descent) move(point, epoch int) place {
	places, pull, push := d.places, d.pull, d.push
	left := 1 - float32(epoch)/epochs
	p, rate := places[point], left*left // the long tail of small steps settles the detail
	random := mix(mix(d.seed+uint64(epoch)*golden) + uint64(point))
	for _, l := range d.graph[point] {
		if int32(l.weight*float32(epoch+1)) == int32(l.weight*float32(epoch)) {
			continue
		}
		dx, dy := pull.step(p, places[l.to])
		p = place{p.x + rate*dx, p.y + rate*dy}
		dx, dy = pull.step(p, places[l.to]) // the twin link's pull
		for range negatives {
			random = random*multiplier + golden
			if other := random >> 32 * uint64(len(places)) >> 32; int(other) != point {
				x, y := push.step(p, places[other])
				dx, dy = dx+x, dy+y
			}
		}
		p = place{p.x + rate*dx, p.y + rate*dy}
	}
	return p
}

const (
	golden     = 0x9e3779b97f4a7c15
	multiplier = 6364136223846793005 // of Knuth's linear congruential generator
)

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x^golden, x^multiplier)
	return high ^ low
}
