// Package portal knows the URLs of common data portals: which name an item, and which are downloads.
package portal

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"logatlas/mining/clean"
)

// A Portal is a system's patterns for [clean.Settings].
type Portal struct {
	Name, Title    string // "ckan" and "CKAN"
	Item, Download *regexp.Regexp
}

// Names lists the known systems, in order.
func Names() (names []string) {
	for _, s := range schemes() {
		names = append(names, strings.ToLower(s.title))
	}
	return names
}

// Find returns a system by its name, in any letter case.
func Find(name string) (Portal, bool) {
	for _, s := range schemes() {
		if strings.EqualFold(s.title, name) {
			return s.compile(), true
		}
	}
	return Portal{}, false
}

func (s scheme) compile() Portal {
	return Portal{strings.ToLower(s.title), s.title, regexp.MustCompile(s.item), regexp.MustCompile(s.download)}
}

// A scheme fits when it takes one page in ten, at least leastPages, and more than twice as many as any other.
const (
	sampled    = 4000
	leastPages = 5
)

// Suggest returns the system whose scheme clearly fits the pages of a site. It looks at a few thousand of them.
func Suggest(pages []clean.Page) (Portal, bool) {
	paths := sample(pages)
	var best scheme
	var most, second int
	for _, s := range schemes() {
		if n := s.takes(paths); n > most {
			best, most, second = s, n, most
		} else {
			second = max(second, n)
		}
	}
	if most < leastPages || 10*most < len(paths) || most <= 2*second {
		return Portal{}, false
	}
	return best.compile(), true
}

// sample draws a path from each of equal stretches of the pages, the same each time. A fixed stride could fall in
// step with the pages of each item.
func sample(pages []clean.Page) []string {
	random, paths := rand.New(rand.NewPCG(1, 0)), make([]string, min(len(pages), sampled))
	for i := range paths {
		stretch := pages[i*len(pages)/len(paths) : (i+1)*len(pages)/len(paths)]
		paths[i] = stretch[random.IntN(len(stretch))].Path
	}
	return paths
}

// takes counts the paths that name an item, if any path shows that this is the system.
func (s scheme) takes(paths []string) (n int) {
	paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		return !slices.ContainsFunc(s.hints, func(hint string) bool { return strings.Contains(path, hint) })
	})
	if len(paths) < leastPages || s.proof != "" && !slices.ContainsFunc(paths, regexp.MustCompile(s.proof).MatchString) {
		return 0
	}
	item := regexp.MustCompile(s.item)
	for _, path := range paths {
		if item.MatchString(path) {
			n++
		}
	}
	return n
}
