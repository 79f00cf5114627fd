package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLinkLoops(t *testing.T) {
	dir := filepath.Dir(write(t, "one\n"))
	for name, target := range map[string]string{"up": dir, "again": "f", "a": "b", "b": "a"} {
		if err := os.Symlink(target, filepath.Join(dir, name)); err != nil {
			t.Skip(err)
		}
	}
	if size, problems := drain(t, dir); size != 4 || len(problems) != 2 {
		t.Errorf("read %d bytes, with %v", size, problems)
	}
}

func TestUnreadableFiles(t *testing.T) {
	path := write(t, "one\n")
	locked := path + "-locked"
	check(os.WriteFile(locked, []byte("two\n"), 0))
	if _, err := os.ReadFile(locked); err == nil {
		t.Skip("this user can read any file")
	}
	size, problems := drain(t, filepath.Dir(path))
	if size != 4 || len(problems) != 1 || problems[0].File != locked || !errors.Is(problems[0], fs.ErrPermission) {
		t.Errorf("read %d bytes, with %v", size, problems)
	}
}

func TestAFileThatGrows(t *testing.T) {
	before := strings.Repeat("old\n", 5000)
	path := write(t, before)
	err := Read(path, "", func(r io.Reader) error {
		log := must(os.OpenFile(path, os.O_APPEND|os.O_WRONLY, 0))
		must(log.WriteString("new\n"))
		text := must(io.ReadAll(r))
		must(log.WriteString("late\n"))
		if text = append(text, must(io.ReadAll(r))...); string(text) != before+"new\n" {
			t.Errorf("the text ends in %q", text[len(text)-12:])
		}
		return log.Close()
	})
	if err != nil {
		t.Error(err)
	}
}

func TestTenThousandFiles(t *testing.T) {
	dir := t.TempDir()
	for i := range 10_000 {
		check(os.WriteFile(filepath.Join(dir, fmt.Sprint(i)), []byte("x\n"), 0o600))
	}
	if size, problems := drain(t, dir); size != 20_000 || problems != nil {
		t.Errorf("read %d bytes, with %v", size, problems)
	}
}

func TestFindFollowsLinksOnce(t *testing.T) {
	path := write(t, "text")
	dir := filepath.Dir(path)
	if errors.Join(os.Symlink(dir, dir+"/loop"), os.Symlink(path, dir+"/same"), os.Symlink("gone", dir+"/broken")) != nil {
		t.Skip("no symbolic links here")
	}
	entries, problems, err := Find([]string{dir, path})
	if err != nil || len(entries) != 1 || entries[0].Name != path || len(problems) != 1 {
		t.Errorf("got %v, %v, %v", entries, problems, err)
	}
	if _, _, err := Find([]string{dir + "/elsewhere"}); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "elsewhere") {
		t.Errorf("a missing path gave %v", err)
	}
}
