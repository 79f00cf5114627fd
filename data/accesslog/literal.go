package accesslog

import (
	"encoding/binary"
	"math/bits"
)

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

// find gives the first c from an offset on, or the end of the line. Most fields are short, and spared a call.
func find(line []byte, at int, c byte) int {
	const each = 0x0101010101010101
	for stop := min(at+wordSize, len(line)-wordSize); at <= stop; at += wordSize {
		word := binary.LittleEndian.Uint64(line[at:]) ^ each*uint64(c)
		if zeros := (word - each) &^ word & (0x80 * each); zeros != 0 {
			return at + bits.TrailingZeros64(zeros)/8
		}
	}
	return at + indexOrEnd(line[at:], c)
}
