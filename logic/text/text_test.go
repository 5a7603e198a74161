package text

import (
	"maps"
	"regexp"
	"slices"
	"testing"

	"golang.org/x/image/font/sfnt"

	"rensa/fonts"
)

func TestEveryPhraseExistsInBothLanguages(t *testing.T) {
	placeholder := regexp.MustCompile(`\{\d\}`)
	for _, p := range all {
		english, japanese := placeholder.FindAllString(p[English], -1), placeholder.FindAllString(p[Japanese], -1)
		slices.Sort(english)
		slices.Sort(japanese)
		if p[English] == "" || p[Japanese] == "" || !slices.Equal(english, japanese) {
			t.Errorf("%q is missing a language or a placeholder", *p)
		}
	}
}

func TestTheFontHasEveryGlyph(t *testing.T) {
	font, err := sfnt.Parse(fonts.Files[0]())
	if err != nil {
		t.Fatal(err)
	}
	has := func(r rune) bool {
		index, err := font.GlyphIndex(nil, r)
		return err == nil && index != 0
	}
	if has('★') {
		t.Fatal("the check finds a glyph that the font is known to lack")
	}
	var shown []string
	for _, p := range all {
		shown = append(shown, p[:]...)
	}
	shown = slices.AppendSeq(slices.AppendSeq(shown, maps.Values(causes)), maps.Values(systemCauses))
	for _, set := range LetterSets {
		shown = append(shown, set[:]...)
	}
	for _, s := range shown {
		for _, r := range s {
			if !has(r) {
				t.Errorf("no glyph for %q in %q", r, s)
			}
		}
	}
}

func TestNamesStayText(t *testing.T) {
	if got := Against.In(English, "{2}", "%s"); got != "{2} vs %s" {
		t.Errorf("got %q", got)
	}
}

func TestForLocale(t *testing.T) {
	for locale, want := range map[string]Language{
		"ja": Japanese, "ja_JP.UTF-8": Japanese, "ja-JP": Japanese, "JA.eucJP": Japanese,
		"": English, "C": English, "en_JP": English, "jam_JM": English,
	} {
		if got := ForLocale(locale); got != want {
			t.Errorf("ForLocale(%q) = %d, want %d", locale, got, want)
		}
	}
}

func TestNumbers(t *testing.T) {
	for _, c := range [][2]string{
		{Number(0), "0"}, {Number(999), "999"}, {Number(1000), "1,000"}, {Number(int64(12003045)), "12,003,045"},
		{string(AppendClock(nil, 48)), "0:48"}, {string(AppendClock(nil, 3725)), "62:05"},
		{string(AppendStopwatch(nil, 6107)), "1:01.07"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
