package table

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Want describes a column to be read. Headers match in any letter case and
// spacing, and with or without a unit in brackets.
type Want struct {
	Name     string
	Synonyms []string // best first; Name beats them all
	Optional bool
	Chosen   string // if not empty, the only header that will do, as [Sheet.Columns] gives it after [ReadWhole]
}

// Choose returns the wants with the headers that were chosen for some of their names.
func Choose(wants []Want, headers map[string]string) []Want {
	wants = slices.Clone(wants)
	for i, want := range wants {
		if header := headers[want.Name]; header != "" {
			wants[i].Chosen, wants[i].Optional = header, false
		}
	}
	return wants
}

// Fits reports whether a header names the wanted column.
func (w Want) Fits(cell string) bool { return w.Among([]string{cell}) == 0 }

// Among returns the place of the header that best names the wanted column, or -1.
func (w Want) Among(headers []string) int {
	wants := []Want{w}
	if found := newHeader(headers, scanner{}, wants, foldedNames(wants)).matches[0]; found != nil {
		return found[0]
	}
	return -1
}

// foldedNames gives each want's name and synonyms, best first.
func foldedNames(wants []Want) [][]string {
	names := make([][]string, len(wants))
	for i, want := range wants {
		all := append([]string{want.Name}, want.Synonyms...)
		if want.Chosen != "" {
			all = []string{want.Chosen}
		}
		for _, name := range all {
			names[i] = append(names[i], fold(name))
		}
	}
	return names
}

// fold drops what people vary in a name: case, width, spacing and a comment mark.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune("_-.:", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, strings.TrimPrefix(norm.NFKC.String(name), "#"))
}

func withoutUnit(name string) string {
	if i := strings.IndexAny(name, "([°"); i > 0 {
		return strings.TrimSuffix(name[:i], "/")
	}
	return name
}
