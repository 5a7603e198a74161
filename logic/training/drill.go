package training

import (
	"strings"

	"rensa/logic"
	"rensa/logic/tetro"
)

// Drill is the exercise in finesse, which is placing a piece with the fewest presses. It asks for
// one placement after another on an empty field. It has nothing to do with the game called Drill.
type Drill struct {
	Target tetro.Piece
	Route  tetro.Route // the shortest way to the target
	Missed bool        // the last try failed, so the same target is asked for again
	Streak int32       // the targets in a row without a miss
	Best   int32       // the longest streak

	random logic.Rand
}

func newDrill(board *tetro.Board, seed uint64) *Drill {
	d := &Drill{random: logic.NewRand(seed, logic.PieceStream)}
	d.choose(board)
	d.ask(board, nil)
	return d
}

// choose picks the next target at random.
func (d *Drill) choose(board *tetro.Board) {
	kind := tetro.I + tetro.Cell(d.random.Intn(board.Kinds()))
	state := tetro.State(d.random.Intn(tetro.States))
	shape := board.Shape(kind, state)
	column := int8(d.random.Intn(tetro.Width - int(shape.Width) + 1))
	d.Target = tetro.Piece{Kind: kind, State: state, X: column - shape.Left, Y: -shape.Bottom}

	rules := board.Rules()
	d.Route = rules.Finesse(d.Target)
}

// ask empties the field, and deals nothing but the target's kind.
func (d *Drill) ask(board *tetro.Board, out *logic.Events) {
	queue := strings.Repeat(d.Target.Kind.Letter(), 2+tetro.MaxPreviews)
	board.SetPosition(&tetro.Position{Queue: queue}, out)
}

// judge marks a piece that has locked, and asks for the next. A fault means that the piece took too many presses.
func (d *Drill) judge(board *tetro.Board, locked tetro.Piece, fault bool, out *logic.Events) {
	rules := board.Rules()
	d.Missed = fault || !rules.Pieces.SameCells(locked, d.Target)
	if d.Missed {
		d.Streak = 0
		out.From(0).Add(logic.EventCancel, 0)
	} else {
		d.Streak++
		d.Best = max(d.Best, d.Streak)
		d.choose(board)
	}
	d.ask(board, out.From(1))
}
