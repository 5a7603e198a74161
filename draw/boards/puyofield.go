package boards

import (
	"slices"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/puyo"
)

// flashTicks is one flash of a popping group: three a second.
const flashTicks = logic.TicksPerSecond / 3

// pose is how one puyo of the field stands in this frame.
type pose struct {
	cell   puyo.Cell
	above  float32 // cells above its place
	squash float32 // positive is flatter
	dust   float32 // it heads a fall of garbage that has just landed: from 1 down to 0
	still  bool    // at rest, so that it may join its neighbours
}

// poses has a border of empty cells, so that every puyo has four neighbours.
type poses [puyo.Width + 2][puyo.Height + 2]pose

func (ps *poses) at(x, y int) *pose { return &ps[x+1][y+1] }

func (ps *poses) joins(x, y int) (joined art.Joins) {
	own := ps.at(x, y)
	for i, d := range art.JoinDirections {
		ny := y - int(d.Y)
		other := ps.at(x+int(d.X), ny)
		if own.still && other.still && other.cell == own.cell && own.cell.Coloured() && max(y, ny) < puyo.VisibleRows {
			joined |= 1 << i
		}
	}
	return joined
}

func (ps *poses) read(field *puyo.Field) {
	for x := range puyo.Width {
		for y := range field.Top(x) {
			*ps.at(x, y) = pose{cell: field.At(x, y), still: true}
		}
	}
}

// garbageLag is how many ticks after the first each column of garbage falls.
var garbageLag = [puyo.Width]float32{4, 8, 0, 6, 2, 10}

// animate shows the latest falls under one gravity, and a squash as each one lands.
func (ps *poses) animate(falls *puyo.Falls, between float32) {
	if float32(falls.Age) >= float32(falls.Ticks)+squashTicks+slices.Max(garbageLag[:]) {
		return
	}
	for x := range puyo.Width {
		for y := range puyo.Height {
			rows, landed := falls.At(x, y)
			if !landed {
				continue
			}
			pose := ps.at(x, y)
			takes := float32(falls.Ticks) * canvas.Sqrt(canvas.Unit(float32(rows)/float32(max(falls.Longest, 1))))
			age := float32(falls.Age) + between
			fromSky := pose.cell == puyo.Garbage && y+rows >= puyo.Height
			if fromSky {
				age = max(age-garbageLag[x], 0)
			}
			if part := (age - takes) / squashTicks; part < 0 {
				pose.above = float32(rows) * (1 - age*age/(takes*takes))
				pose.squash = -0.08
				pose.still = false
			} else if part < 1 {
				pose.squash = 0.3 * canvas.Sin(part*0.9+0.1) * (1 - part)
				pose.still = false
				if fromSky && y+rows == puyo.Height {
					pose.dust = 1 - part
				}
			}
		}
	}
}

func (v *puyoView) drawField(p *Painter, s *seatView, state *puyo.VisibleState) {
	var ps poses
	ps.read(&state.Field)
	ps.animate(v.board.Falls(), p.Between)
	lost := s.status().Outcome == logic.Lost
	popped := float32(state.Rules.PopTicks-state.Timer) + p.Between
	for x := range puyo.Width {
		sunk := s.collapse(p, x)
		for y := range state.Field.Top(x) {
			pose := ps.at(x, y)
			at := cellAt(s.well, float32(x), float32(y)+pose.above-pose.squash/2-sunk)
			joined := ps.joins(x, y)
			switch {
			case lost && sunk > 0:
				p.Puyo(pose.cell, joined&(art.JoinUp|art.JoinDown), art.Dizzy, at, cell, 1, 1, canvas.White)
			case lost:
				p.Puyo(pose.cell, joined, art.Dizzy, at, cell, 1, 1, canvas.White)
			case state.Phase == puyo.Popping && (state.Link.Popped.Has(x, y) || state.Link.Garbage.Has(x, y)):
				p.poppingPuyo(pose.cell, joined, at, popped, float32(state.Rules.PopTicks))
			default:
				blinks := int(p.Sway()+400*canvas.Noise(x+8*s.index, y))%400 > 392
				mood := blinkingIf(blinks || pose.squash > 0.15)
				if mood == art.Calm && s.status().Danger {
					mood = art.Worried
				}
				p.Puyo(pose.cell, joined, mood, at, cell, 1+pose.squash*0.7, 1-pose.squash, canvas.White)
			}
			for side := float32(-1); side <= 1 && pose.dust > 0; side += 2 {
				p.Stretch(art.Dot.Stamp(0, 20), at.Plus(side*(38-22*pose.dust), 12+10*pose.dust), 1.3*pose.dust, 1.3*pose.dust, art.Cream.Fade(0.8))
			}
		}
	}
}

// poppingPuyo flashes with wide eyes, then lets go of its neighbours and swells.
func (p *Painter) poppingPuyo(c puyo.Cell, joined art.Joins, at canvas.Point, age, ticks float32) {
	const swellTicks = 6
	zoom := 1 + 0.22*canvas.Unit(1-(ticks-age)/swellTicks)
	if zoom > 1 {
		joined = 0
	}
	flash := p.Moving(0.15+0.8*canvas.Pulse(age/flashTicks), 0.5)
	skin := p.Theme.Puyos[c]
	p.Stretch(art.Body.Stamp(art.Tinted(skin, int(joined)), cell), at, zoom, zoom, canvas.White)
	p.Stretch(art.Body.Stamp(art.Tinted(canvas.White, int(joined)), cell), at, zoom, zoom, canvas.White.Fade(flash))
	p.Stretch(art.Face.Stamp(art.FaceCode(skin, c, art.Startled), cell), at, zoom, zoom, canvas.White)
}

func (v *puyoView) debug(p *Painter, s *seatView, r *kit.Report) {
	state := v.board.Visible()
	r.Line([...]string{"waiting", "steering", "settling", "popping", "burying", "over"}[state.Phase], int64(state.Timer))
	r.Line("pair age", int64(state.Control.Age))
	r.Line("lock timer", int64(state.Control.Rest))
	r.Line("lock resets", int64(state.Control.Resets))
	r.Line("target points", int64(state.Rules.Target(state.Ticks)))
	p.drawCellLines(kit.Grid{Corner: pt(s.well.X, s.well.Bottom()), Size: cell}, puyo.Width, puyo.Height)

	// Each puyo shows the size of its group.
	var ps poses
	ps.read(&state.Field)
	for x := range puyo.Width {
		for y := range puyo.VisibleRows {
			if unvisited := ps; ps.at(x, y).cell.Coloured() {
				size := unvisited.takeGroup(x, y, ps.at(x, y).cell)
				tint := [...]canvas.Colour{canvas.White, art.Gold}[min(size/puyo.PopSize, 1)]
				p.Number(size, cellAt(s.well, float32(x)+0.3, float32(y)+0.3), style{Size: 15, Colour: tint, Align: canvas.Centre, Outline: canvas.Black})
			}
		}
	}
}

// takeGroup empties a group and counts it.
func (ps *poses) takeGroup(x, y int, c puyo.Cell) int64 {
	if y >= puyo.VisibleRows || ps.at(x, y).cell != c {
		return 0
	}
	ps.at(x, y).cell = puyo.Empty
	return 1 + ps.takeGroup(x-1, y, c) + ps.takeGroup(x+1, y, c) + ps.takeGroup(x, y-1, c) + ps.takeGroup(x, y+1, c)
}
