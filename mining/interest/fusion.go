package interest

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// An Example pairs a user's signals for an item with a rating from 0 to 1, or with 1 for an action and 0 for none.
type Example struct {
	User                       int
	Frequency, Reading, Target float64
}

// leastExamples is how many examples must differ from the commonest target, among those learnt from and those held out alike.
const leastExamples = 20

// Scores say how often each way puts two held-out examples in the right order. Chance is 0.5; for actions this is the AUC.
type Scores struct {
	Network   float64 `json:"network"`
	Frequency float64 `json:"frequency"`
	Reading   float64 `json:"reading"`
	Mean      float64 `json:"mean"`
}

// A Fusion turns signals into interest. Its zero value takes their plain mean.
type Fusion struct {
	Trained, HeldOut int // examples; 0 when there were too few
	Scores           Scores
	network          *network // nil unless it beat the mean
}

// Fit trains on four users in five, and scores on the fifth.
func Fit(examples []Example) Fusion {
	const mostHeldOut, leastWin = 3000, 0.01 // a smaller win is within the noise of so many
	var training, heldOut []Example
	for _, e := range examples {
		if e.User%5 == 0 {
			heldOut = append(heldOut, e)
		} else {
			training = append(training, e)
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	random.Shuffle(len(heldOut), func(i, j int) { heldOut[i], heldOut[j] = heldOut[j], heldOut[i] })
	heldOut = heldOut[:min(len(heldOut), mostHeldOut)]
	if !varied(training) || !varied(heldOut) {
		return Fusion{}
	}
	learnt := Fusion{network: train(training, random)}
	f := Fusion{Trained: len(training), HeldOut: len(heldOut), Scores: Scores{
		Network:   concordance(heldOut, learnt.fuse),
		Frequency: concordance(heldOut, func(frequency, _ float64) float64 { return frequency }),
		Reading:   concordance(heldOut, func(_, reading float64) float64 { return reading }),
		Mean:      concordance(heldOut, Fusion{}.fuse),
	}}
	if f.Scores.Network >= f.Scores.Mean+leastWin {
		f.network = learnt.network
	}
	return f
}

func varied(examples []Example) bool {
	counts, most := map[float64]int{}, 0
	for _, e := range examples {
		counts[e.Target]++
		most = max(most, counts[e.Target])
	}
	return len(examples)-most >= leastExamples
}

func concordance(examples []Example, score func(frequency, reading float64) float64) float64 {
	examples = slices.SortedFunc(slices.Values(examples), func(a, b Example) int { return cmp.Compare(a.Target, b.Target) })
	scores := make([]float64, len(examples))
	var agreement, pairs, lower int
	for i, e := range examples {
		scores[i] = score(e.Frequency, e.Reading)
		if e.Target > examples[max(i-1, 0)].Target {
			lower = i
		}
		for _, other := range scores[:lower] {
			agreement += cmp.Compare(scores[i], other)
		}
		pairs += lower
	}
	return 0.5 + float64(agreement)/float64(2*pairs)
}

// UsesNetwork reports whether the network beat the plain mean.
func (f Fusion) UsesNetwork() bool { return f.network != nil }

func (f Fusion) fuse(frequency, reading float64) float64 {
	if f.network == nil {
		return (frequency + reading) / 2
	}
	_, output := f.network.forward(frequency, reading)
	return output
}

// Example takes an item with no dwell as read at the user's usual speed.
func (s Signals) Example(user int, target float64) Example {
	if math.IsNaN(s.Reading) {
		s.Reading = 0.5
	}
	return Example{user, s.Frequency, s.Reading, target}
}

// Interest is from 0 to 1, or NaN with no evidence.
func (f Fusion) Interest(s Signals) float64 {
	switch {
	case s.Acted:
		return 1
	case !s.Evident():
		return math.NaN()
	}
	e := s.Example(0, 0)
	return f.fuse(e.Frequency, e.Reading)
}
