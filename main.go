// LogAtlas maps and mines web logs. With no command it opens its window.
package main

import (
	"os"

	"logatlas/app/cli"
	"logatlas/app/desktop"
)

func main() {
	os.Exit(cli.Main(desktop.Run))
}
