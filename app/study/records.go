package study

import (
	"cmp"
	"slices"
	"strings"

	"logatlas/app/text"
	"logatlas/data/basket"
	"logatlas/mining/clean"
)

// ParseColumns reads which header holds what, as in "user=uid, item=dataset".
func ParseColumns(list string) map[string]string {
	columns := map[string]string{}
	for pair := range strings.SplitSeq(list, ",") {
		if role, header, ok := strings.Cut(pair, "="); ok {
			columns[strings.ToLower(strings.TrimSpace(role))] = strings.TrimSpace(header)
		}
	}
	return columns
}

// joinRecords takes a record's user as a login or, through the registry, as another id of the same person.
func (s *Study) joinRecords(records *basket.Records) {
	byLogin, byRow := s.usersByLogin(), map[int]int{}
	for u := range s.users {
		if s.Registry != nil && s.registered[u] >= 0 {
			byRow[int(s.registered[u])] = u
		}
	}
	s.recordNames, s.recordTiming, s.records = records.Names, records.Timing, make([][]basket.Record, len(s.users))
	matched, rows := 0, records.Skipped
	for i, id := range records.Users {
		u, ok := byLogin[id]
		if !ok && s.Registry != nil {
			u, ok = byRow[s.Registry.Find(id)]
		}
		rows += len(records.ByUser[i])
		if ok {
			matched += len(records.ByUser[i])
			s.records[u] = append(s.records[u], records.ByUser[i]...)
			slices.SortStableFunc(s.records[u], func(a, b basket.Record) int { return cmp.Compare(a.Time, b.Time) })
		}
	}
	s.noteJoin(s.Settings.Records, matched, rows, text.T("join.records", matched, rows))
	if records.Timing == basket.Undated {
		s.Warnings = append(s.Warnings, text.T("warning.undated", s.Settings.Records))
	}
}

// recordsOf lists a user's joined records under the filter's period and item. Times without a zone are read in the display zone.
// A plain number lies in no period and outside none, so its record follows its user.
func (s *Selection) recordsOf(user int) []basket.Record {
	records := s.records[s.Users[user].Number-1]
	if c, ok := s.Filter.Get(During); ok && len(records) > 0 && s.recordTiming != basket.Undated {
		period := s.PeriodOf(c)
		from, to := period.From.Unix(), period.To.Unix()
		if s.recordTiming == basket.AsWritten {
			from, to = asWritten(period.From), asWritten(period.To)
		}
		records = slices.DeleteFunc(slices.Clone(records), func(r basket.Record) bool { return r.Time < from || r.Time >= to })
	}
	if c, ok := s.Filter.Get(OfItem); ok && len(records) > 0 {
		records = slices.DeleteFunc(slices.Clone(records), func(r basket.Record) bool { return s.recordNames[r.Item] != c.Value })
	}
	return records
}

// ReadRecords makes a corpus of a file of users' records. Pauses part sessions as in a log, and records of one time form an element.
func (s *Study) ReadRecords(path string, r Recipe) (*Corpus, error) {
	file, err := basket.ReadRecords(path, s.Settings.Cleaning.Encoding, ParseColumns(s.Settings.RecordsColumns))
	if err != nil {
		return nil, err
	}
	c := s.recordCorpus(r, file.Names, file.ByUser)
	c.File, c.Skipped, c.users = path, file.Skipped, file.Users
	return c, nil
}

// joinedRecords makes a corpus of the selected users' records. They belong to no session of the logs, so a list stands for its user.
func (s *Selection) joinedRecords(r Recipe) *Corpus {
	byUser := make([][]basket.Record, len(s.Users))
	for u := range byUser {
		byUser[u] = s.recordsOf(u)
	}
	names := slices.Clone(s.recordNames)
	if s.named != nil {
		maskAll(names, s.Masker())
	}
	c := s.recordCorpus(r, names, byUser)
	c.wholeUsers = true
	return c
}

func (s *Study) recordCorpus(r Recipe, names []string, byUser [][]basket.Record) *Corpus {
	b := &builder{Corpus: &Corpus{Recipe: r, Names: names}, set: 1}
	s.label(b.Corpus, names)
	b.stamps = make([]int32, len(b.Names))
	for u, records := range byUser {
		if r.Active && distinct(itemsOf(records)) < ActiveItems {
			continue
		}
		for i, record := range records {
			if i > 0 && r.By == BySession && record.Time-records[i-1].Time > clean.SessionGap {
				b.finish(owner{user: int32(u)})
			}
			b.add(record.Item, record.Time, r.Ordered && (len(b.items) == 0 || record.Time != records[i-1].Time))
		}
		b.finish(owner{user: int32(u)})
	}
	return b.Corpus
}

func itemsOf(records []basket.Record) (items []int32) {
	for _, record := range records {
		items = append(items, record.Item)
	}
	return items
}
