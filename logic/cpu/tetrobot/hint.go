package tetrobot

import (
	"rensa/logic"
	"rensa/logic/tetro"
)

// Hint suggests where level 5 would put the piece in play, or the one in the hold.
type Hint struct {
	bot    *bot
	depth  int          // how many pieces the search has placed so far
	opener *tetro.Cells // the opener to build, or nil
}

// NewHint returns a hint. It allocates nothing afterwards.
func NewHint() *Hint { return &Hint{bot: newBot(skillAt(strongest), logic.Rand{})} }

// Step thinks for one tick. It reports false while no piece is in play, and for a few ticks after
// any change to the field or the pieces. Steering does not change the suggestion.
func (h *Hint) Step(board *tetro.Board, tray logic.Tray, deadline logic.Deadline) (tetro.Piece, bool) {
	b := h.bot
	state := board.Visible()
	if state.Phase != tetro.Falling {
		return tetro.Piece{}, false
	}

	// The search starts from where the piece appeared, so that steering does not count as a change.
	if h.depth == 0 {
		b.rules = board.Rules()
	}
	motion := b.rules.Motion(&b.state.Grid, 1)
	state.Fall, _ = b.rules.Motion(&state.Grid, 1).Spawn(state.Fall.Kind)
	switch {
	case h.depth == 0 || state != b.state:
		b.state = state
		b.router.motion = motion
		b.router.pressTicks = 1
		h.depth = 1
		b.findRoutes()
		b.weighTargets(&logic.View{OwnTray: tray})
	case h.depth < b.skill.depth && !logic.Late(deadline):
		b.beam.deepen()
		h.depth++
	}

	if piece, found := h.placeInOpener(); found {
		return piece, true
	}
	for _, t := range b.router.targets {
		if h.depth == b.skill.depth && t.waypoint == b.beam.lines[0].first {
			return t.piece, true
		}
	}
	return tetro.Piece{}, false
}
