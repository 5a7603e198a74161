package art

import "rensa/draw/canvas"

// These pictures belong to a match of three or four boards.
var (
	// Diamond is half as wide as it is tall, and takes its colour from the tint. It makes the end of a pointed plate.
	Diamond = &canvas.Art{Paint: paintDiamond, Mask: true, Extent: pt(52, 100)}
	// Dash is a level stroke with round ends, which takes its colour from the tint. It is DashThickness times as tall
	// as it is wide.
	Dash = &canvas.Art{Paint: paintDash, Mask: true, Extent: pt(100, 50)}
	// CometHead is the star at the front of an attack. Its code is its colour.
	CometHead = drawing(-52, -52, 104, 104, func(b brush, tint int32) {
		flat(b, starShape(0, 2, 42, 5, 0.58), white, 6)
		b.Fill(starShape(0, 2, 29, 5, 0.55), rgb(tint))
	})
	// PlaceDisc is the dull medal on which a beaten board shows its place. Its radius is about 70.
	PlaceDisc = drawing(-76, -76, 152, 152, func(b brush, _ int32) {
		solid(b, circle(0, 0, 68), rgb(0xa4a4d8), 5, 5)
		b.Fill(circle(0, 0, 56), rgb(0x5a5490))
	})
)

// DashThickness is the height of a Dash's stroke, as a share of its width.
const DashThickness = 0.4

func paintDiamond(p *canvas.Pen, _ int32) {
	p.Polygon(canvas.White, pt(0, -50), pt(25, 0), pt(0, 50), pt(-25, 0))
}

func paintDash(p *canvas.Pen, _ int32) {
	const half = 100 * DashThickness / 2
	p.RoundBox(-49, -half, 49, half, half, canvas.White)
}
