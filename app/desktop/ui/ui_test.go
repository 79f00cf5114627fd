//go:build cgo && !nogui

package ui

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"logatlas/assets/fonts"
	"logatlas/data/table"
)

func newRunner(t *testing.T) (runner *Runner, settle func()) {
	t.Helper()
	test.NewTempApp(t).Settings().SetTheme(NewTheme(false))
	posts := make(chan func(), 16)
	runner = &Runner{Post: func(f func()) { posts <- f }}
	return runner, func() {
		for !runner.Idle() {
			(<-posts)()
		}
	}
}

func TestOnlyTheLatestWorkIsReported(t *testing.T) {
	runner, settle := newRunner(t)
	task := runner.Task()
	var reported []int
	for i := range 3 {
		Start(task, func(context.Context) (int, error) { return i, nil }, func(n int, _ error) { reported = append(reported, n) })
	}
	if settle(); !slices.Equal(reported, []int{2}) {
		t.Errorf("reported %v, want only the last", reported)
	}
}

func TestAPanicInWorkIsAnError(t *testing.T) {
	runner, settle := newRunner(t)
	var got error
	Start(runner.Task(), func(context.Context) (int, error) { panic("fault") }, func(_ int, err error) { got = err })
	if settle(); got == nil || !strings.Contains(got.Error(), "(fault)") {
		t.Errorf("got %v", got)
	}
}

func TestChineseComesFromTheEmbeddedFont(t *testing.T) {
	newRunner(t)
	if !bytes.Equal(theme.DefaultEmojiFont().Content(), fonts.Chinese) {
		t.Error("the Chinese font is not Fyne's fallback")
	}
}

func TestWrappingLosesNothingAndFits(t *testing.T) {
	newRunner(t)
	const width, sentence = 120, "Words wrap at spaces, 汉字 anywhere, and /a/very/long/path/that/has/no/space/at/all too."
	lines := NewLabel(sentence, Body, Ink).Wrapped(20).wrap(width)
	if strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(sentence, " ", "") {
		t.Errorf("text was lost: %q", lines)
	}
	for _, line := range lines {
		if got := fyne.MeasureText(strings.TrimSpace(line), Body, fyne.TextStyle{}).Width; got > width+1 {
			t.Errorf("%q is %v wide", line, got)
		}
	}
	if cut := NewLabel(sentence, Body, Ink).Wrapped(2).wrap(width); len(cut) != 2 || !strings.HasSuffix(cut[1], "…") {
		t.Errorf("got %q, want two lines and an ellipsis", cut)
	}
}

func TestGridSortsWhatTheSearchLeaves(t *testing.T) {
	runner, settle := newRunner(t)
	names, counts := []string{"Wuhan", "Wuxi", "Beijing", "Wuhu"}, []int{5, 9, 7, 1}
	grid := NewGrid(runner)
	grid.OnCount = func(int) {}
	grid.SetTable(&table.Table{Rows: len(names), Columns: []table.Column{
		{Kind: table.Text, Value: func(i int) any { return names[i] }},
		{Kind: table.Integer, Value: func(i int) any { return counts[i] }},
	}})
	grid.Search("wu")
	for _, want := range [][]int{{1, 0, 3}, {3, 0, 1}} {
		grid.sortBy(1)
		if settle(); !slices.Equal(grid.rows, want) {
			t.Errorf("got rows %v, want %v", grid.rows, want)
		}
	}
}

func TestHistogramPicksWhatIsDraggedOverInEitherDirection(t *testing.T) {
	newRunner(t)
	h := NewHistogram()
	var picked [2]int
	h.OnPoint, h.OnPick = func(int, int) {}, func(first, last int) { picked = [2]int{first, last} }
	h.Set(make([]int, 10), 0, 9)
	h.Resize(fyne.NewSize(100, 30))
	h.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(25, 5)}, Dragged: fyne.NewDelta(-50, 0)})
	if h.DragEnd(); picked != [2]int{2, 7} {
		t.Errorf("picked %v, want columns 2 to 7", picked)
	}
}

func TestALongListIsSearchedInTheBackgroundAndEnterWaitsForIt(t *testing.T) {
	runner, settle := newRunner(t)
	under := NewLabel("All items", Body, Ink)
	window := test.NewTempWindow(t, under)
	window.Resize(fyne.NewSize(600, 600))
	picks, chosen := make([]Pick, 100), -1
	for i := range picks {
		picks[i] = Pick{Label: fmt.Sprint("Item ", i), Choose: func() { chosen = i }}
	}
	Picker(runner, under, "", picks)
	search := window.Canvas().Focused()
	test.Type(search, "iTEM 42")
	search.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if chosen != -1 {
		t.Fatalf("chose %d before the search was reported back", chosen)
	}
	settle()
	if chosen != 42 {
		t.Errorf("chose %d, want 42", chosen)
	}
}
