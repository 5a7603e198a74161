package review

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/text"
)

// The curve is drawn in upright strips, and keeps clear of the plot's upper and lower edges.
const (
	stripWidth  = 2
	curveMargin = 5
	lineWidth   = 4
)

// drawGraph draws the course of the round, with its turning points and the cursor.
func (p *Painter) drawGraph(page *view.Review) {
	graph := &page.Graph
	panel := kit.Box(view.ReviewGraph)
	plot := kit.Box(view.ReviewPlot)
	if graph.Focused {
		p.FocusRing(panel, panelRadius)
	}
	p.Raised(panel, panelRadius, p.Theme.Panel)
	p.RoundFill(plot, 8, p.Theme.Well)
	p.drawContenders(page, plot)

	y := panel.Y + 18
	p.Text(graph.Title, pt(plot.X, y), style{Size: kit.Small, Colour: p.Theme.Dim, Fit: plot.W / 2})
	p.Text(graph.Note, pt(plot.Right(), y), style{Size: kit.Small, Colour: p.Theme.Dim, Align: canvas.Right})
	if len(graph.Values) == 0 {
		p.drawWaiting(plot.Centre())
		return
	}

	p.drawCurve(page, plot)
	p.drawTimes(graph, plot)
	p.drawCursor(graph, plot)
	p.drawMarks(graph, plot)
	p.drawReading(graph, plot)
}

// drawContenders draws the reviewed seat's face beside the plot. In a duel, the rival's is beside the lower half.
func (p *Painter) drawContenders(page *view.Review, plot canvas.Rect) {
	const size, spread = 48, 30
	at := pt(plot.X-42, plot.Centre().Y)
	if !page.Setup.IsDuel() || !page.Graph.IsChance {
		p.drawFace(page, page.Seat, at, size)
		return
	}
	p.drawFace(page, page.Seat, at.Plus(0, -spread), size)
	p.drawFace(page, page.Round.Rival(page.Seat), at.Plus(0, spread), size)
}

// drawWaiting draws three dots that swell in turn.
func (p *Painter) drawWaiting(at canvas.Point) {
	for i := range 3 {
		swell := 0.6 + 0.4*canvas.Pulse(p.Sway()/50+float32(3-i)/5)
		p.Stretch(art.Dot.Stamp(0, 22), at.Plus(34*float32(i-1), 0), swell, swell, p.Theme.OnWell)
	}
}

// pointAt returns the point of the curve that lies a part of the way along it.
func pointAt(graph *view.Graph, plot canvas.Rect, along float32) canvas.Point {
	height := curveMargin + (plot.H-2*curveMargin)*graph.ValueAt(along)
	return pt(plot.X+plot.W*along, plot.Bottom()-height)
}

// drawCurve draws the values. A chance is filled from the even game, in the colour of whoever leads, and any other
// measure from the floor.
func (p *Painter) drawCurve(page *view.Review, plot canvas.Rect) {
	graph := &page.Graph
	even := plot.Bottom()
	if graph.IsChance {
		even = plot.Bottom() - curveMargin - (plot.H-2*curveMargin)*evenChance(page.Setup)
		p.Fill(rect(plot.X, even-1, plot.W, 2), canvas.White.Fade(0.4))
	}
	ahead := p.Theme.SeatFills[page.Seat]
	behind := art.Dull
	if page.Setup.IsDuel() {
		behind = p.Theme.SeatFills[page.Round.Rival(page.Seat)]
	}

	for x := float32(0); x < plot.W; x += stripWidth {
		y := pointAt(graph, plot, x/plot.W).Y
		if y < even {
			p.Fill(rect(plot.X+x, y, stripWidth, even-y), ahead)
		} else {
			p.Fill(rect(plot.X+x, even, stripWidth, y-even), behind)
		}
	}

	// The line is a row of dots, which stand closer along the plot where it is steep.
	dot := art.Dot.Stamp(0, lineWidth)
	for x := float32(0); x < plot.W; {
		at := pointAt(graph, plot, x/plot.W)
		p.Put(dot, at, canvas.White)
		slope := pointAt(graph, plot, (x+1)/plot.W).Y - at.Y
		x += 1 / canvas.Sqrt(1+slope*slope)
	}
}

// evenChance is each team's chance in an even game.
func evenChance(setup *match.Setup) float32 {
	var teams float32
	for seat := range setup.Boards() {
		teams += 1 / float32(setup.Mates(seat).Count())
	}
	return 1 / max(teams, match.MinVersusSeats)
}

// secondsAt is what the round's clock shows at a tick.
func secondsAt(graph *view.Graph, tick int32) int32 {
	return max(tick-graph.Start, 0) / logic.TicksPerSecond
}

// drawClock writes a number of seconds as a clock does.
func (p *Painter) drawClock(seconds int32, at canvas.Point, st style) {
	var buffer [16]byte
	p.Text(string(text.AppendClock(buffer[:0], int64(seconds))), at, st)
}

// timeSteps are the seconds by which the times under the plot may go.
var timeSteps = [...]int32{1, 5, 15, 30, 60, 300, 900}

// drawTimes writes round times under the plot, except where the cursor's own time stands.
func (p *Painter) drawTimes(graph *view.Graph, plot canvas.Rect) {
	const mostTimes, room = 8, 84
	length := secondsAt(graph, graph.End)
	var step int32
	for _, step = range timeSteps {
		if length/step <= mostTimes {
			break
		}
	}

	cursor := plot.X + plot.W*graph.Along(graph.Cursor)
	write := func(seconds int32, x, align float32) {
		if max(x-cursor, cursor-x) > room {
			p.drawClock(seconds, pt(x, plot.Bottom()+16), style{Size: kit.Small, Colour: p.Theme.Dim, Align: align})
		}
	}
	write(0, plot.X, canvas.Left)
	write(length, plot.Right(), canvas.Right)
	for seconds := step; seconds < length; seconds += step {
		x := plot.X + plot.W*graph.Along(graph.Start+seconds*logic.TicksPerSecond)
		if x < plot.Right()-room {
			write(seconds, x, canvas.Centre)
		}
	}
}

// drawCursor draws a line at the moment that is shown, with its time.
func (p *Painter) drawCursor(graph *view.Graph, plot canvas.Rect) {
	const width, height = 68, 26
	x := plot.X + plot.W*graph.Along(graph.Cursor)
	p.Fill(rect(x-2.5, plot.Y, 5, plot.H+8), art.Ink)
	p.Fill(rect(x-1.5, plot.Y, 3, plot.H+8), art.Gold)

	tag := rect(min(x-width/2, plot.Right()+16-width), plot.Bottom()+3, width, height)
	p.RoundFill(tag.Grown(3), height/2+3, art.Ink)
	p.RoundFill(tag, height/2, art.Gold)
	p.drawClock(secondsAt(graph, graph.Cursor), tag.Centre(), kit.Centred(kit.Small, art.Ink))
}

// drawMarks draws a disc on the curve for each turning point. The one at the cursor is larger, and lies on top.
func (p *Painter) drawMarks(graph *view.Graph, plot canvas.Rect) {
	const size, chosenSize, rim = 26, 34, 14
	place := func(tick int32) canvas.Point {
		at := pointAt(graph, plot, graph.Along(tick))
		at.Y = min(max(at.Y, plot.Y+size/2+4), plot.Bottom()-size/2-6)
		return at
	}
	for _, mark := range graph.Marks {
		if mark.Tick != graph.Cursor {
			p.drawMark(mark.Good, place(mark.Tick), size)
		}
	}

	at := place(graph.Cursor)
	for _, mark := range graph.Marks {
		if mark.Tick == graph.Cursor {
			p.Put(art.Dot.Stamp(0, chosenSize+rim+5), at, art.Ink)
			p.Put(art.Dot.Stamp(0, chosenSize+rim), at, art.Gold)
			p.drawMark(mark.Good, at, chosenSize)
			return
		}
	}
	at = pointAt(graph, plot, graph.Along(graph.Cursor))
	p.Put(art.Dot.Stamp(0, 20), at, art.Ink)
	p.Put(art.Dot.Stamp(0, 14), at, art.Gold)
}

// drawMark draws a tick on a green disc, or a cross on a pink one.
func (p *Painter) drawMark(good bool, at canvas.Point, size float32) {
	p.Put(art.Dot.Stamp(0, size+6), at, art.Ink)
	if good {
		p.Put(art.Dot.Stamp(0, size), at, art.Green)
		p.Put(art.Tick.Stamp(0, 0.66*size), at, canvas.White)
		return
	}
	p.Put(art.Dot.Stamp(0, size), at, art.Pink)
	p.Put(art.Cross.Stamp(0, 0.48*size), at, canvas.White)
}

// drawReading writes the value at the cursor above the plot, and at a turning point what the move made of it.
func (p *Painter) drawReading(graph *view.Graph, plot canvas.Rect) {
	const gap, arrowRoom = 16, 34
	at := pt(plot.X+p.Width(graph.Title, kit.Small)+gap, plot.Y-17)
	st := style{Size: kit.Normal, Colour: p.Theme.Text}
	at.X += p.Text(graph.Reading, at, st)
	if graph.Change == "" {
		return
	}
	p.Put(art.Arrow.Stamp(1, 24), at.Plus(arrowRoom/2, 0), canvas.White)
	st.Colour = p.Theme.Accent
	p.Text(graph.Change, at.Plus(arrowRoom, 0), st)
}
