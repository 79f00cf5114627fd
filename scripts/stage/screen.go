package stage

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
)

// Screen is what the display shows. It is empty after a failure.
func (s *Stage) Screen() *image.RGBA {
	dump, err := os.ReadFile(filepath.Join(s.Home, "Xvfb_screen0"))
	if s.err = cmp.Or(s.err, err); s.err != nil {
		return new(image.RGBA)
	}
	// An X Window Dump: a header of big-endian words, a colour map, and rows of blue, green, red and a spare byte.
	word := func(i int) int { return int(binary.BigEndian.Uint32(dump[4*i:])) }
	const headerSize, width, height, rowSize, colours, colourSize = 0, 4, 5, 12, 19, 12
	screen := &image.RGBA{Pix: dump[word(headerSize)+word(colours)*colourSize:], Stride: word(rowSize), Rect: image.Rect(0, 0, word(width), word(height))}
	for p := screen.Pix; len(p) >= 4; p = p[4:] {
		p[0], p[2], p[3] = p[2], p[0], 0xFF
	}
	return screen
}

// Shoot saves the screen as a PNG. It fails if that is as it was last shot, since the steps in between have then gone astray.
func (s *Stage) Shoot(path string) {
	screen := s.Screen()
	if s.err == nil && bytes.Equal(screen.Pix, s.lastShot) {
		s.err = fmt.Errorf("%s would repeat the picture before it", path)
	}
	if s.err == nil {
		var file bytes.Buffer
		s.lastShot, s.err = screen.Pix, cmp.Or(png.Encode(&file, screen), os.WriteFile(path, file.Bytes(), 0o666))
	}
}
