package boards

import (
	"rensa/draw/boards/effects"
	"rensa/draw/boards/score"
	"rensa/draw/canvas"
	"rensa/draw/katas"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// Tick lets the decoration follow a tick of the round, and the events of that tick.
func (p *Painter) Tick(arena *view.Arena, events []logic.Event) {
	seats := p.seats[:arena.Round.Boards()]
	for i := range seats {
		seats[i].tick(p)
	}
	for _, e := range events {
		seat := int(e.Seat) - 1
		switch {
		case seat < 0:
			p.cheerTeam(seats, e)
		case seat >= len(seats):
		case arena.Round.IsSwap():
			seats[seat].swapEvent(p, e)
		default:
			seats[seat].event(p, e)
		}
	}
	if p.fight != nil {
		p.fight.Tick(events)
	}
	for i := range seats {
		seats[i].tickActor(p)
	}
}

// Draw draws the boards and all around them, from the back to the front. Covered says that a menu will be drawn over
// them, in which case whatever the menu would half hide is left out.
func (p *Painter) Draw(arena *view.Arena, covered bool) {
	seats := p.seats[:arena.Round.Boards()]
	running := !covered && !arena.Round.Over && arena.Editor == nil

	for i := range seats {
		seats[i].covered = covered
		seats[i].running = running && !seats[i].knockedOut()
	}

	if p.fight != nil {
		p.drawFightScenery()
		p.fight.DrawPanels()
	} else {
		p.drawFeverScenery(seats)
	}
	if arena.Round.IsSwap() || p.fight != nil {
		// In Swap the band with a character's face has only the characters' own place, so it goes in front of them. In a
		// fight they stand so close that a wide pose would hide pieces.
		p.drawActors(seats)
		p.drawBoards(seats)
	} else {
		p.drawBoards(seats)
		p.drawActors(seats)
	}
	for i := range seats {
		seats[i].drawSurroundings(p)
	}
	if covered {
		return
	}

	if arena.Setup.Mode == match.Versus {
		p.drawTally(arena)
	}
	if arena.Round.IsSwap() {
		p.drawSwapTimer(arena)
	}
	if transport, replay := arena.Mode.(*view.Transport); replay {
		p.drawTransport(arena, transport)
	}
	for i := range seats {
		seats[i].drawCallouts(p)
	}
	p.drawParticles(effects.ScreenLayer, pt(0, 0))
	if p.fight != nil {
		p.fight.DrawFront()
	}
	if line, online := arena.Mode.(*view.Line); online {
		p.drawConnection(line, arena.ShowsPrompts())
	}
}

// drawTally draws the clock and the wins of a versus match.
func (p *Painter) drawTally(arena *view.Arena) {
	var trims score.Trims
	for seat := range arena.Round.Boards() {
		trims[seat] = p.seats[seat].trim(p)
	}
	p.score.DrawTally(arena, trims)
}

// drawBoards draws the boards, and first whatever celebrates a chain from behind them.
func (p *Painter) drawBoards(seats []seatView) {
	for i := range seats {
		if seats[i].running && !seats[i].bare {
			seats[i].drawSpectacleBack(p)
		}
	}
	for i := range seats {
		if seats[i].swap != nil {
			seats[i].drawSwapBoards(p)
		} else {
			seats[i].drawBoard(p)
		}
	}
}

// drawActors draws the characters that stand beside large boards, or by those of a fight.
func (p *Painter) drawActors(seats []seatView) {
	for i := range seats {
		if s := &seats[i]; !s.covered && (s.inFight() || !s.layout.InParty()) {
			s.drawActor(p)
		}
	}
}

// drawSurroundings draws the panels that the mode puts around a board.
func (s *seatView) drawSurroundings(p *Painter) {
	switch {
	case s.inFight():
		p.fight.DrawPlate(s.index)
		if !s.covered {
			s.board.drawPockets(p, s)
		}
	case s.layout.InParty():
		if s.showsPartyCutIn(p) {
			s.drawPartyCutIn(p)
		} else {
			s.drawPartyPlate(p)
		}
		if !s.covered {
			s.board.drawPockets(p, s)
		}
	case s.versus():
		p.score.DrawDuelPlate(s.arena, s.index, &s.layout)
		if !s.covered {
			s.drawDuelHandicaps(p)
		}
	case !s.covered && s.arena.Editor == nil:
		s.drawSoloPanels(p)
	}
}

// drawPartyPlate draws the plate under a board of a party, with the character's face on its corner.
func (s *seatView) drawPartyPlate(p *Painter) {
	p.score.DrawPartyPlate(s.arena, s.index, &s.layout)
	s.drawFace(p, s.pose(p))
}

// drawSoloPanels draws what stands beside a board that plays alone.
func (s *seatView) drawSoloPanels(p *Painter) {
	switch mode := s.arena.Mode.(type) {
	case *view.Classroom:
		p.aids.DrawClassroom(s.arena, s.index, s.well, mode)
	case *view.KataRoom:
		katas.Painter{Kit: p.Kit}.DrawRoom(s.arena, mode, s.well, puyoGrid(p, s, s.well))
	case *view.BlocksTraining:
		s.drawBlocksTraining(p, mode)
	case *view.ChainTraining:
		s.drawPuyoTraining(p, mode)
	default:
		if !s.bare {
			s.drawSoloStats(p)
		}
	}
}

// drawPuyoTraining draws what stands over and around a board of Rensa in training.
func (s *seatView) drawPuyoTraining(p *Painter, session *view.ChainTraining) {
	board, _ := s.arena.Round.Board[s.index].(*puyo.Board)
	state := board.Visible()
	s.drawTrainingControls(p)
	p.aids.DrawPuyoTraining(puyoGrid(p, s, s.well), &state, session)
}

// drawBlocksTraining draws what stands around a board of Blocks in training. A finesse drill takes the place of the
// statistics.
func (s *seatView) drawBlocksTraining(p *Painter, session *view.BlocksTraining) {
	board, _ := s.arena.Round.Board[s.index].(*tetro.Board)
	s.drawTrainingControls(p)
	if session.Drill == nil {
		s.drawSoloStats(p)
	}
	p.aids.DrawBlocksTraining(board, session)
}

func (s *seatView) drawTrainingControls(p *Painter) {
	p.ControlsPanel(s.arena.Controls[s.index], "", pt(1010, s.layout.Well.Bottom()))
}

// drawSoloStats draws the panel of statistics to the left of the board.
func (s *seatView) drawSoloStats(p *Painter) {
	stats := s.board.stats(s, p.stats[:0])
	p.score.DrawSoloStats(s.arena, s.index, stats, s.layout.Well.X-s.statsMargin)
}

// drawParticles draws the particles of a layer, whose origin is at the given point of the screen.
func (p *Painter) drawParticles(layer int, origin canvas.Point) {
	var stopped logic.SeatSet
	for seat := range p.seats {
		if p.seats[seat].stopped() {
			stopped = stopped.With(seat)
		}
	}
	p.effects.Draw(layer, origin, stopped)
}
