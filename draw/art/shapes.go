// Package art is the game's sprites, cast, stages and themes, as values that a canvas is handed.
package art

import "rensa/draw/canvas"

// Plain shapes, most of them tinted as they are drawn. A ring's code is its width.
var (
	Dot   = &canvas.Art{Paint: paintDot, Mask: true}
	Halo  = &canvas.Art{Paint: paintHalo, Mask: true, Soft: true}
	Ring  = &canvas.Art{Paint: paintRing, Mask: true}
	Cross = &canvas.Art{Paint: paintCross, Mask: true}
	Star  = &canvas.Art{Paint: paintStar, Mask: true}
	Medal = &canvas.Art{Paint: paintMedal, Mask: true}
	Arrow = &canvas.Art{Paint: paintArrow}
	Trail = &canvas.Art{Paint: paintTrail, Mask: true, Soft: true}
	Heart = &canvas.Art{Paint: paintHeart, Mask: true}
)

// Tinted is the code of a sprite that takes a colour and a variant.
func Tinted(c canvas.Colour, variant int) int32 { return c.Hex() | int32(variant)<<24 }

func pt(x, y float32) canvas.Point { return canvas.Point{X: x, Y: y} }

func untint(code int32) (c canvas.Colour, variant int) {
	return canvas.RGB(code), int(uint32(code) >> 24)
}

func paintDot(p *canvas.Pen, _ int32) { p.Circle(0, 0, 49, canvas.White) }

func paintHalo(p *canvas.Pen, _ int32) {
	const steps = 24
	for step := range steps {
		part := float32(step+1) / steps
		p.Circle(0, 0, 50-48*part, canvas.Grey(part*part))
	}
}

func paintRing(p *canvas.Pen, width int32) {
	p.Circle(0, 0, 49, canvas.White)
	p.Circle(0, 0, 49-float32(width), canvas.Black)
}

func paintCross(p *canvas.Pen, _ int32) {
	p.Stroke(19, canvas.White, pt(-38, -38), pt(38, 38))
	p.Stroke(19, canvas.White, pt(38, -38), pt(-38, 38))
}

func star(p *canvas.Pen, points int, outer, inner float32, c canvas.Colour) {
	corners := make([]canvas.Point, 2*points)
	for i := range corners {
		turn := float32(i) / float32(len(corners))
		reach := [...]float32{outer, inner}[i%2]
		corners[i] = pt(reach*canvas.Sin(turn), -reach*canvas.Cos(turn))
	}
	p.Polygon(c, corners...)
}

func paintStar(p *canvas.Pen, _ int32) { star(p, 4, 49, 14, canvas.White) }

func paintMedal(p *canvas.Pen, _ int32) { star(p, 5, 50, 28, canvas.White) }

// paintArrow points right for the code 1, and left for -1.
func paintArrow(p *canvas.Pen, side int32) {
	corners := []canvas.Point{pt(-17*float32(side), -28), pt(21*float32(side), 0), pt(-17*float32(side), 28), pt(-17*float32(side), -28)}
	p.Stroke(38, Ink, corners...)
	p.Stroke(14, Gold, corners...)
	p.Polygon(Gold, corners...)
}

func paintTrail(p *canvas.Pen, _ int32) {
	const steps = 50
	for step := range steps {
		part := float32(step) / steps
		p.Box(-50, 100*part-50, 50, 50, canvas.Grey(part*part))
	}
}

func paintHeart(p *canvas.Pen, _ int32) {
	p.Circle(-22, -16, 26, canvas.White)
	p.Circle(22, -16, 26, canvas.White)
	p.Polygon(canvas.White, pt(-42, 1), pt(0, -16), pt(42, 1), pt(0, 45))
}
