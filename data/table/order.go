package table

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
	"time"
)

// Order returns all rows sorted by a column. Equal rows keep their order and
// unknown values come last, in either direction. Text ignores letter case,
// and lists go by their number of items, then as text.
func (t *Table) Order(column int, descending bool) []int {
	var (
		numbers []keyed[float64]
		texts   []keyed[string]
		unknown []int
	)
	c := t.Columns[column]
	for row := range t.Rows {
		switch v := c.Cell(row).(type) {
		case nil:
			unknown = append(unknown, row)
		case string:
			texts = append(texts, keyed[string]{c.lengthKey(row) + strings.ToLower(v), row})
		default:
			numbers = append(numbers, keyed[float64]{magnitude(v), row})
		}
	}
	rows := appendSorted(make([]int, 0, t.Rows), numbers, descending)
	return append(appendSorted(rows, texts, descending), unknown...)
}

// lengthKey returns text that sorts as the numbers of items in lists do, or "" for a cell that is no list.
func (c Column) lengthKey(row int) string {
	if c.List == nil {
		return ""
	}
	var items uint32
	for _, id := range c.List(row) {
		if id != Break {
			items++
		}
	}
	return string(binary.BigEndian.AppendUint32(nil, items))
}

type keyed[K cmp.Ordered] struct {
	key K
	row int
}

func appendSorted[K cmp.Ordered](rows []int, keys []keyed[K], descending bool) []int {
	direction := 1
	if descending {
		direction = -1
	}
	slices.SortFunc(keys, func(a, b keyed[K]) int {
		switch {
		case a.key == b.key:
			return a.row - b.row
		case a.key < b.key:
			return -direction
		}
		return direction
	})
	for _, k := range keys {
		rows = append(rows, k.row)
	}
	return rows
}

func magnitude(value any) float64 {
	switch v := value.(type) {
	case int:
		return float64(v)
	case float64:
		return v
	case time.Time:
		return float64(v.UnixMicro())
	case bool:
		if v {
			return 1
		}
	}
	return 0
}

// Search returns the rows whose texts and lists, taken together, hold every word of the query
// in any letter case. Both the titles and the names in a list count. An empty query matches all rows.
func (t *Table) Search(query string) []int {
	words := strings.Fields(strings.ToLower(query))
	rows := []int{}
	var missing []string
	for row := range t.Rows {
		missing = append(missing[:0], words...)
		for _, c := range t.Columns {
			if (c.Kind == Text || c.List != nil) && len(missing) > 0 {
				text := strings.ToLower(c.searched(row))
				missing = slices.DeleteFunc(missing, func(word string) bool { return strings.Contains(text, word) })
			}
		}
		if len(missing) == 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

func (c Column) searched(row int) string {
	text := c.Display(row)
	if c.List != nil && c.Names.titles != nil {
		return string(c.Names.text().append([]byte(text+" "), c.List(row)))
	}
	return text
}
