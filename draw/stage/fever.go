package stage

import (
	"rensa/draw/art"
	"rensa/draw/art/scenery"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
)

// A band of fever's scenery that reaches FarLeft or FarRight goes on to the edge of the window, however wide that is.
const (
	FarLeft  = -50
	FarRight = logic.ScreenWidth + 50
)

// DrawFever covers a band of the stage with the scenery of fever. Its slanted edges pass left and right half way down.
func (p *Painter) DrawFever(left, right float32) {
	const beyondAnyWindow = 20 * logic.ScreenWidth
	if p.Theme.Plain || left >= right {
		return
	}
	band := canvas.Band{Left: left, Right: right, Slant: scenery.SeamSlant}
	if left <= FarLeft+1 {
		band.Left = -beyondAnyWindow
	}
	if right >= FarRight-1 {
		band.Right = beyondAnyWindow
	}

	// This scenery is bright and long chains are frequent in it, so it only deepens with the dusk and never pulses.
	tint := canvas.White.Mix(canvas.RGB(0xb8507c), p.Moving(0.62*p.dusk, 0))
	if !p.BackdropBand(scenery.Fever, scenery.FeverCode(p.Theme.Pale), band, tint) {
		return
	}
	p.drawSparks(left, right)
	p.drawSeam(band.Left)
	p.drawSeam(band.Right)
}

// RehearseFever draws all that DrawFever may come to need. Call it during a rehearsal.
func (p *Painter) RehearseFever() {
	p.DrawFever(FarLeft, FarRight)
	p.drawSparks(FarLeft, FarRight)
	p.drawSeam(0)
}

// drawSparks draws the sparks that rise between two edges. Each twinkles to the music.
func (p *Painter) drawSparks(left, right float32) {
	const count, margin = 22, 50
	for i := range count {
		x := logic.ScreenWidth * (float32(i) + canvas.Noise(i, 1)) / count
		if x < left+margin || x > right-margin {
			continue
		}
		risen := kit.Fractional(canvas.Noise(i, 2) + p.Sway()/(400+300*canvas.Noise(i, 3)))
		twinkle := 0.75 + 0.25*canvas.Pulse(p.Beat()/2+canvas.Noise(i, 4))
		zoom := twinkle * (0.5 + 0.5*canvas.Noise(i, 5)) * min(6*canvas.Pulse(risen), 1)
		p.Stretch(art.Star.Stamp(0, 40), canvas.Point{X: x, Y: logic.ScreenHeight * (1 - risen)}, zoom, zoom, canvas.White)
	}
}

// drawSeam draws the line along an edge of a band. It goes on above and below the screen, for a window that is taller.
func (p *Painter) drawSeam(x float32) {
	const middle = logic.ScreenHeight / 2
	for down := float32(-4 * middle); down <= 4*middle; down += scenery.SeamLength {
		p.Put(scenery.Seam.Stamp(0, 100), canvas.Point{X: x + scenery.SeamSlant*down, Y: middle + down}, canvas.White)
	}
}
