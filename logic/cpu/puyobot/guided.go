package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// Guide chooses one of the moves that the piece in the air can reach.
type Guide func(view logic.View, reachable puyo.Moves) puyo.Move

// guided makes the moves that a Guide chooses, at the strongest level's pace.
type guided struct {
	guide  Guide
	router router
	hand   hand
}

// Guided returns a player of a Rensa board that asks a guide as each piece appears.
func Guided(guide Guide) logic.Player {
	return &guided{guide: guide, hand: newHand(levelOf(strongest).pace)}
}

// Buttons implements logic.Player.
func (g *guided) Buttons(view logic.View) logic.Pad {
	s := view.Own.(*puyo.Board).Visible()
	if s.Phase != puyo.Steering {
		return logic.Pad{}
	}
	if !g.hand.busy(&s) {
		reachable := g.router.explore(s.Rules, &s.Field, s.Control, g.hand.pressTicks)
		move := g.guide(view, reachable)
		g.hand.begin(&s, &g.router, move)
	}
	return g.hand.step(&s)
}

// Unsent is the garbage that the rest of a board's running chain will make, and the ticks until that is due.
func Unsent(s *puyo.VisibleState) (garbage, ticks int32) {
	v := valuationOf(s, true)
	_, whole, ticks := s.Outlook()
	return v.unsent(s.Chain, whole), ticks
}
