package layout

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/puyo"
)

// This file makes room for Swap's timer and for the small boards at the back. In a duel they stand between the two
// large boards. In a party the timer is in the sky, and each small board hangs under its seat's pockets.

// PartyTimerWidth is the width of the plate that has the timer of a party.
const PartyTimerWidth = 140

// queueRoom is the height that the queue of either game needs in a column of pockets.
const queueRoom = QueuePocketHeight + 4

// Swap says where a seat's things stand in a round of Swap.
type Swap struct {
	Front, Back Seat

	// Timer and TimerRadius place the large timer, which a party does not have.
	Timer       canvas.Point
	TimerRadius float32

	BackCountSize float32 // the size of the digits that count a chain on the small board
	// Dial is the middle of the dial's icon, on the rim of the character's face. It is the zero value except in a party
	// of four, which has no room for a badge.
	Dial canvas.Point
}

// ForSwap returns the places for one of so many seats, which would have the layout l in any other game.
func (l Seat) ForSwap(seats int) Swap {
	switch seats {
	case 1:
		return demoSwapLayout(l)
	case 2:
		return duelSwapLayout(l)
	case 3:
		return swapLayoutOfThree(l)
	default:
		return swapLayoutOfFour(l)
	}
}

// demoSwapLayout is for the one seat that shows Swap beside a page of How to play.
func demoSwapLayout(l Seat) Swap {
	const backCell = 18
	l.Spectacle.Count = pt(l.Well.Centre().X, l.Well.Y+130)
	l.Spectacle.OnBoard = true

	x := l.Well.Right() + 170
	back := l.smallBoard(pt(x-backCell*puyo.Width/2, 210), backCell)
	return Swap{Front: l, Back: back, Timer: pt(x, 136), TimerRadius: 50, BackCountSize: kit.Large}
}

// duelSwapLayout moves the large board outwards. Its chains are counted over the board, since the middle is taken.
func duelSwapLayout(l Seat) Swap {
	const backCell = 20
	l.placeWell(l.Well.Moved(22*l.Side.Sign(), 0))
	l.Actor = Actor{Feet: pt(l.Side.Pick(548, 732), kit.Floor), Size: 53}
	l.Spectacle = Spectacle{
		Count:   pt(l.Well.Centre().X, l.Well.Y+130),
		CutIn:   pt(kit.Middle, 570),
		OnBoard: true,
	}

	back := l.smallBoard(pt(l.Side.Pick(505, 655), 238), backCell)
	return Swap{Front: l, Back: back, Timer: pt(kit.Middle, 144), TimerRadius: 72, BackCountSize: kit.Grand}
}

// swapLayoutOfThree has a second column of pockets, so that the small board can be as wide as both.
func swapLayoutOfThree(l Seat) Swap {
	const backCell, columnStep = 18, PocketWidth + pocketGap
	l = l.partyMoved(-columnStep / 2).clearOfTimer()
	pockets := &l.Party.Pockets
	pockets.H = queueRoom
	l.Party.MorePockets = pockets.Moved(columnStep, 0)

	left := pockets.X + (PocketWidth+columnStep-backCell*puyo.Width)/2
	back := l.smallBoard(pt(left, pockets.Bottom()+16), backCell)
	return Swap{Front: l, Back: back, BackCountSize: kit.Large}
}

// swapLayoutOfFour has room for one pocket between the queue and the small board.
func swapLayoutOfFour(l Seat) Swap {
	const backCell, secondPocketHeight = 10, 70
	l = l.clearOfTimer()
	pockets := &l.Party.Pockets
	pockets.H = queueRoom + pocketGap + secondPocketHeight

	left := pockets.Centre().X - backCell*puyo.Width/2
	back := l.smallBoard(pt(left, pockets.Bottom()+12), backCell)
	dial := l.Party.Face.Plus(24, -31)
	return Swap{Front: l, Back: back, BackCountSize: kit.Medium, Dial: dial}
}

// smallBoard is the layout of the seat's board at the back, whose inside has the given upper left corner.
func (l Seat) smallBoard(corner canvas.Point, cell float32) Seat {
	l.Well = rect(corner.X, corner.Y, cell*puyo.Width, cell*puyo.VisibleRows)
	l.Cell = cell
	l.Frame = 1 + 0.3*cell
	l.EffectScale = 0.3 + cell/100
	l.Spectacle.Count = pt(l.Well.Centre().X, l.Well.Y+3.4*cell)
	return l
}

// partyMoved is a party's layout that has moved sideways.
func (l Seat) partyMoved(x float32) Seat {
	l.Well.X += x
	l.Next += x
	l.Tray.X += x
	l.Clash.X += x
	l.Actor.Feet.X += x
	l.Spectacle.Count.X += x
	l.Spectacle.CutIn.X += x
	l.Party.Plate.X += x
	l.Party.Face.X += x
	l.Party.Pockets.X += x
	l.Debug.X += x
	return l
}

// clearOfTimer is a party's layout that marks cancelled garbage to one side of the timer.
func (l Seat) clearOfTimer() Seat {
	const clearance = PartyTimerWidth/2 + 84
	if l.Clash.X < kit.Middle {
		l.Clash.X = min(l.Clash.X, kit.Middle-clearance)
	} else {
		l.Clash.X = max(l.Clash.X, kit.Middle+clearance)
	}
	return l
}
