package vector

import (
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	_ "modernc.org/sqlite" // the driver

	"logatlas/geo/proj"
)

// The systems that every GeoPackage has.
const (
	undefinedPlanar, undefinedGeographic, wgs84 = -1, 0, 4326
)

func openSQLite(file, options string) (*sql.DB, error) {
	absolute, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: options}
	return sql.Open("sqlite", uri.String())
}

func quoted(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// A featureTable is a layer of a GeoPackage.
type featureTable struct {
	db                       *sql.DB
	name, column, shapes     string
	systemID, code           int
	authority, wellKnownText string
}

func withGeoPackage(file string, use func([]offer) error) error {
	db, err := openSQLite(file, "mode=ro&immutable=1") // which makes no lock or journal beside the file
	if err != nil {
		return err
	}
	defer db.Close()
	rows, err := db.Query(`SELECT table_name, column_name, upper(geometry_type_name), srs_id,
		ifnull(organization_coordsys_id, 0), upper(ifnull(organization, '')), ifnull(definition, '')
		FROM gpkg_geometry_columns LEFT JOIN gpkg_spatial_ref_sys USING (srs_id) ORDER BY table_name`)
	if err != nil {
		return sqliteError(err)
	}
	defer rows.Close()
	var offers []offer
	for rows.Next() {
		t := featureTable{db: db}
		if err := rows.Scan(&t.name, &t.column, &t.shapes, &t.systemID, &t.code, &t.authority, &t.wellKnownText); err != nil {
			return sqliteError(err)
		}
		offers = append(offers, offer{t.name, t.kind, func(l *Layer, _ string) error {
			if log, err := os.Stat(file + "-wal"); err == nil && log.Size() > 0 {
				return ErrUnsaved
			}
			return t.read(l)
		}})
	}
	if err := rows.Err(); err != nil {
		return sqliteError(err)
	}
	return use(offers)
}

func sqliteError(err error) error {
	if strings.Contains(err.Error(), "no such table: gpkg_") {
		return ErrEmpty
	}
	return fmt.Errorf("%w: %w", ErrDamaged, err)
}

func (t featureTable) kind() Kind {
	switch t.shapes {
	case "POINT", "MULTIPOINT":
		return Points
	case "POLYGON", "MULTIPOLYGON":
		return Areas
	}
	var blob []byte
	query := fmt.Sprintf("SELECT %[1]s FROM %[2]s WHERE %[1]s NOT NULL", quoted(t.column), quoted(t.name))
	_ = t.db.QueryRow(query).Scan(&blob) // what cannot be read is None
	switch s, _ := parseBlob(blob); {
	case len(s.polygons) > 0:
		return Areas
	case len(s.points) > 0:
		return Points
	}
	return None
}

func (t featureTable) read(l *Layer) error {
	rows, err := t.db.Query("SELECT * FROM " + quoted(t.name))
	if err != nil {
		return sqliteError(err)
	}
	defer rows.Close()
	if err := l.addSQLRows(rows, t.column); err != nil {
		return err
	}
	system := proj.ParseWKT(t.wellKnownText)
	switch {
	case t.systemID == undefinedGeographic, system.Name == "Undefined SRS": // what GDAL writes when it was told none
		return l.assume(l.looksLikeDegrees())
	case system.Name == "" && t.authority == "EPSG":
		system = proj.EPSG(t.code)
	}
	return l.convert(system)
}

func (l *Layer) addSQLRows(rows *sql.Rows, geometryColumn string) error {
	names, err := rows.Columns()
	at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, geometryColumn) })
	if err != nil || at < 0 {
		return ErrDamaged
	}
	cells, targets := make([]any, len(names)), make([]any, len(names))
	for i := range cells {
		targets[i] = &cells[i]
	}
	l.Fields = slices.Delete(slices.Clone(names), at, at+1)
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return sqliteError(err)
		}
		blob, _ := cells[at].([]byte)
		s, err := parseBlob(blob)
		if err != nil {
			return l.atNext(err)
		}
		if err := l.add(s, slices.Delete(textsOf(cells), at, at+1)); err != nil {
			return err
		}
	}
	if err := rows.Err(); err != nil {
		return sqliteError(err)
	}
	return nil
}

// textsOf leaves nulls and blobs blank.
func textsOf(cells []any) []string {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		switch v := cell.(type) {
		case float64:
			texts[i] = strconv.FormatFloat(v, 'f', -1, 64)
		case time.Time:
			texts[i] = v.Format(time.RFC3339Nano)
		case string, int64, bool:
			texts[i] = fmt.Sprint(v)
		}
	}
	return texts
}
