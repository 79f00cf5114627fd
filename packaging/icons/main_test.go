package main

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

func TestPicturesHaveTheSizeOfTheirNames(t *testing.T) {
	dir := t.TempDir()
	if err := write(dir); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]int{"16.png": 16, "48.png": 48, "512.png": 512} {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || got.Width != want || got.Height != want {
			t.Errorf("%s is %d × %d, %v", name, got.Width, got.Height, err)
		}
	}
}

func TestICOEntriesPointAtTheirPictures(t *testing.T) {
	got := pictures{16: []byte("ab"), 256: []byte("cde")}.ico(16, 256)
	want := []byte{
		0, 0, 1, 0, 2, 0,
		16, 16, 0, 0, 1, 0, 32, 0, 2, 0, 0, 0, 38, 0, 0, 0,
		0, 0, 0, 0, 1, 0, 32, 0, 3, 0, 0, 0, 40, 0, 0, 0,
		'a', 'b', 'c', 'd', 'e',
	}
	if !bytes.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestICNSLengthsIncludeTheirHeaders(t *testing.T) {
	got := string(pictures{32: []byte("ab")}.icns())
	want := "icns\x00\x00\x00\x32" + "ic11\x00\x00\x00\x0aab" +
		"ic12\x00\x00\x00\x08" + "ic07\x00\x00\x00\x08" + "ic08\x00\x00\x00\x08" + "ic09\x00\x00\x00\x08"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
