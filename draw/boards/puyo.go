package boards

import (
	"strconv"

	"rensa/draw/art"
	"rensa/draw/boards/effects"
	"rensa/draw/boards/layout"
	"rensa/draw/boards/score"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

const (
	// longestFuse is the most ticks by which an attack is seen later than the rules have it.
	longestFuse = 50

	allClearTicks   = 3 * logic.TicksPerSecond
	marginCallTicks = 2 * logic.TicksPerSecond
)

// puyoView draws a board of Rensa.
type puyoView struct {
	board *puyo.Board
	piece pieceMotion
	chain chainCounter
	fever *feverView // nil unless the rules have fever

	spawnedAt float32 // when the falling piece appeared
	// marginAt is when attacks last grew stronger. They do so in margin time, the late part of a long round.
	marginAt float32
}

func newPuyoView(board *puyo.Board, s *seatView) *puyoView {
	state := board.Visible()
	s.fuse = min(float32(state.Rules.PopTicks), longestFuse)

	v := &puyoView{board: board, fever: newFeverView(&state), spawnedAt: kit.LongAgo, marginAt: kit.LongAgo}
	v.piece.place(&state)
	return v
}

// puyoGrid places a field in a well, which is the inside of a board's frame, starting from its lower left corner.
func puyoGrid(p *Painter, s *seatView, well canvas.Rect) kit.Grid {
	size := s.layout.WholeCell(p.Canvas)
	corner := pt(well.X, well.Bottom())
	if s.layout.InParty() && p.Sized() {
		// Rounding the cells down has left a margin, which both sides share.
		corner = p.Align(corner.Plus((well.W-size*puyo.Width)/2, 0))
	}
	return kit.Grid{Corner: corner, Size: size}
}

func (v *puyoView) tick(p *Painter, s *seatView) {
	state := v.board.Visible()
	s.fuse = min(float32(state.Rules.PopTicks), longestFuse)
	s.tray.follow(s.arena.Round.Tray(s.index).Held)
	v.piece.follow(p, &state)
	v.chain.tick(p, s, &state)
}

func (v *puyoView) event(p *Painter, s *seatView, e logic.Event) {
	g := puyoGrid(p, s, s.layout.Well)
	at := g.Cell(int(e.X), int(e.Y))
	switch e.Kind {
	case logic.EventSpawn:
		v.spawnedAt = p.Now
	case logic.EventMargin:
		v.marginAt = p.Now
	case logic.EventPop:
		s.focus = at
	case logic.EventShatter:
		v.shatter(p, s, at, p.Theme.Puyos[e.Colour])
	case logic.EventFinale:
		p.effects.Emit(particle{
			Kind: effects.Wave, From: s.focus, Life: 22, Size: 300 * s.layout.EffectScale, Colour: art.Gold,
		})
	case logic.EventHardDrop:
		p.emitStreaks(g, v.board.Visible().Control.Piece, float32(e.N))
	default:
	}
	if v.fever != nil {
		v.fever.event(p, s, e)
	}
}

// shatter bursts a puyo. What is left of a seed goes quietly, so that the next one can be read at once.
func (v *puyoView) shatter(p *Painter, s *seatView, at canvas.Point, tint canvas.Colour) {
	if phase := v.board.Visible().Phase; phase == puyo.DroppingSeed || phase == puyo.LeavingFever {
		s.burst(p, particle{Kind: effects.Droplet, From: at, Size: 13, Colour: tint}, 2, 4.2)
		return
	}

	s.burst(p, particle{Kind: effects.Droplet, From: at, Size: 15, Colour: tint}, 6, 4.2)
	if !s.layout.InParty() {
		p.effects.Emit(particle{Kind: effects.Wave, From: at, Life: 13, Size: 76 * s.layout.EffectScale, Colour: tint})
	}
	if s.spectacle.rank >= pulseRank && s.spectacle.presence(p) > 0 {
		s.burst(p, particle{Kind: effects.Twinkle, From: at, Size: 26, Colour: art.Cream}, 2, 5)
	}
}

func (v *puyoView) draw(p *Painter, s *seatView) {
	v.drawBeside(p, s)
	v.drawWell(p, s)
}

// drawBeside draws what stands outside the board's frame.
func (v *puyoView) drawBeside(p *Painter, s *seatView) {
	p.DressPieces(s.actor.outfit.Pieces)
	defer p.UndressPieces()

	state := v.board.Visible()
	v.drawQueue(p, s, &state)
	if s.arena.Editor != nil {
		return
	}

	s.drawTray(p, art.Token.Stamp(0, tokenSize))
	if s.versus() && s.showsColumns() && state.Level > 0 {
		s.drawSideStat(p, 0, text.Level, int64(state.Level))
	}
	if v.fever != nil && s.showsColumns() {
		v.fever.drawBeside(p, s, &state)
	}
}

// drawWell draws the inside of the board's frame.
func (v *puyoView) drawWell(p *Painter, s *seatView) {
	p.DressPieces(s.actor.outfit.Pieces)
	defer p.UndressPieces()

	state := v.board.Visible()
	g := puyoGrid(p, s, s.well)
	v.drawBackground(p, s, g, &state)
	s.drawTrickBehindPieces(p)
	s.drawBehindPieces(p)
	if s.arena.Editor != nil {
		p.drawEditedField(s.arena.Editor, g)
		p.aids.DrawPuyoEditor(s.arena.Editor, g)
		return
	}

	if !s.covered {
		v.drawLessonQueue(p, s, &state)
		p.aids.DrawPuyoGhosts(s.arena, s.index, s.well, g, &state)
	}
	p.ClipTo(s.well)
	if s.showsMark() {
		p.aids.DrawPuyoMark(g, &state, pieceHeight(&state))
	}
	if s.inFight() {
		v.drawField(p, s, v.slideInFight(p, g, &state), &state)
	} else {
		v.drawField(p, s, g, &state)
	}
	p.Unclip()
	s.drawTrickOverField(p)
	if v.fever != nil && s.layout.InParty() {
		v.fever.drawOnFrame(p, s) // A piece that has just appeared reaches over the frame, and must stay in sight.
	}
	if state.Phase == puyo.Steering && state.Rules.HasRoom(&state.Field) && !s.arena.Round.Over {
		v.piece.draw(p, g, &state)
	}
}

// drawBackground stripes the board and marks each cell that loses the round when it is filled. The stripes and the
// marks warn when the stack is high.
func (v *puyoView) drawBackground(p *Painter, s *seatView, g kit.Grid, state *puyo.VisibleState) {
	s.drawGround(p, g)

	var warning float32
	if s.endangered() {
		warning = p.Throb(45)
		s.drawDangerGlow(p)
	}
	zoom := 1 + warning/4
	cross := art.Cross.Stamp(0, min(28, 0.8*g.Size))
	for x := range puyo.Width {
		if state.Rules.DeathCells.Has(x, puyo.SpawnY) && !largePieceCovers(state, x, puyo.SpawnY) {
			p.Stretch(cross, g.Cell(x, puyo.SpawnY), zoom, zoom, art.Pink.Fade(0.7+0.3*warning))
		}
	}
}

// largePieceCovers reports whether the falling piece is larger than a pair, and has a puyo in a cell. The tips of a
// cross behind such a piece would look like a part of it.
func largePieceCovers(state *puyo.VisibleState, x, y int) bool {
	piece := state.Control.Piece
	if state.Phase != puyo.Steering || piece.Shape == puyo.Pair {
		return false
	}
	for _, cell := range piece.Cells().All {
		if cell.X == x && cell.Y == y {
			return true
		}
	}
	return false
}

func (v *puyoView) announce(p *Painter, s *seatView) {
	state := v.board.Visible()
	if v.fever != nil {
		v.fever.announce(p, s)
	}
	if s.versus() {
		v.drawMargin(p, s, &state)
	}
	s.announceAllClear(p, &state)
	v.chain.draw(p, s)
}

// announceAllClear celebrates a field that has just been emptied, and then reminds of the bonus that this has earned.
func (s *seatView) announceAllClear(p *Painter, state *puyo.VisibleState) {
	age := float32(state.Ticks-state.LastAllClear) + p.Between
	// Under rules with fever a seed follows. The words must hide neither it nor the next piece.
	untilNextPiece := float32(state.Rules.Fever.SeedTicks + state.Rules.SpawnTicks)
	switch {
	case state.LastAllClear == 0:
	case state.Rules.Fever.Mode != puyo.NoFever && age < untilNextPiece:
		s.banner(p, text.AllClear, 30, age, art.Pink)
		return
	case state.Rules.Fever.Mode == puyo.NoFever && age < allClearTicks:
		zoom := p.Moving(1+0.5*kit.Wobble(age, 24), 1)
		p.Stretch(art.GoldStar.Stamp(0, 130), s.calloutAt(216, 100), zoom, zoom, canvas.White)
		s.banner(p, text.AllClear, 290, age, art.Pink)
		return
	}
	if state.AllClearBonus {
		s.shout(p, p.Say(text.AllClear), 290, kit.Medium, kit.Settled, art.Gold.Fade(0.55))
	}
}

// inMarginTime reports whether attacks have grown stronger than they were at first.
func inMarginTime(state *puyo.VisibleState) bool {
	return state.Rules.Target(state.Ticks) != state.Rules.TargetPoints
}

// drawMargin calls out the start of margin time, from which attacks grow stronger,
// and then shows how many times stronger they are than at first.
func (v *puyoView) drawMargin(p *Painter, s *seatView, state *puyo.VisibleState) {
	if !inMarginTime(state) {
		return
	}

	began := state.Rules.MarginSeconds * logic.TicksPerSecond
	if age := float32(state.Ticks-began) + p.Between; age < marginCallTicks {
		s.banner(p, text.MarginTime, 200, age, art.Danger)
		s.shout(p, p.Say(text.AttackUp), 246, kit.Normal, age, canvas.White)
	}

	if s.showsColumns() {
		box := s.drawSidePanel(p, s.layout.Outer, 76, text.Margin)
		v.drawMarginFactor(p, pt(box.Centre().X, box.Y+52), kit.Normal)
	}
}

// drawMarginFactor writes how many times stronger attacks are than at first.
func (v *puyoView) drawMarginFactor(p *Painter, at canvas.Point, size float32) {
	state := v.board.Visible()
	times := float64(state.Rules.TargetPoints) / float64(state.Rules.Target(state.Ticks))

	var buffer [16]byte
	factor := append(buffer[:0], "×"...)
	factor = strconv.AppendFloat(factor, times, 'f', 1, 32)
	st := kit.Centred(size, art.Gold)
	st.Zoom = p.Pop(p.Now-v.marginAt, 14)
	p.Text(string(factor), at, st)
}

func (v *puyoView) rehearse(p *Painter, s *seatView) {
	p.DressPieces(s.actor.outfit.Pieces)
	defer p.UndressPieces()

	var at canvas.Point
	cell := s.layout.WholeCell(p.Canvas)
	if s.layout.InParty() {
		v.rehearsePocket(p, s)
		v.drawMarginPocket(p, &layout.Column{Free: s.layout.Party.Pockets})
	}
	for c := puyo.Purple; c >= puyo.Garbage; c-- {
		for joined := range art.Joins(art.AllJoins + 1) {
			if c == puyo.Garbage && joined > 0 { // Garbage never joins.
				break
			}
			p.drawPoppingPuyo(kit.Puyo{Cell: c, Joins: joined, Size: cell}, at, 0, 99)
			for mood := range art.Moods {
				s.drawPlacedPuyo(p, kit.Puyo{Cell: c, Joins: joined, Mood: mood, Size: cell}, at, 0)
			}
		}
		for mood := range art.Moods {
			p.StretchPuyo(kit.Puyo{Cell: c, Mood: mood, Size: cell}, at, 1, 1, canvas.White)
		}
	}
	v.rehearsePieces(p, s, cell)
	s.rehearseMoves(p)
	p.rehearsePopCount()
	if v.fever != nil {
		v.fever.rehearse(p, s)
	}
	if s.hasMarks() {
		p.aids.RehearseMark(cell)
	}
	if view.Is[*view.ChainTraining](s.arena) {
		p.aids.RehearsePuyoTraining(cell)
	}

	s.banner(p, text.AllClear, 0, 0, canvas.White)
	s.shout(p, p.Say(text.AllClear), 0, kit.Medium, 0, canvas.White)
	s.banner(p, text.MarginTime, 0, 0, canvas.White)
	s.shout(p, p.Say(text.AttackUp), 0, kit.Normal, 0, canvas.White)
	s.drawSidePanel(p, 0, 76, text.Margin)
	p.Text("×.", at, style{Size: kit.Normal, Colour: canvas.White})
}

func (v *puyoView) stats(s *seatView, into []score.Stat) []score.Stat {
	state := v.board.Visible()
	if state.Level > 0 {
		into = append(into, score.Stat{Label: text.Level, Value: int64(state.Level)})
	}
	into = append(into, score.Stat{Label: text.BestChain, Value: int64(s.status().BestChain)})
	if state.Rules.Fever.Mode == puyo.EndlessFever && state.Fever.Timed {
		return into // A clock that counts up would be mistaken for the timer that counts down.
	}
	return append(into, score.Stat{Label: text.Time, Value: int64(s.arena.Round.Clock()), Format: score.Stopwatch})
}
