package accesslog

import "golang.org/x/sys/cpu"

var canTrace = cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512VBMI2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

// trace outlines the first line of a text in one pass. It needs canTrace.
//
//go:noescape
func trace(text []byte, o *outline)
