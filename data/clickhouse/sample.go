package clickhouse

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
)

const mappedIPv4 = "00000000000000000000FFFF" // the first hexadecimal digits of an IPv4 address in IPv6

// oneIn picks a share of the visitors, each with all their requests. As in finding users, a visitor is a login,
// or else an IPv4 address or IPv6 /64, or else a host name.
func (t *Table) oneIn(n int, proxies []netip.Prefix) string {
	network := extract(t.clientAddress(proxies), "^("+mappedIPv4+".{8}|.{16})")
	host := call("lower", replace(t.columns["client"].address(), `\.?(?::\d+)?$`, ""))
	visitor := call("if", "("+network+" AS la_network) = ''", host, "la_network")
	if login := t.columns["login"].text(); t.columns.has("login") {
		anonymous := anyOf(among(login, []string{"", "-", `""`}), fmt.Sprintf("%s = %d", statusAlias, http.StatusUnauthorized))
		visitor = call("if", anonymous, visitor, login)
	}
	return fmt.Sprintf("cityHash64(%s) %% %d = 0", visitor, n)
}

// clientAddress gives 32 hexadecimal digits, or none for a host name. It lists the hops from the peer leftwards,
// and passes each proxy that an address follows.
func (t *Table) clientAddress(proxies []netip.Prefix) string {
	peer := t.columns["client"].address()
	peer = call("if", among(peer, []string{"", "-", "unix:", "localhost"}), "'::1'", peer)
	hop := extract("la_hop", `^(?:%20)?[ +]*\[?([^\]% ]*)`)
	hop = replace(hop, `^(\d+\.\d+\.\d+\.\d+)(?::\d+)?$`, `::ffff:\1`)
	hop = replace(hop, `^((?:[^:]+:){7}[^:]+):\d+$`, `\1`)
	hop = call("replaceAll", call("hex", call(t.parseIPv6, hop)), literal(strings.Repeat("0", 32)), "'none'")
	hops := call("splitByChar", "','", call("concat", t.columns["forwarded"].address(), "','", peer))
	list := call("arrayStringConcat", call("reverse", call("arrayMap", "la_hop -> "+hop, hops)), "','")
	return extract(list, `^(?:`+hexPattern(proxies)+`[0-9A-F]*,)*([0-9A-F]{32})`)
}

// hexPattern matches the first hexadecimal digits of the addresses in some ranges.
func hexPattern(ranges []netip.Prefix) string {
	const digits = "0123456789ABCDEF"
	four, six := []string{"none"}, []string{}
	for _, r := range ranges {
		hex := fmt.Sprintf("%X", r.Masked().Addr().AsSlice())
		pattern := hex[:r.Bits()/4]
		if loose := 4 - r.Bits()%4; loose < 4 {
			first := strings.IndexByte(digits, hex[len(pattern)])
			pattern += "[" + digits[first:first+1<<loose] + "]"
		}
		if r.Addr().Is4() {
			four = append(four, pattern)
		} else {
			six = append(six, pattern)
		}
	}
	return "(?:" + strings.Join(append(six, mappedIPv4+"(?:"+strings.Join(four, "|")+")"), "|") + ")"
}
