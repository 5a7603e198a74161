package screens

import (
	"rensa/draw/canvas"
	"rensa/logic/menu"
)

// These are short names for what nearly every line of drawing needs.

type style = canvas.Style

func pt(x, y float32) canvas.Point { return canvas.Point{X: x, Y: y} }

func rect(x, y, w, h float32) canvas.Rect { return canvas.Rect{X: x, Y: y, W: w, H: h} }

func boxRect(b menu.Box) canvas.Rect {
	return rect(float32(b.X), float32(b.Y), float32(b.W), float32(b.H))
}
