package links_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
	"rensa/logic/puzzle"
	"rensa/logic/tetro"
	"rensa/logic/tetro/fumen"
)

// A dresser puts a link into seeded text, as people post them.
type dresser struct{ *rand.Rand }

func newDresser(stream uint64) dresser { return dresser{rand.New(rand.NewPCG(7, stream))} }

func (d dresser) oneOf(choices ...string) string { return choices[d.IntN(len(choices))] }

// words include some, such as floor, that would be a valid page at the end of a fumen.
func (d dresser) words() string {
	var words []string
	for range 1 + d.IntN(5) {
		words = append(words, d.oneOf("and", "tonight", "floor", "flips", "the", "I", "a", "Then", "TKI", "DT", "T-spin", "12", "3/4", "YouTube", "-p", "100%", "café", "連鎖"))
	}
	return strings.Join(words, " ")
}

func (d dresser) dress(link string) string {
	frame := d.oneOf("§", "§", "§", "(§)", "<§>", `"§"`, "'§'", "`§`", "“§”", "「§」", "（§）", "[§]", "**§**", "|§|", "{{field|§}}",
		"[this one](§)", "[§](§)", `[see](§ "a title")`, "[url=§]§[/url]", "[url]§[/url]", "[url=§]unclosed",
		`<a href="§">§</a>`, `<a class="x" href='§'>here</a>`, "&quot;§&quot;", "§#top", "§&fbclid=a1", "§\u200b")
	if d.IntN(4) == 0 {
		link = strings.ReplaceAll(link, "&", "&amp;")
	}
	above := d.oneOf("", "", "\ufeff", "Hello all\n", "My best opening\r\n\r\n", "```\n")
	before := d.oneOf("", "", "Try ", "これは", "> ", "1. ", "- ", "See: ", "Ask david123@example.org about ", d.words()+" ")
	closer := d.oneOf("", "", "", ".", ",", "!", "?", "!?", ";", ":", "です", "。", "、どう？", "？これはTKI", "😀")
	after := d.oneOf("", " "+d.words(), " "+d.words()+".")
	below := d.oneOf("", "\n", "\r\nThanks!", "\nand the floor is next\n", "\n\nありがとう\n", "\n```\n")
	return above + before + strings.ReplaceAll(frame, "§", link) + closer + after + below
}

func (d dresser) field() puyo.Field {
	var field puyo.Field
	for x := range puyo.Width {
		for range 1 + d.IntN(8) {
			field.Drop(x, puyo.Garbage+puyo.Cell(d.IntN(puyo.MaxColours+1)))
		}
	}
	return field
}

// spell writes a field's cells from the top left in a site's symbols for . R G B Y P and O.
func spell(field puyo.Field, symbols string) string {
	return strings.Map(func(cell rune) rune { return rune(symbols[strings.IndexRune(".RGBYPO", cell)]) }, strings.Join(field.Rows(), ""))
}

// fieldLinks are a seeded field's links, one of each kind.
func (d dresser) fieldLinks() []string {
	field := d.field()
	game := puyo.Position{Field: field, Steps: []puyo.Step{
		{Pair: puyo.Colours{puyo.Red, puyo.Blue}, Placed: true, X: int8(d.IntN(puyo.Width))},
		{Pair: puyo.Colours{puyo.Green, puyo.Red + puyo.Cell(d.IntN(puyo.MaxColours))}},
	}}
	ips, _ := notation.IPSURL(game)
	return []string{
		notation.FieldURL(field),
		notation.URL(game),
		ips,
		notation.Pon2URL(game),
		"puyop.com/s/=" + spell(field, "0123456"),
		"https://ips.karou.jp/simu/pe.html?~" + spell(field, "0123456"),
		"https://puyonexus.com/chainsim/?w=6&h=12&chain=" + spell(field, "0475681"),
		"https://puyonexus.com/chainsim/??(6,12,1)" + spell(field, "0475681"),
		"http://www.inosendo.com/puyo/rensim/?" + spell(field, "0475681"),
		"https://pndsng.com/puyo/index.html?" + spell(field, "abecdfg"),
		"http://1st.geocities.jp/mattulwan/puyo_simulator/?" + spell(field, "abecdfg"),
	}
}

func TestADressedLinkReadsAsTheBareOne(t *testing.T) {
	d := newDresser(1)
	for range 200 {
		for _, link := range d.fieldLinks() {
			want, err := notation.ParsePosition(link)
			if err != nil {
				t.Fatalf("%s: %v", link, err)
			}
			text := d.dress(link)
			got, err := notation.ParsePosition(text)
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%q gives %+v, %v", text, got, err)
			}
		}
	}
}

func TestADressedPuzzleReadsAsTheBareOne(t *testing.T) {
	d := newDresser(2)
	for _, entry := range slices.Concat(puzzle.Batches()...) {
		// Only Pon!通 can write a goal of two parts.
		twoGoals := *entry.Puzzle
		twoGoals.Goal = puzzle.Goal{Kind: puzzle.ColoursAtOnce, N: 2, Clear: puzzle.Everything}
		for _, link := range slices.Repeat([]string{entry.URL(nil), twoGoals.URL(nil)}, 2) {
			want, err := puzzle.Parse(link)
			if err != nil {
				t.Fatalf("%s: %v", link, err)
			}
			text := d.dress(link)
			got, err := puzzle.Parse(text)
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%q gives %+v, %v", text, got, err)
			}
		}
	}
}

func (d dresser) pages() []tetro.Page {
	pages := make([]tetro.Page, 1+d.IntN(6))
	var cells tetro.Cells
	for i := range pages {
		for range d.IntN(3) * d.IntN(8) {
			cells[d.IntN(4)][d.IntN(tetro.Width-1)] = tetro.I + tetro.Cell(d.IntN(7))
		}
		pages[i].Cells = cells
		pages[i].Queue = d.oneOf("", "", "TIO", "SZJLT")
	}
	return pages
}

// wrap breaks a fumen into lines, as a mail program does. It leaves the prefix whole.
func wrap(code string, width int, gap string) string {
	var lines []string
	for line := range slices.Chunk([]byte(code), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, gap)
}

func TestADressedFumenReadsAsTheBareOne(t *testing.T) {
	d := newDresser(3)
	escape := strings.NewReplacer("@", "%40", "+", "%2B", "/", "%2F", "?", "%3F")
	for range 2000 {
		want := d.pages()
		code := fumen.Encode(want...)
		text := d.dress(d.oneOf(code, "https://fumen.zui.jp/?"+code, "https://example.org/viewer/#?d="+escape.Replace(code)))
		got, err := fumen.Parse(text)
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("%q gives %d pages of %d, %v", text, len(got), len(want), err)
		}
	}
}

// A line may end just where a page does, and the pages after it must not be lost.
func TestAWrappedFumenKeepsEveryPageAndGainsNone(t *testing.T) {
	d := newDresser(4)
	for range 2000 {
		want := d.pages()
		code := fumen.Encode(want...)
		text := d.oneOf(
			wrap(strings.ReplaceAll(code, "?", ""), 20+d.IntN(60), d.oneOf("\n", "\r\n", "\n  ")),
			strings.ReplaceAll(code, "?", d.oneOf("?\n", "? ", "\n?")),
		)
		text += d.oneOf(" ", "\n", "?\n", ". ") + d.words()
		got, err := fumen.Parse(text)
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("%q gives %d pages of %d, %v", text, len(got), len(want), err)
		}
	}
}

func TestWordsDoNotCompleteAFumenThatIsCutShort(t *testing.T) {
	for _, text := range []string{"v115@vhAAg I think", "v115@vhAAg.", "v115@vhAAgH…", "v115@vhA and so on", "(v115@vhAAg) H"} {
		if _, err := fumen.Parse(text); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
