package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"logatlas/app/analysis"
	"logatlas/app/saved"
	"logatlas/app/text"
)

// takeStudy fills in whatever the command line leaves open from the study that it names, if it names one.
func (j *job) takeStudy(cmd *cobra.Command) (err error) {
	if j.studyPath, err = saved.Among(j.plan.Paths); j.studyPath == "" {
		return err
	}
	if j.study, err = saved.Read(j.studyPath); err != nil {
		return failure{err}
	}
	if missing := j.study.Missing(); missing != "" && !replaced(cmd, j.study, missing) {
		return failure{text.Error("saved.error.moved", missing, j.studyPath)}
	}
	given := j.plan.Conditions
	j.plan.Paths, j.plan.Form, j.plan.Conditions = j.study.Paths, j.study.Form, j.study.Conditions
	for _, c := range given {
		j.plan.Conditions = j.plan.Conditions.With(c)
	}
	view := j.study.Views[j.name]
	return cmp.Or(
		inherit(cmd, saved.Settings(&j.plan), j.study.Values()),
		inherit(cmd, j.analysis.Options(), view.Options),
		inherit(cmd, j.sheet.Options(), view.Sheet))
}

// replaced reports whether a flag takes the place of one of a study's side tables.
func replaced(cmd *cobra.Command, s *saved.Study, path string) bool {
	for name, value := range s.Values() {
		if value == path && cmd.Flags().Changed(name) {
			return true
		}
	}
	return false
}

// inherit sets the options whose flags were not given. A flag that can be repeated adds to the study's list.
func inherit(cmd *cobra.Command, options []analysis.Option, values map[string]string) error {
	for _, option := range options {
		if value, kept := values[option.Name]; kept && value != option.Get() && (option.Repeatable || !cmd.Flags().Changed(option.Name)) {
			if err := (flag{option}).Set(value); err != nil {
				return err
			}
		}
	}
	return nil
}
