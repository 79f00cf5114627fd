// Package fonts embeds the typefaces of the window and the figures, so that both look the same on every machine.
//
// Inter is under the SIL Open Font License (LICENSE-Inter.txt), and WenQuanYi Micro Hei under the
// Apache License 2.0 (LICENSE-WenQuanYi.txt). generate.go rebuilds the files.
package fonts

import _ "embed"

// Regular is Inter Regular.
//
//go:embed Inter-Regular.otf
var Regular []byte

// Bold is Inter SemiBold.
//
//go:embed Inter-SemiBold.otf
var Bold []byte

// Chinese is WenQuanYi Micro Hei, for the characters that Inter lacks.
//
//go:embed WenQuanYiMicroHei.ttf
var Chinese []byte
