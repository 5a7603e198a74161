package boards

import (
	"strconv"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

const (
	cell        = logic.CellSize
	laterSize   = 33 // of the pair after next
	squashTicks = 11
	// pairKeep is the part of a move or turn that is still to show a tick later.
	pairKeep = 0.42

	allClearTicks   = 3 * logic.TicksPerSecond
	marginCallTicks = 2 * logic.TicksPerSecond
)

// puyoView draws a board of Rensa.
type puyoView struct {
	board *puyo.Board

	column, lift, turn  kit.Glide
	height              drift
	turns               float32 // quarter turns clockwise, not wrapped
	spawnedAt, marginAt float32
}

func newPuyoView(board *puyo.Board, s *seatView) *puyoView {
	v := &puyoView{board: board, spawnedAt: kit.LongAgo, marginAt: kit.LongAgo}
	state := board.Visible()
	s.fuse = min(float32(state.Rules.PopTicks), 50)
	v.hold(&state)
	return v
}

// cellAt is the middle of a cell, which may lie between two.
func cellAt(well canvas.Rect, x, y float32) canvas.Point {
	return pt(well.X+(x+0.5)*cell, well.Bottom()-(y+0.5)*cell)
}

func pairHeight(state *puyo.VisibleState) float32 {
	part, whole := state.Control.Fallen(state.Rules)
	return float32(state.Control.Pair.Y) - float32(part)/float32(whole)
}

// hold puts the pair where it is, with nothing left to smooth.
func (v *puyoView) hold(state *puyo.VisibleState) {
	pair := state.Control.Pair
	v.turns, v.height = float32(pair.Facing), drift{last: pairHeight(state)}
	v.column.Jump(float32(pair.X))
	v.turn.Jump(v.turns)
	v.lift.Jump(0)
}

func (v *puyoView) tick(p *Painter, s *seatView) {
	state := v.board.Visible()
	if links := state.Chain.Links; s.status().Chaining && links > 1 {
		s.show(p, links, links, text.ChainCall)
	}
	if state.Phase != puyo.Steering || state.Control.Age == 0 {
		v.hold(&state)
		return
	}
	pair := state.Control.Pair
	height := pairHeight(&state)
	v.turns += [4]float32{0, 1, 2, -1}[(int(pair.Facing)-int(v.turns))&3]
	v.column.Follow(float32(pair.X), pairKeep)
	v.turn.Follow(v.turns, 0.55)
	// Falling is smooth by itself; a kick upwards is a jump like any other.
	v.lift.Follow(v.lift.Last+max(height-v.height.last, 0), pairKeep)
	v.height.Follow(height)
}

func (v *puyoView) event(p *Painter, s *seatView, e logic.Event) {
	at := cellAt(s.home, float32(e.X), float32(e.Y))
	switch e.Kind {
	case logic.EventSpawn:
		v.spawnedAt = p.Now
	case logic.EventMargin:
		v.marginAt = p.Now
	case logic.EventPop:
		s.focus = at
	case logic.EventShatter:
		tint := p.Theme.Puyos[e.Colour]
		p.burst(droplet, at, 6, 4.2, 15, tint)
		p.emit(particle{kind: wave, from: at, life: 13, size: 76, colour: tint})
		if s.spectacle.rank >= pulseRank && s.spectacle.presence(p) > 0 {
			p.burst(twinkle, at, 2, 5, 26, art.Cream)
		}
	case logic.EventFinale:
		p.emit(particle{kind: wave, from: s.focus, life: 22, size: 300, colour: art.Gold})
	case logic.EventHardDrop:
		pair := v.board.Visible().Control.Pair
		x, y := pair.Partner()
		for i, spot := range [...]canvas.Point{pt(float32(pair.X), float32(pair.Y)), pt(float32(x), float32(y))} {
			top := min(spot.Y+float32(e.N), puyo.VisibleRows-0.5)
			p.emit(particle{kind: streak, from: cellAt(s.home, spot.X, top), to: cellAt(s.home, spot.X, spot.Y), life: 12, size: cell - 10, colour: p.Theme.Puyos[pair.Colours[i]]})
		}
	default:
	}
}

func (v *puyoView) draw(p *Painter, s *seatView) {
	state := v.board.Visible()
	for x := 0; x < puyo.Width; x += 2 {
		p.Fill(rect(s.well.X+float32(x)*cell, s.well.Y, cell, s.well.H), p.Theme.Stripe)
	}
	var warning float32
	if s.endangered() {
		warning = p.Throb(45)
		p.Turn(art.Trail.Stamp(0, 32), pt(s.well.Centre().X, s.well.Y+40), s.well.W/32, 80.0/32, 180, art.Danger.Fade(0.5+0.3*warning))
	}
	p.Stretch(art.Cross.Stamp(0, 28), cellAt(s.well, puyo.SpawnX, puyo.SpawnY), 1+warning/4, 1+warning/4, art.Pink.Fade(0.7+0.3*warning))
	chains, inTraining := s.arena.Mode.(*view.ChainTraining)
	switch {
	case s.covered, view.Is[*view.Classroom](s.arena), s.arena.Editor != nil && !inTraining:
	case inTraining && int(chains.Aids.Previews) > len(state.Next) && chains.Moments() > 0:
		p.drawPreviews(s, chains)
	default:
		v.drawNext(p, s, &state)
	}
	if s.arena.Editor != nil {
		p.drawEditor(s, s.arena.Editor)
		return
	}
	s.drawTray(p, art.Token.Stamp(0, tokenSize))
	if s.versus() && !s.covered && state.Level > 0 {
		s.drawSideFigure(p, 0, text.Level, int64(state.Level))
	}

	v.drawGhosts(p, s, &state)
	p.ClipTo(s.well)
	v.drawField(p, s, &state)
	p.Unclip()
	if state.Phase == puyo.Steering && state.Field.HasRoom() && !s.arena.Round.Over {
		v.drawPair(p, s, &state)
	}
}

func blinkingIf(shut bool) art.Mood {
	if shut {
		return art.Blinking
	}
	return art.Calm
}

func (v *puyoView) drawPair(p *Painter, s *seatView, state *puyo.VisibleState) {
	pair := state.Control.Pair
	for i, spot := range pair.Landing(&state.Field) {
		if spot.Y < puyo.VisibleRows {
			p.Put(art.Ring.Stamp(15, 21), cellAt(s.well, float32(spot.X), float32(spot.Y)), p.Theme.Puyos[pair.Colours[i]])
		}
	}
	lowest := float32(pair.Dropped(&state.Field, state.Rules).Y)
	y := v.lift.Show(max(pairHeight(state)+min(v.height.speed, 0)*p.Between, lowest), p.Between)
	x := v.column.Show(float32(pair.X), p.Between)
	turn := v.turn.Show(float32(pair.Facing), p.Between) / 4
	pivot := cellAt(s.well, x, y)
	p.Puyo(pair.Colours[1], 0, art.Calm, cellAt(s.well, x+canvas.Sin(turn), y+canvas.Cos(turn)), cell, 1, 1, canvas.White)
	p.Puyo(pair.Colours[0], 0, art.Calm, pivot, cell, 1, 1, canvas.White)
	p.Put(art.Ring.Stamp(6, cell+2), pivot, canvas.White.Fade(0.55+0.45*p.Throb(40)))
}

func (v *puyoView) drawNext(p *Painter, s *seatView, state *puyo.VisibleState) {
	box := s.sidePanel(p, s.inner, 220, text.Next)
	slide := p.Moving(1-kit.EaseOut((p.Now-v.spawnedAt)/9), 0)
	p.ClipTo(rect(box.X, box.Y+32, box.W, box.H-38))
	for i, colours := range state.Next {
		size := [...]float32{cell, laterSize}[i]
		zoom := canvas.Lerp(1, laterSize/size, slide)
		y := box.Y + [...]float32{84, 175}[i] + slide*[...]float32{91, 84}[i]
		p.Puyo(colours[1], 0, art.Calm, pt(s.inner, y-size*zoom/2), size, zoom, zoom, canvas.White)
		p.Puyo(colours[0], 0, art.Calm, pt(s.inner, y+size*zoom/2), size, zoom, zoom, canvas.White)
	}
	p.Unclip()
}

func (v *puyoView) announce(p *Painter, s *seatView) {
	state := v.board.Visible()
	if s.versus() {
		v.drawMargin(p, s, &state)
	}
	if since := float32(state.Ticks - state.LastAllClear); state.LastAllClear > 0 && since < allClearTicks {
		zoom := p.Moving(1+0.5*kit.Wobble(since+p.Between, 24), 1)
		p.Stretch(art.GoldStar.Stamp(0, 130), s.calloutAt(216, 100), zoom, zoom, canvas.White)
		s.banner(p, text.AllClear, 290, since+p.Between, art.Pink)
	} else if state.AllClearBonus {
		s.shout(p, p.Say(text.AllClear), 290, kit.Medium, allClearTicks, art.Gold.Fade(0.55))
	}
}

func (v *puyoView) rehearse(p *Painter, s *seatView) {
	var at canvas.Point
	for c := puyo.Purple; c >= puyo.Garbage; c-- {
		p.Puyo(c, 0, art.Calm, at, laterSize, 1, 1, canvas.White)
		for joined := range art.Joins(art.AllJoins + 1) {
			if c == puyo.Garbage && joined > 0 { // garbage never joins
				break
			}
			p.poppingPuyo(c, joined, at, 0, 99)
		}
		for mood := range art.Moods {
			p.Puyo(c, 0, mood, at, cell, 1, 1, canvas.White)
		}
	}
	p.Put(art.Ring.Stamp(15, 21), at, canvas.White)
	p.Put(art.Ring.Stamp(6, cell+2), at, canvas.White)
	if view.Is[*view.ChainTraining](s.arena) {
		p.crossOut(at)
	}
	for _, words := range [...]*text.Phrase{text.AllClear, text.MarginTime} {
		s.banner(p, words, 0, 0, canvas.White)
	}
	s.shout(p, p.Say(text.AttackUp), 0, kit.Normal, 0, canvas.White)
	s.sidePanel(p, 0, 76, text.Margin)
	p.Text("×.", at, style{Size: kit.Normal, Colour: canvas.White})
}

// drawMargin calls out the start of margin time, and then shows how many times
// stronger attacks are than at first.
func (v *puyoView) drawMargin(p *Painter, s *seatView, state *puyo.VisibleState) {
	target := state.Rules.Target(state.Ticks)
	if target == state.Rules.TargetPoints {
		return
	}
	if since := float32(state.Ticks-state.Rules.MarginSeconds*logic.TicksPerSecond) + p.Between; since < marginCallTicks {
		s.banner(p, text.MarginTime, 200, since, art.Danger)
		s.shout(p, p.Say(text.AttackUp), 246, kit.Normal, since, canvas.White)
	}
	var buffer [16]byte
	factor := strconv.AppendFloat(append(buffer[:0], "×"...), float64(state.Rules.TargetPoints)/float64(target), 'f', 1, 32)
	box := s.sidePanel(p, s.outer, 76, text.Margin)
	p.Text(string(factor), pt(box.Centre().X, box.Y+52), style{Size: kit.Normal, Colour: art.Gold, Align: canvas.Centre, Zoom: p.Pop(p.Now-v.marginAt, 14)})
}

func (v *puyoView) figures(s *seatView, into []figure) []figure {
	if level := v.board.Visible().Level; level > 0 {
		into = append(into, figure{label: text.Level, value: int64(level)})
	}
	return append(into,
		figure{label: text.BestChain, value: int64(s.status().BestChain)},
		figure{label: text.Time, value: int64(s.arena.Round.Clock()), form: stopwatch},
	)
}
