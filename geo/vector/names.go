package vector

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Patterns for the headers of names and of codes, the likeliest first.
const (
	nameHeaders = `name|名称|名字|地名 name_?en|shapename|namelsad\d* name_3|adm3_en|县|县级|区县 name_2|adm2_en|市|地级|地级市
		name_1|adm1_en|省|省级|省份 .*name\d*|.*名称|.*名|nom|nombre name.*|nom_.*|.*_nm
		county|district|department|dprtmnt|city|prefecture|town|place province|state|region|country|admin|label|title`
	codeHeaders = `code|adcode|代码|编码 geoid\d*|fips|pac|gb|iso_3166_2 .*code|.*代码|.*编码|code_.*|gid_\d|iso.* id polyid|.*_id|objectid`
)

// Names returns each feature's name from the likeliest column, or else its code.
func (l *Layer) Names() []string {
	names := l.Codes()
	// Of several columns of names, the finest level has the most distinct ones.
	column := l.likeliest(nameHeaders, func(distinct int) bool { return 2*distinct > len(names) })
	if column == nil {
		column = l.likeliest(nameHeaders, func(distinct int) bool { return distinct > 1 })
	}
	for row, name := range column {
		names[row] = cmp.Or(name, names[row])
	}
	return names
}

// Codes returns a unique code for each feature: from the likeliest column that has them, or else its row from 1.
func (l *Layer) Codes() []string {
	if codes := l.likeliest(codeHeaders, func(distinct int) bool { return distinct == len(l.Features) }); codes != nil {
		return codes
	}
	codes := make([]string, len(l.Features))
	for row := range codes {
		codes[row] = strconv.Itoa(row + 1)
	}
	return codes
}

// likeliest returns the first column with one of the headers that has enough distinct values, blanks aside.
func (l *Layer) likeliest(headers string, enough func(distinct int) bool) []string {
	for pattern := range strings.FieldsSeq(headers) {
		header := regexp.MustCompile(`(?i)^(` + pattern + `)$`)
		for i, field := range l.Fields {
			if !header.MatchString(field) {
				continue
			}
			if cells := l.cells(i); enough(countDistinct(cells)) {
				return cells
			}
		}
	}
	return nil
}

func (l *Layer) cells(column int) []string {
	cells := make([]string, len(l.Features))
	for row, f := range l.Features {
		cells[row] = strings.TrimSpace(f.Values[column])
	}
	return cells
}

func countDistinct(cells []string) int {
	filled := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
	slices.Sort(filled)
	return len(slices.Compact(filled))
}
