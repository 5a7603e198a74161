package draw

import (
	"github.com/veandco/go-sdl2/gfx"
	"github.com/veandco/go-sdl2/sdl"
)

// pen draws gfx shapes. Its origin is the middle of a sprite, and a sprite's
// nominal size is 100 of its units.
type pen struct {
	renderer *sdl.Renderer
	origin   point
	scale    float32
}

func (p *pen) at(x, y float32) (int32, int32) {
	return round(p.origin.x + x*p.scale - 0.5), round(p.origin.y + y*p.scale - 0.5)
}

func (p *pen) length(units float32) int32 { return max(round(units*p.scale-0.5), 0) }

func (p *pen) circle(x, y, radius float32, c colour) {
	px, py := p.at(x, y)
	gfx.FilledCircleColor(p.renderer, px, py, p.length(radius), sdl.Color(c))
}

func (p *pen) ellipse(x, y, rx, ry float32, c colour) {
	px, py := p.at(x, y)
	gfx.FilledEllipseColor(p.renderer, px, py, p.length(rx), p.length(ry), sdl.Color(c))
}

func (p *pen) box(x1, y1, x2, y2 float32, c colour) {
	left, top := p.at(x1+0.5/p.scale, y1+0.5/p.scale)
	right, bottom := p.at(x2-0.5/p.scale, y2-0.5/p.scale)
	gfx.BoxColor(p.renderer, left, top, right, bottom, sdl.Color(c))
}

// roundBox is four circles and what lies between them. The colour must be opaque.
func (p *pen) roundBox(x1, y1, x2, y2, radius float32, c colour) {
	for _, corner := range [...]point{{x1 + radius, y1 + radius}, {x2 - radius, y1 + radius}, {x1 + radius, y2 - radius}, {x2 - radius, y2 - radius}} {
		p.circle(corner.x, corner.y, radius, c)
	}
	p.box(x1+radius, y1, x2-radius, y2, c)
	p.box(x1, y1+radius, x2, y2-radius, c)
}

func (p *pen) polygon(c colour, corners ...point) {
	xs, ys := make([]int16, len(corners)), make([]int16, len(corners))
	for i, corner := range corners {
		x, y := p.at(corner.x, corner.y)
		xs[i], ys[i] = int16(x), int16(y)
	}
	gfx.FilledPolygonColor(p.renderer, xs, ys, sdl.Color(c))
}

// stroke is a line through the points, with round ends. The colour must be opaque.
func (p *pen) stroke(width float32, c colour, through ...point) {
	for i, to := range through {
		p.circle(to.x, to.y, width/2, c)
		if i == 0 {
			continue
		}
		from := through[i-1]
		dx, dy := to.x-from.x, to.y-from.y
		across := width / 2 / sqrt(dx*dx+dy*dy)
		nx, ny := -dy*across, dx*across
		p.polygon(c, from.plus(nx, ny), to.plus(nx, ny), to.plus(-nx, -ny), from.plus(-nx, -ny))
	}
}

// curve is a stroke between two points that sags by the given depth.
func (p *pen) curve(width float32, c colour, from, to point, sag float32) {
	var through [7]point
	for i := range through {
		part := float32(i) / float32(len(through)-1)
		through[i] = point{lerp(from.x, to.x, part), lerp(from.y, to.y, part) + 4*sag*part*(1-part)}
	}
	p.stroke(width, c, through[:]...)
}
