package canvas

import (
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// Bounds is the window, in pixels, as the last frame measured it.
func (c *Canvas) Bounds() image.Rectangle { return image.Rect(0, 0, int(c.window.W), int(c.window.H)) }

// ReadInto copies the frame that has been submitted into a picture with the canvas's bounds. In a window it must come
// before the frame is presented, and the picture's alpha is whatever the graphics driver has left there.
func (c *Canvas) ReadInto(picture *image.RGBA) error {
	whole := c.window
	return c.renderer.ReadPixels(&whole, uint32(sdl.PIXELFORMAT_RGBA32), unsafe.Pointer(unsafe.SliceData(picture.Pix)), picture.Stride)
}
