package proj

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A node is a keyword of well-known text, with what is in its brackets. A nil node is an empty one.
type node struct {
	keyword  string
	name     string
	numbers  []float64
	children []*node
}

// parseNodes returns the outermost node, or nil unless the brackets match.
func parseNodes(text string) *node {
	const maxDepth = 32
	open := []*node{{}}
	for _, token := range regexp.MustCompile(`"(?:[^"]|"")*"|\w+\s*[\[(]|[\])]|[-+.\w]+`).FindAllString(text, -1) {
		top := open[len(open)-1]
		switch last := token[len(token)-1]; {
		case len(open) > maxDepth:
			return nil
		case last == '"' && top.name == "":
			top.name = token[1 : len(token)-1]
		case last == '[' || last == '(':
			child := &node{keyword: strings.ToUpper(strings.TrimSpace(token[:len(token)-1]))}
			top.children, open = append(top.children, child), append(open, child)
		case last == ']' || last == ')':
			if len(open) <= 2 {
				return top
			}
			open = open[:len(open)-1]
		default:
			if number, err := strconv.ParseFloat(token, 64); err == nil {
				top.numbers = append(top.numbers, number)
			}
		}
	}
	return nil
}

// child returns the first child with one of the keywords.
func (n *node) child(keywords ...string) *node {
	if n == nil {
		return nil
	}
	for _, c := range n.children {
		if slices.Contains(keywords, c.keyword) {
			return c
		}
	}
	return nil
}

// find is child at any depth, the node itself included.
func (n *node) find(keywords ...string) *node {
	if n == nil || slices.Contains(keywords, n.keyword) {
		return n
	}
	for _, c := range n.children {
		if found := c.find(keywords...); found != nil {
			return found
		}
	}
	return nil
}

func (n *node) number(i int, otherwise float64) float64 {
	if n == nil || i >= len(n.numbers) {
		return otherwise
	}
	return n.numbers[i]
}

// unit is the size of the node's unit, in metres or radians.
func (n *node) unit(otherwise float64) float64 {
	if axis := n.child("AXIS"); axis != nil {
		otherwise = axis.unit(otherwise)
	}
	return n.child("UNIT", "LENGTHUNIT", "ANGLEUNIT", "SCALEUNIT").number(0, otherwise)
}

// key is the node's name without the case and punctuation in which dialects differ.
func (n *node) key() string {
	if n == nil {
		return ""
	}
	return strings.NewReplacer(" ", "", "_", "", "-", "", "(", "", ")", "").Replace(strings.ToLower(n.name))
}
