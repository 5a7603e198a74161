package boards

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/drill"
	"rensa/logic/puyo"
)

// seatLayout says where one seat's things stand on the screen, and how large its cells are. The views of the boards
// take their place, their size and their side from it.
type seatLayout struct {
	well canvas.Rect // the inside of the board's frame
	cell float32     // the size of a cell, before it is rounded to whole pixels
	// side is the half of the screen that a seat of a duel has. Any other seat counts as the left.
	side  kit.Side
	frame float32 // the width of the board's frame

	next float32 // the middle of the column that has the coming pieces
	// outer is the x of the middle of the second column beside the board, on the side that does not have the coming
	// pieces.
	outer float32
	tray  canvas.Rect // where waiting garbage shows
	// clash is the middle of the burst that marks cancelled garbage. It hides neither the tray nor a new piece.
	clash  canvas.Point
	badges canvas.Rect // the room for the handicaps of a seat in a duel

	effectScale float32 // multiplies the size and the reach of particles
	bannerSize  float32 // the size of the words on a ribbon over the board
	countdownY  float32 // the distance from the top of the board to the numbers of the countdown

	actor     actorLayout
	spectacle spectacleLayout
	shaft     shaftLayout
	party     partyLayout
	fever     feverLayout
	debug     canvas.Point // the upper left corner of the seat's lines in the debug overlay
}

// actorLayout says where a seat's character stands.
type actorLayout struct {
	feet canvas.Point
	size float32 // 100 is the size of the art
}

// spectacleLayout says where the things that celebrate a chain stand. Each point is the middle of one of them.
type spectacleLayout struct {
	count       canvas.Point // the number of links
	sharedCount canvas.Point // where the number of links moves to while a rival's number shows too
	cutIn       canvas.Point // the band with the character's face
	onBoard     bool         // the number of links stands over the seat's own board
	// countOnCutIn says that the number of links stands where the band passes. The number then takes the place of the
	// character's name.
	countOnCutIn bool
}

// shaftLayout has the places that differ for Drill, whose board is wider and taller than those of the other games.
type shaftLayout struct {
	well      canvas.Rect
	cell      float32
	actor     actorLayout
	spectacle spectacleLayout
	race      canvas.Rect // the panel of gauges, in a duel
	// eyeRow is the row of the visible shaft, counted from the top, in which the camera keeps the digger. Danger comes
	// from above, so the rows above the digger have to show.
	eyeRow int
}

const usualEyeRow = 5

// layout places the seats of a round.
func layout(seats int) (layouts [logic.MaxSeats]seatLayout) {
	switch seats {
	case 1:
		layouts[0] = soloLayout()
	case 2:
		layouts[0] = duelLayout(kit.Left)
		layouts[1] = duelLayout(kit.Right)
	default:
		for seat := range seats {
			layouts[seat] = partyColumn(seat, seats, partyCell*puyo.Width)
		}
	}
	return layouts
}

// largeLayout has the sizes of a board that shares the screen with one other at most, but no places yet.
func largeLayout(side kit.Side) seatLayout {
	return seatLayout{cell: logic.CellSize, side: side, frame: 11, effectScale: 1, bannerSize: kit.Medium, countdownY: 150}
}

// soloLayout has the board in the middle of the screen, its statistics on the left and its character on the right.
func soloLayout() seatLayout {
	l := largeLayout(kit.Left)
	l.actor = actorLayout{feet: pt(1070, kit.Floor+14), size: 100}
	l.spectacle = spectacleLayout{count: pt(1070, 170), cutIn: pt(1065, 362)}
	l.debug = pt(4, 220)
	l.placeWell(kit.Box(view.SoloBoard))
	l.shaft = shaftLayout{
		well:      soloShaft(l.well),
		cell:      soloShaftCell,
		actor:     actorLayout{feet: pt(1160, kit.Floor+14), size: 86},
		spectacle: spectacleLayout{count: pt(1140, 170), cutIn: pt(1065, 372)},
		eyeRow:    usualEyeRow,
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
func duelLayout(side kit.Side) seatLayout {
	const shaftCell = 44
	l := largeLayout(side)
	l.actor = actorLayout{feet: pt(side.Pick(534, 746), kit.Floor), size: 78}
	l.spectacle = spectacleLayout{
		count:       pt(kit.Middle, 200),
		sharedCount: pt(side.Pick(592, 688), side.Pick(100, 256)),
		cutIn:       pt(kit.Middle, 396),
	}
	l.debug = pt(side.Pick(4, 1126), 220)

	well := kit.Box(view.SoloBoard)
	well.X = side.Pick(138, 866)
	l.placeWell(well)
	l.shaft = shaftLayout{
		well:      rect(side.Pick(36, 848), 24, shaftCell*drill.Columns, 620),
		cell:      shaftCell,
		actor:     actorLayout{feet: pt(side.Pick(546, 734), kit.Floor), size: 66},
		spectacle: l.spectacle,
		race:      rect(side.Pick(458, 654), 66, 168, 386),
		eyeRow:    usualEyeRow,
	}
	return l
}

// placeWell sets the inside of the board's frame, and with it the tray above it and the columns beside it.
func (l *seatLayout) placeWell(well canvas.Rect) {
	const gap = 53
	left := well.X - gap
	right := well.Right() + gap

	l.well = well
	l.next = l.side.Opposite().Pick(left, right)
	l.outer = l.side.Pick(left, right)
	l.tray = rect(well.X-6, 7, well.W+12, 36)
	l.clash = pt(l.next-36*l.side.Sign(), 42)
	l.badges = rect(l.outer-columnWidth/2, well.Y+116, columnWidth, 2*badgeHeight+pocketGap)
}

// besideMenu is a solo layout that has made room for a menu on the right.
func (l seatLayout) besideMenu() seatLayout {
	l.actor = actorLayout{feet: pt(550, kit.Floor+30), size: 72}
	l.spectacle.count = pt(545, 420)
	return l.movedLeft(112)
}

// inLesson is a solo layout that has made room for the blackboard and the teacher. Links are counted over the board.
func (l seatLayout) inLesson() seatLayout {
	const x = 130
	l.actor = actorLayout{feet: pt(590, kit.Floor+36), size: 56}
	l.spectacle.count = pt(x+l.well.W/2, 210)
	return l.movedLeft(x)
}

// movedLeft returns a solo layout whose board begins at x. The place for a Drill board, and the things around that,
// move with it.
func (l seatLayout) movedLeft(x float32) seatLayout {
	l.placeWell(rect(x, l.well.Y, l.well.W, l.well.H))
	l.shaft.well = soloShaft(l.well).Moved(-20, 0)
	l.shaft.actor = l.actor
	l.shaft.spectacle = l.spectacle
	return l
}

// inTraining is a solo layout whose character has made room for the controls and the hint.
func (l seatLayout) inTraining() seatLayout {
	l.actor.feet.X = 1206
	l.actor.size = 62
	return l
}

// withShaft is the layout for a board of Drill.
func (l seatLayout) withShaft() seatLayout {
	if l.inParty() {
		return l.partyShaft()
	}
	l.placeWell(l.shaft.well)
	l.cell = l.shaft.cell
	l.actor = l.shaft.actor
	l.spectacle = l.shaft.spectacle
	return l
}

// withDialTag is the layout of a duel's race in which somebody has a handicap. A shaft has no room beside it, so the
// panel of gauges gives up its lowest part.
func (l seatLayout) withDialTag() seatLayout {
	const height = 36
	panel := &l.shaft.race
	l.badges = rect(panel.X, panel.Bottom()-height, panel.W, height)
	panel.H -= height + pocketGap
	return l
}

// wholeCell is the size of a cell, rounded down to whole pixels so that no seam shows between cells.
func (l *seatLayout) wholeCell(c *canvas.Canvas) float32 {
	// A window is scaled in steps that keep logic.CellSize whole. Before the first frame there are no pixels yet.
	if l.cell == logic.CellSize || !c.Sized() {
		return l.cell
	}
	return c.Snap(l.cell)
}
