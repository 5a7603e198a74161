package art

// This file has what the School draws with.

// Slate and Wood are the colours of the blackboard and of its frame.
var (
	Slate = rgb(0x1f7a64)
	Wood  = rgb(0xd0924e)
)

// DashedRing is the dashed edge of a puyo that is not there yet.
var DashedRing = drawing(-50, -50, 100, 100, func(b brush, _ int32) {
	for _, angle := range steps(0, 360, 45) {
		b.Fill(arc(0, 0, 42, 42, angle, angle+26).Line(8), white)
	}
})

// BubbleTail points from a speech bubble to whoever speaks. Code 0 is for the bubble's right edge, and 1 for its left.
var BubbleTail = drawing(-70, -40, 140, 80, func(b brush, left int32) {
	mirror := float32(1 - 2*left)
	b = b.Stretched(mirror, 1)
	b.Fill(polygon(0, -24, 46, 22, 0, 14).Line(8), Ink)
	b.Fill(polygon(-8, -30, 44, 21, -8, 13), white)
})
