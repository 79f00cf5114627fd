package covariate

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"logatlas/geo/atlas"
)

const none = -1

// spellings leads from a spelling to a region, or to none when several have it.
type spellings map[string]int

func (s spellings) add(region int, keys ...string) {
	for _, key := range keys {
		if other, taken := s[key]; taken && other != region {
			s[key] = none
		} else if key != "" {
			s[key] = region
		}
	}
}

// index finds regions by ever looser spellings, so that a loose one never takes another region's own.
type index struct {
	codes, names, variants, stems spellings
	regions                       []*atlas.Region
	simplify                      *strings.Replacer
}

func newIndex(regions []*atlas.Region) *index {
	x := &index{spellings{}, spellings{}, spellings{}, spellings{}, regions, simplifier()}
	known := variants()
	for i, r := range regions {
		x.codes.add(i, strings.ToLower(r.Code))
		for _, name := range []string{r.Name, r.Chinese} {
			x.names.add(i, x.key(name))
			x.stems.add(i, stem(x.key(name)))
		}
		for _, code := range otherCodes(r) {
			x.variants.add(i, x.key(code))
		}
		for _, name := range strings.Fields(known[r.Code]) {
			x.variants.add(i, x.key(name))
			x.stems.add(i, stem(x.key(name)))
		}
	}
	return x
}

func (x *index) find(name string) int {
	if i, ok := x.codes[strings.ToLower(name)]; ok {
		return i
	}
	key := x.key(name)
	for _, s := range []spellings{x.names, x.variants} {
		if i, ok := s[key]; ok {
			return i
		}
	}
	if i, ok := x.stems[stem(key)]; ok {
		if i != none && isCity(key) && !couldBeCity(x.regions[i]) {
			return none
		}
		return i
	}
	return x.findBilingual(key)
}

// findBilingual reads a name such as "北京 Beijing", whose halves must agree.
func (x *index) findBilingual(key string) int {
	only := func(chinese bool) string {
		return strings.Map(func(r rune) rune {
			if unicode.Is(unicode.Han, r) != chinese {
				return -1
			}
			return r
		}, key)
	}
	if chinese, latin := only(true), only(false); chinese != "" && latin != "" && x.find(chinese) == x.find(latin) {
		return x.find(chinese)
	}
	return none
}

// key keeps the letters and digits of a name, in lower case and without accents.
func (x *index) key(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, norm.NFKD.String(x.simplify.Replace(strings.ToLower(name))))
}

// stem takes the kind of region off a key.
func stem(key string) string {
	for _, prefix := range []string{"provinceof", "stateof", "cityof"} {
		key = strings.TrimPrefix(key, prefix)
	}
	for suffix := range strings.FieldsSeq(kinds) {
		if rest, ok := strings.CutSuffix(key, suffix); ok && len(rest) > 3 { // more than one Chinese character
			return rest
		}
	}
	return key
}

func isCity(key string) bool {
	return strings.HasSuffix(key, "市") || strings.HasSuffix(key, "city") || strings.HasSuffix(key, "shi") || strings.HasPrefix(key, "cityof")
}

// couldBeCity keeps Jilin City from passing for Jilin, and Kansas City for Kansas. The operator's own regions have no country.
func couldBeCity(r *atlas.Region) bool {
	return r.Country == "" || slices.Contains([]string{"CN-BJ", "CN-TJ", "CN-SH", "CN-CQ"}, r.Code)
}
