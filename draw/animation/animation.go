// Package animation turns pictures into an animated GIF, and knows nothing of any game.
//
// A [Census] counts the colours of some of the pictures, and chooses one [Palette] for all. A [Reel] then takes the
// pictures in turn, and keeps only the pixels that have changed. Start with Reel.Add.
package animation

import (
	"bytes"
	"image"
	"image/gif"
	"time"
)

// gifTime is the unit in which a GIF says how long a frame is shown.
const gifTime = 10 * time.Millisecond

// Reel collects the frames of an animation. It holds at most one byte for each pixel of each frame.
type Reel struct {
	palette *Palette
	file    gif.GIF
	length  time.Duration // of all the frames so far
	shown   []uint8       // the colour that each pixel has after the frames so far
	changes []uint8       // the frame that is being made, in which an unchanged pixel may be transparent
}

// NewReel returns an empty reel for pictures of a size.
func NewReel(size image.Point, palette *Palette) *Reel {
	config := image.Config{ColorModel: palette.colours, Width: size.X, Height: size.Y}
	return &Reel{
		palette: palette,
		file:    gif.GIF{Config: config},
		shown:   make([]uint8, size.X*size.Y),
		changes: make([]uint8, size.X*size.Y),
	}
}

// Add appends a picture of the reel's size, which is to be shown for some time. It keeps nothing of the picture itself.
func (r *Reel) Add(picture *image.RGBA, duration time.Duration) {
	changed := r.compare(picture)
	// The ends of the frame are rounded, and not its length, so that the errors do not add up.
	start := r.length.Round(gifTime)
	r.length += duration
	delay := int((r.length.Round(gifTime) - start) / gifTime)
	if changed.Empty() {
		r.file.Delay[len(r.file.Delay)-1] += delay
		return
	}

	frame := image.NewPaletted(changed, r.palette.colours)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		row := r.changes[y*r.file.Config.Width:]
		copy(frame.Pix[frame.PixOffset(changed.Min.X, y):], row[changed.Min.X:changed.Max.X])
	}
	r.file.Image = append(r.file.Image, frame)
	r.file.Delay = append(r.file.Delay, delay)
	r.file.Disposal = append(r.file.Disposal, gif.DisposalNone)
}

// compare brings shown and changes up to date with a picture, and returns the rectangle around all that has changed.
func (r *Reel) compare(picture *image.RGBA) (changed image.Rectangle) {
	width := r.file.Config.Width
	for y := range r.file.Config.Height {
		left := width
		right := 0
		var run uint8 = transparent // what the last pixel has in the new frame
		for x := range width {
			i := y*width + x
			colour := r.palette.nearest(pixelAt(picture, i))
			switch {
			case colour != r.shown[i]:
				r.shown[i] = colour
				run = colour
				left = min(left, x)
				right = x + 1
			case colour != run:
				// An unchanged pixel keeps its colour only if that makes a run longer, since long runs compress best.
				run = transparent
			}
			r.changes[i] = run
		}
		if left < right {
			changed = changed.Union(image.Rect(left, y, right, y+1))
		}
	}
	return changed
}

// Encode returns the reel as a GIF that repeats for ever.
func (r *Reel) Encode() ([]byte, error) {
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &r.file)
	return file.Bytes(), err
}
