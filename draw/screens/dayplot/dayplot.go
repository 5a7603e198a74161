// Package dayplot draws somebody's results in the Dojo as a line over the days on which they played.
package dayplot

import (
	"math"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/dojo"
	"rensa/logic/text"
)

const (
	tenths      = 10  // the values of a plot of chains are in tenths of a link
	wholeShare  = 100 // the others are in percent
	labelsWidth = 44  // the room for the numbers at the left of a plot of chains
	signWidth   = 22  // the further room for a percent sign
	captionRoom = 30  // the room for the caption, below the line
)

var (
	paper     = canvas.RGB(0xfbe6bf)
	lineInk   = canvas.RGB(0xe8701c)
	goalInk   = canvas.RGB(0xd82868)
	letterInk = canvas.RGB(0x7a4a30)
)

// chart is a plot with its place on the screen.
type chart struct {
	*kit.Kit
	plot      *dojo.Plot
	area      canvas.Rect // what the line may cross
	low, high int32       // the values at the area's foot and top
}

// Draw fills a box with a plot, which has a dashed line at its goal. The box should be at least 240 by 100.
func Draw(k *kit.Kit, plot *dojo.Plot, box canvas.Rect) {
	c := chart{Kit: k, plot: plot}
	c.low, c.high = rangeOf(plot)
	left := float32(labelsWidth)
	caption := text.AverageByDay
	if !plot.Chains {
		left += signWidth
		caption = text.PassesByDay
	}
	c.area = canvas.Rect{X: box.X + left + 8, Y: box.Y + 20, W: box.W - left - 34, H: box.H - 24 - captionRoom}
	if len(plot.Days) == 0 {
		caption = text.NoDaysYet
	}

	k.RoundFill(box, 12, c.ink(paper, k.Theme.Inset))
	captionStyle := canvas.Style{Size: kit.Small, Colour: c.ink(letterInk, k.Theme.Dim), Align: canvas.Right, Fit: c.area.W}
	k.Text(k.Say(caption), canvas.Point{X: box.Right() - 14, Y: box.Bottom() - 16}, captionStyle)
	c.drawScale()
	c.drawDays()
}

// rangeOf returns the values at the foot and at the top of a plot. For chains they are whole links.
func rangeOf(plot *dojo.Plot) (low, high int32) {
	if !plot.Chains {
		return 0, wholeShare
	}
	low = plot.Goal - 2*tenths
	high = plot.Goal
	for _, day := range plot.Days {
		low = min(low, day.Value/tenths*tenths)
		high = max(high, day.Value)
	}
	return low, high
}

// ink returns a colour, or its stand-in under the theme of high contrast.
func (c *chart) ink(usual, plain canvas.Colour) canvas.Colour {
	if c.Theme.Plain {
		return plain
	}
	return usual
}

func (c *chart) heightOf(value int32) float32 {
	return c.area.Bottom() - c.area.H*float32(value-c.low)/float32(c.high-c.low)
}

// drawScale draws the goal as a dashed line that ends in a star, and the lowest value as a faint one.
func (c *chart) drawScale() {
	const dash, pitch = 9, 16
	goal := c.heightOf(c.plot.Goal)
	tint := c.ink(goalInk, c.Theme.Alarm)
	for x := c.area.X; x < c.area.Right()-dash; x += pitch {
		c.Fill(canvas.Rect{X: x, Y: goal - 1, W: dash, H: 3}, tint)
	}
	c.Star(canvas.Point{X: c.area.Right() + 4, Y: goal}, 32, 1, true)
	c.drawLabel(c.plot.Goal, tint)

	faint := c.ink(letterInk, c.Theme.Dim)
	c.Fill(canvas.Rect{X: c.area.X, Y: c.area.Bottom() - 1, W: c.area.W, H: 2}, faint.Fade(0.25))
	if c.area.Bottom()-goal >= kit.Small {
		c.drawLabel(c.low, faint)
	}
}

// drawLabel writes a value to the left of its height.
func (c *chart) drawLabel(value int32, tint canvas.Colour) {
	at := canvas.Point{X: c.area.X - 14, Y: c.heightOf(value)}
	st := canvas.Style{Size: kit.Small, Colour: tint, Align: canvas.Right}
	if c.plot.Chains {
		c.Number(int64(value/tenths), at, st)
		return
	}
	at.X -= c.Text("%", at, st)
	c.Number(int64(value), at, st)
}

// drawDays draws a dot for each day, and the line through them. A few days keep to the left, so that the line has room
// to grow towards the star.
func (c *chart) drawDays() {
	const leastSteps = 5
	days := c.plot.Days
	step := (c.area.W - 24) / float32(max(len(days)-1, leastSteps))
	tint := c.ink(lineInk, c.Theme.Accent)
	var before canvas.Point
	for i, day := range days {
		at := canvas.Point{X: c.area.X + 4 + step*float32(i), Y: c.heightOf(day.Value)}
		if i > 0 {
			c.drawStroke(before, at, tint)
		}
		c.Put(art.Dot.Stamp(0, 12), at, tint)
		before = at
	}
	if len(days) > 0 {
		c.Put(art.Ring.Stamp(13, 22), before, tint)
	}
}

func (c *chart) drawStroke(from, to canvas.Point, tint canvas.Colour) {
	const size, thickness = 32, 4
	dx := float64(to.X - from.X)
	dy := float64(to.Y - from.Y)
	length := float32(math.Hypot(dx, dy)) + thickness
	degrees := float32(math.Atan2(dy, dx) * 180 / math.Pi)
	c.Turn(art.Dash.Stamp(0, size), from.Towards(to, 0.5), length/size, thickness/(size*art.DashThickness), degrees, tint)
}
