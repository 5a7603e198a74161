package school

import (
	"cmp"

	"rensa/logic/puzzle"
	"rensa/logic/text"
)

// This file finds the teacher's words for a wrong move with a pair.

// reason says kindly why the last move will not do.
func (t *puyoTutor) reason() Remark {
	popped := t.state.Chain.Links > 0
	pairsLeft := t.outcome == puzzle.Open
	ghostsLeft := t.Puzzle.Form.Filled().Without(t.state.Field.Filled()).Any()
	var flaw *text.Phrase
	if t.building {
		flaw = flawOf(t.Puzzle, &t.state.Field)
	}

	switch {
	case t.outcome == puzzle.ToppedOut:
		return remark(text.SlipTopOut)
	case t.outcome == puzzle.OffForm:
		return remark(text.SlipOffForm)
	case t.outcome == puzzle.PoppedEarly, popped && pairsLeft:
		return remark(cmp.Or(t.ifEarly, text.SlipEarly))
	case popped:
		return t.shortfall()
	case pairsLeft && flaw != nil:
		return remark(flaw)
	case ghostsLeft:
		return remark(text.SlipGhostLeft)
	case pairsLeft:
		return remark(cmp.Or(t.ifStuck, text.SlipDeadEnd))
	}
	return remark(text.SlipNoPop)
}

// shortfall says how the last pair's chain has missed the goal.
func (t *puyoTutor) shortfall() Remark {
	goal := &t.Puzzle.Goal
	links := t.state.Chain.Links
	wrongLength := links < goal.N || links > goal.N && !goal.AtLeast
	left := goal.Left(&t.state.Field)
	sent := scoring.Garbage(t.state.Chain)
	switch {
	case goal.Kind == puzzle.Attack && sent >= goal.N:
		return remark(text.SlipSpent, t.Keep)
	case goal.Kind == puzzle.Attack:
		return remark(text.SlipWeak, sent, goal.N)
	case goal.Kind == puzzle.Links && links == 1 && goal.N > 1:
		return remark(text.SlipOnePop)
	case goal.Kind == puzzle.Links && wrongLength:
		return remark(text.SlipLinks, links, goal.N)
	case goal.Kind == puzzle.ColoursAtOnce:
		return remark(text.SlipColours, goal.N)
	case left > 0:
		return remark(text.SlipLeft, left)
	}
	return remark(text.SlipGoal)
}
