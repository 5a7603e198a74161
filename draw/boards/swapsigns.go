package boards

import (
	"rensa/draw/art"
	"rensa/draw/boards/layout"
	"rensa/draw/boards/score"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/text"
)

// This file draws what tells the players of Swap how things stand: the timer and its warning, the swap combo, and the
// signs on the small board.

const (
	// swapWarningSeconds is how long before a swap the timer warns of it.
	swapWarningSeconds = 3
	// comboInFrontTicks is how long a swap combo that has just risen stands in front of the pieces.
	comboInFrontTicks = 40
)

// swapTime is the state of Swap's timer in one frame.
type swapTime struct {
	next    match.Game // the game that comes to the front at the next swap
	seconds int32      // until the next swap, rounded up
	age     float32    // the ticks for which that number has stood
	left    float32    // the share of the time between two swaps that is left
	// swapping is the ticks for which the boards have been changing places, or 0 if they are not.
	swapping int32
}

func (t swapTime) warns() bool { return t.seconds <= swapWarningSeconds }

// timerSeat is a seat whose boards follow the timer. One that has lost swaps no more.
func (p *Painter) timerSeat() *seatView {
	for seat := range p.round.Boards() {
		if !p.round.IsOut(seat) {
			return &p.seats[seat]
		}
	}
	return &p.seats[0]
}

func (p *Painter) swapTime() swapTime {
	clock := p.round.SwapClock()
	seconds := kit.SecondsOf(clock.TicksLeft)
	seat := p.timerSeat()
	swapping, _ := p.round.SwapProgress(seat.index)
	return swapTime{
		next:     seat.swap.frontGame.OtherBoard(),
		seconds:  seconds,
		age:      float32(seconds*logic.TicksPerSecond-clock.TicksLeft) + p.Between,
		left:     float32(clock.TicksLeft) / float32(clock.Period),
		swapping: swapping,
	}
}

// drawSwapTimer draws the timer that all seats share, while the round runs.
func (p *Painter) drawSwapTimer(arena *view.Arena) {
	switch {
	case arena.Round.Over:
	case !arena.IsParty():
		p.drawDuelTimer(p.swapTime())
	case view.Is[*view.Transport](arena):
		p.drawPartyTimer(p.swapTime(), kit.Box(view.Timeline).Right()+40+layout.PartyTimerWidth/2)
	case !score.NamesRules(arena):
		p.drawPartyTimer(p.swapTime(), kit.Middle)
	}
}

// drawDuelTimer draws a large timer between two arrows, which go half way round it during a swap.
func (p *Painter) drawDuelTimer(t swapTime) {
	seat := p.timerSeat()
	at := seat.swap.layout.Timer
	radius := seat.swap.layout.TimerRadius
	turn := 180 * kit.Fractional(seat.exchanged(p))
	for _, degrees := range [...]float32{turn, turn + 180} {
		p.Turn(art.SwapArrow.Stamp(0, radius), at, 1, 1, degrees, canvas.White)
	}

	p.drawTimerFace(t, at, radius)
	if t.swapping > 0 {
		p.drawSwapCall(at, kit.Large, float32(t.swapping)+p.Between)
		return
	}
	p.drawTimerSeconds(t, at.Plus(0, -0.18*radius), 0.75*radius)
	p.GameIcon(t.next, at.Plus(0, 0.39*radius), 0.52*radius)
}

// drawPartyTimer draws a small timer on a plate in the sky, with an arrow to the game that comes next.
func (p *Painter) drawPartyTimer(t swapTime, x float32) {
	const y, size, height = 34, 31, 44
	if t.swapping > 0 {
		p.drawSwapCall(pt(x, y), kit.Medium, float32(t.swapping)+p.Between)
		return
	}

	plate := rect(x-layout.PartyTimerWidth/2+size, y-height/2, layout.PartyTimerWidth-size, height)
	face := pt(plate.X, y)
	p.Plate(plate, height/2, art.Cream)
	p.drawTimerFace(t, face, size)
	p.drawTimerSeconds(t, face, kit.Medium)
	p.Put(art.Arrow.Stamp(1, 22), face.Plus(size+13, 0), canvas.White)
	p.GameIcon(t.next, pt(plate.Right()-30, y), 38)
}

// drawSwapCall says that the boards are changing places.
func (p *Painter) drawSwapCall(at canvas.Point, size, age float32) {
	p.Ribbon(p.Say(text.SwapCall), at, size, art.Pink, p.Moving(1+0.2*kit.Wobble(age, 20), 1))
}

// drawTimerFace draws the timer's face, and round it a band that is as long as the time that is left.
func (p *Painter) drawTimerFace(t swapTime, at canvas.Point, size float32) {
	const dotDegrees = 3
	tint := art.Green
	if t.warns() {
		tint = art.Pink
	}
	p.Put(art.SwapTimer.Stamp(0, size), at, canvas.White)

	// The band is made of whole pieces as far as they go, and then of dots.
	sweep := 360 * t.left
	var degrees float32
	for ; degrees+art.SwapBandDegrees <= sweep; degrees += art.SwapBandDegrees {
		p.Turn(art.SwapBand.Stamp(0, size), at, 1, 1, degrees, tint)
	}
	radius := art.SwapTrackRadius * size / 100
	dot := art.Dot.Stamp(0, art.SwapTrackWidth*size/100)
	for end := sweep; end >= degrees; end -= dotDegrees {
		p.Put(dot, at.Plus(radius*canvas.Sin(end/360), -radius*canvas.Cos(end/360)), tint)
	}
}

// drawTimerSeconds writes the seconds until the next swap. The last few are red, and each of them pops.
func (p *Painter) drawTimerSeconds(t swapTime, at canvas.Point, size float32) {
	st := kit.Centred(size, art.Ink)
	if t.warns() {
		st.Colour = art.Danger
		st.Zoom = p.Pop(t.age, 14)
	}
	p.Number(int64(t.seconds), at, st)
}

// drawSwapWarning shows the last seconds and the coming game in a corner of the large board, where the player looks.
func (s *seatView) drawSwapWarning(p *Painter, t swapTime) {
	const width, height, margin = 84, 42, 10
	box := rect(s.well.Right()-margin-width, s.well.Y+margin, width, height)
	y := box.Centre().Y
	p.RoundFill(box.Grown(3), height/2+3, art.Pink)
	p.RoundFill(box, height/2, art.Cream)
	p.drawTimerSeconds(t, pt(box.X+21, y), kit.Medium)
	p.GameIcon(t.next, pt(box.Right()-28, y), 38)
}

// drawSwapBehindPieces draws those of Swap's signs on the large board that would otherwise be in the player's way.
func (s *seatView) drawSwapBehindPieces(p *Painter) {
	if t := p.swapTime(); t.warns() {
		s.drawSwapWarning(p, t)
	}
	if s.comboIsOpen() && !s.comboIsInFront(p) {
		s.drawCombo(p)
	}
}

// comboIsOpen reports whether a clear on the seat's front board would now count towards a swap combo.
func (s *seatView) comboIsOpen() bool {
	round := s.arena.Round
	return round.SwapCombo(s.index).TicksLeft > 0 && !round.Over && !s.knockedOut()
}

// comboIsInFront reports whether the swap combo may stand in front of the pieces: while a chain leaves nothing to
// steer, and for a moment after it has risen.
func (s *seatView) comboIsInFront(p *Painter) bool {
	return !s.steering() || p.Now-s.swap.comboRaisedAt < comboInFrontTicks
}

// comboBox is the place of the swap combo on the large board. It moves down to make way for a chain's count.
func (s *seatView) comboBox(p *Painter) canvas.Rect {
	const height = 124
	belowCount := s.layout.Spectacle.Count.Y - s.layout.Well.Y + s.countHeight()/2
	top := canvas.Lerp(0.2*s.well.H, belowCount, s.spectacle.presence(p))
	return rect(s.well.X+10, s.well.Y+top, s.well.W-20, height)
}

// announceCombo keeps other words off the swap combo, and draws the combo if it stands in front of the pieces.
func (s *seatView) announceCombo(p *Painter) {
	if !s.comboIsOpen() {
		return
	}
	box := s.comboBox(p)
	s.callouts.claim(box.Centre().Y-s.well.Y, box.H)
	if s.comboIsInFront(p) {
		s.drawCombo(p)
	}
}

// drawCombo names the swap combo, over a bar of the time that it has left and the garbage that it last added.
func (s *seatView) drawCombo(p *Painter) {
	box := s.comboBox(p)
	x := box.Centre().X
	p.Text(p.Say(text.SwapComboCall), pt(x, box.Y+20), kit.Fitted(kit.Loud(kit.Medium, canvas.White), box.W))
	s.drawComboTime(p, rect(x-70, box.Y+44, 140, 10))

	if bonus := s.arena.Round.SwapBonus(s.index); bonus > 0 {
		var buffer [16]byte
		words := text.AppendNumber(append(buffer[:0], '+'), int64(bonus))
		st := kit.Loud(kit.Grand, art.Gold)
		st.Zoom = p.Pop(p.Now-s.swap.comboRaisedAt, 12)
		p.Text(string(words), pt(x, box.Y+92), st)
	}
}

// drawComboTime draws a bar that empties as the time for a swap combo runs out.
func (s *seatView) drawComboTime(p *Painter, bar canvas.Rect) {
	left := float32(s.arena.Round.SwapCombo(s.index).TicksLeft) / float32(max(s.seat().Rules.Swap.ComboTicks, 1))
	p.RoundFill(bar.Grown(3), bar.H/2+3, art.Ink)
	p.RoundFill(bar, bar.H/2, art.Dull)
	p.ClipTo(rect(bar.X, bar.Y, bar.W*left, bar.H))
	p.RoundFill(bar, bar.H/2, art.Gold)
	p.Unclip()
}

// drawBackSigns draws over the small board: the count of its chain, a sign of danger, and the time of a swap combo.
// The large board shows that time too, but a high stack can hide it there.
func (s *seatView) drawBackSigns(p *Painter) {
	if s.spectacle.presence(p) > 0 {
		s.drawBackCount(p)
	} else if s.endangered() {
		s.drawDangerSign(p)
	}
	if s.comboIsOpen() {
		s.drawComboTime(p, s.backComboBar())
	}
}

// backComboBar lies along the foot of the small board's frame.
func (s *seatView) backComboBar() canvas.Rect {
	return rect(s.well.X+6, s.well.Bottom()+3, s.well.W-12, 6)
}

// drawBackCount draws the length of a chain, or a star for another feat, on a burst that fits the small board.
func (s *seatView) drawBackCount(p *Painter) {
	show := &s.spectacle
	at := s.layout.Spectacle.Count
	zoom := show.presence(p) * p.Moving(1+0.18*kit.Wobble(p.Now-show.changedAt, 18), 1)
	p.drawBurst(at, 0.36*s.well.W, zoom, s.colour(p))

	size := s.swap.layout.BackCountSize
	if show.count == 0 {
		p.Stretch(art.GoldStar.Stamp(0, size), at, zoom, zoom, canvas.White)
		return
	}
	st := kit.Loud(size, art.Gold)
	st.Zoom = zoom
	p.Number(int64(show.count), at, st)
}

// drawDangerSign marks a small board that is close to losing, for those who cannot tell by the colour of its frame.
func (s *seatView) drawDangerSign(p *Painter) {
	const size = 24
	at := pt(s.well.Right()-size/2+s.layout.Frame, s.well.Y+size/2-s.layout.Frame)
	p.Put(art.Dot.Stamp(0, size+5), at, canvas.White)
	p.Put(art.Dot.Stamp(0, size), at, art.Danger)
	p.Text("!", at, kit.Centred(kit.Small, canvas.White))
}

// announceFirstGame names the game with which a round of Swap begins. A board of a party has no room for that, so there
// the words stand on the tray, which is still empty.
func (s *seatView) announceFirstGame(p *Painter, age float32) {
	words := text.TetroFirst
	if s.swap.frontGame == match.Puyo {
		words = text.PuyoFirst
	}
	if !s.layout.InParty() {
		s.banner(p, words, s.layout.CountdownY+112, age, art.Violet)
		return
	}

	box := s.layout.Tray
	p.Cover(box)
	p.Plate(box, box.H/2, art.Cream)
	p.Text(p.Say(words), box.Centre(), kit.Fitted(kit.Centred(kit.Normal, art.Ink), box.W-16))
}
