package layout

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
	PartyCell  = 36 // the size of a cell of Rensa
	partyFrame = 8

	SkyY        = 30  // the height at which comets cross the screen
	PartyTrayY  = 71  // the top of the trays
	PartyWellY  = 130 // the top of the wells
	ScoreboardY = 665 // the middle of the row that has the clock

	PocketWidth = 64
	pocketGap   = 10 // between two pockets
	// pocketReach is the distance from a well's right edge to the middle of its pockets.
	pocketReach = partyFrame + kit.EdgeWidth + PocketWidth/2
)

// Party has the places that only a seat of a party has. It is the zero value in other layouts.
type Party struct {
	seat, seats int
	inFight     bool

	Plate   canvas.Rect
	Face    canvas.Point
	Pockets canvas.Rect // the room for all the pockets
	// MorePockets is a second column, for the pockets that do not fit in the first. It may be empty.
	MorePockets canvas.Rect
}

// partyPitch is the distance between the columns of so many seats.
func partyPitch(seats int) float32 {
	if seats == logic.MaxSeats {
		return 314
	}
	return 400
}

// partyColumn is the layout of one seat of a party, for a well of the given width. The columns are centred.
func partyColumn(seat, seats int, wellWidth float32) Seat {
	const wellHeight = PartyCell * puyo.VisibleRows
	middle := kit.Middle + partyPitch(seats)*(float32(seat)-float32(seats-1)/2)
	besideWell := float32(pocketReach + PocketWidth/2 - partyFrame)
	well := rect(middle-(wellWidth+besideWell)/2, PartyWellY, wellWidth, wellHeight)

	pocketX := well.Right() + pocketReach
	plate := rect(well.X-10, well.Bottom()+partyFrame, well.W+82, 66)
	return Seat{
		Well:  well,
		Cell:  PartyCell,
		Frame: partyFrame,
		Next:  pocketX,
		Tray:  rect(well.X-4, PartyTrayY, well.W+8, 32),
		Clash: pt(well.Centre().X, SkyY+5),

		EffectScale: 0.7,
		BannerSize:  kit.Normal,
		CountdownY:  70,

		Actor: Actor{Feet: pt(well.Centre().X+6, well.Bottom()-8), Size: 68},
		Spectacle: Spectacle{
			Count:   pt(well.Centre().X, well.Y+104),
			CutIn:   plate.Centre().Plus(0, 5),
			OnBoard: true,
		},
		Party: Party{
			seat:    seat,
			seats:   seats,
			Plate:   plate,
			Face:    pt(pocketX-1, plate.Y-4),
			Pockets: rect(pocketX-PocketWidth/2, well.Y-partyFrame, PocketWidth, 396),
		},
		Debug: pt(well.X, 220),
	}
}

// InParty reports whether the seat has a column with pockets, as one of three or four does, and any in a boss fight.
func (l *Seat) InParty() bool { return l.Party.seats > 0 }

// GateTo is the x at which the seat's attack on a rival climbs past its own tray, on the side that faces the rival.
// A giant counts as a seat after the last.
func (l *Seat) GateTo(rival int) float32 {
	reach := l.Party.Pockets.Centre().X - l.Well.Right()
	if rival < l.Party.seat {
		return l.Well.X - reach
	}
	return l.Well.Right() + reach
}

// partyShaft is the layout for a board of Drill in a party. Three racers have room for larger cells than four.
func (l *Seat) partyShaft() Seat {
	cell := float32(32)
	eyeRow := usualEyeRow
	if l.Party.seats == logic.MaxSeats {
		cell = 24
		eyeRow = 7
	}

	racer := partyColumn(l.Party.seat, l.Party.seats, cell*drill.Columns)
	racer.Cell = cell
	racer.Shaft.EyeRow = eyeRow
	racer.EffectScale = cell / logic.CellSize
	return racer
}

// UnderTransport is a party's layout that keeps words out of the sky, where a replay has its timeline.
func (l Seat) UnderTransport() Seat {
	l.Clash.Y = l.Well.Y + 2
	return l
}
