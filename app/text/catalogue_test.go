package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// arities gives each id the number of arguments that its message takes.
func arities(t *testing.T) map[string]int {
	t.Helper()
	arity := map[string]int{}
	names, _ := fs.Glob(files, "en/*.toml")
	for _, name := range names {
		for id, entry := range entries[any](name) {
			if _, twice := arity[id]; twice {
				t.Errorf("%s defines %q again", name, id)
			}
			if forms, plural := entry.(map[string]any); plural {
				arity[id] = max(1, arguments(forms["other"].(string))) // a count picks the form, even if it is not shown
			} else {
				arity[id] = arguments(entry.(string))
			}
		}
	}
	return arity
}

var verb = regexp.MustCompile(`%%|%([-+# 0-9.]*)(?:\[(\d+)\])?([a-zA-Z])`)

func arguments(format string) (most int) {
	for position := range verbs(format) {
		most = max(most, position)
	}
	return most
}

// inspectModule visits every node of the module's source, whatever its build tags, but for tests.
func inspectModule(t *testing.T, visit func(node ast.Node, at token.Position)) {
	t.Helper()
	positions := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			visit(node, positions.Position(node.Pos()))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// literal is the string that an expression starts with, and whether that is the whole of it.
func literal(node ast.Node) (start string, whole bool) {
	switch node := node.(type) {
	case *ast.BasicLit:
		start, _ = strconv.Unquote(node.Value)
		return start, true
	case *ast.BinaryExpr:
		start, _ = literal(node.X)
	}
	return start, false
}

// lookup is the name of the function that a call reads the catalogue with, or "".
func lookup(call *ast.CallExpr, at token.Position) (name string) {
	switch f := call.Fun.(type) {
	case *ast.Ident:
		if filepath.Base(filepath.Dir(at.Filename)) == "text" {
			name = f.Name
		}
	case *ast.SelectorExpr:
		if pkg, ok := f.X.(*ast.Ident); ok && pkg.Name == "text" {
			name = f.Sel.Name
		}
	}
	if !slices.Contains([]string{"T", "Error", "Time"}, name) {
		return ""
	}
	return name
}

func TestEveryCallFitsItsMessage(t *testing.T) {
	arity, checked := arities(t), 0
	inspectModule(t, func(node ast.Node, at token.Position) {
		call, ok := node.(*ast.CallExpr)
		if !ok || lookup(call, at) == "" {
			return
		}
		id, whole := literal(call.Args[0])
		given := len(call.Args) - 1
		if lookup(call, at) == "Time" {
			given = 0
		}
		checked++
		for known, wanted := range arity {
			if (known == id || !whole && strings.HasPrefix(known, id)) && (wanted == given || call.Ellipsis.IsValid()) {
				return
			}
		}
		t.Errorf("%s: the catalogue has no %q with %d arguments", at, id, given)
	})
	if checked == 0 {
		t.Error("no call was found")
	}
}

func TestEveryMessageIsUsed(t *testing.T) {
	named := map[string]bool{} // an id may reach T through a table or a parameter
	var prefixes []string
	inspectModule(t, func(node ast.Node, _ token.Position) {
		if start, whole := literal(node); whole {
			named[start] = true
		} else if strings.Index(start, ".") > 0 {
			prefixes = append(prefixes, start)
		}
	})
	for id := range arities(t) {
		if !named[id] && !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(id, prefix) }) {
			t.Errorf("%q is used nowhere", id)
		}
	}
}
