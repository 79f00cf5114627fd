package vector

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"strings"

	"gonum.org/v1/plot/vg"
)

// NewPDF returns a canvas that makes a PDF 1.4 file of one page.
func NewPDF(p Paper) *Canvas { return newCanvas(&pdf{Paper: p, content: &bytes.Buffer{}}) }

type pdf struct {
	Paper
	content *bytes.Buffer // of the page, or of the group being drawn
	current string        // the operators that set the style now in force there
	forms   []string      // the objects that follow the fixed ones
	alphas  [256]bool     // those in use
}

// The objects that every file has are the catalogue, the page tree, the page, its resources and its content.
const fixedObjects = 5

func pdfPath(path vg.Path, stroked bool) string {
	var data strings.Builder
	steps(path, func(kind int, points ...vg.Point) {
		for _, p := range points {
			data.WriteString(pair(p) + " ")
		}
		data.WriteString([...]string{vg.MoveComp: "m\n", vg.LineComp: "l\n", vg.CurveComp: "c\n", vg.CloseComp: "h\n"}[kind])
	})
	if stroked {
		return data.String() + "S\n"
	}
	return data.String() + "f\n"
}

func (f *pdf) set(s style) {
	operator := "rg"
	if s.width > 0 {
		operator = "RG " + short(s.width) + " w"
	}
	f.alphas[s.ink.A] = true
	if text := fmt.Sprintf("/A%d gs %s %s %s %s\n", s.ink.A, share(s.ink.R), share(s.ink.G), share(s.ink.B), operator); text != f.current {
		f.current = text
		f.content.WriteString(text)
	}
}

func (f *pdf) draw(path vg.Path, s style) {
	f.set(s)
	f.content.WriteString(pdfPath(path, s.width > 0))
}

func (f *pdf) define(path vg.Path, stroked bool) int {
	const reach = 250 // beyond the largest dot
	return f.form(fmt.Sprintf("/BBox[-%d -%[1]d %[1]d %[1]d]/Resources<<>>", reach), []byte(pdfPath(path, stroked)))
}

func (f *pdf) form(entries string, content []byte) (id int) {
	f.forms = append(f.forms, stream("/Type/XObject/Subtype/Form"+entries, content))
	return fixedObjects + len(f.forms)
}

func (f *pdf) use(id int, at vg.Point, s style) {
	f.set(s)
	fmt.Fprintf(f.content, "q 1 0 0 1 %s cm /S%d Do Q\n", pair(at), id)
}

func (f *pdf) group(alpha uint8, draw func()) {
	page := f.content
	f.content, f.current = &bytes.Buffer{}, ""
	draw()
	box := short(f.WidthMM/f.UnitMM) + " " + short(f.HeightMM/f.UnitMM)
	id := f.form("/BBox[0 0 "+box+"]/Group<</S/Transparency/I true>>/Resources<</ExtGState<</A255<</ca 1/CA 1>>>>>>", f.content.Bytes())
	f.content, f.current = page, ""
	var s style
	s.ink.A = alpha
	f.use(id, vg.Point{}, s)
}

func stream(entries string, content []byte) string {
	const worthPacking = 2000 // bytes
	if len(content) >= worthPacking {
		var packed bytes.Buffer
		z := zlib.NewWriter(&packed)
		_, _ = z.Write(content) // a buffer cannot fail
		_ = z.Close()
		entries, content = entries+"/Filter/FlateDecode", packed.Bytes()
	}
	return fmt.Sprintf("<<%s/Length %d>>\nstream\n%s\nendstream", entries, len(content), content)
}

func (f *pdf) resources() string {
	var states, forms bytes.Buffer
	for alpha, used := range f.alphas {
		if used {
			fmt.Fprintf(&states, "/A%d<</ca %s/CA %[2]s>>\n", alpha, share(uint8(alpha)))
		}
	}
	for i := range f.forms {
		fmt.Fprintf(&forms, "/S%d %[1]d 0 R\n", fixedObjects+1+i)
	}
	return fmt.Sprintf("<</ExtGState<<%s>>/XObject<<%s>>>>", &states, &forms)
}

func (f *pdf) write(w io.Writer) error {
	const points = 72 / 25.4 // to the millimetre
	objects := append([]string{
		"<</Type/Catalog/Pages 2 0 R>>",
		"<</Type/Pages/Kids[3 0 R]/Count 1>>",
		fmt.Sprintf("<</Type/Page/Parent 2 0 R/MediaBox[0 0 %.3f %.3f]/Resources 4 0 R/Contents 5 0 R>>", f.WidthMM*points, f.HeightMM*points),
		f.resources(),
		stream("", fmt.Appendf(nil, "%.6f 0 0 %.6[1]f 0 0 cm 1 j\n%s", f.UnitMM*points, f.content)),
	}, f.forms...)
	file, index := bytes.NewBufferString("%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"), &bytes.Buffer{}
	for i, object := range objects {
		fmt.Fprintf(index, "%010d 00000 n \n", file.Len())
		fmt.Fprintf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	fmt.Fprintf(file, "xref\n0 %d\n0000000000 65535 f \n%strailer\n<</Size %[1]d/Root 1 0 R>>\nstartxref\n%[3]d\n%%%%EOF\n", len(objects)+1, index, file.Len())
	_, err := file.WriteTo(w)
	return err
}
