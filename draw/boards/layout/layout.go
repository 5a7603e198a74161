// Package layout says where the things of a round stand on the screen: each seat's board, its tray, its character and
// the panels beside it. It draws nothing. Places are in units of a screen of 1280 by 720.
//
// Start reading at Seat, and at Seats, which returns the places for a number of seats. The methods of Seat then make
// room for a game or a mode. A party, which is a match of three or four, is laid out in party.go, and a boss fight in fight.go.
package layout

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/drill"
	"rensa/logic/puyo"
)

// Seat says where one seat's things stand on the screen, and how large its cells are. The views of the boards
// take their place, their size and their side from it.
type Seat struct {
	Well canvas.Rect // the inside of the board's frame
	Cell float32     // the size of a cell, before it is rounded to whole pixels
	// Side is the half of the screen that a seat of a duel has. Any other seat counts as the left.
	Side  kit.Side
	Frame float32 // the width of the board's frame

	Next float32 // the middle of the column that has the coming pieces
	// Outer is the x of the middle of the second column beside the board, on the side that does not have the coming
	// pieces.
	Outer float32
	Tray  canvas.Rect // where waiting garbage shows
	// Clash is the middle of the burst that marks cancelled garbage. It hides neither the tray nor a new piece.
	Clash  canvas.Point
	Badges canvas.Rect // the room for the handicaps of a seat in a duel

	EffectScale float32 // multiplies the size and the reach of particles
	BannerSize  float32 // the size of the words on a ribbon over the board
	CountdownY  float32 // the distance from the top of the board to the numbers of the countdown

	Actor     Actor
	Spectacle Spectacle
	Shaft     Shaft
	Party     Party
	Fever     Fever
	Debug     canvas.Point // the upper left corner of the seat's lines in the debug overlay
}

// Actor says where a seat's character stands.
type Actor struct {
	Feet canvas.Point
	Size float32 // 100 is the size of the art
}

// Spectacle says where the things that celebrate a chain stand. Each point is the middle of one of them.
type Spectacle struct {
	Count       canvas.Point // the number of links
	SharedCount canvas.Point // where the number of links moves to while a rival's number shows too
	CutIn       canvas.Point // the band with the character's face
	OnBoard     bool         // the number of links stands over the seat's own board
	// CountOnCutIn says that the number of links stands where the band passes. The number then takes the place of the
	// character's name.
	CountOnCutIn bool
}

// Shaft has the places that differ for Drill, whose board is wider and taller than those of the other games.
type Shaft struct {
	well      canvas.Rect
	cell      float32
	actor     Actor
	spectacle Spectacle
	Race      canvas.Rect // the panel of gauges, in a duel
	// EyeRow is the row of the visible shaft, counted from the top, in which the camera keeps the digger. Danger comes
	// from above, so the rows above the digger have to show.
	EyeRow int
}

const usualEyeRow = 5

// Seats places the seats of a round.
func Seats(seats int) (layouts [logic.MaxSeats]Seat) {
	switch seats {
	case 1:
		layouts[0] = soloLayout()
	case 2:
		layouts[0] = duelLayout(kit.Left)
		layouts[1] = duelLayout(kit.Right)
	default:
		for seat := range seats {
			layouts[seat] = partyColumn(seat, seats, PartyCell*puyo.Width)
		}
	}
	return layouts
}

// largeLayout has the sizes of a board that shares the screen with one other at most, but no places yet.
func largeLayout(side kit.Side) Seat {
	return Seat{Cell: logic.CellSize, Side: side, Frame: 11, EffectScale: 1, BannerSize: kit.Medium, CountdownY: 150}
}

// soloLayout has the board in the middle of the screen, its statistics on the left and its character on the right.
func soloLayout() Seat {
	l := largeLayout(kit.Left)
	l.Actor = Actor{Feet: pt(1070, kit.Floor+14), Size: 100}
	l.Spectacle = Spectacle{Count: pt(1070, 170), CutIn: pt(1065, 362)}
	l.Debug = pt(4, 220)
	l.placeWell(kit.Box(view.SoloBoard))
	l.Shaft = Shaft{
		well:      soloShaft(l.Well),
		cell:      soloShaftCell,
		actor:     Actor{Feet: pt(1160, kit.Floor+14), Size: 86},
		spectacle: Spectacle{Count: pt(1140, 170), CutIn: pt(1065, 372)},
		EyeRow:    usualEyeRow,
	}
	return l
}

const soloShaftCell = 54

// soloShaft returns the place of a Drill board that has the same middle as the given board of another game.
func soloShaft(well canvas.Rect) canvas.Rect {
	const width = soloShaftCell * drill.Columns
	return rect(well.Centre().X-width/2, 22, width, 648)
}

// duelLayout has the board near one edge of the screen. The two seats share the middle.
func duelLayout(side kit.Side) Seat {
	const shaftCell = 44
	l := largeLayout(side)
	l.Actor = Actor{Feet: pt(side.Pick(534, 746), kit.Floor), Size: 78}
	l.Spectacle = Spectacle{
		Count:       pt(kit.Middle, 172),
		SharedCount: pt(side.Pick(592, 688), side.Pick(90, 228)),
		CutIn:       pt(kit.Middle, 364),
	}
	l.Debug = pt(side.Pick(4, 1126), 220)

	well := kit.Box(view.SoloBoard)
	well.X = side.Pick(138, 866)
	l.placeWell(well)
	l.Shaft = Shaft{
		well:      rect(side.Pick(36, 848), 24, shaftCell*drill.Columns, 620),
		cell:      shaftCell,
		actor:     Actor{Feet: pt(side.Pick(546, 734), kit.Floor), Size: 66},
		spectacle: l.Spectacle,
		Race:      rect(side.Pick(458, 654), 66, 168, 386),
		EyeRow:    usualEyeRow,
	}
	return l
}

// placeWell sets the inside of the board's frame, and with it the tray above it and the columns beside it.
func (l *Seat) placeWell(well canvas.Rect) {
	const gap = 53
	left := well.X - gap
	right := well.Right() + gap

	l.Well = well
	l.Next = l.Side.Opposite().Pick(left, right)
	l.Outer = l.Side.Pick(left, right)
	l.Tray = rect(well.X-6, 7, well.W+12, 36)
	l.Clash = pt(l.Next-36*l.Side.Sign(), 42)
	l.Badges = rect(l.Outer-ColumnWidth/2, well.Y+116, ColumnWidth, 2*BadgeHeight+pocketGap)
}

// BesideMenu is a solo layout that has made room for a menu on the right.
func (l Seat) BesideMenu() Seat {
	l.Actor = Actor{Feet: pt(550, kit.Floor+30), Size: 72}
	l.Spectacle.Count = pt(545, 420)
	return l.movedLeft(112)
}

// InLesson is a solo layout that has made room for the blackboard and the teacher. Links are counted over the board.
func (l Seat) InLesson() Seat {
	const x = 130
	l.Actor = Actor{Feet: pt(590, kit.Floor+36), Size: 56}
	l.Spectacle.Count = pt(x+l.Well.W/2, 210)
	return l.movedLeft(x)
}

// movedLeft returns a solo layout whose board begins at x. The place for a Drill board, and the things around that,
// move with it.
func (l Seat) movedLeft(x float32) Seat {
	l.placeWell(rect(x, l.Well.Y, l.Well.W, l.Well.H))
	l.Shaft.well = soloShaft(l.Well).Moved(-20, 0)
	l.Shaft.actor = l.Actor
	l.Shaft.spectacle = l.Spectacle
	return l
}

// InTraining is a solo layout whose character has made room for the controls and the hint.
func (l Seat) InTraining() Seat {
	l.Actor.Feet.X = 1206
	l.Actor.Size = 62
	return l
}

// WithShaft is the layout for a board of Drill.
func (l Seat) WithShaft() Seat {
	if l.InParty() {
		return l.partyShaft()
	}
	l.placeWell(l.Shaft.well)
	l.Cell = l.Shaft.cell
	l.Actor = l.Shaft.actor
	l.Spectacle = l.Shaft.spectacle
	return l
}

// WithDialTag is the layout of a duel's race in which somebody has a handicap. A shaft has no room beside it, so the
// panel of gauges gives up its lowest part.
func (l Seat) WithDialTag() Seat {
	const height = 36
	panel := &l.Shaft.Race
	l.Badges = rect(panel.X, panel.Bottom()-height, panel.W, height)
	panel.H -= height + pocketGap
	return l
}

// WholeCell is the size of a cell, rounded down to whole pixels so that no seam shows between cells.
func (l *Seat) WholeCell(c *canvas.Canvas) float32 {
	// A window is scaled in steps that keep logic.CellSize whole. Before the first frame there are no pixels yet.
	if l.Cell == logic.CellSize || !c.Sized() {
		return l.Cell
	}
	return c.Snap(l.Cell)
}

// SplitTray returns the boxes for waiting and for held garbage. The held garbage takes the end of the tray that comets
// do not strike, and beside a large board also the corner of the screen.
func (l *Seat) SplitTray() (waiting, held canvas.Rect) {
	const gap = 10
	whole := l.Tray
	heldWidth := float32(98)
	if !l.InParty() {
		corner := min(whole.X-8, 124)
		whole.X -= l.Side.Pick(corner, 0)
		whole.W += corner
		heldWidth = 0.44 * whole.W
	}

	held = rect(l.Side.Pick(whole.X, whole.Right()-heldWidth), whole.Y, heldWidth, whole.H)
	waiting = rect(l.Side.Pick(held.Right()+gap, whole.X), whole.Y, whole.W-heldWidth-gap, whole.H)
	return waiting, held
}
