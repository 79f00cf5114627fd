package basket

import (
	"fmt"
	"slices"
	"strings"

	"logatlas/data/table"
)

// Baskets are sets of items.
type Baskets struct {
	Names   []string
	Baskets [][]int32 // each ascending, without repeats
	Skipped int       // rows with a blank basket or item, and a last row of totals
}

// ReadBaskets reads a basket a line with spaces between its items (FIMI), or a table of basket and item.
// Lines that start with #, % or @ are comments, as in SPMF. A table's baskets come in the order of their names.
func ReadBaskets(path, encoding string) (*Baskets, error) {
	text, err := table.ReadText(path, encoding, basketWants()...)
	if err != nil {
		return nil, err
	}
	if cells, ok := asTable(text, basketWants()); ok {
		return tableBaskets(path, cells)
	}
	b, err := lineBaskets(plainSpaces(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}

func lineBaskets(text string) (*Baskets, error) {
	if err := checkBasketLines(head(text)); err != nil {
		return nil, err
	}
	var d dictionary
	words, baskets := mostWords(text), make([][]int32, 0, strings.Count(text, "\n")+1)
	ids := make([]int32, 0, words)
	for _, line := range lines(text) {
		start := len(ids)
		ids = d.appendWords(ids, line)
		baskets = append(baskets, ids[start:len(ids):len(ids)])
	}
	switch {
	case len(ids) == 0:
		return nil, ErrEmpty
	case strings.Contains(text, "-") && slices.Min(ids) < 0:
		return nil, ErrSequences
	}
	d.rename(text)
	names, places := d.sorted()
	sortItems(baskets, places, len(names))
	return &Baskets{Names: names, Baskets: baskets}, nil
}

// sortItems replaces ids by their places, ascending and without repeats.
// It is one counting sort for all the baskets, which is quicker than a sort of each.
func sortItems(baskets [][]int32, places []int32, items int) {
	next := make([]int32, items+1)
	for _, basket := range baskets {
		for i, id := range basket {
			basket[i] = places[id]
			next[places[id]+1]++
		}
	}
	for item := range items {
		next[item+1] += next[item]
	}
	holders := make([]int32, next[items])
	for b, basket := range baskets {
		for _, item := range basket {
			holders[next[item]] = int32(b)
			next[item]++
		}
		baskets[b] = basket[:0]
	}
	start := int32(0)
	for item, end := range next[:items] {
		last := int32(-1)
		for _, b := range holders[start:end] {
			if b != last {
				baskets[b], last = append(baskets[b], int32(item)), b
			}
		}
		start = end
	}
}

func tableBaskets(path, text string) (*Baskets, error) {
	sheet, err := table.Parse(path, text, basketWants()...)
	if err != nil {
		return nil, err
	}
	p, err := readPairs(path, sheet, "basket", func(int) bool { return true })
	if err != nil {
		return nil, err
	}
	baskets := make([][]int32, len(p.keyNames))
	for i, key := range p.keys {
		baskets[key] = append(baskets[key], p.items[i])
	}
	for i, basket := range baskets {
		slices.Sort(basket)
		baskets[i] = slices.Compact(basket)
	}
	return &Baskets{Names: p.itemNames, Baskets: baskets, Skipped: p.skipped}, nil
}
