package boards

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/puyo"
)

// This file makes room for Swap's timer and for the small boards at the back. In a duel they stand between the two
// large boards. In a party the timer is in the sky, and each small board hangs under its seat's pockets.

// partyTimerWidth is the width of the plate that has the timer of a party.
const partyTimerWidth = 140

// queueRoom is the height that the queue of either game needs in a column of pockets.
const queueRoom = queuePocketHeight + 4

// swapLayout says where a seat's things stand in a round of Swap.
type swapLayout struct {
	front, back seatLayout

	// timer and timerRadius place the large timer, which a party does not have.
	timer       canvas.Point
	timerRadius float32

	backCountSize float32 // the size of the digits that count a chain on the small board
	// dial is the middle of the dial's icon, on the rim of the character's face. It is the zero value except in a party
	// of four, which has no room for a badge.
	dial canvas.Point
}

// forSwap returns the places for one of so many seats, which would have the layout l in any other game.
func (l seatLayout) forSwap(seats int) swapLayout {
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
func demoSwapLayout(l seatLayout) swapLayout {
	const backCell = 18
	l.spectacle.count = pt(l.well.Centre().X, l.well.Y+130)
	l.spectacle.onBoard = true

	x := l.well.Right() + 170
	back := l.smallBoard(pt(x-backCell*puyo.Width/2, 210), backCell)
	return swapLayout{front: l, back: back, timer: pt(x, 136), timerRadius: 50, backCountSize: kit.Large}
}

// duelSwapLayout moves the large board outwards. Its chains are counted over the board, since the middle is taken.
func duelSwapLayout(l seatLayout) swapLayout {
	const backCell = 20
	l.placeWell(l.well.Moved(22*l.side.Sign(), 0))
	l.actor = actorLayout{feet: pt(l.side.Pick(548, 732), kit.Floor), size: 53}
	l.spectacle = spectacleLayout{
		count:   pt(l.well.Centre().X, l.well.Y+130),
		cutIn:   pt(kit.Middle, 570),
		onBoard: true,
	}

	back := l.smallBoard(pt(l.side.Pick(505, 655), 238), backCell)
	return swapLayout{front: l, back: back, timer: pt(kit.Middle, 144), timerRadius: 72, backCountSize: kit.Grand}
}

// swapLayoutOfThree has a second column of pockets, so that the small board can be as wide as both.
func swapLayoutOfThree(l seatLayout) swapLayout {
	const backCell, columnStep = 18, pocketWidth + pocketGap
	l = l.partyMoved(-columnStep / 2).clearOfTimer()
	pockets := &l.party.pockets
	pockets.H = queueRoom
	l.party.morePockets = pockets.Moved(columnStep, 0)

	left := pockets.X + (pocketWidth+columnStep-backCell*puyo.Width)/2
	back := l.smallBoard(pt(left, pockets.Bottom()+16), backCell)
	return swapLayout{front: l, back: back, backCountSize: kit.Large}
}

// swapLayoutOfFour has room for one pocket between the queue and the small board.
func swapLayoutOfFour(l seatLayout) swapLayout {
	const backCell, secondPocketHeight = 10, 70
	l = l.clearOfTimer()
	pockets := &l.party.pockets
	pockets.H = queueRoom + pocketGap + secondPocketHeight

	left := pockets.Centre().X - backCell*puyo.Width/2
	back := l.smallBoard(pt(left, pockets.Bottom()+12), backCell)
	dial := l.party.face.Plus(24, -31)
	return swapLayout{front: l, back: back, backCountSize: kit.Medium, dial: dial}
}

// smallBoard is the layout of the seat's board at the back, whose inside has the given upper left corner.
func (l seatLayout) smallBoard(corner canvas.Point, cell float32) seatLayout {
	l.well = rect(corner.X, corner.Y, cell*puyo.Width, cell*puyo.VisibleRows)
	l.cell = cell
	l.frame = 1 + 0.3*cell
	l.effectScale = 0.3 + cell/100
	l.spectacle.count = pt(l.well.Centre().X, l.well.Y+3.4*cell)
	return l
}

// partyMoved is a party's layout that has moved sideways.
func (l seatLayout) partyMoved(x float32) seatLayout {
	l.well.X += x
	l.next += x
	l.tray.X += x
	l.clash.X += x
	l.actor.feet.X += x
	l.spectacle.count.X += x
	l.spectacle.cutIn.X += x
	l.party.plate.X += x
	l.party.face.X += x
	l.party.pockets.X += x
	l.debug.X += x
	return l
}

// clearOfTimer is a party's layout that marks cancelled garbage to one side of the timer.
func (l seatLayout) clearOfTimer() seatLayout {
	const clearance = partyTimerWidth/2 + 84
	if l.clash.X < kit.Middle {
		l.clash.X = min(l.clash.X, kit.Middle-clearance)
	} else {
		l.clash.X = max(l.clash.X, kit.Middle+clearance)
	}
	return l
}
