// Package text is the catalogue of everything that LogAtlas says, in the window, on figures and on the command line.
//
// A message is a format for fmt's verbs, in a TOML file under the folder of its language.
package text

import (
	"errors"
	"slices"
	"strings"
	"time"
)

// T returns a message in the language in use, with its arguments filled in. The first int among them picks the plural form,
// and an error among them is put as Cause puts it.
func T(id string, args ...any) string {
	c := catalogues[Current()]()
	message, known := c.messages[id]
	if !known {
		return id
	}
	format := message.pick(args)
	if !strings.Contains(format, "%") {
		return format
	}
	return c.printer.Sprintf(format, c.worded(args)...)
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

// Sentences joins those that are not empty into a paragraph.
func Sentences(sentences ...string) string {
	said := slices.DeleteFunc(slices.Clone(sentences), func(s string) bool { return s == "" })
	return strings.Join(said, T("list.sentences"))
}

// SplitSentences is the inverse of Sentences. It gives at least one, which may be empty.
func SplitSentences(paragraph string) []string {
	sentences := strings.SplitAfter(paragraph, T("list.stop"))
	if last := len(sentences) - 1; last > 0 && sentences[last] == "" {
		return sentences[:last]
	}
	return sentences
}
