// Package vector reads GeoJSON, GeoPackages and Shapefiles, and writes the first two.
package vector

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"logatlas/data/fault"
	"logatlas/data/source"
)

// The reasons for which a file is refused.
var (
	ErrFormat   = errors.New("not GeoJSON, a GeoPackage or a Shapefile")
	ErrShapes   = errors.New("holds lines, groups of points or mixed shapes; a layer must be all areas or all points")
	ErrEmpty    = errors.New("holds no areas or points")
	ErrDamaged  = errors.New("damaged or cut short")
	ErrEncoding = errors.New("text is not valid in its encoding; name the right one with --encoding, such as gbk or windows-1252")
	ErrNoTable  = errors.New("the .dbf file, which holds the columns, is missing")
	ErrNoShapes = errors.New("the .shp file, which holds the shapes, is missing")
	ErrSystem   = errors.New("the coordinates do not fit the system that the file declares")
	ErrUnsaved  = errors.New("has changes in its -wal file; close the program that is editing it")
	ErrTooLarge = errors.New("larger than 2 GB")
)

const maxSize = 2 << 30 // the limit of a Shapefile

// Read reads a layer. Of several in a file it takes the one named as in "file.gpkg#layer", or else the only one of areas.
// An empty encoding means UTF-8, or what a Shapefile declares.
func Read(path, encoding string) (*Layer, error) { return ReadKind(path, encoding, Areas) }

// ReadKind is Read with the kind of layer to take where there are several. The result may be of the other kind.
func ReadKind(path, encoding string, prefer Kind) (*Layer, error) {
	var layer *Layer
	err := withLayers(path, func(offers []offer) error {
		chosen, err := choose(offers, path, prefer)
		if err != nil {
			return err
		}
		layer = &Layer{Name: chosen.name, path: path}
		if err := chosen.read(layer, encoding); err != nil || layer.Kind != None {
			return err
		}
		return ErrEmpty
	})
	if err == nil {
		return layer, nil
	}
	if file := File(path); strings.Contains(err.Error(), file+": ") {
		return nil, err
	}
	return nil, fmt.Errorf("%s: %w", path, err)
}

// Sniff tells from its start what Read would find in a file. A layer of other shapes counts as Areas, for Read to refuse.
func Sniff(path string) (kind Kind) {
	if !source.IsRegular(File(path)) {
		return None
	}
	_ = withLayers(path, func(offers []offer) error { // what cannot be opened is None
		if chosen, err := choose(offers, path, Areas); err == nil {
			offers = []offer{chosen}
		}
		for _, o := range offers {
			kind = max(kind, o.kind())
		}
		return nil
	})
	return kind
}

// File returns the path on disk of a layer that may be named as in "file.gpkg#layer".
func File(path string) string {
	for i := len(path); i > 0; i = strings.LastIndexByte(path[:i], '#') {
		if _, err := os.Stat(path[:i]); err == nil {
			return path[:i]
		}
	}
	return path
}

// An offer is a layer that has not been read.
type offer struct {
	name string
	kind func() Kind
	read func(l *Layer, encoding string) error
}

func withLayers(path string, use func([]offer) error) error {
	file := File(path)
	head, err := headOf(os.DirFS(filepath.Dir(file)), filepath.Base(file))
	switch {
	case err != nil:
		return errors.Unwrap(err)
	case strings.HasPrefix(head, "SQLite format 3\x00"):
		return withGeoPackage(file, use)
	case strings.HasPrefix(head, "PK"):
		return withZip(file, use)
	case isShapefilePart(file):
		return use([]offer{shapefile{os.DirFS(filepath.Dir(file)), filepath.Base(file)}.offer()})
	}
	return use([]offer{geoJSONOffer(file)})
}

// headOf returns the first bytes of a file, and none of a pipe, which can be read only once.
func headOf(files fs.FS, name string) (string, error) {
	if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() {
		return "", err
	}
	f, err := files.Open(name)
	if err != nil {
		return "", err
	}
	defer f.Close()
	head := make([]byte, fileHeader)
	n, _ := io.ReadFull(f, head) // a fault shows when the rest is read
	return string(head[:n]), nil
}

func choose(offers []offer, path string, prefer Kind) (offer, error) {
	if len(offers) == 0 {
		return offer{}, ErrEmpty
	}
	file := File(path)
	name := strings.TrimPrefix(path[len(file):], "#")
	fitting := slices.DeleteFunc(slices.Clone(offers), func(o offer) bool {
		if name != "" {
			return !strings.EqualFold(o.name, name)
		}
		return len(offers) > 1 && o.kind() != prefer
	})
	if len(fitting) == 1 {
		return fitting[0], nil
	}
	var names []string
	for _, o := range offers {
		names = append(names, o.name)
	}
	return offer{}, fault.New("choose one of its layers, as in %q: %s", file+"#"+names[0], listed(names))
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

func readAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxSize))
	if int64(len(data)) == maxSize {
		return nil, ErrTooLarge
	}
	return data, err
}
