package sketch

import "rensa/draw/canvas"

// These are short names for what nearly every line of a drawing needs.
var (
	rgb     = canvas.RGB
	white   = canvas.White
	path    = canvas.Path
	polygon = canvas.Polygon
	ellipse = canvas.Ellipse
	arc     = canvas.Arc
)

func pt(x, y float32) canvas.Point { return canvas.Point{X: x, Y: y} }
