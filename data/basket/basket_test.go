package basket

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func file(t testing.TB, text string) string {
	path := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// check compares what a reader gives for each text, or its error, with a part of the wanted print.
func check[T any](t *testing.T, read func(path, encoding string) (T, error), cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		value, err := read(file(t, text), "")
		got := fmt.Sprint(value)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestReadBaskets(t *testing.T) {
	check(t, ReadBaskets, map[string]string{
		"# note\r\n2 10 2 \r\n\r\n010\t2":                 "{[010 10 2] [[1 2] [0 2]] 0}",
		"@ITEM=1=whole milk\n@ITEM=2=bread\n1 2\n1":       "{[bread whole milk] [[0 1] [1]] 0}",
		"/a /b\n/a /map?1,2\n/b /a":                       "{[/a /b /map?1,2] [[0 1] [0 2] [0 1]] 0}",
		"Sales\n\n商品;订单号\nb c;2\na;1\na;2\na;2\n;3\nd;\n": "{[a b c] [[0] [0 1]] 2}",
		"basket item\n1 a\n1 b\n":                         "{[a b] [[0 1]] 0}",
		"foo,bar\n1,a\n1,b\n":                             "no header names",
		"foo\tbar\nx\ta\nx\tb\n":                          "no header names",
		"foo bar\n1 a\n1 b\n":                             "no header names",
		"1\t7\n1\t8\n2\t7\n":                              "no header names",
		"whole milk,bread\nbread\n":                       "no header names",
		"whole milk\tbread\nbread\ttea\tjam\n":            "no header names",
		"basket\nb1\nb2\n":                                "no header names",
		"basket,item\n1,5\nTotal,5\n":                     "{[5] [[0]] 1}",
		"1 -1 2 -1 -2\n":                                  "holds sequences",
		"\n# nothing\n":                                   "no complete row",
		"caf\xe9 tea":                                     "--encoding",
	})
}

func TestReadSequences(t *testing.T) {
	check(t, ReadSequences, map[string]string{
		"@ITEM=1=z\n@ITEM=-1=|\n1 2 2 -1 3 -1 -2\r\n3 -2": "{[2 3 z] [[0 2 -1 1] [1]] [] [] [] 0}",
		"<0> 1 -1 <5> 3 2 -1 -2":                          "{[1 2 3] [[0 -1 1 2]] [[0 5]]",
		"1 -1 2 -1\n2 -1":                                 "[[0 -1 1] [1]]",
		"sequence,time,item,class\nt,10,a,\ns,10,b,x\ns,9,b,\ns,10,a,x\ns,,a,x": "{[a b] [[1 -1 0 1] [0]] [[9 10] [10]] [0 -1] [x] 1}",
		"user,date,item\nu,1970-01-02,a\nu,1970-01-01,b":                        "[[1 -1 0]] [[0 86400]]",
		"sid,time,item\nu,0.5,a\nu,0.25,b":                                      "[[1 -1 0]] [[0 0]]",
		"sid,time,item\nu,01/02/2026,a":                                         "ambiguous",
		"sid,time,item,class\ns,1,a,x\ns,2,a,y":                                 `line 3: sequence "s" has both`,
		"sid,foo,item\ns,1,a":                                                   `no column is named "time"`,
		"1 2 3\n":                                                               "holds no sequences",
		"1 -1 -2\n1 -1 2":                                                       "line 2: the sequence does not end",
		"<5> 1 -1 <0> 2 -1 -2":                                                  "timestamp",
		"1 -1 <1> 2 -1 -2":                                                      "timestamp",
	})
}

// unaided leaves a reader to find its columns by name.
func unaided[T any](read func(path, encoding string, columns map[string]string) (T, error)) func(path, encoding string) (T, error) {
	return func(path, encoding string) (T, error) { return read(path, encoding, nil) }
}

func TestReadRecords(t *testing.T) {
	check(t, unaided(ReadRecords), map[string]string{
		"用户,日期,时间,数据集\nv,1970-01-01,00:02,a\nu,1970-01-01,00:02,a\nu,1970-01-01,00:01,b\n,1970-01-01,00:01,b": "{[a b] [u v] [[{60 1} {120 0}] [{120 0}]] 0 1}",
		"user,time,item\nu,soon,a": `line 2: "soon"`,
	})
}

func TestReadCatalog(t *testing.T) {
	check(t, unaided(ReadCatalog), map[string]string{
		"ID,Name,Theme\na,Roads,\na,,Society\nb,Lakes,": "map[a:{Roads Society} b:{Lakes }]",
		"item,title\na,Roads\na,Lakes":                  "line 3 gives",
		"item,title\n,Roads":                            "line 2 names no item",
	})
}

func TestFullWidthNumbersNameTheSameBasket(t *testing.T) {
	check(t, ReadBaskets, map[string]string{"basket,item\n12,a\n１２,b\n": "{[a b] [[0 1]] 0}"})
}

func TestFullWidthItemsMatchInEveryForm(t *testing.T) {
	check(t, ReadBaskets, map[string]string{"basket,item\na,１２\n": "{[12] [[0]] 0}", "12 １２\n": "{[12] [[0]] 0}"})
	check(t, unaided(ReadCatalog), map[string]string{"item,title\n１２,Roads\n": "map[12:{Roads }]"})
}

func TestSniff(t *testing.T) {
	for want, texts := range map[Form][]string{
		BasketForm:   {"1 2 3\n4 5", "a b\na c\nb a", "basket,item\n1,a", strings.Repeat("10 20 30\n", 9000)},
		SequenceForm: {"1 -1 2 -1 -2\n", "<0> 1 -1 -2", "sequence,time,item\n", "session;time;page\n"},
		RecordForm:   {"user,date,dataset\n"},
		Unknown: {
			"", "\x00\x01", "These are the logs of March.\nAsk for more.", "lon,lat,value\n1,2,3", "0.5 0.25\n0.5 0.25", "ip,user,time,url\n",
			strings.Repeat("2026/03/01 10:00:00 [error] 7#7: no such file\n", 9),
		},
	} {
		for _, text := range texts {
			if got := Sniff(file(t, text), ""); got != want {
				t.Errorf("%.40q: got %d, want %d", text, got, want)
			}
		}
	}
}

func TestLinesAndShuffledTablesAgree(t *testing.T) {
	element := rapid.SliceOfN(rapid.SampledFrom([]string{"0", "7", "07", "12", "9999999", "a1", "北1"}), 1, 4)
	rapid.Check(t, func(r *rapid.T) {
		var fimi, spmf string
		var rows []string
		for s, sequence := range rapid.SliceOfN(rapid.SliceOfN(element, 1, 4), 1, 9).Draw(r, "sequences") {
			for time, items := range sequence {
				spmf += strings.Join(items, " ") + " -1 "
				for _, item := range items {
					rows = append(rows, fmt.Sprintf("%d,%d,%s\n", s, time, item))
				}
			}
			fimi, spmf = fimi+strings.Join(slices.Concat(sequence...), " ")+"\n", spmf+"-2\n"
		}
		table := file(t, "sequence,time,item\n"+strings.Join(rapid.Permutation(rows).Draw(r, "rows"), ""))
		lineBaskets, _ := ReadBaskets(file(t, fimi), "")
		if got, err := ReadBaskets(table, ""); err != nil || !reflect.DeepEqual(got, lineBaskets) {
			r.Fatalf("got %v, %v; want %v", got, err, lineBaskets)
		}
		want, _ := ReadSequences(file(t, spmf), "")
		if got, err := ReadSequences(table, ""); err != nil || !reflect.DeepEqual(got.Sequences, want.Sequences) {
			r.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}

func BenchmarkReadBaskets(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 1))
	var text []byte
	for range 100_000 {
		for range 5 + r.IntN(11) {
			text = fmt.Appendf(text, "%d ", r.IntN(1000))
		}
		text = append(text, "\r\n"...)
	}
	path := file(b, string(text))
	for b.Loop() {
		if _, err := ReadBaskets(path, ""); err != nil {
			b.Fatal(err)
		}
	}
}
