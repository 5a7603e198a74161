package story

import "rensa/draw/canvas"

// These are short names for what nearly every line of drawing needs.

type style = canvas.Style

func pt(x, y float32) canvas.Point { return canvas.Point{X: x, Y: y} }

func rect(x, y, w, h float32) canvas.Rect { return canvas.Rect{X: x, Y: y, W: w, H: h} }
