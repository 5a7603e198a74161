package notation

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"rensa/logic/puyo"
)

// A dresser writes seeded fields in the many ways that people do.
type dresser struct{ *rand.Rand }

func (d dresser) oneOf(choices ...string) string { return choices[d.IntN(len(choices))] }

// rarely returns one of the choices a third of the time, and else the usual.
func (d dresser) rarely(usual string, choices ...string) string {
	if d.IntN(3) > 0 {
		return usual
	}
	return d.oneOf(choices...)
}

// field is settled, and has a puyo in column 1: without one, a field that has spaces
// for empty cells cannot be told from another in a margin.
func (d dresser) field() puyo.Field {
	var f puyo.Field
	tallest := 1 + d.IntN(puyo.Height)
	for x := range puyo.Width {
		for range d.IntN(tallest + 1) {
			f.Drop(x, puyo.Garbage+puyo.Cell(d.IntN(puyo.MaxColours+1)))
		}
	}
	f.Drop(0, puyo.Red)
	return f
}

func (d dresser) rows(f puyo.Field) []string {
	empty := d.oneOf(".", ".", ".", " ", " ", "_", "・", "x", "-", "0", "*", "□")
	cells := strings.NewReplacer(".", empty, "O", d.oneOf("O", "O", "#", "@"))
	between := d.rarely("", " ", ",", "\t", "|")
	frame := d.rarely("%s", `"%s"`, `"%s",`, "'%s'", "|%s|", "[%s]", "“%s”", "`%s`")
	margin := d.rarely("", "  ", "    ", "\t", "> ")
	number := d.rarely("", "%2d ", "%d: ", "%02d) ", "%d. ", "Row %d: ")
	lower, trimmed, wide := d.IntN(4) == 0, d.IntN(2) == 0, d.IntN(8) == 0
	rows := f.Rows()
	for i, row := range rows {
		if lower {
			row = strings.ToLower(row)
		}
		row = fmt.Sprintf(frame, cells.Replace(strings.Join(strings.Split(row, ""), between)))
		if number != "" {
			row = fmt.Sprintf(number, len(rows)-i) + row
		}
		row = margin + row
		if trimmed {
			row = strings.TrimRight(row, " ")
		}
		if d.IntN(len(rows)+2) == 0 {
			row += d.oneOf("  <- key", " ← 発火点", " // top", " # here", " (3 links)", " trigger", "\tpops first", " 12", " ここ")
		}
		if wide {
			row = strings.Map(widen, row)
		}
		rows[i] = row
	}
	return rows
}

func widen(c rune) rune {
	switch {
	case c == ' ':
		return '　'
	case c > ' ' && c <= '~':
		return c - '!' + '！'
	}
	return c
}

func (d dresser) text(rows []string) string {
	title := d.rarely("", "GTR\n", "My best opening\n", "Puzzle 12\n\n", "# by me\n", "階段積み\n", "```\n", "\ufeff")
	return strings.ReplaceAll(title+strings.Join(rows, "\n")+d.oneOf("", "\n", "\n\n"), "\n", d.oneOf("\n", "\r\n"))
}

var namesALine = regexp.MustCompile(`^line \d+`)

// readOrRefused reports whether the text was read. It must be read as want.
func readOrRefused(t *testing.T, text string, want puyo.Field) bool {
	t.Helper()
	got, err := ParsePosition(text)
	if err == nil && got.Field != want {
		t.Errorf("%q was read as %q", text, got.Field.Rows())
	} else if err != nil && !namesALine.MatchString(err.Error()) {
		t.Errorf("%q was refused without a line: %v", text, err)
	}
	return err == nil
}

func TestDressedFieldsAreReadRightOrRefused(t *testing.T) {
	const fields = 20_000
	d, read := dresser{rand.New(rand.NewPCG(1, 12))}, 0
	for range fields {
		f := d.field()
		if readOrRefused(t, d.text(d.rows(f)), f) {
			read++
		}
	}
	t.Logf("%d of %d were read", read, fields)
	if read < fields*8/10 {
		t.Errorf("only %d of %d were read", read, fields)
	}
}

func TestASpoiltTopRowIsNeverTakenForATitle(t *testing.T) {
	d := dresser{rand.New(rand.NewPCG(2, 12))}
	for range 10_000 {
		f := d.field()
		rows := f.Rows()
		top, at := strings.Split(rows[0], ""), d.IntN(puyo.Width)
		switch d.IntN(5) {
		case 0:
			top[at] = d.oneOf("Z", "?", "k", "5", "赤", "\x81E")
		case 1:
			top = slices.Delete(top, at, at+1)
		case 2:
			top = slices.Insert(top, at, top[at])
		case 3:
			top = strings.Split(strings.ReplaceAll(rows[0], ".", d.oneOf("?", "^", "n", "○", "⬜", "空", "\x81E")), "")
		case 4:
			top = slices.Insert(top, 0, d.oneOf("top: ", "a) ", "- ", "13", "→"))
		}
		rows[0] = strings.Join(top, "") + d.oneOf("", "  <- key", " fire from here", " ここから発火")
		readOrRefused(t, d.text(rows), f)
	}
}

func TestTitlesAreStillTitles(t *testing.T) {
	for _, title := range []string{
		"GTR", "**GTR**", "[GTR]", "=== Field 1 ===", "--------", "1.", "1. Stairs", "2024-05-01 19:30", "Score: 175080",
		"Go for it", "by Alice", "B. Stairs", "A BIG GROUP AT LAST", "Purple pops first", "Sorry, wrong one", "Hmm... try this",
		"Player 1 (red)", "before", "5連鎖の例", "赤発火の階段", "Tsumo: RG BY RR", "## Openings", "#1", "#puyo", "# proxy",
	} {
		for _, rows := range [][]string{{"..G...", "RBYP.O"}, {"RRGGBB"}} {
			got, err := ParsePosition(title + "\n" + strings.Join(rows, "\n"))
			if err != nil || !slices.Equal(got.Field.Rows(), rows) {
				t.Errorf("under %q: got %q, %v", title, got.Field.Rows(), err)
			}
		}
	}
}
