package basket

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// smallNumber bounds the names that are looked up by value, which is quicker than by hash.
const smallNumber = 1 << 20

// dictionary numbers names in the order that they are met.
type dictionary struct {
	names    []string
	byName   map[string]int32
	byNumber []int32 // id + 1
}

func (d *dictionary) id(name string) int32 {
	id, ok := d.byName[name]
	if !ok {
		if d.byName == nil {
			d.byName = map[string]int32{}
		}
		id = int32(len(d.names))
		d.byName[name], d.names = id, append(d.names, name)
	}
	return id
}

// numberID is id for a name that is the usual spelling of a small number.
func (d *dictionary) numberID(name string, number int) int32 {
	if number >= len(d.byNumber) {
		d.byNumber = append(d.byNumber, make([]int32, number+1-len(d.byNumber))...)
	}
	if d.byNumber[number] == 0 {
		d.names = append(d.names, name)
		d.byNumber[number] = int32(len(d.names))
	}
	return d.byNumber[number] - 1
}

// sorted returns the distinct names in order, in their usual spelling, and the place of each id among them.
func (d *dictionary) sorted() (names []string, places []int32) {
	type entry struct {
		name string
		id   int
	}
	entries := make([]entry, len(d.names))
	for id, name := range d.names {
		entries[id] = entry{usualSpelling(name), id}
	}
	slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.name, b.name) })
	places = make([]int32, len(entries))
	for i, e := range entries {
		if i == 0 || e.name != entries[i-1].name {
			names = append(names, strings.Clone(e.name)) // or the whole file would stay in memory
		}
		places[e.id] = int32(len(names) - 1)
	}
	return names, places
}

// numbered returns the distinct cells of some rows in order, and the place of each row's cell among them.
func numbered(cells []string, rows []int) (names []string, ids []int32) {
	var d dictionary
	ids = make([]int32, len(rows))
	for i, row := range rows {
		ids[i] = d.id(cells[row])
	}
	names, places := d.sorted()
	for i, id := range ids {
		ids[i] = places[id]
	}
	return names, ids
}

// usualSpelling composes accents, and narrows a number that was typed in full width, as Chinese input methods do.
func usualSpelling(name string) string {
	if name != "" && name[0] >= utf8.RuneSelf && strings.Trim(name, "０１２３４５６７８９") == "" {
		return norm.NFKC.String(name)
	}
	return norm.NFC.String(name)
}
