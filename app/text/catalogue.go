package text

import (
	"embed"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed en zh causes
var files embed.FS

// forms are the formats of a message: one for a count of 1, and other for any other count, or none.
type forms struct{ one, other string }

// catalogue is the messages of a language, by id.
type catalogue struct {
	messages map[string]forms
	causes   map[string]string // of errors from below app, by their English message or format; nil in English
	printer  *message.Printer
}

var catalogues = map[Language]func() catalogue{
	English: sync.OnceValue(func() catalogue { return load(English) }),
	Chinese: sync.OnceValue(func() catalogue { return load(Chinese) }),
}

func load(l Language) catalogue {
	messages := map[string]forms{}
	names, _ := fs.Glob(files, string(l)+"/*.toml")
	for _, name := range names {
		for id, entry := range entries[any](name) {
			messages[id] = formsOf(entry)
		}
	}
	var causes map[string]string
	if l != English {
		causes = entries[string]("causes/" + string(l) + ".toml")
	}
	return catalogue{messages, causes, message.NewPrinter(language.Make(string(l)))}
}

func entries[V any](file string) (byID map[string]V) {
	if _, err := toml.DecodeFS(files, file, &byID); err != nil {
		panic(file + ": " + err.Error()) // the files are embedded, so this is a fault of the build
	}
	return byID
}

func formsOf(entry any) forms {
	if plural, ok := entry.(map[string]any); ok {
		return forms{plural["one"].(string), plural["other"].(string)}
	}
	return forms{entry.(string), entry.(string)}
}

// pick is the form that suits the first int among the arguments.
func (f forms) pick(args []any) string {
	for _, arg := range args {
		if count, ok := arg.(int); ok {
			if count == 1 {
				return f.one
			}
			break
		}
	}
	return f.other
}
