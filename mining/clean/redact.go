package clean

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"
)

// hidden stands for what is not shown.
const hidden = "***"

// Shown gives the client's address or host name: in full, or as "166.111.4.0/24", "2001:4ca0::/48" or "*.lib.example.edu".
func (c Client) Shown(full bool) string {
	switch {
	case c.Address.IsValid() && full:
		return c.Address.String()
	case c.Address.IsValid():
		return maskAddress(c.Address)
	case full || c.Host == "":
		return c.Host
	}
	return maskHost(c.Host)
}

func maskAddress(address netip.Addr) string {
	bits := 48
	if address.Is4() {
		bits = 24
	}
	return netip.PrefixFrom(address, bits).Masked().String()
}

// maskHost drops the first label, and all up to the last one with a digit: providers spell the address there.
func maskHost(host string) string {
	labels := strings.Split(host, ".")
	from := max(1, len(labels)-3)
	for i := from; i < len(labels); i++ {
		if i < len(labels)-2 && strings.ContainsAny(labels[i], "0123456789") || strings.Trim(labels[i], "0123456789") == "" {
			from = i + 1
		}
	}
	return strings.Join(append([]string{"*"}, labels[from:]...), ".")
}

var (
	ipv4Text = regexp.MustCompile(`\d{1,3}(?:\.\d{1,3}){3,}`)
	ipv6Text = regexp.MustCompile(`(?i)[0-9a-f]*(?::[0-9a-f]*){2,}(?:\.\d+){0,3}`)
	// An agent's versions look like addresses: Chrome/131.0.0.0.
	versionPrefix = regexp.MustCompile(`(?:[ (";][A-Za-z][\w-]*/|rv:)$`)
	// A value may hold spaces, so it runs to the closing quote, but for the protocol that ends a request.
	parameterText = regexp.MustCompile(`([?&#])([^=&?#\s"]*)(=?)((?:\\.|[^&"])*)`)
	protocolText  = regexp.MustCompile(` HTTP/[\d.]+$`)
	userInfo      = regexp.MustCompile(`://[^/\s"@]+@`)
)

// redactURLs hides what is private in the URLs of a text, and masks its addresses.
func (s Settings) redactURLs(text string) string {
	text = pathSession.ReplaceAllStringFunc(text, func(session string) string {
		if name, _, ok := strings.Cut(session, "="); ok {
			return name + "=" + hidden
		}
		return "/" + hidden
	})
	text = userInfo.ReplaceAllString(text, "://"+hidden+"@")
	text = parameterText.ReplaceAllStringFunc(text, s.redactParameter)
	return RedactAddresses(text)
}

func (s Settings) redactParameter(text string) string {
	if protocol := protocolText.FindString(text); protocol != "" {
		return s.redactPair(strings.TrimSuffix(text, protocol)) + protocol
	}
	return s.redactPair(text)
}

func (s Settings) redactPair(text string) string {
	match := parameterText.FindStringSubmatch(text)
	separator, name, value := match[1], match[2], match[4]
	switch {
	case match[3] == "" && name != "":
		return separator + hidden
	case match[3] == "" && !strings.Contains(value, "=") || value == "":
		return text
	case slices.ContainsFunc(s.Parameters, func(p string) bool { return strings.EqualFold(p, name) }):
		if at := strings.IndexAny(value, "?#"); at >= 0 { // a URL within the URL
			value = value[:at+1] + hidden
		}
		return separator + name + "=" + value
	}
	return separator + name + "=" + hidden
}

// redactHead hides every word before the time, but for the site, the addresses and the client's domain.
func redactHead(head string) string {
	words := strings.Split(head, " ")
	client := 0
	if len(words) >= 4 && words[1] != "-" && words[2] == "-" && !strings.HasSuffix(words[0], ",") {
		client = 1
	}
	for i, word := range words {
		bare := strings.TrimSuffix(word, ",")
		switch address, ok := parseAddress(bare); {
		case ok:
			words[i] = maskAddress(address) + word[len(bare):]
		case word == "" || word == "-" || word == hidden || i < client && strings.Contains(word, ":"):
		case i <= client:
			words[i] = maskHost(hostName(word))
		default:
			words[i] = hidden
		}
	}
	return strings.Join(words, " ")
}

// RedactAddresses cuts every address in a text to its /24 or /48.
func RedactAddresses(text string) string {
	if strings.Count(text, ":") < 2 && strings.Count(text, ".") < 3 {
		return text // as most names of pages are, and a million may be asked about
	}
	text = ipv6Text.ReplaceAllStringFunc(text, redactIPv6)
	var shown strings.Builder
	done := 0
	for _, at := range ipv4Text.FindAllStringIndex(text, -1) {
		before, after := text[max(0, at[0]-40):at[0]], text[at[1]:]
		address, err := netip.ParseAddr(text[at[0]:at[1]])
		if err == nil && !versionPrefix.MatchString(before) && (!strings.HasPrefix(after, "/24") || address.As4()[3] != 0) {
			shown.WriteString(text[done:at[0]] + maskAddress(address))
			done = at[1]
		}
	}
	return shown.String() + text[done:]
}

// redactIPv6 takes a run of hexadecimal digits and colons, which may start with the end of a label and end with a port.
func redactIPv6(run string) string {
	const longest = 64
	for _, start := range [...]int{0, strings.IndexByte(run, ':') + 1} {
		for _, end := range [...]int{len(run), strings.LastIndexByte(run, ':')} {
			if start >= end || end-start > longest || run[start:end] == "::" {
				continue
			}
			if address, err := netip.ParseAddr(run[start:end]); err == nil {
				return run[:start] + maskAddress(address.Unmap()) + run[end:]
			}
		}
	}
	return run
}
