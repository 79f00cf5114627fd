package basket

import (
	"fmt"
	"slices"

	"logatlas/data/table"
)

// pairs are the rows of a table that have a key and an item.
type pairs struct {
	rows                []int
	keys, items         []int32 // parallel to rows
	keyNames, itemNames []string
	skipped             int
}

func readPairs(path string, sheet *table.Sheet, key string, usable func(row int) bool) (*pairs, error) {
	keys, items := sheet.Names(key), sheet.Names("item")
	p := &pairs{rows: make([]int, 0, len(keys))}
	if last := len(keys) - 1; last > 0 && table.IsTotal(keys[last]) && slices.Index(keys, keys[last]) == last {
		keys[last] = ""
	}
	for row := range keys {
		if keys[row] != "" && items[row] != "" && usable(row) {
			p.rows = append(p.rows, row)
		}
	}
	if len(p.rows) == 0 {
		return nil, fmt.Errorf("%s: %w", path, ErrEmpty)
	}
	p.skipped = len(keys) - len(p.rows)
	p.keyNames, p.keys = numbered(keys, p.rows)
	p.itemNames, p.items = numbered(items, p.rows)
	return p, nil
}
