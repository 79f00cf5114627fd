package clean

// A PageSet is a set of pages that is cleared in no time.
type PageSet struct {
	stamps []uint32
	now    uint32
}

// NewPageSet makes an empty set for the pages below n.
func NewPageSet(n int) *PageSet { return &PageSet{make([]uint32, n), 1} }

// Add puts a page in the set.
func (s *PageSet) Add(page uint32) { s.stamps[page] = s.now }

// Has reports whether a page is in the set.
func (s *PageSet) Has(page uint32) bool { return s.stamps[page] == s.now }

// Clear empties the set.
func (s *PageSet) Clear() { s.now++ }
