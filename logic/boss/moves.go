package boss

import "rensa/logic"

// Move is something that a giant does to the team.
type Move uint8

// The moves that any giant may have, and then each giant's signature move.
const (
	NoMove    Move = iota
	Shower         // a little garbage for every seat
	Grudge         // much garbage for the seat that has hurt the giant most
	Hurry          // the trick FastFall
	Blindfold      // the trick HiddenPreviews
	Jam            // the trick NoTurning
	LightsOut      // the trick Searchlight
	Lullaby        // Mofu drains the gauge
	Downpour       // Keko rains garbage in several small falls
	InkCloud       // Pachi's trick Inked
	CaveIn         // Horu pushes garbage up from below
	Repair         // Kaku regains health
	FoxMirror      // Hibana's trick Mirrored
	PopQuiz        // Fuku sends garbage to each seat that has not done a harder task
	MoonRocks      // Gekka sends much garbage to every seat
	MoveCount
)

// Trick is something that hinders a seat for a few seconds.
type Trick uint8

// The tricks.
const (
	NoTrick        Trick = iota
	FastFall             // pieces fall quickly
	HiddenPreviews       // the coming pieces cannot be seen
	NoTurning            // the turn buttons do nothing
	Searchlight          // the field is dark but for a moving band of light
	Inked                // blots hide parts of the field
	Mirrored             // left and right change places
	TrickCount
)

// Hinder returns a seat's buttons as they reach its board under the trick.
func (t Trick) Hinder(pad logic.Pad) logic.Pad {
	switch t {
	case NoTurning:
		return pad.Only(^logic.Turns)
	case Mirrored:
		return pad.Mirrored()
	default:
		return pad
	}
}

// TaskKind says what a Task asks for. Each kind has a form for Rensa and one for Blocks.
type TaskKind uint8

// The kinds of task.
const (
	NoTask    TaskKind = iota
	PopColour          // pop Task.Colour, or clear a line
	PopMany            // pop Task.Puyos puyos, or clear Task.Lines lines, in all
	Chain              // make a chain of two links, or clear two lines at once or with two pieces in a row
	Place              // place Task.Pieces pieces
	TaskKindCount
)

// Task is what the seats must do during a warning to stop the move.
type Task struct {
	Kind                 TaskKind
	Colour               uint8 // as package puyo numbers its cells
	Puyos, Lines, Pieces int32
}
