package table

import "time"

// ReadStamp reads a date and a time of day, in any spelling that [Sheet.Times] knows. The date's cell counts only if the
// clock's holds no date of its own, and its offset only if the clock has none.
// It declines a zone such as CST, which names several offsets.
func ReadStamp(date, clock string) (t Stamp, ok bool) {
	if ok = t.read(clock) && t.complete(); !ok || t.placeholder() {
		day, err := t.readApart(date, clock, ok)
		if ok = err == nil; !t.zoned {
			t.offset = day.offset
		}
	}
	return t, ok && t.clocked && (t.zoned || !t.zoneNamed)
}

// readApart takes the date from a cell of its own. If hasClock, t holds the time of day already.
func (t *Stamp) readApart(date, clock string, hasClock bool) (day Stamp, err error) {
	switch {
	case !day.read(date) || !day.complete():
		return day, errNotADate
	case hasClock:
		t.date = day.date
	default:
		*t = Stamp{date: day.date}
		if !t.read(clock) || !t.clocked {
			return day, errNotAClock
		}
	}
	return day, nil
}

// Doubtful reports whether the spelling leaves the order of the date open, as that of 01/03/2026 does.
func (t *Stamp) Doubtful() bool { return t.complete() && t.orders().several() }

// SomeOrder gives an order in which the date exists, if there is any.
func (t *Stamp) SomeOrder() (order DateOrder, ok bool) {
	order = t.validOrders().first()
	return order, order != 0
}

// Unix gives the time with its date read in an order, and its offset in seconds east of UTC.
func (t *Stamp) Unix(order DateOrder) (seconds int64, offset int, ok bool) {
	year, month, day, ok := t.in(order & t.orders())
	return time.Date(year, time.Month(month), day, t.hour, t.minute, t.second, 0, time.UTC).Unix() - int64(t.offset), t.offset, ok
}
