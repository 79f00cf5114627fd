package covariate

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"logatlas/data/sample"
	"logatlas/geo/atlas"
)

func TestSpellings(t *testing.T) {
	for within, cases := range map[string]map[string]string{
		"CN": {
			"CN-HB": "CN-HB|hb|42|420000|CN-42|HUBEI|Hubei Province|Hubei Sheng|湖北|湖北省|湖　北|湖北 Hubei",
			"CN-BJ": "北 京|北京市|Beijing Municipality|Peking", "CN-SX": "Shanxi|山西省|Shānxī", "CN-SN": "Shaanxi|陝西省|Shǎnxī",
			"CN-GX": "广西壮族自治区|广西|Guangxi Zhuang Autonomous Region", "CN-XJ": "新疆维吾尔自治区|Xinjiang Uygur A.R.",
			"CN-NM": "Nei Mongol|内蒙古自治区|Inner Mongolia", "CN-XZ": "Xizang|Tibet Autonomous Region|西藏",
			"CN-NX": "宁夏回族自治区", "MO": "Macau|澳门特别行政区|Macao SAR, China|820000", "TW": "台湾省|CN-TW",
			"": "Total|全国|吉林市|海南州|Shan'xi|山西 Shaanxi||420100",
		},
		"":   {"US": "USA|U.S.A.|United States of America|美国", "DE": "DEU|germany", "NA": "NA", "NE": "Niger", "KR": "Korea, Rep.", "": "World|Mexico City"},
		"US": {"US-WA": "WA|Washington State", "US-DC": "Washington, D.C.", "": "Kansas City"},
	} {
		regions := atlas.Units(within)
		x := newIndex(regions)
		for want, names := range cases {
			for name := range strings.SplitSeq(names, "|") {
				if i := x.find(name); i == none && want != "" || i != none && regions[i].Code != want {
					t.Errorf("%q is region %d, want %q", name, i, want)
				}
			}
		}
	}
}

func TestCustomRegions(t *testing.T) {
	x := newIndex([]*atlas.Region{{Code: "01001", Name: "武汉市"}, {Code: "b", Name: "Lake"}, {Code: "c", Name: "Lake"}})
	for name, want := range map[string]int{"1001": 0, "武汉": 0, "C": 2, "Lake": none, "Lake County": none} {
		if got := x.find(name); got != want {
			t.Errorf("%q is %d, want %d", name, got, want)
		}
	}
}

func match(t *testing.T, text, column string, regions ...*atlas.Region) (Match, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "t.csv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	numbers, err := Read(path, "")
	if err != nil {
		return Match{}, err
	}
	return numbers.For(regions, column)
}

func TestTables(t *testing.T) {
	for _, c := range [][3]string{
		{"Province,GDP\nHubei,1.5\nHunan,\nTotal,9\n", "gdp", "{GDP [1.5 NaN] [Total]}"},
		{"表 1,,\n,,单位：万人\n地 区,2020,2021\n,万人,万人\n湖 北,1,2\n湖 南,3,4\n注：估计\n", "2021", "{2021 [2 4] [(line 4) 注：估计]}"},
		{"A title\n\nWo;2020\nHubei;1,5\nHunan;2\nMars;3\n", "", "{2020 [1.5 2] [Mars]}"},
		{"id,Region,Place,n\n1,Central,Hunan,5\n2,Central,Hubei,6\n", "", "{n [6 5] []}"},
		{"No.,region,n\n1,Hubei,5\n2,Hunan,6\n", "", "{n [5 6] []}"},
		{"region,No\nHubei,5\nHunan,6\n", "", "{No [5 6] []}"},
		{"adm,n\n420000,5\n43,6\n", "", "{n [5 6] []}"},
		{",n\nHB,5\nHN,6\n", "", "{n [5 6] []}"},
		{"region,n\nHubei,1\n湖北省,2\n", "", `lines 2 ("Hubei") and 3 ("湖北省")`},
		{"region,n\nHubei,1\nHunan,2x\n", "", `line 3: "2x"`},
		{"region,n\nHubei,1\n", "m", `named "m"; those found are ["n"]`},
		{"region,n\nOhio,1\n", "", `starts with ["Ohio"]`},
		{"Hubei,1\nHunan,2\n", "", "put a header"},
		{"region,n\n", "", "no column holds numbers"},
		{"", "", "there is no table"},
	} {
		m, err := match(t, c[0], c[1], atlas.Find("CN-HB"), atlas.Find("CN-HN"))
		if got := fmt.Sprint(m, err); !strings.Contains(got, c[2]) {
			t.Errorf("%q: got %s, want %s", c[0], got, c[2])
		}
	}
}

func TestSampleCoversTheMainland(t *testing.T) {
	var text strings.Builder
	if err := sample.WriteCovariates(&text); err != nil {
		t.Fatal(err)
	}
	regions := atlas.Units("CN")
	m, err := match(t, text.String(), "Students", regions...)
	if err != nil || m.Unmatched != nil {
		t.Fatal(m, err)
	}
	for i, r := range regions {
		if math.IsNaN(m.Values[i]) == (r.Country == "CN") {
			t.Errorf("%s has %v", r.Code, m.Values[i])
		}
	}
}
