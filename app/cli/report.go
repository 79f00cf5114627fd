package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"logatlas/app/analysis"
	"logatlas/app/export"
	"logatlas/app/report"
	"logatlas/app/text"
)

func newReport() *job { return newJob("report", analysis.Summary.New()) }

func reportCommand() *cobra.Command {
	j, folder := newReport(), ""
	cmd := &cobra.Command{
		Use:   "report PATH... -o DIR",
		Short: text.T("command.report"),
		Args: func(cmd *cobra.Command, paths []string) error {
			j.plan.Paths = paths
			if len(paths) == 0 || folder == "" {
				return text.Error("report.error.arguments")
			}
			return cmp.Or(j.takeStudy(cmd), checkPlan(j.plan))
		},
		RunE: working(func(cmd *cobra.Command, _ []string) error { return j.writeReport(cmd.Context(), folder) }),
	}
	cmd.Flags().StringVarP(&folder, "output", "o", "", text.T("report.output.help"))
	addPlanFlags(cmd, &j.plan)
	cmd.Flag("full-addresses").Hidden = true // a report shows none
	return cmd
}

// writeReport writes index.html into a folder, and prints its path.
func (j *job) writeReport(ctx context.Context, folder string) error {
	path, err := filepath.Abs(filepath.Join(folder, "index.html"))
	if err != nil {
		return err
	}
	if old, err := os.ReadFile(path); err == nil && !report.Is(old) {
		return text.Error("report.error.other-page", path) // the folder may be a web site's
	}
	selection, err := j.load(ctx)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	if err = export.File(path, export.Inputs(nil, j.plan), func(w *os.File) error { return report.Write(ctx, w, selection) }); err == nil {
		fmt.Println(path)
	}
	return err
}
