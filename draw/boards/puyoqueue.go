package boards

import (
	"rensa/draw/art"
	"rensa/draw/boards/layout"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/puyo"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// drawStep draws what comes in one turn: a pair, or a garbage puyo over the number that will fall.
func (p *Painter) drawStep(step puyo.Step, at canvas.Point, size float32) {
	upper := at.Plus(0, -size/2)
	lower := at.Plus(0, size/2)
	if !step.IsGarbage() {
		p.Puyo(step.Pair[1], upper, size)
		p.Puyo(step.Pair[0], lower, size)
		return
	}

	var count int64
	for _, inColumn := range step.Garbage {
		count += int64(inColumn)
	}
	p.Puyo(puyo.Garbage, upper, size)
	p.Number(count, lower, kit.Centred(kit.Small, canvas.White))
}

// drawQueue draws the coming pieces, as many as the mode shows.
func (v *puyoView) drawQueue(p *Painter, s *seatView, state *puyo.VisibleState) {
	session, inTraining := s.arena.Mode.(*view.ChainTraining)
	switch {
	case !s.showsColumns(), s.noQueue, s.arena.Editor != nil && !inTraining:
	case inTraining && int(session.Aids.Previews) > len(state.Next) && session.Moments() > 0:
		s.drawPreviews(p, session)
	default:
		v.drawNext(p, s, state)
	}
}

// nextLayout is the size of the panel that has the two coming pieces, and their places in it.
type nextLayout struct {
	width, height float32
	places        [2]nextPlace
}

// nextPlace is where one of the coming pieces stands.
type nextPlace struct {
	size  float32 // of a puyo
	y     float32 // from the top of the panel
	slide float32 // how far below its place the piece starts to slide up from
}

// Pieces of three and four are two puyos wide, so they get a wider panel or smaller puyos than pairs do.
var (
	largeNext     = nextLayout{layout.ColumnWidth, 220, [2]nextPlace{{logic.CellSize, 84, 91}, {33, 175, 84}}}
	largeWideNext = nextLayout{100, 220, [2]nextPlace{{42, 84, 91}, {32, 175, 84}}}
	partyNext     = nextLayout{
		layout.PocketWidth, layout.QueuePocketHeight, [2]nextPlace{{layout.PartyCell, 47, 72}, {28, 119, 66}},
	}
	partyWideNext = nextLayout{layout.PocketWidth, 120, [2]nextPlace{{26, 35, 54}, {22, 89, 50}}}
)

// nextLayout returns the panel that suits the seat's room and the shapes that it is dealt.
func (v *puyoView) nextLayout(s *seatView) *nextLayout {
	onlyPairs := v.board.Visible().Rules.DropSet.OnlyPairs()
	switch {
	case s.layout.InParty() && onlyPairs:
		return &partyNext
	case s.layout.InParty():
		return &partyWideNext
	case onlyPairs:
		return &largeNext
	default:
		return &largeWideNext
	}
}

// drawNext draws the panel with the next two pieces. A wide panel grows away from the board.
func (v *puyoView) drawNext(p *Painter, s *seatView, state *puyo.VisibleState) {
	panel := v.nextLayout(s)
	x := s.layout.Next - s.layout.Side.Sign()*(panel.width-layout.ColumnWidth)/2
	box := rect(x-panel.width/2, s.layout.Well.Y-4, panel.width, panel.height)
	p.Plate(box, 16, s.colour(p))
	p.RoundFill(rect(box.X+4, box.Y+30, box.W-8, box.H-34), 12, p.Theme.Well)
	p.Text(p.Say(text.Next), pt(x, box.Y+16), kit.Centred(kit.Small, art.Ink))

	p.ClipTo(rect(box.X, box.Y+32, box.W, box.H-38))
	v.drawNextPieces(p, state, panel, pt(x, box.Y), canvas.White)
	p.Unclip()
}

// drawNextPieces draws the next two pieces below the top of their panel. They slide up as a new piece appears.
func (v *puyoView) drawNextPieces(
	p *Painter, state *puyo.VisibleState, panel *nextLayout, top canvas.Point, tint canvas.Colour,
) {
	toGo := p.Moving(1-kit.EaseOut((p.Now-v.spawnedAt)/9), 0)
	for i, place := range panel.places {
		zoom := canvas.Lerp(1, panel.places[1].size/place.size, toGo)
		p.StretchPiece(state.Coming(i), top.Plus(0, place.y+toGo*place.slide), place.size, zoom, tint)
	}
}

// drawPreviews shows more coming pieces than a match does.
func (s *seatView) drawPreviews(p *Painter, session *view.ChainTraining) {
	var pieces [settings.MostPreviews]puyo.Piece
	session.Coming(pieces[:])
	for i, at := range s.drawQueuePanel(p, int(session.Aids.Previews), 64) {
		p.Piece(pieces[i], at, 28)
	}
}

// drawLessonQueue draws the pieces that are still to come, if the board is that of an exercise.
func (v *puyoView) drawLessonQueue(p *Painter, s *seatView, state *puyo.VisibleState) {
	class, inLesson := s.arena.Mode.(*view.Classroom)
	switch {
	case !inLesson:
	case class.Timed():
		v.drawNext(p, s, state)
	case class.Fever != nil:
		dealt := class.Dealt()
		for i, at := range s.drawQueuePanel(p, class.Fever.PieceCount()-dealt, 76) {
			p.Piece(class.Fever.Piece(dealt+i), at, 32)
		}
	default:
		steps := class.Puzzle.Steps[class.Dealt():]
		for i, at := range s.drawQueuePanel(p, len(steps), 76) {
			p.drawStep(steps[i], at, 32)
		}
	}
}
