package text

import (
	"slices"
	"testing"
)

// written makes a language from the text of its catalogue.
func written(code, file string) Language {
	return newLanguage(code, func() []byte { return []byte(file) })
}

func TestNamesStayText(t *testing.T) {
	if got := Against.In(English, "{right}", "%s"); got != "{right} vs %s" {
		t.Errorf("got %q", got)
	}
}

func TestAMistakeInTheCodeShowsWithoutPanicking(t *testing.T) {
	if got := Against.In(English, "Ada"); got != "Ada vs {right}" {
		t.Errorf("a missing word gives %q", got)
	}
	if got := New("no.such_id").In(Japanese, "Ada"); got != "no.such_id" {
		t.Errorf("an unknown id gives %q", got)
	}
}

func TestPluralForms(t *testing.T) {
	french := written("fr", `menu.frames = { one = "{count} image", other = "{count} images" }`)
	russian := written("ru", `menu.frames = { one = "{count} кадр", few = "{count} кадра", other = "{count} кадров" }`)
	klingon := written("tlh", `menu.frames = { one = "{count} a", other = "{count} b" }`)
	for _, c := range []struct {
		language    Language
		count, want string
	}{
		{English, "0", "0 frames"},
		{English, "1", "1 frame"},
		{English, "2", "2 frames"},
		{English, "?", "? frames"},
		{Japanese, "1", "1フレーム"},
		{french, "0", "0 image"},
		{french, "2", "2 images"},
		{russian, "3", "3 кадра"},
		{russian, Number(1021), "1,021 кадр"},
		{russian, "5", "5 кадров"},           // the form "many" is missing
		{klingon, "1", "1 b"},                // the library has no rules for it
		{written("fr", ""), "0", "0 frames"}, // an English string follows English rules
	} {
		if got := Ticks.In(c.language, c.count); got != c.want {
			t.Errorf("%s: got %q, want %q", c.language, got, c.want)
		}
	}
}

func TestABadStringAloneFallsBackToEnglish(t *testing.T) {
	for _, bad := range []string{
		`""`, `"{name} {nom}"`, `"{1}"`, `"{}"`, `"{name"`, `"name}"`, `"} {name}"`, `"{{name}}"`, `"{{.Name}}"`,
		`{ one = "{name}" }`, `{ one = "{nom}", other = "{name}" }`,
	} {
		french := written("fr", "menu.back = 'Retour'\nresults.wins = "+bad)
		if got := Wins.In(french, "Ada"); got != "Ada wins!" {
			t.Errorf("%s gives %q", bad, got)
		}
		if Back.In(french) != "Retour" || Start.In(french) != "Start" {
			t.Errorf("%s spoils the other strings", bad)
		}
	}
}

func TestACatalogueThatCannotBeReadGivesEnglish(t *testing.T) {
	for _, file := range []string{"", "menu.back = Retour", "menu.back = 3", "\xff"} {
		if got := Back.In(written("fr", file)); got != "Back" {
			t.Errorf("%q gives %q", file, got)
		}
	}
}

func TestAPhraseWithoutWordsAllocatesNothing(t *testing.T) {
	for _, language := range languages {
		if allocations := testing.AllocsPerRun(10, func() { Score.In(language) }); allocations != 0 {
			t.Errorf("%s: %v allocations", language, allocations)
		}
	}
}

func TestForLocale(t *testing.T) {
	for locale, want := range map[string]Language{
		"ja": Japanese, "ja_JP.UTF-8": Japanese, "ja-JP": Japanese, "JA.eucJP": Japanese, "ja_JP@variant": Japanese,
		"": English, "C": English, "C.UTF-8": English, "POSIX": English, "en_JP": English, "jam_JM": English,
	} {
		if got := ForLocale(locale); got != want {
			t.Errorf("ForLocale(%q) = %s, want %s", locale, got, want)
		}
	}
}

func TestAnotherLanguageNeedsOnlyItsCatalogue(t *testing.T) {
	candidates := slices.Concat(languages, []Language{written("pt-BR", `menu.back = "Voltar"`)})
	if got := Back.In(match(candidates, "pt_PT.UTF-8")); got != "Voltar" {
		t.Errorf("got %q", got)
	}
}

func BenchmarkReadTable(b *testing.B) {
	for b.Loop() {
		readTable(english.tag, readFile("en"))
	}
}

func BenchmarkIn(b *testing.B) {
	for b.Loop() {
		Score.In(Japanese)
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
