package canvas

import "github.com/veandco/go-sdl2/sdl"

// A Colour is red, green, blue and alpha. The first three are not multiplied by the alpha.
type Colour sdl.Color

// White and Black are opaque. As a tint, White leaves a sprite as it is.
var (
	White = RGB(0xffffff)
	Black = RGB(0x000000)
)

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex int32) Colour { return Colour{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255} }

// Grey returns a grey, from black at level 0 to white at level 1.
func Grey(level float32) Colour { return Black.Mix(White, level) }

// Hex returns the colour as 0xRRGGBB, without its alpha.
func (c Colour) Hex() int32 { return int32(c.R)<<16 | int32(c.G)<<8 | int32(c.B) }

func (c Colour) argb() uint32 { return uint32(c.A)<<24 | uint32(c.Hex()) }

// Fade returns the colour with its alpha multiplied by an opacity from 0 to 1.
func (c Colour) Fade(opacity float32) Colour {
	c.A = uint8(float32(c.A) * Unit(opacity))
	return c
}

// Mix returns the colour that lies a part of the way, from 0 to 1, to another.
func (c Colour) Mix(to Colour, part float32) Colour {
	step := func(a, b uint8) uint8 { return uint8(Lerp(float32(a), float32(b), Unit(part)) + 0.5) }
	return Colour{step(c.R, to.R), step(c.G, to.G), step(c.B, to.B), step(c.A, to.A)}
}

// Shade darkens the colour by an amount from 0 to 1. It darkens the weak channels most, so that shadows stay rich
// instead of turning grey.
func (c Colour) Shade(amount float32) Colour {
	deepen := func(v uint8) uint8 { return uint8(float32(v) * (0.18 + 0.42*float32(v)/255)) }
	return c.Mix(Colour{deepen(c.R), deepen(c.G), deepen(c.B), c.A}, amount)
}
