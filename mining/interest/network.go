package interest

import (
	"math"
	"math/rand/v2"
)

const hiddenUnits = 6

// A network has two inputs, six hidden units and one output, all logistic. Its weights are, for each hidden unit,
// those of the two inputs, the bias and that of its output; and last the output's bias.
type network [4*hiddenUnits + 1]float64

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// centred spreads a signal about zero, where the units learn fastest.
func centred(signal float64) float64 { return 4*signal - 2 }

func (n *network) forward(frequency, reading float64) (hidden [hiddenUnits]float64, output float64) {
	output = n[len(n)-1]
	for h := range hidden {
		w := n[4*h:]
		hidden[h] = logistic(w[0]*centred(frequency) + w[1]*centred(reading) + w[2])
		output += w[3] * hidden[h]
	}
	return hidden, logistic(output)
}

// gradient propagates back the cross-entropy of one example.
func (n *network) gradient(e Example) (g network) {
	hidden, output := n.forward(e.Frequency, e.Reading)
	miss := output - e.Target
	for h, activity := range hidden {
		back := miss * n[4*h+3] * activity * (1 - activity)
		g[4*h], g[4*h+1], g[4*h+2], g[4*h+3] = back*centred(e.Frequency), back*centred(e.Reading), back, miss*activity
	}
	g[len(g)-1] = miss
	return g
}

// train descends the gradient of examples drawn at random, in ever smaller steps.
func train(examples []Example, random *rand.Rand) *network {
	const draws, firstStep = 200_000, 0.2
	n := new(network)
	for i := range n {
		n[i] = random.Float64() - 0.5
	}
	for draw := range draws {
		step := firstStep * float64(draws-draw) / draws
		for i, slope := range n.gradient(examples[random.IntN(len(examples))]) {
			n[i] -= step * slope
		}
	}
	return n
}
