package accesslog

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// readUsual is the combined layout unrolled, for the line that most logs are full of: one client, no login, no escaped
// quote and a size of up to eight digits. It is much faster than the steps of a Layout, which read whatever it declines.
// The client starts at an offset, which is 0 unless a site and a space come first.
func (r *Request) readUsual(start int) bool {
	const beforeTime, afterTime = " - - [", `] "`
	line := r.line
	peer := start + bytes.IndexByte(line[start:], ' ')
	request := peer + len(beforeTime) + timeLength + len(afterTime)
	if peer <= start || request >= len(line) || line[peer-1] == ',' ||
		string(line[peer:peer+len(beforeTime)]) != beforeTime || string(line[request-len(afterTime):request]) != afterTime {
		return false
	}
	requestEnd := request + bytes.IndexByte(line[request:], '"')
	if requestEnd < request || requestEnd+len(`" 200 1 "-" "-"`) > len(line) || line[requestEnd-1] == '\\' {
		return false
	}
	numbers := (*[14]byte)(line[requestEnd:]) // `" 200 5120 "-"`
	hundreds, rest := numbers[2]-'0', twoDigits(numbers[3], numbers[4])
	size, digits := leadingNumber(binary.LittleEndian.Uint64(numbers[6:]))
	if digits == 0 && numbers[6] == '-' {
		digits = 1
	}
	referrer := requestEnd + len(`" 200 `) + digits + len(` "`)
	if numbers[1] != ' ' || hundreds > 9 || rest > 99 || numbers[5] != ' ' || digits == 0 ||
		referrer >= len(line) || string(line[referrer-2:referrer]) != ` "` {
		return false
	}
	referrerEnd := referrer + bytes.IndexByte(line[referrer:], '"')
	agent := referrerEnd + len(`" "`)
	if referrerEnd < referrer || agent >= len(line) || line[referrerEnd-1] == '\\' || string(line[referrerEnd:agent]) != `" "` {
		return false
	}
	agentEnd := agent + bytes.IndexByte(line[agent:], '"')
	if agentEnd < agent || line[agentEnd-1] == '\\' || agentEnd+1 < len(line) && line[agentEnd+1] != ' ' {
		return false
	}
	f := &r.fields
	f[fieldSite], f[fieldLogin], f[fieldPeer] = extent{}, extent{}, extent{int32(start), int32(peer)}
	f[fieldURL], f[fieldForwarded], r.kind = extent{}, extent{}, kindCombined
	f[fieldRequest] = extent{int32(request), int32(requestEnd)}
	f[fieldReferrer], f[fieldAgent] = extent{int32(referrer), int32(referrerEnd)}, extent{int32(agent), int32(agentEnd)}
	r.Status, r.Size, r.HasAgent, r.trailing = uint16(hundreds)*100+uint16(rest), size, true, agentEnd+1
	return r.readApacheTime((*[timeLength]byte)(line[peer+len(beforeTime):]))
}

// readUsualVhost is the same after a site. A time or a bracket there is a wrapper, and a comma is part of a list of clients.
func (r *Request) readUsualVhost() bool {
	line := r.line
	site := bytes.IndexByte(line, ' ')
	if site < 1 || line[site-1] == ',' || line[0] == '[' || line[0] == '<' || startsWithDate(line) || !r.readUsual(site+1) {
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
