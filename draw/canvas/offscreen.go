package canvas

import (
	"encoding/binary"
	"image"

	"github.com/veandco/go-sdl2/sdl"
)

// NewOffscreen returns a canvas that draws into memory, and so needs no display. Its size is in pixels.
func NewOffscreen(width, height int32) (*Canvas, error) {
	surface, renderer, err := openSoftware(width, height)
	c := newCanvas(renderer)
	c.surface = surface
	return c, err
}

// Read returns what an offscreen canvas has drawn.
func (c *Canvas) Read() *image.RGBA {
	c.renderer.Present()
	picture := image.NewRGBA(image.Rect(0, 0, int(c.surface.W), int(c.surface.H)))
	for i, pixel := range surfacePixels(c.surface) {
		binary.BigEndian.PutUint32(picture.Pix[4*i:], pixel<<8|0xff)
	}
	return picture
}

// openSoftware returns a renderer that draws into a new surface.
func openSoftware(width, height int32) (*sdl.Surface, *sdl.Renderer, error) {
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, width, height, 32, sdl.PIXELFORMAT_RGB888)
	if err != nil {
		return nil, nil, err
	}
	renderer, err := sdl.CreateSoftwareRenderer(surface)
	if err != nil {
		surface.Free()
		return nil, nil, err
	}
	return surface, renderer, nil
}

func closeSoftware(surface *sdl.Surface, renderer *sdl.Renderer) {
	if surface != nil {
		_ = renderer.Destroy()
		surface.Free()
	}
}
