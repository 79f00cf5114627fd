package table

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func fileOf(tb testing.TB, text string) string {
	tb.Helper()
	return file(tb, "input.csv", text)
}

// checkReadings wants a value as it prints, or a part of the error.
func checkReadings[T any](t *testing.T, read func(path, encoding string) (T, error), cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		got, err := read(fileOf(t, text), "")
		if err == nil && fmt.Sprint(got) != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestReadVectors(t *testing.T) {
	const both = "[[1.5 -2] [3 0.04]]"
	checkReadings(t, ReadVectors, map[string]string{
		"x,y\n1.5,-2\n3,4e-2\n":              both,
		"1.5,-2\r\n\r\n3,0.04":               both,
		"# made today\n 1.5   -2\n3 .04 \n":  both,
		"My points\n\nx;y\n1,5;-2\n3;0,04\n": both,
		"node,v0,v1\n7,1.5,-2\n8,3,0.04\n":   both,
		"\"a,b\",1.5,-2\nc,3,0.04\n":         both,
		",0,1\n0,1.5,-2\n1,3,0.04\n":         both,
		"No.,x,y\n1,1.5,-2\n2,3,0.04\n":      both,
		"0,1\n1.5,-2\n3,0.04\n":              both,
		"x,y,note\n1.5,-2,ok\n3,0.04,\n":     both,
		"x,y\n1,2 cm\n3,4 cm\n":              "line 2",
		"0,1\n2,3\n":                         "[[0 1] [2 3]]",
		"1,2\n\n1,2\n":                       "[[1 2] [1 2]]",
		"x,y\n(1),(2)\n3,4\n5,6\n":           "line 2",
		"#DIV/0!,2\n3,4\n5,6\n":              "line 1",
		"5\n6\n":                             "[[5] [6]]",
		"x,y\n1,2\n3,\n5,6\n7,8\n":           "line 3",
		"x,y\n1,2\n3\n":                      "line 3",
		"1,2\n3,4\n5,6,7\n":                  "line 3",
		"x,y\n1,2\nInf,4\n":                  "line 3",
		"x,y\n1,2\n3,NaN\n":                  "line 3",
		"x,y\n":                              "no vectors",
		"":                                   "no vectors",
	})
}

func TestReadEdges(t *testing.T) {
	const plain, weighted = "&{[2 9 10] [2 1] [0 2] [1 1]}", "&{[a b c] [0 1] [1 2] [0.5 2]}"
	checkReadings(t, ReadEdges, map[string]string{
		"from,to\n10,2\n9,10\n":                             plain,
		"# A graph\n# FromNodeId\tToNodeId\n10\t2\n9\t10\n": plain,
		"10  2\n9 10":                    plain,
		"#a,#b\n# note\n#b,#a\n":         "&{[#a #b] [0 1] [1 0] [1 1]}",
		"one,other,km\na,b,0.5\nb,c,2\n": weighted,
		"a,b,heavy\nb,c,2\nc,d,3\n":      "line 1",
		",u,v\n0,10,2\n1,9,10\n":         plain,
		"id,u,v\n0,10,2\n1,9,10\n":       "may number the edges",
		"%%MatrixMarket matrix coordinate pattern general\n% A note\n10 10 2\n10 2\n9 10\n": plain,
		"from,to\na,NULL\n":                      "line 2",
		"u,v\n10,2\n9,10\n":                      plain,
		"Weight;Target;Source\n0,5;b;a\n2;c;b\n": weighted,
		"a b 0.5\nb c 2\n":                       weighted,
		"a,b\nb,c\n":                             "&{[a b c] [0 1] [1 2] [1 1]}",
		"a,b\n1,2\n2,c\n":                        "may be a header",
		"% note\nfrom,to,weight\na,b,-1\n":       "line 3",
		"from,to\na,\n":                          "line 2",
		"from,to\n":                              "no edges",
		"":                                       "no edges",
	})
}

func TestSniffPoints(t *testing.T) {
	for text, want := range map[string]bool{"经度,纬度,人数\n1,2,3\n": true, "from,to\n1,2\n": false, "": false} {
		if SniffPoints(fileOf(t, text), "") != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestLeadingDecimalAgreesWithStrconv(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`-?[0-9]{0,10}\.?[0-9]{0,12}`).Draw(t, "text")
		got, length := leadingDecimal(text)
		if want, err := strconv.ParseFloat(text, 64); length > 0 && (err != nil || got != want || length != len(text)) {
			t.Fatalf("got %v of length %d; want %v, %v", got, length, want, err)
		}
	})
}

func BenchmarkReadVectors(b *testing.B) {
	path := fileOf(b, strings.Repeat(strings.Repeat("0.470154,-0.370797,", 63)+"0.064000,0.535499\n", 20_000))
	for b.Loop() {
		if _, err := ReadVectors(path, ""); err != nil {
			b.Fatal(err)
		}
	}
}

func TestEdgesSkipUnitsAndTotals(t *testing.T) {
	checkReadings(t, ReadEdges, map[string]string{
		"from,to,weight\n,,km\na,b,2\nTotal,,2\n": "&{[a b] [0] [1] [2]}",
		"from,to,weight\n,,3\na,b,2\n":            "line 2",
	})
}
