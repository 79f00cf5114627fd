// LogAtlas maps and mines web logs. With no command it opens its window.
package main

import (
	"os"

	"logatlas/app/cli"
	"logatlas/app/desktop"
	"logatlas/bulk"
)

func main() {
	bulk.Pace()
	os.Exit(cli.Main(withoutConsole(desktop.Run)))
}
