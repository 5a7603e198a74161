package boards

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/boards/effects"
	"rensa/draw/boards/layout"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/match"
)

// In Swap a seat has two seatViews: the usual one for the board in front, and a small one for the board at the back.
// Each keeps its place on the screen, and the two games' boardViews move between them when the round's boards do.

// exchangeShare is the part of a swap's pause in which the boards move. For the rest of it they stand in their new
// places, so that the player can read the board before play goes on.
const exchangeShare = 0.7

// swapBoardView is the view of a game that Swap has. Its parts can be drawn one by one.
type swapBoardView interface {
	boardView
	// drawWell draws only what is inside the frame.
	drawWell(p *Painter, s *seatView)
	// drawBeside draws the tray and the columns beside the board.
	drawBeside(p *Painter, s *seatView)
}

// swapBoard returns the view of the board as one of Swap. It names the two types, because an assertion to an interface
// type allocates now and then.
func (s *seatView) swapBoard() swapBoardView {
	if blocks, isBlocks := s.board.(*blocksView); isBlocks {
		return blocks
	}
	return s.board.(*puyoView)
}

// swapSeat is what Swap adds to a seat.
type swapSeat struct {
	layout layout.Swap

	frontGame  match.Game // the game whose view is in front
	back       seatView
	backStatus logic.Status
	// leaving shows the board at the back with the large sprites, while it is on its way there.
	leaving seatView

	comboRaisedAt float32
}

// addBackBoard turns a seat's view, which has no board yet, into that of a seat of Swap.
func (s *seatView) addBackBoard() {
	round := s.arena.Round
	s.swap = &swapSeat{
		layout:        s.layout.ForSwap(round.Boards()),
		frontGame:     round.FrontGame(s.index),
		comboRaisedAt: kit.LongAgo,
	}
	s.layout = s.swap.layout.Front

	back := &s.swap.back
	*back = *s
	back.atBack = true
	back.layout = s.swap.layout.Back
	back.setBoard(round.Back[s.index])
}

// followSwap brings the view of the round's front board to the front. It goes by the round's state and not by events,
// so it is right after any jump.
func (s *seatView) followSwap(p *Painter) {
	round := s.arena.Round
	if game := round.FrontGame(s.index); game != s.swap.frontGame {
		s.swap.frontGame = game
		s.tradeBoards(&s.swap.back)
		s.moveWaitingComets(p)
		p.effects.ClearLayer(s.boardLayer())
		p.effects.ClearLayer(s.swap.back.boardLayer())
		// The garbage that is still seen flying was counted in the other game's unit.
		clear(s.tray.changes[:])
	}

	// A seat loses with both its boards.
	s.swap.backStatus = round.Back[s.index].Status()
	s.swap.backStatus.Outcome = round.Status[s.index].Outcome
}

// tradeBoards exchanges all that belongs to a board, and not to its place, with another view.
func (s *seatView) tradeBoards(other *seatView) {
	s.board, other.board = other.board, s.board
	s.gameTraits, other.gameTraits = other.gameTraits, s.gameTraits
	s.spectacle, other.spectacle = other.spectacle, s.spectacle
	s.focus, other.focus = s.pointFrom(other, other.focus), other.pointFrom(s, s.focus)
}

// pointFrom returns the point of this view's board that matches a point of another view's.
func (s *seatView) pointFrom(other *seatView, point canvas.Point) canvas.Point {
	from := other.layout.Well
	to := s.layout.Well
	scale := to.W / from.W
	return pt(to.X+(point.X-from.X)*scale, to.Y+(point.Y-from.Y)*scale)
}

// moveWaitingComets has the attacks that have not set out yet follow the board that has gone to the back.
func (s *seatView) moveWaitingComets(p *Painter) {
	for one := range p.effects.WaitingAttacks {
		if s.layout.Well.Holds(one.From) {
			one.From = s.swap.back.pointFrom(s, one.From)
		}
	}
}

// boardLayer is the layer of the particles that stay inside this board.
func (s *seatView) boardLayer() int {
	layer := effects.FirstSwapLayer + 2*s.index
	if s.atBack {
		layer++
	}
	return layer
}

// swapEvent decorates an event on the board that it belongs to.
func (s *seatView) swapEvent(p *Painter, e logic.Event) {
	source := s
	if e.Back {
		source = &s.swap.back
	}

	switch e.Kind {
	case logic.EventSwapCombo:
		s.swap.comboRaisedAt = p.Now
	case logic.EventSend:
		e.N = s.changeOnTray(int(e.Other)-1, e.N)
		s.attackFrom(p, source, e)
	case logic.EventOffset:
		e.N = -s.changeOnTray(s.index, -e.N)
		s.attackFrom(p, source, e)
	default:
		p.effects.DefaultLayer = source.boardLayer()
		source.event(p, e)
		p.effects.DefaultLayer = effects.ScreenLayer
	}
}

// changeOnTray is how much the number on a seat's tray has changed, now that the tray has gained the given puyos. While
// Blocks is in front, that number counts whole lines.
func (s *seatView) changeOnTray(seat int, puyos int32) int32 {
	round := s.arena.Round
	unit := round.TrayUnit(seat)
	now := round.ExactTray(seat).Total()
	before := max(now-puyos, 0)
	return now/unit - before/unit
}

// attackFrom decorates an attack or an offset of the seat, with a comet that sets out from the given board.
func (s *seatView) attackFrom(p *Painter, source *seatView, e logic.Event) {
	ownFocus := s.focus
	ownFuse := s.fuse
	s.focus = source.focus
	s.fuse = source.fuse
	s.event(p, e)
	s.focus = ownFocus
	s.fuse = ownFuse

	if source.atBack {
		s.actor.hold(p, cast.Attack, 40)
	}
}

// exchanged is how far the seat's boards have moved towards their new places, from 0 to 1. It is 1 while they are at
// rest, as they always are with reduced motion.
func (s *seatView) exchanged(p *Painter) float32 {
	passed, length := s.arena.Round.SwapProgress(s.index)
	if passed == 0 {
		return 1
	}
	// The boards finish their way even if the round ends meanwhile.
	ticks := float32(passed-1+s.arena.SinceOver) + p.Between
	part := canvas.Unit(ticks / (exchangeShare * float32(length)))
	return p.Moving(part*part*(3-2*part), 1)
}

// drawSwapBoards draws the seat's two boards. A menu would half hide the small one, which is then left out.
func (s *seatView) drawSwapBoards(p *Painter) {
	part := s.exchanged(p)
	switch {
	case s.covered:
		s.drawBoard(p)
	case part < 1:
		s.drawExchange(p, part)
	default:
		s.swap.back.drawBackBoard(p)
		s.drawBoard(p)
		s.drawBoardParticles(p)
	}
}

// drawExchange draws the two boards on the way to each other's places. The one that arrives covers the one that leaves,
// and its queue covers both, so that the first piece is always in sight.
func (s *seatView) drawExchange(p *Painter, part float32) {
	front := s.layout.Well
	back := s.swap.back.layout.Well

	leaving := &s.swap.leaving
	*leaving = s.swap.back
	leaving.layout = s.layout
	leaving.well = front
	leaving.drawProjected(p, boxBetween(front, back, part))

	s.drawProjected(p, boxBetween(back, front, part))
	s.swapBoard().drawBeside(p, s)
}

// boxBetween returns the box that lies a part of the way from one box to another.
func boxBetween(from, to canvas.Rect, part float32) canvas.Rect {
	corner := pt(from.X, from.Y).Towards(pt(to.X, to.Y), part)
	return rect(corner.X, corner.Y, canvas.Lerp(from.W, to.W, part), canvas.Lerp(from.H, to.H, part))
}

// drawProjected draws a large board, scaled so that its inside fills a box.
func (s *seatView) drawProjected(p *Painter, box canvas.Rect) {
	p.Project(s.layout.Well, box)
	s.drawFrame(p)
	s.swapBoard().drawWell(p, s)
	p.Unproject()
}

// drawBackBoard draws the small board, with the count of a chain that plays out on it.
func (s *seatView) drawBackBoard(p *Painter) {
	s.placeShakenWell(p)
	width := s.layout.Frame
	radius := 0.7 * s.layout.Cell
	frame := s.well.Grown(width)
	p.RoundEdge(frame.Grown(width/2), radius+width/2, width, p.Theme.Edge)
	p.RoundEdge(frame, radius, width, s.backFrameColour(p))
	p.RoundFill(s.well.Grown(width/3), radius/2, p.Theme.Well)

	s.swapBoard().drawWell(p, s)
	s.drawDimming(p)
	s.drawBoardParticles(p)
	if !s.arena.Round.Over && !s.knockedOut() {
		s.drawBackSigns(p)
	}
}

// backFrameColour is the colour of the small board's frame, which is gold while a clear there keeps a swap combo open.
func (s *seatView) backFrameColour(p *Painter) canvas.Colour {
	if s.comboIsOpen() && !s.endangered() {
		return art.Gold
	}
	return s.frameColour(p)
}

// drawBoardParticles draws the particles of one of the seat's two boards, and keeps them off the other.
func (s *seatView) drawBoardParticles(p *Painter) {
	// A piece may vanish where it appeared, which is a little above the frame.
	box := s.well.Grown(s.layout.Frame)
	headroom := s.layout.Cell / 2
	p.ClipTo(rect(box.X, box.Y-headroom, box.W, box.H+headroom))
	p.drawParticles(s.boardLayer(), pt(0, 0))
	p.Unclip()
}
