package table

import (
	"errors"
	"fmt"
	"slices"
)

// ReadWhole is [Read] for every column of a table whose rows are named in a key column. The header is the row that
// names that column, or else the first below the titles. Columns go by the names that [Sheet.Columns] gives.
func ReadWhole(path, encoding string, key Want) (*Sheet, error) {
	text, err := ReadText(path, encoding, key)
	if err != nil {
		return nil, err
	}
	s := &Sheet{path: path}
	h, _ := findHeader(text, []Want{key}) // several keys are no trouble
	if h == nil || filled(h.cells) < 2 {
		if h, err = headerBelowTitles(newFrame(text)); err != nil {
			return nil, s.named(err)
		}
	}
	return s.fillWhole(h)
}

// ReadKeyed is [ReadWhole] for a table that must have one of the key columns. It also returns the names of those that it has.
func ReadKeyed(path, encoding string, keys ...Want) (s *Sheet, names []string, err error) {
	anyKey := keys[0]
	for _, key := range keys[1:] {
		anyKey.Synonyms = slices.Concat(anyKey.Synonyms, []string{key.Name}, key.Synonyms)
	}
	text, err := ReadText(path, encoding, anyKey)
	if err != nil {
		return nil, nil, err
	}
	s = &Sheet{path: path}
	h, err := findHeader(text, []Want{anyKey})
	if err != nil {
		return nil, nil, s.named(err)
	}
	for _, key := range keys {
		if i := key.Among(h.cells); i >= 0 {
			names = append(names, columnNames(h.cells)[i])
		}
	}
	s, err = s.fillWhole(h)
	return s, names, err
}

func (s *Sheet) fillWhole(h *header) (*Sheet, error) {
	wants := make([]Want, len(h.cells))
	h.matches = nil
	for i, name := range columnNames(h.cells) {
		wants[i].Name, h.matches = name, append(h.matches, []int{i})
	}
	return s.fill(h, wants, nil)
}

// columnNames tells blank and repeated headers apart by their numbers.
func columnNames(cells []string) []string {
	names, taken := make([]string, len(cells)), map[string]bool{}
	for i, name := range cells {
		for name == "" || taken[name] {
			name = trim(fmt.Sprintf("%s (%d)", name, i+1))
		}
		names[i], taken[name] = name, true
	}
	return names
}

func headerBelowTitles(f frame) (*header, error) {
	f.skipWhile(func(cells []string) bool { return len(cells) < 2 || 2*filled(cells) < filled(f.typical) })
	cells, err := f.row(nil)
	if err == nil && blank(cells) {
		err = errors.New("there is no table with a header and at least two columns")
	}
	return &header{cells: cells, body: f.scanner}, err
}
