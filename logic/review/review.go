// Package review finds the few moves that decided a recorded round, and the figures for its plots.
//
// Start reading at Round. It plays the recording back and notes a turn for each pair of a puyo board.
// The file moments.go then picks the faults and the praise from those turns, and outlook.go finds the
// moves that the player could have made instead.
//
// A player "holds" a chain when it is built and a few puyos of one colour would fire it.
package review

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// Samples is the number of points in each plot. They are spread evenly over the round.
const Samples = 60

// A seat's review has at most this many faults, and this many moments of praise.
const (
	MostFaults = 4
	mostPraise = 2
)

// Side is the review of one seat.
type Side struct {
	// Standing is the game's own measure at each sample: the length of the chain held in puyo, the
	// height of the stack in tetro, the depth in drill, and the percent of the front board's rows that are free in swap.
	Standing []int32
	// Garbage is the most that waited above the board since the sample before, held or not. In swap and in a boss fight
	// it counts puyos.
	Garbage []int32
	// Moments has the worst fault first, and the praise last. Only a puyo board with plain pairs has any, and none
	// in a boss fight.
	Moments []Moment
	// Unjudged says why the seat's rules allow no moments. It is nil if they do.
	Unjudged *text.Phrase
}

// Round reviews each seat of a recorded round.
func Round(setup *match.Setup, recording *replay.Recording) []Side {
	playback := replay.NewPlayback(setup, recording)
	round := playback.Round
	played := make([]turns, round.Boards())
	sides := make([]Side, round.Boards())
	for seat := range sides {
		sides[seat] = Side{Standing: make([]int32, Samples), Garbage: make([]int32, Samples)}
	}

	var events logic.Events
	start := setup.Countdown()
	for sample := range int32(Samples) {
		end := start + (recording.Ticks-start)*(sample+1)/Samples
		for round.Tick < end && !playback.Ended() {
			events.Reset()
			playback.Step(&events)
			for seat := range sides {
				played[seat].watch(round, seat, events.List)
				waiting := round.ExactTray(seat).WithHeld()
				sides[seat].Garbage[sample] = max(sides[seat].Garbage[sample], waiting)
			}
		}
		for seat := range sides {
			sides[seat].Standing[sample] = standing(round, seat, played[seat])
		}
	}

	for seat := range sides {
		side := &sides[seat]
		side.Unjudged = whyUnjudged(setup.Mode, &setup.Seats[seat].Rules)
		if side.Unjudged == nil {
			side.Moments = played[seat].moments(round.IsOut(seat))
		}
	}
	return sides
}

// whyUnjudged says why moves in a mode and under some rules cannot be judged, or returns nil if they can.
func whyUnjudged(mode match.Mode, rules *match.Rules) *text.Phrase {
	switch {
	case mode == match.Boss:
		return text.NotInAFight
	case rules.PlainPairs():
		return nil
	case rules.Game == match.Puyo:
		return text.OnlyPairs
	case rules.Game == match.Swap:
		return text.OnlyOneBoard
	default:
		return text.OnlyRensa
	}
}

func standing(round *match.Round, seat int, played turns) int32 {
	board := round.Board[seat]
	if round.IsSwap() {
		return roomLeft(board)
	}
	if tetroBoard, ok := board.(*tetro.Board); ok {
		grid := tetroBoard.Visible().Grid
		return int32(grid.Top())
	}
	if len(played) > 0 {
		return played[len(played)-1].held
	}
	return board.Status().Feat
}

// roomLeft is the percent of a board's rows that are free where its pieces appear.
func roomLeft(board logic.Board) int32 {
	switch board := board.(type) {
	case *puyo.Board:
		field := board.Visible().Field
		return percentFree(field.Top(puyo.SpawnX), puyo.VisibleRows)
	case *tetro.Board:
		grid := board.Visible().Grid
		return percentFree(grid.Top(), tetro.VisibleRows)
	default:
		return 0
	}
}

func percentFree(height, rows int) int32 { return int32(100 * max(rows-height, 0) / rows) }
