package export

import (
	"cmp"
	"io"

	"logatlas/app/analysis"
	"logatlas/app/figure"
	"logatlas/app/text"
)

// A Sheet is the paper that a figure is drawn on.
type Sheet struct {
	figure.Size             // a height of 0 is the one that suits the figure
	View        figure.View // the part of a map to show
	Title       string      // in place of the result's own
}

// ZoomOption names the option for a sheet's View.
const ZoomOption = "zoom"

// DefaultSheet is a journal's full width.
func DefaultSheet() Sheet {
	return Sheet{Size: figure.Size{WidthMM: 180, DPI: 300}}
}

// Options gives access to the sheet.
func (s *Sheet) Options() []analysis.Option {
	return []analysis.Option{
		analysis.WordsOf("title", &s.Title),
		analysis.NumberOf("width", &s.WidthMM, figure.MaxMM),
		analysis.NumberOf("height", &s.HeightMM, figure.MaxMM),
		analysis.NumberOf("dpi", &s.DPI, figure.MaxDPI),
		{Name: ZoomOption, Control: analysis.Words, CommandOnly: true, Get: func() string { return s.View.String() }, Set: func(value string) error {
			view, ok := figure.ParseView(value)
			if !ok {
				return text.Error("error.zoom")
			}
			s.View = view
			return nil
		}},
	}
}

// Fitted is the size with its height filled in.
func (s Sheet) Fitted(page figure.Figure) (figure.Size, error) {
	if s.HeightMM == 0 {
		s.HeightMM = figure.NaturalHeight(page, s.WidthMM)
	}
	return s.Size, s.Check()
}

// Check refuses a size beyond the limits, as far as that can be told while the height is left to the figure.
func (s Sheet) Check() error {
	s.HeightMM = cmp.Or(s.HeightMM, figure.MinMM)
	if s.Size.Check() != nil {
		return text.Error("error.size", figure.MinMM, figure.MaxMM, figure.MinDPI, figure.MaxDPI, figure.MaxPixels/1_000_000)
	}
	return nil
}

// page is a result's figure as it goes on this sheet.
func (s Sheet) page(r *analysis.Result) *figure.Page {
	page := r.Page()
	page.Title = cmp.Or(s.Title, page.Title)
	return page
}

func writeFigure(w io.Writer, r *analysis.Result, format Format, sheet Sheet) error {
	if r.Draw == nil && r.Empty != "" {
		return text.Error("error.empty-figure", r.Empty)
	} else if r.Draw == nil {
		return text.Error("error.no-figure")
	}
	page := sheet.page(r)
	size, err := sheet.Fitted(page)
	if err != nil {
		return err
	}
	write := map[Format]func(io.Writer, figure.Figure, figure.Size, figure.View) error{PNG: figure.WritePNG, SVG: figure.WriteSVG, PDF: figure.WritePDF}
	return write[format](w, page, size, sheet.View)
}

// WriteBare writes a result's figure as SVG, without the words around it.
func WriteBare(w io.Writer, r *analysis.Result) error {
	sheet, drawn := DefaultSheet(), r.Draw()
	sheet.WidthMM = 230 // as wide as a column of text on a screen
	sheet.HeightMM = min(max(figure.NaturalHeight(drawn, sheet.WidthMM), figure.MinMM), 170)
	return figure.WriteSVG(w, drawn, sheet.Size, sheet.View)
}
