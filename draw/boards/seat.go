package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/drill"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// boardView draws one game's board.
type boardView interface {
	// tick follows the board, and event decorates what happened on it.
	tick(p *Painter, s *seatView)
	event(p *Painter, s *seatView, e logic.Event)
	draw(p *Painter, s *seatView)
	// announce draws words over the board, while the round runs.
	announce(p *Painter, s *seatView)
	// rehearse draws, unseen, all that play may come to need.
	rehearse(p *Painter, s *seatView)
	// figures lists what is shown beside a board that plays alone.
	figures(s *seatView, into []figure) []figure
	debug(p *Painter, s *seatView, r *kit.Report)
}

const (
	frameWidth = 11
)

// seatView is one board's place on the screen, and the decoration that it remembers.
type seatView struct {
	index   int
	arena   *view.Arena
	board   boardView
	home    canvas.Rect // the inside of the frame
	well    canvas.Rect // the same, shaken
	inner   float32     // the middle of the column that has the coming pieces
	outer   float32     // and of the one on the other side
	bare    bool        // it belongs to a lesson, and has no figures around it
	covered bool        // a menu stands over the columns beside it

	// What a game's view may change.
	combos bool         // its chains last from piece to piece, so they are no pose to hold
	margin float32      // from the frame to the figures of a board that plays alone
	heavy  int32        // garbage that is worth a panic
	fuse   float32      // ticks from an attack to the burst that sends it
	focus  canvas.Point // where the last attack came from

	actor     actor
	spectacle spectacle
	callouts  calloutColumn
	tray      tray
	shakenAt  float32
	shake     float32
	cheer     *text.Phrase
	cheerAt   float32
}

func newSeatView(index int, arena *view.Arena, m *menu.Menu) seatView {
	s := seatView{index: index, arena: arena, home: boxRect(view.SoloBoard), margin: 44, heavy: 30, shakenAt: kit.LongAgo, cheerAt: kit.LongAgo}
	s.actor = actor{who: arena.Setup.Cast()[index], stand: pt(1070, kit.Floor+14), size: 100, shownAt: kit.LongAgo}
	s.spectacle = spectacle{spot: pt(1070, 170), band: pt(1065, 362), lastAt: kit.LongAgo}
	s.bare = view.Is[view.Demo](arena) && m != nil && m.Shape == menu.Aside
	switch {
	case s.versus():
		s.home.X = [...]float32{138, 866}[index]
		s.actor.stand = pt([...]float32{534, 746}[index], kit.Floor)
		s.actor.size = 78
		s.spectacle.spot, s.spectacle.band = pt(kit.Middle, 200), pt(kit.Middle, 396)
	case s.bare:
		s.home.X, s.actor.who, s.actor.stand, s.actor.size, s.spectacle.spot = 112, logic.Fuku, pt(550, kit.Floor+30), 72, pt(545, 420)
	case view.Is[*view.Classroom](arena):
		s.home.X, s.bare, s.actor.stand, s.actor.size = 130, true, pt(590, kit.Floor+36), 56
		s.spectacle.spot = pt(s.home.Centre().X, 210)
	case arena.Setup.Mode == match.Training:
		s.actor.stand.X = 1206
		s.actor.size = 62
	}
	const gap = 53
	s.inner = s.home.Right() + gap
	s.outer = s.home.X - gap
	if index == 1 {
		s.inner, s.outer = s.outer, s.inner
	}
	s.board = newBoardView(arena.Round.Board[index], &s)
	s.well, s.focus = s.home, s.home.Centre()
	return s
}

// newBoardView has a case for each game. A view may change its seat's layout.
func newBoardView(board logic.Board, s *seatView) boardView {
	switch board := board.(type) {
	case *puyo.Board:
		return newPuyoView(board, s)
	case *tetro.Board:
		return newBlocksView(board, s)
	case *drill.Board:
		return newDrillView(board, s)
	}
	return nil
}

func (s *seatView) status() *logic.Status { return &s.arena.Round.Status[s.index] }

func (s *seatView) versus() bool { return s.arena.Setup.Mode == match.Versus }

// collapse is how far a column of the loser's board has fallen away, in cells.
func (s *seatView) collapse(p *Painter, column int) float32 {
	if s.status().Outcome != logic.Lost {
		return 0
	}
	t := max(float32(s.arena.SinceOver)+p.Between-24-14*canvas.Noise(column, 9), 0)
	return 0.011 * t * t
}

func (s *seatView) jolt(p *Painter, strength float32) {
	if !p.Look.ReduceMotion {
		s.shakenAt = p.Now
		s.shake = strength
	}
}

func (s *seatView) celebrate(p *Painter, phrase *text.Phrase) {
	s.cheer = phrase
	s.cheerAt = p.Now
}

// event decorates what every game has in common.
func (s *seatView) event(p *Painter, e logic.Event) {
	s.board.event(p, s, e)
	switch e.Kind {
	case logic.EventSend:
		s.launch(p, &p.seats[1-s.index], e.N)
	case logic.EventOffset:
		s.launch(p, s, -e.N)
		s.actor.react(p, art.Attack, 40)
	case logic.EventGarbage:
		s.tray = (tray{})
		if 5*e.N >= s.heavy {
			s.jolt(p, min(2+10*float32(e.N)/float32(s.heavy), 11))
		}
		s.actor.react(p, art.Hurt, min(24+30*float32(e.N)/float32(s.heavy), 60))
	case logic.EventTopOut, logic.EventLifeLost:
		s.jolt(p, 12)
		s.actor.react(p, art.Hurt, 80)
	case logic.EventLevelUp:
		s.celebrate(p, text.LevelUp)
		s.actor.react(p, art.Win, 60)
	case logic.EventAllClear:
		p.burst(goldStar, s.home.Centre(), 22, 9, 40, canvas.White)
		p.emit(particle{kind: wave, from: s.home.Centre(), life: 24, size: 280, colour: art.Gold})
		s.actor.react(p, art.Win, 100)
	default:
	}
}

func (s *seatView) draw(p *Painter) {
	age := p.Now - s.shakenAt
	strength := s.shake * canvas.Unit(1-age/20)
	corner := p.Align(pt(s.home.X+strength*0.5*canvas.Sin(age/7), s.home.Y+strength*canvas.Sin(age/5.5)))
	s.well.X, s.well.Y = corner.X, corner.Y

	frame := s.well.Grown(frameWidth)
	tint := art.Seats[s.index]
	if s.endangered() {
		tint = art.Danger.Mix(canvas.RGB(0xff4058), p.Throb(45))
	}
	p.RoundEdge(frame.Grown(kit.EdgeWidth), 24, kit.EdgeWidth+1, p.Theme.Edge)
	p.RoundEdge(frame, 20, frameWidth-2, tint)
	p.RoundFill(s.well.Grown(3), 12, p.Theme.Well)
	p.RoundFill(rect(frame.X+18, frame.Y+2, 84, 4), 2, canvas.White.Fade(0.75))
	s.board.draw(p, s)
}

func (s *seatView) endangered() bool { return s.status().Danger && !s.arena.Round.Over }

// sidePanel draws a labelled box in one of the columns beside the board.
func (s *seatView) sidePanel(p *Painter, x, height float32, label *text.Phrase) canvas.Rect {
	width := max(76, p.Width(p.Say(label), kit.Small)+12) // a longer label grows away from the board
	box := rect(x-38, s.home.Y-4, width, height)
	if x < s.home.X {
		box.X += 76 - width
	}
	p.Plate(box, 16, art.Seats[s.index])
	p.RoundFill(rect(box.X+4, box.Y+30, box.W-8, box.H-34), 12, p.Theme.Well)
	p.Text(p.Say(label), pt(box.Centre().X, box.Y+16), style{Size: kit.Small, Colour: art.Ink, Align: canvas.Centre})
	return box
}

// drawSideFigure draws a labelled number at the foot of the outer column. Its place counts upwards from 0.
func (s *seatView) drawSideFigure(p *Painter, place int, label *text.Phrase, value int64) {
	const height, step = 60, 72
	box := rect(s.outer-38, s.home.Bottom()-4-height-step*float32(place), 76, height)
	p.Plate(box, 14, p.Theme.Well)
	p.Text(p.Say(label), box.Centre().Plus(0, -14), style{Size: kit.Small, Colour: p.Theme.Dim, Align: canvas.Centre})
	p.Number(value, box.Centre().Plus(0, 13), style{Size: kit.Normal, Colour: canvas.White, Align: canvas.Centre, Fit: box.W - 6})
}
