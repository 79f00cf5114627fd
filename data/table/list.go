package table

import (
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// The ids in a list that stand for no name.
const (
	Break    = -1 // between two elements
	Wildcard = -2 // any item, written *
)

// Names gives their text to the ids in list columns. It is safe for concurrent use.
type Names struct {
	names, titles []string
	text, json    func() *spelling
}

// NewNames keeps both slices, which are indexed by id. Titles may be nil, or "" for some.
func NewNames(names, titles []string) *Names {
	return &Names{
		names: names, titles: titles,
		text: sync.OnceValue(func() *spelling { return newSpelling(names, appendToken, "*", ' ', " > ") }),
		json: sync.OnceValue(func() *spelling { return newSpelling(names, appendJSONString, `"*"`, ',', "],[") }),
	}
}

// Title returns an item's title, or else its name.
func (n *Names) Title(id int32) string {
	switch {
	case id == Wildcard:
		return "*"
	case int(id) < len(n.titles) && n.titles[id] != "":
		return n.titles[id]
	}
	return n.names[id]
}

// Phrase returns a list for people to read: titles, with ", " within an element and " → " between elements.
func (n *Names) Phrase(ids []int32) string {
	var phrase strings.Builder
	separator := ""
	for _, id := range ids {
		if id == Break {
			separator = " → "
			continue
		}
		phrase.WriteString(separator)
		phrase.WriteString(n.Title(id))
		separator = ", "
	}
	return phrase.String()
}

// appendToken appends a name as it is, or quoted if it could be taken for anything else in a list.
func appendToken(buf []byte, name string) []byte {
	if name == "" || name == ">" || name == "*" || name[0] == '"' || name[0] == '\'' ||
		strings.ContainsFunc(name, unicode.IsSpace) || Printable(name) != name {
		return strconv.AppendQuoteToGraphic(buf, name)
	}
	return append(buf, name...)
}
