package notation

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"rensa/logic/puyo"
)

const plainField = "..G...\nRBYP.O\n"

func typedFields() map[string]string {
	link := "https://www.puyop.com/s/g0bB6"
	return map[string]string{
		"plain":                    plainField,
		"no last newline":          "..G...\nRBYP.O",
		"lower case":               "..g...\nrbyp.o\n",
		"CRLF":                     "..G...\r\nRBYP.O\r\n\r\n",
		"lone CR":                  "..G...\rRBYP.O\r",
		"BOM":                      "\ufeff" + plainField,
		"spaces and tabs":          "  . . G . . . \n\tR B Y P . O\t\n",
		"no-break spaces":          "..G...\u00a0\n\u200bRBYP.O\n",
		"full width":               "．．Ｇ．．．\nＲ　Ｂ　ｙ　Ｐ　・　Ｏ\n",
		"full-width commas":        "．，．，Ｇ，．，．，．\nRBYP.O\n",
		"underscores and walls":    "|__G___|\n|RBYP_O|\n",
		"from a list":              "\"..G...\",\n\"RBYP.O\"\n",
		"a title":                  "My best opening\n" + plainField,
		"a title of six letters":   "Stairs\n" + plainField,
		"a short title":            "GTR\n\n" + plainField,
		"a Japanese title":         "\ufeff階段積みの例\r\n" + plainField,
		"comments":                 "# from https://example.org/\n..G...\n# floor\nRBYP.O\n",
		"a code fence":             "```text\n" + plainField + "```\n",
		"blank lines":              "\n \n" + plainField + "\n\n",
		"all 13 rows":              strings.Repeat("......\n", 11) + plainField,
		"floating puyos":           "..G..O\n......\nR.Y...\n.B.P..\n",
		"a remark on the top row":  "..G...  <- key\nRBYP.O\n",
		"remarks of all kinds":     "..G... // 3\nRBYP.O←土台\n",
		"a remark in words":        "..G... pops last\nRBYP.O # floor\n",
		"a remark with an address": "..G... (see https://example.org/)\nRBYP.O\n",
		"x for empty":              "xxGxxx\nRBYPxO\n",
		"dashes for empty":         "------\n--G---\nRBYP-O\n",
		"zeros for empty":          "0 0 G 0 0 0\nR B Y P 0 O\n",
		"spaces for empty":         "  G   \nRBYP O\n",
		"trimmed spaces":           "  G\nRBYP O\n",
		"spaces in a margin":       "      G\n    RBYP O\n",
		"spaces in quotes":         "  \"      \"\n  \"  G   \" // key\n  \"RBYP O\");\n",
		"spaces between walls":     "+------+\n|  G   |\n|RBYP O|\n+------+\n 123456\n",
		"full-width spaces":        "　　Ｇ\nＲＢＹＰ　Ｏ\n",
		"a spreadsheet":            "\t\tG\t\t\t\nR\tB\tY\tP\t\tO\n",
		"a table":                  "| | |G| | | |\n|R|B|Y|P| |O|\n",
		"curly quotes":             "“..G...”\n“RBYP.O”\n",
		"a list in brackets":       "[\"..G...\",\n \"RBYP.O\"]\n",
		"quoted in a reply":        "> Stairs\n>\n> ..G...\n> RBYP.O\n",
		"row numbers":              " 2: ..G...\n 1: RBYP.O\n",
		"row numbers at the wall":  "2|  G   |\n1|RBYP O|\n",
		"row numbers after":        "..G... 2\nRBYP.O 1\n",
		"line numbers":             "1. ..G...\n2. RBYP.O\n",
		"# for garbage":            "..G...\nRBYP.#\n",
		"@ for garbage":            "..G...\nRBYP.@\n",
		"# for walls":              "# . . G . . . #\n# R B Y P . O #\n########\n",
		"a banner":                 "##########\n#\n# GO\n#\n" + plainField,
		"a row in a comment":       "# RRGG..\n" + plainField,
		"the pairs as a title":     "Next: RRGGBY\n" + plainField,
		"a title in Latin-1":       "Caf\xe9 opening\n" + plainField,
		"a link":                   link,
		"a link in spaces":         "  " + link + " \r\n",
		"a link in quotes":         `"` + link + `"`,
		"a link in curly quotes":   "“" + link + "”",
		"a link in brackets":       "<" + link + ">",
		"a link in Markdown":       "[this](" + link + ")",
		"a link in a sentence":     "Try " + link + ".",
		"a link in Japanese":       "これ「" + link + "」です",
		"a link with a title":      "My best opening\n" + link,
		"a link without a scheme":  "WWW.PUYOP.COM/s/g0bB6",
	}
}

func TestFieldsReadAsPeopleTypeThem(t *testing.T) {
	for name, text := range typedFields() {
		t.Run(name, func(t *testing.T) {
			f, err := ParsePosition(text)
			if err != nil {
				t.Fatal(err)
			}
			wantRows(t, f.Field, "..G...", "RBYP.O")
		})
	}
}

func badFields() map[string]string {
	return map[string]string{
		"":                                   "there is no field",
		"# only a remark":                    "there is no field",
		"only words":                         `line 1: row 1, column 2: unknown letter 'n'`,
		"RRRR..\nGGG..":                      "line 2: row 2, column 6: the row is 5 cells wide, not 6",
		"RRRR...\nGGG...":                    "line 1: row 1, column 7: the row is 7 cells wide, not 6",
		"RR\nGGG...":                         "row 1, column 3: the row is 2 cells wide",
		"Title\n\nRRRR..\nGGXG..":            `line 4: row 2, column 3: unknown letter 'X'`,
		"ＲＲＲＲ赤．":                             `row 1, column 5: unknown letter '赤'`,
		"RXXXXX\nGGG...":                     `row 1, column 2: unknown letter 'X'`,
		"R X X X X B\nGGG...":                `row 1, column 2: unknown letter 'X'`,
		"RR\xff...":                          "line 1: the text is not Unicode",
		"B\x81E\x81E\x81E\x81E\x81E\nRRRBGG": "line 1: the text is not Unicode",
		"######\nRRR...":                     "line 1: column 4 would float",
		"##R..\nRRRBGG":                      "line 1: row 1, column 6: the row is 5 cells wide",
		"B.... <- key\nRRRBGG":               "line 1: row 1, column 6",
		"B..Z.. <- key\nRRRBGG":              "line 1: row 1, column 4: unknown letter 'Z'",
		"top: B.....\nRRRBGG":                "line 1: row 1, column 1",
		"f(\"B     \"\n\"RRRBGG\")":          "line 1: row 1, column 1",
		"赤青青緑緑緑\nRRRBGG":                     "line 1: row 1, column 1",
		"B <- key\nRRRBGG":                   "line 1: it is not clear whether this line is a row",
		"RRRBGG\n#\nRB  GG":                  "line 2: it is not clear whether this line is a row",
		"RRXXGG\nRRGGBB\nXBBBYY":             "line 2: column 1 would float",
		"by Bob\nRRGGBB":                     "line 1: row 1, column 6",
		"RRXRGG":                             "line 1: row 1, column 3: unknown letter 'X'",
		"RRGGB\nRRGGBY":                      "line 1: row 1, column 6: the row is 5 cells wide",
		"  B\n  RBB":                         "line 1: row 1, column 2",
		"R   B\nR G B Y P O":                 "line 1: row 1, column 3",
		"  Ｇ\nＲＢＹＰＯＯ":                        "line 1: row 1, column 2",
		"RRGG..  BBYY..":                     "line 1: row 1, column 7: the row is 12 cells wide",
		"OOOOOO x3":                          "line 1: row 1, column 7",
		"1: RRRBG.\n2: RBB...":               "line 1: column 4 would float",
		"3: RBB...\n1: RRRBG.":               "line 2: row number 1 does not follow 3",
		"RRGG..\n------\nBBYY..":             "line 2: a ruled line stands between rows",
		"```\nRRGG..\n```\n```\nBBYY..\n```": "more than one field",
		"RRGG.. https://puyop.com/s/1":       "line 1 holds both a row and a link",
		strings.Repeat("R.....\n", 14):       "line 14: row 14: a field has at most 13 rows",
		plainField + "\n" + plainField:       "more than one field",
		plainField + "\nRRR":                 "line 4: row 1, column 4",
		"\n" + strings.Repeat("R", 5000):     "line 2 is longer than 4096 bytes",
		"\nhttps://example.org/s/pg0":        "line 2: not a field link",
	}
}

func TestBadFieldsNameTheirRowAndColumn(t *testing.T) {
	for text, want := range badFields() {
		if _, err := ParsePosition(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestReaderSeparatesFieldsHoweverTheTextArrives(t *testing.T) {
	const text = "First\r\nR.....\r\nG.....\r\n\r\nSecond\rB.....\rpuyop.com/s/w00\npuyop.com/s/E00\nO....."
	r := NewReader(iotest.OneByteReader(strings.NewReader(text)))
	for _, want := range [][]string{{"R.....", "G....."}, {"B....."}, {"Y....."}, {"P....."}, {"O....."}} {
		f, err := r.Next()
		if err != nil {
			t.Fatal(err)
		}
		wantRows(t, f.Field, want...)
	}
	if _, err := r.Next(); !errors.Is(err, io.EOF) {
		t.Errorf("after the last field: %v", err)
	}
}

func TestReaderPassesOnAReadError(t *testing.T) {
	broken := errors.New("broken")
	if _, err := NewReader(io.MultiReader(strings.NewReader("R.....\n"), iotest.ErrReader(broken))).Next(); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func FuzzParseField(f *testing.F) {
	for _, text := range typedFields() {
		f.Add(text)
	}
	for text := range badFields() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		position, err := ParsePosition(text)
		field := position.Field
		if err != nil || field == (puyo.Field{}) {
			return
		}
		// Reading settles a field, so this also shows that nothing floats.
		if again, err := ParsePosition(strings.Join(field.Rows(), "\n")); err != nil || again.Field != field {
			t.Errorf("%q came back as %q: %v", field.Rows(), again.Field.Rows(), err)
		}
	})
}
