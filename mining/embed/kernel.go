package embed

const (
	// lanes divides the width of every vector.
	lanes = 16
	// lessonSize is as many targets as fit in AVX2's registers: a centre and the usual five negatives.
	lessonSize = 6
	// maxScore is where the sigmoid is taken as flat.
	maxScore = 16
)

// lesson is the output vectors to train against. Labels and rates are padded to the size of a register.
type lesson struct {
	labels  [8]float32 // 1 to attract and 0 to repel
	rates   [8]float32 // 0 to leave a target out
	targets [lessonSize]int32
}

// kernel takes one step of gradient descent on the logistic loss of every pair of a neighbour's input vector and a
// target's output vector. There are from 1 to batchSize neighbours. Nodes may repeat.
type kernel func(inputs, outputs []float32, width int, neighbours []int32, l *lesson)

func fastestKernel() kernel {
	if all := vectorKernels(); len(all) > 0 {
		return all[len(all)-1]
	}
	return learnPortable
}

func learnPortable(inputs, outputs []float32, width int, neighbours []int32, l *lesson) {
	var targets [lessonSize][]float32
	for t, node := range l.targets {
		targets[t] = outputs[int(node)*width:][:width]
	}
	var gains [batchSize][lessonSize]float32
	for n, node := range neighbours {
		for t, score := range dots(inputs[int(node)*width:][:width], &targets) {
			gains[n][t] = (l.labels[t] - sigmoid(score)) * l.rates[t]
		}
	}
	// The targets change last, as every neighbour must see them as they were.
	a, b, c, d, e, f := targets[0], targets[1], targets[2], targets[3], targets[4], targets[5]
	for i := range width {
		ai, bi, ci, di, ei, fi := a[i], b[i], c[i], d[i], e[i], f[i]
		var da, db, dc, dd, de, df float32
		for n, node := range neighbours {
			g, input := &gains[n], &inputs[int(node)*width+i]
			x := *input
			da, db, dc, dd, de, df = da+g[0]*x, db+g[1]*x, dc+g[2]*x, dd+g[3]*x, de+g[4]*x, df+g[5]*x
			*input = x + g[0]*ai + g[1]*bi + g[2]*ci + g[3]*di + g[4]*ei + g[5]*fi
		}
		a[i] += da
		b[i] += db
		c[i] += dc
		d[i] += dd
		e[i] += de
		f[i] += df
	}
}

// dots keeps its sums in separate variables, which Go holds in registers.
func dots(input []float32, targets *[lessonSize][]float32) [lessonSize]float32 {
	n := len(input)
	a, b, c, d, e, f := targets[0][:n], targets[1][:n], targets[2][:n], targets[3][:n], targets[4][:n], targets[5][:n]
	var sa, sb, sc, sd, se, sf float32
	for i, x := range input {
		sa, sb, sc, sd, se, sf = sa+x*a[i], sb+x*b[i], sc+x*c[i], sd+x*d[i], se+x*e[i], sf+x*f[i]
	}
	return [...]float32{sa, sb, sc, sd, se, sf}
}

// sigmoid is within 0.001 of 1 / (1 + exp(-x)). It takes exp(-x) as (1 - x/256)^256, which suits vector registers.
func sigmoid(x float32) float32 {
	power := 1 - min(max(x, -maxScore), maxScore)/256
	for range 8 {
		power *= power
	}
	return 1 / (1 + power)
}
