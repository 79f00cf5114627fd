// Icons writes the program's icon into a folder, in the forms that packages need: SIZE.png, icon.ico and icon.icns.
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"golang.org/x/image/draw"

	"logatlas/assets/icon"
)

// pictures are PNG files by their width in pixels.
type pictures map[int][]byte

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: icons DIR")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func write(dir string) error {
	scaled, err := scale(16, 24, 32, 48, 64, 128, 256, 512)
	if err != nil {
		return err
	}
	files := map[string][]byte{"icon.ico": scaled.ico(16, 24, 32, 48, 64, 256), "icon.icns": scaled.icns()}
	for size, data := range scaled {
		files[fmt.Sprint(size, ".png")] = data
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func scale(sizes ...int) (pictures, error) {
	original, err := png.Decode(bytes.NewReader(icon.PNG))
	if err != nil {
		return nil, err
	}
	scaled := pictures{}
	for _, size := range sizes {
		img := image.NewRGBA(image.Rect(0, 0, size, size))
		draw.CatmullRom.Scale(img, img.Bounds(), original, original.Bounds(), draw.Src, nil)
		var file bytes.Buffer
		if err := png.Encode(&file, img); err != nil {
			return nil, err
		}
		scaled[size] = file.Bytes()
	}
	return scaled, nil
}

// ico is Windows's format: a header, an entry for each picture, then the pictures.
func (p pictures) ico(sizes ...int) []byte {
	const headerSize, entrySize, planes, bitsPerPixel = 6, 16, 1, 32
	head := []byte{0, 0, 1, 0, byte(len(sizes)), 0}
	var body []byte
	for _, size := range sizes {
		side := byte(size) // 0 stands for 256
		head = append(head, side, side, 0, 0, planes, 0, bitsPerPixel, 0)
		head = binary.LittleEndian.AppendUint32(head, uint32(len(p[size])))
		head = binary.LittleEndian.AppendUint32(head, uint32(headerSize+entrySize*len(sizes)+len(body)))
		body = append(body, p[size]...)
	}
	return append(head, body...)
}

// icns is Apple's format: a chunk that holds a chunk for each picture, whose type tells its size.
func (p pictures) icns() []byte {
	chunk := func(kind string, data ...[]byte) []byte {
		body := bytes.Join(data, nil)
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(body))), body...)
	}
	return chunk("icns", chunk("ic11", p[32]), chunk("ic12", p[64]), chunk("ic07", p[128]), chunk("ic08", p[256]), chunk("ic09", p[512]))
}
