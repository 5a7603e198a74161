package fumen

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/tetro"
)

func equal[V comparable](t *testing.T, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func parsed(t *testing.T, text string) []tetro.Page {
	t.Helper()
	pages, err := Parse(text)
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
	err = errors.Join(err, json.Unmarshal(data, &file))
	if err != nil || len(file.Cases) == 0 {
		t.Fatalf("the vectors are unreadable or empty: %v", err)
	}
	for _, c := range file.Cases {
		pages, err := Parse(c.Fumen)
		if (err != nil) != (len(c.Pages) == 0) || len(pages) != len(c.Pages) {
			t.Fatalf("%s: %d pages and %v, not %d and %q", c.Fumen, len(pages), err, len(c.Pages), c.Error)
		}
		for i, want := range c.Pages {
			got := pages[i]
			equal(t, "field", got.Cells, tetro.CellsOf(want.Rows...))
			equal(t, "piece", got.Move.Kind, tetro.CellOf((want.Piece + ".")[0]))
			if want.Piece != "" {
				for x, y := range tetro.StandardShape(got.Move.Kind, got.Move.State).Cells(got.Move) {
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
	page := tetro.Page{
		Position: tetro.Position{Cells: tetro.CellsOf("L..ZZ.....", "LL.IIII###"), Held: tetro.T, Queue: "SOJ"},
		Move:     tetro.Piece{Kind: tetro.S, State: 1, X: 6, Y: 1},
	}
	next := tetro.Page{Position: tetro.Position{
		Cells: tetro.CellsOf(".......S..", ".......SS.", "L..ZZ...S.", "LL.IIII###"),
		Held:  tetro.T,
		Queue: "OJ",
	}}
	text := Encode(page, next)
	equal(t, "the second page, which follows from the first", strings.HasSuffix(strings.ReplaceAll(text, "?", ""), "vhAAAA"), true)
	for _, pasted := range []string{
		text, "https://example.org/?" + text + "&page=2", " " + strings.ReplaceAll(text, "?", "?\r\n") + "\n", "D" + text[1:] + "#english.js", strings.Replace(text, "@", "%40", 1),
	} {
		equal(t, pasted, slices.Equal(parsed(t, pasted), []tetro.Page{page, next}), true)
	}
	equal(t, "an empty field", Encode(tetro.Page{}), "v115@vhAAgH")
}

func TestWithoutAQuizTheQueueIsWhatIsPlayed(t *testing.T) {
	pages := parsed(t, Encode(tetro.Page{Move: tetro.Piece{Kind: tetro.I, Y: -2}}, tetro.Page{Move: tetro.Piece{Kind: tetro.O, X: 4}}, tetro.Page{}))
	equal(t, "queues", pages[0].Queue+","+pages[1].Queue+","+pages[2].Queue, "IO,O,")
}

func randomPages(random *logic.Rand) []tetro.Page {
	pages, kind := make([]tetro.Page, 1+random.Intn(4)*random.Intn(30)), func() tetro.Cell { return tetro.I + tetro.Cell(random.Intn(7)) }
	for i := range pages {
		p := &pages[i]
		if i > 0 && random.Chance(90) {
			p.Cells = pages[i-1].Cells
		}
		for range random.Intn(2) * random.Intn(240) {
			p.Cells[random.Intn(tetro.PositionRows)][random.Intn(tetro.Width)] = tetro.Cell(random.Intn(int(tetro.L) + 1))
		}
		for range 1 + random.Intn(20) {
			p.Queue += kind().Letter()
		}
		if random.Chance(50) {
			p.Held = kind()
		}
		move := tetro.Piece{
			Kind:  kind(),
			State: tetro.State(random.Intn(tetro.States)),
			X:     int8(random.Intn(12) - 2),
			Y:     int8(random.Intn(25) - 2),
		}
		if inside(move) && random.Chance(70) {
			p.Move = move
		}
	}
	return pages
}

func TestFumenSurvivesARoundTrip(t *testing.T) {
	for seed := range uint64(500) {
		random := logic.NewRand(seed, logic.PieceStream)
		if pages := randomPages(&random); !slices.Equal(parsed(t, Encode(pages...)), pages) {
			t.Fatalf("seed %d: %s", seed, Encode(pages...))
		}
	}
	still := make([]tetro.Page, 200) // more than one count of unchanged pages can hold
	equal(t, "pages", len(parsed(t, Encode(still...))), len(still))
}

func TestABadFumenGetsItsCause(t *testing.T) {
	var badQuiz writer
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
		Encode(tetro.Page{Position: tetro.Position{Queue: strings.Repeat("T", tetro.MaxQueue+1)}}): "limit of 4000 pieces",
		Encode(make([]tetro.Page, MaxPages+1)...):                                                  "limit of 2000 pages",
		"v115@" + strings.Repeat("A", MaxBytes):                                                    "limit of 1 MB",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want %q", text, err, cause)
		}
	}
}

// Whatever is read can be written, read again and put on a board.
func FuzzParseFumen(f *testing.F) {
	for seed := range uint64(6) {
		random := logic.NewRand(seed, logic.PieceStream)
		f.Add(Encode(randomPages(&random)[:1]...) + "vhAAAA")
	}
	rules, found := tetro.Preset("swift")
	if !found {
		f.Fatal("the preset is missing")
	}
	f.Fuzz(func(t *testing.T, text string) {
		pages, err := Parse(text)
		if err != nil {
			return
		}
		again := parsed(t, Encode(pages...))
		board := tetro.New(rules, logic.Start{})
		for i := range pages {
			if again[i].Cells != pages[i].Cells || again[i].Move != pages[i].Move {
				t.Fatalf("page %d changes", i+1)
			}
			board.SetPosition(&pages[i].Position, nil)
			board.Step(logic.Tap(logic.HardDrop), 0, nil)
		}
	})
}
