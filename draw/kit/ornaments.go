package kit

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
)

// Confetti rains count scraps of paper over a box. The rain began the given ticks ago.
func (k *Kit) Confetti(over canvas.Rect, age float32, count int) {
	if k.Look.ReduceMotion {
		return
	}
	k.ClipTo(over)
	for i := range count {
		delay := 90 * canvas.Noise(i, 4)
		speed := 2.2 + 2*canvas.Noise(i, 5)
		fallen := (age-delay)*speed - 12
		flutter := 14 * canvas.Sin(age/70+canvas.Noise(i, 7))
		at := pt(over.X+over.W*canvas.Noise(i, 6)+flutter, over.Y+fallen)

		high := 0.1 + 0.5*canvas.Pulse(age/26+canvas.Noise(i, 8))
		k.Stretch(art.Dot.Stamp(0, 20), at, 0.55, high, k.Theme.Blocks[i%len(k.Theme.Blocks)])
	}
	k.Unclip()
}

// EndlessConfetti rains as Confetti does, but begins again whenever the last scraps have fallen.
func (k *Kit) EndlessConfetti(over canvas.Rect, age float32, count int) {
	k.Confetti(over, 90+400*Fractional(age/400), count)
}

// Star draws a star that a lesson or a puzzle awards, or its empty place.
func (k *Kit) Star(at canvas.Point, size, zoom float32, earned bool) {
	if earned {
		k.Stretch(art.GoldStar.Stamp(0, size), at, zoom, zoom, canvas.White)
	} else {
		k.Put(art.Medal.Stamp(0, 0.8*size), at, k.Theme.Dim.Fade(0.3))
	}
}
