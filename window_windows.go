package main

import (
	"context"
	"unsafe"

	"golang.org/x/sys/windows"

	"logatlas/app/cli"
	"logatlas/app/study"
	"logatlas/app/text"
)

// withoutConsole makes a window fit for a double click. The program is a console program, since shells wait for no
// other kind, so Windows before 11 24H2 gives it a console that nobody asked for.
func withoutConsole(window cli.Window) cli.Window {
	return func(ctx context.Context, plan study.Plan, language text.Language) error {
		if sharesConsole() {
			return window(ctx, plan, language)
		}
		_, _, _ = kernel32("FreeConsole").Call()
		err := window(ctx, plan, language)
		if err != nil {
			alert(text.T("cli.no-window", err))
		}
		return err
	}
}

// sharesConsole tells whether another process, such as a shell, is on this one's console.
func sharesConsole() bool {
	var ids [2]uint32
	count, _, _ := kernel32("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&ids)), uintptr(len(ids)))
	return count > 1
}

func kernel32(function string) *windows.LazyProc {
	return windows.NewLazySystemDLL("kernel32.dll").NewProc(function)
}

// alert shows a message where there is neither a console nor OpenGL.
func alert(message string) {
	if wide, err := windows.UTF16PtrFromString(message); err == nil {
		_, _ = windows.MessageBox(0, wide, windows.StringToUTF16Ptr("LogAtlas"), windows.MB_ICONERROR)
	}
}
