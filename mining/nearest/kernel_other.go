//go:build !amd64

package nearest

func vectorKernels() []kernel { return nil }
