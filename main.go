// LogAtlas maps and mines web logs. With no command it opens its window.
package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"logatlas/app/cli"
	"logatlas/app/desktop"
)

func main() {
	// Most of a large heap is numbers, which cost the collector nothing, so it need not wait for the heap to double.
	// Counting the ballast, which is never touched and so takes no memory, it still spares a small one.
	debug.SetGCPercent(33)
	ballast := make([]byte, 320<<20)
	status := cli.Main(withoutConsole(desktop.Run))
	runtime.KeepAlive(ballast)
	os.Exit(status)
}
