package export

import (
	"os"
	"testing"
)

func TestNeverOverAPartOfAShapefile(t *testing.T) {
	t.Chdir(t.TempDir())
	guarded := map[string]bool{"own.shp": true, "own.DBF": true, "own.prj": true, "own.csv": false, "other.dbf": false}
	for name := range guarded {
		check(t, os.WriteFile(name, []byte("content"), 0o600))
	}
	for name, want := range guarded {
		if err := Guard(name, []string{"own.shp"}); (err != nil) != want {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
