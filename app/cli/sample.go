package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"logatlas/app/demo"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/sample"
)

func sampleCommand() *cobra.Command {
	var options sample.Options
	cmd := &cobra.Command{
		Use:   "sample DIR",
		Short: text.T("command.sample"),
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return text.Error("cli.one-folder")
			}
			if options.Lines < sample.MinLines || options.Lines > sample.MaxLines {
				return text.Error("cli.sample-size", sample.MinLines, sample.MaxLines)
			}
			return nil
		},
		RunE: working(func(cmd *cobra.Command, args []string) error { return demo.Write(cmd.Context(), args[0], options) }),
	}
	cmd.Flags().IntVar(&options.Lines, "lines", sample.DefaultLines, text.T("option.lines.help"))
	cmd.Flags().Uint64Var(&options.Seed, "seed", demo.Seed, text.T("option.seed.help"))
	return cmd
}

func demoCommand(window func(context.Context, study.Plan) error) *cobra.Command {
	return &cobra.Command{
		Use:   "demo",
		Short: text.T("command.demo"),
		Args:  cobra.NoArgs,
		RunE: working(func(cmd *cobra.Command, _ []string) error {
			plan, err := demo.Prepare(cmd.Context())
			if err != nil {
				return err
			}
			if err := window(cmd.Context(), plan); err != nil {
				fmt.Println(text.T("cli.report-instead", err))
				j := newReport()
				j.plan = plan
				return j.writeReport(cmd.Context(), "sample-report")
			}
			return nil
		}),
	}
}
