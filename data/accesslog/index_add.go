package accesslog

import (
	"errors"
	"io"
	"slices"
)

// add numbers the lines of the logs in a job, and notes its problems.
func (x *Index) add(j *job) {
	troubled := map[string]bool{}
	for _, p := range j.problems {
		troubled[p.File] = true
	}
	counted := map[string]bool{}
	for _, s := range j.streams {
		switch name := s.file.Name; {
		case slices.ContainsFunc(s.blocks, func(b *Block) bool { return b.Requests > 0 }):
			x.addFile(s)
			counted[name], counted[j.entry.Name] = true, true
		case len(s.blocks) > 0 && !troubled[name]:
			x.Problems = append(x.Problems, Problem{name, NotALog, s.whyNoLog()})
		}
	}
	for _, p := range j.problems {
		kind := Unreadable
		if counted[p.File] || errors.Is(p.Err, io.ErrUnexpectedEOF) {
			kind = CutShort
		}
		x.Problems = append(x.Problems, Problem{p.File, kind, p.Err})
	}
}

func (x *Index) addFile(s *stream) {
	file := File{Name: s.file.Name, First: Line(x.Lines), source: s.file}
	for _, b := range s.blocks {
		b.Counted, b.File, b.First = true, len(x.Files), Line(x.Lines)
		file.Lines += b.Lines
		x.Lines += b.Lines
	}
	file.describe(s.blocks)
	x.blocks = append(x.blocks, s.blocks...)
	x.Files = append(x.Files, file)
}
