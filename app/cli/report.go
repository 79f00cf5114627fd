package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"logatlas/app/analysis"
	"logatlas/app/export"
	"logatlas/app/report"
	"logatlas/app/study"
	"logatlas/app/text"
)

func reportCommand() *cobra.Command {
	plan, folder := study.Plan{Settings: study.DefaultSettings()}, ""
	cmd := &cobra.Command{
		Use:   "report PATH... -o DIR",
		Short: text.T("command.report"),
		Args: func(_ *cobra.Command, paths []string) error {
			if plan.Paths = paths; len(paths) == 0 || folder == "" {
				return text.Error("report.error.arguments")
			}
			return checkPlan(plan)
		},
		RunE: working(func(cmd *cobra.Command, _ []string) error { return writeReport(cmd.Context(), plan, folder) }),
	}
	cmd.Flags().StringVarP(&folder, "output", "o", "", text.T("report.output.help"))
	addPlanFlags(cmd, &plan)
	cmd.Flag("full-addresses").Hidden = true // a report shows none
	return cmd
}

// writeReport writes index.html into a folder, and prints its path.
func writeReport(ctx context.Context, plan study.Plan, folder string) error {
	path, err := filepath.Abs(filepath.Join(folder, "index.html"))
	if err != nil {
		return err
	}
	if old, err := os.ReadFile(path); err == nil && !report.Is(old) {
		return text.Error("report.error.other-page", path) // the folder may be a web site's
	}
	selection, err := (&job{analysis: analysis.Summary.New(), plan: plan}).load(ctx)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	if err = export.File(path, export.Inputs(nil, plan), func(w io.Writer) error { return report.Write(ctx, w, selection) }); err == nil {
		fmt.Println(path)
	}
	return err
}
