package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// sideState is the tactician's model of one player. Times are in ticks from now.
type sideState struct {
	field     puyo.Field
	valuation valuation
	share     logic.Share // what the other side gets of this one's attacks
	due       int32       // garbage that falls when a turn ends
	pending   int32       // garbage that waits until the other side's chain has ended
	turnEnds  int32       // when the last turn whose move is known ends; negative if it has ended
	// midTurn says that the player's turn is still running, so due garbage falls before the next pair appears.
	midTurn       bool
	turnTicks     int32 // how long the player takes over a pair
	pairsToAnswer int32 // the pairs that it can place before garbage falls, or 0 if none is coming
}

func (s *sideState) incoming() int32 { return s.due + s.pending }

// attack cancels the garbage that waits for this side, and sends the other its share of the rest.
func (s *sideState) attack(garbage int32, other *sideState) {
	due := min(garbage, s.due)
	pending := min(garbage-due, s.pending)
	s.due -= due
	s.pending -= pending
	other.pending += s.share.Of(garbage - due - pending)
}

// finishChain records that a chain has spent the all-clear bonus and the points left over from earlier chains. If the
// chain emptied the field, it earns a new bonus.
func (s *sideState) finishChain() {
	s.valuation.bonus = 0
	s.valuation.carried = 0
	if s.field == (puyo.Field{}) {
		s.valuation.bonus = s.valuation.rules.AllClearGarbage
	}
}

// takeGarbage drops the garbage that the side can no longer answer, and counts the pairs
// that it has for answering the rest. The pending garbage becomes due at the given time.
func (s *sideState) takeGarbage(dueAt int32) {
	if dueAt <= s.turnEnds {
		s.due = s.incoming()
		s.pending = 0
	}

	if s.midTurn && s.due > 0 {
		rules := s.valuation.rules
		falling := min(s.due, rules.MaxGarbage)
		dropGarbage(&s.field, falling)
		s.due -= falling
		if !rules.Brisk {
			s.turnEnds += rules.GarbageTicks.For(puyo.Height / 2)
		}
	}

	switch {
	case s.due > 0:
		s.pairsToAnswer = 1
	case s.pending > 0:
		s.pairsToAnswer = 1 + max(dueAt-s.turnEnds, 0)/s.turnTicks
	}
}
