//go:build ignore

// Generate rebuilds the embedded fonts and their licences from the Debian packages fonts-inter
// (4.0~beta7+ds-1) and fonts-wqy-microhei (0.2.0-beta-3.1). Run it in this folder, giving the
// root under which they are installed or unpacked:
//
//	go run generate.go /
package main

import (
	"encoding/binary"
	"log"
	"os"
	"path/filepath"
	"slices"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run generate.go ROOT")
	}
	read := func(path string) []byte {
		data, err := os.ReadFile(filepath.Join(os.Args[1], "usr/share", path))
		if err != nil {
			log.Fatal(err)
		}
		return data
	}
	for name, data := range map[string][]byte{
		"Inter-Regular.otf":     read("fonts/opentype/inter/Inter-Regular.otf"),
		"Inter-SemiBold.otf":    read("fonts/opentype/inter/Inter-SemiBold.otf"),
		"WenQuanYiMicroHei.ttf": firstFace(read("fonts/truetype/wqy/wqy-microhei.ttc")),
		"LICENSE-Inter.txt":     read("doc/fonts-inter/copyright"),
		"LICENSE-WenQuanYi.txt": slices.Concat(read("doc/fonts-wqy-microhei/copyright"), read("common-licenses/Apache-2.0")),
	} {
		if err := os.WriteFile(name, data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// firstFace copies the first font of an OpenType collection into a file of its own.
func firstFace(collection []byte) []byte {
	const headerSize, recordSize = 12, 16
	be := binary.BigEndian
	directory := collection[be.Uint32(collection[12:]):]
	tables := int(be.Uint16(directory[4:]))
	font := slices.Clone(directory[:headerSize+tables*recordSize])
	for i := range tables {
		record := font[headerSize+i*recordSize:]
		offset, length := be.Uint32(record[8:]), be.Uint32(record[12:])
		be.PutUint32(record[8:], uint32(len(font)))
		font = append(font, collection[offset:offset+length]...)
		font = append(font, make([]byte, -len(font)&3)...) // tables start on multiples of four
	}
	return font
}
