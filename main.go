// LogAtlas maps and mines web logs. With no command it opens its window.
package main

import (
	"os"
	"runtime"

	"logatlas/app/cli"
	"logatlas/app/desktop"
)

func main() {
	// The collector runs whenever the heap has doubled. Counting this block, which is never touched and so takes
	// no memory, it spares the many early collections while logs are read.
	ballast := make([]byte, 96<<20)
	status := cli.Main(withoutConsole(desktop.Run))
	runtime.KeepAlive(ballast)
	os.Exit(status)
}
