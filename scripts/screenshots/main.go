// Screenshots takes the manual's pictures from the real window, or with -tour every view in both themes and languages.
//
//	go run ./scripts/screenshots [-program bin/logatlas] [-o docs/images] [-tour demo|PATH] [-scale 2]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"log"
	"os"
	"path/filepath"

	"logatlas/scripts/stage"
)

type camera struct {
	program, folder string
	scale           int
}

func main() {
	var c camera
	flag.StringVar(&c.program, "program", "bin/logatlas", "the program to run")
	flag.StringVar(&c.folder, "o", "docs/images", "the folder for the pictures")
	flag.IntVar(&c.scale, "scale", 1, "pixels to a point, for a tour")
	logs := flag.String("tour", "", "take every view of these logs, by their whole path, or of the sample for demo")
	flag.Parse()
	program, err := filepath.Abs(c.program)
	if err = errors.Join(err, os.MkdirAll(c.folder, 0o777)); err != nil {
		log.Fatal(err)
	}
	c.program = program
	if *logs == "" {
		err = errors.Join(c.tutorial(), c.chinese())
	} else {
		err = errors.Join(c.tour(*logs, "en"), c.tour(*logs, "zh"))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func (c camera) path(name string) string { return filepath.Join(c.folder, name+".png") }

// tour keeps to the smallest screen that the window is made for.
func (c camera) tour(logs, language string) error {
	const views = 24 // of logs
	s := stage.Open(context.Background(), image.Pt(1280, 720), c.scale, c.program, logs, "--language", language)
	for _, theme := range []string{"light", "dark"} {
		for view := range views {
			s.Shoot(c.path(fmt.Sprintf("%s-%s-%02d", language, theme, view+1)))
			s.Keys("ctrl+Next")
		}
		s.Keys("ctrl+shift+d")
	}
	return s.Close()
}

func (c camera) open(args ...string) *stage.Stage {
	return stage.Open(context.Background(), image.Pt(1440, 900), 1, c.program, args...)
}

func search(s *stage.Stage, name string) {
	s.Keys("ctrl+f")
	s.Type(name)
	s.Keys("Return")
}

// tutorial takes the steps of docs/tutorial.md.
func (c camera) tutorial() error {
	s := c.open()
	s.Shoot(c.path("start"))
	s.Keys("Tab", "Tab", "Return")
	s.Shoot(c.path("overview"))
	s.Keys("ctrl+2")
	search(s, "Hubei")
	s.Shoot(c.path("map"))
	s.Keys("shift+Tab", "shift+Tab", "Return")
	s.Click(image.Pt(80, 800)) // on nothing, which takes the keyboard's ring off
	s.Shoot(c.path("user"))
	s.Keys("ctrl+3")
	s.Shoot(c.path("hotspots"))
	s.Keys("ctrl+4")
	s.Shoot(c.path("rules"))
	s.Keys("ctrl+5")
	s.Shoot(c.path("paths"))
	s.Keys("ctrl+2", "ctrl+e", "Return")
	s.Type("~/users-by-province.png")
	s.Shoot(c.path("export"))
	s.Keys("Escape", "ctrl+n", "Tab", "Tab", "Tab", "Return")
	s.Shoot(c.path("areas"))
	return s.Close()
}

func (c camera) chinese() error {
	s := c.open("demo", "--language", "zh")
	s.Keys("ctrl+2")
	search(s, "Hubei")
	s.Shoot(c.path("map-zh"))
	s.Keys("ctrl+3", "ctrl+shift+d")
	s.Shoot(c.path("hotspots-zh-dark"))
	return s.Close()
}
