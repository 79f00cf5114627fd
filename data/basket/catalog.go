package basket

import (
	"cmp"
	"fmt"

	"logatlas/data/fault"
	"logatlas/data/table"
)

// An Entry is what a catalogue says of an item.
type Entry struct{ Title, Category string }

// ReadCatalog reads a table of item, title and perhaps category. A title without an item is an error,
// as are rows that disagree about an item.
// Columns may give the header of any of "item", "title" and "category".
func ReadCatalog(path, encoding string, columns map[string]string) (map[string]Entry, error) {
	sheet, err := table.Read(path, encoding, table.Choose(catalogWants(), columns)...)
	if err != nil {
		return nil, err
	}
	titles, categories := sheet.Names("title"), sheet.Names("category")
	if categories == nil {
		categories = make([]string, len(titles))
	}
	catalog := make(map[string]Entry, len(titles))
	for row, item := range sheet.Strings("item") {
		item = usualSpelling(item)
		entry, known := Entry{titles[row], categories[row]}, catalog[item]
		switch {
		case entry == Entry{}:
		case item == "":
			return nil, fault.New("%s: line %d names no item; fill it in or remove the row", path, sheet.Line(row))
		case entry.or(known) != known.or(entry):
			return nil, fault.New("%s: line %d gives %q a second title or category; keep one row an item", path, sheet.Line(row), item)
		default:
			catalog[item] = entry.or(known)
		}
	}
	if len(catalog) == 0 {
		return nil, fmt.Errorf("%s: %w", path, ErrEmpty)
	}
	return catalog, nil
}

// or fills in the blanks of e from another entry.
func (e Entry) or(other Entry) Entry {
	return Entry{cmp.Or(e.Title, other.Title), cmp.Or(e.Category, other.Category)}
}
