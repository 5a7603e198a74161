package boards

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/boards/effects"
	"rensa/draw/boards/fight"
	"rensa/draw/boards/layout"
	"rensa/draw/boards/score"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/drill"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// boardView draws one game's board.
type boardView interface {
	// tick follows the board by a tick.
	tick(p *Painter, s *seatView)
	// event decorates something that has happened on the board.
	event(p *Painter, s *seatView, e logic.Event)
	// draw draws the inside of the frame and the columns beside it.
	draw(p *Painter, s *seatView)
	// drawPockets draws what hangs beside the board in a party, in place of the columns.
	drawPockets(p *Painter, s *seatView)
	// announce draws words over the board, while the round runs.
	announce(p *Painter, s *seatView)
	// rehearse draws, unseen, all that play may come to need, so that its sprites are baked in time.
	rehearse(p *Painter, s *seatView)
	// stats appends the numbers that are shown beside a board that plays alone.
	stats(s *seatView, into []score.Stat) []score.Stat
	// debug adds the board's lines to the debug overlay.
	debug(p *Painter, s *seatView, r *kit.Report)
}

// newBoardView returns the view for a board's game. Making it may change the seat's layout and traits.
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

// seatView is one seat's part of the screen, and the decoration that it remembers.
type seatView struct {
	index  int // the seat, from 0
	arena  *view.Arena
	board  boardView
	layout layout.Seat
	gameTraits
	modeTraits

	swap   *swapSeat // nil unless the round is one of Swap
	atBack bool      // this is the view of the small board at the back, in Swap

	well    canvas.Rect  // the inside of the board's frame, moved by any shake
	focus   canvas.Point // where on the board the last attack came from
	covered bool         // a menu stands over the columns beside the board
	running bool         // the board is in play, and no menu stands over it
	colours int32        // the number of colours if that is a handicap, and otherwise 0

	actor     actor
	spectacle spectacle
	callouts  calloutColumn
	tray      tray

	shake    float32 // the strength of the last jolt
	shakenAt float32

	levelledUpAt float32
	toppedOutAt  float32
}

// gameTraits holds the facts about one game that the decoration which all games share depends on.
type gameTraits struct {
	// combos says that the game's chains last from piece to piece, so the character holds no pose during one.
	combos       bool
	statsMargin  float32 // the distance from a board that plays alone to its statistics
	heavyGarbage int32   // the waiting garbage at which the character panics
	fuse         float32 // ticks from an attack in the rules until the pieces that made it are seen to burst
}

// modeTraits is what an arena's mode leaves out of the usual picture.
type modeTraits struct {
	// bare says that the board stands beside a menu or a lesson. It then has no statistics or gauges, and a long chain
	// brings no rays and no banner with the character's face.
	bare        bool
	noCountdown bool // neither the start of a round nor a new level is announced
	noQueue     bool // the board's own coming pieces do not show
	noLevel     bool // the level is not among the stats
}

// newSeatView sets up a seat of an arena. The menu is the one on top, if there is any.
func newSeatView(index int, arena *view.Arena, m *menu.Menu) seatView {
	characters := arena.Setup.Cast()
	s := seatView{
		index:        index,
		arena:        arena,
		layout:       seatLayouts(arena)[index],
		actor:        actor{who: characters[index], outfit: arena.Setup.Outfits()[index], posedAt: kit.LongAgo},
		spectacle:    spectacle{keptAt: kit.LongAgo},
		shakenAt:     kit.LongAgo,
		levelledUpAt: kit.LongAgo,
		toppedOutAt:  kit.LongAgo,
	}
	if s.versus() || s.inFight() {
		s.colours = handicapColours(arena.Setup, index)
	}
	s.adaptToMode(m)
	s.adaptToFever()
	if arena.Round.IsSwap() {
		s.addBackBoard()
	}
	s.setBoard(arena.Round.Board[index])
	return s
}

// seatLayouts places the seats of an arena.
func seatLayouts(arena *view.Arena) [logic.MaxSeats]layout.Seat {
	if arena.Round.Fight() != nil {
		return fight.Layout(arena).Seats
	}
	return layout.Seats(arena.Round.Boards())
}

// setBoard gives the seat's view the board that it shows.
func (s *seatView) setBoard(board logic.Board) {
	s.gameTraits = gameTraits{statsMargin: 44, heavyGarbage: 30}
	s.board = newBoardView(board, s)
	s.well = s.layout.Well
	s.focus = s.well.Centre()
}

// adaptToMode fits the seat's layout and traits to the arena's mode.
func (s *seatView) adaptToMode(m *menu.Menu) {
	inTraining := s.arena.Setup.Mode == match.Training
	s.noCountdown = inTraining

	switch mode := s.arena.Mode.(type) {
	case view.Demo:
		s.noCountdown = true
		s.bare = m != nil && m.Shape == menu.Aside
		if s.bare && !s.versus() {
			s.layout = s.layout.BesideMenu()
			s.actor.who = logic.Fuku
		}
	case *view.Classroom:
		s.layout = s.layout.InLesson()
		s.bare = true
		s.noQueue = true
	case *view.KataRoom:
		s.layout = s.layout.InLesson()
		s.bare = true
		s.noQueue = mode.Kata.Pairs == 0
	case *view.BlocksTraining:
		s.noLevel = true
	case *view.Transport:
		if s.layout.InParty() && !s.inFight() {
			s.layout = s.layout.UnderTransport()
		}
	}

	if inTraining && !s.bare {
		s.layout = s.layout.InTraining()
	}
}

func (s *seatView) seat() *match.Seat { return &s.arena.Setup.Seats[s.index] }

func (s *seatView) status() *logic.Status {
	if s.atBack {
		return &s.swap.backStatus
	}
	return &s.arena.Round.Status[s.index]
}

func (s *seatView) versus() bool { return s.arena.Setup.Mode == match.Versus }

func (s *seatView) colour(p *Painter) canvas.Colour { return p.Theme.SeatFills[s.index] }

// won reports whether the round is over and the seat is among its winners.
func (s *seatView) won() bool { return s.arena.Round.Result().Winners.Has(s.index) }

// endangered reports whether the round is running and the board is close to losing.
func (s *seatView) endangered() bool {
	return s.status().Danger && !s.arena.Round.Over && !s.knockedOut()
}

// collapse is how far a column of the loser's board has fallen away, in cells. In a party the board stays, dimmed.
func (s *seatView) collapse(p *Painter, column int) float32 {
	if s.status().Outcome != logic.Lost || s.layout.InParty() {
		return 0
	}
	falling := max(float32(s.arena.SinceOver)+p.Between-24-14*canvas.Noise(column, 9), 0)
	return 0.011 * falling * falling
}

// jolt shakes the board. The strength is how far it moves at first.
func (s *seatView) jolt(p *Painter, strength float32) {
	if !p.Look.ReduceMotion {
		s.shake = strength * s.layout.EffectScale
		s.shakenAt = p.Now
	}
}

// burst throws count copies of a particle in every direction. A smaller board throws fewer and smaller ones, less far.
func (s *seatView) burst(p *Painter, model particle, count int, speed float32) {
	scale := s.layout.EffectScale
	model.Size *= scale
	p.effects.Burst(model, int(float32(count)*scale), speed*scale)
}

// tick follows the seat's boards by a tick.
func (s *seatView) tick(p *Painter) {
	s.board.tick(p, s)
	if s.swap != nil {
		back := &s.swap.back
		back.board.tick(p, back)
	}
}

// event decorates an event, first as the game's view does and then with what all games have in common.
func (s *seatView) event(p *Painter, e logic.Event) {
	s.board.event(p, s, e)
	if s.inFight() {
		s.fightEvent(p, e)
	}
	switch e.Kind {
	case logic.EventSend:
		s.attack(p, &p.seats[e.Other-1], e.N)
	case logic.EventOffset:
		s.launchComet(p, s, -e.N)
		s.actor.react(p, cast.Attack, 40)
	case logic.EventGarbage:
		s.takeGarbage(p, e.N)
	case logic.EventTopOut, logic.EventLifeLost:
		s.toppedOutAt = p.Now
		s.jolt(p, 12)
		s.actor.react(p, cast.Hurt, 80)
	case logic.EventLevelUp:
		s.levelledUpAt = p.Now
		s.actor.react(p, cast.Win, 60)
	case logic.EventAllClear:
		centre := s.layout.Well.Centre()
		s.burst(p, particle{Kind: effects.GoldStar, From: centre, Size: 40, Colour: canvas.White}, 22, 9)
		p.effects.Emit(particle{
			Kind: effects.Wave, From: centre, Life: 24, Size: 280 * s.layout.EffectScale, Colour: art.Gold,
		})
		s.actor.react(p, cast.Win, 100)
	default:
	}
}

// takeGarbage decorates a fall of garbage. The more there is, the harder the board shakes and the longer the character
// looks hurt.
func (s *seatView) takeGarbage(p *Painter, amount int32) {
	clear(s.tray.changes[:])
	heavy := float32(s.heavyGarbage)
	if 5*amount >= s.heavyGarbage {
		s.jolt(p, min(2+10*float32(amount)/heavy, 11))
	}
	s.actor.react(p, cast.Hurt, min(24+30*float32(amount)/heavy, 60))
}

// drawBoard draws the board's frame, moved by any shake, and has the game's view fill it.
func (s *seatView) drawBoard(p *Painter) {
	s.drawFrame(p)
	s.board.draw(p, s)
	s.drawDimming(p)
}

// placeShakenWell moves the inside of the frame to where any shake has it in this frame.
func (s *seatView) placeShakenWell(p *Painter) {
	age := p.Now - s.shakenAt
	strength := s.shake * canvas.Unit(1-age/20)
	home := s.layout.Well
	corner := p.Align(pt(home.X+strength*0.5*canvas.Sin(age/7), home.Y+strength*canvas.Sin(age/5.5)))
	s.well.X, s.well.Y = corner.X, corner.Y
}

// frameColour is the colour of the board's frame, which throbs in red while the board is in danger.
func (s *seatView) frameColour(p *Painter) canvas.Colour {
	if s.endangered() {
		return art.Danger.Mix(canvas.RGB(0xff4058), p.Throb(45))
	}
	return s.trim(p)
}

// drawFrame draws the board's frame around an empty well.
func (s *seatView) drawFrame(p *Painter) {
	s.placeShakenWell(p)
	frame := s.well.Grown(s.layout.Frame)
	p.RoundEdge(frame.Grown(kit.EdgeWidth), 24, kit.EdgeWidth+1, p.Theme.Edge)
	p.RoundEdge(frame, 20, s.layout.Frame-2, s.frameColour(p))
	p.RoundFill(s.well.Grown(3), 12, p.Theme.Well)
	gleam := rect(frame.X+18, frame.Y+2, 84, s.layout.Frame/2-1.5)
	p.RoundFill(gleam, 2, canvas.White.Fade(0.75))
}

// drawDangerGlow reddens the top of the well.
func (s *seatView) drawDangerGlow(p *Painter) {
	glow := art.Danger.Fade(0.5 + 0.3*p.Throb(45))
	height := 80 * s.layout.EffectScale
	p.Turn(art.Trail.Stamp(0, 32), pt(s.well.Centre().X, s.well.Y+height/2), s.well.W/32, height/32, 180, glow)
}

// adaptToFever makes room for fever in the seat's layout, if any board of the round has it.
func (s *seatView) adaptToFever() {
	if !hasFever(s.arena.Setup) {
		return
	}
	switch {
	case s.layout.InParty():
		s.layout.PlacePartyFever()
	case s.versus():
		s.layout.PlaceDuelFever(s.gaugeRoom())
	case s.bare:
		s.layout.PlaceBareFever()
	default:
		s.layout.PlaceSoloFever(s.arena.Setup.Mode == match.Training)
	}
}

// hasFever reports whether any seat plays Rensa by rules with fever.
func hasFever(setup *match.Setup) bool {
	for seat := range setup.Boards() {
		if setup.Seats[seat].Rules.HasFever() {
			return true
		}
	}
	return false
}

// gaugeRoom is the part of a duel's outer column that the badges above it and the level below it leave free.
func (s *seatView) gaugeRoom() canvas.Rect {
	room := s.layout.Badges
	room.H = s.layout.Well.Bottom() - room.Y
	column := layout.Column{Free: room}
	if s.seat().Dialled() {
		column.Claim(layout.BadgeHeight)
	}
	if s.colours > 0 {
		column.Claim(layout.BadgeHeight)
	}
	if s.seat().Rules.Puyo.LevelPuyos > 0 {
		column.Free.H -= sideStatStep
	}
	return column.Free
}

// hasMarks reports whether the seat may come to show marks. Its dial may ask for them, and every burst has them.
func (s *seatView) hasMarks() bool { return s.dialAsksForMarks() || s.inFight() }

func (s *seatView) dialAsksForMarks() bool { return match.DialStep(s.seat().Dial).Marks }

// showsMark reports whether the seat's mark is to be drawn now.
func (s *seatView) showsMark() bool {
	wanted := s.dialAsksForMarks() || s.playsBurst()
	return wanted && !s.arena.Round.Over && s.status().Outcome == logic.Playing
}
