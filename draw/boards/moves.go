package boards

import (
	"strings"

	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/text"
)

// Each character has named moves, which it makes one after another as a chain grows. This file chooses the move, and
// shows its name.

const (
	firstMoveRank = 3
	lastMoveRank  = 11
	noMove        = -1

	// plateMoveTicks is how long the name of a move covers a name plate.
	plateMoveTicks = 80
	// plateFigureSize is the size of the character that leaps out of its face on a party's plate.
	plateFigureSize = 42
)

// moveRanks holds the length of chain from which each move is made.
var moveRanks = [cast.MoveCount]int32{firstMoveRank, pulseRank, cutInRank, lastMoveRank}

// move returns the grandest move that the spectacle has earned, or noMove. A chain in fever has a lower rank than its
// length, but its moves come at the usual links.
func (v *spectacle) move() int {
	earned := noMove
	for move, rank := range moveRanks {
		if max(v.count, v.rank) >= rank {
			earned = move
		}
	}
	return earned
}

// makesMove reports whether the seat's character is in the pose of a named move.
func (s *seatView) makesMove(p *Painter) bool {
	_, isMove := s.pose(p).Move()
	return isMove
}

// moveName is the name of the spectacle's move, which must have one.
func (s *seatView) moveName(p *Painter) string {
	return p.Say(text.CastMoves[s.actor.who][s.spectacle.move()])
}

// moveZoom makes the name of a move bounce as it appears.
func (s *seatView) moveZoom(p *Painter) float32 {
	return p.Moving(1+0.16*kit.Wobble(p.Now-s.spectacle.movedAt, 20), 1)
}

// announceMove shows the name of the character's move, unless a cut-in does. It never stands over a board.
func (s *seatView) announceMove(p *Painter) {
	switch {
	case !s.makesMove(p), s.cutInNamesMove(p):
	case !s.layout.InParty():
		s.drawMoveAtFeet(p)
	case p.Now-s.spectacle.movedAt < plateMoveTicks:
		s.drawMoveOnPlate(p)
	}
}

// drawMoveAtFeet draws the name of the move on a sign below the character. A small character has a small sign.
func (s *seatView) drawMoveAtFeet(p *Painter) {
	actor := s.layout.Actor
	size := float32(kit.Medium)
	if actor.Size < 75 {
		size = kit.Small
	}
	sign := rect(0, 0, 6*size+18, 2.1*size+8)
	sign = sign.Moved(actor.Feet.X-sign.W/2, min(actor.Feet.Y+6, lowestSign-sign.H))

	s.drawMoveSign(p, sign)
	p.drawTwoLines(s.moveName(p), sign.Centre(), size, sign.W-12, s.moveZoom(p))
}

// lowestSign is the y below which the prompts stand.
const lowestSign = 712

// drawMoveOnPlate draws the name of the move over the name plate of a seat in a column. It leaves the face free.
func (s *seatView) drawMoveOnPlate(p *Painter) {
	sign := s.layout.Party.Plate
	if s.hasFace() {
		sign.W = s.layout.Party.Face.X - faceSize/2 - sign.X
	}
	s.drawMoveSign(p, sign)

	if sign.H >= 2*kit.Medium {
		p.drawTwoLines(s.moveName(p), sign.Centre(), kit.Medium, sign.W-12, s.moveZoom(p))
	} else {
		st := kit.Fitted(kit.Loud(kit.Medium, canvas.White), sign.W-4)
		st.Zoom = s.moveZoom(p)
		p.Text(s.moveName(p), sign.Centre(), st)
	}
}

// drawMoveSign draws what the name of a move is written on. It has a rim in the seat's colour.
func (s *seatView) drawMoveSign(p *Painter, sign canvas.Rect) {
	p.Plate(sign, 12, s.colour(p))
	p.RoundFill(sign.Grown(-4), 9, art.Violet)
}

// drawTwoLines writes the first word of a name in white, over the rest in gold.
func (p *Painter) drawTwoLines(name string, at canvas.Point, size, width, zoom float32) {
	first, rest, _ := strings.Cut(name, " ")
	st := kit.Fitted(kit.Loud(size, canvas.White), width)
	st.Zoom = zoom
	if rest == "" {
		p.Text(first, at, st)
		return
	}
	p.Text(first, at.Plus(0, -0.5*size*zoom), st)
	st.Colour = art.Gold
	p.Text(rest, at.Plus(0, 0.5*size*zoom), st)
}

// drawPlateFigure draws the whole character in the place of its face, so that the pose of a move can be seen.
func (s *seatView) drawPlateFigure(p *Painter, pose cast.Pose) {
	feet := pt(s.layout.Party.Face.X+8, s.layout.Party.Plate.Bottom()-22)
	zoom := p.Moving(1+0.14*kit.Wobble(p.Now-s.actor.posedAt, 20), 1)
	figure := cast.Figure.Stamp(cast.FigureCode(s.actor.who, s.actor.outfit, pose, int(kit.Left)), plateFigureSize)
	p.Stretch(figure, feet, zoom, zoom, canvas.White)
}

// rehearseMoves draws, unseen, each move's pose, name and cut-in as the seat's layout shows them. It changes the
// spectacle, so it needs a copy of the seat's view.
func (s *seatView) rehearseMoves(p *Painter) {
	if s.atBack {
		return
	}
	for move, rank := range moveRanks {
		s.spectacle = spectacle{rank: rank, label: text.ChainCall, keptAt: p.Now}
		if s.hasFace() {
			s.drawPlateFigure(p, cast.MovePose(move))
		} else {
			s.drawActorIn(p, cast.MovePose(move))
		}

		if s.layout.InParty() {
			s.drawMoveOnPlate(p)
		} else {
			s.drawMoveAtFeet(p)
		}
		if rank >= cutInRank && !s.bare {
			s.rehearseCutIn(p)
		}
	}
}
