// Package stage draws the scenery behind the boards and the menus. Its props move to the music, and its lights go
// down during a long chain. Start reading at Painter.Draw.
package stage

import (
	"rensa/draw/art"
	"rensa/draw/art/scenery"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/appearance"
)

// pulseGap is the least ticks between two pulses of light. It keeps the stage under three pulses a second,
// whatever the rules and however many seats chain.
const pulseGap = 26

// Painter draws the stage, and remembers the state of its lights.
type Painter struct {
	*kit.Kit

	dusk     float32       // how far the lights are down, from 0 to 1
	light    canvas.Colour // the colour of the last pulse
	pulsedAt float32
}

// New returns a painter whose lights are up.
func New(k *kit.Kit) *Painter { return &Painter{Kit: k, pulsedAt: kit.LongAgo} }

// Forget drops the times that the painter remembers. Call it when the kit's clock is set back.
func (p *Painter) Forget() { p.pulsedAt = kit.LongAgo }

// Tick moves the scenery's darkness a step towards dusk, which is from 0 (fully lit) to 1.
func (p *Painter) Tick(dusk float32) { p.dusk += (dusk - p.dusk) / 12 }

// Pulse brightens the darkened scenery for a moment and tints it with a colour, unless the last pulse was too recent.
func (p *Painter) Pulse(light canvas.Colour) {
	if p.SincePulse() >= pulseGap {
		p.pulsedAt = p.Now
		p.light = light
	}
}

// SincePulse is the ticks since the last pulse.
func (p *Painter) SincePulse() float32 { return p.Now - p.pulsedAt }

// Draw fills the window with a stage.
func (p *Painter) Draw(which logic.Stage, missing scenery.Missing) {
	if p.Theme.Plain {
		p.Backdrop(nil, 0, canvas.Black, canvas.White)
		return
	}

	tint := p.tint()
	chosen := scenery.Stages[which]
	code := scenery.PictureCode(which, missing, p.Theme.Pale)
	p.Backdrop(scenery.Picture, code, chosen.Sky, tint)

	// The props stay unseen until the backdrop that they stand in has been baked.
	p.Rehearse(!p.Showing(scenery.Picture, code))
	for i := range chosen.Props {
		p.drawProp(&chosen.Props[i], 1+1.5*p.pulse(), tint)
	}
	p.Rehearse(false)
}

// pulse is what is left of the last pulse of light, from 1 to 0.
func (p *Painter) pulse() float32 { return p.Moving(1-kit.EaseOut(p.SincePulse()/40), 0) }

// tint darkens the scenery as far as its lights are down, which is cheaper to draw than a layer over it.
func (p *Painter) tint() canvas.Colour {
	darkness := p.Moving(0.62*p.dusk*(1-0.8*p.pulse()), 0)
	return canvas.White.Mix(p.light.Mix(art.Violet, 0.6), darkness)
}

// DrawWallpaper fills the window with a wallpaper.
func (p *Painter) DrawWallpaper(which appearance.Wallpaper) {
	if p.Theme.Plain {
		p.Backdrop(nil, 0, canvas.Black, canvas.White)
		return
	}
	p.Backdrop(scenery.Wallpaper, scenery.WallpaperCode(which, p.Theme.Pale), scenery.WallpaperColour(which), canvas.White)
}

// drawProp draws a moving part of the scenery. Vigour multiplies the reach of its motion.
func (p *Painter) drawProp(prop *scenery.Prop, vigour float32, tint canvas.Colour) {
	beat := p.Beat()
	reach := max(prop.By, -prop.By) * vigour
	cycle := beat / 2
	// A prop with a negative reach moves on the off beat.
	if prop.By < 0 {
		cycle += 0.5
	}

	at := prop.At
	zoom := float32(1)
	var degrees float32
	switch prop.Motion {
	case scenery.Spin:
		part := kit.Fractional(beat)
		degrees = prop.By * (beat - part + kit.EaseOut(1.4*part))
	case scenery.Swing:
		degrees = p.Moving(prop.By*vigour*canvas.Cos(beat/2), 0)
	case scenery.Bob:
		at.Y -= reach * canvas.Pulse(cycle)
	case scenery.Swell:
		zoom += p.Moving(reach*(0.5-kit.EaseOut(kit.Fractional(cycle))), 0)
	}
	p.Turn(prop.Stamp, at, zoom, zoom, degrees, tint)
}
