package text

import (
	"maps"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"
	"unicode"

	"golang.org/x/image/font/sfnt"

	"logatlas/assets/fonts"
)

func use(tb testing.TB, l Language) {
	Use(l)
	tb.Cleanup(func() { Use(English) })
}

// verbs gives each argument that a format shows, by its position, with its verb and precision.
func verbs(format string) map[int]string {
	found, position := map[int]string{}, 0
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		switch {
		case match[0] == "%%":
			continue
		case match[2] != "":
			position, _ = strconv.Atoi(match[2])
		default:
			position++
		}
		found[position] = match[1] + match[3]
	}
	return found
}

func TestEveryMessageIsTranslated(t *testing.T) {
	english := load(English).messages
	for _, l := range Languages()[1:] {
		translated := load(l).messages
		for id, message := range english {
			translation, ok := translated[id]
			if !ok {
				t.Errorf("%s lacks %q", l, id)
				continue
			}
			want, got := verbs(message.other), verbs(translation.other)
			if message.one != message.other && len(want) == 0 {
				continue // the count only picks the form
			}
			if !maps.Equal(got, want) {
				t.Errorf("%q shows the arguments %v in %s, and %v in English", id, got, l, want)
			}
		}
		for id := range translated {
			if _, ok := english[id]; !ok {
				t.Errorf("%s has %q, and English does not", l, id)
			}
		}
	}
}

func TestFontsHaveEveryCharacter(t *testing.T) {
	var faces []*sfnt.Font
	for _, data := range [][]byte{fonts.Regular, fonts.Chinese} {
		face, err := sfnt.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		faces = append(faces, face)
	}
	var buffer sfnt.Buffer
	for _, l := range Languages() {
		c := load(l)
		for english, cause := range c.causes {
			c.messages[english] = forms{other: cause}
		}
		for id, message := range c.messages {
			for _, r := range message.one + message.other {
				has := func(face *sfnt.Font) bool { index, _ := face.GlyphIndex(&buffer, r); return index != 0 }
				if !unicode.IsControl(r) && !slices.ContainsFunc(faces, has) {
					t.Errorf("no font has %q, which %q holds in %s", r, id, l)
				}
			}
		}
	}
}

func TestChineseWording(t *testing.T) {
	use(t, Chinese)
	for _, c := range []struct{ got, want string }{
		{T("amount.users", 76000), "76,000个用户"},
		{T("stat.users", 1), "用户"},
		{T("areas.bearing", 3.2, T("direction.nw"), "北京"), "北京西北3 km"},
		{Time("layout.day", time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC)), "2026年3月1日"},
		{List([]string{"甲", "乙", "丙"}), "甲、乙和丙"},
		{Sentences("一。", "", "二。"), "一。二。"},
		{Sentences(SplitSentences("一。二。")[1:]...), "二。"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestSystem(t *testing.T) {
	for _, c := range []struct {
		all, lang, preferred string
		want                 Language
	}{
		{"", "zh_CN.UTF-8", "", Chinese}, {"", "zh_TW", "", Chinese}, {"", "de_DE.UTF-8", "", English}, {"en_GB", "zh_CN", "", English},
		{"", "en_US.UTF-8", "zh_CN:en", Chinese}, {"C", "zh_CN", "zh_CN", English}, {"", "C.UTF-8", "zh_CN", English}, {"", "POSIX", "", English},
	} {
		for name, value := range map[string]string{"LC_ALL": c.all, "LC_MESSAGES": "", "LANG": c.lang, "LANGUAGE": c.preferred} {
			t.Setenv(name, value)
		}
		if got := System(); got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}

func TestUseWhileWording(t *testing.T) {
	use(t, English)
	var group sync.WaitGroup
	for _, l := range append(Languages(), "fr") {
		group.Go(func() {
			for range 200 {
				Use(l)
				if got := T("amount.users", 2); got != "2 users" && got != "2个用户" {
					t.Errorf("got %q", got)
				}
			}
		})
	}
	group.Wait()
}

func BenchmarkT(b *testing.B) {
	b.Run("plain", func(b *testing.B) {
		for b.Loop() {
			T("summary.title")
		}
	})
	b.Run("count", func(b *testing.B) {
		for b.Loop() {
			T("amount.users", 76000)
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		load(Chinese)
	}
}
