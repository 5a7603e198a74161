// Package replaylist draws the list of replays, all but its buttons. Start reading at Draw.
package replaylist

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/menu"
)

// These are the places of the page's fixed parts.
var (
	titleAt     = canvas.Point{X: 36, Y: 42}
	matchesArea = canvas.Rect{X: 30, Y: 84, W: 760, H: 480}
	roundsPanel = canvas.Rect{X: 826, Y: 84, W: 424, H: 480}
	roundsArea  = canvas.Rect{X: 838, Y: 134, W: 388, H: 416}
	emptyPanel  = canvas.Rect{X: 290, Y: 200, W: 700, H: 200}
)

type painter struct{ *kit.Kit }

// Draw draws a card for each match in view, and beside them the rounds of the chosen one.
func Draw(k *kit.Kit, m *menu.Menu, list *view.ReplayList) {
	p := painter{k}
	title := kit.Loud(kit.Large, canvas.White)
	title.Align = canvas.Left
	p.Text(m.Title, titleAt, title)

	if list.Empty != "" {
		p.Raised(emptyPanel, 24, p.Theme.Panel)
		p.Paragraph(list.Empty, emptyPanel.Grown(-30), kit.Centred(kit.Medium, p.Theme.Text))
		return
	}

	for i := range list.Matches.Rows {
		p.drawMatch(&m.Items[i], &list.Matches.Rows[i], i == list.Matches.Chosen, i == m.Cursor)
	}
	p.drawScrollBar(&list.Matches, matchesArea)

	p.Raised(roundsPanel, 24, p.Theme.Panel)
	caption := kit.Fitted(kit.Centred(kit.Normal, p.Theme.Accent), roundsArea.W)
	p.Text(list.Caption, canvas.Point{X: roundsPanel.Centre().X, Y: roundsPanel.Y + 26}, caption)
	for i := range list.Rounds.Rows {
		item := len(list.Matches.Rows) + i
		p.drawRound(list.Rounds.First+i+1, &m.Items[item], &list.Rounds.Rows[i], item == m.Cursor)
	}
	p.drawScrollBar(&list.Rounds, roundsArea)
}

// inks are the colours of a row's first line and of its second.
func (p painter) inks(underCursor bool) (first, second canvas.Colour) {
	if underCursor {
		return art.Ink, art.Ink
	}
	return p.Theme.Text, p.Theme.Accent
}

// drawMatch draws a match's card. The chosen one has a ring, even while the cursor is among its rounds.
func (p painter) drawMatch(item *menu.Item, row *view.ReplayRow, chosen, underCursor bool) {
	const wordsLeft, margin, gap = 96, 20, 16
	box := kit.Box(item.Box)
	fill := p.Theme.Panel
	if underCursor {
		fill = art.Gold
	}
	if chosen {
		p.RoundFill(box.Grown(kit.EdgeWidth+4), 26, canvas.White)
	}
	p.Raised(box, 20, fill)
	p.drawFace(row, canvas.Point{X: box.X + wordsLeft/2, Y: box.Centre().Y + 2}, 68)

	first, second := p.inks(underCursor)
	upper := box.Y + 25
	lower := box.Y + 61
	right := box.Right() - margin
	room := box.W - wordsLeft - margin - gap

	taken := p.Text(item.Value, canvas.Point{X: right, Y: upper}, canvas.Style{Size: kit.Medium, Colour: first, Align: canvas.Right})
	if row.Kept != "" {
		width := p.Width(row.Kept, kit.Small) + 2*gap
		p.Ribbon(row.Kept, canvas.Point{X: right - taken - gap - width/2, Y: upper}, kit.Small, art.Green, 1)
		taken += gap + width
	}
	p.Text(item.Label, canvas.Point{X: box.X + wordsLeft, Y: upper}, canvas.Style{Size: kit.Normal, Colour: first, Fit: room - taken})

	taken = p.Text(row.When, canvas.Point{X: right, Y: lower}, canvas.Style{Size: kit.Small, Colour: first, Align: canvas.Right})
	p.Text(row.Result, canvas.Point{X: box.X + wordsLeft, Y: lower}, canvas.Style{Size: kit.Small, Colour: second, Fit: room - taken})
}

// drawRound draws the row of the round with the given number.
func (p painter) drawRound(number int, item *menu.Item, row *view.ReplayRow, underCursor bool) {
	const wordsLeft, margin = 104, 12
	box := kit.Box(item.Box)
	middle := box.Centre().Y
	fill := p.Theme.Inset
	if underCursor {
		p.RoundFill(box.Grown(3), 17, canvas.White)
		fill = art.Gold
	}
	p.RoundFill(box, 14, fill)
	p.Coin(number, canvas.White, canvas.Point{X: box.X + 24, Y: middle}, 34)
	p.drawFace(row, canvas.Point{X: box.X + 72, Y: middle + 3}, 48)

	first, second := p.inks(underCursor)
	left := box.X + wordsLeft
	right := box.Right() - margin
	p.Text(item.Label, canvas.Point{X: left, Y: middle - 14}, canvas.Style{Size: kit.Small, Colour: first, Fit: right - left})
	taken := p.Text(item.Value, canvas.Point{X: right, Y: middle + 14}, canvas.Style{Size: kit.Small, Colour: first, Align: canvas.Right})
	p.Text(row.Result, canvas.Point{X: left, Y: middle + 14}, canvas.Style{Size: kit.Small, Colour: second, Fit: right - left - taken - margin})
}

// drawFace draws a row's character, with a crown if it has won.
func (p painter) drawFace(row *view.ReplayRow, at canvas.Point, size float32) {
	if row.Faceless {
		p.Text("?", at, kit.Centred(kit.Large, art.Danger))
		return
	}
	p.Face(row.Face.Character, row.Face.Outfit, cast.Idle, at, size)
	if row.Crowned {
		p.Put(cast.HatAlone.Stamp(int32(logic.GoldCrown), size/2), at.Plus(-0.32*size, -0.4*size), canvas.White)
	}
}

// drawScrollBar draws a bar at the right of a column, if the column has more rows than it shows.
func (p painter) drawScrollBar(column *view.ReplayColumn, area canvas.Rect) {
	const width, shortest = 8, 30
	hidden := column.Total - len(column.Rows)
	if hidden == 0 {
		return
	}
	length := max(area.H*float32(len(column.Rows))/float32(column.Total), shortest)
	top := area.Y + (area.H-length)*float32(column.First)/float32(hidden)
	p.RoundFill(canvas.Rect{X: area.Right() + 11, Y: top, W: width, H: length}, width/2, p.Theme.Text)
}
