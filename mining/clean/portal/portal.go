package portal

import (
	"logatlas/mining/clean"
	"regexp"
)

type Portal struct {
	Name, Title    string
	Item, Download *regexp.Regexp
}

func All() []Portal                             { return nil }
func Find(name string) (Portal, bool)           { return Portal{}, false }
func Suggest(pages []clean.Page) (Portal, bool) { return Portal{}, false }
