package kit

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
)

// Confetti rains over a box, from the given ticks ago.
func (k *Kit) Confetti(over canvas.Rect, age float32, count int) {
	if k.Look.ReduceMotion {
		return
	}
	k.ClipTo(over)
	for i := range count {
		fallen := (age-90*canvas.Noise(i, 4))*(2.2+2*canvas.Noise(i, 5)) - 12
		at := pt(over.X+over.W*canvas.Noise(i, 6)+14*canvas.Sin(age/70+canvas.Noise(i, 7)), over.Y+fallen)
		k.Stretch(art.Dot.Stamp(0, 20), at, 0.55, 0.1+0.5*canvas.Pulse(age/26+canvas.Noise(i, 8)), k.Theme.Blocks[i%len(k.Theme.Blocks)])
	}
	k.Unclip()
}

func (k *Kit) Star(at canvas.Point, size, zoom float32, earned bool) {
	if earned {
		k.Stretch(art.GoldStar.Stamp(0, size), at, zoom, zoom, canvas.White)
	} else {
		k.Put(art.Medal.Stamp(0, 0.8*size), at, k.Theme.Dim.Fade(0.3))
	}
}
