package table

import (
	"cmp"
	"slices"
	"strings"
)

// A Dictionary numbers names in the order that they are met. Its zero value is ready for use.
type Dictionary struct {
	names []string
	ids   map[string]int32
	last  int32
}

// ID returns the number of a name.
func (d *Dictionary) ID(name string) int32 {
	if d.ids == nil {
		d.ids = map[string]int32{}
	} else if d.names[d.last] == name { // rows mostly come in runs
		return d.last
	}
	id, ok := d.ids[name]
	if !ok {
		name, id = strings.Clone(name), int32(len(d.names)) // or the whole file would stay in memory
		d.ids[name], d.names = id, append(d.names, name)
	}
	d.last = id
	return id
}

// Names returns the names by their numbers.
func (d *Dictionary) Names() []string { return d.names }

// Sorted returns the names in order, whole numbers first and by value, and the place of each number among them.
func (d *Dictionary) Sorted() (names []string, places []int32) {
	names, places = slices.Clone(d.names), make([]int32, len(d.names))
	slices.SortFunc(names, compareNames)
	for place, name := range names {
		places[d.ids[name]] = int32(place)
	}
	return names, places
}

func compareNames(a, b string) int {
	switch wholeA, wholeB := isWhole(a), isWhole(b); {
	case wholeA && wholeB:
		x, y := strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0")
		return cmp.Or(len(x)-len(y), strings.Compare(x, y), strings.Compare(a, b))
	case wholeA:
		return -1
	case wholeB:
		return 1
	}
	return strings.Compare(a, b)
}

func isWhole(name string) bool {
	_, end := addDigits(0, name, 0)
	return end == len(name) && name != ""
}
