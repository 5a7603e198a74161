package puyo

import (
	"testing"

	"rensa/logic"
)

// newShapeRig returns a board under the fever rules, on which a piece of the shape and the colours has just appeared.
// Red, green, blue and yellow are in play.
func newShapeRig(t *testing.T, shape, colours string, rows ...string) *rig {
	t.Helper()
	rules := Fever()
	rules.Sequence = RandomSequence
	rules.DropSet = dropSetOf(t, shape)
	return newRig(t, rules, colours, rows...)
}

func dropSetOf(t *testing.T, letters string) DropSet {
	t.Helper()
	set, err := ParseDropSet(letters)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// wantLanding checks what the field would be if the piece were dropped now.
func (r *rig) wantLanding(rows ...string) {
	r.t.Helper()
	field := r.field
	field.Place(r.control.Piece)
	wantRows(r.t, field, rows...)
}

func TestEachShapeTurnsRoundAndBack(t *testing.T) {
	for shape, facings := range map[string][4][]string{
		"L": {{"..R...", "..RG.."}, {"..R...", "..GR.."}, {"..R...", ".GR..."}, {"..G...", ".RR..."}},
		"J": {{"..G...", "..RR.."}, {"..R...", "..RG.."}, {"..R...", ".RG..."}, {"..R...", ".GR..."}},
		"O": {{"..RG..", "..RG.."}, {"..RR..", "..GG.."}, {"..GR..", "..GR.."}, {"..GG..", "..RR.."}},
		"B": {{"..RR..", "..RR.."}, {"..GG..", "..GG.."}, {"..BB..", "..BB.."}, {"..YY..", "..YY.."}},
	} {
		t.Run(shape, func(t *testing.T) {
			r := newShapeRig(t, shape, "RG")
			for _, rows := range facings {
				r.wantLanding(rows...)
				r.tap(logic.Clockwise)
			}
			r.wantLanding(facings[0]...)
			r.tap(logic.Anticlockwise)
			r.wantLanding(facings[3]...)
		})
	}
}

func TestASquareNeverHasOneColour(t *testing.T) {
	newShapeRig(t, "O", "RR").wantLanding("..RG..", "..RG..")
	newShapeRig(t, "O", "YY").wantLanding("..YR..", "..YR..")
}

func TestABigPuyoGoesThroughTheColoursInPlay(t *testing.T) {
	for colours := int32(3); colours <= MaxColours; colours++ {
		rules := Fever()
		rules.Colours = colours
		rules.DropSet = dropSetOf(t, "B")
		board := New(rules, logic.Start{Seed: 5})
		board.Step(logic.Pad{}, 0, nil)

		var seen ColourSet
		for range colours {
			seen = seen.with(board.control.Piece.Cells().At(0).Colour)
			board.Step(logic.Tap(logic.Clockwise), 0, nil)
		}
		wantEqual(t, "the colours", seen, board.Visible().InPlay)
		wantEqual(t, "the facing after a full round", board.control.Piece.Facing, FacingUp)
	}
}

func TestABigPuyoPopsUnlessALedgeSplitsIt(t *testing.T) {
	r := newShapeRig(t, "B", "RG", "..B...")
	r.place()
	r.until(logic.EventSpawn, 0)
	r.wantField("..B...")

	r = newShapeRig(t, "B", "RG", "..Y...", "..B...")
	r.place()
	r.until(logic.EventSpawn, 0)
	r.wantField("..R...", "..R...", "..YR..", "..BR..")
}

func TestKicksOfATriple(t *testing.T) {
	// Each piece is turned clockwise. Facing right, a triple has its arms to the right and down.
	for name, c := range map[string]struct {
		rows     []string
		from, to Piece
	}{
		"off the wall":  {nil, Piece{X: 0, Y: 5, Facing: FacingRight}, Piece{X: 1, Y: 5, Facing: FacingDown}},
		"off the floor": {nil, Piece{X: 2, Y: 0}, Piece{X: 2, Y: 1, Facing: FacingRight}},
		"off a column": {
			stack(4, ".O...."), Piece{X: 2, Y: 2, Facing: FacingRight}, Piece{X: 3, Y: 2, Facing: FacingDown},
		},
		"up onto a ledge": {
			stack(2, ".O.O..", ".O...."), Piece{X: 2, Y: 2, Facing: FacingRight}, Piece{X: 2, Y: 3, Facing: FacingDown},
		},
		"up and away": {
			stack(2, ".O.O..", ".O....", ".O...."), Piece{X: 2, Y: 2, Facing: FacingRight}, Piece{X: 3, Y: 3, Facing: FacingDown},
		},
	} {
		field := fieldOf(t, c.rows...)
		rules := Fever()
		c.from.Shape = TripleL
		c.to.Shape = TripleL
		got, _ := c.from.turned(&field, &rules, 1)
		wantEqual(t, name, got, c.to)
	}
}

func TestEveryTurnLeavesAPieceWhereItFits(t *testing.T) {
	rules := Fever()
	random := logic.NewRand(1, logic.PlayerStream)
	for range 300 {
		var field Field
		for x := range Width {
			for range random.Intn(VisibleRows) {
				field.Drop(x, Garbage)
			}
		}
		piece := NewPiece(Shape(random.Intn(len(shapeLetters))), Colours{Red, Green}, ColourSet(0).with(Red).with(Green))
		for range 40 {
			piece, _ = piece.turned(&field, &rules, int8(2*random.Intn(2)-1))
			if moved := piece.Moved(int8(random.Intn(3)-1), int8(-random.Intn(2))); moved.Fits(&field, &rules) {
				piece = moved
			}
			for _, cell := range piece.Cells().All {
				if cell.X < 0 || cell.X >= Width || cell.Y < field.Top(cell.X) {
					t.Fatalf("%+v overlaps %v", piece, field.Rows())
				}
			}
		}
	}
}

func TestTheDropSetIsDealtInALoopAndPreviewed(t *testing.T) {
	r := newShapeRig(t, "2lJo", "RG")
	for _, want := range []Shape{Pair, TripleL, TripleJ, Square, Pair} {
		wantEqual(t, "the shape", r.control.Piece.Shape, want)
		state := r.Visible()
		next := state.Coming(0)
		r.SetField(Field{})
		r.place()
		state = r.Visible()
		wantEqual(t, "the preview between two pieces", state.Coming(0), next)
		r.until(logic.EventSpawn, 0)
		wantEqual(t, "the piece that was previewed", r.control.Piece, next)
	}
}

func TestBadDropSetsAreRefused(t *testing.T) {
	for _, letters := range []string{"", "23", "2 L", "２", "22222222222222222"} {
		if set, err := ParseDropSet(letters); err == nil {
			t.Errorf("%q was read as %v", letters, set)
		}
	}
}

func TestEitherMiddleColumnLosesTheRound(t *testing.T) {
	for row, lost := range map[string]bool{"..O...": true, "...O..": true, "OO..OO": false} {
		r := newShapeRig(t, "2", "RG", stack(VisibleRows, row)...)
		wantEqual(t, row, r.status.Outcome == logic.Lost, lost)
	}
}

func TestWidePiecesMakeTheirSecondColumnADeathCell(t *testing.T) {
	rules := Tsu()
	rules.DropSet = dropSetOf(t, "2O")
	wantEqual(t, "death cells", rules.Prepared().DeathCells, Fever().DeathCells)
}
