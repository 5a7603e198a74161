package draw

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
)

// cometTicks is an attack's time in the air.
const cometTicks = 22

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
	if arrival := s.tray.comets[s.tray.next].at - p.now; change > 0 && arrival == delay+cometTicks && s.tray.comets[s.tray.next].change < 0 {
		from = s.trayEnd()
		delay = arrival // what is left of a cancel flies on
	}
	if !p.look.ReduceMotion {
		p.emit(particle{kind: missile, from: from, to: target, born: delay, life: cometTicks, size: min(34+float32(max(change, -change)), 64), colour: tint})
		p.emit(particle{kind: wave, from: target, born: delay + cometTicks, life: 16, size: 150, colour: tint})
		to.tray.next = (to.tray.next + 1) % len(to.tray.comets)
		to.tray.comets[to.tray.next] = comet{change, p.now + delay + cometTicks}
	}
	if change < 0 { // beside the tray, where it hides neither that nor a new piece
		p.sustain(particle{kind: clash, from: pt(s.inner+canvas.Lerp(36, -36, float32(s.index)), 42), born: p.moving(delay+cometTicks, 0), life: 34, colour: art.Gold})
	}
}

// shownTray is the garbage that a seat's tray shows.
func (s *seatView) shownTray(p *Painter) int32 {
	waiting := s.arena.Round.Tray(s.index).Total()
	for _, c := range s.tray.comets {
		if c.at > p.now && !s.arena.Round.Over {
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
	fill := p.theme.Inset
	zoom := float32(1)
	if waiting > 0 && (s.arena.Round.Tray(s.index).Due > 0 || waiting >= s.heavy) {
		fill = art.Danger
	}
	p.plate(box, box.H/2, fill)
	for _, c := range s.tray.comets {
		if c.change != 0 && p.now >= c.at {
			zoom = max(zoom, p.pop(p.now-c.at, 12))
		}
	}
	y := box.Centre().Y
	st := style{Size: medium, Colour: canvas.White, Outline: art.Ink, Align: canvas.Right, Zoom: zoom}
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
