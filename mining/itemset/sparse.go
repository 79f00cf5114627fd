package itemset

import (
	"slices"

	"logatlas/bulk"
)

// branch grows the set by an item of a table, of whose items the first n matter.
func (m *miner) branch(t *table, item, n, depth int) {
	if m.out.Stopped() {
		return
	}
	defer m.back(len(m.set), len(m.implied))
	if m.Target == All {
		n = item
	}
	m.set = append(m.set, t.names[item])
	m.visit(t, t.holders.At(item), int32(item), int32(n), depth)
}

// visit reports the set, which the given rows hold, and what grows from it. Items under last are candidates, and those
// after it, up to n, belong to other branches.
func (m *miner) visit(t *table, rows []int32, last, n int32, depth int) {
	count := int32(len(rows))
	if m.Target == All && len(m.set) == m.MaxSize {
		m.report(count, 0)
		return
	}
	m.tally.count(t.rows, rows, n, int32(m.MinCount))
	if !m.takeImplied(t, count, last) {
		return
	}
	items := m.tally.frequent
	candidates, _ := slices.BinarySearch(items, last)
	if m.Target != Maximal || len(items) == 0 {
		m.report(count, 0)
	}
	switch {
	case candidates == 0 || len(m.set) >= m.MaxSize:
	case m.Target == All && (candidates == 1 || len(m.set)+1 == m.MaxSize):
		for _, item := range items {
			m.reportWith(t.names[item], m.tally.counts[item])
		}
	case m.Target == All && len(m.set)+2 == m.MaxSize && m.pairsAreCheap(rows, items):
		m.reportPairs(t, rows, items)
	case len(items) <= wordBits || m.Target == Closed && candidates <= wordBits && len(items) <= 2*wordBits:
		m.enterDense(t, rows, items, candidates)
	default:
		m.descend(m.project(t, rows, items, depth), candidates, depth+1)
	}
}

func (m *miner) reportWith(id, count int32) {
	m.set = append(m.set, id)
	m.report(count, 0)
	m.set = m.set[:len(m.set)-1]
}

// takeImplied moves the items that all count rows hold out of the tally. It fails if one belongs to another branch.
func (m *miner) takeImplied(t *table, count, last int32) bool {
	owned := true
	m.tally.frequent = slices.DeleteFunc(m.tally.frequent, func(item int32) bool {
		if m.tally.counts[item] < count {
			return false
		}
		m.tally.counts[item] = 0
		if item < last {
			m.imply(t.names[item])
		}
		owned = item <= last
		return true
	})
	return owned
}

// descend grows the set by each candidate of its base.
func (m *miner) descend(t *table, candidates, depth int) {
	if m.Target == Maximal {
		if rows := t.withFirst(candidates); len(rows) >= m.MinCount { // only the set with all of them can be maximal
			m.set = append(m.set, t.names[candidates-1])
			m.visit(t, rows, int32(candidates-1), int32(len(t.names)), depth)
			return
		}
	}
	for i := range candidates {
		m.branch(t, m.nth(i, candidates), len(t.names), depth)
	}
}

// withFirst finds the rows that hold all of the first n items.
func (t *table) withFirst(n int) (rows []int32) {
	for _, row := range t.holders.At(n - 1) {
		if items := t.rows.At(int(row)); len(items) >= n && items[n-1] == int32(n-1) {
			rows = append(rows, row)
		}
	}
	return rows
}

// project makes a table of some rows and items.
func (m *miner) project(from *table, rows, items []int32, depth int) *table {
	if depth == len(m.tables) {
		m.tables = append(m.tables, new(table))
	}
	t, codes, total := m.tables[depth], m.codes[:items[len(items)-1]+1], 0
	t.names = t.names[:0]
	for i, item := range items {
		codes[item] = uint64(i)<<1 | 1 // the low bit says to keep it, which saves a branch
		t.names = append(t.names, from.names[item])
		total += int(m.tally.counts[item])
	}
	values, starts, n := bulk.Resize(t.rows.Values, total+1), bulk.Resize(t.rows.Starts, 1), uint32(0) // starts[0] is always 0
	for _, row := range rows {
		for _, item := range from.rows.At(int(row)) {
			if uint(item) >= uint(len(codes)) {
				break
			}
			values[n] = int32(codes[item] >> 1)
			n += uint32(codes[item] & 1)
		}
		starts = append(starts, n)
	}
	m.clearCodes(items)
	t.rows = lists{Values: values[:n], Starts: starts}
	t.holders = transpose(t.rows, t.holders, len(items))
	return t
}

func (m *miner) clearCodes(items []int32) {
	for _, item := range items {
		m.codes[item] = 0
	}
}
