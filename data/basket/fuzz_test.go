package basket

import (
	"slices"
	"testing"
)

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"1 2 3\n2 2 a\n", "@ITEM=1=tea\n1 2\n", "1 2 -1 3 -1 -2\n", "<1> 1 -1 <3> 2 -1 -2\n", "basket,item\n1,a\n1,b\n",
		"user;time;item;class\nu;1,5;a;x\nu;2;b;x\n", "user,time,item,title\nu,2026-03-01,a,A\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		path := file(t, text)
		Sniff(path, "")
		_, _ = ReadRecords(path, "", nil)
		_, _ = ReadCatalog(path, "", nil)
		if b, err := ReadBaskets(path, ""); err == nil {
			for _, items := range b.Baskets {
				checkElement(t, items, b.Names)
			}
		}
		if s, err := ReadSequences(path, ""); err == nil {
			for i, rest := range s.Sequences {
				elements := min(len(rest), 1)
				for end := slices.Index(rest, -1); end >= 0; end = slices.Index(rest, -1) {
					checkElement(t, rest[:end], s.Names)
					rest, elements = rest[end+1:], elements+1
				}
				checkElement(t, rest, s.Names)
				if s.Times != nil && len(s.Times[i]) != elements {
					t.Errorf("%v has the times %v", s.Sequences[i], s.Times[i])
				}
			}
		}
	})
}

func checkElement(t *testing.T, items []int32, names []string) {
	t.Helper()
	for i, item := range items {
		if item < 0 || int(item) >= len(names) || i > 0 && item <= items[i-1] {
			t.Fatalf("%v are not ascending ids of %q", items, names)
		}
	}
}
