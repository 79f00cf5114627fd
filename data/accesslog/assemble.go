package accesslog

import (
	"bytes"
	"net/http"
	"slices"
)

// reset forgets what an earlier line, or a layout that did not fit, has left.
func (r *Request) reset() {
	r.fields, r.Status, r.Size = [fieldCount]extent{}, http.StatusOK, 0
}

// detach makes the line r's own, so that it can be changed, and has room to grow.
func (r *Request) detach() {
	if !r.detached {
		r.own = append(slices.Grow(r.own[:0], 2*len(r.line)+wordSize), r.line...)
		r.line, r.detached = r.own, true
	}
}

// readValues reads the time, status and size of a line that was only cut into fields.
func (r *Request) readValues() Reason {
	if reason := r.readDateAndTime(r.get(fieldDate), r.get(fieldTime)); reason != Accepted {
		return reason
	}
	if status := r.fields[fieldStatus]; status.end > 0 {
		if text := r.get(fieldStatus); len(text) == 0 || string(text) == "0" {
			r.Status = 0 // nothing was sent
		} else if end, reason := r.readStatus(int(status.start)); reason != Accepted || !r.endsWhole(end, status) {
			return BadStatus
		}
	}
	if size := r.fields[fieldSize]; size.end > size.start {
		if end, reason := r.readSize(int(size.start)); reason != Accepted || !r.endsWhole(end, size) {
			return BadSize
		}
	}
	return Accepted
}

// endsWhole reports whether a number fills its field, but for the .0 that some tools add.
func (r *Request) endsWhole(end int, of extent) bool {
	return end == int(of.end) || end+2 == int(of.end) && hasAt(r.line, end, ".0")
}

// assemble completes a request that was accepted in a layout with the given fields.
func (r *Request) assemble(k kind, set fieldSet) {
	r.kind, r.HasAgent, r.trailing = k, set.has(fieldAgent), len(r.line)
	if len(r.Peer()) == 0 {
		r.fields[fieldPeer], r.fields[fieldForwarded] = r.fields[fieldForwarded], extent{}
	}
	if r.fields[fieldRequest].end > 0 {
		r.chooseTarget()
	}
	if query := r.get(fieldQuery); len(query) > 0 {
		r.joinQuery(bytes.TrimPrefix(query, []byte("?")))
	}
	if k != kindCustom && r.fields[fieldSite].end == 0 {
		r.takeSiteFromURL()
	}
}

// chooseTarget prefers a whole request line to a URL, which a server may have rewritten. A "request" may also be just a URL.
func (r *Request) chooseTarget() {
	switch request := r.get(fieldRequest); {
	case len(request) == 0:
	case request[0]-'A' < 26:
		r.fields[fieldURL] = extent{}
	case r.fields[fieldURL].end == 0 && r.fields[fieldMethod].end > 0 && isURL(request):
		r.fields[fieldURL] = r.fields[fieldRequest]
	}
}

func (r *Request) joinQuery(query []byte) {
	path := r.get(fieldURL)
	if len(path) == 0 || bytes.IndexByte(path, '?') >= 0 {
		return
	}
	if url, next := &r.fields[fieldURL], r.fields[fieldQuery]; r.expendable && next.start == url.end+1 && int(next.end-next.start) == len(query) {
		r.line[url.end], url.end = '?', next.end // as IIS has them, and with no copy of the line
		return
	}
	r.detach()
	start := len(r.line)
	r.line = append(append(append(r.line, path...), '?'), query...)
	r.fields[fieldURL], r.trailing = extent{int32(start), int32(len(r.line))}, len(r.line)
}

func (r *Request) takeSiteFromURL() {
	where := r.fields[fieldURL]
	if where.end == 0 {
		where = r.fields[fieldRequest]
	}
	text := r.line[where.start:where.end]
	if hasAt(text, 0, "/") {
		return
	}
	if slash := bytes.IndexByte(text, '/'); slash > 0 && hasAt(text, slash-1, "://") {
		host := text[slash+2:]
		host = host[:indexOrEnd(host, '/')]
		host = host[:min(indexOrEnd(host, '?'), indexOrEnd(host, ' '))]
		start := int(where.start) + slash + 2
		r.fields[fieldSite] = extent{int32(start + bytes.LastIndexByte(host, '@') + 1), int32(start + len(host))}
	}
}

// dropPort is for layouts where the last colon of the peer always starts a port, even after a bare IPv6 address.
func (r *Request) dropPort() bool {
	colon := bytes.LastIndexByte(r.Peer(), ':')
	if colon > 0 {
		r.fields[fieldPeer].end = r.fields[fieldPeer].start + int32(colon)
	}
	return colon > 0
}
