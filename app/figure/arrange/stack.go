package arrange

// Stack returns the places nearest to those wanted, by weighted least squares, that keep their order,
// are at least a pitch apart, and lie from low to high. It pools adjacent violators.
func Stack(wanted, weights []float64, pitch, low, high float64) []float64 {
	type pool struct{ sum, weight, count float64 }
	var pools []pool
	for i, v := range wanted {
		p := pool{(v - float64(i)*pitch) * weights[i], weights[i], 1}
		for n := len(pools) - 1; n >= 0 && pools[n].sum/pools[n].weight > p.sum/p.weight; n-- {
			p, pools = pool{p.sum + pools[n].sum, p.weight + pools[n].weight, p.count + pools[n].count}, pools[:n]
		}
		pools = append(pools, p)
	}
	places := make([]float64, 0, len(wanted))
	for _, p := range pools {
		start := max(min(p.sum/p.weight, high-float64(len(wanted)-1)*pitch), low)
		for range int(p.count) {
			places = append(places, start+float64(len(places))*pitch)
		}
	}
	return places
}
