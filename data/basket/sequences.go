package basket

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"logatlas/data/fault"
	"logatlas/data/table"
)

// Sequences are lists of elements, which are sets of items.
type Sequences struct {
	Names      []string
	Sequences  [][]int32 // -1 between elements; each element ascending, without repeats
	Times      [][]int64 // by element, in Unix seconds or the file's own plain numbers; nil for SPMF without timestamps
	Classes    []int32   // by sequence, -1 for unknown; nil without the column
	ClassNames []string
	Skipped    int // rows with a blank sequence, time or item, and a last row of totals
}

// ReadSequences reads SPMF's format, or a table of sequence, time, item and perhaps class, with its rows in any order.
// A time is a date or a plain number. Equal times form an element; fractions count for that, but are left out of Times.
// A table's sequences come in the order of their names.
func ReadSequences(path, encoding string) (*Sequences, error) {
	text, err := table.ReadText(path, encoding, sequenceWants()...)
	if err != nil {
		return nil, err
	}
	if cells, ok := asTable(text, sequenceWants()); ok {
		return tableSequences(path, cells)
	}
	s, err := readSPMF(plainSpaces(text))
	if errors.Is(err, ErrNotSequences) && strings.ContainsAny(head(text), ",;\t|") {
		return tableSequences(path, text) // which says what columns are missing
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

func tableSequences(path, text string) (*Sequences, error) {
	sheet, err := table.Parse(path, text, sequenceWants()...)
	if err != nil {
		return nil, err
	}
	e, err := readEvents(path, sheet, "sequence")
	if err != nil {
		return nil, err
	}
	s := &Sequences{Names: e.itemNames, Skipped: e.skipped}
	for _, list := range e.byKey {
		ids, times := elements(slices.Compact(list))
		s.Sequences, s.Times = append(s.Sequences, ids), append(s.Times, times)
	}
	if s.ClassNames, s.Classes, err = classes(sheet, e.pairs); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

func elements(list []event) (ids []int32, times []int64) {
	for i, e := range list {
		if i == 0 {
			times = append(times, e.whole)
		} else if e.moment != list[i-1].moment {
			ids, times = append(ids, endOfElement), append(times, e.whole)
		}
		ids = append(ids, e.item)
	}
	return ids, times
}

// classes gives each sequence the class that any of its rows names.
func classes(sheet *table.Sheet, p *pairs) (names []string, bySequence []int32, err error) {
	cells := sheet.Names("class")
	if cells == nil {
		return nil, nil, nil
	}
	names, ids := numbered(cells, p.rows)
	var blanks int32 // 1 if the first name is "", which so becomes -1
	if names[0] == "" {
		names, blanks = names[1:], 1
	}
	bySequence = slices.Repeat([]int32{-1}, len(p.keyNames))
	for i, key := range p.keys {
		class, known := ids[i]-blanks, bySequence[key]
		if class >= 0 && known >= 0 && class != known {
			return nil, nil, fault.New("line %d: sequence %q has both %q and %q in column %q; give it one class, or rename the column",
				sheet.Line(p.rows[i]), p.keyNames[key], names[known], names[class], sheet.Header("class"))
		}
		bySequence[key] = max(class, known)
	}
	return names, bySequence, nil
}
