//go:build !windows

package main

import "logatlas/app/cli"

// withoutConsole has nothing to do, since only Windows makes a console for a double click.
func withoutConsole(window cli.Window) cli.Window { return window }
