package accesslog

import (
	"slices"
	"strings"
)

// compile turns a format of Apache or nginx into a layout that skips the fields it has no use for.
func compile(format string) (*Layout, error) {
	t, err := tokenize(format)
	if err != nil {
		return nil, err
	}
	l := &Layout{prefix: newLiteral(t[0].after)}
	before := t[0].after
	t, l.peerHasPort = t[1:].merged()
	var fields []field
	fields, l.fields = choose(t.candidates())
	for i, token := range t {
		s := newStep(token, fields[i], before)
		if token.after == "" && i+1 < len(t) && s.shape < shapeTime {
			if t[i+1].field != fieldURL {
				return nil, DirectiveError(token.name + t[i+1].name)
			}
			s.shape = shapeHost
		}
		if s.shape == shapeWord && (token.field == fieldAgent || token.field == fieldRequest) {
			s.shape, s.marks = t[i:].freeShape()
		}
		l.steps, before = append(l.steps, s), token.after
	}
	return l, nil
}

func newStep(t token, f field, before string) step {
	s := step{name: t.name, field: f, verb: t.verb, dash: newLiteral("-" + t.after), delimiter: newLiteral(t.after)}
	switch {
	case t.verb == 'f':
		s.shape = shapeDigits
	case t.field == fieldClock:
		s.shape = shapeClock
	case t.field == fieldTime:
		s.shape = shapeTime
	case f == fieldStatus:
		s.shape = shapeStatus
	case f == fieldSize:
		s.shape = shapeSize
	case strings.HasSuffix(before, `"`) && strings.HasPrefix(t.after, `"`):
		s.shape = shapeQuoted
	}
	if s.shape >= shapeTime || t.after == "" {
		s.dash = newLiteral("\n") // in no line: here a dash takes a closer look
	}
	return s
}

// merged joins the neighbours that read as one: a path and its query, an address and its port, two fields of no use.
func (t tokens) merged() (merged tokens, peerHasPort bool) {
	for _, next := range t {
		if len(merged) > 0 {
			last := &merged[len(merged)-1]
			port := last.field == fieldPeer && last.after == ":" && (next.name == "$remote_port" || strings.HasSuffix(next.name, "}p"))
			query := last.field == fieldURL && (next.field == fieldQuery || next.name == "$is_args")
			if port || last.after == "" && (query || last.field == fieldSkipped && last.verb == 0 && next.field == fieldSkipped) {
				last.after, peerHasPort = next.after, peerHasPort || port
				continue
			}
		}
		merged = append(merged, next)
	}
	return merged, peerHasPort
}

// candidates gives the roles of the tokens. The parts of a time count only if they make one, and no whole time is logged.
func (t tokens) candidates() []role {
	has := func(verbs string) bool {
		return slices.ContainsFunc(t, func(t token) bool { return strings.IndexByte(verbs, t.verb) >= 0 })
	}
	useClock := has("Yy") && has("mb") && has("d") && has("HI") && !slices.ContainsFunc(t, func(t token) bool { return t.field == fieldTime })
	roles := make([]role, len(t))
	for i, token := range t {
		if token.field != fieldClock || useClock {
			roles[i] = token.role
		}
	}
	return roles
}

// freeShape says how to find the end of the first token, which may hold spaces though it has no quotes.
func (t tokens) freeShape() (s shape, marks int) {
	switch after := t[0].after; {
	case after == "":
		return shapeRest, 0
	case t[0].field == fieldRequest && after[0] == ' ':
		return shapeRequest, 0
	case after[0] != ' ':
		return shapeWord, 0
	}
	for _, later := range t[1:] {
		if later.field == fieldTime || later.field == fieldRequest || strings.Contains(later.after, `"`) {
			return shapePhrase, 0
		}
	}
	for _, later := range t {
		marks += strings.Count(later.after, " ")
	}
	return shapeRest, marks
}
