package boards

import (
	"slices"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/training"
)

const (
	// flashTicks is one flash of a popping group, which flashes three times a second.
	flashTicks = logic.TicksPerSecond / 3
	// squashTicks is how long a puyo wobbles after it has landed.
	squashTicks = 11
)

// puyoPose is how one puyo of the field stands in this frame.
type puyoPose struct {
	cell   puyo.Cell
	above  float32 // how many cells above its place the puyo still is
	squash float32 // positive is flatter
	// dust is the strength of the puffs of dust beside the puyo. It goes from 1 to 0 after the lowest puyo of a fall of
	// garbage has landed.
	dust float32
	// still says that the puyo is at rest, so it may join its neighbours.
	still bool
}

// fieldPoses has a pose for each cell, and a border of empty cells so that every puyo has four neighbours.
type fieldPoses [puyo.Width + 2][puyo.Height + 2]puyoPose

func (f *fieldPoses) at(x, y int) *puyoPose { return &f[x+1][y+1] }

// read sets every puyo of a field at rest in its place.
func (f *fieldPoses) read(field *puyo.Field) {
	for x := range puyo.Width {
		for y := range field.Top(x) {
			*f.at(x, y) = puyoPose{cell: field.At(x, y), still: true}
		}
	}
}

// joins says which neighbours a puyo is drawn joined to: those of its colour that are at rest and in sight.
func (f *fieldPoses) joins(x, y int) (joined art.Joins) {
	own := f.at(x, y)
	if !own.still || !own.cell.Coloured() {
		return 0
	}
	for i, direction := range art.JoinDirections {
		otherY := y - int(direction.Y)
		other := f.at(x+int(direction.X), otherY)
		if other.still && other.cell == own.cell && max(y, otherY) < puyo.VisibleRows {
			joined |= 1 << i
		}
	}
	return joined
}

// garbageLag is how many ticks after the first each column of garbage falls.
var garbageLag = [puyo.Width]float32{4, 8, 0, 6, 2, 10}

// animate poses the puyos that have lately fallen, all with the same acceleration, and squashes each as it lands.
func (f *fieldPoses) animate(falls *puyo.Falls, between float32) {
	if float32(falls.Age) >= float32(falls.Ticks)+squashTicks+slices.Max(garbageLag[:]) {
		return
	}
	for x := range puyo.Width {
		for y := range puyo.Height {
			rows, fell := falls.At(x, y)
			// Only a seed's coloured puyos come from above the field, and a seed falls in one piece.
			ofSeed := rows >= puyo.Height && f.at(x, y).cell.Coloured()
			if fell && !ofSeed {
				f.animateFall(falls, x, y, rows, between)
			}
		}
	}
}

// animateFall poses a puyo that has fallen by so many rows into its cell.
func (f *fieldPoses) animateFall(falls *puyo.Falls, x, y, rows int, between float32) {
	pose := f.at(x, y)
	share := canvas.Unit(float32(rows) / float32(max(falls.Longest, 1)))
	fallTicks := float32(falls.Ticks) * canvas.Sqrt(share)

	age := float32(falls.Age) + between
	fromSky := pose.cell == puyo.Garbage && y+rows >= puyo.Height
	if fromSky {
		age = max(age-garbageLag[x], 0)
	}

	switch landed := (age - fallTicks) / squashTicks; {
	case landed < 0:
		pose.above = float32(rows) * (1 - age*age/(fallTicks*fallTicks))
		pose.squash = -0.08
		pose.still = false
	case landed < 1:
		pose.squash = 0.3 * canvas.Sin(landed*0.9+0.1) * (1 - landed)
		pose.still = false
		if fromSky && y+rows == puyo.Height {
			pose.dust = 1 - landed
		}
	}
}

// drawField draws the puyos that have been placed.
func (v *puyoView) drawField(p *Painter, s *seatView, g kit.Grid, state *puyo.VisibleState) {
	placed := state.Field
	if v.fever != nil {
		placed, g = v.fever.slide(p, s, g, state)
	}
	var field fieldPoses
	field.read(&placed)
	field.animate(v.board.Falls(), p.Between)
	lost := s.status().Outcome == logic.Lost
	popAge := float32(state.Rules.PopTicks-state.Timer) + p.Between

	for x := range puyo.Width {
		sunk := s.collapse(p, x)
		for y := range placed.Top(x) {
			pose := field.at(x, y)
			at := g.At(float32(x), float32(y)+pose.above-pose.squash/2-sunk)
			one := kit.Puyo{Cell: pose.cell, Joins: field.joins(x, y), Size: g.Size}
			switch {
			case lost:
				one.Mood = art.Dizzy
				// A board that has lost falls apart, column by column.
				if sunk > 0 {
					one.Joins &= art.JoinUp | art.JoinDown
				}
				p.StretchPuyo(one, at, 1, 1, canvas.White)
			case state.Phase == puyo.Popping && (state.Link.Popped.Has(x, y) || state.Link.Garbage.Has(x, y)):
				p.drawPoppingPuyo(one, at, popAge, float32(state.Rules.PopTicks))
			default:
				one.Mood = s.moodAt(p, x, y, pose.squash)
				s.drawPlacedPuyo(p, one, at, pose.squash)
			}
			if pose.dust > 0 {
				p.drawDust(at, pose.dust)
			}
		}
	}
}

// drawEditedField draws a field that is being edited. Dots mark its hidden row, whose puyos are faint.
func (p *Painter) drawEditedField(editor *training.Editor, g kit.Grid) {
	var field fieldPoses
	field.read(&editor.Field)
	for x := range puyo.Width {
		p.Put(art.Dot.Stamp(0, 6), g.Cell(x, puyo.VisibleRows), canvas.White)
		for y := range puyo.Height {
			c := field.at(x, y).cell
			if c == puyo.Empty {
				continue
			}
			tint := canvas.White
			if y >= puyo.VisibleRows {
				tint = tint.Fade(0.6)
			}
			p.StretchPuyo(kit.Puyo{Cell: c, Joins: field.joins(x, y), Size: g.Size}, g.Cell(x, y), 1, 1, tint)
		}
	}
}

// drawPlacedPuyo draws a puyo of the field. A party has twice the puyos of a duel, so there most are a single sprite.
func (s *seatView) drawPlacedPuyo(p *Painter, one kit.Puyo, at canvas.Point, squash float32) {
	wide := 1 + squash*0.7
	high := 1 - squash
	code, exists := art.WholePuyoCode(p.Theme.Puyos[one.Cell], one.Cell, one.Joins, one.Mood)
	if exists && s.layout.InParty() {
		p.Stretch(p.PuyoArt(one.Cell).WholePuyo.Stamp(code, one.Size), at, wide, high, canvas.White)
	} else {
		p.StretchPuyo(one, at, wide, high, canvas.White)
	}
}

// moodAt is the face of the puyo in a cell. Each blinks at a moment of its own, and whenever it is squashed.
func (s *seatView) moodAt(p *Painter, x, y int, squash float32) art.Mood {
	clock := p.Sway() + 400*canvas.Noise(x+8*s.index, y)
	switch {
	case int(clock)%400 > 392, squash > 0.15:
		return art.Blinking
	case s.status().Danger:
		return art.Worried
	}
	return art.Calm
}

// drawDust draws a puff on each side of a puyo that has landed. They drift apart as left goes from 1 to 0.
func (p *Painter) drawDust(at canvas.Point, left float32) {
	for _, way := range [...]float32{-1, 1} {
		puff := at.Plus(way*(38-22*left), 12+10*left)
		p.Stretch(art.Dot.Stamp(0, 20), puff, 1.3*left, 1.3*left, art.Cream.Fade(0.8))
	}
}

// drawPoppingPuyo draws a puyo that pops after the given ticks. It flashes with wide eyes,
// and at the end it lets go of its neighbours and swells.
func (p *Painter) drawPoppingPuyo(one kit.Puyo, at canvas.Point, age, ticks float32) {
	const swellTicks = 6
	zoom := 1 + 0.22*canvas.Unit(1-(ticks-age)/swellTicks)
	joined := int(one.Joins)
	if zoom > 1 {
		joined = 0
	}

	flash := p.Moving(0.15+0.8*canvas.Pulse(age/flashTicks), 0.5)
	skin := p.Theme.Puyos[one.Cell]
	body := p.PuyoArt(one.Cell).Body
	p.Stretch(body.Stamp(art.Tinted(skin, joined), one.Size), at, zoom, zoom, canvas.White)
	p.Stretch(body.Stamp(art.Tinted(canvas.White, joined), one.Size), at, zoom, zoom, canvas.White.Fade(flash))
	p.Stretch(art.Face.Stamp(art.FaceCode(skin, one.Cell, art.Startled), one.Size), at, zoom, zoom, canvas.White)
}

var puyoPhaseNames = [...]string{
	"waiting", "steering", "settling", "popping", "burying", "over", "entering fever", "seeding", "leaving fever",
}

func (v *puyoView) debug(p *Painter, s *seatView, r *kit.Report) {
	state := v.board.Visible()
	r.Line(puyoPhaseNames[state.Phase], int64(state.Timer))
	r.Line("piece age", int64(state.Control.Age))
	r.Line("lock timer", int64(state.Control.Rest))
	r.Line("lock resets", int64(state.Control.Resets))
	r.Line("target points", int64(state.Rules.Target(state.Ticks)))

	g := puyoGrid(p, s, s.well)
	p.drawCellLines(g, puyo.Width, puyo.Height)
	p.drawGroupSizes(g, &state.Field)
}

// drawGroupSizes writes on each coloured puyo the size of its group, in gold if that is enough to pop.
func (p *Painter) drawGroupSizes(g kit.Grid, field *puyo.Field) {
	var poses fieldPoses
	poses.read(field)
	for x := range puyo.Width {
		for y := range puyo.VisibleRows {
			c := poses.at(x, y).cell
			if !c.Coloured() {
				continue
			}
			scratch := poses
			size := scratch.takeGroup(x, y, c)
			st := style{Size: 15, Colour: canvas.White, Align: canvas.Centre, Outline: canvas.Black}
			if size >= puyo.PopSize {
				st.Colour = art.Gold
			}
			p.Number(size, g.At(float32(x)+0.3, float32(y)+0.3), st)
		}
	}
}

// takeGroup empties the group of a colour that a cell belongs to, and returns its size.
func (f *fieldPoses) takeGroup(x, y int, c puyo.Cell) int64 {
	if y >= puyo.VisibleRows || f.at(x, y).cell != c {
		return 0
	}
	f.at(x, y).cell = puyo.Empty
	return 1 + f.takeGroup(x-1, y, c) + f.takeGroup(x+1, y, c) + f.takeGroup(x, y-1, c) + f.takeGroup(x, y+1, c)
}
