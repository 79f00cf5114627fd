package analysis

import (
	"slices"
	"strings"
	"testing"

	"logatlas/app/demo"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/sample"
	"logatlas/data/table"
)

func privateCache(t *testing.T) {
	t.Helper()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
}

func openDemo(t *testing.T) *study.Selection {
	t.Helper()
	privateCache(t)
	plan := must(demo.Prepare(t.Context()))
	return must(study.Open(t.Context(), plan.Paths, plan.Settings, nil)).All(study.Display{})
}

func columnOf(r *Result, name string) table.Column {
	return r.Table.Columns[slices.IndexFunc(r.Table.Columns, func(c table.Column) bool { return c.Name == name })]
}

func rulesOf(r *Result) (rules []string) {
	for row := range r.Table.Rows {
		rules = append(rules, columnOf(r, "if").Display(row)+" → "+columnOf(r, "then").Display(row))
	}
	return rules
}

// rulesWithin counts the rules that have only items of the bundle.
func rulesWithin(s *study.Selection, r *Result, bundle sample.Bundle) (count int) {
	outside := func(item int32) bool { return !slices.Contains(bundle.Pages, "/dataset/"+s.Log.Items[item]) }
	for row := range r.Table.Rows {
		if !slices.ContainsFunc(slices.Concat(columnOf(r, "if").List(row), columnOf(r, "then").List(row)), outside) {
			count++
		}
	}
	return count
}

func TestPatternsInTheSample(t *testing.T) {
	s := openDemo(t)
	t.Run("planted rules are found by default", func(t *testing.T) {
		everywhere := run(t, Rules, nil, s)
		for _, bundle := range sample.Bundles() {
			r := everywhere
			if bundle.Region != "" {
				r = run(t, RegionalRules, map[string]string{"in": bundle.Region}, s)
			}
			if rulesWithin(s, r, bundle) == 0 {
				t.Errorf("no rule within %v", bundle)
			}
		}
	})
	t.Run("planted paths are found", func(t *testing.T) {
		r := run(t, Sequences, map[string]string{"of": "pages", "max-gap": "1"}, s)
		var found []string
		for row := range r.Table.Rows {
			found = append(found, columnOf(r, "pattern").Display(row))
		}
		for _, path := range sample.Paths() {
			if !slices.Contains(found, strings.Join(path, " → ")) {
				t.Errorf("%v is not among %q", path, found)
			}
		}
	})
	t.Run("the thresholds shown give the same rules", func(t *testing.T) {
		a := Rules.New()
		chosen, values := must(Run(t.Context(), a, s)), map[string]string{}
		for _, option := range a.Options() {
			if option.Get() != "" {
				values[option.Name] = option.Get()
			}
		}
		if again := run(t, Rules, values, s); !slices.Equal(rulesOf(again), rulesOf(chosen)) {
			t.Errorf("%v gives %d rules, which are not the %d chosen", values, again.Table.Rows, chosen.Table.Rows)
		}
	})
	t.Run("a row leads to as many as it counts", func(t *testing.T) {
		for _, c := range []struct {
			kind   Kind
			values map[string]string
		}{
			{Rules, nil}, {Rules, map[string]string{"by": "session", "of": "downloads"}}, {Itemsets, map[string]string{"active": "true"}},
			{Sequences, nil}, {Sequences, map[string]string{"by": "user", "taxonomy": "true", "max-size": "2"}}, {Around, map[string]string{"of": "pages"}},
			{SequenceRules, map[string]string{"kind": "label", "by": "user", "max-size": "2"}},
		} {
			a := must(c.kind.With(c.values))
			r := must(Run(t.Context(), a, s))
			bySession := slices.ContainsFunc(a.Options(), func(o Option) bool { return o.Name == "by" && o.Get() == "session" })
			for _, row := range []int{0, r.Table.Rows / 2, r.Table.Rows - 1} {
				holders := must(s.Where(t.Context(), *must(Inspect(t.Context(), s, r, r.RowKey(row))).Condition))
				got := map[bool]int{true: len(holders.Sessions), false: len(holders.Users)}[bySession]
				if want := columnOf(r, "count").Int(row); got != want {
					t.Errorf("%s %v row %d counts %d and leads to %d", c.kind.Name, c.values, row, want, got)
				}
			}
		}
	})
	t.Run("a user is not recommended what they have", func(t *testing.T) {
		user := must(s.Where(t.Context(), study.IsUser.Equals(1)))
		list := must(must(Inspect(t.Context(), s, nil, study.IsUser.Equals(1).Key())).Later[1](t.Context()))
		if len(list.Rows) == 0 {
			t.Fatal("no recommendation")
		}
		for _, row := range list.Rows {
			if had := must(user.Where(t.Context(), study.ParseKey(row.Key))); len(had.Views) > 0 {
				t.Errorf("%s is recommended, and was viewed", row.Key)
			}
		}
	})
}

func TestEntriesExitsAndNeighbours(t *testing.T) {
	var lines []string
	for i, session := range []string{"a b c", "a b", "b a b", "c"} {
		for minute, page := range strings.Fields(session) {
			lines = append(lines, logLine("166.111.4."+text.Count(i+1), "-", "10:0"+text.Count(minute), "/"+page))
		}
	}
	s := openLines(t, lines...)
	for kind, want := range map[*Kind]string{
		&Entries: "/a 3 2 0 0.0%|/b 3 1 2 66.7%|/c 2 1 2 100.0%",
		&Around: "0 /b 3 100.0%|-1 /a → /b 3 100.0%|-2 Entry → /a → /b 2 66.7%|-1 Entry → /b 1 33.3%|" +
			"1 /b → Exit 2 66.7%|1 /b → /a 1 33.3%|1 /b → /c 1 33.3%",
	} {
		r := run(t, *kind, map[string]string{"page": "/b"}, s)
		var rows []string
		for row := range r.Table.Rows {
			var cells []string
			for _, column := range r.Table.Columns {
				cells = append(cells, column.Display(row))
			}
			rows = append(rows, strings.Join(cells, " "))
		}
		if got := strings.Join(rows, "|"); got != want {
			t.Errorf("%s\n got %s\nwant %s", kind.Name, got, want)
		}
	}
}

func TestThresholdsAreExact(t *testing.T) {
	for typed, want := range map[string]int{"28%": 7, "0.28": 7, "28,1 %": 8, ".04": 1, "0.0001%": 1, "100%": 25, "1.0": 25, "3": 3} {
		if threshold, ok := parseThreshold(typed, true); !ok || threshold.of(25) != want {
			t.Errorf("%s of 25 is %d (%v), want %d", typed, threshold.of(25), ok, want)
		}
	}
	for _, typed := range []string{"0", "0%", "-1", "101%", "2.5", "1e9", "half"} {
		if _, ok := parseThreshold(typed, true); ok {
			t.Errorf("%s is taken as a support", typed)
		}
	}
	if _, ok := parseThreshold("90", false); ok {
		t.Error("90 is taken as a confidence")
	}
}

func TestAFilterByItemKeepsWhatLiesAroundIt(t *testing.T) {
	all := openLines(t,
		logLine("166.111.4.1", "-", "10:00", "/a"), logLine("166.111.4.1", "-", "10:01", "/b"), logLine("166.111.4.1", "-", "10:02", "/c"),
		logLine("166.111.4.1", "-", "15:00", "/d"), logLine("166.111.4.2", "-", "10:00", "/b"), logLine("166.111.4.3", "-", "10:00", "/a"))
	s := must(all.Where(t.Context(), study.OfItem.Is("/b")))
	if got := run(t, Around, map[string]string{"page": "/b"}, s).Finding; !strings.HasSuffix(got, "before it: /a (50%). After it: /c (50%).") {
		t.Errorf("got %q", got)
	}
	entries := run(t, Entries, nil, s)
	if first := cell(entries, "page", 0); total(entries, "entries") != 2 || first != "/a" || entries.Table.Rows != 3 {
		t.Errorf("%d sessions start, first at %v", total(entries, "entries"), first)
	}
	if holders := must(s.Where(t.Context(), study.ParseKey(entries.RowKey(0)))); len(holders.Views) != 1 || holders.Users[0].Number != 1 {
		t.Errorf("/a leads to %+v", holders.Users)
	}
}
