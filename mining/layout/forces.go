package layout

import "math"

type place struct{ x, y float32 }

const (
	maxStep    = 4
	tableShift = 18 // leaves a float32 its exponent and five more bits
)

// A force tabulates, by squared distance, the share of the way to another point that a step goes.
// The table spares each step a power and a division.
type force [1 << (32 - tableShift)]float32

func tabulate(share func(squared float64) float64) *force {
	var f force
	for i := range math.Float32bits(float32(math.Inf(1))) >> tableShift {
		squared := float64(math.Float32frombits(i<<tableShift | 1<<(tableShift-1)))
		most := maxStep / math.Sqrt(squared)
		f[i] = float32(max(-most, min(most, share(squared))))
	}
	return &f
}

// step is how far the force moves p on account of other.
func (f *force) step(p, other place) (dx, dy float32) {
	dx, dy = other.x-p.x, other.y-p.y
	share := f[math.Float32bits(dx*dx+dy*dy)>>tableShift]
	return share * dx, share * dy
}

// newForces gives the gradients of the cross entropy, for a similarity in the plane of 1 / (1 + a·d²ᵇ).
func newForces(minDistance float64) (pull, push *force) {
	a, b := fitCurve(minDistance)
	pull = tabulate(func(s float64) float64 { return 2 * a * b * math.Pow(s, b-1) / (1 + a*math.Pow(s, b)) })
	push = tabulate(func(s float64) float64 { return -2 * b / ((0.001 + s) * (1 + a*math.Pow(s, b))) })
	return pull, push
}

// fitCurve fits the similarity, by Gauss-Newton, to one that is 1 up to minDistance and then falls exponentially.
func fitCurve(minDistance float64) (a, b float64) {
	a, b = 1, 1
	for range 60 {
		var aa, ab, bb, ar, br float64
		for i := 1; i < 300; i++ {
			d := 3 * float64(i) / 299
			power := math.Pow(d, 2*b)
			similarity := 1 / (1 + a*power)
			residual := min(1, math.Exp(minDistance-d)) - similarity
			da := -power * similarity * similarity
			db := da * a * 2 * math.Log(d)
			aa, ab, bb, ar, br = aa+da*da, ab+da*db, bb+db*db, ar+da*residual, br+db*residual
		}
		damping := 0.5 / (aa*bb - ab*ab)
		a, b = a+damping*(bb*ar-ab*br), b+damping*(aa*br-ab*ar)
	}
	return a, b
}
