package cpu_test

import (
	"rensa/logic"
	"rensa/logic/drill"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// This file has stand-ins for a small child. They are as slow as the novice of package puyobot and slip as often, but
// they know less. Unless it follows the mark, a child puts a pair anywhere, puts a piece wherever it lands lowest, and
// digs straight down.

const (
	childReaction  = 90  // ticks from a piece's appearance to the first press
	childPress     = 20  // ticks from one press to the next
	childDropDelay = 120 // ticks from the last press to the drop
	childSoftDrop  = 36  // ticks of soft drop before the hard drop, where the rules have one
	childStroke    = 45  // ticks for which the digger stands before each press
	childSlips     = 20  // the percent of moves that go wrong
)

func newChild(game match.Game, followsMark bool, random logic.Rand) logic.Player {
	c := child{followsMark: followsMark, random: random, pieces: -1}
	switch game {
	case match.Puyo:
		return &puyoChild{child: c}
	case match.Tetro:
		return &tetroChild{child: c}
	default:
		return &drillChild{child: c}
	}
}

// child is what the stand-ins of all games share.
type child struct {
	followsMark bool
	random      logic.Rand
	pieces      int32 // the pieces that had locked when the one in play appeared
	age         int   // ticks since it appeared
	lastPress   int   // its age at the last press
}

// looks passes a tick of a piece, and reports whether it is time to choose the piece's place.
func (c *child) looks(pieces int32) bool {
	if pieces != c.pieces {
		c.pieces = pieces
		c.age = 0
		c.lastPress = childReaction - childPress
	}
	c.age++
	return c.age == childReaction
}

// steer turns a piece if it has to, then moves it by some columns, and at last drops it.
func (c *child) steer(turns bool, columns int8) logic.Pad {
	var button logic.Buttons
	switch {
	case c.age < c.lastPress+childPress:
		return logic.Pad{}
	case turns:
		button = logic.Clockwise
	case columns < 0:
		button = logic.Left
	case columns > 0:
		button = logic.Right
	case c.age < c.lastPress+childDropDelay:
		return logic.Pad{}
	default:
		dropsHard := c.age == c.lastPress+childDropDelay+childSoftDrop
		return logic.Pad{Held: logic.Down, Pressed: logic.HardDrop.If(dropsHard)}
	}
	c.lastPress = c.age
	return logic.Tap(button)
}

type puyoChild struct {
	child
	target puyo.Piece
}

func (c *puyoChild) Buttons(view logic.View) logic.Pad {
	state := view.Own.(*puyo.Board).Visible()
	if state.Phase != puyo.Steering {
		return logic.Pad{}
	}
	if c.looks(state.Pieces) {
		c.target = puyo.Piece{X: int8(c.random.Intn(puyo.Width))}
		if mark, found := state.Mark(); found && c.followsMark && !c.random.Chance(childSlips) {
			c.target = mark.Piece
		}
	}
	pair := state.Control.Piece
	return c.steer(pair.Facing != c.target.Facing, c.target.X-pair.X)
}

type tetroChild struct {
	child
	target tetro.Piece
}

func (c *tetroChild) Buttons(view logic.View) logic.Pad {
	board := view.Own.(*tetro.Board)
	piece, falling := board.Falling()
	if !falling {
		return logic.Pad{}
	}
	if c.looks(board.Status().Pieces) {
		c.choose(board, piece)
	}
	return c.steer(piece.State != c.target.State, c.target.X-piece.X)
}

// choose picks the piece's place. A slip misses that by a column.
func (c *tetroChild) choose(board *tetro.Board, piece tetro.Piece) {
	c.target = lowestPlace(board, piece)
	if c.followsMark {
		c.target, _ = board.Mark()
	}
	if !c.random.Chance(childSlips) {
		return
	}
	if c.target.X < piece.X {
		c.target.X++
	} else {
		c.target.X--
	}
}

// lowestPlace is the place in which the cells of a piece would land lowest.
func lowestPlace(board *tetro.Board, piece tetro.Piece) (best tetro.Piece) {
	rules := board.Rules()
	grid := board.Visible().Grid
	motion := rules.Motion(&grid, 1)
	lowest := tetro.Height * tetro.MaxBox * tetro.MaxBox
	for piece.State = 0; piece.State < tetro.States; piece.State++ {
		shape := board.Shape(piece.Kind, piece.State)
		for piece.X = -shape.Left; piece.X+shape.Left+shape.Width <= tetro.Width; piece.X++ {
			landed := motion.Landing(piece)
			rows := 0
			for _, y := range shape.Cells(landed) {
				rows += y
			}
			if rows < lowest {
				best = landed
				lowest = rows
			}
		}
	}
	return best
}

type drillChild struct{ child }

func (c *drillChild) Buttons(view logic.View) logic.Pad {
	board := view.Own.(*drill.Board)
	if board.Digger().Action == drill.Stand {
		c.age++
	}
	if c.age < childStroke {
		return logic.Pad{}
	}
	c.age = 0

	direction := logic.Down
	if mark, found := board.Mark(); found && c.followsMark {
		direction = mark.Direction
	}
	if c.random.Chance(childSlips) {
		direction = [...]logic.Buttons{logic.Left, logic.Right, logic.Down}[c.random.Intn(3)]
	}
	return logic.Tap(direction | logic.Clockwise) // A turn button drills.
}
