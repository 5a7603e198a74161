package signs

import (
	"rensa/draw/art/sketch"
	"rensa/draw/canvas"
)

// These are short names for what nearly every line of a drawing needs.

type brush = canvas.Brush

var (
	rgb     = canvas.RGB
	white   = canvas.White
	join    = canvas.Join
	path    = canvas.Path
	circle  = canvas.Circle
	ellipse = canvas.Ellipse
	box     = canvas.Box
	star    = canvas.Star

	flat   = sketch.Flat
	rod    = sketch.Rod
	shaded = sketch.Shaded
	solid  = sketch.Solid

	ink  = sketch.Ink
	gold = sketch.Gold
)
