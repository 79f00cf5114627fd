//go:build !amd64

package accesslog

var canTrace = false

func trace([]byte, *outline) {}
