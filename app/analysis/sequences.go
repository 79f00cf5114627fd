package analysis

import (
	"context"
	"math"
	"slices"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/mining/batch"
	"logatlas/mining/sequence"
)

// sequenceSearch is the settings that frequent sequences and their rules share.
type sequenceSearch struct {
	material
	support   threshold
	maxGap    int
	maxTime   int // seconds
	algorithm sequence.Algorithm
	maxSize   int
	limit     limit
}

func newSequenceSearch() sequenceSearch {
	return sequenceSearch{material: material{Recipe: study.Recipe{Ordered: true}}, algorithm: sequence.Fast, limit: defaultLimit}
}

func (a *sequenceSearch) Options() []Option {
	gap := NumberOf("max-gap", &a.maxGap, math.MaxInt32).shared()
	if a.maxGap == 0 {
		gap.Shown = text.T("choice.any")
	}
	return append(a.material.Options(),
		supportOf(&a.support),
		gap,
		NumberOf("max-seconds", &a.maxTime, math.MaxInt32).advanced(),
		SwitchOf("taxonomy", &a.Taxonomy).advanced(),
		ChoiceOf("algorithm", &a.algorithm, sequence.Fast, sequence.GSP, sequence.AprioriAll, sequence.AprioriSome).advanced(),
		NumberOf("max-size", &a.maxSize, longestPattern).advanced(),
		a.limit.option(),
	)
}

func (a *sequenceSearch) gaps() sequence.Gaps {
	return sequence.Gaps{Elements: a.maxGap, Seconds: int64(a.maxTime)}
}

// prepare opens the sequences, and gives the miner's options with MinCount at 0 if it is automatic.
func (a *sequenceSearch) prepare(s *study.Selection) (*mine, *sequence.Database, sequence.Options, error) {
	m, err := a.open(s)
	if err == nil && a.maxTime > 0 && m.total() > 0 && m.Times == nil {
		err = text.Error("sequences.error.times", m.File)
	}
	if err != nil {
		return nil, nil, sequence.Options{}, err
	}
	o := sequence.Options{MinCount: a.support.of(m.total()), Algorithm: a.algorithm, Gaps: a.gaps(), MaxLength: a.maxSize, Limit: int(a.limit)}
	if m.total() == 0 {
		o.Gaps = sequence.Gaps{}
	}
	return m, sequence.NewDatabase(m.Input()), o, nil
}

func (a *sequenceSearch) caption(m *mine, minCount int, more ...string) string {
	conditions := append([]string{text.T("rules.support", m.support(minCount))}, more...)
	gaps := text.T("sequences.any-gap")
	switch {
	case a.maxGap == 1:
		gaps = text.T("sequences.adjacent")
	case a.maxGap > 1:
		gaps = text.T("sequences.gap", a.maxGap)
	}
	if a.maxTime > 0 {
		gaps = text.Sentences(gaps, text.T("sequences.time-gap", a.maxTime))
	}
	return text.Sentences(text.T("rules.caption", text.T("choice."+string(a.algorithm)), m.over(), text.List(conditions)), gaps)
}

// sequences finds the paths that many sequences follow.
type sequences struct {
	sequenceSearch
	maximal bool
}

func newSequences() Analysis { return &sequences{sequenceSearch: newSequenceSearch()} }

func (a *sequences) Options() []Option {
	return append(a.sequenceSearch.Options(), SwitchOf("maximal", &a.maximal).advanced())
}

func (a *sequences) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	m, db, o, err := a.prepare(s)
	if err != nil {
		return nil, err
	}
	o.Maximal = a.maximal
	if a.support.automatic() {
		if o.MinCount, err = sequence.ChooseCount(ctx, db, o, readablePatterns, rarestPattern); err != nil {
			return nil, err
		}
		a.support.settleCount(o.MinCount)
	}
	r := m.result(text.T("sequences.title"))
	r.Caption, r.Facts["min_count"] = a.caption(m, o.MinCount), o.MinCount
	if a.maximal || a.algorithm == sequence.AprioriSome {
		r.Caption = text.Sentences(r.Caption, text.T("sequences.maximal"))
	}
	best, err := sequence.BestCount(ctx, db, o, 1)
	if err != nil {
		return nil, err
	}
	if r.Empty == "" && best < o.MinCount {
		r.Empty = m.nothingFrequent(best)
	}
	if a.limit == 0 {
		r.Table = m.streamedTable("pattern", func(emit func(*batch.Batch) error) (bool, error) {
			report, err := sequence.Mine(ctx, db, o, emit)
			noteLevels(r, report.Levels)
			return report.Partial, err
		})
		return r, nil
	}
	found, report, err := sequence.Collect(ctx, db, o)
	if err != nil {
		return nil, err
	}
	r.Table, r.RowKey = m.patternTable("pattern", found), rowKey
	r.Warnings = append(r.Warnings, a.limit.warning(report.Partial, found.Len())...)
	noteLevels(r, report.Levels)
	err = m.presentSequences(ctx, r, db, o, found)
	r.markPartial(report.Partial)
	return r, err
}

func (m *mine) presentSequences(ctx context.Context, r *Result, db *sequence.Database, o sequence.Options, found *batch.Batch) error {
	r.detail(rowField, found.Len(), func(ctx context.Context, row int) (*Detail, error) {
		return m.patternDetail(ctx, found.Items(row), found.Count(row), o.Gaps)
	})
	var paths []int // the rows with more than one step
	for row := 0; row < found.Len() && len(paths) < 10*readablePatterns; row++ {
		if slices.Contains(found.Items(row), sequence.Break) {
			paths = append(paths, row)
		}
	}
	if len(paths) == 0 {
		best, err := sequence.BestCount(ctx, db, o, 2)
		r.Finding = text.T("sequences.finding.no-path")
		if best > 0 && best < o.MinCount {
			r.Finding = text.Sentences(r.Finding, text.T("sequences.finding.try", best))
		}
		return err
	}
	r.Finding = text.T("sequences.finding", found.Len(), m.Titles.Phrase(found.Items(paths[0])), m.support(found.Count(paths[0])))
	tree := &pathTree{mine: m, db: db, gaps: o.Gaps}
	shown := 0
	for _, row := range paths {
		if tree.add(found.Items(row), found.Count(row)) {
			shown++
		}
	}
	r.Reading = text.T("sequences.key", shown, text.T("noun."+m.unit+"s"))
	tree.present(r)
	r.Lead = leadList(text.T("sequences.lead"), len(paths), func(i int) ListRow {
		return countRow(shortPaths(m.Titles.Phrase(found.Items(paths[i]))), found.Count(paths[i]), rowKey(paths[i]))
	})
	return nil
}
