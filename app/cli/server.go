package cli

import (
	"context"
	"errors"
	"io"
	"os"

	"golang.org/x/term"

	"logatlas/app/analysis"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/clickhouse"
)

// serverVariable names the one server to which a study may send the environment's password.
const serverVariable = "LOGATLAS_SERVER"

// open reads a plan's logs. If a server wants a password, it asks for one on the terminal.
func (j *job) open(ctx context.Context, plan *study.Plan) (*study.Study, error) {
	address, _ := study.ServerAmong(plan.Paths) // reading tells of a bad one
	trusted := address != nil && (j.study == nil || address.IsOn(os.Getenv(serverVariable)))
	if trusted {
		plan.TrustServer()
	}
	s, err := read(ctx, plan)
	if !errors.Is(err, clickhouse.ErrDenied) {
		return s, err
	}
	switch exposed := address.CheckPrivate(); {
	case exposed != nil:
		return nil, exposed
	case term.IsTerminal(int(os.Stdin.Fd())):
		password, err := askPassword(text.T("server.prompt", address.Server()))
		if err != nil {
			return nil, text.Error("server.error.no-password")
		}
		plan.Settings.Password = address.Password(password)
		return read(ctx, plan)
	case trusted:
		return nil, text.Error("server.error.password", err, study.PasswordVariable)
	}
	return nil, text.Error("server.error.study", err, study.PasswordVariable, serverVariable, address.Server())
}

func read(ctx context.Context, plan *study.Plan) (*study.Study, error) {
	report, finish := progress(text.T("cli.reading"))
	defer finish()
	return analysis.Open(ctx, plan, func(done, total int64) { report(float64(done) / float64(max(total, 1))) })
}

// askPassword takes the keys raw, so that Ctrl+C ends it with the terminal as it was.
func askPassword(prompt string) (string, error) {
	before, err := term.MakeRaw(int(os.Stdin.Fd()))
	if err != nil {
		return "", err
	}
	defer func() { _ = term.Restore(int(os.Stdin.Fd()), before) }()
	return term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{os.Stdin, os.Stderr}, "").ReadPassword(prompt)
}
