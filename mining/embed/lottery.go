package embed

import "math"

// lottery draws nodes in proportion to their weights in constant time, by Walker's alias method.
type lottery []ticket

// ticket gives its first node when a random number is below the threshold, and else its second.
type ticket struct {
	threshold uint32
	nodes     [2]int32
}

type weighted struct {
	node   int32
	weight float64
}

// newLottery overwrites the weights, which must be positive.
func newLottery(entries []weighted) lottery {
	scaleToMeanOne(entries)
	tickets := make(lottery, len(entries))
	var light, heavy []int
	for i, e := range entries {
		tickets[i].nodes = [2]int32{e.node, e.node}
		if e.weight < 1 {
			light = append(light, i)
		} else {
			heavy = append(heavy, i)
		}
	}
	for ; len(light) > 0 && len(heavy) > 0; light = light[1:] {
		share, donor := entries[light[0]].weight, &entries[heavy[0]]
		tickets[light[0]].threshold = uint32(share * math.MaxUint32)
		tickets[light[0]].nodes[1] = donor.node
		donor.weight -= 1 - share
		if donor.weight < 1 {
			light, heavy = append(light, heavy[0]), heavy[1:]
		}
	}
	return tickets
}

// scaleToMeanOne divides by the largest weight first, so that the sum cannot overflow.
func scaleToMeanOne(entries []weighted) {
	var largest, sum float64
	for _, e := range entries {
		largest = max(largest, e.weight)
	}
	for _, e := range entries {
		sum += e.weight / largest
	}
	for i, e := range entries {
		entries[i].weight = e.weight / largest / sum * float64(len(entries))
	}
}

// draw turns 64 random bits into a node, without a branch to mispredict.
func (l lottery) draw(bits uint64) int32 {
	t := &l[bits>>32*uint64(len(l))>>32]
	return t.nodes[(uint64(t.threshold)-uint64(uint32(bits))-1)>>63]
}
