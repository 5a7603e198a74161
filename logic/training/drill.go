package training

import (
	"strings"

	"rensa/logic"
	"rensa/logic/tetro"
)

// Drill asks for one placement after another on an empty field, each with the fewest keys.
type Drill struct {
	Target       tetro.Piece
	Route        tetro.Route // the shortest
	Missed       bool        // this target, so it is asked again
	Streak, Best int32

	random logic.Rand
}

func newDrill(board *tetro.Board, seed uint64) *Drill {
	d := &Drill{random: logic.NewRand(seed, logic.PieceStream)}
	d.choose(board)
	d.ask(board, nil)
	return d
}

func (d *Drill) choose(board *tetro.Board) {
	kind := tetro.I + tetro.Cell(d.random.Intn(board.Kinds()))
	state := tetro.State(d.random.Intn(tetro.States))
	shape := board.Shape(kind, state)
	rules := board.Rules()
	d.Target = tetro.Piece{Kind: kind, State: state, X: int8(d.random.Intn(tetro.Width-int(shape.Width)+1)) - shape.Left, Y: -shape.Bottom}
	d.Route = rules.Finesse(d.Target)
}

// ask empties the field, and deals nothing but the target's kind.
func (d *Drill) ask(board *tetro.Board, out *logic.Events) {
	board.SetPosition(&tetro.Position{Queue: strings.Repeat(d.Target.Kind.Letter(), 2+tetro.MaxPreviews)}, out)
}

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
