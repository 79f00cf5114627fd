package accesslog

import "encoding/binary"

const wordSize = 8

// A literal is fixed text between fields. A short one is compared in one step, as a word.
type literal struct {
	text       string
	word, mask uint64
}

func newLiteral(text string) literal {
	var word [wordSize]byte
	n := copy(word[:], text)
	return literal{text, binary.LittleEndian.Uint64(word[:]), 1<<(8*n) - 1}
}

// quicklyAt is false when the literal is not at an offset of the line, or when it takes hasAt to tell.
func (l *literal) quicklyAt(line []byte, at int) bool {
	return at+wordSize <= cap(line) && binary.LittleEndian.Uint64(line[at:at+wordSize])&l.mask == l.word &&
		len(l.text) <= min(wordSize, len(line)-at)
}

func hasAt(line []byte, at int, text string) bool {
	return at+len(text) <= len(line) && string(line[at:at+len(text)]) == text
}
