package table

// stride is how many bytes are copied in one move, which is much quicker than a copy of the exact length.
const stride = 16

// spelling holds every name as one format writes it, each followed by the separator.
type spelling struct {
	text        []byte // padded with a stride
	starts      []int  // by id - Wildcard
	between     string // elements
	troublesCSV bool   // some name does
}

func newSpelling(names []string, escape func([]byte, string) []byte, wildcard string, separator byte, between string) *spelling {
	s := &spelling{text: append([]byte(wildcard), separator), between: between}
	s.starts = append(make([]int, 0, len(names)+3), 0, len(s.text), len(s.text))
	for _, name := range names {
		start := len(s.text)
		s.text = escape(s.text, name)
		s.troublesCSV = s.troublesCSV || troublesCSV(s.text[start:])
		s.text = append(s.text, separator)
		s.starts = append(s.starts, len(s.text))
	}
	s.text = append(s.text, make([]byte, stride)...)
	return s
}

func (s *spelling) append(buf []byte, ids []int32) []byte {
	text, starts := s.text, s.starts
	separated := 0 // 1 while buf ends with a separator
	for _, id := range ids {
		if id == Break {
			buf, separated = append(buf[:len(buf)-separated], s.between...), 0
			continue
		}
		start, end := starts[id-Wildcard], starts[id-Wildcard+1]
		if at := len(buf); end-start <= stride && at+stride <= cap(buf) {
			*(*[stride]byte)(buf[at : at+stride]) = [stride]byte(text[start : start+stride])
			buf = buf[:at+end-start]
		} else {
			buf = append(buf, text[start:end]...)
		}
		separated = 1
	}
	return buf[:len(buf)-separated]
}
