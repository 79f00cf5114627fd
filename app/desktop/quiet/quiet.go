// Package quiet turns off the standard logger, which only Fyne uses. While it is initialised, Fyne logs an error
// under locales such as C.UTF-8, and that would reach standard error on every command.
//
// Go initialises packages in the order of their import paths as far as their imports allow. This one waits only
// for log, and Fyne's locale code for text/template too, so this one comes first.
package quiet

import (
	"io"
	"log"
)

func init() {
	log.SetOutput(io.Discard)
}
