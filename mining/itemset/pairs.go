package itemset

// pairsAreCheap reports whether comparing every two columns of bits beats going through the rows for each item.
func (m *miner) pairsAreCheap(rows, items []int32) bool {
	total := 0
	for _, item := range items {
		total += int(m.tally.counts[item])
	}
	const skew = 4 // long rows cost more than their mean suggests
	return len(items)*len(items)*(len(rows)/wordBits+1) <= skew*total/len(rows)*total
}

// reportPairs gives out the set with each one and each two of items, which is all that MaxSize has room for.
func (m *miner) reportPairs(t *table, rows, items []int32) {
	words, codes := (len(rows)+wordBits-1)/wordBits, m.codes[:items[len(items)-1]+1]
	m.columns = m.columns.reset((len(items) + 1) * words * wordBits) // the first takes the items that are not frequent
	for i, item := range items {
		codes[item] = uint64((i + 1) * words * wordBits)
	}
	for at, row := range rows {
		for _, item := range t.rows.At(int(row)) {
			if uint(item) >= uint(len(codes)) {
				break
			}
			m.columns.set(int(codes[item]) + at)
		}
	}
	m.clearCodes(items)
	column := func(i int) bitset { return m.columns[(i+1)*words : (i+2)*words] }
	for i := 0; i < len(items) && !m.out.Stopped(); i++ {
		m.set = append(m.set, t.names[items[i]])
		m.report(m.tally.counts[items[i]], 0)
		for j := range i {
			if count := column(i).shared(column(j)); count >= m.MinCount {
				m.reportWith(t.names[items[j]], int32(count))
			}
		}
		m.set = m.set[:len(m.set)-1]
	}
}
