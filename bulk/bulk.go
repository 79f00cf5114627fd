// Package bulk makes the very large slices that are about to be filled, reuses their memory, and paces the collector.
package bulk

import (
	"slices"
	"unsafe"
)

const hugePage = 2 << 20

// Make is make for a slice that will be written to its end. Where the system has huge pages it asks for them,
// since taking fresh memory 4 kB at a time costs more than filling it.
func Make[T any](length int) []T {
	values := make([]T, length)
	if size := length * int(unsafe.Sizeof(*new(T))); size >= 2*hugePage {
		memory := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), size)
		skip := int(-uintptr(unsafe.Pointer(&memory[0])) % hugePage)
		preferHugePages(memory[skip : skip+(size-skip)/hugePage*hugePage])
	}
	return values
}

// Resize returns a slice of length n, in the memory of s if that is large enough. It clears nothing.
func Resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// Indexes lists the numbers below n.
func Indexes[T int | int32 | uint32](n int) []T {
	indexes := make([]T, n)
	for i := range indexes {
		indexes[i] = T(i)
	}
	return indexes
}
