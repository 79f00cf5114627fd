package table

import "math"

// ReadCount reads a cell that must be a whole number, such as 1,217 or 2.00E+02, without the rest of its column.
// Only 1,000 and its like have two such readings: they count as thousands if the table's separator agrees.
func ReadCount(cell string, separator byte) (count float64, ok bool) {
	usual := point
	if separator == ';' {
		usual = comma
	}
	count, ok = usual.parseCount(cell)
	other, otherFits := usual.other().parseCount(cell)
	if !ok {
		return other, otherFits
	}
	return count, !otherFits || count >= other
}

func (m decimalMark) parseCount(cell string) (float64, bool) {
	value, ok := m.parse(cell)
	return value, ok && value >= 0 && value == math.Floor(value)
}
