package cli

import (
	"context"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"logatlas/app/study"
	"logatlas/app/text"
)

func noWindow(context.Context, study.Plan) error { return errors.New("there is no display") }

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"logatlas": func() {
		os.Exit(Main(func(ctx context.Context, plan study.Plan, _ text.Language) error { return noWindow(ctx, plan) }))
	}})
}

// Every script starts with a copy of testdata/logs.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
				env.Setenv(name, filepath.Join(env.WorkDir, "home"))
			}
			env.Setenv("LANG", "C")
			return os.CopyFS(filepath.Join(env.WorkDir, "logs"), os.DirFS("testdata/logs"))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "pngwidth": pngWidth},
	})
}

// exits STATUS ARG... runs logatlas, and checks its exit status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec("logatlas", args[1:]...)
	if exit := (interface{ ExitCode() int })(nil); errors.As(err, &exit) {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// pngwidth FILE PIXELS checks that a picture is whole, and how wide it is.
func pngWidth(ts *testscript.TestScript, _ bool, args []string) {
	picture, err := png.Decode(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	if width := picture.Bounds().Dx(); strconv.Itoa(width) != args[1] {
		ts.Fatalf("%d pixels wide, want %s", width, args[1])
	}
}

func TestEveryCommandHasHelp(t *testing.T) {
	commands := []string{""}
	for _, cmd := range newRoot(noWindow).Commands() {
		commands = append(commands, cmd.Name())
	}
	for _, name := range commands {
		var out strings.Builder
		root := newRoot(noWindow)
		root.SetOut(&out)
		root.SetArgs(strings.Fields(name + " --help"))
		err := root.Execute()
		help := out.String()
		if err != nil || !strings.Contains(help, "Usage:\n  logatlas "+name) || strings.Contains(help, "%!") || strings.Contains(help, ".help") {
			t.Errorf("%s --help: %v\n%s", name, err, help)
		}
	}
}
