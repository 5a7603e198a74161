package training

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/tetro"
	"rensa/logic/tetro/fumen"
)

type stackRig struct {
	*Stacking
	pad logic.Pad
}

func (r *stackRig) Buttons(logic.View) logic.Pad { return r.pad }

func newStackRig(pages ...tetro.Page) *stackRig {
	r, setup := new(stackRig), &match.Setup{Mode: match.Training, FirstTo: 1}
	setup.Seats[0].Rules, _ = match.Preset(match.Tetro, "swift-sprint")
	if len(pages) > 0 {
		setup.StartFromPages(pages)
	}
	r.Stacking = NewStacking(setup, 1, func(_ *match.Setup, round *match.Round) match.Runner {
		return match.Runner{Round: round, Players: [logic.MaxSeats]logic.Player{r}}
	})
	return r
}

// press gives each button a tick, or holds it if it is a slide, and then lets a tick pass.
func (r *stackRig) press(held int, buttons ...logic.Buttons) {
	for _, button := range buttons {
		for _, r.pad = range append(append([]logic.Pad{logic.Push(button)}, slices.Repeat([]logic.Pad{{Held: button}}, held)...), logic.Pad{}) {
			r.Step(new(logic.Events), false)
		}
	}
}

func (r *stackRig) wantCells(t *testing.T, rows ...string) {
	t.Helper()
	if got := r.board.Position(0); got.Cells != tetro.CellsOf(rows...) {
		t.Fatalf("the field is %s, not %q", fumen.Encode(tetro.Page{Position: got}), rows)
	}
}

func TestStackingUndoesRedoesAndCopies(t *testing.T) {
	r := newStackRig(tetro.Page{Position: tetro.Position{Cells: tetro.CellsOf("###....###"), Queue: "IOT"}})
	r.press(600, 0)
	r.wantCells(t, "###....###") // without gravity, nothing happens
	r.press(0, logic.HardDrop, logic.Hold, logic.HardDrop)
	r.wantCells(t, "....T.....", "...TTT....")
	game := r.Game()
	r.Undo()
	if r.Position(2).Queue[:2] != "OT" {
		t.Errorf("after undo come %s", r.Position(2).Queue)
	}
	r.wantCells(t)
	r.Redo()
	r.wantCells(t, "....T.....", "...TTT....")
	r.SamePieces()
	r.wantCells(t, "###....###")

	pages, err := fumen.Parse(fumen.Encode(game...))
	if err != nil || len(pages) != 3 || pages[2].Held != tetro.O {
		t.Fatalf("the game has the pages %v, %v", pages, err)
	}
	r = newStackRig(pages...)
	r.Redo()
	if r.Guide().Kind != tetro.T {
		t.Errorf("the second page plays %+v", r.Guide())
	}
	r.Redo()
	r.wantCells(t, "....T.....", "...TTT....")
}

func TestStackingCannotBeLost(t *testing.T) {
	r := newStackRig()
	for !r.Stuck() {
		r.press(0, logic.HardDrop)
	}
	pieces := r.Round.Status[0].Pieces
	r.Undo()
	if r.Stuck() || r.Round.Status[0].Pieces != pieces-1 {
		t.Errorf("undo led from %d pieces to %d", pieces, r.Round.Status[0].Pieces)
	}
	r.press(0, logic.HardDrop)
	r.SetPages([]tetro.Page{{Position: tetro.Position{Queue: "O"}}})
	r.press(0, logic.HardDrop)
	r.wantCells(t, "....OO....", "....OO....")
}

func TestTheHintSeesATSpinFromTheHold(t *testing.T) {
	r := newStackRig(tetro.Page{Position: tetro.Position{Cells: Openers[1], Held: tetro.T, Queue: "OSZLJI"}})
	r.TakeGarbage(10) // which leaves no time to save it
	for i := 0; i < 20 && !r.Hinted; i++ {
		r.Think(0, nil)
	}
	if want := (tetro.Piece{Kind: tetro.T, State: 2, X: 1}); r.Hint != want {
		t.Errorf("the hint is %+v", r.Hint)
	}
}

func TestTheDrillTakesItsOwnKeysAndNoMore(t *testing.T) {
	r := newStackRig()
	r.press(0, logic.HardDrop)
	r.BeginDrill(1)
	follow := func() {
		for _, key := range r.Drill.Route.Keys() {
			button := [...]logic.Buttons{logic.Left, logic.Right, logic.Left, logic.Right, logic.Clockwise, logic.Anticlockwise, logic.Turns}[key]
			r.press(map[bool]int{true: 30}[key < tetro.TapLeft], button)
		}
		r.press(0, logic.HardDrop)
	}
	for range 100 {
		follow()
	}
	target := r.Drill.Target
	r.press(0, logic.Left, logic.Right)
	follow()
	if r.Drill.Streak != 0 || r.Drill.Best != 100 || !r.Drill.Missed || r.Drill.Target != target {
		t.Errorf("after two keys too many: %+v", r.Drill)
	}
	r.Undo()
	if r.Drill != nil || r.Round.Status[0].Pieces != 1 {
		t.Error("undo does not lead back to the game")
	}
}

func TestEachOpenerIsMadeOfOneBag(t *testing.T) {
	rules := match.Tetro.DefaultRules(match.Solo).Tetro
	for i, opener := range Openers[1:] {
		pieces := 0
		for place := range 7 * tetro.States * tetro.Width * 5 {
			p := tetro.Piece{Kind: tetro.I + tetro.Cell(place%7), State: tetro.State(place / 7 % tetro.States)}
			shape, covered := rules.Pieces.Shape(p.Kind, p.State), 0
			p.X, p.Y = int8(place/28%tetro.Width)-shape.Left, int8(place/280)-shape.Bottom
			for x, y := range shape.Cells(p) {
				if x < tetro.Width && opener[y][x] == p.Kind {
					covered++
				}
			}
			for x, y := range shape.Cells(p) {
				if covered == 4 {
					opener[y][x] = tetro.Empty
				}
			}
			pieces += covered / 4
		}
		if opener != (tetro.Cells{}) || pieces < 6 || pieces > 7 {
			t.Errorf("opener %d has %d pieces, and these cells besides: %v", i+1, pieces, opener)
		}
	}
}
