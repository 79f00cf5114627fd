package table

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
)

func TestPointsInAnyForm(t *testing.T) {
	const want = "[[110.011 29.895] [-70.125 -3.125]] [1234 26] 0"
	const first, second = "110.011,29.895,1234\n", "-70.125,-3.125,26\n"
	const header, body = "lon,lat,visits\n", first + second
	for name, text := range map[string]string{
		"plain":            header + body,
		"CR":               strings.ReplaceAll(header+body, "\n", "\r"),
		"German":           "\ufeffBesuche \"2026\r\n\r\n Longitude ; Latitude ;Visits\r\n110,011;29,895;1.234\r\n−70,125;−3,125;26\r\n;;\r\n",
		"sep line":         "sep=|\nx|y|visits\n110.011|29.895|1234\n-70.125|-3.125|26",
		"tabs":             "\t经度（°）\t纬度\tVISITS\t\n\t110.011\t29.895\t1,234\t\n\t\t\t\t\n\t289.875\t-3.125\t26\t\n",
		"quotes":           "\"Longitude (°E)\", \"Latitude\n(°N)\", visits\n\"110,011\", \"29,895\", 1234\n\"-70,125\", \"-3,125\", 26\n",
		"units and footer": header + "°E,°N,count\n" + body + "Source: counted in 2026, by hand, twice, with care\n",
		"repeated header":  header + first + "\ufeffLON,LAT,VISITS\n" + second,
		"total":            header + body + "Total,,1260\n",
		"summed total":     "id,lon,lat,visits\na," + first + "b," + second + "合计,39.886,26.77,1260\n",
		"place Total":      "id,lon,lat,visits\na," + first + "Total," + second,
		"exact name wins":  "x,y,longitude,lat,visits (%),visits\n5e5,4e6,110.011,29.895,1,1234\n6e5,4e6,-70.125,-3.125,2,26\n",
	} {
		p, err := ReadPoints(file(t, "points.csv", text), "", "visits")
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := fmt.Sprint(p.At, p.Values, p.NoPosition); got != want || p.Names != nil {
			t.Errorf("%s: got %s, names %q", name, got, p.Names)
		}
	}
}

func TestPointsWithGaps(t *testing.T) {
	const text = "City,Lon (°W),Lat,Value\nLima,77,-12,NA\nAtlantis,,,3\nMu,n/a,1,4\nOz,,,\n\xb1\xb1\xbe\xa9,78,0,5\n"
	p, err := ReadPoints(file(t, "points.csv", strings.Replace(text, "°", "\xa1\xe3", 1)), "gbk", "")
	const want = "&{[[-77 -12] [-78 0]] [NaN 5] [Lima 北京] Value 3} <nil>"
	if got := fmt.Sprint(p, err); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPointsErrors(t *testing.T) {
	const header = "lon,lat,visits\n"
	for _, c := range []struct{ name, encoding, text, want string }{
		{text: "", want: "the file is empty"},
		{text: header, want: "no row below the header"},
		{text: "Title\nlon;lat;users\n1;2;3\n", want: `no column is named "visits"; the columns found are "lon", "lat", "users"`},
		{text: "lon,lat,Visits (2025),Visits (2026)\n", want: `columns 3 ("Visits (2025)") and 4 ("Visits (2026)") could both be`},
		{text: header + "1,2,3\r\n\r\n4,5,many\n", want: `line 4: "many" in column "visits" is not a number`},
		{text: header + "1,2,3\n114E,30N,\n", want: `line 3: "114E" in column "lon" is not a number`},
		{text: header + "1,2,3\n#REF!,#REF!,4\n", want: `"#REF!" in column "lon"`},
		{text: header + "110,5,30,2,7\n", want: "line 2 has 5 cells but the header has 3"},
		{text: header + "1,2,\"3\n4,5,\"6\"\n", want: "line 2 opens a quotation mark"},
		{text: header + "1,2,\"1,234\"\n", want: "is ambiguous"},
		{text: "lon;lat;visits\n1;2;1.234\n", want: "is ambiguous"},
		{text: header + "30.5,114.3,1\n", want: "look swapped"},
		{text: header + "500000,4400000,1\n", want: "look projected"},
		{text: header + "114,30,1\n400,30,1\n", want: `line 3: "400" in column "lon" is not a longitude from -180 to 360; correct`},
		{text: header + "1,2,3,\xb1\xb1\n", want: "--encoding"},
		{text: "l\x00o\x00n\x00", want: "--encoding"},
		{encoding: "gbk", text: header + "1,2,\xff\n", want: "--encoding"},
		{name: "points.XLSX", text: "PK\x03\x04", want: "save the sheet as XLSX or CSV"},
		{name: "points.xls", text: "\xd0\xcf\x11\xe0", want: "save the sheet as XLSX or CSV"},
	} {
		path := file(t, cmp.Or(c.name, "points.csv"), c.text)
		_, err := ReadPoints(path, c.encoding, "visits")
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.HasPrefix(err.Error(), path) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func BenchmarkReadPoints(b *testing.B) {
	text := []byte("lon,lat,value\n")
	for i := range 76_000 {
		text = fmt.Appendf(text, "%.5f,%.5f,%d\n", 75+float64(i)/1300, 20+float64(i%977)/31, i%400)
	}
	path := file(b, "points.csv", string(text))
	for b.Loop() {
		if _, err := ReadPoints(path, "", "value"); err != nil {
			b.Fatal(err)
		}
	}
}
