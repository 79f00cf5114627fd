// Package stage runs the real program on an X display of its own, and uses it by pointer and keyboard.
// It needs Linux, Xvfb and xdotool.
package stage

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// A Stage is one run of the program. After its first failure it does nothing more, and Close reports that failure.
type Stage struct {
	Home     string // the program's home folder, which starts empty
	ctx      context.Context
	stop     context.CancelFunc
	env      []string
	server   *exec.Cmd
	program  *exec.Cmd
	output   bytes.Buffer
	lastShot []byte
	err      error
}

// Open starts the program with its window filling a screen of some size in points, each of scale pixels.
func Open(ctx context.Context, size image.Point, scale int, program string, args ...string) *Stage {
	s := new(Stage)
	s.ctx, s.stop = context.WithCancel(ctx)
	if s.Home, s.err = os.MkdirTemp("", "logatlas-"); s.err == nil {
		s.err = s.startDisplay(size.Mul(scale))
	}
	if s.err != nil {
		return s
	}
	s.env = append(s.env, "HOME="+s.Home, "PATH="+os.Getenv("PATH"), "LANG=C.UTF-8", "FYNE_SCALE="+strconv.Itoa(scale), "FYNE_DISABLE_DPI_DETECTION=1")
	s.program = exec.CommandContext(s.ctx, program, args...)
	s.program.Env, s.program.Dir, s.program.Stdout, s.program.Stderr = s.env, s.Home, &s.output, &s.output
	s.err = s.program.Start()
	s.do("search", "--sync", "--onlyvisible", "--name", "LogAtlas")
	s.do("search", "--onlyvisible", "--name", "LogAtlas", "windowmove", "0", "0", "windowsize", strconv.Itoa(size.X*scale), strconv.Itoa(size.Y*scale), "windowfocus")
	s.Rest()
	return s
}

func (s *Stage) startDisplay(size image.Point) error {
	s.server = exec.CommandContext(s.ctx, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", s.Home, "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y))
	s.server.Cancel = func() error { return s.server.Process.Signal(os.Interrupt) } // so that it clears its socket away
	out, err := s.server.StdoutPipe()
	if err = cmp.Or(err, s.server.Start()); err != nil {
		return err
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	s.env = []string{"DISPLAY=:" + strings.TrimSpace(number)}
	return err
}

// Close ends the program, and reports what went wrong. The program must have printed nothing.
func (s *Stage) Close() error {
	for _, process := range []*exec.Cmd{s.program, s.server} {
		if process != nil && process.Process != nil {
			_ = process.Cancel()
			_ = process.Wait() // it was told to end
		}
	}
	s.stop()
	if s.output.Len() > 0 {
		s.err = errors.Join(s.err, fmt.Errorf("the program printed: %s", s.output.String()))
	}
	return errors.Join(s.err, os.RemoveAll(s.Home))
}

func (s *Stage) do(args ...string) {
	if s.err != nil {
		return
	}
	ctx, cancel := context.WithTimeout(s.ctx, time.Minute)
	defer cancel()
	xdotool := exec.CommandContext(ctx, "xdotool", args...)
	xdotool.Env = s.env
	if out, err := xdotool.CombinedOutput(); err != nil {
		s.err = fmt.Errorf("xdotool %v: %w: %s", args, err, out)
	}
	s.settle()
}

// Keys presses keys such as "ctrl+2" or "Return", each when the window is ready for it.
func (s *Stage) Keys(keys ...string) {
	for _, key := range keys {
		s.do("key", key)
	}
}

// Type replaces the text of the box that has the focus.
func (s *Stage) Type(text string) {
	s.do("key", "ctrl+a", "type", "--", text)
}

// Point moves the pointer to a pixel.
func (s *Stage) Point(at image.Point) { s.do("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y)) }

// Rest moves the pointer to where it shades nothing.
func (s *Stage) Rest() { s.Point(image.Pt(700, 4)) }

// Click clicks on a pixel.
func (s *Stage) Click(at image.Point) {
	s.Point(at)
	s.do("click", "1")
}

// settle waits until the program has had nothing to do for a moment, which takes longer on a busy machine, as it should.
func (s *Stage) settle() {
	const pause, calmFor, patience = 10 * time.Millisecond, 15, 3 * time.Minute
	for calm, start := 0, time.Now(); s.err == nil && calm < calmFor; time.Sleep(pause) {
		calm++
		if s.busy() {
			calm = max(calm-calmFor/3, 0) // an idle window stirs now and then
		}
		if time.Since(start) > patience {
			s.err = errors.New("the program does not come to rest")
		}
	}
}

// busy reports whether one of the program's threads is running, or waiting for a processor or a disk.
func (s *Stage) busy() bool {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/stat", s.program.Process.Pid))
	for _, thread := range threads {
		if stat, _ := os.ReadFile(thread); bytes.Contains(stat, []byte(") R ")) || bytes.Contains(stat, []byte(") D ")) {
			return true
		}
	}
	return false
}
