package story

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/puyo"
)

// This file draws the sights of the adventure's story. With reduced motion, an action is shown as it ends.

const (
	skyStars   = 46
	starFlight = 40 // the ticks that a star takes between the sky and the sack
	starStream = 74 // the ticks within which all stars set out

	growthSpurts = 3  // a rival becomes a giant in this many jolts
	spurtTicks   = 22 // the length of one
)

var (
	sackFoot  = pt(770, talkFloor-14)
	sackMouth = sackFoot.Plus(0, -140)
	giantBox  = rect(756, 50, 500, 538)
	heldStar  = pt(836, 500)
)

// progress is how far an action that takes some ticks has come, from 0 to 1.
func (p *Painter) progress(age, ticks float32) float32 { return p.Moving(canvas.Unit(age/ticks), 1) }

// drawSky draws the real stars, which are in the sky or on their way to or from the sack.
func (p *Painter) drawSky(sight logic.Sight, age float32) {
	for i := range skyStars {
		flown := p.progress(age-starStream*canvas.Noise(i, 5), starFlight)
		switch sight {
		case logic.Stars, logic.PocketedStar, logic.Sleep:
			p.drawSkyStar(i, 1)
		case logic.Theft:
			p.drawSkyStar(i, 1-flown*flown)
		case logic.Release:
			p.drawSkyStar(i, kit.EaseOut(flown))
		default:
		}
	}
}

// drawSkyStar draws one of the sky's stars on an arc from the sack, at 0, to its place, at 1.
func (p *Painter) drawSkyStar(i int, risen float32) {
	if risen == 0 {
		return
	}
	home := pt(logic.ScreenWidth*(float32(i)+canvas.Noise(i, 1))/skyStars, 16+330*canvas.Noise(i, 2))
	at := pt(canvas.Lerp(sackMouth.X, home.X, risen*risen), canvas.Lerp(sackMouth.Y, home.Y, risen))
	twinkle := 0.8 + 0.2*canvas.Sin(p.Sway()/90+canvas.Noise(i, 4))
	zoom := (0.4 + 0.6*canvas.Noise(i, 3)) * twinkle
	p.Stretch(art.GoldStar.Stamp(0, 44), at, zoom, zoom, canvas.White)
}

// drawProps draws the things that stand before the speakers.
func (p *Painter) drawProps(talk *view.Talk, age float32) {
	switch talk.Sight {
	case logic.Theft:
		p.drawSack(sackFoot, canvas.Lerp(0.5, 1, p.progress(age, starStream+starFlight)))
	case logic.Sack:
		p.drawSack(sackFoot, 1)
	case logic.BeatenGiant:
		p.drawSack(pt(620, sackFoot.Y), 1)
	case logic.Release:
		p.drawEmptyingSack(age)
	case logic.GarbageHeap:
		p.drawHeap()
	case logic.HeldStar, logic.PocketedStar:
		p.drawLooseStar(heldStar)
	case logic.GivenStar:
		thrown := p.progress(age, 45)
		caught := pt(logic.ScreenWidth-heldStar.X, heldStar.Y)
		p.drawLooseStar(heldStar.Towards(caught, thrown).Plus(0, -200*thrown*(1-thrown)))
	case logic.FoxFire:
		p.drawPuff(pt(logic.ScreenWidth-behindAt, talkFloor-90), age)
	case logic.Sleep:
		p.drawSnores(pt(logic.ScreenWidth-aloneAt+110, 410))
	default:
	}
}

// drawSack draws the sack, as wide as it is full. It shakes, because the stars giggle.
func (p *Painter) drawSack(foot canvas.Point, full float32) {
	giggle := canvas.Sin(p.Sway()/14) * canvas.Pulse(p.Sway()/110) * full
	p.Stretch(art.Dot.Stamp(0, 64), foot, 2.2*full, 0.3, art.Ink.Fade(0.28))
	p.Turn(art.Sack.Stamp(0, 96), foot, full, (1+full)/2, 3*giggle, canvas.White)
}

// drawEmptyingSack draws the sack as the stars leave it. Once it is empty, it vanishes in a puff.
func (p *Painter) drawEmptyingSack(age float32) {
	if emptied := p.progress(age, starStream); emptied < 1 {
		p.drawSack(sackFoot, canvas.Lerp(1, 0.5, emptied))
	} else {
		p.drawPuff(sackFoot.Plus(0, -60), age-starStream)
	}
}

// drawHeap piles garbage up between the speakers.
func (p *Painter) drawHeap() {
	const size, rows, widest = 50, 3, 7
	for row := range rows {
		count := widest - 2*row
		for i := range count {
			x := kit.Middle + (float32(i)-float32(count-1)/2)*(size-3) + 10*canvas.Noise(i, row) - 5
			y := talkFloor - 50 - float32(row)*(size-10) + 8*canvas.Noise(row, i)
			p.Puyo(puyo.Garbage, pt(x, y), size)
		}
	}
}

// drawLooseStar draws a star that has left the sky, and glows.
func (p *Painter) drawLooseStar(at canvas.Point) {
	at = at.Plus(0, 6*canvas.Sin(p.Sway()/100))
	halo := 2 + 0.3*p.Throb(80)
	p.Stretch(art.Dot.Stamp(0, 64), at, halo, halo, art.Gold.Fade(0.3))
	p.Turn(art.GoldStar.Stamp(0, 92), at, 1, 1, 10*canvas.Sin(p.Sway()/130), canvas.White)
}

// drawPuff draws smoke that bursts from a point and thins away.
func (p *Painter) drawPuff(at canvas.Point, age float32) {
	const puffs = 5
	part := p.progress(age, 36)
	if part == 1 {
		return
	}
	reach := 30 + 70*kit.EaseOut(part)
	for i := range puffs {
		turn := float32(i) / puffs
		offset := at.Plus(reach*canvas.Cos(turn), reach*canvas.Sin(turn))
		p.Stretch(art.Smoke.Stamp(0, 100), offset, 1-0.6*part, 1-0.6*part, canvas.White.Fade(2-2*part))
	}
}

// drawSnores draws three letters that rise from a sleeper.
func (p *Painter) drawSnores(from canvas.Point) {
	const letters = 3
	for i := range letters {
		nth := float32(i)
		bob := 5 * canvas.Sin(p.Sway()/120+nth/letters)
		p.Text("Z", from.Plus(30*nth, bob-44*nth), kit.Loud(kit.Large, canvas.White))
	}
}

// drawGiantSpeaker draws the giant on a bank of cloud, which hides its waist.
func (p *Painter) drawGiantSpeaker(talk *view.Talk, age float32) {
	giant := kit.Giant{Who: talk.Opposite.Character, Box: giantBox, Bare: true}
	switch talk.Opposite.Mood {
	case logic.Glad:
		giant.Mood = kit.GiantGloating
	case logic.Sad:
		giant.Mood = kit.GiantBeaten
	default:
	}

	if talk.Sight == logic.Growing {
		zoom := p.growth(age)
		grown := rect(giantBox.Centre().X-zoom*giantBox.W/2, giantBox.Bottom()-zoom*giantBox.H, zoom*giantBox.W, zoom*giantBox.H)
		p.Project(giantBox, grown)
	}
	p.Giant(giant)
	p.Unproject()

	const clouds = 5
	for i := range clouds {
		nth := float32(i)
		drift := 4 * canvas.Sin(p.Sway()/170+nth/3)
		at := pt(giantBox.X+giantBox.W*(nth+0.5)/clouds, giantBox.Bottom()-8+10*float32(i%2)+drift)
		p.Stretch(art.Smoke.Stamp(0, 100), at, 0.9, 0.8, canvas.White)
	}
	if talk.Sight == logic.Growing {
		p.drawPuff(pt(giantBox.Centre().X, talkFloor-130), age)
	}
}

// growth is the share of its full size that a growing giant has reached. Each spurt overshoots a little.
func (p *Painter) growth(age float32) float32 {
	const smallest = 0.4
	spurts := growthSpurts * p.progress(age, growthSpurts*spurtTicks)
	if spurts == growthSpurts {
		return 1
	}
	begun := float32(int(spurts)) + 1
	reached := begun - kit.Wobble(kit.Fractional(spurts), 1)
	return canvas.Lerp(smallest, 1, reached/growthSpurts)
}
