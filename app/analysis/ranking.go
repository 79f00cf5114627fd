package analysis

import (
	"cmp"
	"slices"
	"sort"

	"logatlas/app/text"
	"logatlas/bulk"
)

// descending lists the indices of values from the largest down, with NaN last. Equal values keep their order.
func descending[T int | float64](values []T) []int {
	order := bulk.Indexes[int](len(values))
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(values[b], values[a]), a-b) })
	return order
}

// largest is the first n of descending. It sorts no more than those, so it is meant for a few among very many.
func largest[T int | float64](values []T, n int) []int {
	top := make([]int, 0, n+1)
	for i, value := range values {
		if at := sort.Search(len(top), func(j int) bool { return cmp.Less(values[top[j]], value) }); at < n {
			top = slices.Insert(top, at, i)
			top = top[:min(len(top), n)]
		}
	}
	return top
}

func sum(values []int) (total int) {
	for _, v := range values {
		total += v
	}
	return total
}

// leadList ranks the first rows of a result, for the inspector to show while nothing is selected.
func leadList(title string, rows int, describe func(row int) ListRow) *Detail {
	const most = 24
	list := List{Title: title}
	for row := range min(rows, most) {
		list.Rows = append(list.Rows, describe(row))
	}
	return &Detail{Lists: []List{list}}
}

// countRow is a row of a ranking by a count.
func countRow(name string, count int, key string) ListRow {
	return ListRow{Cells: []string{name, text.Count(count)}, Bar: float64(count), Key: key}
}
