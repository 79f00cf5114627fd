//go:build cgo && !nogui

package desktop

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/png"
	"io"
	"os"
	"slices"

	"fyne.io/fyne/v2/canvas"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/export"
	"logatlas/app/figure"
	"logatlas/app/text"
)

// An exporter asks where to write a result and, for a figure, at what size.
type exporter struct {
	space  *workspace
	result *analysis.Result
	inputs []string
	format export.Format
	view   *view
	write  func(context.Context, io.Writer, export.Sheet) error

	form       *form
	where      *destination
	pixels     *ui.Label
	preview    *canvas.Image
	previewing *ui.Task
}

const previewWidth, previewHeight = 560, 500

func (p *pane) askExport(heading string, result *analysis.Result, format export.Format) *exporter {
	w := p.space.window
	e := &exporter{
		space: p.space, result: result, inputs: export.Inputs(p.shown.analysis, w.plan), format: format, view: p.space.view(),
		pixels: ui.NewLabel("", ui.Body, ui.Muted).Wrapped(1), preview: &canvas.Image{FillMode: canvas.ImageFillContain}, previewing: w.runner.Task(),
	}
	e.write = func(_ context.Context, w io.Writer, sheet export.Sheet) error {
		return export.Write(w, result, format, sheet)
	}
	var options []analysis.Option
	if sheet := e.lastSheet(); format.IsFigure() {
		sheet.Title = cmp.Or(sheet.Title, result.Title)
		options = slices.DeleteFunc(sheet.Options(), func(o analysis.Option) bool { return o.CommandOnly || o.Name == "dpi" && format != export.PNG })
	}
	e.form = newForm(w, options, analysis.Values(options), formStyle{controls: 300})
	e.where = w.newDestination("."+string(format), e.save)
	e.propose(e.lastSheet())
	where := e.where.content
	body := ui.Column(12, ui.Sized(previewWidth, 0, where), e.form.content)
	if format.IsFigure() {
		paper := ui.Sized(previewWidth, previewHeight, ui.Rounded(ui.Panel, ui.Hairline), ui.Pad(8, 8, 8, 8, e.preview))
		hint := ui.Sized(290, 0, ui.NewLabel(text.T("export.hint"), ui.Small, ui.Muted).Wrapped(6))
		body = ui.Column(14, ui.Panes(paper, ui.Pad(0, 0, 0, 20, ui.Column(12, e.form.content, e.pixels, ui.Row(0, hint)))), where)
		e.form.onEdit = e.drawPreview
		e.drawPreview()
	}
	e.form.showModal(heading, body, text.T("export.save"), e.save)
	w.Canvas().Focus(e.where.entry)
	return e
}

// propose names the file after the figure's title.
func (e *exporter) propose(sheet export.Sheet) {
	e.where.propose(e.space.all.Name() + " " + cmp.Or(sheet.Title, e.result.Title))
}

// lastSheet is the one that the view's figure was last exported on, at its present zoom.
func (e *exporter) lastSheet() export.Sheet {
	sheet := export.DefaultSheet()
	if e.format.IsFigure() {
		_ = analysis.SetValues(sheet.Options(), e.view.sheet) // they were checked when they were given
	}
	sheet.View = e.view.zoom
	return sheet
}

func (e *exporter) sheet() (export.Sheet, bool) {
	sheet := e.lastSheet()
	if height, edited := e.form.changes["height"]; edited && height == "" {
		sheet.HeightMM = 0
	}
	ok := e.form.check(sheet.Options())
	return sheet, ok
}

// drawPreview writes what Save would, as a PNG, at the resolution of the screen.
func (e *exporter) drawPreview() {
	sheet, ok := e.sheet()
	if !ok {
		return
	}
	e.propose(sheet)
	type preview struct {
		image image.Image
		size  figure.Size
	}
	ui.Start(e.previewing, func(context.Context) (p preview, err error) {
		if p.size, err = sheet.Fitted(e.result.Page()); err != nil {
			return p, err
		}
		const sharpness, mmPerInch = 2, 25.4
		sheet.DPI = max(sharpness*mmPerInch*min(previewWidth/p.size.WidthMM, previewHeight/p.size.HeightMM), figure.MinDPI)
		var file bytes.Buffer
		if err = export.Write(&file, e.result, export.PNG, sheet); err == nil {
			p.image, err = png.Decode(&file)
		}
		return p, err
	}, func(p preview, err error) {
		if err != nil {
			e.form.complain(text.Cause(err))
			return
		}
		size := text.T("export.size", p.size.WidthMM, p.size.HeightMM)
		if width, height := p.size.Pixels(); e.format == export.PNG {
			size = text.T("export.pixels", size, width, height)
		}
		e.pixels.SetText(size)
		e.preview.Image = p.image
		e.preview.Refresh()
	})
}

func (e *exporter) save() {
	sheet, ok := e.sheet()
	if !ok {
		return
	}
	path, err := e.where.path(e.inputs)
	if err != nil {
		e.form.complain(text.Cause(err))
		return
	}
	if e.format.IsFigure() {
		e.view.sheet = changed(e.view.sheet, e.form.changes)
		e.space.window.drawTitle()
	}
	e.space.say(text.T("export.saving", path))
	w := e.space.window
	ui.Start(w.runner.Task(), func(ctx context.Context) (string, error) {
		return path, export.File(path, e.inputs, func(w *os.File) error { return e.write(ctx, w, sheet) })
	}, func(_ string, err error) {
		if err != nil {
			e.space.say(text.Cause(err))
			e.form.complain(text.Cause(err))
			return
		}
		w.rememberFolder(path)
		e.form.close()
		e.space.say(text.T("export.saved", path))
	})
}
