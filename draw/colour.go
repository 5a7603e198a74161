package draw

import "github.com/veandco/go-sdl2/sdl"

// colour has straight alpha.
type colour sdl.Color

var (
	white = rgb(0xffffff)
	black = rgb(0x000000)
	ink   = rgb(0x161a2b) // of eyes and outlines, in every theme
)

func rgb(hex int32) colour { return colour{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255} }

func grey(level float32) colour { return black.mix(white, level) }

func (c colour) hex() int32 { return int32(c.R)<<16 | int32(c.G)<<8 | int32(c.B) }

func (c colour) argb() uint32 { return uint32(c.A)<<24 | uint32(c.hex()) }

// fade multiplies the opacity.
func (c colour) fade(opacity float32) colour {
	c.A = uint8(float32(c.A) * unit(opacity))
	return c
}

// mix goes the given part of the way to another colour.
func (c colour) mix(to colour, part float32) colour {
	step := func(a, b uint8) uint8 { return uint8(lerp(float32(a), float32(b), unit(part)) + 0.5) }
	return colour{step(c.R, to.R), step(c.G, to.G), step(c.B, to.B), step(c.A, to.A)}
}

// shade darkens the weak channels most, so that shadows stay rich instead of grey.
func (c colour) shade(amount float32) colour {
	deepen := func(v uint8) uint8 { return uint8(float32(v) * (0.18 + 0.42*float32(v)/255)) }
	return c.mix(colour{deepen(c.R), deepen(c.G), deepen(c.B), c.A}, amount)
}
