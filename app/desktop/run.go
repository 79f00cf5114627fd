//go:build cgo && !nogui

package desktop

import (
	"cmp"
	"context"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/go-gl/glfw/v3.3/glfw"

	"logatlas/app/about"
	_ "logatlas/app/desktop/quiet" // before Fyne starts
	"logatlas/app/desktop/ui"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/assets/icon"
)

// Run shows the window on a plan until it is closed or the context ends. With no paths it shows the start screen.
func Run(ctx context.Context, plan study.Plan, language text.Language) error {
	screen, err := checkDisplay()
	if err != nil {
		return err
	}
	a := app.NewWithID(about.ID)
	a.SetIcon(fyne.NewStaticResource("icon.png", icon.PNG))
	useLanguage(cmp.Or(language, text.Language(a.Preferences().String(languagePreference))))
	w := newWindow(a, &ui.Runner{Post: fyne.Do}, plan)
	w.CenterOnScreen()
	a.Lifecycle().SetOnStarted(func() {
		w.fitScreen(screen)
		if len(plan.Paths) > 0 {
			w.openNamed(plan)
		}
	})
	defer context.AfterFunc(ctx, func() { fyne.Do(a.Quit) })()
	w.ShowAndRun()
	return nil
}

// fitScreen shrinks the window until it fits some pixels, under a title bar.
func (w *window) fitScreen(screen fyne.Size) {
	const titleBar = 32
	size, scale := w.Canvas().Size(), w.Canvas().Scale()
	if fitted := size.Min(fyne.NewSize(screen.Width/scale, screen.Height/scale-titleBar)); fitted != size && !screen.IsZero() {
		w.Resize(fitted)
		w.CenterOnScreen()
	}
}

// checkDisplay tries to open a hidden window, since Fyne panics or exits where it cannot. It gives the room for a real one.
func checkDisplay() (screen fyne.Size, err error) {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		return screen, text.Error("window.no-display")
	}
	defer func() {
		if recover() != nil {
			err = text.Error("window.no-display")
		}
	}()
	if glfw.Init() != nil {
		return screen, text.Error("window.no-display")
	}
	glfw.WindowHint(glfw.Visible, glfw.False)
	defer glfw.DefaultWindowHints()
	trial, err := glfw.CreateWindow(1, 1, "", nil, nil)
	if err != nil || trial == nil {
		return screen, text.Error("window.no-opengl")
	}
	trial.Destroy()
	if monitor := glfw.GetPrimaryMonitor(); monitor != nil {
		_, _, width, height := monitor.GetWorkarea()
		screen = fyne.NewSize(float32(width), float32(height))
	}
	return screen, nil
}
