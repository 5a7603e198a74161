package draw

import (
	"cmp"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/app"
)

const (
	// pulseRank and cutInRank are the links from which a chain lights the stage, and gets rays and a cut-in.
	pulseRank, cutInRank = 5, 8
	// pulseGap keeps the stage under three pulses a second, whatever the rules and however many seats chain.
	pulseGap     = 26
	restingTempo = 100
)

// stageView keeps the scenery's beat and light.
type stageView struct {
	track         logic.Track
	beat, perTick float32 // beats since the music began
	dusk          float32 // how far the lights are down for a chain, from 0 to 1
	light         canvas.Colour
	pulseAt       float32
}

// tick counts beats as the mixer does: from a track's start, and not in a pause.
func (v *stageView) tick(p *Painter, a *app.App) {
	const wrap = 960 // beats, after which every prop is where it began
	sound := a.Sound()
	if sound.Track != v.track && sound.Track != logic.NoTrack {
		v.beat = 0
	}
	v.track, v.perTick = sound.Track, cmp.Or(sound.Tempo(), restingTempo)/60/logic.TicksPerSecond
	if sound.Paused {
		v.perTick = 0
	}
	v.beat = wrap * fractional((v.beat+v.perTick)/wrap)

	var dusk float32
	for i := range p.seats {
		if s := &p.seats[i].spectacle; p.round != nil && s.rank >= pulseRank {
			dusk = max(dusk, s.presence(p))
		}
	}
	v.dusk += (dusk - v.dusk) / 12
}

func (v *stageView) pulse(p *Painter, light canvas.Colour) {
	if p.now-v.pulseAt >= pulseGap {
		v.pulseAt = p.now
		v.light = light
	}
}

// beat is the clock for all that moves to the music.
func (p *Painter) beat() float32 { return p.moving(p.stage.beat+p.stage.perTick*fractional(p.now), 0) }

func (p *Painter) drawStage(which logic.Stage) {
	if p.theme.Plain {
		p.Backdrop(nil, 0, canvas.Black, canvas.White)
		return
	}
	// The lights go down in the seat's colour, and come up for a moment with each link. A tint costs no layer.
	v := &p.stage
	stage := art.Stages[which]
	code := art.SceneryCode(which, &p.theme)
	pulse := p.moving(1-easeOut((p.now-v.pulseAt)/40), 0)
	tint := canvas.White.Mix(v.light.Mix(art.Violet, 0.6), p.moving(0.62*v.dusk*(1-0.8*pulse), 0))
	p.Backdrop(art.Scenery, code, stage.Sky, tint)
	p.Rehearse(!p.Showing(art.Scenery, code))
	for i := range stage.Props {
		p.drawProp(&stage.Props[i], 1+1.5*pulse, tint)
	}
	p.Rehearse(false)
}

func (p *Painter) drawProp(prop *art.Prop, vigour float32, tint canvas.Colour) {
	beat := p.beat()
	at := prop.At
	zoom := float32(1)
	turn := float32(0)
	amount := max(prop.By, -prop.By) * vigour
	accent := beat / 2
	if prop.By < 0 {
		accent += 0.5
	}
	switch prop.Motion {
	case art.Spin:
		turn = prop.By * (beat - fractional(beat) + easeOut(1.4*fractional(beat)))
	case art.Swing:
		turn = p.moving(prop.By*vigour*canvas.Cos(beat/2), 0)
	case art.Bob:
		at.Y -= amount * canvas.Pulse(accent)
	case art.Swell:
		zoom += p.moving(amount*(0.5-easeOut(fractional(accent))), 0)
	}
	p.Turn(prop.Stamp, at, zoom, zoom, turn, tint)
}
