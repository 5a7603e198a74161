package boards

import (
	"strconv"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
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
		case seat < 0, seat >= len(seats):
		case arena.Round.IsSwap():
			seats[seat].swapEvent(p, e)
		default:
			seats[seat].event(p, e)
		}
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

	p.drawFeverScenery(seats)
	if arena.Round.IsSwap() {
		// The band with a character's face has only the characters' own place, so it goes in front of them.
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
	p.drawParticles(screenLayer, pt(0, 0))
	if line, online := arena.Mode.(*view.Line); online {
		p.drawConnection(line, arena.ShowsPrompts())
	}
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

// drawActors draws the characters that stand beside large boards.
func (p *Painter) drawActors(seats []seatView) {
	for i := range seats {
		if !seats[i].covered && !seats[i].layout.inParty() {
			seats[i].drawActor(p)
		}
	}
}

// drawSurroundings draws the panels that the mode puts around a board.
func (s *seatView) drawSurroundings(p *Painter) {
	switch {
	case s.layout.inParty():
		if s.showsPartyCutIn(p) {
			s.drawPartyCutIn(p)
		} else {
			s.drawPartyPlate(p)
		}
		if !s.covered {
			s.board.drawPockets(p, s)
		}
	case s.versus():
		s.drawNameplate(p)
		if !s.covered {
			s.drawDuelHandicaps(p)
		}
	case !s.covered && s.arena.Editor == nil:
		s.drawSoloPanels(p)
	}
}

// drawSoloPanels draws what stands beside a board that plays alone.
func (s *seatView) drawSoloPanels(p *Painter) {
	switch mode := s.arena.Mode.(type) {
	case *view.Classroom:
		s.drawClassroom(p, mode)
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

// drawTransport draws a replay's timeline, its speed and its present tick.
func (p *Painter) drawTransport(arena *view.Arena, transport *view.Transport) {
	bar := kit.Box(view.Timeline)
	p.Plate(rect(bar.X-18, 8, bar.W+36, 56), 16, p.Theme.Panel)

	track := rect(bar.X, bar.Centre().Y-6, bar.W, 8)
	played := track.W * float32(arena.Round.Tick) / float32(max(transport.Ticks, 1))
	p.RoundFill(track, 4, p.Theme.Dim)
	p.RoundFill(rect(track.X, track.Y, max(played, 8), track.H), 4, p.Theme.Accent)
	p.Put(art.Dot.Stamp(0, 20), pt(track.X+played, track.Centre().Y), p.Theme.Text)

	symbol := "▶ "
	if transport.Stopped {
		symbol = "| | "
	}
	var buffer [32]byte
	speed := append(buffer[:0], symbol...)
	speed = strconv.AppendFloat(speed, float64(transport.Speed)/view.NormalSpeed, 'g', -1, 32)
	speed = append(speed, "×"...)
	st := style{Size: kit.Small, Colour: p.Theme.Text}
	p.Text(string(speed), pt(bar.X, 48), st)

	position := appendOutOf(buffer[:0], int64(arena.Round.Tick), int64(transport.Ticks))
	st.Align = canvas.Right
	p.Text(string(position), pt(bar.Right(), 48), st)
}
