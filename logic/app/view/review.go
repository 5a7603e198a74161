package view

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/review/finding"
)

// Review is the page that goes through a recorded round. It shows one moment, for one seat.
type Review struct {
	Setup *match.Setup
	Round *match.Round // as it stood at the moment
	Names [logic.MaxSeats]string
	Seat  int // whose review it is
	// Figures stand in place of the trays where no garbage is sent: in a solo game and in Drill.
	Figures [logic.MaxSeats]string

	Graph Graph
	// Compares says that the page has a panel for the seat's move. Move is nil until the round has been reviewed.
	Compares bool
	Move     *ReviewedMove
	Speech   Speech
	// DrawerOpen says that a panel of further choices stands in Fuku's place.
	DrawerOpen bool
}

// IsContent implements menu.Content.
func (*Review) IsContent() {}

// Graph is the course of a round for one seat.
type Graph struct {
	Title string
	Note  string // which of several rounds it is, or how a giant stands
	// Values are spread evenly over the round, and the last one is its end. There are none while it is being worked out.
	Values   []float32 // each from 0 to 1
	IsChance bool      // the values are chances to win, so a half is an even game
	Marks    []GraphMark

	Start, End int32 // the ticks at the two edges
	Cursor     int32
	// Reading is the value at the cursor. At a turning point, Change is the value that the move left.
	Reading, Change string
	Focused         bool // left and right move the cursor
}

// GraphMark is a turning point.
type GraphMark struct {
	Tick int32
	Good bool
}

// ReviewedMove is a move with a few words on what came of it, and of the better move.
type ReviewedMove struct {
	*finding.Moment
	Verdict        MoveVerdict
	Played, Better string
}

// MoveVerdict is what the review makes of a move. Only a BadMove is shown beside a better one.
type MoveVerdict uint8

// These are the verdicts on a move.
const (
	PlainMove MoveVerdict = iota
	GoodMove
	BadMove
)

// Speech is what Fuku says in a review.
type Speech struct {
	Tag          string // stands on the edge of the bubble; may be empty
	Title, Words string
	Verdict      MoveVerdict
}

// These parts of the review are both drawn and clicked on.
var (
	ReviewGraph  = menu.Box{X: 40, Y: 24, W: 1200, H: 166}
	ReviewPlot   = menu.Box{X: 124, Y: 58, W: 1092, H: 96}
	ReviewDrawer = menu.Box{X: 910, Y: reviewTop, W: 330, H: reviewHeight}
)

// The boards and the move share a band of the page, with a gap between them.
const (
	reviewTop    = 212
	reviewHeight = 388
	reviewLeft   = 40
	reviewWidth  = 850
	reviewGap    = 20
)

// BoardsBox is the panel that has every seat's board.
func (r *Review) BoardsBox() menu.Box {
	const duelWidth, partyWidth = 370, 430
	box := menu.Box{X: reviewLeft, Y: reviewTop, W: reviewWidth, H: reviewHeight}
	switch {
	case !r.Compares:
	case r.Setup.Boards() > match.MinVersusSeats, r.Round.IsSwap():
		box.W = partyWidth
	default:
		box.W = duelWidth
	}
	return box
}

// SeatBox is a seat's share of the BoardsBox.
func (r *Review) SeatBox(seat int) menu.Box {
	const margin = 6
	box := r.BoardsBox()
	box.W = (box.W - 2*margin) / int32(r.Setup.Boards())
	box.X += margin + box.W*int32(seat)
	return box
}

// MoveBox is the panel that has the seat's move.
func (r *Review) MoveBox() menu.Box {
	taken := r.BoardsBox().W + reviewGap
	return menu.Box{X: reviewLeft + taken, Y: reviewTop, W: reviewWidth - taken, H: reviewHeight}
}

// Along is how far into the round a tick lies, from 0 to 1.
func (g *Graph) Along(tick int32) float32 {
	length := max(g.End-g.Start, 1)
	return float32(min(max(tick-g.Start, 0), length)) / float32(length)
}

// TickAt returns the tick that lies at an x of the screen.
func (g *Graph) TickAt(x int32) int32 {
	along := int64(min(max(x-ReviewPlot.X, 0), ReviewPlot.W))
	return g.Start + int32(along*int64(g.End-g.Start)/int64(ReviewPlot.W))
}

// ValueAt returns the graph's value at a part of the way along it. The curve eases from each value to the next.
func (g *Graph) ValueAt(along float32) float32 {
	place := max(along*float32(len(g.Values))-1, 0)
	before := int(place)
	after := min(before+1, len(g.Values)-1)
	part := place - float32(before)
	eased := part * part * (3 - 2*part)
	return g.Values[before] + eased*(g.Values[after]-g.Values[before])
}
