package cast

import (
	"rensa/draw/art/sketch"
	"rensa/draw/canvas"
)

// These are short names for what nearly every line of a drawing needs.
type (
	brush  = canvas.Brush
	colour = canvas.Colour
	shape  = canvas.Shape
	point  = canvas.Point
)

var (
	rgb       = canvas.RGB
	white     = canvas.White
	join      = canvas.Join
	path      = canvas.Path
	polygon   = canvas.Polygon
	circle    = canvas.Circle
	ellipse   = canvas.Ellipse
	arc       = canvas.Arc
	box       = canvas.Box
	capsule   = canvas.Capsule
	starShape = canvas.Star

	crescent = sketch.Crescent
	dark     = sketch.Dark
	drawing  = sketch.Drawing
	flat     = sketch.Flat
	line     = sketch.Line
	points   = sketch.Points
	rod      = sketch.Rod
	shaded   = sketch.Shaded
	shine    = sketch.Shine
	solid    = sketch.Solid
	sparkle  = sketch.Sparkle
	steps    = sketch.Steps

	amber       = sketch.Amber
	coral       = sketch.Coral
	cream       = sketch.Cream
	frost       = sketch.Frost
	gold        = sketch.Gold
	ink         = sketch.Ink
	leaf        = sketch.Leaf
	pink        = sketch.Pink
	rose        = sketch.Rose
	seatColours = sketch.Seats
	water       = sketch.Water
	wood        = sketch.Wood
)

// steel is the colour of Kaku's limbs, and of other things of metal.
var steel = rgb(0xa9b4dc)

// sides holds the sign of x on the left and on the right, for drawing things that come in mirrored pairs.
var sides = [...]float32{-1, 1}

func pt(x, y float32) canvas.Point { return canvas.Point{X: x, Y: y} }
