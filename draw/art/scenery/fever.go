package scenery

import "rensa/draw/canvas"

// Fever is the picture behind a board that is in fever. Its code is made by FeverCode.
var Fever = background(func(b brush, _ int32) {
	const x, y = 640, 300
	sky(b, 720, rgb(0xff3d8a), rgb(0xff6a4a), rgb(0xffb02e))
	b.Fill(rays(x, y, 4000, 20), gold.Fade(0.42))
	b.Glow(x, y, 340, rgb(0xfff6b0).Fade(0.7))
})

// FeverCode returns the code of Fever, which may be pale for the light theme.
func FeverCode(pale bool) int32 { return backgroundCode(0, pale) }

// A seam is the line between the scenery of fever and the stage. It is drawn in pieces.
const (
	SeamLength = 120
	SeamSlant  = -1.0 / 12 // how far the seam moves to the right for each unit downwards
)

// Seam is one piece of a seam. It is a little longer than SeamLength, so that the pieces overlap.
var Seam = drawing(-16, -64, 32, 128, func(b brush, _ int32) {
	stroke := func(width float32, c canvas.Colour) {
		const y = SeamLength/2 + 3
		const x = SeamSlant * y
		b.Fill(polygon(-x-width/2, -y, -x+width/2, -y, x+width/2, y, x-width/2, y), c)
	}
	stroke(13, ink)
	stroke(6, white)
})
