package cli

import (
	"cmp"
	"io"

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
