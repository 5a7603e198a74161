// Package schoolpath draws the pages of School and of the puzzles: the road with its medallions, the cards below it, and the
// ending of a course or a set. It leaves pills, boards and rewards to package screens. Start reading at Painter.DrawPath.
package schoolpath

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/people"
)

// Painter draws the pages. It remembers nothing.
type Painter struct{ *kit.Kit }

// drawStars draws the stars of one exercise about a point, and the places of those that are missing.
func (p Painter) drawStars(earned uint8, at canvas.Point, size float32) {
	for i := range uint8(people.MostStars) {
		p.Star(at.Plus(0.94*size*(float32(i)-1), 0), size, 1, i < earned)
	}
}

// starWidth is the room for the star before a count of stars.
const starWidth = 42

// drawStarCount draws a star and a count of stars, up to a point on their right, and returns their width.
func (p Painter) drawStarCount(count view.StarCount, end canvas.Point, strong, weak canvas.Colour) float32 {
	const gap = 7
	width := p.Text(count.OfAll, end.Plus(0, 2), style{Size: kit.Small, Colour: weak, Align: canvas.Right}) + gap
	width += p.Number(int64(count.Earned), end.Plus(-width, 0), style{Size: kit.Medium, Colour: strong, Align: canvas.Right})
	p.Star(end.Plus(-width-starWidth/2, -1), 34, 1, true)
	return width + starWidth
}

// drawExercise draws the number of a lesson or a puzzle over its stars.
func (p Painter) drawExercise(number int, stars uint8, box canvas.Rect, chosen bool) {
	fill := p.Theme.Inset
	ink := p.Theme.Text
	if chosen {
		fill = art.Pink
		ink = canvas.White
	}
	p.RoundFill(box, exerciseRadius, fill)
	p.Number(int64(number), box.Centre().Plus(0, -0.2*box.H), kit.Centred(kit.Normal, ink))
	p.drawStars(stars, box.Centre().Plus(0, 0.24*box.H), float32(int(box.W/3.1)))
}

const exerciseRadius = 12

// These are short names for what nearly every line of drawing needs.

type style = canvas.Style

func pt(x, y float32) canvas.Point { return canvas.Point{X: x, Y: y} }

func rect(x, y, w, h float32) canvas.Rect { return canvas.Rect{X: x, Y: y, W: w, H: h} }
