// Package boards draws a round: each seat's board, what stands around it, and the effects of play.
//
// A seatView is one seat's part of the screen, and a boardView inside it draws one game. A party is a match of three or
// four seats. Start reading at Painter.Tick and Painter.Draw in round.go, and go on to seat.go. The other files are:
//
//   - The three games: puyo*.go, blocks*.go and drill*.go. Each game's first file has its boardView.
//   - A board of Rensa whose rules have fever: fever*.go.
//   - Around any board: actor.go, tray.go and handicap.go, and columns.go unless it is in a party.
//   - Words and effects over a board: announce.go, callouts.go and popcount.go.
//   - The show of a chain: spectacle.go, moves.go and cutin.go.
//   - Only in Swap: swap.go and swapsigns.go.
//   - Only in a party: pockets.go and standing.go.
//   - Only in a boss fight, whose seats have the columns of a party: fight.go.
//   - Over a replay or an online match: overlays.go.
//   - Behind the scenes: rehearsal.go has sprites baked in time, and debug.go fills the debug overlay.
//
// What needs no seatView is in the packages below this one: layout says where things stand, effects has the particles,
// score has names, wins and statistics, aids has what helps a player to learn, and fight and giant have the rest of a
// boss fight.
package boards

import (
	"rensa/draw/art/cast"
	"rensa/draw/boards/aids"
	"rensa/draw/boards/effects"
	"rensa/draw/boards/fight"
	"rensa/draw/boards/score"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/draw/stage"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/menu"
)

// Painter draws the boards of one round at a time, and remembers their decoration.
type Painter struct {
	*kit.Kit
	stage   *stage.Painter
	effects *effects.Painter
	score   *score.Painter
	aids    *aids.Painter
	fight   *fight.Painter // nil unless the round is a boss fight

	round *match.Round // the round that the seats and the particles belong to, or nil
	// generation is the round's generation when it was last seen. That number changes when the round is restored from a
	// snapshot.
	generation int32
	seats      [logic.MaxSeats]seatView

	stats [8]score.Stat // room for a board's list of stats, which would otherwise be allocated
}

// New returns a painter that has no round yet. Long chains will pulse the lights of the given stage.
func New(k *kit.Kit, backdrop *stage.Painter) *Painter {
	return &Painter{Kit: k, stage: backdrop, effects: effects.New(k), score: score.New(k), aids: aids.New(k)}
}

// Round is the round that the painter follows, or nil.
func (p *Painter) Round() *match.Round { return p.round }

// Forget lets go of the round, so that Follow begins afresh. Call it when the kit's clock is set back.
func (p *Painter) Forget() { p.round = nil }

// Follow takes on the arena and the menu that the app shows, either of which may be nil. It reports whether the
// seats were set up anew, as they are for another round and after a jump within one.
func (p *Painter) Follow(arena *view.Arena, m *menu.Menu) (renewed bool) {
	if arena == nil {
		p.round = nil
		return false
	}
	renewed = arena.Round != p.round || arena != p.seats[0].arena || arena.Round.Generation != p.generation
	if renewed {
		p.setUpSeats(arena, m)
	}

	for seat := range arena.Round.Boards() {
		s := &p.seats[seat]
		if s.swap != nil {
			s.followSwap(p)
		}
		if renewed {
			s.tick(p)
		}
	}
	return renewed
}

func (p *Painter) setUpSeats(arena *view.Arena, m *menu.Menu) {
	p.round = arena.Round
	p.generation = arena.Round.Generation
	p.effects.Clear()
	p.fight = nil
	if arena.Round.Fight() != nil {
		p.fight = fight.New(p.Kit, p.effects, arena)
	}
	clear(p.seats[:])
	for seat := range arena.Round.Boards() {
		p.seats[seat] = newSeatView(seat, arena, m)
	}
}

// Dusk is how far the stage's lights should be down for the chains that are running, from 0 to 1.
func (p *Painter) Dusk() (dusk float32) {
	if p.round == nil {
		return 0
	}
	for i := range p.seats {
		if show := &p.seats[i].spectacle; show.rank >= pulseRank {
			dusk = max(dusk, show.presence(p))
		}
	}
	return dusk
}

// SeatState is what a seat shows at one moment. It is for tests of whole frames.
type SeatState struct {
	Arena   *view.Arena
	Frame   canvas.Rect // the outside of the board's frame, at rest
	Home    canvas.Rect // the inside of the frame, at rest
	Well    canvas.Rect // the inside of the frame, as it was last drawn
	Back    canvas.Rect // the outside of the frame of the small board of Swap, at rest
	Shake   float32     // the strength of the last jolt
	Pose    cast.Pose
	Tray    int32 // the garbage that the tray shows
	TrayBox canvas.Rect
	Fuse    float32 // ticks from an attack until it is seen to fly off towards a tray
}

// Inspect returns what a seat shows now.
func (p *Painter) Inspect(seat int) SeatState {
	s := &p.seats[seat]
	var back canvas.Rect
	if s.swap != nil {
		back = s.swap.layout.Back.Well.Grown(s.swap.layout.Back.Frame)
	}
	return SeatState{
		Back:    back,
		Arena:   s.arena,
		Frame:   s.layout.Well.Grown(s.layout.Frame),
		Home:    s.layout.Well,
		Well:    s.well,
		Shake:   s.shake,
		Pose:    s.pose(p),
		Tray:    s.shownTray(p),
		TrayBox: s.layout.Tray,
		Fuse:    s.fuse,
	}
}
