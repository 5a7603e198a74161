package app

import (
	"slices"
	"testing"

	"rensa/logic/match"
	"rensa/logic/tetro"
	"rensa/logic/tetro/fumen"
)

// twoFullRows is a fumen of them, as an editor writes it.
const twoFullRows = "v115@RhD8RpilE8RpglC8JeAgH"

func (r *rig) wantCells(what string, rows ...string) {
	r.tb.Helper()
	if got := r.blocks().Position(0); got.Cells != tetro.CellsOf(rows...) {
		r.tb.Errorf("%s: the field is %s, not %q", what, fumen.Encode(tetro.Page{Position: got}), rows)
	}
}

func pagesOf(t *testing.T, code string) []tetro.Page {
	t.Helper()
	pages, err := fumen.Parse(code)
	must(t, err)
	return pages
}

// trainingWith starts training from a fumen, either in the set-up or by a paste.
func trainingWith(t *testing.T, code string, pasted bool) *rig {
	r, setup := newRig(t), blocksSetup(t, match.Training, "swift")
	if !pasted {
		setup.StartFromPages(pagesOf(t, code))
	}
	r.Play(setup, 1, nil)
	r.tick()
	if pasted {
		r.clipboard = code
		r.train("Paste a fumen")
	}
	return r
}

func TestFullRowsAreShownUntilAPress(t *testing.T) {
	for _, pasted := range []bool{false, true} {
		r := trainingWith(t, twoFullRows, pasted)
		r.wait(300)
		r.wantCells("before a press", "####OOLLL#", "####OOL###")
		r.keys("Space")
		r.wait(5)
		r.wantCells("after it")
		equal(t, "the phase", r.blocks().Phase(), tetro.Falling)
		equal(t, "the score", r.round().Status[0].Score, 0)
		r.keys("Left Bracket")
		r.wait(5)
		r.wantCells("after undo", "####OOLLL#", "####OOL###")
	}
}

func TestAPieceOverFullRowsComesDownWithThem(t *testing.T) {
	position := tetro.Position{Cells: tetro.CellsOf("##########", "#########.", "##########"), Queue: "OT"}
	page := tetro.Page{Position: position, Move: tetro.Piece{Kind: tetro.O, X: 4, Y: 3}}
	for _, pasted := range []bool{false, true} {
		r := trainingWith(t, fumen.Encode(page), pasted)
		r.keys("Enter")
		landing, _ := r.blocks().Ghost()
		equal(t, "the mark to aim for", r.stacking().Guide(), landing)

		r.keys("Space")
		r.wait(5)
		r.train("Copy the game as a fumen")
		var fields []tetro.Cells
		for _, copied := range pagesOf(t, r.clipboard) {
			fields = append(fields, copied.Cells)
		}
		want := []tetro.Cells{position.Cells, tetro.CellsOf("#########."), tetro.CellsOf("....OO....", "....OO....", "#########.")}
		equal(t, "the game's pages", slices.Equal(fields, want), true)
		equal(t, "its move", pagesOf(t, r.clipboard)[1].Move, landing)
	}
}

func TestAMatchShowsFullRowsInItsCountdown(t *testing.T) {
	r, setup := newRig(t), blocksSetup(t, match.Solo, "modern")
	setup.StartFromPages(pagesOf(t, twoFullRows))
	r.Play(setup, 1, nil)
	r.wait(60)
	r.wantCells("in the countdown", "####OOLLL#", "####OOL###")
	r.countDown()
	r.wantCells("in play")
	equal(t, "lines", r.blocks().Lines(), 0)
}

func TestEarlierPlayAddsNothingToAPastedFumen(t *testing.T) {
	fourLines := fumen.Encode(tetro.Page{Position: tetro.Position{
		Cells: tetro.CellsOf("#.........", "#####.####", "#####.####", "#####.####", "#####.####"), Queue: "IT",
	}})
	r := trainingWith(t, fourLines, true)
	r.keys("W", "Space")
	first := r.blocks().LastClear()
	equal(t, "lines", first.Lines, 4)
	r.wait(5)
	r.train("Paste a fumen")
	equal(t, "the clear that is called out", r.blocks().LastClear().Lines, 0)
	r.keys("W", "Space")
	equal(t, "the same clear again", r.blocks().LastClear(), first)
}
