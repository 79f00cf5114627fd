package accesslog

import (
	"bytes"
	"math"
	"net/url"
	"strconv"
	"strings"
)

// A Request is a line that was read. Its byte slices are valid until the block ends or it is read into again; they are as logged (see Unescape),
// but empty for a dash.
type Request struct {
	Time   uint32 // Unix
	Offset int32  // of the logged time, in seconds east of UTC
	Size   uint32 // stops at 4 GB
	Status uint16

	HasAgent bool // the layout logs an agent, be it empty

	kind     kind
	line     []byte
	fields   [fieldCount]extent
	trailing int // where the fields that no layout names begin
	day      day
	midnight midnight
	clock    clock
	dates    dateJudge // nil takes a doubtful date in any order that it fits
	own      []byte    // holds a line that had to be changed
	detached bool      // the line is in own

	expendable bool // nobody will look at the line again, so it may be changed where it lies
}

type extent struct{ start, end int32 }

func (r *Request) get(f field) []byte {
	value := r.line[r.fields[f].start:r.fields[f].end]
	if len(value) == 1 && value[0] == '-' {
		return nil
	}
	return value
}

// Site is the virtual host, perhaps with a port.
func (r *Request) Site() []byte { return r.get(fieldSite) }

// Peer is a host name, an address (perhaps with a port) or a list of addresses that ends with the peer's.
func (r *Request) Peer() []byte { return r.get(fieldPeer) }

// Login is the name that the user gave.
func (r *Request) Login() []byte { return r.get(fieldLogin) }

// Referrer is the Referer header.
func (r *Request) Referrer() []byte { return r.get(fieldReferrer) }

// Agent is the User-Agent header.
func (r *Request) Agent() []byte { return r.get(fieldAgent) }

// AgentIsEncoded tells whether the layout writes the spaces of an agent as + or %20.
func (r *Request) AgentIsEncoded() bool { return r.kind == kindW3C }

// AgentText is the User-Agent header as it was sent.
func (r *Request) AgentText() string {
	agent := Unescape(r.Agent())
	if !r.AgentIsEncoded() {
		return agent
	}
	agent = strings.ReplaceAll(agent, "%2520", "%20") // CloudFront once encoded twice
	if decoded, err := url.PathUnescape(agent); err == nil && strings.Contains(agent, "%20") {
		return decoded
	}
	return strings.NewReplacer("+", " ", "%20", " ").Replace(agent)
}

// Forwarded is the X-Forwarded-For header: the field of that name, or else the first quoted list of addresses after the agent.
func (r *Request) Forwarded() []byte {
	if r.fields[fieldForwarded].end > 0 {
		return r.get(fieldForwarded)
	}
	for at := r.trailing; r.HasAgent && at < len(r.line); {
		at += indexOrEnd(r.line[at:], '"') + 1
		if at > len(r.line) {
			break
		}
		end := quotedEnd(r.line, at, `"`)
		if at >= 2 && r.line[at-2] == ' ' && endsInAddress(r.line[at:end]) {
			return r.line[at:end]
		}
		at = end + 1
	}
	return nil
}

// endsInAddress looks only at the last entry of a list, since a client can put anything before it.
func endsInAddress(list []byte) bool {
	dots, colons := 0, 0
	for _, c := range list[bytes.LastIndexByte(list, ',')+1:] {
		switch {
		case c == '.':
			dots++
		case c == ':':
			colons++
		case !isDigit(c) && (c|0x20 < 'a' || c|0x20 > 'f') && c != ' ' && c != '[' && c != ']':
			return false
		}
	}
	return dots == 3 || colons >= 2
}

// Target splits the request line. The URL is empty if the line is malformed. Without a method, it is a GET.
func (r *Request) Target() (method, url []byte) {
	if r.fields[fieldURL].end > 0 {
		if method = r.get(fieldMethod); len(method) == 0 {
			method = get
		}
		return method, r.get(fieldURL)
	}
	text := r.line[r.fields[fieldRequest].start:r.fields[fieldRequest].end]
	if end := len(text) - len(" HTTP/1.1"); end > 4 && string(text[:5]) == "GET /" && string(text[end:end+6]) == " HTTP/" && text[end-1] != ' ' {
		return text[:3], text[4:end]
	}
	return splitRequest(text)
}

func splitRequest(text []byte) (method, url []byte) {
	n := 0
	for n < len(text) && (text[n]-'A' < 26 || n > 0 && text[n] == '-') {
		n++
	}
	switch {
	case n == len(text):
		return nil, nil
	case n == 0 && isURL(text):
		method, url = get, text
	case n > 0 && text[n] == ' ':
		method, url = text[:n], text[n+1:]
	default:
		return nil, nil
	}
	for _, length := range [...]int{len(" HTTP/1.1"), len(" HTTP/2")} {
		if at := len(url) - length; at >= 0 && string(url[at:at+6]) == " HTTP/" {
			url = url[:at]
			break
		}
	}
	for len(url) > 0 && url[0] == ' ' {
		url = url[1:]
	}
	for len(url) > 0 && url[len(url)-1] == ' ' {
		url = url[:len(url)-1]
	}
	return method, url
}

var get = []byte("GET")

func (r *Request) readStatus(at int) (end int, reason Reason) {
	status, end := number(r.line, at)
	if r.Status = uint16(status); end != at+3 {
		return end, BadStatus
	}
	return end, Accepted
}

func (r *Request) readSize(at int) (end int, reason Reason) {
	const maxDigits = 19 // fit in 64 bits
	size, end := number(r.line, at)
	r.Size = uint32(min(size, math.MaxUint32))
	switch {
	case end > at && end-at <= maxDigits:
		return end, Accepted
	case hasAt(r.line, at, "-"):
		return at + 1, Accepted
	}
	return end, BadSize
}

func number(line []byte, at int) (n uint64, end int) {
	for end = at; end < len(line) && isDigit(line[end]); end++ {
		n = n*10 + uint64(line[end]-'0')
	}
	return n, end
}

func isDigit(c byte) bool { return c-'0' < 10 }

// Unescape undoes what Apache and nginx do to quotes, backslashes and bytes outside ASCII: \" \\ \x22.
func Unescape(field []byte) string {
	if bytes.IndexByte(field, '\\') < 0 {
		return string(field)
	}
	var text strings.Builder
	for i := 0; i < len(field); i++ {
		c := field[i]
		if c == '\\' && i+1 < len(field) && (field[i+1] == '"' || field[i+1] == '\\') {
			i++
			c = field[i]
		} else if hasAt(field, i, `\x`) && i+4 <= len(field) {
			if code, err := strconv.ParseUint(string(field[i+2:i+4]), 16, 8); err == nil {
				i += 3
				c = byte(code)
			}
		}
		text.WriteByte(c)
	}
	return text.String()
}
