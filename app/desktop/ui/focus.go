//go:build cgo && !nogui

package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// surface is the one window's canvas. Fyne knows an object's only once it has been painted.
func surface() fyne.Canvas {
	windows := fyne.CurrentApp().Driver().AllWindows()
	return windows[len(windows)-1].Canvas()
}

// passOn gives the window a key that the focused object has no use for.
func passOn(key *fyne.KeyEvent) { surface().OnTypedKey()(key) }

func isEnter(key *fyne.KeyEvent) bool { return key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter }

// stepped is the place in a list that a key leads to, and whether it is such a key.
func stepped(key *fyne.KeyEvent, at, length, page int) (to int, moves bool) {
	step, moves := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeyHome: -length, fyne.KeyEnd: length,
	}[key.Name]
	return max(min(at+step, length-1), 0), moves && length > 0
}

func buttonsIn(o fyne.CanvasObject) (buttons []*Button) {
	switch o := o.(type) {
	case *Button:
		return []*Button{o}
	case *fyne.Container:
		for _, child := range o.Objects {
			buttons = append(buttons, buttonsIn(child)...)
		}
	}
	return buttons
}

// Fill replaces the objects of a container. The keyboard's focus passes to the button that takes the old one's place.
func Fill(c *fyne.Container, objects ...fyne.CanvasObject) {
	old := buttonsIn(c)
	c.Objects = objects
	c.Refresh()
	at, fresh := slices.IndexFunc(old, func(b *Button) bool { return b.focused }), buttonsIn(c)
	if at < 0 || len(fresh) == 0 {
		return
	}
	heir := slices.IndexFunc(fresh, func(b *Button) bool { return b.Name == old[at].Name })
	if heir < 0 && len(fresh) == len(old) {
		heir = at
	}
	surface().Focus(fresh[max(heir, 0)])
}

// reveal scrolls a button into view, if it lies in something that scrolls.
func reveal(b *Button, within fyne.CanvasObject) {
	switch within := within.(type) {
	case *fyne.Container:
		for _, child := range within.Objects {
			reveal(b, child)
		}
	case *container.Scroll:
		if slices.Contains(buttonsIn(within.Content), b) {
			const margin = 8
			driver := fyne.CurrentApp().Driver()
			top := driver.AbsolutePositionForObject(b).Y - driver.AbsolutePositionForObject(within).Y
			within.ScrollToOffset(within.Offset.AddXY(0, min(top-margin, 0)+max(top+b.Size().Height+margin-within.Size().Height, 0)))
		}
	}
}
