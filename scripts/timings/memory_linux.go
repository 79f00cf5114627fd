package main

import (
	"os"
	"syscall"
)

func peakMegabytes(p *os.ProcessState) int64 {
	return int64(p.SysUsage().(*syscall.Rusage).Maxrss) >> 10 //nolint:unconvert // an int32 on some processors
}
