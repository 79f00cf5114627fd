package nearest

// A tile of sums fills twelve 512-bit registers, or twelve 256-bit ones twice.
const (
	tileRows    = 6
	tileColumns = 32
)

// A kernel takes the dot product of each of tileRows queries with each of a panel's tileColumns points; both are stored
// dimension by dimension. It sets bit c of masks[r] if that of query r and point c is below limits[r].
type kernel func(queries, panel []float32, limits *[tileRows]float32, masks *[tileRows]uint32)

// kernels lists those that this processor can run, fastest first.
func kernels() []kernel { return append(vectorKernels(), portableKernel) }

func portableKernel(queries, panel []float32, limits *[tileRows]float32, masks *[tileRows]uint32) {
	*masks = [tileRows]uint32{}
	for c := range tileColumns {
		var s0, s1, s2, s3, s4, s5 float32
		for q, i := queries, c; len(q) >= tileRows; q, i = q[tileRows:], i+tileColumns {
			x := panel[i]
			s0, s1, s2, s3, s4, s5 = s0+q[0]*x, s1+q[1]*x, s2+q[2]*x, s3+q[3]*x, s4+q[4]*x, s5+q[5]*x
		}
		for r, sum := range [tileRows]float32{s0, s1, s2, s3, s4, s5} {
			if sum < limits[r] {
				masks[r] |= 1 << c
			}
		}
	}
}
