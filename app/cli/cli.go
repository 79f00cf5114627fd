// Package cli is the command line. It makes a command of every analysis, and a flag of every option.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"logatlas/app/about"
	"logatlas/app/analysis"
	"logatlas/app/saved"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/clickhouse"
	"logatlas/data/table"
)

// A Window shows a plan until it is closed or the context ends. The language is "" unless one was asked for.
// It fails only when no window can be opened.
type Window func(context.Context, study.Plan, text.Language) error

// Exit statuses.
const (
	succeeded = iota
	failed
	misused
)

// A failure is an error of the work itself. Any other error is one of the command line.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

func working(work func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if err := work(cmd, args); err != nil {
			return failure{err}
		}
		return nil
	}
}

// Main runs the process's command line, and returns its exit status.
func Main(window Window) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second interrupt ends the process at once

	language := useLanguage(os.Args[1:])
	cmd, err := newRoot(func(ctx context.Context, plan study.Plan) error { return window(ctx, plan, language) }).ExecuteContextC(ctx)
	switch {
	case err == nil:
		return succeeded
	case ctx.Err() != nil:
		return failed
	}
	say(os.Stderr, "cli.error", text.Cause(err))
	if errors.As(err, new(failure)) {
		return failed
	}
	_, _ = fmt.Fprintln(os.Stderr, text.T("cli.see-help", cmd.CommandPath()))
	return misused
}

// say prints a message that may hold names from the user's files.
func say(w io.Writer, id, message string) {
	lines := strings.Split(message, "\n")
	for i, line := range lines {
		lines[i] = table.Printable(line)
	}
	_, _ = fmt.Fprintln(w, text.T(id, strings.Join(lines, "\n  ")))
}

func newRoot(window func(context.Context, study.Plan) error) *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click opens the window
	cobra.EnableCommandSorting = false
	plan := study.Plan{Settings: study.DefaultSettings()}
	root := &cobra.Command{
		Use:                        "logatlas [PATH...]",
		Long:                       text.T("command.logatlas"),
		Example:                    text.T("command.logatlas.example"),
		Version:                    about.Version(),
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
		Args:                       pathsOrTypo,
		PreRunE: func(cmd *cobra.Command, paths []string) error {
			plan.Paths = paths
			return cmp.Or(checkPlan(plan), checkStudy(cmd, paths))
		},
		RunE: working(func(cmd *cobra.Command, _ []string) error {
			if err := window(cmd.Context(), plan); err != nil {
				return text.Error("cli.no-window", err)
			}
			return nil
		}),
	}
	root.SetVersionTemplate("LogAtlas {{.Version}}\n")
	addLanguageFlag(root)
	addPlanFlags(root, &plan)
	for _, kind := range analysis.All() {
		root.AddCommand(analysisCommand(kind))
	}
	root.AddCommand(reportCommand(), sampleCommand(), demoCommand(window))
	wordCobra(root)
	return root
}

// pathsOrTypo tells a misspelt command from a path.
func pathsOrTypo(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Stat(args[0]); err == nil || clickhouse.Is(args[0]) {
		return nil
	}
	if similar := cmd.SuggestionsFor(args[0]); len(similar) > 0 {
		return text.Error("cli.did-you-mean", args[0], similar[0])
	}
	return text.Error("cli.unknown", args[0])
}

// checkStudy refuses flags beside a study in the window, which would open it as something that it is not.
func checkStudy(cmd *cobra.Command, paths []string) error {
	path, err := saved.Among(paths)
	cmd.Flags().Visit(func(given *pflag.Flag) {
		if path != "" && given.Name != "language" {
			err = text.Error("saved.error.flag", given.Name)
		}
	})
	return err
}

// checkPlan finds a wrong address, date or region before any log is read.
func checkPlan(plan study.Plan) error {
	_, badAddress := study.ServerAmong(plan.Paths)
	_, err := plan.Filter(time.UTC)
	return cmp.Or(badAddress, err)
}
