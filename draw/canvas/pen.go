package canvas

import (
	"github.com/veandco/go-sdl2/gfx"
	"github.com/veandco/go-sdl2/sdl"
)

// A Pen paints circles and polygons with the SDL_gfx library. Its origin is the middle of a sprite, and a sprite is
// nominally 100 of its units wide and high.
type Pen struct {
	Renderer *sdl.Renderer
	Origin   Point   // in pixels
	Scale    float32 // pixels for each unit
}

func (p *Pen) at(x, y float32) (int32, int32) {
	return round(p.Origin.X + x*p.Scale - 0.5), round(p.Origin.Y + y*p.Scale - 0.5)
}

func (p *Pen) length(units float32) int32 { return max(round(units*p.Scale-0.5), 0) }

// Circle fills a circle.
func (p *Pen) Circle(x, y, radius float32, c Colour) {
	px, py := p.at(x, y)
	gfx.FilledCircleColor(p.Renderer, px, py, p.length(radius), sdl.Color(c))
}

// Ellipse fills an ellipse with the radii rx and ry.
func (p *Pen) Ellipse(x, y, rx, ry float32, c Colour) {
	px, py := p.at(x, y)
	gfx.FilledEllipseColor(p.Renderer, px, py, p.length(rx), p.length(ry), sdl.Color(c))
}

// Box fills the rectangle between two corners.
func (p *Pen) Box(x1, y1, x2, y2 float32, c Colour) {
	left, top := p.at(x1+0.5/p.Scale, y1+0.5/p.Scale)
	right, bottom := p.at(x2-0.5/p.Scale, y2-0.5/p.Scale)
	gfx.BoxColor(p.Renderer, left, top, right, bottom, sdl.Color(c))
}

// RoundBox fills a rectangle with round corners. The colour must be opaque, because the parts overlap.
func (p *Pen) RoundBox(x1, y1, x2, y2, radius float32, c Colour) {
	p.Circle(x1+radius, y1+radius, radius, c)
	p.Circle(x2-radius, y1+radius, radius, c)
	p.Circle(x1+radius, y2-radius, radius, c)
	p.Circle(x2-radius, y2-radius, radius, c)
	p.Box(x1+radius, y1, x2-radius, y2, c)
	p.Box(x1, y1+radius, x2, y2-radius, c)
}

// Polygon fills a polygon.
func (p *Pen) Polygon(c Colour, corners ...Point) {
	xs, ys := make([]int16, len(corners)), make([]int16, len(corners))
	for i, corner := range corners {
		x, y := p.at(corner.X, corner.Y)
		xs[i], ys[i] = int16(x), int16(y)
	}
	gfx.FilledPolygonColor(p.Renderer, xs, ys, sdl.Color(c))
}

// Stroke paints a line through the points, with round ends. The colour must be opaque, because the parts overlap.
func (p *Pen) Stroke(width float32, c Colour, through ...Point) {
	for i, to := range through {
		p.Circle(to.X, to.Y, width/2, c)
		if i == 0 {
			continue
		}

		// The segment is a rectangle. The step (nx, ny) leads at a right angle from its middle to its side.
		from := through[i-1]
		dx, dy := to.X-from.X, to.Y-from.Y
		across := width / 2 / Sqrt(dx*dx+dy*dy)
		nx, ny := -dy*across, dx*across
		p.Polygon(c, from.Plus(nx, ny), to.Plus(nx, ny), to.Plus(-nx, -ny), from.Plus(-nx, -ny))
	}
}

// Curve paints a stroke between two points that sags by the given depth. A negative depth makes an arch.
func (p *Pen) Curve(width float32, c Colour, from, to Point, sag float32) {
	var through [7]Point
	for i := range through {
		part := float32(i) / float32(len(through)-1)
		through[i] = Point{Lerp(from.X, to.X, part), Lerp(from.Y, to.Y, part) + 4*sag*part*(1-part)}
	}
	p.Stroke(width, c, through[:]...)
}
