//go:build window

package stage

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// largestPatch finds the middle of the longest run of one clear colour, which on a map is the largest area with users.
func largestPatch(picture image.Image, within image.Rectangle) (middle image.Point, fill color.RGBA) {
	longest := 0
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x, run := within.Min.X, 0; x < within.Max.X; x++ {
			r, _, b, _ := picture.At(x, y).RGBA()
			if run++; b < r+0x1800 || picture.At(x, y) != picture.At(x-1, y) || picture.At(x, y) != picture.At(x, y-8) {
				run = 0
			} else if run > longest {
				longest, middle, fill = run, image.Pt(x-run/2, y-4), color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)
			}
		}
	}
	return middle, fill
}

func writeLogs(t *testing.T) (folder string) {
	t.Helper()
	const chengdu, beijing = "202.115.32.9", "166.111.4.100"
	var log strings.Builder
	for i, address := range []string{beijing, chengdu, chengdu} {
		fmt.Fprintf(&log, `%s - - [0%d/Mar/2026:10:00:00 +0800] "GET /rivers HTTP/1.1" 200 512 "-" "Mozilla/5.0 (X11; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0"`+"\n", address, i+1)
	}
	folder = t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, "access.log"), []byte(log.String()), 0o600))
	return folder
}

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestFromAFolderToAUserAndTheirMap(t *testing.T) {
	program, err := filepath.Abs("../../bin/logatlas")
	out := t.TempDir()
	s := Open(t.Context(), image.Pt(1280, 720), 1, program)
	s.Type(writeLogs(t))
	s.Keys("Return", "ctrl+2")
	s.Keys("ctrl+n", "Escape") // the map must outlast another screen
	sichuan, fill := largestPatch(s.Screen(), image.Rect(340, 220, 900, 600))
	besidePointer := sichuan.Add(image.Pt(17, -25))
	bare := s.Screen().At(besidePointer.X, besidePointer.Y)
	if s.Point(sichuan); s.Screen().At(besidePointer.X, besidePointer.Y) == bare {
		t.Error("pointing at a province does not name it")
	}
	s.Click(sichuan)

	s.Keys("ctrl+e", "Return")
	s.Type(filepath.Join(out, "map.png"))
	s.Keys("Return")

	s.Keys("shift+Tab", "Return") // the province's user is the last thing on screen
	s.Keys("Tab", "Return")       // use as filter
	s.Keys("ctrl+9", "ctrl+e", "Down", "Down", "Return")
	s.Type(filepath.Join(out, "users.json"))
	s.Keys("Return", "ctrl+s")
	s.Type(filepath.Join(out, "one.logatlas"))
	s.Keys("Return")
	s.Shoot(filepath.Join(t.ArtifactDir(), "last.png"))
	check(t, err, s.Close())

	checkMap(t, filepath.Join(out, "map.png"), fill)
	exported, err := os.ReadFile(filepath.Join(out, "users.json"))
	var users []struct {
		User            int
		Address, Region string
	}
	check(t, err, json.Unmarshal(exported, &users))
	if got := fmt.Sprint(users); got != "[{2 202.115.32.0/24 CN-SC}]" {
		t.Errorf("exported %s", got)
	}
	again, err := exec.CommandContext(t.Context(), program, "users", filepath.Join(out, "one.logatlas"), "--format", "json").Output()
	if err != nil || string(again) != string(exported) {
		t.Errorf("the saved study gives %s (%v), and the window gave %s", again, err, exported)
	}
}

func checkMap(t *testing.T, path string, fill color.RGBA) {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	picture, err := png.Decode(strings.NewReader(string(content)))
	check(t, err)
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 1 }
	const width = 2126 // 180 mm at 300 dpi
	if _, exported := largestPatch(picture, picture.Bounds().Inset(10)); picture.Bounds().Dx() != width || fill.A == 0 || !near(exported.R, fill.R) || !near(exported.B, fill.B) {
		t.Errorf("the map is %v with a province in %v; the window had one in %v", picture.Bounds(), exported, fill)
	}
}
