package draw

import (
	"time"

	"rensa/draw/canvas"
	"rensa/logic/app/view"
)

// Timing is what the debug overlay says of the frame loop.
type Timing struct{ Frame, Work, WorkP99 time.Duration }

// drawDebug draws the debug overlay.
func (p *Painter) drawDebug(f *view.Frame) {
	r := &p.report
	*r = p.NewReport(canvas.Point{X: 4, Y: 4})
	r.Line("frame µs", p.Timing.Frame.Microseconds())
	r.Line("work µs", p.Timing.Work.Microseconds())
	r.Line("work p99 µs", p.Timing.WorkP99.Microseconds())

	quads, sprites := p.Counts()
	r.Line("quads", int64(quads))
	r.Line("sprites", int64(sprites))
	r.Line("tick", int64(f.Ticks))

	if arena := f.Arena; arena != nil {
		r.Line("seed", int64(arena.Round.Seed))
		p.boards.DrawDebug(r)
	}
}
