package basket

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"logatlas/data/fault"
)

// timestamp reads a word such as <12>.
func timestamp(word string) (int64, bool) {
	if len(word) < 3 || word[0] != '<' || word[len(word)-1] != '>' {
		return 0, false
	}
	time, err := strconv.ParseInt(word[1:len(word)-1], 10, 64)
	return time, err == nil
}

func isTimestamp(word string) bool {
	_, ok := timestamp(word)
	return ok
}

// spmfReader reads sequences in which -1 ends an element and -2 a sequence, and an element may start with its time.
type spmfReader struct {
	dictionary
	ids       []int32 // behind all the sequences
	sequences [][]int32
	times     [][]int64
	timed     bool
}

func readSPMF(text string) (*Sequences, error) {
	r := spmfReader{ids: make([]int32, 0, mostWords(text))}
	var words []int32
	closes := strings.Contains(text, " -2") || strings.Contains(text, "\t-2") // else the end of a line does
	for number, line := range lines(text) {
		if len(r.sequences) == 0 {
			r.timed = isTimestamp(line[:strings.IndexByte(line, '>')+1])
		}
		var times []int64
		if r.timed {
			line, times = cutTimestamps(line)
		}
		words = r.appendWords(words[:0], line)
		if err := r.addLine(words, times, closes); err != nil {
			return nil, fault.New("line %d: %w", number, err)
		}
	}
	return r.finish(text)
}

// cutTimestamps takes out the timestamps that start elements.
func cutTimestamps(line string) (rest string, times []int64) {
	var kept []string
	for word := range strings.FieldsSeq(line) {
		if time, ok := timestamp(word); ok && (len(kept) == 0 || kept[len(kept)-1] == "-1") {
			times = append(times, time)
		} else {
			kept = append(kept, word)
		}
	}
	return strings.Join(kept, " "), times
}

var errTimestamps = errors.New("give every element one timestamp, such as <0>, in rising order; or give none")

func (r *spmfReader) addLine(words []int32, times []int64, closes bool) error {
	last := len(words) - 1
	switch {
	case closes && (last < 0 || words[last] != endOfSequence):
		return errors.New("the sequence does not end with -2; the line may be cut short")
	case closes:
		words = words[:last]
	case !slices.Contains(words, endOfElement):
		return ErrNotSequences
	}
	start, elements, open := len(r.ids), 0, false
	for _, id := range words {
		switch {
		case id == endOfSequence:
			return errors.New("-2 comes before the end of the line; write one sequence a line")
		case id == endOfElement:
			open = false
			continue
		case !open:
			if elements > 0 {
				r.ids = append(r.ids, endOfElement)
			}
			elements, open = elements+1, true
		}
		r.ids = append(r.ids, id)
	}
	r.sequences = append(r.sequences, r.ids[start:len(r.ids):len(r.ids)])
	if r.timed {
		if len(times) != elements || !slices.IsSorted(times) {
			return errTimestamps
		}
		r.times = append(r.times, times)
	}
	return nil
}

func (r *spmfReader) finish(text string) (*Sequences, error) {
	if len(r.ids) == 0 {
		return nil, ErrEmpty
	}
	if slices.ContainsFunc(r.names, isTimestamp) {
		return nil, errTimestamps
	}
	r.rename(text)
	names, places := r.sorted()
	for i, sequence := range r.sequences {
		r.sequences[i] = renumber(sequence, places)
	}
	return &Sequences{Names: names, Sequences: r.sequences, Times: r.times}, nil
}

// renumber replaces ids by their places, and makes each element a sorted set.
func renumber(sequence, places []int32) []int32 {
	out, start := sequence[:0], 0
	for i, id := range sequence {
		if id != endOfElement {
			out = append(out, places[id])
		}
		if (id == endOfElement || i == len(sequence)-1) && len(out) > start+1 {
			slices.Sort(out[start:])
			out = out[:start+len(slices.Compact(out[start:]))]
		}
		if id == endOfElement {
			out = append(out, endOfElement)
			start = len(out)
		}
	}
	return out
}
