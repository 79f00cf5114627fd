package analysis

import (
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/accesslog"
	"logatlas/data/table"
	"logatlas/mining/clean"
)

type fileRow struct {
	accesslog.File // with no lines when it was skipped
	outcome        string
}

// fileRows lists the files with a problem first, then the others.
func fileRows(s *study.Selection) (rows []fileRow) {
	rowOf := map[string]int{}
	for _, problem := range s.Log.Index.Problems {
		rowOf[problem.File] = len(rows)
		rows = append(rows, fileRow{accesslog.File{Name: problem.File}, study.Trouble(problem)})
	}
	for _, file := range s.Log.Index.Files {
		switch i, troubled := rowOf[file.Name]; {
		case troubled:
			rows[i].File = file
		case file.Doubt != accesslog.NoDoubt:
			rows = append(rows, fileRow{file, text.T("files.doubted", text.T("doubt."+file.Doubt.String()))})
		default:
			rows = append(rows, fileRow{file, text.T("files.read")})
		}
	}
	return rows
}

// files gives each file's layout, period and fates.
func files(s *study.Selection) *Result {
	rows := fileRows(s)
	fates := make([][clean.FateCount]int, len(rows))
	for i, row := range rows {
		fates[i] = study.CountFates(s.Log.Fates[row.First:][:row.Lines])
		for fate, n := range s.Log.Counted { // of a table, which is the only row
			fates[i][fate] += n
			rows[i].Lines += n
		}
	}
	moment := func(name string, of func(fileRow) uint32) table.Column {
		return column(name, table.Time, func(i int) any {
			if rows[i].Latest == 0 {
				return nil
			}
			return s.Time(of(rows[i]))
		})
	}
	columns := []table.Column{
		column("file", table.Text, func(i int) any { return rows[i].Name }),
		column("outcome", table.Text, func(i int) any { return rows[i].outcome }),
		codeColumn("layout", func(i int) (code, words string) {
			code, words = rows[i].Layout, text.T("cell.layout."+rows[i].Layout)
			if rows[i].Mixed {
				return code + " and others", text.T("files.mixed", words)
			}
			return code, words
		}),
		moment("from", func(row fileRow) uint32 { return row.Earliest }),
		moment("to", func(row fileRow) uint32 { return row.Latest }),
		intColumn("lines", func(i int) int { return rows[i].Lines }),
	}
	for _, fate := range append([]clean.Fate{clean.Pageview, clean.Rejected}, droppedFates...) {
		columns = append(columns, table.Column{Name: fate.String(), Title: text.T("fate." + fate.String()), Kind: table.Integer, Int: func(i int) int { return fates[i][fate] }})
	}
	return &Result{Title: text.T("choice.files"), Finding: filesFinding(s), Caption: text.T("files.caption"), Table: &table.Table{Rows: len(rows), Columns: columns}}
}

// gaps lists the stretches of time that no file covers.
func gaps(s *study.Selection) *Result {
	found := s.Log.Index.Gaps()
	r := &Result{
		Title: text.T("choice.gaps"), Finding: text.T("gaps.none"), Caption: text.T("gaps.caption", accesslog.LeastGap/3600),
		Table: &table.Table{Rows: len(found), Columns: []table.Column{
			column("from", table.Time, func(i int) any { return s.Time(found[i][0]) }),
			column("to", table.Time, func(i int) any { return s.Time(found[i][1]) }),
			floatColumn("days", table.Number, func(i int) float64 { return float64(found[i][1]-found[i][0]) / (24 * 3600) }),
		}},
	}
	if len(found) > 0 {
		r.Finding = text.T("gaps.finding", len(found))
	}
	return r
}
