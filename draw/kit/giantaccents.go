package kit

import (
	"rensa/draw/art"
	"rensa/draw/art/giant"
	"rensa/draw/canvas"
)

// This file draws the small things that fly about a giant: stars, sweat, steam, sparks and dust.

func (k *Kit) drawGiantAccents(mood GiantMood, moment *GiantMoment, pose *giantPose, frame GiantFrame) {
	head := pose.headAt()
	switch {
	case pose.face == giant.Dizzy && pose.arms[0] != giant.Thrust:
		k.drawCirclingStars(frame, head)
	case mood == GiantFoiled, pose.face == giant.Shocked:
		k.drawFlyingSweat(frame, head)
	case mood == GiantGloating:
		k.drawTwinkles(frame, head)
	case pose.enraged && mood != GiantBeaten:
		k.drawSteam(frame, pose)
	}

	switch {
	case mood == GiantWindingUp:
		k.drawGatheringSparks(frame, pose.prop.at)
	case mood == GiantCasting:
		k.drawSpell(frame, pose.prop.at, moment.Age)
	case mood == GiantBeaten && moment.Age >= giantLandAt:
		k.drawLandingDust(frame, moment.Age-giantLandAt)
	case mood == GiantBeaten:
		k.drawFlyingStars(frame, head, 30*Fractional(moment.Age/30), 7)
	case mood == GiantStaggering:
		k.drawFlyingStars(frame, head, moment.Age, 9)
	}
	if moment.Pain > 0 {
		k.drawFlyingStars(frame, head, moment.PainAge, 2+int(4*moment.Pain))
	}
}

// putAccent draws a small picture at a point of a giant. Its size is in the giant's units.
func (k *Kit) putAccent(frame GiantFrame, picture *canvas.Art, size float32, at canvas.Point, zoom, opacity float32) {
	k.Stretch(picture.Stamp(0, size*frame.unit), frame.At(at), zoom, zoom, canvas.White.Fade(opacity))
}

func (k *Kit) drawCirclingStars(frame GiantFrame, head canvas.Point) {
	const count = 5
	for i := range count {
		turn := k.Sway()/100 + float32(i)/count
		at := head.Plus(124*canvas.Cos(turn)-20, 24*canvas.Sin(turn)-14*canvas.Cos(turn)-118)
		k.putAccent(frame, art.GoldStar, 50, at, 0.8+0.2*canvas.Sin(turn), 1)
	}
}

func (k *Kit) drawFlyingSweat(frame GiantFrame, head canvas.Point) {
	const count = 4
	for i := range count {
		way := float32(1 - i%2*2)
		part := Fractional(k.Sway()/40 + (float32(i)+0.2)/count)
		at := head.Plus(way*(100+80*part), 130*part*part-110*part-100)
		k.putAccent(frame, art.Sweat, 150, at, 1, 3-3*part)
	}
}

func (k *Kit) drawTwinkles(frame GiantFrame, head canvas.Point) {
	for i, offset := range [...]canvas.Point{{X: -160, Y: -50}, {X: -120, Y: -150}, {X: 110, Y: -170}} {
		zoom := 0.4 + 0.6*canvas.Pulse(k.Sway()/50+float32(i)/3+0.2)
		k.putAccent(frame, art.Spark, 50, head.Plus(offset.X, offset.Y), zoom, 1)
	}
}

// drawSteam draws the vein on an enraged giant's brow, and puffs that rise from each side of its head that has no prop.
func (k *Kit) drawSteam(frame GiantFrame, pose *giantPose) {
	const count = 4
	head := pose.headAt()
	for i := range count {
		way := float32(1 - i%2*2)
		if way < 0 && pose.prop.kind != giant.NoProp {
			continue
		}
		part := Fractional(k.Sway()/70 + float32(i/2)/2 + 0.25)
		at := head.Plus(way*(138+34*part), -100-84*part)
		k.putAccent(frame, giant.Puff, 60, at, 0.45+0.55*part, min(6*part, 3-3*part))
	}
	k.putAccent(frame, giant.Vein, 60, head.Plus(92, -108), 0.85+0.15*k.Throb(40), 1)
}

func (k *Kit) drawGatheringSparks(frame GiantFrame, prop canvas.Point) {
	const count = 5
	for i := range count {
		part := Fractional(k.Sway()/36 + 0.4*float32(i))
		turn := float32(i)/count + 0.15*part
		reach := canvas.Lerp(92, 48, part)
		at := prop.Plus(0.8*reach*canvas.Cos(turn), reach*canvas.Sin(turn))
		k.putAccent(frame, art.Spark, 50, at, 0.55*canvas.Pulse(part), 1)
	}
}

// drawSpell draws a ring of sparks that set out from a prop the given ticks ago.
func (k *Kit) drawSpell(frame GiantFrame, prop canvas.Point, age float32) {
	const count = 10
	part := k.Moving(canvas.Unit(age/GiantMoveTicks), 0.3)
	reach := canvas.Lerp(58, 104, EaseOut(part))
	for i := range count {
		turn := float32(i)/count + 0.12*part
		at := prop.Plus(reach*canvas.Cos(turn), reach*canvas.Sin(turn))
		k.putAccent(frame, art.Spark, 50, at, 0.8*(1-part), 1)
	}
}

// drawFlyingStars draws stars that were knocked out of a giant's head the given ticks ago.
func (k *Kit) drawFlyingStars(frame GiantFrame, head canvas.Point, age float32, count int) {
	const flightTicks = 30
	if age >= flightTicks {
		return
	}
	flown := k.Moving(EaseOut(age/flightTicks), 0.8)
	for i := range count {
		turn := canvas.Lerp(0.5, 1, (float32(i)+0.5)/float32(count))
		reach := canvas.Lerp(110, 165+30*canvas.Noise(i, count), flown)
		at := head.Plus(reach*canvas.Cos(turn), reach*canvas.Sin(turn))
		k.putAccent(frame, art.GoldStar, 50, at, 1-0.4*flown, k.Moving(4-4*age/flightTicks, 1))
	}
}

// drawLandingDust draws the clouds that a giant's fall raised along the edge the given ticks ago.
func (k *Kit) drawLandingDust(frame GiantFrame, age float32) {
	const count, driftTicks = 8, 36
	if age >= driftTicks || k.Look.ReduceMotion {
		return
	}
	drifted := EaseOut(age / driftTicks)
	for i := range count {
		across := 2*(float32(i)+0.5)/count - 1
		at := pt(across*(140+50*drifted), -10-(20+40*canvas.Noise(i, 3))*drifted)
		k.putAccent(frame, giant.Puff, 60, at, 0.9+0.6*drifted, 2-2*age/driftTicks)
	}
}
