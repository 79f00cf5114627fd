package text

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"logatlas/data/accesslog"
	"logatlas/data/fault"
	"logatlas/data/table"
)

// unseen are the errors that only end a loop, or that the options' own checks forestall.
var unseen = []string{
	"found", "judged", "enough was read", "enough patterns", "limit reached",
	"%w: no algorithm %q", "%w: limit %d",
}

// constant is the text of a literal, or of a sum of them.
func constant(node ast.Node) string {
	if sum, ok := node.(*ast.BinaryExpr); ok {
		return constant(sum.X) + constant(sum.Y)
	}
	start, _ := literal(node)
	return start
}

func TestEveryErrorIsTranslated(t *testing.T) {
	below, word := regexp.MustCompile(`^\.\./\.\./(data|geo|mining|app/figure)/`), regexp.MustCompile(`[a-z]{2}`)
	causes, checked := load(Chinese).causes, 0
	inspectModule(t, func(node ast.Node, at token.Position) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 || !below.MatchString(filepath.ToSlash(at.Filename)) {
			return
		}
		english := constant(call.Args[0])
		if !word.MatchString(english) || slices.Contains(unseen, english) {
			return
		}
		switch types.ExprString(call.Fun) {
		case "fmt.Errorf":
			t.Errorf("%s: use fault.New, so that %q can be translated", at, english)
		case "fault.New", "errors.New":
			if checked++; causes[english] == "" || !maps.Equal(verbs(causes[english]), verbs(english)) {
				t.Errorf("%s: causes/zh.toml lacks %q, or shows other arguments", at, english)
			}
		}
	})
	if checked == 0 {
		t.Error("no error was found")
	}
}

func TestCause(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a.csv", []byte("lon,lat,value\n1,2,3\n1,2,abc\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	sheet, err := table.Read("a.csv", "", table.Want{Name: "value"})
	if err != nil {
		t.Fatal(err)
	}
	_, badCell := sheet.Numbers("value")
	_, gone := os.Open("gone.csv")
	empty := errors.New("the file is empty")
	for err, want := range map[error]string{
		badCell: `a.csv: 第3行："value"列中的"abc"不是数字；请更正或留空`,
		gone:    "gone.csv: 文件或文件夹不存在",
		fmt.Errorf("the file is empty.csv: %w", empty):             "the file is empty.csv: 文件为空",
		errors.Join(empty, fault.New("line %d: %w", 12345, empty)): "文件为空\n第12345行：文件为空",
		fault.New("never %s: %w", "translated", empty):             "never translated: 文件为空",
		accesslog.DirectiveError("%Z"):                             "无法识别格式中的 %Z",
	} {
		use(t, English)
		if got := Cause(err); got != err.Error() {
			t.Errorf("%q became %q in English", err, got)
		}
		use(t, Chinese)
		if got := Cause(err); got != want || !strings.Contains(T("saved.error.syntax", err), want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
