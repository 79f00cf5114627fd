package bulk

import "unsafe"

// An Arena keeps many small slices in a few large ones, which grow with what it holds. The zero value is empty.
type Arena[T any] struct {
	room []T
	held int
}

// Clone copies values into the arena. Appending to the copy leaves its neighbours alone.
func (a *Arena[T]) Clone(values []T) []T {
	if len(values) > len(a.room) {
		const largest = 8 * hugePage // so that memory comes free as its slices do
		a.room = Make[T](max(len(values), min(a.held, largest/int(unsafe.Sizeof(values[0])))))
	}
	n := copy(a.room, values)
	clone := a.room[:n:n]
	a.room, a.held = a.room[n:], a.held+n
	return clone
}
