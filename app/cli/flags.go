package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"logatlas/app/analysis"
	"logatlas/app/study"
	"logatlas/app/text"
)

// flag presents an option to cobra.
type flag struct{ analysis.Option }

func (f flag) Set(value string) error {
	if f.Repeatable {
		value = f.Get() + "," + value
	}
	return f.Option.Set(value)
}

func (f flag) String() string {
	if f.Control == analysis.Switch && f.Get() == "false" {
		return "" // help need not say that a switch starts off
	}
	return f.Get()
}

func (f flag) Type() string {
	switch f.Control {
	case analysis.Threshold:
		return "share"
	case analysis.Choice, analysis.Figures:
		return "name"
	case analysis.Switch:
		return "bool"
	case analysis.Number:
		return "number"
	case analysis.File:
		return "file"
	case analysis.Area:
		return "country"
	}
	return "text"
}

// longestDefault is as much of a list as help shows.
const longestDefault = 30

func addFlags(cmd *cobra.Command, options ...analysis.Option) {
	cmd.Flags().SortFlags = false
	for _, option := range options {
		if cmd.Flags().Lookup(option.Name) == nil { // or else the analysis takes that file itself; see job.takePaths
			addFlag(cmd, cmd.Flags(), option)
		}
	}
}

func addFlag(cmd *cobra.Command, flags *pflag.FlagSet, option analysis.Option) {
	help := option.Help()
	if option.Choices != nil {
		help = text.T("cli.choices", help, strings.Join(option.Choices, ", "))
	}
	added := flags.VarPF(flag{option}, option.Name, "", help)
	if len(added.DefValue) > longestDefault {
		added.DefValue = added.DefValue[:longestDefault] + "…"
	}
	switch option.Control {
	case analysis.Switch:
		added.NoOptDefVal = "true"
	case analysis.File: // the shell completes those
	default:
		_ = cmd.RegisterFlagCompletionFunc(option.Name, cobra.FixedCompletions(option.Choices, cobra.ShellCompDirectiveNoFileComp)) // the flag is there
	}
}

func addPlanFlags(cmd *cobra.Command, plan *study.Plan) {
	addFlags(cmd, analysis.FilterOptions(plan)...)
	addFlags(cmd, analysis.DisplayOptions(&plan.Display)...)
	addFlags(cmd, analysis.ReadingOptions(&plan.Settings)...)
}
