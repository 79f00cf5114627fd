package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"logatlas/app/analysis"
	"logatlas/app/demo"
	"logatlas/app/export"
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

func demoCommand(window Window) *cobra.Command {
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
				return writeMaps(cmd.Context(), plan, err)
			}
			return nil
		}),
	}
}

// writeMaps is the demonstration where no window can be opened.
func writeMaps(ctx context.Context, plan study.Plan, why error) error {
	s, err := study.Open(ctx, plan.Paths, plan.Settings, nil)
	if err != nil {
		return err
	}
	folder, err := filepath.Abs("sample-maps")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	fmt.Println(text.T("cli.maps-instead", why))
	for _, kind := range []analysis.Kind{analysis.Regions, analysis.Hotspots, analysis.Rules, analysis.Summary} {
		result, err := analysis.Run(ctx, kind.New(), s.All(plan.Display))
		if err != nil {
			return err
		}
		path := filepath.Join(folder, kind.Name+".png")
		if err := export.Save(path, result, export.DefaultSheet(), plan.Paths); err != nil {
			return err
		}
		fmt.Println(" ", path)
	}
	return nil
}
