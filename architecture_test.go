package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
)

// A package may import those of its own top folder, and those of a lower layer.
var layers = map[string]int{"app": 4, "mining": 3, "geo": 3, "data": 2, "assets": 2, "parallel": 1, "bulk": 0}

func TestImportsPointOneWay(t *testing.T) {
	for name, file := range sources(t) {
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			if strings.HasPrefix(imported, "fyne.io/") && !strings.HasPrefix(name, "app/desktop/") {
				t.Errorf("%s imports Fyne", name)
			}
			// Nothing can import a program, such as a generator, so it stands above the layers.
			if own, ok := strings.CutPrefix(imported, "logatlas/"); ok && file.Name.Name != "main" && !mayImport(name, own) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
	}
}

func mayImport(importer, imported string) bool {
	from, _, _ := strings.Cut(importer, "/")
	to, _, _ := strings.Cut(imported, "/")
	layer, known := layers[to]
	return from == to || known && layer < layers[from]
}

func TestEveryPackageHasADocComment(t *testing.T) {
	documented := map[string]bool{}
	for name, file := range sources(t) {
		folder := path.Dir(name)
		documented[folder] = documented[folder] || file.Doc.Text() != ""
	}
	for folder, ok := range documented {
		if !ok {
			t.Errorf("%s has no doc comment", folder)
		}
	}
}

// sources parses the heads of the module's files, but for tests, whatever their build tags.
func sources(t *testing.T) map[string]*ast.File {
	files := map[string]*ast.File{}
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go"):
			files[name], err = parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly|parser.ParseComments)
		}
		return err
	})
	if err != nil || files["main.go"] == nil {
		t.Fatalf("found %d files, and the error %v", len(files), err)
	}
	return files
}
