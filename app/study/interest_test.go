package study

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Everyone skims /brief and lingers on /long, but rates /brief higher.
func TestRatingsTeachWhatInterestsUsers(t *testing.T) {
	var log, ratings strings.Builder
	ratings.WriteString("user,item,rating\n")
	for user := range 150 {
		for _, view := range [][2]string{{"00:00", "/brief"}, {"00:10", "/long"}, {"05:00", "/end"}} {
			fmt.Fprintf(&log, "192.0.2.%d - u%[1]d [10/Mar/2026:10:%s +0800] \"GET %s HTTP/1.1\" 200 500\n", user, view[0], view[1])
		}
		fmt.Fprintf(&ratings, "u%d,/brief,5\nu%[1]d,/long,2\n", user)
	}
	logPath, ratingsPath := filepath.Join(t.TempDir(), "access.log"), filepath.Join(t.TempDir(), "ratings.csv")
	if err := errors.Join(os.WriteFile(logPath, []byte(log.String()), 0o600), os.WriteFile(ratingsPath, []byte(ratings.String()), 0o600)); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{"": "/long", ratingsPath: "/brief"} {
		settings := DefaultSettings()
		settings.Ratings = path
		s, err := Open(t.Context(), []string{logPath}, settings, nil)
		if err != nil {
			t.Fatal(err)
		}
		c := s.All(Display{}).Corpus(Recipe{By: ByUser, Of: OfInterests})
		other := func(list []int32) bool { return len(list) != 1 || c.Names[list[0]] != want }
		if len(c.Lists) != 150 || slices.ContainsFunc(c.Lists, other) || s.InterestModel().UsesNetwork() != (path != "") {
			t.Errorf("want only %s, got %v of %v by %+v", want, c.Lists, c.Names, s.InterestModel().Fusion)
		}
	}
}
