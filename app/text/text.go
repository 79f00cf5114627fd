// Package text is the catalogue of everything that LogAtlas says, in the window, on figures and on the command line.
//
// A message is a format for fmt's verbs, in a TOML file under the folder of its language.
package text

import (
	"embed"
	"errors"
	"io/fs"
	"strings"
	"sync"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed en
var files embed.FS

var localizer = sync.OnceValue(func() *i18n.Localizer {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	names, _ := fs.Glob(files, "*/*.toml")
	for _, name := range names {
		if _, err := bundle.LoadMessageFileFS(files, name); err != nil {
			panic(err) // the files are embedded, so this is a fault of the build
		}
	}
	return i18n.NewLocalizer(bundle)
})

// T returns a message with its arguments filled in. The first int among them picks the plural form.
func T(id string, args ...any) string {
	request := i18n.LocalizeConfig{MessageID: id, TemplateParser: template.IdentityParser{}}
	for _, arg := range args {
		if count, ok := arg.(int); ok {
			request.PluralCount = count
			break
		}
	}
	// A message without plural forms comes back whole, beside an error that says so.
	format, _ := localizer().Localize(&request)
	if format == "" {
		return id
	}
	return message.NewPrinter(language.English).Sprintf(format, args...)
}

// Error returns a message as an error.
func Error(id string, args ...any) error {
	return errors.New(T(id, args...))
}

// Count writes a whole number with its thousands apart.
func Count(n int) string {
	return T("number.count", n)
}

// Share writes part/whole as a percentage.
func Share(part, whole int) string {
	percent := 100 * float64(part) / float64(max(whole, 1))
	switch {
	case part > 0 && percent < 0.05:
		return T("number.tiny-share")
	case part > 0 && percent < 9.95, part < whole && percent >= 99.5:
		return T("number.fine-share", min(percent, 99.9))
	}
	return T("number.share", percent)
}

// Time writes a time in one of the catalogue's layouts, such as "layout.day".
func Time(layout string, t time.Time) string {
	return t.Format(T(layout))
}

// List joins names as a sentence does: "a, b and c".
func List(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return T("list.and", strings.Join(names[:last], T("list.comma")), names[last])
}
