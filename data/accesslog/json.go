package accesslog

// A jsonOutcome is what a line of JSON turned out to be.
type jsonOutcome uint8

const (
	jsonRequest jsonOutcome = iota // or a line that is rejected
	jsonMessage                    // of the server's own
	jsonWrapper                    // around another line, as Docker writes
)

// A keyUse is what a key is for, if not for a field.
type keyUse uint8

const (
	useField   keyUse = iota
	useObject         // holds more keys of the request
	useHeaders        // holds whatever the client sent
	useLogger
	useLevel
	useLine
)

// A jsonKey is a key that was met before.
type jsonKey struct {
	role
	use  keyUse
	text string   // with its quotes
	next *jsonKey // what followed it last time, and most likely will again
}

// A jsonReader finds the fields of a request among the keys of an object.
type jsonReader struct {
	keys  map[string]*jsonKey
	first jsonKey
	last  *jsonKey

	found jsonFinds
}

// jsonFinds are what one line has shown so far.
type jsonFinds struct {
	ranks        [fieldCount]uint8
	set, escaped fieldSet
	inner        extent // a wrapped line
	level        bool
	otherLogger  bool // Caddy names the request in its errors too
}

func (j *jsonReader) read(r *Request) (jsonOutcome, Reason) {
	r.reset()
	j.found, j.last = jsonFinds{}, &j.first
	found := &j.found
	switch end := j.object(r, 0, 0, false); {
	case end < 0 && r.line[len(r.line)-1] != '}':
		return jsonRequest, Incomplete
	case end < 0 || skipSpaces(r.line, end) < len(r.line) && string(r.line[end:]) != ",":
		return jsonRequest, BadLayout
	case found.otherLogger:
		return jsonMessage, Accepted
	case found.set.lack() != nil:
		return found.noRequest(r)
	}
	for f := fieldSite; found.escaped>>f != 0; f++ {
		if found.escaped.has(f) {
			r.fields[f] = r.decodeJSON(r.fields[f], true)
		}
	}
	if reason := r.readValues(); reason != Accepted {
		return jsonRequest, reason
	}
	r.assemble(kindJSON, found.set)
	return jsonRequest, Accepted
}

func (f *jsonFinds) noRequest(r *Request) (jsonOutcome, Reason) {
	switch {
	case f.inner.end > 0:
		inner := r.decodeJSON(f.inner, false)
		r.line = r.line[inner.start:inner.end]
		for n := len(r.line); n > 0 && (r.line[n-1] == '\n' || r.line[n-1] == '\r'); n-- {
			r.line = r.line[:n-1]
		}
		return jsonWrapper, BadLayout
	case f.level && !f.set.has(fieldStatus):
		return jsonMessage, Accepted
	}
	return jsonRequest, BadLayout
}

// object reads the object that starts at an offset, and gives its end, or -1.
func (j *jsonReader) object(r *Request, at, depth int, headers bool) int {
	line := r.line
	if at = skipSpaces(line, at+1); hasAt(line, at, "}") {
		return at + 1
	}
	for {
		key := j.last.next
		if key == nil || !hasAt(line, at, key.text) {
			if key = j.key(line, at); key == nil {
				return -1
			}
		}
		j.last = key
		if at = skipSpaces(line, at+len(key.text)); !hasAt(line, at, ":") {
			return -1
		}
		if at = j.value(r, key, skipSpaces(line, at+1), depth, headers); at < 0 {
			return -1
		}
		if at = skipSpaces(line, at); hasAt(line, at, "}") {
			return at + 1
		} else if !hasAt(line, at, ",") {
			return -1
		}
		at = skipSpaces(line, at+1)
	}
}

// key looks up the key at an offset, or gives nil.
func (j *jsonReader) key(line []byte, at int) *jsonKey {
	const maxKeys = 4096
	if !hasAt(line, at, `"`) {
		return nil
	}
	end := quotedEnd(line, at+1, `"`) + 1
	if end > len(line) {
		return nil
	}
	key := j.keys[string(line[at:end])]
	if key == nil {
		if j.keys == nil || len(j.keys) >= maxKeys {
			j.keys = map[string]*jsonKey{}
		}
		key = newJSONKey(string(line[at:end]))
		j.keys[key.text] = key
	}
	j.last.next = key
	return key
}

func newJSONKey(text string) *jsonKey {
	key := &jsonKey{role: roleOf(text), text: text}
	switch plainName(text) {
	case "request", "req", "http", "httprequest", "nginx", "access":
		key.use = useObject
	case "headers", "requestheaders":
		key.use = useHeaders
	case "logger":
		key.use = useLogger
	case "level":
		key.use = useLevel
	case "log", "message":
		key.use = useLine
	}
	return key
}

func (j *jsonReader) value(r *Request, key *jsonKey, at, depth int, headers bool) (end int) {
	const maxDepth = 4
	line := r.line
	if at >= len(line) {
		return -1
	}
	if line[at] == '{' && depth < maxDepth && !headers && (key.use == useObject || key.use == useHeaders) {
		if key.use == useHeaders {
			j.found.set |= 1 << fieldAgent // one that is missing was not sent
		}
		return j.object(r, at, depth+1, key.use == useHeaders)
	}
	value, end := jsonValue(line, at)
	if end > 0 && line[at] != '{' && (!headers || key.field == fieldAgent || key.field == fieldReferrer || key.field == fieldForwarded) {
		j.found.note(r, key, value)
	}
	return end
}

func (f *jsonFinds) note(r *Request, key *jsonKey, value extent) {
	text := r.line[value.start:value.end]
	switch {
	case key.field != fieldSkipped:
		f.set |= 1 << key.field
		if key.rank > f.ranks[key.field] && len(text) > 0 && (string(text) != "-" || key.field == fieldStatus) {
			f.ranks[key.field], r.fields[key.field] = key.rank, value
			if key.field <= fieldTime && indexOrEnd(text, '\\') < len(text) {
				f.escaped |= 1 << key.field
			}
		}
	case key.use == useLogger:
		f.otherLogger = hasAt(text, 0, "http.") && !hasAt(text, 0, "http.log.access") || hasAt(text, 0, "admin")
	case key.use == useLevel:
		f.level = true
	case key.use == useLine:
		f.inner = value
	}
}
