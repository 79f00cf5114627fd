//go:build !amd64

package embed

func vectorKernels() []kernel { return nil }
