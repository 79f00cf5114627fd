package vector

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"gonum.org/v1/plot/vg"
)

// NewSVG returns a canvas that makes an SVG 1.1 file.
func NewSVG(p Paper) *Canvas { return newCanvas(&svg{Paper: p}) }

type svg struct {
	Paper
	shapes, body bytes.Buffer
	defined      int
}

func svgPath(path vg.Path) string {
	var data strings.Builder
	steps(path, func(kind int, points ...vg.Point) {
		data.WriteByte([...]byte{vg.MoveComp: 'M', vg.LineComp: 'L', vg.CurveComp: 'C', vg.CloseComp: 'Z'}[kind])
		for i, p := range points {
			if i > 0 {
				data.WriteByte(' ')
			}
			data.WriteString(pair(p))
		}
	})
	return data.String()
}

func (s style) attributes() string {
	kind, text := "fill", ""
	if s.width > 0 {
		kind, text = "stroke", fmt.Sprintf(`stroke-width="%s" `, short(s.width))
	}
	if s.ink.A < 255 {
		text += fmt.Sprintf(`%s-opacity="%s" `, kind, share(s.ink.A))
	}
	return text + fmt.Sprintf(`%s="#%02x%02x%02x"`, kind, s.ink.R, s.ink.G, s.ink.B)
}

func (f *svg) draw(path vg.Path, s style) {
	fmt.Fprintf(&f.body, "<path %s d=\"%s\"/>\n", s.attributes(), svgPath(path))
}

func (f *svg) define(path vg.Path, _ bool) int {
	f.defined++
	fmt.Fprintf(&f.shapes, "<path id=\"s%d\" d=\"%s\"/>\n", f.defined, svgPath(path))
	return f.defined
}

func (f *svg) use(id int, at vg.Point, s style) {
	fmt.Fprintf(&f.body, "<use xlink:href=\"#s%d\" x=\"%s\" y=\"%s\" %s/>\n", id, short(at.X), short(at.Y), s.attributes())
}

func (f *svg) group(alpha uint8, draw func()) {
	fmt.Fprintf(&f.body, "<g opacity=\"%s\">\n", share(alpha))
	draw()
	f.body.WriteString("</g>\n")
}

func (f *svg) write(w io.Writer) error {
	_, err := fmt.Fprintf(w, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" version="1.1" width="%smm" height="%smm" viewBox="0 0 %s %s">
<defs>
%s</defs>
<g transform="matrix(1 0 0 -1 0 %[4]s)" fill="none" stroke-linejoin="round">
%[6]s</g>
</svg>
`, short(f.WidthMM), short(f.HeightMM), short(f.WidthMM/f.UnitMM), short(f.HeightMM/f.UnitMM), f.shapes.Bytes(), f.body.Bytes())
	return err
}
