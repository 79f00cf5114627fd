package basket

import (
	"iter"
	"strings"
)

// lines yields the lines of a FIMI or SPMF file by number, without blank lines and SPMF's comments.
func lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			for line != "" && line[0] <= ' ' {
				line = line[1:]
			}
			if line != "" && line[0] != '#' && line[0] != '%' && line[0] != '@' && !yield(number, line) {
				return
			}
		}
	}
}

// plainSpaces turns no-break and ideographic spaces, and the byte order marks of joined files, into spaces.
func plainSpaces(text string) string {
	for _, space := range []string{"\u00a0", "\u3000", "\ufeff"} {
		text = strings.ReplaceAll(text, space, " ")
	}
	return text
}

// What appendWords gives for the words -1 and -2.
const endOfElement, endOfSequence = -1, -2

// appendWords appends the ids of the words of a line.
func (d *dictionary) appendWords(ids []int32, line string) []int32 {
	for i := 0; i < len(line); i++ {
		start, number := i, 0
		for ; i < len(line) && line[i]-'0' <= 9; i++ {
			number = 10*number + int(line[i]-'0')
		}
		digits := i - start
		for i < len(line) && line[i] > ' ' {
			i++
		}
		switch word := line[start:i]; {
		case word == "":
		case digits == len(word) && digits <= 7 && number < smallNumber && word[0] != '0':
			ids = append(ids, d.numberID(word, number))
		case word == "-1":
			ids = append(ids, endOfElement)
		case word == "-2":
			ids = append(ids, endOfSequence)
		default:
			ids = append(ids, d.id(word))
		}
	}
	return ids
}

// rename gives items the names that lines such as "@ITEM=1=apple" declare.
func (d *dictionary) rename(text string) {
	const mark = "@ITEM="
	if !strings.Contains(text, mark) {
		return
	}
	declared := map[string]string{}
	for line := range strings.Lines(text) {
		if rest, ok := strings.CutPrefix(strings.TrimSpace(line), mark); ok {
			item, name, _ := strings.Cut(rest, "=")
			declared[item] = name
		}
	}
	for id, item := range d.names {
		if name := declared[item]; name != "" {
			d.names[id] = name
		}
	}
}

// mostWords estimates the words in a text, for the capacity of a slice.
func mostWords(text string) int { return strings.Count(text, " ") + strings.Count(text, "\n") + 1 }
