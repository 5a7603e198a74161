package layout

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/puyo"
)

// In a boss fight the team has the left of the screen, in columns like those of a party, and the giant has the right.
// It stands on a card, which tells the team what to do. The gauge, the hearts and the giant's health run along the top.

// Fight says where the things of a boss fight stand.
type Fight struct {
	Seats [logic.MaxSeats]Seat
	Team  canvas.Rect // holds the wells of all seats

	Gauge, Hearts, Health canvas.Rect
	Giant, Card           canvas.Rect
}

// These are the heights of the parts of the card. It has a row for each game that is played.
const (
	CardHeading  = 68
	CardRollCall = 46 // the line that shows which seats have done their part
	CardRow      = 42
)

// A fightPlan has the measures that depend on the number of seats.
type fightPlan struct {
	cell, frame, pocket float32
	firstWell           canvas.Point // the upper left corner of the first seat's well
	pitch               float32      // the distance between two columns
	plate               float32      // the width of a name plate
	actor               Actor        // its feet are measured from the left edge of the well, and the top of the screen
	cardLeft, cardRight float32
}

// fightPlans is indexed by the number of seats. Fewer seats have larger boards, with the characters beside them instead
// of below.
var fightPlans = [logic.MaxSeats + 1]fightPlan{
	1: {
		cell: 40, frame: 10, pocket: PocketWidth, firstWell: pt(300, 128), plate: 268,
		actor: Actor{pt(-150, 668), 92}, cardLeft: 744, cardRight: 1224,
	},
	2: {
		cell: 40, frame: 10, pocket: PocketWidth, firstWell: pt(30, 128), pitch: 398, plate: 260,
		actor: Actor{pt(316, 672), 54}, cardLeft: 826, cardRight: 1266,
	},
	3: {
		cell: 32, frame: 8, pocket: 52, firstWell: pt(26, 148), pitch: 282, plate: 264,
		actor: Actor{pt(104, 706), 48}, cardLeft: 870, cardRight: 1266,
	},
	4: {
		cell: 28, frame: 6, pocket: 42, firstWell: pt(14, 172), pitch: 237, plate: 226,
		actor: Actor{pt(96, 696), 54}, cardLeft: 960, cardRight: 1272,
	},
}

// NewFight lays out a fight of so many seats, among which so many different games are played.
func NewFight(seats, games int) Fight {
	const cardBottom, giantTop = 682, 64
	plan := &fightPlans[seats]
	f := Fight{Gauge: rect(58, 16, 590, 34), Hearts: rect(676, 11, 166, 44), Health: rect(870, 16, 392, 34)}
	for seat := range seats {
		f.Seats[seat] = plan.column(seat, seats)
	}
	f.Team = f.Seats[0].Well
	f.Team.W = f.Seats[seats-1].Party.Pockets.Right() - f.Team.X

	cardHeight := float32(CardHeading + CardRollCall + CardRow*games + 6)
	f.Card = rect(plan.cardLeft, cardBottom-cardHeight, plan.cardRight-plan.cardLeft, cardHeight)
	f.Giant = rect(f.Card.X, giantTop, f.Card.W, f.Card.Y-giantTop)
	return f
}

// UnderTransport is a fight's layout that leaves the middle of the top to a replay's timeline.
func (f Fight) UnderTransport() Fight {
	f.Gauge.W = 262
	f.Hearts = rect(336, 14, 132, 38)
	return f
}

// column is the layout of one seat.
func (plan *fightPlan) column(seat, seats int) Seat {
	const trayHeight, trayLift, plateHeight = 30, 54, 42
	left := plan.firstWell.X + plan.pitch*float32(seat)
	well := rect(left, plan.firstWell.Y, plan.cell*puyo.Width, plan.cell*puyo.VisibleRows)
	pockets := rect(well.Right()+plan.frame+kit.EdgeWidth, well.Y-plan.frame, plan.pocket, well.H)
	plate := rect(well.X-plan.frame, well.Bottom()+plan.frame+2*kit.EdgeWidth, plan.plate, plateHeight)

	actor := plan.actor
	actor.Feet.X += well.X
	return Seat{
		Well:  well,
		Cell:  plan.cell,
		Frame: plan.frame,
		Next:  pockets.Centre().X,
		Tray:  rect(well.X-4, well.Y-trayLift, well.W+8, trayHeight),
		Clash: pt(well.Centre().X, well.Y+8),

		EffectScale: 0.7 * plan.cell / PartyCell,
		BannerSize:  kit.Normal,
		CountdownY:  2 * plan.cell,

		Actor:     actor,
		Spectacle: Spectacle{Count: pt(well.Centre().X, well.Y+3*plan.cell), OnBoard: true},
		Party:     Party{seat: seat, seats: seats, inFight: true, Plate: plate, Pockets: pockets},
		Debug:     pt(well.X, 220),
	}
}

// InFight reports whether the seat is one of a boss fight. Such a seat has a column, and so is also InParty.
func (l *Seat) InFight() bool { return l.Party.inFight }
