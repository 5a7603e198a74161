package boards

import (
	"strconv"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/text"
)

func (p *Painter) Tick(arena *view.Arena, events []logic.Event) {
	seats := p.seats[:arena.Round.Boards()]
	for i := range seats {
		seats[i].board.tick(p, &seats[i])
	}
	for _, e := range events {
		if seat := int(e.Seat) - 1; seat >= 0 && seat < len(seats) {
			seats[seat].event(p, e)
		}
	}
	for i := range seats {
		seats[i].tickActor(p)
	}
}

// Draw draws the boards and all around them. Under a menu, what it would half hide is left out.
func (p *Painter) Draw(arena *view.Arena, covered bool) {
	seats := p.seats[:arena.Round.Boards()]
	running := !covered && !arena.Round.Over && arena.Editor == nil
	for i := range seats {
		seats[i].covered = covered
		if running && !seats[i].bare {
			seats[i].drawSpectacleBack(p)
		}
	}
	for i := range seats {
		seats[i].draw(p)
	}
	for i := range seats {
		if !covered {
			seats[i].drawActor(p)
		}
		p.drawSurroundings(&seats[i])
	}
	if covered {
		return
	}
	if arena.Setup.Mode == match.Versus {
		p.drawTally(arena)
	}
	if transport, ok := arena.Mode.(*view.Transport); ok {
		p.drawTransport(arena, transport)
	}
	for i := range seats {
		s := &seats[i]
		s.callouts = calloutColumn{}
		if running {
			s.reserveCount()
			s.drawCount(p)
		}
		p.drawCalls(s)
		if running {
			s.board.announce(p, s)
		}
	}
	p.drawParticles(0, pt(0, 0))
	if line, ok := arena.Mode.(*view.Line); ok {
		p.drawLine(line, arena.ShowsPrompts())
	}
}

func (p *Painter) drawSurroundings(s *seatView) {
	if s.versus() {
		p.drawNameplate(s)
		return
	}
	if s.covered || s.arena.Editor != nil {
		return
	}
	switch mode := s.arena.Mode.(type) {
	case *view.Classroom:
		p.drawClassroom(s, mode)
	case *view.BlocksTraining:
		p.drawStacking(s, mode.Stacking)
	case *view.ChainTraining:
		p.drawTraining(s, mode)
	default:
		if !s.bare {
			p.drawSoloFigures(s)
		}
	}
}

func (p *Painter) drawTransport(arena *view.Arena, t *view.Transport) {
	bar := boxRect(view.Timeline)
	p.Plate(rect(bar.X-18, 8, bar.W+36, 56), 16, p.Theme.Panel)
	track := rect(bar.X, bar.Centre().Y-6, bar.W, 8)
	played := track.W * float32(arena.Round.Tick) / float32(max(t.Ticks, 1))
	p.RoundFill(track, 4, p.Theme.Dim)
	p.RoundFill(rect(track.X, track.Y, max(played, 8), track.H), 4, p.Theme.Accent)
	p.Put(art.Dot.Stamp(0, 20), pt(track.X+played, track.Centre().Y), p.Theme.Text)

	var buffer [32]byte
	label := append(buffer[:0], "▶ "...)
	if t.Stopped {
		label = append(buffer[:0], "| | "...)
	}
	label = append(strconv.AppendFloat(label, float64(t.Speed)/view.NormalSpeed, 'g', -1, 32), "×"...)
	p.Text(string(label), pt(bar.X, 48), style{Size: kit.Small, Colour: p.Theme.Text})
	label = text.AppendNumber(append(text.AppendNumber(buffer[:0], int64(arena.Round.Tick)), " / "...), int64(t.Ticks))
	p.Text(string(label), pt(bar.Right(), 48), style{Size: kit.Small, Colour: p.Theme.Text, Align: canvas.Right})
}
