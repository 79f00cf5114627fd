package analysis

import (
	"cmp"
	"context"
	"path/filepath"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/batch"
	"logatlas/mining/sequence"
)

// material is the settings that say what is mined: baskets or sequences, from the logs or from a file.
type material struct {
	study.Recipe
	lists, records string // files: of baskets or of sequences, and of users' records
}

func (m *material) Input() string { return cmp.Or(m.lists, m.records) }

// listsName is the option, and the word, for what is mined.
func (m *material) listsName() string {
	if m.Ordered {
		return "sequences"
	}
	return "baskets"
}

func (m *material) Options() []Option {
	subjects := []study.Subject{study.OfViews, study.OfDownloads, study.OfInterests, study.OfPages}
	return []Option{
		ChoiceOf("by", &m.By, study.ByUser, study.BySession).inSense("grain").shared().when(m.lists == ""),
		ChoiceOf("of", &m.Of, subjects...).shared().when(m.Input() == ""),
		SwitchOf("active", &m.Active).shared().advanced().when(m.lists == "" || !m.Ordered),
		fileOf(m.listsName(), &m.lists).commandOnly(),
		fileOf("records", &m.records).commandOnly(),
	}
}

// A mine is a corpus in its selection, with the words and marks that every result from it needs.
type mine struct {
	*study.Corpus
	s    *study.Selection
	unit string // the catalogue's name for one list: "user", "session", "basket" or "sequence"

	widened bool // past a filter by item
}

func (m *material) open(s *study.Selection) (*mine, error) {
	if m.By == "" && m.Ordered && m.records == "" {
		m.By = study.BySession
	}
	if s.Settings.Records != "" && m.Of == "" {
		m.Of = study.OfDownloads
	}
	m.By, m.Of = cmp.Or(m.By, study.ByUser), cmp.Or(m.Of, study.OfViews)
	if m.Taxonomy && s.Settings.Catalog == "" {
		return nil, text.Error("mining.error.taxonomy")
	}
	result := &mine{s: s, unit: string(m.By)}
	var err error
	switch {
	case m.lists != "" && m.records != "":
		err = text.Error("mining.error.two-files", m.listsName())
	case m.records != "":
		result.Corpus, err = s.ReadRecords(m.records, m.Recipe)
	case m.lists != "" && m.Ordered:
		result.unit = "sequence"
		result.Corpus, err = s.ReadSequences(m.lists, m.Recipe)
	case m.lists != "":
		result.unit = "basket"
		result.Corpus, err = s.ReadBaskets(m.lists, m.Recipe)
	default:
		result.s = s.Whole(m.By)
		result.Corpus, result.widened = result.s.Corpus(m.Recipe), result.s != s
	}
	return result, err
}

func (m *mine) total() int { return len(m.Lists) }

// amount is a count of lists, such as "12 sessions".
func (m *mine) amount(n int) string { return text.T("amount."+m.unit+"s", n) }

// result starts a result with what is true of the corpus, and says why it is empty if it is.
func (m *mine) result(title string) *Result {
	r := &Result{Title: title, Facts: map[string]any{"total": m.total()}}
	if m.File != "" {
		r.Source, r.Warnings = text.T("result.source", filepath.Base(m.File)), m.s.CatalogWarnings(m.Names)
	} else if portal, ok := m.s.SuggestPortal(); ok {
		r.Notes = append(r.Notes, text.T("mining.portal", portal.Title, portal.Name))
	}
	if m.widened {
		r.Notes = append(r.Notes, text.T("mining.widened", text.T("noun."+m.unit+"s")))
	}
	if m.Skipped > 0 {
		r.Warnings = append(r.Warnings, text.T("mining.skipped", m.Skipped, m.File))
	}
	switch {
	case m.total() > 0:
	case m.File == "" && len(m.s.Views) == 0:
		r.Empty = NothingSelected(m.s)
	case m.Active:
		r.Empty = text.T("mining.empty.active", study.ActiveItems)
	case m.File == "" && m.Of == study.OfDownloads:
		r.Empty = text.T("mining.empty.downloads")
	default:
		r.Empty = text.T("mining.empty.items")
	}
	return r
}

// over says what was mined, such as "the downloads of 5,500 active users".
func (m *mine) over() string {
	lists := m.amount(m.total())
	if m.Active {
		lists = text.T("mining.active", lists, study.ActiveItems)
	}
	if m.File != "" {
		return lists
	}
	return text.T("mining.over."+string(m.Of), lists)
}

func (m *mine) support(count int) string {
	if count > m.total() {
		return m.amount(count)
	}
	return text.T("mining.support", m.amount(count), text.Share(count, m.total()))
}

func (m *mine) listColumn(name string, list func(row int) []int32) table.Column {
	c := column(name, table.Items, nil)
	c.List, c.Names = list, m.Titles
	if m.Ordered {
		c.Kind = table.Elements
	}
	return c
}

// patternTable lists patterns with their counts.
func (m *mine) patternTable(name string, found *batch.Batch) *table.Table {
	return &table.Table{Rows: found.Len(), Columns: []table.Column{
		m.listColumn(name, found.Items),
		intColumn("count", found.Count),
		floatColumn("support", table.Share, func(i int) float64 { return float64(found.Count(i)) / float64(m.total()) }),
	}}
}

// streamedTable lists patterns as a search finds them, so that none is kept. The search reports whether it was partial.
func (m *mine) streamedTable(name string, search func(emit func(*batch.Batch) error) (bool, error)) *table.Table {
	t := m.patternTable(name, new(batch.Batch))
	t.More = func(yield func(*table.Table) error) error {
		rows := 0
		partial, err := search(func(found *batch.Batch) error {
			rows += found.Len()
			return yield(m.patternTable(name, found))
		})
		if err == nil && partial {
			return text.Error("mining.bound", rows)
		}
		return err
	}
	return t
}

// nothingFrequent says what threshold would find a pattern, given the count of the commonest one.
func (m *mine) nothingFrequent(best int) string {
	if best == 0 {
		return text.T("mining.empty.items")
	}
	return text.T("mining.nothing", m.support(best), best)
}

// itemMark leads to an item's users where there are logs.
func (m *mine) itemMark(item int32, detail string) figure.Mark {
	mark := figure.Mark{Title: m.Titles.Title(item), Detail: detail}
	if m.File == "" {
		mark.Key = m.Holding([]int32{item}, sequence.Gaps{}).Key()
	}
	return mark
}

// detail describes the users or sessions that hold a pattern, and maps them. A file has none to describe.
func (m *mine) detail(ctx context.Context, items []int32, gaps sequence.Gaps) (*Detail, error) {
	if m.File != "" {
		return new(Detail), nil
	}
	return conditionDetail(ctx, m.s, m.Holding(items, gaps))
}

// patternDetail is the detail of one frequent itemset or sequence.
func (m *mine) patternDetail(ctx context.Context, items []int32, count int, gaps sequence.Gaps) (*Detail, error) {
	d, err := m.detail(ctx, items, gaps)
	if err != nil {
		return nil, err
	}
	d.Title = m.Titles.Phrase(items)
	d.Stats = []figure.Stat{{Value: text.Count(count), Label: text.T("stat."+m.unit+"s", count)}, {Value: text.Share(count, m.total()), Label: text.T("stat.support")}}
	return d, nil
}

// noteLevels adds the passes of a level-wise algorithm to a result.
func noteLevels(r *Result, levels []batch.Level) {
	if len(levels) == 0 {
		return
	}
	var parts []string
	var facts []map[string]int
	for _, level := range levels {
		parts = append(parts, text.T("mining.level", level.Size, level.Candidates, level.Frequent))
		facts = append(facts, map[string]int{"size": level.Size, "candidates": level.Candidates, "frequent": level.Frequent})
	}
	r.Notes, r.Facts["levels"] = append(r.Notes, text.T("mining.levels", joinKnown(parts, "; "))), facts
}
