package study

import "sync"

// A memo keeps the latest value in each of a few slots, for work that is too slow to do for every view and filter.
type memo struct {
	slots sync.Map // by name: *slot
}

type slot struct {
	sync.Mutex
	key, value any
}

// Remember returns the value that a study keeps under a name if it was made for this key, and otherwise makes and keeps it.
// The key must be comparable. A failure is not kept.
func Remember[V any](s *Study, name string, key any, build func() (V, error)) (V, error) {
	stored, _ := s.memo.slots.LoadOrStore(name, new(slot))
	slot := stored.(*slot)
	slot.Lock()
	defer slot.Unlock()
	if value, ok := slot.value.(V); ok && slot.key == key {
		return value, nil
	}
	value, err := build()
	if err == nil {
		slot.key, slot.value = key, value
	}
	return value, err
}
