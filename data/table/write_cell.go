package table

import "math"

// appendCell appends a cell as one format spells it.
type appendCell func(buf []byte, c *Column, row int) []byte

// cellWriter spells cells, and remembers the numbers: counts and supports come again and again.
type cellWriter struct {
	list, value appendCell
	memos       []*memo // for each column of Int or Float
}

const memoBits = 13

// memo holds the latest number to fall in each slot.
type memo [1 << memoBits]struct {
	bits   uint64
	text   [23]byte
	length uint8 // 0 in an unused slot
}

func newCellWriter(t *Table, list, value appendCell) *cellWriter {
	return &cellWriter{list, value, make([]*memo, len(t.Columns))}
}

func (w *cellWriter) append(buf []byte, t *Table, column, row int) []byte {
	c := &t.Columns[column]
	var bits uint64
	switch {
	case c.List != nil:
		return w.list(buf, c, row)
	case c.Int != nil:
		bits = uint64(c.Int(row))
	case c.Float != nil:
		bits = math.Float64bits(c.Float(row))
	default:
		return w.value(buf, c, row)
	}
	if w.memos[column] == nil {
		w.memos[column] = new(memo)
	}
	slot := &w.memos[column][bits*0x9e3779b97f4a7c15>>(64-memoBits)] // Fibonacci hashing
	if slot.bits == bits && slot.length > 0 {
		return append(buf, slot.text[:slot.length]...)
	}
	start := len(buf)
	buf = w.value(buf, c, row)
	if len(buf)-start <= len(slot.text) {
		slot.bits, slot.length = bits, uint8(copy(slot.text[:], buf[start:]))
	}
	return buf
}
