package embed

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func allKernels() []kernel { return append([]kernel{learnPortable}, vectorKernels()...) }

func normals(r *rand.Rand, n int, spread float64) []float32 {
	values := make([]float32, n)
	for i := range values {
		values[i] = float32(r.NormFloat64() * spread)
	}
	return values
}

func randomNodes(r *rand.Rand, n, below int) []int32 {
	nodes := make([]int32, n)
	for i := range nodes {
		nodes[i] = int32(r.IntN(below))
	}
	return nodes
}

func randomLesson(r *rand.Rand, nodes int) *lesson {
	l := &lesson{labels: [8]float32{1}, targets: [lessonSize]int32(randomNodes(r, lessonSize, nodes))}
	for t := range lessonSize {
		l.rates[t] = float32(r.IntN(4)) / 100
	}
	return l
}

func checkClose(t *testing.T, got, want []float32, tolerance float64) {
	t.Helper()
	for i := range want {
		if !(math.Abs(float64(got[i]-want[i])) <= tolerance) {
			t.Fatalf("value %d is %g, want %g", i, got[i], want[i])
		}
	}
}

func TestVectorKernelsMatchPortable(t *testing.T) {
	if len(vectorKernels()) == 0 {
		t.Skip("this processor has no vector kernel")
	}
	const nodes = 9 // so few that they often repeat
	r := rand.New(rand.NewPCG(1, 2))
	for _, learn := range vectorKernels() {
		for range 500 {
			width, spread := lanes*(1+r.IntN(20)), r.Float64()*2
			inputs, outputs := normals(r, nodes*width, spread), normals(r, nodes*width, spread)
			wantInputs, wantOutputs := slices.Clone(inputs), slices.Clone(outputs)
			neighbours, l := randomNodes(r, 1+r.IntN(batchSize), nodes), randomLesson(r, nodes)
			learn(inputs, outputs, width, neighbours, l)
			learnPortable(wantInputs, wantOutputs, width, neighbours, l)
			checkClose(t, inputs, wantInputs, 1e-4)
			checkClose(t, outputs, wantOutputs, 1e-4)
		}
	}
}

func TestPortableKernelFollowsTheGradient(t *testing.T) {
	const nodes, width = 9, 32
	r := rand.New(rand.NewPCG(3, 4))
	inputs, outputs := normals(r, nodes*width, 0.7), normals(r, nodes*width, 0.7)
	wantInputs, wantOutputs := slices.Clone(inputs), slices.Clone(outputs)
	neighbours, l := []int32{3, 1, 4, 8, 5}, randomLesson(r, nodes)
	for _, node := range neighbours {
		for k, target := range l.targets {
			var score float64
			for i := range int32(width) {
				score += float64(inputs[node*width+i] * outputs[target*width+i])
			}
			gain := l.rates[k] * (l.labels[k] - float32(1/(1+math.Exp(-score))))
			for i := range int32(width) {
				wantInputs[node*width+i] += gain * outputs[target*width+i]
				wantOutputs[target*width+i] += gain * inputs[node*width+i]
			}
		}
	}
	learnPortable(inputs, outputs, width, neighbours, l)
	checkClose(t, inputs, wantInputs, 3e-4)
	checkClose(t, outputs, wantOutputs, 3e-4)
}

func TestSigmoid(t *testing.T) {
	for x := -300.0; x < 300; x += 0.01 {
		checkClose(t, []float32{sigmoid(float32(x))}, []float32{float32(1 / (1 + math.Exp(-x)))}, 0.001)
	}
}

func BenchmarkKernels(b *testing.B) {
	const nodes, width = 1000, 128
	r := rand.New(rand.NewPCG(5, 6))
	for k, learn := range allKernels() {
		b.Run(fmt.Sprint(k), func(b *testing.B) {
			inputs, outputs := normals(r, nodes*width, 0.1), normals(r, nodes*width, 0.1)
			neighbours, l := randomNodes(r, batchSize, nodes), randomLesson(r, nodes)
			for b.Loop() {
				learn(inputs, outputs, width, neighbours, l)
			}
		})
	}
}
