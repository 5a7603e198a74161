// Package aids draws what helps a player to learn, on a board and beside it: a small child's mark, the hints of a lesson,
// the panels of training and the editor's tools. It is told where a board's cells are, and remembers nothing.
//
// Each file has one kind of help, for every game that offers it. Start reading at Painter.DrawPuyoGhosts in ghosts.go.
package aids

import (
	"rensa/draw/boards/score"
	"rensa/draw/kit"
)

// Painter draws the aids.
type Painter struct {
	*kit.Kit
	score *score.Painter
}

// New returns a painter that draws with a kit.
func New(k *kit.Kit) *Painter { return &Painter{Kit: k, score: score.New(k)} }
