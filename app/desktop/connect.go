//go:build cgo && !nogui

package desktop

import (
	"os"
	"strings"

	"fyne.io/fyne/v2"

	"logatlas/app/desktop/ui"
	"logatlas/app/saved"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/clickhouse"
)

// openNamed opens what the user has typed out, so a server among it needs no confirming.
func (w *window) openNamed(plan study.Plan) {
	plan.TrustServer()
	w.open(plan)
}

func (w *window) openServer() {
	w.unlessUnsaved(func() { w.connect(&saved.Study{Plan: w.planFor()}, studyFile{}, "") })
}

// connect asks for a table, or to confirm the one that a study names, and loads it.
func (w *window) connect(s *saved.Study, file studyFile, trouble string) {
	d := newConnectForm(s.Paths)
	f := newBareForm(w)
	submit := func() {
		plan, err := d.fill(s.Plan)
		if err != nil {
			f.complain(text.Cause(err))
			return
		}
		f.close()
		s.Plan = plan
		w.load(s, file)
	}
	for _, entry := range []*ui.Entry{d.address, d.from, d.to, d.password} {
		entry.OnSubmitted = func(string) { submit() }
		entry.OnChanged = func(string) {
			d.nameReceiver()
			f.complain("")
		}
	}
	d.nameReceiver()
	f.complain(trouble)
	f.showModal(text.T("server.title"), ui.Sized(640, 0, ui.Column(10, d.content(), f.content)), text.T("server.connect"), submit)
	if d.address.Text != "" {
		w.Canvas().Focus(d.password)
	}
}

type connectForm struct {
	address, from, to, password *ui.Entry
	receiver                    *ui.Label // on a line of its own, since a long user name could push the host out of the box
}

func newConnectForm(paths []string) connectForm {
	d := connectForm{
		ui.NewEntry("clickhouses://user@host/database.table", ""),
		ui.NewEntry(text.T("server.from.hint"), ""), ui.NewEntry(text.T("server.to.hint"), ""), ui.NewEntry("", ""),
		ui.NewLabel(" ", ui.Small, ui.Ink).Wrapped(4),
	}
	d.password.Password = true
	if os.Getenv(study.PasswordVariable) != "" {
		d.password.PlaceHolder = text.T("server.password.hint", study.PasswordVariable)
	}
	if address, _ := study.ServerAmong(paths); address != nil {
		d.from.Text, d.to.Text, address.From, address.To = address.From, address.To, "", ""
		d.address.Text = address.String()
	}
	return d
}

func (d connectForm) content() fyne.CanvasObject {
	row := func(id string, controls ...fyne.CanvasObject) fyne.CanvasObject {
		return ui.Row(12, append([]fyne.CanvasObject{ui.Sized(84, 0, ui.NewLabel(text.T(id), ui.Body, ui.Muted))}, controls...)...)
	}
	return ui.Column(8,
		row("server.address", ui.Grow(d.address)),
		row("server.range", ui.Grow(d.from), ui.Grow(d.to)),
		row("server.password", ui.Grow(d.password)),
		ui.Pad(0, 0, 0, 96, ui.Column(4, d.receiver, ui.NewLabel(text.T("server.help"), ui.Small, ui.Muted).Wrapped(4))))
}

func (d connectForm) nameReceiver() {
	if address, err := clickhouse.Parse(strings.TrimSpace(d.address.Text)); err == nil {
		d.receiver.SetText(text.T("server.receiver", address.Server()))
	} else {
		d.receiver.SetText(" ")
	}
}

// fill puts what was typed into a plan.
func (d connectForm) fill(plan study.Plan) (study.Plan, error) {
	address, err := clickhouse.Parse(strings.TrimSpace(d.address.Text))
	if err != nil {
		return plan, err
	}
	if from, to := strings.TrimSpace(d.from.Text), strings.TrimSpace(d.to.Text); from+to != "" {
		address.From, address.To = from, to
	}
	plan.Paths = []string{address.String()}
	plan.TrustServer()
	if d.password.Text != "" {
		plan.Settings.Password = address.Password(d.password.Text)
	}
	_, err = study.ServerAmong(plan.Paths)
	return plan, err
}
