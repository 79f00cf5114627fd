package basket

import (
	"strings"

	"logatlas/data/table"
)

// Sniff tells a file's form from its first few kilobytes. Logs, prose and whatever cannot be read are Unknown.
func Sniff(path, encoding string) Form {
	return formOf(table.Start(path, encoding, basketWants()...))
}

func formOf(text string) Form {
	has := func(wants ...table.Want) bool {
		_, ok := asTable(text, wants)
		return ok
	}
	switch {
	case has(want("ip", "clientip remoteaddr ipaddress cip address"), want("url", "uri path request requesturi csuristem")):
		return Unknown // a table of requests is a log
	case has(eventWants(want("sequence", sequenceNames))...):
		return SequenceForm
	case has(want("basket", basketNames), want("item", itemNames)):
		return BasketForm
	case has(recordWants()...):
		return RecordForm
	case has(sequenceWants()...):
		return SequenceForm
	case has(basketWants()...):
		return BasketForm
	}
	return formOfLines(plainSpaces(head(text)))
}

func formOfLines(start string) Form {
	var d dictionary
	var ids []int32
	rows, ended := 0, 0
	for _, line := range lines(start) {
		ids = d.appendWords(ids, line)
		if rows++; ids[len(ids)-1] < 0 {
			ended++
		}
	}
	numbers, marks := true, 0
	for _, id := range ids {
		if id < 0 {
			marks++
		}
	}
	for _, name := range d.names {
		if _, ok := timestamp(name); !ok && !couldBeItem(name) {
			return Unknown
		}
		numbers = numbers && strings.Trim(name, "0123456789") == ""
	}
	switch {
	case marks > 0 && (ended == rows || rows == 1), strings.Contains(start, "@ITEM=-1="):
		return SequenceForm
	case marks > 0, len(ids) <= rows, checkBasketLines(start) != nil:
		return Unknown
	case numbers, rows > 1 && 3*len(d.names) <= 2*len(ids): // items recur
		return BasketForm
	}
	return Unknown
}

// couldBeItem rules out the punctuation of prose, logs and code, and numbers with a fraction.
func couldBeItem(word string) bool {
	_, afterScheme, _ := strings.Cut(word, ":")
	return word[0] == '/' || strings.Contains(afterScheme, "/") && hasLetter(word[:1]) ||
		!strings.ContainsAny(word, `:;,"'()[]{}<>=，。：！？�`) && !strings.ContainsAny(word[len(word)-1:], ".!?") &&
			(hasLetter(word) || !strings.Contains(word, "."))
}
