//go:build !linux

package main

import "os"

// peakMegabytes is measured on Linux only.
func peakMegabytes(*os.ProcessState) int64 { return 0 }
