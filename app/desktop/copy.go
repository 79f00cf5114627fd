//go:build cgo && !nogui

package desktop

import (
	"context"
	"runtime"
	"slices"

	"logatlas/app/desktop/ui"
	"logatlas/app/saved"
	"logatlas/app/text"
	"logatlas/data/table"
)

// withResult does something to the result on screen, or says why it cannot.
func (p *pane) withResult(do func()) {
	if p.export == nil || p.busy.Visible() {
		p.space.say(text.T("copy.no-result"))
		return
	}
	do()
}

func (s *workspace) copy(content, message string) {
	s.window.app.Clipboard().SetContent(content)
	s.say(message)
}

func (p *pane) offerCopies(cell string) []ui.Pick {
	return []ui.Pick{
		{Label: text.T("copy.cell"), Choose: func() { p.space.copy(table.Pasteable(cell), text.T("copy.copied", cell)) }},
		{Label: text.T("copy.row"), Choose: p.copySelected},
		{Label: text.T("menu.copy-table"), Choose: p.copyTable},
	}
}

// copySelected copies the row that was clicked, or else the table.
func (p *pane) copySelected() {
	if row := p.grid.Selected(); p.grid.Visible() && row >= 0 {
		p.copyRows(p.shown.result.Table.Pick([]int{row}))
		return
	}
	p.copyTable()
}

func (p *pane) copyTable() { p.withResult(func() { p.copyRows(p.arranged().Table) }) }

func (p *pane) copyRows(rows *table.Table) {
	const most = 200_000
	if rows.Rows > most {
		p.space.say(text.T("copy.too-many", most))
		return
	}
	ui.Start(p.space.window.runner.Task(), func(context.Context) (string, error) { return table.ForPasting(rows), nil }, func(content string, err error) {
		if err != nil {
			p.space.say(text.Cause(err))
			return
		}
		p.space.copy(content, text.T("copy.rows", rows.Rows))
	})
}

// copyCommand copies the line that makes what the view shows: its figure as a file, or its table.
func (p *pane) copyCommand() {
	const longest = 8000 // what every shell takes
	s, figure := p.space, ""
	if p.shown.figure != nil && !p.grid.Visible() {
		figure = s.view().kind.Name + ".png"
	}
	line := commandLine(s.snapshot().Command(s.view().kind, figure, s.all.Zone))
	// A terminal would act on a control code, quoted or not.
	if len(line) > longest || table.Printable(line) != line {
		w := s.window
		w.ask(text.T("menu.copy-command"), text.T("copy.unspellable"), ui.Pick{Label: text.T("window.cancel")},
			ui.Pick{Label: text.T("menu.save"), Choose: func() { w.save(func() { p.copyStudyCommand(figure) }) }})
		return
	}
	s.copy(line, text.T("copy.copied", line))
}

func (p *pane) copyStudyCommand(figure string) {
	justSaved := p.space.window.recent()[0] // by its whole path
	args := []string{"logatlas", p.space.view().kind.Name, justSaved}
	if figure != "" {
		args = append(args, "-o", figure)
	}
	line := commandLine(args)
	p.space.copy(line, text.T("copy.copied", line))
}

// commandLine spells a command for this system, to run in the window's language.
func commandLine(args []string) string {
	if text.Current() != text.System() {
		args = slices.Insert(args, 2, "--language", string(text.Current()))
	}
	return saved.ShellOf(runtime.GOOS).Line(args)
}
