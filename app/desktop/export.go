//go:build cgo && !nogui

package desktop

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/export"
	"logatlas/app/figure"
	"logatlas/app/report"
	"logatlas/app/text"
)

const folderPreference = "export-folder"

func (p *pane) offerExports(under fyne.CanvasObject) {
	result := *p.shown.result
	if p.grid.Visible() {
		result = result.Pick(p.grid.Rows())
	}
	var picks []ui.Pick
	for _, format := range export.FormatsOf(&result) {
		label := text.T("export." + string(format))
		picks = append(picks, ui.Pick{Label: label, Choose: func() { p.askExport(label, &result, format) }})
	}
	if s := p.space; s.hasLogs() && s.selection != nil {
		selection := s.selection
		picks = append(picks, ui.Pick{Label: text.T("export.study"), Choose: func() {
			s.say(text.T("pane.working"))
			ui.Start(s.window.runner.Task(), func(ctx context.Context) (*analysis.Result, error) {
				return analysis.Run(ctx, analysis.Geodatabase.New(), selection)
			},
				func(whole *analysis.Result, err error) {
					if err != nil {
						s.say(err.Error())
						return
					}
					s.say(strings.Join(whole.Warnings, " "))
					p.askExport(text.T("export.study"), whole, export.GeoPackage)
				})
		}}, ui.Pick{Label: text.T("export.report"), Choose: func() {
			e := p.askExport(text.T("export.report"), &analysis.Result{Title: "report"}, "html")
			e.write = func(ctx context.Context, w io.Writer, _ export.Sheet) error { return report.Write(ctx, w, selection) }
		}})
	}
	ui.Picker(under, "", picks)
}

// An exporter asks where to write a result and, for a figure, at what size. It does not use Fyne's save dialog,
// which empties the file before it can be checked against the logs.
type exporter struct {
	space  *workspace
	result *analysis.Result
	inputs []string
	format export.Format
	view   figure.View
	write  func(context.Context, io.Writer, export.Sheet) error

	form       *form
	popup      *widget.PopUp
	path       *ui.Entry
	pixels     *ui.Label
	preview    *canvas.Image
	previewing *ui.Task
	confirmed  string // the existing file that the user has been asked about
}

const previewWidth, previewHeight = 560, 500

func (p *pane) askExport(heading string, result *analysis.Result, format export.Format) *exporter {
	w := p.space.window
	e := &exporter{
		space: p.space, result: result, inputs: export.Inputs(p.shown.analysis, w.plan), format: format, view: p.figure.View(),
		path:   ui.NewEntry("", filepath.Join(w.exportFolder(), fileName(p.space.all.Name()+" "+result.Title)+"."+string(format))),
		pixels: ui.NewLabel("", ui.Body, ui.Muted).Wrapped(1), preview: &canvas.Image{FillMode: canvas.ImageFillContain}, previewing: w.runner.Task(),
	}
	e.write = func(_ context.Context, w io.Writer, sheet export.Sheet) error {
		return export.Write(w, result, format, sheet)
	}
	var options []analysis.Option
	if sheet := export.DefaultSheet(); format.IsFigure() {
		sheet.Title = result.Title
		options = slices.DeleteFunc(sheet.Options(), func(o analysis.Option) bool { return o.Name == "dpi" && format != export.PNG })
	}
	e.form = newForm(w, options, typedValues(options), formStyle{controls: 300})
	e.path.CursorColumn, e.path.OnSubmitted = len([]rune(e.path.Text)), func(string) { e.save() }
	browse := ui.Chip(text.T("export.folder"), ui.Plain, func() {
		w.chooseFolder(func(folder string) { e.path.SetText(filepath.Join(folder, filepath.Base(e.path.Text))) })
	})
	where := ui.Row(10, ui.NewLabel(text.T("export.as"), ui.Body, ui.Muted), ui.Grow(e.path), browse)
	body := ui.Column(12, ui.Sized(previewWidth, 0, where), e.form.content)
	if format.IsFigure() {
		paper := ui.Sized(previewWidth, previewHeight, ui.Rounded(ui.Panel, ui.Hairline), ui.Pad(8, 8, 8, 8, e.preview))
		hint := ui.Sized(290, 0, ui.NewLabel(text.T("export.hint"), ui.Small, ui.Muted).Wrapped(6))
		body = ui.Column(14, ui.Panes(paper, ui.Pad(0, 0, 0, 20, ui.Column(12, e.form.content, e.pixels, ui.Row(0, hint)))), where)
		e.form.onEdit = e.drawPreview
		e.drawPreview()
	}
	e.popup = w.modal(heading, body, text.T("export.save"), e.save)
	e.form.onResize = func() { e.popup.Resize(e.popup.MinSize()) }
	w.Canvas().Focus(e.path)
	return e
}

func (w *window) exportFolder() string {
	home, _ := os.UserHomeDir() // without one, names are relative to the working folder
	return w.app.Preferences().StringWithFallback(folderPreference, home)
}

// fileName makes a title into lower-case words between hyphens.
func fileName(title string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return r < 0x80 && (r < '0' || r > '9') && (r < 'a' || r > 'z') }), "-")
}

func (e *exporter) sheet() (export.Sheet, bool) {
	sheet := export.DefaultSheet()
	sheet.View = e.view
	ok := e.form.check(sheet.Options())
	return sheet, ok
}

// drawPreview writes what Save would, as a PNG, at the resolution of the screen.
func (e *exporter) drawPreview() {
	sheet, ok := e.sheet()
	if !ok {
		return
	}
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
			e.form.complain(err.Error())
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
	path := typedPath(e.path.Text)
	if !ok || path == "" {
		return
	}
	if !strings.EqualFold(filepath.Ext(path), "."+string(e.format)) {
		path += "." + string(e.format)
	}
	if err := export.Guard(path, e.inputs); err != nil {
		e.form.complain(err.Error())
		return
	}
	if _, err := os.Stat(path); err == nil && path != e.confirmed {
		e.confirmed = path
		e.form.complain(text.T("export.exists", filepath.Base(path)))
		return
	}
	e.space.say(text.T("export.saving", path))
	w := e.space.window
	ui.Start(w.runner.Task(), func(ctx context.Context) (string, error) {
		return path, export.File(path, e.inputs, func(w io.Writer) error { return e.write(ctx, w, sheet) })
	}, func(_ string, err error) {
		if err != nil {
			e.space.say(err.Error())
			e.form.complain(err.Error())
			return
		}
		w.app.Preferences().SetString(folderPreference, filepath.Dir(path))
		e.popup.Hide()
		e.space.say(text.T("export.saved", path))
	})
}
