package review

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/finding"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// These are the measures of the panel that shows a move.
const (
	headingHeight = 56
	captionHeight = 46
	queueWidth    = 52 // the column of the coming pieces
)

// playedFrame is the colour of the frame around a move that is not the best.
var playedFrame = canvas.RGB(0xb8b0cc)

// outcome is one of the pictures of a move.
type outcome struct {
	better  bool // it shows the move to prefer, and not the one that was played
	verdict view.MoveVerdict
	heading *text.Phrase
	caption string
}

// drawMove draws the move that was played, beside the better one if it was a fault, and the pieces that were to come.
func (p *Painter) drawMove(page *view.Review) {
	panel := kit.Box(page.MoveBox())
	p.Raised(panel, panelRadius, p.Theme.Button)
	move := page.Move
	if move == nil {
		return
	}

	p.DressPieces(page.Setup.Outfits()[page.Seat].Pieces)
	defer p.UndressPieces()

	played := outcome{verdict: move.Verdict, heading: text.YouPlayed, caption: move.Played}
	half := rect(panel.X+4, panel.Y, panel.W/2-4, panel.H)
	if move.Verdict != view.BadMove || move.Better == "" {
		well := p.drawOutcome(page, played, panel, panel.Centre().X)
		p.drawQueue(page, pt(well.Right()+queueWidth, well.Y))
		return
	}

	better := outcome{better: true, verdict: view.GoodMove, heading: text.BetterMove, caption: move.Better}
	const aside = queueWidth / 4
	well := p.drawOutcome(page, played, half, half.Centre().X-aside)
	half.X += half.W
	p.drawOutcome(page, better, half, half.Centre().X+aside)
	p.drawQueue(page, pt(panel.Centre().X, well.Y))
}

// drawOutcome draws one picture of a move between its heading and its caption, and returns its well. The words have the
// whole box, and the well stands about the given x.
func (p *Painter) drawOutcome(page *view.Review, shown outcome, box canvas.Rect, middle float32) (well canvas.Rect) {
	width := box.W - queueWidth/2 - 4*frameWidth - 4
	room := rect(middle-width/2, box.Y+headingHeight, width, box.H-headingHeight-captionHeight-6)
	frame := playedFrame
	if shown.verdict == view.GoodMove {
		frame = art.Green
	}

	if move := page.Move; move.Puyo != nil {
		well = p.drawPuyoOutcome(page, move.Puyo, shown.better, room, frame)
	} else if move.Tetro != nil {
		well = p.drawTetroOutcome(page, move.Tetro, shown.better, room, frame)
	}

	p.drawHeading(shown, pt(box.Centre().X, box.Y+26), box.W)
	caption := kit.Fitted(kit.Centred(kit.Small, p.Theme.OnButton), box.W-8)
	p.Text(shown.caption, pt(box.Centre().X, box.Bottom()-25), caption)
	return well
}

// drawHeading writes an outcome's heading, after a tick or a cross if the move has been judged.
func (p *Painter) drawHeading(shown outcome, at canvas.Point, width float32) {
	const markSize, markRoom = 24, 36
	words := p.Say(shown.heading)
	st := kit.Fitted(kit.Centred(kit.Normal, p.Theme.OnButton), width-markRoom-8)
	if shown.verdict == view.PlainMove {
		p.Text(words, at, st)
		return
	}
	at.X += markRoom / 2
	written := p.Text(words, at, st)
	p.drawMark(shown.verdict == view.GoodMove, at.Plus(-(written+markRoom)/2-2, 0), markSize)
}

func (p *Painter) drawPuyoOutcome(
	page *view.Review, choice *finding.PuyoChoice, better bool, room canvas.Rect, frame canvas.Colour,
) canvas.Rect {
	shown := &choice.Played
	if better {
		shown = &choice.Better
	}
	well, g := p.drawWell(room, puyo.Width, puyo.VisibleRows, frame)
	p.drawPuyoField(&shown.Shown, &page.Setup.Seats[page.Seat].Rules.Puyo, g)
	for _, spot := range shown.Piece.Landing(&choice.Field).All {
		if spot.Y < puyo.VisibleRows {
			p.Put(art.Ring.Stamp(24, g.Size+10), g.Cell(spot.X, spot.Y), art.Ink)
			p.Put(art.Ring.Stamp(11, g.Size+6), g.Cell(spot.X, spot.Y), canvas.White)
		}
	}

	// The count hardly reaches the outer columns, so only the others can be in its way.
	highest := 0
	for x := 1; x < puyo.Width-1; x++ {
		highest = max(highest, shown.Shown.Top(x))
	}
	if shown.Links > 1 && (better || page.Move.Verdict != view.BadMove) {
		p.drawCount(shown.Links, well, float32(highest)*g.Size)
	}
	return well
}

func (p *Painter) drawTetroOutcome(
	page *view.Review, choice *finding.TetroChoice, better bool, room canvas.Rect, frame canvas.Colour,
) canvas.Rect {
	shown := &choice.Played
	if better {
		shown = &choice.Better
	}
	well, g := p.drawWell(room, tetro.Width, tetro.VisibleRows, frame)
	board, hasBoard := page.Round.BoardOf(page.Seat, match.Tetro).(*tetro.Board)
	if !hasBoard {
		return well
	}

	// The stack is dimmed, so that the piece stands out, and the rows that it clears are lit.
	p.drawStack(board, func(x, y int) tetro.Cell { return shown.Shown[y][x] }, g)
	full := shown.Shown.FullRows()
	for y := range tetro.VisibleRows {
		tint := p.Theme.Well.Fade(0.4)
		if full.Has(y) {
			tint = canvas.White.Fade(0.3)
		}
		p.Fill(rect(well.X, g.Corner.Y-float32(y+1)*g.Size, well.W, g.Size), tint)
	}
	p.drawOutlinedPiece(board, shown.Piece, int(shown.Risen), g)
	if better && shown.Holds {
		p.Ribbon(p.Say(text.BetterHolds), pt(well.Centre().X, well.Y+22), kit.Small, art.Violet, 1)
	}
	return well
}

// drawOutlinedPiece draws a piece of Blocks in a white outline, on a stack that has risen by some rows.
func (p *Painter) drawOutlinedPiece(board *tetro.Board, piece tetro.Piece, risen int, g kit.Grid) {
	const outline = 3
	shape := board.Shape(piece.Kind, piece.State)
	for x, y := range shape.Cells(piece) {
		if row := y + risen; row < tetro.VisibleRows {
			at := g.Cell(x, row)
			p.RoundFill(rect(at.X, at.Y, 0, 0).Grown(g.Size/2+outline), outline+1, canvas.White)
		}
	}
	for x, y := range shape.Cells(piece) {
		if row := y + risen; row < tetro.VisibleRows {
			p.Put(p.TileStamp(board, piece.Kind, g.Size), g.Cell(x, row), canvas.White)
		}
	}
}

// drawCount celebrates a chain in the top of a well, if a stack of the given height leaves room for that.
func (p *Painter) drawCount(count int32, well canvas.Rect, stack float32) {
	const size, burstHeight, labelledHeight = 38, 88, 108
	room := well.H - stack
	if room < burstHeight {
		return
	}
	at := pt(well.Centre().X, well.Y+46)
	p.Put(art.Burst.Stamp(art.Seats[0].Hex(), size), at, canvas.White)
	p.Number(int64(count), at.Plus(0, -6), kit.Loud(kit.Large, art.Gold))
	if room >= labelledHeight {
		p.Ribbon(p.Say(text.ChainCall), at.Plus(0, 40), kit.Small, art.Pink, 1)
	}
}

// drawQueue draws the pieces that the player could see coming, from a point downwards.
func (p *Painter) drawQueue(page *view.Review, top canvas.Point) {
	switch board := page.Round.Board[page.Seat].(type) {
	case *puyo.Board:
		p.drawPuyoQueue(board, top)
	case *tetro.Board:
		p.drawTetroQueue(board, top)
	}
}

// drawPocket draws the dark box that has some of the coming pieces, from a point downwards, and returns it.
func (p *Painter) drawPocket(top canvas.Point, height float32) canvas.Rect {
	const width = 44
	box := rect(top.X-width/2, top.Y, width, height+4)
	p.RoundFill(box, 10, p.Theme.Well)
	return box
}

func (p *Painter) drawPuyoQueue(board *puyo.Board, top canvas.Point) {
	const step, size = 52, 20
	state := board.Visible()
	p.drawPocket(top, step*float32(len(state.Next)))
	for i := range state.Next {
		p.Piece(state.Coming(i), top.Plus(0, 2+step*(float32(i)+0.5)), size)
	}
}

// drawTetroQueue draws the held piece in a gold ring, and below it the previews.
func (p *Painter) drawTetroQueue(board *tetro.Board, top canvas.Point) {
	const step = 30
	if board.HasHold() {
		p.RoundEdge(p.drawPocket(top, step).Grown(3), 13, 4, art.Gold)
		if held, _ := board.Held(); held != tetro.Empty {
			p.drawSample(board, held, top.Plus(0, 2+step/2))
		}
		top.Y += step + 12
	}

	previews := board.Previews()
	if len(previews) > 0 {
		p.drawPocket(top, step*float32(len(previews)))
	}
	for i, kind := range previews {
		p.drawSample(board, kind, top.Plus(0, 2+step*(float32(i)+0.5)))
	}
}

// drawSample draws a piece of Blocks about a point, with tiles of a size at which four fit the column of the queue.
func (p *Painter) drawSample(board *tetro.Board, kind tetro.Cell, at canvas.Point) {
	const tileSize = 9
	p.Sample(board, kind, at, tileSize*float32(board.Shape(kind, 0).Height), canvas.White)
}
