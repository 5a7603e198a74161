// Package review draws the review of a round, all but its buttons: the graph, every seat's board, the move that was
// played beside a better one, and Fuku's words. Start reading at Painter.Draw.
package review

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
)

// panelRadius rounds the corners of the page's panels.
const panelRadius = 22

// Painter draws the review. It remembers nothing.
type Painter struct{ *kit.Kit }

// Draw draws the page. Fuku's words last changed the given ticks ago.
func (p *Painter) Draw(page *view.Review, speechAge float32) {
	p.drawGraph(page)
	p.drawBoards(page)
	if page.Compares {
		p.drawMove(page)
	}
	if page.DrawerOpen {
		p.Raised(kit.Box(view.ReviewDrawer), panelRadius, p.Theme.Panel)
	} else {
		p.drawSpeech(&page.Speech, speechAge)
	}
}

// drawSpeech draws Fuku under a bubble with his words.
func (p *Painter) drawSpeech(speech *view.Speech, age float32) {
	const bubbleHeight, titleHeight, margin, tagRoom = 222, 52, 18, 14
	column := kit.Box(view.ReviewDrawer)
	bubble := rect(column.X, column.Y+tagRoom, column.W, bubbleHeight)

	fuku := kit.Actor{Who: logic.Fuku, Side: kit.Right, Feet: pt(column.Right()-110, column.Bottom()+4), Size: 68, Age: age}
	if speech.Verdict == view.GoodMove {
		fuku.Pose = cast.Win
	}
	p.Character(fuku)

	p.Plate(bubble, panelRadius, canvas.White)
	p.Put(art.DownTail.Stamp(0, 100), pt(bubble.X+84, bubble.Bottom()), canvas.White)

	if speech.Tag != "" {
		tagAt := pt(bubble.X+margin+16+p.Width(speech.Tag, kit.Small)/2, bubble.Y-2)
		p.Ribbon(speech.Tag, tagAt, kit.Small, tagColours[speech.Verdict], 1)
	}

	words := rect(bubble.X+margin, bubble.Y+8, bubble.W-2*margin, bubble.H-16)
	if speech.Title != "" {
		title := style{Size: kit.Normal, Colour: titleColours[speech.Verdict], Fit: words.W}
		p.Text(speech.Title, pt(words.X, bubble.Y+36), title)
		words.Y = bubble.Y + titleHeight
		words.H = bubble.H - titleHeight - 8
	}
	p.Paragraph(speech.Words, words, style{Size: kit.Normal, Colour: art.Ink})
}

// tagColours has the colour of the tag on the bubble, for each verdict.
var tagColours = [...]canvas.Colour{view.PlainMove: art.Violet, view.GoodMove: art.Green, view.BadMove: art.Pink}

// titleColours has the colour of the title in the white bubble, for each verdict.
var titleColours = [...]canvas.Colour{
	view.PlainMove: art.Violet,
	view.GoodMove:  canvas.RGB(0x0f7a34),
	view.BadMove:   art.Danger,
}

// drawFace draws the face of a seat's character, in a ring of the seat's colour.
func (p *Painter) drawFace(page *view.Review, seat int, at canvas.Point, size float32) {
	p.Put(art.Dot.Stamp(0, size+8), at, p.Theme.SeatFills[seat])
	p.Face(page.Setup.Cast()[seat], page.Setup.Outfits()[seat], cast.Idle, at, size)
}

// These are short names for what nearly every line of drawing needs.

type style = canvas.Style

func pt(x, y float32) canvas.Point { return canvas.Point{X: x, Y: y} }

func rect(x, y, w, h float32) canvas.Rect { return canvas.Rect{X: x, Y: y, W: w, H: h} }
