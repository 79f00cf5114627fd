package clean

import (
	"encoding/hex"
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

// urlRules are the settings about URLs, ready for use.
type urlRules struct {
	*Settings
	parameters        map[string]int // place in the allow-list, by lower-case name
	assets, downloads map[string]bool
	endpoints         []endpoint
	machineParameters []string
}

func newURLRules(s *Settings) *urlRules {
	r := &urlRules{Settings: s, parameters: map[string]int{}, assets: suffixSet(s.AssetSuffixes), downloads: suffixSet(s.DownloadSuffixes)}
	for i, name := range slices.Backward(s.Parameters) {
		r.parameters[strings.ToLower(name)] = i
	}
	for _, text := range s.Endpoints {
		text = strings.ToLower(text)
		if parameter, ok := strings.CutPrefix(text, "?"); ok {
			r.machineParameters = append(r.machineParameters, parameter)
		} else {
			r.endpoints = append(r.endpoints, newEndpoint(text))
		}
	}
	return r
}

func suffixSet(suffixes []string) map[string]bool {
	set := map[string]bool{}
	for _, suffix := range suffixes {
		set["."+strings.ToLower(strings.TrimPrefix(suffix, "."))] = true
	}
	return set
}

// robotsPath is asked for by robots alone.
const robotsPath = "/robots.txt"

// A urlKind is what a URL says about the fate of its lines.
type urlKind uint8

const (
	urlPage urlKind = iota
	urlDownload
	urlAsset
	urlEndpoint
	urlRobots
	urlNoPath // "*" or a host, as OPTIONS and CONNECT ask for
)

// judge gives the page that the target of a request names, and its kind.
func (r *urlRules) judge(target string) (string, urlKind) {
	_, target = splitHost(target)
	if !strings.HasPrefix(target, "/") {
		return "", urlNoPath
	}
	file, query := splitQuery(target)
	page, lower := r.page(file, query), strings.ToLower(file)
	switch {
	case lower == robotsPath:
		return page, urlRobots
	case r.assets[path.Ext(lower)] && !r.isDownload(page, lower):
		return page, urlAsset
	case r.isEndpoint(lower, query), r.isOwn(page):
		return page, urlEndpoint
	case r.isDownload(page, lower):
		return page, urlDownload
	}
	return page, urlPage
}

func (r *urlRules) isOwn(page string) bool {
	return slices.ContainsFunc(r.OwnPaths, func(own string) bool { return strings.HasPrefix(strings.ToLower(page), strings.ToLower(own)) })
}

func (r *urlRules) isDownload(page, lowerFile string) bool {
	if r.Download != nil {
		return r.Download.MatchString(page)
	}
	return r.downloads[path.Ext(lowerFile)]
}

// splitHost takes the scheme and host off an absolute URL.
func splitHost(address string) (host, rest string) {
	scheme, rest, ok := strings.Cut(address, "://")
	if !ok || strings.ContainsAny(scheme, "/?") {
		return "", address
	}
	end := strings.IndexAny(rest, "/?#")
	if end < 0 {
		end = len(rest)
	}
	host, rest = rest[:end], rest[end:]
	if !strings.HasPrefix(rest, "/") {
		rest = "/" + rest
	}
	return hostName(host[strings.LastIndexByte(host, '@')+1:]), rest
}

// splitQuery gives the decoded path without session ids, and the query as it is.
func splitQuery(target string) (file, query string) {
	target, _, _ = strings.Cut(target, "#")
	file, query, _ = strings.Cut(target, "?")
	if strings.Contains(file, ";") || strings.Contains(file, "(") {
		file = pathSession.ReplaceAllString(file, "")
	}
	return percentDecode(file), query
}

// page adds to a path the parameters that name content, in the order of the allow-list.
func (r *urlRules) page(file, query string) string {
	type parameter struct {
		place int
		value string
	}
	kept := make([]parameter, 0, 4)
	for pair := range strings.FieldsFuncSeq(query, func(c rune) bool { return c == '&' }) {
		name, value, _ := strings.Cut(pair, "=")
		if place, ok := r.parameters[strings.ToLower(percentDecode(name))]; ok {
			if strings.Contains(value, ";") {
				value = pathSession.ReplaceAllString(value, "")
			}
			kept = append(kept, parameter{place, percentDecode(value)})
		}
	}
	if len(kept) == 0 {
		return strings.Clone(file) // or a long query would stay in memory behind it
	}
	slices.SortStableFunc(kept, func(a, b parameter) int { return a.place - b.place })
	page, separator := append(make([]byte, 0, 128), file...), byte('?')
	for _, p := range kept {
		page = append(append(append(append(page, separator), r.Parameters[p.place]...), '='), p.value...)
		separator = '&'
	}
	return string(page)
}

// percentDecode decodes text if that gives valid UTF-8. If not, it encodes whatever stray bytes there are.
func percentDecode(text string) string {
	if strings.IndexByte(text, '%') < 0 && utf8.ValidString(text) {
		return text
	}
	if decoded, err := url.PathUnescape(text); err == nil && utf8.ValidString(decoded) {
		return decoded
	}
	var valid strings.Builder
	for text != "" {
		c, size := utf8.DecodeRuneInString(text)
		if c == utf8.RuneError && size == 1 {
			valid.WriteString("%" + strings.ToUpper(hex.EncodeToString([]byte{text[0]})))
		} else {
			valid.WriteString(text[:size])
		}
		text = text[size:]
	}
	return valid.String()
}

// Judge returns a function that tells the item of a page, or "", and whether it is a download.
func (s Settings) Judge() func(page string) (item string, download bool) {
	r := newURLRules(&s)
	return func(page string) (string, bool) {
		file, _ := splitQuery(page)
		return r.item("", page), r.isDownload(page, strings.ToLower(file))
	}
}

// item gives the item of a page, or "".
func (r *urlRules) item(site, page string) string {
	if r.Item == nil {
		return site + page
	}
	match := r.Item.FindStringSubmatch(page)
	for _, group := range match[min(1, len(match)):] {
		if group != "" { // the first that took part, where the pattern has alternatives
			return group
		}
	}
	if len(match) == 1 {
		return match[0]
	}
	return ""
}
