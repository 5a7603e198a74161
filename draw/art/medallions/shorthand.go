package medallions

import (
	"rensa/draw/art/sketch"
	"rensa/draw/canvas"
)

// These are short names for what nearly every line of a drawing needs.
type (
	brush  = canvas.Brush
	colour = canvas.Colour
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
	starShape = canvas.Star

	drawing = sketch.Drawing
	flat    = sketch.Flat
	line    = sketch.Line
	rod     = sketch.Rod
	solid   = sketch.Solid
	sparkle = sketch.Sparkle
	steps   = sketch.Steps

	ink   = sketch.Ink
	cream = sketch.Cream
	gold  = sketch.Gold
	amber = sketch.Amber
	coral = sketch.Coral
	leaf  = sketch.Leaf
	water = sketch.Water
	wood  = sketch.Wood
	frost = sketch.Frost
)
