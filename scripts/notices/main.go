// Notices writes THIRD_PARTY_NOTICES.md from the licences of the embedded data,
// of Go and of the modules that the program links. Run it from the project's root.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const preface = `# Third-party notices

LogAtlas is under the [MIT licence](LICENSE). It includes the data, fonts and code below, each under its own terms.
Works with the same licence text are listed together. ` + "`make notices`" + ` writes this file.

## Credits

This product includes color specifications and designs developed by Cynthia Brewer (http://colorbrewer.org/).
Copyright (c) 2002 Cynthia Brewer, Mark Harrower and The Pennsylvania State University; Apache License 2.0, whose text is below.

Portions of this software are copyright © The FreeType Project (www.freetype.org), used under the FreeType License. All rights reserved.
`

var licenceName = regexp.MustCompile(`(?i)^(.+[-_])?((un)?licen[cs]e|copying|notice|patents)([-_][\w-]+)?(\.(txt|md))?$`)

// A folder may hold licence files.
type folder struct{ name, dir string }

// A notice is one text and the files that hold it.
type notice struct {
	files []string
	text  string
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	data, err := section("Data and fonts", assetFolders)
	if err != nil {
		return err
	}
	code, err := section("Code", linkedFolders)
	if err != nil {
		return err
	}
	return os.WriteFile("THIRD_PARTY_NOTICES.md", []byte(preface+data+code), 0o644)
}

func section(title string, list func() ([]folder, error)) (string, error) {
	folders, err := list()
	if err != nil {
		return "", err
	}
	notices, err := collect(folders)
	var out strings.Builder
	fmt.Fprintf(&out, "\n## %s\n", title)
	for _, n := range notices {
		fmt.Fprintf(&out, "\n- `%s`\n\n````text\n%s\n````\n", strings.Join(n.files, "`\n- `"), n.text)
	}
	return out.String(), err
}

func assetFolders() ([]folder, error) {
	entries, err := os.ReadDir("assets")
	var folders []folder
	for _, entry := range entries {
		if name := path.Join("assets", entry.Name()); entry.IsDir() {
			folders = append(folders, folder{name, name})
		}
	}
	return folders, err
}

// linkedFolders lists Go itself and the folders around each linked package.
func linkedFolders() ([]folder, error) {
	const format = `{{with .Module}}{{if not .Main}}{{$.ImportPath}}{{"\t"}}{{$.Dir}}{{"\t"}}{{.Path}}{{end}}{{end}}`
	var folders []folder
	for _, system := range []string{"linux", "windows", "darwin"} {
		packages, err := goOutput(system, "list", "-deps", "-tags", "migrated_fynedo", "-f", format, ".")
		if err != nil {
			return nil, err
		}
		for line := range strings.SplitSeq(packages, "\n") {
			if fields := strings.Split(line, "\t"); len(fields) == 3 {
				folders = append(folders, around(folder{fields[0], fields[1]}, fields[2])...)
			}
		}
	}
	slices.SortFunc(folders, func(a, b folder) int { return strings.Compare(a.name, b.name) })
	root, err := goOutput("", "env", "GOROOT")
	return append([]folder{{"Go", root}}, slices.Compact(folders)...), err
}

// around lists a package, the fonts or C library that it bundles, and its parents
// up to its module's root: what a module has borrowed keeps its own licence.
func around(pkg folder, module string) []folder {
	var folders []folder
	for _, bundled := range []string{"font", "glfw"} {
		dir := filepath.Join(pkg.dir, bundled)
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			folders = append(folders, folder{path.Join(pkg.name, bundled), dir})
		}
	}
	for f := pkg; strings.HasPrefix(f.name, module); f = (folder{path.Dir(f.name), filepath.Dir(f.dir)}) {
		folders = append(folders, f)
	}
	return folders
}

func goOutput(system string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=1", "GOOS="+system)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

// collect reads the licence files in folders, joining texts that differ only in spacing.
func collect(folders []folder) ([]*notice, error) {
	var notices []*notice
	byWords := map[string]*notice{}
	for _, f := range folders {
		entries, err := os.ReadDir(f.dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
				continue
			}
			content, err := os.ReadFile(filepath.Join(f.dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			text := strings.Trim(strings.ReplaceAll(string(content), "\r", ""), "\n")
			words := strings.Join(strings.Fields(text), " ")
			if byWords[words] == nil {
				byWords[words] = &notice{text: text}
				notices = append(notices, byWords[words])
			}
			byWords[words].files = append(byWords[words].files, path.Join(f.name, entry.Name()))
		}
	}
	return notices, nil
}
