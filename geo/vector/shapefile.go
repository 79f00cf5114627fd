package vector

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"logatlas/data/fault"
	"logatlas/geo/proj"
)

// A shapefile is the set of files that share a stem with the named one.
type shapefile struct {
	files fs.FS
	name  string
}

func isShapefilePart(name string) bool {
	return slices.Contains([]string{".shp", ".shx", ".dbf", ".prj", ".cpg", ".sbn", ".sbx", ".qix"}, strings.ToLower(path.Ext(name)))
}

func withZip(file string, use func([]offer) error) error {
	archive, err := zip.OpenReader(file)
	if err != nil {
		return ErrDamaged
	}
	defer archive.Close()
	var offers []offer
	for _, member := range archive.File { // before the first Open, which indexes the names
		member.Name = memberName(member.Name)
		if strings.EqualFold(path.Ext(member.Name), ".shp") && !strings.HasPrefix(path.Base(member.Name), "._") {
			offers = append(offers, shapefile{archive, member.Name}.offer())
		}
	}
	if offers == nil {
		offers = []offer{geoJSONOffer(file)}
	}
	return use(offers)
}

// memberName makes a valid path of a name in a zip. Bytes of an older encoding are spelled in hexadecimal.
func memberName(name string) string {
	name = strings.TrimLeft(path.Clean(strings.ReplaceAll(name, `\`, "/")), "/")
	if fs.ValidPath(name) {
		return name
	}
	return fmt.Sprintf("%x%s", stem(name), strings.ToValidUTF8(path.Ext(name), ""))
}

func (s shapefile) offer() offer { return offer{stem(path.Base(s.name)), s.kind, s.read} }

// find returns the name of the file with an extension, in any letter case, or "".
func (s shapefile) find(extension string) (name string) {
	if _, err := fs.Stat(s.files, stem(s.name)+extension); err == nil {
		return stem(s.name) + extension
	}
	entries, _ := fs.ReadDir(s.files, path.Dir(s.name)) // what cannot be listed is missing
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), stem(path.Base(s.name))+extension) {
			return path.Join(path.Dir(s.name), entry.Name())
		}
	}
	return ""
}

// part returns the content of the file with an extension, or nil if there is none.
func (s shapefile) part(extension string) ([]byte, error) {
	name := s.find(extension)
	if name == "" {
		return nil, nil
	}
	f, err := s.files.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.Size() >= maxSize {
		return nil, ErrTooLarge
	}
	return readAll(f)
}

func (s shapefile) kind() Kind {
	head, _ := headOf(s.files, s.find(".shp")) // Read tells what is wrong
	if len(head) == fileHeader && (head[32]%10 == pointShape || head[32]%10 == multiPointShape) {
		return Points
	}
	return Areas
}

func (s shapefile) read(l *Layer, encoding string) error {
	shp, shpErr := s.part(".shp")
	dbf, dbfErr := s.part(".dbf")
	cpg, cpgErr := s.part(".cpg")
	prj, prjErr := s.part(".prj")
	if err := errors.Join(shpErr, dbfErr, cpgErr, prjErr); err != nil {
		return err
	}
	if shp == nil {
		return ErrNoShapes
	}
	sketches, err := parseShapes(shp)
	if err != nil {
		return err
	}
	rows := slices.Repeat([][]string{{}}, len(sketches))
	l.noTable = dbf == nil
	if !l.noTable {
		if l.Fields, rows, err = parseTable(dbf, encoding, string(cpg)); err != nil {
			return fault.New("its .dbf file: %w", err)
		}
	}
	if err := l.addRows(sketches, rows); err != nil {
		return err
	}
	if strings.TrimSpace(string(prj)) == "" {
		return l.assume(l.looksLikeDegrees())
	}
	return l.convert(proj.ParseWKT(string(prj)))
}

// addRows leaves out deleted rows, which are nil.
func (l *Layer) addRows(sketches []sketch, rows [][]string) error {
	if len(rows) != len(sketches) {
		return fault.New("%w: its .dbf file has %d rows for %d shapes", ErrDamaged, len(rows), len(sketches))
	}
	for i, row := range rows {
		if row == nil {
			continue
		}
		if err := l.add(sketches[i], row); err != nil {
			return err
		}
	}
	return nil
}
