// Package roadmap draws the adventure's own pages, all but their buttons: the map, the briefing before a match, and the
// stars after a win. Start reading at Painter.DrawMap.
package roadmap

import (
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
)

// Painter draws the adventure's pages. It remembers nothing, because all that moves on them is in their content.
type Painter struct{ *kit.Kit }

// actor returns a figure that stands still on a point, on one side of whatever it faces.
func actor(figure view.Figure, side kit.Side, feet canvas.Point, size float32) kit.Actor {
	return kit.Actor{
		Who:    figure.Character,
		Outfit: figure.Outfit,
		Pose:   cast.Idle,
		Side:   side,
		Feet:   feet,
		Size:   size,
		Age:    kit.Settled,
	}
}

// These are short names for what nearly every line of drawing needs.

type style = canvas.Style

func pt(x, y float32) canvas.Point { return canvas.Point{X: x, Y: y} }

func rect(x, y, w, h float32) canvas.Rect { return canvas.Rect{X: x, Y: y, W: w, H: h} }
