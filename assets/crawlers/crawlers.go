// Package crawlers knows robots and HTTP libraries by their User-Agent.
// The list is crawler-user-agents 1.60.0, by Martin Monperrus and contributors, under the MIT licence (see LICENSE).
package crawlers

import (
	_ "embed"
	"regexp"
	"regexp/syntax"
	"strings"
	"sync"
)

// A Kind is what the list says of an agent.
type Kind uint8

// The kinds. A robot that names its library is a robot.
const (
	Unlisted Kind = iota
	Script
	Robot
)

//go:embed crawlers.tsv
var table string

// Match looks an agent up.
func Match(agent string) Kind {
	list, kind := load(), Unlisted
	try := func(candidates []pattern, from string) {
		for i := range candidates {
			if p := &candidates[i]; p.kind > kind && strings.HasPrefix(from, p.literal) && p.regexp().MatchString(agent) {
				kind = p.kind
			}
		}
	}
	try(list.unindexed, agent)
	for i := 0; i+keyLength <= len(agent); i++ {
		try(list.byKey[key(agent[i:])], agent[i:])
	}
	return kind
}

// A pattern is compiled and run only for an agent that holds its literal.
type pattern struct {
	kind    Kind
	literal string
	regexp  func() *regexp.Regexp
}

type index struct {
	byKey     [1 << keyBits][]pattern // by the start of the literal
	unindexed []pattern
}

const keyLength, keyBits = 3, 13

func key(s string) uint32 {
	return (uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16) * 0x9e3779b1 >> (32 - keyBits)
}

var load = sync.OnceValue(func() *index {
	list := new(index)
	for line := range strings.Lines(table) {
		kind, expr, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
		p := pattern{kind: Robot, regexp: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })}
		if kind == "script" {
			p.kind = Script
		}
		tree, err := syntax.Parse(expr, syntax.Perl)
		if err != nil {
			panic(err) // the generator has compiled every pattern
		}
		for _, literal := range literals(tree) {
			p.literal = literal
			if len(p.literal) < keyLength {
				list.unindexed = append(list.unindexed, pattern{p.kind, "", p.regexp})
			} else {
				list.byKey[key(p.literal)] = append(list.byKey[key(p.literal)], p)
			}
		}
	}
	return list
})

// literals gives texts of which every match holds at least one.
func literals(tree *syntax.Regexp) []string {
	switch {
	case tree.Op == syntax.OpLiteral && tree.Flags&syntax.FoldCase == 0:
		return []string{string(tree.Rune)}
	case tree.Op == syntax.OpAlternate:
		var all []string
		for _, part := range tree.Sub {
			all = append(all, literals(part)...)
		}
		return all
	case tree.Op == syntax.OpConcat:
		longest := ""
		for _, part := range tree.Sub {
			if texts := literals(part); len(texts) == 1 && len(texts[0]) > len(longest) {
				longest = texts[0]
			}
		}
		return []string{longest}
	}
	return []string{""}
}
