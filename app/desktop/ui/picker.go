//go:build cgo && !nogui

package ui

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A Pick is one line of a Picker.
type Pick struct {
	Label, Note string
	Current     bool
	Choose      func()
}

const pickHeight, pickGap, mostPicks, widestPick = 26, 4, 12, 440

// Picker shows a list to choose from under an object. A long list has a search box, which says the hint.
func Picker(runner *Runner, under fyne.CanvasObject, hint string, picks []Pick) {
	if len(picks) == 0 {
		return
	}
	width := max(under.Size().Width, pickWidth(picks))
	if len(picks) <= mostPicks {
		newPickList(picks).open(width, func(content fyne.CanvasObject) *widget.PopUp { return Popup(under, content) })
		return
	}
	task := runner.Task()
	Finder(under, hint, width, func(query string, found func([]Pick)) {
		if query == "" {
			task.Cancel()
			found(picks)
			return
		}
		Start(task, func(ctx context.Context) ([]Pick, error) { return matching(ctx, picks, query), nil }, func(matches []Pick, _ error) { found(matches) })
	})
}

// matching lists the picks whose label holds the query, in any case. There may be a million, so the next key cuts it short.
func matching(ctx context.Context, picks []Pick, query string) (matches []Pick) {
	query = strings.ToLower(query)
	for _, pick := range picks {
		if ctx.Err() != nil {
			return nil
		}
		if strings.Contains(strings.ToLower(pick.Label), query) {
			matches = append(matches, pick)
		}
	}
	return matches
}

// Finder shows a search box under an object, over the picks that find has found for what is typed in it.
func Finder(under fyne.CanvasObject, hint string, width float32, find func(query string, found func([]Pick))) {
	list, search, room := newPickList(nil), NewEntry(hint, ""), Sized(width, 0)
	waiting, entered := false, false // a quick typist's Enter is for the picks that are still to come
	search.OnChanged = func(query string) {
		waiting = true
		find(query, func(picks []Pick) {
			Fill(room, list.sized(width, min(max(len(picks), 1), mostPicks)))
			list.popup.Resize(list.popup.MinSize())
			list.set(picks)
			if entered && list.popup.Visible() {
				list.choose(list.at)
			}
			waiting, entered = false, false
		})
	}
	search.OnKey = func(key *fyne.KeyEvent) bool {
		entered = waiting && isEnter(key)
		return entered || key.Name != fyne.KeyHome && key.Name != fyne.KeyEnd && list.take(key)
	}
	list.popup = Popup(under, Column(4, search, room))
	list.popup.Canvas.Focus(search)
	search.OnChanged("")
}

func pickWidth(picks []Pick) (width float32) {
	for _, pick := range picks[:min(len(picks), 100)] {
		width = max(width, TextWidth(pick.Label+pick.Note, Body, true)+48)
	}
	return min(width, widestPick)
}

// A pickList is the rows of a Picker, one of which the arrow keys have reached.
type pickList struct {
	widget.List
	picks []Pick
	at    int
	popup *widget.PopUp
}

func newPickList(picks []Pick) *pickList {
	l := new(pickList)
	l.Length, l.CreateItem, l.HideSeparators = func() int { return len(l.picks) }, func() fyne.CanvasObject { return Sized(0, pickHeight) }, true
	l.UpdateItem = func(i widget.ListItemID, row fyne.CanvasObject) { Fill(row.(*fyne.Container), l.row(i)) }
	l.ExtendBaseWidget(l)
	l.set(picks)
	return l
}

func (l *pickList) sized(width float32, rows int) fyne.CanvasObject {
	return Sized(width, float32(rows)*(pickHeight+pickGap)-pickGap+1, l)
}

func (l *pickList) open(width float32, show func(fyne.CanvasObject) *widget.PopUp) {
	l.popup = show(l.sized(width, len(l.picks)))
	l.popup.Canvas.Focus(l)
}

func (l *pickList) set(picks []Pick) {
	l.picks, l.at = picks, max(slices.IndexFunc(picks, func(p Pick) bool { return p.Current }), 0)
	l.Refresh()
	if len(picks) > 0 && l.popup != nil {
		l.ScrollTo(l.at)
	}
}

func (l *pickList) row(i int) fyne.CanvasObject {
	pick, fill := l.picks[i], Clear
	label := NewLabel(pick.Label, Body, Ink).Wrapped(1)
	if pick.Current {
		label.Bold().Colour = Accent
	}
	if i == l.at {
		fill = Panel
	}
	face := Stack(Rounded(fill, Clear), Pad(0, 10, 0, 8, Row(12, Grow(label), NewLabel(pick.Note, Small, Muted))))
	return Pad(-pickGap/2, 0, -pickGap/2, 0, NewTarget(pick.Label, face, func() { l.choose(i) })) // so that no click falls between rows
}

func (l *pickList) choose(i int) {
	if i < len(l.picks) && l.picks[i].Choose != nil {
		l.popup.Hide()
		l.picks[i].Choose()
	}
}

// take reports whether a key is one for the list.
func (l *pickList) take(key *fyne.KeyEvent) bool {
	to, moves := stepped(key, l.at, len(l.picks), mostPicks)
	if moves {
		l.at = to
		l.ScrollTo(to)
		l.Refresh()
	} else if isEnter(key) {
		l.choose(l.at)
	}
	return moves || isEnter(key)
}

func (l *pickList) TypedKey(key *fyne.KeyEvent) {
	if !l.take(key) {
		passOn(key)
	}
}

// FocusGained keeps the toolkit from marking a row of its own choice.
func (l *pickList) FocusGained() {}
