// Package export writes results: to a stream in a named format, or to a file by its suffix.
package export

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"strings"

	"logatlas/app/analysis"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/geo/vector"
)

// A Format is a way to write a result. Those for files are named as their suffix.
type Format string

// The formats.
const (
	Text       Format = "text"
	CSV        Format = "csv"
	JSON       Format = "json"
	XLSX       Format = "xlsx"
	GeoJSON    Format = "geojson"
	GeoPackage Format = "gpkg"
	PNG        Format = "png"
	SVG        Format = "svg"
	PDF        Format = "pdf"
)

// FormatOf tells a file's format from its suffix.
func FormatOf(path string) (Format, error) {
	switch format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))); format {
	case CSV, XLSX, JSON, GeoJSON, GeoPackage, PNG, SVG, PDF:
		return format, nil
	}
	return "", text.Error("error.suffix", path)
}

// IsFigure reports whether a format holds a result's figure.
func (f Format) IsFigure() bool { return f == PNG || f == SVG || f == PDF }

// FormatsOf lists the files that a result can become.
func FormatsOf(r *analysis.Result) (formats []Format) {
	if r.Layers != nil {
		return []Format{GeoPackage}
	}
	if r.Draw != nil {
		formats = append(formats, PNG, SVG, PDF)
	}
	formats = append(formats, CSV, XLSX, JSON)
	if r.Geometry != nil {
		formats = append(formats, GeoJSON, GeoPackage)
	}
	return formats
}

// Write writes a result's table, its layer or its figure.
func Write(w io.Writer, r *analysis.Result, format Format, sheet Sheet) error {
	switch {
	case r.Layers != nil && format != GeoPackage && format != Text:
		return text.Error("error.many-layers")
	case format.IsFigure():
		return writeFigure(w, r, format, sheet)
	case format == GeoJSON || format == GeoPackage:
		return writeLayers(w, r, format)
	case format == XLSX && r.Sheets != nil:
		return table.WriteWorkbook(w, r.Sheets())
	case format == XLSX:
		return table.WriteXLSX(w, r.Table)
	case format == CSV:
		return table.WriteCSV(w, r.Table)
	case format == JSON && r.Object != nil:
		return writeObject(w, r.Object)
	case format == JSON:
		return table.WriteJSON(w, r.Table)
	}
	return writeText(w, r)
}

func writeLayers(w io.Writer, r *analysis.Result, format Format) error {
	layers := r.Layers
	switch {
	case layers == nil && r.Geometry == nil:
		return text.Error("error.no-layer")
	case layers == nil:
		layers = []vector.Output{r.Layer("result")}
	}
	if format == GeoJSON {
		return vector.WriteGeoJSON(w, layers[0])
	}
	return vector.WriteGeoPackage(context.Background(), w, layers)
}

func writeText(w io.Writer, r *analysis.Result) error {
	if err := table.WriteText(w, r.Table); err != nil {
		return err
	}
	var below strings.Builder
	paragraphs := []string{r.Finding, r.Footnote()}
	if r.Layers != nil {
		paragraphs = append(paragraphs, text.T("error.many-layers"))
	}
	for _, paragraph := range paragraphs {
		if paragraph != "" {
			fmt.Fprintf(&below, "\n%s\n", table.Printable(paragraph))
		}
	}
	_, err := io.WriteString(w, below.String())
	return err
}

// WriteNotes writes as JSON what stands under a text table, with the settings of the analysis that was run.
func WriteNotes(w io.Writer, r *analysis.Result, a analysis.Analysis) error {
	settings := map[string]string{}
	for _, option := range a.Options() {
		if value := option.Get(); !option.Idle && value != "" {
			settings[option.Name] = value
		}
	}
	notes := map[string]any{
		"title": r.Title, "finding": r.Finding, "caption": r.Caption, "source": r.Source, "credits": r.Credits, "settings": settings,
		"notes": append([]string{}, r.Notes...), "warnings": append([]string{}, r.Warnings...),
	}
	maps.Copy(notes, r.Facts)
	return writeObject(w, notes)
}

func writeObject(w io.Writer, object any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(object)
}
