package basket

import (
	"slices"
	"strings"

	"logatlas/data/table"
)

// A Form is a kind of file that this package reads.
type Form uint8

// The forms that [Sniff] tells apart.
const (
	Unknown Form = iota
	BasketForm
	SequenceForm
	RecordForm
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
		rows++
		if ids[len(ids)-1] < 0 {
			ended++
		}
	}
	numbers, marked := true, slices.ContainsFunc(ids, func(id int32) bool { return id < 0 })
	for _, name := range d.names {
		if !isTimestamp(name) && !couldBeItem(name) {
			return Unknown
		}
		numbers = numbers && strings.Trim(name, "0123456789") == ""
	}
	switch {
	case marked && (ended == rows || rows == 1), strings.Contains(start, "@ITEM=-1="):
		return SequenceForm
	case marked, len(ids) <= rows, checkBasketLines(start) != nil:
		return Unknown
	case numbers, rows > 1 && 3*len(d.names) <= 2*len(ids): // items recur
		return BasketForm
	}
	return Unknown
}

// couldBeItem rules out the punctuation of prose, logs and code, and numbers with a fraction.
func couldBeItem(word string) bool {
	_, afterScheme, _ := strings.Cut(word, ":")
	url := word[0] == '/' || strings.Contains(afterScheme, "/") && table.HasLetter(word[:1])
	punctuated := strings.ContainsAny(word, `:;,"'()[]{}<>=，。：！？�`) || strings.ContainsAny(word[len(word)-1:], ".!?")
	fraction := !table.HasLetter(word) && strings.Contains(word, ".")
	return url || !punctuated && !fraction
}
