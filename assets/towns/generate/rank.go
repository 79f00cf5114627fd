package main

import (
	"math"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A ranker stands in for populations, which the source lacks. A town that a division
// is named after is taken for its seat, and ranks by the number of towns in it.
type ranker struct {
	names map[string]string
	sizes map[string]int
}

func newRanker(all []town, divisions []division) ranker {
	r := ranker{map[string]string{}, map[string]int{}}
	for _, d := range divisions {
		r.names[d.Code] = strings.ReplaceAll(words(d.Name), "shire ", " ")
	}
	for _, t := range all {
		r.sizes[t.province()]++
		r.sizes[t.county()]++
	}
	return r
}

func (t town) province() string { return t.Country + "." + t.Admin1 }
func (t town) county() string   { return t.province() + "." + t.Admin2 }

func (r ranker) rank(t town) uint8 {
	namedAfter := func(code string) bool { return strings.Contains(r.names[code], words(t.Name)) }
	// China's codes number the prefecture of a province's capital 01.
	capital := t.Country == "CN" && len(t.Admin2) == 4 && strings.HasSuffix(t.Admin2, "01")
	const provincialBoost = 8
	size := 0
	switch {
	case namedAfter(t.county()) && capital, namedAfter(t.province()):
		size = provincialBoost * r.sizes[t.province()]
	case namedAfter(t.county()):
		size = r.sizes[t.county()]
	}
	if r.names[t.county()] == words(t.Name) { // surer than a part of the name, as in Seine-Saint-Denis
		size *= 3
	}
	return uint8(2 * math.Log2(float64(1+size)))
}

// words gives a name in lower case, without accents or apostrophes, and with a space around each word.
func words(name string) string {
	return " " + strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r), r == '\'', r == '’':
			return -1
		case unicode.IsLetter(r):
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFD.String(name)) + " "
}
