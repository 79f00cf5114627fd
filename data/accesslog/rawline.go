package accesslog

import (
	"cmp"
	"slices"
	"strings"
)

// A RawLine is a line as it stands in its file. It remembers the format and header that it was read by.
type RawLine struct {
	Text string

	layouts *layouts // nil for the usual ones
	header  *columns // may be nil
}

// NamesLogin reports whether a column or key of this name is one that logins are read from.
func NamesLogin(name string) bool { return roleOf(name).field == fieldLogin }

// HideLogins reads Text, and puts a mask in the place of the login, the ident, and each unused field whose name is private.
// It reports whether Text is a request; if not, nothing is hidden. Colours are dropped either way.
// JSON that no pasted format reads is left as it is, since its keys tell where its logins are.
func (l RawLine) HideLogins(mask string, private func(name string) bool) (text string, read bool) {
	s := Scanner{layouts: cmp.Or(l.layouts, usualLayouts()), header: cmp.Or(l.header, new(columns)), bequeathed: true}
	plain := Request{line: []byte(l.Text)}
	plain.dropColours()
	text, line := string(plain.line), trimLine(plain.line)
	for layer := 0; layer < MaxWrappers && len(line) > 0 && line[0] != '#'; layer++ {
		r := &Request{line: line}
		reason, unwrapped := s.readLayer(r)
		if reason == Accepted {
			wrappers := text[:len(text)-len(line)]
			return wrappers + masked(line, s.privateFields(r, line, private), mask), true
		}
		if !unwrapped || line[0] == '{' {
			break
		}
		line = trimLine(r.line)
	}
	return text, false
}

// privateFields finds them, in their order, in the line that r was read from.
func (s *Scanner) privateFields(r *Request, line []byte, private func(name string) bool) []extent {
	wanted := func(f field, name string) bool {
		return f == fieldLogin || f == fieldIdent || f == fieldSkipped && private(name)
	}
	switch {
	case s.Comment || r.kind == kindJSON:
		return nil
	case r.kind == kindCustom:
		return s.layouts.custom.locate(line, wanted)
	case r.kind == kindW3C || r.kind == kindCSV:
		return s.header.locate(line, wanted)
	}
	return []extent{r.fields[fieldIdent], r.fields[fieldLogin]}
}

// locate finds a field between the end of the steps before it and the end of its own.
func (l *Layout) locate(line []byte, wanted func(f field, name string) bool) (found []extent) {
	endOf := func(steps int) int {
		first := Layout{prefix: l.prefix, steps: l.steps[:steps]}
		end, _ := first.scan(&Request{line: line}, 0)
		return end
	}
	for i, s := range l.steps {
		if wanted(s.field, s.name) {
			found = append(found, extent{int32(endOf(i)), int32(endOf(i+1) - len(s.delimiter.text))})
		}
	}
	return found
}

// locate cuts the line once for each wanted column, as if that were the only one, and the login.
func (c *columns) locate(line []byte, wanted func(f field, name string) bool) (found []extent) {
	for i, f := range c.fields {
		if wanted(f, c.names[i]) {
			only := columns{kind: c.kind, separator: c.separator, fields: make([]field, len(c.fields)), needed: i + 1}
			only.fields[i] = fieldLogin
			r := &Request{line: line}
			only.cutLine(r)
			found = append(found, r.fields[fieldLogin])
		}
	}
	return found
}

func masked(line []byte, fields []extent, mask string) string {
	for _, f := range slices.Backward(fields) {
		if value := strings.TrimSpace(string(line[f.start:f.end])); value != "" && value != "-" {
			line = slices.Concat(line[:f.start], []byte(mask), line[f.end:])
		}
	}
	return string(line)
}
