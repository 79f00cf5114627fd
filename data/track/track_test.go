package track

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

type files map[string]string

func (f files) folder(tb testing.TB) string {
	tb.Helper()
	dir, tree := tb.TempDir(), fstest.MapFS{}
	for name, text := range f {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, tree); err != nil {
		tb.Fatal(err)
	}
	return dir
}

func describe(s *Set) string {
	text := fmt.Sprint(s.Users, s.Fixes)
	for _, note := range []struct {
		shown bool
		text  string
	}{
		{!s.Located, fmt.Sprint(s.Places)}, {s.Zoned, fmt.Sprint("zone ", s.Offset)}, {s.Swapped, "swapped"},
		{s.Untimed > 0, fmt.Sprint("untimed ", s.Untimed)}, {s.Blank > 0, fmt.Sprint("blank ", s.Blank)},
	} {
		if note.shown {
			text += " " + note.text
		}
	}
	for _, problem := range s.Problems {
		text += " !" + filepath.Base(problem.File)
	}
	return text
}

const (
	plt   = "Geolife trajectory\r\nWGS 84\r\nAltitude is in Feet\r\nReserved 3\r\n0,2,255,My Track,0,0,2,8421376\r\n0\r\n"
	point = `<trkpt lat="45.5" lon="13.5"><time>1970-01-01T00:01:00.5Z</time></trkpt>`
)

func TestRead(t *testing.T) {
	for want, f := range map[string]files{
		"[9 10] [[{1 [0 0] 0} {2 [116.5 96] 0}] [{3 [116.5 39.9] 0}]] !notes.txt": {
			"9.txt": "9,1970-01-01 00:00:02,116.5,96\n9,1970-01-01 00:00:01,0,0\n", "10.txt": "10,1970-01-01 00:00:03,1.165e2,39.9,",
			"11.txt": "", "notes.txt": "Some words",
		},
		"[007] [[{1 [116.3 39.9] 0} {2 [116.4 39.8] 0}]] zone 0": {
			"007/Trajectory/a.plt": plt + "39.8,116.4,0,492,25569,1970-01-01,00:00:02\r\n", "007/labels.txt": "Start Time", "README.md": "Hello",
			"007/Trajectory/b.plt": plt + "39.9,116.3,0,492,25569,1970-01-01,00:00:01\r\n", "007/Trajectory/c.plt": plt,
		},
		"[hike] [[{60 [13.5 45.5] 0}]] zone 0 untimed 1": {
			"hike.gpx": "<?xml version='1.0' encoding='ISO-8859-1'?><gpx><wpt lat='1' lon='2'><name>\xe9</name></wpt><trk><trkseg>" +
				point + `<trkpt lat="1" lon="2"/></trkseg></trk></gpx>`,
		},
		"[a/day b/day] [[{60 [13.5 45.5] 0}] [{60 [13.5 45.5] 0}]] zone 0 !day.gpx": {
			"a/day.gpx": "<gpx>" + point + "</gpx>", "b/day.gpx": "<gpx>" + point + "<trkpt la",
		},
		"[a] [[{0 [0 0] 1} {60 [0 0] 0}]] [2 10] zone 28800 blank 1": {
			"t.csv": "用户,时间,地点\na,1970-01-01T08:01:00+08:00,2\na,1970-01-01T08:00:00+08:00,10\nNULL,1970-01-01T08:00:00+08:00,3\n",
		},
		"[me] [[{1036801 [114.3 30.5] 0}]] swapped untimed 1 !other.csv": {
			"me.csv":    "ID;Date;Time;place;Longitude;Latitude\n1;13/01/1970;00:00:01;x;30,5;114,3\n2;;;x;30,5;114,3\n",
			"other.csv": "user,time,place\na,1970-01-01,x\n",
		},
	} {
		dir := f.folder(t)
		if s, err := Read(t.Context(), dir, ""); err != nil {
			t.Errorf("%v; want %s", err, want)
		} else if got := describe(s); got != want || !Sniff(dir, "") {
			t.Errorf("got %s, sniffed %v; want %s", got, Sniff(dir, ""), want)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      ErrNoTracks.Error(),
		"user,time,lon,lat\n":                   ErrNoTracks.Error(),
		`<gpx><trkpt lat="1" lon="2"/></gpx>`:   ErrUntimed.Error(),
		"user,time,lon,lat\na,2026-03-01,,\n":   ErrBlank.Error(),
		"user,lon,lat\na,1,2\n":                 `no column is named "time"`,
		plt + "1,2,0,0,0,2008-02-30,00:00:00\n": "line 7",
	} {
		if _, err := Read(t.Context(), files{"a": text}.folder(t), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v; want %s", text, err, want)
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Read(ctx, files{"a.gpx": "<gpx>" + point + "</gpx>"}.folder(t), ""); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestSniffDeclinesOtherFiles(t *testing.T) {
	for _, text := range []string{
		"user,time,item\n", "user,time,item,location\n", "lon,lat,value\n1,2,3\n", "1 2 3\n",
		`192.0.2.1 - - [01/Mar/2026:00:00:00 +0800] "GET / HTTP/1.1" 200 5`,
	} {
		if Sniff(files{"a": text}.folder(t), "") {
			t.Errorf("%q was taken for tracks", text)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	taxis := files{}
	for id := range 500 {
		taxis[fmt.Sprint(id, ".txt")] = strings.Repeat(fmt.Sprint(id, ",2008-02-02 15:36:08,116.51172,39.92123\r\n"), 1380)
	}
	dir := taxis.folder(b)
	for b.Loop() {
		if _, err := Read(b.Context(), dir, ""); err != nil {
			b.Fatal(err)
		}
	}
}
