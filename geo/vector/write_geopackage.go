package vector

import (
	"cmp"
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/paulmach/orb"

	"logatlas/data/table"
)

//go:embed schema.sql
var schema string

// WriteGeoPackage writes the layers as one GeoPackage 1.3. Names that clash get a number, and times are in UTC.
func WriteGeoPackage(ctx context.Context, w io.Writer, layers []Output) error {
	file, err := os.CreateTemp("", "logatlas-*.gpkg")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	db, err := openSQLite(file.Name(), "_pragma=journal_mode(off)&_pragma=synchronous(off)&_pragma=page_size(16384)")
	if err != nil {
		return err
	}
	if err := errors.Join(fill(ctx, db, layers), db.Close()); err != nil {
		return err
	}
	_, err = io.Copy(w, file)
	return err
}

func fill(ctx context.Context, db *sql.DB, layers []Output) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	_, err = tx.Exec(schema)
	taken := namer{}
	for i := 0; i < len(layers) && err == nil; i++ {
		err = writeLayer(ctx, tx, taken.forTable(layers[i].Name), layers[i])
	}
	return errors.Join(err, tx.Commit()) // without a journal there is no rolling back
}

func writeLayer(ctx context.Context, tx *sql.Tx, name string, o Output) error {
	system := int32(wgs84)
	if o.Planar {
		system = undefinedPlanar
	}
	taken := namer{}
	var names, definitions []string
	define := func(name, kind string) {
		name = quoted(taken.unique(name))
		names, definitions = append(names, name), append(definitions, name+" "+kind)
	}
	for i := range o.Table.Columns {
		define(o.Table.Columns[i].Name, columnType(&o.Table.Columns[i], o.Table.Rows))
	}
	var err error
	if o.Geometry == nil {
		_, err = tx.Exec(`INSERT INTO gpkg_contents (table_name, data_type, identifier) VALUES (?1, 'attributes', ?1)`, name)
	} else {
		shapes, bound := o.survey()
		define("geom", shapes)
		err = register(tx, name, strings.Trim(names[len(names)-1], `"`), shapes, system, bound)
	}
	if err != nil {
		return err
	}
	key := quoted(taken.unique("fid")) + " INTEGER PRIMARY KEY NOT NULL"
	if _, err := tx.Exec(fmt.Sprintf("CREATE TABLE %s (%s)", quoted(name), strings.Join(append([]string{key}, definitions...), ", "))); err != nil {
		return err
	}
	return insertRows(ctx, tx, name, names, o, system)
}

func register(tx *sql.Tx, name, column, shapes string, system int32, bound *orb.Bound) error {
	extent := make([]any, 4)
	if bound != nil {
		extent = []any{bound.Left(), bound.Bottom(), bound.Right(), bound.Top()}
	}
	_, err := tx.Exec(`INSERT INTO gpkg_contents (min_x, min_y, max_x, max_y, table_name, identifier, srs_id, data_type)
		VALUES (?, ?, ?, ?, ?, ?, ?, 'features')`, append(extent, name, name, system)...)
	if err == nil {
		_, err = tx.Exec(`INSERT INTO gpkg_geometry_columns VALUES (?, ?, ?, ?, 0, 0)`, name, column, shapes, system)
	}
	return err
}

// survey returns the type of the geometries, and their bound if there are any.
func (o Output) survey() (shapes string, bound *orb.Bound) {
	shapes = "Geometry"
	for row := range o.Table.Rows {
		switch g := o.geometry(row); {
		case g == nil:
		case bound == nil:
			shapes, bound = g.GeoJSONType(), new(g.Bound())
		default:
			*bound = bound.Union(g.Bound())
			if shapes != g.GeoJSONType() {
				shapes = "Geometry"
			}
		}
	}
	return strings.ToUpper(shapes), bound
}

// A namer makes names that differ in more than letter case, as SQL wants them to.
type namer map[string]bool

func (taken namer) unique(name string) string {
	name = cmp.Or(table.Printable(name), "unnamed")
	candidate := name
	for n := 2; taken[strings.ToLower(candidate)]; n++ {
		candidate = fmt.Sprintf("%s_%d", name, n)
	}
	taken[strings.ToLower(candidate)] = true
	return candidate
}

func (taken namer) forTable(name string) string {
	for _, reserved := range []string{"gpkg", "sqlite_", "rtree_"} {
		if strings.HasPrefix(strings.ToLower(name), reserved) {
			name = "layer_" + name
		}
	}
	return taken.unique(name)
}
