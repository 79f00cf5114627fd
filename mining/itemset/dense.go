package itemset

import "math/bits"

const wordBits = 64

// dense is the state for a base of at most wordBits items, each a bit, and for all that grows from it.
type dense struct {
	names   [wordBits]int32
	frames  [wordBits + 1]frame
	slots   []int32          // the hash table of merge
	columns [wordBits]bitset // for Maximal: the baskets of each item
	holding bitset
}

// frame is a base at one depth.
type frame struct {
	paths  []path
	counts [wordBits]int32
	order  [wordBits]uint8
}

// enterDense turns some rows into words, and grows the set by the first candidates of items.
func (m *miner) enterDense(t *table, rows, items []int32, candidates int) {
	d, f, first := &m.dense, &m.dense.frames[0], items[:min(len(items), wordBits)]
	for i, item := range items {
		m.codes[item] = 1 << (i % wordBits)
	}
	for bit, item := range first {
		d.names[bit], f.counts[bit] = t.names[item], m.tally.counts[item]
	}
	f.paths = f.paths[:0]
	open, firstCodes, allCodes := uint64(1)<<candidates-1, m.codes[:first[len(first)-1]+1], m.codes[:items[len(items)-1]+1]
	for _, row := range rows {
		if word, rest := encode(t.rows.At(int(row)), firstCodes); word&open != 0 {
			extra, _ := encode(rest, allCodes)
			f.paths = append(f.paths, path{word, extra, 1})
		}
	}
	m.clearCodes(items)
	if m.Target == Maximal {
		d.makeColumns(f.paths)
	}
	m.descendDense(0, 0, open)
}

// encode joins the codes of a row's items as far as there are codes, and returns the rest of the row.
func encode(row []int32, codes []uint64) (word uint64, rest []int32) {
	for i, item := range row {
		if uint(item) >= uint(len(codes)) {
			return word, row[i:]
		}
		word |= codes[item]
	}
	return word, nil
}

// descendDense grows the set, which has the bits of have, by each frequent candidate in open, the rarest first.
func (m *miner) descendDense(depth int, have, open uint64) {
	f := &m.dense.frames[depth]
	if m.Target == Maximal {
		if count := weightWith(f.paths, open); int(count) >= m.MinCount {
			m.reportMaximal(have, open, count)
			return
		}
	}
	paths, set, implied := f.paths, len(m.set), len(m.implied)
	for i, bit := range f.rarestFirst(open) {
		if m.out.Stopped() {
			return
		}
		if n := len(paths); n > 8 && (i == 0 || n>>bits.OnesCount64(open) > 0) {
			paths = m.dense.merge(paths, open)
		}
		open &^= 1 << bit
		m.set = append(m.set, m.dense.names[bit])
		m.visitDense(depth+1, paths, bit, f.counts[bit], have|1<<bit, open)
		m.back(set, implied)
	}
}

// visitDense reports the set, which has just grown by a bit, and what grows from it.
func (m *miner) visitDense(depth int, paths []path, bit uint8, count int32, have, open uint64) {
	if m.Target == All && (open == 0 || len(m.set) == m.MaxSize) {
		m.report(count, 0)
		return
	}
	f := &m.dense.frames[depth]
	common, extra := f.keep(paths, bit)
	if m.Target != All && common&^(have|open)|extra != 0 {
		return
	}
	m.implyBits(common & open)
	have, open = have|common, f.frequent(open&^common, int32(m.MinCount))
	if m.Target != Maximal {
		m.report(count, 0)
	} else if open == 0 {
		m.reportMaximal(have, 0, count)
	}
	if open != 0 && len(m.set) < m.MaxSize {
		m.descendDense(depth, have, open)
	}
}

func (m *miner) implyBits(word uint64) {
	for ; word != 0; word &= word - 1 {
		m.imply(m.dense.names[bits.TrailingZeros64(word)])
	}
}

// reportMaximal adds the bits of more to the set, and reports it unless some item can still join.
func (m *miner) reportMaximal(have, more uint64, count int32) {
	d := &m.dense
	have |= more
	d.holding = append(d.holding[:0], d.columns[bits.TrailingZeros64(have)]...)
	for word := have; word != 0; word &= word - 1 {
		d.holding.intersect(d.columns[bits.TrailingZeros64(word)])
	}
	for bit, column := range d.columns {
		if have>>bit&1 == 0 && len(column) > 0 && column.shared(d.holding) >= m.MinCount {
			return
		}
	}
	m.implyBits(more)
	m.report(count, 0)
}

// makeColumns transposes paths that have not been merged. An item in none of them gets an empty column.
func (d *dense) makeColumns(paths []path) {
	for bit := range d.columns {
		d.columns[bit] = d.columns[bit][:0]
	}
	for i, p := range paths {
		for word := p.items; word != 0; word &= word - 1 {
			column := &d.columns[bits.TrailingZeros64(word)]
			if len(*column) == 0 {
				*column = column.reset(len(paths))
			}
			column.set(i)
		}
	}
}
