package export

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"
)

func writing(content string, outcome error) func(*os.File) error {
	return func(w *os.File) error {
		_, err := io.WriteString(w, content)
		return errors.Join(err, outcome)
	}
}

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func holds(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestNeverHalfAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, File("old.csv", nil, writing("whole", nil)))
	for _, path := range []string{"old.csv", "new.csv"} {
		if err := File(path, nil, writing("half", io.ErrShortWrite)); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s: got %v", path, err)
		}
	}
	holds(t, "old.csv", "whole")
	if left, _ := os.ReadDir("."); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestNeverOverAnInput(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.MkdirAll("logs/old", 0o700), os.WriteFile("logs/old/a.png", []byte("log"), 0o600), os.Link("logs/old/a.png", "hard.csv"))
	if err := errors.Join(os.Symlink("logs/old/a.png", "soft.csv"), os.Symlink("logs", "alias")); err != nil {
		t.Skip(err)
	}
	names := []string{"logs/old/a.png", "logs/../logs/old/a.png", "alias/old/a.png", "hard.csv", "soft.csv"}
	for _, input := range append([]string{"logs", "alias", "."}, names...) {
		for _, path := range names {
			if err := File(path, []string{"gone", input}, writing("result", nil)); err == nil || !strings.Contains(err.Error(), path) {
				t.Errorf("writing %s while reading %s: %v", path, input, err)
			}
			holds(t, path, "log")
		}
	}
}

func TestAPictureBesideTheLogsMayBeDrawnAgain(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, picture := range []string{"\x89PNG\r\n\x1a\nfirst", "\x89PNG\r\n\x1a\nsecond"} {
		check(t, File("map.png", []string{"."}, writing(picture, nil)))
		holds(t, "map.png", picture)
	}
}

func TestAFailureNamesTheFileAndNotItsDraft(t *testing.T) {
	t.Chdir(t.TempDir())
	blocked := func(*os.File) error { return os.Mkdir("taken.csv", 0o700) }
	for path, write := range map[string]func(*os.File) error{"absent/a.csv": writing("", nil), "taken.csv": blocked} {
		if err := File(path, nil, write); err == nil || !strings.HasPrefix(err.Error(), path+" cannot be written") || strings.Contains(err.Error(), ".logatlas-") {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestNeverOverAReadOnlyFile(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("kept.csv", []byte("kept"), 0o400))
	if err := File("kept.csv", nil, writing("new", nil)); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("got %v", err)
	}
	holds(t, "kept.csv", "kept")
}
