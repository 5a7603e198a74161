// Package art holds the game's pictures and colours, as values to hand to a canvas: the pieces of each game, the icons,
// the tiles of the menus and the themes. The characters are in art/cast, and the backgrounds in art/scenery. There are
// no image files. Each picture is a function of a code, a number that picks its colour or variant; see [canvas.Art].
//
// Functions named paint... use a pen, for which a sprite reaches from -50 to 50 each way. Functions named draw... use a
// brush, whose units are those of the screen when the picture is shown at size 100. In both, x grows to the right and y
// downwards, and angles are in degrees clockwise. The numbers are simply the picture, and were chosen by eye.
//
// Start with art/sketch, which has the palette and the helpers that every drawing uses. Then read party.go, which has a
// few short drawings.
package art

import "rensa/draw/canvas"

// These plain shapes take their colour from the tint that they are drawn with, except for the gold Arrow. A Ring's code
// is its thickness. An Arrow points right for the code 1, and left for -1.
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

// Tinted returns the code of a sprite that takes a colour and a variant from 0 to 255.
func Tinted(c canvas.Colour, variant int) int32 { return c.Hex() | int32(variant)<<24 }

// splitTinted is the inverse of Tinted.
func splitTinted(code int32) (c canvas.Colour, variant int) {
	return canvas.RGB(code), int(uint32(code) >> 24)
}

func paintDot(p *canvas.Pen, _ int32) { p.Circle(0, 0, 49, canvas.White) }

// paintHalo paints a round glow that fades out from its middle.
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

// paintStarOf paints a star whose points and hollows lie at two distances from the middle.
func paintStarOf(p *canvas.Pen, points int, outer, inner float32, c canvas.Colour) {
	corners := make([]canvas.Point, 2*points)
	for i := range corners {
		turn := float32(i) / float32(len(corners))
		reach := outer
		if i%2 == 1 {
			reach = inner
		}
		corners[i] = pt(reach*canvas.Sin(turn), -reach*canvas.Cos(turn))
	}
	p.Polygon(c, corners...)
}

func paintStar(p *canvas.Pen, _ int32) { paintStarOf(p, 4, 49, 14, canvas.White) }

func paintMedal(p *canvas.Pen, _ int32) { paintStarOf(p, 5, 50, 28, canvas.White) }

// paintArrow points right for the code 1, and left for -1.
func paintArrow(p *canvas.Pen, side int32) {
	back := -17 * float32(side)
	tip := 21 * float32(side)
	corners := []canvas.Point{pt(back, -28), pt(tip, 0), pt(back, 28), pt(back, -28)}
	p.Stroke(38, Ink, corners...)
	p.Stroke(14, Gold, corners...)
	p.Polygon(Gold, corners...)
}

// paintTrail paints a square that fades in from its top to its bottom.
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
