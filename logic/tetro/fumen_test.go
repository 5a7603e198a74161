package tetro

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
)

func parsed(t *testing.T, text string) []Page {
	t.Helper()
	pages, err := ParseFumen(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return pages
}

var fumenCases = flag.String("fumen", "", "a JSON `file` of strings, each with the pages or the error that another decoder gives")

func TestFumenAgreesWithAnotherDecoder(t *testing.T) {
	if *fumenCases == "" {
		t.Skip("no -fumen file is given")
	}
	var file struct {
		Cases []struct {
			Fumen, Error string
			Pages        []struct {
				Rows        []string
				Piece, Quiz string
				Cells       [][2]int
			}
		}
	}
	data, err := os.ReadFile(*fumenCases)
	if err = errors.Join(err, json.Unmarshal(data, &file)); err != nil || len(file.Cases) == 0 {
		t.Fatalf("the vectors are unreadable or empty: %v", err)
	}
	for _, c := range file.Cases {
		pages, err := ParseFumen(c.Fumen)
		if (err != nil) != (len(c.Pages) == 0) || len(pages) != len(c.Pages) {
			t.Fatalf("%s: %d pages and %v, not %d and %q", c.Fumen, len(pages), err, len(c.Pages), c.Error)
		}
		for i, want := range c.Pages {
			got := pages[i]
			equal(t, "field", got.Cells, CellsOf(want.Rows...))
			equal(t, "piece", got.Move.Kind, CellOf((want.Piece + ".")[0]))
			if want.Piece != "" {
				for x, y := range standard.Shape(got.Move.Kind, got.Move.State).Cells(got.Move) {
					equal(t, "a cell of the piece", slices.Contains(want.Cells, [2]int{x, y}), true)
				}
			}
			if q, _ := parseQuiz(want.Quiz); q.queue != "" {
				equal(t, c.Fumen+": pieces", got.Held.Letter()+got.Queue, q.held.Letter()+q.queue)
			}
		}
	}
}

func TestFumenOfAFieldAndAQuiz(t *testing.T) {
	page := Page{Position{CellsOf("L..ZZ.....", "LL.IIII###"), T, "SOJ"}, Piece{S, 1, 6, 1}}
	next := Page{Position: Position{CellsOf(".......S..", ".......SS.", "L..ZZ...S.", "LL.IIII###"), T, "OJ"}}
	text := Fumen(page, next)
	equal(t, "the second page, which follows from the first", strings.HasSuffix(strings.ReplaceAll(text, "?", ""), "vhAAAA"), true)
	for _, pasted := range []string{
		text, "https://example.org/?" + text + "&page=2", " " + strings.ReplaceAll(text, "?", "?\r\n") + "\n", "D" + text[1:] + "#english.js", strings.Replace(text, "@", "%40", 1),
	} {
		equal(t, pasted, slices.Equal(parsed(t, pasted), []Page{page, next}), true)
	}
	equal(t, "an empty field", Fumen(Page{}), "v115@vhAAgH")
}

func TestWithoutAQuizTheQueueIsWhatIsPlayed(t *testing.T) {
	pages := parsed(t, Fumen(Page{Move: Piece{I, 0, 0, -2}}, Page{Move: Piece{O, 0, 4, 0}}, Page{}))
	equal(t, "queues", pages[0].Queue+","+pages[1].Queue+","+pages[2].Queue, "IO,O,")
}

func randomPages(random *logic.Rand) []Page {
	pages, kind := make([]Page, 1+random.Intn(4)*random.Intn(30)), func() Cell { return I + Cell(random.Intn(7)) }
	for i := range pages {
		p := &pages[i]
		if i > 0 && random.Chance(90) {
			p.Cells = pages[i-1].Cells
		}
		for range random.Intn(2) * random.Intn(240) {
			p.Cells[random.Intn(PositionRows)][random.Intn(Width)] = Cell(random.Intn(int(L) + 1))
		}
		for range 1 + random.Intn(20) {
			p.Queue += kind().Letter()
		}
		if random.Chance(50) {
			p.Held = kind()
		}
		if move := (Piece{kind(), State(random.Intn(States)), int8(random.Intn(12) - 2), int8(random.Intn(25) - 2)}); inside(move) && random.Chance(70) {
			p.Move = move
		}
	}
	return pages
}

func TestFumenSurvivesARoundTrip(t *testing.T) {
	for seed := range uint64(500) {
		random := logic.NewRand(seed, logic.PieceStream)
		if pages := randomPages(&random); !slices.Equal(parsed(t, Fumen(pages...)), pages) {
			t.Fatalf("seed %d: %s", seed, Fumen(pages...))
		}
	}
	still := make([]Page, 200) // more than one count of unchanged pages can hold
	equal(t, "pages", len(parsed(t, Fumen(still...))), len(still))
}

func TestABadFumenGetsItsCause(t *testing.T) {
	var badQuiz fumenWriter
	badQuiz.comment("%23Q%3D%5BX%5D")
	for text, cause := range map[string]string{
		"":                                   "no fumen",
		"RRGGBY":                             "no fumen",
		"v110@7eEfEbH":                       "version 110",
		"v115@":                              "page 1: the fumen is cut short",
		"v115@vhBAgHAA":                      "page 2: the fumen is cut short",
		"v115@vhA$AgH":                       `character '$'`,
		"v115@vhAAgH v115@vhAAgH":            "more than one",
		"v115@Aevh":                          "too many cells",
		"v115@AAuhAgH":                       "no colour",
		"v115@vhARAA":                        "outside the field",
		"v115@vhAAgW" + string(badQuiz.text): "quiz is not written",
		Fumen(Page{Position: Position{Queue: strings.Repeat("T", MaxQueue+1)}}): "limit of 4000 pieces",
		Fumen(make([]Page, MaxPages+1)...):                                      "limit of 2000 pages",
		"v115@" + strings.Repeat("A", MaxFumenBytes):                            "limit of 1 MB",
	} {
		if _, err := ParseFumen(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want %q", text, err, cause)
		}
	}
}

// Whatever is read can be written, read again and put on a board.
func FuzzParseFumen(f *testing.F) {
	for seed := range uint64(6) {
		random := logic.NewRand(seed, logic.PieceStream)
		f.Add(Fumen(randomPages(&random)[:1]...) + "vhAAAA")
	}
	f.Fuzz(func(t *testing.T, text string) {
		pages, err := ParseFumen(text)
		if err != nil {
			return
		}
		again, board := parsed(t, Fumen(pages...)), New(swift(), logic.Start{})
		for i := range pages {
			if again[i].Cells != pages[i].Cells || again[i].Move != pages[i].Move {
				t.Fatalf("page %d changes", i+1)
			}
			board.SetPosition(&pages[i].Position, nil)
			board.Step(logic.Tap(logic.HardDrop), 0, nil)
		}
	})
}
