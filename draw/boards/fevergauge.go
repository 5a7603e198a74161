package boards

import (
	"strconv"

	"rensa/draw/art"
	"rensa/draw/boards/effects"
	"rensa/draw/boards/layout"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// This file draws the instruments of fever: the gauge of lamps that leads to it, its timer, and the length of its seed.

const (
	// urgentSeconds is the time left from which the timer of a fever turns red and beats.
	urgentSeconds = 5
	// gainTicks is how long the timer shows the time that it has gained.
	gainTicks = 70

	// tagHeight is the height of the labels that tell of seeds.
	tagHeight = 24
)

// lampPlace returns the middle of a lamp, which is counted from 0, and the size of all lamps.
func (v *feverView) lampPlace(s *seatView, lamp int32) (at canvas.Point, size float32) {
	const margin, largest = 6, 44
	box := s.layout.Fever.Gauge
	pitch := (max(box.W, box.H) - 2*margin) / float32(v.rules.Lamps)
	along := margin + pitch*(float32(lamp)+0.5)
	if box.W > box.H {
		return pt(box.X+along, box.Centre().Y), min(pitch, 0.4*box.H+19)
	}
	return pt(box.Centre().X, box.Bottom()-along), min(0.92*pitch, largest)
}

// lightLamp throws sparks from a lamp that has just been lit.
func (v *feverView) lightLamp(p *Painter, s *seatView, lamp int32) {
	v.litAt[lamp] = p.Now
	at, size := v.lampPlace(s, lamp)
	tint := art.LampColour(lamp, v.rules.Lamps)
	s.burst(p, particle{Kind: effects.Twinkle, From: at, Size: 22, Colour: art.Cream}, 6, 3)
	p.effects.Emit(particle{Kind: effects.Wave, From: at, Life: 16, Size: 2.4 * size, Colour: tint})
}

// drawGauge draws the lamps. The lit ones flicker, and more so when only one is missing.
func (v *feverView) drawGauge(p *Painter, s *seatView) {
	box := s.layout.Fever.Gauge
	thickness := min(box.W, box.H)
	rim := thickness / 11
	p.Plate(box, thickness/2, s.trim(p))
	p.RoundFill(box.Grown(-rim), thickness/2-rim, p.Theme.Well)

	flicker := float32(0.03)
	if v.state.Lamps >= v.rules.Lamps-1 {
		flicker = 0.09
	}
	for lamp := range v.rules.Lamps {
		at, size := v.lampPlace(s, lamp)
		if lamp >= v.state.Lamps {
			p.Put(art.ColdFlame.Stamp(0, size), at, canvas.White)
			continue
		}
		zoom := p.Pop(p.Now-v.litAt[lamp], 18)
		stretch := p.Moving(flicker*canvas.Sin(p.Now/36-float32(lamp)/7), 0)
		p.Stretch(v.litLamp(lamp, size), at, zoom*zoom*(1-stretch), zoom*zoom*(1+stretch), canvas.White)
	}
}

func (v *feverView) litLamp(lamp int32, size float32) canvas.Stamp {
	return art.Lamp.Stamp(art.LampColour(lamp, v.rules.Lamps).Hex(), size)
}

// noteGain adds to the time that the timer is shown to have gained. Gains in quick succession are shown as their sum.
func (v *feverView) noteGain(p *Painter, ticks int32) {
	if p.Now-v.gainedAt >= gainTicks {
		v.gained = 0
	}
	v.gained += ticks
	v.gainedAt = p.Now
}

// drawTimer draws the timer. As a fever begins, the small one gives way to the large one. A fever without a timer has a
// flame in its place.
func (v *feverView) drawTimer(p *Painter, s *seatView, small, large layout.Timer) {
	grown := s.heat(p)
	if v.rules.Mode == puyo.EndlessFever && !s.versus() {
		grown = 1 // The timer stays to show that the time is up.
	}
	if v.rules.Mode == puyo.GaugeFever && v.state.Timed && grown < 1 {
		v.drawSmallTimer(p, s, small, 1-grown)
	}

	fullRadius := s.layout.Fever.Timer.Radius
	zoom := grown * large.Radius / fullRadius
	switch {
	case grown == 0:
	case v.state.Timed:
		v.drawLargeTimer(p, large.At, fullRadius, zoom)
	default:
		stretch := p.Moving(0.04*canvas.Sin(p.Now/36), 0)
		p.Stretch(untimedFlame(fullRadius), large.At.Plus(0, 8), zoom*(1-stretch), zoom*(1+stretch), canvas.White)
	}

	if age := p.Now - v.gainedAt; age < gainTicks && s.running {
		inUse := small
		if v.state.Active {
			inUse = large
		}
		p.drawGain(v.gained, inUse.At.Plus(0, -max(inUse.Radius, 31)), age)
	}
}

func untimedFlame(radius float32) canvas.Stamp {
	return art.Flame.Stamp(art.FlameColour.Hex(), 2.2*radius)
}

// drawSmallTimer shows the seconds with which the next fever will begin.
func (v *feverView) drawSmallTimer(p *Painter, s *seatView, place layout.Timer, zoom float32) {
	size := 2 * place.Radius
	p.Stretch(art.Stopwatch.Stamp(s.colour(p).Hex(), size), place.At, zoom, zoom, canvas.White)
	p.Stretch(art.Dot.Stamp(0, size), place.At, zoom, zoom, art.Cream)
	if st := kit.Centred(kit.Medium, art.Ink); zoom*st.Size >= kit.Small {
		st.Zoom = zoom * p.Pop(p.Now-v.gainedAt, 12)
		p.Number(int64(kit.SecondsOf(v.state.TicksLeft)), place.At, st)
	}
}

// drawLargeTimer shows the seconds that are left of a fever, in a ring that empties. The last seconds beat on a red face.
func (v *feverView) drawLargeTimer(p *Painter, at canvas.Point, radius, zoom float32) {
	ticks := v.state.TicksLeft
	if !v.state.Active {
		ticks = 0 // The board has set its timer for the next fever already.
	}
	seconds := kit.SecondsOf(ticks)

	face := art.Cream
	digits := kit.Centred(timerDigits(radius), canvas.RGB(0xd81e5b))
	if seconds <= urgentSeconds {
		face = canvas.RGB(0xe8204a)
		digits.Colour = canvas.White
	}
	if seconds <= urgentSeconds && ticks > 0 {
		intoSecond := float32(seconds*logic.TicksPerSecond-ticks) + p.Between
		zoom *= p.Moving(1+0.14*(1-kit.EaseOut(intoSecond/20)), 1)
	}

	size := 2 * radius
	p.Stretch(art.Stopwatch.Stamp(art.Gold.Hex(), size), at, zoom, zoom, canvas.White)
	if ticks > 0 {
		p.TimeRing(at, size, zoom, float32(ticks)/float32(v.rules.MostSeconds*logic.TicksPerSecond))
	}
	p.Stretch(art.TimerFace.Stamp(0, size), at, zoom, zoom, face)
	if zoom*digits.Size >= kit.Small {
		digits.Zoom = zoom
		p.Number(int64(seconds), at, digits)
	}
}

// timerDigits is the size of the number on a large timer.
func timerDigits(radius float32) float32 {
	switch {
	case radius >= 60:
		return kit.Grand
	case radius >= 40:
		return kit.Large
	default:
		return kit.Medium
	}
}

// drawGain writes on a tag the seconds that a timer has gained, as in "+1.5".
func (p *Painter) drawGain(ticks int32, at canvas.Point, age float32) {
	tenths := (10*ticks + logic.TicksPerSecond/2) / logic.TicksPerSecond
	if tenths == 0 {
		return
	}
	var buffer [16]byte
	words := append(buffer[:0], '+')
	words = strconv.AppendFloat(words, float64(tenths)/10, 'f', -1, 32)

	st := kit.Centred(kit.Normal, art.Ink)
	st.Zoom = p.Pop(age, 10)
	p.drawTag(at, p.Width(string(words), st.Size)+14, canvas.RGB(0x7dff9a))
	p.Text(string(words), at, st)
}

// hasResult reports whether a seed has been played in this fever.
func (v *feverView) hasResult() bool { return v.state.LastSeed.Links > 0 }

// drawTag draws an empty tag about a point, and returns its box. The box starts on a whole pixel, so that its round ends
// are the same sprites wherever it stands.
func (p *Painter) drawTag(at canvas.Point, width float32, fill canvas.Colour) canvas.Rect {
	corner := p.Align(at.Plus(-width/2, -tagHeight/2))
	box := rect(corner.X, corner.Y, width, tagHeight)
	p.Plate(box, tagHeight/2, fill)
	return box
}

// drawSeedTag writes the length of the seed in play.
func (v *feverView) drawSeedTag(p *Painter, at canvas.Point) {
	var buffer [32]byte
	words := append(buffer[:0], p.Say(text.SeedLength)...)
	words = append(words, ' ')
	words = strconv.AppendInt(words, int64(v.state.SeedLinks), 10)

	width := p.Width(string(words), kit.Small) + 14
	p.drawTag(at, width, art.Cream)
	p.Text(string(words), at, kit.Centred(kit.Small, art.Ink))
}

// drawResultTag says how the last seed went: the links that were fired, out of those that it had.
func (v *feverView) drawResultTag(p *Painter, at canvas.Point) {
	const badgeRoom = 26
	last := v.state.LastSeed
	var buffer [16]byte
	words := strconv.AppendInt(buffer[:0], int64(last.Fired), 10)
	words = append(words, '/')
	words = strconv.AppendInt(words, int64(last.Links), 10)

	inFull := last.Fired >= last.Links
	fill := dimPlate
	if inFull {
		fill = canvas.RGB(0x13753a)
	}
	width := badgeRoom + p.Width(string(words), kit.Small) + 6
	box := p.drawTag(at, width, fill)
	p.Text(string(words), pt(box.X+badgeRoom, at.Y), style{Size: kit.Small, Colour: canvas.White})

	zoom := p.Pop(p.Now-v.seededAt, 24)
	p.Stretch(seedBadge(inFull), pt(box.X+11, at.Y), zoom*zoom, zoom*zoom, canvas.White)
}

// seedBadge is a tick for a seed that was fired in full, and an arrow downwards for one that was not.
func seedBadge(inFull bool) canvas.Stamp {
	const size = 19
	if inFull {
		return art.SeedFired.Stamp(0, size)
	}
	return art.SeedMissed.Stamp(0, size)
}

// rehearseGauge draws, unseen, all that the gauge, the timer and the seed's tag may come to show.
func (v *feverView) rehearseGauge(p *Painter, s *seatView) {
	var at canvas.Point
	places := &s.layout.Fever
	v.drawGauge(p, s)
	for lamp := range v.rules.Lamps {
		_, size := v.lampPlace(s, lamp)
		p.Put(v.litLamp(lamp, size), at, canvas.White)
		p.Put(art.ColdFlame.Stamp(0, size), at, canvas.White)
	}

	radius := places.Timer.Radius
	v.drawSmallTimer(p, s, places.SmallTimer, 1)
	v.drawLargeTimer(p, at, radius, 1)
	p.Number(1234567890, at, kit.Centred(timerDigits(radius), canvas.White))
	p.TimeRing(at, 2*radius, 1, 0)
	p.Put(untimedFlame(radius), at, canvas.White)
	p.drawGain(logic.TicksPerSecond/2, at, 0)

	v.drawSeedTag(p, at)
	v.drawResultTag(p, at)
	p.Put(seedBadge(true), at, canvas.White)
	p.Put(seedBadge(false), at, canvas.White)
}
