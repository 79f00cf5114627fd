package report

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"logatlas/app/export"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
)

// withoutFolders makes a function that drops the folders above the inputs from a text, since they may name a person.
func withoutFolders(s *study.Selection) func(string) string {
	folders := map[string]bool{}
	paths := export.Inputs(nil, study.Plan{Paths: s.Paths, Settings: s.Settings})
	for _, file := range s.Log.Index.Files {
		paths = append(paths, file.Name)
	}
	for _, problem := range s.Log.Index.Problems {
		paths = append(paths, problem.File)
	}
	for _, path := range paths {
		if folder := filepath.Dir(filepath.Clean(path)); len(folder) > 1 {
			folders[folder+string(filepath.Separator)] = true
		}
	}
	var pairs []string
	for _, folder := range slices.SortedFunc(maps.Keys(folders), func(a, b string) int { return len(b) - len(a) }) {
		pairs = append(pairs, folder, "")
	}
	return strings.NewReplacer(pairs...).Replace
}

// withoutSmallGroups drops the rows of a few users, who might be told by their city or province.
func withoutSmallGroups(t *table.Table) *table.Table {
	at := slices.IndexFunc(t.Columns, func(c table.Column) bool { return c.Name == "users" })
	if at < 0 {
		return t
	}
	var rows []int
	for row := range t.Rows {
		if users, counted := t.Columns[at].Cell(row).(int); !counted || users >= leastUsers {
			rows = append(rows, row)
		}
	}
	return t.Pick(rows)
}

// withoutAdvice keeps a message's first sentence. The rest is for someone who has the program.
func withoutAdvice(message string) string {
	return text.SplitSentences(message)[0]
}
