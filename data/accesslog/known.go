package accesslog

import (
	"bytes"
	"strings"
	"sync"
)

// The layouts of Apache and nginx that are found unaided: a line is common or vhost, then perhaps the combined tail, then anything.
const (
	commonFormat = `%h %l %u %t "%r" %>s %b`
	vhostFormat  = `%v ` + commonFormat // the site may have a port
	combinedTail = ` "%{Referer}i" "%{User-Agent}i"`
)

type layouts struct {
	custom              *Layout // may be nil
	common, vhost, tail *Layout
}

var usualLayouts = sync.OnceValue(func() *layouts {
	common, _ := compile(commonFormat)
	vhost, _ := compile(vhostFormat)
	tail, _ := compile(combinedTail)
	return &layouts{common: common, vhost: vhost, tail: tail}
})

func newLayouts(format string) (_ *layouts, err error) {
	known := *usualLayouts()
	if strings.TrimSpace(format) == "" {
		return &known, nil
	}
	if known.custom, err = compile(strings.TrimLeft(unquote(format), " \t")); err != nil {
		return nil, err
	}
	return &known, known.custom.fields.lack()
}

func (l *layouts) readCustom(r *Request) Reason {
	custom := l.custom
	if custom == nil {
		return BadLayout
	}
	r.reset()
	r.clock = clock{}
	switch end, reason := custom.scan(r, 0); {
	case reason != Accepted:
		return reason
	case !endsField(r.line, end) || custom.peerHasPort && !r.dropPort():
		return BadLayout
	case custom.fields.has(fieldClock) && !r.setClock(&r.clock):
		return BadTime
	}
	r.assemble(kindCustom, custom.fields)
	return Accepted
}

func (l *layouts) read(r *Request) Reason {
	for _, head := range [...]*Layout{l.common, l.vhost} {
		r.reset()
		end, reason := head.scan(r, 0)
		if reason == Accepted {
			return l.readTail(r, end)
		}
		if reason != BadLayout {
			return reason
		}
	}
	return BadLayout
}

func (l *layouts) readTail(r *Request, at int) Reason {
	end, reason := l.tail.scan(r, at)
	r.kind = kindCombined
	if r.HasAgent = reason == Accepted; !r.HasAgent {
		r.fields[fieldReferrer], r.kind, end = extent{}, kindCommon, at
		if bytes.Count(r.line[at:], []byte(`"`))%2 != 0 {
			return Incomplete
		}
	}
	if r.trailing = end; r.fields[fieldSite].end > 0 {
		r.kind = kindVhost
	}
	switch {
	case endsField(r.line, end):
		return Accepted
	case r.HasAgent:
		return BadLayout
	}
	return BadSize
}

func endsField(line []byte, at int) bool {
	return at == len(line) || line[at] == ' ' || line[at] == '\t'
}

// readBalancer reads a line of an AWS load balancer. An application one writes a word for the protocol, then as a classic one:
//
//	time name client:port target:port three times status target's-status received sent "request" "agent" ...
func readBalancer(r *Request) Reason {
	line, at, k := r.line, 0, kindELB
	if !startsWithDate(line) {
		if at, k = min(find(line, 0, ' ')+1, len(line)), kindALB; !startsWithDate(line[at:]) {
			return BadLayout
		}
	}
	r.reset()
	for _, f := range [...]field{0: fieldTime, 2: fieldPeer, 7: fieldStatus, 10: fieldSize} {
		end := find(line, at, ' ')
		if end == len(line) {
			return BadLayout
		}
		r.fields[f], at = extent{int32(at), int32(end)}, end+1
	}
	if !hasAt(line, at, `"`) || !r.dropPort() || r.readValues() != Accepted {
		return BadLayout
	}
	var set fieldSet
	for _, f := range [...]field{fieldRequest, fieldAgent} {
		if hasAt(line, at, `"`) {
			end := quotedEnd(line, at+1, `"`)
			if end == len(line) {
				return Incomplete
			}
			r.fields[f], at, set = extent{int32(at + 1), int32(end)}, end+2, set|1<<f
		}
	}
	r.assemble(k, set)
	return Accepted
}
