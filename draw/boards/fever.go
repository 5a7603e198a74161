package boards

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/boards/effects"
	"rensa/draw/boards/layout"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// In fever a board's field is put aside, and the player is dealt seeds, which are ready-made chains. This file shows
// that a fever begins, lasts and ends. Its gauge and its timer are in fevergauge.go.

const (
	// heatTicks is how long a seat takes to change its looks when a fever begins or ends.
	heatTicks = 24
	// feverOverTicks is how long the end of a fever is announced.
	feverOverTicks = 50
	// seedDiscount is how much shorter a chain in fever counts for its spectacle. Long chains come every few seconds
	// there, so only the longest get the whole show.
	seedDiscount = 3
)

// feverView draws the fever of a board of Rensa. What it remembers only decorates.
type feverView struct {
	state *puyo.FeverState
	rules *puyo.FeverRules

	litAt    [puyo.MaxLamps]float32 // when each lamp was lit
	seededAt float32                // when the latest seed began to fall
	gained   int32                  // the ticks that the timer has lately gained
	gainedAt float32
}

// newFeverView returns the view of a board's fever, or nil if its rules have none.
func newFeverView(board *puyo.VisibleState) *feverView {
	if board.Rules.Fever.Mode == puyo.NoFever {
		return nil
	}
	v := &feverView{state: board.Fever, rules: &board.Rules.Fever, seededAt: kit.LongAgo, gainedAt: kit.LongAgo}
	for lamp := range v.litAt {
		v.litAt[lamp] = kit.LongAgo
	}
	return v
}

// fever returns the view of the seat's fever, or nil if its board has none.
func (s *seatView) fever() *feverView {
	if board, isPuyo := s.board.(*puyoView); isPuyo {
		return board.fever
	}
	return nil
}

// age is the ticks since the board entered or left fever. It goes on when the round is over.
func (v *feverView) age(p *Painter, s *seatView) float32 {
	if v.rules.Mode == puyo.EndlessFever || s.status().Fevers == 0 || s.knockedOut() {
		return kit.Settled
	}
	return float32(v.state.Age+s.arena.SinceOver) + p.Between
}

// heat is how fully the seat wears the looks of fever, from 0 to 1. A board that has lost takes them off.
func (s *seatView) heat(p *Painter) float32 {
	v := s.fever()
	if v == nil {
		return 0
	}
	changed := p.Moving(kit.EaseOut(v.age(p, s)/heatTicks), 1)
	switch {
	case !v.state.Active:
		return 1 - changed
	case s.status().Outcome == logic.Lost:
		return changed * p.Moving(1-kit.EaseOut(s.sinceStopped(p)/heatTicks), 0)
	default:
		return changed
	}
}

// rivalHeat is the heat of the other seat of a duel. It is 0 for any other seat.
func (s *seatView) rivalHeat(p *Painter) (heat float32) {
	if !s.layout.InParty() {
		for rival := range s.arena.Round.Rivals(s.index).All() {
			heat = p.seats[rival].heat(p)
		}
	}
	return heat
}

// enteringFever reports whether the seat's field has just been put aside, and its first seed has yet to fall.
func (s *seatView) enteringFever() bool {
	return s.inPassingFever() && s.fever().state.Age < s.fever().rules.EntryTicks
}

func (v *feverView) event(p *Painter, s *seatView, e logic.Event) {
	switch e.Kind {
	case logic.EventLamp:
		v.lightLamp(p, s, e.N-1)
	case logic.EventTimeGained:
		v.noteGain(p, e.N)
	case logic.EventSeed:
		v.seededAt = p.Now
	case logic.EventFeverStart:
		clear(s.tray.changes[:])
		centre := s.layout.Well.Centre()
		s.burst(p, particle{Kind: effects.GoldStar, From: centre, Size: 40, Colour: canvas.White}, 18, 9)
		s.jolt(p, 6)
	case logic.EventFeverEnd:
		clear(s.tray.changes[:])
	default:
	}
}

// drawFeverScenery gives each seat that is in fever its own part of the backdrop. Parts that meet are drawn as one.
func (p *Painter) drawFeverScenery(seats []seatView) {
	joined := layout.Span{Left: layout.WholeWidth.Left, Right: layout.WholeWidth.Left}
	for i := range seats {
		part := seats[i].feverScenery(p)
		switch {
		case part.Left >= part.Right:
		case part.Left <= joined.Right+1:
			joined.Right = part.Right
		default:
			p.stage.DrawFever(joined.Left, joined.Right)
			joined = part
		}
	}
	p.stage.DrawFever(joined.Left, joined.Right)
}

// feverScenery is the seat's part of the backdrop, which opens as a fever begins. It is empty outside fever.
func (s *seatView) feverScenery(p *Painter) layout.Span {
	places := &s.layout.Fever
	open := places.Scenery.Towards(places.SharedScenery, s.rivalHeat(p))
	closed := layout.Span{Left: places.SceneryOrigin, Right: places.SceneryOrigin}
	return closed.Towards(open, s.heat(p))
}

// drawGround draws the stripes of the well. In fever and in a burst the well is warmer and as dark as ever.
func (s *seatView) drawGround(p *Painter, g kit.Grid) {
	warmth := s.heat(p)
	if s.inFight() {
		warmth = p.fight.Heat()
	}
	if p.Theme.Plain {
		warmth = 0
	}
	if warmth > 0 {
		p.RoundFill(s.well.Grown(3), 12, p.Theme.Well.Mix(canvas.RGB(0x30103c), warmth))
	}

	stripe := p.Theme.Stripe.Mix(canvas.RGB(0x3c1448), warmth)
	for x := 0; x < puyo.Width; x += 2 {
		p.Fill(rect(g.Corner.X+float32(x)*g.Size, s.well.Y, g.Size, s.well.H), stripe)
	}
}

// slide returns the field to draw, and its grid, which moves as a whole. The field that is put aside sinks through the
// floor of the well as a fever begins, and rises again at its end. A seed comes from above.
func (v *feverView) slide(p *Painter, s *seatView, g kit.Grid, board *puyo.VisibleState) (puyo.Field, kit.Grid) {
	const slideTicks = 24
	field := board.Field
	var lowered float32 // in heights of the field
	switch board.Phase {
	case puyo.EnteringFever:
		field = v.state.Aside
		part := p.Moving(canvas.Unit(v.age(p, s)/float32(min(slideTicks, v.rules.EntryTicks))), 1)
		lowered = part * part
	case puyo.LeavingFever:
		lowered = p.Moving(1-kit.EaseOut(v.age(p, s)/float32(min(slideTicks, v.rules.ExitTicks))), 0)
	case puyo.DroppingSeed:
		age := float32(v.rules.SeedTicks-board.Timer+s.arena.SinceOver) + p.Between
		lowered = p.Moving(-seedHeight(canvas.Unit(age/float32(v.rules.SeedTicks))), 0)
	default:
	}
	if lowered != 0 {
		g.Corner = p.Align(g.Corner.Plus(0, lowered*puyo.Height*g.Size))
	}
	return field, g
}

// seedHeight is how far above its place a seed is, in heights of the field, when a part of its time has passed. It lands
// early and only hops, so that the player can read it before the next piece appears.
func seedHeight(part float32) float32 {
	const landing, hop = 0.55, 0.018
	if part < landing {
		return 1 - part*part/(landing*landing)
	}
	return hop * canvas.Sin((part-landing)/(1-landing)/2)
}

// drawAside shows in a box the field that comes back when the fever ends.
func (v *feverView) drawAside(p *Painter, box canvas.Rect) {
	p.Plate(box, 12, art.Dull)
	p.RoundFill(box.Grown(-3), 9, p.Theme.Well)
	g := kit.Grid{Corner: pt(box.Centre().X-layout.AsideCell*puyo.Width/2, box.Bottom()-5), Size: layout.AsideCell}
	for x := range puyo.Width {
		for y := range min(v.state.Aside.Top(x), puyo.VisibleRows) {
			p.Put(asideDot(), g.Cell(x, y), p.Theme.Puyos[v.state.Aside.At(x, y)])
		}
	}
}

func asideDot() canvas.Stamp { return art.Dot.Stamp(0, layout.AsideCell) }

// keepsFieldAside reports whether the board is in a fever from which it will come back to its field.
func (v *feverView) keepsFieldAside() bool { return v.state.Active && v.rules.Mode == puyo.GaugeFever }

// inPassingFever reports whether the seat is in a fever that it has earned, and that will end.
func (s *seatView) inPassingFever() bool {
	v := s.fever()
	return v != nil && v.keepsFieldAside()
}

// drawBeside draws what fever puts around a large board.
func (v *feverView) drawBeside(p *Painter, s *seatView, board *puyo.VisibleState) {
	places := &s.layout.Fever
	if v.rules.Mode == puyo.GaugeFever {
		v.drawGauge(p, s)
	}
	if v.keepsFieldAside() && places.Aside.H > 0 && !inMarginTime(board) {
		v.drawAside(p, places.Aside)
	}

	crowding := s.rivalHeat(p)
	large := places.Timer.Towards(places.SharedTimer, crowding)
	v.drawTimer(p, s, places.SmallTimer, large)
	if v.state.Active && s.heat(p) > 0.9 && !s.arena.Round.Over {
		tagAt := large.At.Plus(0, large.Radius+tagHeight/2+2)
		v.drawSeedTag(p, tagAt)
		// Training has a plate of its own for the last seed.
		if v.hasResult() && !view.Is[*view.ChainTraining](s.arena) {
			v.drawResultTag(p, tagAt.Plus(0, tagHeight+3*kit.EdgeWidth))
		}
	}
	if places.Word != (canvas.Point{}) && s.running && !s.leavesWordToRival(p) {
		v.drawWord(p, s, places.Word.Towards(places.SharedWord, crowding))
	}
}

// feverWord is the word FEVER at the size that it has over a board of the seat.
func (s *seatView) feverWord() canvas.Stamp {
	return art.FeverWord.Stamp(0, 100*s.layout.Well.W/(logic.CellSize*puyo.Width))
}

// leavesWordToRival reports whether the other seat of a duel draws the word FEVER for both, because its fever began
// first. Of two that began together, the left one draws it.
func (s *seatView) leavesWordToRival(p *Painter) bool {
	if s.rivalHeat(p) < 0.5 {
		return false
	}
	own := s.fever().state
	other := p.seats[match.OtherSeat(s.index)].fever().state
	return other.Active && (other.Age > own.Age || other.Age == own.Age && s.layout.Side == kit.Right)
}

// drawWord draws the word FEVER beside the board. It makes way for the count of any seat's chain.
func (v *feverView) drawWord(p *Painter, s *seatView, at canvas.Point) {
	if !v.state.Active || s.enteringFever() {
		return
	}
	counting := max(s.spectacle.presence(p), s.rivalPresence(p, 0))
	arrived := p.Moving(kit.EaseOut((v.age(p, s)-float32(v.rules.EntryTicks))/10), 1)
	beat := 1 + 0.04*canvas.Pulse(p.Beat())
	zoom := 0.92 * beat * arrived * (1 - counting)
	p.Stretch(s.feverWord(), at, zoom, zoom, canvas.White)
}

// announce calls out the start of a fever over the empty well, and its end.
func (v *feverView) announce(p *Painter, s *seatView) {
	age := v.age(p, s)
	switch {
	case s.enteringFever():
		v.drawEntry(p, s, age)
	case !v.state.Active && age < feverOverTicks:
		s.banner(p, text.FeverOver, 70, age, art.Violet)
	}
}

// drawEntry draws the character's face over the word FEVER. Both are gone when the first seed falls. With reduced
// motion the face is left out, since it is large, bright and brief.
func (v *feverView) drawEntry(p *Painter, s *seatView, age float32) {
	leaving := canvas.Unit((float32(v.rules.EntryTicks) - age) / 6)
	zoom := p.Moving(kit.EaseOut(age/8)*(1+0.3*kit.Wobble(age, 30))*leaving, 1)
	width := s.layout.Well.W
	at := s.calloutAt(0.45*s.layout.Well.H, width)

	if !p.Look.ReduceMotion {
		faceAt := at.Plus(0, -0.2*width)
		face := cast.Bust.Stamp(cast.FigureCode(s.actor.who, s.actor.outfit, cast.Win, int(s.layout.Side)), 0.56*width)
		p.drawBurst(faceAt, 100*s.layout.EffectScale, 0.92*zoom, art.FlameColour)
		p.Stretch(face, faceAt, zoom, zoom, canvas.White)
	}
	p.Stretch(s.feverWord(), at.Plus(0, 0.22*width), zoom, zoom, canvas.White)
}

// drawOnFrame draws what lies along the top of a party's frame: the gauge, or in fever the tags of the seeds.
func (v *feverView) drawOnFrame(p *Painter, s *seatView) {
	middle := s.layout.Fever.Gauge.Centre()
	switch {
	case s.stopped(), s.covered:
	case !v.state.Active:
		v.drawGauge(p, s)
	case v.hasResult():
		v.drawSeedTag(p, middle.Plus(-52, 0))
		v.drawResultTag(p, middle.Plus(52, 0))
	default:
		v.drawSeedTag(p, middle)
	}
}

// drawTimerPocket draws the timer of a party's seat, if its fever has one.
func (v *feverView) drawTimerPocket(p *Painter, s *seatView, column *layout.Column) {
	if !v.state.Timed {
		return
	}
	box, _ := column.Claim(80)
	if !s.stopped() {
		at := box.Centre().Plus(2, 4)
		small := layout.Timer{At: at, Radius: s.layout.Fever.SmallTimer.Radius}
		large := layout.Timer{At: at, Radius: s.layout.Fever.Timer.Radius}
		v.drawTimer(p, s, small, large)
	}
}

// drawAsidePocket shows the field that has been put aside, if there is one and it has room.
func (v *feverView) drawAsidePocket(p *Painter, column *layout.Column) {
	if box, fits := column.Claim(layout.AsideHeight); fits && v.keepsFieldAside() {
		v.drawAside(p, box)
	}
}

// rehearse draws, unseen, all that fever may come to show.
func (v *feverView) rehearse(p *Painter, s *seatView) {
	var at canvas.Point
	p.stage.RehearseFever()
	v.drawEntry(p, s, 0)
	v.drawAside(p, rect(0, 0, layout.PocketWidth, layout.AsideHeight))
	p.Put(asideDot(), at, canvas.White)
	if !s.layout.InParty() {
		p.Put(s.cutInStamp(p, 100), at, canvas.White) // It is left out while a rival counts a chain.
	}
	v.rehearseGauge(p, s)
	_, heldBox := s.layout.SplitTray()
	p.drawHeldTray(heldBox, 1, 1)
	s.banner(p, text.FeverOver, 0, 0, canvas.White)
	p.rehearseLabels(text.FullChain)
}
