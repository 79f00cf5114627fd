package basket

import "logatlas/data/table"

// Records say who used what, and when.
type Records struct {
	Names, Users []string
	ByUser       [][]Record // in order of time, then of item
	Timing       Timing
	Skipped      int // rows with a blank user, time or item, and a last row of totals
}

// A Record is one use of an item.
type Record struct {
	Time int64 // Unix seconds, or the file's own plain number
	Item int32
}

// ReadRecords reads a table of user, time and item. A time is a date or a plain number, and loses its fraction.
// Columns may give the header of any of "user", "time" and "item".
func ReadRecords(path, encoding string, columns map[string]string) (*Records, error) {
	sheet, err := table.Read(path, encoding, table.Choose(recordWants(), columns)...)
	if err != nil {
		return nil, err
	}
	e, err := readEvents(path, sheet, "user")
	if err != nil {
		return nil, err
	}
	r := &Records{Names: e.itemNames, Users: e.keyNames, ByUser: make([][]Record, len(e.byKey)), Timing: e.timing, Skipped: e.skipped}
	for user, list := range e.byKey {
		r.ByUser[user] = make([]Record, len(list))
		for i, use := range list {
			r.ByUser[user][i] = Record{use.whole, use.item}
		}
	}
	return r, nil
}
