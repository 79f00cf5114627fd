package cli

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"logatlas/app/analysis"
	"logatlas/app/export"
	"logatlas/app/saved"
	"logatlas/app/study"
	"logatlas/app/text"
)

// A job is one analysis, with where its input comes from and where its result goes.
type job struct {
	name     string // of the command
	analysis analysis.Analysis
	plan     study.Plan

	study     *saved.Study // nil unless the path is one
	studyPath string

	format        export.Format
	output, notes string
	sheet         export.Sheet
}

func newJob(name string, a analysis.Analysis) *job {
	return &job{name: name, analysis: a, plan: study.Plan{Settings: study.DefaultSettings()}, format: export.Text, sheet: export.DefaultSheet()}
}

func analysisCommand(kind analysis.Kind) *cobra.Command {
	j := newJob(kind.Name, kind.New())
	cmd := &cobra.Command{
		Use:   kind.Name + " PATH...",
		Short: text.T("command." + kind.Name),
		Args: func(cmd *cobra.Command, paths []string) error {
			j.plan.Paths = paths
			if err := j.takeStudy(cmd); err != nil {
				return err
			}
			return cmp.Or(j.takePaths(), j.check())
		},
		RunE: working(func(cmd *cobra.Command, _ []string) error { return j.run(cmd.Context()) }),
	}
	addFlags(cmd, j.analysis.Options()...)
	addFlags(cmd, analysis.ChoiceOf("format", &j.format, export.Text, export.CSV, export.JSON))
	cmd.Flags().StringVarP(&j.output, "output", "o", "", text.T("option.output.help"))
	cmd.Flags().StringVar(&j.notes, "notes", "", text.T("option.notes.help"))
	addFlags(cmd, j.sheet.Options()...)
	addPlanFlags(cmd, &j.plan)
	return cmd
}

// takePaths settles what the paths are: logs, to which any records are joined, or the one file that the analysis needs.
func (j *job) takePaths() error {
	paths := j.plan.Paths
	if _, err := study.ServerAmong(paths); err != nil {
		return err // before another error can repeat an address with a password
	}
	for _, option := range j.analysis.Options() {
		switch {
		case option.Name == "records" && len(paths) > 0:
			j.plan.Settings.Records = cmp.Or(option.Get(), j.plan.Settings.Records)
			return option.Set("")
		case option.Required && option.Get() == "" && len(paths) == 1 && (j.study == nil || j.plan.Form == option.Name):
			j.plan.Paths = nil
			return option.Set(paths[0])
		case option.Required && option.Get() == "":
			return text.Error("vectors.error.file", option.Name)
		}
	}
	return nil
}

// check finds what is wrong with the command line before any work is done.
func (j *job) check() error {
	switch own := analysis.OwnFile(j.analysis); {
	case len(j.plan.Paths) == 0 && own == "":
		return text.Error("cli.no-path")
	case len(j.plan.Paths) > 0 && own != "":
		return text.Error("cli.two-inputs")
	case len(j.plan.Paths) == 0 && (len(j.plan.Conditions) > 0 || cmp.Or(j.plan.From, j.plan.To, j.plan.Region, j.plan.Site, j.plan.Where) != ""):
		return text.Error("cli.filter-without-logs")
	}
	return cmp.Or(j.checkOutput(), checkPlan(j.plan))
}

func (j *job) checkOutput() error {
	if j.output == "" {
		return nil
	}
	if filepath.Clean(j.output) == filepath.Clean(j.notes) {
		return text.Error("cli.same-file")
	}
	format, err := export.FormatOf(j.output)
	if format.IsFigure() {
		return j.sheet.Check()
	}
	return err
}

func (j *job) run(ctx context.Context) error {
	inputs := export.Inputs(j.analysis, j.plan)
	if j.study != nil {
		inputs = append(inputs, j.studyPath)
	}
	for _, path := range []string{j.output, j.notes} {
		if err := export.Guard(path, inputs); err != nil {
			return err
		}
	}
	selection, err := j.load(ctx)
	if err != nil {
		return err
	}
	report, finish := progress(text.T("pane.working"))
	result, err := analysis.Run(analysis.WithProgress(ctx, report), j.analysis, selection)
	finish()
	if err != nil {
		return err
	}
	warn(slices.DeleteFunc(slices.Clone(result.Warnings), func(w string) bool { return w == selection.Estimate() })...) // load has said that
	if format, _ := export.FormatOf(j.output); result.Empty != "" && !format.IsFigure() && !slices.Contains(selection.Warnings, result.Empty) {
		warn(result.Empty)
	}
	if j.output != "" {
		err = export.Save(j.output, result, j.sheet, inputs)
	} else {
		signal.Reset(os.Interrupt) // there is no half-written file to clear away
		err = export.Write(os.Stdout, result, j.format, j.sheet)
	}
	if err != nil || j.notes == "" {
		return err
	}
	return export.File(j.notes, inputs, func(w *os.File) error { return export.WriteNotes(w, result, j.analysis) })
}

// load reads and filters the plan's logs, and passes on their warnings.
func (j *job) load(ctx context.Context) (*study.Selection, error) {
	plan := j.plan
	if len(plan.Paths) == 0 {
		s, err := study.WithoutLogs(plan.Settings)
		return s.All(plan.Display), err
	}
	s, err := j.open(ctx, &plan)
	if err != nil {
		return nil, err
	}
	if plan.Form != "" {
		options := j.analysis.Options()
		i := slices.IndexFunc(options, func(o analysis.Option) bool { return o.Name == plan.Form })
		if i < 0 {
			return nil, text.Error("cli.other-form", plan.Paths[0], plan.Form)
		}
		return s.All(plan.Display), options[i].Set(plan.Paths[0])
	}
	warn(s.Warnings...)
	all := s.All(plan.Display)
	if j.study != nil && !j.study.Holds(j.name, all) {
		return nil, text.Error("saved.error.renumbered", j.studyPath)
	}
	filter, err := plan.Filter(all.Zone)
	if err != nil {
		return nil, err
	}
	return all.Where(ctx, filter...)
}

func warn(warnings ...string) {
	for _, warning := range warnings {
		say(os.Stderr, "cli.warning", warning)
	}
}
