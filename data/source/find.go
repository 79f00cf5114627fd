// Package source opens what users bring: files and folders, compressed or archived, in any encoding.
// Formats are known by their content, never by their names, and files are only ever read.
package source

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// An Entry is a file on disk, which may hold any number of Files.
type Entry struct {
	Name string // as the user would write it
	Size int64  // bytes on disk
	path string // absolute, so that a change of directory does not lose it
}

// A Problem says why a file could not be read, or not to its end.
// Err is io.ErrUnexpectedEOF when the file was cut short.
type Problem struct {
	File string
	Err  error
}

func (p Problem) Error() string { return p.File + ": " + p.Err.Error() }
func (p Problem) Unwrap() error { return p.Err }

func newProblem(name string, err error) Problem {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // the problem names the file already
	}
	return Problem{name, err}
}

// Find lists the files at and under paths, each folder in sorted order. It follows links and lists a file once.
// Pipes and devices are listed only when named outright. A path that cannot be found is an error;
// whatever is wrong further down is a problem.
func Find(paths []string) ([]Entry, []Problem, error) {
	f := finder{seen: map[string]bool{}}
	for _, name := range paths {
		info, err := os.Stat(name)
		if err != nil {
			return nil, nil, newProblem(name, err)
		}
		path, err := filepath.Abs(name)
		if err != nil {
			return nil, nil, newProblem(name, err)
		}
		f.add(filepath.Clean(name), resolve(path), info)
	}
	return f.entries, f.problems, nil
}

type finder struct {
	entries  []Entry
	problems []Problem
	seen     map[string]bool
}

func (f *finder) add(name, path string, info fs.FileInfo) {
	if f.seen[path] {
		return
	}
	f.seen[path] = true
	if !info.IsDir() {
		f.entries = append(f.entries, Entry{Name: name, Size: info.Size(), path: path})
		return
	}
	children, err := os.ReadDir(path)
	if err != nil {
		f.problems = append(f.problems, newProblem(name, err))
	}
	for _, child := range children {
		f.addChild(filepath.Join(name, child.Name()), filepath.Join(path, child.Name()), child.Type())
	}
}

func (f *finder) addChild(name, path string, mode fs.FileMode) {
	if mode&fs.ModeSymlink != 0 {
		path = resolve(path)
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		f.problems = append(f.problems, newProblem(name, err))
	case info.IsDir() || info.Mode().IsRegular() && !IsStudy(name):
		f.add(name, path, info)
	}
}

// StudySuffix ends the name of a saved study.
const StudySuffix = ".logatlas"

// IsStudy reports whether a path names a saved study, which may lie among the files that it is about.
func IsStudy(path string) bool { return strings.EqualFold(filepath.Ext(path), StudySuffix) }

// resolve follows links as far as they lead to a name; /dev/stdin does not.
func resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
