package accesslog

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// readUsual is the combined layout unrolled, for the line that most logs are full of: one client, no login, no escaped
// quote and a size of up to eight digits. It is much faster than the steps of a Layout, which read whatever it declines.
// The client starts at an offset, which is 0 unless a site and a space come first. An outline saves the searching.
func (r *Request) readUsual(start int, o *outline) bool {
	const beforeTime, afterTime = " - - [", `] "`
	const headLength = len(beforeTime) + timeLength + len(afterTime)
	line, peer := r.line, int(o.space)
	if peer <= start || peer == traceStep {
		peer = start + bytes.IndexByte(line[start:], ' ')
	}
	request := peer + headLength
	if peer <= start || request >= len(line) {
		return false
	}
	head := (*[1 + headLength]byte)(line[peer-1:]) // `7 - - [10/Mar/2026:10:00:00 +0800] "`
	if head[0] == ',' || string(head[1:][:len(beforeTime)]) != beforeTime || string(head[len(head)-len(afterTime):]) != afterTime {
		return false
	}
	requestEnd, referrerEnd, agentEnd := int(o.quotes[1]), int(o.quotes[3]), int(o.quotes[5])
	if o.count < usualQuotes || int(o.quotes[0]) != request-1 {
		requestEnd, referrerEnd, agentEnd = closingQuotes(line, request)
	}
	if agentEnd >= len(line) || requestEnd+len(`" 200 1 "-" "-"`) > len(line) {
		return false
	}
	numbers := (*[15]byte)(line[requestEnd-1:]) // `1" 200 5120 "-"`
	hundreds, rest := numbers[3]-'0', twoDigits(numbers[4], numbers[5])
	size, digits := leadingNumber(binary.LittleEndian.Uint64(numbers[7:]))
	if digits == 0 && numbers[7] == '-' {
		digits = 1
	}
	referrer, agent := requestEnd+len(`" 200 `)+digits+len(` "`), referrerEnd+len(`" "`)
	if numbers[0] == '\\' || numbers[2] != ' ' || hundreds > 9 || rest > 99 || numbers[6] != ' ' || digits == 0 ||
		referrer > referrerEnd || string(line[referrer-2:referrer]) != ` "` ||
		line[referrerEnd-1] == '\\' || string(line[referrerEnd:agent]) != `" "` ||
		line[agentEnd-1] == '\\' || agentEnd+1 < len(line) && line[agentEnd+1] != ' ' {
		return false
	}
	f := &r.fields
	f[fieldSite], f[fieldLogin], f[fieldPeer] = extent{}, extent{}, extent{int32(start), int32(peer)}
	f[fieldURL], f[fieldForwarded], r.kind = extent{}, extent{}, kindCombined
	f[fieldRequest] = extent{int32(request), int32(requestEnd)}
	f[fieldReferrer], f[fieldAgent] = extent{int32(referrer), int32(referrerEnd)}, extent{int32(agent), int32(agentEnd)}
	r.Status, r.Size, r.HasAgent, r.trailing = uint16(hundreds)*100+uint16(rest), size, true, agentEnd+1
	return r.readApacheTime((*[timeLength]byte)(head[1+len(beforeTime):]))
}

// readUsualVhost is the same after a site. A time or a bracket there is a wrapper, and a comma is part of a list of clients.
func (r *Request) readUsualVhost() bool {
	line := r.line
	site := bytes.IndexByte(line, ' ')
	if site < 1 || line[site-1] == ',' || line[0] == '[' || line[0] == '<' || startsWithDate(line) || !r.readUsual(site+1, new(outline)) {
		return false
	}
	r.fields[fieldSite], r.kind = extent{0, int32(site)}, kindVhost
	return true
}

// leadingNumber reads the digits at the start of eight bytes of text, without a branch for the processor to guess.
func leadingNumber(text uint64) (n uint32, digits int) {
	const each = 0x0101010101010101
	values := text ^ '0'*each
	digits = bits.TrailingZeros64(((values+(0x80-10)*each)|values)&(0x80*each)) / 8
	values <<= 64 - 8*uint(digits)
	values = (values*10 + values>>8) & 0x00ff00ff00ff00ff
	values = (values*100 + values>>16) & 0x0000ffff0000ffff
	return uint32(values*10000 + values>>32), digits
}
