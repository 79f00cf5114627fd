package table

import (
	"errors"
	"math"
	"slices"
	"strings"
)

// Edges are the rows of a graph's file, with their repeats and loops.
type Edges struct {
	Names    []string // sorted, numbers by value
	From, To []int32
	Weights  []float64 // 1 where the file has no such column
}

func edgeWants() []Want {
	return []Want{
		{Name: "from", Synonyms: strings.Fields("source src origin fromnode fromid fromnodeid sourceid sourcenode node1 nodea id1 start 起点 源 源节点 来源")},
		{Name: "to", Synonyms: strings.Fields("target dst dest destination tonode toid tonodeid targetid targetnode node2 nodeb id2 end 终点 目标 目标节点")},
		{Name: "weight", Synonyms: strings.Fields("weights w n count value strength frequency flow 权重 权值 次数"), Optional: true},
	}
}

// ReadEdges reads from, to and perhaps weight, with or without a header. Spaces may separate them too.
func ReadEdges(path, encoding string) (*Edges, error) {
	text, err := ReadText(path, encoding, edgeWants()...)
	if err != nil {
		return nil, err
	}
	banner, isMatrix := strings.CutPrefix(text, "%%MatrixMarket")
	if isMatrix {
		text = "% " + banner
	}
	f := newFrame(text)
	if isMatrix {
		f.skipLine() // which counts its rows, columns and entries
	}
	s, err := edgeSheet(path, f)
	if err != nil {
		return nil, err
	}
	if s.Rows() == 0 {
		return nil, s.named(errors.New("there are no edges; give a row of from, to and perhaps weight for each"))
	}
	var names Dictionary
	var e Edges
	if e.From, err = s.nodes("from", &names); err != nil {
		return nil, err
	}
	if e.To, err = s.nodes("to", &names); err != nil {
		return nil, err
	}
	if e.Weights, err = s.weights(); err != nil {
		return nil, err
	}
	var places []int32
	e.Names, places = names.Sorted()
	for i := range e.From {
		e.From[i], e.To[i] = places[e.From[i]], places[e.To[i]]
	}
	return &e, nil
}

func edgeSheet(path string, f frame) (*Sheet, error) {
	s, wants := &Sheet{path: path}, edgeWants()
	h, err := findHeader(f.rest, wants)
	if h != nil {
		if err != nil {
			return nil, s.named(err)
		}
		h.body.line += f.line - 1
		return s.fill(h, wants, isEdge)
	}
	// Words above numbers are a title, or a header with other names.
	above := f.skipWhile(func(cells []string) bool { return hasNumber(f.typical) && !f.couldBeEdge(cells) })
	if len(f.typical) == 2 && len(above) == 2 && f.hasWords() {
		return nil, s.named(errors.New("the first row may be a header or an edge; put the header from, to at the top"))
	}
	columns := []string{"from", "to", "weight"}
	switch headed := len(above) > 2 && len(above) == len(f.typical); {
	case headed && NumbersRows(above[0]):
		columns = slices.Insert(columns, 0, "")
	case headed && fold(above[0]) == "id":
		return nil, s.named(errors.New("the column id may number the edges or name a node; put from and to over their columns"))
	}
	columns = columns[:min(max(len(f.typical), 2), len(columns))]
	return s.fill(newHeader(columns, f.scanner, wants, foldedNames(wants)), wants, isEdge)
}

// isEdge leaves out comments, rules, units and totals.
func isEdge(all, wanted []string) bool {
	from, to := wanted[0], wanted[1]
	totalOrUnits := to == "" && (IsTotal(from) || from == "" && !hasNumber(wanted))
	rule := from != "" && from == to && strings.Trim(from, "-") == ""
	return !totalOrUnits && !rule && !isComment(all[0])
}

// couldBeEdge keeps a first row with a bad weight from passing for a header.
func (f frame) couldBeEdge(cells []string) bool {
	if numbered := hasNumber(cells); numbered || len(cells) < 2 {
		return numbered
	}
	_, below, _ := strings.Cut(f.rest, "\n")
	separator := string(rune(f.separator))
	recurs := func(name string) bool {
		return strings.Contains(below, separator+name+separator) || strings.Contains("\n"+below, "\n"+name+separator)
	}
	return !isNumber(f.typical[0]) && (len(cells) == 2 || IsMissing(cells[2]) || recurs(cells[0]) || recurs(cells[1]))
}

// hasWords reports whether there is anything but whole numbers in the rest of the table.
func (f frame) hasWords() bool {
	return strings.ContainsFunc(f.rest, func(r rune) bool { return r > '9' && r != rune(f.separator) })
}

func (s *Sheet) nodes(column string, names *Dictionary) ([]int32, error) {
	ids := make([]int32, s.Rows())
	for row, name := range s.Names(column) {
		if name == "" {
			return nil, s.cellError(s.column(column), row, errors.New("names no node; an edge needs both ends"))
		}
		ids[row] = names.ID(name)
	}
	return ids, nil
}

func (s *Sheet) weights() ([]float64, error) {
	c := s.column("weight")
	if c == nil {
		return slices.Repeat([]float64{1}, s.Rows()), nil
	}
	weights, err := s.numbers(c)
	if row := slices.IndexFunc(weights, func(w float64) bool { return w < 0 || math.IsNaN(w) }); row >= 0 {
		return nil, s.cellError(c, row, errors.New("is not a weight; give a number that is not negative"))
	}
	return weights, err
}
