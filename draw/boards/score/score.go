// Package score draws how a match stands: each player's name and score, the wins, the clock, and the statistics of a
// board that plays alone. It reads a view.Arena, and remembers nothing.
//
// Start reading at Painter.DrawTally in tally.go. The plates under the boards are in plates.go, the row under a party
// in scoreboard.go, and the statistics in stats.go.
package score

import (
	"rensa/draw/kit"
	"rensa/logic/app/view"
)

// Painter draws names, scores, wins and statistics. Its methods count seats from 0.
type Painter struct{ *kit.Kit }

// New returns a painter that draws with a kit.
func New(k *kit.Kit) *Painter { return &Painter{Kit: k} }

// won reports whether the round is over and a seat is among its winners.
func won(arena *view.Arena, seat int) bool { return arena.Round.Result().Winners.Has(seat) }
