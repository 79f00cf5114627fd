package routine

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A Trait is an area where a group spends more of its time than other users do.
type Trait struct {
	Area int32
	Part int // Night, Morning, Afternoon, Evening or AllDay

	// Share is the part of all a member's observed hours that is spent then and there, on average.
	// Usual is the same for the users of other groups, and 0 if there are none.
	Share, Usual float64
}

func (t Trait) excess() float64 { return t.Share - t.Usual }

func (g *Groups) addShares(habitats []habitat, areas int) {
	g.Sizes, g.shares = make([]int, g.Count), make([][][parts]float64, g.Count)
	for group := range g.shares {
		g.shares[group] = make([][parts]float64, areas)
	}
	for user, group := range g.Of {
		if group < 0 {
			continue
		}
		g.Sizes[group]++
		for s, share := range habitats[user].shares {
			if s.area != Noise {
				g.shares[group][s.area][s.part] += share
			}
		}
	}
}

// Traits lists up to n areas that set a group apart, the most telling first.
func (g *Groups) Traits(group int32, n int) []Trait {
	const leastExcess = 0.01
	var traits []Trait
	for area := range g.shares[group] {
		if t := g.trait(int(group), area); t.excess() >= leastExcess {
			traits = append(traits, t)
		}
	}
	slices.SortStableFunc(traits, func(a, b Trait) int { return cmp.Compare(b.excess(), a.excess()) })
	return traits[:min(n, len(traits))]
}

// trait names a part of the day only if that makes up two thirds of the group's excess in the area.
func (g *Groups) trait(group, area int) Trait {
	var usual [parts]float64
	others := 0
	for other, shares := range g.shares {
		if other != group {
			floats.Add(usual[:], shares[area][:])
			others += g.Sizes[other]
		}
	}
	whole := Trait{Area: int32(area), Part: AllDay}
	var best Trait
	for part, total := range g.shares[group][area] {
		t := Trait{int32(area), part, total / float64(g.Sizes[group]), usual[part] / float64(max(1, others))}
		whole.Share += t.Share
		whole.Usual += t.Usual
		if t.excess() > best.excess() {
			best = t
		}
	}
	if 3*best.excess() >= 2*whole.excess() {
		return best
	}
	return whole
}
