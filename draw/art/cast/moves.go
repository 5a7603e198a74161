package cast

import "rensa/logic"

// MoveCount is the number of named moves that each character has. They go from the smallest to the grandest.
const MoveCount = 4

// These say about how far the moves and their flourishes reach up and forwards, in the units of a Figure.
const (
	MoveHeight = 290
	MoveReach  = 160
)

// MovePose returns the pose of a character's move, counted from 0. These poses follow the ones that Poses counts.
func MovePose(move int) Pose { return Poses + Pose(move) }

// Move returns the named move that a pose belongs to, and reports whether it belongs to one.
func (p Pose) Move() (move int, isMove bool) { return int(p) - int(Poses), p >= Poses }

// A move says how a character looks in one of its named moves.
type move struct {
	stance
	mood  Pose // the pose whose face, feet, ears and tail the move borrows
	gaze  gaze
	hands [2]hand // the back hand and the front hand

	// behind and before draw the flourishes behind the character and in front of it. Their origin is on the ground.
	behind, before func(brush)
	// worn draws what moves with the body, and lies behind it. Its origin is between the feet.
	worn func(figure)
	// sunk hides whatever of the character is below the ground.
	sunk bool
}

// A hand is one of a character's hands in a move.
type hand struct {
	reach float32     // the length of the arm; 0 leaves it as it is
	holds func(brush) // draws what the hand holds, upright, with the origin in the hand
}

// A gaze is a look in the eyes that only moves have.
type gaze uint8

const (
	moodsGaze gaze = iota // the eyes are those of the move's mood
	shut
	squeezed
	winking
	starry
)

var moves = [...]*[MoveCount]move{
	logic.Mofu:   &mofuMoves,
	logic.Keko:   &kekoMoves,
	logic.Pachi:  &pachiMoves,
	logic.Horu:   &horuMoves,
	logic.Kaku:   &kakuMoves,
	logic.Hibana: &hibanaMoves,
	logic.Fuku:   &fukuMoves,
	logic.Gekka:  &gekkaMoves,
}

// drawMove draws the figure between its move's flourishes, which no coat dyes. The brush has its origin on the ground.
func (f figure) drawMove(ground brush, drawBody func(figure)) {
	if f.move.behind != nil {
		f.move.behind(ground.Dyed(nil))
	}
	if f.move.sunk {
		f.b = f.place(ground.Inside(box(-400, -400, 800, 390, 0)))
	}
	if f.move.worn != nil {
		f.move.worn(f)
	}
	drawBody(f)
	if f.move.before != nil {
		f.move.before(ground.Dyed(nil))
	}
}
