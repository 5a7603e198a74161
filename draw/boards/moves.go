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

	// briefMoveTicks is how long the name or the cut-in of a move shows where it covers something else.
	briefMoveTicks    = 80
	signWidth         = 196
	signHeight        = 74
	oneLineSignHeight = 42
	// A character under smallActorSize has a small sign for the name of its move.
	smallActorSize  = 75
	smallSignWidth  = 138
	smallSignHeight = 52
	// plateFigureSize is the size of the character that leaps out of its face on a party's plate.
	plateFigureSize = 44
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

// announceMove shows the name of the character's move, unless a cut-in does, or it is drawn with the face.
func (s *seatView) announceMove(p *Painter) {
	if s.inFight() && p.fight.NeedsPlate(s.index) {
		return
	}
	if s.makesMove(p) && !s.hasFace() && !s.cutInNamesMove(p) {
		s.drawMoveSign(p)
	}
}

// moveSign is the place for the name of a move, which is never over a board. The name stands by the character if there
// is room, and otherwise covers the name plate.
func (s *seatView) moveSign(p *Painter) (sign canvas.Rect, onPlate bool) {
	const lowest = 712
	actor := s.layout.Actor
	places := &s.layout.Spectacle
	switch {
	case s.layout.InParty():
		return s.layout.Party.Plate, true
	case s.bare && !s.versus():
		well := s.layout.Well
		return rect(well.X, well.Bottom()+20, well.W, oneLineSignHeight), false
	case !s.versus() && actor.Size < smallActorSize:
		return rect(actor.Feet.X-smallSignWidth/2, lowest-smallSignHeight, smallSignWidth, smallSignHeight), false
	case !s.versus():
		return rect(actor.Feet.X-signWidth/2, lowest-signHeight, signWidth, signHeight), false
	case places.OnBoard, places.CountOnCutIn, s.spectacle.rank >= cutInRank, s.rivalPresence(p, cutInRank) > 0:
		return p.score.DuelPlate(s.arena, s.index, &s.layout), true
	}
	// The band of a cut-in is not there, so its place over the character's head is free.
	return rect(actor.Feet.X-signWidth/2-6*s.layout.Side.Sign(), places.CutIn.Y-4, signWidth, signHeight), false
}

// drawMoveSign draws the name of the move on a sign with a rim in the seat's colour. It covers a name plate only for a
// moment.
func (s *seatView) drawMoveSign(p *Painter) {
	sign, onPlate := s.moveSign(p)
	if !onPlate || p.Now-s.spectacle.movedAt < briefMoveTicks {
		s.drawMoveSignIn(p, sign)
	}
}

func (s *seatView) drawMoveSignIn(p *Painter, sign canvas.Rect) {
	p.Cover(sign)
	p.Plate(sign, 18, s.colour(p))
	p.RoundFill(sign.Grown(-4), 14, art.Violet)

	room := sign.Grown(-4)
	if s.hasFace() {
		room.W -= faceSize
	}
	switch {
	case sign.H <= oneLineSignHeight:
		st := kit.Fitted(kit.Loud(kit.Medium, art.Gold), room.W-8)
		st.Zoom = s.moveZoom(p)
		p.Text(s.moveName(p), room.Centre(), st)
	case sign.H <= smallSignHeight:
		p.drawTwoLines(s.moveName(p), room.Centre(), kit.Small, room.W, s.moveZoom(p))
	default:
		p.drawTwoLines(s.moveName(p), room.Centre(), kit.Medium, room.W, s.moveZoom(p))
	}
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
	feet := pt(s.layout.Party.Face.X, s.layout.Party.Plate.Bottom()-6)
	zoom := p.Moving(1+0.14*kit.Wobble(p.Now-s.actor.posedAt, 20), 1)
	figure := cast.Figure.Stamp(cast.FigureCode(s.actor.who, s.actor.outfit, pose, int(kit.Left)), plateFigureSize)
	p.Stretch(figure, feet, zoom, zoom, canvas.White)
}

// rehearseMoves draws, unseen, each move's pose, name and cut-in as the seat's layout shows them.
func (s *seatView) rehearseMoves(p *Painter) {
	if s.atBack {
		return
	}
	actual := s.spectacle
	defer func() { s.spectacle = actual }()

	for move, rank := range moveRanks {
		s.spectacle = spectacle{rank: rank, label: text.ChainCall, keptAt: p.Now}
		if s.hasFace() {
			s.drawPlateFigure(p, cast.MovePose(move))
		} else {
			s.drawActorIn(p, cast.MovePose(move))
		}

		sign, _ := s.moveSign(p)
		s.drawMoveSignIn(p, sign)
		if s.versus() && !s.layout.InParty() {
			// A rival's cut-in can send the name of any move to the plate.
			s.drawMoveSignIn(p, p.score.DuelPlate(s.arena, s.index, &s.layout))
		}
		if rank >= cutInRank && !s.bare {
			s.rehearseCutIn(p)
		}
	}
}
