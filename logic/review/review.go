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
	"rensa/logic/replay"
	"rensa/logic/tetro"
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
	// height of the stack in tetro, and the depth in drill.
	Standing []int32
	// Garbage is the most that waited above the board since the sample before.
	Garbage []int32
	// Moments has the worst fault first, and the praise last. Only a puyo board has any.
	Moments []Moment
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
				sides[seat].Garbage[sample] = max(sides[seat].Garbage[sample], round.Tray(seat).Total())
			}
		}
		for seat := range sides {
			sides[seat].Standing[sample] = standing(round.Board[seat], played[seat])
		}
	}

	for seat := range sides {
		lost := round.Status[seat].Outcome == logic.Lost
		sides[seat].Moments = played[seat].moments(lost)
	}
	return sides
}

func standing(board logic.Board, played turns) int32 {
	if tetroBoard, ok := board.(*tetro.Board); ok {
		grid := tetroBoard.Visible().Grid
		return int32(grid.Top())
	}
	if len(played) > 0 {
		return played[len(played)-1].held
	}
	return board.Status().Feat
}
