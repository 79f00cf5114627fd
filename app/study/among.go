package study

import (
	"strconv"
	"strings"
)

// Among makes the condition that a field, AmongPages or AmongUsers, is one of some numbers, which go by a name.
func (f Field) Among(name string, numbers []int) Condition {
	value := []byte(strings.ReplaceAll(name, "\n", " ") + "\n")
	for _, n := range numbers {
		value = append(strconv.AppendInt(value, int64(n), 10), ' ')
	}
	return f.Is(string(value))
}

// Members is the inverse of Among.
func (c Condition) Members() (name string, numbers map[int]bool) {
	name, list, _ := strings.Cut(c.Value, "\n")
	numbers = map[int]bool{}
	for field := range strings.FieldsSeq(list) {
		if n, err := strconv.Atoi(field); err == nil {
			numbers[n] = true
		}
	}
	return name, numbers
}
