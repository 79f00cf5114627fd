package saved

import (
	"regexp"
	"strings"
)

// A Shell is a way to quote arguments, so that nothing in them takes effect.
type Shell struct {
	plain  *regexp.Regexp
	quotes *strings.Replacer
}

// ShellOf is PowerShell for Windows, and a POSIX shell for any other GOOS.
func ShellOf(system string) Shell {
	if system == "windows" {
		return Shell{regexp.MustCompile(`^(--?[a-z][a-z-]*|\pL[\pL\pN_:./\\-]*|[1-9]\d*)$`), strings.NewReplacer(`'`, `''`, `‘`, `‘‘`, `’`, `’’`, `‚`, `‚‚`, `‛`, `‛‛`)}
	}
	// Within single quotes, fish alone takes a backslash as an escape.
	return Shell{regexp.MustCompile(`^[\pL\pN_:./+-][\pL\pN_:./+%,=-]*$`), strings.NewReplacer(`'`, `'\''`, `\`, `'\\'`)}
}

// Line joins arguments into a line to paste.
func (s Shell) Line(args []string) string {
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = arg
		if !s.plain.MatchString(arg) {
			words[i] = "'" + s.quotes.Replace(arg) + "'"
		}
	}
	return strings.Join(words, " ")
}
