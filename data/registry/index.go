package registry

import (
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// An index gives the row of a key, or -1 if several rows of a column have it.
type index map[string]int

// newIndex lets an earlier column win, so that a login that is a number beats another user's id.
func newIndex(spell func(string) string, columns ...[]string) index {
	all := index{}
	for _, keys := range slices.Backward(columns) {
		own := make(index, len(keys))
		for row, key := range keys {
			key = spell(key)
			if _, taken := own[key]; taken {
				row = -1
			}
			own[key] = row
		}
		maps.Copy(all, own)
	}
	delete(all, "")
	return all
}

// loosely drops what typing and spreadsheets change in a key.
func loosely(key string) string {
	key = strings.ToLower(strings.TrimSpace(norm.NFKC.String(key)))
	if i := strings.IndexAny(key, ".,"); i > 0 && strings.Trim(key[:i], digits) == "" && (key[i+1:] == "0" || key[i+1:] == "00") {
		return key[:i]
	}
	return key
}

// unifySpellings gives cells that differ only loosely their commonest spelling, or the first in order among equals.
func unifySpellings(cells []string) {
	counts := map[string]int{}
	for _, cell := range cells {
		counts[cell]++
	}
	best, keys := map[string]string{}, map[string]string{}
	for _, cell := range slices.Sorted(maps.Keys(counts)) {
		key := loosely(cell)
		if rival, ok := best[key]; !ok || counts[cell] > counts[rival] {
			best[key] = cell
		}
		keys[cell] = key
	}
	for row, cell := range cells {
		cells[row] = best[keys[cell]]
	}
}
