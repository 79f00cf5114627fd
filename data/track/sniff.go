package track

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"logatlas/data/source"
	"logatlas/data/table"
)

// errJudged ends a walk that has seen enough.
var errJudged = errors.New("judged")

// Sniff tells a file, folder or archive of tracks from the start of its first few files.
func Sniff(path, encoding string) bool {
	if info, err := os.Stat(path); err != nil || !info.IsDir() && !info.Mode().IsRegular() { // a pipe can be read only once
		return false
	}
	entries, _, _ := source.Find([]string{path}) // an error leaves none
	found, tries := false, 8
	for _, entry := range entries {
		if found || tries == 0 {
			break
		}
		if table.IsWorkbook(entry.Name) {
			found, tries = looksLikeTracks(table.Start(entry.Name, "", sheetWants(entry.Name)...)), tries-1
			continue
		}
		_, _ = entry.Walk(context.Background(), source.Options{Encoding: encoding}, func(file source.File, r io.Reader) error {
			head, whole := table.Head(r)
			if head == "" || passedOver(file.Name) {
				return nil
			}
			// To get past a large member of an archive, all of it would have to be unpacked.
			found, tries = looksLikeTracks(head), tries-1
			if found || !whole || tries == 0 {
				return errJudged
			}
			return nil
		})
	}
	return found
}

// looksLikeTracks is stricter than Read: records and logs can have a time and a place too.
func looksLikeTracks(head string) bool {
	form := formOf(head)
	if form != placeForm {
		return form != unknownForm
	}
	user, item := userWant(), table.Want{Name: "item", Synonyms: strings.Fields("itemid dataset datasetid product productid page url")}
	user.Optional = false
	return table.HasColumns(head, user) && !table.HasColumns(head, item)
}
