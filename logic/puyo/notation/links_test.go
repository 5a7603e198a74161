package notation

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rensa/logic/puyo"
)

type linkCase struct {
	URL  string
	Rows []string
}

func (c linkCase) check(t *testing.T) {
	t.Run(c.URL, func(t *testing.T) {
		f, err := linkField(c.URL)
		if err != nil || !IsLink(c.URL) {
			t.Fatalf("not read as a link: %v", err)
		}
		wantRows(t, f, c.Rows...)
	})
}

func linkField(text string) (puyo.Field, error) {
	positions, err := ParseLinks(text)
	if err != nil {
		return puyo.Field{}, err
	}
	return positions[0].Field, nil
}

func TestLinksMatchOtherParsers(t *testing.T) {
	const shared = "../../../../shared/"
	if _, err := os.Stat(shared); errors.Is(err, fs.ErrNotExist) {
		t.Skip("the shared folder does not stand beside the project")
	}
	data, err := os.ReadFile(shared + "vectors/links.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []linkCase
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatalf("%d links read: %v", len(cases), err)
	}
	for _, c := range cases {
		c.check(t)
	}
}

func goodLinks() []linkCase {
	everyKind, fourReds := []string{".....R", "RGBYPO"}, []string{"RRRR.."}
	return []linkCase{
		{"https://www.puyop.com/s/1asK", everyKind},
		{"http://puyop.com/s/001asK_0010", everyKind},
		{"https://www.puyop.com/s/1asK/?from=chat#top", everyKind},
		{"ｈｔｔｐｓ：／／ｐｕｙｏｐ．ｃｏｍ／ｓ／１ａｓＫ", everyKind},
		{"https://www.puyop.com/s/", nil},
		{"https://www.puyop.com/s/_0010", nil},
		{"https://www.puyop.com/s/" + strings.Repeat("M00", 13), stack(13, "O.....")},
		{"https://ips.karou.jp/simu/pe.html?1asK", everyKind},
		{"https://ishikawapuyo.net/simu/pn.html?1asK_4141__u03", everyKind},
		{"https://ishikawapuyo.net/simu/ps.html?~000001123456", everyKind},
		{"https://ishikawapuyo.net/simu/ps.html?%7E1.23._41", []string{"R.....", "GB...."}},
		{"https://ishikawapuyo.net/simu/ps.html?~1.23.456", []string{"R.....", "GB....", "YPO..."}},
		{"https://www.puyop.com/s/=111100", fourReds},
		{"https://www.puyop.com/s/=1123456_0010", everyKind},
		{"https://ishikawapuyo.net/simu/pe.html?", nil},
		{"https://ishikawapuyo.net/simu/pe.html?~rrrr", fourReds},
		{"https://ishikawapuyo.net/simu/pe.html?~00000r.RgBypJ", everyKind},
		{"https://ishikawapuyo.net/simu/pe.html?‾1111", fourReds},
		{"https://ishikawapuyo.net/simu/pe.html?%E2%80%BE1111", fourReds},
		{"http://www.inosendo.com/puyo/rensim/?4475681", everyKind},
		{"http://www.inosendo.com/puyo/rensim/??4475681", everyKind},
		{"http://1st.geocities.jp/mattulwan/puyo_simulator/?a71b2ecdfg", everyKind},
		{"https://24ik.github.io/pon2/stable/studio/?mode=0&field=0_rrgbypo&steps=rb&goal=_0", everyKind},
		{"https://24ik.github.io/pon2/stable/studio/?field=t_rrrr..", fourReds},
		{"https://puyonexus.com/chainsim/?w=6&h=12&hr=1&chain=4475681", everyKind},
		{"https://puyonexus.com/chainsim/?chain=4475681", everyKind},
		{"https://puyonexus.com/chainsim/??(6,12,1)4475681", everyKind},
		{"https://puyonexus.net/chainsim/?4475681", everyKind},
		{"https://pndsng.com/puyo/index.html?a71b2ecdfg", everyKind},
		{"https://pndsng.com/puyo/index.html?a78", nil},
	}
}

func TestParseLink(t *testing.T) {
	for _, c := range goodLinks() {
		c.check(t)
	}
}

func badLinks() map[string]string {
	return map[string]string{
		"https://example.org/s/1asK":                             "not a field link of puyop.com",
		"https://www.puyop.com/":                                 "puyop.com link: it holds no field",
		"https://www.puyop.com/s/1a*K":                           `'*' is not part of a field code`,
		"https://www.puyop.com/s/1a%zz":                          "invalid URL escape",
		"https://www.puyop.com/s/7000":                           "row 2 from the floor, column 6: unsupported kind of puyo",
		"https://www.puyop.com/s/" + strings.Repeat("9", 40):     "more than the 78 cells",
		"https://ips.karou.jp/simu/pe.html?~119":                 "row 1 from the floor, column 3: hard puyos are not supported",
		"https://puyonexus.com/chainsim/chain/abcde":             "cannot be read offline",
		"https://puyonexus.com/chainsim/?w=8&chain=44":           `w is "8"`,
		"https://puyonexus.com/chainsim/??(6,26)44":              `h is "26"`,
		"https://puyonexus.com/chainsim/?w=6":                    "chain= is missing",
		"https://puyonexus.com/chainsim/?chain=C4444444":         "row 2 from the floor, column 5: unsupported kind of puyo 'C'",
		"https://pndsng.com/puyo/index.html?a77h":                "row 1 from the floor, column 6: unsupported kind of puyo 'h'",
		"https://www.puyop.com/s/1a]K":                           "unsupported kind of puyo",
		"https://www.puyop.com/s/1as…":                           "it has been cut short",
		"https://www.puyop.com/s/1asKｗｗ":                         "not clear whether 'ｗ' is part of it",
		"https://www.puyop.com/s/1aéK":                           "not clear whether 'é' is part of it",
		"https://ips.karou.jp/simu/pe.html?〜1111":                "not clear whether '〜' is part of it",
		"https://www.puyop.com/s/=111700":                        "column 4: unsupported kind of puyo '7'",
		"https://www.puyop.com/s/_0a1":                           "move 2 has been cut short",
		"https://www.puyop.com/s/_0a1b":                          `move 2 is of an unsupported kind: "1b"`,
		"https://www.puyop.com/s/_0U":                            "move 1 is of an unsupported kind",
		"https://www.puyop.com/s/_0e":                            "move 1 puts a puyo outside the walls",
		"https://www.puyop.com/s/_000a":                          "move 2 is placed, but move 1 before it is not",
		"https://www.puyop.com/s/_" + strings.Repeat("18", 8):    "move 8 puts a puyo in column 1, which is full",
		"https://www.puyop.com/s/_" + strings.Repeat("00", 1025): "more than 1024 moves",
		"https://www.puyop.com/s/_" + strings.Repeat("00", 2048): "longer than 4096 bytes",
		"https://ips.karou.jp/simu/ps.html?_0010":                "move 2 is of an unsupported kind",
		"https://ips.karou.jp/simu/ps.html?_Y0":                  "move 1 is of an unsupported kind",
		"https://ips.karou.jp/simu/ps.html?_0M":                  "move 1 is of an unsupported kind",
		"https://24ik.github.io/pon2/?steps=rb":                  "field= is missing",
		"https://24ik.github.io/pon2/?field=3_~rr":               "only Tsu is supported",
		"https://24ik.github.io/pon2/?field=0_h":                 "hard puyos are not supported",
		"https://24ik.github.io/pon2/?field=0_&steps=rb35":       "move 1 is of an unsupported kind",
		"https://pndsng.com/puyo/index.html?78a":                 "a count comes before any cell",
		"https://pndsng.com/puyo/index.html?a999999999999999":    "more than the 78 cells",
	}
}

func TestBadLinksNameTheCause(t *testing.T) {
	for link, want := range badLinks() {
		if _, err := ParseLinks(link); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", link, err, want)
		}
	}
}

func TestLinksReadAsPeoplePasteThem(t *testing.T) {
	forms := []string{
		"Lです", "これはL、どう？", "L。", "L.", "L!?", "(L)", "L(13連鎖)", "L（13連鎖）", "[L].", "**L**", "|L|", "L😀",
		"[url=L]a chain[/url]", "[url=L]L[/url]", `[URL="L"]L[/URL]`, "[url]L[/url]", "[L](L)", "[this](L)です",
		`<a href="L">L</a>`, "&quot;L&quot;", "L&fbclid=a", "L&amp;fbclid=a", "L#top", "1. L", "> L", "Go... L",
	}
	for _, c := range goodLinks() {
		want, err := ParsePosition(c.URL)
		if err != nil {
			t.Fatal(err)
		}
		for _, form := range forms {
			if strings.HasSuffix(c.URL, ".") && form == "L." {
				continue // Pon!通 would take the full stop for a cell too
			}
			text := strings.NewReplacer("URL", "URL", "L", c.URL).Replace(form)
			for _, text := range []string{text, strings.ReplaceAll(text, c.URL, strings.ReplaceAll(c.URL, "&", "&amp;"))} {
				if got, err := ParsePosition(text); err != nil || !reflect.DeepEqual(got, want) {
					t.Errorf("%s: got %q, %v", text, got.Field.Rows(), err)
				}
			}
		}
	}
}

func TestTwoLinksOnALineAreTwoFields(t *testing.T) {
	for _, between := range []string{" ", "と", ", ", ",", "→", ""} {
		r := NewReader(strings.NewReader("https://www.puyop.com/s/800" + between + "https://ips.karou.jp/simu/pe.html?g00\nB....."))
		for _, want := range []string{"R.....", "G.....", "B....."} {
			position, err := r.Next()
			if err != nil {
				t.Fatalf("with %q between: %v", between, err)
			}
			wantRows(t, position.Field, want)
		}
	}
}

func TestLinksKeepTheirMoves(t *testing.T) {
	pairs := []puyo.Step{
		{Pair: puyo.Colours{puyo.Red, puyo.Green}, Placed: true, X: 0, Facing: puyo.FacingUp},
		{Pair: puyo.Colours{puyo.Blue, puyo.Yellow}, Placed: true, X: 2, Facing: puyo.FacingRight},
		{Pair: puyo.Colours{puyo.Purple, puyo.Red}, Placed: true, X: 4, Facing: puyo.FacingDown},
		{Pair: puyo.Colours{puyo.Green, puyo.Purple}, Placed: true, X: 5, Facing: puyo.FacingLeft},
		{Pair: puyo.Colours{puyo.Yellow, puyo.Blue}},
	}
	fallen := puyo.Step{Garbage: [puyo.Width]uint8{2, 1, 1, 1, 1, 2}, Placed: true}
	waiting := puyo.Step{Garbage: [puyo.Width]uint8{1, 1, 1, 1, 1, 0}}
	for link, want := range map[string][]puyo.Step{
		"puyop.com/s/_18dqkI9Sh0":                                              pairs,
		"ips.karou.jp/simu/ps.html?_c0Eg8wOKu1":                                pairs,
		"ips.karou.jp/simu/pn.html?_c0Eg8wOKu1__u03":                           pairs,
		"24ik.github.io/pon2/?field=0_&steps=rg1Nby34pr5Sgp65yb":               pairs,
		"ips.karou.jp/simu/ps.html?_c0mxu1a.":                                  {pairs[0], fallen, pairs[4], waiting},
		"ips.karou.jp/simu/ps.html?_c0mxu1a..":                                 {pairs[0], fallen, pairs[4], waiting},
		"24ik.github.io/pon2/?field=0_&steps=rg1No2_1_1_1_1_2oybo1_1_1_1_1_0o": {pairs[0], fallen, pairs[4], waiting},
	} {
		if got, err := ParsePosition(link); err != nil || !slices.Equal(got.Steps, want) {
			t.Errorf("%s: got %+v, %v", link, got.Steps, err)
		}
	}
}

func TestFileNamesAreNotLinks(t *testing.T) {
	for _, name := range []string{"field.txt", "fields/gtr.txt", `C:\fields\gtr.txt`, "-", "RRGG.."} {
		wantEqual(t, name, IsLink(name), false)
	}
}

func TestAnyFieldSurvivesItsLinkAndItsRows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var f puyo.Field
		for i, cell := range rapid.SliceOfN(rapid.IntRange(0, int(puyo.Purple)), 0, fieldCells).Draw(t, "cells") {
			f.Set(i%puyo.Width, i/puyo.Width, puyo.Cell(cell))
		}
		settled := f
		settled.Settle()
		if got, err := linkField(FieldURL(f)); err != nil || got != settled {
			t.Fatalf("%s came back as %q: %v", FieldURL(f), got.Rows(), err)
		}
		if got, err := puyo.ParseRows(f.Rows()...); err != nil || got != f {
			t.Fatalf("%q came back as %q: %v", f.Rows(), got.Rows(), err)
		}
	})
}

func FuzzParseLink(f *testing.F) {
	for _, c := range goodLinks() {
		f.Add(c.URL)
	}
	for link := range badLinks() {
		f.Add(link)
	}
	f.Fuzz(func(t *testing.T, link string) {
		field, err := linkField(link)
		if err != nil {
			return
		}
		if again, err := linkField(FieldURL(field)); err != nil || again != field {
			t.Errorf("%q came back as %q: %v", field.Rows(), again.Rows(), err)
		}
	})
}
