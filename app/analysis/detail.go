package analysis

import (
	"context"
	"image/color"
	"maps"
	"slices"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
)

// A Detail is what lies behind one mark or row. The keys in its lists lead on, down to log lines.
type Detail struct {
	Above       string // what it is part of
	Title       string
	Badge       string
	BadgeColour color.Color
	Sentence    string
	Stats       []figure.Stat

	Condition *study.Condition // picks its pageviews; nil when it cannot become the filter
	Country   string           // the code of a country that has a map of its own

	Links []Link

	Map        figure.Figure // a small one of where its users are, or nil
	Trend      figure.Figure // a small one of its use over time, or nil
	Lists      []List
	Later      []func(context.Context) (List, error) // more lists, which take longer
	LinesTitle string
	Lines      []study.LogLine
}

// A Link opens an analysis, by name, with some of its options set.
type Link struct {
	Label, Kind string
	Values      map[string]string
}

// A List is a small table. With no header it is a ranking, with a bar behind each row.
type List struct {
	Title  string
	Header []string
	Rows   []ListRow
}

// A ListRow leads to another Detail by its key.
type ListRow struct {
	Cells []string
	Bar   float64
	Key   string
}

const listLength = 5

// A detailer makes the detail of something that only one result knows, by its number there.
type detailer func(ctx context.Context, n int) (*Detail, error)

// These key what is numbered within one result, and so means nothing in the next.
const (
	rowField  study.Field = "row"
	stepField study.Field = "step" // of a flow diagram
)

func rowKey(row int) string { return rowField.Equals(row).Key() }

// Passing reports whether a key holds only for the result that it came from.
func Passing(key string) bool {
	return slices.Contains([]study.Field{rowField, stepField, areaField, placeField, groupField, travellerField, lassoField}, study.ParseKey(key).Field)
}

// detail registers how the count of things that a field numbers are inspected.
func (r *Result) detail(field study.Field, count int, of detailer) {
	if r.details == nil {
		r.details = map[study.Field]func(context.Context, study.Condition) (*Detail, error){}
	}
	r.details[field] = func(ctx context.Context, c study.Condition) (*Detail, error) {
		n := c.Number()
		if n < 0 || n >= count {
			return nil, text.Error("error.gone")
		}
		return of(ctx, n)
	}
}

const wholeWorld, leadField study.Field = World, "lead"

// RestingKey is the key of what to show while nothing is selected: a result's lead, the mapped area, or "" for nothing.
func RestingKey(r *Result, area string) string {
	switch {
	case r != nil && r.Lead != nil:
		return leadField.Is("").Key()
	case area == World:
		return wholeWorld.Is("").Key()
	case area != "":
		return study.InRegion.Is(area).Key()
	}
	return ""
}

// Inspect finds what lies behind a key. The result that the key came from, if not nil, may add to it.
func Inspect(ctx context.Context, s *study.Selection, from *Result, key string) (d *Detail, err error) {
	switch c := study.ParseKey(key); c.Field {
	case ofFate:
		d, err = fateDetail(ctx, s, c.Number())
	case ofRejection:
		d, err = rejectionDetail(ctx, s, c.Number())
	case leadField:
		if from == nil || from.Lead == nil {
			return nil, text.Error("error.gone")
		}
		return new(*from.Lead), nil
	case wholeWorld:
		d = groupDetail(s, c)
		d.Title = text.T("area.world")
	default:
		switch {
		case !Passing(key):
			d, err = conditionDetail(ctx, s, c)
		case from == nil || from.details[c.Field] == nil:
			err = text.Error("error.gone")
		default:
			d, err = from.details[c.Field](ctx, c)
		}
	}
	if err == nil && from != nil && from.Explain != nil {
		from.Explain(key, d)
	}
	return d, err
}

// Lassoable reports whether a loop around points of the figure can be inspected.
func (r *Result) Lassoable() bool { return r.details[lassoField] != nil }

// lasso registers how a loop around some of a figure's points is inspected.
func (r *Result) lasso(count int, of func(ctx context.Context, points []int) (*Detail, error)) {
	r.details[lassoField] = func(ctx context.Context, c study.Condition) (*Detail, error) {
		_, members := c.Members()
		points := slices.Sorted(maps.Keys(members))
		if len(points) == 0 || points[0] < 0 || points[len(points)-1] >= count {
			return nil, text.Error("error.gone")
		}
		return of(ctx, points)
	}
}
