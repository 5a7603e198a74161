package animation

import (
	"image"
	"image/color"
)

const (
	// transparent is the index of the palette's one entry that is not a colour.
	transparent = 0
	// maxColours is how many colours a GIF has room for beside that entry.
	maxColours = 255

	// Colours that agree in the top binBits of red, green and blue are in one bin, and are treated alike.
	binBits  = 6
	binCount = 1 << (3 * binBits)
)

// pixel is a colour's red, green and blue.
type pixel [3]uint8

// pixelAt returns a picture's pixel by its number, counted along the rows.
func pixelAt(picture *image.RGBA, i int) pixel { return pixel(picture.Pix[4*i : 4*i+3]) }

func (p pixel) bin() int {
	const dropped = 8 - binBits
	return int(p[0]>>dropped)<<(2*binBits) | int(p[1]>>dropped)<<binBits | int(p[2]>>dropped)
}

func (p pixel) point() point { return point{float32(p[0]), float32(p[1]), float32(p[2])} }

// point is a place among the colours, which may lie between two pixels.
type point [3]float32

// sensitivity says how readily the eye sees a difference in red, in green and in blue.
var sensitivity = point{3, 4, 2}

// distance is the square of how different two colours look.
func (p point) distance(q point) float32 {
	red := p[0] - q[0]
	green := p[1] - q[1]
	blue := p[2] - q[2]
	return sensitivity[0]*red*red + sensitivity[1]*green*green + sensitivity[2]*blue*blue
}

// closest returns the index of the point that looks most like p.
func (p point) closest(points []point) (closest int) {
	least := p.distance(points[0])
	for i, other := range points {
		if distance := p.distance(other); distance < least {
			closest = i
			least = distance
		}
	}
	return closest
}

// Palette is the colours of an animation. Nothing is dithered, so flat colours stay flat and letters sharp.
type Palette struct {
	colours color.Palette // the transparent entry, and then one for each of the points
	points  []point
	byBin   []uint8 // the index in colours for each bin, or transparent if that has not been looked for yet
}

func newPalette(points []point) *Palette {
	colours := color.Palette{transparent: color.RGBA{}}
	for _, p := range points {
		colours = append(colours, color.RGBA{R: uint8(p[0] + 0.5), G: uint8(p[1] + 0.5), B: uint8(p[2] + 0.5), A: 0xff})
	}
	return &Palette{colours: colours, points: points, byBin: make([]uint8, binCount)}
}

// nearest returns the index of the colour that stands for a pixel.
func (p *Palette) nearest(wanted pixel) uint8 {
	index := &p.byBin[wanted.bin()]
	if *index == transparent {
		*index = uint8(1 + wanted.point().closest(p.points))
	}
	return *index
}
