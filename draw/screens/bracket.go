package screens

import (
	"math/bits"

	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/menu"
)

// bracketGap is the space between two columns of a knockout's bracket.
const bracketGap = 22

// bracket lays out a knockout from its first round on the left to the champion on the right.
// Its places form a tree: place 1 is the champion, and places 2n and 2n+1 play for place n.
type bracket struct {
	box     canvas.Rect
	columns int
	// width is the width of one place.
	width float32
}

func newBracket(places []menu.Place, box canvas.Rect) bracket {
	b := bracket{box: box, columns: 1}
	for i, place := range places {
		if place.Used {
			b.columns = bits.Len(uint(i))
		}
	}
	b.width = min((box.W+bracketGap)/float32(b.columns)-bracketGap, 300)
	return b
}

// plate is the box of a place.
func (b bracket) plate(place int) canvas.Rect {
	const height = 40
	// depth counts the columns between this place and the champion's.
	depth := bits.Len(uint(place)) - 1
	inColumn := 1 << depth
	row := place - inColumn

	x := b.box.Centre().X + (b.width+bracketGap)*(float32(b.columns)/2-float32(depth+1)) + bracketGap/2
	y := b.box.Y + b.box.H*(float32(row)+0.5)/float32(inColumn)
	return rect(x, y-height/2, b.width, height)
}

// drawBracket draws a knockout. The champion and those who play next are gold, and those who are out are dim.
func (p *Painter) drawBracket(places []menu.Place, box canvas.Rect) {
	b := newBracket(places, box)
	for i, place := range places {
		if !place.Used {
			continue
		}
		plate := b.plate(i)
		if i > 1 {
			advanced := !place.Out && places[i/2].Name != ""
			p.drawBracketLine(plate, b.plate(i/2), advanced)
		}

		champion := i == 1 && place.Name != ""
		fill, ink := p.buttonColours(place.Next || champion)
		if !place.Next && !champion && (place.Out || place.Name == "") {
			fill = p.Theme.Inset
			ink = p.Theme.Dim
		}
		p.RoundFill(plate, 12, fill)
		p.Text(place.Name, plate.Centre(), kit.Fitted(kit.Centred(kit.Normal, ink), b.width-10))
	}
}

// drawBracketLine joins a place to the one that it plays for. The line is lit if its player has got there.
func (p *Painter) drawBracketLine(from, to canvas.Rect, lit bool) {
	tint := p.Theme.Dim
	if lit {
		tint = p.Theme.Accent
	}
	fromY := from.Centre().Y
	toY := to.Centre().Y
	bend := from.Right() + bracketGap/2 - 2

	p.Fill(rect(from.Right(), fromY-2, bracketGap/2+2, 4), tint)
	p.Fill(rect(bend, min(fromY, toY), 4, max(fromY-toY, toY-fromY)), tint)
	p.Fill(rect(bend, toY-2, bracketGap/2+2, 4), p.Theme.Dim)
}
