package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// In Swap, a chain that runs as its board goes to the back costs no time in front, opens a swap combo, and cannot be
// answered by a chain that has not begun. So from level 3 on, the CPU fires what it has with its last pair.

// firstComboLevel is the lowest level that aims a chain at the swap.
const firstComboLevel = 3

// leastSwapLinks is the shortest chain that is worth firing at a swap, unless the level aims for less anyway.
const leastSwapLinks = 3

// swapPlayer is a bot that knows of the swap timer.
type swapPlayer struct {
	bot
	usual  level // how it plays while no swap is near
	aims   bool  // it fires a chain at the swap if it can
	gaveUp bool  // it has found no chain that is worth firing at the coming swap
}

// NewForSwap returns the player of the Rensa board in Swap. It must be asked in every tick, whichever board is in front.
func NewForSwap(grade logic.Grade, character logic.Character, random logic.Rand) logic.Player {
	p := &swapPlayer{usual: levelAt(grade).styled(character), aims: grade.Level() >= firstComboLevel}
	p.init(p.usual, random)
	return p
}

// Buttons implements logic.Player.
func (p *swapPlayer) Buttons(view logic.View) logic.Pad {
	if _, inFront := view.Own.(*puyo.Board); !inFront {
		p.rest()
		return logic.Pad{}
	}
	if !p.aims {
		return p.bot.Buttons(view)
	}

	pairs := p.pairsBeforeSwap(view.Swap.TicksLeft)
	aiming := !p.gaveUp && pairs > 0 && pairs <= p.usual.depth
	p.level = p.usual
	if aiming {
		p.fireWithin(pairs)
	}

	wasSteering := p.isSteering()
	pad := p.bot.Buttons(view)
	threatened := view.OwnTray.Total()+p.rival.unsent > 0
	if !p.isSteering() || threatened {
		return pad
	}
	if !wasSteering && aiming && pairs <= visiblePieces {
		p.gaveUp = !p.hasChainForSwap()
	}

	// The pair that fires hangs over its place, so that the rival sees no chain until it is too late to answer.
	if view.Swap.TicksLeft <= 2*p.timer.turnTicks && p.movePops() {
		return pad.Only(logic.Sideways | logic.Turns)
	}
	return pad
}

// rest passes a tick while the board is at the back. The pair in hand is gone, and no turn that was under way can be timed.
func (p *swapPlayer) rest() {
	p.hand.begun = false
	p.timer.popped = true
	p.rival.popped = true
	p.gaveUp = false
}

// pairsBeforeSwap estimates how many more pairs can be steered to their places before the swap.
func (p *swapPlayer) pairsBeforeSwap(ticksLeft int32) int {
	const presses = 3
	s := &p.state
	ticksLeft -= p.usual.reaction + presses*p.usual.pressTicks
	switch {
	case p.isSteering():
		ticksLeft -= max(p.timer.turnTicks-s.Control.Age, 0)
	case s.Phase == puyo.Steering:
		ticksLeft += min(s.Control.Age, p.usual.reaction)
	default:
		ticksLeft -= s.Timer
	}
	if ticksLeft < 0 {
		return 0
	}

	slowTurn := p.timer.turnTicks + p.timer.turnTicks/8
	return 1 + int(ticksLeft/slowTurn)
}

// fireWithin has the planner look for the best chain that so many pairs can fire, in place of building on.
func (p *swapPlayer) fireWithin(pairs int) {
	p.level.depth = pairs
	p.level.patient = false
	p.level.fights = false
}

// isSteering reports whether the hand has made a step of a move in the latest tick.
func (p *swapPlayer) isSteering() bool {
	s := &p.state
	return p.hand.begun && s.Phase == puyo.Steering && p.hand.pieces == s.Pieces && p.hand.age == s.Control.Age+1
}

// movePops reports whether the hand's move starts a chain.
func (p *swapPlayer) movePops() bool {
	return p.state.Field.Popping(p.state.Control.Piece.Colours).Has(p.hand.move)
}

// hasChainForSwap reports whether the pairs in sight fire a chain after the hand's move that is worth the field.
func (p *swapPlayer) hasChainForSwap() bool {
	best := p.planner.bestChain(&p.planner.certain, p.hand.move)
	return best.chain.Links >= min(leastSwapLinks, p.usual.links)
}
