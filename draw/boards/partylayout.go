package boards

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/drill"
	"rensa/logic/puyo"
)

// In a party, which is a match of three or four, each seat has a column of the screen. From the top down it holds the
// tray, the board and the name plate. Small panels, called pockets, hang on the right of the board. The sky above the
// trays is left to the comets, and the clock and the teams have a row below the plates.
const (
	partyCell  = 36
	partyFrame = 8

	skyY        = 30 // the height at which comets cross the screen
	partyTrayY  = 71
	partyWellY  = 130
	scoreboardY = 665

	pocketWidth = 64
	pocketGap   = 10 // between two pockets
	// pocketReach is the distance from a well's right edge to the middle of its pockets.
	pocketReach = partyFrame + kit.EdgeWidth + pocketWidth/2
)

// partyLayout has the places that only a seat of a party has. It is the zero value in other layouts.
type partyLayout struct {
	seat, seats int

	plate   canvas.Rect
	face    canvas.Point
	pockets canvas.Rect // the room for all the pockets
	// morePockets is a second column, for the pockets that do not fit in the first. It may be empty.
	morePockets canvas.Rect
}

// partyPitch is the distance between the columns of so many seats.
func partyPitch(seats int) float32 {
	if seats == logic.MaxSeats {
		return 314
	}
	return 400
}

// partyColumn is the layout of one seat of a party, for a well of the given width. The columns are centred.
func partyColumn(seat, seats int, wellWidth float32) seatLayout {
	const wellHeight = partyCell * puyo.VisibleRows
	middle := kit.Middle + partyPitch(seats)*(float32(seat)-float32(seats-1)/2)
	besideWell := float32(pocketReach + pocketWidth/2 - partyFrame)
	well := rect(middle-(wellWidth+besideWell)/2, partyWellY, wellWidth, wellHeight)

	pocketX := well.Right() + pocketReach
	plate := rect(well.X-10, well.Bottom()+partyFrame, well.W+82, 66)
	return seatLayout{
		well:  well,
		cell:  partyCell,
		frame: partyFrame,
		next:  pocketX,
		tray:  rect(well.X-4, partyTrayY, well.W+8, 32),
		clash: pt(well.Centre().X, skyY+5),

		effectScale: 0.7,
		bannerSize:  kit.Normal,
		countdownY:  70,

		actor: actorLayout{feet: pt(well.Centre().X+6, well.Bottom()-8), size: 68},
		spectacle: spectacleLayout{
			count:   pt(well.Centre().X, well.Y+104),
			cutIn:   plate.Centre().Plus(0, 5),
			onBoard: true,
		},
		party: partyLayout{
			seat:    seat,
			seats:   seats,
			plate:   plate,
			face:    pt(pocketX-1, plate.Y-4),
			pockets: rect(pocketX-pocketWidth/2, well.Y-partyFrame, pocketWidth, 396),
		},
		debug: pt(well.X, 220),
	}
}

// inParty reports whether the seat is one of three or four.
func (l *seatLayout) inParty() bool { return l.party.seats > 0 }

// gateTo is the x at which the seat's attack on a rival climbs past its own tray, on the side that faces the rival.
func (l *seatLayout) gateTo(rival int) float32 {
	if rival < l.party.seat {
		return l.well.X - pocketReach
	}
	return l.well.Right() + pocketReach
}

// partyShaft is the layout for a board of Drill in a party. Three racers have room for larger cells than four.
func (l *seatLayout) partyShaft() seatLayout {
	cell := float32(32)
	eyeRow := usualEyeRow
	if l.party.seats == logic.MaxSeats {
		cell = 24
		eyeRow = 7
	}

	racer := partyColumn(l.party.seat, l.party.seats, cell*drill.Columns)
	racer.cell = cell
	racer.shaft.eyeRow = eyeRow
	racer.effectScale = cell / logic.CellSize
	return racer
}

// underTransport is a party's layout that keeps words out of the sky, where a replay has its timeline.
func (l seatLayout) underTransport() seatLayout {
	l.clash.Y = l.well.Y + 2
	return l
}
