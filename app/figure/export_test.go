package figure

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image/png"
	"io"
	"math"
	"regexp"
	"strconv"
	"testing"
)

type writer func(io.Writer, Figure, Size, View) error

func written(t *testing.T, write writer, f Figure) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file, f, Size{WidthMM: 127, HeightMM: 101.6}, View{}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestVectorFilesAreSmallRepeatableAndTrueToSize(t *testing.T) {
	for size, write := range map[string]writer{`width="127mm" height="101.6mm"`: WriteSVG, "/MediaBox[0 0 360.000 288.000]": WritePDF} {
		file := written(t, write, Page{Title: "用户", Figure: choropleth("CN")})
		if len(file) > 1_500_000 || !bytes.Contains(file, []byte(size)) {
			t.Errorf("want %s in a small file, got %d bytes", size, len(file))
		}
		if !bytes.Equal(file, written(t, write, Page{Title: "用户", Figure: choropleth("CN")})) {
			t.Errorf("%s: the files differ", size)
		}
		if err := write(io.Discard, Bars{}, Size{180, 5, 300}, View{}); !errors.Is(err, ErrSize) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAwkwardFiguresMakeSoundSVG(t *testing.T) {
	for i, f := range awkwardFigures() {
		file := written(t, WriteSVG, f)
		if err := xml.Unmarshal(file, new(struct{})); err != nil || bytes.Contains(file, []byte("NaN")) || bytes.Contains(file, []byte("Inf")) {
			t.Errorf("figure %d, a %T, is unsound: %v", i, f, err)
		}
	}
}

func TestPDFIndexPointsAtItsObjects(t *testing.T) {
	file := written(t, WritePDF, sampleScatter(20))
	entries := regexp.MustCompile(`(\d{10}) 00000 n`).FindAllSubmatch(file, -1)
	if len(entries) == 0 || len(entries) != bytes.Count(file, []byte("endobj")) {
		t.Errorf("the index has %d entries", len(entries))
	}
	for i, entry := range entries {
		if at, _ := strconv.Atoi(string(entry[1])); !bytes.HasPrefix(file[at:], fmt.Appendf(nil, "%d 0 obj", i+1)) {
			t.Errorf("object %d is not at %d", i+1, at)
		}
	}
}

func TestPNGHasItsSizeAndResolution(t *testing.T) {
	var file bytes.Buffer
	if err := WritePNG(&file, Page{Title: "Users"}, Size{127, 50.8, 300}, View{}); err != nil {
		t.Fatal(err)
	}
	if !bytes.Contains(file.Bytes(), []byte("pHYs\x00\x00\x2e\x23\x00\x00\x2e\x23\x01")) {
		t.Error("it does not record 11,811 pixels a metre")
	}
	if img, err := png.Decode(&file); err != nil || img.Bounds().Dx() != 1500 || img.Bounds().Dy() != 600 {
		t.Errorf("want a PNG of 1500 by 600: %v", err)
	}
}

func TestSizesBeyondTheLimitsAreRefused(t *testing.T) {
	for _, size := range []Size{{}, {180, 5, 300}, {180, 120, 1e9}, {1000, 1000, 600}, {math.NaN(), 120, 300}} {
		if err := WritePNG(io.Discard, Bars{}, size, View{}); !errors.Is(err, ErrSize) {
			t.Errorf("%v: got %v", size, err)
		}
	}
}

func BenchmarkWritePNG(b *testing.B) {
	page := Page{Title: "Users by province", Figure: choropleth("CN")}
	for b.Loop() {
		if err := WritePNG(io.Discard, page, Size{180, 160, 600}, View{}); err != nil {
			b.Fatal(err)
		}
	}
}
