package text

import (
	"cmp"
	"os"
	"strings"
	"sync/atomic"

	"github.com/jeandeaual/go-locale"
)

// Language is a language that the catalogue is written in, by its BCP 47 tag.
type Language string

// The languages. Chinese is in simplified characters.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// Languages lists the languages.
func Languages() []Language {
	return []Language{English, Chinese}
}

var inUse atomic.Pointer[Language]

// Use sets the language of the whole process. It is safe while other goroutines word things.
// A language that the catalogue lacks gives English.
func Use(l Language) {
	if catalogues[l] == nil {
		l = English
	}
	inUse.Store(&l)
}

// Current is the language in use, which is English until Use is called.
func Current() Language {
	if l := inUse.Load(); l != nil {
		return *l
	}
	return English
}

// System is the language that the environment, or else the operating system, asks for.
func System() Language {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if name == "" {
		name, _ = locale.GetLocale() // on macOS this may start a process
	} else if base, _, _ := strings.Cut(name, "."); base != "C" && base != "POSIX" {
		name = cmp.Or(os.Getenv("LANGUAGE"), name) // as gettext has it
	}
	if strings.HasPrefix(strings.ToLower(name), string(Chinese)) {
		return Chinese
	}
	return English
}
