package accesslog

import "bytes"

// A piece is what a container runtime wrote as one line. Docker and CRI split a line of over 16 kB into several.
type piece struct {
	stderr     bool
	unfinished bool // the line goes on in the next piece
}

// leastDockerPiece tells a piece from a whole line whose newline a collector such as Fluent Bit has taken off.
const leastDockerPiece = 16 << 10

// pieceOf reports false for a line that is not a container runtime's.
func pieceOf(line []byte) (p piece, ok bool) {
	const dockerStart, dockerStream = `{"log":"`, `","stream":"`
	if hasAt(line, 0, dockerStart) {
		end := stringEnd(line, len(dockerStart))
		unfinished := end-len(dockerStart) >= leastDockerPiece && !endsInNewline(line[:end])
		return piece{hasAt(line, end+len(dockerStream), "stderr"), unfinished}, hasAt(line, end, dockerStream)
	}
	if !startsWithDate(line) {
		return p, false
	}
	stream := afterWords(line, 0, 1) // CRI: time, stream, then P for partial or F for full
	p = piece{hasAt(line, stream, "stderr "), hasAt(line, stream+len("stdout "), "P")}
	return p, p.stderr || hasAt(line, stream, "stdout ")
}

// endsInNewline tells an escaped newline from an escaped backslash before an n.
func endsInNewline(escaped []byte) bool {
	before, ok := bytes.CutSuffix(escaped, []byte("n"))
	return ok && (len(before)-len(bytes.TrimRight(before, `\`)))%2 == 1
}

// lastPiece gives the zero piece unless a block ends in a runtime's line.
func lastPiece(block []byte) piece {
	block = bytes.TrimSuffix(bytes.TrimSuffix(block, []byte("\n")), []byte("\r"))
	line := block[bytes.LastIndexByte(block, '\n')+1:]
	if p, ok := pieceOf(trimLine(line[bytes.LastIndexByte(line, '\r')+1:])); ok {
		return p
	}
	return piece{}
}

// isFragment reports whether the line is unfinished, or finishes the one just before it.
func (s *Scanner) isFragment(line []byte) bool {
	p, ok := pieceOf(line)
	if !ok {
		return false
	}
	finishes := s.piece.unfinished && s.piece.stderr == p.stderr && s.pieceLine == s.Block.Lines-1
	s.piece, s.pieceLine = p, s.Block.Lines
	return p.unfinished || finishes
}

// splitsACell reports whether a table's line starts or ends within quotes, as those of a cell of several lines do.
func splitsACell(line []byte) bool { return bytes.Count(line, []byte(`"`))%2 != 0 }

// closesACell reports whether a row's first cell ends in a quote that an earlier line has opened.
func closesACell(line []byte, separator byte) bool {
	first := line[:find(line, 0, separator)]
	return len(first) > 0 && first[0] != '"' && first[len(first)-1] == '"' && splitsACell(first)
}
