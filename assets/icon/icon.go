// Package icon holds the application's icon: a map pin that contains lines of a log.
package icon

import _ "embed" // for go:embed

//go:generate go run generate.go

// PNG is the icon, 512 pixels square.
//
//go:embed icon.png
var PNG []byte
