package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
)

// CometTicks is an attack's time in the air.
const CometTicks = 22

// tray is the decoration of a seat's waiting garbage. The count that it shows lags the
// true one by the comets on their way, and only ever by those.
type tray struct {
	comets [8]comet
	next   int
}

// comet is a change to a tray that has not been seen to arrive.
type comet struct {
	change int32 // negative if it cancels
	at     float32
}

func (s *seatView) trayBox() canvas.Rect { return rect(s.home.X-6, 7, s.home.W+12, 36) }

// trayEnd is the end of the tray that faces the other seat.
func (s *seatView) trayEnd() canvas.Point {
	box := s.trayBox()
	return pt(canvas.Lerp(box.Right(), box.X, float32(s.index)), box.Centre().Y)
}

// launch sends a comet to a tray, once what made it has burst.
func (s *seatView) launch(p *Painter, to *seatView, change int32) {
	from := s.focus
	target := to.trayEnd()
	tint := art.Seats[s.index]
	delay := s.fuse
	if arrival := s.tray.comets[s.tray.next].at - p.Now; change > 0 && arrival == delay+CometTicks && s.tray.comets[s.tray.next].change < 0 {
		from = s.trayEnd()
		delay = arrival // what is left of a cancel flies on
	}
	if !p.Look.ReduceMotion {
		p.emit(particle{kind: missile, from: from, to: target, born: delay, life: CometTicks, size: min(34+float32(max(change, -change)), 64), colour: tint})
		p.emit(particle{kind: wave, from: target, born: delay + CometTicks, life: 16, size: 150, colour: tint})
		to.tray.next = (to.tray.next + 1) % len(to.tray.comets)
		to.tray.comets[to.tray.next] = comet{change, p.Now + delay + CometTicks}
	}
	if change < 0 { // beside the tray, where it hides neither that nor a new piece
		p.sustain(particle{kind: clash, from: pt(s.inner+canvas.Lerp(36, -36, float32(s.index)), 42), born: p.Moving(delay+CometTicks, 0), life: 34, colour: art.Gold})
	}
}

// shownTray is the garbage that a seat's tray shows.
func (s *seatView) shownTray(p *Painter) int32 {
	waiting := s.arena.Round.Tray(s.index).Total()
	for _, c := range s.tray.comets {
		if c.at > p.Now && !s.arena.Round.Over {
			waiting -= c.change
		}
	}
	return max(waiting, 0)
}

// drawTray shows waiting garbage as a number and as icons, the largest first. The game says how one looks.
func (s *seatView) drawTray(p *Painter, single canvas.Stamp) {
	waiting := s.shownTray(p)
	box := s.trayBox()
	if waiting == 0 && !s.versus() {
		return
	}
	fill := p.Theme.Inset
	zoom := float32(1)
	if waiting > 0 && (s.arena.Round.Tray(s.index).Due > 0 || waiting >= s.heavy) {
		fill = art.Danger
	}
	p.Plate(box, box.H/2, fill)
	for _, c := range s.tray.comets {
		if c.change != 0 && p.Now >= c.at {
			zoom = max(zoom, p.Pop(p.Now-c.at, 12))
		}
	}
	y := box.Centre().Y
	st := style{Size: kit.Medium, Colour: canvas.White, Outline: art.Ink, Align: canvas.Right, Zoom: zoom}
	end := box.Right() - 22 - p.Number(int64(waiting), pt(box.Right()-16, y), st)
	x := box.X + 8
	for rank := len(art.TokenWorth) - 1; rank >= 0; rank-- {
		for ; waiting >= art.TokenWorth[rank]; waiting -= art.TokenWorth[rank] {
			token := single
			width := float32(23)
			if rank > 0 {
				token = art.Token.Stamp(int32(rank), tokenSize)
				width = tokenSize
			}
			if x+width > end {
				return
			}
			p.Stretch(token, pt(x+width/2, y), zoom, zoom, canvas.White)
			x += width
		}
	}
}

const tokenSize = 36
