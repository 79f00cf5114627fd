package clickhouse

import (
	"fmt"
	"net/netip"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
)

// Rules are those of cleaning that a server can apply. It drops a row only if they leave no doubt about its fate.
type Rules struct {
	Fails, Redirects  func(status uint16) bool // redirects are dropped unless they are downloads
	Viewing           []string                 // methods
	Assets, Downloads []string                 // suffixes, in lower case and with their dots
	Download          *regexp.Regexp           // if not nil, finds downloads in place of the suffixes
	Robots            string                   // the path that only robots ask for
	Proxies           []netip.Prefix           // whose X-Forwarded-For is believed
}

// The verdicts. Rows with the same verdict and agent have the same fate, unless they are kept.
const (
	kept = iota
	failed
	asset
	other
)

const highestStatus = 999

// These take apart a request whose path hides no session id or escape, and has no percent sign in its last word.
const (
	pathStart, pathByte = `^[A-Z]+ /`, `[^ ?#;(\\]`
	lastWord, pathEnd   = `[0-9A-Za-z_-]*`, `(?:[?#]|$| HTTP/\d(?:\.\d)?$)`
)

func (r Rules) verdict() string {
	plain := match(requestAlias, pathStart+`(?:`+pathByte+`*[./])?`+lastWord+pathEnd)
	suffix := call("lower", extract(requestAlias, pathStart+pathByte+`*(\.`+lastWord+`)`+pathEnd))
	download := among(suffix, r.Downloads)
	if r.Download != nil {
		download = mayMatch(r.Download)
	}
	isAsset := among(suffix, r.Assets)
	doubtful := anyOf(not(plain), download, allOf(isAsset, r.mayAskForRobots()))
	noView := anyOf(not(among(extract(requestAlias, `^([A-Z]+) `), r.Viewing)), statusIn(r.Redirects))
	return fmt.Sprintf("multiIf(%s = 0 OR %s > %d, %d, %s, %d, %s, %d, %s, %d, %s, %d, %d)",
		timeAlias, statusAlias, highestStatus, kept, // to be rejected
		statusIn(r.Fails), failed, doubtful, kept, isAsset, asset, noView, other, kept)
}

// statusIn lists the runs of statuses that pass a test.
func statusIn(test func(uint16) bool) string {
	var runs []string
	for status := uint16(0); status <= highestStatus; status++ {
		if first := status; test(first) {
			for status < highestStatus && test(status+1) {
				status++
			}
			runs = append(runs, fmt.Sprintf("%[1]s >= %[2]d AND %[1]s <= %[3]d", statusAlias, first, status))
		}
	}
	return anyOf(runs...)
}

// mayAskForRobots allows for any letter being percent-encoded, and for a session id after it.
func (r Rules) mayAskForRobots() string {
	var letters []string
	for _, c := range strings.TrimPrefix(r.Robots, "/") {
		letters = append(letters, fmt.Sprintf("(?:%s|%%[%x%x]%x)", regexp.QuoteMeta(string(c)), c>>4, c>>4^2, c&15))
	}
	return anyOf(match(call("lower", requestAlias), strings.Join(letters, `(?:[;/].*)?`)), call("position", requestAlias, literal(`\`))+" > 0")
}

// mayMatch holds for every request whose page a pattern matches. The server never sees the pattern, since it has
// neither the decoded page nor quite the same regular expressions; it looks for the words that a match must hold.
func mayMatch(pattern *regexp.Regexp) string {
	tree, err := syntax.Parse(pattern.String(), syntax.Perl)
	if err != nil {
		return always
	}
	signs := []string{not(match(requestAlias, `^[ -$&-:<-\[\]-~]*$`))} // %, ; and \ hide words
	for _, word := range neededWords(tree) {
		signs = append(signs, call("position", call("lower", requestAlias), literal(word))+" > 0")
	}
	if len(signs) == 1 {
		return always
	}
	return anyOf(signs...)
}

// A page keeps these runs of its URL in one piece.
var unbroken = regexp.MustCompile(`[a-z0-9/._-]+`)

// neededWords gives words of which every match holds one, or none if it knows of none.
func neededWords(tree *syntax.Regexp) (words []string) {
	var choices [][]string
	switch tree.Op {
	case syntax.OpCapture, syntax.OpPlus:
		return neededWords(tree.Sub[0])
	case syntax.OpAlternate:
		for _, sub := range tree.Sub {
			more := neededWords(sub)
			if words = append(words, more...); more == nil {
				return nil
			}
		}
	case syntax.OpConcat:
		for _, sub := range tree.Sub {
			choices = append(choices, neededWords(sub))
		}
	case syntax.OpLiteral:
		for _, word := range unbroken.FindAllString(strings.ToLower(string(tree.Rune)), -1) {
			choices = append(choices, []string{word})
		}
	}
	for _, choice := range choices {
		if shortest(choice) > shortest(words) {
			words = choice
		}
	}
	return words
}

func shortest(words []string) int {
	if len(words) == 0 {
		return 0
	}
	return len(slices.MinFunc(words, func(a, b string) int { return len(a) - len(b) }))
}
