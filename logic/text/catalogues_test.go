package text

import (
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/image/font/sfnt"

	"rensa/fonts"
)

// entriesOf returns all that an embedded catalogue holds, whether or not the game would use it.
func entriesOf(t *testing.T, language Language) []*i18n.Message {
	t.Helper()
	entries, err := i18n.ParseMessageBytes(readFile(language.String()), toml.Unmarshal)
	if err != nil || len(entries) == 0 {
		t.Fatalf("%s.toml has %d strings: %v", language, len(entries), err)
	}
	return entries
}

func TestEveryStringOfEveryCatalogueIsUsed(t *testing.T) {
	for _, language := range languages {
		for _, entry := range entriesOf(t, language) {
			if m := language.table()[entry.ID]; m == nil || m.text != entry.Other {
				t.Errorf("%s.toml: %s is unknown or empty, or has a bad placeholder", language, entry.ID)
			}
		}
	}
}

func TestJapaneseIsComplete(t *testing.T) {
	for id, original := range English.table() {
		if Japanese.table()[id] == original {
			t.Errorf("ja.toml lacks %s", id)
		}
	}
}

func TestTranslationsKeepEveryPlaceholder(t *testing.T) {
	for _, language := range languages {
		for id, original := range English.table() {
			for _, name := range original.placeholders {
				// A detail is English from a library, which a translation may leave out.
				if name != "detail" && !strings.Contains(language.table()[id].text, "{"+name+"}") {
					t.Errorf("%s.toml: %s lacks {%s}", language, id, name)
				}
			}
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
	for _, entry := range slices.Concat(entriesOf(t, English), entriesOf(t, Japanese)) {
		shown = append(shown, entry.One, entry.Other)
	}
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

func TestJapaneseHasOneWordForOneThing(t *testing.T) {
	others := map[string]string{
		"れんさ":     "連鎖 チェイン",
		"おじゃま":    "お邪魔 オジャマ 邪魔",
		"相殺":      "そうさい キャンセル",
		"全消し":     "ぜんけし オールクリア 全部消",
		"フィールド":   "盤面",
		"パッド":     "コントローラ",
		"ハードドロップ": "即落下 クイック",
		"高速落下":    "ソフトドロップ",
		"もどる":     "戻る",
		"なまえ":     "名前",
	}
	for _, entry := range entriesOf(t, Japanese) {
		for term, banned := range others {
			for other := range strings.FieldsSeq(banned) {
				if strings.Contains(entry.Other, other) {
					t.Errorf("%q says %s for %s", entry.Other, other, term)
				}
			}
		}
	}
}
