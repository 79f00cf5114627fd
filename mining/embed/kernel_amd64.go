package embed

import "golang.org/x/sys/cpu"

// vectorKernels lists those that this processor can run, the fastest last.
func vectorKernels() []kernel {
	switch {
	case !cpu.X86.HasAVX2 || !cpu.X86.HasFMA:
		return nil
	case cpu.X86.HasAVX512F:
		return []kernel{learnAVX2, learnAVX512}
	}
	return []kernel{learnAVX2}
}

//go:noescape
func learnAVX2(inputs, outputs []float32, width int, neighbours []int32, l *lesson)

//go:noescape
func learnAVX512(inputs, outputs []float32, width int, neighbours []int32, l *lesson)
