package cli

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"logatlas/app/analysis"
	"logatlas/app/text"
)

func languageOption(chosen *text.Language) analysis.Option {
	return analysis.ChoiceOf("language", chosen, text.Languages()...)
}

// useLanguage looks ahead for --language, since help is worded before the command line is read.
// It returns the one that was asked for, or "". A wrong one is left for the real reading to refuse.
func useLanguage(args []string) (chosen text.Language) {
	ahead := pflag.NewFlagSet("", pflag.ContinueOnError)
	ahead.ParseErrorsAllowlist.UnknownFlags = true
	ahead.SetOutput(io.Discard)
	ahead.BoolP("help", "h", false, "")
	ahead.Var(flag{languageOption(&chosen)}, "language", "")
	_ = ahead.Parse(args)
	text.Use(cmp.Or(chosen, text.System()))
	return chosen
}

func addLanguageFlag(root *cobra.Command) {
	addFlag(root, root.PersistentFlags(), languageOption(new(text.Language)))
}

// wordCobra puts cobra's own headings and errors into the language in use.
func wordCobra(root *cobra.Command) {
	cobra.AddTemplateFunc("worded", strings.NewReplacer(
		" (default ", text.T("cli.default"), "  help for ", text.T("cli.help-for"), "  version for ", text.T("cli.version-for"),
		"Help about any command", text.T("cli.help"), "Generate the autocompletion script for the specified shell", text.T("cli.completion"),
	).Replace)
	root.SetUsageTemplate(strings.NewReplacer(
		".FlagUsages", ".FlagUsages | worded", ".Short", ".Short | worded",
		"Usage:", text.T("cli.usage"), "Examples:", text.T("cli.examples"), "Available Commands:", text.T("cli.commands"),
		"Global Flags:", text.T("cli.global-flags"), "Flags:", text.T("cli.flags"),
		`Use "{{.CommandPath}} [command] --help" for more information about a command.`, text.T("cli.more", "{{.CommandPath}}"),
	).Replace(root.UsageTemplate()))
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		if text.Current() == text.English {
			return err
		} else if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
			return text.Error("cli.bad-value", e.GetValue(), e.GetFlag().Name, e.Unwrap())
		} else if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
			return text.Error("cli.no-value", e.GetFlag().Name)
		} else if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
			return text.Error("cli.unknown-flag", e.GetSpecifiedName())
		}
		return err
	})
}
