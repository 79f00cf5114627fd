package clean

import (
	"path"
	"regexp"
	"strings"
)

// pathSession finds session ids in a path: ;jsessionid= and its kin, and ASP.NET's /(S(...)).
var pathSession = regexp.MustCompile(`(?i);(?:[\w.$-]*sess[\w.-]*|sid|cfid|cftoken)=[^/;?&\s"]*|/\((?:[a-z]\([\w-]+\))+\)`)

// An endpoint is a pattern for the last segments of a path.
type endpoint struct {
	pattern  string
	suffix   string // what follows the last wildcard
	segments int
	whole    bool
}

func newEndpoint(text string) endpoint {
	text, whole := strings.CutPrefix(text, "^")
	text = "/" + strings.Trim(text, "/")
	return endpoint{text, text[strings.LastIndexByte(text, '*')+1:], strings.Count(text, "/"), whole}
}

func (e *endpoint) matches(file string) bool {
	if !strings.HasSuffix(file, e.suffix) {
		return false
	}
	start := len(file)
	for range e.segments {
		start = max(0, strings.LastIndexByte(file[:start], '/'))
	}
	ok, _ := path.Match(e.pattern, file[start:]) // a malformed pattern matches nothing
	return ok && (start == 0 || !e.whole)
}

func (r *urlRules) isEndpoint(lowerFile, query string) bool {
	lowerFile = strings.TrimSuffix(lowerFile, "/")
	for i := range r.endpoints {
		if r.endpoints[i].matches(lowerFile) {
			return true
		}
	}
	for pair := range strings.SplitSeq(strings.ToLower(query), "&") {
		for _, parameter := range r.machineParameters {
			if pair == parameter || strings.HasSuffix(parameter, "=") && strings.HasPrefix(pair, parameter) {
				return true
			}
		}
	}
	return false
}
