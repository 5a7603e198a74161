package review

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/drill"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

const (
	frameWidth = 5
	trayHeight = 28
	trayRoom   = trayHeight + 16 // from the top of a tray to its well
	// shaftRows is how many rows of Drill's shaft are shown, and diggerRow is the one of them that the digger is in.
	shaftRows = 14
	diggerRow = 5
)

// drawBoards draws every seat's board as it stood at the moment, between its tray and its name.
func (p *Painter) drawBoards(page *view.Review) {
	const margin, above, below = 10, 56, 54
	p.Raised(kit.Box(page.BoardsBox()), panelRadius, p.Theme.Panel)

	for seat := range page.Setup.Boards() {
		box := kit.Box(page.SeatBox(seat))
		if seat == page.Seat && page.Setup.Boards() > 1 {
			p.RoundFill(rect(box.X, box.Y+6, box.W, box.H-17), panelRadius-6, p.Theme.Inset)
		}
		p.DressPieces(page.Setup.Outfits()[seat].Pieces)
		p.drawSeat(page, seat, rect(box.X+margin, box.Y+above, box.W-2*margin, box.H-above-below))
		p.UndressPieces()
		p.drawName(page, seat, pt(box.Centre().X, box.Bottom()-29), box.W-8)
	}
}

// drawSeat draws a seat's board on the floor of a room, under its tray. The second board of Swap stands beside it, or
// above it if the room is narrow. Any other seat has its face there.
func (p *Painter) drawSeat(page *view.Review, seat int, room canvas.Rect) {
	const narrow, widest, backShare, gap, faceSize = 130, 260, 0.3, 18, 64
	back := page.Round.Back[seat]
	top := room.Y - trayRoom + 4

	if back != nil && room.W > narrow {
		both := min(room.W, widest)
		room = rect(room.Centre().X-both/2, room.Y, both*(1-backShare)-gap, room.H)
		p.drawBoard(page, seat, back, rect(room.Right()+gap, room.Y, both*backShare, room.H))
	}
	well := p.drawBoard(page, seat, page.Round.Board[seat], room)
	p.drawTray(page, seat, well)

	spare := rect(room.X, top, room.W, well.Y-trayRoom-gap-top)
	switch {
	case spare.H < faceSize:
	case back == nil:
		p.drawFace(page, seat, spare.Centre().Plus(0, gap/2), faceSize)
	case page.SeatBox(seat).W < narrow:
		p.drawBoard(page, seat, back, spare.Moved(0, 4))
	}
}

// drawBoard draws one of a seat's boards as large as fits a room, and returns its well.
func (p *Painter) drawBoard(page *view.Review, seat int, shown logic.Board, room canvas.Rect) (well canvas.Rect) {
	frame := p.Theme.SeatFills[seat]
	out := page.Round.IsOut(seat)
	inPlay := !out && shown == page.Round.Board[seat]

	var g kit.Grid
	switch board := shown.(type) {
	case *puyo.Board:
		state := board.Visible()
		well, g = p.drawWell(room, puyo.Width, puyo.VisibleRows, frame)
		p.drawPuyoField(&state.Field, state.Rules, g)
		if inPlay && state.Phase == puyo.Steering {
			p.drawFallingPuyos(state.Control.Piece, &state.Field, g)
		}
	case *tetro.Board:
		well, g = p.drawWell(room, tetro.Width, tetro.VisibleRows, frame)
		p.drawStack(board, board.Cell, g)
		if inPlay {
			p.drawFallingTiles(board, g)
		}
	case *drill.Board:
		well, g = p.drawWell(room, drill.Columns, shaftRows, frame)
		p.drawShaft(board, g)
	}

	if out {
		p.RoundFill(well.Grown(2), 6, p.Theme.Well.Fade(0.55))
	} else if page.Round.Status[seat].InFever {
		p.Flame(pt(well.Right(), well.Y+8), 34)
	}
	return well
}

// drawWell draws an empty well in a frame, as large as fits a room and on its floor. It returns the well and its cells.
func (p *Painter) drawWell(room canvas.Rect, columns, rows float32, frame canvas.Colour) (canvas.Rect, kit.Grid) {
	size := p.Snap(float32(int(min(room.W/columns, room.H/rows))))
	g := kit.Grid{Corner: p.Align(pt(room.Centre().X-size*columns/2, room.Bottom())), Size: size}
	well := rect(g.Corner.X, g.Corner.Y-size*rows, size*columns, size*rows)

	p.RoundFill(well.Grown(frameWidth+3), 13, p.Theme.Edge)
	p.RoundFill(well.Grown(frameWidth+1), 11, frame)
	p.RoundFill(well.Grown(2), 7, p.Theme.Well)
	for x := float32(1); x < columns; x += 2 {
		p.Fill(rect(well.X+x*size, well.Y, size, well.H), p.Theme.Stripe)
	}
	return well, g
}

// drawPuyoField draws the puyos that are in sight, and a cross in each cell that loses the round when it is filled.
func (p *Painter) drawPuyoField(field *puyo.Field, rules *puyo.Rules, g kit.Grid) {
	for x := range puyo.Width {
		if rules.DeathCells.Has(x, puyo.SpawnY) {
			p.Put(art.Cross.Stamp(0, 0.6*g.Size), g.Cell(x, puyo.SpawnY), art.Pink)
		}
		for y := range min(field.Top(x), puyo.VisibleRows) {
			if c := field.At(x, y); c != puyo.Empty {
				one := kit.Puyo{Cell: c, Joins: kit.JoinsIn(field, x, y), Size: g.Size}
				p.StretchPuyo(one, g.Cell(x, y), 1, 1, canvas.White)
			}
		}
	}
}

// drawFallingPuyos draws the piece in the air. One that has just appeared is lowered into the well, if there is room.
func (p *Painter) drawFallingPuyos(piece puyo.Piece, field *puyo.Field, g kit.Grid) {
	cells := piece.Cells()
	lowered := 0
	for _, cell := range cells.All {
		lowered = max(lowered, cell.Y+1-puyo.VisibleRows)
	}
	for _, cell := range cells.All {
		if field.Top(cell.X) > cell.Y-lowered {
			lowered = 0
		}
	}
	for _, cell := range cells.All {
		one := kit.Puyo{Cell: cell.Colour, Joins: kit.JoinsWithin(piece, cell), Size: g.Size}
		p.StretchPuyo(one, g.Cell(cell.X, cell.Y-lowered), 1, 1, canvas.White)
	}
}

// drawStack draws the tiles that are in sight, in the colours of a board's rules.
func (p *Painter) drawStack(board *tetro.Board, cellAt func(x, y int) tetro.Cell, g kit.Grid) {
	for y := range tetro.VisibleRows {
		for x := range tetro.Width {
			if kind := cellAt(x, y); kind != tetro.Empty {
				p.Put(p.TileStamp(board, kind, g.Size), g.Cell(x, y), canvas.White)
			}
		}
	}
}

// drawFallingTiles draws the piece in play. One that has just appeared is lowered into the well, if there is room.
func (p *Painter) drawFallingTiles(board *tetro.Board, g kit.Grid) {
	piece, falling := board.Falling()
	if !falling {
		return
	}
	shape := board.Shape(piece.Kind, piece.State)
	lowered := max(int(piece.Y+shape.Bottom)+int(shape.Height)-tetro.VisibleRows, 0)
	for x, y := range shape.Cells(piece) {
		if board.Cell(x, y-lowered) != tetro.Empty {
			lowered = 0
		}
	}
	for x, y := range shape.Cells(piece) {
		p.Put(p.TileStamp(board, piece.Kind, g.Size), g.Cell(x, y-lowered), canvas.White)
	}
}

// drawShaft draws the rows of Drill around the digger.
func (p *Painter) drawShaft(board *drill.Board, g kit.Grid) {
	digger := board.Digger().At
	for row := range shaftRows {
		for x := range drill.Columns {
			cell := board.Cell(x, int(digger.Y)-diggerRow+row)
			at := g.Cell(x, shaftRows-1-row)
			switch cell.Kind {
			case drill.Empty:
			case drill.Capsule:
				p.Put(art.Capsule.Stamp(0, 0.9*g.Size), at, canvas.White)
			default:
				p.Put(p.RockStamp(cell.Kind, kit.RockJoins(cell), g.Size), at, canvas.White)
			}
		}
	}
	at := g.Cell(int(digger.X), shaftRows-1-diggerRow)
	p.Put(art.Halo.Stamp(0, 4*g.Size), at, canvas.White)
	p.Put(kit.DiggerStamp(art.Standing, 0, g.Size), at, canvas.White)
	p.Put(art.Ring.Stamp(8, 1.8*g.Size), at, art.Ink)
}

// drawTray shows the garbage that waits above a well, or the seat's figure if it has one.
func (p *Painter) drawTray(page *view.Review, seat int, well canvas.Rect) {
	const tokenSize = 24
	box := rect(well.X-3, well.Y-trayRoom, well.W+6, trayHeight)
	if figure := page.Figures[seat]; figure != "" {
		p.Text(figure, box.Centre(), kit.Fitted(kit.Centred(kit.Normal, p.Theme.Text), float32(page.SeatBox(seat).W-8)))
		return
	}

	waiting := page.Round.Tray(seat).WithHeld()
	if waiting == 0 {
		p.Plate(box, box.H/2, p.Theme.Well)
		return
	}
	p.Plate(box, box.H/2, art.Danger)

	y := box.Centre().Y
	width := p.Number(int64(waiting), pt(box.Right()-9, y), style{Size: kit.Small, Colour: canvas.White, Align: canvas.Right})
	row := kit.TokenRow{Single: art.Token.Stamp(0, tokenSize), Size: tokenSize, End: box.Right() - 11 - width, Zoom: 1}
	if board, isBlocks := page.Round.Board[seat].(*tetro.Board); isBlocks {
		row.Single = p.TileStamp(board, tetro.Garbage, 0.6*tokenSize)
	}
	p.Tokens(waiting, row, pt(box.X+5, y), canvas.White)
}

// drawName writes a seat's name under its board, or the seat's number if the name is too long for the width.
func (p *Painter) drawName(page *view.Review, seat int, at canvas.Point, width float32) {
	name := page.Names[seat]
	if p.Width(name, kit.Small) > width {
		p.Coin(seat+1, p.Theme.SeatFills[seat], at, 26)
		return
	}
	p.Text(name, at, kit.Fitted(kit.Centred(kit.Normal, p.Theme.Seats[seat]), width))
}
