package nearest

import "golang.org/x/sys/cpu"

func vectorKernels() (usable []kernel) {
	if cpu.X86.HasAVX512F {
		usable = append(usable, avx512Kernel)
	}
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		usable = append(usable, avx2Kernel)
	}
	return usable
}

//go:noescape
func avx512Kernel(queries, panel []float32, limits *[tileRows]float32, masks *[tileRows]uint32)

//go:noescape
func avx2Kernel(queries, panel []float32, limits *[tileRows]float32, masks *[tileRows]uint32)
