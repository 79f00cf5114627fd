package itemset

import "logatlas/mining/batch"

// miner is one worker of FP-growth (Han, Pei and Yin 2000). It grows a set by an item, keeps the baskets that hold the
// set (its conditional pattern base), and goes on in those with the commoner items, the candidates. A base is held in
// arrays rather than as a tree of pointers: as lists of items while it has many, and then as machine words.
//
// For closed and maximal sets a base also keeps the items that other branches grow by, as in LCM (Uno et al. 2004):
// when one of them is in every basket, the branch is dropped. So no set found has to be remembered.
type miner struct {
	Options
	baskets *Baskets
	items   int // how many are frequent

	set     []int32 // the caller's ids of the items grown so far
	implied []int32 // for All: items in every basket of the set, which may join it in any combination

	tally   tally
	codes   []uint64 // by item, for making a base; zero in between
	tables  []*table // by depth
	dense   dense
	columns bitset // of reportPairs

	out *batch.Writer
}

func newMiner(b *Baskets, o Options, items int) *miner {
	m := &miner{Options: o, baskets: b, items: items}
	m.tally.counts, m.codes = make([]int32, items), make([]uint64, items)
	return m
}

// search finds the sets that grow from one first item.
func (m *miner) search(task int, out *batch.Writer) {
	m.out = out
	m.branch(&m.baskets.table, m.nth(task, m.items), m.items, 0)
}

// nth gives the candidate to take at step i of n. The commonest come first, which makes a partial result useful;
// but maximal sets lie in the branches of the rarest.
func (m *miner) nth(i, n int) int {
	if m.Target == Maximal {
		return n - 1 - i
	}
	return i
}

// imply takes in an item that every basket of the set holds.
func (m *miner) imply(id int32) {
	if m.Target == All {
		m.implied = append(m.implied, id)
	} else {
		m.set = append(m.set, id)
	}
}

// back undoes the growth since set and implied had these lengths.
func (m *miner) back(set, implied int) { m.set, m.implied = m.set[:set], m.implied[:implied] }

// report gives out the set, with each combination of the implied items from an index on.
func (m *miner) report(count int32, from int) {
	if len(m.set) > m.MaxSize {
		return
	}
	m.out.Add(m.set, int(count))
	for i := from; i < len(m.implied) && len(m.set) < m.MaxSize && !m.out.Stopped(); i++ {
		m.set = append(m.set, m.implied[i])
		m.report(count, i+1)
		m.set = m.set[:len(m.set)-1]
	}
}
