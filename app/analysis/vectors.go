package analysis

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/cluster"
	"logatlas/mining/embed"
	"logatlas/mining/layout"
)

// engineInput is a file that one of the engines behind areas works on directly.
type engineInput struct {
	path string
	seed int
}

func (a *engineInput) Input() string { return a.path }

func (a *engineInput) file(name string) Option {
	o := fileOf(name, &a.path).commandOnly()
	o.Required = true
	return o
}

func (a *engineInput) result(title string, t *table.Table) *Result {
	return &Result{Title: title, Table: t, Source: text.T("result.source", filepath.Base(a.path))}
}

func (a *engineInput) vectors(s *study.Selection) ([][]float64, error) {
	if a.path == "" {
		return nil, text.Error("vectors.error.file", "vectors")
	}
	// Past a few dimensions no tree helps, and every pair of points is compared.
	const treeDimensions, mostWidePoints = 6, 300_000
	points, err := table.ReadVectors(a.path, s.Settings.Cleaning.Encoding)
	if len(points) > mostWidePoints && len(points[0]) > treeDimensions {
		return nil, text.Error("vectors.error.size", a.path, len(points), mostWidePoints, treeDimensions)
	}
	return points, err
}

// deepWalk gives each node of a graph a vector.
type deepWalk struct {
	engineInput
	walk embed.Options
}

func newDeepWalk() Analysis { return &deepWalk{engineInput{seed: 1}, embed.DefaultOptions()} }

func (a *deepWalk) Options() []Option {
	return []Option{
		a.file("edges"),
		NumberOf("dimensions", &a.walk.Dimensions, 1024),
		NumberOf("walks", &a.walk.Walks, 1000).advanced(),
		NumberOf("steps", &a.walk.Steps, 1000).advanced(),
		NumberOf("passes", &a.walk.Passes, 100).advanced(),
		seedOf(&a.seed).advanced(),
	}
}

func (a *deepWalk) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	if a.path == "" {
		return nil, text.Error("vectors.error.file", "edges")
	}
	graph, err := table.ReadEdges(a.path, s.Settings.Cleaning.Encoding)
	if err != nil {
		return nil, err
	}
	edges := make([]embed.Edge, len(graph.From))
	for i := range edges {
		edges[i] = embed.Edge{From: graph.From[i], To: graph.To[i], Weight: graph.Weights[i]}
	}
	a.walk.Seed, a.walk.Progress = uint64(a.seed), progressOf(ctx)
	vectors, err := embed.DeepWalk(ctx, len(graph.Names), edges, a.walk)
	if err != nil {
		return nil, err
	}
	columns := []table.Column{column("node", table.Text, func(i int) any { return graph.Names[i] })}
	for d := range a.walk.Dimensions {
		name := "v" + strconv.Itoa(d)
		columns = append(columns, table.Column{Name: name, Title: name, Kind: table.Number, Float: func(i int) float64 { return float64(vectors[i][d]) }})
	}
	r := a.result(text.T("embed.title"), &table.Table{Rows: len(vectors), Columns: columns})
	r.Finding = text.T("embed.finding", len(vectors), len(edges), a.walk.Dimensions)
	r.Caption = text.T("embed.caption", a.walk.Walks, a.walk.Steps, a.walk.Window, a.walk.Negatives, a.walk.Passes)
	return r, nil
}

// clusters runs HDBSCAN on vectors.
type clusters struct {
	engineInput
	minSize, minSamples int
}

func newClusters() Analysis { return &clusters{engineInput: engineInput{seed: 1}, minSize: 5} }

func (a *clusters) Options() []Option {
	return []Option{a.file("vectors"), NumberOf("min-cluster-size", &a.minSize, 1_000_000), NumberOf("min-samples", &a.minSamples, 1000)}
}

func (a *clusters) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	points, err := a.vectors(s)
	if err != nil {
		return nil, err
	}
	if a.minSamples == 0 {
		a.minSamples = min(a.minSize, 1000)
	}
	labels, err := cluster.HDBSCAN(ctx, points, cluster.Options{MinClusterSize: a.minSize, MinSamples: a.minSamples, Progress: progressOf(ctx)})
	if err != nil {
		return nil, err
	}
	count, noise := int(slices.Max(append(slices.Clip(labels), -1)))+1, 0
	for _, label := range labels {
		if label < 0 {
			noise++
		}
	}
	r := a.result(text.T("cluster.title"), &table.Table{Rows: len(labels), Columns: []table.Column{intColumn("cluster", func(i int) int { return int(labels[i]) })}})
	r.Finding, r.Caption = text.T("cluster.finding", count, len(labels), text.Share(noise, len(labels))), text.T("cluster.caption", a.minSize, a.minSamples)
	r.Facts = map[string]any{"clusters": count, "noise": noise}
	r.Draw = func() figure.Figure { return pointCloud(flatten(ctx, points), labels) }
	if len(points[0]) > 2 {
		r.Reading = text.T("cluster.reading")
	}
	return r, nil
}

// flatten gives points two coordinates to be drawn by: their own, or else UMAP's. It gives none if it is cancelled.
func flatten(ctx context.Context, points [][]float64) [][2]float64 {
	if len(points[0]) > 2 {
		flat, _ := layout.UMAP(ctx, points, layout.DefaultOptions())
		return flat
	}
	flat := make([][2]float64, len(points))
	for i, point := range points {
		copy(flat[i][:], point)
	}
	return flat
}

// pointCloud colours points by their labels, if there are any.
func pointCloud(at [][2]float64, labels []int32) figure.Figure {
	c := &figure.Cloud{Points: make([]figure.Speck, len(at))}
	for i := range at {
		c.Points[i] = figure.Speck{At: at[i], Size: 1, Fill: figure.Category(0)}
		if labels != nil {
			c.Points[i].Fill = figure.Category(int(labels[i]))
		}
	}
	c.MarkOf = func(i int) figure.Mark {
		mark := figure.Mark{Title: text.T("cluster.row", i+1)}
		if labels != nil {
			mark.Detail = text.T("cluster.label", int(labels[i]))
		}
		return mark
	}
	return c
}

// flatLayout lays vectors out in the plane by UMAP.
type flatLayout struct {
	engineInput
	neighbours int
}

func newFlatLayout() Analysis {
	return &flatLayout{engineInput: engineInput{seed: 1}, neighbours: layout.DefaultOptions().Neighbours}
}

func (a *flatLayout) Options() []Option {
	return []Option{a.file("vectors"), NumberOf("neighbours", &a.neighbours, 200), seedOf(&a.seed).advanced()}
}

func (a *flatLayout) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	points, err := a.vectors(s)
	if err != nil {
		return nil, err
	}
	o := layout.DefaultOptions()
	o.Neighbours, o.Seed, o.Progress = a.neighbours, uint64(a.seed), progressOf(ctx)
	flat, err := layout.UMAP(ctx, points, o)
	if err != nil {
		return nil, err
	}
	r := a.result(text.T("layout.title"), &table.Table{Rows: len(flat), Columns: []table.Column{
		floatColumn("x", table.Number, func(i int) float64 { return flat[i][0] }),
		floatColumn("y", table.Number, func(i int) float64 { return flat[i][1] }),
	}})
	r.Finding, r.Caption = text.T("layout.finding", len(flat), len(points[0])), text.T("layout.caption", o.Neighbours, o.MinDistance)
	r.Draw = func() figure.Figure { return pointCloud(flat, nil) }
	return r, nil
}
