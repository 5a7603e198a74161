package boards

import (
	"strconv"

	"rensa/draw/art"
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

	seedTagHeight = 28
)

// lampPlace returns the middle of a lamp, which is counted from 0, and the size of all lamps.
func (v *feverView) lampPlace(s *seatView, lamp int32) (at canvas.Point, size float32) {
	const margin, largest = 6, 44
	box := s.layout.fever.gauge
	pitch := (max(box.W, box.H) - 2*margin) / float32(v.rules.Lamps)
	along := margin + pitch*(float32(lamp)+0.5)
	if box.W > box.H {
		return pt(box.X+along, box.Centre().Y), min(pitch, 0.5*box.H+14)
	}
	return pt(box.Centre().X, box.Bottom()-along), min(0.92*pitch, largest)
}

// lightLamp throws sparks from a lamp that has just been lit.
func (v *feverView) lightLamp(p *Painter, s *seatView, lamp int32) {
	v.litAt[lamp] = p.Now
	at, size := v.lampPlace(s, lamp)
	tint := art.LampColour(lamp, v.rules.Lamps)
	s.burst(p, particle{kind: twinkle, from: at, size: 22, colour: art.Cream}, 6, 3)
	p.emit(particle{kind: wave, from: at, life: 16, size: 2.4 * size, colour: tint})
}

// drawGauge draws the lamps. The lit ones flicker, and more so when only one is missing.
func (v *feverView) drawGauge(p *Painter, s *seatView) {
	box := s.layout.fever.gauge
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

// drawTimer draws the timer, which grows from its small place to its large one as a fever begins. A fever without a
// timer has a flame there. It returns the place that it has used.
func (v *feverView) drawTimer(p *Painter, s *seatView, small, large dialPlace) dialPlace {
	heat := s.heat(p)
	place := small.towards(large, heat)
	if v.rules.Mode == puyo.EndlessFever {
		place = large
	}
	fullRadius := s.layout.fever.timer.radius
	zoom := place.radius / fullRadius

	switch {
	case !v.state.Timed && v.state.Active:
		stretch := p.Moving(0.04*canvas.Sin(p.Now/36), 0)
		p.Stretch(untimedFlame(fullRadius), place.at.Plus(0, 8), zoom*(1-stretch), zoom*(1+stretch), canvas.White)
	case !v.state.Timed:
	case place == small:
		v.drawSmallTimer(p, s, place)
	default:
		v.drawLargeTimer(p, place.at, fullRadius, zoom)
	}
	if age := p.Now - v.gainedAt; age < gainTicks && s.running {
		p.drawGain(v.gained, place.at.Plus(0, -place.radius-4), age)
	}
	return place
}

func untimedFlame(radius float32) canvas.Stamp {
	return art.Flame.Stamp(art.FlameColour.Hex(), 2.2*radius)
}

// secondsLeft is the number on the timer. It reads 0 only when the time is up.
func (v *feverView) secondsLeft() int64 {
	return int64((v.state.TicksLeft + logic.TicksPerSecond - 1) / logic.TicksPerSecond)
}

// drawSmallTimer shows the seconds with which the next fever will begin.
func (v *feverView) drawSmallTimer(p *Painter, s *seatView, place dialPlace) {
	size := 2 * place.radius
	p.Put(art.Stopwatch.Stamp(s.colour(p).Hex(), size), place.at, canvas.White)
	p.Put(art.Dot.Stamp(0, size), place.at, art.Cream)
	st := kit.Centred(kit.Medium, art.Ink)
	st.Zoom = p.Pop(p.Now-v.gainedAt, 12)
	p.Number(v.secondsLeft(), place.at, st)
}

// drawLargeTimer shows the seconds that are left of a fever, in a ring that empties. The last seconds beat on a red face.
func (v *feverView) drawLargeTimer(p *Painter, at canvas.Point, radius, zoom float32) {
	face := art.Cream
	digits := kit.Centred(timerDigits(radius), canvas.RGB(0xd81e5b))
	if v.secondsLeft() <= urgentSeconds {
		face = canvas.RGB(0xe8204a)
		digits.Colour = canvas.White
		if v.state.TicksLeft > 0 {
			intoSecond := float32(int32(v.secondsLeft())*logic.TicksPerSecond - v.state.TicksLeft)
			zoom *= p.Moving(1+0.14*(1-kit.EaseOut((intoSecond+p.Between)/20)), 1)
		}
	}

	size := 2 * radius
	p.Stretch(art.Stopwatch.Stamp(art.Gold.Hex(), size), at, zoom, zoom, canvas.White)
	p.drawTimeRing(at, size, zoom, float32(v.state.TicksLeft)/float32(v.rules.MostSeconds*logic.TicksPerSecond))
	p.Stretch(art.TimerFace.Stamp(0, size), at, zoom, zoom, face)
	digits.Zoom = zoom
	p.Number(v.secondsLeft(), at, digits)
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

// drawTimeRing fills a share of a timer's ring, clockwise from the top. Half a ring is turned to end there. Then the
// half in which it begins is painted over, as full or as empty.
func (p *Painter) drawTimeRing(at canvas.Point, size, zoom, share float32) {
	p.Turn(art.HalfRing.Stamp(1, size), at, zoom, zoom, 360*canvas.Unit(share)-180, art.Gold)
	if share > 0.5 {
		p.Stretch(art.HalfRing.Stamp(1, size), at, zoom, zoom, art.Gold)
	} else {
		p.Stretch(art.HalfRing.Stamp(-1, size), at, zoom, zoom, art.Danger)
	}
}

// drawGain writes the seconds that a timer has gained, as in "+1.5".
func (p *Painter) drawGain(ticks int32, at canvas.Point, age float32) {
	tenths := (10*ticks + logic.TicksPerSecond/2) / logic.TicksPerSecond
	if tenths == 0 {
		return
	}
	var buffer [16]byte
	words := append(buffer[:0], '+')
	words = strconv.AppendFloat(words, float64(tenths)/10, 'f', -1, 32)

	st := kit.Loud(kit.Medium, canvas.RGB(0x7dff9a))
	st.Zoom = p.Pop(age, 10)
	rise := p.Moving(8*kit.EaseOut(age/30), 8)
	p.Text(string(words), at.Plus(0, -rise), st)
}

// drawSeedTag writes the length of the seed. From a fever's second seed on, a badge says whether the one before was
// fired in full.
func (v *feverView) drawSeedTag(p *Painter, at canvas.Point) {
	var buffer [32]byte
	words := append(buffer[:0], p.Say(text.SeedLength)...)
	words = append(words, ' ')
	words = strconv.AppendInt(words, int64(v.state.SeedLinks), 10)

	const badgeRoom = 16
	last := v.state.LastSeed
	width := p.Width(string(words), kit.Small) + 16
	box := rect(at.X-width/2, at.Y-seedTagHeight/2, width, seedTagHeight)
	wordsAt := at
	if last.Links > 0 {
		box = rect(box.X-badgeRoom/2, box.Y, box.W+badgeRoom, box.H)
		wordsAt.X -= badgeRoom / 2
	}
	p.Plate(box.Grown(-2), 12, art.Cream)
	p.Text(string(words), wordsAt, kit.Centred(kit.Small, art.Ink))

	if last.Links > 0 {
		zoom := p.Pop(p.Now-v.seededAt, 24)
		p.Stretch(seedBadge(last.Fired >= last.Links), pt(box.Right()-11, at.Y), zoom*zoom, zoom*zoom, canvas.White)
	}
}

// seedBadge is a tick for a seed that was fired in full, and a cross for one that was not.
func seedBadge(inFull bool) canvas.Stamp {
	const size = 24
	if inFull {
		return art.SeedFired.Stamp(0, size)
	}
	return art.SeedMissed.Stamp(0, size)
}

// rehearseGauge draws, unseen, all that the gauge, the timer and the seed's tag may come to show.
func (v *feverView) rehearseGauge(p *Painter, s *seatView) {
	var at canvas.Point
	places := &s.layout.fever
	v.drawGauge(p, s)
	for lamp := range v.rules.Lamps {
		_, size := v.lampPlace(s, lamp)
		p.Put(v.litLamp(lamp, size), at, canvas.White)
		p.Put(art.ColdFlame.Stamp(0, size), at, canvas.White)
	}

	radius := places.timer.radius
	v.drawSmallTimer(p, s, places.smallTimer)
	v.drawLargeTimer(p, at, radius, 1)
	p.drawTimeRing(at, 2*radius, 1, 0)
	p.Put(untimedFlame(radius), at, canvas.White)
	p.drawGain(logic.TicksPerSecond/2, at, 0)

	v.drawSeedTag(p, at)
	p.Put(seedBadge(true), at, canvas.White)
	p.Put(seedBadge(false), at, canvas.White)
}
