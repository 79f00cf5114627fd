package saved

import (
	"cmp"
	"io"
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"logatlas/app/analysis"
	"logatlas/app/export"
	"logatlas/app/study"
	"logatlas/app/text"
)

// version is the format that is written. Every earlier one must still be read; testdata keeps an example of each.
const version = 1

// A document is a study as its file has it. Settings and options go by the names of their flags.
type document struct {
	Format      int                     `toml:"format"`
	Sources     []word                  `toml:"sources"`
	Form        string                  `toml:"form,omitempty"`
	Filter      []word                  `toml:"filter,omitempty"`
	Fingerprint string                  `toml:"fingerprint,omitempty"`
	View        string                  `toml:"view,omitempty"`
	Settings    map[string]word         `toml:"settings,omitempty"`
	Views       map[string]viewDocument `toml:"views,omitempty"`
}

type viewDocument struct {
	Table   bool            `toml:"table,omitempty"`
	Options map[string]word `toml:"options,omitempty"`
	Sheet   map[string]word `toml:"sheet,omitempty"`
}

// A word is any bytes. TOML holds only UTF-8, which a file's name or a URL need not be.
type word string

const escaped = "percent-encoded:"

func (w word) MarshalText() ([]byte, error) {
	if utf8.ValidString(string(w)) && !strings.HasPrefix(string(w), escaped) {
		return []byte(w), nil
	}
	return []byte(escaped + url.PathEscape(string(w))), nil
}

func (w *word) UnmarshalText(content []byte) (err error) {
	plain, isEscaped := strings.CutPrefix(string(content), escaped)
	if isEscaped {
		plain, err = url.PathUnescape(plain)
	}
	*w = word(plain)
	return err
}

func convert[To, From ~string](values map[string]From) map[string]To {
	converted := map[string]To{}
	for name, value := range values {
		converted[name] = To(value)
	}
	return converted
}

func (s *Study) encode(w io.Writer) error {
	d := document{Format: version, Form: s.Form, Fingerprint: s.fingerprint, View: s.Current, Views: map[string]viewDocument{}}
	for _, path := range s.Paths {
		d.Sources = append(d.Sources, word(path))
	}
	for _, c := range s.Conditions {
		d.Filter = append(d.Filter, word(c.Key()))
	}
	// Today's defaults are written too, so that a release with others still gives the same results.
	settings, defaults := s.Values(), blank().Values()
	maps.DeleteFunc(settings, func(name, value string) bool { return value == "" && defaults[name] == "" })
	d.Settings = convert[word](settings)
	for name, view := range s.Views {
		if view.Table || len(view.Options)+len(view.Sheet) > 0 {
			d.Views[name] = viewDocument{view.Table, convert[word](view.Options), convert[word](view.Sheet)}
		}
	}
	encoder := toml.NewEncoder(w)
	encoder.Indent = ""
	return encoder.Encode(d)
}

func decode(content string) (*Study, error) {
	var head struct{ Format int }
	if _, err := toml.Decode(content, &head); err != nil {
		return nil, text.Error("saved.error.syntax", err)
	}
	switch {
	case head.Format > version:
		return nil, text.Error("saved.error.newer", head.Format, version)
	case head.Format < 1:
		return nil, text.Error("saved.error.no-study")
	}
	var d document
	found, err := toml.Decode(content, &d)
	if err != nil {
		return nil, text.Error("saved.error.syntax", err)
	}
	if unknown := found.Undecoded(); len(unknown) > 0 {
		return nil, text.Error("saved.error.unknown", unknown[0].String())
	}
	return d.study()
}

func (d document) study() (*Study, error) {
	s := blank()
	s.Form, s.fingerprint, s.Current = d.Form, d.Fingerprint, d.View
	for _, path := range d.Sources {
		s.Paths = append(s.Paths, string(path))
	}
	if _, err := study.ServerAmong(s.Paths); err != nil {
		return nil, err
	}
	for _, key := range d.Filter {
		c := study.ParseKey(string(key))
		s.Conditions = s.Conditions.With(c)
		if !c.WellFormed() {
			return nil, text.Error("saved.error.unknown", c.Key())
		}
	}
	switch {
	case len(s.Paths) == 0:
		return nil, text.Error("saved.error.no-study")
	case s.Form != "" && !slices.Contains(analysis.Forms(), s.Form):
		return nil, text.Error("saved.error.unknown", s.Form)
	}
	if err := (View{}).check(cmp.Or(d.View, analysis.Summary.Name)); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(d.Views)) {
		view := View{convert[string](d.Views[name].Options), convert[string](d.Views[name].Sheet), d.Views[name].Table}
		if err := view.check(name); err != nil {
			return nil, err
		}
		s.Views[name] = view
	}
	return s, setAll(Settings(&s.Plan), convert[string](d.Settings))
}

func (v View) check(name string) error {
	kinds := analysis.All()
	i := slices.IndexFunc(kinds, func(k analysis.Kind) bool { return k.Name == name })
	if i < 0 {
		return text.Error("saved.error.unknown", name)
	}
	return cmp.Or(setAll(kinds[i].New().Options(), v.Options), setAll(new(export.DefaultSheet()).Options(), v.Sheet))
}

// setAll refuses a name that no option has, since passing over it would give other results in silence.
func setAll(options []analysis.Option, values map[string]string) error {
	known := analysis.Values(options)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if _, ok := known[name]; !ok {
			return text.Error("saved.error.unknown", name)
		}
	}
	return analysis.SetValues(options, values)
}
